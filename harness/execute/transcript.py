"""Stores the calls of an op with fingerprints of their outcomes, and the results that followed.

Judging is a function of the spec, the code and the outcomes. So if a later run makes the same calls
and gets the same bits, it has the same results, with no input made and no oracle asked. If one bit
differs, the op is judged afresh.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from harness.backends.call import Call, Out, Way
from harness.backends.runner import Runner, Step
from harness.cache.files import Files
from harness.cache.keys import Entry
from harness.cache.packing import Packer, Unpacker, UnusableError
from harness.cases.case import Case
from harness.checks.implementation import Implementation
from harness.numerics.dtypes import DTYPES
from harness.results.model import Results

Backend = tuple[Runner, Mapping[str, Implementation]]
"""A runner, and its implementation of each variant."""


class Recorder:
    def __init__(self, entry: Entry, runners: Sequence[Runner]) -> None:
        self._entry, self._packer = entry, Packer(entry.files)
        self._numbers: WeakKeyDictionary[Case, int] = WeakKeyDictionary()
        self._cases: list[Any] = []
        self._steps: list[list[Any]] = [[] for _ in runners]
        self._usable = True
        for runner, steps in zip(runners, self._steps, strict=True):
            runner.listener = partial(self._note, steps)

    def _note(self, steps: list[Any], step: Step) -> None:
        try:
            steps.append([list(map(self._call, step.calls)), *step[1:]])
        except UnusableError:
            self._usable = False

    def _call(self, call: Call) -> list[Any]:
        """A form is stored by its name, so that the text that is evaluated comes from the spec."""
        case, out, pack = call.case, call.out, self._packer.pack
        if case not in self._numbers:
            self._numbers[case] = len(self._cases)
            args = {name: pack(value) for name, value in case.args.items()}
            self._cases.append([args, case.layouts, sorted(case.scalars), case.rows, case.bulk])
        return [
            call.variant,
            call.dtype.name,
            self._numbers[case],
            call.form.name,
            call.layout,
            out and [[dtype.name for dtype in out.dtypes], out.shapes, out.layout, out.alias],
            call.wrt,
            {name: pack(array) for name, array in call.extra.items()},
            call.way,
        ]

    def store(self, results: Results) -> None:
        if self._usable and not (results.errors or results.unjudged):
            text = results.model_dump_json()
            self._entry.write([self._cases, self._steps, text], bytes(self._packer.data))


def replay(files: Files, stored: tuple[Any, Any], backends: Sequence[Backend]) -> Results | None:
    """The stored results, if every backend does again what it did then."""
    (cases, steps, text), unpacker = stored[0], Unpacker(files, stored[1])
    try:
        for (runner, impls), its_steps in zip(backends, steps, strict=True):
            if not runner.repeats(_steps(its_steps, cases, impls, unpacker)):
                break
        else:
            return Results.model_validate_json(text)
    except UnusableError:
        pass
    # A kernel may be wrong only the first time, and has now had that call.
    for runner, _ in backends:
        runner.worker.renew()
    return None


def _steps(
    steps: list[Any], cases: list[Any], impls: Mapping[str, Implementation], unpacker: Unpacker
) -> Iterator[Step]:
    forms = {(name, form.name): form for name, impl in impls.items() for form in impl.forms}
    for stored, *rest in steps:
        made: dict[int, Case] = {}
        calls = []
        for variant, dtype, number, form, layout, out, wrt, extra, way in stored:
            if number not in made:
                made[number] = _case(cases[number], unpacker)
            # These names become part of the text that a worker evaluates.
            if not all(map(str.isidentifier, (*wrt, *made[number].args, *(way[1] if way else ())))):
                raise UnusableError
            if out:
                out = Out(tuple(DTYPES[n] for n in out[0]), tuple(map(tuple, out[1])), *out[2:])
            way = way and Way(way[0], tuple(way[1]), tuple(way[2]), way[3])
            arrays = {name: unpacker.unpack(array) for name, array in extra.items()}
            case, form = made[number], forms[variant, form]
            calls.append(
                Call(variant, DTYPES[dtype], case, form, layout, out, tuple(wrt), arrays, way)
            )
        yield Step(calls, *rest)


def _case(stored: list[Any], unpacker: Unpacker) -> Case:
    packed, layouts, scalars, rows, bulk = stored
    args = {name: unpacker.unpack(value) for name, value in packed.items()}
    return Case(args, layouts=tuple(layouts), scalars=frozenset(scalars), rows=rows, bulk=bulk)
