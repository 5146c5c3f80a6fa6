"""Calls a user's torch kernel with poisoned and fenced buffers. Reproducers hold this text too."""

import contextlib
import sys
from typing import Any

import torch

_FRESH = [
    (torch, "empty"),
    (torch, "empty_like"),
    (torch, "empty_strided"),
    (torch.Tensor, "new_empty"),
]
_ZEROED = [(torch, "zeros"), (torch, "zeros_like"), (torch.Tensor, "new_zeros")]


class WritesPastError(Exception):
    pass


class NoGradientError(Exception):
    pass


def _fenced(tensor: Any, fences: Any, mark: int, poison: bool = False) -> Any:
    """A copy with the same strides, and after it room for a whole block that nothing may touch."""
    if type(tensor) is not torch.Tensor or tensor.layout != torch.strided or not tensor.numel():
        return tensor
    offset, shape, strides = tensor.storage_offset(), tensor.shape, tensor.stride()
    count = offset + 1 + sum((side - 1) * step for side, step in zip(shape, strides))
    width = tensor.element_size()
    room = (count + min(count, 1 << 17) + 4096) * width
    raw = torch.full((room,), mark, dtype=torch.uint8, device=tensor.device)
    if poison:
        raw[: count * width] = 0xFF  # Every float with these bits is a NaN.
    else:
        raw.view(tensor.dtype)[:count] = tensor.detach().as_strided((count,), (1,), 0)
    fences.append((raw[count * width :], mark, tuple(shape)))
    made = raw.view(tensor.dtype)[:0].clone().set_(raw.untyped_storage(), offset, shape, strides)
    return made.requires_grad_(tensor.requires_grad)


@contextlib.contextmanager
def _fencing() -> Any:
    fences: Any = []
    if "torch._dynamo" in sys.modules:
        # After 8 compilations torch would run a function eagerly, and so hide the compiled kernel.
        config = sys.modules["torch._dynamo"].config
        config.cache_size_limit = max(config.cache_size_limit, config.accumulated_cache_size_limit)

    def wrapped(real: Any, poison: bool) -> Any:
        def allocate(*args: Any, **keywords: Any) -> Any:
            tensor = real(*args, **keywords)
            if torch.compiler.is_compiling() or "out" in keywords or tensor.is_meta:
                return tensor
            return tensor if keywords.get("pin_memory") else _fenced(tensor, fences, 0xA5, poison)

        return allocate

    before = [(owner, name, getattr(owner, name)) for owner, name in _FRESH + _ZEROED]
    for owner, name, real in before:
        setattr(owner, name, wrapped(real, (owner, name) in _FRESH))
    try:
        yield fences
    finally:
        for owner, name, real in before:
            setattr(owner, name, real)
    for fence, mark, shape in fences:
        if (fence != mark).any():
            what = "an input" if mark == 0xFF else "its output"
            raise WritesPastError(f"it writes past {what} of shape {shape}")


def _tensors(returned: Any) -> Any:
    parts = returned.values() if isinstance(returned, dict) else returned
    if isinstance(returned, (dict, list, tuple)):
        return [tensor for part in parts for tensor in _tensors(part)]
    return [] if returned is None else [returned]


def _shaped_as(output: Any, upstream: Any) -> Any:
    """An output of the wrong shape is reported as that, and not as an error of autograd."""
    if not upstream.ndim or upstream.shape == output.shape:
        return upstream.expand_as(output)
    if upstream.numel() != output.numel():
        raise ValueError(f"it returns shape {tuple(output.shape)}, not {tuple(upstream.shape)}")
    return upstream.reshape(output.shape)


def forward(
    kernel: Any, args: Any, may_write: bool = False, written: Any = (), returned: bool = True
) -> Any:
    """What the kernel returns, and then the arguments at the places `written`."""
    with _fencing() as fences, torch.no_grad():
        args = [_fenced(arg, fences, 0xFF) if may_write else arg for arg in args]
        result = kernel(*args)
    outputs = _tensors(result if returned else None) + [args[n] for n in written]
    return outputs[0] if len(outputs) == 1 else outputs


def backward(
    kernel: Any,
    args: Any,
    wrt: Any,
    upstream: Any,
    may_write: bool = False,
    written: Any = (),
    returned: bool = True,
) -> Any:
    """The outputs of `forward`, and then the gradients of the arguments at the places `wrt`."""
    with _fencing() as fences:
        args = [_fenced(arg, fences, 0xFF) for arg in args]
        leaves = [args[n].requires_grad_() for n in wrt]
        for n in wrt if may_write else ():
            # Autograd lets nothing overwrite a leaf.
            args[n] = _fenced(args[n].detach(), fences, 0xFF).copy_(args[n])
        histories = [args[n].grad_fn for n in written]
        result = kernel(*args)
        # An argument that was overwritten without autograd's knowledge, as an optimizer does it,
        # still has the gradient of its old contents.
        outputs = [
            y.detach() if any(y.grad_fn is old for old in histories if old) else y
            for y in _tensors(result if returned else None)
        ]
        outputs += [args[n].detach() for n in written]
        # A backward may reuse the memory of its outputs.
        copies = [output.detach().clone() for output in outputs]
        pairs = [(y, g) for y, g in zip(outputs, upstream) if g is not None and y.requires_grad]
        if not pairs:
            raise NoGradientError("no output requires a gradient")
        seeds = [_shaped_as(y, _fenced(g, fences, 0xFF)) for y, g in pairs]
        found = torch.autograd.grad([y for y, _ in pairs], leaves, seeds, allow_unused=True)
    return copies + [torch.zeros_like(x) if g is None else g for x, g in zip(leaves, found)]
