"""Evaluates formulas in Arb's ball arithmetic, and reads numbers off the balls that are tight."""

from collections.abc import Callable, Sequence
from typing import Any

import gmpy2
from flint import arb, ctx

from harness.expect.answer import UNDECIDED
from harness.numerics.rounding import to_mpc, to_mpfr

_GUARD_BITS = 24
_DOUBLINGS = 5
_EXPONENT_LIMIT = 1 << 24
"""Beyond the range of the oracles' gmpy2 context, which then overflows or underflows."""
_MANY = 500


def settled(formula: Callable[..., Any], *operands: Any, extra: int = 0) -> Any:
    """`formula` of finite mpfr operands, to the precision of the gmpy2 context, or UNDECIDED.

    `extra` is the number of bits that the formula is expected to lose.
    """
    wanted = gmpy2.get_context().precision
    exact = [arb(tuple(map(int, operand.as_mantissa_exp()))) for operand in operands]
    for doubling in range(_DOUBLINGS + 1):
        with ctx.workprec((wanted + _GUARD_BITS + extra) << doubling):
            ball = formula(*exact)
        if ball.is_finite() and ball.rel_accuracy_bits() >= wanted:
            return midpoint(ball)
    return UNDECIDED


def midpoint(ball: Any) -> Any:
    mantissa, exponent = map(int, ball.mid().man_exp())
    exponent = max(-_EXPONENT_LIMIT, min(exponent, _EXPONENT_LIMIT))
    scale = gmpy2.mul_2exp if exponent >= 0 else gmpy2.div_2exp
    return scale(to_mpfr(mantissa), abs(exponent))


def numbers(balls: Sequence[Any], real: bool) -> list[Any]:
    """The midpoints, if the balls are narrow beside the largest of them.

    Many are rounded to float64, which is quicker, and which the bounds of long results dwarf.
    """
    size = max((ball.abs_lower() for ball in balls), default=0)
    if not all(ball.is_finite() and ball.rad() * 2**80 <= size for ball in balls):
        return [UNDECIDED] * len(balls)
    if len(balls) > _MANY:
        return [float(ball.real) if real else complex(ball) for ball in balls]
    if real:
        return [midpoint(ball.real) for ball in balls]
    return [to_mpc(midpoint(ball.real), midpoint(ball.imag)) for ball in balls]
