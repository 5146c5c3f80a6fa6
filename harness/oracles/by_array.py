"""Asks an oracle that works on whole arrays.

The oracle takes its arguments by name, with floats widened to float64 or complex128. For each
output it returns an array, which may be an object array of exact numbers.
"""

from functools import cache
from typing import Any

import numpy as np

from harness.numerics.dtypes import Array, widen
from harness.numerics.rounding import exact_context
from harness.oracles.answer import FREE, Answer, Question, collect, unspecified_operands
from harness.spec.functions import resolve, wanted


def widened(value: Any) -> Any:
    if isinstance(value, list):
        return [widened(item) for item in value]
    return widen(value) if isinstance(value, np.ndarray) else value


def answers(question: Question, memos: dict[Any, Any]) -> list[Answer]:
    terms = question.terms
    oracle = resolve(terms.oracle, "oracles")
    offered = question.settings | {name: widened(v) for name, v in question.case.args.items()}
    free = any(
        np.any(unspecified_operands({name: widen(array)}, terms, question.working))
        for name, array in question.case.arrays()
    )
    found = []
    with exact_context(), np.errstate(all="ignore"):
        result = oracle(**wanted(oracle, offered))
        for output, part in enumerate(result if isinstance(result, tuple) else (result,)):
            values = part if isinstance(part, np.ndarray) else np.array(part, object)
            wraps = terms.integer_overflow == "wrap"
            answer = collect(values.ravel(), question.kept_as(output), wraps)
            answer.shape = values.shape
            if free:
                answer.state[:] = FREE
            if terms.tolerance.bound and answer.dtype.inexact:
                more = {"result": values, "output": output}
                answer.slack = _slack(terms.tolerance.bound, offered | more, values.shape)
            found.append(answer)
    return found


def _slack(reference: str, offered: dict[str, Any], shape: tuple[int, ...]) -> Any:
    bound = resolve(reference, "oracles")

    @cache
    def everywhere() -> Array:
        with exact_context(), np.errstate(all="ignore"):
            allowed = np.array(bound(**wanted(bound, offered)), np.float64)
        return np.nan_to_num(np.broadcast_to(allowed, shape).ravel(), posinf=np.inf)

    return lambda index: everywhere()[index]
