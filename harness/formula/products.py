"""Sums of products: dot products, matrix products and einsum."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.errors import HarnessError
from harness.formula import moves, sums
from harness.formula.arithmetic import TF32_ERROR, current
from harness.formula.bounded import (
    Bounded,
    Operand,
    differentiable,
    loosened,
    result_of,
    with_errors,
)
from harness.formula.entering import all_discrete, cast, floats, lift, varying
from harness.formula.growth import TAIL, Terms, biased_additions, has_random_signs
from harness.numerics.dtypes import FLOAT32, FLOAT64, INT64, Array

Labels = Sequence[Hashable]


def matmul(left: Operand, right: Operand) -> Bounded:
    a, b = lift(left), lift(right)
    rows, columns = ["row"][: a.ndim - 1], ["column"][: b.ndim - 1]
    batch_a, batch_b = range(2 - a.ndim, 0), range(2 - b.ndim, 0)
    if a.shape[-1] != b.shape[-min(b.ndim, 2)]:
        raise HarnessError(f"matmul cannot multiply the shapes {a.shape} and {b.shape}")
    result = [*max(batch_a, batch_b, key=len), *rows, *columns]
    return contract(a, [*batch_a, *rows, "inner"], b, [*batch_b, "inner", *columns], result)


def linear(x: Operand, weight: Bounded, bias: Operand | None = None) -> Bounded:
    y = matmul(x, moves.swap(weight) if weight.ndim > 1 else weight)
    return y if bias is None else y + bias


def addmm(bias: Bounded, a: Bounded, b: Bounded, beta: float = 1, alpha: float = 1) -> Bounded:
    """With a `beta` of 0 the bias is not read, so that its NaNs do not spread."""
    product = matmul(a, b) if alpha == 1 else matmul(a, b) * alpha
    if not beta:
        return product
    return replace(product, additions=a.shape[-1]) + (bias if beta == 1 else bias * beta)


def einsum(equation: str, *operands: Operand) -> Bounded:
    """Contracts the operands in pairs, from the left."""
    arrays = [lift(x) for x in operands]
    inputs, arrow, output = equation.replace(" ", "").partition("->")
    labels = [_labels(text, x.ndim) for text, x in zip(inputs.split(","), arrays, strict=True)]
    if not arrow:
        once = [letter for letter in inputs if letter.isalpha() and inputs.count(letter) == 1]
        output = "..." + "".join(sorted(once))
    unnamed = max(sum(isinstance(label, int) for label in each) for each in labels)
    result = _labels(output, len(output) - 3 + unnamed)
    (x, held), *rest = (_diagonal(x, each) for x, each in zip(arrays, labels, strict=True))
    for place, (other, theirs) in enumerate(rest, 1):
        later = {*result, *(label for _, each in rest[place:] for label in each)}
        needed = [label for label in dict.fromkeys([*held, *theirs]) if label in later]
        x, held = contract(x, held, other, theirs, needed), needed
    x, held = _keeping(x, held, result)
    return moves.transpose(x, [held.index(label) for label in result])


def dot_to(a: Bounded, b: Bounded, shape: tuple[int, ...]) -> Bounded:
    """`a * b`, summed over the axes along which `shape` broadcasts to it."""
    full = np.broadcast_shapes(a.shape, b.shape)
    summed = sums.broadcast_axes(full, shape)
    if not summed:
        return moves.reshape(a * b, shape)
    axes = range(len(full))
    kept = [axis for axis in axes if axis not in summed]
    first, second = axes[len(full) - a.ndim :], axes[len(full) - b.ndim :]
    return moves.reshape(contract(a, first, b, second, kept, on_matrix_units=False), shape)


def contract(
    a: Bounded,
    first: Labels,
    b: Bounded,
    second: Labels,
    result: Labels,
    on_matrix_units: bool = True,
) -> Bounded:
    """One einsum of two operands. All that it sums over is one sum, in its derivatives too."""
    if all_discrete(a, b) and a.exact and b.exact:
        number = {label: n for n, label in enumerate(dict.fromkeys([*first, *second]))}
        mine, theirs, kept = ([number[label] for label in each] for each in (first, second, result))
        return lift(np.einsum(a.value.astype(int), mine, b.value.astype(int), theirs, kept))
    if all_discrete(a, b):
        wide = contract(cast(a, FLOAT64), first, cast(b, FLOAT64), second, result)
        return cast(wide, INT64)
    (a, first), (b, second) = _without_ones(a, first), _without_ones(b, second)
    a, first = _keeping(a, first, [*second, *result])
    b, second = _keeping(b, second, [*first, *result])
    lengths = dict(zip([*first, *second], a.shape + b.shape, strict=True))
    batch = [label for label in result if label in first and label in second]
    rows = [label for label in result if label in first and label not in second]
    columns = [label for label in result if label in second and label not in first]
    inner = [label for label in first if label not in result]

    def grouped(x: Bounded, labels: Labels, *groups: Labels) -> Bounded:
        x = moves.transpose(x, [labels.index(label) for group in groups for label in group])
        return moves.reshape(x, [math.prod(lengths[label] for label in group) for group in groups])

    a, b = floats(grouped(a, first, batch, rows, inner), grouped(b, second, batch, columns, inner))
    if a.state:
        # Autocast narrows both operands of a matrix product, even if neither is narrow.
        a, b = varying(a), varying(b)
    order = [*batch, *rows, *columns]
    product = _inner(a, b, on_matrix_units and current().tf32)
    product = moves.reshape(product, [lengths[label] for label in order])
    product = moves.transpose(product, [order.index(label) for label in result if label in order])
    return moves.reshape(product, [lengths.get(label, 1) for label in result])


def _inner(a: Bounded, b: Bounded, tf32: bool) -> Bounded:
    """Multiplies (batch, rows, inner) by (batch, columns, inner)."""
    return differentiable(
        _summed_products(a, b, tf32),
        (a, lambda g: _inner(g, moves.swap(b), tf32)),
        (b, lambda g: _inner(moves.swap(g), moves.swap(a), tf32)),
    )


def _summed_products(a: Bounded, b: Bounded, tf32: bool) -> Bounded:
    if tf32 and current().intermediate is FLOAT32:
        a, b = (replace(loosened(x, TF32_ERROR * x.magnitude), grid=0.0) for x in (a, b))
    random_a, random_b = _whitens(a, b)[:, :, None], _whitens(b, a)[:, None, :]
    bound_a, deviation_a = _inherited(a, b, random_b)
    bound_b, deviation_b = _inherited(b, a, random_a.swapaxes(1, 2))
    bound, variance = bound_a + bound_b.swapaxes(1, 2), deviation_a**2 + deviation_b.mT**2
    if not (a.exact or b.exact):
        bound = bound + _dot(a.bound, b.bound)
        variance = variance + _dot(np.sqrt(a.variance), np.sqrt(b.variance)) ** 2
    result = result_of((a, b), _dot(a.value, b.value), bound, variance)

    count_a, count_b = np.count_nonzero(a.near, axis=-1), np.count_nonzero(b.near, axis=-1)
    count = np.minimum(count_a[:, :, None], count_b[:, None, :])
    mass, random, biased = _dot(a.magnitude, b.magnitude), random_a | random_b, count
    norm = np.sqrt(_dot(a.near**2, b.near**2)) if random.any() else mass
    if result.shape[1:] == (1, 1) and not random.all():
        biased = biased_additions(a.near * b.near, mass[..., 0], result.format.accumulator)
        biased = np.asarray(biased)[..., None]
    terms = Terms(count, result.near, mass, norm, random, biased)
    result = sums.finished(result, terms, 2, a.grid * b.grid if a.grid and b.grid else 0.0)
    if current().whole_range and not np.isfinite(result.value).all():
        # An infinity or a NaN is owed, unless an infinity meets a factor whose sign is in doubt.
        doubts = _dot(_in_doubt(a), np.isinf(b.near) * 1.0) + _dot(
            np.isinf(a.near) * 1.0, _in_doubt(b)
        )
        doubts += _dot(np.isinf(a.bound) * 1.0, np.ones(b.shape)) + _dot(
            np.ones(a.shape), np.isinf(b.bound) * 1.0
        )
        owed = ~np.isfinite(result.value) & (doubts == 0)
        result = with_errors(
            result, np.where(owed, 0, result.bound), np.where(owed, 0, result.variance)
        )
    return replace(result, additions=a.shape[-1])


def _in_doubt(x: Bounded) -> Array:
    return (x.magnitude <= x.bound) * 1.0


def _dot(a: Array, b: Array) -> Array:
    if a.shape[1] == b.shape[1] == 1 or a.dtype != np.float64:
        return np.asarray(np.einsum("bik,bjk->bij", a, b))
    return a @ b.mT


def _whitens(x: Bounded, other: Bounded) -> Array:
    """Which lanes of `x` have random signs that come from an array that `other` never saw."""
    return has_random_signs(x.near) if x.sources - other.sources else np.zeros(x.shape[:2], bool)


def _inherited(x: Bounded, other: Bounded, random: Array) -> tuple[Array, Array]:
    """The bound and the deviation of the sum of the errors of `x` times `other`.

    Those errors may be biased or shared, so in general they add linearly. Times independent random
    signs they add as a root of squares, whatever they are. In case the two operands are related
    after all, the sums for one common absolute error and one common relative error are covered.
    """
    if x.exact:
        return np.zeros((1, 1, 1)), np.zeros((1, 1, 1))
    deviation = np.sqrt(x.variance)
    bound, linear = _dot(x.bound, other.magnitude), _dot(deviation, other.magnitude)
    if not random.any():
        return bound, linear
    squares = other.near**2

    def typical(error: Array) -> Any:
        absolute, relative = _dot(error, other.near), _dot(np.copysign(error, x.near), other.near)
        common = np.maximum(np.abs(absolute), np.abs(relative))
        return np.maximum(np.sqrt(_dot(error * error, squares)), common)

    bound = np.where(random, np.minimum(bound, TAIL * typical(x.bound)), bound)
    return bound, np.where(random, typical(deviation), linear)


def _labels(text: str, rank: int) -> list[Hashable]:
    before, dots, after = text.partition("...")
    return [*before, *range(len(before) + len(after) - rank if dots else 0, 0), *after]


def _diagonal(x: Bounded, labels: Labels) -> tuple[Bounded, Labels]:
    distinct = list(dict.fromkeys(labels))
    if len(distinct) == len(labels):
        return x, labels
    grids = np.indices([x.shape[labels.index(label)] for label in distinct], sparse=True)
    return x[tuple(grids[distinct.index(label)] for label in labels)], distinct


def _without_ones(x: Bounded, labels: Labels) -> tuple[Bounded, Labels]:
    kept = [label for label, length in zip(labels, x.shape, strict=True) if length != 1]
    return moves.reshape(x, [length for length in x.shape if length != 1]), kept


def _keeping(x: Bounded, labels: Labels, needed: Labels) -> tuple[Bounded, Labels]:
    """Sums over the labels that nothing else needs."""
    axes = [axis for axis, label in enumerate(labels) if label not in needed]
    return sums.total(x, axes) if axes else x, [label for label in labels if label in needed]
