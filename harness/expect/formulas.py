"""Answers from a formula: any that is derived, and the gradient of an op that has an oracle."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from harness.expect.answer import FREE, JUDGED, Answer, Question
from harness.formula import Arithmetic, Derived, derive, formula_function
from harness.numerics.dtypes import Array, DType
from harness.spec.model import Variant

_OWED = Arithmetic(whole_range=True)


@cache
def _function(formula: str, *names: str) -> Callable[..., Any]:
    return formula_function(formula, list(names))


def gradient(variant: Variant, question: Question, name: str, upstream: Array) -> Answer:
    function = _function(variant.formula or "", *variant.args)
    args, dtype = [question.case.args[key] for key in variant.args], question.working
    derived = derive(function, args, [upstream], _OWED).gradients[list(variant.args).index(name)]
    assert derived is not None
    return answer_from(derived, dtype)


def answer_from(derived: Derived, dtype: DType) -> Answer:
    state = np.where(derived.judged, JUDGED, FREE).astype(np.uint8).ravel()
    if not dtype.inexact:
        return Answer(
            derived.high.shape, dtype, derived.high.astype(dtype.numpy).ravel(), None, state
        )
    high, low = (
        np.ravel(derived.high).astype(np.float64),
        None if derived.low is None else np.ravel(derived.low),
    )
    bound = np.ravel(derived.bound)
    return Answer(
        derived.high.shape, dtype, high, low, state, slack=bound.__getitem__, derived=derived
    )
