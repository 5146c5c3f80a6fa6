"""Signs, exponents and quantization: the steps that depend on how a number is stored."""

from dataclasses import replace

import numpy as np

from harness.formula import branches, operators, powers
from harness.formula.bounded import (
    Bounded,
    Operand,
    detach,
    differentiable,
    loosened,
    result_of,
    unknown,
)
from harness.formula.entering import all_discrete, cast, floats, in_registers, lift
from harness.numerics.dtypes import BOOL, DTYPES, FLOAT32, FLOAT64, INT64


def signbit(operand: Operand) -> Bounded:
    """The sign of a NaN is in doubt. So is that of a zero, which depends on a kernel's algebra."""
    x = lift(operand)
    if not x.floating:
        return branches.compare(np.less, x, 0)
    unsure = ~(x.magnitude > x.bound) & (x.varies | (x.bound != 0) | np.isnan(x.near))
    return result_of([x], np.signbit(x.value), unsure, unsure, BOOL)


def copysign(magnitude: Operand, sign: Operand) -> Bounded:
    x = floats(magnitude, sign)[0]
    # torch takes the slope as result / x, which is NaN unless x is finite.
    size = branches.absolute(differentiable(x, (x, lambda g: unknown(g, ~np.isfinite(x.near)))))
    return branches.where(signbit(sign), -size, size)


def frexp(operand: Operand) -> tuple[Bounded, Bounded]:
    """Within its bound of a power of two, a number has either exponent and no known mantissa."""
    [x] = floats(operand)
    fraction, power = np.frexp(x.value)
    size, error = np.abs(x.value), x.bound * (x.grid == 0)
    reach = np.maximum(np.frexp(size + error)[1] - power, power - np.frexp(size - error)[1])
    exponent = result_of([x], power, reach, reach * reach, DTYPES["int32"])
    # C leaves the exponent of an infinity or a NaN unspecified.
    exponent = unknown(exponent, ~np.isfinite(size) | (error != 0) & ~(size > error))
    mantissa = result_of([x], fraction, np.ldexp(error, -power), np.ldexp(x.variance, -2 * power))
    doubtful = exponent.bound != 0
    mantissa = unknown(mantissa, doubtful & (error != 0))
    scale = replace(exponent, value=np.asarray(-power))
    return differentiable(mantissa, (x, lambda g: unknown(ldexp(g, scale), doubtful))), exponent


def ldexp(operand: Operand, exponent: Operand) -> Bounded:
    """A kernel may compute the power of two first, and with its library's `pow`."""
    x, n = floats(operand, exponent)
    return x * powers.power(2.0, n)


def fake_quantize(x: Bounded, scale: Operand, zero_point: Operand, low: int, high: int) -> Bounded:
    """Rounds to one of the levels from `low` to `high`. The gradient passes straight through,
    except where the level was clamped, and none goes to the scale."""
    # torch holds the scale, its reciprocal and the result in float32, whatever the dtype of `x`.
    step, zero = cast(detach(lift(scale)), FLOAT32), detach(lift(zero_point))
    steps = in_registers(detach(x)) * (1 / step)
    if all_discrete(zero):
        level, zero = branches.staircase(np.rint, steps), cast(zero, INT64)
    else:
        level = branches.staircase(np.rint, steps + zero) - zero
    least, most = operators.subtract(low, zero), operators.subtract(high, zero)
    y = branches.clip(level, least, most) * step
    if y.dtype is FLOAT64:
        y = loosened(y, np.abs(y.near - y.near.astype(np.float32)))
    # torch's clamp drops a NaN, and others pass it on.
    result = unknown(cast(y, x.dtype), np.isnan(x.near))
    below = branches.compare(np.less, level, least)
    above = branches.compare(np.greater, level, most)
    clamped = unknown(operators.discrete(np.logical_or, below, above), np.isnan(x.near))
    return differentiable(result, (x, lambda g: branches.where(clamped, 0.0, g)))
