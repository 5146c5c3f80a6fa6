"""Ops that pick elements of a lane: by rank, by frequency, or as the extreme so far.

Where ties leave a choice of indices, relations judge them.
"""

import math
from collections import Counter
from itertools import accumulate
from typing import Any

import numpy as np

from harness.expect.answer import UNSPECIFIED, InvalidError, OneOf, UndefinedError
from harness.kinds.lanes.answers import Lane
from harness.numerics.dtypes import Array
from harness.ops.reduction.extremes import argmax
from harness.ops.sorting.ordering import ascending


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


def nanargmax(x: Lane, nan_policy: str) -> int:
    if all(value != value for value in x):
        raise InvalidError("a lane has no number in it")
    return argmax(x, nan_policy)


def nanargmax_above_minus_infinity(x: Lane, nan_policy: str) -> Any:
    """For a library that stands -inf in for NaN, and warns that it cannot tell the two apart."""
    place = nanargmax(x, nan_policy)
    return UNSPECIFIED if x[place] == -math.inf and any(v != v for v in x) else place


def nanargmax_or_minus_one(x: Lane, nan_policy: str) -> int:
    return -1 if x and all(value != value for value in x) else nanargmax(x, nan_policy)


def _running(x: Lane, sign: int, nan_wins: bool) -> tuple[Lane, Lane]:
    def step(best: Any, value: Any) -> Any:
        if value != value or best != best:
            return value if (value != value) == nan_wins else best
        return value if sign * value > sign * best else best

    # Any place that holds the value is right, so a relation judges the indices.
    return list(accumulate(x, step)), [UNSPECIFIED] * len(x)


def cummax(x: Lane, nan_policy: str) -> tuple[Lane, Lane]:
    return _running(x, 1, nan_wins=nan_policy != "omit")


def cummin(x: Lane, nan_policy: str) -> tuple[Lane, Lane]:
    return _running(x, -1, nan_wins=nan_policy not in ("omit", "as_value"))


def lie_behind(axis: int, indices: Array) -> None:
    """Each index is at or before its own place."""
    lanes = np.moveaxis(indices, axis, -1)
    assert (lanes <= np.arange(lanes.shape[-1])).all(), "an index points ahead of the scan"
