"""The right values and derivatives of a case, worked out once for each distinct row."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from harness.cases.case import Case
from harness.expect.answer import FREE, Answer, Question, collect
from harness.kinds.distribution import evaluate
from harness.kinds.distribution.cases import ONLY_FINITE
from harness.kinds.distribution.family import Method, Row
from harness.numerics.dtypes import Array, widen
from harness.numerics.rounding import exact_context
from harness.spec.functions import resolve


def columns(method: Method, case: Case) -> tuple[tuple[int, ...], dict[str, Array]]:
    """The shape of the result, and each operand with one row for each element of it."""
    arrays = dict(case.arrays())
    events = {name: a.shape[a.ndim - method.rank(name) :] for name, a in arrays.items()}
    shape = np.broadcast_shapes(*(a.shape[: a.ndim - method.rank(n)] for n, a in arrays.items()))
    return shape, {
        name: np.broadcast_to(array, shape + events[name]).reshape(math.prod(shape), *events[name])
        for name, array in arrays.items()
    }


def answers(question: Question, memos: dict[Any, Any]) -> list[Answer]:
    shape = columns(resolve(question.terms.oracle), question.case)[0]
    with exact_context():
        return [_collected(list(_each_row(question, evaluate.value, memos)), question, shape)]


def slopes(
    question: Question, wrt: str, memos: dict[Any, Any], rounded_backward: bool = False
) -> Answer:
    """For a case whose operands are not broadcast."""
    with exact_context():
        rows = _each_row(question, evaluate.slopes, memos, rounded_backward=rounded_backward)
        found = [slope for row in rows for slope in row[wrt]]
        if question.case.note == ONLY_FINITE:
            found = [(value, max(error, question.working.max / 2)) for value, error in found]
        return _collected(found, question, question.case.args[wrt].shape)


def _each_row(
    question: Question,
    work_out: Callable[[Method, Row, Row], Any],
    memos: dict[Any, Any],
    **more: Any,
) -> Iterator[Any]:
    method, facts = resolve(question.terms.oracle), question.settings | more
    operands = {name: widen(a).tolist() for name, a in columns(method, question.case)[1].items()}
    memo = memos.setdefault((work_out, question.terms.oracle, repr(facts)), {})
    for values in zip(*operands.values(), strict=True):
        if (key := repr(values)) not in memo:
            row = dict(zip(operands, values, strict=True))
            memo[key] = work_out(method, row, facts)
        yield memo[key]


def _collected(found: list[evaluate.Bounded], question: Question, shape: tuple[int, ...]) -> Answer:
    answer = collect([value for value, _ in found], question.working)
    errors = np.array([error for _, error in found], float)
    answer.state[~np.isfinite(errors)] = FREE
    answer.shape, answer.slack = shape, lambda chosen: errors[chosen]
    return answer
