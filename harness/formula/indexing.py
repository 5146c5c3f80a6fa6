"""Reading and writing elements at given indices."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from harness.formula import branches, moves, sums
from harness.formula.bounded import Bounded, Operand, differentiable, result_of, unknown
from harness.formula.entering import cast, lift, terms
from harness.numerics.dtypes import Array


def index(x: Bounded, key: Any) -> Bounded:
    """`x[key]`, where the key may hold bounded integers and masks."""
    parts = key if isinstance(key, tuple) else (key,)
    plain = tuple(part.value if isinstance(part, Bounded) else part for part in parts)
    return if_certain(moves.moved(x, lambda array: array[plain]), parts)


def assign(x: Bounded, key: Any, values: Operand, accumulate: bool = False) -> Bounded:
    """`x` after `x[key] = values`, or after adding them there."""
    places = index(lift(moves.positions(x.shape)), key)
    values = cast(terms(x, values, shape=x.shape)[1] if x.floating else values, x.dtype)
    if values.ndim > places.ndim:
        values = moves.reshape(values, values.shape[values.ndim - places.ndim :])
    values = moves.broadcast_to(values, places.shape)
    result = (add_at if accumulate else put)(x, places.value, values)
    return if_certain(result, [places])


def put(x: Bounded, places: Array, values: Bounded) -> Bounded:
    """Writes at flat positions. Where several different values land, any of them may stay."""
    x, values = terms(x, values, shape=x.shape) if x.floating else (x, values)

    def written(old: Array, new: Array) -> Array:
        array = old.copy()
        array.reshape(-1)[places] = new
        return array

    errors = written(x.bound, values.bound), written(x.variance, values.variance)
    value = written(x.value, values.value)
    result = result_of((x, values), value, *errors, dtype=x.dtype, linear=True)
    result = replace(result, grid=min(x.grid, values.grid))
    if not places.size:
        return x
    contested = np.zeros(x.value.size, bool)
    lost = result.value.reshape(-1)[places] != values.value
    contested[places[lost & (values.value == values.value)]] = True
    return differentiable(
        unknown(result, contested.reshape(x.shape)),
        (x, lambda g: put(g, places, moves.full(g, places.shape, 0))),
        (values, lambda g: unknown(take(g, places), np.bincount(places.ravel())[places] > 1)),
    )


def take(x: Bounded, places: Array) -> Bounded:
    return moves.moved(x, lambda array: array.reshape(-1)[places])


def add_at(x: Bounded, places: Array, values: Bounded) -> Bounded:
    """The old element is one more term of each sum."""
    addends = moves.concatenate([moves.reshape(x, [-1]), moves.reshape(values, [-1])])
    return sums.sum_at(addends, np.append(np.arange(x.value.size), places), x.shape)


def gather(x: Bounded, axis: int, indices: Operand) -> Bounded:
    """torch's `gather`: the result has the shape of the indices."""
    indices = lift(indices)
    result = index(x, _along(indices.value, axis)) if x.ndim else x
    if indices.exact:
        return result
    doubtful = unknown(result, indices.bound != 0)
    lanes = (indices.bound != 0).any(axis, keepdims=True)
    lanes = lanes if lanes.shape == np.sum(x.bound, axis, keepdims=True).shape else True
    places = moves.positions(x.shape)[_along(indices.value, axis)]
    return differentiable(doubtful, (x, lambda g: unknown(sums.sum_at(g, places, x.shape), lanes)))


def scatter(
    x: Bounded, axis: int, indices: Operand, source: Operand, accumulate: bool = False
) -> Bounded:
    indices = lift(indices)
    if isinstance(source, Bounded) and source.ndim:
        source = source[tuple(slice(length) for length in indices.shape)]
    return if_certain(assign(x, _along(indices.value, axis), source, accumulate), [indices])


def index_add(x: Bounded, axis: int, indices: Operand, source: Operand) -> Bounded:
    return assign(x, (slice(None),) * (axis % x.ndim) + (indices,), source, accumulate=True)


def masked_scatter(x: Bounded, mask: Bounded, source: Bounded) -> Bounded:
    """Writes the first elements of `source`, in order, where the mask holds."""
    shape = np.broadcast_shapes(x.shape, mask.shape)
    places = np.flatnonzero(np.broadcast_to(mask.value, shape))
    # A mask in doubt may ask for more elements than there are, and may use any of them.
    places = places[: source.value.size]
    values = take(if_certain(source, [mask]), np.arange(places.size))
    return if_certain(put(moves.broadcast_to(x, shape), places, values), [mask])


def diag_embed(x: Bounded, offset: int = 0, first: int = -2, second: int = -1) -> Bounded:
    """Zeros, with the last axis of `x` on a diagonal of two new axes."""
    shape = list(x.shape[:-1])
    for axis in sorted(each % (x.ndim + 1) for each in (first, second)):
        shape.insert(axis, x.shape[-1] + abs(offset))
    places = np.diagonal(moves.positions(tuple(shape)), offset, first, second)
    return put(moves.full(x, shape, 0), places, x)


def embedding(
    weight: Bounded, indices: Operand, padding_index: int | None = None, by_frequency: bool = False
) -> Bounded:
    """The row at `padding_index` is read, but gets no gradient. With `by_frequency`, each row's
    gradient is divided by how often it is read."""
    if by_frequency:
        counts = np.bincount(lift(indices).value.ravel(), minlength=len(weight.value))[:, None]
        weight = differentiable(weight, (weight, lambda g: g / counts.clip(1)))
    if padding_index is not None:
        padding = np.arange(len(weight.value))[:, None] == padding_index % len(weight.value)
        weight = differentiable(weight, (weight, lambda g: branches.where(padding, 0.0, g)))
    return weight[indices]


def _along(indices: Array, axis: int) -> tuple[Array, ...]:
    key: list[Array] = list(np.indices(indices.shape, sparse=True))
    key[axis] = indices
    return tuple(key)


def if_certain(result: Bounded, indices: Iterable[Any]) -> Bounded:
    """No claim is made about elements that were placed by an index in doubt."""
    if all(part.exact for part in indices if isinstance(part, Bounded)):
        return result
    return differentiable(unknown(result, True), (result, lambda g: unknown(g, True)))
