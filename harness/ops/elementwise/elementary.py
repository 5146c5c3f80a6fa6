"""Exponentials, logarithms, roots, and the circular and hyperbolic functions, with their bounds."""

from typing import Any

import gmpy2
import numpy as np

from harness.expect.answer import UNSPECIFIED, OneOf
from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import Array, DType
from harness.ops import conditioning
from harness.ops.elementwise import complex_plane


def pi_like(like: Array) -> Any:
    """Pi to the precision of an array, which may be that of a long double."""
    return np.arccos(-np.ones((), like.real.dtype))


def _log1p_screen(x: Array) -> Array:
    if x.dtype.kind != "c":
        return np.asarray(np.log1p(x))
    # NumPy's own complex log1p is log(1 + z), which loses the real part near zero.
    a, b = x.real, x.imag
    result = np.log1p(x)
    result.real = np.where(abs(x) < 0.5, np.log1p(a * (2 + a) + b * b) / 2, result.real)
    return np.asarray(result)


def _log_screen(x: Array, base: int) -> Array:
    return np.asarray(np.log(x) / np.log(x.real.dtype.type(base)))


exp = Elementwise(gmpy2.exp, complex_plane.exp, screen=np.exp)
exp_or_nan = Elementwise(gmpy2.exp, complex_plane.exp_or_nan, screen=np.exp)
exp2 = Elementwise(gmpy2.exp2, complex_plane.exp2, screen=np.exp2)
expm1 = Elementwise(gmpy2.expm1, complex_plane.expm1, screen=np.expm1)
log = Elementwise(gmpy2.log, complex_plane.log, screen=np.log)
log2 = Elementwise(gmpy2.log2, complex_plane.log2, screen=lambda x: _log_screen(x, 2))
log10 = Elementwise(gmpy2.log10, complex_plane.log10, screen=lambda x: _log_screen(x, 10))
log1p = Elementwise(gmpy2.log1p, complex_plane.log1p, screen=_log1p_screen)

sqrt = Elementwise(gmpy2.sqrt, complex_plane.sqrt, screen=np.sqrt)
# MPFR's own rec_sqrt(-0) is +inf, where IEEE 754 has -inf.
rsqrt = Elementwise(
    lambda x: 1 / gmpy2.sqrt(x), complex_plane.rsqrt, screen=lambda x: 1 / np.sqrt(x)
)
cbrt = Elementwise(gmpy2.cbrt, screen=np.cbrt)
hypot = Elementwise(gmpy2.hypot, screen=np.hypot)

sin = Elementwise(gmpy2.sin, complex_plane.sin, screen=np.sin)
cos = Elementwise(gmpy2.cos, complex_plane.cos, screen=np.cos)
tan = Elementwise(gmpy2.tan, complex_plane.tan, screen=np.tan)
asin = Elementwise(gmpy2.asin, complex_plane.asin, screen=np.arcsin)
acos = Elementwise(gmpy2.acos, complex_plane.acos, screen=np.arccos)
atan = Elementwise(gmpy2.atan, complex_plane.atan, screen=np.arctan)
atan2 = Elementwise(gmpy2.atan2, screen=np.arctan2)

sinh = Elementwise(gmpy2.sinh, complex_plane.sinh, screen=np.sinh)
cosh = Elementwise(gmpy2.cosh, complex_plane.cosh, screen=np.cosh)
tanh = Elementwise(gmpy2.tanh, complex_plane.tanh, screen=np.tanh)
asinh = Elementwise(gmpy2.asinh, complex_plane.asinh, screen=np.arcsinh)
acosh = Elementwise(gmpy2.acosh, complex_plane.acosh, screen=np.arccosh)
atanh = Elementwise(gmpy2.atanh, complex_plane.atanh, screen=np.arctanh)

deg2rad = Elementwise(lambda x: x * gmpy2.const_pi() / 180, screen=lambda x: x * pi_like(x) / 180)
rad2deg = Elementwise(lambda x: x * 180 / gmpy2.const_pi(), screen=lambda x: x * 180 / pi_like(x))


def _angle(x: Any) -> Any:
    return gmpy2.atan2(x.imag if isinstance(x, gmpy2.mpc) else gmpy2.mpfr(0), x.real)


angle = Elementwise(_angle, screen=np.angle)
angle_in_degrees = Elementwise(
    lambda x: rad2deg.real(_angle(x)), screen=lambda x: np.angle(x) * 180 / pi_like(x)
)


def _sinc(x: Any) -> Any:
    if gmpy2.is_infinite(x):
        # The limit is 0 and the defining formula gives NaN. No standard chooses.
        return OneOf(gmpy2.mpfr(0), gmpy2.nan())
    if x == 0 or gmpy2.is_nan(x):
        return x + 1
    pi, whole = gmpy2.const_pi(), gmpy2.rint(x)
    return gmpy2.sin(pi * (x - whole)) / (pi * x) * (-1 if int(whole) % 2 else 1)


def _sinc_screen(x: Array) -> Array:
    pi, whole = pi_like(x), np.rint(x.real)
    sign = 1 - 4 * (whole / 2 - np.floor(whole / 2))
    return np.where(x == 0, 1, sign * np.sin(pi * (x - whole)) / (pi * x))


sinc = Elementwise(_sinc, complex_plane.sinc, screen=_sinc_screen)


def _log_of_sum(x: Any, y: Any, scale: Any) -> Any:
    """logaddexp in the base whose natural logarithm is `scale`."""
    if gmpy2.is_nan(x) or gmpy2.is_nan(y):
        return gmpy2.nan()
    larger = max(x, y)
    if gmpy2.is_infinite(larger):
        return larger
    return larger + gmpy2.log1p(gmpy2.exp(-abs(x - y) * scale)) / scale


logaddexp = Elementwise(lambda x, y: _log_of_sum(x, y, 1), screen=np.logaddexp)
logaddexp2 = Elementwise(lambda x, y: _log_of_sum(x, y, gmpy2.const_log2()), screen=np.logaddexp2)


def log_of_sum_bound(x: Any, y: Any, result: Any, working: DType, subnormals: str) -> Any:
    """The result is max(x, y) plus a term that decays as exp(-|x - y|).

    Rounding x - y changes the term in proportion, and a negative maximum can cancel it.
    """
    if not (gmpy2.is_finite(x) and gmpy2.is_finite(y)):
        return 0
    larger, eps = max(x, y), working.eps
    term = result - larger
    rounding = min(eps * abs(x - y), abs(larger), 1)
    cancelled = conditioning.cancelled(eps, term, term) if larger < 0 else 0
    return 2 * term * rounding + cancelled + conditioning.barely_normal(term, working, subnormals)


def expm1_bound(x: Any, eps: float) -> Any:
    """The real part cancels along the curve exp(a) * cos(b) = 1, where the other is not small."""
    grown, turned = complex_plane.expm1_terms(x)
    return conditioning.cancelled(2 * eps, grown, turned) if abs(grown - turned) < turned else 0


def log1p_bound(x: Any, eps: float) -> Any:
    """The real part cancels along the circle |1 + z| = 1, where the other is not small."""
    across, up = x.real * (2 + x.real), x.imag**2
    return conditioning.cancelled(eps, across, up) if abs(across + up) < (up - across) / 2 else 0


def complex_exp2_bound(x: Any, result: Any, eps: float) -> Any:
    """exp(z * log(2)): the rounding of that product is a relative error in the result."""
    if gmpy2.is_finite(x.imag) and eps * abs(x.imag) > 2**-6:
        return gmpy2.inf()
    error = 2 * eps * abs(x) * conditioning.size(result)
    return error if gmpy2.is_finite(error) else 0


def sinc_bound(x: Any, eps: float) -> Any:
    """Rounding pi * x moves the sine by eps * |pi * x * cos(pi * x)|, or across its whole range."""
    if not gmpy2.is_finite(x) or abs(x) < 0.5:
        return 0
    pi = gmpy2.const_pi()
    error = 2 * gmpy2.cosh(pi * x.imag) * min(eps, 1 / (pi * abs(x)))
    return error if gmpy2.is_finite(error) else 0


def degrees_bound(working: DType, subnormals: str) -> Any:
    """An angle may be subnormal in radians and normal in degrees."""
    return conditioning.underflowed(working, 180 / gmpy2.const_pi(), subnormals)


def hypot_slope(x: Any, y: Any, working: DType) -> Any:
    """The slope is x over the result, so it is lost where that result does not fit the dtype."""
    size = gmpy2.hypot(x, y)
    lost = 0 < size < working.smallest_normal or working.max < size < gmpy2.inf()
    return UNSPECIFIED if lost else None
