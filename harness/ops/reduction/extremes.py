"""The largest and smallest values of a lane, and where they are.

Under the policy `as_value`, NaN is greater than every number.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.numerics.dtypes import Array
from harness.oracles import by_lane
from harness.oracles.answer import InvalidError
from harness.oracles.by_lane import Lane


def _place(x: Lane, choose: Callable[..., Any], nan_wins: bool) -> int:
    if not x:
        raise InvalidError("an empty lane has no extreme")
    numbers = [value for value in x if value == value]
    if len(numbers) < len(x) and (nan_wins or not numbers):
        return next(place for place, value in enumerate(x) if value != value)
    return x.index(choose(numbers))


def _place_in_array(x: Array, beats: np.ufunc, nan_wins: bool) -> int:
    """The first place of the value that wins a knockout tournament."""
    nans = x != x
    rivals = x[~nans] if nans.any() else x
    if len(rivals) < len(x) and (nan_wins or not len(rivals)):
        return int(np.flatnonzero(nans)[0])
    while len(rivals) > 64:
        half = (len(rivals) + 1) // 2
        rivals = np.where(beats(rivals[:half], rivals[-half:]), rivals[:half], rivals[-half:])
    best = (max if beats is np.greater else min)(rivals.tolist())
    return int(np.flatnonzero(x == best)[0])


def maximum_of_array(x: Array, initial: int | None = None) -> Any:
    best = x[_place_in_array(x, np.greater, nan_wins=True)].item()
    return best if initial is None else max(best, initial)


def minimum_of_array(x: Array, initial: int | None = None) -> Any:
    best = x[_place_in_array(x, np.less, nan_wins=False)].item()
    return best if initial is None else min(best, initial)


def argmax_of_array(x: Array, nan_policy: str) -> int:
    return _place_in_array(x, np.greater, nan_wins=nan_policy != "omit")


def argmin_of_array(x: Array, nan_policy: str) -> int:
    return _place_in_array(x, np.less, nan_wins=nan_policy not in ("omit", "as_value"))


@by_lane.twin(maximum_of_array)
def maximum(x: Lane, initial: int | None = None) -> Any:
    x = x if initial is None else [initial, *x]
    return x[_place(x, max, nan_wins=True)]


@by_lane.twin(minimum_of_array)
def minimum(x: Lane, initial: int | None = None) -> Any:
    x = x if initial is None else [initial, *x]
    return x[_place(x, min, nan_wins=False)]


@by_lane.twin(argmax_of_array)
def argmax(x: Lane, nan_policy: str) -> int:
    """The first place of the maximum, which is that of the first NaN if NaN propagates."""
    return _place(x, max, nan_wins=nan_policy != "omit")


@by_lane.twin(argmin_of_array)
def argmin(x: Lane, nan_policy: str) -> int:
    return _place(x, min, nan_wins=nan_policy not in ("omit", "as_value"))
