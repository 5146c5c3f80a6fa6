"""The oracles of selections, quantiles, bins and interpolation, against independent results."""

import math
import statistics
from fractions import Fraction

import numpy as np
import pytest

from harness.expect.answer import InvalidError
from harness.numerics.dtypes import FLOAT32, FLOAT64
from harness.numerics.rounding import exact_context
from harness.ops.reduction import extremes
from harness.ops.statistics import binning, interp, quantiles, selection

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


@pytest.mark.parametrize(
    ("policy", "largest", "smallest", "running"),
    [
        ("propagate", 1, 1, [2, NAN, NAN, NAN, NAN]),
        ("omit", 2, 3, [2, 2, 2, 1, 1]),
        ("as_value", 1, 3, [2, 2, 2, 1, 1]),
    ],
)
def test_extremes_follow_each_nan_policy(policy, largest, smallest, running):
    x = [2.0, NAN, 5.0, 1.0, 5.0]
    assert (extremes.argmax(x, policy), extremes.argmin(x, policy)) == (largest, smallest)
    np.testing.assert_equal(selection.cummin(x, policy)[0], running)


def test_mode_gives_every_tied_value_and_counts_nans_as_one():
    x = np.random.default_rng(2).integers(0, 9, 20).tolist()
    assert set(selection.mode(x)[0].options) == set(statistics.multimode(x))
    values, _, count = selection.mode([float("nan"), 1.0, -NAN])
    assert (math.isnan(*values.options), count) == (True, 2)


def test_selection_refuses_a_k_beyond_the_lane():
    assert selection.topk([1.0, NAN, 3.0], 2, False)[0] == [1, 3]
    with pytest.raises(InvalidError):
        selection.kthvalue([1.0], 2)


@pytest.mark.parametrize("x", list(wide_lanes()))
def test_quartiles_agree_with_statistics(x):
    quartiles = statistics.quantiles(map(Fraction, x), n=4, method="inclusive")
    for q, exact in zip((0.25, 0.5, 0.75), quartiles, strict=True):
        assert close(quantiles.quantile(x, q, "linear", FLOAT64), exact)
    assert quantiles.lower_median(x, FLOAT64)[0] == statistics.median_low(x)


def test_quantiles_beside_an_infinity():
    assert quantiles.quantile([1.0, 2.0, INF], 0.5, "linear", FLOAT64) == 2
    assert quantiles.quantile([1.0, INF], 0.75, "linear", FLOAT64) == INF
    assert math.isnan(quantiles.quantile([-INF, INF], 0.5, "linear", FLOAT64))


def test_a_rank_within_rounding_of_a_whole_number_allows_both_sides():
    assert set(quantiles.quantile(list(range(11)), 0.3, "lower", FLOAT32).options) == {2, 3}


def test_the_exclusive_quartiles_are_weibulls():
    x = [9.0, 1.0, 4.0, 16.0, 25.0, 2.0]
    found = [quantiles.quantile(x, q, "weibull", FLOAT64) for q in (0.25, 0.5, 0.75)]
    assert found == statistics.quantiles(x, n=4, method="exclusive")


@pytest.mark.parametrize(
    ("method", "first", "quarter", "three_eighths"),
    [
        ("inverted_cdf", 1, 1, 2),
        ("averaged_inverted_cdf", 1, 1.5, 2),
        ("closest_observation", 1, 1, 2),
        ("interpolated_inverted_cdf", 1, 1, 1.5),
        ("hazen", 1, 1.5, 2),
        ("median_unbiased", 1, 17 / 12, 47 / 24),
        ("normal_unbiased", 1, 23 / 16, 63 / 32),
    ],
)
def test_each_estimator_looks_at_its_own_place(method, first, quarter, three_eighths):
    found = [quantiles.quantile([4, 2, 3, 1], q, method, FLOAT64) for q in (0, 0.25, 0.375, 1)]
    assert list(map(float, found)) == [first, quarter, three_eighths, 4]


def test_a_density_integrates_to_one():
    assert binning.density(np.array([0, 1, 2, 9.0]), np.array([0, 1, 5.0])).tolist() == [
        Fraction(1, 3),
        Fraction(1, 6),
    ]


def test_only_the_last_bin_is_closed_above():
    x = np.array([-1, 0, 1, 1, 2, 3, NAN])
    assert binning.histogram(x, np.array([0.0, 1, 2])).tolist() == [1, 3]


def test_interp_holds_where_differences_overflow():
    ends = np.array([-MAX, MAX])
    assert interp.interp(np.array([MAX / 2, INF]), ends, ends, -7.0).tolist() == [MAX / 2, -7]
