"""Solutions, inverses, Cholesky factors and powers of matrices, in ball arithmetic.

Each relation is pasted into reproducers, so it spells out the limit that `backward_error` names.
It scales its matrices first, so that no norm overflows, and a NaN fails it.
"""

from typing import Any

import numpy as np
from flint import fmpz_mat
from gmpy2 import sqrt

from harness.expect.answer import InvalidError, UndefinedError
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import to_mpc, to_mpfr
from harness.ops.linalg.backward_error import (
    has_zero_line,
    relative_change,
    rough_norm,
    rough_sizes,
)
from harness.ops.linalg.exact_matrices import as_balls, each_matrix, entries, is_real, is_singular


def solve_unchecked(x: Array, y: Array) -> Array:
    """For a library that does not promise to raise on a singular matrix."""

    def one(matrix: Array, right: Array) -> Array:
        try:
            return entries(as_balls(matrix).solve(as_balls(right)), is_real(x, y))
        except ZeroDivisionError:
            raise UndefinedError from None

    columns = y[:, None] if y.ndim == 1 else y
    solution = each_matrix(one, columns.shape[-2:], x, columns)
    return solution[..., 0] if y.ndim == 1 else solution


def solve(x: Array, y: Array) -> Array:
    if has_zero_line(x).any():
        raise InvalidError("the matrix is singular")
    return solve_unchecked(x, y)


def solve_bound(x: Array, y: Array, result: Array, eps: float) -> Array:
    columns = result[..., None] if y.ndim == 1 else result
    lengths = np.hypot.reduce(np.abs(columns), axis=-2, keepdims=True, initial=0)
    allowed = relative_change(x, eps) * lengths
    return np.asarray(allowed[..., 0] if y.ndim == 1 else allowed)


def solves(x: Array, y: Array, result: Array, eps: float) -> None:
    """A solution whose residual is a few roundoffs of |x| |result|."""
    if y.ndim == 1:
        y, result = y[:, None], result[..., None]
    size = np.abs(x).max(axis=(-2, -1), keepdims=True, initial=1e-300)
    length = np.abs(result).max(axis=-2, keepdims=True, initial=1e-300)
    a, solution = x / size, result / length
    residual = np.linalg.norm(a @ solution - y / size / length, axis=-2)
    scale = np.linalg.norm(a, axis=(-2, -1))[..., None] * np.linalg.norm(solution, axis=-2)
    assert np.all(residual <= 15 * x.shape[-1] * eps * scale), "x @ result is not y"


def inv_unchecked(x: Array) -> Array:
    return solve_unchecked(x, np.identity(x.shape[-1]))


def inv(x: Array) -> Array:
    return solve(x, np.identity(x.shape[-1]))


def inv_bound(x: Array, result: Array, eps: float) -> Array:
    return np.asarray(relative_change(x, eps) * rough_norm(result)[..., None, None])


def inverts(x: Array, result: Array, eps: float) -> None:
    """An inverse whose residual is a few roundoffs of |x| |result|."""
    n = x.shape[-1]
    size = np.abs(x).max(axis=(-2, -1), keepdims=True, initial=1e-300)
    a, inverse = x / size, result * size
    # A stable method makes the residual small on one side, and need not on the other.
    sides = np.stack([a @ inverse, inverse @ a]) - np.identity(n)
    residual = np.linalg.norm(sides, axis=(-2, -1)).min(axis=0)
    scale = np.linalg.norm(a, axis=(-2, -1)) * np.linalg.norm(inverse, axis=(-2, -1))
    assert np.all(residual <= 15 * n * eps * scale), "result is no inverse of x, on either side"


def cholesky_unchecked(x: Array, upper: bool) -> Array:
    """Factors the Hermitian part, whose derivative is the symmetric one that autograd gives."""
    number = np.frompyfunc(to_mpfr if is_real(x) else to_mpc, 1, 1)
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


def cholesky_bound(x: Array, result: Array, eps: float) -> Array:
    """The factor is as sensitive as the inverse (Sun, 1991). The other triangle is exactly 0."""
    return inv_bound(x, result, eps)


def cholesky_fits(x: Array, upper: bool, result: Array, eps: float) -> None:
    """A triangular factor, with a positive diagonal, whose product gives x back."""
    factor = result.conj().swapaxes(-2, -1) if upper else result
    assert not np.triu(factor, 1).any(), "the other triangle is not zero"
    assert np.all(np.diagonal(factor, 0, -2, -1).real > 0), "the diagonal is not positive"
    # Higham, Accuracy and Stability, theorem 10.3; doubled for complex, and for this product.
    limit = 2 * (x.shape[-1] + 3) * eps * (np.abs(factor) @ np.abs(factor).swapaxes(-2, -1))
    product = factor @ factor.conj().swapaxes(-2, -1)
    assert np.all(np.abs(product - x) <= limit), "the factor times its adjoint is not x"


def matrix_power(x: Array, n: int) -> Array:
    def one(matrix: Array) -> Any:
        if x.dtype.kind in "iu":
            return [[int(v) for v in row] for row in (fmpz_mat(matrix.tolist()) ** n).tolist()]
        if n < 0 and is_singular(matrix):
            raise UndefinedError
        balls = as_balls(matrix)
        return entries((balls.inv() if n < 0 else balls) ** abs(n), is_real(x))

    return each_matrix(one, x.shape[-2:], x)


def matrix_power_bound(x: Array, n: int, eps: float, underflow: float, working: DType) -> Array:
    """Each of the |n| - 1 products errs as a dot product does, and so does the inverse before."""
    side, count = x.shape[-1], abs(n)
    if n >= 0:
        size, moved = np.linalg.matrix_power(np.abs(x), n), np.zeros(())
    else:
        frobenius = np.hypot.reduce(1 / rough_sizes(x), axis=-1, initial=0)[..., None, None]
        size, moved = frobenius**count, np.expm1(count * np.log1p(relative_change(x, eps)))
    products = max(count - 1, 0) * (side + 2)
    allowed = size * (moved + products * eps) + products * underflow
    return np.where(size * 2 < working.max, allowed, np.inf)
