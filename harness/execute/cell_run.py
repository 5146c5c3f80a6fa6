"""Runs the cases of one variant in one cell, and isolates the inputs that take a call down."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, filterfalse, groupby
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from harness.backends.call import Call
from harness.backends.outcome import DIED, Outcome
from harness.cases.case import Case
from harness.checks.failure import Elements, Evidence, Failure, Judgement
from harness.checks.implementation import Implementation
from harness.checks.judge import judge
from harness.execute import plan
from harness.execute.support import Support
from harness.findings.log import FailureLog
from harness.numerics.dtypes import Array, DType

Judged = tuple[Call, Outcome, Judgement]

_BUDGET = 60
_COSTS = {"hang": 10, "crash": 2}
"""What a failed call takes from the budget for finding out which inputs are to blame."""

_LIVES = 3
_ROWS_A_HINT = 3
_STOPS = ("crash", "hang", "raises")
"""The symptoms with which one input takes the answers of the others with it."""


class CellRun:
    def __init__(self, impl: Implementation, dtype: DType, log: FailureLog) -> None:
        self.impl, self.dtype, self._log = impl, dtype, log
        self.support = Support(impl, dtype)
        self.abandoned = False
        """Whether cases were left out because too many calls hung or crashed."""
        self._budget, self._lives, self._alive = _BUDGET, _LIVES, False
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
            plan.calls(self.impl, case, self.dtype, self.support.skipped(case))
        )

    def run(self, calls: Sequence[Call]) -> Iterator[Judged]:
        if calls and calls[0].case.purpose == "draws":
            yield from self._draw(calls)
        elif calls:
            if calls[0].case.rows and self._lives < _LIVES and not self._alive:
                return
            runner, views = self.impl.runner, self.impl.owed_by(calls[0]).contract.views
            outcomes = [] if self._alive else runner.run(calls[:1], views)
            if outcomes and (dead := self._dead_on_arrival(calls[0], outcomes[0])):
                yield dead
                return
            self._alive = True
            outcomes += runner.run(calls[len(outcomes) :], views) if calls[len(outcomes) :] else []
            yield from self.take(calls, outcomes)

    @property
    def is_settled(self) -> bool:
        """Whether the outcomes of one case are unlikely to change the plan for the next."""
        return self._alive and not self.impl.runner.deaths

    def run_together(self, batches: Sequence[Sequence[Call]]) -> Iterator[Judged]:
        """Each batch is the calls of one case."""
        if len(batches) == 1 or not self.is_settled:
            yield from (judged for calls in batches for judged in self.run(calls))
            return
        for views, alike in groupby(batches, lambda c: self.impl.owed_by(c[0]).contract.views):
            group = list(alike)
            outcomes = iter(self.impl.runner.run([*chain.from_iterable(group)], views))
            for calls in group:
                yield from self.take(calls, [next(outcomes) for _ in calls])

    def _dead_on_arrival(self, call: Call, outcome: Outcome) -> Judged | None:
        """A kernel that dies on each of its first cases, which is news, is tried no further."""
        if outcome.trouble not in _COSTS or outcome.stopped_early:
            return None
        judgement = judge(self.impl, call, outcome)
        if any(self._log.excused(self.impl, failure).any() for failure in judgement.failures):
            return None
        self._lives -= 1
        # Each hang costs a second or more, so after the first cell one is enough.
        self.abandoned |= not self._lives or self.impl.runner.hangs > 1
        return call, outcome, judgement

    def _draw(self, calls: Sequence[Call]) -> Iterator[Judged]:
        # SciPy's distributions take a second to import, which other ops need not pay.
        from harness.execute.draws.amounts import draw

        for call in calls:
            if self.abandoned:
                return
            outcome, judgement = draw(self.impl, call)
            # Draws cannot be stopped early, so each further hang would take as long as the first.
            hangs = [failure for failure in judgement.failures if failure.symptom == "hang"]
            self.abandoned |= any(not self._log.excused(self.impl, f).any() for f in hangs)
            yield from self.support.admit((call, outcome, judgement))

    def take(self, calls: Sequence[Call], outcomes: Sequence[Outcome]) -> Iterator[Judged]:
        seen: dict[Any, Judgement] = {}
        judged = [
            (call, outcome, judge(self.impl, call, outcome, seen))
            for pair in zip(calls, outcomes, strict=True)
            for call, outcome in self.support.admit(pair)
        ]
        for call, outcome, judgement in _without_echoes(judged):
            stop = next((f for f in judgement.failures if f.symptom in _STOPS), None)
            excused = self._log.excused(self.impl, stop) if stop else np.zeros(0, bool)
            if outcome.trouble == "hang" and excused.any():
                self._hang = self._hang if outcome.stopped_early else stop
            elif outcome.trouble == "hang":
                self._budget -= _COSTS["hang"]
            if excused.any() and not excused.all():
                yield from self.run(self._without(call, excused))
            else:
                # The parts come first, so that only the smallest of them is news and is waited for.
                blamed: set[str] = set()
                for part in self._parts(call, outcome, judgement):
                    blamed |= _symptoms(part)
                    yield part
                if blamed and not call.case.rows:
                    failures = [f for f in judgement.failures if f.symptom not in blamed]
                    judgement = replace(judgement, failures=failures)
            if outcome.stopped_early:
                yield from self._waited_for(call, outcome, judgement)
            else:
                yield call, outcome, judgement

    def _waited_for(self, call: Call, outcome: Outcome, judgement: Judgement) -> Iterator[Judged]:
        """A call that was stopped early proves nothing. Wait for it if it may tell of more.

        If it may not, it lies inside a known hang, or its cell has failed already.
        """
        if not any(self._log.is_news(self.impl, f) for f in judgement.failures):
            yield call, outcome, Judgement()
            return
        outcome = self.impl.runner.insist(call, self.impl.owed_by(call).contract.views)
        if outcome.trouble == "hang":
            if self._log.excused(self.impl, judgement.failures[0]).any():
                self._hang = judgement.failures[0]
            yield call, outcome, judgement
        else:
            self._budget += _COSTS["hang"]
            yield from self.take([call], [outcome])

    def _around_hangs(self, calls: list[Call]) -> list[Call]:
        """Once a known hang has shown, the inputs inside it are not waited for again."""
        if self._hang is None:
            return calls
        kept = []
        for call in calls:
            excused = self._log.excused(self.impl, replace(self._hang, call=call))
            kept += self._without(call, excused) if excused.any() else [call]
        return kept

    def _without(self, call: Call, excused: Array) -> list[Call]:
        """The calls in this form for the rest of its case, so that a known input hides no other."""
        done = self._narrowed.setdefault(call.case, set())
        if excused.all() or call.form.name in done:
            return []
        done.add(call.form.name)
        others = {form.name for form in self.impl.forms} - {call.form.name}
        return plan.calls(self.impl, self.impl.kind.only(call.case, ~excused), self.dtype, others)

    def _parts(self, call: Call, outcome: Outcome, judgement: Judgement) -> Iterator[Judged]:
        """Run again, in parts, what one input may have spoiled for the others."""
        case = call.case
        if outcome.odd:
            yield from self._odd_rows(call, outcome)
            return
        whole = {f.symptom for f in judgement.failures if isinstance(f.about, Evidence)}
        plain = case.purpose == "values" and not (call.form.writes or call.way or case.rows)
        if not (plain and whole & {*_STOPS, "broken relation"}):
            return
        if "broken relation" not in whole:
            if self._budget <= 0:
                return
            self._budget -= _COSTS.get(str(outcome.trouble), 1)
        pieces = self.impl.kind.split(case, answered=not outcome.trouble)
        usable = [p for p in pieces if plan.takes(self.impl, p, call.form, self.dtype)]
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
                calls = [plan.one_row_of(call, row) for row in batch if row in few or not failed]
                for judged in self.run(self._around_hangs(calls)):
                    failures = judged[2].failures
                    failed |= any(not self._log.excused(self.impl, f).any() for f in failures)
                    yield judged
        # After many deaths the worker is not given the remaining rows.
        arrays = dict(call.case.arrays())
        left = [n for n in range(len(next(iter(arrays.values())))) if n not in outcome.odd]
        if left and not (outcome.outputs or failed):
            rest = call.case.with_args(**{name: array[left] for name, array in arrays.items()})
            others = {form.name for form in self.impl.forms} - {call.form.name}
            calls = plan.calls(self.impl, rest, self.dtype, others)
            yield from self.run(self._around_hangs(calls))


def _symptoms(judged: Judged) -> set[str]:
    _, outcome, judgement = judged
    return (
        {"hang"} if outcome.stopped_early else {failure.symptom for failure in judgement.failures}
    )


def _without_echoes(judged: list[Judged]) -> Iterator[Judged]:
    """A value that is wrong with no cast is no fault of the cast when it is wrong with one."""
    wrong: dict[Case, set[int]] = defaultdict(set)
    for call, _, judgement in judged:
        for failure in judgement.failures if call.case.purpose != "values" else ():
            if failure.check == "value" and isinstance(failure.about, Elements):
                wrong[call.case].update(failure.about.places.tolist())

    def echoes(failure: Failure) -> bool:
        if failure.check != "casting" or not isinstance(failure.about, Elements):
            return False
        return wrong[failure.call.case].issuperset(failure.about.places.tolist())

    for call, outcome, judgement in judged:
        if wrong:
            judgement = replace(judgement, failures=[*filterfalse(echoes, judgement.failures)])
        yield call, outcome, judgement
