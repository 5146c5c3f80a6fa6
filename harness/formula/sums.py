"""Sums over axes, running sums, and sums by index."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from harness.formula import indexing, moves
from harness.formula.arithmetic import current
from harness.formula.bounded import (
    Axes,
    Bounded,
    Operand,
    axes_of,
    differentiable,
    result_of,
    unknown,
    with_errors,
)
from harness.formula.entering import cast, floats, in_registers, lift
from harness.formula.growth import Terms, biased_additions, has_random_signs, summation_error
from harness.formula.steps import fitting_grid, rounded, with_special_values
from harness.numerics.dtypes import INT64, Array


def total(operand: Operand, axis: Axes = None, keepdims: bool = False) -> Bounded:
    def along_last(x: Bounded) -> Bounded:
        result = _summed(x, lambda array: array.sum(-1, keepdims=True), by_lane=True)
        result = replace(result, additions=x.shape[-1])
        return differentiable(result, (x, lambda g: moves.broadcast_to(g, x.shape)))

    return reduced(along_last, lift(operand), axis, keepdims)


def mean(operand: Operand, axis: Axes = None, keepdims: bool = False) -> Bounded:
    [x] = floats(operand)
    summed = total(in_registers(x), axis, keepdims)
    return cast(over_count(summed, length_of(x, axis)), x.dtype)


def over_count(x: Bounded, count: float) -> Bounded:
    """`x / count`. The count or its reciprocal is rounded too, unless it is a power of two."""
    divisor = np.float64(count)
    result = result_of([x], x.value / divisor, x.bound / divisor, x.variance / divisor**2)
    result = rounded(result, 1 if math.frexp(count)[0] == 0.5 else 2)
    result = with_special_values(result, lambda value: value / divisor, [x])
    return differentiable(result, (x, lambda g: over_count(g, count)))


def cumsum(operand: Operand, axis: int) -> Bounded:
    if not lift(operand).ndim:
        return lift(operand)
    x = moves.swap(lift(operand), axis, -1)
    result = _summed(x, lambda array: array.cumsum(-1), by_lane=True)
    result = differentiable(
        result, (x, lambda g: moves.flip(cumsum(moves.flip(g, [-1]), -1), [-1]))
    )
    return moves.swap(result, axis, -1)


def sum_at(x: Bounded, places: Array, shape: tuple[int, ...]) -> Bounded:
    """An array of `shape`, in which each element of `x` is added at its flat position."""
    size, flat = math.prod(shape), places.ravel()
    alone = np.bincount(flat, minlength=1).max() <= 1

    def add_up(array: Array) -> Array:
        sums = np.zeros(size, np.int64 if array.dtype == bool else array.dtype)
        if alone:
            sums[flat] = array.ravel()
        else:
            np.add.at(sums, flat, array.ravel().astype(sums.dtype, copy=False))
        return sums.reshape(shape)

    if alone:
        errors: tuple[Any, Any] = (0.0, 0.0) if x.exact else (add_up(x.bound), add_up(x.variance))
        result = replace(result_of([x], add_up(x.value), *errors, x.dtype), grid=x.grid)
    else:
        result = _summed(x, add_up, by_lane=False)
    return differentiable(result, (x, lambda g: indexing.take(g, places)))


def sum_to(x: Bounded, shape: tuple[int, ...]) -> Bounded:
    """Undoes broadcasting from `shape`."""
    axes = broadcast_axes(x.shape, shape)
    return moves.reshape(total(x, axes) if axes else x, shape)


def broadcast_axes(full: tuple[int, ...], shape: tuple[int, ...]) -> tuple[int, ...]:
    padded = (1,) * (len(full) - len(shape)) + shape
    return tuple(axis for axis, length in enumerate(full) if length != padded[axis])


def length_of(x: Bounded, axis: Axes) -> int:
    return math.prod(x.shape[each] for each in axes_of(x, axis))


def reduced(
    along_last: Callable[[Bounded], Bounded], x: Bounded, axis: Axes, keepdims: bool
) -> Bounded:
    """Applies a reduction of the last axis to any axes."""
    axes = axes_of(x, axis)
    kept = [each for each in range(x.ndim) if each not in axes]
    lengths = [x.shape[each] for each in kept]
    lanes = moves.reshape(moves.transpose(x, [*kept, *axes]), [*lengths, length_of(x, axes)])
    ones = [1 if each in axes else length for each, length in enumerate(x.shape)]
    return moves.reshape(along_last(lanes), ones if keepdims else lengths)


def finished(result: Bounded, terms: Terms, stored: int, grid: float) -> Bounded:
    """A sum with its own errors added to those of its terms.

    It is exact in any order if the format holds every multiple of the terms' grid up to their mass.
    """
    step, setting = result.format, current()
    bound, variance = summation_error(terms, step, stored)
    # The kernel adds its own terms, whose mass may exceed the true one by their errors.
    bound += result.bound * (1 + stored * step.unit + terms.count * step.accumulator)
    result = rounded(with_errors(result, bound, variance + result.variance))
    if not setting.whole_range:
        result = unknown(result, terms.partial > min(setting.accumulator.max, result.dtype.max))
    scale = max(step.accumulator / step.unit, 1)
    return replace(result, grid=fitting_grid(result, grid, terms.mass * scale))


def _summed(x: Bounded, add_up: Callable[[Array], Any], by_lane: bool) -> Bounded:
    """The errors that the terms bring may all be alike, so their deviations add linearly."""
    errors: tuple[Any, Any] = (
        (0.0, 0.0) if x.exact else (add_up(x.bound), add_up(np.sqrt(x.variance)) ** 2)
    )
    if not x.floating:
        return result_of([x], add_up(x.value.astype(np.int64)), *errors, INT64)
    inherited = result_of([x], add_up(x.value), *errors)
    count, mass = add_up(x.magnitude != 0), add_up(x.magnitude)
    terms = Terms(count, inherited.near, mass, mass, False, count)
    if by_lane and x.value.size:
        random = has_random_signs(x.near)[..., None]
        if random.any():
            terms = replace(terms, random=random, norm=np.sqrt(add_up(x.near * x.near)))
        if not random.all():
            biased = biased_additions(x.near, mass[..., -1], x.format.accumulator)
            terms = replace(terms, biased=np.asarray(biased)[..., None])
    result = finished(inherited, terms, 1, x.grid)
    special = ~np.isfinite(result.value)
    if not special.any():
        return result
    # An infinity or a NaN among the terms is owed, unless it is the NaN of inf - inf.
    owed = (
        np.where(np.isnan(result.value), add_up(np.isnan(x.value)), add_up(np.isinf(x.value))) > 0
    )
    owed = (owed | current().whole_range) & np.isfinite(inherited.bound)
    bound = np.where(special, np.where(owed, 0, np.inf), result.bound)
    return with_errors(result, bound, np.where(special, bound, result.variance))
