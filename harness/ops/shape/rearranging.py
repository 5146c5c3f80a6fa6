"""Oracles of the ops that move elements and compute nothing.

Each says, in index arithmetic, which input element every output element comes from. All that is
asked of NumPy is to read a flat buffer at a list of offsets.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.expect.answer import InvalidError, UndefinedError
from harness.numerics.dtypes import Array

Shape = tuple[int, ...]
Axes = int | tuple[int, ...]


def coordinates(shape: Sequence[int]) -> list[Any]:
    """For each axis, the index along it of every element, shaped to broadcast."""
    return list(np.indices(shape, sparse=True))


def read(x: Array, shape: Sequence[int], source: Sequence[Any]) -> Array:
    """The array of this shape whose elements lie at the coordinates `source` in `x`."""
    offsets = np.zeros(shape, np.intp)
    for side, index in zip(x.shape, source, strict=True):
        offsets = offsets * side + index
    return np.asarray(x.ravel()[offsets])


def axis_list(axis: Axes | None, rank: int) -> list[int]:
    if axis is None:
        return list(range(rank))
    return [a % rank for a in (axis if isinstance(axis, tuple) else (axis,))]


def _along(x: Array, axis: int | None, source: Array) -> Array:
    """`x` with one axis replaced by the axes of `source`, which holds indices into it."""
    if axis is None:
        x, axis = reshape(x, (-1,)), 0
    axis %= x.ndim
    shape = (*x.shape[:axis], *source.shape, *x.shape[axis + 1 :])
    at, end = coordinates(shape), axis + source.ndim
    return read(x, shape, [*at[:axis], source[tuple(at[axis:end])], *at[end:]])


def reshape(x: Array, shape: Shape) -> Array:
    rest = math.prod(side for side in shape if side != -1)
    sides = [x.size // rest if side == -1 else side for side in shape]
    offsets = np.zeros(sides, np.intp)
    for side, index in zip(sides, coordinates(sides), strict=True):
        offsets = offsets * side + index
    return np.asarray(x.ravel()[offsets])


def expand_dims(x: Array, axis: Axes) -> Array:
    rank = x.ndim + (len(axis) if isinstance(axis, tuple) else 1)
    added, sides = axis_list(axis, rank), iter(x.shape)
    return reshape(x, tuple(1 if a in added else next(sides) for a in range(rank)))


def squeeze(x: Array, axis: Axes | None) -> Array:
    if axis is not None and any(x.shape[a] != 1 for a in axis_list(axis, x.ndim)):
        raise InvalidError("the axis is longer than 1")
    return squeeze_where_possible(x, axis)


def squeeze_where_possible(x: Array, axis: Axes | None) -> Array:
    named = axis_list(axis, x.ndim)
    return reshape(x, tuple(side for a, side in enumerate(x.shape) if side != 1 or a not in named))


def broadcast_to(x: Array, shape: Shape) -> Array:
    at = coordinates(shape)[len(shape) - x.ndim :]
    return read(x, shape, [0 if side == 1 else i for side, i in zip(x.shape, at, strict=True)])


def tile(x: Array, repetitions: Shape) -> Array:
    rank = max(x.ndim, len(repetitions))
    sides, counts = ((1,) * (rank - len(given)) + given for given in (x.shape, repetitions))
    shape = [side * count for side, count in zip(sides, counts, strict=True)]
    at = coordinates(shape)[rank - x.ndim :]
    return read(x, shape, [i % max(side, 1) for side, i in zip(x.shape, at, strict=True)])


def permute_dims(x: Array, axes: Shape) -> Array:
    order = axis_list(axes, x.ndim)
    shape = [x.shape[a] for a in order]
    at = coordinates(shape)
    return read(x, shape, [at[order.index(a)] for a in range(x.ndim)])


def matrix_transpose(x: Array) -> Array:
    return permute_dims(x, (*range(x.ndim - 2), -1, -2))


def moveaxis(x: Array, source: Axes, destination: Axes) -> Array:
    moved = dict(zip(axis_list(destination, x.ndim), axis_list(source, x.ndim), strict=True))
    others = (a for a in range(x.ndim) if a not in moved.values())
    return permute_dims(x, tuple(moved[a] if a in moved else next(others) for a in range(x.ndim)))


def unstack(x: Array, axis: int) -> Array:
    """The slices, stacked along a new first axis."""
    if not x.shape[axis]:
        raise UndefinedError
    return moveaxis(x, axis, 0)


def flip(x: Array, axis: Axes | None) -> Array:
    at = coordinates(x.shape)
    for a in axis_list(axis, x.ndim):
        at[a] = x.shape[a] - 1 - at[a]
    return read(x, x.shape, at)


def roll(x: Array, shift: Axes, axis: Axes | None) -> Array:
    if axis is None:
        return reshape(roll(reshape(x, (-1,)), shift, 0), x.shape)
    axes, at = axis_list(axis, x.ndim), coordinates(x.shape)
    shifts = shift if isinstance(shift, tuple) else (shift,) * len(axes)
    for a, steps in zip(axes, shifts, strict=True):
        side = max(x.shape[a], 1)
        at[a] = (at[a] - steps % side) % side
    return read(x, x.shape, at)


def repeat(x: Array, repeats: int | Array, axis: int | None) -> Array:
    length = x.size if axis is None else x.shape[axis]
    counts = np.ravel(repeats).tolist()
    source = [i for i in range(length) for _ in range(counts[i % len(counts)])]
    return _along(x, axis, np.array(source, np.intp))


def _inside(indices: Array, length: int, mode: str = "raise") -> Array:
    if mode == "raise" and ((indices < -length) | (indices >= length)).any():
        raise InvalidError("an index is out of range")
    return np.asarray(np.clip(indices, 0, length - 1) if mode == "clip" else indices % length)


def take(x: Array, indices: Array, axis: int | None, mode: str = "raise") -> Array:
    length = x.size if axis is None else x.shape[axis]
    if not x.size and (indices >= length).any():
        # No element is read, so an index need not be checked.
        raise UndefinedError
    return _along(x, axis, _inside(indices, length, mode))


def take_along_axis(x: Array, indices: Array, axis: int | None) -> Array:
    if axis is None:
        return take(x, indices, None)
    shape = [
        x_side if side == 1 else side for x_side, side in zip(x.shape, indices.shape, strict=True)
    ]
    shape[axis] = indices.shape[axis]
    at = [0 if side == 1 else i for side, i in zip(x.shape, coordinates(shape), strict=True)]
    at[axis] = _inside(indices, x.shape[axis])
    return read(x, shape, at)


def concat(xs: list[Array], axis: int | None) -> Array:
    if axis is None:
        xs, axis = [reshape(x, (-1,)) for x in xs], 0
    shape = list(xs[0].shape)
    shape[axis] = sum(x.shape[axis] for x in xs)
    joined, start = np.empty(shape, np.result_type(*xs)), 0
    for x in xs:
        at = coordinates(x.shape)
        at[axis] = at[axis] + start
        joined[tuple(at)] = x
        start += x.shape[axis]
    return joined


def stack(xs: list[Array], axis: int) -> Array:
    return concat([expand_dims(x, axis) for x in xs], axis)
