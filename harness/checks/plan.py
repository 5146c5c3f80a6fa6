"""Decides in which forms and layouts, and into which destinations, a backend runs a case."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from harness.backends.call import Call, Out, arrays_in
from harness.cases import gradients
from harness.cases.case import Case
from harness.checks.subject import Duty, Subject
from harness.numerics.dtypes import DTYPES, FLOAT64, DType, dtype_of
from harness.oracles.answer import Answer
from harness.oracles.gradient import weights
from harness.spec.forms import CallForm

_DESTINATIONS = ("strided", "reversed", "transposed", "offset")


def wants(subject: Subject, case: Case, dtype: DType, thorough: bool) -> bool:
    """A backend that compiles for each shape, or for each call, gets a short list."""
    appetite = subject.backend.appetite
    if appetite == "all":
        return True
    if appetite == "few shapes":
        return case.lean or case.sample or (case.bulk and dtype.kind == "float")
    if case.purpose == "gradient":
        return case.lean and thorough
    return case.lean and (not case.rows or dtype.name in ("float32", "float64", "int64"))


def calls(subject: Subject, case: Case, dtype: DType, dropped: Collection[str]) -> list[Call]:
    """The first is in the main form, where that takes the case."""
    if case.rows and subject.backend.stage:
        count = len(next(case.arrays())[1])
        return [call for n in range(count) for call in calls(subject, row(case, n), dtype, dropped)]
    planned: list[Call] = []
    for form in subject.forms:
        duty = takes(subject, case, form, dtype) if form.name not in dropped else None
        if duty is None:
            continue
        call = Call(subject.name, dtype, case, form)
        if form.writes:
            planned += () if subject.backend.stage else _writing(subject, call, duty)
        elif case.purpose == "casting" or (planned and not _in_every_form(subject, case)):
            continue
        elif case.purpose == "gradient":
            planned += _derivatives(subject, call, duty)
        else:
            layouts = _layouts(subject, case)[: 1 if planned else None]
            planned += [replace(call, layout=layout) for layout in layouts]
    return planned


def takes(subject: Subject, case: Case, form: CallForm, dtype: DType) -> Duty | None:
    if not case.scalars <= form.scalars or not form.accepts(case.args):
        return None
    return subject.duty(case, form, dtype)


def row(case: Case, n: int) -> Case:
    return replace(case.with_args(**{name: a[n, ...] for name, a in case.arrays()}), rows=False)


def _in_every_form(subject: Subject, case: Case) -> bool:
    return case.every_form and not subject.backend.stage


def _layouts(subject: Subject, case: Case) -> list[str]:
    lacking = subject.profile.lacks_layouts
    layouts = []
    for layout in case.layouts[: 1 if subject.backend.stage else None]:
        parts = ["contiguous" if part in lacking else part for part in layout.split("+")]
        layouts.append("+".join(dict.fromkeys(parts)))
    if _mixes_devices(subject, case):
        layouts.append("contiguous+cpu")
    return list(dict.fromkeys(layouts))


def _mixes_devices(subject: Subject, case: Case) -> bool:
    ranks = [array.ndim for name, array in case.arrays() if name not in case.scalars]
    able = subject.backend.on_accelerator and subject.profile.mixes_cpu_scalars
    binary = len(ranks) == 2 and ranks[0] > 0 == ranks[1] and len(subject.variant.operands) == 2
    return able and binary and bool(subject.variant.operator) and case.purpose == "promotion"


def _writing(subject: Subject, call: Call, duty: Duty) -> Iterator[Call]:
    case, form = call.case, call.form
    casts = case.purpose == "casting" or (case.purpose == "promotion" and form.receiver)
    if not (casts or (case.every_form and case.purpose == "values")) or "_" in form.gives:
        return
    expected = subject.expect(case, duty)
    positions = [subject.variant.outputs.index(name) for name in form.gives]
    results = tuple(dtype for n in positions if (dtype := duty.results[n]))
    if not isinstance(expected, list) or len(results) < len(positions):
        return
    call = replace(call, layout=_layouts(subject, case)[0])
    if form.receiver:
        yield from _in_place(subject, call, expected[0], results[0], bool(casts))
        return
    out = Out(results, tuple(expected[n].shape for n in positions))
    if case.purpose == "casting":
        others = [d for d in DTYPES.values() if d not in form.lacks] if len(results) == 1 else []
        if duty.contract.casting != "unspecified":
            yield from (replace(call, out=replace(out, dtypes=(dtype,))) for dtype in others)
        return
    yield replace(call, out=out)
    if case.sample:
        yield from (replace(call, out=other) for other in _other_outs(subject, call, out))
    elif len(case.layouts) > 1 and "strided" not in subject.profile.lacks_layouts:
        yield replace(call, out=replace(out, layout="strided"))


def _in_place(
    subject: Subject, call: Call, answer: Answer, result: DType, casts: bool
) -> Iterator[Call]:
    receiver = call.case.args[call.form.receiver or ""]
    if isinstance(receiver, np.ndarray) and receiver.shape == answer.shape:
        if casts or dtype_of(receiver) is result:
            yield call
        if call.case.sample and dtype_of(receiver) is result:
            usable = [name for name in _DESTINATIONS if name not in subject.profile.lacks_layouts]
            yield from (replace(call, layout=f"{layout}+contiguous") for layout in usable)


def _other_outs(subject: Subject, call: Call, out: Out) -> Iterator[Out]:
    profile, shape = subject.profile, out.shapes[0]
    yield from (replace(out, layout=n) for n in _DESTINATIONS if n not in profile.lacks_layouts)
    if len(out.shapes) > 1:
        return
    for name in call.array_names if subject.by_element else ():
        array = call.case.args[name]
        if (array.shape, dtype_of(array)) == (shape, out.dtypes[0]):
            yield replace(out, alias=name)
    if "errors" not in subject.variant.checks:
        return
    if subject.backend.on_accelerator and profile.source.cpu:
        yield replace(out, layout="cpu", invalid="`out` is on another device")
    if not profile.resizes_out and shape and min(shape) > 1:
        longer = (*shape[:-1], shape[-1] + 1)
        yield replace(out, shapes=(longer,), invalid="`out` has the wrong shape")
        yield replace(out, shapes=(shape[1:],), invalid="`out` has too few axes")


def _derivatives(subject: Subject, call: Call, duty: Duty) -> Iterator[Call]:
    case, result = call.case, duty.results[0]
    floating = result is not None and result.kind == "float" and duty.working is call.dtype
    first = call.form.gives[0] == subject.variant.outputs[0]
    if not (subject.profile.source.gradient and floating and first and case.size):
        return
    if gradients.WEIGHTED in case.note:
        expected = subject.expect(case, duty)
        if not isinstance(expected, list) or result is not FLOAT64:
            return
        call = replace(call, extra={"weights": weights(expected[0].shape)})
    for name in subject.variant.promoted:
        value = case.args[name]
        if name not in case.scalars and arrays_in(value) and not isinstance(value, list):
            yield replace(call, wrt=(name,) * (1 + case.note.startswith(gradients.SECOND)))
