"""The screen's measure: the error of a result in ULPs, against a float64 reference.

An input is a suspect when its error is above the ruler's limit. A NaN or a zero of the wrong sign
has an infinite error. The measure is written twice, in NumPy and in C for a fused GPU kernel.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from .wire import Host

_EXPONENT_BITS = np.uint64(0x7FF0_0000_0000_0000)

# NVRTC has no headers, so this uses only the functions that are built into it.
_C_BODY = """
const double never = 1e308;
if (got != got || right != right) return got != got && right != right ? 0 : never;
const bool same_sign = copysign(1.0, got) == copysign(1.0, right);
if (fabs(got) >= {top!r}) {{
    if (same_sign && fabs(right) >= {top!r}) return 0;
    got = copysign({top!r}, got);
}}
int exponent;
frexp(fmin(fmax(fabs(right), {normal!r}), {top!r} / 2), &exponent);
const double scale = ldexp(1.0, {precision} - exponent);
const double error = fabs(got - right) * scale;
if ({signed:d} && got == 0 && !same_sign && error <= 0.5) return never;
if ({even:d} && error == 0.5 && got * scale != rint(right * scale)) return never;
if ({flush:d} && error > {limit!r} && error <= {limit!r} + {normal!r} * scale) return 0;
return fmin(error, never);
"""


class Ruler:
    def __init__(self, precision: int, emax: int, ulp: float, signed: bool, flush: bool) -> None:
        self.precision, self.signed, self.flush = precision, signed, flush
        self.limit = max(float(ulp), 0.5)
        self.even = ulp < 0.5 and not flush
        """Whether only the even neighbour of a tie is right."""
        self.normal, self.top = 2.0 ** (1 - emax), 2.0 ** (emax + 1)
        self._eps = 2.0 ** (1 - precision)

    def c_body(self) -> str:
        """Of a function of the doubles `got` and `right`. It returns 1e308 for an infinity."""
        return _C_BODY.format(**vars(self))

    def errors(self, got: Host, right: Host) -> Host | None:
        """None if all are 0, as they are wherever a function is trivial, saturated or undefined.

        Neighbouring inputs mostly have results in one binade, and then share a unit.
        """
        errors = got.astype(np.float64)
        ours, theirs = errors.view(np.int64), right.view(np.int64)
        if ours[0] == theirs[0] and ours[-1] == theirs[-1] and (ours == theirs).all():
            return None
        low, high = float(right.min()), float(right.max())
        if low != low:
            if np.isnan(got).all() and np.isnan(right).all():
                return None
        elif (low >= self.top or high <= -self.top) and (got == low * math.inf).all():
            return None
        least, most = (0.0, math.inf) if low != low else (max(low, -high, 0), max(high, -low))
        unit = self._unit(least)
        errors -= right
        np.abs(errors, out=errors)
        if unit == self._unit(most):
            errors *= 1 / unit
        else:
            errors /= self._units(right)
        if not errors.max() < self.limit:
            odd = np.flatnonzero(~(errors < self.limit))
            errors[odd] = self._closer_look(got[odd].astype(np.float64), right[odd])
        if self.signed and least <= unit:
            flipped = np.signbit(got) != np.signbit(right)
            if flipped.any():
                errors[flipped & (got == 0) & (np.abs(right) <= self._unit(0) / 2)] = np.inf
        return errors

    def _unit(self, size: float) -> float:
        return math.ldexp(
            1, math.frexp(min(max(size, self.normal), self.top / 2))[1] - self.precision
        )

    def _units(self, right: Host) -> Any:
        power = (right.view(np.uint64) & _EXPONENT_BITS).view(np.float64)
        np.clip(power, self.normal, self.top / 2, out=power)
        power *= self._eps
        return power

    def _closer_look(self, got: Host, right: Host) -> Any:
        units = self._units(right)
        # As in the exact check, a result within tolerance of overflowing may overflow.
        finite = np.clip(got, -self.top, self.top)
        errors = np.abs(finite - right) / units
        errors[np.isnan(errors)] = np.inf
        errors[np.isnan(got) & np.isnan(right)] = 0
        errors[np.isinf(got) & (np.sign(got) * right >= self.top)] = 0
        if self.even:
            errors[(errors == 0.5) & (finite / units != np.rint(right / units))] = np.inf
        if self.flush:
            errors[(errors > self.limit) & (errors <= self.limit + self.normal / units)] = 0
        return errors
