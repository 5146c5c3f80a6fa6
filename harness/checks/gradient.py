"""Does autograd give the derivative of the right answer?"""

from dataclasses import replace

import numpy as np

from harness.backends.call import Call
from harness.backends.outcome import Output
from harness.checks import structure, values
from harness.checks.failure import Elements, Failure, Judgement
from harness.checks.implementation import CallContract, Implementation
from harness.kinds.elementwise.derivatives import relative
from harness.spec.model import Tolerance

_ROUNDING = Tolerance.model_validate(1)


def check(impl: Implementation, call: Call, output: Output, owed: CallContract) -> Judgement:
    got, shape = output.array, call.case.args[call.wrt[-1]].shape
    if got is None or output.shape != shape:
        return Judgement([structure.shape(call, 0, output, shape)])
    if impl.may_lack_derivative(call) and not got.any():
        # Without a forward-mode rule or a backward of the backward, torch gives zeros and no error.
        return Judgement()
    question, oracle = impl.question(call.case, owed), impl.oracle
    answer = oracle.slope(
        question, call.wrt, lambda asked: impl.kind.slopes(asked, call.wrt, oracle)
    )
    tolerance = Tolerance() if answer.derived else _ROUNDING
    terms = replace(owed.contract.terms, tolerance=tolerance, signed_zero="unspecified")
    judgement = Judgement()
    values.check(judgement, call, 0, got, answer, terms, "gradient")
    if not answer.derived:
        small = relative(owed.working)
        judgement.failures = [part for f in judgement.failures for part in _by_cause(f, small)]
    if call.way and not call.way.pointwise and answer.state.any():
        # Forward mode multiplies each slope that does not exist by 0, and adds it to the others.
        judgement.failures = [f for f in judgement.failures if f.symptom != "nan for a number"]
    if impl.kind.derived_backward:
        judgement.failures = [f for f in judgement.failures if f.symptom != "inaccurate"]
    return judgement


def _by_cause(failure: Failure, cancelled: float) -> list[Failure]:
    """Lost digits are one finding an op, wherever they are lost and however many.

    An absolute error under `cancelled` still fails. It is only put down to cancellation, as in
    1 - tanh(x)**2, even where no digit is left.
    """
    wrong = failure.about
    assert isinstance(wrong, Elements)
    with np.errstate(invalid="ignore"):
        small = np.abs(wrong.got - wrong.right) < cancelled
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
