"""Sums, running sums and differences of a lane, with bounds for any order of summation.

`u` is the unit roundoff, eps / 2. A bound of inf says that overflow depends on the order, so that
no result is wrong.
"""

import math
import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import Any

import gmpy2
import numpy as np
from gmpy2 import mpq

from harness.kinds.lanes.answers import Lane, takes_arrays
from harness.numerics.dtypes import FLOAT64, Array, DType
from harness.numerics.rounding import exact_context, to_mpc, to_mpfr

_EVERY_BIT = 2200
"""Enough bits to add float64 values of any sizes without rounding."""
_SHORT = 40
_FEW = 8
_BLOCK = 2**15
_LEAST_EXPONENT = -1074


def _blocks(x: Array) -> Iterator[Array]:
    return (x[start : start + _BLOCK] for start in range(0, len(x), _BLOCK))


def integer_total(x: Array) -> int:
    wide = np.uint64 if x.dtype == np.uint64 else np.int64
    blocks = (block.astype(wide) for block in _blocks(x))
    return sum((int((b >> 32).sum()) << 32) + int((b & 0xFFFFFFFF).sum()) for b in blocks)


def _float_total(x: Array) -> Any:
    """Halves of significands, added exponent by exponent, are small enough not to be rounded."""
    finite = np.isfinite(x)
    if not finite.all():
        return to_mpfr(sum(set(x[~finite].tolist())))
    whole = 0
    for block in _blocks(x):
        fractions, exponents = np.frexp(block)
        least = int(exponents.min())
        upper = np.trunc(fractions * 2.0**26)
        for half in (upper * 2.0**27, fractions * 2.0**53 - upper * 2.0**27):
            sums = enumerate(np.bincount(exponents - least, half).tolist(), least - _LEAST_EXPONENT)
            whole += sum(int(part) << shift for shift, part in sums if part)
    return to_mpfr(mpq(whole, 1 << (53 - _LEAST_EXPONENT)))


def _array_total(x: Array) -> Any:
    if x.dtype.kind == "c":
        return to_mpc(_float_total(x.real), _float_total(x.imag))
    return _float_total(x) if x.dtype.kind == "f" else integer_total(x)


def are_whole(x: Lane) -> bool:
    return bool(x) and isinstance(x[0], int)


def _added(x: Lane) -> Any:
    if are_whole(x):
        return to_mpfr(sum(x))
    if len(x) > _SHORT:
        # Two float64 sums, each correctly rounded, give 106 bits at a tenth of MPFR's cost.
        with suppress(OverflowError, ValueError):
            high = math.fsum(x)
            return to_mpfr(high) + math.fsum([*x, -high]) if math.isfinite(high) else to_mpfr(high)
    return gmpy2.fsum(x)


@takes_arrays
def total(x: Lane | Array, working: DType) -> Any:
    if isinstance(x, np.ndarray):
        return _array_total(x)
    if working.kind == "complex":
        return to_mpc(_added([z.real for z in x]), _added([z.imag for z in x]))
    return _added(x) if working.inexact else sum(x)


def as_exact(value: Any, working: DType) -> Any:
    return to_mpc(value) if working.kind == "complex" else to_mpfr(value)


def rounded_if_long(values: Iterable[Any], length: int, working: DType) -> Lane:
    """A long scan in float64, which is much faster to judge. Its bound covers that rounding."""
    if length <= _SHORT or not working.inexact:
        return list(values)
    return list(map(complex if working.kind == "complex" else float, values))


def skipping_nans(x: Lane, nan_policy: str, identity: int) -> Lane:
    return [value if value == value else identity for value in x] if nan_policy == "omit" else x


def running_total(x: Lane, include_initial: bool, nan_policy: str, working: DType) -> Lane:
    with exact_context(_EVERY_BIT):
        terms = skipping_nans(x, nan_policy, 0)
        # The first sum is the first term, whose sign adding it to +0 could lose.
        first = [as_exact(term, working) for term in terms[:1]] if working.inexact else terms[:1]
        return rounded_if_long(
            [0] * include_initial + [*accumulate(first + terms[1:])], len(x), working
        )


def differences(x: Lane, n: int, working: DType) -> Lane:
    # One float64 subtraction is correctly rounded, and stays so when rounded to a narrower float.
    exact = n > 1 and working.inexact
    values = [as_exact(value, working) for value in x] if exact else x
    step = operator.ne if working.kind == "bool" else operator.sub
    for _ in range(n):
        values = list(map(step, values[1:], values))
    return rounded_if_long(values, len(x), working) if exact else values


def parts(x: Lane, dtype: DType) -> list[Array]:
    if dtype.kind != "complex":
        return [np.asarray(x, np.float64)]
    values = np.asarray(x, np.complex128)
    return [values.real, values.imag]


def _lowest_bit(sizes: Array) -> Array:
    fraction, exponent = np.frexp(sizes)
    whole = np.ldexp(fraction, 53).astype(np.int64)
    return np.where(sizes == 0, np.inf, np.ldexp((whole & -whole).astype(float), exponent - 53))


def roundings(steps: Any, dtype: DType) -> Any:
    """How many roundoffs of `dtype` so many steps of an accumulation may cost.

    A 16-bit kernel accumulates in float32. It may store its terms and one level of partial results
    in its own dtype, and every step of a few.
    """
    widened = 2 + steps * dtype.accumulator.eps / dtype.eps
    return np.where((steps > _FEW) & dtype.narrow, widened, steps)


def _sums(values: Array, dtype: DType, running: bool, widens: bool = True) -> Array:
    """n u sum|x| (Jeannerod and Rump): for the lane, or for each prefix from the empty one on."""

    def over(step: np.ufunc, terms: Array) -> Array:
        return np.asarray(step.accumulate(terms) if running else step.reduce(terms, keepdims=True))

    steps = np.arange(0 if running else len(values), len(values) + 1)
    growth = (roundings(steps, dtype) if widens else steps) * dtype.eps / 2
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


def total_bound(x: Lane, result_dtype: DType, widens: bool = True) -> float:
    return max(float(_sums(p, result_dtype, False, widens)[0]) for p in parts(x, result_dtype))


def running_total_bound(
    x: Lane, include_initial: bool, result_dtype: DType, widens: bool = True
) -> Array:
    bounds = [_sums(part, result_dtype, True, widens) for part in parts(x, result_dtype)]
    return np.asarray(np.max(bounds, axis=0)[int(not include_initial) :])


total_in_own_precision = partial(total_bound, widens=False)
running_total_in_own_precision = partial(running_total_bound, widens=False)


def differences_bound(x: Lane, n: int, result_dtype: DType) -> Array:
    """A first difference is correctly rounded. Higher ones are documented as repeating it."""
    bounds = []
    for part in parts(x, result_dtype):
        bound = np.zeros(len(part))
        for order in range(1, n + 1):
            finite = np.isfinite(part[1:]) & np.isfinite(part[:-1])
            part = part[1:] - part[:-1]
            rounding = np.where(finite, np.abs(part) * result_dtype.eps, 0) * (n > 1)
            rounding[finite & (np.abs(part) > result_dtype.max) & (order < n)] = np.inf
            bound = bound[1:] + bound[:-1] + np.nan_to_num(rounding, posinf=np.inf)
        bounds.append(bound)
    return np.asarray(np.max(bounds, axis=0))
