"""Records the ATen ops that a torch function runs, as builtin data that the harness can replay.

A graph is a dict of `nodes`, `outputs`, `shapes`, `afterwards`, `reusable`. A node has an `op`, its
`args` and `keywords`, and the `dtypes` of its results. `{"node": i, "result": k}` names a result.
`afterwards` has the result that each argument holds at the end, or None if it is no tensor.

Views and in-place ops never appear. Each storage holds one result at a time: a view is a `read`
of it at some strides, and an in-place op is the plain op followed by a `write`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode

from . import wire

WHOLE = frozenset(
    {"layer_norm", "rms_norm", "group_norm", "batch_norm", "scaled_dot_product_attention"}
    | {"linear", "matmul", "einsum", "cross_entropy_loss", "nll_loss_nd", "log_sigmoid"}
    | {"max_pool1d", "max_pool2d", "max_pool3d", "adaptive_avg_pool2d", "adaptive_avg_pool3d"}
    | {"one_hot", "pad"}
)
"""Ops that torch defines by other ops, but that have an error analysis of their own."""

_NO_EFFECT_ON_VALUES = frozenset(
    ["device", "dtype", "layout", "memory_format", "non_blocking", "out", "pin_memory"]
)
_TO_PYTHON = frozenset(("tolist", "numpy", "__array__", "__dlpack__"))
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
_ONE_BY_ONE = torch._C.DispatchKey.CompositeExplicitAutograd
_COMPLEX = (
    "complex numbers are not supported. Keep the real and imaginary parts in real tensors: to "
    "rotate pairs as RoPE does, take `a, b = x[..., 0::2], x[..., 1::2]` and return "
    "`torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)`"
)


class UntraceableError(Exception):
    """The function does something that a graph cannot express."""


def trace(
    function: Callable[..., Any], args: Sequence[Any], parameters: Sequence[Any] = ()
) -> dict[str, Any]:
    """The graph of `function(*args)`. It changes no tensor that it did not make.

    Its inputs are `args` and then `parameters`, which are tensors that the function holds, such as
    a module's. Any other tensor that it holds is a constant. The graph is `reusable` for other
    values of the same shapes unless the function looked at the values of its inputs.
    """
    recorder = _Recorder()
    for place, item in enumerate([*args, *parameters]):
        if isinstance(item, torch.Tensor):
            copy = recorder.adopt(item, recorder.node("input", [place], [item], varies=True))
            if place < len(args):
                args = [*args[:place], copy, *args[place + 1 :]]
            else:
                recorder.copies[id(item)] = copy
    # Below autograd, an op reaches the recorder before torch takes it apart.
    with torch.enable_grad(), torch._C._AutoDispatchBelowAutograd(), _Guard(recorder), recorder:
        returned = function(*args)
    outputs = [recorder.read(recorder.own(tensor)) for tensor in _tensors(returned)]
    shapes = [tuple(tensor.shape) for tensor in _tensors(returned)]
    afterwards = [recorder.contents(x) if isinstance(x, torch.Tensor) else None for x in args]
    graph = {"nodes": recorder.nodes, "outputs": outputs, "shapes": shapes}
    return {**graph, "afterwards": afterwards, "reusable": recorder.reusable}


class _Geometry(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    offset: int


class _Storage(NamedTuple):
    result: dict[str, int]
    geometry: _Geometry
    tensor: Any
    """Keeps the storage alive, so that its address names no other."""


class _Recorder(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.nodes: list[dict[str, Any]] = []
        self.varying: list[bool] = []
        self.storages: dict[int, _Storage] = {}
        self.copies: dict[int, Any] = {}
        self.cuts: dict[int, str] = {}
        self.held: list[Any] = []
        self.reusable = True

    def record(self, op: Any, types: Any, args: Any = (), keywords: Any = None) -> Any:
        name = op._schema.name.partition("::")[2]
        args, keywords = _map(self.own, args), _map(self.own, keywords or {})
        if name not in WHOLE and torch._C._dispatch_has_kernel_for_dispatch_key(
            op.name(), _COMPOSITE
        ):
            with self:
                return op._op_dk(_COMPOSITE, *args, **keywords)
        if name.startswith("_foreach_"):
            return self.one_by_one(name, op, args, keywords)
        if op.is_view or name == "_unsafe_view" or torch.Tag.inplace_view in op.tags:
            return self.view(name, args[0], op(*args, **keywords))
        given, named = _map(self.read, _with_defaults(op._schema, args, keywords))
        varies = any(self.varying[result["node"]] for result in _results([given, named]))
        returned = op(*args, **keywords)
        tensors = list(_tensors(returned, strict=False))
        if name == "batch_norm" and args[5]:
            # Its schema does not say that training writes the running statistics.
            tensors += _tensors(args[3:5])
        if not tensors and op._schema.is_mutable:
            raise UntraceableError(f"no error bound is known for how `{name}` writes its arguments")
        if not tensors:
            self.leave(name, varies and returned is not None, isinstance(returned, float))
        elif varies or any(map(torch.is_floating_point, tensors)):
            plain = name[:-1] if name.endswith("_") and not name.endswith("__") else name
            first = self.node(plain, given, tensors, varies, named)
            self.reusable &= not (varies and torch.Tag.dynamic_output_shape in op.tags)
            for place, tensor in enumerate(tensors):
                self.store(tensor, self.as_autograd_sees({**first, "result": place}, tensor))
        else:
            # Positions and masks made from constants need no rule.
            for tensor in tensors:
                self.store(tensor, self.constant(tensor))
        return returned

    def one_by_one(self, name: str, op: Any, args: Any, keywords: Any) -> Any:
        """Records torch's fallback for a `_foreach_` op, which is a loop over the plain op."""
        for argument, given in zip(op._schema.arguments, args, strict=False):
            if argument.name == "scalars" and isinstance(given, torch.Tensor):
                self.leave(name, self.varying[self.read(given)["node"]], given.is_floating_point())
        with self:
            return op._op_dk(_ONE_BY_ONE, *args, **keywords)

    def node(
        self, op: str, args: Any, tensors: Sequence[Any], varies: bool = False, keywords: Any = None
    ) -> dict[str, int]:
        varies = varies or any(self.varying[result["node"]] for result in _results(args))
        if varies and any(map(torch.is_complex, tensors)):
            raise UntraceableError(f"`{op}`: {_COMPLEX}")
        dtypes = [_dtype_name(tensor.dtype) for tensor in tensors]
        self.nodes.append({"op": op, "args": args, "keywords": keywords or {}, "dtypes": dtypes})
        self.varying.append(varies)
        return {"node": len(self.nodes) - 1, "result": 0}

    def constant(self, tensor: Any) -> dict[str, int]:
        host = tensor.detach().cpu().contiguous()
        dtype = _dtype_name(tensor.dtype)
        integers = torch.int16 if dtype in wire.AS_BITS else torch.int8
        bits = host if wire.carrier(dtype) == dtype else host.view(integers)
        packed = wire.pack(np.asarray(bits.numpy()), dtype)
        return self.node("constant", [packed], [tensor])

    def adopt(self, tensor: Any, result: dict[str, int]) -> Any:
        """A contiguous copy that stands for a tensor made outside."""
        copy = tensor.detach().clone(memory_format=torch.contiguous_format)
        self.held.append(tensor)
        self.store(copy, result)
        return copy

    def own(self, tensor: Any) -> Any:
        if _address(tensor) in self.storages:
            return tensor
        if id(tensor) not in self.copies:
            self.copies[id(tensor)] = self.adopt(tensor, self.constant(tensor))
        return self.copies[id(tensor)]

    def view(self, name: str, base: Any, returned: Any) -> Any:
        for tensor in _tensors(returned):
            if tensor.is_complex() != base.is_complex():
                raise UntraceableError(f"`{name}`: {_COMPLEX}")
            if tensor.dtype != base.dtype:
                raise UntraceableError(f"`{name}` reads the bits of {base.dtype} as {tensor.dtype}")
            cut = _gradient_cut() or self.cuts.get(id(base))
            if cut and tensor is not base:
                self.cut(tensor, cut)
        return returned

    def cut(self, view: Any, op: str) -> None:
        """Notes that autograd does not follow this view back to its storage."""
        self.cuts[id(view)] = op
        self.held.append(view)

    def read(self, tensor: Any) -> dict[str, int]:
        result, cut = self.contents(tensor), self.cuts.get(id(tensor))
        return self.node(cut, [result], [tensor]) if cut else result

    def contents(self, tensor: Any) -> dict[str, int]:
        result, geometry, _ = self.storages[_address(tensor)]
        if _geometry(tensor) == geometry:
            return result
        return self.node("read", [result, geometry.strides, *_geometry(tensor)], [tensor])

    def store(self, tensor: Any, result: dict[str, int]) -> None:
        old, geometry = self.storages.get(_address(tensor)), _geometry(tensor)
        if old and old.tensor.numel() and old.geometry != geometry:
            args = [old.result, old.geometry.strides, *geometry, result]
            result, geometry = self.node("write", args, [tensor]), old.geometry
        self.storages[_address(tensor)] = _Storage(result, geometry, tensor)

    def as_autograd_sees(self, result: dict[str, int], tensor: Any) -> dict[str, int]:
        """A write that autograd does not see leaves the old contents' gradient in place."""
        cut = _gradient_cut() or self.cuts.get(id(tensor))
        old = self.storages.get(_address(tensor))
        if cut == "detach" and old and old.tensor.numel():
            return self.node("overwrite", [self.contents(tensor), result], [tensor])
        return self.node(cut, [result], [tensor]) if cut else result

    def leave(self, name: str, varies: bool, floating: bool) -> None:
        """Notes that values left torch for Python."""
        if varies and floating:
            raise UntraceableError(
                f"`{name}` turns a computed float into a Python or NumPy value, "
                "which would lose its error bound; keep it as a tensor"
            )
        self.reusable &= not varies


# Assigned here because torch wraps a method in the class body, and its wrapper imports dynamo.
_Recorder.__torch_dispatch__ = _Recorder.record


class _Guard(TorchFunctionMode):  # type: ignore[misc]
    """Watches the methods that cut the gradient, or that read memory without running an op."""

    def __init__(self, recorder: _Recorder) -> None:
        super().__init__()
        self.recorder = recorder

    def __torch_function__(
        self, function: Any, types: Any, args: Any = (), keywords: Any = None
    ) -> Any:
        name = getattr(function, "__name__", "")
        if name in _TO_PYTHON or name in ("item", "__float__"):
            storage = self.recorder.storages.get(_address(args[0]))
            varies = storage is not None and self.recorder.varying[storage.result["node"]]
            self.recorder.leave(name, varies, args[0].is_floating_point())
        returned = function(*args, **(keywords or {}))
        # torch also detaches for its own purposes, so the op `detach` says nothing.
        if name == "detach" or function == torch.Tensor.data.__get__:
            self.recorder.cut(returned, "detach")
        elif name == "detach_":
            self.recorder.cut(args[0], "detach")
        return returned


def _gradient_cut() -> str | None:
    """Under no_grad there is no gradient. A custom Function has one that is not recorded."""
    if torch.is_grad_enabled():
        return None
    return "detach" if torch._C._is_fwd_grad_enabled() else "custom_backward"


def _with_defaults(schema: Any, args: Any, keywords: Any) -> list[Any]:
    """The positional arguments, all of them, and the keywords that were given."""
    given = list(args)
    for argument in schema.arguments[len(args) :]:
        if not argument.kwarg_only:
            given.append(keywords.get(argument.name, argument.default_value))
    only = {
        argument.name
        for argument in schema.arguments
        if argument.kwarg_only and not argument.is_out
    }
    named = {
        name: keywords[name] for name in sorted(only - _NO_EFFECT_ON_VALUES) if name in keywords
    }
    return [[_dtype_name(x) if isinstance(x, torch.dtype) else x for x in given], named]


def _map(function: Callable[[Any], Any], item: Any) -> Any:
    if isinstance(item, dict):
        return {key: _map(function, each) for key, each in item.items()}
    if isinstance(item, (list, tuple)):
        return [_map(function, each) for each in item]
    return function(item) if isinstance(item, torch.Tensor) else item


def _tensors(item: Any, strict: bool = True) -> Iterator[Any]:
    if isinstance(item, torch.Tensor):
        yield item
    elif isinstance(item, (list, tuple, dict)):
        for each in item.values() if isinstance(item, dict) else item:
            yield from _tensors(each, strict)
    elif strict and item is not None:
        raise UntraceableError(f"it returns a {type(item).__name__}, where a tensor is needed")


def _results(item: Any) -> Iterator[dict[str, int]]:
    if isinstance(item, dict) and "node" in item:
        yield item
    elif isinstance(item, (list, dict)):
        for each in item.values() if isinstance(item, dict) else item:
            yield from _results(each)


def _address(tensor: Any) -> int:
    return int(tensor.untyped_storage()._cdata)


def _geometry(tensor: Any) -> _Geometry:
    return _Geometry(tuple(tensor.shape), tuple(tensor.stride()), tensor.storage_offset())


def _dtype_name(dtype: Any) -> str:
    return str(dtype)[len("torch.") :]
