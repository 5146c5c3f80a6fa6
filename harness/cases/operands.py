"""Values for operands that count bits or binades, where a dtype's own edges say little."""

import numpy as np

from harness.cases.edges import convert, distinct
from harness.cases.supply import Supply
from harness.numerics.dtypes import Array


def shift_counts(supply: Supply, count: int) -> Array:
    """Every count up to the width, and larger ones that hardware reduces modulo 32, 64 or 256."""
    dtype = supply.dtype
    bits = dtype.bits
    telling = [3, 2, 1, 0, 5, 4, bits - 1, bits, bits + 1, 32, 64, 65, 257, 2**32 + 1, dtype.max]
    counts = [n for n in (*telling, *range(bits)) if n <= dtype.max]
    return np.resize(distinct(convert(counts, dtype)), count)


def exponents(supply: Supply, count: int) -> Array:
    """Powers of two up to, and past, those that carry a value across the whole of its format."""
    dtype = supply.dtype
    top, bottom = dtype.emax + 1, 2 - dtype.emax - dtype.precision
    span = top - bottom
    ends = [top - 1, top, bottom, bottom - 1, span - 1, 1 - span, 2**31 - 1, -(2**31)]
    holder = supply.dtype_of(supply.variant.operands[-1])
    # This one turns into 1 if it is cut to half of its width.
    telling = [3, -2, 1, 0, 5, -1, *ends, 2 ** (holder.bits // 2) + 1, 1 - dtype.emax]
    # A stride with no factor in common with the range visits all of it, far apart at each step.
    spread = np.arange(count) * 2_654_435_761 % (2 * span + 5) - span - 2
    return np.concatenate([telling, spread])[:count].astype(holder.numpy)
