"""Determinants and their logarithms, in ball arithmetic."""

from typing import Any

import numpy as np
from gmpy2 import log, mpfr

from harness.numerics.dtypes import Array, DType
from harness.ops.balls import numbers
from harness.ops.linalg.backward_error import DIRECT, has_zero_line, rough_sizes
from harness.ops.linalg.exact_matrices import as_balls, each_matrix, is_real, is_singular


def det(x: Array) -> Array:
    def one(matrix: Array) -> Any:
        return mpfr(0) if is_singular(matrix) else numbers([as_balls(matrix).det()], is_real(x))[0]

    return each_matrix(one, (), x)


def slogdet(x: Array) -> tuple[Array, Array]:
    exact = det(x)
    signs = [value / abs(value) if value != 0 else 0 for value in exact.flat]
    logs = [log(abs(value)) for value in exact.flat]
    return np.array(logs, object).reshape(exact.shape), np.array(signs, object).reshape(exact.shape)


def _log_change(x: Array, eps: float) -> Array:
    """How far log|det| can move: each singular value moves as far as the matrix."""
    n, sizes = x.shape[-1], rough_sizes(x)
    moved = DIRECT * n * eps * sizes.max(axis=-1, initial=0, keepdims=True)
    change = np.where(sizes > moved, -np.log1p(-moved / sizes), np.inf).sum(axis=-1)
    # With one entry a row nothing is eliminated, and all that rounds is the product.
    uncoupled = (np.count_nonzero(x, axis=-1) == 1).all(axis=-1)
    return np.asarray(np.where(uncoupled, DIRECT * n * eps, change))


def det_bound(x: Array, result: Array, eps: float, underflow: float, working: DType) -> Array:
    """Relative where x is safely regular; else the product of the moved singular values."""
    sizes = rough_sizes(x)
    moved = DIRECT * x.shape[-1] * eps * sizes.max(axis=-1, initial=0, keepdims=True)
    change = _log_change(x, eps)
    near_singular = np.exp(np.log(sizes + 2 * moved).sum(axis=-1))
    allowed = np.where(np.isinf(change), near_singular, np.abs(result) * np.expm1(change))
    return np.where(
        np.abs(result) + allowed < working.max, allowed + x.shape[-1] * underflow, np.inf
    )


def slogdet_bound(x: Array, output: int, eps: float) -> Array:
    change, n = _log_change(x, eps), x.shape[-1]
    if output == 1:
        allowed = np.where(change < 1, change * (x.dtype.kind == "c"), np.inf)
    else:
        # The n logarithms of the pivots are rounded, and so is each partial sum of them.
        sizes = np.concatenate([rough_sizes(x), np.abs(x).max(axis=-1, initial=0)], axis=-1)
        logarithm = np.abs(np.log(np.where(sizes > 0, sizes, 1))).max(axis=-1, initial=0)
        allowed = change + eps * n * (n + 1) / 2 * (logarithm + 1)
    return np.where(has_zero_line(x), 0, allowed)
