"""Oracles and bounds of casts, and of the ops that make ranges, grids and triangles."""

import cmath
import math
from fractions import Fraction
from typing import Any

import numpy as np
from gmpy2 import mpc, mpfr, mpq

from harness.expect.answer import UNSPECIFIED, UndefinedError
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import representable, to_mpfr
from harness.ops.shape.rearranging import coordinates, read, stack


def _cast(value: Any, dtype: DType) -> Any:
    if dtype.kind == "bool":
        return value != 0
    if dtype.kind != "complex":
        value = value.real
    if dtype.inexact or isinstance(value, int):
        return value
    # C defines the conversion only when the integer part fits.
    fits = math.isfinite(value) and dtype.min <= math.trunc(value) <= dtype.max
    return math.trunc(value) if fits else UNSPECIFIED


def astype(x: Array, dtype: DType) -> Array:
    if dtype.inexact and (x.dtype.kind in "fc" or x.itemsize < 4):
        return x if dtype.kind == "complex" else x.real
    return np.array([_cast(value, dtype) for value in x.ravel().tolist()], object).reshape(x.shape)


def full(shape: tuple[int, ...], value: Any, dtype: DType) -> Array:
    one = _cast(value, dtype)
    return np.array([one] * math.prod(shape), object).reshape(shape)


def _steps(start: Any, step: Any, count: int) -> Array:
    return np.array([start + index * step for index in range(count)], object)


def arange(start: float, stop: float, step: float) -> Array:
    count = max(0, math.ceil((Fraction(stop) - Fraction(start)) / Fraction(step)))
    if all(isinstance(number, int) for number in (start, stop, step)):
        return _steps(start, step, count)
    if count != max(0, math.ceil((stop - start) / step)):
        # The length depends on how the quotient is rounded, as every library warns.
        raise UndefinedError
    return _steps(to_mpfr(start), to_mpfr(step), count)


def arange_bound(
    start: float, step: float, result: Array, eps: float, result_dtype: DType
) -> Array:
    """start + i * step rounds start, step, i, the product and the sum, unless none needs it."""
    index = np.arange(len(result), dtype=np.float64)
    parts = (np.array([start, step], np.float64), index, index * step, result)
    # `parts` are in float64, and so prove nothing if that has rounded them.
    unrounded = math.frexp(step)[0] * 2**20 % 1 == 0 and (np.diff(result) == step).all()
    if unrounded and all(representable(part, result_dtype).all() for part in parts):
        return np.zeros(len(result))
    return eps * (abs(start) + 2 * index * abs(step))


def arange_drift(
    start: float, step: float, result: Array, eps: float, result_dtype: DType
) -> Array:
    """With dtype(start + step) - dtype(start) as the step, whose error every element repeats."""
    rounding = arange_bound(start, step, result, eps, result_dtype)
    drift = np.arange(len(result)) * eps * (abs(start) + abs(step))
    return np.asarray(rounding + drift * rounding.any())


def linspace(start: Any, stop: Any, num: int, dtype: DType, endpoint: bool = True) -> Array:
    number = mpq if not dtype.inexact else mpc if dtype.kind == "complex" else mpfr
    intervals = max(num - endpoint, 1)
    first, last = number(start), number(stop)
    if start == stop:
        return np.array([first] * num, object)
    # Weighting both ends keeps each of them exact, however far apart their sizes are.
    points = [(first * (intervals - i) + last * i) / intervals for i in range(num)]
    return np.array(points, object)


def linspace_of_finite_span(
    start: Any, stop: Any, num: int, dtype: DType, endpoint: bool = True
) -> Array:
    """For a library that does not promise a result when stop - start overflows."""
    if cmath.isinf(stop - start):
        raise UndefinedError
    return linspace(start, stop, num, dtype, endpoint)


def linspace_bound(
    start: Any, stop: Any, num: int, eps: float, underflow: float, endpoint: bool = True
) -> Array:
    """Four roundings scale with the span and two with the ends, which are returned as given."""
    span, size = 2 * abs(stop / 2 * eps - start / 2 * eps), max(abs(start), abs(stop))
    allowed = np.full(num, 2 * span + eps * size + num * underflow)
    allowed[:1] = 0
    allowed[num - endpoint :] = 0
    return allowed


def meshgrid(xs: list[Array], indexing: str) -> Array:
    """The grids, stacked along a new first axis."""
    axes = list(range(len(xs)))
    if indexing == "xy":
        axes[:2] = reversed(axes[:2])
    shape = [len(xs[a]) for a in axes]
    at = coordinates(shape)
    return stack([read(x, shape, [at[a]]) for x, a in zip(xs, axes, strict=True)], 0)


def _diagonal_numbers(rows: int, columns: int) -> Array:
    row, column = coordinates((rows, columns))
    return np.asarray(column - row)


def tril(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(*x.shape[-2:]) <= k, x, x.dtype.type(0))


def triu(x: Array, k: int) -> Array:
    return np.where(_diagonal_numbers(*x.shape[-2:]) >= k, x, x.dtype.type(0))


def eye(rows: int, columns: int | None, k: int = 0) -> Array:
    return np.asarray(_diagonal_numbers(rows, rows if columns is None else columns) == k)
