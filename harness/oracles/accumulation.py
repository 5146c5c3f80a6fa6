"""Error bounds for sums, products and moments that hold in whatever order a kernel works.

`u` is the unit roundoff, eps / 2. A bound of inf says that overflow or underflow depends on the
order, so that no result is wrong.
"""

from typing import Any

import gmpy2
import numpy as np

from harness.numerics.dtypes import FLOAT32, FLOAT64, Array, DType
from harness.oracles import totals

Lane = list[Any]


def _parts(x: Lane, dtype: DType) -> list[Array]:
    if dtype.kind != "complex":
        return [np.asarray(x, np.float64)]
    values = np.asarray(x, np.complex128)
    return [values.real, values.imag]


def _lowest_bit(sizes: Array) -> Array:
    fraction, exponent = np.frexp(sizes)
    whole = np.ldexp(fraction, 53).astype(np.int64)
    return np.where(sizes == 0, np.inf, np.ldexp((whole & -whole).astype(float), exponent - 53))


def _sums(values: Array, dtype: DType, running: bool) -> Array:
    """n u sum|x| (Jeannerod and Rump): for the lane, or for each prefix from the empty one on."""

    def over(step: np.ufunc, terms: Array) -> Array:
        return np.asarray(step.accumulate(terms) if running else step.reduce(terms, keepdims=True))

    growth = np.arange(0 if running else len(values), len(values) + 1) * dtype.eps / 2
    values = np.concatenate([[0.0], values])
    finite = np.where(np.isfinite(values), values, 0)
    bound = np.minimum(over(np.add, np.abs(finite) * dtype.eps) / dtype.eps * growth, FLOAT64.max)
    up, down = over(np.add, np.maximum(finite, 0)), over(np.add, np.maximum(-finite, 0))
    reach = np.maximum(up, down)
    # Multiples of one power of two add without rounding while they fit in the significand.
    exact = reach / over(np.minimum, _lowest_bit(np.abs(finite))) < 2.0**dtype.precision
    mixed = over(np.logical_or, values > 0) & over(np.logical_or, values < 0)
    bound[exact] = 0
    # Rounding to nearest can at most double what each term adds.
    bound[mixed & (reach + np.minimum(bound, reach) > dtype.max)] = np.inf
    bound[over(np.logical_or, np.isnan(values))] = 0
    return np.asarray(bound)


def running_total(x: Lane, include_initial: bool, result_dtype: DType) -> Array:
    bounds = [_sums(part, result_dtype, True) for part in _parts(x, result_dtype)]
    return np.asarray(np.max(bounds, axis=0)[int(not include_initial) :])


def total(x: Lane, result_dtype: DType) -> float:
    return max(float(_sums(part, result_dtype, False)[0]) for part in _parts(x, result_dtype))


def running_product(x: Lane, include_initial: bool, result_dtype: DType) -> Array:
    """Each factor costs u, or sqrt(5) u if complex (Brent, Percival and Zimmermann)."""
    dtype, is_complex = result_dtype, result_dtype.kind == "complex"
    values = np.array([1, *x], np.complex128 if is_complex else np.float64)
    logs = np.log2(np.minimum(np.abs(values), FLOAT64.max))
    logs[np.isinf(values)] = np.inf
    finite = np.where(np.isfinite(logs), logs, 0)
    steps = np.arange(len(values))
    drift = np.expm1(steps * dtype.eps * (1.2 if is_complex else 0.5))
    size = np.exp2(np.cumsum(logs))
    bound = np.nan_to_num(drift * size + 2 * steps * dtype.smallest_subnormal)
    overflows = np.cumsum(np.maximum(finite, 0)) + np.log2(1 + drift) >= dtype.emax
    underflows = np.cumsum(np.minimum(finite, 0)) - np.log2(1 + drift) <= 1 - dtype.emax
    grows, shrinks = np.logical_or.accumulate(logs > 0), np.logical_or.accumulate(logs < 0)
    # A complex product that overflows goes on to inf - inf.
    bound[(overflows & (shrinks | is_complex)) | (underflows & grows)] = np.inf
    bound[np.logical_or.accumulate(np.isnan(values))] = 0
    return np.asarray(bound[int(not include_initial) :])


def product(x: Lane, result_dtype: DType) -> float:
    return float(running_product(x, True, result_dtype)[-1])


def differences(x: Lane, n: int, result_dtype: DType) -> Array:
    """A first difference is correctly rounded. Higher ones are documented as repeating it."""
    bounds = []
    for part in _parts(x, result_dtype):
        bound = np.zeros(len(part))
        for order in range(1, n + 1):
            finite = np.isfinite(part[1:]) & np.isfinite(part[:-1])
            part = part[1:] - part[:-1]
            rounding = np.where(finite, np.abs(part) * result_dtype.eps, 0) * (n > 1)
            rounding[finite & (np.abs(part) > result_dtype.max) & (order < n)] = np.inf
            bound = bound[1:] + bound[:-1] + np.nan_to_num(rounding, posinf=np.inf)
        bounds.append(bound)
    return np.asarray(np.max(bounds, axis=0))


def _accumulator(dtype: DType) -> DType:
    """A statistic of 16-bit floats is held to float32 sums: in 16 bits, 4096 ones average 0.5."""
    return FLOAT32 if dtype.bits == 16 else dtype


def _mean(x: Lane, accumulator: DType) -> float:
    """The sum's bound over n. It is always finite: a mean lies between the extremes, and fits."""
    sizes = np.abs(np.concatenate(_parts(x, accumulator)))
    loose = float(np.sum(sizes[np.isfinite(sizes)] * (accumulator.eps / 2)))
    # A large integer is rounded before it is added.
    exact = not total(x, accumulator) and sizes.max(initial=0) < 2.0**accumulator.precision
    return 0 if exact else loose


def mean(x: Lane, result_dtype: DType) -> float:
    return _mean(x, _accumulator(result_dtype))


def mean_in_own_precision(x: Lane, result_dtype: DType) -> float:
    return _mean(x, result_dtype)


def _variance(x: Lane, correction: float, working: DType, dtype: DType, accumulator: DType) -> Any:
    """Admits the two-pass and the updating algorithms, but not E[x^2] - E[x]^2.

    After Chan, Golub and LeVeque: updating errs by n u sigma rms(x), and two passes by n u sigma^2
    plus the square of the mean's error.
    """
    n = len(x)
    spread = totals.squared_deviations(x, working)
    if n <= correction or not gmpy2.is_finite(spread):
        return gmpy2.mpfr(0)
    sigma = gmpy2.sqrt(spread / n)
    rms = gmpy2.hypot(sigma, abs(totals.mean(x, working)))
    growth = (n + 4) * accumulator.eps / 2
    mean_error = (growth + dtype.eps / 2) * rms
    return (2 * growth * sigma * rms + mean_error**2) * n / (n - correction)


def _judged(bound: Any, dtype: DType) -> float:
    """Finite, so that an overflow on the way to a result that fits is still found."""
    return float(min(bound, dtype.max / 2))


def _root(bound: Any, result: Any, dtype: DType) -> float:
    return _judged(bound / max(result, gmpy2.sqrt(bound)) if bound else 0, dtype)


def variance(x: Lane, correction: float, working: DType, result_dtype: DType) -> float:
    bound = _variance(x, correction, working, result_dtype, _accumulator(result_dtype))
    return _judged(bound, result_dtype)


def variance_in_own_precision(
    x: Lane, correction: float, working: DType, result_dtype: DType
) -> float:
    return _judged(_variance(x, correction, working, result_dtype, result_dtype), result_dtype)


def standard_deviation(
    x: Lane, correction: float, result: Any, working: DType, result_dtype: DType
) -> float:
    bound = _variance(x, correction, working, result_dtype, _accumulator(result_dtype))
    return _root(bound, result, result_dtype)


def standard_deviation_in_own_precision(
    x: Lane, correction: float, result: Any, working: DType, result_dtype: DType
) -> float:
    bound = _variance(x, correction, working, result_dtype, result_dtype)
    return _root(bound, result, result_dtype)
