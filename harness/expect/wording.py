"""Says the expectation of one element in words, and as the Python that a reproducer asserts."""

import math

import numpy as np

from harness.numerics import text
from harness.numerics.dtypes import DType
from harness.worker.rule import ANY_INFINITY, ANY_NAN, SIGNED, Expectation

_MOST_SHOWN = 4


def right_values(expected: Expectation, dtype: DType) -> str:
    values = expected.right.view(np.complex128) if expected.parts == 2 else expected.right
    shown = list(dict.fromkeys(text.number(value, dtype.real) for value in values.tolist()))
    return " or ".join(shown[:_MOST_SHOWN]) + " or another tied value" * (len(shown) > _MOST_SHOWN)


def condition(expected: Expectation) -> str:
    """An expression in `got`, a Python number."""
    if expected.exact is None:
        values = list(dict.fromkeys(expected.right.tolist()))
        return f"got == {values[0]}" if len(values) == 1 else f"got in {values}"
    rows = range(0, len(expected.right), expected.parts)
    each = list(dict.fromkeys(_row(expected, n) for n in rows))
    return each[0] if len(each) == 1 else " or ".join(f"({one})" for one in each)


def _row(expected: Expectation, n: int) -> str:
    if expected.parts == 1:
        return _number("got", expected, n) + " or got != got" * bool(expected.flags[n] & ANY_NAN)
    if expected.flags[n] & ANY_NAN:
        return "got != got"
    if expected.flags[n] & ANY_INFINITY:
        return "math.isinf(got.real) or math.isinf(got.imag)"
    return f"{_number('got.real', expected, n)} and {_number('got.imag', expected, n + 1)}"


def _number(name: str, expected: Expectation, n: int) -> str:
    right, low, high = (float(each[n]) for each in (expected.right, expected.low, expected.high))
    if math.isnan(right):
        return f"math.isnan({name})"
    test = f"{text.source(low)} <= {name} <= {text.source(high)}"
    test = f"{name} == {text.source(right)}" if low == high else test
    if expected.flags[n] & SIGNED:
        sign = f"math.copysign(1, {name}) == {math.copysign(1, right):.0f}"
        test += f" and {sign}" if low == high else f" and ({name} != 0 or {sign})"
    return test
