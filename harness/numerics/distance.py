"""How far returned values are from exact ones, in units in the last place (ULPs)."""

from dataclasses import dataclass

import numpy as np

from harness.numerics.dtypes import FLOAT64, Array, DType
from harness.numerics.rounding import round_to, ulp


@dataclass(frozen=True)
class Target:
    """Exact real values, laid out for measuring against in one float format."""

    dtype: DType
    high: Array
    nearest: Array
    unit: Array
    shift: Array | None
    """The exact value less `high`, in units."""


def target(high: Array, low: Array | None, dtype: DType, scale: Array | None = None) -> Target:
    """Prepare exact pairs. A unit is the ULP of `high`, or else of `scale`."""
    unit = ulp(high if scale is None else scale, dtype)
    with np.errstate(all="ignore"):
        shift = None if low is None else low * (ulp(high, FLOAT64) / unit)
    return Target(dtype, high, round_to(high, low, dtype), unit, shift)


def distance(got: Array, right: Target) -> Array:
    """The error of each float64 in `got`: 0 where NaNs or infinities agree, infinite where not.

    An infinity returned for a finite value is measured as the first power of two beyond the
    format, so that a result within tolerance of overflowing may overflow.
    """
    with np.errstate(all="ignore"):
        error = got - right.high
        error /= right.unit
        if right.shift is not None:
            error -= right.shift
        np.abs(error, out=error)
        special = ~np.isfinite(error)
        if special.any():
            error[special] = _special_distance(got[special], right, special)
    return np.asarray(error)


def _special_distance(got: Array, right: Target, chosen: Array) -> Array:
    high = right.high[chosen]
    error = np.full(got.shape, np.inf)
    overflowed = np.isinf(got) & np.isfinite(high) & (np.signbit(got) == np.signbit(high))
    if overflowed.any():
        short = (right.dtype.max - np.abs(high)) / right.unit[chosen] + 1
        if right.shift is not None:
            short -= right.shift[chosen] * np.sign(high)
        error[overflowed] = np.maximum(short, 0)[overflowed]
    error[(got == right.nearest[chosen]) | (np.isnan(got) & np.isnan(high))] = 0
    return error
