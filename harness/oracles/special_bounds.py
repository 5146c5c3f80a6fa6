"""What a special function may lose where it is ill-conditioned.

Each bound allows for operands that are rounded again inside the method, but only up to a limit:
without one, any result would pass beside a pole, far out on a wave, or in a narrow dtype's tail.
"""

from collections.abc import Sequence
from typing import Any

import gmpy2

from harness.oracles.conditioning import Oracle, cancelled, rounded_operands, size

CONDITION_LIMIT = 4096
"""Covers every float64 tail: that of erfc has a condition number of 1,500 when it underflows."""


def _limited(error: Any, scale: Any, eps: float) -> Any:
    return min(error, scale * min(CONDITION_LIMIT * eps, 0.25)) if gmpy2.is_finite(scale) else 0


def relative(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For a function without zeros. However small the result, 0 never stands for it."""
    return _limited(rounded_operands(oracle, operands, result, eps), size(result), eps)


def crossing(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For a function whose zeros arise as the difference of terms of about 1."""
    error = rounded_operands(oracle, operands, result, eps) + cancelled(eps, 1)
    return _limited(error, max(size(result), 1), eps)


def wave(x: Any, eps: float) -> Any:
    """For J and Y: an error relative to the amplitude, and that of a phase rounded once."""
    if not 0.5 < abs(x) < gmpy2.inf():
        return 0
    amplitude = gmpy2.sqrt(2 / (gmpy2.const_pi() * abs(x)))
    return _limited(amplitude * eps * (2 + abs(x)), amplitude, eps)


def logit(x: Any, eps: float) -> Any:
    """The logarithm of a quotient near 1 keeps its two roundings as an absolute error."""
    return eps if 0.25 < x < 0.75 else 0


def rel_entr(x: Any, y: Any, eps: float) -> Any:
    """As for `logit`, times x."""
    return eps * x if y / 2 < x < 2 * y else 0


def incomplete_gamma(x: Any, y: Any, result: Any, eps: float) -> Any:
    """The smaller tail has a factor exp(a log x - x - lgamma(a)), whose three terms are rounded."""
    if not (0 < x < gmpy2.inf() and 0 < y < gmpy2.inf() and gmpy2.is_finite(size(result))):
        return 0
    tail = min(result, 1 - result)
    terms = x * gmpy2.log(y), y, x * gmpy2.log(x), gmpy2.log(x)
    return _limited(tail * cancelled(eps, *terms), tail, eps)


def series(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For sums of (q + k)**-s, whose terms on the two sides of 0 can cancel."""
    *others, q = operands
    error = relative(oracle, operands, result, eps)
    if q < 0 and gmpy2.is_finite(size(result)):
        sides = (oracle(*others, start) for start in (q - gmpy2.floor(q), gmpy2.ceil(q) - q))
        error += 2 * cancelled(eps, *map(size, sides))
    return error


def bernoulli_entropy(p: Any, eps: float) -> Any:
    """1 - p is rounded, which moves its term by as much."""
    return min(p, eps) if p < 0.5 else 0


def bernoulli_entropy_of_logits(z: Any, eps: float) -> Any:
    return bernoulli_entropy(gmpy2.exp(-abs(z)) / (1 + gmpy2.exp(-abs(z))), eps) * 2
