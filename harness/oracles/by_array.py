"""Asks an oracle that works on whole arrays.

The oracle takes its arguments by name, with floats widened to float64 or complex128. For each
output it returns an array: of exact numbers if it is an object array, and with its unspecified
elements masked if it is a masked one. A bound may also ask for `result`, its dtype `kept`,
its place `output`, and `tiny`, the most that one operation can lose to underflow.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from harness.numerics.dtypes import Array, dtype_of, widen
from harness.numerics.rounding import exact_context
from harness.oracles.answer import FREE, Answer, Question, collect
from harness.spec.functions import resolve, wanted


def answers(question: Question, memos: dict[Any, Any]) -> list[Answer]:
    arrays = [array for _, array in question.case.arrays()]
    found = _ask(question, widen)
    if any(_is_open(widen(array), question) for array in arrays):
        for answer in found:
            answer.state[:] = FREE
    elif question.terms.subnormals != "keep" and any(map(_has_subnormals, arrays)):
        # Only the elements that depend on a subnormal operand are left open.
        for answer, other in zip(found, _ask(question, _flushed), strict=True):
            answer.state[(answer.high != other.high) & (answer.high == answer.high)] = FREE
    return found


def _ask(question: Question, prepare: Callable[[Array], Array]) -> list[Answer]:
    terms, working = question.terms, question.working
    oracle = resolve(terms.oracle)
    tiny = working.smallest_subnormal if terms.subnormals == "keep" else working.smallest_normal
    offered = {"tiny": tiny if working.inexact else 0.0} | question.settings
    offered |= {name: _prepared(value, prepare) for name, value in question.case.args.items()}
    found = []
    with exact_context(), np.errstate(all="ignore"):
        result = oracle(**wanted(oracle, offered))
        for output, part in enumerate(result if isinstance(result, tuple) else (result,)):
            values = np.asarray(part, None if isinstance(part, np.ndarray) else object)
            wraps = terms.integer_overflow == "wrap"
            answer = collect(values.ravel(), question.kept_as(output), wraps)
            answer.shape = values.shape
            if np.ma.isMaskedArray(part):
                answer.state[np.ma.getmaskarray(part).ravel()] = FREE
            if terms.tolerance.bound and answer.dtype.inexact:
                more = {"result": answer.high.reshape(values.shape), "output": output}
                more["kept"] = answer.dtype
                answer.slack = _slack(terms.tolerance.bound, offered | more, values.shape)
            found.append(answer)
    return found


def _prepared(value: Any, prepare: Callable[[Array], Array]) -> Any:
    if isinstance(value, list):
        return [_prepared(item, prepare) for item in value]
    return prepare(value) if isinstance(value, np.ndarray) else value


def _is_open(array: Array, question: Question) -> bool:
    tests = ((question.terms.nan, np.isnan), (question.terms.inf, np.isinf))
    return any(policy == "unspecified" and test(array).any() for policy, test in tests)


def _has_subnormals(array: Array) -> bool:
    return not np.array_equal(_flushed(array), widen(array), equal_nan=True)


def _flushed(array: Array) -> Array:
    dtype, flushed = dtype_of(array), widen(array).copy()
    if dtype.inexact:
        for part in (flushed.real, flushed.imag) if dtype.kind == "complex" else (flushed,):
            part[np.abs(part) < dtype.smallest_normal] = 0
    return flushed


def _slack(reference: str, offered: dict[str, Any], shape: tuple[int, ...]) -> Any:
    bound = resolve(reference)

    @cache
    def everywhere() -> Array:
        with exact_context(), np.errstate(all="ignore"):
            allowed = np.array(bound(**wanted(bound, offered)), np.float64)
        return np.nan_to_num(np.broadcast_to(allowed, shape).ravel(), posinf=np.inf)

    return lambda index: everywhere()[index]
