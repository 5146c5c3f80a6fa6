"""The distributions that a location shifts and a scale stretches."""

import math
from dataclasses import replace
from typing import Any

from harness.expect.answer import OneOf
from harness.kinds.distribution.family import Family
from harness.kinds.distribution.steps import Step, rounded
from harness.ops.probability.parameter_ranges import (
    LEVELS,
    REAL,
    SCALE,
    SHAPE,
    Interval,
    exponential,
    from_zero,
)
from harness.ops.probability.step_functions import (
    LOG_2,
    LOG_PI,
    LOG_SQRT_2PI,
    PI,
    SQRT_2,
    absolute,
    atan,
    digamma,
    erf,
    exp,
    lgamma,
    log,
    log1p,
    ndtr,
    ndtri,
    square,
    tan,
)

_LINE = Interval(lambda loc, scale: (loc, scale))
LOCATED = Family({"loc": REAL, "scale": SCALE}, _LINE)
HALF = Family({"scale": SCALE}, Interval(lambda scale: (0, scale), from_zero))
LOGARITHMIC = Family(
    {
        # The median is exp(loc), which must be a float.
        "loc": replace(REAL, extreme=lambda dtype, _: [dtype.emax / 4, -dtype.emax / 4]),
        "scale": replace(SCALE, extreme=lambda dtype, _: [dtype.eps**0.5, 30]),
    },
    replace(_LINE, ends=from_zero, warp=exponential, closed=False),
)
UNIFORM = Family(
    {
        "low": replace(REAL, extreme=lambda dtype, _: [-(dtype.eps**-0.7), -dtype.max / 4]),
        "high": replace(REAL, special=lambda _: [1, 2.5], invalid=lambda _: [-4, math.nan]),
    },
    Interval(lambda low, high: ((low + high) / 2, (high - low) / 5), lambda low, high: (low, high)),
    valid=lambda low, high: low < high,
)
_FREEDOM = replace(
    SHAPE,
    contains=lambda df: df > 0,
    extreme=lambda dtype, size: [*SHAPE.extreme(dtype, size), math.inf],
)
STUDENT = Family({"df": _FREEDOM, "loc": REAL, "scale": SCALE}, _LINE)


@LOCATED.log_prob
def normal_log_prob(x: Step, loc: Any, scale: Step) -> Step:
    return -square((x - loc) / scale) / 2 - log(scale) - LOG_SQRT_2PI


@LOCATED.cdf
def normal_cdf(x: Step, loc: Step, scale: Step) -> Step:
    return ndtr(rounded((x - loc) / scale))


@LOCATED.inverse(LEVELS)
def normal_icdf(x: Step, loc: Step, scale: Step) -> Step:
    return loc + scale * ndtri(rounded(x) if 0 < x.value <= 0.5 else x)


@LOCATED.summary
def normal_entropy(scale: Step) -> Step:
    return log(scale) + LOG_SQRT_2PI + 0.5


@LOCATED.divergence
def normal_kl(loc: Step, scale: Step, loc2: Step, scale2: Step) -> Step:
    ratio = scale / scale2
    return (square(ratio) + square((loc - loc2) / scale2) - 1) / 2 - log(ratio)


@LOGARITHMIC.log_prob
def log_normal_log_prob(x: Step, loc: Step, scale: Step) -> Any:
    return normal_log_prob.formula(log(rounded(x)), loc, scale) - log(x) if x > 0 else -math.inf


@LOGARITHMIC.cdf
def log_normal_cdf(x: Step, loc: Step, scale: Step) -> Any:
    return normal_cdf.formula(log(rounded(x)), loc, scale)


@HALF.log_prob
def half_normal_log_prob(x: Step, scale: Step) -> Any:
    return normal_log_prob.formula(x, 0, scale) + LOG_2


@HALF.cdf
def half_normal_cdf(x: Step, scale: Step) -> Step:
    return erf(x / scale / SQRT_2)


@LOCATED.log_prob
def cauchy_log_prob(x: Step, loc: Step, scale: Step) -> Step:
    return -log1p(square((x - loc) / scale)) - log(scale) - LOG_PI


@LOCATED.cdf
def cauchy_cdf(x: Step, loc: Step, scale: Step) -> Step:
    z = (x - loc) / scale
    return atan(-1 / z) / PI if z < -1 else atan(z) / PI + 0.5


@LOCATED.inverse(LEVELS)
def cauchy_icdf(x: Step, loc: Step, scale: Step) -> Step:
    if x < 0.25 or x > 0.75:
        return loc - scale / tan(x * PI) if x < 0.5 else loc + scale / tan((1 - x) * PI)
    return loc + scale * tan((rounded(x) - 0.5) * PI)


@LOCATED.log_prob
def laplace_log_prob(x: Step, loc: Step, scale: Step) -> Step:
    return -absolute(x - loc) / scale - log(scale) - LOG_2


@LOCATED.cdf
def laplace_cdf(x: Step, loc: Step, scale: Step) -> Step:
    z = (x - loc) / scale
    return exp(z) / 2 if z < 0 else 1 - exp(-z) / 2


@LOCATED.inverse(LEVELS)
def laplace_icdf(x: Step, loc: Step, scale: Step) -> Step:
    return loc + scale * log(2 * rounded(x)) if x < 0.5 else loc - scale * log(2 * (1 - x))


@UNIFORM.log_prob
def uniform_log_prob(x: Step, low: Step, high: Step) -> Any:
    """torch documents a half-open interval, and SciPy a closed one."""
    return -log(high - low) if x < high else OneOf(-log(high - low), -math.inf)


@UNIFORM.cdf
def uniform_cdf(x: Step, low: Step, high: Step) -> Step:
    return (x - low) / (high - low)


@LOCATED.log_prob
def gumbel_log_prob(x: Step, loc: Step, scale: Step) -> Step:
    z = (x - loc) / scale
    return -z - exp(-z) - log(scale)


@LOCATED.cdf
def gumbel_cdf(x: Step, loc: Step, scale: Step) -> Step:
    return exp(-exp((loc - x) / scale))


def _log_normalizer(df: Step, scale: Step) -> Step:
    return log(scale) + (log(df) + LOG_PI) / 2 + lgamma(df / 2) - lgamma((df + 1) / 2)


@STUDENT.log_prob
def student_t_log_prob(x: Step, df: Step, loc: Step, scale: Step) -> Any:
    if df.value == math.inf:
        return normal_log_prob.formula(x, loc, scale)
    return -(df + 1) / 2 * log1p(square((x - loc) / scale) / df) - _log_normalizer(df, scale)


@STUDENT.summary
def student_t_entropy(df: Step, scale: Step) -> Any:
    if df.value == math.inf:
        return normal_entropy.formula(scale)
    half = (df + 1) / 2
    return half * (digamma(half) - digamma(df / 2)) + _log_normalizer(df, scale)
