"""The oracles of the transforms, against their defining sum in mpmath."""

import mpmath
import numpy as np
import pytest

from harness.numerics.dtypes import COMPLEX128
from harness.numerics.rounding import exact_context
from harness.ops.fft import fourier
from harness.ops.linalg import (
    matrices,
)


@pytest.fixture(autouse=True)
def _precise():
    with exact_context(), mpmath.workprec(300):
        yield


def matrix(kind, shape, dtype=COMPLEX128, condition=1e9):
    return matrices.conditioned(np.random.default_rng(0), dtype, kind, shape, condition)


def to_mp(number):
    parts = (number.real, number.imag)
    return mpmath.mpc(*(mpmath.fraction(*map(int, p.as_integer_ratio())) for p in parts))


def assert_close(ours, theirs):
    """To 80 bits of the largest element: far beyond what a float64 computation could match."""
    ours = [to_mp(value) for value in np.ravel(ours)]
    theirs = [v for row in theirs.tolist() for v in row] if hasattr(theirs, "rows") else theirs
    error = max(abs(a - b) for a, b in zip(ours, theirs, strict=True))
    assert error <= max(map(abs, theirs)) * 2.0**-80


@pytest.mark.parametrize("n", [1, 6, 7])
def test_transforms_agree_with_the_defining_sum(n):
    x = matrix("square", (5, 5), condition=4)[0]
    padded = [*x.tolist(), 0, 0][:n]

    def dft(values, sign):
        turns = [[sign * mpmath.mpf(2 * j * k) / n for j in range(n)] for k in range(n)]
        return [
            sum(v * mpmath.expjpi(t) for v, t in zip(values, row, strict=True)) for row in turns
        ]

    assert_close(fourier.fft(x, "backward", n, 0), dft(padded, -1))
    assert_close(fourier.ifft(x, "ortho", n, 0), [v / mpmath.sqrt(n) for v in dft(padded, 1)])
    mirrored = [x[j] if 2 * j <= n else x[n - j].conjugate() for j in range(n)]
    assert_close(fourier.irfft(x, "backward", n, 0), [v.real / n for v in dft(mirrored, 1)])
