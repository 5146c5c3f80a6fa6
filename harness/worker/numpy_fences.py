"""Calls a user's NumPy kernel with poisoned and fenced buffers. Reproducers hold this text too."""

import copy
from typing import Any

import numpy as np


class WritesPastError(Exception):
    pass


def forward(
    kernel: Any, args: Any, may_write: bool = False, written: Any = (), returned: bool = True
) -> Any:
    """What the kernel returns, and then the arguments at the places `written`."""
    fences = []
    args = [copy.deepcopy(arg) for arg in args] if may_write else args

    def wrapped(real: Any, poison: bool) -> Any:
        def allocate(*args: Any, **keywords: Any) -> Any:
            array = real(*args, **keywords)
            if type(array) is not np.ndarray or array.dtype.kind not in "iuf" or not array.size:
                return array
            raw = np.full(array.nbytes + min(array.nbytes, 1 << 20) + 32768, 0xA5, np.uint8)
            raw[: array.nbytes] = 0xFF * poison  # Every float with these bits is a NaN.
            fences.append((raw[array.nbytes :], array.shape))
            return np.ndarray(array.shape, array.dtype, raw, strides=array.strides)

        return allocate

    before = {name: getattr(np, name) for name in ("empty", "empty_like", "zeros", "zeros_like")}
    for name, real in before.items():
        setattr(np, name, wrapped(real, "empty" in name))
    try:
        result = kernel(*args)
    finally:
        vars(np).update(before)
    for fence, shape in fences:
        if (fence != 0xA5).any():
            raise WritesPastError(f"it writes past its output of shape {shape}")
    result = list(result.values()) if isinstance(result, dict) else result
    parts = result if isinstance(result, (list, tuple)) else [result]
    outputs = [y for y in parts if returned and y is not None] + [args[n] for n in written]
    return outputs[0] if len(outputs) == 1 else outputs
