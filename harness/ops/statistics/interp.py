"""The oracle, the bound and the cases of piecewise linear interpolation."""

import bisect
import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from harness.cases import patterns, values
from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.expect.answer import UNSPECIFIED
from harness.numerics.dtypes import Array, DType, widen
from harness.numerics.rounding import to_mpfr
from harness.ops.statistics.binning_inputs import around


def _interpolated(point: float, xp: list[float], fp: list[float], outside: float | None) -> Any:
    if point != point:
        # One knot alone makes a constant function, whose value a library may return unasked.
        return UNSPECIFIED if len(xp) == 1 and outside is None else math.nan
    if not xp[0] <= point <= xp[-1]:
        return fp[0 if point < xp[0] else -1] if outside is None else outside
    left = bisect.bisect_right(xp, point) - 1
    if xp[left] == point:
        return fp[left]
    width = to_mpfr(xp[left + 1]) - xp[left]
    to_right, to_left = to_mpfr(xp[left + 1]) - point, to_mpfr(point) - xp[left]
    return (to_right * fp[left] + to_left * fp[left + 1]) / width


def interp(x: Array, xp: Array, fp: Array, outside: float | None) -> Array:
    knots, heights = xp.tolist(), fp.tolist()
    found = [_interpolated(point, knots, heights, outside) for point in x.ravel().tolist()]
    return np.array(found, object).reshape(x.shape)


def interp_bound(x: Array, xp: Array, fp: Array, working: DType) -> Array:
    """f0 + (f1 - f0) (x - x0) / (x1 - x0) rounds five times by u |f1 - f0|, and once by u |f|."""
    left = np.clip(np.searchsorted(xp, x, "right") - 1, 0, max(len(xp) - 2, 0))
    size = np.maximum(np.abs(fp[left]), np.abs(fp[np.minimum(left + 1, len(fp) - 1)]))
    inside = (xp[0] <= x) & (x <= xp[-1]) & np.isfinite(size)
    bound = size * (6 * working.eps) + 4 * working.smallest_subnormal
    return np.where(inside, bound, 0)


def knots(context: InputContext) -> Iterator[Case]:
    """Points at, beside, between and beyond increasing knots."""
    dtype, rng = context.dtype, context.fixed
    xp = convert([-3, -1, 0, 0.5, 2, 2.5, 7, 9], dtype)
    fp = values.plain(rng, dtype, 8)
    sample = {"x": values.plain(rng, dtype, (3, 5)), "xp": xp, "fp": fp}
    yield Case(sample | context.settings[0], sample=True)

    def probing(xp: Array, fp: Array, short_list: bool = False) -> Case:
        some = xp[:: -max(1, len(xp) // 40)]
        between = convert(widen(xp[1:][-40:]) * 0.25 + widen(xp[:-1][-40:]) * 0.75, dtype)
        x = np.concatenate([around(some, dtype), between])
        args = {"x": x, "xp": xp, "fp": fp} | context.next_settings()
        return Case(args, layouts=("contiguous", "strided"), short_list=short_list)

    yield probing(xp, fp, short_list=True)
    yield from (probing(xp[:count], fp[:count]) for count in (1, 2))
    for count, settings in product((1, 2, 8), context.settings):
        x = convert([np.nan, np.inf, -np.inf], dtype)
        yield Case({"x": x, "xp": xp[:count], "fp": fp[:count]} | settings, short_list=count == 2)
    yield from (probing(xp, lane) for lane in patterns.lanes(rng, dtype, 8))
    for heights in ([1, np.inf], [np.inf, 1], [1, np.nan], [-dtype.max, dtype.max]):
        yield probing(xp[:2], convert(heights, dtype), short_list=True)
    # Knots so close that a slope overflows, and so far apart that their distance does.
    for scale in (dtype.eps**2, dtype.smallest_normal * 4, dtype.max / 16):
        close = convert(widen(xp[-2:]) * scale, dtype)
        yield probing(close, convert(widen(fp[:2]) * 100, dtype), short_list=True)
    yield probing(convert([-0.75 * dtype.max, 0.75 * dtype.max], dtype), fp[:2], short_list=True)
    for n in context.sizes:
        many = np.unique(widen(values.plain(context.rng if n == 17 else rng, dtype, n)))
        yield probing(convert(many, dtype), values.plain(rng, dtype, len(many)))
        if n < 5000:
            yield Case(sample | {"x": values.spiked(rng, dtype, n, 0.02)} | context.next_settings())
