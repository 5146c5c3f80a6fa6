"""Elementary and special functions, with the errors that math libraries document."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import special

from harness.formula.arithmetic import current
from harness.formula.bounded import (
    Bounded,
    Operand,
    differentiable,
    either,
    loosened,
    result_of,
)
from harness.formula.entering import floats
from harness.formula.operators import square
from harness.formula.steps import rounded, with_special_values
from harness.numerics.dtypes import Array


@dataclass(frozen=True)
class Function:
    """A function of one operand. Its errors are in units of the registers' precision."""

    value: Callable[[Array], Any]
    slope: Callable[[Array, Array], Any]
    """The most that the derivative's magnitude reaches between two points."""
    derivative: Callable[[Bounded, Bounded, Bounded], Bounded]
    """From the upstream gradient, the operand and the rounded result."""
    relative: float = 8
    """4 ULP is the most that CUDA, SLEEF, SVML and NumPy allow their elementary functions."""
    of_operand: float = 0
    """For a scaled operand, as in exp(x) = 2 ** (x * log2(e))."""
    absolute: float = 0
    """For a standard formula that subtracts, as in tanh(x) = 2 * sigmoid(2 * x) - 1."""
    roundings: int = 1
    """How many intermediates of its usual formula may be stored."""

    def __call__(self, operand: Operand) -> Bounded:
        [x] = floats(operand)
        step = x.format
        moved = loosened(x, self.of_operand * step.register * x.magnitude) if self.of_operand else x
        if self is exp and x.exact:
            # The kernel may store a scaled or shifted operand where the reference has none.
            moved = loosened(moved, step.unit * x.magnitude)
        result = result_of([x], self.value(x.value))
        if not moved.exact:
            slope = self.slope(x.near - moved.bound, x.near + moved.bound)
            result = result_of([x], result.value, slope * moved.bound, slope**2 * moved.variance)
        result = loosened(
            result, step.register * (self.relative * result.magnitude + self.absolute)
        )
        result = with_special_values(rounded(result, self.roundings), self.value, [x])
        result = replace(result, made_by="exp") if self is exp else result
        return differentiable(result, (x, lambda g: self.derivative(g, x, result)))


def _nearest(low: Array, high: Array) -> Any:
    """The least magnitude between two points."""
    return np.maximum(np.maximum(low, -high), 0)


def _farthest(low: Array, high: Array) -> Any:
    return np.maximum(-low, high)


def _positive(low: Array) -> Any:
    return np.maximum(low, 0)


def _in_float64(function: Callable[[Array], Any]) -> Callable[[Array], Any]:
    """SciPy has no long double. Its own error is part of these functions' allowances."""
    return lambda x: np.asarray(function(np.asarray(x, np.float64)), current().wide)


def _exponential(value: Callable[[Array], Any], rate: float) -> Function:
    return Function(
        value,
        lambda low, high: rate * np.exp(rate * high),
        lambda g, x, y: g * y if rate == 1 else g * y * rate,
        of_operand=2.5,
    )


def _logarithm(value: Callable[[Array], Any], rate: float) -> Function:
    def derivative(g: Bounded, x: Bounded, y: Bounded) -> Bounded:
        # A backward may take 1 / x as exp(-y), as it does from a saved logsumexp.
        result = g / x if rate == 1 else g / (x * rate)
        return loosened(result, result.magnitude * y.magnitude * (rate * y.format.unit))

    return Function(value, lambda low, high: 1 / (rate * _positive(low)), derivative)


def _sigmoid_value(x: Array) -> Any:
    return 1 / (1 + np.exp(-x))


exp, exp2 = _exponential(np.exp, 1), _exponential(np.exp2, math.log(2))
log: Function = _logarithm(np.log, 1)
log2 = _logarithm(np.log2, math.log(2))
log10 = _logarithm(np.log10, math.log(10))
expm1 = Function(np.expm1, lambda low, high: np.exp(high), lambda g, x, y: g * (y + 1))
log1p = Function(np.log1p, lambda low, high: 1 / _positive(1 + low), lambda g, x, y: g / (1 + x))
sqrt: Function = Function(
    np.sqrt,
    # The slope of a chord from the centre, which stays finite where the interval reaches zero.
    lambda low, high: 1 / np.sqrt(np.maximum(4 * low, (high - low) / 2).clip(min=1e-320)),
    lambda g, x, y: g / y * 0.5,
    relative=2,
)
rsqrt = Function(
    lambda x: 1 / np.sqrt(x),
    lambda low, high: 0.5 / _positive(low) ** 1.5,
    lambda g, x, y: either(g * y * y * y, g * (y * y * y)) * -0.5,
    relative=4,
    roundings=2,
)
sin = Function(
    np.sin,
    lambda low, high: np.minimum(np.abs(np.cos(low)) + (high - low), 1),
    lambda g, x, y: g * cos(x),
)
cos: Function = Function(
    np.cos,
    lambda low, high: np.minimum(np.abs(np.sin(low)) + (high - low), 1),
    lambda g, x, y: -g * sin(x),
)
tan = Function(
    np.tan,
    lambda low, high: _positive(np.abs(np.cos(low)) - (high - low)) ** -2.0,
    lambda g, x, y: g * (1 + square(y)),
)
asin = Function(
    np.arcsin,
    lambda low, high: _positive(1 - _farthest(low, high) ** 2) ** -0.5,
    lambda g, x, y: g * rsqrt(1 - square(x)),
)
acos = Function(np.arccos, asin.slope, lambda g, x, y: -g * rsqrt(1 - square(x)))
atan = Function(
    np.arctan,
    lambda low, high: 1 / (1 + _nearest(low, high) ** 2),
    lambda g, x, y: g / (1 + square(x)),
)
sinh = Function(
    np.sinh, lambda low, high: np.cosh(_farthest(low, high)), lambda g, x, y: g * cosh(x)
)
cosh: Function = Function(
    np.cosh, lambda low, high: np.sinh(_farthest(low, high)), lambda g, x, y: g * sinh(x)
)
tanh = Function(
    np.tanh,
    lambda low, high: np.cosh(_nearest(low, high)) ** -2.0,
    lambda g, x, y: g * (1 - square(y)),
    absolute=6,
    roundings=2,
)
asinh = Function(
    np.arcsinh,
    lambda low, high: 1 / np.hypot(1, _nearest(low, high)),
    lambda g, x, y: g * rsqrt(square(x) + 1),
)
acosh = Function(
    np.arccosh,
    lambda low, high: _positive(_positive(low) ** 2 - 1) ** -0.5,
    lambda g, x, y: g * rsqrt(square(x) - 1),
)
atanh = Function(
    np.arctanh,
    lambda low, high: 1 / _positive(1 - _farthest(low, high) ** 2),
    lambda g, x, y: g / (1 - square(x)),
)
_sigmoid = Function(
    _sigmoid_value,
    lambda low, high: 0.25 * np.cosh(_nearest(low, high) / 2) ** -2.0,
    lambda g, x, y: g * y * (1 - y),
    of_operand=2.5,
    absolute=2,
    roundings=3,
)
log1p_exp = Function(
    lambda x: np.logaddexp(0, x),
    lambda low, high: _sigmoid_value(high),
    # A backward may take the slope as 1 - exp(-y), or as 1 - sigmoid(-x).
    lambda g, x, y: g * loosened(sigmoid(x), 3 * x.format.unit),
    of_operand=2.5,
    absolute=2,
    roundings=3,
)
erf = Function(
    _in_float64(special.erf),
    lambda low, high: 2 / math.sqrt(math.pi) * np.exp(-(_nearest(low, high) ** 2)),
    lambda g, x, y: g * exp(-square(x)) * (2 / math.sqrt(math.pi)),
    # Vector code uses Abramowitz and Stegun's 7.1.26, whose absolute error is 1.5e-7.
    absolute=8,
    of_operand=1,
)
erfc: Function = Function(
    _in_float64(special.erfc),
    erf.slope,
    lambda g, x, y: -erf.derivative(g, x, y),
    relative=20,
    of_operand=2.5,
)
erfinv = Function(
    _in_float64(special.erfinv),
    lambda low, high: np.exp(special.erfinv(_farthest(low, high)) ** 2) * math.sqrt(math.pi) / 2,
    lambda g, x, y: g * exp(square(y)) * (math.sqrt(math.pi) / 2),
    relative=20,
    of_operand=1,
)


def sigmoid(operand: Operand) -> Bounded:
    """exp(-x) may overflow the kernel's dtype, and the result is then 0."""
    [x] = floats(operand)
    y = _sigmoid(x)
    smallest = 1.01 / current().intermediate.max
    y = loosened(y, np.where(y.magnitude < smallest, y.magnitude, 0))
    return differentiable(y, (x, lambda g: _sigmoid.derivative(g, x, y)))


def polygamma(order: int, x: Operand) -> Bounded:
    """The derivative of this order of digamma. Order -1 is the logarithm of gamma."""

    def slope(low: Array, high: Array) -> Any:
        steepest = np.abs(special.polygamma(order + 1, [low, high])).max(0)
        return np.where((low <= 0) & (np.ceil(low) <= high), np.inf, steepest)

    value = special.gammaln if order < 0 else lambda x: special.polygamma(order, x)
    # Near their zeros these are differences of terms of size 1 to 10.
    return Function(
        _in_float64(value),
        slope,
        lambda g, x, y: g * polygamma(order + 1, x),
        relative=32,
        of_operand=2,
        absolute=32 if order <= 0 else 0,
    )(x)
