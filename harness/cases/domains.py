"""Which elements have a defined result. Each takes whole arrays, named as the spec's arguments."""

import numpy as np

from harness.numerics.dtypes import Array


def _integral(*arrays: Array) -> bool:
    return all(array.dtype.kind in "biu" for array in arrays)


def integer_division(x: Array, y: Array) -> Array:
    """C leaves division by zero and MIN / -1 undefined: libraries raise, wrap or return 0."""
    if not _integral(x, y):
        return np.ones(x.shape, bool)
    lowest = np.iinfo(x.dtype).min if x.dtype.kind == "i" else None
    return np.asarray((y != 0) & ~((x == lowest) & (y == -1)))


def integer_power(x: Array, y: Array) -> Array:
    """The Array API leaves an integer to a negative integer power unspecified."""
    return y >= 0 if _integral(x, y) else np.ones(x.shape, bool)


def ordered_limits(min: Array, max: Array) -> Array:
    """The Array API leaves `clip` unspecified when `min` exceeds `max`."""
    return ~(min > max)
