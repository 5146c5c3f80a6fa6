"""The lanes at which an op's gradient is checked, besides its sample."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from harness.cases.case import Case
from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert
from harness.numerics.dtypes import FLOAT64, Array, dtype_of, pick, widen

_WIDTHS = (1027, 1024)
_MANY = 343
_DOMINANT = 42.0
"""Beside its exponential, those of ordinary values are lost in float64."""


def cases(context: InputContext, sample: Case) -> Iterator[Case]:
    sample = replace(sample, layouts=("contiguous",), every_form=False, every_way=False)
    if context.dtype is FLOAT64:
        yield from _lane_edges(context, sample)
    if sample.args.get("axis", -1) is not None:
        # A formula's bound is tightest on small values, since exp magnifies an absolute error.
        scale = 1 / 16 if context.variant.formula else 1
        rows = {name: convert(widen(a) * scale, dtype_of(a)) for name, a in sample.arrays()}
        yield sample.with_args(**{name: np.tile(a, (_MANY, 1)) for name, a in rows.items()})
    # Without a formula, each element whose slope is judged costs two answers for the whole lane.
    for width in _WIDTHS[: 2 if context.variant.formula else 1]:
        width = min(width, context.variant.longest or width)
        operands = {name: _long_lane(context, name, width) for name, _ in sample.arrays()}
        if all(len(lane) for lane in operands.values()):
            yield sample.with_args(**operands)


def _long_lane(context: InputContext, name: str, width: int) -> Array:
    """Without ties even in bfloat16, and with the extremes among its last three values."""
    dtype = context.dtype_of(name)
    if context.variant.args[name].maker:
        rows = context.made(name, width)
        # The most varied rows, and another for each operand.
        usable = [row for row in rows if (np.abs(widen(row)) < 64).all()]
        usable.sort(key=lambda row: -len(set(widen(row).tolist())) - 1000 * row.all())
        return np.array(usable[context.variant.operands.index(name) :][:1])
    sizes = np.ldexp(*np.meshgrid(np.arange(128, 256), np.arange(-10, -5))).ravel()
    lane = seeded("long lane", name).permutation([*sizes, *-sizes])[:width]
    lane[-3:] = -4.5, 2.0**-4, 5
    return convert(lane, dtype)[None]


def _lane_edges(context: InputContext, sample: Case) -> Iterator[Case]:
    """One short lane with a zero, a dominant element, an infinity or an omitted NaN in it."""
    name = context.variant.operands[0]
    # Values from a maker are valid only together, unless the op takes even a NaN among them.
    fussy = context.variant.args[name].maker and pick(context.variant.nan, context.dtype) == "never"
    if len(context.variant.operands) > 1 or fussy:
        return
    lane: Array = sample.args[name][:1]
    omitted = [np.nan] * (pick(context.variant.nan, context.dtype) == "omit")
    for value in (0.0, _DOMINANT, -800.0, np.inf, -np.inf, *omitted):
        for place in (0, 2):
            changed = lane.copy()
            changed[..., place] = value
            # A tangent of 0 times an infinite slope spoils a whole lane in any forward mode.
            edge = replace(sample.with_args(**{name: changed}), every_way=bool(np.isfinite(value)))
            yield edge
            if value == _DOMINANT and not place:
                # The other outputs would swamp the tiny slopes of the dominant one.
                yield replace(edge, only=0, every_way=False)
            if value == 0 and not context.variant.args[name].maker:
                yield replace(edge, order=2, directed=True)
