"""The oracles of reductions, sorts and lookups, against `statistics`, fractions and brute force."""

import itertools
import math
import statistics
from fractions import Fraction

import numpy as np
import pytest

from harness.numerics.dtypes import COMPLEX128, FLOAT32, FLOAT64, INT64
from harness.numerics.rounding import exact_context
from harness.ops import positions
from harness.ops.reduction import extremes, lane_products, moments, sums
from harness.ops.sorting import lookups, ordering
from harness.ops.statistics import binning, interp, quantiles, selection
from harness.oracles.answer import UNSPECIFIED, InvalidError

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


def test_a_stable_sort_is_the_first_permutation_that_sorts():
    for x in itertools.product([1.0, -0.0, 0.0, NAN], repeat=4):
        for sign in (1, -1):
            rank = [sign * (9 if value != value else value) for value in x]
            orders = itertools.permutations(range(4))
            first = next(o for o in orders if [rank[n] for n in o] == sorted(rank))
            assert ordering.sort(list(x), sign < 0, True)[1] == list(first)


def test_an_unstable_sort_leaves_only_ties_open():
    assert ordering.argsort([3, 1, 3, 2], False, False) == [1, 3, UNSPECIFIED, UNSPECIFIED]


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


def test_a_running_total_starts_from_its_first_term():
    running = sums.running_total([-0.0, -0.0, 0.0], True, "propagate", FLOAT64)
    assert [math.copysign(1, each) for each in running] == [1, -1, -1, 1]


def test_a_density_integrates_to_one():
    assert binning.density(np.array([0, 1, 2, 9.0]), np.array([0, 1, 5.0])).tolist() == [
        Fraction(1, 3),
        Fraction(1, 6),
    ]


def test_lookups_compare_large_integers_exactly():
    x, key = np.arange(2**60, 2**60 + 4, dtype=np.uint64), np.array(2**60 + 2)
    assert lookups.searchsorted(x, key, "left") == 2
    assert lookups.searchsorted(x, key, "right") == 3
    assert lookups.isin(x, key, False).tolist() == [False, False, True, False]


def test_nonzero_lists_coordinates_in_row_major_order():
    x = np.random.default_rng(3).integers(0, 2, (2, 3, 4))
    assert lookups.nonzero(x, 0).tolist() == [list(at) for at in np.ndindex(x.shape) if x[at]]


def test_only_the_last_bin_is_closed_above():
    x = np.array([-1, 0, 1, 1, 2, 3, NAN])
    assert binning.histogram(x, np.array([0.0, 1, 2])).tolist() == [1, 3]


def test_interp_holds_where_differences_overflow():
    ends = np.array([-MAX, MAX])
    assert interp.interp(np.array([MAX / 2, INF]), ends, ends, -7.0).tolist() == [MAX / 2, -7]


X = np.array([5.0, NAN, 5.0, 2.0])
UNIQUE = np.array([5.0, 2.0, NAN])


@pytest.mark.parametrize(
    ("relation", "given", "right", "wrong"),
    [
        (positions.point_at_values, (X, 0, np.array(5.0)), 2, 3),
        (positions.point_at_values, (X, 0, np.array(2.0)), 3, -1),
        (positions.are_distinct, (0,), [2, 0], [2, 2]),
        (selection.lie_behind, (0,), [0, 1, 1], [0, 2, 2]),
        (ordering.put_in_order, (X, 0, False), [3, 2, 0, 1], [1, 3, 2, 0]),
        (ordering.keep_zeros, (np.array([0.0, -0.0]), 0), [-0.0, 0.0], [0.0, 0.0]),
        (lookups.same_set, (X,), [2, NAN, 5], [2, 5, 5]),
        (lookups.counts_fit, (X, UNIQUE), [2, 1, 1], [1, 2, 1]),
        (lookups.inverse_fits, (X, UNIQUE), [0, 2, 0, 1], [0, 1, 0, 1]),
        (lookups.indices_are_first, (X, UNIQUE), [0, 3, 1], [2, 3, 1]),
        (binning.counts_fit_edges, (X, np.array([1, 2])), [0, 3, 5], [0, 2, 5]),
    ],
)
def test_relations_tell_right_from_wrong(relation, given, right, wrong):
    assert relation.__doc__
    relation(*given, np.array(right))
    with pytest.raises(AssertionError):
        relation(*given, np.array(wrong))
