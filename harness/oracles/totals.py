"""Sums, products, moments and counts of a lane, and their running forms."""

import math
import operator
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from typing import Any

import gmpy2
from gmpy2 import mpc, mpfr

from harness.numerics.dtypes import DType
from harness.numerics.rounding import exact_context
from harness.oracles import long_lanes
from harness.oracles.answer import OneOf

Lane = list[Any]

_EVERY_BIT = 2200
"""Enough bits to add float64 values of any sizes without rounding."""
_SHORT = 40
_WRAP = 2**64


def _are_whole(x: Lane) -> bool:
    return bool(x) and isinstance(x[0], int)


def _added(x: Lane) -> Any:
    if _are_whole(x):
        return mpfr(sum(x))
    if len(x) > _SHORT:
        # Two float64 sums, each correctly rounded, give 106 bits at a tenth of MPFR's cost.
        with suppress(OverflowError, ValueError):
            high = math.fsum(x)
            return mpfr(high) + math.fsum([*x, -high]) if math.isfinite(high) else mpfr(high)
    return gmpy2.fsum(x)


@long_lanes.twin(long_lanes.total)
def total(x: Lane, working: DType) -> Any:
    if working.kind == "complex":
        return mpc(_added([z.real for z in x]), _added([z.imag for z in x]))
    return _added(x) if working.inexact else sum(x)


@long_lanes.twin(long_lanes.mean)
def mean(x: Lane, working: DType) -> Any:
    whole, count = total(x, working), mpfr(len(x))
    if working.kind == "complex":
        return mpc(whole.real / count, whole.imag / count)
    return whole / count


def squared_deviations(x: Lane, working: DType) -> Any:
    """NaN if a value is not finite."""
    if _are_whole(x):
        return mpfr(len(x) * sum(map(operator.mul, x, x)) - sum(x) ** 2) / len(x)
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


def _times(a: int, b: int) -> int:
    """A product that is right modulo 2**64, and lies outside every dtype if the true one does."""
    exact = a * b
    return exact if abs(exact) < _WRAP else exact % _WRAP + _WRAP


def _products(x: Lane, working: DType) -> Lane:
    if not working.inexact:
        return list(accumulate(x, _times, initial=1))
    return list(accumulate(x, operator.mul, initial=_exact(1, working)))


def product(x: Lane, working: DType) -> Any:
    return _products(x, working)[-1]


def _exact(value: Any, working: DType) -> Any:
    return mpc(value) if working.kind == "complex" else mpfr(value)


def _settled(values: Iterable[Any], length: int, working: DType) -> Lane:
    """A long scan in float64, which is much faster to judge. Its bound covers that rounding."""
    if length <= _SHORT or not working.inexact:
        return list(values)
    return list(map(complex if working.kind == "complex" else float, values))


def _skipping_nans(x: Lane, nan_policy: str, identity: int) -> Lane:
    return [value if value == value else identity for value in x] if nan_policy == "omit" else x


def running_total(x: Lane, include_initial: bool, nan_policy: str, working: DType) -> Lane:
    with exact_context(_EVERY_BIT):
        terms = _skipping_nans(x, nan_policy, 0)
        # The first sum is the first term, whose sign adding it to +0 could lose.
        first = [_exact(term, working) for term in terms[:1]] if working.inexact else terms[:1]
        return _settled([0] * include_initial + [*accumulate(first + terms[1:])], len(x), working)


def running_product(x: Lane, include_initial: bool, nan_policy: str, working: DType) -> Lane:
    products = _products(_skipping_nans(x, nan_policy, 1), working)
    return _settled(products, len(x), working)[not include_initial :]


def differences(x: Lane, n: int, working: DType) -> Lane:
    # One float64 subtraction is correctly rounded, and stays so when rounded to a narrower float.
    exact = n > 1 and working.inexact
    values = [_exact(value, working) for value in x] if exact else x
    step = operator.ne if working.kind == "bool" else operator.sub
    for _ in range(n):
        values = list(map(step, values[1:], values))
    return _settled(values, len(x), working) if exact else values


@long_lanes.twin(long_lanes.every)
def every(x: Lane) -> bool:
    return all(x)


@long_lanes.twin(long_lanes.some)
def some(x: Lane) -> bool:
    return any(x)


@long_lanes.twin(long_lanes.count_nonzero)
def count_nonzero(x: Lane) -> int:
    return len(x) - x.count(0)
