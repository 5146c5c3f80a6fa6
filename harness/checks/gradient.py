"""Does autograd give the derivative of the right answer?"""

from dataclasses import replace

import numpy as np

from harness.backends.call import Call
from harness.backends.runner import Output
from harness.checks import structure, values
from harness.checks.failure import Elements, Failure, Verdict
from harness.checks.subject import Duty, Subject
from harness.numerics.dtypes import FLOAT64, widen
from harness.oracles import gradient
from harness.oracles.answer import FREE
from harness.spec.model import Tolerance

_ROUNDING = Tolerance.model_validate(4)
_CANCELLED = 1e-9
"""An absolute error below this is put down to cancellation, as in 1 - tanh(x)**2."""


def check(subject: Subject, call: Call, output: Output, duty: Duty) -> Verdict:
    got, shape = output.array, call.case.args[call.wrt[0]].shape
    if got is None or output.shape != shape:
        return Verdict([structure.shape(call, 0, output, shape)])
    question = subject.question(call.case, duty)
    finite = np.isfinite(widen(got)).ravel()
    if call.extra:
        key = (call.case, call.wrt, question.terms.oracle, question.terms.nan)
        if key not in subject.oracle.slopes:
            subject.oracle.slopes[key] = gradient.of_whole(
                question, call.wrt, subject.oracle.expect
            )
        answer = subject.oracle.slopes[key]
    else:
        # In a narrow dtype only NaN and infinity are judged, so only they need an answer.
        where = np.ones_like(finite) if duty.working is FLOAT64 else ~finite
        stated = subject.variant.gradient
        answer = gradient.by_element(question, call.wrt, stated, where, subject.oracle.slopes)
        if duty.working is not FLOAT64:
            answer.state[np.abs(answer.high) > duty.working.max**0.5] = FREE
    terms = replace(duty.contract.terms, tolerance=_ROUNDING, signed_zero="unspecified")
    verdict = Verdict()
    values.check(verdict, call, 0, got, answer, terms, "gradient")
    if duty.working is not FLOAT64:
        verdict.elements += int(finite.sum())
    verdict.failures = [part for failure in verdict.failures for part in _by_cause(failure)]
    return verdict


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
