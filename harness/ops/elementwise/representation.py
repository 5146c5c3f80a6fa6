"""Ops on how a number is stored: an integer's bits and factors, a float's sign and exponent."""

import math
import operator
from typing import Any

import gmpy2
import numpy as np

from harness.cases.context import InputContext
from harness.cases.edges import convert, distinct
from harness.expect.answer import UNSPECIFIED
from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import to_mpfr

bitwise_and, bitwise_or, bitwise_xor = operator.and_, operator.or_, operator.xor
gcd, lcm = math.gcd, math.lcm


def bitwise_invert(x: int, working: DType) -> int:
    return ~x if working.kind == "signed" else working.max - x


def left_shift(x: int, y: int) -> Any:
    return x << min(y, 64) if y >= 0 else UNSPECIFIED


def right_shift(x: int, y: int) -> Any:
    return x >> min(y, 64) if y >= 0 else UNSPECIFIED


def right_shift_within_width(x: int, y: int, working: DType) -> Any:
    return right_shift(x, y) if y < working.bits else UNSPECIFIED


def _signbit(x: Any) -> bool:
    return x < 0 if isinstance(x, int) else bool(gmpy2.is_signed(x))


def _copysign(x: Any, y: Any) -> Any:
    size = abs(to_mpfr(x))
    return -size if _signbit(y) else size


signbit = Elementwise(_signbit, screen=np.signbit)
copysign = Elementwise(_copysign, screen=np.copysign)


def nextafter(x: Any, y: Any, working: DType) -> Any:
    if x != x or y != y:
        return math.nan
    if x == y:
        return y
    if x == 0:
        return math.copysign(working.smallest_subnormal, y)
    if gmpy2.is_infinite(x):
        return math.copysign(working.max, x)
    size, outwards = abs(float(x)), (y > x) == (x > 0)
    fraction, exponent = math.frexp(size)
    # Below a power of two the values lie twice as close.
    exponent -= fraction == 0.5 and not outwards
    step = max(math.ldexp(1, exponent - working.precision), working.smallest_subnormal)
    return math.copysign(size + step if outwards else size - step, x)


def _frexp(x: Any) -> tuple[Any, Any]:
    """C leaves the exponent of an infinity or a NaN unspecified."""
    if not gmpy2.is_finite(x):
        return x, UNSPECIFIED
    exponent, mantissa = gmpy2.frexp(x)
    return mantissa, exponent


def _ldexp(x: Any, y: int) -> Any:
    # Past this limit every nonzero float64 has overflowed or underflowed.
    return x * gmpy2.exp2(max(-4096, min(y, 4096)))


def _scale_by_real_power(x: Any, y: Any) -> Any:
    """Not clamped like `_ldexp`, which would leave it with no slope in y."""
    # A finite power is never 0 or infinite, even where MPFR's range ends.
    return x if gmpy2.is_finite(y) and not gmpy2.is_regular(x) else x * gmpy2.exp2(y)


frexp = Elementwise(_frexp)
ldexp = Elementwise(_ldexp, screen=np.ldexp)
ldexp_of_reals = Elementwise(_scale_by_real_power)


def _replaced(
    x: Any, working: DType, nan: float = 0.0, posinf: Any = None, neginf: Any = None
) -> Any:
    if x != x:
        return nan
    if x == math.inf:
        return working.max if posinf is None else posinf
    if x == -math.inf:
        return working.min if neginf is None else neginf
    return x


def _replaced_parts(
    z: Any, working: DType, nan: float = 0.0, posinf: Any = None, neginf: Any = None
) -> Any:
    parts = (_replaced(part, working, nan, posinf, neginf) for part in (z.real, z.imag))
    return complex(*map(float, parts))


def _replaced_in_array(
    x: Array, working: DType, nan: float = 0.0, posinf: Any = None, neginf: Any = None
) -> Array:
    high, low = (_replaced(end, working, nan, posinf, neginf) for end in (math.inf, -math.inf))
    return np.nan_to_num(x, nan=nan, posinf=high, neginf=low)


nan_to_num = Elementwise(_replaced, _replaced_parts, screen=_replaced_in_array)


def nan_to_num_slope(x: Any, order: int) -> int:
    """A finite value passes through. What replaces any other is a constant."""
    return int(order == 1 and gmpy2.is_finite(x))


def shift_counts(context: InputContext, count: int) -> Array:
    """Every count up to the width, and larger ones that hardware reduces modulo 32, 64 or 256."""
    dtype = context.dtype
    bits = dtype.bits
    telling = [3, 2, 1, 0, 5, 4, bits - 1, bits, bits + 1, 32, 64, 65, 257, 2**32 + 1, dtype.max]
    counts = [n for n in (*telling, *range(bits)) if n <= dtype.max]
    return np.resize(distinct(convert(counts, dtype)), count)


def exponents(context: InputContext, count: int) -> Array:
    """Powers of two up to, and past, those that carry a value across the whole of its format."""
    dtype = context.dtype
    top, bottom = dtype.emax + 1, dtype.emin + 1 - dtype.precision
    span = top - bottom
    ends = [top - 1, top, bottom, bottom - 1, span - 1, 1 - span, 2**31 - 1, -(2**31)]
    holder = context.dtype_of(context.variant.operands[-1])
    # This one turns into 1 if it is cut to half of its width.
    telling = [3, -2, 1, 0, 5, -1, *ends, 2 ** (holder.bits // 2) + 1, dtype.emin]
    # A stride with no factor in common with the range visits all of it, far apart at each step.
    spread = np.arange(count) * 2_654_435_761 % (2 * span + 5) - span - 2
    return np.concatenate([telling, spread])[:count].astype(holder.numpy)
