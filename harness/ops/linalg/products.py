"""The ops whose every result is a sum of products, with a bound for any order of summation.

Each op lays out its two factors so that they broadcast, with the terms along the last axis.
"""

import math
from typing import Any

import numpy as np

from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import to_mpc, to_mpfr
from harness.ops.linalg import diagonals
from harness.ops.shape import rearranging

Factors = tuple[Array, Array]

_BLOCKS = 32
"""A 16-bit dot product accumulates in float32. A kernel may split it, and round the sum of each
block to 16 bits (PyTorch's note on numerical accuracy), but not the sum after each term."""


def _exact(x: Array) -> Array:
    number: Any = {"f": to_mpfr, "c": to_mpc}.get(x.dtype.kind, int)
    return np.array([number(value) for value in x.ravel().tolist()], object).reshape(x.shape)


def magnitudes(x: Array) -> Array:
    return np.where(np.isfinite(x), np.abs(x.astype(np.result_type(x, np.float64))), 0)


def are_whole(*arrays: Array) -> bool:
    """Whether every finite value is an integer."""
    return all(x.dtype.kind not in "fc" or (np.isnan(x) | (x == x.round())).all() for x in arrays)


def _sum(a: Array, b: Array) -> Array:
    largest = magnitudes(a).max(initial=0) * magnitudes(b).max(initial=0) * a.shape[-1]
    if largest < 2**52 and are_whole(a, b):
        # Machine arithmetic is exact on these.
        if {a.dtype.kind, b.dtype.kind} & set("fc"):
            return np.asarray((a * b).sum(axis=-1))
        return np.asarray((a.astype(np.int64) * b.astype(np.int64)).sum(axis=-1)).astype(object)
    matters = ((a != 0) & (b != 0)) | ~np.isfinite(a) | ~np.isfinite(b)
    terms = np.multiply(_exact(a), _exact(b), out=np.zeros(matters.shape, object), where=matters)
    return np.asarray(terms.sum(axis=-1, where=matters, initial=0), object)


def _error(a: Array, b: Array, working: DType, underflow: float, blocked: bool = True) -> Array:
    """n roundoffs of the sum of magnitudes, in any order (Jeannerod and Rump, 2013).

    Zero terms round nothing, and neither do integers that the dtype counts exactly. A sum whose
    terms overflow is not judged.
    """
    sizes = magnitudes(a) * magnitudes(b)
    count = (((a != 0) & (b != 0)).sum(axis=-1)).astype(np.float64)
    total = sizes.sum(axis=-1)
    roundings = count + 1 if working.kind == "float" else 2 * (count + 2)
    relative = roundings * working.eps / 2
    if blocked and working.narrow:
        relative = np.minimum(
            relative, (_BLOCKS * working.eps + count * working.accumulator.eps) / 2
        )
    allowed = relative * total + roundings * underflow
    if are_whole(a, b):
        parts = 2 if working.kind == "complex" else 1
        allowed = np.where(parts * total <= 2**working.precision, 0, allowed)
    return np.where(total + allowed < working.max, allowed, np.inf)


def matmul_factors(x: Array, y: Array) -> Factors:
    if y.ndim == 1:
        return x, y
    return (x, y.mT) if x.ndim == 1 else (x[..., :, None, :], y.mT[..., None, :, :])


def matmul(x: Array, y: Array) -> Array:
    return _sum(*matmul_factors(x, y))


def matmul_bound(x: Array, y: Array, working: DType, underflow: float) -> Array:
    return _error(*matmul_factors(x, y), working, underflow)


def vecdot_factors(x: Array, y: Array, axis: int) -> Factors:
    conjugate = x.conj() if x.dtype.kind == "c" else x
    return rearranging.moveaxis(conjugate, axis, -1), rearranging.moveaxis(y, axis, -1)


def vecdot(x: Array, y: Array, axis: int) -> Array:
    return _sum(*vecdot_factors(x, y, axis))


def vecdot_bound(x: Array, y: Array, axis: int, working: DType, underflow: float) -> Array:
    return _error(*vecdot_factors(x, y, axis), working, underflow)


def tensordot_factors(x: Array, y: Array, axes: Any) -> Factors:
    if isinstance(axes, int):
        axes = tuple(range(-axes, 0)), tuple(range(axes))
    last = tuple(range(-len(axes[0]), 0))
    a, b = (rearranging.moveaxis(z, own, last) for z, own in zip((x, y), axes, strict=True))
    left, right = a.shape[: a.ndim - len(last)], b.shape[: b.ndim - len(last)]
    terms = math.prod(a.shape[len(left) :])
    return a.reshape(*left, *(1,) * len(right), terms), b.reshape(*right, terms)


def tensordot(x: Array, y: Array, axes: Any) -> Array:
    return _sum(*tensordot_factors(x, y, axes))


def tensordot_bound(x: Array, y: Array, axes: Any, working: DType, underflow: float) -> Array:
    return _error(*tensordot_factors(x, y, axes), working, underflow)


def outer(x: Array, y: Array) -> Array:
    return np.asarray(_exact(x)[:, None] * _exact(y))


def outer_bound(x: Array, y: Array, working: DType, underflow: float) -> Array:
    return _error(x[:, None, None], y[:, None], working, underflow)


def kron_factors(x: Array, y: Array) -> Factors:
    """Each axis of the result counts the elements of y within those of x."""
    rank = max(x.ndim, y.ndim)
    x, y = (z.reshape((1,) * (rank - z.ndim) + z.shape) for z in (x, y))
    places = np.indices([m * n for m, n in zip(x.shape, y.shape, strict=True)], sparse=True)
    pairs = [np.divmod(index, n or 1) for index, n in zip(places, y.shape, strict=True)]
    return x[(*(pair[0] for pair in pairs), None)], y[(*(pair[1] for pair in pairs), None)]


def kron(x: Array, y: Array) -> Array:
    a, b = kron_factors(x, y)
    return np.asarray((_exact(a) * _exact(b))[..., 0])


def kron_bound(x: Array, y: Array, working: DType, underflow: float) -> Array:
    return _error(*kron_factors(x, y), working, underflow)


def cross_factors(x: Array, y: Array, axis: int) -> Factors:
    """The two terms of each component: the first is added and the second subtracted."""
    following = np.array([[1, 2], [2, 0], [0, 1]])
    a, b = (rearranging.moveaxis(z, axis, -1) for z in (x, y))
    return a[..., following], b[..., following[:, ::-1]]


def cross(x: Array, y: Array, axis: int) -> Array:
    a, b = cross_factors(x, y, axis)
    terms = _exact(a) * _exact(b)
    return rearranging.moveaxis(terms[..., 0] - terms[..., 1], -1, axis)


def cross_bound(x: Array, y: Array, axis: int, working: DType, underflow: float) -> Array:
    return rearranging.moveaxis(_error(*cross_factors(x, y, axis), working, underflow), -1, axis)


def trace(x: Array, offset: int = 0) -> Array:
    return np.asarray(_exact(diagonals.diagonal(x, offset)).sum(axis=-1), object)


def trace_bound(x: Array, working: DType, underflow: float, offset: int = 0) -> Array:
    return _error(diagonals.diagonal(x, offset), np.ones(1), working, underflow, blocked=False)
