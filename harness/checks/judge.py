"""Puts each check's question to the outcome of a call."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.backends.call import Call
from harness.backends.runner import UNANSWERED, Outcome
from harness.checks import (
    casting,
    determinism,
    errors,
    gradient,
    mutation,
    relations,
    repeats,
    structure,
    values,
)
from harness.checks.failure import Failure, Verdict
from harness.checks.subject import Duty, Subject
from harness.numerics.dtypes import DTYPES, Array
from harness.oracles.answer import Answer
from harness.oracles.consult import MustRaise
from harness.spec.promotion import holds


def judge(
    subject: Subject, call: Call, outcome: Outcome, seen: dict[Any, Verdict] | None = None
) -> Verdict:
    """`seen` holds the verdicts on this case's values so far: most forms return the same bits."""
    if short := repeats.shortened(call, outcome):
        verdict = judge(subject, *short)
        # A failure is told of in the whole call, whose length it may need.
        if not (verdict.failures or verdict.undecided):
            elements = verdict.elements and repeats.judged(call, short[0], verdict.elements)
            return Verdict(elements=elements, max_ulp=verdict.max_ulp)
    duty = subject.duty_of(call)
    expected = subject.expect(call.case, duty)
    if call.out and call.out.invalid:
        expected = MustRaise(call.out.invalid)
    if outcome.trouble in ("crash", "hang"):
        allowance = subject.runner.allowance(call)
        return Verdict([errors.death(call, outcome, isinstance(expected, list), allowance)])
    if expected is None or outcome.trouble in UNANSWERED:
        return Verdict()
    if outcome.trouble and call.case.purpose == "refusable":
        return Verdict()
    if isinstance(expected, MustRaise):
        if outcome.trouble:
            return Verdict(list(errors.wording(call, outcome, {})))
        return Verdict([] if outcome.odd else [errors.does_not_raise(call, expected.reason)])
    cast = casting.cast_of(call, duty)
    if cast and cast.result is cast.destination:
        cast = None
    if outcome.trouble:
        return Verdict(list(_raised(subject, call, outcome, duty, cast)))
    if cast and not cast.allowed:
        return Verdict(list(casting.check(subject, call, outcome, cast)))
    if not outcome.outputs and call.case.rows:
        return Verdict()
    if call.wrt:
        return gradient.check(subject, call, outcome.outputs[0], duty)
    returned = tuple((output.dtype, output.shape, output.data) for output in outcome.outputs)
    key = (
        call.case,
        call.form.gives,
        duty.contract.terms,
        duty.results,
        cast,
        returned,
        *outcome.odd,
    )
    seen = {} if seen is None else seen
    if key not in seen:
        seen[key] = _outputs(subject, call, outcome, duty, expected, cast)
    failures = [replace(failure, call=call) for failure in seen[key].failures]
    failures += mutation.check(subject, call, outcome, duty)
    failures += determinism.check(call, outcome, duty)
    return replace(seen[key], failures=failures)


def _raised(
    subject: Subject, call: Call, outcome: Outcome, duty: Duty, cast: casting.Cast | None
) -> Iterator[Failure]:
    # A kernel that the library says it lacks is no finding: for a pair of dtypes, or a derivative.
    mixed = call.case.purpose == "promotion" and duty.working.name not in ("float32", "float64")
    mixed |= any(operand.dtype.kind == "bool" for operand in duty.operands)
    if subject.is_refusal(outcome.message) and (mixed or call.wrt):
        return
    if cast:
        yield from casting.check(subject, call, outcome, cast)
    else:
        yield errors.raises(call, outcome, duty)
        yield from errors.wording(call, outcome, {})


def _outputs(
    subject: Subject,
    call: Call,
    outcome: Outcome,
    duty: Duty,
    expected: list[Answer],
    cast: casting.Cast | None,
) -> Verdict:
    gives = call.form.gives
    if len(outcome.outputs) != len(gives):
        return Verdict([structure.count(call, len(outcome.outputs), len(gives))])
    verdict = Verdict()
    sound: dict[str, Array] = {}
    for position, (name, output) in enumerate(zip(gives, outcome.outputs, strict=True)):
        if name == "_":
            continue
        number = subject.variant.outputs.index(name)
        answer, got = expected[number], output.array
        owed = cast.destination if cast else duty.results[number]
        if got is None or (owed and DTYPES[output.dtype] is not owed):
            verdict.failures.append(
                structure.dtype(call, position, output, owed or answer.dtype, duty)
            )
        elif output.shape != answer.shape:
            verdict.failures.append(structure.shape(call, position, output, answer.shape))
        else:
            sound[name] = got
            _values(verdict, call, position, outcome, answer, duty, cast)
    if len(sound) == len(gives) - gives.count("_") and not cast and not call.case.rows:
        verdict.failures += relations.check(subject, call, sound, duty)
        if subject.variant.relations and not verdict.elements:
            verdict.elements = max(call.case.size, *(array.size for array in sound.values()))
            return verdict
    first = next((array.size for array in sound.values() if array.size), 0)
    if not subject.by_element and call.case.size > first > 0:
        # Each judged output stands for its share of the inputs.
        verdict.elements = call.case.size * min(verdict.elements, first) // first
    return verdict


def _values(
    verdict: Verdict,
    call: Call,
    position: int,
    outcome: Outcome,
    answer: Answer,
    duty: Duty,
    cast: casting.Cast | None,
) -> None:
    output, terms = outcome.outputs[position], duty.contract.terms
    got, dtype = output.array, DTYPES[output.dtype]
    assert got is not None
    skipped = None
    if outcome.odd:
        skipped = np.isin(np.arange(len(got)), list(outcome.odd)).repeat(got.size // len(got))
    if dtype is answer.dtype:
        values.check(verdict, call, position, got, answer, terms, skipped=skipped)
        return
    # Under the unsafe rule the destination is also the accumulator, and may change the result.
    if (
        cast
        and cast.rule == "unsafe"
        and not (dtype.inexact == answer.dtype.inexact and holds(dtype, answer.dtype))
    ):
        return
    if not cast and dtype.inexact and not answer.dtype.inexact:
        return
    if converted := values.converted(answer, terms, dtype):
        before = verdict.max_ulp, verdict.errors
        values.check(
            verdict, call, position, got, *converted, "casting" if cast else "value", skipped
        )
        verdict.max_ulp, verdict.errors = before
