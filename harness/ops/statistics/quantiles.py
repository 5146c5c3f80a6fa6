"""Medians and quantiles of a lane, with the bounds of their interpolation."""

import math
from fractions import Fraction
from typing import Any

from gmpy2 import mpfr

from harness.expect.answer import UNSPECIFIED, OneOf, UndefinedError
from harness.kinds.lanes.answers import Lane
from harness.numerics.dtypes import FLOAT32, DType
from harness.numerics.rounding import to_mpfr
from harness.ops.sorting.ordering import ascending

_SHIFTS: dict[str, tuple[Fraction | int, Fraction | int]] = {
    "inverted_cdf": (0, 0),
    "averaged_inverted_cdf": (0, 0),
    "interpolated_inverted_cdf": (0, 0),
    "closest_observation": (0, 0),
    "hazen": (Fraction(1, 2), 0),
    "weibull": (0, 1),
    "median_unbiased": (Fraction(1, 3), Fraction(1, 3)),
    "normal_unbiased": (Fraction(3, 8), Fraction(1, 4)),
}
"""Hyndman and Fan's estimators look at the place n q + a + b q, counted from 1. These are a, b."""
_LINEAR = (1, -1)


def _ranks(n: int, q: float, method: str, dtype: DType) -> list[Fraction]:
    """The exact rank, counted from 0, then the ends of the range in which a computed one falls."""
    if not n:
        raise UndefinedError
    constant, slope = _SHIFTS.get(method, _LINEAR)
    rank = Fraction(q) * (n + slope) + constant - 1
    # Ranks are held to float32 at least: 16 bits cannot count the elements.
    counter = dtype if dtype.precision > FLOAT32.precision else FLOAT32
    ranks = [rank]
    if rank.numerator.bit_length() > counter.precision or method == "median_unbiased":
        slip = (rank + 2 * (method in _SHIFTS)) * Fraction(2 * counter.eps)
        ranks += [rank - slip, rank + slip]
    return [min(max(_stepped(rank, method), Fraction(0)), Fraction(n - 1)) for rank in ranks]


def _stepped(rank: Fraction, method: str) -> Fraction:
    """The rank that an estimator with steps uses in place of this one."""
    if method == "closest_observation":
        return Fraction(round(rank + 1) - 1)
    if method == "averaged_inverted_cdf" and rank.denominator == 1:
        return rank + Fraction(1, 2)
    return (
        Fraction(math.ceil(rank)) if method in ("inverted_cdf", "averaged_inverted_cdf") else rank
    )


def _at(ordered: Lane, rank: Fraction, method: str) -> list[Any]:
    """The right values at a rank: two for `nearest` at a half, and otherwise one."""
    low, high, share = ordered[math.floor(rank)], ordered[math.ceil(rank)], rank % 1
    if low == high or method == "lower":
        return [low]
    if method == "higher":
        return [high]
    if method == "nearest":
        return [low] * (2 * share <= 1) + [high] * (2 * share >= 1)
    weight = mpfr(0.5) if method == "midpoint" else to_mpfr(share.numerator) / share.denominator
    return [(1 - weight) * low + weight * high]


def quantile(x: Lane, q: float, method: str, working: DType) -> Any:
    ordered, ranks = ascending(x), _ranks(len(x), q, method, working)
    found = [value for rank in ranks for value in _at(ordered, rank, method)]
    if len(set(found)) == 1:
        return found[0]
    if method in ("lower", "higher", "nearest"):
        return OneOf(*found)
    return found[0] if all(map(math.isfinite, found)) else UNSPECIFIED


def median(x: Lane, working: DType) -> tuple[Any, Any]:
    return quantile(x, 0.5, "linear", working), UNSPECIFIED


def lower_median(x: Lane, working: DType) -> tuple[Any, Any]:
    return quantile(x, 0.5, "lower", working), UNSPECIFIED


def interpolation(x: Lane, result_dtype: DType, q: float = 0.5, method: str = "linear") -> float:
    """a + (b - a) t and (1 - t) a + t b round at most four times, each by u max(|a|, |b|).

    To that is added what the rank's own error can move. A value that is only picked is exact.
    """
    ordered, ranks = ascending(x), _ranks(len(x), q, method, result_dtype)
    if len(ranks) == 1 and ranks[0].denominator == 1:
        return 0
    near = ordered[math.floor(min(ranks)) : math.ceil(max(ranks)) + 1]
    if not all(map(math.isfinite, near)):
        return 0
    exact, *others = (_at(ordered, rank, method)[0] for rank in ranks)
    moved = max((abs(to_mpfr(value) - exact) for value in others), default=0)
    rounding = 2 * result_dtype.eps * max(map(abs, near)) + result_dtype.smallest_subnormal
    return float(min(moved + rounding, result_dtype.max))
