"""Oracles and bounds of vector and matrix norms."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from gmpy2 import fsum, hypot, sqrt

from harness.expect.answer import UndefinedError
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import to_mpfr
from harness.ops.linalg import backward_error
from harness.ops.linalg.exact_matrices import each_matrix, singular_values
from harness.ops.reduction.sums import roundings

_SPECTRAL = {2: max, -2: min, "nuc": fsum}
_MANY = 1000
"""Python's `hypot` errs by less than an ULP, which the bound of a lane this long dwarfs."""


def vector_norm(x: Sequence[Any], ord: float) -> Any:
    if ord == 0:
        return sum(value != 0 for value in x)
    if not x and (ord < 0 or ord == math.inf):
        # The libraries are divided between raising and returning an identity.
        raise UndefinedError
    if any(value != value for value in x):
        return math.nan
    if ord == 2 and len(x) > _MANY:
        parts = np.array(x, complex).view(float).tolist()
        return math.hypot(*parts)
    sizes = [hypot(v.real, v.imag) if isinstance(v, complex) else to_mpfr(abs(v)) for v in x]
    if math.isinf(ord):
        return max(sizes) if ord > 0 else min(sizes)
    total = fsum(map(sqrt, sizes)) if ord == 0.5 else fsum([size**ord for size in sizes])
    return total ** (1 / to_mpfr(ord))


def vector_norm_bound(x: Sequence[Any], ord: float, result: Any, working: DType) -> Any:
    """A sum of n positive terms errs by n roundoffs of itself, which the root divides by `ord`.

    A magnitude and a power are allowed 4 ULPs together, and so is the root. Its exponent 1 / ord
    is rounded too, which costs log(result) roundoffs.
    """
    if not 0 < result < math.inf or (math.isinf(ord) and not isinstance(x[0], complex)):
        return 0
    terms, eps = sum(value != 0 for value in x), working.eps
    if ord == 0:
        return result * roundings(terms, working) * eps / 2 if terms * eps > 2 else 0
    exponent = 0 if math.frexp(abs(ord))[0] == 0.5 else abs(math.log(min(result, 1e308) or 1))
    units = 0 if math.isinf(ord) else (roundings(terms, working) / 2 + 4) / abs(ord) + exponent / 2
    # The magnitude of a complex number is rounded, and may be subnormal.
    underflow = terms * working.smallest_subnormal * isinstance(x[0], complex)
    return result * math.expm1(min((units + 4) * eps, 700)) + underflow


def matrix_norm(x: Array, ord: float | str, keepdims: bool) -> Array:
    def one(matrix: Array) -> Any:
        if ord == "fro":
            return vector_norm(matrix.ravel().tolist(), 2)
        if not matrix.size or (ord in _SPECTRAL and not np.isfinite(matrix).all()):
            raise UndefinedError
        if ord in _SPECTRAL:
            return _SPECTRAL[ord](singular_values(matrix))
        assert not isinstance(ord, str)
        sums = [vector_norm(line, 1) for line in (matrix.T if abs(ord) == 1 else matrix).tolist()]
        return math.nan if np.isnan(matrix).any() else max(sums) if ord > 0 else min(sums)

    norms = each_matrix(one, (), x)
    return norms[..., None, None] if keepdims else norms


def matrix_norm_bound(x: Array, ord: float | str, result: Array, working: DType) -> Array:
    rows, columns = x.shape[-2:]
    if ord in _SPECTRAL:
        values = min(rows, columns) if ord == "nuc" else 1
        return values * backward_error.spectrum_bound(x, working.eps).reshape(result.shape)
    terms = rows * columns / 2 if ord == "fro" else rows if ord in (1, -1) else columns
    return np.asarray(
        np.nan_to_num(result, posinf=0) * (roundings(terms, working) / 2 + 4) * working.eps
    )
