"""The entropy, log-probabilities and divergence of categorical distributions, and their bounds.

A distribution is a lane `p` (and `q`) of weights, or `z` (and `w`) of logits. Each function takes
whichever the spec has. A category of probability 0 adds nothing to a sum.
"""

import math
from collections import Counter
from collections.abc import Callable
from typing import Any

import gmpy2
import numpy as np

from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import to_mpfr
from harness.ops.reduction.sums import roundings
from harness.ops.shares import Analysis, Lane, analyse, each, log_shares, summation_error


def _log_probability(weights: Lane, logits: Lane) -> Callable[[float], Any]:
    if logits:
        return log_shares(logits)
    top, counts = max(weights), Counter(weights)
    counts[top] -= 1
    excess = gmpy2.log1p(gmpy2.fsum(to_mpfr(weight) * n for weight, n in counts.items()) / top)
    return lambda weight: gmpy2.log(to_mpfr(weight) / top) - excess


def log_prob(p: Lane = (), z: Lane = ()) -> list[Any]:
    return each(_log_probability(p, z), p or z)


def entropy(p: Lane = (), z: Lane = ()) -> Any:
    log_p = _log_probability(p, z)
    logs = ((log_p(value), n) for value, n in Counter(p or z).items())
    return -gmpy2.fsum(n * gmpy2.exp(log) * log for log, n in logs if gmpy2.is_finite(log))


def divergence(p: Lane = (), q: Lane = (), z: Lane = (), w: Lane = ()) -> Any:
    log_p, log_q = _log_probability(p, z), _log_probability(q, w)
    terms = []
    for (first, second), n in Counter(zip(p or z, q or w, strict=True)).items():
        own, other = log_p(first), log_q(second)
        if gmpy2.is_finite(own):
            if not gmpy2.is_finite(other):
                return math.inf
            terms.append(n * gmpy2.exp(own) * (own - other))
    return gmpy2.fsum(terms)


def _analysed(weights: Lane, logits: Lane, eps: float) -> Analysis:
    if logits:
        return analyse(logits, eps)
    shares = np.asarray(weights) / math.fsum(weights)
    logs = np.log(np.where(shares > 0, shares, 1))
    # A quotient near 1 loses no more than its distance from 1, and a logarithm adds 2 ULP.
    own = np.minimum(eps, 1 - shares) + 2 * eps * np.abs(logs)
    lost = summation_error(shares, eps)
    return Analysis(shares, logs, own, -2 * math.log1p(-lost) if lost < 0.5 else math.inf, 0)


def _mean_error(lane: Analysis, values: Array, errors: Array, working: DType) -> float:
    """The error of the mean of `values` under a distribution, when each has its own error."""
    live = lane.shares > 0
    with np.errstate(over="ignore"):
        shares, sizes = lane.shares[live], np.abs(values[live])
        terms = shares * sizes
        if not np.isfinite(errors[live] + lane.errors[live]).all():
            return math.inf
        error = terms @ np.expm1(np.minimum(lane.errors[live], 700)) + shares @ errors[live]
        summed = np.minimum(terms, working.eps * terms.sum()).sum()
        summed = min(summed, roundings(len(terms), working) * working.eps * terms.sum())
        # A subnormal probability or term has few digits, and some backends flush it.
        underflowed = terms[np.minimum(shares, terms) < working.smallest_normal].sum()
        return float(error + 2 * summed + underflowed)


def log_prob_bound(eps: float, working: DType, p: Lane = (), z: Lane = ()) -> Any:
    lane = _analysed(p, z, eps)
    return lane.total + lane.errors + _quotient_underflow(lane, p, working)


def _quotient_underflow(lane: Analysis, weights: Lane, working: DType) -> Any:
    """A weight divided by the total is rounded to the spacing of the subnormals."""
    if not weights:
        return 0
    return working.smallest_subnormal / np.where(lane.shares > 0, lane.shares, 1)


def entropy_bound(eps: float, working: DType, p: Lane = (), z: Lane = ()) -> float:
    lane = _analysed(p, z, eps)
    return _mean_error(lane, lane.logs, lane.total + lane.errors, working)


def divergence_bound(
    eps: float, working: DType, p: Lane = (), q: Lane = (), z: Lane = (), w: Lane = ()
) -> float:
    first, second = _analysed(p, z, eps), _analysed(q, w, eps)
    errors = first.errors + second.errors + _quotient_underflow(second, q, working)
    return _mean_error(first, first.logs - second.logs, errors, working)
