"""Sorting, selection and modes of a lane. NaN sorts after every number, and all NaNs are equal.

Where ties leave a choice of indices, the relations in `positions` judge them.
"""

import math
from collections import Counter
from typing import Any

from harness.oracles import long_lanes
from harness.oracles.answer import UNSPECIFIED, InvalidError, OneOf, UndefinedError

Lane = list[Any]


def ascending(x: Lane) -> Lane:
    numbers = [value for value in x if value == value]
    return sorted(numbers) + [math.nan] * (len(x) - len(numbers))


def _stable_order(x: Lane, descending: bool) -> list[int]:
    nans = [place for place, value in enumerate(x) if value != value]
    places = [place for place, value in enumerate(x) if value == value] if nans else range(len(x))
    order = sorted(places, key=x.__getitem__, reverse=descending)
    return nans + order if descending else order + nans


@long_lanes.twin(long_lanes.sort)
def sort(x: Lane, descending: bool, stable: bool) -> tuple[Lane, Lane]:
    if stable:
        order = _stable_order(x, descending)
        return [x[place] for place in order], order
    values = ascending(x)[:: -1 if descending else 1]
    if len({math.copysign(1, value) for value in values if value == 0}) == 2:
        either = OneOf(0.0, -0.0)
        values = [value or either for value in values]
    return values, [UNSPECIFIED] * len(x)


@long_lanes.twin(long_lanes.argsort)
def argsort(x: Lane, descending: bool, stable: bool) -> Lane:
    order = _stable_order(x, descending)
    if stable:
        return order
    copies = Counter(value if value == value else None for value in x)
    alone = [copies[value if value == value else None] == 1 for value in x]
    return [place if alone[place] else UNSPECIFIED for place in order]


def _in_range(x: Lane, k: int) -> None:
    if k > len(x):
        raise InvalidError("k exceeds the length of the lane")


def kthvalue(x: Lane, k: int) -> tuple[Any, Any]:
    _in_range(x, k)
    return ascending(x)[k - 1], UNSPECIFIED


def topk(x: Lane, k: int, largest: bool) -> tuple[Lane, Lane]:
    _in_range(x, k)
    return ascending(x)[:: -1 if largest else 1][:k], [UNSPECIFIED] * k


def mode(x: Lane) -> tuple[Any, Any, int]:
    """Every most frequent value, its index, and how often it occurs."""
    if not x:
        raise UndefinedError
    counts = Counter([value if value == value else math.nan for value in x])
    most = max(counts.values())
    tied = ascending([value for value, count in counts.items() if count == most])
    return OneOf(*tied), UNSPECIFIED, most
