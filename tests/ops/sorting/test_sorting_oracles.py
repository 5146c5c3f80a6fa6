"""The oracles of sorts and lookups against brute force, and their relations."""

import itertools
import math

import numpy as np
import pytest

from harness.expect.answer import UNSPECIFIED
from harness.numerics.dtypes import FLOAT64
from harness.numerics.rounding import exact_context
from harness.ops import positions
from harness.ops.sorting import lookups, ordering
from harness.ops.statistics import binning, selection

NAN, INF, MAX = math.nan, math.inf, FLOAT64.max


@pytest.fixture(autouse=True)
def _exact():
    with exact_context():
        yield


def test_a_stable_sort_is_the_first_permutation_that_sorts():
    for x in itertools.product([1.0, -0.0, 0.0, NAN], repeat=4):
        for sign in (1, -1):
            rank = [sign * (9 if value != value else value) for value in x]
            orders = itertools.permutations(range(4))
            first = next(o for o in orders if [rank[n] for n in o] == sorted(rank))
            assert ordering.sort(list(x), sign < 0, True)[1] == list(first)


def test_an_unstable_sort_leaves_only_ties_open():
    assert ordering.argsort([3, 1, 3, 2], False, False) == [1, 3, UNSPECIFIED, UNSPECIFIED]


def test_lookups_compare_large_integers_exactly():
    x, key = np.arange(2**60, 2**60 + 4, dtype=np.uint64), np.array(2**60 + 2)
    assert lookups.searchsorted(x, key, "left") == 2
    assert lookups.searchsorted(x, key, "right") == 3
    assert lookups.isin(x, key, False).tolist() == [False, False, True, False]


def test_nonzero_lists_coordinates_in_row_major_order():
    x = np.random.default_rng(3).integers(0, 2, (2, 3, 4))
    assert lookups.nonzero(x, 0).tolist() == [list(at) for at in np.ndindex(x.shape) if x[at]]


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
