"""Puts the workers' summaries to the exact oracle, and adds them up."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from harness.execute.sweep.journal import recorded
from harness.execute.sweep.plan import SweepPlan
from harness.execute.sweep.pool import Reply
from harness.expect.answer import FREE, JUDGED, UNSETTLED, Answer
from harness.expect.compare import SYMPTOMS, compare
from harness.kinds.elementwise import screen
from harness.numerics import text
from harness.numerics.dtypes import Array, widen
from harness.results.model import FailingRange, Sweep
from harness.worker.sweep_segment import EDGES


@dataclass(order=True)
class _Run:
    """Wrong inputs of one symptom, by index."""

    symptom: str
    first: int
    last: int
    count: int


@dataclass(frozen=True)
class _Exact:
    """What the oracle says of the results that a reply holds."""

    indices: Array
    got: Array
    answer: Answer
    codes: Array
    errors: Array


@dataclass
class Totals:
    plan: SweepPlan
    inputs: int = 0
    judged: int = 0
    exact: int = 0
    """Of `judged`, those that the exact oracle saw."""
    undecided: int = 0
    distrusted: int = 0
    """The segments in which the reference failed its audit."""
    seconds: float = 0
    cpu_seconds: float = 0
    references: set[str] = field(default_factory=set)
    wrong: dict[int, float] = field(default_factory=dict)
    """The results that the exact oracle failed, by index."""
    _runs: list[_Run] = field(default_factory=list)
    _worst: tuple[float, int] | None = None
    _by_exponent: dict[int, float] = field(default_factory=dict)
    _above: Array = field(default_factory=lambda: np.zeros(1 + len(EDGES), np.int64))

    @property
    def max_ulp(self) -> float | None:
        return float(f"{self._worst[0]:.6g}") if self._worst else None

    @np.errstate(all="ignore")
    def add(self, reply: Reply) -> None:
        skipped = len(reply["skipped"]) * self.plan.space.block
        self.inputs += reply["stop"] - reply["start"]
        self.undecided += skipped
        self.seconds += reply["elapsed"]
        self.cpu_seconds += reply["seconds"]
        self.references.add(reply["reference"])
        exact = self._confirm(reply)
        unsound = self._audit(reply, exact)
        at = 0
        for segment in reply["segments"]:
            at = self._segment(segment, exact, unsound, at)
        failed = exact.codes > 0
        self.wrong.update(zip(exact.indices[failed].tolist(), exact.got[failed], strict=True))
        if self.plan.result.inexact:
            self._plot(exact)

    def _confirm(self, reply: Reply) -> _Exact:
        plan = self.plan
        indices, values = recorded(reply)
        expected = plan.impl.expect(plan.call(indices).case, plan.owed)
        assert isinstance(expected, list), "an elementwise oracle answers every input"
        got, answer = np.array(values), expected[0]
        found = compare(got.astype(plan.result.numpy), answer, plan.owed.contract.terms)
        plan.impl.oracle.clear()
        places = np.array(indices, np.uint32)
        free = plan.space.unspecified(places)
        answer.state[free] = FREE
        excused = free | (np.isnan(got) & plan.space.signalling(places))
        found.codes[excused] = found.errors[excused] = 0
        return _Exact(places, got, answer, found.codes, found.errors)

    def _audit(self, reply: Reply, exact: _Exact) -> Array:
        """Where the reference is not close to the exact value."""
        truth, right, audited = exact.answer, [], []
        for segment in reply["segments"]:
            suspects = sum(len(kept) for _, kept, _ in segment["suspects"])
            right += [value for _, _, value in segment["points"]] + [0.0] * suspects
            # A segment's first input may be a pole or an infinity, which says nothing of the rest.
            audited += [index != segment["start"] for index, _, _ in segment["points"]]
            audited += [False] * suspects
        reference = Answer(truth.shape, truth.dtype, np.array(right), None, truth.state)
        unsound = screen.disagrees(reference, truth, False) & audited & (truth.state == JUDGED)
        unsound[list(truth.choices)] = False
        return np.asarray(unsound)

    def _segment(self, segment: Reply, exact: _Exact, unsound: Array, start: int) -> int:
        """Returns where the next segment's results begin."""
        at = start + len(segment["points"])
        trusted, state = not unsound[start:at].any(), exact.answer.state
        alone = dict(zip(exact.indices[start:at].tolist(), range(start, at), strict=True))
        floods: list[_Run] = []
        judged, undecided = segment["judged"], 0
        for count, kept, _ in segment["suspects"]:
            part = slice(at, at + len(kept))
            at, unseen = part.stop, count - len(kept)
            if unseen and trusted and exact.codes[part].all():
                symptom = SYMPTOMS[np.bincount(exact.codes[part]).argmax()]
                floods.append(_Run(symptom, kept[0], kept[-1], count))
            elif (state[part] == FREE).all():
                judged -= count
            else:
                undecided += unseen + int((state[part] == UNSETTLED).sum())
            alone.update(zip(kept, range(part.start, part.stop), strict=True))
        self._runs += floods
        for index, place in alone.items():
            symptom = SYMPTOMS[exact.codes[place]]
            counted = any(f.symptom == symptom and f.first <= index <= f.last for f in floods)
            if symptom and not counted:
                self._runs.append(_Run(symptom, index, index, 1))
        seen = sum(int(state[place] == JUDGED) for place in alone.values())
        if trusted:
            self._above += [judged, *segment["above"]]
        else:
            self.distrusted += 1
            undecided = judged - seen
        self.judged += judged - undecided
        self.undecided += undecided
        self.exact += seen
        return at

    def _plot(self, exact: _Exact) -> None:
        """A NaN or an infinity is no distance away: its failing range tells of it."""
        usable = np.isfinite(exact.got) & np.isfinite(exact.errors) & (exact.answer.state == JUDGED)
        terms = self.plan.owed.contract.terms
        if terms.subnormals != "keep":
            usable &= (exact.codes > 0) | (exact.errors <= terms.tolerance.ulp + 0.5)
        indices, errors = exact.indices[usable], exact.errors[usable]
        if not len(indices):
            return
        # Of equal errors the first is kept, in whatever order the pieces come.
        worst = (float(errors.max()), -int(indices[errors == errors.max()].min()))
        self._worst = max(self._worst or worst, worst)
        first = widen(next(iter(self.plan.operands(indices).values())))
        sizes = np.maximum(np.abs(first), self.plan.source.smallest_normal / 2)
        finite = np.isfinite(sizes)
        exponents = (np.frexp(sizes[finite])[1] - 1).tolist()
        for exponent, error in zip(exponents, errors[finite].tolist(), strict=True):
            self._by_exponent[exponent] = max(self._by_exponent.get(exponent, 0), error)

    def sweep(self) -> Sweep:
        plan = self.plan
        counts = (self._above[:-1] - self._above[1:]).tolist()
        bins = list(zip((0, *EDGES), counts, strict=False)) if plan.result.inexact else []
        while bins and not bins[-1][1]:
            bins.pop()
        return Sweep(
            op=plan.impl.op,
            backend=plan.impl.backend.name,
            dtype=plan.dtype.name,
            inputs=self.inputs,
            complete=self.inputs == plan.space.size,
            undecided=self.undecided,
            seconds=round(self.seconds, 1),
            cpu_seconds=round(self.cpu_seconds, 1),
            reference=" and ".join(sorted(self.references)),
            max_ulp=self.max_ulp,
            worst=self._texts(-self._worst[1]) if self._worst else {},
            histogram=bins,
            ulp_by_input=[(e, float(f"{w:.3g}")) for e, w in sorted(self._by_exponent.items())],
            failing=[self._range(run) for run in sorted(self._joined(), key=lambda r: r.first)],
        )

    def _joined(self) -> list[_Run]:
        """Runs of one symptom and sign become one range, unless a whole segment lies between."""
        space, joined = self.plan.space, list[_Run]()
        for run in sorted(self._runs):
            last = joined[-1] if joined else None
            if (
                last
                and last.symptom == run.symptom
                and run.first // space.segment - last.last // space.segment <= 1
                and 2 * run.first // space.size == 2 * last.last // space.size
            ):
                last.last, last.count = max(last.last, run.last), last.count + run.count
            else:
                joined.append(_Run(**vars(run)))
        return joined

    def _range(self, run: _Run) -> FailingRange:
        ends: Any = (", ".join(self._texts(index).values()) for index in (run.first, run.last))
        ends = [f"({end})" if self.plan.space.arity > 1 else end for end in ends]
        low, high = ends[::-1] if 2 * run.first >= self.plan.space.size else ends
        return FailingRange(low=low, high=high, count=run.count, symptom=run.symptom)

    def _texts(self, index: int) -> dict[str, str]:
        operands = self.plan.operands([index]).items()
        return {name: text.number(widen(a).item(), self.plan.source) for name, a in operands}
