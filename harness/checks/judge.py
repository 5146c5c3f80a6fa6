"""Puts each check's question to the outcome of a call."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.backends.call import Call
from harness.backends.outcome import UNANSWERED, Outcome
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
from harness.checks.failure import Failure, Judgement
from harness.checks.implementation import CallContract, Implementation
from harness.expect.answer import Answer
from harness.expect.cache import MustRaise
from harness.numerics.dtypes import DTYPES, Array
from harness.spec.promotion import holds


def judge(
    impl: Implementation, call: Call, outcome: Outcome, seen: dict[Any, Judgement] | None = None
) -> Judgement:
    """`seen` holds the judgements on this case's values so far: most forms return the same bits."""
    if short := repeats.shortened(call, outcome):
        judgement = judge(impl, *short)
        # A failure is told of in the whole call, whose length it may need.
        if not (judgement.failures or judgement.undecided):
            elements = judgement.elements and repeats.judged(call, short[0], judgement.elements)
            return replace(judgement, elements=elements, screened=0, errors=None)
    owed = impl.owed_by(call)
    expected = impl.expect(call.case, owed)
    if call.out and call.out.invalid:
        expected = MustRaise(call.out.invalid)
    if outcome.trouble in ("crash", "hang"):
        allowance = impl.runner.allowance(call)
        return Judgement([*errors.death(call, outcome, isinstance(expected, list), allowance)])
    if expected is None or outcome.trouble in UNANSWERED:
        return Judgement()
    if outcome.trouble and impl.refuses_way(call, outcome.message):
        return Judgement()
    if outcome.trouble and call.case.purpose == "refusable":
        return Judgement()
    if isinstance(expected, MustRaise):
        if outcome.trouble:
            return Judgement(list(errors.wording(call, outcome, {})))
        if not re.search(impl.profile.must_raise, expected.reason):
            return Judgement()
        return Judgement([] if outcome.odd else [errors.does_not_raise(call, expected.reason)])
    cast = casting.cast_of(call, owed)
    if cast and cast.result is cast.destination:
        cast = None
    if outcome.trouble:
        return Judgement(list(_raised(impl, call, outcome, owed, cast)))
    if cast and not cast.allowed:
        return Judgement(list(casting.check(impl, call, outcome, cast)))
    if not outcome.outputs and call.case.rows:
        return Judgement()
    if call.wrt:
        return gradient.check(impl, call, outcome.outputs[0], owed)
    returned = tuple((output.dtype, output.shape, output.data) for output in outcome.outputs)
    key = (
        call.case,
        call.form.gives,
        owed.contract.terms,
        owed.results,
        cast,
        returned,
        *outcome.odd,
    )
    seen = {} if seen is None else seen
    if key not in seen:
        seen[key] = _outputs(impl, call, outcome, owed, expected, cast)
    failures = [replace(failure, call=call) for failure in seen[key].failures]
    failures += mutation.check(impl, call, outcome, owed)
    failures += determinism.check(call, outcome, owed)
    return replace(seen[key], failures=failures)


def _raised(
    impl: Implementation,
    call: Call,
    outcome: Outcome,
    owed: CallContract,
    cast: casting.Cast | None,
) -> Iterator[Failure]:
    # A kernel that the library says it lacks is no finding: for a pair of dtypes, or a derivative.
    mixed = call.case.purpose == "promotion" and owed.working.name not in ("float32", "float64")
    mixed |= any(operand.dtype.kind == "bool" for operand in owed.operands)
    if impl.declines(outcome.message, call.dtype) or (
        impl.is_refusal(outcome.message) and (mixed or call.wrt)
    ):
        return
    if outcome.message.startswith("WritesPastError"):
        evidence = errors.must_not_raise(outcome, "no write outside its buffers")
        yield Failure("mutation", "writes outside", call, evidence, "any")
    elif cast:
        yield from casting.check(impl, call, outcome, cast)
    else:
        yield errors.raises(call, outcome, owed)
        yield from errors.wording(call, outcome, {})


def _outputs(
    impl: Implementation,
    call: Call,
    outcome: Outcome,
    owed: CallContract,
    expected: list[Answer],
    cast: casting.Cast | None,
) -> Judgement:
    gives = call.form.gives
    if len(outcome.outputs) != len(gives):
        return Judgement([structure.count(call, len(outcome.outputs), len(gives))])
    judgement = Judgement()
    sound: dict[str, Array] = {}
    for position, (name, output) in enumerate(zip(gives, outcome.outputs, strict=True)):
        if name == "_":
            continue
        number = impl.variant.outputs.index(name)
        answer, got = expected[number], output.array
        dtype = cast.destination if cast else owed.results[number]
        if got is None or (dtype and DTYPES[output.dtype] is not dtype):
            judgement.failures.append(
                structure.dtype(call, position, output, dtype or answer.dtype, owed)
            )
        elif output.shape != answer.shape:
            judgement.failures.append(structure.shape(call, position, output, answer.shape))
        else:
            sound[name] = got
            if name in impl.kind.gradients:
                values.check(
                    judgement, call, position, got, answer, owed.contract.terms, "gradient"
                )
            else:
                _values(judgement, call, position, outcome, answer, owed, cast)
    if len(sound) == len(gives) - gives.count("_") and not cast and not call.case.rows:
        judgement.failures += relations.check(impl, call, sound, owed)
        if impl.variant.relations and not judgement.elements:
            judgement.elements = max(call.case.size, *(array.size for array in sound.values()))
            return judgement
    first = next((array.size for array in sound.values() if array.size), 0)
    if not impl.kind.pointwise and call.case.size > first > 0:
        # Each judged output stands for its share of the inputs.
        judgement.elements = call.case.size * min(judgement.elements, first) // first
    return judgement


def _values(
    judgement: Judgement,
    call: Call,
    position: int,
    outcome: Outcome,
    answer: Answer,
    owed: CallContract,
    cast: casting.Cast | None,
) -> None:
    output, terms = outcome.outputs[position], owed.contract.terms
    got, dtype = output.array, DTYPES[output.dtype]
    assert got is not None
    skipped = None
    if outcome.odd:
        skipped = np.isin(np.arange(len(got)), list(outcome.odd)).repeat(got.size // len(got))
    if dtype is answer.dtype:
        values.check(judgement, call, position, got, answer, terms, skipped=skipped)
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
        before = judgement.max_ulp, judgement.max_share, judgement.errors
        values.check(
            judgement, call, position, got, *converted, "casting" if cast else "value", skipped
        )
        judgement.max_ulp, judgement.max_share, judgement.errors = before
