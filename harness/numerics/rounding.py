"""Turns exact numbers into the pairs of float64 that `worker.floats` describes."""

import math
from fractions import Fraction
from typing import Any

import gmpy2
import numpy as np

from harness.numerics.dtypes import FLOAT64, Array, DType
from harness.worker.floats import round_to

PRECISION = 192
"""Bits to which oracles work. The worst float64 cases of the elementary functions need 160."""

_LOW_LIMIT = 1e30
_I = gmpy2.mpc(0, 1)


def exact_context(precision: int = PRECISION) -> Any:
    """The gmpy2 context of the oracles. The bounded exponent keeps sin(exp(1e9)) from hanging."""
    return gmpy2.context(precision=precision, emax=1 << 20, emin=-(1 << 20))


def to_mpfr(value: Any) -> Any:
    """As `mpfr(value)`. That constructor takes longer than an exponential, and `plus` does not."""
    kind = type(value)
    if kind is int and abs(value) < 2**53:
        value, kind = float(value), float
    return gmpy2.get_context().plus(value) if kind in (float, gmpy2.mpfr) else gmpy2.mpfr(value)


def to_mpc(value: Any, imag: Any = None) -> Any:
    """As `mpc`, and likewise faster. Arithmetic would lose the sign of a zero part."""
    if imag is None:
        return gmpy2.get_context().plus(value) if type(value) is complex else gmpy2.mpc(value)
    plain = type(value) is type(imag) is gmpy2.mpfr and gmpy2.is_regular(value)
    return value + imag * _I if plain and gmpy2.is_regular(imag) else gmpy2.mpc(value, imag)


def split(value: Any) -> tuple[float, float]:
    """The pair that holds a real number of any exact type. Call it under `exact_context`."""
    if isinstance(value, float):
        return value, 0.0
    if not isinstance(value, gmpy2.mpfr):
        value = gmpy2.mpfr(gmpy2.mpq(value) if isinstance(value, Fraction) else value)
    high = float(value)
    if not math.isfinite(high):
        if not gmpy2.is_finite(value):
            return high, 0.0
        high = math.copysign(FLOAT64.max, high)
    rest = value - high
    if not rest:
        return high, 0.0
    low = abs(float(rest / math.ulp(high)))
    # The clamp keeps the sign of a rest too small or too large for a float64.
    low = min(max(low, 1 / _LOW_LIMIT), _LOW_LIMIT)
    return high, low if rest > 0 else -low


def representable(values: Array, dtype: DType) -> Array:
    """Which values keep their exact value when converted to `dtype`."""
    if values.dtype == dtype.numpy:
        return np.ones(values.shape, bool)
    if values.dtype.kind == "c":
        real = representable(values.real, dtype.real)
        imag = representable(values.imag, dtype.real) if dtype.kind == "complex" else None
        return np.asarray(real & (values.imag == 0 if imag is None else imag))
    target = dtype.real
    with np.errstate(all="ignore"):
        if values.dtype.kind in "biu" and not target.inexact:
            integers = values.astype(np.uint8) if values.dtype.kind == "b" else values
            return np.asarray((integers >= target.min) & (integers <= target.max))
        wide = values.astype(np.float64)
        if not target.inexact:
            return np.asarray(
                (wide == np.rint(wide)) & (wide >= target.min) & (wide < target.max + 1)
            )
        kept = (round_to(wide, None, target) == wide) | np.isnan(wide)
        if values.dtype.kind in "iu":
            kept &= (wide < np.iinfo(values.dtype).max + 1) & (wide.astype(values.dtype) == values)
        return np.asarray(kept)


def to_ordinal(values: Array) -> Array:
    """Each float's place among the floats of its format: 0 for +0.0, -1 for -0.0."""
    bits = values.view(f"i{values.itemsize}").astype(np.int64)
    return np.where(bits < 0, bits ^ ((1 << (8 * values.itemsize - 1)) - 1), bits)


def from_ordinal(ordinals: Array, dtype: DType) -> Array:
    bits = np.where(ordinals < 0, ordinals ^ ((1 << (dtype.bits - 1)) - 1), ordinals)
    return bits.astype(f"i{dtype.bits // 8}").view(dtype.numpy)


def exact_array(x: Array) -> Array:
    """Of MPFR or MPC numbers."""
    number = to_mpc if x.dtype.kind == "c" else to_mpfr
    return np.array([number(value) for value in x.ravel().tolist()], object).reshape(x.shape)
