"""The categorical distribution where some weights are zero."""

import math

import mpmath as mp
import pytest

from harness.numerics.dtypes import FLOAT32
from harness.numerics.rounding import exact_context
from harness.ops.probability import categorical
from harness.ops.statistics import logsumexp

INF = math.inf


def assert_agree(got, right):
    assert [float(value) for value in got] == [float(value) for value in right]


@pytest.fixture(autouse=True)
def _high_precision():
    with mp.workprec(1000), exact_context():
        yield


def test_weights_are_normalized_and_zeros_count_for_nothing():
    assert_agree([categorical.entropy(p=[3.0, 0.0, 3.0])], [mp.log(2)])
    assert_agree(categorical.log_prob(p=[1.0, 0.0, 3.0]), [mp.log(0.25), -INF, mp.log(0.75)])
    assert_agree([categorical.divergence(p=[1.0, 0.0], q=[1.0, 3.0])], [mp.log(4)])
    assert categorical.divergence(p=[1.0, 3.0], q=[1.0, 0.0]) == INF
    assert_agree([logsumexp.weighted_logsumexp([1e9, 2.0], [0.0, 0.5])], [2 - mp.log(2)])


def test_a_certain_outcome_has_no_slack():
    assert categorical.entropy_bound(FLOAT32.eps, FLOAT32, p=[0.0, 1.0]) == 0
