"""Rounds exact values into a float format, and measures errors in units in the last place (ULPs).

A real number v is held as `high + low * ulp(high)`. `high` is the finite float64 nearest to v,
unless v itself is NaN or infinite. Because `low` is scaled, the pair also holds numbers that
overflow or underflow float64, and is enough to round v once, correctly, into any format.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from .wire import Host

Format = Any
"""A row of the table of dtypes. A worker gets its facts as a plain namespace."""

_EXPONENT_BITS = np.uint64(0x7FF0_0000_0000_0000)


def ulp(values: Host, dtype: Format) -> Host:
    """The spacing of `dtype` at each float64 value. Beyond its range, that of its last binade."""
    return np.asarray(_power(values, dtype.smallest_normal, dtype.emax) * dtype.eps)


def _power(values: Host, least: float, emax: int) -> Host:
    power = (np.asarray(values).view(np.uint64) & _EXPONENT_BITS).view(np.float64)
    return np.asarray(np.minimum(np.maximum(power, least), 2.0**emax))


def gross_error(dtype: Format) -> float:
    """In ULPs. An error in the fourth significant digit is no longer a matter of rounding."""
    return max(64, 2.0 ** (dtype.precision - 10))


def round_to(high: Host, low: Host | None, dtype: Format) -> Host:
    """The value of `dtype` nearest to each pair, ties to even, as float64."""
    with np.errstate(all="ignore"):
        if dtype.precision == 53:
            if low is None:
                return high
            overflows = (np.abs(high) == dtype.max) & (low * np.sign(high) >= 0.5)
            return np.where(overflows, high * np.inf, high)
        unit = ulp(high, dtype)
        steps = high / unit
        nearest = np.rint(steps)
        if low is not None:
            broken_tie = (np.abs(steps - nearest) == 0.5) & (low != 0)
            nearest = np.where(broken_tie, steps + np.copysign(0.5, low), nearest)
        nearest = np.copysign(nearest * unit, high)
        if not dtype.has_negative_zero:
            nearest = nearest + 0.0
        beyond = np.inf if dtype.has_infinity else np.nan
        return np.asarray(np.where(np.abs(nearest) > dtype.max, nearest * beyond, nearest))


class Target(NamedTuple):
    """Exact real values, laid out for measuring against in one float format."""

    dtype: Format
    high: Host
    nearest: Host
    unit: Host
    shift: Host | None
    """The exact value less `high`, in units."""


def target(high: Host, low: Host | None, dtype: Format, scale: Host | None = None) -> Target:
    """Prepare exact pairs. A unit is the ULP of `high`, or else of `scale`."""
    unit = ulp(high if scale is None else scale, dtype)
    with np.errstate(all="ignore"):
        shift = None if low is None else low * (_power(high, 2.0**-1022, 1023) * 2.0**-52 / unit)
    return Target(dtype, high, round_to(high, low, dtype), unit, shift)


def distance(got: Host, right: Target) -> Host:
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


def _special_distance(got: Host, right: Target, chosen: Host) -> Host:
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
