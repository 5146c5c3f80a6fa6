"""Powers and atan2: functions of two operands, bounded by their values at the corners."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from harness.formula import branches, moves
from harness.formula.bounded import Bounded, Operand, differentiable, loosened, result_of, unknown
from harness.formula.entering import all_discrete, floats
from harness.formula.functions import log, rsqrt, sqrt
from harness.formula.operators import discrete, square
from harness.formula.steps import corners, rounded, with_special_values


def power(base: Operand, exponent: Operand) -> Bounded:
    """By repeated multiplication, or as exp(exponent * log(base))."""
    if all_discrete(base, exponent):
        return discrete(np.power, base, exponent)
    x, p = floats(base, exponent)
    fixed = None if isinstance(exponent, Bounded) or p.ndim else float(p.value)
    if fixed in _POWERS:
        return _POWERS[fixed](x)
    whole = fixed is not None and fixed.is_integer()
    p = replace(p, bound=np.zeros(())) if whole else p
    reach = corners(np.power, (x.value, p.value), (x.bound, p.bound))
    result = result_of((x, p), np.power(x.value, p.value), reach, reach * reach / 3)
    logarithm = np.abs(np.log(np.where(result.magnitude > 0, result.magnitude, 1)))
    result = loosened(result, result.format.register * (8 + 4 * logarithm) * result.magnitude)
    result = rounded(result, min(abs(fixed or 1), 8) if whole else 2)
    result = with_special_values(result, np.power, (x, p))
    result = unknown(result, (p.near < 0) & (x.bound > x.magnitude))
    lower = p - 1 if fixed is None else fixed - 1
    return differentiable(
        result,
        (x, lambda g: g * (p * power(x, lower))),
        (p, lambda g: g * (result * log(branches.where(x.value == 0, 1.0, x)))),
    )


_POWERS: dict[float | None, Callable[[Bounded], Bounded]] = {
    0: lambda x: moves.full(x, x.shape, 1),
    1: lambda x: x,
    2: square,
    0.5: sqrt,
    -0.5: rsqrt,
    -1: lambda x: 1 / x,
}


def atan2(first: Operand, second: Operand) -> Bounded:
    y, x = floats(first, second)
    reach = corners(np.arctan2, (y.value, x.value), (y.bound, x.bound))
    result = result_of((y, x), np.arctan2(y.value, x.value), reach, reach * reach / 3)
    result = rounded(loosened(result, 8 * result.format.register * result.magnitude), 2)
    return differentiable(
        with_special_values(result, np.arctan2, (y, x)),
        (y, lambda g: g * x * (1 / (square(x) + square(y)))),
        (x, lambda g: -g * y * (1 / (square(x) + square(y)))),
    )
