"""The language of regions and bounds."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.numerics.dtypes import DTYPES
from harness.spec.conditions import syntax
from harness.spec.conditions.evaluate import Scope, holds


def scope(dtype="float32", index=None, settings=None, got=None, **operands):
    rows = {name: np.array(values).reshape(len(values), -1) for name, values in operands.items()}
    index = np.arange(len(next(iter(rows.values())))) if index is None else np.array(index)
    elements = {} if got is None else {"got": np.array(got)}
    sizes = {name: [matrix.shape[1]] for name, matrix in rows.items()}
    return Scope(DTYPES[dtype], index, rows, elements, settings or {}, {"size": sizes, "ndim": {}})


@pytest.mark.parametrize(
    ("text", "where", "truths"),
    [
        ("1 < x <= 3", scope(x=[1, 2, 3, math.nan]), [0, 1, 1, 0]),
        ("x * x > largest", scope("float16", x=[255.0, 257.0]), [0, 1]),
        ("x * x > largest", scope("float64", x=[1e154, 1e155]), [0, 1]),
        ("rounded(1 + x) == 1", scope("bfloat16", x=[2**-9, 2**-7]), [1, 0]),
        ("x == lowest", scope("int64", x=[-(2**63), 1 - 2**63]), [1, 0]),
        ("0 < x < 2", scope("complex64", x=[1 + 0j, 1 + 1j]), [1, 0]),
        ("near(got, 2 * x, eps)", scope(x=[1.0, 1.0], got=[2.0, 2.001]), [1, 0]),
        ("same_sign(got, x)", scope(x=[1.0, 1.0, 1.0], got=[math.inf, -1, math.nan]), [1, 0, 1]),
        ("got == (1 if x > 0 else 2)", scope(x=[1, -1], got=[1, 1]), [1, 0]),
        ("x > 5 and x < 0", scope(x=[[9, -1], [9, 1]]), [1, 0]),
        ("0 < x < 5", scope(x=[[9, -1], [9, 1]]), [0, 1]),
        ("all(x > 0)", scope(x=[[9, -1], [9, 1]]), [0, 1]),
        ("not isnan(x)", scope(x=[[1, math.nan], [1, 2]]), [0, 1]),
        ("got > sum(x)", scope(x=[[1, 2], [5, 5]], index=[0, 1, 1], got=[4, 4, 11]), [1, 0, 1]),
        ("size(x) >= 3", scope(x=[[1, 2, 3]]), [1]),
        ("mode == 'up' and n != 2", scope(x=[0], settings={"mode": "up", "n": None}), [1]),
        ("absent > 0 or x > 0", scope(x=[0, 1]), [0, 1]),
        ("mode > 0", scope(x=[0], settings={"mode": "up"}), [0]),
    ],
)
def test_a_condition_means_what_it_says(text, where, truths):
    assert holds(syntax.checked(text), where).tolist() == list(map(bool, truths))


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os').system('true') == 0",
        "x.__class__ == 0",
        "(lambda: 0)() == 0",
        "[x for x in y] == 0",
        "x[0] > 1",
        "abs(x, y) > 1",
        "abs(x=1) > 1",
        "x + 1",
        "x > 1 and y",
        "x >",
        "-" * 500 + "x > 0",
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match=r"condition|function|takes"):
        syntax.checked(text)


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("got == 0", True),
        ("x > 0", False),
        ("x > 0 and ulps < 9", True),
        ("x > 0 or got == 0", False),
    ],
)
def test_a_bound_must_speak_of_the_result_in_every_branch(text, bounds):
    assert syntax.bounds_result(text) == bounds


@settings(derandomize=True, max_examples=100)
@given(st.floats(), st.floats(), st.floats(allow_nan=False), st.floats(allow_nan=False))
def test_a_mapping_of_ranges_is_worked_out_in_float64(x, y, low, high):
    low, high = sorted([low, high])
    with np.errstate(all="ignore"):
        inside = low <= abs(np.float64(x) - y) <= high
    text = syntax.from_ranges({"abs(x - y)": [low, high]})
    assert holds(text, scope(x=[x], y=[y])).tolist() == [inside]
