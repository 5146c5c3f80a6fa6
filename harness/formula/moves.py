"""Steps that only move elements, and so make no error."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.formula import sums
from harness.formula.bounded import (
    Bounded,
    Derivative,
    Operand,
    differentiable,
    result_of,
    spread,
)
from harness.formula.entering import all_discrete, dtype_named, floats, lift
from harness.numerics.dtypes import Array

Move = Callable[[Array], Any]


def moved(x: Bounded, move: Move, derivative: Derivative | None = None) -> Bounded:
    """Applies any NumPy function that picks, repeats or reorders elements."""
    value = np.asarray(move(x.value))
    bound, variance = (0.0, 0.0) if x.exact else (move(x.bound), move(x.variance))
    bound, variance = spread(bound, value.shape), spread(variance, value.shape)
    result = replace(
        x, value=value, bound=bound, variance=variance, chain=None, largest_factor=None
    )

    def scattered(g: Bounded) -> Bounded:
        return sums.sum_at(g, np.asarray(move(positions(x.shape))), x.shape)

    return differentiable(result, (x, derivative or scattered))


def positions(shape: tuple[int, ...]) -> Array:
    """Each element's place in the flattened array."""
    return np.arange(math.prod(shape)).reshape(shape)


def reshape(x: Bounded, shape: Sequence[int]) -> Bounded:
    if tuple(shape) == x.shape:
        return x
    return moved(x, lambda array: array.reshape(shape), lambda g: reshape(g, x.shape))


def transpose(x: Bounded, order: Sequence[int]) -> Bounded:
    order = [axis % x.ndim for axis in order]
    if order == sorted(order):
        return x
    inverse = np.argsort(order).tolist()
    return moved(x, lambda array: array.transpose(order), lambda g: transpose(g, inverse))


def swap(x: Bounded, first: int = -1, second: int = -2) -> Bounded:
    order = list(range(x.ndim))
    order[first], order[second] = order[second], order[first]
    return transpose(x, order)


def broadcast_to(x: Bounded, shape: Sequence[int]) -> Bounded:
    if tuple(shape) == x.shape:
        return x
    return moved(x, lambda array: np.broadcast_to(array, shape), lambda g: g)


def flip(x: Bounded, axes: Sequence[int]) -> Bounded:
    return moved(x, lambda array: np.flip(array, tuple(axes)), lambda g: flip(g, axes))


def sliced(x: Bounded, axis: int, start: int | None, stop: int | None) -> Bounded:
    key = (slice(None),) * (axis % x.ndim) + (slice(start, stop),)
    return moved(x, lambda array: array[key])


def concatenate(operands: Sequence[Operand], axis: int = 0) -> Bounded:
    parts = [lift(x) for x in operands] if all_discrete(*operands) else floats(*operands)
    value = np.concatenate([x.value for x in parts], axis)
    dtype = None if parts[0].floating else dtype_named(value.dtype.name)
    errors = [
        np.concatenate([getattr(x, name) for x in parts], axis)
        for name in ("bound", "variance")
        if not all(x.exact for x in parts)
    ]
    bound, variance = errors or (0.0, 0.0)
    result = replace(
        result_of(parts, value, bound, variance, dtype), grid=min(x.grid for x in parts)
    )
    ends = np.cumsum([x.shape[axis] for x in parts]).tolist()

    def part(x: Bounded, end: int) -> Derivative:
        return lambda g: sliced(g, axis, end - x.shape[axis], end)

    return differentiable(result, *((x, part(x, end)) for x, end in zip(parts, ends, strict=True)))


def stack(operands: Sequence[Operand], axis: int = 0) -> Bounded:
    parts = [lift(x) for x in operands]
    return concatenate([reshape(x, np.expand_dims(x.value, axis).shape) for x in parts], axis)


def full(like: Bounded, shape: Sequence[int], fill: Operand) -> Bounded:
    """An array of the dtype of `like`."""
    if like.floating:
        return broadcast_to(floats(like, fill)[1], shape)
    return broadcast_to(lift(np.asarray(lift(fill).value, like.dtype.numpy)), shape)


def pad(
    x: Bounded, widths: Sequence[Sequence[int]], mode: str = "constant", fill: float = 0
) -> Bounded:
    """Pads the last axes, in one of NumPy's modes that copy. A negative width crops."""
    for axis, (before, after) in enumerate(widths, x.ndim - len(widths)):
        length = x.shape[axis]
        if before < 0 or after < 0:
            x = sliced(x, axis, max(-before, 0), length + min(after, 0))
        margins = max(before, 0), max(after, 0)
        if not any(margins):
            continue
        if mode == "constant":
            first, last = (
                full(x, (*x.shape[:axis], n, *x.shape[axis + 1 :]), fill) for n in margins
            )
            x = concatenate([first, x, last], axis)
        else:
            x = x[(slice(None),) * axis + (np.pad(np.arange(x.shape[axis]), margins, mode),)]  # type: ignore[call-overload]
    return x
