"""Running maxima, minima and logsumexps. Running sums are in `sums`."""

import math
from dataclasses import replace

import numpy as np

from harness.formula import branches, moves, sums
from harness.formula.bounded import (
    Bounded,
    Operand,
    detach,
    differentiable,
    loosened,
    result_of,
    unknown,
    with_errors,
)
from harness.formula.entering import floats, in_registers, lift
from harness.formula.functions import exp, log
from harness.numerics.dtypes import INT64, Array

_STEPWISE_TERMS = 8
"""As in a sum, every step over this many terms may be stored in the kernel's dtype."""


def cummax(x: Operand, axis: int = 0) -> tuple[Bounded, Bounded]:
    """The running maxima and their indices. No claim is made about the index of a tie."""
    return _running_extreme(lift(x), axis, 1)


def cummin(x: Operand, axis: int = 0) -> tuple[Bounded, Bounded]:
    return _running_extreme(lift(x), axis, -1)


def logcumsumexp(operand: Operand, axis: int = 0) -> Bounded:
    """Covers `logaddexp` in any order, and the online form with a running maximum.

    One shift by the maximum of the whole lane is not covered, because early sums underflow.
    """
    [x] = floats(operand)
    if not x.ndim:
        return x
    x = moves.swap(x, axis, -1)
    y = _running_logsumexp(detach(x))
    y = differentiable(y, (x, lambda g: _logcumsumexp_gradient(g, x, y)))
    return moves.swap(y, axis, -1)


def _running_extreme(x: Bounded, axis: int, sign: int) -> tuple[Bounded, Bounded]:
    if not x.ndim:
        return x, lift(np.zeros((), np.int64))
    x = moves.swap(x, axis, -1)
    running = (np.maximum if sign > 0 else np.minimum).accumulate(x.value, -1)
    leads = (x.value == running) | np.isnan(x.near)
    leader = np.maximum.accumulate(np.where(leads, np.arange(x.shape[-1]), 0), -1)
    key = sign * (x.value if x.floating else x.near)
    high, floor = key + x.bound, np.maximum.accumulate(key - x.bound, -1)
    # Each step has one loser: the new element, or the leader that it replaces.
    losers = np.where(leads, np.roll(np.take_along_axis(high, leader, -1), 1, -1), high)
    losers[..., :1] = -math.inf
    tied = ~(np.maximum.accumulate(losers, -1) < floor)
    tied[..., :1] = False

    places = np.take_along_axis(moves.positions(x.shape), leader, -1)
    values = moves.moved(x, lambda array: array.reshape(-1)[places])
    if not x.exact:
        rival = np.maximum.accumulate(high, -1) - np.take_along_axis(key, leader, -1)
        reach = np.where(tied, np.fmax(values.bound, rival), values.bound)
        values = with_errors(values, reach, np.where(tied, reach * reach, values.variance))
        values = unknown(values, np.logical_or.accumulate(~np.isfinite(x.bound), -1))

    def derivative(g: Bounded) -> Bounded:
        # The floor only rises, so an element that is in any tie is in the next one.
        next_tie = np.fmin.accumulate(np.where(tied, floor, math.nan)[..., ::-1], -1)[..., ::-1]
        unordered = np.isnan(floor).any(-1, keepdims=True)
        return unknown(sums.sum_at(g, places, x.shape), (high >= next_tie) | unordered)

    indices = unknown(result_of([x], leader, dtype=INT64), tied)
    values = differentiable(values, (x, derivative))
    return moves.swap(values, axis, -1), moves.swap(indices, axis, -1)


def _running_logsumexp(x: Bounded) -> Bounded:
    """An error in a partial result z reaches y with the weight exp(z - y). So a rounding of any z
    costs at most a rounding of |y| + 1, and the library's errors add up to those of log(count)."""
    value = np.logaddexp.accumulate(x.value, -1)
    y = result_of([x], value)
    if not x.exact:
        # The function is convex, so it rises by more than it falls.
        bound = np.logaddexp.accumulate(x.value + x.bound, -1) - value
        deviation = np.exp(np.logaddexp.accumulate(x.near + np.log(x.variance) / 2, -1) - y.near)
        y = with_errors(y, bound, deviation * deviation)
    step, count = y.format, np.cumsum(x.near > -math.inf, -1)
    stored = np.where(count <= _STEPWISE_TERMS, count, 2)
    y = loosened(y, (count * step.accumulator + stored * step.unit) * (y.magnitude + 1))
    y = loosened(y, 20 * step.register * (1 + np.log(count.clip(1))))
    finite = np.isfinite(y.near)
    y = with_errors(y, np.where(finite, y.bound, 0), np.where(finite, y.variance, 0))
    return unknown(y, np.logical_or.accumulate(~np.isfinite(x.bound), -1))


def _logcumsumexp_gradient(g: Bounded, x: Bounded, y: Bounded) -> Bounded:
    """The sum of g * exp(x - y) over the later places. torch takes it on logarithms, for each sign
    of g apart, which errs more than the direct recurrence does."""

    def later_sum(weights: Array) -> Bounded:
        present = weights != 0
        logarithms = log(result_of([g], np.where(present, weights, 1).astype(g.value.dtype)))
        terms = branches.where(present, logarithms - y, -math.inf)
        return exp(moves.flip(_running_logsumexp(moves.flip(terms, [-1])), [-1]) + x)

    g, x, y = in_registers(g), in_registers(x), in_registers(y)
    gradient = later_sum(np.maximum(g.value, 0)) - later_sum(np.maximum(-g.value, 0))
    # An infinite result has no slope, and it reaches the gradient of every earlier element.
    undefined = np.logical_or.accumulate(~np.isfinite(y.near[..., ::-1]), -1)[..., ::-1]
    gradient = unknown(gradient, undefined)
    if g.exact:
        return gradient
    # The error of g is carried apart, because a logarithm has no bound near zero.
    carried = later_sum(g.bound)
    return replace(loosened(gradient, carried.magnitude + carried.bound), grid=0.0)
