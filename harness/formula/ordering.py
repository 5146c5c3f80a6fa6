"""Maxima, sorting and products along axes."""

from dataclasses import replace

import numpy as np

from harness.formula import branches, moves, sums
from harness.formula.bounded import (
    Axes,
    Bounded,
    Operand,
    differentiable,
    result_of,
    unknown,
    with_errors,
)
from harness.formula.entering import cast, lift
from harness.numerics.dtypes import BOOL, INT64, Array


def amax(x: Operand, axis: Axes = None, keepdims: bool = False) -> Bounded:
    return replace(sums.reduced(_largest, lift(x), axis, keepdims), made_by="max")


def amin(x: Operand, axis: Axes = None, keepdims: bool = False) -> Bounded:
    return -amax(-lift(x), axis, keepdims)


def argmax(x: Operand, axis: int | None = None, keepdims: bool = False) -> Bounded:
    """Where several elements may be the largest, no claim is made about the index."""

    def along_last(x: Bounded) -> Bounded:
        result = result_of([x], x.value.argmax(-1, keepdims=True), dtype=INT64)
        return unknown(result, _candidates(x).sum(-1, keepdims=True) != 1)

    return sums.reduced(along_last, lift(x), axis, keepdims)


def argmin(x: Operand, axis: int | None = None, keepdims: bool = False) -> Bounded:
    return argmax(-lift(x), axis, keepdims)


def any_of(x: Operand, axis: Axes = None, keepdims: bool = False) -> Bounded:
    return cast(sums.total(cast(x, BOOL), axis, keepdims), BOOL)


def all_of(x: Operand, axis: Axes = None, keepdims: bool = False) -> Bounded:
    absent = branches.compare(np.equal, cast(x, BOOL), False)
    return branches.compare(np.equal, any_of(absent, axis, keepdims), False)


def sort(operand: Operand, axis: int = -1, descending: bool = False) -> tuple[Bounded, Bounded]:
    """The sorted values and their indices. The k-th value lies between the k-th of each limit."""
    x = moves.swap(lift(operand), axis, -1)
    order = np.argsort(x.value, kind="stable")
    picked = moves.moved(x, lambda array: np.take_along_axis(array, order, -1))
    low, high = picked.value - picked.bound, picked.value + picked.bound
    below = np.maximum.accumulate(high, -1)[..., :-1]
    above = np.minimum.accumulate(low[..., ::-1], -1)[..., ::-1][..., 1:]
    tied = np.zeros(x.shape, bool)
    tied[..., 1:] = ~(below < low[..., 1:])
    tied[..., :-1] |= ~(above > high[..., :-1])
    reach = _reach(picked.value, np.sort(low), np.sort(high), picked.bound)
    values = with_errors(picked, reach, np.where(tied, reach * reach, picked.variance))
    values = differentiable(values, (picked, lambda g: unknown(g, tied)))
    indices = unknown(result_of([x], order, dtype=INT64), tied)
    if descending:
        values, indices = moves.flip(values, [-1]), moves.flip(indices, [-1])
    return moves.swap(values, axis, -1), moves.swap(indices, axis, -1)


def cumprod(operand: Operand, axis: int) -> Bounded:
    """A product of n factors has n - 1 roundings in any order, so one order serves for all."""
    x, stride = lift(operand), 1
    while stride < x.shape[axis]:
        later = moves.sliced(x, axis, stride, None) * moves.sliced(x, axis, None, -stride)
        x, stride = (
            moves.concatenate([moves.sliced(x, axis, None, stride), later], axis),
            2 * stride,
        )
    return x


def prod(operand: Operand, axis: Axes = None, keepdims: bool = False) -> Bounded:
    def along_last(x: Bounded) -> Bounded:
        while (half := x.shape[-1] // 2) > 0:
            x = moves.concatenate([x[..., :half] * x[..., half : 2 * half], x[..., 2 * half :]], -1)
        return x if x.shape[-1] else moves.full(x, (*x.shape[:-1], 1), 1)

    return sums.reduced(along_last, lift(operand), axis, keepdims)


def _largest(x: Bounded) -> Bounded:
    value = x.value.max(-1, keepdims=True)
    result = replace(result_of([x], value, dtype=x.dtype), grid=x.grid)
    if x.exact and not x.tracked:
        return result
    candidates = _candidates(x)
    count = candidates.sum(-1, keepdims=True)
    if not x.exact:
        bound = np.where(candidates, x.bound, 0).max(-1, keepdims=True)
        variance = np.where(candidates, x.variance, 0).max(-1, keepdims=True)
        # The largest of several errors is biased.
        result = with_errors(result, bound, np.where(count > 1, bound * bound, variance))

    def derivative(g: Bounded) -> Bounded:
        # Any split of the gradient among the candidates is right.
        winners = x.value == value
        share = winners / winners.sum(-1, keepdims=True).astype(g.value.dtype)
        tied = candidates & (count > 1)
        bound = np.where(candidates, g.bound, 0) + np.where(tied, g.magnitude, 0)
        variance = np.where(tied, bound * bound, np.where(candidates, g.variance, 0))
        return result_of([g], g.value * share, bound, variance)

    return differentiable(result, (x, derivative))


def _candidates(x: Bounded) -> Array:
    """The elements that a sound kernel may find to be the largest of their lane."""
    return np.asarray(~(x.value + x.bound < (x.value - x.bound).max(-1, keepdims=True)))


def _reach(value: Array, low: Array, high: Array, bound: Array) -> Array:
    reach = np.where(low == high, 0, np.maximum(high - value, value - low)).astype(np.float64)
    return np.asarray(np.where(np.isfinite(bound).all(-1, keepdims=True), reach, np.inf))
