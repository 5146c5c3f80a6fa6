"""The functions that the formulas of distributions are written in, each with its allowed error."""

import math
from typing import Any

import gmpy2
from gmpy2 import mpfr

from harness.kinds.distribution.steps import Primitive, Step, primitive
from harness.numerics.rounding import exact_context, to_mpfr
from harness.ops.special import erf as error_functions
from harness.ops.special import incomplete_gamma

ELEMENTARY, SPECIAL = 4.5, 10
"""The ULPs that the specs of these functions allow."""

with exact_context():
    # These are MPFR numbers, which a formula uses as it would a float.
    PI: float = gmpy2.const_pi()
    SQRT_2: float = gmpy2.sqrt(mpfr(2))
    LOG_2: float = gmpy2.log(mpfr(2))
    LOG_PI: float = gmpy2.log(PI)
    LOG_SQRT_2PI: float = gmpy2.log(2 * PI) / 2
    _ERF_SLOPE: float = 2 / gmpy2.sqrt(PI)


def _differenced(function: Any) -> Any:
    """The derivative by the first operand, which is positive, to 90 bits."""
    step = 2.0**-48
    return lambda x, *rest: (
        (function(x + x * step, *rest) - function(x - x * step, *rest)) / (2 * x * step)
    )


def _terms_of_one(eps: float, *_: Any) -> float:
    """A function whose zeros arise as a difference is right only to the rounding of its terms."""
    return 4 * eps


def _normal_density(z: Step) -> Step:
    return exp(-square(z) / 2 - LOG_SQRT_2PI)


def _gamma_density(a: Step, x: Step) -> Step:
    return exp((a - 1) * log(x) - x - lgamma(a))


def _sign(x: Step) -> Step:
    """At the kink, any slope between the two is right."""
    if x.value:
        return x.evaluation.exact(gmpy2.sign(x.value))
    return Step(x.evaluation, mpfr(0), to_mpfr(-1), mpfr(1))


absolute = primitive(abs, 0, lambda y, x: _sign(x))
square = primitive(gmpy2.square, 1, lambda y, x: 2 * x)
sqrt = primitive(gmpy2.sqrt, 1, lambda y, x: 0.5 / y)
exp = primitive(gmpy2.exp, ELEMENTARY, lambda y, x: y)
expm1 = primitive(
    gmpy2.expm1, ELEMENTARY, lambda y, x: y + 1 if y.evaluation.from_outputs else exp(x)
)
log = primitive(gmpy2.log, ELEMENTARY, lambda y, x: 1 / x)
log1p = primitive(gmpy2.log1p, ELEMENTARY, lambda y, x: 1 / (1 + x))
tan = primitive(gmpy2.tan, ELEMENTARY, lambda y, x: 1 + square(y))
atan = primitive(gmpy2.atan, ELEMENTARY, lambda y, x: 1 / (1 + square(x)))
power = primitive(pow, ELEMENTARY, lambda y, x, p: p * y / x, lambda y, x, p: y * log(x))
erf = primitive(gmpy2.erf, ELEMENTARY, lambda y, x: exp(-square(x)) * _ERF_SLOPE)
ndtr = primitive(error_functions.ndtr.real, SPECIAL, lambda y, x: _normal_density(x))
ndtri = primitive(error_functions.ndtri.real, SPECIAL, lambda y, x: 1 / _normal_density(y))
lgamma = primitive(
    lambda x: gmpy2.lgamma(x)[0], SPECIAL, lambda y, x: digamma(x), absolute=_terms_of_one
)
digamma: Primitive = primitive(
    gmpy2.digamma, SPECIAL, lambda y, x: _trigamma(x), absolute=_terms_of_one
)
_trigamma: Primitive = primitive(_differenced(gmpy2.digamma), SPECIAL)
gammainc = primitive(
    incomplete_gamma.lower.real,
    162,
    lambda y, a, x: _gammainc_by_shape(a, x),
    lambda y, a, x: _gamma_density(a, x),
    absolute=lambda eps, y, a, x: incomplete_gamma.lower_bound(a, x, y, eps),
)
_gammainc_by_shape: Primitive = primitive(_differenced(incomplete_gamma.lower.real), 162)


def weighted(weight: Step, logarithm: Step) -> Step:
    """Their product, in which a weight of 0 outweighs an infinity."""
    vanishes = not weight.value and abs(logarithm.value) == math.inf
    return weight.evaluation.exact(0) if vanishes else weight * logarithm


def log_sigmoid(z: Step) -> Step:
    return z - log1p(exp(z)) if z < 0 else -log1p(exp(-z))
