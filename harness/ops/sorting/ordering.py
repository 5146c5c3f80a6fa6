"""Sorting a lane. NaN sorts after every number, and all NaNs are equal.

Where ties leave a choice of indices, relations judge them.
"""

import math
from collections import Counter
from typing import Any

import numpy as np

from harness.expect.answer import UNSPECIFIED, OneOf
from harness.kinds.lanes.answers import Lane, takes_arrays
from harness.numerics.dtypes import Array


def ascending(x: Lane) -> Lane:
    numbers = [value for value in x if value == value]
    return sorted(numbers) + [math.nan] * (len(x) - len(numbers))


def _stable_order(x: Lane, descending: bool) -> list[int]:
    nans = [place for place, value in enumerate(x) if value != value]
    places = [place for place, value in enumerate(x) if value == value] if nans else range(len(x))
    order = sorted(places, key=x.__getitem__, reverse=descending)
    return nans + order if descending else order + nans


def _proven_order(x: Array, descending: bool) -> tuple[Array, Array]:
    """The order, and which neighbours in it are tied. NumPy proposes it; comparisons prove it."""
    if descending:
        order, tied = _proven_order(x[::-1], False)
        return len(x) - 1 - order[::-1], tied[::-1]
    order = np.lexsort([x])
    before, after = x[order[:-1]], x[order[1:]]
    tied = (before == after) | ((before != before) & (after != after))
    rising = (before < after) | ((before == before) & (after != after))
    if not (rising | (tied & (order[:-1] < order[1:]))).all():
        raise ArithmeticError("the harness's own NumPy does not sort")
    return order, tied


def _sorted_array(x: Array, descending: bool, stable: bool) -> tuple[Array, Array]:
    order, _ = _proven_order(x, descending)
    values = x[order]
    if stable:
        return values, order
    signs = {math.copysign(1, zero) for zero in values[values == 0].tolist()}
    return np.ma.array(values, mask=(values == 0) & (len(signs) > 1)), np.ma.array(order, mask=True)


@takes_arrays
def sort(x: Lane | Array, descending: bool, stable: bool) -> tuple[Any, Any]:
    if isinstance(x, np.ndarray):
        return _sorted_array(x, descending, stable)
    if stable:
        order = _stable_order(x, descending)
        return [x[place] for place in order], order
    values = ascending(x)[:: -1 if descending else 1]
    if len({math.copysign(1, value) for value in values if value == 0}) == 2:
        either = OneOf(0.0, -0.0)
        values = [value or either for value in values]
    return values, [UNSPECIFIED] * len(x)


@takes_arrays
def argsort(x: Lane | Array, descending: bool, stable: bool) -> Any:
    if isinstance(x, np.ndarray):
        proven, tied = _proven_order(x, descending)
        return (
            proven if stable else np.ma.array(proven, mask=np.r_[tied, False] | np.r_[False, tied])
        )
    order = _stable_order(x, descending)
    if stable:
        return order
    copies = Counter(value if value == value else None for value in x)
    alone = [copies[value if value == value else None] == 1 for value in x]
    return [place if alone[place] else UNSPECIFIED for place in order]


def put_in_order(x: Array, axis: int, descending: bool, indices: Array) -> None:
    """The indices sort each lane, with NaN as the greatest value."""
    assert ((indices >= 0) & (indices < x.shape[axis])).all(), "an index is out of range"
    lanes = np.moveaxis(np.take_along_axis(x, indices, axis), axis, -1)
    lanes = lanes[..., ::-1] if descending else lanes
    before, after = lanes[..., :-1], lanes[..., 1:]
    assert ((before <= after) | (after != after)).all(), "the indices do not sort the lane"


def keep_zeros(x: Array, axis: int, values: Array) -> None:
    """Each lane has as many negative zeros as before."""
    before, after = (((a == 0) & np.signbit(a)).sum(axis) for a in (x, values))
    assert (before == after).all(), "sorting changes how many zeros are negative"
