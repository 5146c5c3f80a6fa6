"""Comparisons, tests of a value's class, logic, and the ops that choose among their operands."""

import operator
from collections.abc import Callable
from typing import Any

import gmpy2
import numpy as np

from harness.expect.answer import UNSPECIFIED, OneOf
from harness.kinds.elementwise.answers import Elementwise, both_ways
from harness.numerics.dtypes import FLOAT32, Array, DType
from harness.numerics.rounding import to_mpfr

equal, not_equal = both_ways(operator.eq), both_ways(operator.ne)
less, less_equal = both_ways(operator.lt), both_ways(operator.le)
greater, greater_equal = both_ways(operator.gt), both_ways(operator.ge)

isnan = both_ways(lambda x: x != x)
isposinf = both_ways(lambda x: x == np.inf)
isneginf = both_ways(lambda x: x == -np.inf)
isinf = both_ways(lambda x: (abs(x.real) == np.inf) | (abs(x.imag) == np.inf))
isfinite = both_ways(lambda x: (abs(x.real) < np.inf) & (abs(x.imag) < np.inf))

logical_not = both_ways(lambda x: x == 0)
logical_and = both_ways(lambda x, y: (x != 0) & (y != 0))
logical_or = both_ways(lambda x, y: (x != 0) | (y != 0))
logical_xor = both_ways(lambda x, y: (x != 0) ^ (y != 0))


def isclose(
    x: Any, y: Any, working: DType, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False
) -> Any:
    """|x - y| <= atol + rtol |y|. Either answer is right where rounding those terms decides it."""
    if x != x or y != y:
        return equal_nan and x != x and y != y
    if x == y or isinf.real(x) or isinf.real(y):
        return x == y
    allowed = atol + rtol * to_mpfr(abs(y))
    if not allowed:
        return False
    if working.inexact:
        underflow = working.smallest_subnormal * (2 + bool(rtol) * abs(y))
        doubt = 4 * working.eps * allowed + underflow
    else:
        # Integers are compared in a float format, at worst float32.
        doubt = FLOAT32.eps * (4 * allowed + bool(rtol) * (abs(x) + abs(y)))
    gap = abs(x - y)
    return UNSPECIFIED if abs(gap - allowed) <= doubt else gap <= allowed


def _or_other_zero(chosen: Any, *operands: Any) -> Any:
    """The Array API lets either zero win a tie between -0 and +0."""
    if isinstance(chosen, int) or chosen != 0:
        return chosen
    signs = {gmpy2.is_signed(operand) for operand in operands if operand == 0}
    return OneOf(chosen, -chosen) if len(signs) > 1 else chosen


def _choose(pick: Callable[..., Any], x: Any, y: Any, skips_nan: bool = False) -> Any:
    if x != x or y != y:
        return y if (x != x) == skips_nan else x
    return _or_other_zero(pick(x, y), x, y)


maximum = Elementwise(lambda x, y: _choose(max, x, y), screen=np.maximum)
minimum = Elementwise(lambda x, y: _choose(min, x, y), screen=np.minimum)
fmax = Elementwise(lambda x, y: _choose(max, x, y, skips_nan=True), screen=np.fmax)
fmin = Elementwise(lambda x, y: _choose(min, x, y, skips_nan=True), screen=np.fmin)


def _clip(x: Any, low: Any, high: Any) -> Any:
    """Where the limits cross, the upper one wins, as NumPy and torch document."""
    if x != x or low != low or high != high:
        return gmpy2.nan()
    return _or_other_zero(min(max(x, low), high), x, low, high)


clip = Elementwise(_clip, screen=lambda x, low, high: np.minimum(np.maximum(x, low), high))
where = Elementwise(lambda condition, x, y: x if condition else y, screen=np.where)


def _heaviside(x: Any, y: Any) -> Any:
    if x != x:
        return x
    return y if x == 0 else int(x > 0)


heaviside = Elementwise(_heaviside, screen=np.heaviside)


def ordered_limits(min: Array, max: Array) -> Array:
    """The Array API leaves `clip` unspecified when `min` exceeds `max`."""
    return ~(min > max)
