"""Finds the points that follow from an op itself: its zeros, poles, and the ends of its range.

They are where the regime of the result changes along a line of inputs, and bisection on the
oracle finds them, so no spec has to list them.
"""

import itertools
import math
import struct
from collections.abc import Callable, Iterator

import numpy as np

from harness.cases.edges import convert, distinct
from harness.numerics.dtypes import Array, DType, widen
from harness.numerics.rounding import from_ordinal, to_ordinal

Line = Callable[[float], complex | None]
Regime = tuple[str, bool]
"""A result's range (none, zero, subnormal, normal, infinite), and whether it is negative."""

# Off the integers, which are often poles, and close enough to part the first few zeros.
_RUNGS = (1e-300, 1e-30, 1e-6, 0.3, 0.7, 1.3, 1.7, 2.3, 2.7, 3.3, 4.7, 6.7, 9.7, 30.3, 300.3, 1e30)
_MOST_SIGN_CHANGES = 6
_MOST_RANGE_CHANGES = 8


def landmarks(line: Line, dtype: DType, signs: bool = True) -> Array:
    """Values of `dtype` at and around each change in the regime of `line`'s result."""
    sizes = convert([dtype.smallest_subnormal, *_RUNGS, dtype.max], dtype)
    finite = [size for size in widen(sizes).tolist() if 0 < size < math.inf]
    rungs = sorted({sign * size for size in finite for sign in (1, -1)})
    regimes = [_regime(line(rung), dtype) for rung in rungs]
    gaps = [
        (low, high, below, above)
        for (low, below), (high, above) in itertools.pairwise(zip(rungs, regimes, strict=True))
        if below != above and (low > 0) == (high > 0)
    ]
    gaps.sort(key=lambda gap: abs(math.log(abs(gap[0]))))
    ranges = [gap for gap in gaps if gap[2][0] != gap[3][0]][:_MOST_RANGE_CHANGES]
    zeros = [gap for gap in gaps if gap[2][0] == gap[3][0]][: _MOST_SIGN_CHANGES * signs]
    found = [point for gap in ranges + zeros for point in _changes(line, dtype, *gap)]
    return _around(convert(found, dtype), dtype)


def _regime(result: complex | None, dtype: DType) -> Regime:
    if result is None or result != result:
        return "none", False
    size = max(abs(result.real), abs(result.imag))
    if size < dtype.smallest_normal:
        return ("subnormal" if size > dtype.smallest_subnormal / 2 else "zero"), False
    return ("infinite", False) if size > dtype.max else ("normal", result.real < 0)


def _changes(
    line: Line, dtype: DType, low: float, high: float, below: Regime, above: Regime
) -> Iterator[float]:
    """The first few changes between two values of one sign."""
    sign = math.copysign(1, low)
    step = 1 << (53 - dtype.precision)

    def value(bits: int) -> float:
        return sign * float(struct.unpack("d", struct.pack("q", bits))[0])

    near, end = (struct.unpack("q", struct.pack("d", abs(x)))[0] for x in (low, high))
    for _ in range(2):
        far, beyond = end, above
        while abs(far - near) > step:
            middle = (near + far) // 2 // step * step
            if middle in (near, far):
                break
            regime = _regime(line(value(middle)), dtype)
            if regime == below:
                near = middle
            else:
                far, beyond = middle, regime
        yield value(near)
        if beyond == above:
            return
        near, below = far, beyond


def _around(points: Array, dtype: DType) -> Array:
    """Each point, its neighbours, and values on both sides at ever larger distances."""
    steps = np.array([0, -1, 1, -2, 2, -40, 40])
    limit = int(to_ordinal(convert([dtype.max], dtype))[0])
    ordinals = np.clip(to_ordinal(points)[:, None] + steps, -limit - 1, limit)
    factors = 1 + np.outer([1, -1], 2.0 ** np.array([-16, -12, -8, -5])).ravel()
    with np.errstate(over="ignore"):
        farther = convert(np.outer(widen(points), factors).ravel(), dtype)
    return distinct(np.concatenate([from_ordinal(ordinals.ravel(), dtype), farther]))
