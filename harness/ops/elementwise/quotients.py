"""Ops whose results are whole steps: rounding, integer quotients, and their remainders."""

import math
from collections.abc import Callable
from typing import Any

import gmpy2
import numpy as np

from harness.expect.answer import UNSPECIFIED, OneOf
from harness.kinds.elementwise.answers import Elementwise
from harness.kinds.elementwise.derivatives import relative
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import split, to_mpc
from harness.worker.floats import round_to

# Unlike gmpy2.floor and its kin, these keep infinities, NaN and the sign of zero.
ceil = Elementwise(gmpy2.rint_ceil, integer=int, screen=np.ceil)
floor = Elementwise(gmpy2.rint_floor, integer=int, screen=np.floor)
trunc = Elementwise(gmpy2.rint_trunc, integer=int, screen=np.trunc)
rint = Elementwise(
    gmpy2.rint, lambda z: to_mpc(gmpy2.rint(z.real), gmpy2.rint(z.imag)), int, screen=np.rint
)


def _scaled(x: Any, decimals: int) -> Any:
    return x * 10**decimals if decimals >= 0 else x / 10**-decimals


def _round_real(x: Any, decimals: int) -> Any:
    return _scaled(gmpy2.rint(_scaled(x, decimals)), -decimals)


def _round_integer(x: int, decimals: int, working: DType) -> Any:
    rounded = round(x, decimals)
    return rounded if working.min <= rounded <= working.max else UNSPECIFIED


def _round_or_overflow(x: Any, decimals: int, working: DType) -> Any:
    rounded = _round_real(x, decimals)
    if gmpy2.is_finite(x) and abs(_scaled(x, decimals)) > working.max:
        return OneOf(rounded, math.copysign(math.inf, x))
    return rounded


round_decimals = Elementwise(_round_real, integer=_round_integer)
round_or_overflow = Elementwise(_round_or_overflow, integer=_round_integer)


def rounded_scaling(x: Any, decimals: int, working: DType) -> Any:
    """Scaling by a power of ten, itself rounded, can carry a value across a tie: one step."""
    scaled = abs(_scaled(x, decimals))
    exact = all(gmpy2.mpfr(n, working.precision) == n for n in (scaled, 10 ** abs(decimals)))
    near_tie = abs(scaled - gmpy2.rint_floor(scaled) - 0.5) <= 2 * working.eps * scaled
    return 10.0**-decimals if near_tie and not exact else 0


def _remainder(x: Any, y: Any) -> Any:
    rest = gmpy2.fmod(x, y)
    if rest == 0:
        return gmpy2.copy_sign(rest, y)
    return rest + y if (rest < 0) != (y < 0) else rest


def _floor_divide(x: Any, y: Any) -> Any:
    # With one infinite operand, the Array API allows both floor(x / y) and Python's answer.
    quotient = x / y
    if gmpy2.is_infinite(x) and gmpy2.is_regular(y):
        return OneOf(quotient, gmpy2.nan())
    if gmpy2.is_regular(x) and gmpy2.is_infinite(y) and (x < 0) != (y < 0):
        return OneOf(quotient, -1)
    return gmpy2.rint_floor(quotient)


def _floor_divide_either_way(x: Any, y: Any, working: DType) -> Any:
    """The floor of the exact quotient, or of the quotient once it is rounded."""
    exact, quotient = _floor_divide(x, y), x / y
    if not gmpy2.is_regular(quotient):
        return exact
    high, low = (np.array([part]) for part in split(quotient))
    formats = (working, working.accumulator)
    return OneOf(exact, *{float(np.floor(round_to(high, low, each)[0])) for each in formats})


def flushed_rest(x: Any, y: Any, working: DType, subnormals: str) -> Any:
    """Where subnormals count as 0, so does such a rest, which is then not moved by y."""
    flushed = subnormals != "keep" and working.inexact
    return abs(y) if flushed and 0 < abs(gmpy2.fmod(x, y)) < working.smallest_normal else 0


def long_quotient(
    x: Any, y: Any, result: Any, working: DType, subnormals: str, roundings: int = 3
) -> Any:
    """(x - fmod(x, y)) / y, less 1 if negative, takes three roundings. Snapping to the nearest
    integer undoes them only while they come to less than 1/2. Half formats work in float32."""
    if not working.inexact or (isinstance(result, OneOf) and not gmpy2.is_regular(x / y)):
        return 0
    result = result.options[0] if isinstance(result, OneOf) else result
    error = roundings / 2 * working.accumulator.eps * abs(result)
    step = int(bool(flushed_rest(x, y, working, subnormals)))
    return step + (error + 0.5 if 0.5 <= error < math.inf else 0)


def long_product(x: Any, y: Any, result: Any, working: DType, subnormals: str) -> Any:
    """The same with a product by 1 / y, which is one more rounding."""
    return long_quotient(x, y, result, working, subnormals, roundings=4)


def truncated_product(x: Any, y: Any, working: DType) -> Any:
    """x * (1 / y) takes two roundings, which may carry it across an integer: one step more."""
    quotient = abs(x / y)
    if not gmpy2.is_regular(quotient):
        return 0
    error = working.accumulator.eps * quotient
    return 1 + error if abs(quotient - gmpy2.rint(quotient)) <= error else 0


def _trunc_divide(x: Any, y: Any, working: DType) -> Any:
    """No standard says whether the quotient is rounded before it is truncated."""
    quotient = x / y
    exact = gmpy2.rint_trunc(quotient)
    if gmpy2.is_regular(quotient):
        rounded = gmpy2.rint_trunc(gmpy2.mpfr(quotient, working.precision))
        if rounded != gmpy2.mpfr(exact, working.precision):
            return OneOf(exact, rounded)
    return exact


def _of_integers(function: Callable[[int, int], Any]) -> Callable[[int, int], Any]:
    return lambda x, y: int(function(x, y)) if y else UNSPECIFIED


remainder = Elementwise(_remainder, integer=_of_integers(gmpy2.f_mod), screen=np.remainder)
fmod = Elementwise(gmpy2.fmod, integer=_of_integers(gmpy2.t_mod), screen=np.fmod)
floor_divide = Elementwise(
    _floor_divide, integer=_of_integers(gmpy2.f_div), screen=lambda x, y: np.floor(x / y)
)
floor_divide_either_way = Elementwise(_floor_divide_either_way, screen=lambda x, y: np.floor(x / y))
trunc_divide = Elementwise(
    _trunc_divide, integer=_of_integers(gmpy2.t_div), screen=lambda x, y: np.trunc(x / y)
)


def quotient_slope(x: Any, y: Any) -> Any:
    """Flat between its jumps, which lie too close together to difference when x / y is large."""
    return 0 if gmpy2.is_finite(x) and gmpy2.is_regular(y) else UNSPECIFIED


def _slope_of_rest(whole: Callable[[Any], Any]) -> Callable[..., Any]:
    """The slope of x - whole(x / y) * y."""

    def slope(x: Any, y: Any, wrt: str, order: int, working: DType) -> Any:
        if quotient_slope(x, y) is UNSPECIFIED:
            return None if gmpy2.is_infinite(y) else UNSPECIFIED
        if order > 1 or wrt == "x":
            return int(order == 1)
        quotient = x / y
        # A backward formula may round the quotient on to a jump, and take the slope beyond it.
        doubt = working.eps * abs(quotient) + working.smallest_subnormal
        on_jump = abs(quotient - gmpy2.rint(quotient)) < doubt and abs(quotient) < 1 / relative(
            working
        )
        return UNSPECIFIED if on_jump and x else -whole(quotient)

    return slope


fmod_slope = _slope_of_rest(gmpy2.rint_trunc)
remainder_slope = _slope_of_rest(gmpy2.rint_floor)


def are_integral(*arrays: Array) -> bool:
    return all(array.dtype.kind in "biu" for array in arrays)


def integer_division(x: Array, y: Array) -> Array:
    """C leaves division by zero and MIN / -1 undefined: libraries raise, wrap or return 0."""
    if not are_integral(x, y):
        return np.ones(x.shape, bool)
    lowest = np.iinfo(x.dtype).min if x.dtype.kind == "i" else None
    return np.asarray((y != 0) & ~((x == lowest) & (y == -1)))
