"""Decides in which forms and layouts, and into which destinations, a backend runs a case."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from harness.backends.call import DIRECTION, Call, Out
from harness.cases.case import LAZY_VIEWS, Case, one_row
from harness.checks.implementation import CallContract, Implementation
from harness.execute import staged, ways
from harness.expect import differences
from harness.expect.answer import Answer
from harness.kinds.sampler.kind import Draws
from harness.numerics.dtypes import FLOAT32, GROUPS, DType, dtype_of
from harness.spec.forms import CallForm

_DESTINATIONS = ("strided", "reversed", "transposed", "offset")


def wants(impl: Implementation, case: Case, dtype: DType, thorough: bool) -> bool:
    """A backend that compiles for each shape, or for each call, gets a short list."""
    if case.for_compiler:
        return impl.compiles_ways
    if not impl.backend.compiles or case.purpose == "draws":
        return True
    if impl.backend.stage and case.order > 1:
        return False
    if impl.backend.compiles == "each shape":
        return case.short_list or case.sample or (case.bulk and dtype.kind == "float")
    if case.crossed and dtype is FLOAT32:
        return True
    if case.purpose == "gradient":
        return case.short_list and (thorough or dtype is FLOAT32)
    return case.short_list and (not case.rows or dtype.name in ("float32", "float64", "int64"))


def calls(impl: Implementation, case: Case, dtype: DType, dropped: Collection[str]) -> list[Call]:
    """The first is in the main form, where that takes the case."""
    if isinstance(case, Draws):
        forms = [f for f in impl.forms if dtype not in f.lacks]
        usable = [f for f in forms if case.suits(f, f is forms[0], impl.backend.names)]
        return [Call(impl.name, dtype, case, f) for f in usable if f.name not in dropped]
    if case.rows and impl.backend.stage:
        count = len(next(case.arrays())[1])
        return [
            call for n in range(count) for call in calls(impl, one_row(case, n), dtype, dropped)
        ]
    if case.purpose == "invalid" and impl.binding and not impl.binding.validates:
        return []
    # Dynamo turns off the validation of torch's distributions, which branches on values.
    if case.purpose == "refusable" and impl.backend.stage:
        return []
    planned: list[Call] = []
    for form in impl.forms:
        owed = takes(impl, case, form, dtype) if form.name not in dropped else None
        if owed is None:
            continue
        call = Call(impl.name, dtype, case, form)
        if case.for_compiler:
            planned += _for_compiler(impl, call, owed)
        elif form.writes:
            plain = [] if impl.backend.stage else list(_writing(impl, call, owed))
            planned += [*plain, *(ways.lazy(impl, plain[0]) if plain else ())]
            planned += ways.overlapping(impl, call, owed)
        elif case.purpose == "casting" or (planned and not _in_every_form(impl, case)):
            continue
        elif case.purpose == "gradient":
            planned += _derivatives(impl, call, owed, leads=not planned)
        else:
            first = not planned
            layouts = _layouts(impl, case)[: None if first else 1]
            planned += [replace(call, layout=layout) for layout in layouts]
            planned += ways.batched(impl, call) if first or case.sample else ()
            planned += ways.lazy(impl, call)
    return planned


def takes(impl: Implementation, case: Case, form: CallForm, dtype: DType) -> CallContract | None:
    if not case.scalars <= form.scalars or not form.accepts(case.args):
        return None
    return impl.owed(case, form, dtype)


def one_row_of(call: Call, row: int) -> Call:
    out = call.out and replace(call.out, shapes=tuple(shape[1:] for shape in call.out.shapes))
    return replace(call, case=one_row(call.case, row), out=out)


def _for_compiler(impl: Implementation, call: Call, owed: CallContract) -> Iterator[Call]:
    """The main form, and the first of each sort that writes."""
    form = call.form
    alike = [f for f in impl.forms if (f.takes_out, f.receiver) == (form.takes_out, form.receiver)]
    if not impl.compiles_ways or form is not alike[0]:
        return
    if not form.writes:
        yield from staged.reading(impl, call)
    for plain in _writing(impl, call, owed) if form.writes else ():
        yield from staged.writing(impl, plain)


def _in_every_form(impl: Implementation, case: Case) -> bool:
    return case.every_form and not impl.backend.stage


def _layouts(impl: Implementation, case: Case) -> list[str]:
    views = impl.ways.views if impl.ways else {}
    lacking = {*impl.profile.lacks_layouts, *(name for name in LAZY_VIEWS if name not in views)}
    layouts = []
    for layout in case.layouts[: 1 if impl.backend.stage else None]:
        parts = ["contiguous" if part in lacking else part for part in layout.split("+")]
        layouts.append("+".join(dict.fromkeys(parts)))
    if _mixes_devices(impl, case):
        layouts.append("contiguous+cpu")
    return list(dict.fromkeys(layouts))


def _mixes_devices(impl: Implementation, case: Case) -> bool:
    ranks = [array.ndim for name, array in case.arrays() if name not in case.scalars]
    able = impl.backend.on_accelerator and impl.profile.mixes_cpu_scalars
    binary = len(ranks) == 2 and ranks[0] > 0 == ranks[1] and len(impl.variant.operands) == 2
    return able and binary and bool(impl.variant.operator) and case.purpose == "promotion"


def _writing(impl: Implementation, call: Call, owed: CallContract) -> Iterator[Call]:
    case, form = call.case, call.form
    casts = case.purpose == "casting" or (case.purpose == "promotion" and form.receiver)
    if not (casts or (case.every_form and case.purpose == "values")) or "_" in form.gives:
        return
    expected = impl.expect(case, owed)
    positions = [impl.variant.outputs.index(name) for name in form.gives]
    results = tuple(dtype for n in positions if (dtype := owed.results[n]))
    if not isinstance(expected, list) or len(results) < len(positions):
        return
    call = replace(call, layout=_layouts(impl, case)[0])
    if form.receiver:
        yield from _in_place(impl, call, expected[0], results[0], bool(casts))
        return
    out = Out(results, tuple(expected[n].shape for n in positions))
    if case.purpose == "casting":
        others = [d for d in GROUPS["all"] if d not in form.lacks] if len(results) == 1 else []
        if owed.contract.casting != "unspecified":
            yield from (replace(call, out=replace(out, dtypes=(dtype,))) for dtype in others)
        return
    yield replace(call, out=out)
    if case.sample:
        yield from (replace(call, out=other) for other in _other_outs(impl, call, out))
    elif len(case.layouts) > 1 and "strided" not in impl.profile.lacks_layouts:
        yield replace(call, out=replace(out, layout="strided"))


def _in_place(
    impl: Implementation, call: Call, answer: Answer, result: DType, casts: bool
) -> Iterator[Call]:
    receiver = call.case.args[call.form.receiver or ""]
    if isinstance(receiver, np.ndarray) and receiver.shape == answer.shape:
        if casts or dtype_of(receiver) is result:
            yield call
        if call.case.sample and dtype_of(receiver) is result:
            usable = [name for name in _DESTINATIONS if name not in impl.profile.lacks_layouts]
            yield from (replace(call, layout=f"{layout}+contiguous") for layout in usable)


def _other_outs(impl: Implementation, call: Call, out: Out) -> Iterator[Out]:
    profile, shape = impl.profile, out.shapes[0]
    yield from (replace(out, layout=n) for n in _DESTINATIONS if n not in profile.lacks_layouts)
    if len(out.shapes) > 1:
        return
    for name in call.array_names if impl.kind.pointwise else ():
        array = call.case.args[name]
        if (array.shape, dtype_of(array)) == (shape, out.dtypes[0]):
            yield replace(out, alias=name)
    if "errors" not in impl.variant.checks:
        return
    if impl.backend.on_accelerator and profile.source.cpu:
        yield replace(out, layout="cpu", invalid="`out` is on another device")
    if not profile.resizes_out and shape and min(shape) > 1:
        longer = (*shape[:-1], shape[-1] + 1)
        yield replace(out, shapes=(longer,), invalid="`out` has the wrong shape")
        yield replace(out, shapes=(shape[1:],), invalid="`out` has too few axes")


def _derivatives(
    impl: Implementation, call: Call, owed: CallContract, leads: bool
) -> Iterator[Call]:
    case, result = call.case, owed.results[0]
    source, first = impl.profile.source, call.form.gives[0] == impl.variant.outputs[0]
    if not (source.gradient and result and result.inexact and owed.working is call.dtype):
        return
    if not (first and case.size):
        return
    if "complex" in (result.kind, call.dtype.kind) and not (
        source.complex_gradient and case.weighted
    ):
        return
    extra = {}
    if case.weighted:
        expected = impl.expect(case, owed)
        if not isinstance(expected, list):
            return
        upstream = impl.kind.weights(expected[0])
        if case.only is not None:
            upstream = differences.upstream(upstream.shape, result, case.only)
        extra["upstream" if "weights" in case.args else "weights"] = upstream
    names = [
        name
        for name in impl.variant.promoted
        if name not in (*case.scalars, *impl.variant.constants)
        and isinstance(case.args[name], np.ndarray)
    ]

    def by(*wrt: str) -> Call:
        along = {DIRECTION: differences.direction(case.args[wrt[0]].shape)} if case.directed else {}
        return replace(call, wrt=wrt, extra=extra | along)

    for name in names:
        for layout in _layouts(impl, case)[: 1 if impl.backend.compiles else None]:
            plain = replace(by(*[name] * case.order), layout=layout)
            yield from [plain] * leads
            yield from ways.derivatives(impl, plain, leads)
    if leads and case.directed and case.order == 2 and not impl.backend.compiles:
        # As in a gradient penalty: the gradient by the input, differentiated by the weights.
        yield from (by(names[0], name) for name in names[1:])
