"""Fills the arrays of a case from their named dimensions, and from examples where there are any."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from harness.kinds.formula.patterns import Fill
from harness.numerics.dtypes import Array, DType, widen
from harness.spec.dimensions import Shape

Sizes = Mapping[str, int]

_HIDING = -9000
"""Masks are made with -inf, with the least float, or with -1e4, which bfloat16 rounds to -9984."""


@dataclass(frozen=True, eq=False)
class Operand:
    shape: Shape
    dtype: DType | None = None
    """None for the dtype of the cell."""
    example: Array | None = None
    values: tuple[float, float] | None = None
    """The range that its values must lie in."""
    kept: bool = False
    """Whether it is always the example."""


def floats(
    operand: Operand, dtype: DType, shape: tuple[int, ...], fill: Fill, rng: Generator
) -> Array:
    values = fill(rng, shape or (1,)).reshape(shape)
    if operand.values is None:
        return np.asarray(values).astype(dtype.numpy)
    low, high = operand.values
    if np.isfinite(high - low):
        # Folded into the range, since clipping would leave most values on its ends.
        values = np.where(np.isfinite(values), values, low)
        outside = (values < low) | (values > high)
        values = np.where(outside, low + np.abs(values) * 0.37 % 1 * (high - low), values)
    else:
        values = np.where(
            values < low, 2 * low - values, np.where(values > high, 2 * high - values, values)
        )
        values = np.where(np.isposinf(values), 1, values)
    # The dtype's nearest values to the ends may lie outside them.
    ends = np.array([low, high]).astype(dtype.numpy)
    inward = np.nextafter(ends, ends[::-1])
    ends = np.where([ends[0].item() < low, ends[1].item() > high], inward, ends)
    return np.asarray(np.clip(np.asarray(values).astype(dtype.numpy), *ends), dtype.numpy)


def indices(
    operand: Operand,
    dtype: DType,
    shape: tuple[int, ...],
    sizes: Sizes,
    usual: Sizes,
    rng: Generator,
) -> Array:
    """Integers that are valid wherever the example's are, and bools as dense as the example's.

    Nothing says which dimension an index points into, so it stays below every one that it may.
    Negative values, such as a label to ignore, are kept.
    """
    example = operand.example
    if example is None:
        own = {side.name for side in operand.shape}
        limit = min((size for name, size in sizes.items() if name not in own), default=4)
        return np.asarray(rng.integers(0, 2 if dtype.kind == "bool" else limit, shape), dtype.numpy)
    drawn = np.asarray(rng.choice(example.ravel(), shape))
    if operand.values and dtype.kind != "bool":
        return np.asarray(
            rng.integers(int(operand.values[0]), int(operand.values[1]) + 1, shape), dtype.numpy
        )
    largest = int(example.max())
    limits = [sizes[name] for name, size in usual.items() if size >= largest]
    unchanged = all(sizes[name] == size for name, size in usual.items() if size >= largest)
    if example.shape == shape and (unchanged or dtype.kind == "bool"):
        return example
    if dtype.kind == "bool":
        return _mask(example, shape, rng)
    if not limits:
        return drawn
    # Labels point into a dimension of another array, and may then reach its last element.
    own = {side.name for side in operand.shape}
    others = {name: size for name, size in usual.items() if name not in own}
    pointed = [sizes[name] for name, size in others.items() if size > largest]
    filled = [sizes[name] for name, size in others.items() if size == largest]
    first, last = 0, min(pointed or limits) - 1
    if filled and not pointed:
        # No index equals its dimension, so these are lengths. They are 0 only if an example is.
        first, last = int((example != 0).all()), min(filled)
    last = min(last, dtype.max)
    fresh = np.where(rng.random(shape) < 0.2, last, rng.integers(first, last + 1, shape))
    return np.where(drawn < 0, drawn, fresh.astype(dtype.numpy))


def is_additive_mask(operand: Operand) -> bool:
    """Whether its example holds only 0 and one number that is as good as -inf."""
    if operand.example is None or operand.values or not (operand.dtype and operand.dtype.inexact):
        return False
    values = widen(operand.example)
    lowest = values.min()
    return bool(lowest <= _HIDING and values.max() == 0 and np.isin(values, (0, lowest)).all())


def additive_mask(operand: Operand, shape: tuple[int, ...], rng: Generator) -> Array:
    example = operand.example
    assert example is not None
    if example.shape == shape:
        return example
    hidden = _mask(example != 0, shape, rng)
    return np.where(hidden, widen(example).min(), 0).astype(example.dtype)


def _mask(example: Array, shape: tuple[int, ...], rng: Generator) -> Array:
    """As dense as the example. A kernel may count on a value that each row of the example holds,
    as attention counts on one key, so each row gets it. A row of one gets the commoner value."""
    drawn = np.asarray(rng.choice(example.ravel(), shape))
    if not shape:
        return drawn
    rows, commoner = drawn.reshape(-1, shape[-1]), example.mean() >= 0.5
    for value in (not commoner, commoner):
        if (np.atleast_1d(example) == value).any(-1).all():
            lacking = np.flatnonzero((rows != value).all(-1))
            rows[lacking, rng.integers(0, shape[-1], len(lacking))] = value
    return rows.reshape(shape)


def dimension_names(operands: Mapping[str, Operand]) -> list[str]:
    """Starting with the last dimension of the first floating array."""
    ordered = sorted(operands.values(), key=lambda o: bool(o.dtype and not o.dtype.inexact))
    names = (side.name for operand in ordered for side in reversed(operand.shape))
    return list(dict.fromkeys(filter(None, names)))
