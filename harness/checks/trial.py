"""The trial of one subject in one dtype: what is supported, and what survives a failed call."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import Any

import numpy as np

from harness.backends.call import Call
from harness.backends.runner import DIED, Outcome
from harness.backends.worker.staging import NotCapturedError
from harness.cases.case import Case, as_lanes, broadcast_operands
from harness.checks import errors, plan
from harness.checks.failure import Elements, Evidence, Failure, Verdict
from harness.checks.judge import judge
from harness.checks.subject import Subject
from harness.numerics.dtypes import Array, DType, dtype_of, widen

Judged = tuple[Call, Outcome, Verdict]

_BUDGET = 60
_COSTS = {"hang": 10, "crash": 2}
"""What a failed call takes from a trial's budget for finding out which inputs are to blame."""

_ROWS_A_HINT = 3


class Trial:
    def __init__(
        self, subject: Subject, dtype: DType, is_news: Callable[[Subject, Failure], bool]
    ) -> None:
        self.subject, self.dtype, self._is_news = subject, dtype, is_news
        self.refusal: str | None = None
        """Why the backend lacks the op in this dtype."""
        self.uncaptured: str | None = None
        """Why the backend's compiler would have run some call eagerly, which tests nothing."""
        self.dropped: set[str] = set()
        self._answered: set[str] = set()
        self._awaited: set[str] = set()
        """The forms that have only been stopped early, so may yet answer or refuse."""
        self._budget = _BUDGET

    def plan(self, case: Case) -> list[Call]:
        # Each hang costs seconds, and by now there is a finding to show for them.
        if self.refusal or self._budget < -2 * _BUDGET:
            return []
        return plan.calls(self.subject, case, self.dtype, self.dropped)

    def run(self, calls: Sequence[Call]) -> Iterator[Judged]:
        if calls:
            views = self.subject.duty_of(calls[0]).contract.views
            yield from self.take(calls, self.subject.runner.run(calls, views))

    def take(self, calls: Sequence[Call], outcomes: Sequence[Outcome]) -> Iterator[Judged]:
        seen: dict[Any, Verdict] = {}
        judged = []
        for call, outcome in zip(calls, outcomes, strict=True):
            if outcome.message.startswith(NotCapturedError.__name__):
                self.uncaptured = errors.first_line(outcome).partition(": ")[2]
            if not self._lacks(call, outcome):
                judged.append((call, outcome, judge(self.subject, call, outcome, seen)))
        for call, outcome, verdict in _without_echoes(judged):
            self._budget -= _COSTS["hang"] * (outcome.trouble == "hang")
            # The parts come first, so that only the smallest of them is news and is waited for.
            blamed: set[str] = set()
            for part in self._parts(call, outcome, verdict):
                blamed |= _symptoms(part)
                yield part
            if blamed and not call.case.rows:
                verdict = replace(
                    verdict, failures=[f for f in verdict.failures if f.symptom not in blamed]
                )
            if outcome.hurried:
                yield from self._unhurried(call, outcome, verdict)
            else:
                yield call, outcome, verdict

    def _unhurried(self, call: Call, outcome: Outcome, verdict: Verdict) -> Iterator[Judged]:
        """A call that was stopped early proves nothing. Wait for it if it may tell of more."""
        if not any(self._is_news(self.subject, failure) for failure in verdict.failures):
            yield call, outcome, Verdict()
            return
        outcome = self.subject.runner.insist(call, self.subject.duty_of(call).contract.views)
        if outcome.trouble == "hang":
            yield call, outcome, verdict
        else:
            self._budget += _COSTS["hang"]
            yield from self.take([call], [outcome])

    def _lacks(self, call: Call, outcome: Outcome) -> bool:
        """Whether this is the library saying that it has no such form, or none for this dtype."""
        name = call.form.name
        if self.refusal or name in self.dropped:
            return True
        if name in self._answered or call.wrt or call.case.rows:
            return False
        if outcome.hurried:
            self._awaited.add(name)
            return False
        self._awaited.discard(name)
        refused = outcome.trouble == "raises" and self.subject.is_refusal(outcome.message)
        if outcome.trouble != "missing" and not (
            refused and self.dtype.name not in ("float32", "float64")
        ):
            self._answered.add(name)
            return False
        self.dropped.add(name)
        if not (self._answered or self._awaited):
            self.refusal = errors.first_line(outcome)
        return True

    def _parts(self, call: Call, outcome: Outcome, verdict: Verdict) -> Iterator[Judged]:
        """Run again, in parts, what one input may have spoiled for the others."""
        case = call.case
        if outcome.odd:
            yield from self._odd_rows(call, outcome)
            return
        whole = {f.symptom for f in verdict.failures if isinstance(f.about, Evidence)}
        plain = case.purpose == "values" and not (call.form.writes or case.rows)
        if not (plain and whole & {"crash", "hang", "raises", "broken relation"}):
            return
        if "broken relation" not in whole:
            if self._budget <= 0:
                return
            self._budget -= _COSTS.get(str(outcome.trouble), 1)
        pieces = _halves(case) if self.subject.by_element and outcome.trouble else []
        if self.subject.variant.inputs == "lanes":
            pieces = _kinds_of_lane(case)
        usable = [p for p in pieces if plan.takes(self.subject, p, call.form, self.dtype)]
        yield from self.run([replace(call, case=piece) for piece in usable])

    def _odd_rows(self, call: Call, outcome: Outcome) -> Iterator[Judged]:
        by_hint: dict[str, list[int]] = {}
        for row, hint in outcome.odd.items():
            if hint == DIED or call.case.purpose != "undefined":
                by_hint.setdefault(hint, []).append(row)
        for rows in list(by_hint.values())[:8]:
            for row in rows[:: max(1, len(rows) // _ROWS_A_HINT)][:_ROWS_A_HINT]:
                yield from self.run([one_row(call, row)])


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
