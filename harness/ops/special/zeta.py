"""The zeta functions of Hurwitz and Riemann, and polygamma, which is a multiple of the first."""

import math
from collections.abc import Sequence
from typing import Any

import gmpy2
import numpy as np
from flint import arb
from gmpy2 import mpfr
from scipy import special

from harness.cases import edges, values
from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert, distinct
from harness.expect.answer import UNDECIDED, UNSPECIFIED, OneOf, Open
from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import Array, widen
from harness.numerics.rounding import to_mpfr
from harness.ops.balls import settled
from harness.ops.conditioning import (
    BACKWARD_ULP,
    Oracle,
    cancelled,
    crossing,
    limited,
    relative,
    rounded_operands,
    size,
)
from harness.ops.special.gammas import digamma

_ANY_POLE = OneOf(math.inf, -math.inf, math.nan)
_STEEP = 2000
"""From this exponent on, two terms of a zeta series are all that count."""
_LEFTMOST_START = -300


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
        return digamma.real(x)
    total = _hurwitz(to_mpfr(n + 1), x)
    if isinstance(total, Open | OneOf):
        return total
    return (-1) ** (n + 1) * math.factorial(n) * total


def _polygamma_screen(x: Array, n: int) -> Any:
    return special.polygamma(n, x)


polygamma = Elementwise(_polygamma, screen=_polygamma_screen)
hurwitz = Elementwise(_hurwitz, screen=special.zeta)
riemann = Elementwise(_riemann)


def riemann_bound(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For Riemann's zeta. Left of 0 it is zeta(1 - x) times a rounded base to the power -x.

    The first factor is ill-conditioned near 0, and the second far from it.
    """
    (x,) = operands
    condition = max(-1 / x, -BACKWARD_ULP * x) if x < -(2**-8) else 0
    factors = limited(size(result) * eps * condition, size(result), eps)
    return rounded_operands(oracle, operands, result, eps) + factors


def series_bound(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For sums of (q + k)**-s, whose terms on the two sides of 0 can cancel."""
    *others, q = operands
    error = relative(oracle, operands, result, eps)
    if q < 0 and gmpy2.is_finite(size(result)):
        starts = q - gmpy2.floor(q), gmpy2.ceil(q) - q
        sides = [oracle(*others, start) for start in starts]
        error += 2 * cancelled(eps, *map(size, sides))
        if q > -0.5:
            # q + 1 is rounded and q is not, so the slopes of the two sides do not cancel.
            error += relative(oracle, (*others, starts[0]), sides[0], eps)
    return error


def polygamma_bound(
    oracle: Oracle, operands: Sequence[Any], result: Any, n: int, eps: float
) -> Any:
    """Of order 0 it is digamma, which has zeros and no such series."""
    return (series_bound if n else crossing)(oracle, operands, result, eps)


def series_starts(context: InputContext, n: int) -> Array:
    """The usual edges and bulk values, without negative fractions far from 0.

    SciPy and torch add one term of a zeta series for each unit from q up to 0, so one such value
    can take hours.
    """
    dtype = context.dtype
    if n <= len(edges.core(dtype)):
        return convert(np.resize([3, 1.5, 7, 2.25, 1, 5], n), dtype)
    pool = edges.core(dtype) if n < 100 else edges.wide(dtype)
    if n >= 100 and dtype.inexact:
        pool = np.concatenate([pool, convert([-7.25, -20.5, -100.75], dtype)])
    if n > len(pool) > len(edges.core(dtype)):
        rng = seeded("series", n, context.seed if n >= context.effort.exact else 0)
        pool = np.concatenate([pool, values.bulk(rng, dtype, n)])
    with np.errstate(invalid="ignore"):
        wide = widen(pool).astype(np.float64)
        return distinct(pool[~((wide < _LEFTMOST_START) & (wide != np.floor(wide)))])
