"""What a special function may lose where it is ill-conditioned.

Each bound allows for operands that are rounded again inside the method, but only up to a limit:
without one, any result would pass beside a pole, far out on a wave, or in a narrow dtype's tail.
"""

from collections.abc import Sequence
from typing import Any

import gmpy2

from harness.oracles.conditioning import BACKWARD_ULP, Oracle, cancelled, rounded_operands, size

CONDITION_LIMIT = 4096
"""Covers every float64 tail: that of erfc has a condition number of 1,500 when it underflows."""

_GROSS = 0.25
"""The relative error that no conditioning excuses."""


def _limited(error: Any, scale: Any, eps: float) -> Any:
    return min(error, scale * min(CONDITION_LIMIT * eps, _GROSS)) if gmpy2.is_finite(scale) else 0


def relative(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For a function without zeros. However small the result, 0 never stands for it."""
    return _limited(rounded_operands(oracle, operands, result, eps), size(result), eps)


def crossing(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For a function whose zeros arise as the difference of terms of about 1."""
    error = rounded_operands(oracle, operands, result, eps) + cancelled(eps, 1)
    return _limited(error, max(size(result), 1), eps)


def digamma(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """As `crossing`, but below 10 the terms are larger: the usual recurrence steps up to where the
    asymptotic series holds, and takes a sum of reciprocals from about log(11)."""
    terms = [gmpy2.log(11)] * 2 if abs(operands[0]) < 10 else [1]
    error = rounded_operands(oracle, operands, result, eps) + cancelled(eps, *terms)
    return _limited(error, max(size(result), 1), eps)


def wave(x: Any, eps: float) -> Any:
    """For J and Y: an error relative to the amplitude, and that of a phase rounded once.

    Up to 30 it is at least the absolute error that Cephes documents, 1.3e-15 in float64.
    """
    if not 0.5 < abs(x) < gmpy2.inf():
        return 0
    amplitude = gmpy2.sqrt(2 / (gmpy2.const_pi() * abs(x)))
    return max(amplitude * min(eps * (2 + abs(x)), _GROSS), 6 * eps if abs(x) <= 30 else 0)


def second_kind(x: Any, eps: float) -> Any:
    """For K: up to 2 it is the difference of a series and a logarithmic term, both about 1/2."""
    return cancelled(eps, 0.5) if 0.5 < x <= 2 else 0


def logit(x: Any, eps: float) -> Any:
    """The logarithm of a quotient near 1 keeps its two roundings as an absolute error."""
    return eps if 0.25 < x < 0.75 else 0


def rel_entr(x: Any, y: Any, eps: float) -> Any:
    """As for `logit`, times x."""
    return eps * x if y / 2 < x < 2 * y else 0


def _incomplete_gamma(a: Any, x: Any, computed: Any, eps: float) -> Any:
    """The tail that is computed has a factor exp(a log x - x - lgamma(a)), with rounded terms.

    Moving a or x also moves it, at about the distance between them or the width of the step.
    """
    if not (0 < a < gmpy2.inf() and 0 < x < gmpy2.inf() and gmpy2.is_finite(size(computed))):
        return 0
    terms = cancelled(eps, a * gmpy2.log(x), x, a * gmpy2.log(a), gmpy2.log(a))
    moved = BACKWARD_ULP * eps * (abs(x - a) + gmpy2.sqrt(a))
    return computed * min(min(terms, CONDITION_LIMIT * eps) + moved, _GROSS)


def lower_gamma(x: Any, y: Any, result: Any, eps: float) -> Any:
    """Up to 1 the series for P is the natural method, even where P is nearly 1."""
    return _incomplete_gamma(x, y, size(result) if y <= 1 else _smaller_tail(result), eps)


def upper_gamma(x: Any, y: Any, result: Any, eps: float) -> Any:
    return _incomplete_gamma(x, y, _smaller_tail(result), eps)


def _smaller_tail(result: Any) -> Any:
    return min(size(result), 1 - size(result))


def three_log_gammas(x: Any, y: Any, eps: float) -> Any:
    """For the logarithm of the beta function at small operands, where its terms may cancel."""
    terms = (gmpy2.lgamma(t if t > 0 else 1 - t)[0] for t in (x, y, x + y))
    return 2 * cancelled(eps, 3, *terms)


def reflected(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For Riemann's zeta. Left of 0 it is zeta(1 - x) times a rounded base to the power -x.

    The first factor is ill-conditioned near 0, and the second far from it.
    """
    (x,) = operands
    condition = max(-1 / x, -BACKWARD_ULP * x) if x < -(2**-8) else 0
    factors = _limited(size(result) * eps * condition, size(result), eps)
    return rounded_operands(oracle, operands, result, eps) + factors


def series(oracle: Oracle, operands: Sequence[Any], result: Any, eps: float) -> Any:
    """For sums of (q + k)**-s, whose terms on the two sides of 0 can cancel."""
    *others, q = operands
    error = relative(oracle, operands, result, eps)
    if q < 0 and gmpy2.is_finite(size(result)):
        sides = (oracle(*others, start) for start in (q - gmpy2.floor(q), gmpy2.ceil(q) - q))
        error += 2 * cancelled(eps, *map(size, sides))
    return error


def polygamma(oracle: Oracle, operands: Sequence[Any], result: Any, n: int, eps: float) -> Any:
    """Of order 0 it is digamma, which has zeros and no such series."""
    return (series if n else crossing)(oracle, operands, result, eps)


def bernoulli_entropy(p: Any, eps: float) -> Any:
    """1 - p is rounded, which moves its term by as much."""
    return min(p, eps) if p < 0.5 else 0


def bernoulli_entropy_of_logits(z: Any, eps: float) -> Any:
    return bernoulli_entropy(gmpy2.exp(-abs(z)) / (1 + gmpy2.exp(-abs(z))), eps) * 2
