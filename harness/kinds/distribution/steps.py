"""Numbers that carry their exact value and the interval in which a float evaluation may land.

Each step of a formula maps the intervals of its operands, and widens the result by its rounding.
It also remembers its operands, so that a backward pass of the same steps gives derivatives with
intervals of their own. Everything here runs under `exact_context`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import inf
from operator import add, mul, neg, sub, truediv
from typing import Any

from gmpy2 import frexp, mpfr

from harness.numerics.dtypes import DType
from harness.numerics.rounding import to_mpfr

_FEW_BITS = 128
"""A whole number or a half up to this is a constant that every format holds."""


_BACKWARD_ULPS, _FINEST_SLOPE = 4, 2.0**-30
"""Backward formulas document no bound, so their steps are allowed more."""


class Evaluation:
    """The format that one formula is evaluated in, and its steps so far."""

    def __init__(self, dtype: DType, underflow: float, backward: bool, from_outputs: bool) -> None:
        """With `from_outputs`, a slope may be worked out from its step's rounded result."""
        self.from_outputs = from_outputs
        self.dtype, self.underflow, self.backward = dtype, underflow, backward
        self.largest, self.steps = dtype.max, list[Step]()
        eps = dtype.accumulator.eps
        self.eps = max(_BACKWARD_ULPS * eps, _FINEST_SLOPE) if backward else eps
        """That of the format in which a step is computed, which is never 16 bits."""

    def error(self, ulps: float, roundings: int) -> tuple[float, float]:
        """The share of its result that a step may lose, and what it may lose by underflow."""
        if not self.dtype.narrow:
            return ulps * self.eps, ulps * self.underflow
        roundings = 2 if self.backward else roundings
        return roundings * self.dtype.eps / 2 + ulps * self.eps, self.underflow

    def exact(self, value: Any) -> "Step":
        number = to_mpfr(value)
        return Step(self, number, number, number)

    def constant(self, value: Any) -> "Step":
        step = self.exact(value)
        return step if abs(value) <= _FEW_BITS and value % 0.5 == 0 else rounded(step)

    def widened(
        self, low: Any, high: Any, share: float, lost: float, absolute: Any
    ) -> tuple[Any, Any]:
        """Rounding keeps a sign and an exact zero, and may end at zero or at an infinity."""
        if low and abs(low) != inf:
            moved = low - abs(low) * share - lost
            low = mpfr(0) if moved < 0 < low else moved
        if high and abs(high) != inf:
            moved = high + abs(high) * share + lost
            high = -mpfr(0) if high < 0 < moved else moved
        if absolute:
            low, high = low - absolute, high + absolute
        return (
            to_mpfr(-inf) if low < -self.largest else low,
            to_mpfr(inf) if high > self.largest else high,
        )


@dataclass(eq=False, slots=True)
class Step:
    """Comparisons go by the exact value, so the branches of a formula must meet."""

    evaluation: Evaluation
    value: Any
    low: Any
    high: Any
    operands: tuple["Step", ...] = ()
    partials: tuple[Callable[..., Any], ...] = ()

    @property
    def error(self) -> float:
        """Infinite where a step may overflow, unless the exact value is sure to."""
        largest = self.evaluation.largest
        if self.value != self.value or self.low > largest or self.high < -largest:
            return 0
        return float(max(self.value - self.low, self.high - self.value))

    def __add__(self, other: Any) -> "Step":
        return _add(self, other)

    def __sub__(self, other: Any) -> "Step":
        return _subtract(self, other)

    def __rsub__(self, other: Any) -> "Step":
        return _subtract(other, self)

    def __mul__(self, other: Any) -> "Step":
        return _multiply(self, other)

    def __truediv__(self, other: Any) -> "Step":
        return _divide(self, other)

    def __rtruediv__(self, other: Any) -> "Step":
        return _divide(other, self)

    def __neg__(self) -> "Step":
        return _negate(self)

    def __lt__(self, other: Any) -> bool:
        return bool(self.value < getattr(other, "value", other))

    def __gt__(self, other: Any) -> bool:
        return bool(self.value > getattr(other, "value", other))

    __radd__, __rmul__ = __add__, __mul__


Primitive = Callable[..., Step]


def primitive(
    function: Callable[..., Any],
    ulps: float,
    *partials: Callable[..., Any],
    absolute: Callable[..., Any] | None = None,
    roundings: int = 1,
    exact: Callable[..., bool] = lambda *_: False,
) -> Primitive:
    """A step that is monotonic across its operands' intervals, and right to so many ULPs.

    Each partial derivative is a function of the result and the operands. `absolute` is a further
    error, as a function of eps and their exact values. In 16 bits the step is computed in float32,
    and then takes so many `roundings`. `exact` says of the operands whether it loses nothing,
    unless it underflows.
    """

    def step(*given: Any) -> Step:
        evaluation = next(each.evaluation for each in given if isinstance(each, Step))
        operands = tuple(n if isinstance(n, Step) else evaluation.constant(n) for n in given)
        values = [operand.value for operand in operands]
        value = function(*values)
        ends = [(n.low, n.high) if n.low != n.high else (n.low,) for n in operands]
        corners = list(product(*ends))
        reached = [value, *(function(*corner) for corner in corners if len(corners) > 1)]
        pole = function is truediv and operands[1].low < 0 < operands[1].high
        if pole or any(number != number for number in reached):
            low, high = to_mpfr(-inf), to_mpfr(inf)
        else:
            more = absolute(evaluation.eps, value, *values) if absolute else 0
            kept = min(map(abs, reached)) >= evaluation.dtype.smallest_normal and exact(*operands)
            share, lost = evaluation.error(ulps, roundings) if ulps and not kept else (0, 0)
            low, high = evaluation.widened(min(reached), max(reached), share, lost, more)
        evaluation.steps.append(Step(evaluation, value, low, high, operands, partials))
        return evaluation.steps[-1]

    return step


def _any_is_zero(*steps: Step) -> bool:
    return any(step.low == 0 == step.high for step in steps)


def _any_scales(*steps: Step) -> bool:
    """Whether one is exactly a power of two, which changes only an exponent."""
    return any(step.low == step.high and abs(frexp(step.low)[1]) == 0.5 for step in steps)


# A whole ULP is twice what a correctly rounded step loses, which leaves room for a reciprocal.
_add = primitive(add, 1, lambda *_: 1, lambda *_: 1, exact=_any_is_zero)
_subtract = primitive(sub, 1, lambda *_: 1, lambda *_: -1, exact=_any_is_zero)
_multiply = primitive(mul, 1, lambda y, a, b: b, lambda y, a, b: a, exact=_any_scales)
_divide = primitive(
    truediv,
    1,
    lambda y, a, b: 1 / b,
    lambda y, a, b: -y / b,
    roundings=2,
    exact=lambda a, b: _any_scales(b),
)
_negate = primitive(neg, 0, lambda *_: -1)
rounded = primitive(lambda x: x, 1, lambda *_: 1, roundings=2)
"""For an operand that a library may scale or invert before it uses it."""


def derivatives(result: Step) -> dict[Step, Step]:
    """The derivative of `result` by each step and operand that it depends on."""
    found = {result: result.evaluation.exact(1)}
    for step in result.evaluation.steps[::-1]:
        if step not in found:
            continue
        for operand, partial in zip(step.operands, step.partials, strict=True):
            factor = partial(step, *step.operands)
            if isinstance(factor, Step):
                share = found[step] * factor
            else:
                share = found[step] if factor == 1 else -found[step]
            found[operand] = found[operand] + share if operand in found else share
    return found
