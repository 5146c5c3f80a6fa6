"""Finds narrow conditions that hold for some failures, and would hold for those of another seed.

A condition is fitted to the failures of two runs and must hold for those of all the others, for
every such pair. Only then is it fitted to all of them, with more room.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from harness.findings.sighting import Sighting
from harness.numerics.dtypes import Array
from harness.spec.conditions.evaluate import holds, measure

Spans = list[tuple[float, float]]
Fit = Callable[[Array, Array, float], Spans | None]
"""From the sorted, distinct values that must be inside and those that should be outside, and a
factor for its margin."""

_MOST_SPANS = 4


@dataclass(frozen=True)
class Sample:
    inside: Sequence[Sighting]
    runs: Sequence[int]
    """The run of each sighting in `inside`."""
    count: int
    """Of runs, including those in which nothing failed."""
    outside: Sequence[Sighting]

    def trainings(self) -> Iterator[Array]:
        """For each pair of runs, which of the sightings are from it."""
        for pair in range(max(1, self.count // 2)):
            yield np.array(self.runs) // 2 == pair

    def is_steady(self, values: Sequence[set[object]]) -> bool:
        """Whether every pair of runs has shown all of these values."""
        seen = [
            {v for its, used in zip(values, t, strict=True) if used for v in its}
            for t in self.trainings()
        ]
        return all(some == set().union(*values) for some in seen)


def exactly(inside: Array, outside: Array, room: float) -> Spans | None:
    return [(value, value) for value in inside.tolist()] if len(inside) <= _MOST_SPANS else None


def _between(neighbours: int, inside: Array, outside: Array, room: float) -> Spans:
    """Stretches that reach past so many right answers on each side."""
    reach = int(neighbours * room)
    outside = np.setdiff1d(outside, inside)
    ranks = np.searchsorted(outside, inside)
    gaps = np.diff(ranks)
    cuts = sorted(n for n in np.argsort(-gaps)[: _MOST_SPANS - 1] if gaps[n] > 4 * reach + 8)
    ends = np.r_[-np.inf, outside, np.inf]
    starts, stops = np.r_[0, np.add(cuts, 1)].astype(int), np.r_[cuts, len(inside) - 1].astype(int)
    lows, highs = ranks[starts] + 1 - reach, ranks[stops] + reach
    pairs = zip(ends.take(lows, mode="clip"), ends.take(highs, mode="clip"), strict=True)
    return [_rounded(float(low), float(high)) for low, high in pairs]


def _padded(margin: float, inside: Array, outside: Array, room: float) -> Spans | None:
    low, high = float(inside[0]), float(inside[-1])
    pad = room * margin * max(high - low, 1e-6 * abs(high))
    return [_rounded(low - pad, high + pad)] if math.isfinite(pad) else None


def _at_most(factor: float, inside: Array, outside: Array, room: float) -> Spans | None:
    limit = float(inside[-1]) * factor * room**0.4
    return [(-math.inf, _rounded(0, limit)[1])] if math.isfinite(limit) else None


def at_least(inside: Array, outside: Array, room: float) -> Spans | None:
    return [(float(inside[0] // (2 * room)), math.inf)] if inside[0] >= 16 else None


REGIONS: tuple[Fit, ...] = (exactly, *(partial(_between, n) for n in (1, 8, 64, 512)))
RANGES: tuple[Fit, ...] = (exactly, partial(_padded, 0.5), partial(_padded, 4))
LIMITS: tuple[Fit, ...] = tuple(partial(_at_most, factor) for factor in (1.5, 4, 32, 1024))


def _rounded(low: float, high: float) -> tuple[float, float]:
    """Outwards, to the fewest digits that make it hardly any wider."""

    def outwards(value: float, side: int) -> float:
        if not value or not math.isfinite(value):
            return value
        spare = min(high - low, abs(value)) / 20
        texts = (f"{value + side * spare / 2:.{digits}g}" for digits in range(1, 18))
        return next((v for v in map(float, texts) if 0 <= (v - value) * side <= spare), value)

    return outwards(low, -1), outwards(high, 1)


def _text(quantity: str, spans: Spans, with_nan: bool) -> str:
    def number(value: float) -> str:
        return repr(int(value) if abs(value) < 1e15 and value == int(value) else value)

    tests = [f"isnan({quantity})"] * with_nan
    for low, high in spans:
        if low == high:
            tests.append(f"{quantity} == {number(low)}")
        elif high == math.inf:
            tests.append(f"{quantity} >= {number(low)}")
        else:
            tests.append(f"{number(low)} <= " * (low > -math.inf) + f"{quantity} <= {number(high)}")
    return " or ".join(tests)


def _values(quantity: str, sightings: Sequence[Sighting]) -> list[Array]:
    """For each sighting; empty where the quantity has no one real value."""
    each = (measure(quantity, seen.scope) for seen in sightings)
    with np.errstate(all="ignore"):
        return [np.zeros(0) if v is None or v.dtype.kind == "c" else v.astype(float) for v in each]


def _distinct(parts: Sequence[Array]) -> tuple[Array, bool]:
    """The numbers, and whether there is a NaN besides."""
    values = np.unique(np.concatenate([np.zeros(0), *parts]))
    return values[~np.isnan(values)], bool(np.isnan(values).any())


def fitted(quantity: str, fits: Sequence[Fit], sample: Sample) -> str | None:
    """A condition on this quantity, by the first of `fits` that holds beyond its own data."""
    parts = _values(quantity, sample.inside)
    every, with_nan = _distinct(parts)
    outside = _distinct(_values(quantity, sample.outside))[0]
    if not len(every):
        return f"isnan({quantity})" if with_nan else None
    trainings = [
        _distinct([part for part, used in zip(parts, chosen, strict=True) if used])
        for chosen in sample.trainings()
    ]
    for fit in fits:
        for values, its_nan in trainings:
            spans = fit(values, outside, 1) if len(values) and its_nan == with_nan else None
            if (
                not spans
                or not np.any([(lo <= every) & (every <= hi) for lo, hi in spans], 0).all()
            ):
                break
        else:
            spans = fit(every, outside, 2)
            return (spans and _text(quantity, spans, with_nan)) or None
    return None


def untested(quantity: str, fit: Fit, sample: Sample) -> str | None:
    """A condition for failures that are too few to test it on."""
    every, with_nan = _distinct(_values(quantity, sample.inside))
    outside = _distinct(_values(quantity, sample.outside))[0]
    spans = fit(every, outside, 2) if len(every) else None
    return _text(quantity, spans, with_nan) if spans else None


def narrowest(
    candidates: Sequence[str | None], sample: Sample, gains: Sequence[float]
) -> tuple[str | None, float]:
    """Those that shut out most, joined, and the share of `outside` that they still let in."""
    valid = [
        text
        for text in dict.fromkeys(filter(None, candidates))
        if all(holds(text, seen.scope).all() for seen in sample.inside)
    ]
    chosen, share = valid[: len(gains)], 1.0
    if valid and sample.outside:
        lets = {t: np.concatenate([holds(t, seen.scope) for seen in sample.outside]) for t in valid}
        chosen, left = [], np.ones(len(lets[valid[0]]), bool)
        for gain in gains:
            counts = {text: int((left & let).sum()) for text, let in lets.items()}
            # Of those that do about as well, the first is the plainest.
            best = next(t for t in valid if counts[t] <= min(counts.values()) + 0.02 * left.sum())
            if counts[best] >= (1 - gain) * left.sum():
                break
            chosen.append(best)
            left &= lets[best]
        share = float(left.mean())
    return joined(chosen), share


def joined(tests: Sequence[str]) -> str | None:
    return " and ".join(f"({t})" if " or " in t and len(tests) > 1 else t for t in tests) or None
