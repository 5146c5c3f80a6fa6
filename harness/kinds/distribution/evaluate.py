"""Evaluates a method's formula on one row, for its value or for its derivatives.

`facts` has the method's settings, and what `harness.expect.facts` offers an oracle. It may
also have the kind's `rounded_backward`.
"""

import math
from collections.abc import Iterable
from typing import Any

from gmpy2 import mpfr

from harness.expect.answer import UNSPECIFIED, OneOf
from harness.kinds.distribution.family import Method, Row
from harness.kinds.distribution.steps import Evaluation, Step, derivatives
from harness.numerics.rounding import exact_context
from harness.spec.functions import wanted

Bounded = tuple[Any, float]
"""What an oracle may return, and the error that is allowed."""

GROSS = 0.25
"""The share of a well-conditioned result, or of 1, that no cancellation may cost."""


def _evaluated(method: Method, row: Row, facts: Row, backward: bool) -> tuple[Any, Row]:
    """The formula's result, and the operands that it was given."""
    from_outputs = facts.get("rounded_backward", False)
    evaluation = Evaluation(facts["working"], facts["underflow"], backward, from_outputs)

    def entered(given: Any) -> Any:
        return list(map(entered, given)) if isinstance(given, list) else evaluation.exact(given)

    operands = {name: entered(given) for name, given in row.items()}
    return method.formula(**wanted(method.formula, facts | operands)), operands


def _flat(given: Any) -> list[Any]:
    return [n for item in given for n in _flat(item)] if isinstance(given, list) else [given]


def value(method: Method, row: Row, facts: Row) -> Bounded:
    if not method.is_valid(row) or any(map(math.isnan, _flat(row.get("x", 0)))):
        return math.nan, 0
    if (place := method.place(row)) in method.beyond:
        return method.beyond[place], 0
    result, operands = _evaluated(method, row, facts, backward=False)
    if isinstance(result, OneOf):
        steps = [option for option in result.options if isinstance(option, Step)]
        options = (getattr(option, "value", option) for option in result.options)
        return OneOf(*options), max((step.error for step in steps), default=0)
    if not isinstance(result, Step):
        return result, 0
    error, gross = result.error, GROSS * max(1, abs(float(result.value)))
    if gross < error < math.inf:
        conditioning = facts["working"].eps * _sensitivity(result, operands)
        error = gross if 16 * conditioning < gross else error
    return result.value, error


def _sensitivity(result: Step, operands: Row) -> Any:
    """How far the result moves for each unit of relative change in the operands."""
    found = derivatives(result)
    steps = _flat(list(operands.values()))
    return sum(abs(found[step].value * step.value) for step in steps if step in found)


def slopes(method: Method, row: Row, facts: Row) -> dict[str, list[Bounded]]:
    result, operands, found = None, row, {}
    if method.is_valid(row) and method.place(row) == "inside":
        result, operands = _evaluated(method, row, facts, backward=True)
    if isinstance(result, Step) and max(-result.low, result.high) < facts["working"].max:
        found = derivatives(result)

    def slope(name: str, step: Step) -> Bounded:
        if method.is_whole(name) or step not in found or not abs(step.value) < math.inf:
            return UNSPECIFIED, 0
        right = found[step].value
        fits = abs(right) < facts["working"].max / 4
        return (right, found[step].error) if fits else (UNSPECIFIED, 0)

    return {name: [slope(name, step) for step in _flat(each)] for name, each in operands.items()}


def sharpest(method: Method, rows: list[Row], facts: Row, backward: bool) -> list[Row]:
    """The rows on which the value has its tightest bounds, or for each operand, its slope."""

    def looseness(results: Iterable[Bounded]) -> float:
        sized = ((abs(n), error) for n, error in results if isinstance(n, mpfr))
        limits = facts["working"].smallest_normal * 2**10, facts["working"].max / 2**4
        return min((float(e / n) for n, e in sized if limits[0] < n < limits[1]), default=math.inf)

    with exact_context():
        if not backward:
            return sorted(rows, key=lambda row: -looseness([value(method, row, facts)]))[-3:]
        pairs = [(row, slopes(method, row, facts)) for row in rows]
        return [min(pairs, key=lambda pair: looseness(pair[1][name]))[0] for name in rows[0]]
