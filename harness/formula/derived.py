"""What a formula yields for one output or gradient, and the two tests of a kernel's result."""

import math
from dataclasses import dataclass, replace

import numpy as np

from harness.formula.arithmetic import current
from harness.formula.bounded import Bounded
from harness.numerics.dtypes import FLOAT8, FLOAT64, Array, DType
from harness.worker.floats import ulp


@dataclass(frozen=True)
class Derived:
    dtype: DType
    """The dtype that the reference gives this array."""
    high: Array
    """The true value in float64. Integers and bools keep their own dtype."""
    low: Array | None
    """For a float64 kernel, the rest of the true value in ULPs of `high`."""
    bound: Array
    """The most by which a sound kernel is off. Infinite where any result is accepted."""
    deviation: Array
    """The root mean square of a sound kernel's error."""
    judged: Array
    """Where the bound is within the array's scale, so that a pass there means something."""


def derived_from(x: Bounded) -> Derived:
    bound = np.where(np.isnan(x.bound), np.inf, x.bound)
    if not x.floating:
        return Derived(x.dtype, x.value, None, bound, bound, bound == 0)
    step, finite = x.format, np.isfinite(x.near)
    size = np.where(finite, x.magnitude, 0)
    deviation = np.fmin(np.sqrt(x.variance), bound)
    if x.grid:
        bound = deviation = np.zeros(x.shape)
    elif not x.exact:
        # Either neighbour of the true value is right, as it is for a math library's 1 ULP.
        neighbour = 2 * step.unit * size
        if x.dtype in FLOAT8 and not current().whole_range:
            neighbour = np.where(bound == 0, 0, neighbour)  # A cast with one right answer.
        bound, deviation = np.maximum(bound, neighbour), np.maximum(deviation, neighbour / 3**0.5)
    if x.dtype is FLOAT64 and np.finfo(x.value.dtype).eps >= FLOAT64.eps:
        # With no wider type, the value is only one more sound kernel's.
        bound, deviation = 2 * bound, 2 * deviation
    low = None
    if x.value.dtype != np.float64:
        low = np.where(finite, (x.value - x.near) / ulp(x.near, FLOAT64), 0).astype(np.float64)
    scale = np.where(np.isfinite(bound), size, 0).max(initial=0)
    judged = np.asarray(bound <= max(scale, 64 * step.underflow))
    return Derived(x.dtype, x.near, low, np.asarray(bound), np.asarray(deviation), judged)


def stored_as(derived: Derived, dtype: DType) -> Derived:
    """For a kernel that returns a narrower dtype than its reference, and may overflow that."""
    if derived.dtype.kind != "float" or dtype.kind != "float" or dtype.max >= derived.dtype.max:
        return derived
    beyond = np.isfinite(derived.high) & (np.abs(derived.high) + derived.bound > dtype.max)
    # The steps were allowed a rounding to any other dtype of an input already.
    rounding = ulp(np.abs(derived.high) + derived.bound, dtype) / 2 if dtype in FLOAT8 else 0
    bound = np.where(beyond, np.inf, derived.bound + rounding)
    derived = replace(derived, deviation=np.asarray(np.hypot(derived.deviation, rounding / 3**0.5)))
    return replace(derived, bound=bound, judged=np.asarray(derived.judged & ~beyond))


def errors(got: Array, derived: Derived) -> Array:
    """How far each element is from the true value. A wrong infinity or NaN is infinitely far."""
    if derived.dtype.kind != "float":
        return np.where(got == derived.high, 0, np.abs(got.astype(float) - derived.high).clip(1))
    with np.errstate(all="ignore"):
        wide = np.asarray(got, np.float64)
        error = wide - derived.high
        if derived.low is not None:
            error = error - derived.low * ulp(derived.high, FLOAT64)
        same = np.isnan(wide) & np.isnan(derived.high) | np.isinf(wide) & (wide == derived.high)
        return np.where(same, 0, np.where(np.isnan(error), np.inf, np.abs(error)))


def share_of_bound(got: Array, derived: Derived) -> Array:
    """Each element's error over its bound. The kernel is wrong where this exceeds 1."""
    error = errors(got, derived)
    with np.errstate(all="ignore"):
        return np.where((error == 0) | np.isinf(derived.bound), 0, error / derived.bound)


def share_of_deviation(got: Array, derived: Derived) -> float:
    """The root mean square of error over deviation, over its limit. Above 1, the kernel is wrong.

    Independent errors would give a root mean square of at most 1. The limit is 3 because elements
    share errors, such as that of their row's sum, and it rises to 7 as they get fewer. Elements
    that are lost in their own deviation are left out, since they would only dilute the rest.
    """
    counted, limit = deviation_limit(derived)
    if not counted.any():
        return 0.0
    with np.errstate(all="ignore"):
        ratios = errors(got, derived)[counted] / derived.deviation[counted]
        return math.sqrt(np.mean(ratios * ratios)) / limit


def deviation_limit(derived: Derived) -> tuple[Array, float]:
    """The elements that the root mean square is taken over, and its limit."""
    counted = derived.judged & (derived.deviation > 0) & (np.abs(derived.high) > derived.deviation)
    if derived.dtype.kind == "float":
        # An infinity may be right for these, and it has no distance.
        counted = counted & (np.abs(derived.high) + derived.bound <= derived.dtype.max)
    return counted, 3 + 4 / math.sqrt(max(int(counted.sum()), 1))
