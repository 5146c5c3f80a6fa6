"""An oracle that takes a long lane as an array says what it says of the same lane as a list."""

import numpy as np
import pytest

from harness.cases import patterns
from harness.expect.answer import UNSPECIFIED, OneOf
from harness.numerics.dtypes import DTYPES, widen
from harness.numerics.rounding import exact_context
from harness.ops.reduction import counts, extremes, moments, sums
from harness.ops.sorting import ordering
from harness.spec.functions import wanted

REAL = ["bool", "int8", "int64", "uint64", "float16", "float64"]
TOTALS = [sums.total, moments.mean, counts.every, counts.some, counts.count_nonzero]
EXTREMES = [extremes.maximum, extremes.minimum, extremes.argmax, extremes.argmin]


def both(oracle, name, **settings):
    dtype = DTYPES[name]
    settings = wanted(oracle, settings | {"working": dtype})
    for lane in widen(patterns.lanes(np.random.default_rng(0), dtype, 131)):
        with exact_context():
            yield oracle(lane, **settings), oracle(lane.tolist(), **settings)


@pytest.mark.parametrize("name", [*REAL, "complex128"])
@pytest.mark.parametrize("oracle", TOTALS)
def test_totals(oracle, name, monkeypatch):
    monkeypatch.setattr(sums, "_BLOCK", 50)
    for fast, plain in both(oracle, name):
        for got, right in ((fast.real, plain.real), (fast.imag, plain.imag)):
            assert str(got) == str(right) or abs(got - right) <= abs(right) / 2**100


@pytest.mark.parametrize("policy", ["propagate", "omit", "as_value"])
@pytest.mark.parametrize("name", REAL)
@pytest.mark.parametrize("oracle", EXTREMES)
def test_extremes(oracle, name, policy):
    for fast, plain in both(oracle, name, nan_policy=policy):
        assert repr(fast) == repr(plain)


def spelled(values):
    return ["None" if v is UNSPECIFIED or isinstance(v, OneOf) else repr(v) for v in values]


@pytest.mark.parametrize("stable", [False, True])
@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("name", REAL)
def test_sorts(name, descending, stable):
    settings = {"descending": descending, "stable": stable}
    for fast, plain in both(ordering.sort, name, **settings):
        assert [spelled(part.tolist()) for part in fast] == list(map(spelled, plain))
    for fast, plain in both(ordering.argsort, name, **settings):
        assert spelled(fast.tolist()) == spelled(plain)


@pytest.mark.parametrize("wrong", [[0, 1, 2], [2, 1, 0], [1, 1, 0]])
def test_an_order_that_numpy_gets_wrong_is_not_believed(wrong, monkeypatch):
    monkeypatch.setattr(np, "lexsort", lambda keys: np.array(wrong))
    with pytest.raises(ArithmeticError):
        ordering.argsort(np.array([2.0, 1.0, 1.0]), False, True)
