"""Has a worker make calls, and gives the outcome of each, whatever happens to the worker."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from harness.backends.call import Call
from harness.backends.messages import Messages
from harness.backends.outcome import DIED, Outcome, Trouble, fingerprint, from_reply
from harness.backends.process import DiedError, Worker
from harness.spec.profile import LibraryProfile
from harness.worker.calls import BATCH
from harness.worker.serve import OUT_OF_MEMORY

PATIENCE = 3
"""How many times its allowance a call must stay silent to have hung."""

_MOST_DEATHS_A_CALL = {"crash": 30, "hang": 2, "memory": 2}
_SOONER = 5
_CALL_WEIGHT = 2000
"""The elements that take as long to send as one call."""
_SMALL = 2**20
"""No host is short of the memory for a call on this many elements, twice running."""
_TROUBLES: dict[str, Trouble] = {"hang": "hang", OUT_OF_MEMORY: "memory"}


class Step(NamedTuple):
    """One thing that a runner was asked to do, and what came of it."""

    calls: Sequence[Call]
    views: bool
    how: Literal["smooth", "run", "insist"]
    """A smooth step is a run in which each call was made once, and the worker lived."""
    fingerprint: str


class Runner:
    """Makes the calls of one op on one backend."""

    def __init__(self, worker: Worker, profile: LibraryProfile) -> None:
        self.worker, self.profile, self.backend = worker, profile, worker.backend
        self.hangs = self.deaths = 0
        self.listener: Callable[[Step], None] | None = None
        self.messages = Messages(self.backend, profile)
        self._slowest = 0.0
        """The seconds of the slowest call that answered, scaled to a small one."""
        self._harmless: dict[str, Any] | None = None
        """The first call that answered."""

    def run(self, calls: Sequence[Call], views: bool = False) -> list[Outcome]:
        messages, deaths = self.messages.of(calls, views), self.deaths
        made: dict[int, Outcome] = {}
        while pending := [n for n in range(len(calls)) if n not in made]:
            try:
                made.update(zip(pending, self._send([messages[n] for n in pending]), strict=True))
            except DiedError as death:
                if death.mark == BATCH:
                    messages = [message | {"batched": False} for message in messages]
                elif left := [n for n in pending[max(death.call, 0) :] if n not in made]:
                    made[left[0]] = self._after(death, messages[left[0]])
        outcomes = [
            self._short_of_memory(message) if _raised_for_memory(made[n]) else made[n]
            for n, message in enumerate(messages)
        ]
        if self.listener:
            smooth = deaths == self.deaths and not any(map(_raised_for_memory, made.values()))
            self.listener(Step(calls, views, "smooth" if smooth else "run", fingerprint(outcomes)))
        return outcomes

    def repeats(self, steps: Iterable[Step]) -> bool:
        """Whether earlier steps have the same outcomes now. The worker compares the smooth ones."""
        jobs: list[tuple[list[dict[str, Any]], str]] = []
        size = 0
        for step in steps:
            if step.how == "smooth":
                messages = self._timed(
                    self.messages.of(step.calls, step.views), self.backend.timeout
                )
                jobs.append((messages, step.fingerprint))
                size += sum(_CALL_WEIGHT + message["size"] for message in messages)
            if step.how != "smooth" or size > _SMALL:
                if not self._repeat(jobs):
                    return False
                jobs, size = [], 0
            if step.how != "smooth" and fingerprint(self._again(step)) != step.fingerprint:
                return False
        return self._repeat(jobs)

    def _again(self, step: Step) -> list[Outcome]:
        if step.how == "insist":
            return [self.insist(call, step.views) for call in step.calls]
        return self.run(step.calls, step.views)

    def _repeat(self, jobs: list[tuple[list[dict[str, Any]], str]]) -> bool:
        try:
            return list(self.worker.job(".calls:repeat", jobs)) == [True]
        except DiedError:
            return False

    def _short_of_memory(self, message: dict[str, Any]) -> Outcome:
        """Make again a call that raised for want of the host's memory, which others use too."""
        outcome = self._patiently(message)
        if message["size"] <= _SMALL and _raised_for_memory(outcome):
            return replace(outcome, trouble="raises")
        return outcome

    def insist(self, call: Call, views: bool = False) -> Outcome:
        """Make a call that was stopped early again, and give it all its time."""
        outcome = self._patiently(*self.messages.of([call], views))
        if self.listener:
            self.listener(Step([call], views, "insist", fingerprint([outcome])))
        return outcome

    @property
    def only_dies(self) -> bool:
        """Whether calls have crashed or hung, and none has ever answered."""
        return bool(self.deaths) and self._harmless is None

    def allowance(self, call: Call) -> float:
        """The seconds after which it is suspected to hang."""
        return self.backend.timeout * _scale(call.case.size)

    def _send(self, messages: list[dict[str, Any]], patient: bool = False) -> Iterator[Outcome]:
        seconds = self.backend.timeout
        # A first call may import and compile, and so has all its time at once.
        if patient or not (self._harmless or self.hangs or len(messages) > 1):
            seconds *= PATIENCE
        elif self.hangs:
            seconds = min(seconds, max(seconds / _SOONER, _SOONER * self._slowest))
        timed = iter(self._timed(messages, seconds))
        try:
            for replies in self.worker.job(".calls:run", messages):
                for reply, message in zip(replies, timed, strict=False):
                    self._slowest = max(
                        self._slowest, reply.pop("seconds") / _scale(message["size"])
                    )
                    self._harmless = self._harmless or message
                    yield from_reply(reply)
        except DiedError:
            self.deaths += 1
            raise

    def _timed(self, messages: list[dict[str, Any]], seconds: float) -> list[dict[str, Any]]:
        for message in messages:
            message["seconds"] = seconds * _scale(message["size"])
        return messages

    def _count_hang(self) -> None:
        """Calls will now meet new processes, so time how one of those starts up and compiles."""
        if self._harmless and not self.hangs:
            with contextlib.suppress(DiedError):
                list(self._send([self._harmless]))
        self.hangs += 1

    def _after(self, death: DiedError, message: dict[str, Any]) -> Outcome:
        """A death counts only if it happens again: the machine may be busy, or short of memory."""
        if death.cause == "hang" and self.hangs:
            outcome = self._died(death, message)
            return replace(outcome, stopped_early=outcome.trouble == "hang" and not self.only_dies)
        waited = message["seconds"] > self.backend.timeout * _scale(message["size"])
        if death.cause == "hang" and waited:
            return self._died(death, message)
        return self._patiently(message)

    def _patiently(self, message: dict[str, Any]) -> Outcome:
        try:
            (outcome,) = self._send([message], patient=True)
        except DiedError as death:
            return self._died(death, message)
        return outcome

    def _died(self, death: DiedError, message: dict[str, Any]) -> Outcome:
        """The outcome of a death. If the call is in rows, the other rows are still made."""
        odd: dict[int, str] = {}
        while True:
            trouble = _TROUBLES.get(death.cause, "crash")
            if trouble == "hang":
                self._count_hang()
            if message["rows"] is None or death.mark < 0:
                return Outcome(trouble=trouble, message=death.cause)
            odd[death.mark] = DIED
            if len(odd) >= _MOST_DEATHS_A_CALL[trouble]:
                return Outcome(odd=odd)
            try:
                (rest,) = self._send([message | {"skipped": set(odd)}])
            except DiedError as again:
                death = again
            else:
                return Outcome(rest.outputs, odd=odd | dict(rest.odd))


def _raised_for_memory(outcome: Outcome) -> bool:
    """One that was stopped for the memory that it took has been made twice already."""
    return outcome.trouble == "memory" and outcome.message != OUT_OF_MEMORY


def _scale(size: int) -> float:
    return 1 + size / 200_000
