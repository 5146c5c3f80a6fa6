"""How far a sum of products may lie from the exact one, whatever the order of summation."""

from typing import Any

import numpy as np

from harness.numerics.dtypes import FLOAT32, Array, DType
from harness.oracles import products, rearranging

_BLOCKS = 32
"""A 16-bit dot product accumulates in float32. A kernel may split it, and round the sum of each
block to 16 bits (PyTorch's note on numerical accuracy), but not the sum after each term."""


def _error(a: Array, b: Array, working: DType, tiny: float, blocked: bool = True) -> Array:
    """n roundoffs of the sum of magnitudes, in any order (Jeannerod and Rump, 2013).

    Zero terms round nothing, and neither do integers that the dtype counts exactly. A sum whose
    terms overflow is not judged.
    """
    sizes = products.magnitudes(a) * products.magnitudes(b)
    count = (((a != 0) & (b != 0)).sum(axis=-1)).astype(np.float64)
    total = sizes.sum(axis=-1)
    roundings = count + 1 if working.kind == "float" else 2 * (count + 2)
    relative = roundings * working.eps / 2
    if blocked and working.bits == 16:
        relative = np.minimum(relative, (_BLOCKS * working.eps + count * FLOAT32.eps) / 2)
    allowed = relative * total + roundings * tiny
    if products.are_whole(a, b):
        parts = 2 if working.kind == "complex" else 1
        allowed = np.where(parts * total <= 2**working.precision, 0, allowed)
    return np.where(total + allowed < working.max, allowed, np.inf)


def matmul(x: Array, y: Array, working: DType, tiny: float) -> Array:
    return _error(*products.matmul_factors(x, y), working, tiny)


def vecdot(x: Array, y: Array, axis: int, working: DType, tiny: float) -> Array:
    return _error(*products.vecdot_factors(x, y, axis), working, tiny)


def tensordot(x: Array, y: Array, axes: Any, working: DType, tiny: float) -> Array:
    return _error(*products.tensordot_factors(x, y, axes), working, tiny)


def outer(x: Array, y: Array, working: DType, tiny: float) -> Array:
    return _error(x[:, None, None], y[:, None], working, tiny)


def cross(x: Array, y: Array, axis: int, working: DType, tiny: float) -> Array:
    return rearranging.moveaxis(
        _error(*products.cross_factors(x, y, axis), working, tiny), -1, axis
    )


def trace(x: Array, working: DType, tiny: float, offset: int = 0) -> Array:
    return _error(rearranging.diagonal(x, offset), np.ones(1), working, tiny, blocked=False)
