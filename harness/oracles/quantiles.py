"""Medians and quantiles of a lane, with the bounds of their interpolation."""

import math
from fractions import Fraction
from typing import Any

from gmpy2 import mpfr

from harness.numerics.dtypes import FLOAT32, DType
from harness.oracles.answer import UNSPECIFIED, OneOf, UndefinedError
from harness.oracles.ordering import ascending

Lane = list[Any]


def _ranks(n: int, q: float, dtype: DType) -> list[Fraction]:
    """The exact rank q (n - 1), then the ends of the range in which a computed one may fall."""
    if not n:
        raise UndefinedError
    rank = Fraction(q) * (n - 1)
    # Ranks are held to float32 at least: 16 bits cannot count the elements.
    counter = dtype if dtype.precision > FLOAT32.precision else FLOAT32
    if rank.numerator.bit_length() <= counter.precision:
        return [rank]
    slip = rank * Fraction(2 * counter.eps)
    return [rank, rank - slip, min(rank + slip, Fraction(n - 1))]


def _at(ordered: Lane, rank: Fraction, method: str) -> list[Any]:
    """The right values at a rank: two for `nearest` at a half, and otherwise one."""
    low, high, share = ordered[math.floor(rank)], ordered[math.ceil(rank)], rank % 1
    if low == high or method == "lower":
        return [low]
    if method == "higher":
        return [high]
    if method == "nearest":
        return [low] * (2 * share <= 1) + [high] * (2 * share >= 1)
    weight = mpfr(share.numerator) / share.denominator if method == "linear" else mpfr(0.5)
    return [(1 - weight) * low + weight * high]


def quantile(x: Lane, q: float, method: str, working: DType) -> Any:
    ordered = ascending(x)
    found = [value for rank in _ranks(len(x), q, working) for value in _at(ordered, rank, method)]
    if len(set(found)) == 1:
        return found[0]
    if method in ("linear", "midpoint"):
        return found[0] if all(map(math.isfinite, found)) else UNSPECIFIED
    return OneOf(*found)


def median(x: Lane, working: DType) -> tuple[Any, Any]:
    return quantile(x, 0.5, "linear", working), UNSPECIFIED


def lower_median(x: Lane, working: DType) -> tuple[Any, Any]:
    return quantile(x, 0.5, "lower", working), UNSPECIFIED


def interpolation(x: Lane, result_dtype: DType, q: float = 0.5, method: str = "linear") -> float:
    """a + (b - a) t and (1 - t) a + t b round at most four times, each by u max(|a|, |b|).

    To that is added what the rank's own error can move. A value that is only picked is exact.
    """
    ordered, ranks = ascending(x), _ranks(len(x), q, result_dtype)
    if len(ranks) == 1 and ranks[0].denominator == 1:
        return 0
    near = ordered[math.floor(min(ranks)) : math.ceil(max(ranks)) + 1]
    if not all(map(math.isfinite, near)):
        return 0
    exact, *others = (_at(ordered, rank, method)[0] for rank in ranks)
    moved = max((abs(mpfr(value) - exact) for value in others), default=0)
    rounding = 2 * result_dtype.eps * max(map(abs, near)) + result_dtype.smallest_subnormal
    return float(min(moved + rounding, result_dtype.max))
