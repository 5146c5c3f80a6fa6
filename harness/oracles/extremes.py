"""The largest and smallest values of a lane, and where they are.

Under the policy `as_value`, NaN is greater than every number.
"""

import math
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from harness.oracles import long_lanes
from harness.oracles.answer import UNSPECIFIED, InvalidError

Lane = list[Any]


def _place(x: Lane, choose: Callable[..., Any], nan_wins: bool) -> int:
    if not x:
        raise InvalidError("an empty lane has no extreme")
    numbers = [value for value in x if value == value]
    if len(numbers) < len(x) and (nan_wins or not numbers):
        return next(place for place, value in enumerate(x) if value != value)
    return x.index(choose(numbers))


@long_lanes.twin(long_lanes.maximum)
def maximum(x: Lane, initial: int | None = None) -> Any:
    x = x if initial is None else [initial, *x]
    return x[_place(x, max, nan_wins=True)]


@long_lanes.twin(long_lanes.minimum)
def minimum(x: Lane, initial: int | None = None) -> Any:
    x = x if initial is None else [initial, *x]
    return x[_place(x, min, nan_wins=False)]


@long_lanes.twin(long_lanes.argmax)
def argmax(x: Lane, nan_policy: str) -> int:
    """The first place of the maximum, which is that of the first NaN if NaN propagates."""
    return _place(x, max, nan_wins=nan_policy != "omit")


@long_lanes.twin(long_lanes.argmin)
def argmin(x: Lane, nan_policy: str) -> int:
    return _place(x, min, nan_wins=nan_policy not in ("omit", "as_value"))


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
