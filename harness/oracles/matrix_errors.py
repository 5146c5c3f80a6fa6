"""How far the results of backward-stable matrix algorithms may lie from the exact ones.

Such an algorithm is exact for a nearby matrix. How near is what LAPACK's own test suite accepts:
30 n roundoffs of the norm for a direct method (TESTING/dtest.in), and 35 n ULPs of it for an
iterative one (TESTING/svd.in). Perturbation theory turns that into an error of the result.
"""

import numpy as np

from harness.numerics.dtypes import Array, DType

DIRECT, ITERATIVE = 15, 35
"""The distance to the nearby matrix, in units of n * eps * norm."""


def _sizes(x: Array) -> Array:
    """Singular values, roughly. They only scale a bound, so NumPy's are good enough."""
    return np.asarray(np.linalg.svd(np.nan_to_num(x, posinf=0, neginf=0), compute_uv=False))


def _largest(x: Array) -> Array:
    return np.asarray(_sizes(x).max(axis=-1, initial=0))


def _relative(x: Array, eps: float) -> Array:
    """The relative change of an inverse or a solution: infinite if x may be singular."""
    sizes = _sizes(x)
    moved = DIRECT * x.shape[-1] * eps * sizes.max(axis=-1, initial=0)
    room = sizes.min(axis=-1, initial=np.inf) - moved
    return np.where(room > 0, moved / room, np.inf)[..., None, None]


def spectrum(x: Array, eps: float) -> Array:
    """Weyl: no eigenvalue or singular value moves further than the matrix does."""
    return np.asarray(ITERATIVE * max(x.shape[-2:]) * eps * _largest(x)[..., None])


def one_triangle(x: Array, triangle: str, eps: float) -> Array:
    """The Hermitian matrix is at most twice as large as the triangle that is read."""
    return 2 * spectrum(np.triu(x) if triangle == "U" else np.tril(x), eps)


def inv(x: Array, result: Array, eps: float) -> Array:
    return np.asarray(_relative(x, eps) * _largest(result)[..., None, None])


def solve(x: Array, y: Array, result: Array, eps: float) -> Array:
    columns = result[..., None] if y.ndim == 1 else result
    lengths = np.hypot.reduce(np.abs(columns), axis=-2, keepdims=True, initial=0)
    allowed = _relative(x, eps) * lengths
    return np.asarray(allowed[..., 0] if y.ndim == 1 else allowed)


def cholesky(x: Array, result: Array, eps: float) -> Array:
    """The factor is as sensitive as the inverse (Sun, 1991). The other triangle is exactly 0."""
    return inv(x, result, eps)


def pinv(x: Array, result: Array, eps: float) -> Array:
    """Wedin: three terms of |dA| |X|^2, and one more for the values that are cut off."""
    size = _largest(result)[..., None, None]
    return np.asarray(4 * (spectrum(x, eps)[..., None] * size) * size)


def _log_change(x: Array, eps: float) -> Array:
    """How far log|det| can move: each singular value moves as far as the matrix."""
    n, sizes = x.shape[-1], _sizes(x)
    moved = DIRECT * n * eps * sizes.max(axis=-1, initial=0, keepdims=True)
    change = np.where(sizes > moved, -np.log1p(-moved / sizes), np.inf).sum(axis=-1)
    # With one entry a row nothing is eliminated, and all that rounds is the product.
    uncoupled = (np.count_nonzero(x, axis=-1) == 1).all(axis=-1)
    return np.asarray(np.where(uncoupled, DIRECT * n * eps, change))


def det(x: Array, result: Array, eps: float, tiny: float, working: DType) -> Array:
    """Relative where x is safely regular; else the product of the moved singular values."""
    sizes = _sizes(x)
    moved = DIRECT * x.shape[-1] * eps * sizes.max(axis=-1, initial=0, keepdims=True)
    change = _log_change(x, eps)
    near_singular = np.exp(np.log(sizes + 2 * moved).sum(axis=-1))
    allowed = np.where(np.isinf(change), near_singular, np.abs(result) * np.expm1(change))
    return np.where(np.abs(result) + allowed < working.max, allowed + x.shape[-1] * tiny, np.inf)


def slogdet(x: Array, output: int, eps: float) -> Array:
    change, n = _log_change(x, eps), x.shape[-1]
    if output == 1:
        allowed = np.where(change < 1, change * (x.dtype.kind == "c"), np.inf)
    else:
        # The n logarithms of the pivots are rounded, and so is each partial sum of them.
        sizes = np.concatenate([_sizes(x), np.abs(x).max(axis=-1, initial=0)], axis=-1)
        logarithm = np.abs(np.log(np.where(sizes > 0, sizes, 1))).max(axis=-1, initial=0)
        allowed = change + eps * n * (n + 1) / 2 * (logarithm + 1)
    return np.where(has_zero_line(x), 0, allowed)


def has_zero_line(x: Array) -> Array:
    """Whether a row or a column is zero, so that any elimination meets a pivot of exactly 0."""
    return np.asarray((x == 0).all(axis=-1).any(axis=-1) | (x == 0).all(axis=-2).any(axis=-1))


def matrix_power(x: Array, n: int, eps: float, tiny: float, working: DType) -> Array:
    """Each of the |n| - 1 products errs as a dot product does, and so does the inverse before."""
    side, count = x.shape[-1], abs(n)
    if n >= 0:
        size, moved = np.linalg.matrix_power(np.abs(x), n), np.zeros(())
    else:
        frobenius = np.hypot.reduce(1 / _sizes(x), axis=-1, initial=0)[..., None, None]
        size, moved = frobenius**count, np.expm1(count * np.log1p(_relative(x, eps)))
    products = max(count - 1, 0) * (side + 2)
    allowed = size * (moved + products * eps) + products * tiny
    return np.where(size * 2 < working.max, allowed, np.inf)
