"""Bounds for elementwise ops whose result is ill-conditioned in places."""

from collections.abc import Callable, Sequence
from typing import Any

import gmpy2

from harness.expect.answer import OneOf, Open
from harness.numerics.dtypes import DType

Oracle = Callable[..., Any]

BACKWARD_ULP = 2
"""A few roundings of an operand: its product with a rounded constant, or a range reduction."""

CONDITION_LIMIT = 4096
"""Covers every float64 tail: that of erfc has a condition number of 1,500 when it underflows."""

GROSS = 0.25
"""The relative error that no conditioning excuses."""


def size(value: Any) -> Any:
    """The modulus of an oracle's result, or NaN if it is not one number."""
    value = value.options[0] if isinstance(value, OneOf) else value
    return gmpy2.nan() if isinstance(value, Open) else abs(value)


def change(oracle: Oracle, operands: Sequence[Any], result: Any, which: int, step: Any) -> Any:
    """The most that the result moves when operand number `which` moves by `step` either way.

    A move out of the domain, or on to a pole, is not counted: it would excuse any result.
    """
    largest = gmpy2.mpfr(0)
    if not (gmpy2.is_finite(size(result)) and gmpy2.is_finite(abs(step))):
        return largest
    result = result.options[0] if isinstance(result, OneOf) else result
    for moved in (operands[which] + step, operands[which] - step):
        other = oracle(*operands[:which], moved, *operands[which + 1 :])
        if gmpy2.is_finite(size(other)):
            other = other.options[0] if isinstance(other, OneOf) else other
            largest = max(largest, abs(other - result))
    return largest


def backward_error(oracle: Oracle, operands: Sequence[Any], result: Any, relative: Any) -> Any:
    """The error caused by a relative change of this size in each operand that is not an integer."""
    return sum(
        change(oracle, operands, result, which, operand * relative)
        for which, operand in enumerate(operands)
        if not isinstance(operand, int)
    )


def rounded_operands(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """Allows the exact result for operands a few ULPs away, as a backward stable method gives."""
    return backward_error(oracle, operands, result, BACKWARD_ULP * eps)


def near_zeros(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """As `rounded_operands`, but only for results below 1, so that poles and growth stay strict."""
    return rounded_operands(oracle, operands, result, eps) if size(result) < 1 else 0


def cancelled(eps: float, *terms: Any) -> Any:
    """The error of a sum whose terms are each right to 2 ULP. For use in other bounds."""
    total = sum(abs(term) for term in terms)
    return 2 * eps * total if gmpy2.is_finite(total) else 0


def underflowed(working: DType, factor: Any = 1, subnormals: str = "keep") -> Any:
    """The error of `factor` times a subnormal intermediate, right to 2 ULP or else flushed."""
    lost = 2 * working.smallest_subnormal if subnormals == "keep" else working.smallest_normal
    return lost * abs(factor) if gmpy2.is_finite(abs(factor)) else 0


def barely_normal(result: Any, working: DType, subnormals: str) -> Any:
    """Where subnormals are flushed, a result that is under twice an intermediate goes with it."""
    if subnormals == "keep" or isinstance(result, OneOf | Open):
        return 0
    limit = 2 * working.smallest_normal
    return limit if any(0 < abs(part) <= limit for part in (result.real, result.imag)) else 0


def limited(error: Any, scale: Any, eps: float) -> Any:
    return min(error, scale * min(CONDITION_LIMIT * eps, GROSS)) if gmpy2.is_finite(scale) else 0


def relative(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For a function without zeros. However small the result, 0 never stands for it."""
    return limited(rounded_operands(oracle, operands, result, eps), size(result), eps)


def crossing(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For a function whose zeros arise as the difference of terms of about 1."""
    error = rounded_operands(oracle, operands, result, eps) + cancelled(eps, 1)
    return limited(error, max(size(result), 1), eps)
