"""Unique values, membership and insertion points, by Python's exact comparisons.

The Array API leaves the order of unique values open, so relations judge them.
"""

import bisect
import math
from typing import Any

import numpy as np

from harness.expect.answer import UndefinedError
from harness.kinds.tensor.answers import unjudged
from harness.numerics.dtypes import Array, DType, widen


def flat(x: Array, underflow: float) -> list[Any]:
    """The values, for an op whose result has no defined shape if some are flushed to zero."""
    if any(
        ((part != 0) & (np.abs(part) < underflow)).any() for part in (x.real, x.imag) if underflow
    ):
        raise UndefinedError
    return list(x.ravel().tolist())


def unique_values(x: Array, underflow: float) -> Array:
    """Only how many there are, each NaN counting as one more."""
    count = len({value for value in flat(x, underflow) if value == value}) + int(np.sum(x != x))
    return unjudged(count)


def unique_counts(x: Array, underflow: float) -> tuple[Array, ...]:
    return (unique_values(x, underflow),) * 2


def unique_inverse(x: Array, underflow: float) -> tuple[Array, ...]:
    return unique_values(x, underflow), unjudged(*x.shape)


def unique_all(x: Array, underflow: float) -> tuple[Array, ...]:
    each = unique_values(x, underflow)
    return each, each, unjudged(*x.shape), each


def unique_sorted(x: Array, equal_nan: bool, underflow: float) -> Array:
    nans = int(np.sum(x != x))
    numbers = sorted({value for value in flat(x, underflow) if value == value})
    return np.array(numbers + [math.nan] * (min(nans, 1) if equal_nan else nans), x.dtype)


def same_set(x: Array, values: Array) -> None:
    """Each value of the input is returned once."""
    given, found = ({v for v in a.ravel().tolist() if v == v} for a in (x, values))
    assert found == given, "the unique values are not those of the input"
    assert len(found) == (values == values).sum(), "a value is returned twice"


def counts_fit(x: Array, values: Array, counts: Array) -> None:
    """Each count is how often its value occurs, and 1 for a NaN."""
    tally: dict[complex, int] = {}
    for value in x.ravel().tolist():
        tally[value] = tally.get(value, 0) + 1
    right = [tally.get(value) if value == value else 1 for value in values.tolist()]
    assert counts.tolist() == right, "a count is not how often its value occurs"


def inverse_fits(x: Array, values: Array, inverse: Array) -> None:
    """The values, taken at the inverse indices, are the input."""
    assert ((inverse >= 0) & (inverse < len(values))).all(), "an inverse index is out of range"
    rebuilt = values[inverse]
    same = (rebuilt == x) | ((rebuilt != rebuilt) & (x != x))
    assert same.all(), "the inverse indices do not rebuild the input"


def indices_are_first(x: Array, values: Array, indices: Array) -> None:
    """Each index is that of its value's first occurrence."""
    given = x.ravel().tolist()
    first = {value: place for place, value in reversed(list(enumerate(given)))}
    for n, place in enumerate(indices.tolist()):
        value = values[n].item()
        fits = first.get(value) == place if value == value else given[place] != given[place]
        assert fits, "an index is not that of the first occurrence"


def nonzero(x: Array, underflow: float) -> Array:
    """One row of coordinates for each nonzero element, in row-major order."""
    places = np.array([place for place, value in enumerate(flat(x, underflow)) if value], np.int64)
    strides = [math.prod(x.shape[axis + 1 :]) for axis in range(x.ndim)]
    return np.asarray(places[:, None] // np.array(strides) % np.array(x.shape))


def isin(x: Array, y: Array, invert: bool) -> Array:
    pool = {value for value in y.ravel().tolist() if value == value}
    found = [(value in pool) != invert for value in x.ravel().tolist()]
    return np.array(found, bool).reshape(x.shape)


def isin_promoted(x: Array, y: Array, invert: bool, working: DType) -> Array:
    """For a library that compares 64-bit integers of both signs as floats."""
    return isin(widen(x.astype(working.numpy)), widen(y.astype(working.numpy)), invert)


def searchsorted(x: Array, v: Array, side: str) -> Array:
    """NaN is greater than every number, as it is for a sort."""
    numbers = [value for value in x.tolist() if value == value]
    search = bisect.bisect_left if side == "left" else bisect.bisect_right
    for_nan = len(numbers) if side == "left" else len(x)
    places = [search(numbers, key) if key == key else for_nan for key in v.ravel().tolist()]
    return np.array(places, np.int64).reshape(v.shape)
