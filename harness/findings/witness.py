"""Describes a shrunk specimen, and asks the other backends about the same input."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from harness.backends.call import Call, Out, arrays_in, constant
from harness.backends.runner import UNANSWERED
from harness.cases.case import broadcast_operands
from harness.checks import errors, plan
from harness.checks.failure import Elements
from harness.checks.judge import judge
from harness.checks.subject import Subject
from harness.findings import replay
from harness.findings.ledger import Specimen
from harness.numerics import text
from harness.numerics.dtypes import DType, dtype_of, widen
from harness.results.model import Reply, Witness


def witness(specimen: Specimen, others: Sequence[Subject]) -> Witness:
    call, evidence = specimen.call, specimen.failure.evidence(specimen.place)
    one_call = evidence.script is None or isinstance(specimen.failure.about, Elements)
    return Witness(
        call=call.text(specimen.subject.profile.source),
        args=_arguments(specimen),
        got=evidence.got,
        expected=evidence.expected,
        dtype=call.dtype.name,
        place=_place(specimen),
        others={other.backend.name: _reply(specimen, other) for other in others if one_call},
        replay=replay.dump(call) if one_call else None,
    )


def _arguments(specimen: Specimen) -> dict[str, str]:
    call, wrong, source = specimen.call, specimen.failure.about, specimen.subject.profile.source
    single = {}
    if specimen.subject.by_element and call.case.purpose != "invalid":
        operands = broadcast_operands(call.case)
        shape = next(iter(operands.values())).shape
        if (isinstance(wrong, Elements) and wrong.shape == shape) or np.prod(shape) == 1:
            single = {name: a.reshape(-1)[specimen.place or 0, ...] for name, a in operands.items()}
    shown = {}
    for name, value, _ in call.arguments():
        if name == "out":
            shown[name] = ", ".join(f"{dtype_of(a)} of shape {a.shape}" for a in arrays_in(value))
        elif arrays_in(value):
            arrays = arrays_in(single.get(name, value))
            shown[name] = ", ".join(text.brief(a, dtype_of(a).real) for a in arrays)
            if dtype_of(arrays[0]) is not call.dtype and name not in call.case.scalars:
                shown[name] += f" ({dtype_of(arrays[0])})"
        else:
            shown[name] = value.name if isinstance(value, DType) else constant(value, source)
    if call.out and call.out.alias:
        shown["out"] = call.out.alias
    return shown


def _place(specimen: Specimen) -> str | None:
    wrong, call = specimen.failure.about, specimen.call
    phrases = []
    if isinstance(wrong, Elements) and len(call.form.gives) > 1 and not call.wrt:
        phrases.append(f"in {call.form.gives[wrong.output]}")
    if isinstance(wrong, Elements) and np.prod(wrong.shape) > 1:
        index = tuple(map(int, np.unravel_index(specimen.place or 0, wrong.shape)))
        flat = len(index) == 1
        phrases.append(
            f"at index {index[0]} of {wrong.shape[0]}" if flat else f"at {index} of {wrong.shape}"
        )
    if unusual := sorted(call.layouts - {"contiguous"}):
        phrases.append(f"({', '.join(unusual)})")
    return " ".join(phrases) or None


def _equivalent(call: Call, other: Subject) -> Call | None:
    def alike(name: str) -> bool:
        return name == call.form.name

    forms = [form for form in other.forms if plan.takes(other, call.case, form, call.dtype)]
    kind = (call.form.takes_out, call.form.receiver)
    forms = [form for form in forms if (form.takes_out, form.receiver) == kind]
    if not forms or (call.wrt and not other.profile.source.gradient):
        return None
    form = next((form for form in forms if alike(form.name)), forms[0])
    if form.writes and (other.backend.stage or form.gives != call.form.gives):
        return None
    if (call.wrt and form.gives[0] != call.form.gives[0]) or (
        call.case.rows and other.backend.stage
    ):
        return None
    if isinstance(call.out, Out) and (form.lacks & set(call.out.dtypes) or call.out.invalid):
        return None
    if call.layouts & {*other.profile.lacks_layouts, "cpu"}:
        out = call.out and replace(call.out, layout="contiguous")
        return replace(call, form=form, layout="contiguous", out=out)
    return replace(call, form=form)


def _reply(specimen: Specimen, other: Subject) -> Reply:
    call = _equivalent(specimen.call, other)
    if call is None:
        return Reply(got="has no such call", right=None)
    (outcome,) = other.runner.run([call])
    if outcome.hurried:
        outcome = other.runner.insist(call)
    lacking = outcome.trouble == "raises" and other.is_refusal(outcome.message)
    if lacking or outcome.trouble in ("missing", *UNANSWERED):
        return Reply(got="unsupported", right=None)
    failures = judge(other, call, outcome).failures
    if outcome.trouble or not outcome.outputs:
        return Reply(got=errors.first_line(outcome), right=not failures)
    wrong, place = specimen.failure.about, specimen.place
    name = specimen.call.form.gives[wrong.output if isinstance(wrong, Elements) else 0]
    if name not in call.form.gives or len(outcome.outputs) != (
        1 if call.wrt else len(call.form.gives)
    ):
        return Reply(got=f"gives no {name}", right=None)
    output = outcome.outputs[0 if call.wrt else call.form.gives.index(name)]
    array = output.array
    if array is None or specimen.cause.check == "dtype":
        return Reply(got=output.dtype, right=not failures)
    if isinstance(wrong, Elements) and output.shape == wrong.shape:
        here = [f for f in failures if not isinstance(f.about, Elements) or place in f.about.places]
        got = text.number(widen(array).reshape(-1)[place or 0].item(), dtype_of(array).real)
        return Reply(got=got, right=not here)
    got = (
        f"shape {array.shape}"
        if specimen.cause.check == "shape"
        else text.brief(array, dtype_of(array).real)
    )
    return Reply(got=got, right=not failures)
