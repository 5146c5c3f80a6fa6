"""Comparisons, choices and kinks. Where one lies within the bound, either side is right."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from harness.formula import operators
from harness.formula.bounded import (
    Bounded,
    Operand,
    differentiable,
    result_of,
    unknown,
    with_errors,
)
from harness.formula.entering import all_discrete, cast, floats, lift, terms
from harness.formula.steps import corners
from harness.numerics.dtypes import BOOL, Array


def compare(relation: Callable[..., Any], left: Operand, right: Operand) -> Bounded:
    """A bool array, whose bound is 1 where a sound kernel may find the opposite."""
    if all_discrete(left, right):
        return operators.discrete(relation, left, right)
    a, b = floats(left, right)
    unsure: Any = False
    if not (a.exact and b.exact) and not (a.grid and b.grid):
        reach = a.bound + b.bound
        unsure = (np.abs(a.value - b.value) <= reach) & (reach != 0) | ~np.isfinite(reach)
    return result_of((a, b), relation(a.value, b.value), unsure, unsure, BOOL)


def classify(test: Callable[..., Any], operand: Operand) -> Bounded:
    """`isnan`, `isinf` and their like."""
    x = lift(operand)
    unsure = ~np.isfinite(x.bound)
    return result_of([x], test(x.value), unsure, unsure, BOOL)


def where(condition: Operand, left: Operand, right: Operand) -> Bounded:
    chosen = cast(condition, BOOL)
    if all_discrete(left, right):
        return operators.discrete(np.where, chosen, left, right)
    a, b = terms(left, right)
    unsure = chosen.bound != 0
    result = _choose(chosen.value, unsure, a, b)
    if chosen.varies and (a.tracked or b.tracked):
        # Where the two sides meet, as in where(x > 0, x, 0) at 0, each one's slope is right.
        unsure = unsure | _overlap(a, b)
    return _with_gradients(result, chosen.value, unsure, a, b)


def maximum(left: Operand, right: Operand) -> Bounded:
    return _extreme(np.maximum, left, right)


def minimum(left: Operand, right: Operand) -> Bounded:
    return _extreme(np.minimum, left, right)


def clip(x: Operand, low: Operand | None = None, high: Operand | None = None) -> Bounded:
    x = lift(x) if low is None else maximum(x, low)
    return x if high is None else minimum(x, high)


def absolute(operand: Operand) -> Bounded:
    x = lift(operand)
    result = replace(x, value=np.asarray(np.abs(x.value)), chain=None, additions=0, made_by="")
    kink = ~(x.magnitude > x.bound)

    def derivative(g: Bounded) -> Bounded:
        return _choose(x.value >= 0, kink, g, -g)

    return differentiable(result, (x, derivative))


def staircase(function: Callable[..., Any], operand: Operand) -> Bounded:
    """`floor`, `sign` and the other functions that rise in steps."""
    if all_discrete(operand):
        return operators.discrete(function, operand)
    [x] = floats(operand)
    reach = corners(function, [x.value], [x.bound * (x.grid == 0)])
    return result_of([x], function(x.value), reach, reach * reach)


def remainder(left: Operand, right: Operand, rounding: Callable[..., Any] = np.floor) -> Bounded:
    if all_discrete(left, right):
        return operators.discrete(np.remainder if rounding is np.floor else np.fmod, left, right)
    a, b = floats(left, right)
    return a - staircase(rounding, a / b) * b


def rounded_quotient(
    left: Operand, right: Operand, rounding: Callable[..., Any] = np.floor
) -> Bounded:
    if all_discrete(left, right):
        multiple = operators.subtract(left, remainder(left, right, rounding))
        return operators.discrete(np.floor_divide, multiple, right)
    return staircase(rounding, operators.divide(left, right))


def _extreme(function: Callable[..., Any], left: Operand, right: Operand) -> Bounded:
    if all_discrete(left, right):
        return operators.discrete(function, left, right)
    a, b = floats(left, right)
    value = function(a.value, b.value)
    first, tied = (value == a.value) | np.isnan(a.value), _overlap(a, b)
    result = _choose(first, False, a, b)
    if not (a.exact and b.exact):
        # The result moves no more than the operands do.
        bound = np.where(tied, np.maximum(a.bound, b.bound), result.bound)
        variance = np.where(tied, np.maximum(a.variance, b.variance), result.variance)
        result = with_errors(result, bound, variance)
    if "max" in (a.made_by, b.made_by):
        result = replace(result, made_by="max")
    return _with_gradients(result, first, tied, a, b)


def _overlap(a: Bounded, b: Bounded) -> Array:
    return np.asarray(~(np.abs(a.value - b.value) > a.bound + b.bound))


def _choose(first: Array, unsure: Any, a: Bounded, b: Bounded) -> Bounded:
    value = np.where(first, a.value, b.value)
    result = replace(result_of((a, b), value, linear=True), grid=min(a.grid, b.grid))
    if not (a.exact and b.exact):
        bound, variance = np.where(first, a.bound, b.bound), np.where(first, a.variance, b.variance)
        result = with_errors(result, bound, variance)
    if not np.any(unsure):
        return result
    # The other side is right too, so the gap must not be rounded down.
    gap = np.abs(a.value - b.value) + 2.0**-50 * (a.magnitude + b.magnitude)
    gap = np.where(a.value == b.value, 0, gap).astype(np.float64)
    reach = np.maximum(result.bound, gap + np.where(first, b.bound, a.bound))
    bound = np.where(unsure, reach, result.bound)
    result = with_errors(result, bound, np.where(unsure, reach * reach, result.variance))
    return unknown(replace(result, grid=0.0), np.isnan(bound))


def _with_gradients(result: Bounded, first: Array, unsure: Any, a: Bounded, b: Bounded) -> Bounded:
    return differentiable(
        result,
        (a, lambda g: _choose(first, unsure, *floats(g, 0.0))),
        (b, lambda g: _choose(first, unsure, *floats(0.0, g))),
    )
