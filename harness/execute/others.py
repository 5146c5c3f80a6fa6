"""Asks the other backends about the input of a witness."""

from dataclasses import replace

from harness.backends.call import Call, Out
from harness.backends.outcome import UNANSWERED
from harness.cases.case import LAZY_VIEWS
from harness.checks import errors
from harness.checks.failure import Elements
from harness.checks.implementation import Implementation
from harness.checks.judge import judge
from harness.execute import plan
from harness.findings.log import FailurePart
from harness.numerics import text
from harness.numerics.dtypes import dtype_of, widen
from harness.results.model import Reply


def _equivalent(call: Call, other: Implementation) -> Call | None:
    if call.way and call.form.writes:
        return None
    call = replace(call, way=None, extra=call.extra if call.wrt else {})
    forms = [form for form in other.forms if plan.takes(other, call.case, form, call.dtype)]
    destination = (call.form.takes_out, call.form.receiver)
    forms = [form for form in forms if (form.takes_out, form.receiver) == destination]
    if not forms or (call.wrt and not other.profile.source.gradient):
        return None
    complex_numbers = any(
        a.dtype.kind == "c" for _, a in (*call.case.arrays(), *call.extra.items())
    )
    if call.wrt and complex_numbers and not other.profile.source.complex_gradient:
        return None
    form = next((form for form in forms if form.name == call.form.name), forms[0])
    if form.writes and (other.backend.stage or form.gives != call.form.gives):
        return None
    if (call.wrt and form.gives[0] != call.form.gives[0]) or (
        call.case.rows and other.backend.stage
    ):
        return None
    if isinstance(call.out, Out) and (form.lacks & set(call.out.dtypes) or call.out.invalid):
        return None
    if call.layouts & {*other.profile.lacks_layouts, *LAZY_VIEWS, "cpu"}:
        call = call.contiguous()
    return replace(call, form=form)


def reply(part: FailurePart, other: Implementation) -> Reply:
    call = _equivalent(part.call, other)
    if call is None:
        return Reply(got="has no such call", right=None)
    (outcome,) = other.runner.run([call])
    if outcome.stopped_early:
        outcome = other.runner.insist(call)
    lacking = outcome.trouble == "raises" and other.is_refusal(outcome.message)
    if lacking or outcome.trouble in ("missing", *UNANSWERED):
        return Reply(got="unsupported", right=None)
    failures = judge(other, call, outcome).failures
    if outcome.trouble or not outcome.outputs:
        return Reply(got=errors.first_line(outcome), right=not failures)
    wrong, place = part.failure.about, part.place
    name = part.call.form.gives[wrong.output if isinstance(wrong, Elements) else 0]
    count = 1 if call.wrt else len(call.form.gives)
    if name not in call.form.gives or len(outcome.outputs) != count:
        return Reply(got=f"gives no {name}", right=None)
    output = outcome.outputs[0 if call.wrt else call.form.gives.index(name)]
    array = output.array
    if array is None or part.cause.check == "dtype":
        return Reply(got=output.dtype, right=not failures)
    if isinstance(wrong, Elements) and output.shape == wrong.shape:
        here = [f for f in failures if not isinstance(f.about, Elements) or place in f.about.places]
        got = text.number(widen(array).reshape(-1)[place or 0].item(), dtype_of(array).real)
        return Reply(got=got, right=not here)
    if part.cause.check == "shape":
        return Reply(got=f"shape {array.shape}", right=not failures)
    return Reply(got=text.brief(array, dtype_of(array).real), right=not failures)
