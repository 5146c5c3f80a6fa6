"""Each element's share of a sum of exponentials, and the error that a sound method makes in it.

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

from harness.numerics.dtypes import FLOAT32, Array
from harness.numerics.rounding import to_mpfr

Lane = Sequence[float]

_LONG = 200
_FEW = 8
OFFSET_LIMIT = 2048
"""Up to this size the largest element may cost digits. A method that loses more mishandles it."""


def each(function: Callable[[float], Any], lane: Lane) -> list[Any]:
    """`function` of each element. A long lane gets floats, which are far cheaper to store."""
    stored = float if len(lane) > _LONG else to_mpfr
    table = {value: stored(function(value)) for value in set(lane)}
    return [table[value] for value in lane]


def log_shares(x: Lane) -> Callable[[float], Any]:
    """From an element to the logarithm of its share, for a lane whose largest is finite."""
    top, excess = max(x), log_excess(x)
    return lambda value: (to_mpfr(value) - top) - excess


def log_excess(x: Lane) -> Any:
    """logsumexp(x) - max(x), to full relative precision."""
    top, counts = max(x), Counter(x)
    counts[top] -= 1
    return gmpy2.log1p(gmpy2.fsum(n * gmpy2.exp(to_mpfr(v) - top) for v, n in counts.items()))


def summation_error(shares: Array, eps: float) -> float:
    """The relative error of a sum of positive terms, given as shares of it, in any order.

    An addition loses at most one rounding of the total, and at most its smaller term. In 16 bits
    it is made in float32, and only one level of partial sums is stored.
    """
    others = np.delete(shares, np.argmax(shares))
    own, widened = (np.minimum(others, each).sum() for each in (eps, min(eps, FLOAT32.eps)))
    return float(own if len(shares) <= _FEW else min(own, widened + eps))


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
    offset = min(eps, FLOAT32.eps) * min(abs(top), OFFSET_LIMIT) + 2 * eps * excess
    return Analysis(shares, gaps - excess, own, total, offset)


def has_finite_top(x: Lane) -> bool:
    return len(x) > 0 and math.isfinite(np.max(x))


def logarithm_bound(x: Lane, eps: float) -> Any:
    """For logsumexp and log_softmax. A gap's own rounding is within their ULP tolerance."""
    if not has_finite_top(x):
        return 0
    lane = analyse(x, eps)
    return 2 * lane.total + lane.offset


def dominated_bound(x: Lane, eps: float) -> Any:
    """For a lane with one dominant element: log1p of the others keeps their relative error."""
    others = np.exp(np.sort(x)[:-1] - np.max(x))
    return eps * others @ (len(x) + 2 - 1.5 * np.log(np.maximum(others, 1e-320)))
