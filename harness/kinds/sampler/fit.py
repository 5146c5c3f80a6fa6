"""Cuts a marginal into cells, and finds the run of cells whose count fits worst."""

import warnings
from dataclasses import dataclass

import numpy as np
import scipy

from harness.kinds.sampler.events import Count, Event, surprise
from harness.kinds.sampler.law import Marginal
from harness.numerics.dtypes import Array, DType
from harness.worker.floats import ulp

GRAIN = 2.0**-23
"""Allowed on each side of any probability: draws may be made from 24 random bits."""

_TAIL = np.concatenate([2.0 ** -np.arange(6.5, 18, 0.5), 2.0 ** -np.array([18, 20, 22, 30])])
_LEVELS = np.concatenate([_TAIL, np.arange(1, 64) / 64, 1 - _TAIL])


@dataclass(frozen=True, eq=False)
class Cells:
    marginal: Marginal
    edges: Array
    low: Array
    high: Array
    """Bounds on the chance of a value at or below each edge, with 0 before and 1 after."""

    @property
    def fullest(self) -> float:
        """No one value is more likely than this."""
        return float((self.high[1:] - self.low[:-1]).max())


def cells(marginal: Marginal, dtype: DType, ulps: float, bias: float = 0) -> Cells:
    """The bounds hold for any sampler whose draws lie within `ulps` of exact ones."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        # A quantile that SciPy cannot find is no loss: any number will do for an edge.
        warnings.simplefilter("ignore")
        edges = _edges(marginal, dtype)
        middle = edges + 0.5 * marginal.discrete
        blur = np.zeros(len(edges))
        if dtype.inexact and not marginal.labels:
            size = np.maximum(np.abs(middle), marginal.magnitude)
            blur = ulps * ulp(size + ulps * ulp(size, dtype), dtype)
        low, high = (marginal.distribution.cdf(middle + side * blur) for side in (-1, 1))
    if np.isnan(low + high).any():
        raise ValueError(f"the distribution of `{marginal.text}` has a NaN in its cdf")
    shift, grain = marginal.wobble * ulps * dtype.eps, GRAIN + bias
    if shift:
        expit, logit = scipy.special.expit, scipy.special.logit
        low, high = expit(logit(low) - shift), expit(logit(high) + shift)
    low, high = np.r_[0, np.maximum(low - grain, 0), 1], np.r_[0, np.minimum(high + grain, 1), 1]
    return Cells(marginal, edges, low, high)


def _edges(marginal: Marginal, dtype: DType) -> Array:
    edges = np.asarray(marginal.distribution.ppf(_LEVELS), np.float64)
    if marginal.points is not None:
        edges = np.concatenate([edges, marginal.points])
    if marginal.discrete:
        edges = np.floor(np.concatenate([edges, edges[:1] - 1]))
        if not dtype.inexact:
            edges = edges[edges >= (0 if dtype.kind == "unsigned" else -(2.0**63))]
    else:
        # Libraries flush the least numbers to 0 or raise them to the least normal one, so those
        # share a cell. Round numbers cut the stretches in which no quantile lies.
        least = 4 * dtype.smallest_normal
        marks = [-least, least, least**0.5, 0.25, 0.75, 1 - 8 * dtype.eps]
        edges = np.concatenate([edges[np.abs(edges) > least], marks])
    if dtype.inexact and not marginal.labels:
        edges = np.clip(edges, -0.75 * dtype.max, 0.75 * dtype.max)
    return np.unique(edges[np.isfinite(edges)])


def worst(cut: Cells, below: Array, total: int, spare: float = 0) -> tuple[Event, Count]:
    """Of all the intervals between two edges, tails included, the most surprising.

    `below` counts the values at or below each edge, out of `total`. `spare` widens each bound.
    """
    counted = np.r_[0, below, total]
    start, end = np.triu_indices(len(counted), 1)
    hits = counted[end] - counted[start]
    low = np.maximum(cut.low[end] - cut.high[start] - spare, 0)
    high = np.clip(cut.high[end] - cut.low[start] + spare, GRAIN, 1)
    # Of an interval and its complement, the smaller says more.
    scores = surprise(hits, total, low, high) * np.where(low > 0.5, 0.99, 1)
    n = int(scores.argmax())
    name = "x" if cut.marginal.text == "x" else "s"
    ends = [None, *(_literal(edge, cut.marginal) for edge in cut.edges.tolist()), None]
    sides = [(">", ends[start[n]]), ("<=", ends[end[n]])]
    tests = [f"{name} {sign} {edge}" for sign, edge in sides if edge] or [f"{name} == {name}"]
    text = tests[0] if len(tests) == 1 else " & ".join(f"({test})" for test in tests)
    statistic = None if name == "x" else cut.marginal.text
    event = Event(text, float(low[n]), float(high[n]), "poor fit", statistic=statistic)
    return event, Count(int(hits[n]), total)


def misplaced(cut: Cells, below: Array, total: int) -> float:
    """Kolmogorov's distance from the nearest allowed distribution, as far as the edges show it."""
    shares = np.r_[0, below, total] / max(total, 1)
    return float(np.maximum(shares - cut.high, cut.low - shares).max(initial=0))


def _literal(edge: float, marginal: Marginal) -> str:
    return repr(int(edge) if marginal.discrete and abs(edge) < 2**64 else edge)
