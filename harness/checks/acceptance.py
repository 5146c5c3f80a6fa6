"""Writes, as Python, the condition under which `compare` accepts one element."""

import math
from fractions import Fraction

import numpy as np

from harness.checks.compare import Signs, has_sign, parts_of, signs_of_parts
from harness.numerics import text
from harness.numerics.distance import Target
from harness.oracles.answer import Answer
from harness.spec.contract import Terms

_MOST_SHOWN = 4


def _options(answer: Answer, place: int) -> list[Answer]:
    options = answer.choices.get(place)
    if options is None:
        return [answer.take(np.array([place]))]
    return [options.take(np.array([n])) for n in range(len(options.high))]


def expected(answer: Answer, place: int) -> str:
    """The right value as Python prints it, or a phrase if there are several."""
    shown = []
    for option in _options(answer, place):
        value = option.high
        if option.dtype.inexact:
            value = parts_of(option, False).nearest.view(option.high.dtype)
        shown.append(text.number(value.item(), option.dtype.real))
    shown = list(dict.fromkeys(shown))
    more = " or another tied value" if len(shown) > _MOST_SHOWN else ""
    return " or ".join(shown[:_MOST_SHOWN]) + more


def condition(answer: Answer, place: int, terms: Terms) -> str:
    """An expression in `got`, a Python number."""
    options = _options(answer, place)
    if not answer.dtype.inexact:
        values = [option.high.item() for option in options]
        return f"got == {values[0]}" if len(values) == 1 else f"got in {values}"
    slack = float(answer.slack(np.array([place]))[0]) if answer.slack else 0.0
    each = list(dict.fromkeys(_number(option, terms, slack) for option in options))
    return each[0] if len(each) == 1 else " or ".join(f"({one})" for one in each)


def _number(answer: Answer, terms: Terms, slack: float) -> str:
    norm = terms.tolerance.norm and answer.dtype.kind == "complex"
    right = parts_of(answer, norm)
    if answer.dtype.kind == "float":
        return _part("got", right, 0, terms, slack, "all")
    if norm and np.isinf(right.nearest).any():
        return "math.isinf(got.real) or math.isinf(got.imag)"
    invalid = np.isnan(right.nearest)
    if (norm and invalid.any()) or (invalid.all() and terms.nan == "propagate"):
        return "got != got"
    names = enumerate(("got.real", "got.imag"))
    signs = signs_of_parts(norm)
    return " and ".join(_part(name, right, n, terms, slack, signs) for n, name in names)


def _part(name: str, right: Target, n: int, terms: Terms, slack: float, signs: Signs) -> str:
    nearest, high = float(right.nearest[n]), float(right.high[n])
    if math.isnan(nearest):
        return f"math.isnan({name})"
    extra = slack + (right.dtype.smallest_normal if terms.subnormals != "keep" else 0)
    ulps = max(terms.tolerance.ulp, 0.5) if extra else terms.tolerance.ulp
    low = top = nearest
    if math.isfinite(high) and ulps:
        unit = Fraction(float(right.unit[n]))
        shift = 0.0 if right.shift is None else float(right.shift[n])
        exact = Fraction(high) + Fraction(min(max(shift, -1e30), 1e30)) * unit
        allowed = Fraction(ulps) * unit + Fraction(extra)
        beyond = Fraction(right.dtype.max) + unit
        low = min(nearest, _rounded_up(exact - allowed, beyond))
        top = max(nearest, -_rounded_up(-exact - allowed, beyond))
    test = f"{text.source(low)} <= {name} <= {text.source(top)}"
    if low == top:
        test = f"{name} == {text.source(low)}"
    exactly_zero = high == 0 and (right.shift is None or right.shift[n] == 0)
    if nearest == 0 and not slack and has_sign(exactly_zero, signs, terms):
        sign = f"math.copysign(1, {name}) == {math.copysign(1, nearest):.0f}"
        test += f" and {sign}" if low == top else f" and ({name} != 0 or {sign})"
    return test


def _rounded_up(value: Fraction, beyond: Fraction) -> float:
    """The least float64 that is not below `value`. An infinity stands for `beyond`."""
    if value <= -beyond:
        return -math.inf
    largest = Fraction(np.finfo(np.float64).max)
    if value > largest:
        return math.inf
    near = float(max(value, -largest))
    return near if near >= value else math.nextafter(near, math.inf)
