"""The oracles of solvers and matrix functions against SciPy, and the relations of eig and lu."""

import numpy as np
import pytest
from scipy import linalg

from harness.numerics.dtypes import COMPLEX128, FLOAT64
from harness.numerics.rounding import exact_context
from harness.ops.linalg import (
    factored,
    general_factors,
    matrices,
    matrix_functions,
    products,
    recomposed,
)

RNG, EPS = np.random.default_rng(0), FLOAT64.eps
X = matrices.conditioned(RNG, COMPLEX128, "square", (4, 4))
Y = matrices.conditioned(RNG, COMPLEX128, "rectangular", (4, 2))
LOWER = np.linalg.cholesky(X @ X.conj().T)


@pytest.fixture(autouse=True)
def _precise():
    with exact_context():
        yield


def assert_close(exact, other):
    np.testing.assert_allclose(exact.astype(complex), other, rtol=1e-11, atol=1e-13)


@pytest.mark.parametrize("flag", [False, True])
def test_the_solvers(flag):
    factor = LOWER.conj().T if flag else LOWER
    assert_close(factored.cho_solve(factor, Y, flag), linalg.cho_solve((factor, not flag), Y))
    assert_close(factored.cholesky_inverse(factor, flag), np.linalg.inv(X @ X.conj().T))
    for unit in (False, True):
        right = linalg.solve_triangular(X, Y, lower=not flag, unit_diagonal=unit)
        assert_close(factored.solve_triangular(X, Y, flag, unit), right)
    right = np.linalg.solve(X.conj().T if flag else X, Y)
    assert_close(factored.lu_solve(*linalg.lu_factor(X), Y, flag), right)


@pytest.mark.parametrize("x", [X[:, :3], np.hstack([X, Y]), X * [1, 0, 1, 1]])
def test_least_squares(x):
    assert_close(factored.lstsq(x, Y, 1e-3, EPS), np.linalg.lstsq(x, Y, 1e-3)[0])


def test_the_products():
    packed = linalg.qr(Y, mode="raw")[0]
    assert_close(factored.householder_product(*packed), linalg.qr(Y, mode="economic")[0])
    for x, y in ((X, Y), (X[0], Y), (Y[None], X[0]), (np.array(2.0), np.array(3.0))):
        assert_close(products.kron(x, y), np.kron(x, y))


def test_the_matrix_functions():
    assert_close(matrix_functions.expm(X), linalg.expm(X))
    assert_close(matrix_functions.sqrtm(X), linalg.sqrtm(X))
    for p in (None, -2, "fro", "nuc", 1, -1, np.inf, -np.inf):
        assert_close(matrix_functions.cond(X, p), np.linalg.cond(X, p))


def test_the_relations_take_any_order_and_nothing_else():
    values, vectors = np.linalg.eig(X)
    general_factors.are_eigenvalues(X, values[::-1], EPS)
    general_factors.are_eigenvectors(X, values[::-1], 1j * vectors[:, ::-1], EPS)
    with pytest.raises(AssertionError, match="no eigenvalue"):
        general_factors.are_eigenvalues(X, values + 1e-11, EPS)
    with pytest.raises(AssertionError, match="trace"):
        general_factors.are_eigenvalues(X, values[[0, 0, 2, 3]], EPS)
    with pytest.raises(AssertionError, match="times its eigenvalue"):
        general_factors.are_eigenvectors(X, values[::-1], vectors, EPS)
    general_factors.lu_fits(X, *linalg.lu(X), EPS)
    unpivoted = np.identity(2), np.array([[1, 0], [4, 1]]), np.array([[1, 1], [0, 1]])
    with pytest.raises(AssertionError, match="pivot"):
        general_factors.lu_fits(np.array([[1.0, 1], [4, 5]]), *unpivoted, EPS)


@pytest.mark.parametrize("x", [X, X.real, Y, Y.T], ids=["complex", "real", "tall", "wide"])
def test_the_functions_of_factors(x):
    u, s, vh = linalg.svd(x, full_matrices=False)
    assert_close(recomposed.svd(x), u * s**3 @ vh)
    q, r = linalg.qr(x, mode="economic")
    assert_close(recomposed.qr(x), q @ (r * abs(r) ** 2))
    p, lower, upper = linalg.lu(x.real)
    assert_close(recomposed.lu(x.real), p @ lower @ upper**2)
    if len(x) == len(x.T):
        w, v = linalg.eig(x)
        assert_close(recomposed.eigvals(x), sum(w**3))
        assert_close(recomposed.eig(x), v * w**3 @ linalg.inv(v))
