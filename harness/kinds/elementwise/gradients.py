"""The elements at which an elementwise op's derivatives are checked, and their right values."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from gmpy2 import mpfr

from harness.cases import combinations
from harness.cases.case import Case, broadcast_operands
from harness.cases.combinations import Columns, take
from harness.cases.context import InputContext
from harness.expect.answer import FREE, Answer, Question, collect, unspecified_operands
from harness.kinds.elementwise.answers import elementwise
from harness.kinds.elementwise.cases import defined
from harness.kinds.elementwise.derivatives import RELATIVE, Slope, slopes
from harness.numerics.dtypes import FLOAT64, Array, widen
from harness.numerics.rounding import exact_context
from harness.spec.functions import resolve, wanted

_UNDERFLOW = 2.0**20 * FLOAT64.smallest_normal
"""A factor of a slope this small is subnormal, and has lost digits already."""


def cases(context: InputContext, sample: Case) -> Iterator[Case]:
    edges = combinations.few(context)
    edges = {name: column for name, column in edges.items() if name not in sample.scalars}
    precise = context.dtype is FLOAT64
    for settings in context.settings[: 3 if precise else 1]:
        base = sample.with_args(**settings)
        first = _usable(context, base, edges)
        yield replace(base.with_args(**first), short_list=precise)
        if precise:
            # A second derivative holds a square, so at the far edges it is seldom in range.
            sizes = np.abs([widen(column) for column in first.values()])
            moderate = ((sizes == 0) | ((sizes > 1e-20) & (sizes < 1e10))).all(axis=0)
            yield replace(base.with_args(**take(first, moderate)), order=2)
    either = [n for n, arg in context.variant.args.items() if arg.kinds >= {"array", "scalar"}]
    core = combinations.pools(context, core=True)
    for name in either if precise and len(edges) == 2 else ():
        others = {other: core[other] for other in edges if other != name}
        for value in (0.0, 0.5, 2.0):
            base = sample.with_args(**{name: np.array(value)})
            base = replace(base, scalars=sample.scalars | {name})
            yield base.with_args(**_usable(context, base, others))


def _usable(context: InputContext, base: Case, columns: Columns) -> Columns:
    usable = defined(context.variant, context.dtype, base.with_args(**columns))
    for column in columns.values():
        usable &= widen(column) == widen(column)
    return take(columns, usable)


def answer(
    question: Question, wrt: tuple[str, ...], stated: str | None, where: Array, memo: dict[Any, Any]
) -> Answer:
    """The derivative at the elements that `where` marks. The others are left free."""
    case, order = question.case, len(wrt)
    operands = {name: widen(a).ravel() for name, a in broadcast_operands(case).items()}
    varying = [n for n in operands if n not in case.scalars and n not in question.fixed]
    places = [list(operands).index(name) for name in varying]
    function = elementwise(question.terms.oracle).real
    function = partial(function, **wanted(function, question.settings))
    where = where & np.logical_not(unspecified_operands(operands, question.terms, question.working))
    index = np.flatnonzero(where)
    found = []
    for point in zip(*(column[index].tolist() for column in operands.values()), strict=True):
        slope = _stated(stated, point, question.settings | {"wrt": wrt[0], "order": order})
        key = (question.terms.oracle, repr(function.keywords), repr(point), *places, -order)
        if slope is None and key not in memo:
            memo[key] = slopes(function, point, places, order)
        found.append(slope or memo[key][varying.index(wrt[0])])
    with exact_context():
        exact = collect([slope.value for slope in found], question.working)
    count = len(where)
    high, slack, state = np.zeros(count), np.zeros(count), np.full(count, FREE, np.uint8)
    high[index], state[index], slack[index] = exact.high, exact.state, [s.slack for s in found]
    # What a library gives for a slope that its dtype cannot hold says nothing of its formula.
    state[np.abs(high) > question.working.max / 4] = FREE
    slack += _UNDERFLOW
    shape = case.args[wrt[0]].shape
    return Answer(shape, question.working, high, None, state, slack=lambda chosen: slack[chosen])


def _stated(reference: str | None, point: tuple[Any, ...], offered: dict[str, Any]) -> Slope | None:
    if reference is None:
        return None
    function = resolve(reference)
    with exact_context():
        numbers = [mpfr(n, 1) if isinstance(n, float) else n for n in point]
        value = function(*numbers, **wanted(function, offered))
        size = float(abs(value)) if isinstance(value, int | float | mpfr) else 0
    return None if value is None else Slope(value, RELATIVE * size)
