"""What the elementwise generator promises to reach."""

import numpy as np
import pytest

from harness.cases.case import broadcast_operands
from harness.cases.context import EFFORTS, InputContext
from harness.kinds.elementwise import cases as elementwise
from harness.numerics.dtypes import DTYPES
from harness.spec.catalogue import MAIN, Catalogue

CATALOGUE = Catalogue()


def context_for(op, dtype, seed=0, variant=MAIN):
    spec = CATALOGUE.spec(op).variants[variant]
    screened = DTYPES[dtype].inexact
    return InputContext(op, spec, DTYPES[dtype], seed, EFFORTS["quick"], has_screen=screened)


def cases(*args, **options):
    return list(elementwise.cases(context_for(*args, **options)))


def judged(op, dtype, **options):
    """Every element of every case that is judged, as one flat array an operand."""
    made = [broadcast_operands(c) for c in cases(op, dtype, **options) if c.purpose == "values"]
    return [np.concatenate([each[name].ravel() for each in made]) for name in made[0]]


def fingerprint(made):
    return [array.tobytes() for case in made for _, array in case.arrays()]


def test_the_seed_decides_the_bulk_values_and_not_the_edges():
    first, again, other = (cases("add", "float32", seed=seed) for seed in (0, 0, 1))
    assert fingerprint(first) == fingerprint(again) != fingerprint(other)
    assert fingerprint(c for c in first if c.rows) == fingerprint(c for c in other if c.rows)


@pytest.mark.parametrize(
    ("op", "dtype"),
    [("abs", "bool"), ("pow", "int8"), ("where", "complex64"), ("lerp", "bfloat16")],
)
def test_every_operand_is_an_array_and_comes_in_the_order_of_the_spec(op, dtype):
    operands = CATALOGUE.spec(op).variants[MAIN].operands
    made = cases(op, dtype)
    assert made[0].sample
    assert {tuple(name for name, _ in case.arrays()) for case in made} == {operands}


def test_a_unary_op_sees_every_float16_number():
    (x,) = judged("abs", "float16")
    assert len(np.unique(x[~np.isnan(x)].view(np.uint16))) == 2 * 0x7C01


def test_each_pair_of_special_values_sits_in_a_body_in_a_tail_and_alone():
    special = {"0.0", "-0.0", "inf", "-inf", "nan"}
    seen = {"body": set(), "tail": set(), "alone": set()}
    for case in cases("add", "float64"):
        x, y = case.args["x"], case.args["y"]
        if not case.rows or case.scalars or x.ndim < 2:
            continue
        body = elementwise.BODY
        places = {"body": slice(body), "tail": slice(body, None)}
        for place, chosen in places.items() if x.shape[1] > 1 else [("alone", slice(None))]:
            columns = (map(repr, operand[:, chosen].ravel().tolist()) for operand in (x, y))
            seen[place] |= set(zip(*columns, strict=True))
    for pairs in seen.values():
        assert pairs >= {(x, y) for x in special for y in special}


def test_undefined_elements_are_tried_but_never_judged():
    x, y = judged("remainder", "int64")
    lowest = DTYPES["int64"].min
    assert not ((y == 0) | ((x == lowest) & (y == -1))).any()
    tried = [broadcast_operands(c) for c in cases("remainder", "int64") if c.purpose == "undefined"]
    assert any(((each["x"] == lowest) & (each["y"] == -1)).any() for each in tried)


def test_integers_too_long_for_a_float_meet_their_neighbours():
    x, y = judged("equal", "int64")
    assert ((x - y == 1) & (y > 2**53) & (x.astype(float) == y.astype(float))).any()


def test_a_condition_takes_both_values_in_the_sample():
    assert set(cases("where", "float32")[0].args["condition"].flat) == {True, False}


def test_each_operand_is_a_python_scalar_and_a_broadcast_edge():
    made = cases("pow", "float32")
    for name, other in ("xy", "yx"):
        scalars = np.concatenate([c.args[name] for c in made if c.scalars == {name}])
        assert {0.5, 2, -1, np.inf} <= set(scalars.tolist())
        assert any(
            c.args[name].shape[1:] == (1,) and c.args[other].ndim == 1 and not c.rows
            for c in made
            if np.isinf(c.args[name]).any()
        )


def test_every_setting_gets_bulk_values():
    context = context_for("nan_to_num", "float32", variant="given")
    made = [case for case in elementwise.cases(context) if case.bulk]
    assert [{n: c.args[n] for n in context.settings[0]} for c in made] == context.settings


def test_an_expanded_operand_repeats_along_its_first_axis():
    expanded = [
        array
        for seed in range(4)
        for case in cases("add", "int32", seed=seed)
        if case.shrink
        for (_, array), layout in zip(case.arrays(), case.layouts[0].split("+"), strict=True)
        if layout == "expanded" and array.ndim and len(array) > 1
    ]
    assert expanded
    assert all((array == array[:1]).all() for array in expanded)


def test_shift_counts_and_exponents_span_their_formats():
    assert set(judged("bitwise_left_shift", "int64")[1].tolist()) >= set(range(66))
    x, exponent = judged("ldexp", "float32")
    assert set(exponent.tolist()) >= set(range(-277, 278))
    assert ((exponent > 128) & (abs(x) < 2.0**-100) & (x != 0)).any()


def test_a_long_exponent_would_change_if_it_were_cut_to_32_bits():
    exponent = judged("ldexp", "float64", variant="long-exponent")[1]
    assert (exponent != exponent.astype(np.int32)).any()


def test_a_compiler_sees_the_constants_that_it_may_fold():
    constants = [
        c.args["y"] for c in cases("pow", "float32") if c.short_list and c.scalars == {"y"}
    ]
    written = {repr(value) for row in constants for value in row.tolist()}
    assert written >= {"0.0", "0.5", "inf", "-2", "3"}


def test_an_operator_meets_edges_that_have_no_axis_in_every_form():
    (alone,) = (
        case
        for case in cases("divide", "float64")
        if case.rows and not case.scalars and case.args["x"].ndim == 1
    )
    assert alone.every_form
    assert np.isinf(alone.args["x"]).any()


def test_the_sample_of_a_signed_dtype_has_a_negative_value_in_each_operand():
    assert all(array.min() < 0 for _, array in cases("maximum", "int8")[0].arrays())
