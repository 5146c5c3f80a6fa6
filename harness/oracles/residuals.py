"""What every right factorization or solution satisfies, however ill-conditioned the matrix.

Each function is pasted into reproducers, so it stands alone. The limits are those of
`matrix_errors`. Matrices are scaled first, so that no norm overflows, and a NaN fails every test.
"""

import numpy as np

from harness.numerics.dtypes import Array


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


def cholesky(x: Array, upper: bool, result: Array, eps: float) -> None:
    """A triangular factor, with a positive diagonal, whose product gives x back."""
    factor = result.conj().swapaxes(-2, -1) if upper else result
    assert not np.triu(factor, 1).any(), "the other triangle is not zero"
    assert np.all(np.diagonal(factor, 0, -2, -1).real > 0), "the diagonal is not positive"
    # Higham, Accuracy and Stability, theorem 10.3; doubled for complex, and for this product.
    limit = 2 * (x.shape[-1] + 3) * eps * (np.abs(factor) @ np.abs(factor).swapaxes(-2, -1))
    product = factor @ factor.conj().swapaxes(-2, -1)
    assert np.all(np.abs(product - x) <= limit), "the factor times its adjoint is not x"


def qr(x: Array, q: Array, r: Array, eps: float) -> None:
    """Orthonormal columns q, such that q @ r gives x back."""
    limit = 15 * x.shape[-2] * eps
    gram = q.conj().swapaxes(-2, -1) @ q - np.identity(q.shape[-1])
    assert np.all(np.abs(gram) <= limit), "the columns of q are not orthonormal"
    # Householder and Givens methods are stable column by column.
    size = np.abs(x).max(axis=-2, keepdims=True, initial=1e-300)
    residual = np.linalg.norm(q @ (r / size) - x / size, axis=-2)
    assert np.all(residual <= limit * np.linalg.norm(x / size, axis=-2)), "q @ r is not x"


def eigh(x: Array, eigenvalues: Array, eigenvectors: Array, eps: float) -> None:
    """Orthonormal vectors that x scales by their eigenvalues."""
    v, limit = eigenvectors, 35 * x.shape[-1] * eps
    gram = v.conj().swapaxes(-2, -1) @ v - np.identity(x.shape[-1])
    assert np.all(np.abs(gram) <= limit), "the eigenvectors are not orthonormal"
    size = np.abs(x).max(axis=(-2, -1), keepdims=True, initial=1e-300)
    residual = np.linalg.norm(x / size @ v - v * (eigenvalues[..., None, :] / size), axis=-2)
    scale = np.linalg.norm(x / size, axis=(-2, -1))[..., None]
    assert np.all(residual <= limit * scale), "x @ v is not v times its eigenvalue"


def svd(x: Array, u: Array, s: Array, vh: Array, eps: float) -> None:
    """Orthonormal u and vh, such that u * s @ vh gives x back."""
    k, limit = s.shape[-1], 35 * max(x.shape[-2:]) * eps
    for name, v in (("columns of u", u), ("rows of vh", vh.swapaxes(-2, -1))):
        gram = v.conj().swapaxes(-2, -1) @ v - np.identity(v.shape[-1])
        assert np.all(np.abs(gram) <= limit), f"the {name} are not orthonormal"
    size = np.abs(x).max(axis=(-2, -1), keepdims=True, initial=1e-300)
    residual = np.abs(u[..., :k] * (s[..., None, :] / size) @ vh[..., :k, :] - x / size)
    scale = np.linalg.norm(x / size, axis=(-2, -1), keepdims=True)
    assert np.all(residual <= limit * scale), "u * s @ vh is not x"


def descending(result: Array) -> None:
    """Values that descend, and are not negative."""
    assert np.all(result >= 0), "a singular value is negative"
    assert np.all(result[..., 1:] <= result[..., :-1]), "the singular values do not descend"


def ascending(result: Array) -> None:
    """Values that ascend."""
    assert np.all(result[..., 1:] >= result[..., :-1]), "the eigenvalues do not ascend"


def keeps_nan(x: Array, result: Array) -> None:
    """A NaN in the result, since x has one."""
    assert np.isnan(result).any() or not np.isnan(x).any(), "a NaN in x leaves no trace"
