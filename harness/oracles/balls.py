"""Evaluates a formula in Arb's ball arithmetic, doubling the precision until the ball is tight."""

from collections.abc import Callable
from typing import Any

import gmpy2
from flint import arb, ctx

from harness.oracles.answer import UNDECIDED

_GUARD_BITS = 24
_DOUBLINGS = 5
_EXPONENT_LIMIT = 1 << 24
"""Beyond the range of the oracles' gmpy2 context, which then overflows or underflows."""


def settled(formula: Callable[..., Any], *operands: Any, extra: int = 0) -> Any:
    """`formula` of finite mpfr operands, to the precision of the gmpy2 context, or UNDECIDED.

    `extra` is the number of bits that the formula is expected to lose.
    """
    wanted = gmpy2.get_context().precision
    exact = [arb(tuple(map(int, operand.as_mantissa_exp()))) for operand in operands]
    before = ctx.prec
    try:
        for doubling in range(_DOUBLINGS + 1):
            ctx.prec = (wanted + _GUARD_BITS + extra) << doubling
            ball = formula(*exact)
            if ball.is_finite() and ball.rel_accuracy_bits() >= wanted:
                mantissa, exponent = map(int, ball.mid().man_exp())
                exponent = max(-_EXPONENT_LIMIT, min(exponent, _EXPONENT_LIMIT))
                scale = gmpy2.mul_2exp if exponent >= 0 else gmpy2.div_2exp
                return scale(gmpy2.mpfr(mantissa), abs(exponent))
    finally:
        ctx.prec = before
    return UNDECIDED
