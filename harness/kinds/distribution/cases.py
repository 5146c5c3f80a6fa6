"""The cases of a method: parameters from their ranges, each with points of its own support."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.random import Generator

from harness.cases.case import Case, Purpose
from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert
from harness.expect.facts import facts
from harness.kinds.distribution.evaluate import sharpest
from harness.kinds.distribution.family import Method, Row
from harness.numerics.dtypes import widen
from harness.spec.functions import resolve

ONLY_FINITE = "only finite"
"""The note of a gradient case so far out that only a NaN or an infinity counts as wrong."""

_FEW = 6
_LENGTHS = (_FEW, 131, 515, 1027)
"""Rows are repeated to fill one of these, so that a backend that compiles meets few shapes."""
_DRAWN = {"quick": 4, "nightly": 60}
_MOST_CROSSED = 16


class Rows:
    """Makes the rows of one dtype and one size of vector, rounded to that dtype."""

    def __init__(self, context: InputContext, size: int, settings: Row) -> None:
        self.context, self.size, self.settings = context, size, settings
        self.method: Method = resolve(context.variant.oracle or "")
        operands = context.variant.operands
        self.ranges = {n: each for n, each in self.method.ranges.items() if n in operands}
        self.fixed = seeded("distribution", size)
        self.plain = self.drawn(self.fixed, _FEW)

    def rounded(self, value: Any) -> Any:
        return widen(convert(np.array(value, float), self.context.dtype)).tolist()

    def valid(self, rows: Iterable[Row]) -> Iterator[Row]:
        rounded = ({name: self.rounded(value) for name, value in row.items()} for row in rows)
        return filter(self.method.is_valid, rounded)

    def drawn(self, rng: Generator, count: int) -> list[Row]:
        rows = ({n: r.draw(rng, self.size) for n, r in self.ranges.items()} for _ in range(10**4))
        return list(itertools.islice(self.valid(rows), count))

    def crossed(self, pools: Mapping[str, Iterable[Any]]) -> list[Row]:
        rows = [dict(zip(pools, row, strict=True)) for row in itertools.product(*pools.values())]
        most = _MOST_CROSSED * (1 if self.method.support else 8) // self.size**2
        return list(self.valid(rows[n] for n in self.fixed.permutation(len(rows))[:most]))

    def everyday(self) -> list[Row]:
        special = self.crossed({name: r.special(self.size) for name, r in self.ranges.items()})
        count = _DRAWN[self.context.effort.name] * (1 if self.method.support else 8)
        return special + self.drawn(self.context.rng, max(1, count // self.size**2))

    def extreme(self) -> list[Row]:
        """Each extreme among everyday values, and all parameters of one range at the same one."""
        pools = {n: list(r.extreme(self.context.dtype, self.size)) for n, r in self.ranges.items()}
        plain, rows = itertools.cycle(self.plain), []
        for name, pool in pools.items():
            alike = [other for other in pools if self.ranges[other] is self.ranges[name]]
            rows += [next(plain) | {name: value} for value in pool]
            if alike[1:] and name == alike[0]:
                rows += [next(plain) | dict.fromkeys(alike, value) for value in pool]
        return list(self.valid(rows)) + ([] if self.method.support else self.crossed(pools))

    def with_points(self, rows: list[Row], far: bool) -> list[Row]:
        if (support := self.method.support) is None:
            return rows
        placed = []
        for row in rows:
            # The points of a row are the same for every seed, unless the row is not.
            near, distant = support.points(self.context.dtype, seeded(repr(row)), row)
            points = self.rounded(near + distant * far)
            placed += [{"x": x} | row for x in {repr(x): x for x in points}.values()]
        return [row for row in placed if self.method.place(row) != "between"]

    def near(self, turn: int = 0) -> list[Row]:
        """A few everyday rows."""
        each = [self.with_points([row], far=False) for row in self.plain]
        each = [[row for row in rows if self.is_taken(row)] for rows in each]
        return [rows[(n + turn) % len(rows)] for n, rows in enumerate(each)]

    def inside(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if self.method.place(row) == "inside"]

    def is_taken(self, row: Row) -> bool:
        """Whether no library's validation may refuse it."""
        place, support = self.method.place(row), self.method.support
        closed = support is not None and support.closed
        return place == "inside" or (place == "edge" and closed)

    def case(self, rows: list[Row], purpose: Purpose = "values", **flags: Any) -> Case:
        length = next((n for n in _LENGTHS if n >= len(rows)), len(rows))
        rows = list(itertools.islice(itertools.cycle(rows), length))
        names, dtype = self.context.variant.operands, self.context.dtype
        arrays = {name: convert(np.array([row[name] for row in rows]), dtype) for name in names}
        return replace(Case(arrays | self.settings, purpose, short_list=True), **flags)

    def long(self, rows: list[Row], among: list[Row], purpose: Purpose) -> Case:
        """The rows repeated, and then those `among` the others at which an error shows best.

        Only in 16 bits can a wrong last element hide in the bound of an everyday row.
        """
        dtype, backward = self.context.dtype, purpose == "gradient"
        given = self.settings | facts(dtype)
        ending = sharpest(self.method, among, given, backward) if dtype.narrow else self.near()
        body = itertools.islice(itertools.cycle(rows), _LENGTHS[-1] - len(ending))
        return self.case([*body, *ending], purpose)


def cases(context: InputContext) -> Iterator[Case]:
    sizes = resolve(context.variant.oracle or "").family.sizes
    for turn, (size, settings) in enumerate(itertools.product(sizes, context.settings)):
        rows = Rows(context, size, settings)
        if not turn:
            yield rows.case(rows.near(), every_form=True, sample=True)
            yield from _shaped(rows)
            yield from _wrong(rows)
        inside: list[Row] = []
        for parameters in (rows.everyday(), rows.extreme()):
            placed = rows.with_points(parameters, far=True)
            inside += rows.inside(placed)
            layouts = ("contiguous", "strided")
            taken = [row for row in placed if rows.is_taken(row)]
            yield rows.case(taken, layouts=layouts, every_form=True, short_list=not turn)
            if others := [row for row in placed if not rows.is_taken(row)]:
                yield rows.case(others, _outside(rows, others), short_list=not turn)
        if not turn:
            yield replace(rows.long(rows.near(), inside, "values"), short_list=False)


def gradient_cases(context: InputContext) -> Iterator[Case]:
    size = resolve(context.variant.oracle or "").family.sizes[0]
    rows = Rows(context, size, context.settings[0])
    near = rows.inside(rows.with_points(rows.everyday(), far=False))
    near = near[:: 1 + len(near) // _LENGTHS[1]]
    yield rows.long(near, near, "gradient")
    if not context.dtype.narrow:
        far = rows.with_points(rows.plain[:2], far=True) + rows.with_points(rows.extreme(), False)
        yield rows.case(rows.inside(far), "gradient", note=ONLY_FINITE)


def _shaped(rows: Rows) -> Iterator[Case]:
    """One distribution, none, and several points for each of a batch."""
    sample = rows.case(rows.near(), short_list=False)
    arrays = dict(sample.arrays())
    yield sample.with_args(**{name: array[0, ...] for name, array in arrays.items()})
    yield sample.with_args(**{name: array[:0] for name, array in arrays.items()})
    square = {name: array.reshape(2, -1, *array.shape[1:]) for name, array in arrays.items()}
    yield replace(sample.with_args(**square), layouts=("contiguous", "transposed"))
    if rows.method.support:
        yield sample.with_args(x=np.stack([rows.case(rows.near(n)).args["x"] for n in range(4)]))


def _wrong(rows: Rows) -> Iterator[Case]:
    """A call for each wrong value, since validation refuses a call as a whole."""
    near, support = rows.near(), rows.method.support
    for name, each in rows.ranges.items():
        for value in each.invalid(rows.size):
            yield rows.case([*near[1:], near[0] | {name: value}], "refusable")
    for points in zip(*map(support.outside, near), strict=True) if support else ():
        moved = [row | {"x": x} for row, x in zip(near, points, strict=True)]
        yield rows.case(moved, _outside(rows, moved))


def _outside(rows: Rows, placed: list[Row]) -> Purpose:
    owed = rows.method.total and all(row["x"] == row["x"] for row in placed)
    return "values" if owed else "refusable"
