"""Does autograd give the derivative of the right answer?"""

from dataclasses import replace

import numpy as np

from harness.backends.call import Call
from harness.backends.runner import Output
from harness.checks import structure, values
from harness.checks.failure import Elements, Failure, Judgement
from harness.checks.implementation import CallContract, Implementation
from harness.numerics.dtypes import FLOAT64, widen
from harness.spec.model import Tolerance

_ROUNDING = Tolerance.model_validate(4)
_CANCELLED = 1e-9
"""An absolute error below this is put down to cancellation, as in 1 - tanh(x)**2."""


def check(impl: Implementation, call: Call, output: Output, owed: CallContract) -> Judgement:
    got, shape = output.array, call.case.args[call.wrt[0]].shape
    if got is None or output.shape != shape:
        return Judgement([structure.shape(call, 0, output, shape)])
    answer = impl.kind.slopes(impl.question(call.case, owed), call.wrt, got, impl.oracle)
    if answer.derived:
        judgement = Judgement()
        values.check(judgement, call, 0, got, answer, owed.contract.terms, "gradient")
        return judgement
    terms = replace(owed.contract.terms, tolerance=_ROUNDING, signed_zero="unspecified")
    judgement = Judgement()
    values.check(judgement, call, 0, got, answer, terms, "gradient")
    if owed.working is not FLOAT64:
        judgement.elements += int(np.isfinite(widen(got)).sum())
    judgement.failures = [part for failure in judgement.failures for part in _by_cause(failure)]
    if impl.kind.rounded_backward:
        judgement.failures = [f for f in judgement.failures if f.symptom != "inaccurate"]
    return judgement


def _by_cause(failure: Failure) -> list[Failure]:
    """Lost digits are one finding an op, wherever they are lost and however many."""
    wrong = failure.about
    assert isinstance(wrong, Elements)
    with np.errstate(invalid="ignore"):
        small = np.abs(wrong.got - wrong.right) < _CANCELLED
    small |= failure.symptom == "inaccurate"
    parts = []
    for chosen, merged in ((small, True), (~small, False)):
        if chosen.any():
            fields = {
                key: getattr(wrong, key)[chosen] for key in ("places", "errors", "got", "right")
            }
            part = replace(failure, about=replace(wrong, **fields))
            parts.append(replace(part, symptom="inaccurate", inputs="any") if merged else part)
    return parts
