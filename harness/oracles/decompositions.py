"""Oracles of eigenvalues and singular values, and the shapes of the factors that go with them.

A factor is free in its signs, and within a repeated value, so `residuals` judges it.
"""

import numpy as np

from harness.numerics.dtypes import Array
from harness.oracles.exact_matrices import each_matrix, eigenvalues, singular_values


def _any(x: Array, rows: int, columns: int) -> Array:
    return np.ma.masked_array(np.zeros((*x.shape[:-2], rows, columns)), True)


def eigvalsh(x: Array) -> Array:
    """Those of the Hermitian part, whose derivative is the symmetric one that autograd gives."""
    return each_matrix(lambda m: eigenvalues(m / 2 + m.conj().T / 2), x.shape[-1:], x)


def eigvalsh_of_triangle(x: Array, triangle: str) -> Array:
    read = np.triu(x, 1) if triangle == "U" else np.tril(x, -1)
    return eigvalsh(read + read.conj().mT + x * np.identity(x.shape[-1]))


def eigh(x: Array) -> tuple[Array, Array]:
    return eigvalsh(x), _any(x, *x.shape[-2:])


def eigh_of_triangle(x: Array, triangle: str) -> tuple[Array, Array]:
    return eigvalsh_of_triangle(x, triangle), _any(x, *x.shape[-2:])


def svdvals(x: Array) -> Array:
    return each_matrix(singular_values, (min(x.shape[-2:]),), x)


def svd(x: Array, full_matrices: bool) -> tuple[Array, Array, Array]:
    rows, columns = x.shape[-2:]
    left, right = (rows, columns) if full_matrices else (min(rows, columns),) * 2
    return _any(x, rows, left), svdvals(x), _any(x, right, columns)


def qr(x: Array, mode: str) -> tuple[Array, Array]:
    rows, columns = x.shape[-2:]
    inner = rows if mode == "complete" else min(rows, columns)
    r = np.zeros((*x.shape[:-2], inner, columns))
    upper = np.arange(inner)[:, None] <= np.arange(columns)
    return _any(x, rows, inner), np.ma.masked_array(r, np.broadcast_to(upper, r.shape))


def any_spectrum(x: Array) -> Array:
    return np.ma.masked_array(np.zeros(x.shape[:-1]), True)


def any_number(x: Array) -> Array:
    return np.ma.masked_array(np.zeros(x.shape[:-2]), True)
