"""Asks an oracle that works on whole arrays.

The oracle takes its arguments by name, with floats widened to float64 or complex128. For each
output it returns an array: of exact numbers if it is an object array, and with its unspecified
elements masked if it is a masked one.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from harness.cases.case import each_array
from harness.expect.answer import FREE, Answer, Question, collect
from harness.expect.facts import Operands, allowed_errors, by_position
from harness.numerics.dtypes import Array, dtype_of, widen
from harness.numerics.rounding import exact_context
from harness.spec.functions import resolve


def unjudged(*shape: int) -> Array:
    """An output of which the oracle knows only the shape."""
    return np.ma.masked_array(np.zeros(shape, np.int8), True)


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
    terms, args = question.terms, question.case.args
    operands = {name: each_array(args[name], prepare) for name in dict(question.case.arrays())}
    oracle = by_position(resolve(terms.oracle), operands, question.settings)
    found = []
    with exact_context(), np.errstate(all="ignore"):
        result = oracle(*operands.values())
        for output, part in enumerate(result if isinstance(result, tuple) else (result,)):
            values = np.asarray(part, None if isinstance(part, np.ndarray) else object)
            wraps = terms.integer_overflow == "wrap"
            answer = collect(values.ravel(), question.kept_as(output), wraps)
            answer.shape = values.shape
            if np.ma.isMaskedArray(part):
                answer.state[np.ma.getmaskarray(part).ravel()] = FREE
            if terms.tolerance.bound and answer.dtype.inexact:
                bound = partial(
                    allowed_errors, terms.tolerance.bound, question.offered(output), oracle
                )
                answer.slack = _slack(bound, operands, answer.high.reshape(values.shape))
            found.append(answer)
    return found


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


def _slack(bound: Callable[..., list[Array]], operands: Operands, result: Array) -> Any:
    @cache
    def everywhere() -> Array:
        return np.broadcast_to(bound([(operands, result)])[0], result.shape).ravel()

    return lambda index: everywhere()[index]
