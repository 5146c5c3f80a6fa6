"""The logarithm of a sum of exponentials: plain, weighted and running."""

import math
from collections import Counter
from typing import Any

import gmpy2
import numpy as np
from gmpy2 import mpfr

from harness.expect.answer import UNSPECIFIED
from harness.numerics.rounding import to_mpfr
from harness.ops.shares import OFFSET_LIMIT, Lane, analyse, has_finite_top, log_excess

_CANCELLED = 2.0**-8
"""A signed sum that is a smaller share of its terms than this is not judged."""


def logsumexp(x: Lane) -> Any:
    top = max(x, default=-math.inf)
    return top + log_excess(x) if math.isfinite(top) else top


def signed_logsumexp(x: Lane, b: Lane) -> tuple[Any, Any]:
    """The logarithm of the weighted sum's size, and its sign. A weight of 0 drops its element."""
    pairs = Counter((value, weight) for value, weight in zip(x, b, strict=True) if weight)
    top = max((value for value, _ in pairs), default=-math.inf)
    if not math.isfinite(top):
        return top, UNSPECIFIED
    terms = [gmpy2.exp(to_mpfr(value) - top) * weight * n for (value, weight), n in pairs.items()]
    total = gmpy2.fsum(terms)
    if abs(total) < _CANCELLED * gmpy2.fsum(map(abs, terms)):
        return UNSPECIFIED, UNSPECIFIED
    return top + gmpy2.log(abs(total)), gmpy2.sign(total)


def weighted_logsumexp(x: Lane, b: Lane) -> Any:
    return signed_logsumexp(x, b)[0]


def weighted_logsumexp_bound(x: Lane, b: Lane, eps: float) -> Any:
    """The largest element may be taken before or after the weights, whose logarithms cancel."""
    present = np.asarray(b) != 0
    values, weights = np.asarray(x)[present], np.asarray(b)[present]
    logs = np.log(np.abs(weights))
    if not has_finite_top(values.tolist()):
        return 0
    top = values.max()
    lane = analyse((values - top) + logs, eps)
    cancelled = 1 + lane.shares @ np.abs(logs) + np.abs(logs[values == top]).max()
    offset = lane.offset + eps * min(abs(top), OFFSET_LIMIT)
    return (2 * lane.total + 4 * eps * cancelled) / abs(lane.shares @ np.sign(weights)) + offset


def logcumsumexp(x: Lane) -> list[Any]:
    top, rest, totals = -math.inf, mpfr(0), []
    for value in x:
        if math.isnan(value) or math.isnan(top):
            top = math.nan
        elif value > top:
            top, rest = value, (1 + rest) * gmpy2.exp(to_mpfr(top) - value)
        elif math.isfinite(top):
            rest += gmpy2.exp(to_mpfr(value) - top)
        totals.append(top + gmpy2.log1p(rest) if math.isfinite(top) else top)
    return totals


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
