"""Finding the bin of each element, and counting the elements of each bin.

An element within its bound of an edge may fall on either side.
"""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from harness.formula import branches, indexing, moves, ordering, sums
from harness.formula.bounded import Bounded, Operand, detach, loosened, result_of, unknown
from harness.formula.entering import all_discrete, cast, floats, in_registers, lift
from harness.numerics.dtypes import INT64, Array


def searchsorted(
    edges: Operand, keys: Operand, side: str = "left", sorter: Operand | None = None
) -> Bounded:
    """Any search ends after the leading edges that are surely below the key, and before the
    trailing ones that surely are not. That holds even if the edges are out of order."""
    a, x = (lift(edges), lift(keys)) if all_discrete(edges, keys) else floats(edges, keys)
    a = a if sorter is None else indexing.gather(a, -1, sorter)
    shape, before = x.shape, np.less if side == "left" else np.less_equal
    x = moves.reshape(x, [x.value.size]) if a.ndim == 1 else x
    (a_low, a_high), (x_low, x_high) = _limits(a), _limits(x)
    found = _count_before(a.value, x.value, before)
    least = _count_before(np.maximum.accumulate(a_high, -1), x_low, before)
    most = _count_before(np.minimum.accumulate(a_low[..., ::-1], -1)[..., ::-1], x_high, before)
    reach = np.maximum(most - found, found - least)
    # Libraries differ on the order of NaNs.
    unordered = _may_be_nan(x) | _may_be_nan(a).any(-1, keepdims=True)
    result = unknown(result_of((a, x), found, reach, reach * reach, INT64), unordered)
    return moves.reshape(result, shape)


def bincount(indices: Operand, weights: Operand | None = None, minlength: int = 0) -> Bounded:
    """An index that is in doubt may be counted in any bin."""
    x = lift(indices)
    places = x.value.astype(np.int64)
    length = max(int(places.max(initial=-1)) + 1, minlength)
    if weights is not None:
        [terms] = floats(weights)
        return indexing.if_certain(sums.sum_at(in_registers(terms), places, (length,)), [x])
    doubtful = np.count_nonzero(x.bound)
    return result_of([x], np.bincount(places, minlength=length), doubtful, doubtful**2, INT64)


def histogram(operand: Operand, bins: int, low: float = 0, high: float = 0) -> Bounded:
    """torch's `histc`: equal bins from `low` to `high`, or over the data if those are equal."""
    [x] = floats(detach(moves.reshape(lift(operand), [lift(operand).value.size])))
    if low == high and x.value.size:
        start, end = ordering.amin(x), ordering.amax(x)
        margin = cast(branches.compare(np.equal, start, end), x.dtype)
        position = (x - (start - margin)) / (end - start + margin * 2) * bins
        outside = unsure = np.zeros(x.shape, bool)
    else:
        position = _position(x, low, bins / (high - low or 1))
        below, above = branches.compare(np.less, x, low), branches.compare(np.greater, x, high)
        outside = below.value | above.value | np.isnan(x.near)
        unsure = below.bound + above.bound > 0
    counts = cast(_counts(position, bins, outside, unsure), x.dtype)
    # A count is a sum of ones, and stops growing once the accumulator has no room for one more.
    lost = np.maximum(counts.near + counts.bound - 1 / x.format.accumulator, 0)
    return replace(loosened(counts, lost), grid=0.0) if lost.any() else counts


def _position(x: Bounded, low: float, bins_per_unit: float) -> Bounded:
    """Where `x` lies, in bins. Small integers, such as the numbers of experts, may lie exactly on
    the edges, and they stay there if the width of a bin is a power of two."""
    position = (x - low) / (1 / bins_per_unit)
    if math.frexp(bins_per_unit)[0] != 0.5 or not float(low).is_integer():
        return position
    small = (x.magnitude + abs(low)) * x.format.unit < 1
    exact = ((x.bound == 0) | (x.grid > 0)) & (x.value % 1 == 0) & small
    return replace(position, bound=np.where(exact, 0, position.bound))


def _counts(position: Bounded, bins: int, outside: Array, maybe_outside: Array) -> Bounded:
    """An element in doubt adds 1 to the bound of each bin that it may fall in."""

    def bin_of(array: Array, if_nan: int) -> Array:
        return np.asarray(np.nan_to_num(array, nan=if_nan).clip(0, bins - 1).astype(np.int64))

    low, high = _limits(position)
    first, last = bin_of(low, 0), bin_of(high, bins)
    doubtful = maybe_outside | (first != last) & ~outside
    opened = np.bincount(first[doubtful], minlength=bins + 1)
    closed = np.bincount(last[doubtful] + 1, minlength=bins + 1)
    reach = np.cumsum(opened - closed)[:-1]
    counts = np.bincount(bin_of(position.value, 0)[~outside], minlength=bins)
    return result_of([position], counts, reach, reach * reach, INT64)


def _limits(x: Bounded) -> tuple[Array, Array]:
    return (x.value, x.value) if x.exact or x.grid else (x.value - x.bound, x.value + x.bound)


def _may_be_nan(x: Bounded) -> Array:
    return np.asarray(np.isnan(x.near) | ~np.isfinite(x.bound))


def _count_before(edges: Array, keys: Array, before: Any) -> Array:
    """A binary search of every lane at once."""
    length, count = edges.shape[-1], np.zeros(keys.shape, np.int64)
    for bit in reversed(range(length.bit_length())):
        further = np.minimum(count + 2**bit, length)
        count = np.where(before(np.take_along_axis(edges, further - 1, -1), keys), further, count)
    return count
