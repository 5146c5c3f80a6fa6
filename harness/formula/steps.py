"""What every floating-point step shares: rounding, overflow, infinities, NaNs and exactness."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from harness.formula.arithmetic import current
from harness.formula.bounded import Bounded, unknown, with_errors
from harness.numerics.dtypes import Array


def rounded(x: Bounded, times: float = 1, size: Array | None = None) -> Bounded:
    """`x` after `times` roundings of a number as large as `size`, which is its own by default."""
    step = x.format
    error = (x.magnitude if size is None else size) * step.unit
    error += step.underflow
    # The kernel rounds its own value, which may be larger than the true one by the bound.
    bound = x.bound * (1 + step.unit) ** times
    bound += error if times == 1 else times * error
    error *= error
    error *= times / 3
    error += x.variance
    if step.underflow**2 == 0:
        error += np.finfo(np.float64).smallest_normal  # A variance must not underflow to nothing.
    return within_range(with_errors(x, bound, error), x.bound)


def within_range(x: Bounded, inherited: Array) -> Bounded:
    """No claim about the finite elements of `x` that may overflow its dtype."""
    limit = x.dtype.max
    if current().whole_range or x.magnitude.max(initial=0) + inherited.max(initial=0) <= limit:
        return x
    return unknown(x, np.isfinite(x.value) & (x.magnitude + inherited > limit))


def corners(
    function: Callable[..., Any], values: Sequence[Array], bounds: Sequence[Array]
) -> Array:
    """The most by which a function that is monotone in each operand moves within their bounds."""
    centre = function(*values)
    ends = [(x - b, x + b) if b.any() else (x,) for x, b in zip(values, bounds, strict=True)]
    reach = np.zeros(np.shape(centre))
    for corner in itertools.product(*ends):
        other = function(*corner)
        same = (other == centre) | (np.isnan(other) & np.isnan(centre))
        reach = np.maximum(reach, np.where(same, 0, np.abs(other - centre)).astype(np.float64))
    return reach


def with_special_values(
    result: Bounded, function: Callable[..., Any], operands: Sequence[Bounded]
) -> Bounded:
    """Replaces the error analysis of an elementwise step where it met an infinity or a NaN.

    An infinity or a NaN that came from an operand is owed exactly, and so is the infinity at a
    pole. An infinity from overflow, or a NaN from an invalid operation, is not judged.
    """
    if all(np.isfinite(x.magnitude.max(initial=0)) for x in (result, *operands)):
        return result
    special = reduce(np.logical_or, (~np.isfinite(x.value) for x in (result, *operands)))
    values = [np.broadcast_to(x.value, result.shape)[special] for x in operands]
    bounds = [np.broadcast_to(x.bound, result.shape)[special] for x in operands]
    value = result.value[special]
    reach = corners(function, values, bounds)
    reach += np.where(np.isfinite(value), result.format.unit * np.abs(value), 0).astype(np.float64)
    doubtful = ~np.isfinite(bounds).all(0)
    if not current().whole_range:
        pole = (np.isinf(values) | np.isin(np.abs(values), (0, 1))).any(0)
        doubtful |= np.isinf(value) & ~pole | np.isnan(value) & ~np.isnan(values).any(0)
    reach[doubtful] = np.inf
    bound, variance = result.bound.copy(), result.variance.copy()
    bound[special], variance[special] = reach, reach * reach
    return replace(with_errors(result, bound, variance), grid=0.0)


def grid_of(x: Bounded) -> float:
    """The largest power of two that divides every element, if their range fits the format."""
    grid = np.inf
    # Most arrays are ruled out by their first few elements.
    for part in (x.magnitude.flat[:32], x.magnitude.ravel()):
        part = part[part != 0]
        if not np.isfinite(part).all():
            return 0.0
        fraction, exponent = np.frexp(part)
        digits = np.ldexp(fraction, 53).astype(np.int64)
        lowest = np.ldexp((digits & -digits).astype(np.float64), exponent - 53)
        grid = fitting_grid(x, float(lowest.min(initial=np.inf)), part, spare_bits=1)
        if not grid:
            break
    return grid


def fitting_grid(x: Bounded, grid: float, sizes: Array, spare_bits: int = 0) -> float:
    """`grid` if the format of `x` holds each of its multiples up to `sizes`, and otherwise 0."""
    if not grid:
        return 0.0
    step = x.format
    largest = min(grid / step.unit / 2**spare_bits, x.dtype.max)
    return grid if grid > 2 * step.underflow and sizes.max(initial=0) <= largest else 0.0
