"""Softmax, the logarithm of a sum of exponentials, and the error that a sound method makes.

The bounds follow the method that subtracts the largest element, in any order of summation. They
also admit its usual variations: a running maximum, exp2 with a scaled argument, exp(x - total).
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import gmpy2
import numpy as np
from gmpy2 import mpfr

from harness.numerics.dtypes import FLOAT32, Array
from harness.oracles.answer import UNSPECIFIED, OneOf

Lane = Sequence[float]

_LONG = 200
_CANCELLED = 2.0**-8
"""A signed sum that is a smaller share of its terms than this is not judged."""
_OFFSET_LIMIT = 2048
"""Up to this size the largest element may cost digits. A method that loses more mishandles it."""


def each(function: Callable[[float], Any], lane: Lane) -> list[Any]:
    """`function` of each element. A long lane gets floats, which are far cheaper to store."""
    stored = float if len(lane) > _LONG else mpfr
    table = {value: stored(function(value)) for value in set(lane)}
    return [table[value] for value in lane]


def log_shares(x: Lane) -> Callable[[float], Any]:
    """From an element to the logarithm of its share, for a lane whose largest is finite."""
    top, excess = max(x), _excess(x)
    return lambda value: (mpfr(value) - top) - excess


def _excess(x: Lane) -> Any:
    """logsumexp(x) - max(x), to full relative precision."""
    top, counts = max(x), Counter(x)
    counts[top] -= 1
    return gmpy2.log1p(gmpy2.fsum(n * gmpy2.exp(mpfr(v) - top) for v, n in counts.items()))


def _without_a_finite_top(x: Lane, nothing: float, everything: float) -> list[Any]:
    """The quotient is 0 / 0 or inf / inf: NaN is right, and so is a limit where there is one."""
    winner = OneOf(math.nan, everything) if x.count(math.inf) == 1 else UNSPECIFIED
    return [winner if value == math.inf else OneOf(math.nan, nothing) for value in x]


def softmax(x: Lane) -> list[Any]:
    if not math.isfinite(max(x, default=math.inf)):
        return _without_a_finite_top(x, 0.0, 1.0)
    log_share = log_shares(x)
    return each(lambda value: gmpy2.exp(log_share(value)), x)


def log_softmax(x: Lane) -> list[Any]:
    if not math.isfinite(max(x, default=math.inf)):
        return _without_a_finite_top(x, -math.inf, 0.0)
    return each(log_shares(x), x)


def logsumexp(x: Lane) -> Any:
    top = max(x, default=-math.inf)
    return top + _excess(x) if math.isfinite(top) else top


def signed_logsumexp(x: Lane, b: Lane) -> tuple[Any, Any]:
    """The logarithm of the weighted sum's size, and its sign. A weight of 0 drops its element."""
    pairs = Counter((value, weight) for value, weight in zip(x, b, strict=True) if weight)
    top = max((value for value, _ in pairs), default=-math.inf)
    if not math.isfinite(top):
        return top, UNSPECIFIED
    terms = [gmpy2.exp(mpfr(value) - top) * weight * n for (value, weight), n in pairs.items()]
    total = gmpy2.fsum(terms)
    if abs(total) < _CANCELLED * gmpy2.fsum(map(abs, terms)):
        return UNSPECIFIED, UNSPECIFIED
    return top + gmpy2.log(abs(total)), gmpy2.sign(total)


def weighted_logsumexp(x: Lane, b: Lane) -> Any:
    return signed_logsumexp(x, b)[0]


def logcumsumexp(x: Lane) -> list[Any]:
    top, rest, totals = -math.inf, mpfr(0), []
    for value in x:
        if math.isnan(value) or math.isnan(top):
            top = math.nan
        elif value > top:
            top, rest = value, (1 + rest) * gmpy2.exp(mpfr(top) - value)
        elif math.isfinite(top):
            rest += gmpy2.exp(mpfr(value) - top)
        totals.append(top + gmpy2.log1p(rest) if math.isfinite(top) else top)
    return totals


def summation_error(shares: Array, eps: float) -> float:
    """The relative error of a sum of positive terms, given as shares of it, in any order.

    An addition loses at most one rounding of the total, and at most its smaller term.
    """
    lost = np.minimum(shares, eps)
    lost[np.argmax(shares)] = 0
    return float(lost.sum())


@dataclass(frozen=True)
class Analysis:
    """The errors of normalizing one lane, as absolute errors of logarithms."""

    shares: Array
    logs: Array
    """0 in place of -inf, where a sound method is exact."""
    own: Array
    """Of each exponential."""
    total: float
    """Of their sum."""
    offset: float
    """Of any quantity as large as the largest element."""

    @property
    def errors(self) -> Array:
        return self.own + self.total + self.offset


def analyse(x: Lane | Array, eps: float) -> Analysis:
    lane = np.asarray(x, np.float64)
    top = float(lane.max())
    with np.errstate(all="ignore"):
        gaps = lane - top
        shares = np.exp(gaps) / np.exp(gaps).sum()
    gaps = np.where(np.isfinite(gaps), gaps, 0)
    # A gap is rounded when it is formed and twice when it is scaled for exp2. Then exp adds
    # 2 ULP, except at a gap of 0.
    own = 1.5 * eps * np.abs(gaps) + 2 * eps * (gaps != 0)
    lost = summation_error(shares, eps) + float(shares @ own)
    # Past 1/2 a running sum may have stalled, or overflowed a narrow dtype.
    total = -math.log1p(-lost) if lost < 0.5 else math.inf
    excess = -math.log(shares.max())
    offset = min(eps, FLOAT32.eps) * min(abs(top), _OFFSET_LIMIT) + 2 * eps * excess
    return Analysis(shares, gaps - excess, own, total, offset)


def _has_finite_top(x: Lane) -> bool:
    return len(x) > 0 and math.isfinite(np.max(x))


def softmax_bound(x: Lane, eps: float) -> Any:
    if not _has_finite_top(x):
        return 0
    lane = analyse(x, eps)
    # No share is off by more than 1, and one that is 0 is 0.
    return np.minimum(lane.shares * np.expm1(np.minimum(lane.errors, 700)), 1)


def logarithm_bound(x: Lane, eps: float) -> Any:
    """For logsumexp and log_softmax. A gap's own rounding is within their ULP tolerance."""
    if not _has_finite_top(x):
        return 0
    lane = analyse(x, eps)
    return 2 * lane.total + lane.offset


def weighted_logsumexp_bound(x: Lane, b: Lane, eps: float) -> Any:
    """The largest element may be taken before or after the weights, whose logarithms cancel."""
    present = np.asarray(b) != 0
    values, weights = np.asarray(x)[present], np.asarray(b)[present]
    logs = np.log(np.abs(weights))
    if not _has_finite_top(values.tolist()):
        return 0
    top = values.max()
    lane = analyse((values - top) + logs, eps)
    cancelled = 1 + lane.shares @ np.abs(logs) + np.abs(logs[values == top]).max()
    offset = lane.offset + eps * min(abs(top), _OFFSET_LIMIT)
    return (2 * lane.total + 4 * eps * cancelled) / abs(lane.shares @ np.sign(weights)) + offset


def logcumsumexp_bound(x: Lane, eps: float) -> Any:
    """Each step rounds the running total and a correction of at most log 2 to it.

    An earlier error fades as its terms' share does. A step loses no more than it adds, and a
    scan by halves rounds a total once more at each level.
    """
    with np.errstate(all="ignore"):
        totals = np.logaddexp.accumulate(np.asarray(x, np.float64))
        shares = np.exp(x - totals)
    sizes = np.abs(totals) + 2
    bounds, error = np.zeros(len(x)), 0.0
    for k in np.flatnonzero(np.isfinite(totals)).tolist():
        step = min(eps * sizes[k], 2 * shares[k]) if shares[k] < 1 else 0
        error = error * (1 - shares[k]) + step
        bounds[k] = error if error < 0.5 else math.inf
    return bounds + np.where(np.isfinite(totals), eps * sizes * np.log2(np.arange(len(x)) + 1), 0)


def dominated_bound(x: Lane, eps: float) -> Any:
    """For a lane with one dominant element: log1p of the others keeps their relative error."""
    others = np.exp(np.sort(x)[:-1] - np.max(x))
    return eps * others @ (len(x) + 2 - 1.5 * np.log(np.maximum(others, 1e-320)))
