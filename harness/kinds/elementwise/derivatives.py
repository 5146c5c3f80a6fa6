"""The derivative of an elementwise oracle at one point, from differences at high precision.

At a kink, every slope between the two one-sided ones is right. At a jump, a pole or the edge of
the domain, the derivative is unspecified. At an infinite operand it is the limit, if that is
reached exponentially fast.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import gmpy2
from gmpy2 import mpfr

from harness.expect.answer import UNDECIDED, UNSPECIFIED, OneOf, Open
from harness.numerics.dtypes import FLOAT64, DType
from harness.numerics.rounding import exact_context, to_mpfr

_STEP_BITS = 64
_PRECISIONS = (320, 1400, 3600)
_NEGLIGIBLE = mpfr(2) ** -1100
_STAND_INS = (2**12, 2**13)
_NUDGE = 2.0**-40


@dataclass(frozen=True)
class Slope:
    value: Any
    """A number, or an `Open`."""
    scale: float = 0
    """The size of which a backward formula may lose a few digits."""
    width: float = 0
    """How far from the value other slopes are right too."""
    moves: float = 0
    curves: float = 0
    """The slope's first and second derivatives by the logarithm of the operand."""
    from_output: float = 0
    """Its derivative by the logarithm of the result, for a backward that starts from that."""
    kink: bool = False

    def slack(self, dtype: DType) -> float:
        """A backward formula may also round its operand, which moves the slope."""
        moved = rounding(dtype)
        return (
            self.width + relative(dtype) * self.scale + moved * (self.moves + moved * self.curves)
        )


def relative(dtype: DType) -> float:
    """Backward formulas document no bound. This allows for four roundings in 16 bits, and for a
    few cancelled digits in wider floats. It is far finer than a wrong constant in the fourth place.
    """
    return 2 * dtype.eps if dtype.narrow else max(64 * dtype.eps, 2.0**-30)


def rounding(dtype: DType) -> float:
    """The relative change of an operand that a backward formula may make."""
    return dtype.eps * (64 if dtype is FLOAT64 else 2 if dtype.narrow else 4)


def slopes(
    function: Callable[..., Any], point: Sequence[Any], places: Sequence[int], order: int
) -> list[Slope]:
    """The derivative by the operand at each of `places`."""
    with exact_context():
        numbers = [to_mpfr(n) if isinstance(n, float) else n for n in point]
        infinite = [n for n, value in enumerate(numbers) if not abs(value) < gmpy2.inf()]
        if not infinite:
            found = [_at(function, numbers, place, order) for place in places]
            # Where one operand sits on a kink, how the slope is shared among them is a convention.
            bent = any(slope.kink for slope in found)
            return [s if s.kink or not bent else Slope(UNSPECIFIED) for s in found]
        value = _value(function, numbers)
        large = any(_STAND_INS[0] / 4 < abs(n) < gmpy2.inf() for n in numbers)
        if len(infinite) > 1 or large or value is None or gmpy2.is_nan(value):
            return [Slope(UNSPECIFIED)] * len(places)
        return [_limit(function, numbers, infinite[0], place, order) for place in places]


def _limit(
    function: Callable[..., Any], point: list[Any], infinite: int, place: int, order: int
) -> Slope:
    found = []
    for size in _STAND_INS:
        stand_in = to_mpfr(size) + 0.3
        nearer = [
            *point[:infinite],
            gmpy2.copy_sign(stand_in, point[infinite]),
            *point[infinite + 1 :],
        ]
        found.append(_at(function, nearer, place, order))
    near, far = found
    if any(isinstance(slope.value, Open) or slope.kink for slope in found):
        return Slope(UNSPECIFIED)
    settled = abs(near.value - far.value) <= max(abs(far.value) * 2.0**-50, _NEGLIGIBLE)
    return Slope(far.value, float(abs(far.value))) if settled else Slope(UNSPECIFIED)


def _value(function: Callable[..., Any], point: Sequence[Any]) -> Any:
    result = function(*point)
    result = result[0] if isinstance(result, tuple) else result
    if isinstance(result, OneOf):
        result = result.options[0] if len(set(map(float, result.options))) == 1 else UNSPECIFIED
    return (
        None
        if isinstance(result, Open)
        else result
        if isinstance(result, mpfr)
        else to_mpfr(result)
    )


def _at(function: Callable[..., Any], point: list[Any], place: int, order: int) -> Slope:
    scale = min([1, *(abs(to_mpfr(n)) for n in point if n)])
    step = gmpy2.mul_2exp(mpfr(1), gmpy2.get_exp(to_mpfr(scale)) - _STEP_BITS)
    x = point[place]
    span = gmpy2.get_exp(to_mpfr(x)) - gmpy2.get_exp(step) + 8 if x else 0
    for precision in _PRECISIONS:
        if precision < span + 2 * _STEP_BITS:
            continue
        with exact_context(precision):
            nudged = ([*point[:place], x + k * step, *point[place + 1 :]] for k in range(-2, 3))
            values = [_value(function, numbers) for numbers in nudged]
            if any(value is None or not gmpy2.is_finite(value) for value in values):
                return Slope(UNSPECIFIED)
            noise = max(map(abs, values)) * mpfr(2) ** (16 - precision)
            slope = _differenced(values, step, noise, abs(x), order)
            if slope is not None:
                return slope
    return Slope(UNDECIDED)


def _differenced(values: list[Any], step: Any, noise: Any, size: Any, order: int) -> Slope | None:
    """From the function at five evenly spaced points. None if more precision is needed."""
    a, b, c, d, e = values
    chords = [(right - left) / step for left, right in ((a, b), (b, c), (c, d), (d, e))]
    outer_left, left, right, outer_right = chords
    first, second = (left + right) / 2, (right - left) / step
    wanted = abs(first if order == 1 else second)
    doubt = noise / step**order
    if doubt > max(wanted * 2.0**-60, _NEGLIGIBLE):
        return None
    bends = abs(left - outer_left), abs(right - left), abs(outer_right - right)
    floor = noise / step
    steepest = max(map(abs, chords))
    if max(bends[0], bends[2]) > steepest * 2.0**-20 + floor and steepest > 2.0**-30:
        return Slope(UNSPECIFIED)
    if bends[1] > 4 * max(bends[0], bends[2]) + floor:
        if order > 1:
            return Slope(UNSPECIFIED, kink=True)
        return Slope(first, float(steepest), float(bends[1] / 2), kink=True)
    lopsided = abs((outer_right - right) - (left - outer_left)) / step
    third = max(lopsided - 4 * floor / step, 0) / step
    # A chord is off by about the next difference, which matters where the derivative is 0.
    if order == 1:
        if steepest <= 4 * max(bends):
            return Slope(
                mpfr(0), 0, float(steepest * 2.0**30), _size(size * second), _size(size**2 * third)
            )
        # Next to an extreme of the function its result says little, and no backward starts there.
        from_output = min(abs(c * second / first), 4 * max(abs(c), 1))
        moves, curves = _size(size * second), _size(size**2 * third)
        return Slope(first, float(wanted), 0, moves, curves, float(from_output))
    if lopsided > wanted * 2.0**-20 + doubt and lopsided > 2.0**-30:
        return Slope(UNSPECIFIED)
    fourth = max(abs(a - 4 * b + 6 * c - 4 * d + e) - 16 * noise, 0) / step**4
    # Where the op is linear, terms as large as its slope may cancel to a second derivative of 0.
    scale = float(wanted if wanted > doubt else abs(first) / max(size, 1))
    width = float(2.0**20 * lopsided)
    return Slope(second, scale, width, _size(size * third), _size(size**2 * fourth))


def _size(value: Any) -> float:
    return float(abs(value))


def moves_with_others(function: Callable[..., Any], point: Sequence[Any], place: int) -> float:
    """The slope's derivatives by the logarithms of the other operands, added up."""
    (slope,) = slopes(function, point, [place], 1)
    total = 0.0
    for other, value in enumerate(point):
        if other != place and isinstance(value, float) and value:
            nudged = [*point[:other], value * (1 + _NUDGE), *point[other + 1 :]]
            (near,) = slopes(function, nudged, [place], 1)
            if not any(isinstance(each.value, Open) or each.kink for each in (slope, near)):
                with exact_context():
                    total += _size(near.value - slope.value) / _NUDGE
    return total
