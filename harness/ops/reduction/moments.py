"""Means, variances and standard deviations of a lane. `u` is the unit roundoff, eps / 2.

A statistic of narrow floats is held to sums in their accumulator: in 16 bits, 4096 ones average
0.5. The bounds named `in_own_precision` are for a library that documents otherwise.
"""

import math
import operator
from collections import Counter
from typing import Any

import gmpy2
import numpy as np
from gmpy2 import mpc, mpfr

from harness.expect.answer import OneOf
from harness.kinds.lanes.answers import Lane, takes_arrays
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import to_mpc, to_mpfr
from harness.ops.reduction.sums import are_whole, parts, total, total_bound


@takes_arrays
def mean(x: Lane | Array, working: DType) -> Any:
    whole, count = total(x, working), to_mpfr(len(x))
    if isinstance(whole, mpc):
        return to_mpc(whole.real / count, whole.imag / count)
    return whole / count


def squared_deviations(x: Lane, working: DType) -> Any:
    """NaN if a value is not finite."""
    if are_whole(x):
        return to_mpfr(len(x) * sum(map(operator.mul, x, x)) - sum(x) ** 2) / len(x)
    centre = mean(x, working)
    if not gmpy2.is_finite(centre):
        return mpfr("nan")
    square = gmpy2.norm if working.kind == "complex" else gmpy2.square
    return gmpy2.fsum([square(value - centre) * count for value, count in Counter(x).items()])


def variance(x: Lane, correction: float, working: DType) -> Any:
    spread, freedom = squared_deviations(x, working), len(x) - correction
    if freedom > 0:
        return spread / freedom
    # The Array API says NaN. torch documents a division by max(0, N - correction), as NumPy does.
    return math.nan if len(x) < 2 else OneOf(math.nan, math.inf)


def standard_deviation(x: Lane, correction: float, working: DType) -> Any:
    squared = variance(x, correction, working)
    return gmpy2.sqrt(squared) if isinstance(squared, mpfr) else squared


def _mean_error(x: Lane, accumulator: DType) -> float:
    """The sum's bound over n. It is always finite: a mean lies between the extremes, and fits."""
    sizes = np.abs(np.concatenate(parts(x, accumulator)))
    loose = float(np.sum(sizes[np.isfinite(sizes)] * (accumulator.eps / 2)))
    # A large integer is rounded before it is added.
    exact = not total_bound(x, accumulator) and sizes.max(initial=0) < 2.0**accumulator.precision
    return 0 if exact else loose


def mean_bound(x: Lane, result_dtype: DType) -> float:
    return _mean_error(x, result_dtype.accumulator)


def mean_in_own_precision(x: Lane, result_dtype: DType) -> float:
    return _mean_error(x, result_dtype)


def _variance_error(
    x: Lane, correction: float, working: DType, dtype: DType, accumulator: DType
) -> Any:
    """Admits the two-pass and the updating algorithms, but not E[x^2] - E[x]^2.

    After Chan, Golub and LeVeque: updating errs by n u sigma rms(x), and two passes by n u sigma^2
    plus the square of the mean's error.
    """
    n = len(x)
    spread = squared_deviations(x, working)
    if n <= correction or not gmpy2.is_finite(spread):
        return gmpy2.mpfr(0)
    sigma = gmpy2.sqrt(spread / n)
    rms = gmpy2.hypot(sigma, abs(mean(x, working)))
    growth = (n + 4) * accumulator.eps / 2
    mean_error = (growth + dtype.eps / 2) * rms
    return (2 * growth * sigma * rms + mean_error**2) * n / (n - correction)


def _judged(bound: Any, dtype: DType) -> float:
    """Finite, so that an overflow on the way to a result that fits is still found."""
    return float(min(bound, dtype.max / 2))


def _root(bound: Any, result: Any, dtype: DType) -> float:
    return _judged(bound / max(result, gmpy2.sqrt(bound)) if bound else 0, dtype)


def variance_bound(x: Lane, correction: float, working: DType, result_dtype: DType) -> float:
    bound = _variance_error(x, correction, working, result_dtype, result_dtype.accumulator)
    return _judged(bound, result_dtype)


def variance_in_own_precision(
    x: Lane, correction: float, working: DType, result_dtype: DType
) -> float:
    bound = _variance_error(x, correction, working, result_dtype, result_dtype)
    return _judged(bound, result_dtype)


def standard_deviation_bound(
    x: Lane, correction: float, result: Any, working: DType, result_dtype: DType
) -> float:
    bound = _variance_error(x, correction, working, result_dtype, result_dtype.accumulator)
    return _root(bound, result, result_dtype)


def standard_deviation_in_own_precision(
    x: Lane, correction: float, result: Any, working: DType, result_dtype: DType
) -> float:
    bound = _variance_error(x, correction, working, result_dtype, result_dtype)
    return _root(bound, result, result_dtype)
