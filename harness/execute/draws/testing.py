"""Draws from one stream, and tries whatever looks wrong again on fresh draws."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from harness.backends.outcome import UNANSWERED
from harness.backends.process import DiedError
from harness.checks.failure import Evidence, Failure, Judgement
from harness.execute.draws import proofs
from harness.execute.draws.stream import Counts, Stream, TroubleError
from harness.kinds.sampler import fit, independence
from harness.kinds.sampler.events import CONVINCING, SUSPICIOUS, Count, Event, refutes, surprise
from harness.kinds.sampler.law import Law
from harness.spec.vocabulary import CheckName, InputClass
from harness.worker.wire import DEVICE_ASSERTS

_NAN = Event("x != x", 0, 0, "nan for a number")
_SECOND_LOOK = 4
"""A broken rule is sought in this many times the draws that showed it."""

_CLASSES: dict[str, InputClass] = {"extreme": "extreme parameters", "invalid": "invalid call"}


@dataclass(eq=False)
class DrawTest:
    stream: Stream
    judgement: Judgement
    drawn: int = 0
    """The blocks in which every rule was checked."""
    _last: tuple[str, int] = ("survey", 1)

    def invalid(self) -> Iterator[Failure]:
        self.judgement.calls += 1
        try:
            self.stream.probe()
        except TroubleError as error:
            if error.trouble in UNANSWERED:
                raise
        except DiedError as death:
            if death.cause != DEVICE_ASSERTS:
                yield self._died(death)
        else:
            yield self._failure("error", "does not raise", self._ended("no exception"))

    def failures(
        self, law: Law, cuts: Sequence[fit.Cells], blocks: int, hunt: int = 0
    ) -> Iterator[Failure]:
        """`hunt` counts the blocks, in all, in which to look for a broken rule."""
        try:
            wrong = list(self._probe())
            yield from wrong
            if not any(failure.check in ("dtype", "shape") for failure in wrong):
                yield from self._draw(law, cuts, blocks, hunt)
        except TroubleError as error:
            message = str(error).splitlines()[0][:300]
            yield self._failure("error", "raises", self._ended(message))
            raise
        except DiedError as death:
            yield self._died(death)

    def _probe(self) -> Iterator[Failure]:
        stream = self.stream
        seen = stream.probe()
        self.judgement.calls += 2
        if seen["dtype"] != stream.result.name:
            evidence = proofs.returned(stream, "dtype", seen["dtype"], stream.result.name)
            yield self._failure("dtype", "wrong dtype", evidence)
        if seen["shape"] != stream.shape:
            evidence = proofs.returned(stream, "shape", str(seen["shape"]), str(stream.shape))
            yield self._failure("shape", "wrong shape", evidence)
        if not seen["repeats"]:
            yield self._failure("determinism", "not repeatable", proofs.unrepeatable(stream))

    def _draw(
        self, law: Law, cuts: Sequence[fit.Cells], blocks: int, hunt: int
    ) -> Iterator[Failure]:
        stream, rows = self.stream, self.stream.shape[0]
        rules = [_NAN] * stream.result.inexact + [Event(r.text, 0, 0, r.symptom) for r in law.rules]
        links = []
        if cuts and stream.setting.role == "default":
            links = list(independence.events(cuts[0], rows))
        counts = self._count("survey", blocks, [*rules, *links], cuts)
        self.drawn = blocks
        seen = dict(zip([*rules, *links], counts.events, strict=True))
        yield from self._rules({rule: seen[rule] for rule in rules}, hunt)
        # Draws that break a rule are in the wrong cell too, which is no second fault.
        spoiled = 2 * sum(seen[rule].hits for rule in rules) / (blocks * stream.calls * rows)
        intervals = [
            fit.worst(cut, np.array(below), total, spoiled)
            for cut, (below, total) in zip(cuts, counts.cuts, strict=True)
        ]
        pairs = zip(cuts, counts.cuts, strict=True)
        distances = [fit.misplaced(cut, np.array(below), total) for cut, (below, total) in pairs]
        misfits = list(self._most_suspect(intervals, blocks, max(distances, default=0)))
        yield from misfits
        # The chance of a repeated run is known only for draws that fit.
        unsound = bool(misfits) or spoiled > 0.01
        judged = [(link, seen[link]) for link in links if link.low or not unsound]
        yield from self._most_suspect(judged, blocks)

    def _rules(self, seen: Mapping[Event, Count], hunt: int) -> Iterator[Failure]:
        broken = [rule for rule, count in seen.items() if count.hits]
        if seen and not broken and self.drawn < hunt:
            counts = self._count("hunt", hunt - self.drawn, list(seen), until=True)
            self.drawn += counts.blocks
            broken = [rule for rule, count in zip(seen, counts.events, strict=True) if count.hits]
        for rule in broken:
            count = seen[rule]
            share = count.hits / max(count.trials, 1)
            yield from self._confirm(rule, max(hunt, _SECOND_LOOK * self.drawn), share)

    def _most_suspect(
        self, seen: Sequence[tuple[Event, Count]], blocks: int, share: float | None = None
    ) -> Iterator[Failure]:
        scored = [(float(surprise(c.hits, c.trials, e.low, e.high)), e) for e, c in seen]
        score, event = max(scored, key=lambda pair: pair[0], default=(0, None))
        if event is not None and score > SUSPICIOUS:
            yield from self._confirm(event, max(1, math.ceil(blocks * CONVINCING / score)), share)

    def _confirm(self, event: Event, blocks: int, share: float | None) -> Iterator[Failure]:
        (count,) = self._count("confirm", blocks, [event], until=event.high == 0).events
        if refutes(count, event):
            if share is None:
                seen = count.hits / count.trials
                share = max(seen - event.high, event.low - seen)
            measures = {"share": share}
            if event.high == 0 and count.example and len(self.stream.shape) == 1:
                measures["got"] = count.example[0]
            evidence = replace(proofs.counted(self.stream, event, count, blocks), measures=measures)
            yield self._failure("distribution", event.symptom, evidence)
        elif event.high == 0:
            self.judgement.undecided += 1

    def _count(
        self,
        purpose: str,
        blocks: int,
        events: Sequence[Event],
        cuts: Sequence[fit.Cells] = (),
        until: bool = False,
    ) -> Counts:
        stream = self.stream
        self._last = purpose, blocks * stream.calls
        counts = stream.count(purpose, blocks, events, cuts, until)
        self.judgement.calls += counts.blocks * stream.calls
        self.judgement.elements += counts.blocks * stream.calls * math.prod(stream.shape)
        return counts

    def _ended(self, got: str) -> Evidence:
        return proofs.ended(self.stream, got, *self._last)

    def _died(self, death: DiedError) -> Failure:
        hung = death.cause == "hang"
        evidence = self._ended("no answer" if hung else death.cause)
        return self._failure("crash", "hang" if hung else "crash", evidence)

    def _failure(self, check: CheckName, symptom: str, evidence: Evidence) -> Failure:
        inputs = _CLASSES.get(self.stream.setting.role, "ordinary")
        return Failure(check, symptom, self.stream.call, evidence, inputs)
