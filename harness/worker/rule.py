"""The expectation, and the one rule that accepts a value.

An expectation is arrays and nothing else, so it can be stored, sent to a worker, and printed in a
reproducer.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .floats import Format, Target, target
from .wire import Host

ANYTHING, SIGNED, ANY_NAN, ANY_INFINITY = 1, 2, 4, 8
"""The flags of a number. With `SIGNED`, a zero must have the sign of the right one. With the last
two, a complex number is right if either of its parts is a NaN, or is infinite. `ANY_NAN` also marks
a number that may overflow, in a format that has no infinity."""


class Accuracy(NamedTuple):
    """What a contract says of values."""

    ulps: float = 0
    norm: bool = False
    """Whether a complex number is measured as a whole."""
    signed_zero: bool = True
    flush: bool = False
    """Whether a subnormal result may become zero."""
    nan_spreads: bool = False
    """Whether one NaN part may stand for two."""
    saturates: bool = False
    """Whether a result beyond the format, an infinity too, becomes its largest value."""


class Expectation(NamedTuple):
    """Flat, with a row for each right answer. A complex row is two numbers, one after the other."""

    right: Host
    """The exact value, rounded once."""
    low: Host
    high: Host
    """The ends of the accepted interval, which may be infinite. A right NaN accepts any NaN."""
    flags: Host
    exact: Target | None = None
    """What errors are measured from. Integers have none."""
    parts: int = 1
    elements: Host | None = None
    """The element that each row is about, if some have several right answers."""


def accepts(expected: Expectation, got: Host) -> Host:
    """For each element, whether one of its rows accepts it. Floats come widened to 64 bits."""
    if expected.elements is None:
        return accepts_rows(expected, got)
    met = expected.elements[accepts_rows(expected, got[expected.elements])]
    return np.bincount(met, minlength=len(got)) > 0


def accepts_rows(expected: Expectation, got: Host) -> Host:
    inside = accepts_numbers(expected, got)
    if expected.parts == 1:
        return inside
    flags, numbers = expected.flags[::2], got.view(np.float64)
    inside = inside[::2] & inside[1::2]
    inside |= (flags & ANY_NAN > 0) & either(np.isnan(numbers))
    inside |= (flags & ANY_INFINITY > 0) & either(np.isinf(numbers))
    return inside


def accepts_numbers(expected: Expectation, got: Host) -> Host:
    right, flags = expected.right, expected.flags
    got = got.view(np.float64) if expected.parts == 2 else got
    inside: Host = (expected.low <= got) & (got <= expected.high)
    if expected.exact is not None:
        inside |= (got != got) & (right != right)
        if not expected.exact.dtype.has_infinity:
            inside |= (got != got) & (flags & ANY_NAN > 0)
        inside &= ~((got == 0) & (np.signbit(got) != np.signbit(right)) & (flags & SIGNED > 0))
    inside |= flags & ANYTHING > 0
    return inside


def either(parts: Host) -> Host:
    return np.asarray(parts[::2] | parts[1::2])


@np.errstate(all="ignore")
def expect(
    high: Host, low: Host | None, dtype: Format, accuracy: Accuracy, bound: Host | None = None
) -> Expectation:
    """For exact values, held as in `floats`. `bound` is an absolute error, allowed besides."""
    if high.dtype.kind not in "fc":
        return Expectation(high, high, high, np.zeros(len(high), np.uint8))
    parts = 1 + (high.dtype.kind == "c")
    norm = accuracy.norm and parts == 2
    high = np.ascontiguousarray(high).view(np.float64)
    low = None if low is None else np.ascontiguousarray(low).view(np.float64)
    if accuracy.saturates:
        low = None if low is None else np.where(np.abs(high) > dtype.max, 0, low)
        high = np.clip(high, -dtype.max, dtype.max)
    scale = np.fmax(np.abs(high[::2]), np.abs(high[1::2])).repeat(2) if norm else None
    exact = target(high, low, dtype, scale)
    right, bound = exact.nearest, None if bound is None else bound.repeat(parts)
    # A part of a complex result that underflows is a difference, whose sign no standard fixes.
    signed = right == 0 if parts == 1 else (high == 0) & (exact.shift is None or exact.shift == 0)
    flags = signed.view(np.uint8) * np.uint8(SIGNED * (accuracy.signed_zero and not norm))
    if bound is not None:
        flags[bound > 0] = 0
        flags[np.isinf(bound)] = ANYTHING
    if parts == 2:
        infinite, invalid = either(np.isinf(right)), np.isnan(right)
        if norm:
            # C99 Annex G: a complex number with one infinite part is the one infinity.
            flags[::2][infinite] |= ANY_INFINITY
            flags[::2][either(invalid) & ~infinite] |= ANY_NAN
        elif accuracy.nan_spreads:
            flags[::2][invalid[::2] & invalid[1::2]] |= ANY_NAN
    extra = dtype.smallest_normal * accuracy.flush + (0 if bound is None else bound)
    if not (accuracy.ulps or accuracy.flush or bound is not None):
        return Expectation(right, right, right, flags, exact, parts)
    ulps = accuracy.ulps if accuracy.ulps >= 0.5 else np.where(extra > 0, 0.5, accuracy.ulps)
    ends = _interval(exact, ulps, extra)
    if not (dtype.has_infinity or accuracy.saturates):
        flags[np.isinf(ends).any(axis=0)] |= ANY_NAN
    return Expectation(right, np.fmin(ends[0], right), np.fmax(ends[1], right), flags, exact, parts)


_SIDES = np.array([[-1.0], [1.0]])


def _interval(exact: Target, ulps: Host | float, extra: Host | float) -> Host:
    """The numbers within `ulps` and `extra` of the exact ones, as a row for each end."""
    largest, unit = exact.dtype.max, exact.unit
    shift = 0.0 if exact.shift is None else exact.shift
    ends: Host = exact.high + ((shift + _SIDES * ulps) * unit + _SIDES * extra)
    allowed = ulps + extra / unit if np.any(extra) else ulps
    if exact.dtype.precision == 53:
        # An end was rounded to the nearest float64, which may be the one beyond it.
        beyond = _SIDES * ((ends - exact.high) / unit - shift) > allowed
        np.nextafter(ends, -_SIDES * np.inf, out=ends, where=beyond)
    # An infinity counts as the first power of two past the format.
    near = np.flatnonzero((np.abs(ends) >= largest).any(axis=0))
    if len(near):
        away = ((largest - _SIDES * exact.high[near]) / unit[near] + 1) - _SIDES * _at(shift, near)
        reached = np.isfinite(away) & (away <= _at(allowed, near))
        ends[:, near] = np.where(reached, _SIDES * np.inf, ends[:, near])
    return ends


def _at(values: Host | float, places: Host) -> Host | float:
    return values[places] if isinstance(values, np.ndarray) and values.ndim else values
