"""Rounding and ULP distance, against MPFR's emulation of each format and exact fractions."""

import math
from fractions import Fraction

import gmpy2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.numerics.dtypes import DTYPES, FLOAT32, FLOAT64, GROUPS, widen
from harness.numerics.rounding import (
    exact_context,
    from_ordinal,
    representable,
    split,
    to_mpc,
    to_mpfr,
    to_ordinal,
)
from harness.worker.floats import distance, round_to, target, ulp

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
each_format = pytest.mark.parametrize("dtype", GROUPS["float"], ids=str)


def last_ordinal(dtype):
    return ((2 * dtype.emax + 1) << (dtype.precision - 1)) - 1


def value_at(ordinal, dtype):
    return widen(from_ordinal(np.array([ordinal]), dtype)).item()


def spacing(value, dtype):
    exponent = max(math.frexp(value)[1] - 1, 1 - dtype.emax) if value else 1 - dtype.emax
    return Fraction(2) ** (exponent + 1 - dtype.precision)


def ordinals(dtype):
    """Anywhere, and often at the ends of the range and of a binade."""
    last, binade = last_ordinal(dtype), 1 << (dtype.precision - 1)
    return st.integers(0, last) | st.sampled_from([0, 1, binade - 1, binade, 9 * binade - 1, last])


@st.composite
def reals(draw, dtype):
    """A float plus part of the gap above it: often a tie, or a hair from one."""
    base = value_at(draw(ordinals(dtype)), dtype)
    hair = Fraction(draw(st.sampled_from([-1, 0, 1])), 2 ** draw(st.integers(2, 120)))
    part = draw(st.just(Fraction(1, 2) + hair) | st.fractions(0, 1, max_denominator=1000))
    return (Fraction(base) + part * spacing(base, dtype)) * draw(st.sampled_from([1, -1]))


def pair(value):
    with exact_context():
        return np.array([split(value)]).T


@each_format
@seeded
@given(data=st.data())
def test_rounds_once_as_mpfr_does(dtype, data):
    value = data.draw(reals(dtype))
    emin = 3 - dtype.emax - dtype.precision
    with gmpy2.context(
        precision=dtype.precision, emin=emin, emax=dtype.emax + 1, subnormalize=True
    ):
        right = float(gmpy2.mpfr(gmpy2.mpq(value)))
    assert repr(round_to(*pair(value), dtype).item()) == repr(right)


@each_format
@seeded
@given(data=st.data())
def test_distance_is_the_exact_error_over_the_spacing(dtype, data):
    value = data.draw(reals(dtype))
    high, low = pair(value)
    start = to_ordinal(
        np.clip(round_to(high, low, dtype), dtype.min, dtype.max).astype(dtype.numpy)
    )
    last = last_ordinal(dtype)
    got = value_at(min(max(start.item() + data.draw(st.integers(-50, 50)), -last - 1), last), dtype)
    measured = distance(np.array([got]), target(high, low, dtype)).item()
    unit = spacing(high.item(), dtype) if abs(high) <= dtype.max else spacing(dtype.max, dtype)
    assert measured == pytest.approx(abs(Fraction(got) - value) / unit, abs=1e-9)


@each_format
@seeded
@given(data=st.data())
def test_the_rounded_value_is_within_half_an_ulp(dtype, data):
    right = target(*pair(data.draw(reals(dtype))), dtype)
    assert distance(right.nearest, right).item() <= 0.5


@each_format
@seeded
@given(data=st.data())
def test_ordinals_count_the_floats_in_order(dtype, data):
    ordinal = data.draw(ordinals(dtype))
    value = value_at(ordinal, dtype)
    assert to_ordinal(np.array([value, -value]).astype(dtype.numpy)).tolist() == [ordinal, ~ordinal]
    assert ulp(np.array([value]), dtype).item() == spacing(value, dtype)
    if ordinal < last_ordinal(dtype):
        assert value_at(ordinal + 1, dtype) - value == spacing(value, dtype)


@pytest.mark.parametrize(
    ("got", "right", "error"),
    [
        (math.nan, math.nan, 0),
        (math.nan, 1.0, math.inf),
        (1.0, math.nan, math.inf),
        (math.inf, math.inf, 0),
        (-math.inf, math.inf, math.inf),
        (FLOAT32.max, math.inf, math.inf),
        (math.inf, FLOAT32.max, 1),
        (-math.inf, FLOAT32.max, math.inf),
        (math.inf, 1e300, 0),
        (-0.0, 0.0, 0),
    ],
)
def test_distance_between_special_values(got, right, error):
    assert distance(np.array([got]), target(np.array([right]), None, FLOAT32)).item() == error


def test_a_pair_holds_numbers_beyond_float64():
    huge, tiny = Fraction(10) ** 400, -(Fraction(10) ** -400)
    assert round_to(*pair(huge), FLOAT64).item() == math.inf
    assert distance(np.array([FLOAT64.max]), target(*pair(huge), FLOAT64)).item() > 1e20
    assert repr(round_to(*pair(tiny), FLOAT64).item()) == "-0.0"


@seeded
@given(
    st.integers(-(2**63), 2**63 - 1) | st.sampled_from([2**63 - 1, 2**53 + 1, 65504, 65536, 257]),
    st.sampled_from(list(DTYPES.values())),
)
def test_an_integer_is_representable_if_it_survives_the_cast(whole, dtype):
    array = np.array([whole])
    with np.errstate(all="ignore"):
        survives = widen(array.astype(dtype.numpy)).item() == whole
    assert representable(array, dtype).item() == survives


@seeded
@given(st.floats(), st.floats(), st.integers())
def test_the_fast_conversions_are_gmpy2s_own(a, b, n):
    with exact_context():
        thirds = gmpy2.mpfr(a) / 3, gmpy2.mpfr(b) / 3
        for value in (a, n, thirds[0]):
            assert repr(to_mpfr(value)) == repr(gmpy2.mpfr(value))
        for parts in (thirds, (complex(a, b),), (a, n)):
            assert repr(to_mpc(*parts)) == repr(gmpy2.mpc(*parts))
