"""The oracles of sums, products and moments, against `statistics` and fractions."""

import math
import statistics
from fractions import Fraction

import numpy as np
import pytest

from harness.numerics.dtypes import COMPLEX128, FLOAT64, INT64
from harness.numerics.rounding import exact_context
from harness.ops.reduction import lane_products, moments, sums

NAN, INF, MAX = math.nan, math.inf, FLOAT64.max


@pytest.fixture(autouse=True)
def _exact():
    with exact_context():
        yield


def wide_lanes():
    rng = np.random.default_rng(1)
    for n in (2, 3, 8, 50):
        for spread in (0, 30, 300):
            yield (rng.normal(size=n) * 10.0 ** rng.uniform(-spread, spread, n)).tolist()
    yield [MAX, MAX, -MAX, 1.0]
    yield [1e16 + 2, 1e16, 1e16 + 4]


def close(got, exact):
    return abs(Fraction(*map(int, got.as_integer_ratio())) - exact) <= abs(exact) / 2**100


@pytest.mark.parametrize("x", list(wide_lanes()))
def test_moments_agree_with_fractions(x):
    exact = list(map(Fraction, x))
    assert close(sums.total(x, FLOAT64), sum(exact))
    assert close(moments.mean(x, FLOAT64), statistics.mean(exact))
    assert close(lane_products.product(x, FLOAT64), math.prod(exact))
    assert close(moments.variance(x, 0, FLOAT64), statistics.pvariance(exact))
    assert close(moments.standard_deviation(x, 1, FLOAT64) ** 2, statistics.variance(exact))


def test_complex_variance_adds_those_of_the_parts():
    assert moments.variance([1 + 2j, 3 - 2j], 0, COMPLEX128) == 1 + 4


def test_a_running_total_keeps_what_float64_loses():
    assert sums.running_total([1e300, 1e-300, -1e300], True, "propagate", FLOAT64)[::3] == [
        0,
        1e-300,
    ]


def test_an_integer_product_wraps_and_still_shows_that_it_overflowed():
    for x in ([3] * 100, [-7] * 45, [2] * 70):
        found = lane_products.product(x, INT64)
        assert (found - math.prod(x)) % 2**64 == 0
        assert found > INT64.max
    assert lane_products.product([3] * 100 + [0], INT64) == 0


def test_a_running_total_starts_from_its_first_term():
    running = sums.running_total([-0.0, -0.0, 0.0], True, "propagate", FLOAT64)
    assert [math.copysign(1, each) for each in running] == [1, -1, -1, 1]
