"""PyTorch, on any device: eager, compiled or scripted."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
import torch

from . import torch_stages, wire
from .staging import NotCapturedError


def _dtype_name(tensor: Any) -> str:
    return _spelt(tensor.dtype)


@lru_cache(maxsize=None)
def _spelt(dtype: Any) -> str:
    return str(dtype)[len("torch.") :]


def set_precision(tf32: bool) -> None:
    """By default cuDNN uses TF32, and cuBLAS rounds partial sums of 16-bit floats."""
    matmul = torch.backends.cuda.matmul
    matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = tf32
    for name in ("fp16", "bf16"):
        with contextlib.suppress(AttributeError, AssertionError):  # An old release lacks it.
            setattr(matmul, f"allow_{name}_reduced_precision_reduction", False)


class Counting:
    """As much of NumPy's namespace as counting a sampler's draws on the device takes."""

    def __getattr__(self, name: str) -> Any:
        return getattr(torch, name)

    def sort(self, tensor: Any, axis: int = -1) -> Any:
        return tensor.sort(axis).values


class Packer:
    """Turns tensors into bytes and back without leaving the device."""

    def __init__(self, device: str) -> None:
        self.kind, self.join = device.partition(":")[0], torch.cat

    def array(self, raw: Any, dtype: str, shape: tuple[int, ...]) -> Any:
        return raw.view(getattr(torch, dtype)).reshape(shape).clone()

    def raw(self, value: Any) -> tuple[Any, str] | None:
        """None for whatever must travel alone."""
        if type(value) is not torch.Tensor or value.device.type != self.kind or not value.numel():
            return None
        dtype = _dtype_name(value)
        if value.layout != torch.strided or wire.carrier(dtype) not in np.sctypeDict:
            return None
        plain = value.detach().clone(memory_format=torch.contiguous_format)
        return plain.view(-1).view(torch.uint8), dtype


class Torch:
    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options
        self.device = options["device"] or "cpu"
        on_gpu = self.device.startswith("cuda")
        self.counting = Counting() if on_gpu else None
        self.packer = Packer(self.device) if on_gpu and _VIEWS_DTYPES else None

    def start(self) -> dict[str, Any]:
        torch.set_num_threads(self.options["threads"])
        device, capability = self.device, getattr(torch.backends, "cpu", None)
        dispatch = capability.get_cpu_capability() if capability else None
        if device.startswith("cuda"):
            if not torch.cuda.is_available():
                cause = "there is no CUDA device" if torch.version.cuda else "it is a CPU build"
                raise wire.NoDeviceError(f"torch {torch.__version__} cannot use CUDA: {cause}")
            set_precision(self.options["tf32"])
            device = torch.cuda.get_device_name(device)
        if self.device != "cpu":
            dispatch = None
            torch.zeros(1).to(self.device)
            # Ops that make a tensor from no tensor must make it there too.
            torch.set_default_device(self.device)
        version = str(torch.__version__).partition("+")[0]
        packages = {"torch": str(torch.__version__), "numpy": np.__version__}
        return {"version": version, "device": device, "dispatch": dispatch, "packages": packages}

    def dtype(self, name: str) -> Any:
        return getattr(torch, name)

    def from_host(self, host: wire.Host, dtype: str) -> Any:
        if wire.carrier(dtype) != dtype and _VIEWS_DTYPES:
            tensor = torch.from_numpy(host.view(f"i{host.itemsize}")).view(self.dtype(dtype))
        elif dtype in wire.AS_BITS:
            tensor = torch.from_numpy(wire.readable(host, dtype)).to(self.dtype(dtype))
        else:
            tensor = torch.from_numpy(host)
        return tensor if self.device == "cpu" else tensor.to(self.device)

    def to_host(self, array: Any) -> tuple[wire.Host, str]:
        dtype = _dtype_name(array)
        tensor = array.detach() if array.requires_grad else array
        tensor = tensor if self.device == "cpu" else tensor.cpu()
        if _VIEWS_DTYPES and (tensor.is_conj() or tensor.is_neg() or tensor._is_zerotensor()):
            tensor = tensor.clone()
        if dtype == "complex32":
            return tensor.to(torch.complex64).numpy(), dtype
        if wire.carrier(dtype) == dtype:
            return tensor.numpy(), dtype
        if _VIEWS_DTYPES:
            integers = tensor.view(self.dtype(f"int{8 * tensor.element_size()}"))
            return integers.numpy().view(wire.carrier(dtype)), dtype
        return np.array(tensor.float().numpy().view(np.uint32) >> np.uint32(16), np.uint16), dtype

    def shares(self, a: Any, b: Any) -> bool:
        if _VIEWS_DTYPES and a._is_zerotensor():
            return False
        if hasattr(a, "untyped_storage"):
            return bool(a.untyped_storage().data_ptr() == b.untyped_storage().data_ptr())
        return bool(a.storage().data_ptr() == b.storage().data_ptr())

    def healthy(self) -> bool:
        try:
            if self.device.startswith("cuda"):
                # It allocates nothing, so that a device which is only full is healthy.
                torch.cuda.synchronize(self.device)
            elif self.device != "cpu":
                torch.ones(1).to(self.device).add(1).cpu()
        except RuntimeError:
            return False
        return True


_VIEWS_DTYPES = hasattr(torch.Tensor, "_is_zerotensor")


class Compiled(Torch):
    runs = 1
    stage = staticmethod(torch_stages.compiled)

    def start(self) -> dict[str, Any]:
        if not hasattr(torch, "compile"):
            raise RuntimeError(f"torch {torch.__version__} has no torch.compile")
        return super().start()

    @contextlib.contextmanager
    def capturing(self) -> Iterator[None]:
        from torch._dynamo.exc import Unsupported, UserError

        try:
            yield
        except (Unsupported, UserError) as error:
            cause = str(error).strip().splitlines()[0]
            raise NotCapturedError(f"torch.compile would fall back to eager: {cause}") from None


class Scripted(Torch):
    runs = torch_stages.SCRIPT_RUNS
    stage = staticmethod(torch_stages.scripted)
    capturing = contextlib.nullcontext
