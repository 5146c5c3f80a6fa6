"""The gamma function, its logarithm and that logarithm's derivatives, and the zeta functions.

Poles follow C99's tgamma and lgamma: an infinity where both sides agree on its sign or a zero
says which side is meant, and otherwise NaN.
"""

import math
from typing import Any

import gmpy2
from flint import arb
from gmpy2 import mpfr
from scipy import special

from harness.numerics.dtypes import Array
from harness.oracles.answer import UNDECIDED, UNSPECIFIED, OneOf, Open
from harness.oracles.balls import settled
from harness.oracles.by_element import Elementwise

_ANY_POLE = OneOf(math.inf, -math.inf, math.nan)
_STEEP = 2000
"""From this exponent on, two terms of a zeta series are all that count."""


def _is_regular(x: Any) -> bool:
    return bool(gmpy2.is_finite(x) and (x > 0 or not gmpy2.is_integer(x)))


def _gammaln(x: Any) -> Any:
    # Arb is the faster by far, but has only the positive axis.
    return settled(arb.lgamma, x) if 0 < x < math.inf else gmpy2.lgamma(x)[0]


def _digamma(x: Any) -> Any:
    return settled(arb.digamma, x) if _is_regular(x) else gmpy2.digamma(x)


def _betaln(x: Any, y: Any) -> Any:
    small, large = sorted((x, y))
    if small < 0 or (small == 0 and large == math.inf):
        return UNSPECIFIED
    if small == 0 or large == math.inf:
        return gmpy2.inf(-1 if small else 1)
    return settled(
        lambda a, b: a.lgamma() + (b.lgamma() - (a + b).lgamma()),
        small,
        large,
        extra=max(0, gmpy2.get_exp(large)),
    )


def continued_betaln(x: Any, y: Any) -> Any:
    """For finite operands of either sign. Where two poles cancel, the limit along their line."""
    small, large = sorted((x, y))
    poles = sum(not _is_regular(t) for t in (x, y))
    if not _is_regular(x + y) and poles:
        # B(-n, m) = (-1)**m B(1 + n - m, m) for whole 0 < m <= n.
        return _betaln(1 - small - large, large) if large > 0 else UNSPECIFIED
    return gmpy2.lgamma(x)[0] + gmpy2.lgamma(y)[0] - gmpy2.lgamma(x + y)[0]


def _series(s: Any, q: Any) -> Any:
    """The sum of (q + k)**-s over k >= 0, for s > 1 and q > 0."""
    if q == math.inf:
        return mpfr(0)
    return q**-s + (q + 1) ** -s if s > _STEEP else settled(arb.zeta, s, q)


def _series_from_the_left(s: Any, q: Any) -> Any:
    """The same for a whole s and a negative q: the negative terms are a difference of series."""
    right, left = q - gmpy2.floor(q), gmpy2.ceil(q) - q
    sign = 1 if gmpy2.is_integer(s / 2) else -1
    with gmpy2.context(gmpy2.get_context(), precision=gmpy2.get_context().precision + 64):
        ahead, behind, absent = (_series(s, start) for start in (right, left, 1 - q))
        if any(isinstance(part, Open) for part in (ahead, behind, absent)):
            return UNDECIDED
        if sign < 0 and right == left:
            return absent
        if gmpy2.is_infinite(ahead) and gmpy2.is_infinite(behind):
            return ahead if right < left else sign * behind
        return ahead + sign * (behind - absent)


def _hurwitz(x: Any, y: Any) -> Any:
    if x < 1 or y == -math.inf or (y <= 0 and x in (1, math.inf)) or (x, y) == (1, math.inf):
        # The defining series diverges, or has no limit.
        return UNSPECIFIED
    if y > 0:
        return gmpy2.inf() if x == 1 else _series(x, y)
    if gmpy2.is_integer(y):
        agreed = gmpy2.is_integer(x / 2) or not gmpy2.is_signed(y)
        return gmpy2.inf() if agreed else _ANY_POLE
    return _series_from_the_left(x, y) if gmpy2.is_integer(x) else gmpy2.nan()


def _riemann(x: Any) -> Any:
    if x < 0 and gmpy2.is_integer(x / 2):
        return mpfr(0)
    if x > _STEEP:
        return mpfr(1)
    return settled(arb.zeta, x) if x not in (1, -math.inf) else gmpy2.zeta(x)


def _polygamma(x: Any, n: int) -> Any:
    if n == 0:
        return _digamma(x)
    total = _hurwitz(mpfr(n + 1), x)
    if isinstance(total, Open | OneOf):
        return total
    return (-1) ** (n + 1) * math.factorial(n) * total


def _polygamma_screen(x: Array, n: int) -> Any:
    return special.polygamma(n, x)


gamma = Elementwise(gmpy2.gamma, screen=special.gamma)
gammaln = Elementwise(_gammaln, screen=special.gammaln)
digamma = Elementwise(_digamma, screen=special.digamma)
polygamma = Elementwise(_polygamma, screen=_polygamma_screen)
betaln = Elementwise(_betaln, screen=special.betaln)
hurwitz = Elementwise(_hurwitz, screen=special.zeta)
riemann = Elementwise(_riemann)
