"""The cases at which derivatives are checked. Each one's note says to which order."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from harness.cases import combinations, elementwise
from harness.cases.case import Case
from harness.cases.combinations import Columns, take
from harness.cases.edges import convert
from harness.cases.supply import Supply
from harness.numerics.dtypes import FLOAT64, Array, DType, pick, widen

FIRST, SECOND = "first derivative", "second derivative"
WEIGHTED = "weighted"
"""Added to the note of a case that is differenced as a whole, under uneven output weights."""

GRID = 2.0**-10
"""Whole cases lie on this grid, so that small steps from them are exact."""


def cases(supply: Supply, sample: Case) -> Iterator[Case]:
    by_element = supply.variant.inputs == "elementwise"
    precise = supply.dtype is FLOAT64
    if by_element:
        yield from _by_element(supply, sample)
    if precise and sample.size <= 100:
        whole = _on_grid(supply, sample)
        yield replace(whole, note=f"{FIRST}, {WEIGHTED}", lean=not by_element)
        if not by_element:
            yield replace(whole, note=f"{SECOND}, {WEIGHTED}")
        if supply.variant.inputs == "lanes":
            yield from _lane_edges(supply, replace(whole, note=f"{FIRST}, {WEIGHTED}"))


def _by_element(supply: Supply, sample: Case) -> Iterator[Case]:
    edges = combinations.few(supply)
    edges = {name: column for name, column in edges.items() if name not in sample.scalars}
    precise = supply.dtype is FLOAT64
    for settings in supply.settings[: 3 if precise else 1]:
        base = sample.with_args(**settings)
        first = _usable(supply, base, edges)
        yield replace(base.with_args(**first), note=FIRST, lean=precise)
        if precise:
            # A second derivative holds a square, so at the far edges it is seldom in range.
            sizes = np.abs([widen(column) for column in first.values()])
            moderate = ((sizes == 0) | ((sizes > 1e-20) & (sizes < 1e10))).all(axis=0)
            yield replace(base.with_args(**take(first, moderate)), note=SECOND)
    either = [n for n, arg in supply.variant.args.items() if arg.kinds >= {"array", "scalar"}]
    core = combinations.pools(supply, core=True)
    for name in either if precise and len(edges) == 2 else ():
        others = {other: core[other] for other in edges if other != name}
        for value in (0.0, 0.5, 2.0):
            base = sample.with_args(**{name: np.array(value)})
            base = replace(base, scalars=sample.scalars | {name}, note=FIRST)
            yield base.with_args(**_usable(supply, base, others))


def _usable(supply: Supply, base: Case, columns: Columns) -> Columns:
    usable = elementwise.defined(supply, base.with_args(**columns))
    for column in columns.values():
        usable &= widen(column) == widen(column)
    return take(columns, usable)


def _on_grid(supply: Supply, sample: Case) -> Case:
    def snapped(value: object, dtype: DType = supply.dtype) -> object:
        if isinstance(value, list):
            return [snapped(item) for item in value]
        if isinstance(value, np.ndarray) and value.dtype == dtype.numpy:
            return convert(np.asarray(np.rint(widen(value) / GRID) * GRID), dtype)
        return value

    return sample.with_args(**{name: snapped(value) for name, value in sample.args.items()})


def _lane_edges(supply: Supply, sample: Case) -> Iterator[Case]:
    """One short lane with a zero, a dominant element, an infinity or an omitted NaN in it."""
    name = supply.variant.operands[0]
    # Values from a maker are valid only together, unless the op takes even a NaN among them.
    fussy = supply.variant.args[name].maker and pick(supply.variant.nan, supply.dtype) == "never"
    if len(supply.variant.operands) > 1 or fussy:
        return
    lane: Array = sample.args[name][:1]
    omitted = [np.nan] * (pick(supply.variant.nan, supply.dtype) == "omit")
    for value in (0.0, 60.0, -800.0, np.inf, -np.inf, *omitted):
        for place in (0, 2):
            changed = lane.copy()
            changed[..., place] = value
            yield sample.with_args(**{name: changed})
            if value == 0 and not supply.variant.args[name].maker:
                yield replace(sample.with_args(**{name: changed}), note=f"{SECOND}, {WEIGHTED}")
