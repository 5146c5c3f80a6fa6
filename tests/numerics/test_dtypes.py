"""The table of dtypes agrees with ml_dtypes."""

import ml_dtypes
import numpy as np
import pytest

from harness.cases.values import every_value
from harness.numerics.dtypes import DTYPES, FLOAT8, FLOAT32, GROUPS
from harness.worker.floats import round_to


@pytest.mark.parametrize("dtype", [*GROUPS["inexact"], *FLOAT8], ids=str)
def test_the_facts_of_a_float(dtype):
    info = ml_dtypes.finfo(dtype.numpy)
    assert dtype.bits == 8 * dtype.numpy.itemsize
    assert (dtype.precision, dtype.emin, dtype.emax) == (
        info.nmant + 1,
        info.minexp,
        info.maxexp - 1,
    )
    assert (dtype.max, dtype.min, dtype.eps) == (info.max, info.min, info.eps)
    assert dtype.smallest_subnormal == info.smallest_subnormal
    assert dtype.travels_as_bits != hasattr(np, dtype.name)
    assert dtype.accumulator is (FLOAT32 if dtype.bits < 32 else dtype)
    infinity, nan, zero = np.array([np.inf, np.nan, -0.0]).astype(dtype.numpy).astype(complex).real
    held = (np.isinf(infinity), np.isnan(nan), np.signbit(zero))
    assert (dtype.has_infinity, dtype.has_nan, dtype.has_negative_zero) == held


@pytest.mark.parametrize("dtype", GROUPS["int"], ids=str)
def test_the_limits_of_an_integer(dtype):
    assert (dtype.min, dtype.max) == (np.iinfo(dtype.name).min, np.iinfo(dtype.name).max)


@pytest.mark.parametrize("dtype", FLOAT8, ids=str)
def test_rounding_follows_the_facts(dtype):
    with np.errstate(all="ignore"):
        halves = every_value(DTYPES["float16"]).astype(np.float64)
        right = halves.astype(dtype.numpy).astype(np.float64)
    ours = round_to(halves, None, dtype)
    np.testing.assert_array_equal(ours, right)
    assert (np.signbit(ours) == np.signbit(right))[right == 0].all()
