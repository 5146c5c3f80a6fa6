"""Weighted averages, the trapezoidal rule, covariances and correlations, with their bounds.

Each is a sum of n products. Its terms are rounded a few times in the working dtype, and added in
any order. `u` is the unit roundoff, eps / 2.
"""

import math
from functools import partial
from typing import Any

import gmpy2
import numpy as np

from harness.expect.answer import InvalidError, UndefinedError
from harness.numerics.dtypes import Array, DType, named
from harness.numerics.rounding import exact_array


def _share(count: int, roundings: int, working: DType, summed: DType | None = None) -> float:
    """What a sum may lose of its terms' magnitudes. 16-bit sums accumulate in float32."""
    return (count * (summed or working.accumulator).eps + roundings * working.eps) / 2


def _along(vector: Array, x: Array, axis: int | None) -> Array:
    """An operand that has the shape of x, or only the length of its axis."""
    if axis is None or vector.ndim != 1:
        return vector
    return np.broadcast_to(vector.reshape(-1, *[1] * (x.ndim - 1 - axis % x.ndim)), x.shape)


def average(x: Array, w: Array, axis: int | None, keepdims: bool) -> Array:
    exact = exact_array(_along(w, x, axis))
    total = exact.sum(axis, keepdims=keepdims)
    if np.any(total == 0):
        raise InvalidError("the weights sum to zero")
    return np.asarray((exact_array(x) * exact).sum(axis, keepdims=keepdims) / total, object)


def average_bound(
    x: Array,
    w: Array,
    axis: int | None,
    result: Array,
    working: DType,
    underflow: float,
    summed: Any = None,
) -> Array:
    w = _along(w, x, axis).astype(np.longdouble)
    count = x.size // max(result.size, 1)
    total = np.abs(w.sum(axis)).reshape(result.shape)
    sizes = np.abs(w * x).sum(axis).reshape(result.shape)
    sizes = sizes + np.abs(result) * np.abs(w).sum(axis).reshape(result.shape)
    return np.asarray((_share(count, 4, working, summed) * sizes + count * underflow) / total)


def _panels(y: Array, x: Any, dx: Any, axis: int) -> tuple[Array, Array, Any]:
    """The two heights and the width of each panel, along the last axis."""
    heights = np.moveaxis(y, axis, -1)
    places = None if x is None else np.moveaxis(_along(x, y, axis), axis, -1)
    widths = dx if places is None else places[..., 1:] - places[..., :-1]
    return heights[..., :-1], heights[..., 1:], widths


def trapezoid(y: Array, axis: int, x: Any = None, dx: float = 1) -> Array:
    left, right, widths = _panels(exact_array(y), x if x is None else exact_array(x), dx, axis)
    return np.asarray(((left + right) * widths / 2).sum(axis=-1), object)


def trapezoid_bound(
    y: Array,
    axis: int,
    working: DType,
    underflow: float,
    x: Any = None,
    dx: float = 1,
    summed: Any = None,
) -> Array:
    """For even panels, also the sum of all the heights less half of the two ends."""
    places = x if x is None else x.astype(np.longdouble)
    left, right, widths = _panels(y.astype(np.longdouble), places, dx, axis)
    sizes = ((np.abs(left) + np.abs(right)) * np.abs(widths)).sum(axis=-1) / 2
    if x is None:
        sizes += (np.abs(left[..., :1]) + np.abs(right[..., -1:])).sum(axis=-1) * abs(dx) / 2
    count = y.shape[axis]
    return np.asarray(_share(count, 6, working, summed) * sizes + count * underflow)


average_in_float16 = partial(average_bound, summed=named("float16"))
trapezoid_in_float16 = partial(trapezoid_bound, summed=named("float16"))


def _weighting(n: int, correction: int, counts: Any, w: Any) -> tuple[Array, Any]:
    """The weight of each observation, and the divisor."""
    reliability = exact_array(np.ones(n) if w is None else w)
    each = reliability if counts is None else reliability * exact_array(counts)
    divisor = n and each.sum() - correction * (each * reliability).sum() / each.sum()
    if not divisor > 2.0**-100:
        raise UndefinedError
    return each, divisor


def _covariances(x: Array, each: Array, divisor: Any) -> Array:
    exact = exact_array(np.atleast_2d(x))
    deviations = exact - (exact * each).sum(axis=1, keepdims=True) / each.sum()
    conjugates = np.conjugate(deviations) if x.dtype.kind == "c" else deviations
    return np.asarray((deviations * each) @ conjugates.T / divisor)


def cov(x: Array, correction: int, counts: Any = None, w: Any = None) -> Array:
    return _covariances(x, *_weighting(x.shape[-1], correction, counts, w)).squeeze()


def _covariance_errors(x: Array, each: Array, divisor: Any, working: DType) -> Array:
    """Two passes, but not E[x y] - E[x] E[y]. The means' errors enter only as their product."""
    rows = np.atleast_2d(x).astype(np.result_type(x, np.longdouble))
    shares, total = each.astype(float) / float(each.sum()), float(each.sum() / divisor)
    share = _share(rows.shape[1], 8, working) * (2 if x.dtype.kind == "c" else 1)
    shifts = share * (np.abs(rows) @ shares)[:, None]
    sizes = np.abs(rows - (rows @ shares)[:, None]) + shifts
    # With weights, the divisor is a difference of rounded sums, and `total` says how much cancels.
    share *= 1 + total * bool((each != 1).any())
    return np.asarray(total * (share * (sizes * shares) @ sizes.T + shifts * shifts.T))


def cov_bound(
    x: Array,
    correction: int,
    working: DType,
    underflow: float,
    counts: Any = None,
    w: Any = None,
) -> Array:
    errors = _covariance_errors(x, *_weighting(x.shape[-1], correction, counts, w), working)
    return np.asarray(errors + 4 * underflow).squeeze()


def _correlations(x: Array) -> tuple[Array, Array]:
    """With the products of the standard deviations that divide them."""
    covariances = _covariances(x, *_weighting(x.shape[-1], 1, None, None))
    spreads = np.array([gmpy2.sqrt(value.real) for value in covariances.diagonal()], object)
    products = spreads[:, None] * spreads
    return covariances / products, products


def corrcoef(x: Array) -> Array:
    """The mean of a constant variable may be rounded, which leaves its correlations to chance."""
    correlations, products = _correlations(x)
    return np.ma.masked_array(correlations, products == 0).reshape(correlations.squeeze().shape)


def corrcoef_bound(x: Array, result: Array, working: DType) -> Array:
    errors = _covariance_errors(x, *_weighting(x.shape[-1], 1, None, None), working)
    spreads = [np.longdouble(str(value)) for value in _correlations(x)[1].diagonal()]
    errors = errors / np.sqrt(spreads) / np.sqrt(spreads)[:, None]
    own = errors.diagonal() + errors.diagonal()[:, None]
    return np.where(own < 1, errors + own * np.abs(np.atleast_2d(result)), math.inf).squeeze()


def at_most_one(result: Array) -> None:
    """Correlations within [-1, 1], to which each library documents that it clips them."""
    assert not np.any(np.abs(result.real) > 1), "a correlation exceeds 1"
