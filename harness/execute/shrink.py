"""Makes a witness as small and plain as it can be, and notes what the failure needs."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.backends.call import Call
from harness.cases.case import Case
from harness.checks.failure import Elements
from harness.checks.judge import judge
from harness.execute import plan
from harness.execute.plainer import plainer_values
from harness.findings.finding import SEEN_ONCE
from harness.findings.log import FailureLog, FailurePart

_BUDGETS = {None: 120, "each shape": 25, "each call": 4}
_BUDGETS_IF_KNOWN = {None: 120, "each shape": 2, "each call": 0}
"""Each try costs a compilation, and a record has explained the bug already."""
_HANG_BUDGET = 14
_BUDGET_FOR_VALUES = 50
_LEFT_ALONE = ("inaccurate", "hang")


class Shrinker:
    """Holds the simplest failure of one cause that has been found so far."""

    def __init__(self, log: FailureLog, part: FailurePart) -> None:
        self.log, self.best, self.impl = log, part, part.impl
        self.budget = (_BUDGETS_IF_KNOWN if part.entry else _BUDGETS)[self.impl.backend.compiles]
        if part.cause.symptom == "hang":
            self.budget = min(self.budget, _HANG_BUDGET)
        self.confirmed = False
        self._first = part

    @property
    def call(self) -> Call:
        return self.best.call

    @property
    def case(self) -> Case:
        return self.best.call.case

    @property
    def place(self) -> int | None:
        return self.best.place

    @property
    def lane(self) -> int | None:
        wrong = self.best.failure.about
        if not isinstance(wrong, Elements) or wrong.lanes is None:
            return None
        return int(wrong.lanes[wrong.places == self.place][0])

    def accepts(self, variation: Call | Case) -> bool:
        """Take this variation as the best so far, if it fails alike."""
        found = self.budget > 0 and self._run(variation)
        if isinstance(found, FailurePart):
            self.best, self.confirmed = found, True
        return isinstance(found, FailurePart)

    def is_right(self, variation: Call | Case) -> bool:
        """Whether this variation was judged, and has no failure at all."""
        return self._run(variation) is True

    def reverted(self) -> bool:
        """Shrinking a hang waits little. If it ended at a call that is only slow, go back."""
        shrunk = self.best.cause.symptom == "hang" and self.call is not self._first.call
        if shrunk and self.impl.runner.insist(self.call).trouble != "hang":
            self.best = self._first
            return True
        return False

    def _run(self, variation: Call | Case) -> FailurePart | bool:
        call = variation if isinstance(variation, Call) else self._moved_to(variation)
        if call is None or not plan.takes(self.impl, call.case, call.form, call.dtype):
            return False
        moved = call.case is not self.case and call.case.purpose != "undefined"
        if moved and not self.impl.kind.defined(call.case, call.dtype).all():
            return False
        self.budget -= 1
        (outcome,) = self.impl.runner.run([call])
        judgement = judge(self.impl, call, outcome)
        for failure in judgement.failures:
            for part in self.log.parts_of(self.impl, failure):
                if _alike(part, self.best):
                    return part
                # A class of input may depend on the other rows, and a script cannot hold those.
                alike = (part.entry is None) == (self.best.entry is None)
                if alike and self.case.rows and not call.case.rows:
                    seen, wanted = part.cause, self.best.cause
                    if (seen.check, seen.symptom) == (wanted.check, wanted.symptom):
                        return replace(part, cause=wanted)
        return not judgement.failures and judgement.elements > 0

    def _moved_to(self, case: Case) -> Call | None:
        """The best call, on other arguments. A destination has to fit them."""
        call, case = self.call, replace(case, bulk=False)
        owed = plan.takes(self.impl, case, call.form, call.dtype)
        if owed is None or not call.form.writes:
            return replace(call, case=case) if owed else None
        expected = self.impl.expect(case, owed)
        if not isinstance(expected, list):
            return None
        outputs = self.impl.variant.outputs
        shapes = tuple(expected[outputs.index(name)].shape for name in call.form.gives)
        if call.destination != "out" and case.args[call.destination or ""].shape != shapes[0]:
            return None
        return replace(call, case=case, out=call.out and replace(call.out, shapes=shapes))


def _alike(part: FailurePart, best: FailurePart) -> bool:
    """The witness gives the severity, so it keeps its record, and an everyday one stays so."""
    records = [each.entry and (each.entry.id, each.entry.why) for each in (part, best)]
    plain_enough = part.remoteness == 0 or best.remoteness > 0
    return part.cause == best.cause and records[0] == records[1] and plain_enough


def shrink(log: FailureLog, part: FailurePart) -> tuple[FailurePart, list[str]]:
    """The simplest call that fails alike, and phrases on when the op is right."""
    shrinker, impl, notes = Shrinker(log, part), part.impl, list[str]()
    if impl.runner.only_dies:
        return part, ["no call of it ever answered"]
    if not shrinker.budget:
        return part, []
    wrong = shrinker.best.failure.about
    if shrinker.case.rows and isinstance(wrong, Elements):
        row = (shrinker.place or 0) // math.prod(wrong.shape[1:])
        shrinker.accepts(plan.one_row_of(shrinker.call, row))
    call = shrinker.call
    free_values = call.case.purpose in ("values", "undefined", "gradient") and not call.extra
    free_values &= bool(call.wrt) or not call.way
    if free_values and not call.case.rows and not (call.out and call.out.invalid):
        _plainer_call(shrinker)
        drawn = shrinker.case.shrink
        if call.case.size:
            notes += _smaller_case(shrinker)
        if drawn and any(array.ndim > 1 for _, array in shrinker.case.arrays()):
            drawn(shrinker.accepts)
    for _ in range(3):
        shrinker.budget += 1
        if shrinker.confirmed or shrinker.accepts(shrinker.call):
            break
    if shrinker.reverted():
        notes.clear()
    if not impl.backend.compiles and shrinker.best.cause.symptom != "hang":
        notes += [phrase for phrase, call in _contrasts(shrinker) if shrinker.is_right(call)]
    return shrinker.best, notes + [SEEN_ONCE] * (not shrinker.confirmed)


def _smaller_case(shrinker: Shrinker) -> list[str]:
    impl, symptom = shrinker.impl, shrinker.best.cause.symptom
    compiles = impl.backend.compiles
    thorough = not compiles or (compiles != "each call" and not shrinker.best.entry)
    notes, small = impl.kind.shrink(shrinker, thorough), shrinker.best
    # Nearer to 1, lost digits would dwindle to an error that only just fails.
    if thorough and impl.kind.pointwise and small.remoteness and symptom not in _LEFT_ALONE:
        shrinker.budget += _BUDGET_FOR_VALUES
        plainer_values(shrinker, impl.variant)
    return notes if shrinker.best is small or not notes else impl.kind.shrink(shrinker, False)


def _plainer_call(shrinker: Shrinker) -> None:
    call, main = shrinker.call, shrinker.impl.forms[0]
    if call.form is not main and not main.writes:
        shrinker.accepts(replace(call, form=main, out=None))
    if shrinker.call.layouts - {"contiguous"}:
        shrinker.accepts(shrinker.call.contiguous())


def _contrasts(shrinker: Shrinker) -> Iterator[tuple[str, Any]]:
    call, impl = shrinker.call, shrinker.impl
    if call.way and not (call.form.writes or call.case.for_compiler):
        yield f"right without {call.way.name}", replace(call, way=None)
    if call.case.purpose != "values" or call.case.rows or call.way:
        return
    if call.layouts - {"contiguous"}:
        yield "right when the arrays are contiguous", call.contiguous()
    elif call.case.size > 3 and "strided" not in impl.profile.lacks_layouts:
        yield "right when the input is strided", replace(call, layout="strided")
    main = impl.forms[0]
    if call.form is not main and not main.writes:
        yield f"right as {main.text}", replace(call, form=main, out=None)
    for name in sorted(call.case.scalars):
        if "array" in impl.variant.args[name].kinds and impl.kind.pointwise:
            shape = call.case.args[call.array_names[0]].shape
            case = call.case.with_args(**{name: np.full(shape, call.case.args[name])})
            yield f"right when {name} is an array", replace(case, scalars=case.scalars - {name})
