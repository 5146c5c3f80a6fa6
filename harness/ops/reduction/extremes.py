"""The largest and smallest values of a lane, and where they are.

Under the policy `as_value`, NaN is greater than every number.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.expect.answer import InvalidError
from harness.kinds.lanes.answers import Lane, takes_arrays
from harness.numerics.dtypes import Array


def _place(x: Lane | Array, choose: Callable[..., Any], nan_wins: bool) -> int:
    if isinstance(x, np.ndarray):
        return _place_in_array(x, choose, nan_wins)
    if not x:
        raise InvalidError("an empty lane has no extreme")
    numbers = [value for value in x if value == value]
    if len(numbers) < len(x) and (nan_wins or not numbers):
        return next(place for place, value in enumerate(x) if value != value)
    return x.index(choose(numbers))


def _place_in_array(x: Array, choose: Callable[..., Any], nan_wins: bool) -> int:
    """The first place of the value that wins a knockout tournament."""
    nans, beats = x != x, np.greater if choose is max else np.less
    rivals = x[~nans] if nans.any() else x
    if len(rivals) < len(x) and (nan_wins or not len(rivals)):
        return int(np.flatnonzero(nans)[0])
    while len(rivals) > 64:
        half = (len(rivals) + 1) // 2
        rivals = np.where(beats(rivals[:half], rivals[-half:]), rivals[:half], rivals[-half:])
    return int(np.flatnonzero(x == choose(rivals.tolist()))[0])


def _extreme(x: Lane | Array, initial: int | None, choose: Callable[..., Any]) -> Any:
    nan_wins = choose is max
    if isinstance(x, np.ndarray):
        x = [x[_place(x, choose, nan_wins)].item()]
    x = x if initial is None else [initial, *x]
    return x[_place(x, choose, nan_wins)]


@takes_arrays
def maximum(x: Lane | Array, initial: int | None = None) -> Any:
    return _extreme(x, initial, max)


@takes_arrays
def minimum(x: Lane | Array, initial: int | None = None) -> Any:
    return _extreme(x, initial, min)


@takes_arrays
def argmax(x: Lane | Array, nan_policy: str) -> int:
    """The first place of the maximum, which is that of the first NaN if NaN propagates."""
    return _place(x, max, nan_wins=nan_policy != "omit")


@takes_arrays
def argmin(x: Lane | Array, nan_policy: str) -> int:
    return _place(x, min, nan_wins=nan_policy not in ("omit", "as_value"))
