"""The four operations of arithmetic."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from harness.formula import products, sums
from harness.formula.arithmetic import current
from harness.formula.bounded import (
    Bounded,
    Operand,
    differentiable,
    loosened,
    result_of,
    unknown,
    with_errors,
)
from harness.formula.entering import all_discrete, dtype_named, factors, floats, lift, terms
from harness.formula.steps import fitting_grid, rounded, with_special_values
from harness.numerics.dtypes import FLOAT32, Array


def discrete(function: Callable[..., Any], *operands: Operand) -> Bounded:
    """An elementwise step on integers or bools. It is exact unless an operand is in doubt."""
    arrays = [x for x in operands if isinstance(x, Bounded)]
    value = np.asarray(function(*(x.value if isinstance(x, Bounded) else x for x in operands)))
    result = result_of(arrays, value, dtype=dtype_named(value.dtype.name))
    unsure = sum(x.bound != 0 for x in arrays if not x.exact) != 0
    return with_errors(result, unsure, unsure) if value.dtype == bool else unknown(result, unsure)


def negative(operand: Operand) -> Bounded:
    x = lift(operand)
    return differentiable(replace(x, value=np.asarray(-x.value), made_by=""), (x, negative))


def add(left: Operand, right: Operand) -> Bounded:
    """A kernel may take `a + b + c` in any order, and may distribute a factor over it.

    So a chain of k addends is charged k - 1 roundings of the sum of their magnitudes, and an addend
    may also have sat in the accumulator of a sum on the other side, as a bias does.
    """
    if all_discrete(left, right):
        return discrete(np.add, left, right)
    a, b = terms(left, right)
    if a.state or b.state:
        a, b = _beside_state(a), _beside_state(b)
    result = result_of((a, b), a.value + b.value, *_sum_of_errors(a, b), linear=True)
    for x, other in ((a, b), (b, a)):
        if x.additions:
            result = loosened(result, x.additions * result.format.accumulator * other.magnitude)
    (count_a, mass_a), (count_b, mass_b) = _chain(a), _chain(b)
    mass = np.asarray(mass_a + mass_b)
    result = replace(
        rounded(result, size=count_b * mass_a + count_a * mass_b),
        chain=(count_a + count_b, mass),
        additions=a.additions + b.additions,
        grid=fitting_grid(result, min(a.grid, b.grid), mass),
    )
    return differentiable(
        with_special_values(result, np.add, (a, b)),
        (a, lambda g: _addend_gradient(g, a, b)),
        (b, lambda g: _addend_gradient(g, b, a)),
    )


def subtract(left: Operand, right: Operand) -> Bounded:
    if all_discrete(left, right):
        return discrete(np.subtract, left, right)
    a, b = terms(left, right)
    return shifted(*floats(a, b)) if b.made_by == "max" else add(a, negative(b))


def shifted(x: Bounded, maximum: Bounded) -> Bounded:
    """`x - maximum`, as the first step of a softmax.

    The difference may be stored. In registers, a kernel may instead scale both sides by log2(e),
    or subtract a saved logsumexp, which exceeds the maximum by at most log(n). An overflow here
    gives -inf, which the exponential turns into the right answer.
    """
    result = result_of((x, maximum), x.value - maximum.value, *_sum_of_errors(x, maximum))
    step, length = result.format, max(result.value.size // max(maximum.value.size, 1), 1)
    in_registers = 2 * step.register * x.magnitude
    in_registers = in_registers + 3 * step.register * (maximum.magnitude + np.log(length))
    result = loosened(result, step.unit * (result.magnitude + result.bound) + in_registers)
    result = with_special_values(result, np.subtract, (x, maximum))
    return differentiable(result, (x, lambda g: g), (maximum, negative))


def multiply(left: Operand, right: Operand) -> Bounded:
    if all_discrete(left, right):
        return discrete(np.multiply, left, right)
    a, b = factors(left, right)
    bound: Any = 0.0
    variance: Any = 0.0
    if not a.exact:
        reach = b.magnitude if b.exact else b.magnitude + b.bound
        bound, variance = a.bound * reach, a.variance * (reach * reach)
    if not b.exact:
        bound += b.bound * a.magnitude
        variance += b.variance * (a.magnitude * a.magnitude)
    result = rounded(result_of((a, b), a.value * b.value, bound, variance, linear=True))
    result = _in_any_order(result, a, b, b.magnitude)
    if a.grid and b.grid:
        result = replace(result, grid=fitting_grid(result, a.grid * b.grid, result.magnitude))
    return differentiable(
        with_special_values(result, np.multiply, (a, b)),
        (a, lambda g: products.dot_to(g, b, a.shape)),
        (b, lambda g: products.dot_to(g, a, b.shape)),
    )


def divide(left: Operand, right: Operand) -> Bounded:
    """Two roundings, since a kernel may multiply by a stored reciprocal."""
    a, b = factors(left, right, divides=True)
    value = a.value / b.value
    size = np.abs(value).astype(np.float64, copy=False)
    least = np.maximum(b.magnitude - b.bound, 0)
    bound = (a.bound + size * b.bound) / least
    variance = (a.variance + size * size * b.variance) / (least * least)
    result = result_of((a, b), value, bound, variance, linear=True)
    # A GPU's fast division is good to 2 ULP, and a reciprocal may underflow.
    step = result.format
    result = rounded(loosened(result, 2 * step.register * size + step.underflow * a.magnitude), 2)
    result = _in_any_order(result, a, b, 1 / b.magnitude)
    result = with_special_values(result, np.divide, (a, b))

    def of_divisor(g: Bounded) -> Bounded:
        # Autograd stores a / b / b first, which leaves the format long before the gradient does.
        axes = sums.broadcast_axes(g.shape, b.shape)
        lost = step.underflow * (g.magnitude + (g.magnitude > 0)).sum(axes).reshape(b.shape)
        stored = result.magnitude.max(axes, initial=0).reshape(b.shape) / b.magnitude
        gradient = loosened(-products.dot_to(g, result, b.shape) / b, lost)
        return unknown(gradient, (stored > result.dtype.max) & (not current().whole_range))

    return differentiable(result, (a, lambda g: g / b), (b, of_divisor))


def square(x: Operand) -> Bounded:
    if all_discrete(x):
        return discrete(np.square, x)
    [x] = floats(x)
    result = multiply(x, x)
    # The two factors have one error, so their deviations add and not their variances.
    if not x.exact:
        result = with_errors(result, result.bound, result.variance + 2 * x.variance * x.near**2)
    return differentiable(result, (x, lambda g: g * x * 2))


def _in_any_order(product: Bounded, a: Bounded, b: Bounded, factor: Array) -> Bounded:
    """A kernel may take the small factors of `a * b * c` first. What they lose to underflow is then
    scaled by the large one. Only float16's range is narrow enough for that to show."""
    underflow = product.format.underflow
    if underflow < FLOAT32.eps**2:
        return product
    earlier = [x.largest_factor for x in (a, b) if x.largest_factor is not None]
    first = a.magnitude if a.largest_factor is None else 0
    largest = reduce(np.maximum, earlier, np.maximum(first, factor))
    product = loosened(product, underflow * largest) if earlier else product
    return replace(product, largest_factor=largest)


def _beside_state(x: Bounded) -> Bounded:
    """A kernel may scale a narrow term, and add it to others, before it widens it. The reference
    may take those steps later, when the term is part of the state."""
    if x.state:
        return x
    mass = _chain(x)[1]
    return replace(rounded(x, 3, np.where(np.isfinite(mass), mass, 0)), grid=0.0)


def _sum_of_errors(a: Bounded, b: Bounded) -> tuple[Array, Array]:
    if a.exact or b.exact:
        return (b.bound, b.variance) if a.exact else (a.bound, a.variance)
    return a.bound + b.bound, a.variance + b.variance


def _chain(x: Bounded) -> tuple[Array, Array]:
    return x.chain or ((x.magnitude != 0).astype(np.float32), x.magnitude)


def _addend_gradient(g: Bounded, x: Bounded, other: Bounded) -> Bounded:
    """In `1 + exp(t)`, a backward may get exp(t) / (1 + exp(t)) as 1 - y from a rounded y."""
    if x.made_by != "exp" or other.value.size != 1:
        return g
    return loosened(g, 4 * g.format.unit * g.magnitude * other.magnitude / x.magnitude)
