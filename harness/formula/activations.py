"""Activations, written so that their bounds cover the formulas that kernels use."""

import math

import numpy as np

from harness.formula import moves
from harness.formula.bounded import Bounded, Operand, detach, differentiable, either, loosened
from harness.formula.branches import absolute, clip, compare, maximum, where
from harness.formula.entering import cast, floats, in_registers
from harness.formula.functions import erf, exp, log1p_exp, sigmoid, tanh
from harness.formula.operators import square


def relu(x: Bounded) -> Bounded:
    return maximum(x, 0)


def leaky_relu(x: Bounded, slope: Operand = 0.01) -> Bounded:
    return where(compare(np.greater, x, 0), x, x * slope)


def elu(x: Bounded, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Bounded:
    positive = compare(np.greater, x, 0)
    below = where(positive, 0.0, x)
    result = where(positive, x, (exp(scaled(below, input_scale)) - 1) * alpha)
    # A backward may take exp(x) as y / alpha + 1 from the rounded result.
    slack = 4 * x.format.unit * abs(alpha * input_scale) * ~positive.value
    negative = exp(scaled(detach(below), input_scale)) * (alpha * input_scale)
    slope = where(compare(np.greater, x, 0), 1.0, loosened(negative, slack))
    slope = loosened(slope, (x.magnitude <= x.bound) * abs(1 - alpha * input_scale))
    return scaled(differentiable(result, (x, lambda g: g * slope)), scale)


def celu(x: Bounded, alpha: float = 1) -> Bounded:
    return elu(x, alpha, 1, 1 / alpha)


def selu(x: Bounded) -> Bounded:
    return elu(x, 1.6732632423543772, 1.0507009873554805)


def silu(x: Bounded) -> Bounded:
    return x * sigmoid(x)


def gelu(x: Bounded, approximate: str = "none") -> Bounded:
    wide = in_registers(x)
    if approximate == "tanh":
        step = tanh((wide + square(wide) * wide * 0.044715) * math.sqrt(2 / math.pi))
    else:
        step = erf(wide * math.sqrt(0.5))
    return cast(wide * (1 + step) * 0.5, x.dtype)


def softplus(x: Bounded, beta: float = 1, threshold: float = math.inf) -> Bounded:
    inner = scaled(x, beta)
    smooth = scaled(log1p_exp(inner), 1 / beta)
    return where(compare(np.greater, inner, threshold), x, smooth)


def log_sigmoid(x: Bounded) -> Bounded:
    return -log1p_exp(-x)


def logaddexp(left: Operand, right: Operand) -> Bounded:
    a, b = floats(left, right)
    first = a.value >= b.value
    high, low = where(first, a, b), where(first, b, a)
    # Between equal infinities the gap is taken to be 0.
    equal = np.isinf(high.value) & (high.value == low.value)
    result = high + log1p_exp(where(equal, 0.0, low - high))
    return differentiable(
        result,
        (a, lambda g: g * either(sigmoid(a - b), exp(a - result))),
        (b, lambda g: g * either(sigmoid(b - a), exp(b - result))),
    )


def mish(x: Bounded) -> Bounded:
    return x * tanh(log1p_exp(x))


def hardsigmoid(x: Bounded) -> Bounded:
    return clip(x + 3, 0, 6) / 6


def hardswish(x: Bounded) -> Bounded:
    return x * hardsigmoid(x)


def hardshrink(x: Bounded, width: float = 0.5) -> Bounded:
    return where(compare(np.less_equal, absolute(x), width), 0.0, x)


def softshrink(x: Bounded, width: float = 0.5) -> Bounded:
    return maximum(x - width, 0) - maximum(-x - width, 0)


def threshold(x: Bounded, limit: float, value: float) -> Bounded:
    return where(compare(np.less_equal, x, limit), value, x)


def glu(x: Bounded, axis: int = -1) -> Bounded:
    half = x.shape[axis] // 2
    return moves.sliced(x, axis, None, half) * sigmoid(moves.sliced(x, axis, half, None))


def scaled(x: Bounded, factor: Operand) -> Bounded:
    """`x * factor`, where a factor of 1 is no step at all."""
    return x if isinstance(factor, int | float) and factor == 1 else x * factor
