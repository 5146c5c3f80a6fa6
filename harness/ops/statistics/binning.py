"""Counts and totals by bin, with their bounds."""

import bisect
from collections import Counter
from fractions import Fraction
from typing import Any

import gmpy2
import numpy as np

from harness.expect.answer import UNSPECIFIED, InvalidError, UndefinedError
from harness.numerics.dtypes import Array, DType
from harness.ops.reduction import sums
from harness.ops.sorting.lookups import flat


def bincount(x: Array, minlength: int) -> Array:
    tally = Counter(x.tolist())
    if min(tally, default=0) < 0:
        raise InvalidError("a value is negative")
    return np.array([tally[n] for n in range(max(minlength, max(tally, default=-1) + 1))], np.int64)


def bincount_clipped(x: Array, minlength: int) -> Array:
    return bincount(np.maximum(x, 0), minlength)


def _bin(value: Any, edges: list[Any]) -> int:
    """Bins are closed below, and the last also above. -1 for a value in none."""
    if not edges[0] <= value <= edges[-1]:
        return -1
    return min(bisect.bisect_right(edges, value), len(edges) - 1) - 1


def _counts(x: Array, edges: list[Any]) -> Array:
    counts = [0] * len(edges)
    for value, count in Counter(x.ravel().tolist()).items():
        counts[_bin(value, edges)] += count
    return np.array(counts[:-1], np.int64)


def histogram(x: Array, bins: Array) -> Array:
    return _counts(x, bins.tolist())


def density(x: Array, bins: Array) -> Array:
    counts, edges = histogram(x, bins).tolist(), list(map(Fraction, bins.tolist()))
    shares = zip(counts, edges, edges[1:], strict=False)
    return np.array([count / (high - low) / sum(counts) for count, low, high in shares], object)


def unit_histogram(x: Array, bins: int, low: int) -> Array:
    return _counts(x, list(range(low, low + bins + 1)))


def _groups(x: Array, weights: Array, bins: Array | None) -> list[list[float]]:
    edges = list(range(int(x.max()) + 2)) if bins is None else bins.tolist()
    groups: list[list[float]] = [[] for _ in edges]
    for value, weight in zip(x.tolist(), weights.tolist(), strict=True):
        groups[_bin(value, edges)].append(weight)
    return groups[:-1]


def totals(x: Array, weights: Array, bins: Array | None = None) -> Array:
    """The weight in each bin. With no edges, each integer has a bin."""
    return np.array([gmpy2.fsum(group) for group in _groups(x, weights, bins)], object)


def totals_bound(x: Array, weights: Array, working: DType, bins: Array | None = None) -> Array:
    return np.array([sums.total_bound(group, working) for group in _groups(x, weights, bins)])


def even_histogram(
    x: Array, bins: int, span: tuple[float, float] | None, working: DType, underflow: float
) -> tuple[Array, Array]:
    """Counts and edges. Where an edge must be rounded, `counts_fit_edges` judges the counts."""
    values = flat(x, underflow)
    if span is None and not (values and np.isfinite(x).all()):
        raise UndefinedError
    low, high = map(Fraction, span or (min(values), max(values)))
    if low == high:
        low, high = low - Fraction(1, 2), high + Fraction(1, 2)
    step = (high - low) / bins
    if step < max(4 * working.eps * float(max(-low, high)), working.smallest_normal):
        # The dtype cannot keep the edges apart.
        raise UndefinedError
    edges = [low + step * n for n in range(bins + 1)]
    whole = span is not None and all(edge.denominator == 1 for edge in edges)
    counts = _counts(x, list(map(int, edges))) if whole else np.full(bins, UNSPECIFIED)
    return counts, np.array(edges, object)


def edges_bound(result: Array, output: int, eps: float) -> float:
    """low + n step rounds the width, the step, the product and the sum."""
    return 4 * eps * float(max(abs(result[0]), abs(result[-1]))) if output else 0


def counts_fit_edges(x: Array, counts: Array, edges: Array) -> None:
    """Each count is the number of values between its two edges."""
    below = [(x < edge).sum() for edge in edges[:-1]] + [(x <= edges[-1]).sum()]
    assert (counts == np.diff(below)).all(), "the counts are not those between the returned edges"
