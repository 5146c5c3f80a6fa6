"""The error function, the normal distribution function, and their inverses."""

from typing import Any

import gmpy2
from flint import arb
from gmpy2 import mpfr
from scipy import special

from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.rounding import to_mpfr
from harness.ops.balls import settled

_FAR = 1000
"""Beyond this exp(x**2) overflows, and its reciprocal underflows, in every format."""


def _scaled(x: Any) -> Any:
    """exp(x**2) erfc(x) for a ball. Tricomi's U (DLMF 7.11.5) avoids the huge exponent."""
    if x > 30:
        return (x * x).hypgeom_u(0.5, 0.5) / arb.const_sqrt_pi()
    return (x * x).exp() * x.erfc()


def _cumulative(x: Any) -> Any:
    return (-x / arb(2).sqrt()).erfc() / 2


def _erfc(x: Any) -> Any:
    return to_mpfr(0 if x > 0 else 2) if abs(x) > _FAR else settled(arb.erfc, x)


def _erfcx(x: Any) -> Any:
    if x < -_FAR:
        return gmpy2.inf()
    return mpfr(0) if gmpy2.is_infinite(x) else settled(_scaled, x)


def _erfinv(x: Any) -> Any:
    if abs(x) >= 1:
        return x * gmpy2.inf() if abs(x) == 1 else gmpy2.nan()
    return settled(arb.erfinv, x) if x else x


def _ndtr(x: Any) -> Any:
    return to_mpfr(int(x > 0)) if abs(x) > _FAR else settled(_cumulative, x)


def _log_ndtr(x: Any) -> Any:
    if x > 0:
        return gmpy2.log1p(-_ndtr(-x))
    if gmpy2.is_infinite(x):
        return x
    return settled(lambda t: (_scaled(-t / arb(2).sqrt()) / 2).log() - t * t / 2, x)


def _ndtri(x: Any) -> Any:
    if not 0 < x < 1:
        return gmpy2.inf(1 if x else -1) if x in (0, 1) else gmpy2.nan()
    return settled(lambda p: -arb(2).sqrt() * (2 * p).erfcinv(), x)


erf = Elementwise(gmpy2.erf, screen=special.erf)
erfc = Elementwise(_erfc, screen=special.erfc)
erfcx = Elementwise(_erfcx, screen=special.erfcx)
erfinv = Elementwise(_erfinv, screen=special.erfinv)
ndtr = Elementwise(_ndtr, screen=special.ndtr)
log_ndtr = Elementwise(_log_ndtr, screen=special.log_ndtr)
ndtri = Elementwise(_ndtri, screen=special.ndtri)
