"""The screen's measure: the error of a result in ULPs, against a float64 reference.

An input is a suspect when its error is above the limit. A result that is plainly within it passes
at once, and any other is put to the rule. A GPU runs the C text below, which a property test holds
to the rule.
"""

from __future__ import annotations

import math
from types import SimpleNamespace
from typing import Any

import numpy as np

from .floats import distance, ulp
from .rule import Accuracy, accepts, expect
from .wire import Host

# NVRTC has no headers, so this uses only the functions that are built into it.
_C_BODY = """
const double never = 1e308;
if (got != got || right != right) return got != got && right != right ? 0 : never;
const bool same_sign = copysign(1.0, got) == copysign(1.0, right);
if (fabs(got) >= {top!r}) {{
    if (same_sign && fabs(right) >= ({max!r} + {top!r}) / 2) return 0;
    got = copysign({top!r}, got);
}}
int exponent;
frexp(fmin(fmax(fabs(right), {smallest_normal!r}), {top!r} / 2), &exponent);
const double scale = ldexp(1.0, {precision} - exponent);
const double error = fabs(got - right) * scale;
if ({signed_zero:d} && got == 0 && !same_sign && error <= 0.5) return never;
if ({even:d} && error == 0.5 && got * scale != rint(right * scale)) return never;
if ({flush:d} && error > {limit!r} && error <= {limit!r} + {smallest_normal!r} * scale) return 0;
return fmin(error, never);
"""


class ErrorMeasure:
    def __init__(self, facts: dict[str, Any], accuracy: tuple[Any, ...]) -> None:
        self.dtype, self.accuracy = SimpleNamespace(**facts), Accuracy(*accuracy)
        self.limit = max(float(self.accuracy.ulps), 0.5)
        self.top = 2.0 ** (self.dtype.emax + 1)

    def c_body(self) -> str:
        """Of a function of the doubles `got` and `right`. It returns 1e308 for an infinity."""
        # With no tolerance, only the even neighbour of a tie is right.
        even = self.accuracy.ulps < 0.5 and not self.accuracy.flush
        return _C_BODY.format(
            **vars(self), **vars(self.dtype), **self.accuracy._asdict(), even=even
        )

    def errors(self, got: Host, right: Host) -> Host | None:
        """None if all are 0, as they are wherever a function is trivial, saturated or undefined.

        Neighbouring inputs mostly have results in one binade, and then share a unit.
        """
        if self.accuracy.saturates:
            right = np.clip(right, -self.dtype.max, self.dtype.max)
        errors = got.astype(np.float64)
        ours, theirs = errors.view(np.int64), right.view(np.int64)
        if ours[0] == theirs[0] and ours[-1] == theirs[-1] and (ours == theirs).all():
            return None
        low, high = float(right.min()), float(right.max())
        if low != low:
            if np.isnan(got).all() and np.isnan(right).all():
                return None
        elif (low >= self.top or high <= -self.top) and self._overflows(got, low):
            return None
        least, most = (0.0, math.inf) if low != low else (max(low, -high, 0), max(high, -low))
        unit, widest = ulp(np.array([least, most], np.float64), self.dtype).tolist()
        errors -= right
        np.abs(errors, out=errors)
        if unit == widest:
            errors *= 1 / unit
        else:
            errors /= ulp(right, self.dtype)
        if not errors.max() < self.limit or least <= unit:
            doubtful = ~(errors < self.limit)
            if self.dtype.has_negative_zero:
                doubtful |= np.signbit(got) != np.signbit(right)
            if low != low or most >= self.top:
                # NaNs and overflows can be half of a block, and are too plain to need the rule.
                plain = np.isnan(got) & np.isnan(right)
                plain |= np.isinf(got) & (right * np.sign(got) >= self.top)
                errors[plain] = 0
                doubtful &= ~plain
            if doubtful.any():
                errors[doubtful] = self._by_rule(got[doubtful].astype(np.float64), right[doubtful])
        return errors

    def _overflows(self, got: Host, right: float) -> bool:
        return bool((got == right * math.inf if self.dtype.has_infinity else np.isnan(got)).all())

    def _by_rule(self, got: Host, right: Host) -> Any:
        """Errors that lie above the limit just where the rule refuses the result."""
        expected = expect(right, None, self.dtype, self.accuracy)
        assert expected.exact
        errors, accepted = distance(got, expected.exact), accepts(expected, got)
        return np.where(accepted == (errors <= self.limit), errors, np.where(accepted, 0, np.inf))
