"""One number to the power of another."""

import math
from typing import Any

import gmpy2
import numpy as np

from harness.expect.answer import UNSPECIFIED
from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import FLOAT64, Array, DType
from harness.numerics.rounding import to_mpc, to_mpfr
from harness.ops.elementwise.quotients import are_integral

_HOPELESS = 2.0**64
"""Beyond this condition number no format holds one right digit of a complex power's angle."""


def _integer_power(x: int, y: int) -> Any:
    if y < 0:
        return UNSPECIFIED
    if abs(x) < 2 or y <= 64:
        return x**y
    # This wraps to the same value as the whole power, and like it fits no dtype.
    return pow(x, y, 2**64) + 2**64


def _real_power(x: Any, y: Any) -> Any:
    """MPFR follows IEEE 754 at every special case."""
    return to_mpfr(x) ** to_mpfr(y)


def _complex_power(x: Any, y: Any) -> Any:
    """exp(y log x). MPC's own power rounds each part correctly, which can take minutes."""
    if not (gmpy2.is_finite(x) and gmpy2.is_finite(y)):
        return UNSPECIFIED
    if y == 0 or x == 1:
        return gmpy2.mpc(1)
    if x == 0:
        return gmpy2.mpc(0) if y.real > 0 else UNSPECIFIED
    logarithm = _log(x)
    if _condition(y, logarithm) > _HOPELESS:
        return UNSPECIFIED
    exponent = y * logarithm
    # Clamped far outside every format, yet inside MPFR's range, so that inf * 0 cannot arise.
    size = gmpy2.exp(min(max(exponent.real, to_mpfr(-1e4)), gmpy2.mpfr(1e4)))
    sine, cosine = gmpy2.sin_cos(exponent.imag)
    return to_mpc(size * cosine, size * sine)


def _log(z: Any) -> Any:
    """Accurate in norm, which is all that the power needs."""
    return to_mpc(gmpy2.log(gmpy2.norm(z)) / 2, gmpy2.atan2(z.imag, z.real))


def _condition(y: Any, logarithm: Any) -> Any:
    """A relative change in x moves the power by |y| times as much, and one in y by |y log x|."""
    return abs(y) * (1 + abs(logarithm))


def _long_power(x: Array, y: Array) -> Array:
    wide = np.result_type(x, np.longdouble)
    return np.asarray(np.power(x.astype(wide), y.astype(wide)))


power = Elementwise(_real_power, _complex_power, _integer_power, screen=np.power)
float_power = Elementwise(_real_power, _complex_power, screen=_long_power)


def rounded_logarithm(x: Any, y: Any, result: Any, eps: float) -> Any:
    """y log x is good to 3 eps in norm (two for the logarithm, one for the product), and exp turns
    that absolute error into a relative one."""
    if x == 0 or result is UNSPECIFIED:
        return 0
    relative = 3 * eps * _condition(y, _log(x))
    return math.inf if relative > 0.25 else gmpy2.expm1(relative) * min(abs(result), FLOAT64.max)


def rounded_double_logarithm(x: Any, y: Any, result: Any) -> Any:
    return rounded_logarithm(x, y, result, FLOAT64.eps)


def converted_to_double(x: Any, y: Any, result: Any, working: DType) -> Any:
    """Integers beyond 2^53 are rounded on the way in. An odd exponent can then turn even."""
    if working.inexact or max(abs(x), abs(y)) <= 2**53:
        return 0
    return math.inf if abs(y) > 2**53 and x < 0 else abs(y * result) * FLOAT64.eps / 2


def integer_power(x: Array, y: Array) -> Array:
    """The Array API leaves an integer to a negative integer power unspecified."""
    return y >= 0 if are_integral(x, y) else np.ones(x.shape, bool)
