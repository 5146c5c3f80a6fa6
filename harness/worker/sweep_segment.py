"""Sums up one segment of a sweep in the few numbers that go back to the harness."""

from __future__ import annotations

from typing import Any, Tuple

import numpy as np

from .floats import gross_error
from .sweep_errors import ErrorMeasure
from .sweep_inputs import Space
from .wire import Host

Point = Tuple[int, float, float]
"""An index, the result there, and the reference."""

EDGES = (0.5, 1, 1.5, 2, 3, 4, 8, 16, 2**8, 2**16, 1e300)
"""The errors above which inputs are counted. The last parts finite errors from infinite ones."""

KEPT = 32
"""The most suspects of one kind that a segment sends back."""


def probes(start: int, size: int) -> list[int]:
    """Its first input, which may be a zero or an infinity, and two that fall anywhere."""
    turn = 2 * (start // size)
    return [start, *(start + 1 + (turn + n) * 2654435761 % (size - 1) for n in (1, 2))]


def summary(start: int, judged: int, above: list[int], points: list[Point]) -> dict[str, Any]:
    """`points` are the probes, and then the worst input that the screen passed."""
    return {"start": start, "judged": judged, "above": above, "points": points, "suspects": []}


class Segment:
    def __init__(self, space: Space, measure: ErrorMeasure, start: int) -> None:
        self.space, self.measure, self.start = space, measure, start
        self.judged = 0
        self.above = [0] * len(EDGES)
        self.points: list[Point] = []
        self._probes = probes(start, space.segment)
        self._worst: tuple[float, list[Point]] = (0, [])
        self._suspects: list[tuple[Any, ...]] = []

    def add(self, start: int, got: Host, right: Host) -> None:
        """Screen one block."""
        space, count = self.space, len(got)
        for index in self._probes:
            if 0 <= index - start < count:
                self.points.append((index, float(got[index - start]), float(right[index - start])))
        errors = self.measure.errors(got, right)
        self.judged += count
        if space.may_be_unspecified(start, count):
            free = space.unspecified(space.indices(start))
            self.judged -= int(np.count_nonzero(free))
            if errors is not None:
                errors[free] = 0
        if errors is None:
            return
        at = int(errors.argmax())
        if errors[at] > self.measure.limit:
            self._set_aside(start, got, right, errors)
            at = int(errors.argmax())
        worst = float(errors[at])
        self._count(errors, worst)
        if worst > self._worst[0]:
            self._worst = (worst, [(start + at, float(got[at]), float(right[at]))])

    def _count(self, errors: Host, worst: float) -> None:
        for n, edge in enumerate(EDGES):
            if worst <= edge:
                break
            self.above[n] += int(np.count_nonzero(errors > edge))

    def _set_aside(self, start: int, got: Host, right: Host, errors: Host) -> None:
        places = np.flatnonzero(errors > self.measure.limit)
        indices = self.space.indices(start)[places]
        found = (indices, got[places].astype(np.float64), right[places], errors[places])
        errors[places] = 0
        # IEEE 754 has a signalling NaN give NaN even where a quiet one would not: pow(nan, 0).
        kept = ~(np.isnan(found[1]) & self.space.signalling(indices))
        self._suspects.append(tuple(column[kept] for column in found))

    def summary(self) -> dict[str, Any]:
        made = summary(self.start, self.judged, self.above, self.points + self._worst[1])
        if self._suspects:
            indices, got, right, errors = map(np.concatenate, zip(*self._suspects))
            self._count(errors, errors.max(initial=0))
            kinds = self._kinds(got, right, errors)
            for kind in np.flatnonzero(np.bincount(kinds)):
                members = np.flatnonzero(kinds == kind)
                kept = members[_telling(errors[members])]
                made["suspects"].append((len(members), indices[kept].tolist(), got[kept].tolist()))
        return made

    def _kinds(self, got: Host, right: Host, errors: Host) -> Any:
        """Suspects that look different are kept apart, so that a flood hides no other fault."""
        looks = (
            np.isnan(got),
            np.isinf(got),
            got == 0,
            np.isnan(right),
            np.abs(right) >= self.measure.top,
            np.signbit(got) != np.signbit(right),
            (errors > gross_error(self.measure.dtype)) & np.isfinite(got) & (got != 0),
        )
        return sum(look.view(np.uint8) * np.uint8(1 << n) for n, look in enumerate(looks))


def _telling(errors: Host) -> Any:
    """All of a few. Of many, the worst, both ends, and some in between."""
    if len(errors) <= KEPT:
        return np.arange(len(errors))
    half = KEPT // 2
    spread = np.linspace(0, len(errors) - 1, half).round().astype(np.intp)
    # The worst of each stretch: a partition would be slow on the many equal errors of a flood.
    bounds = np.linspace(0, len(errors), half + 1).astype(np.intp)
    worst = [low + errors[low:high].argmax() for low, high in zip(bounds, bounds[1:])]
    return np.union1d(spread, worst)
