"""The regularized incomplete gamma functions P(a, x) and Q(a, x) = 1 - P(a, x).

The one on the far side of x from a is computed, and the other is 1 minus that.
"""

import math
from functools import cache
from typing import Any

import gmpy2
import numpy as np
from flint import arb
from gmpy2 import mpfr, mpq
from scipy import special

from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert
from harness.expect.answer import UNSPECIFIED, Open
from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import Array
from harness.ops.balls import settled
from harness.ops.conditioning import BACKWARD_ULP, CONDITION_LIMIT, GROSS, cancelled, size

_NEGLIGIBLE = 800
"""exp(-800) rounds to 0 in every format."""
_LARGE_SHAPE = 2000
"""From here on Arb can take seconds, and each term of Temme's series gains two bits."""
_CLUSTERS = (25, 200, 3e4, 1e8)
_MOST_CLUSTERED = 2000


def _both(a: Any, x: Any) -> tuple[Any, Any]:
    if a < 0 or x < 0 or (a == x and a in (0, math.inf)):
        return gmpy2.nan(), gmpy2.nan()
    tail = _tail(a, x)
    rest = tail if isinstance(tail, Open) else 1 - tail
    return (tail, rest) if _is_left(a, x) else (rest, tail)


def _is_left(a: Any, x: Any) -> bool:
    """Whether x is below the bulk of the distribution, which for a small a is near exp(-1/a)."""
    return bool(x < a and (a >= 0.5 or x**a < 0.5))


def _tail(a: Any, x: Any) -> Any:
    if {a, x} & {0, math.inf}:
        return mpfr(0)
    with gmpy2.context(gmpy2.get_context(), precision=3 * gmpy2.get_context().precision):
        # Chernoff's bound on the tail is exp(-exponent).
        exponent = x - a - a * gmpy2.log(x / a) if a >= _LARGE_SHAPE or x > _NEGLIGIBLE else 0
    if exponent > _NEGLIGIBLE:
        return mpfr(0)
    if a >= _LARGE_SHAPE:
        return _temme(a, exponent, -1 if x < a else 1)
    if _is_left(a, x):
        return _left(a, x)
    precision = gmpy2.get_context().precision
    if a < 2.0**-precision:
        # Q = a E1(x) (1 + O(a log x)), where Arb would cancel 1/a against itself.
        return -a * gmpy2.eint(-x)
    lost = int(1.5 * x) + max(0, -gmpy2.get_exp(a)) if x < precision else 0
    return settled(lambda s, t: t.gamma_upper(s, regularized=1), a, x, extra=lost)


def _left(a: Any, x: Any) -> Any:
    """DLMF 8.7.1, a series of falling positive terms. Arb's own can take minutes."""
    term = total = mpfr(1)
    negligible, divisor = gmpy2.exp2(-gmpy2.get_context().precision - 8), a
    while term > negligible:
        divisor += 1
        term *= x / divisor
        total += term
    return total * settled(lambda s, t: (s * t.log() - t - (s + 1).lgamma()).exp(), a, x, extra=16)


def _temme(a: Any, exponent: Any, side: int) -> Any:
    """The tail as a Gaussian integral, taken term by term.

    With t = a (1 + m) and z**2 / 2 = m - log(1 + m), the tail is a**a exp(-a) / gamma(a) times
    the integral of exp(-a z**2 / 2) z / m from the z of x outwards.
    """
    start, height = gmpy2.sqrt(2 * exponent / a), gmpy2.exp(-exponent)
    moment = gmpy2.sqrt(gmpy2.const_pi() / (2 * a)) * gmpy2.erfc(gmpy2.sqrt(exponent))
    following, total = height / a, mpfr(0)
    # The series of z / m converges for |z| < 2 sqrt(pi).
    gain = -math.log2(float(start + 10 / gmpy2.sqrt(a)) / 3.5)
    for k in range(int(gmpy2.get_context().precision / gain) + 4):
        total += side**k * _coefficient(k) * moment
        height *= start
        moment, following = following, (height + (k + 1) * moment) / a
    lost = gmpy2.get_exp(a) + 10
    return total * settled(lambda s: (s * arb.log(s) - s - s.lgamma()).exp(), a, extra=lost)


@cache
def _shift(k: int) -> Any:
    """The coefficient of z**k in m, from m dm/dz = z (1 + m)."""
    if k == 1:
        return mpq(1)
    products = sum(j * _shift(j) * _shift(k + 1 - j) for j in range(2, k))
    return (_shift(k - 1) - products) / (k + 1)


@cache
def _coefficient(k: int) -> Any:
    """The coefficient of z**k in z / m."""
    if k == 0:
        return mpq(1)
    return -sum(_shift(j + 1) * _coefficient(k - j) for j in range(1, k + 1))


lower = Elementwise(lambda a, x: _both(a, x)[0], screen=special.gammainc)
upper = Elementwise(lambda a, x: _both(a, x)[1], screen=special.gammaincc)
lower_of_positive = Elementwise(
    lambda a, x: _both(a, x)[0] if a else UNSPECIFIED, screen=special.gammainc
)


def _tail_error(a: Any, x: Any, computed: Any, eps: float) -> Any:
    """The tail that is computed has a factor exp(a log x - x - lgamma(a)), with rounded terms.

    Moving a or x also moves it, at about the distance between them or the width of the step.
    """
    if not (0 < a < gmpy2.inf() and 0 < x < gmpy2.inf() and gmpy2.is_finite(size(computed))):
        return 0
    terms = cancelled(eps, a * gmpy2.log(x), x, a * gmpy2.log(a), gmpy2.log(a))
    moved = BACKWARD_ULP * eps * (abs(x - a) + gmpy2.sqrt(a))
    return computed * min(min(terms, CONDITION_LIMIT * eps) + moved, GROSS)


def lower_bound(x: Any, y: Any, result: Any, eps: float) -> Any:
    """Up to 1 the series for P is the natural method, even where P is nearly 1."""
    return _tail_error(x, y, size(result) if y <= 1 else _smaller_tail(result), eps)


def upper_bound(x: Any, y: Any, result: Any, eps: float) -> Any:
    return _tail_error(x, y, _smaller_tail(result), eps)


def _smaller_tail(result: Any) -> Any:
    return min(size(result), 1 - size(result))


def clusters(context: InputContext, n: int) -> Array:
    """Values a few standard deviations from the means of some gamma distributions.

    The incomplete gamma functions step from 0 to 1 there, and independent draws seldom meet.
    """
    rng = seeded("clusters", n, context.seed if n >= context.effort.exact else 0)
    means = np.resize(_CLUSTERS, min(n, _MOST_CLUSTERED))
    return convert(means + rng.uniform(-4.5, 4.5, len(means)) * np.sqrt(means), context.dtype)
