"""Variances and normalizations.

Their variance is the mean square of `x - mean`, each with the error of the mean. That error grows
with |mean| / deviation, as it does in Welford's and Chan's updates and in `x * scale + shift`.
The error of E[x * x] - E[x] ** 2 grows with the square of that ratio, and is not covered.
"""

from dataclasses import replace

import numpy as np

from harness.formula import moves
from harness.formula.arithmetic import current
from harness.formula.bounded import (
    Axes,
    Bounded,
    Operand,
    axes_of,
    detach,
    differentiable,
    unknown,
    with_errors,
)
from harness.formula.branches import absolute, compare, maximum, where
from harness.formula.entering import cast, floats, in_registers
from harness.formula.functions import rsqrt, sqrt
from harness.formula.operators import square
from harness.formula.ordering import amax, amin
from harness.formula.powers import power
from harness.formula.products import dot_to
from harness.formula.sums import length_of, mean, over_count, total


def var(x: Bounded, axis: Axes = None, correction: float = 0, keepdims: bool = False) -> Bounded:
    wide = in_registers(x)
    squares = total(square(wide - mean(wide, axis, keepdims=True)), axis, keepdims)
    return cast(over_count(squares, max(length_of(x, axis) - correction, 0)), x.dtype)


def std(x: Bounded, axis: Axes = None, correction: float = 0, keepdims: bool = False) -> Bounded:
    return cast(sqrt(var(in_registers(x), axis, correction, keepdims)), x.dtype)


def vector_norm(x: Bounded, order: float = 2, axis: Axes = None, keepdims: bool = False) -> Bounded:
    if np.isinf(order):
        return (amax if order > 0 else amin)(absolute(x), axis, keepdims)
    if order == 0:
        count = cast(total(compare(np.not_equal, x, 0), axis, keepdims), x.dtype)
        # A NaN may be counted, as in torch's norm, or passed on, as in its cdist.
        return unknown(count, np.isnan(x.near).any(axes_of(x, axis), keepdims=keepdims))
    wide = in_registers(x) if order == 2 else absolute(in_registers(x))
    return cast(power(total(power(wide, order), axis, keepdims), 1 / order), x.dtype)


def normalize(x: Bounded, order: float = 2, axis: Axes = -1, eps: float = 1e-12) -> Bounded:
    y = x / maximum(vector_norm(x, order, axis, keepdims=True), eps)
    if not (current().whole_range and eps):
        return y
    # Zero stays zero, even in a dtype that has no room for `eps`.
    zero = (x.value == 0) & (x.bound == 0) & (y.value == 0)
    y = replace(y, largest_factor=None)
    return with_errors(y, np.where(zero, 0, y.bound), np.where(zero, 0, y.variance))


def renorm(x: Bounded, order: float, axis: int, limit: float) -> Bounded:
    """Scales down each slice along `axis` whose norm exceeds `limit`. The 1e-7 is torch's."""
    wide, others = in_registers(x), [each for each in range(x.ndim) if each != axis % x.ndim]
    norm = vector_norm(wide, order, others, keepdims=True)
    factor = where(compare(np.greater, norm, limit), limit / (norm + 1e-7), 1.0)
    return cast(wide * factor, x.dtype)


def rms_norm(
    x: Bounded, weight: Operand | None = None, eps: float | None = None, axis: Axes = -1
) -> Bounded:
    """Without `eps`, it is the epsilon of the registers' dtype, as in torch."""
    eps = in_registers(x).dtype.eps if eps is None else eps
    return _affine(_standardized(x, axis, eps, centred=False), weight, None, x)


def layer_norm(
    x: Bounded,
    weight: Operand | None = None,
    bias: Operand | None = None,
    eps: float = 1e-5,
    axis: Axes = -1,
) -> Bounded:
    return _affine(_standardized(x, axis, eps), weight, bias, x)


def group_norm(
    x: Bounded,
    groups: int,
    weight: Bounded | None = None,
    bias: Bounded | None = None,
    eps: float = 1e-5,
) -> Bounded:
    lanes = moves.reshape(x, (x.shape[0], groups, length_of(x, range(1, x.ndim)) // groups))
    y = moves.reshape(_standardized(lanes, -1, eps), x.shape)
    return _affine(y, by_channel(weight, x), by_channel(bias, x), x)


def batch_norm(
    x: Bounded,
    running_mean: Bounded | None = None,
    running_var: Bounded | None = None,
    weight: Bounded | None = None,
    bias: Bounded | None = None,
    eps: float = 1e-5,
) -> Bounded:
    """With running statistics as in evaluation, and without them as in training."""
    centre, spread = by_channel(running_mean, x), by_channel(running_var, x)
    if centre is None or spread is None:
        y = _standardized(x, [0, *range(2, x.ndim)], eps)
    else:
        y = (in_registers(x) - centre) * rsqrt(in_registers(spread) + eps)
    return _affine(y, by_channel(weight, x), by_channel(bias, x), x)


def by_channel(values: Bounded | None, x: Bounded) -> Bounded | None:
    return None if values is None else moves.reshape(values, (-1, *(1,) * (x.ndim - 2)))


def _affine(y: Bounded, weight: Operand | None, bias: Operand | None, x: Bounded) -> Bounded:
    y = y if weight is None else y * weight
    return cast(y if bias is None else y + bias, x.dtype)


def _standardized(x: Bounded, axis: Axes, eps: float, centred: bool = True) -> Bounded:
    axes, count = axes_of(x, axis), length_of(x, axis)
    wide = in_registers(detach(x))
    wide = wide - mean(wide, axes, keepdims=True) if centred else wide
    scale = _inverse_root(mean(square(wide), axes, keepdims=True), eps)
    y = wide * scale

    def derivative(g: Bounded) -> Bounded:
        g = in_registers(g)
        rest = g - y * over_count(dot_to(g, y, scale.shape), count)
        return (rest - mean(g, axes, keepdims=True) if centred else rest) * scale

    return differentiable(y, (x, derivative))


def _inverse_root(variance: Bounded, eps: float) -> Bounded:
    """A variance is never negative, so even a very uncertain one leaves a finite bound."""
    scale = rsqrt(variance + eps)
    ceiling = rsqrt(floats(variance, eps)[1])
    limit = np.where(np.isfinite(variance.bound), ceiling.near + ceiling.bound, np.inf)
    capped = np.isfinite(limit) & ~(scale.bound < limit)
    bound = np.where(capped, limit, scale.bound)
    return with_errors(scale, bound, np.where(capped, bound * bound, scale.variance))
