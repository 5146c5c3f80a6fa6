"""Functions of a factorization that do not depend on its order, signs or phases.

A factor has no derivative of its own until those are fixed, but such a function has, and its
backward goes through every factor. None gives the matrix back, since terms would then cancel.
"""

from collections.abc import Iterator

import numpy as np
from gmpy2 import sqrt

from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.numerics.dtypes import FLOAT64, Array
from harness.numerics.rounding import exact_array
from harness.ops.linalg import matrices
from harness.ops.linalg.backward_error import ITERATIVE, rough_norm, rough_sizes

_CUBIC = 3


def eigvals(x: Array) -> Array:
    """The sum of the cubes of the eigenvalues."""
    exact = exact_array(x)
    return np.asarray(np.trace(exact @ exact @ exact), object)


def eig(x: Array) -> Array:
    """The matrix with the same eigenvectors, and the cubes of the eigenvalues."""
    exact = exact_array(x)
    return np.asarray(exact @ exact @ exact)


def eigh(x: Array) -> Array:
    return eig(x / 2 + x.conj().T / 2)


def svd(x: Array) -> Array:
    """The matrix with the same singular vectors, and the cubes of the singular values."""
    return np.asarray(exact_array(x) @ exact_array(x.conj().T) @ exact_array(x))


def qr(x: Array) -> Array:
    """q @ (r * |r|^2), by Gram and Schmidt."""
    rest, total = exact_array(x), np.zeros(x.shape, object)
    for j in range(min(x.shape)):
        column = rest[:, j] / sqrt(sum(abs(entry) ** 2 for entry in rest[:, j]))
        row = np.array([entry.conjugate() for entry in column]) @ rest
        total, rest = total + np.outer(column, row * abs(row) ** 2), rest - np.outer(column, row)
    return total


def lu(x: Array) -> Array:
    """p @ l @ (u * u), for a matrix whose pivots are clear."""
    rest, total = exact_array(x), np.zeros(x.shape, object)
    for j in range(min(x.shape)):
        row = rest[np.argmax(abs(rest[:, j]))]
        column = rest[:, j] / row[j]
        total, rest = total + np.outer(column, row * row), rest - np.outer(column, row)
    return total


def bound(x: Array, eps: float) -> Array:
    """Each is of at most the third degree in factors that a backward error moves by its share of
    the norm, times the condition number. That covers the eigenvectors of these inputs too."""
    condition = rough_norm(x) / rough_sizes(x).min()
    share = _CUBIC * ITERATIVE * max(x.shape) * eps * condition
    return np.asarray(share * np.maximum(rough_norm(x), 1) ** _CUBIC)


def _cases(context: InputContext, *stack: Array) -> Iterator[Case]:
    """None is a sample, from which a case with equal eigenvalues would follow. The libraries
    document that vectors have no derivative there."""
    precise = context.dtype.real is FLOAT64
    for x in stack:
        # On this grid every dtype has the same matrix, and small steps from it are exact.
        args = {"x": convert(np.round(x * 64) / 64, context.dtype)}
        yield Case(args, short_list=precise)
        if "gradient" in context.variant.checks:
            yield Case(args, "gradient", short_list=precise, weighted=True, every_way=precise)


def _near(context: InputContext, pattern: Array) -> Array:
    noise = matrices.conditioned(context.fixed, context.dtype, "rectangular", pattern.shape, 2)
    return np.asarray(pattern + noise / 16)


def separated(context: InputContext) -> Iterator[Case]:
    """Eigenvalues that lie apart: real ones, and a complex pair."""
    rotation = np.array([[0.5, -1, 0], [1, 0.5, 0], [0, 0, -1.5]])
    return _cases(context, _near(context, np.diag([1.5, -1, 0.75])), _near(context, rotation))


def hermitian(context: InputContext) -> Iterator[Case]:
    return _cases(context, matrices.hermitian(_near(context, np.diag([1.5, -1, 0.75]))))


def rectangular(context: InputContext) -> Iterator[Case]:
    """Square, tall and wide, with singular values that lie apart and pivots out of order."""
    square = np.array([[0, 1, 0], [0, 0, -0.625], [1.5, 0, 0]])
    patterns = square, square[:, :2], square[::2]
    return _cases(context, *(_near(context, pattern) for pattern in patterns))
