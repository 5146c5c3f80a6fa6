"""Eigenvalues, singular values, and the factors of eigh, svd and qr.

A factor is free in its signs, and within a repeated value, so a relation judges it. Each relation
is pasted into reproducers, so it spells out the limit that `backward_error` names.
"""

import numpy as np

from harness.kinds.tensor.answers import unjudged
from harness.numerics.dtypes import Array
from harness.ops.linalg.backward_error import spectrum_bound
from harness.ops.linalg.exact_matrices import each_matrix, eigenvalues, singular_values


def eigvalsh(x: Array) -> Array:
    """Those of the Hermitian part, whose derivative is the symmetric one that autograd gives."""
    return each_matrix(lambda m: eigenvalues(m / 2 + m.conj().T / 2), x.shape[-1:], x)


def eigvalsh_of_triangle(x: Array, triangle: str) -> Array:
    read = np.triu(x, 1) if triangle == "U" else np.tril(x, -1)
    return eigvalsh(read + read.conj().mT + x * np.identity(x.shape[-1]))


def eigh(x: Array) -> tuple[Array, Array]:
    return eigvalsh(x), unjudged(*x.shape)


def eigh_of_triangle(x: Array, triangle: str) -> tuple[Array, Array]:
    return eigvalsh_of_triangle(x, triangle), unjudged(*x.shape)


def svdvals(x: Array) -> Array:
    return each_matrix(singular_values, (min(x.shape[-2:]),), x)


def svd(x: Array, full_matrices: bool) -> tuple[Array, Array, Array]:
    *batch, rows, columns = x.shape
    left, right = (rows, columns) if full_matrices else (min(rows, columns),) * 2
    return unjudged(*batch, rows, left), svdvals(x), unjudged(*batch, right, columns)


def qr(x: Array, mode: str) -> tuple[Array, Array]:
    *batch, rows, columns = x.shape
    inner = rows if mode == "complete" else min(rows, columns)
    r = np.zeros((*batch, inner, columns))
    upper = np.arange(inner)[:, None] <= np.arange(columns)
    return unjudged(*batch, rows, inner), np.ma.masked_array(r, np.broadcast_to(upper, r.shape))


def any_spectrum(x: Array) -> Array:
    return unjudged(*x.shape[:-1])


def any_number(x: Array) -> Array:
    return unjudged(*x.shape[:-2])


def triangle_bound(x: Array, triangle: str, eps: float) -> Array:
    """The Hermitian matrix is at most twice as large as the triangle that is read."""
    return 2 * spectrum_bound(np.triu(x) if triangle == "U" else np.tril(x), eps)


def eigh_fits(x: Array, eigenvalues: Array, eigenvectors: Array, eps: float) -> None:
    """Orthonormal vectors that x scales by their eigenvalues."""
    v, limit = eigenvectors, 35 * x.shape[-1] * eps
    gram = v.conj().swapaxes(-2, -1) @ v - np.identity(x.shape[-1])
    assert np.all(np.abs(gram) <= limit), "the eigenvectors are not orthonormal"
    size = np.abs(x).max(axis=(-2, -1), keepdims=True, initial=1e-300)
    residual = np.linalg.norm(x / size @ v - v * (eigenvalues[..., None, :] / size), axis=-2)
    scale = np.linalg.norm(x / size, axis=(-2, -1))[..., None]
    assert np.all(residual <= limit * scale), "x @ v is not v times its eigenvalue"


def svd_fits(x: Array, u: Array, s: Array, vh: Array, eps: float) -> None:
    """Orthonormal u and vh, such that u * s @ vh gives x back."""
    k, limit = s.shape[-1], 35 * max(x.shape[-2:]) * eps
    for name, v in (("columns of u", u), ("rows of vh", vh.swapaxes(-2, -1))):
        gram = v.conj().swapaxes(-2, -1) @ v - np.identity(v.shape[-1])
        assert np.all(np.abs(gram) <= limit), f"the {name} are not orthonormal"
    size = np.abs(x).max(axis=(-2, -1), keepdims=True, initial=1e-300)
    residual = np.abs(u[..., :k] * (s[..., None, :] / size) @ vh[..., :k, :] - x / size)
    scale = np.linalg.norm(x / size, axis=(-2, -1), keepdims=True)
    assert np.all(residual <= limit * scale), "u * s @ vh is not x"


def qr_fits(x: Array, q: Array, r: Array, eps: float) -> None:
    """Orthonormal columns q, such that q @ r gives x back."""
    limit = 15 * x.shape[-2] * eps
    gram = q.conj().swapaxes(-2, -1) @ q - np.identity(q.shape[-1])
    assert np.all(np.abs(gram) <= limit), "the columns of q are not orthonormal"
    # Householder and Givens methods are stable column by column.
    size = np.abs(x).max(axis=-2, keepdims=True, initial=1e-300)
    residual = np.linalg.norm(q @ (r / size) - x / size, axis=-2)
    assert np.all(residual <= limit * np.linalg.norm(x / size, axis=-2)), "q @ r is not x"


def descending(result: Array) -> None:
    """Values that descend, and are not negative."""
    assert np.all(result >= 0), "a singular value is negative"
    assert np.all(result[..., 1:] <= result[..., :-1]), "the singular values do not descend"


def ascending(result: Array) -> None:
    """Values that ascend."""
    assert np.all(result[..., 1:] >= result[..., :-1]), "the eigenvalues do not ascend"
