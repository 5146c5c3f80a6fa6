"""The common losses, with torch's conventions. Classes lie along axis 1, or 0 in a vector."""

import numpy as np

from harness.errors import HarnessError
from harness.formula import moves
from harness.formula.activations import scaled
from harness.formula.arithmetic import current
from harness.formula.bounded import Bounded, Operand, differentiable, unknown
from harness.formula.branches import absolute, clip, compare, maximum, where
from harness.formula.entering import cast, floats, in_registers, lift
from harness.formula.functions import log, log1p_exp
from harness.formula.indexing import gather
from harness.formula.norms import by_channel
from harness.formula.operators import square
from harness.formula.softmax import log_softmax
from harness.formula.sums import mean, over_count, total


def reduce_loss(losses: Bounded, reduction: str, like: Bounded | None = None) -> Bounded:
    if reduction not in ("none", "mean", "sum"):
        raise HarnessError(f"unknown reduction {reduction!r}; use 'none', 'mean' or 'sum'")
    if reduction != "none":
        losses = (mean if reduction == "mean" else total)(losses)
    return cast(losses, (like or losses).dtype)


def nll_loss(
    x: Bounded,
    target: Operand,
    weight: Bounded | None = None,
    reduction: str = "mean",
    ignore_index: int = -100,
    label_smoothing: float = 0,
) -> Bounded:
    axis, wide = min(x.ndim - 1, 1), in_registers(x)
    counted = compare(np.not_equal, target, ignore_index)
    classes = where(counted, target, 0)
    column = moves.reshape(classes, np.expand_dims(classes.value, axis).shape)
    losses = -moves.reshape(gather(wide, axis, column), classes.shape)
    if weight is not None:
        losses = losses * weight[classes]
    if label_smoothing:
        uniform = -mean(_weighted(wide, by_channel(weight, x)), axis)
        losses = losses * (1 - label_smoothing) + uniform * label_smoothing
    losses = where(counted, losses, 0.0)
    if reduction != "mean":
        return reduce_loss(losses, reduction, x)
    if weight is None:
        return cast(over_count(total(losses), int(counted.value.sum())), x.dtype)
    return cast(total(losses) / total(where(counted, in_registers(weight)[classes], 0.0)), x.dtype)


def cross_entropy(
    x: Bounded,
    target: Operand,
    weight: Bounded | None = None,
    reduction: str = "mean",
    ignore_index: int = -100,
    label_smoothing: float = 0,
) -> Bounded:
    """The target holds class indices, or probabilities."""
    axis, target = min(x.ndim - 1, 1), lift(target)
    logs = log_softmax(in_registers(x), axis)
    # With an infinite logit, each share is inf / inf or has a limit.
    logs = unknown(logs, np.isposinf(x.value).any(axis, keepdims=True))
    if not target.floating:
        return cast(
            nll_loss(logs, target, weight, reduction, ignore_index, label_smoothing), x.dtype
        )
    if label_smoothing:
        target = target * (1 - label_smoothing) + label_smoothing / x.shape[axis]
    return reduce_loss(-total(_weighted(logs * target, by_channel(weight, x)), axis), reduction, x)


def mse_loss(x: Bounded, target: Operand, reduction: str = "mean") -> Bounded:
    return reduce_loss(square(in_registers(x) - target), reduction, x)


def l1_loss(x: Bounded, target: Operand, reduction: str = "mean") -> Bounded:
    return reduce_loss(absolute(in_registers(x) - target), reduction, x)


def huber_loss(x: Bounded, target: Operand, reduction: str = "mean", delta: float = 1) -> Bounded:
    return reduce_loss(_huber(in_registers(x) - target, delta), reduction, x)


def smooth_l1_loss(
    x: Bounded, target: Operand, reduction: str = "mean", beta: float = 1
) -> Bounded:
    if not beta:
        return l1_loss(x, target, reduction)
    return reduce_loss(scaled(_huber(in_registers(x) - target, beta), 1 / beta), reduction, x)


def binary_cross_entropy(
    x: Bounded, target: Operand, weight: Operand | None = None, reduction: str = "mean"
) -> Bounded:
    """Each logarithm is cut off at -100, and the derivative's denominator at 1e-12."""
    p, t = floats(in_registers(x), target)
    present, absent = maximum(log(p), -100), maximum(log(1 - p), -100)
    losses = differentiable(
        -(t * present + (1 - t) * absent),
        (p, lambda g: g * (p - t) / maximum(p * (1 - p), float(np.float32(1e-12)))),
        (t, lambda g: g * (log(1 - p) - log(p))),
    )
    return reduce_loss(_weighted(losses, weight), reduction, x)


def binary_cross_entropy_with_logits(
    x: Bounded,
    target: Operand,
    weight: Operand | None = None,
    pos_weight: Bounded | None = None,
    reduction: str = "mean",
) -> Bounded:
    z, t = floats(in_registers(x), target)
    factor = None if pos_weight is None else 1 + (pos_weight - 1) * t
    infinite = np.isinf(z.value) & current().whole_range
    certain = t.value == (z.value > 0)
    if infinite.any():
        z = differentiable(where(infinite, 0.0, z), (z, lambda g: unknown(g, infinite)))
        t = differentiable(t, (t, lambda g: unknown(g, infinite)))
    losses = (1 - t) * z + _weighted(log1p_exp(-z), factor)
    if infinite.any():
        losses = where(infinite, where(certain, 0.0, moves.full(z, (), np.inf)), losses)
    return reduce_loss(_weighted(losses, weight), reduction, x)


def soft_margin_loss(x: Bounded, target: Operand, reduction: str = "mean") -> Bounded:
    """torch takes the exponential first, so no claim is made where that overflows."""
    z = -(in_registers(x) * target)
    overflows = (z.near + z.bound > np.log(x.dtype.max)) & (not current().whole_range)
    guarded = differentiable(unknown(z, overflows), (z, lambda g: unknown(g, overflows)))
    return reduce_loss(log1p_exp(guarded), reduction, x)


def xlogy(left: Operand, right: Operand) -> Bounded:
    x, y = floats(left, right)
    vanishes = (x.value == 0) & (x.bound == 0) & (y.value <= 0)
    logarithm = log(where(vanishes, 1.0, y))
    return differentiable(
        x * logarithm,
        (x, lambda g: unknown(g * logarithm, vanishes)),
        (y, lambda g: g * x / y),
    )


def _huber(error: Bounded, delta: float) -> Bounded:
    slope = clip(error, -delta, delta)
    return differentiable(slope * (error - slope * 0.5), (error, lambda g: g * slope))


def _weighted(losses: Bounded, weight: Operand | None) -> Bounded:
    return losses if weight is None else losses * weight
