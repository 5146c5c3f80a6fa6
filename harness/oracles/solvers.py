"""Oracles of inverses, solutions, determinants and powers of matrices, in ball arithmetic."""

import math
from typing import Any

import numpy as np
from flint import acb, ctx, fmpz_mat
from gmpy2 import log, mpc, mpfr, sqrt

from harness.numerics.dtypes import Array
from harness.oracles.answer import UNSPECIFIED, InvalidError, OneOf, UndefinedError
from harness.oracles.exact_matrices import (
    BITS,
    as_balls,
    each_matrix,
    entries,
    is_singular,
    numbers,
    singular_values,
)
from harness.oracles.matrix_errors import ITERATIVE, has_zero_line


def _is_real(*arrays: Array) -> bool:
    return all(array.dtype.kind != "c" for array in arrays)


def solve_unchecked(x: Array, y: Array) -> Array:
    """For a library that does not promise to raise on a singular matrix."""

    def one(matrix: Array, right: Array) -> Array:
        try:
            return entries(as_balls(matrix).solve(as_balls(right)), _is_real(x, y))
        except ZeroDivisionError:
            raise UndefinedError from None

    columns = y[:, None] if y.ndim == 1 else y
    solution = each_matrix(one, columns.shape[-2:], x, columns)
    return solution[..., 0] if y.ndim == 1 else solution


def solve(x: Array, y: Array) -> Array:
    if has_zero_line(x).any():
        raise InvalidError("the matrix is singular")
    return solve_unchecked(x, y)


def inv_unchecked(x: Array) -> Array:
    return solve_unchecked(x, np.identity(x.shape[-1]))


def inv(x: Array) -> Array:
    return solve(x, np.identity(x.shape[-1]))


def det(x: Array) -> Array:
    def one(matrix: Array) -> Any:
        return mpfr(0) if is_singular(matrix) else numbers([as_balls(matrix).det()], _is_real(x))[0]

    return each_matrix(one, (), x)


def slogdet(x: Array) -> tuple[Array, Array]:
    exact = det(x)
    signs = [value / abs(value) if value != 0 else 0 for value in exact.flat]
    logs = [log(abs(value)) for value in exact.flat]
    return np.array(logs, object).reshape(exact.shape), np.array(signs, object).reshape(exact.shape)


def matrix_power(x: Array, n: int) -> Array:
    def one(matrix: Array) -> Any:
        if x.dtype.kind in "iu":
            return [[int(v) for v in row] for row in (fmpz_mat(matrix.tolist()) ** n).tolist()]
        if n < 0 and is_singular(matrix):
            raise UndefinedError
        balls = as_balls(matrix)
        return entries((balls.inv() if n < 0 else balls) ** abs(n), _is_real(x))

    return each_matrix(one, x.shape[-2:], x)


def cholesky_unchecked(x: Array, upper: bool) -> Array:
    """Factors the Hermitian part, whose derivative is the symmetric one that autograd gives."""
    number = np.frompyfunc(mpfr if _is_real(x) else mpc, 1, 1)
    conjugate = np.frompyfunc(lambda value: value.conjugate(), 1, 1)

    def one(matrix: Array) -> Array:
        if is_singular(matrix):
            raise UndefinedError
        rest = (number(matrix) + number(matrix.conj().T)) / 2
        factor = np.zeros(matrix.shape, object)
        for j in range(len(matrix)):
            column = rest[j:, j] - (factor[j:, :j] * conjugate(factor[j, :j])).sum(axis=1)
            if not column[0].real > 0:
                raise UndefinedError
            factor[j:, j] = column / sqrt(column[0].real)
        return np.asarray(conjugate(factor.T) if upper else factor)

    return each_matrix(one, x.shape[-2:], x)


def cholesky(x: Array, upper: bool) -> Array:
    if (np.diagonal(x, 0, -2, -1).real <= 0).any():
        raise InvalidError("the matrix is not positive definite")
    return cholesky_unchecked(x, upper)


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
        return entries((adjoint * a).solve(adjoint), _is_real(tall))
    middle = max(sqrt(sizes[rank - 1] * sizes[rank]), sizes[rank - 1] / 2**10)
    k = 1 + math.ceil(50 / math.log2(sizes[rank - 1] / middle))
    with ctx.workprec(BITS + 4 * k * math.ceil(math.log2(sizes[0] / middle))):
        scaled = adjoint / acb(float(middle)) ** 2
        gram = scaled * a
        power = gram ** (k - 1)
        return entries((gram**0 + power * gram).solve(power * scaled), _is_real(tall))
