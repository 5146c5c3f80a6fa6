"""The elementary functions of a complex number, with the special values of C99 Annex G.

Each part comes from real MPFR functions by a formula that does not cancel. MPC rounds each part
correctly, which takes it milliseconds or for ever when the parts differ much in size, so it
serves only where it is quick: `sqrt`, `log`, and arguments that are not finite.
"""

from collections.abc import Callable
from typing import Any

import gmpy2
from gmpy2 import is_finite, is_infinite, is_nan, mpc

from harness.expect.answer import UNSPECIFIED, OneOf
from harness.numerics.rounding import exact_context, to_mpc, to_mpfr

_SATURATED = 5000
"""Beyond this, e ** -x is far below the square of the smallest float64."""
_FLOAT64_SPAN = 1200
"""More bits than lie between 1 and the smallest float64."""


def _any_sign(value: Any, real: bool = False, imag: bool = False) -> Any:
    """`value`, with the sign of some parts left open."""
    reals = (value.real, -value.real) if real else (value.real,)
    imags = (value.imag, -value.imag) if imag else (value.imag,)
    return OneOf(*(to_mpc(a, b) for a in reals for b in imags)) if real or imag else value


def _each(result: Any, change: Callable[[Any], Any]) -> Any:
    return OneOf(*map(change, result.options)) if isinstance(result, OneOf) else change(result)


def _turned(z: Any) -> Any:
    """i * z. A complex product would spoil infinities and the signs of zeros."""
    return to_mpc(-z.imag, z.real)


def _turned_back(z: Any) -> Any:
    return to_mpc(z.imag, -z.real)


def _times(size: Any, factor: Any) -> Any:
    """A product in which an exact zero outweighs an infinite size."""
    return gmpy2.sign(size) * factor if is_infinite(size) and factor == 0 else size * factor


def exp(z: Any) -> Any:
    a, b = z.real, z.imag
    if b == 0:
        return to_mpc(gmpy2.exp(a), b)
    if is_infinite(a) and not is_finite(b):
        return _any_sign(to_mpc(a, gmpy2.nan()) if a > 0 else mpc(0, 0), real=True, imag=a < 0)
    size, (sine, cosine) = gmpy2.exp(a), gmpy2.sin_cos(b)
    return to_mpc(size * cosine, size * sine)


def exp_or_nan(z: Any) -> Any:
    """For a library that need not keep the infinite part of exp(inf + inf * j)."""
    if z.real == gmpy2.inf() and is_infinite(z.imag):
        return OneOf(*exp(z).options, to_mpc(gmpy2.nan(), gmpy2.nan()))
    return exp(z)


def exp2(z: Any) -> Any:
    if not is_finite(z.imag):
        return exp(z)
    # The angle must be right to the working precision after whole turns are taken off.
    with exact_context(gmpy2.get_context().precision + max(gmpy2.get_exp(z.imag), 0)):
        angle = z.imag * gmpy2.const_log2()
    size, (sine, cosine) = gmpy2.exp2(z.real), gmpy2.sin_cos(angle)
    return to_mpc(size * cosine, size * sine if angle else angle)


def expm1_terms(z: Any) -> tuple[Any, Any]:
    """Two terms whose difference is the real part of expm1(z)."""
    return gmpy2.expm1(z.real) * gmpy2.cos(z.imag), 2 * gmpy2.sin(z.imag / 2) ** 2


def expm1(z: Any) -> Any:
    if z == 0:
        return _any_sign(z, real=True)
    if z.real == -gmpy2.inf() and not is_finite(z.imag):
        return _any_sign(to_mpc(-1, 0), imag=True)
    if not is_finite(z):
        return _each(exp(z), lambda w: to_mpc(w.real - 1, w.imag))
    grown, turned = expm1_terms(z)
    if abs(grown - turned) < turned / 2**32:
        with exact_context(gmpy2.get_context().precision + _FLOAT64_SPAN):
            grown, turned = expm1_terms(z)
    return to_mpc(grown - turned, exp(z).imag)


def log(z: Any) -> Any:
    return gmpy2.log(z)


def _log_in_base(z: Any, base: int) -> Any:
    natural, scale = log(z), gmpy2.log(base)
    return to_mpc(natural.real / scale, natural.imag / scale)


def log2(z: Any) -> Any:
    return _log_in_base(z, 2)


def log10(z: Any) -> Any:
    return _log_in_base(z, 10)


def log1p(z: Any) -> Any:
    a, b = z.real, z.imag
    if z == 0:
        return _any_sign(z, real=True)
    if not is_finite(z) or abs(1 + a) < 2**-8:
        return log(to_mpc(1 + a, b))
    # |1 + z| ** 2 - 1. The squares are exact, and fsum rounds once.
    excess = gmpy2.fsum([2 * a, a * a, b * b])
    return to_mpc(gmpy2.log1p(excess) / 2, gmpy2.atan2(b, 1 + a))


def sqrt(z: Any) -> Any:
    return _any_sign(gmpy2.sqrt(z), imag=z.real == -gmpy2.inf() and is_nan(z.imag))


def rsqrt(z: Any) -> Any:
    """Annex G asks of a quotient only that 1 / 0 is some infinity, and 1 / infinity some zero."""
    if z == 0:
        return OneOf(*(to_mpc(gmpy2.inf(), to_mpfr(b)) for b in ("0", "-0", "nan", "inf", "-inf")))
    if is_infinite(z.real) or is_infinite(z.imag):
        zeros = _any_sign(mpc(0, 0), real=True, imag=True)
        # No standard has this function, so a NaN part may also propagate.
        nans = [to_mpc(gmpy2.nan(), gmpy2.nan())] * (is_nan(z.real) or is_nan(z.imag))
        return OneOf(*zeros.options, *nans)
    root, size = gmpy2.sqrt(z), abs(z)
    return to_mpc(root.real / size, -root.imag / size)


def sinh(z: Any) -> Any:
    a, b = z.real, z.imag
    if not is_finite(b) and (a == 0 or is_infinite(a)):
        return _any_sign(to_mpc(a, gmpy2.nan()), real=True)
    if b == 0:
        return to_mpc(gmpy2.sinh(a), b)
    sine, cosine = gmpy2.sin_cos(b)
    return to_mpc(gmpy2.sinh(a) * cosine, gmpy2.cosh(a) * sine)


def cosh(z: Any) -> Any:
    a, b = z.real, z.imag
    if not is_finite(b) and is_infinite(a):
        return _any_sign(to_mpc(abs(a), gmpy2.nan()), real=is_infinite(b))
    if (a == 0 and not is_finite(b)) or (b == 0 and is_nan(a)):
        return _any_sign(to_mpc(gmpy2.nan(), 0), imag=True)
    sine, cosine = gmpy2.sin_cos(b)
    return to_mpc(gmpy2.cosh(a) * cosine, _times(gmpy2.sinh(a), sine))


def tanh(z: Any) -> Any:
    a, b = z.real, z.imag
    if b == 0:
        return to_mpc(gmpy2.tanh(a), b)
    if is_infinite(a):
        # C gives this zero the sign of sin(2b), and the Array API that of b.
        return _any_sign(to_mpc(gmpy2.sign(a), 0), imag=True)
    if a == 0 and not is_finite(b):
        # C17 changed this case, and the Array API allows for libraries built before it.
        return OneOf(to_mpc(a, gmpy2.nan()), to_mpc(gmpy2.nan(), gmpy2.nan()))
    a = gmpy2.copy_sign(to_mpfr(_SATURATED), a) if abs(a) > _SATURATED else a
    odd, (sine, cosine) = gmpy2.sinh(a), gmpy2.sin_cos(b)
    scale = odd * odd + cosine * cosine
    return to_mpc(odd * gmpy2.cosh(a) / scale, sine * cosine / scale)


def sin(z: Any) -> Any:
    return _each(sinh(_turned(z)), _turned_back)


def cos(z: Any) -> Any:
    return cosh(_turned(z))


def tan(z: Any) -> Any:
    return _each(tanh(_turned(z)), _turned_back)


def sinc(z: Any) -> Any:
    if not is_finite(z):
        return UNSPECIFIED
    if z == 0:
        return mpc(1, 0)
    # Near 0 the imaginary part is a difference of terms that are 1 / |z| ** 2 times its size.
    with exact_context(gmpy2.get_context().precision - 2 * min(gmpy2.get_exp(abs(z)), 0)):
        pi, whole = gmpy2.const_pi(), gmpy2.rint(z.real)
        height = max(min(z.imag, _SATURATED), -_SATURATED)
        top = sin(to_mpc(pi * (z.real - whole), pi * height)) * (-1 if int(whole) % 2 else 1)
        bottom = pi * gmpy2.norm(z)
        real = (top.real * z.real + top.imag * z.imag) / bottom
        return to_mpc(real, (top.imag * z.real - top.real * z.imag) / bottom)


# The inverse functions follow Kahan, "Branch Cuts for Complex Elementary Functions".


def _roots(z: Any) -> tuple[Any, Any]:
    """sqrt(1 - z) and sqrt(1 + z), each on the side of its cut that the zero's sign chooses."""
    return gmpy2.sqrt(to_mpc(1 - z.real, -z.imag)), gmpy2.sqrt(to_mpc(1 + z.real, z.imag))


def _height(below: Any, above: Any) -> Any:
    """The imaginary part of asin(z)."""
    return gmpy2.asinh(below.real * above.imag - below.imag * above.real)


def asin(z: Any) -> Any:
    if not is_finite(z):
        return _any_sign(gmpy2.asin(z), imag=is_nan(z.imag) and is_infinite(z.real))
    below, above = _roots(z)
    adjacent = below.real * above.real - below.imag * above.imag
    return to_mpc(gmpy2.atan2(z.real, adjacent), _height(below, above))


def acos(z: Any) -> Any:
    if not is_finite(z):
        return _any_sign(gmpy2.acos(z), imag=is_nan(z.imag) and is_infinite(z.real))
    below, above = _roots(z)
    return to_mpc(2 * gmpy2.atan2(below.real, above.real), -_height(below, above))


def acosh(z: Any) -> Any:
    if z.real == 0 and is_nan(z.imag):
        # C99 has NaN for the imaginary part; C17 and the Array API have either sign of pi / 2.
        angle = gmpy2.const_pi() / 2
        return OneOf(*(to_mpc(gmpy2.nan(), b) for b in (angle, -angle, gmpy2.nan())))
    if not is_finite(z):
        return gmpy2.acosh(z)
    circular = acos(z)
    return to_mpc(abs(circular.imag), gmpy2.copy_sign(circular.real, z.imag))


def asinh(z: Any) -> Any:
    return _each(asin(_turned(z)), _turned_back)


def atanh(z: Any) -> Any:
    a, b = z.real, z.imag
    if not is_finite(z):
        return _any_sign(gmpy2.atanh(z), real=is_nan(a) and is_infinite(b))
    real = gmpy2.log1p(4 * abs(a) / ((1 - abs(a)) ** 2 + b * b)) / 4
    imag = gmpy2.atan2(2 * b, gmpy2.fsum([1, -a * a, -b * b])) / 2
    return to_mpc(gmpy2.copy_sign(real, a), imag)


def atan(z: Any) -> Any:
    return _each(atanh(_turned(z)), _turned_back)
