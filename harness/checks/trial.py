"""The trial of one subject in one dtype: what is supported, and what survives a failed call."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import Any, Protocol
from weakref import WeakKeyDictionary

import numpy as np

from harness.backends.call import Call
from harness.backends.runner import DIED, Outcome
from harness.cases.case import Case, as_lanes, broadcast_operands
from harness.checks import plan
from harness.checks.failure import Elements, Evidence, Failure, Verdict
from harness.checks.judge import judge
from harness.checks.subject import Subject
from harness.checks.support import Support
from harness.numerics.dtypes import Array, DType, dtype_of, widen

Judged = tuple[Call, Outcome, Verdict]

_BUDGET = 60
_COSTS = {"hang": 10, "crash": 2}
"""What a failed call takes from a trial's budget for finding out which inputs are to blame."""

_ROWS_A_HINT = 3
_STOPS = ("crash", "hang", "raises")
"""The symptoms with which one input takes the answers of the others with it."""


class History(Protocol):
    """What a trial asks of the failures so far and the known entries."""

    def is_news(self, subject: Subject, failure: Failure) -> bool: ...

    def excused(self, subject: Subject, failure: Failure) -> Array: ...


class Trial:
    def __init__(self, subject: Subject, dtype: DType, history: History) -> None:
        self.subject, self.dtype, self._history = subject, dtype, history
        self.support = Support(subject, dtype)
        self.abandoned = False
        """Whether cases were left out because too many calls hung."""
        self._budget = _BUDGET
        self._hang: Failure | None = None
        """A hang that has been waited for, and that a known entry covers."""
        self._narrowed: WeakKeyDictionary[Case, set[str]] = WeakKeyDictionary()
        """For each case, the forms in which it ran again without its known inputs."""

    def plan(self, case: Case) -> list[Call]:
        # Each hang costs seconds, and by now there is a finding to show for them.
        self.abandoned |= self._budget < -2 * _BUDGET
        if self.abandoned:
            return []
        return self._around_hangs(
            plan.calls(self.subject, case, self.dtype, self.support.skipped(case))
        )

    def run(self, calls: Sequence[Call]) -> Iterator[Judged]:
        if calls:
            views = self.subject.duty_of(calls[0]).contract.views
            yield from self.take(calls, self.subject.runner.run(calls, views))

    def take(self, calls: Sequence[Call], outcomes: Sequence[Outcome]) -> Iterator[Judged]:
        seen: dict[Any, Verdict] = {}
        judged = [
            (call, outcome, judge(self.subject, call, outcome, seen))
            for pair in zip(calls, outcomes, strict=True)
            for call, outcome in self.support.admit(*pair)
        ]
        for call, outcome, verdict in _without_echoes(judged):
            stop = next((f for f in verdict.failures if f.symptom in _STOPS), None)
            excused = self._history.excused(self.subject, stop) if stop else np.zeros(0, bool)
            if outcome.trouble == "hang" and excused.any():
                self._hang = self._hang if outcome.hurried else stop
            elif outcome.trouble == "hang":
                self._budget -= _COSTS["hang"]
            if excused.any() and not excused.all():
                yield from self.run(self._without(call, excused))
            else:
                # The parts come first, so that only the smallest of them is news and is waited for.
                blamed: set[str] = set()
                for part in self._parts(call, outcome, verdict):
                    blamed |= _symptoms(part)
                    yield part
                if blamed and not call.case.rows:
                    failures = [f for f in verdict.failures if f.symptom not in blamed]
                    verdict = replace(verdict, failures=failures)
            if outcome.hurried:
                yield from self._unhurried(call, outcome, verdict)
            else:
                yield call, outcome, verdict

    def _unhurried(self, call: Call, outcome: Outcome, verdict: Verdict) -> Iterator[Judged]:
        """A call that was stopped early proves nothing. Wait for it if it may tell of more.

        If it may not, it lies inside a known hang, or its cell has failed already.
        """
        if not any(self._history.is_news(self.subject, f) for f in verdict.failures):
            yield call, outcome, Verdict()
            return
        outcome = self.subject.runner.insist(call, self.subject.duty_of(call).contract.views)
        if outcome.trouble == "hang":
            if self._history.excused(self.subject, verdict.failures[0]).any():
                self._hang = verdict.failures[0]
            yield call, outcome, verdict
        else:
            self._budget += _COSTS["hang"]
            yield from self.take([call], [outcome])

    def _around_hangs(self, calls: list[Call]) -> list[Call]:
        """Once a known hang has shown, the inputs inside it are not waited for again."""
        if self._hang is None:
            return calls
        kept = []
        for call in calls:
            excused = self._history.excused(self.subject, replace(self._hang, call=call))
            kept += self._without(call, excused) if excused.any() else [call]
        return kept

    def _without(self, call: Call, excused: Array) -> list[Call]:
        """The calls in this form for the rest of its case, so that a known input hides no other."""
        done = self._narrowed.setdefault(call.case, set())
        if excused.all() or call.form.name in done:
            return []
        done.add(call.form.name)
        others = {form.name for form in self.subject.forms} - {call.form.name}
        return plan.calls(self.subject, _only(call.case, ~excused), self.dtype, others)

    def _parts(self, call: Call, outcome: Outcome, verdict: Verdict) -> Iterator[Judged]:
        """Run again, in parts, what one input may have spoiled for the others."""
        case = call.case
        if outcome.odd:
            yield from self._odd_rows(call, outcome)
            return
        whole = {f.symptom for f in verdict.failures if isinstance(f.about, Evidence)}
        plain = case.purpose == "values" and not (call.form.writes or case.rows)
        if not (plain and whole & {*_STOPS, "broken relation"}):
            return
        if "broken relation" not in whole:
            if self._budget <= 0:
                return
            self._budget -= _COSTS.get(str(outcome.trouble), 1)
        pieces = _halves(case) if self.subject.by_element and outcome.trouble else []
        if self.subject.variant.inputs == "lanes":
            pieces = _kinds_of_lane(case)
        usable = [p for p in pieces if plan.takes(self.subject, p, call.form, self.dtype)]
        yield from self.run(self._around_hangs([replace(call, case=piece) for piece in usable]))

    def _odd_rows(self, call: Call, outcome: Outcome) -> Iterator[Judged]:
        """Each is made again alone, unless a few like it have given a new finding."""
        by_hint: dict[str, list[int]] = defaultdict(list)
        for row, hint in outcome.odd.items():
            if hint == DIED or call.case.purpose != "undefined":
                by_hint[hint].append(row)
        failed = False
        for rows in by_hint.values():
            few = rows[:: max(1, len(rows) // _ROWS_A_HINT)][:_ROWS_A_HINT]
            for batch in (*([row] for row in few), [row for row in rows if row not in few]):
                calls = [one_row(call, row) for row in batch if row in few or not failed]
                for judged in self.run(self._around_hangs(calls)):
                    failures = judged[2].failures
                    failed |= any(
                        not self._history.excused(self.subject, f).any() for f in failures
                    )
                    yield judged
        # After many deaths the worker is not given the remaining rows.
        arrays = dict(call.case.arrays())
        left = [n for n in range(len(next(iter(arrays.values())))) if n not in outcome.odd]
        if left and not (outcome.outputs or failed):
            rest = call.case.with_args(**{name: array[left] for name, array in arrays.items()})
            others = {form.name for form in self.subject.forms} - {call.form.name}
            calls = plan.calls(self.subject, rest, self.dtype, others)
            yield from self.run(self._around_hangs(calls))


def _symptoms(judged: Judged) -> set[str]:
    _, outcome, verdict = judged
    return {"hang"} if outcome.hurried else {failure.symptom for failure in verdict.failures}


def _without_echoes(judged: list[Judged]) -> Iterator[Judged]:
    """A value that is wrong with no cast is no fault of the cast when it is wrong with one."""
    wrong: dict[Case, set[int]] = defaultdict(set)
    for call, _, verdict in judged:
        for failure in verdict.failures if call.case.purpose != "values" else ():
            if failure.check == "value" and isinstance(failure.about, Elements):
                wrong[call.case].update(failure.about.places.tolist())

    def echoes(failure: Failure) -> bool:
        if failure.check != "casting" or not isinstance(failure.about, Elements):
            return False
        return wrong[failure.call.case].issuperset(failure.about.places.tolist())

    for call, outcome, verdict in judged:
        if wrong:
            verdict = replace(verdict, failures=[*filterfalse(echoes, verdict.failures)])
        yield call, outcome, verdict


def one_row(call: Call, row: int) -> Call:
    out = call.out and replace(call.out, shapes=tuple(shape[1:] for shape in call.out.shapes))
    return replace(call, case=plan.row(call.case, row), out=out)


def flat_operands(case: Case) -> dict[str, Array]:
    """The arrays of an elementwise case, broadcast and flattened."""
    return {n: a.ravel() for n, a in broadcast_operands(case).items() if n not in case.scalars}


def lane_operands(case: Case) -> dict[str, Array]:
    return {name: as_lanes(case, array) for name, array in case.arrays()}


def with_lanes(case: Case, lanes: dict[str, Array]) -> Case:
    """The case with these operands, whose lanes lie along the last axis."""
    whole = case.args.get("axis") is None and next(iter(lanes.values())).ndim == 1
    axis = {"axis": None if whole else -1} if "axis" in case.args else {}
    return case.with_args(**lanes, **axis)


def _only(case: Case, kept: Array) -> Case:
    """An elementwise case with only these elements, which are given flat."""
    if not case.rows:
        flat = {name: array[kept] for name, array in flat_operands(case).items()}
        return replace(case.with_args(**flat), period=0)
    whole = broadcast_operands(case)
    kept = kept.reshape(len(next(iter(whole.values()))), -1)
    # Rows keep their length: an element that is left out gives way to one that is not.
    columns = np.where(kept, np.arange(kept.shape[1]), kept.argmax(axis=1)[:, None])
    arrays = dict(case.arrays())
    for name in arrays.keys() - case.scalars:
        moved = np.take_along_axis(whole[name].reshape(kept.shape), columns, axis=1)
        arrays[name] = moved.reshape(whole[name].shape)
    return case.with_args(**{name: array[kept.any(axis=1)] for name, array in arrays.items()})


def _halves(case: Case) -> list[Case]:
    flat = flat_operands(case)
    middle = len(next(iter(flat.values()))) // 2
    parts = (slice(middle), slice(middle, None)) if middle else ()
    return [case.with_args(**{name: array[part] for name, array in flat.items()}) for part in parts]


def _kinds_of_lane(case: Case) -> list[Case]:
    """Lanes with a NaN, with an infinity, with a huge value, with a subnormal, and the rest."""
    if len({array.shape for _, array in case.arrays()}) > 1:
        return []
    lanes = lane_operands(case)
    values = np.concatenate([widen(matrix) for matrix in lanes.values()], axis=1)
    dtype, sizes = dtype_of(next(iter(lanes.values()))), np.abs(values)
    marks = [np.isnan(values), np.isinf(values)]
    if dtype.inexact:
        marks += [sizes > dtype.max**0.5, (sizes > 0) & (sizes < dtype.smallest_normal)]
    kinds = np.select([mark.any(axis=1) for mark in marks], list(range(1, len(marks) + 1)))
    if len(set(kinds.tolist())) < 2:
        return []
    return [
        with_lanes(case, {name: matrix[kinds == kind] for name, matrix in lanes.items()})
        for kind in np.unique(kinds)
    ]
