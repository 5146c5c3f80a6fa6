"""The lanes that reductions are given tell a subtly faulty kernel from a right one."""

from dataclasses import replace

import numpy as np
import pytest

from harness.cases.case import Case, as_lanes
from harness.cases.context import EFFORTS, InputContext
from harness.expect.answer import Question
from harness.kinds.lanes import answers as by_lane
from harness.kinds.lanes import cases as lanes
from harness.numerics.dtypes import FLOAT32, INT64
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.contract import contract
from harness.spec.promotion import Operand, result_dtype

CATALOGUE = Catalogue()
NUMPY = CATALOGUE.profile("numpy")


def cases_of(op, dtype):
    return lanes.cases(
        InputContext(op, CATALOGUE.spec(op).variants[MAIN], dtype, 0, EFFORTS["quick"])
    )


def answer(op, dtype, case):
    variant = CATALOGUE.spec(op).variants[MAIN]
    agreed = contract(variant, ["numpy"], NUMPY, "function", dtype)
    results = [result_dtype(agreed.returns[n], [Operand(dtype)], NUMPY) for n in variant.outputs]
    return by_lane.answers(Question(case, agreed.terms, dtype, tuple(results)), {})[0]


def shows(op, dtype, longer_than, fault):
    """Whether the exact result for some spoilt input is outside what the true input allows."""
    for case in cases_of(op, dtype):
        if as_lanes(case, case.args["x"]).shape[1] > longer_than:
            right = answer(op, dtype, case)
            got = answer(op, dtype, case.with_args(x=fault(case.args["x"]))).high
            if not right.dtype.inexact:
                wrong = got != right.high
            else:
                slack = right.slack(np.arange(len(got))) if right.slack else 0
                wrong = np.abs(got - right.high) - 4 * dtype.eps * np.abs(got) > slack
                wrong |= np.isnan(got) != np.isnan(right.high)
            if any(place not in right.choices for place in np.flatnonzero(wrong)):
                return True
    return False


@pytest.mark.parametrize("dtype", [FLOAT32, INT64])
@pytest.mark.parametrize(
    "op", ["sum", "prod", "mean", "var", "max", "min", "argmin", "all", "any", "median", "mode"]
)
def test_a_dropped_last_element_shows_in_the_longest_lanes(op, dtype):
    assert shows(op, dtype, 2**16, lambda x: x[..., :-1])


@pytest.mark.parametrize("op", ["sum", "prod", "std", "min", "argmax", "quantile", "cummin"])
def test_an_ignored_nan_shows_in_the_longest_lanes(op):
    assert shows(op, FLOAT32, 2**16, lambda x: np.where(np.isnan(x), 1, x))


@pytest.mark.parametrize("op", ["sum", "prod", "max", "min", "argmax", "argmin", "argsort", "diff"])
def test_integers_rounded_to_float64_show(op):
    def rounded(x):
        return np.minimum(x, INT64.max - 1023).astype(np.float64).astype(np.int64)

    assert shows(op, INT64, 1000, rounded)


def test_lanes_that_make_a_call_raise_are_kept_from_the_others():
    for case in cases_of("nanargmax", FLOAT32):
        only_nans = np.isnan(as_lanes(case, case.args["x"])).all(axis=1)
        assert only_nans.all() or not only_nans.any()


def test_an_expanded_array_repeats_along_its_first_axis():
    drawn = [case for dtype in (FLOAT32, INT64) for case in cases_of("sum", dtype)]
    expanded = [case.args["x"] for case in drawn if case.layouts == ("expanded",)]
    assert expanded
    assert all((x == x[:1]).all() for x in expanded)


@pytest.mark.parametrize("op", ["sum", "cummax", "sort"])
def test_repeated_lanes_get_the_answers_of_their_own_values(op):
    many = next(case for case in cases_of(op, INT64) if case.args["x"].shape == (4099, 4))
    whole = answer(op, INT64, many)
    last = answer(op, INT64, many.with_args(x=many.args["x"][-200:]))
    assert whole.high[-len(last.high) :].tolist() == last.high.tolist()
    assert whole.lanes[-1] == 4098


def test_where_leaves_out_even_a_nan():
    args = {"x": np.array([1, np.nan, 4], "f"), "where": np.array([True, False, True]), "axis": 0}
    assert answer("mean", FLOAT32, Case(args)).high.tolist() == [2.5]


def test_only_a_spec_that_asks_gets_lanes_that_float32_cannot_count():
    effort = replace(EFFORTS["quick"], sizes=(2**20 + 1,))
    for op, asks in (("sum", True), ("median", False)):
        context = InputContext(op, CATALOGUE.spec(op).variants[MAIN], FLOAT32, 0, effort)
        assert any(case.size > 2**20 for case in lanes.cases(context)) == asks
