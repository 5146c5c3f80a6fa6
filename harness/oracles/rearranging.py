"""Oracles of the ops that move elements and compute nothing.

Each says, in index arithmetic, which input element every output element comes from. All that is
asked of NumPy is to read a flat buffer at a list of offsets.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.numerics.dtypes import Array
from harness.oracles.answer import InvalidError, UndefinedError

Shape = tuple[int, ...]
Axes = int | tuple[int, ...]


def _coordinates(shape: Sequence[int]) -> list[Any]:
    """For each axis, the index along it of every element, shaped to broadcast."""
    return list(np.indices(shape, sparse=True))


def _read(x: Array, shape: Sequence[int], source: Sequence[Any]) -> Array:
    """The array of this shape whose elements lie at the coordinates `source` in `x`."""
    offsets = np.zeros(shape, np.intp)
    for side, index in zip(x.shape, source, strict=True):
        offsets = offsets * side + index
    return np.asarray(x.ravel()[offsets])


def _axes(axis: Axes | None, rank: int) -> list[int]:
    if axis is None:
        return list(range(rank))
    return [a % rank for a in (axis if isinstance(axis, tuple) else (axis,))]


def _along(x: Array, axis: int | None, source: Array) -> Array:
    """`x` with one axis replaced by the axes of `source`, which holds indices into it."""
    if axis is None:
        x, axis = reshape(x, (-1,)), 0
    axis %= x.ndim
    shape = (*x.shape[:axis], *source.shape, *x.shape[axis + 1 :])
    at, end = _coordinates(shape), axis + source.ndim
    return _read(x, shape, [*at[:axis], source[tuple(at[axis:end])], *at[end:]])


def reshape(x: Array, shape: Shape) -> Array:
    rest = math.prod(side for side in shape if side != -1)
    sides = [x.size // rest if side == -1 else side for side in shape]
    offsets = np.zeros(sides, np.intp)
    for side, index in zip(sides, _coordinates(sides), strict=True):
        offsets = offsets * side + index
    return np.asarray(x.ravel()[offsets])


def expand_dims(x: Array, axis: Axes) -> Array:
    rank = x.ndim + (len(axis) if isinstance(axis, tuple) else 1)
    added, sides = _axes(axis, rank), iter(x.shape)
    return reshape(x, tuple(1 if a in added else next(sides) for a in range(rank)))


def squeeze(x: Array, axis: Axes | None) -> Array:
    if axis is not None and any(x.shape[a] != 1 for a in _axes(axis, x.ndim)):
        raise InvalidError("the axis is longer than 1")
    return squeeze_where_possible(x, axis)


def squeeze_where_possible(x: Array, axis: Axes | None) -> Array:
    named = _axes(axis, x.ndim)
    return reshape(x, tuple(side for a, side in enumerate(x.shape) if side != 1 or a not in named))


def broadcast_to(x: Array, shape: Shape) -> Array:
    at = _coordinates(shape)[len(shape) - x.ndim :]
    return _read(x, shape, [0 if side == 1 else i for side, i in zip(x.shape, at, strict=True)])


def tile(x: Array, repetitions: Shape) -> Array:
    rank = max(x.ndim, len(repetitions))
    sides, counts = ((1,) * (rank - len(given)) + given for given in (x.shape, repetitions))
    shape = [side * count for side, count in zip(sides, counts, strict=True)]
    at = _coordinates(shape)[rank - x.ndim :]
    return _read(x, shape, [i % max(side, 1) for side, i in zip(x.shape, at, strict=True)])


def permute_dims(x: Array, axes: Shape) -> Array:
    order = _axes(axes, x.ndim)
    shape = [x.shape[a] for a in order]
    at = _coordinates(shape)
    return _read(x, shape, [at[order.index(a)] for a in range(x.ndim)])


def matrix_transpose(x: Array) -> Array:
    return permute_dims(x, (*range(x.ndim - 2), -1, -2))


def moveaxis(x: Array, source: Axes, destination: Axes) -> Array:
    moved = dict(zip(_axes(destination, x.ndim), _axes(source, x.ndim), strict=True))
    others = (a for a in range(x.ndim) if a not in moved.values())
    return permute_dims(x, tuple(moved[a] if a in moved else next(others) for a in range(x.ndim)))


def unstack(x: Array, axis: int) -> Array:
    """The slices, stacked along a new first axis."""
    if not x.shape[axis]:
        raise UndefinedError
    return moveaxis(x, axis, 0)


def flip(x: Array, axis: Axes | None) -> Array:
    at = _coordinates(x.shape)
    for a in _axes(axis, x.ndim):
        at[a] = x.shape[a] - 1 - at[a]
    return _read(x, x.shape, at)


def roll(x: Array, shift: Axes, axis: Axes | None) -> Array:
    if axis is None:
        return reshape(roll(reshape(x, (-1,)), shift, 0), x.shape)
    axes, at = _axes(axis, x.ndim), _coordinates(x.shape)
    shifts = shift if isinstance(shift, tuple) else (shift,) * len(axes)
    for a, steps in zip(axes, shifts, strict=True):
        side = max(x.shape[a], 1)
        at[a] = (at[a] - steps % side) % side
    return _read(x, x.shape, at)


def fftshift(x: Array, axis: Axes | None) -> Array:
    axes = tuple(_axes(axis, x.ndim))
    return roll(x, tuple(x.shape[a] // 2 for a in axes), axes)


def ifftshift(x: Array, axis: Axes | None) -> Array:
    axes = tuple(_axes(axis, x.ndim))
    return roll(x, tuple(-(x.shape[a] // 2) for a in axes), axes)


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
    at = [0 if side == 1 else i for side, i in zip(x.shape, _coordinates(shape), strict=True)]
    at[axis] = _inside(indices, x.shape[axis])
    return _read(x, shape, at)


def concat(xs: list[Array], axis: int | None) -> Array:
    if axis is None:
        xs, axis = [reshape(x, (-1,)) for x in xs], 0
    shape = list(xs[0].shape)
    shape[axis] = sum(x.shape[axis] for x in xs)
    joined, start = np.empty(shape, np.result_type(*xs)), 0
    for x in xs:
        at = _coordinates(x.shape)
        at[axis] = at[axis] + start
        joined[tuple(at)] = x
        start += x.shape[axis]
    return joined


def stack(xs: list[Array], axis: int) -> Array:
    return concat([expand_dims(x, axis) for x in xs], axis)


def meshgrid(xs: list[Array], indexing: str) -> Array:
    """The grids, stacked along a new first axis."""
    axes = list(range(len(xs)))
    if indexing == "xy":
        axes[:2] = reversed(axes[:2])
    shape = [len(xs[a]) for a in axes]
    at = _coordinates(shape)
    return stack([_read(x, shape, [at[a]]) for x, a in zip(xs, axes, strict=True)], 0)


def _diagonal_numbers(rows: int, columns: int) -> Array:
    row, column = _coordinates((rows, columns))
    return np.asarray(column - row)


def tril(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(*x.shape[-2:]) <= k, x, x.dtype.type(0))


def triu(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(*x.shape[-2:]) >= k, x, x.dtype.type(0))


def eye(rows: int, columns: int | None, k: int = 0) -> Array:
    return np.asarray(_diagonal_numbers(rows, rows if columns is None else columns) == k)


def diagonal(x: Array, offset: int, axis1: int = -2, axis2: int = -1) -> Array:
    x = moveaxis(x, (axis1, axis2), (-2, -1))
    *batch, rows, columns = x.shape
    row, column = min(max(-offset, 0), rows), min(max(offset, 0), columns)
    shape = (*batch, min(rows - row, columns - column))
    *at, step = _coordinates(shape)
    return _read(x, shape, [*at, row + step, column + step])
