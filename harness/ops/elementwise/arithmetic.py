"""Sums, products, quotients, magnitudes and the parts of a complex number."""

import math
import operator
from typing import Any

import gmpy2
import numpy as np

from harness.expect.answer import UNSPECIFIED
from harness.kinds.elementwise.answers import Elementwise, both_ways
from harness.numerics.dtypes import DType
from harness.numerics.rounding import to_mpfr

add = both_ways(operator.add)
subtract = both_ways(operator.sub)
multiply = both_ways(operator.mul)
negative = both_ways(operator.neg)
positive = both_ways(operator.pos)
absolute = both_ways(operator.abs)


add_scaled = Elementwise(lambda x, y, alpha: x + alpha * y)
subtract_scaled = Elementwise(lambda x, y, alpha: x - alpha * y)


def rounded_product(y: Any, alpha: int, working: DType) -> Any:
    """Without a fused multiply-add, alpha * y is rounded first, and may overflow."""
    size = abs(alpha * y)
    return math.inf if working.inexact and size > working.max else size * working.eps / 2


square = both_ways(lambda x: x * x)


def _divide_complex(x: Any, y: Any) -> Any:
    """Of Annex G's rules for infinite operands, libraries share only that x / (inf + bi) is 0."""
    if not (gmpy2.is_infinite(x) or gmpy2.is_infinite(y)):
        return x / y
    on_axis = gmpy2.is_finite(y.real) or gmpy2.is_finite(y.imag)
    return gmpy2.mpc(0) if gmpy2.is_finite(x) and on_axis else UNSPECIFIED


divide = Elementwise(
    operator.truediv,
    _divide_complex,
    lambda x, y: to_mpfr(x) / to_mpfr(y),
    screen=operator.truediv,
)
reciprocal = Elementwise(
    lambda x: gmpy2.mpfr(1) / x, lambda z: _divide_complex(gmpy2.mpc(1), z), screen=lambda x: 1 / x
)


def converted_integers(operands: tuple[Any, ...], result: Any, eps: float) -> Any:
    """An integer too long for the result's format is rounded before it is divided."""
    inexact = sum(abs(n) > 2 / eps for n in operands)
    return inexact and (inexact + 1) * eps / 2 * abs(result)


def flushed_products(working: DType, subnormals: str) -> float:
    """Each of the four products in a complex one is lost if it is subnormal and flushed."""
    return 0 if subnormals == "keep" else 3 * working.smallest_normal


def _sign(x: Any) -> Any:
    return x if x != x else int(x > 0) - int(x < 0)


def _complex_sign(z: Any) -> Any:
    return z if z == 0 else z / abs(z)


sign = Elementwise(_sign, _complex_sign, screen=np.sign)


conj = both_ways(lambda x: x.conjugate())
real = both_ways(lambda x: x.real)
imag = both_ways(lambda x: x.imag)


def _interpolate(x: Any, y: Any, weight: Any) -> Any:
    return x + weight * (y - x)


def _lerp(x: Any, y: Any, weight: Any) -> Any:
    """From the nearer end, so that a weight of 0 or 1 gives that end however far the other is."""
    if any(gmpy2.is_infinite(operand) for operand in (x, y, weight)):
        return UNSPECIFIED
    return _interpolate(x, y, weight) if weight.real < 0.5 else _interpolate(y, x, 1 - weight)


lerp = Elementwise(_lerp, screen=_interpolate)


def lerp_step(x: Any, y: Any, weight: Any, working: DType) -> Any:
    """The step from either end takes three roundings, or five if it is complex.

    A library may start from `y` once |weight| reaches 1/2.
    """
    length = abs(weight) if abs(weight) < 0.5 else max(abs(weight), abs(1 - weight))
    roundings = 5 if working.kind == "complex" else 3
    return roundings * working.eps / 2 * length * abs(y - x)
