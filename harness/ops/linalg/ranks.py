"""The rank and the pseudo-inverse, which both cut off small singular values."""

import math
from typing import Any

import numpy as np
from flint import acb, ctx
from gmpy2 import sqrt

from harness.expect.answer import UNSPECIFIED, OneOf
from harness.numerics.dtypes import Array
from harness.ops.linalg.backward_error import ITERATIVE, rough_norm, spectrum_bound
from harness.ops.linalg.exact_matrices import (
    BITS,
    as_balls,
    each_matrix,
    entries,
    is_real,
    singular_values,
)


def _ranks(sizes: list[Any], side: int, low: float, high: float, eps: float) -> range:
    """How many computed singular values may pass a relative cutoff between `low` and `high`."""
    noise, largest = ITERATIVE * side * eps, max(sizes, default=0)
    sure = sum(size > (high + noise) * largest for size in sizes)
    return range(sure, 1 + sum(size > max(low - noise, 0) * largest for size in sizes))


def matrix_rank(x: Array, rtol: float | None, eps: float) -> Array:
    """The default cutoff, max(M, N) * eps, is there to make an exactly zero value count as zero."""
    side = max(x.shape[-2:])
    cutoff = side * eps if rtol is None else rtol
    return each_matrix(
        lambda m: OneOf(*_ranks(singular_values(m), side, cutoff, cutoff, eps)), (), x
    )


def pinv(x: Array, rtol: float | None, eps: float) -> Array:
    side = max(x.shape[-2:])
    # The defaults run from NumPy's 1e-15, which rounding noise can pass, to JAX's.
    low, high = (0, 10 * side * eps) if rtol is None else (rtol, rtol)

    def one(matrix: Array) -> Any:
        sizes = singular_values(matrix)
        rank, *others = _ranks(sizes, side, low, high, eps)
        if not rank:
            return 0
        cut = max(sizes[rank:], default=None)
        if others or (cut is not None and (not low or cut > sizes[rank - 1] / 2)):
            return UNSPECIFIED
        tall = len(matrix) >= len(matrix.T)
        inverse = _filtered(matrix if tall else matrix.T, sizes, rank)
        return inverse if tall else inverse.T

    return each_matrix(one, x.shape[:-3:-1], x)


def _filtered(tall: Array, sizes: list[Any], rank: int) -> Array:
    """The inverse of the largest `rank` singular values, without any singular vectors.

    With G = A*A / t^2 and t in the gap, G^k / (1 + G^k) is 1 above t and 0 below, to 100 bits.
    """
    a = as_balls(tall)
    adjoint = a.transpose().conjugate()
    if rank == len(sizes):
        return entries((adjoint * a).solve(adjoint), is_real(tall))
    middle = max(sqrt(sizes[rank - 1] * sizes[rank]), sizes[rank - 1] / 2**10)
    k = 1 + math.ceil(50 / math.log2(sizes[rank - 1] / middle))
    with ctx.workprec(BITS + 4 * k * math.ceil(math.log2(sizes[0] / middle))):
        scaled = adjoint / acb(float(middle)) ** 2
        gram = scaled * a
        power = gram ** (k - 1)
        return entries((gram**0 + power * gram).solve(power * scaled), is_real(tall))


def pinv_bound(x: Array, result: Array, eps: float) -> Array:
    """Wedin: three terms of |dA| |X|^2, and one more for the values that are cut off."""
    size = rough_norm(result)[..., None, None]
    return np.asarray(4 * (spectrum_bound(x, eps)[..., None] * size) * size)
