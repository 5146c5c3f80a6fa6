"""Has a worker make calls, and gives the outcome of each, whatever happens to the worker."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from string import Template
from typing import Any, Literal, NamedTuple

import numpy as np

from harness.backends.call import Call, arrays_in
from harness.backends.layouts import lay
from harness.backends.process import DiedError, Worker
from harness.numerics.dtypes import DTYPES, Array, DType, dtype_of, widen
from harness.spec.forms import COMMON_IMPORTS, free_names
from harness.spec.profile import LibraryProfile
from harness.worker import wire
from harness.worker.calls import BATCH
from harness.worker.serve import OUT_OF_MEMORY

Trouble = Literal["raises", "missing", "broken", "uncaptured", "memory", "crash", "hang"]
"""`missing`: a name in the form does not exist. `broken`: a module exists and fails to import.
`uncaptured`: a compiler would have run the call eagerly."""

UNANSWERED = ("broken", "uncaptured", "memory")
"""The troubles that say nothing of the op, for it or against it."""

DIED = "died"
"""The hint of a row on which the worker crashed or hung."""

PATIENCE = 3
"""How many times its allowance a call must stay silent to have hung."""

_MOST_DEATHS_A_CALL = {"crash": 30, "hang": 2, "memory": 2}
_SOONER = 5
_CALL_WEIGHT = 2000
"""The elements that take as long to send as one call."""
_SMALL = 2**20
"""No host is short of the memory for a call on this many elements, twice running."""
_TROUBLES: dict[str, Trouble] = {"hang": "hang", OUT_OF_MEMORY: "memory"}


@dataclass(frozen=True, eq=False)
class Output:
    dtype: str
    shape: tuple[int, ...]
    data: bytes

    @property
    def array(self) -> Array | None:
        """None when the dtype is none that the harness knows."""
        if self.dtype not in DTYPES:
            return None
        return np.frombuffer(self.data, DTYPES[self.dtype].numpy).reshape(self.shape)


@dataclass(frozen=True, eq=False)
class Outcome:
    outputs: tuple[Output, ...] = ()
    """What it returned, or for a form that writes, what its destination now holds."""
    trouble: Trouble | None = None
    message: str = ""
    stopped_early: bool = False
    """Whether it was stopped early because others had hung. It may only be slow."""
    changed: str | None = None
    """An input whose memory it changed."""
    view: str | None = None
    """An input that shares memory with the result."""
    copy: bool = False
    """Whether it returned something else than its destination."""
    unsteady: bool = False
    written: Output | None = None
    """The destination's whole buffer, if that changed and the call raised or it is a view."""
    odd: Mapping[int, str] = field(default_factory=dict)
    """The rows that did not simply return like the others, each with a hint of how."""


class Step(NamedTuple):
    """One thing that a runner was asked to do, and what came of it."""

    calls: Sequence[Call]
    views: bool
    how: Literal["smooth", "run", "insist"]
    """A smooth step is a run in which each call was made once, and the worker lived."""
    fingerprint: str


def fingerprint(outcomes: Sequence[Outcome]) -> str:
    return wire.fingerprint([_reply(outcome) for outcome in outcomes])


class Runner:
    """Makes the calls of one op on one backend."""

    def __init__(self, worker: Worker, profile: LibraryProfile) -> None:
        self.worker, self.profile, self.backend = worker, profile, worker.backend
        self.hangs = self.deaths = 0
        self.listener: Callable[[Step], None] | None = None
        self._imports: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._slowest = 0.0
        """The seconds of the slowest call that answered, scaled to a small one."""
        self._harmless: dict[str, Any] | None = None
        """The first call that answered."""
        source = profile.source
        texts = [source.dtype, source.permute, source.broadcast, source.gradient, source.cpu]
        blank = dict.fromkeys(["x", "axes", "shape", "call", "name", "inner"], "_")
        used = {n for t in texts if t for n in free_names(Template(t).substitute(blank))}
        imports = COMMON_IMPORTS | profile.imports
        self._always = [imports[name] for name in sorted(used & imports.keys())]

    def imports(self, call: Call) -> tuple[str, ...]:
        own = call.form.imports
        if call.way:
            used = _names_in(call.text(self.profile.source)) - call.form.names
            own += tuple(line for name, line in self.profile.imports.items() if name in used)
        if own not in self._imports:
            statements, module = dict.fromkeys([*self._always, *own]), self.backend.module
            self._imports[own] = tuple(line.replace("$module", module) for line in statements)
        return self._imports[own]

    def run(self, calls: Sequence[Call], views: bool = False) -> list[Outcome]:
        messages, deaths = self._messages(calls, views), self.deaths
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
                messages = self._timed(self._messages(step.calls, step.views), self.backend.timeout)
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
        outcome = self._patiently(*self._messages([call], views))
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
                    yield _outcome(reply)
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

    def _messages(self, calls: Sequence[Call], views: bool) -> list[dict[str, Any]]:
        packed: dict[Any, Any] = {}
        return [self._message(call, views, packed) for call in calls]

    def _message(self, call: Call, views: bool, packed: dict[Any, Any]) -> dict[str, Any]:
        case, source, staged = call.case, self.profile.source, bool(self.backend.stage)
        args = {}
        for name, value, layout in call.arguments():
            if name in case.scalars:
                args[name] = ("scalars" if case.rows else "value", widen(value).tolist())
            elif name == "out":
                args[name] = self._encode(value, layout)
            else:
                if (id(value), layout) not in packed:
                    packed[id(value), layout] = self._encode(value, layout)
                args[name] = packed[id(value), layout]
        plain = not (call.destination or call.wrt or call.way or case.rows)
        arrays = [array for _, array in case.arrays()]
        return {
            "text": call.text(source, staged),
            "program": call.program(source) if staged else None,
            "signature": staged and (call.layout, *((a.shape, a.dtype.name) for a in arrays)),
            "batched": self.backend.compiles == "each call",
            "graph": call.graph,
            "imports": self.imports(call),
            "args": args,
            "rows": len(arrays[0]) if case.rows else None,
            "skipped": (),
            "views": views,
            "size": case.size,
            "destination": call.destination,
            "alias": call.out and call.out.alias,
            "twice": plain and not staged and not case.bulk and call.layout == case.layouts[0],
        }

    def _encode(self, value: Any, layout: str) -> tuple[str, Any]:
        if isinstance(value, np.ndarray):
            laid = lay(value, layout, self.profile.source)
            content = {"dtype": dtype_of(value).name, "shape": laid.buffer.shape}
            return "array", content | {"data": laid.buffer.tobytes(), "view": laid.view_of("_")}
        if arrays_in(value):
            return type(value).__name__, [self._encode(item, layout) for item in value]
        return ("dtype", value.name) if isinstance(value, DType) else ("value", _builtin(value))


_names_in = lru_cache(maxsize=1024)(free_names)


def _raised_for_memory(outcome: Outcome) -> bool:
    """One that was stopped for the memory that it took has been made twice already."""
    return outcome.trouble == "memory" and outcome.message != OUT_OF_MEMORY


def _scale(size: int) -> float:
    return 1 + size / 200_000


def _builtin(value: Any) -> Any:
    """Without NumPy scalars, which another NumPy could not unpickle."""
    if isinstance(value, tuple | list):
        return type(value)(map(_builtin, value))
    return value.item() if isinstance(value, np.generic) else value


def _reply(outcome: Outcome) -> dict[str, Any]:
    """As a worker would have sent it."""
    outputs, written = list(map(vars, outcome.outputs)), outcome.written and vars(outcome.written)
    renamed = {"kind": outcome.trouble, "error": outcome.message}
    return vars(outcome) | renamed | {"outputs": outputs, "written": written}


def _outcome(reply: dict[str, Any]) -> Outcome:
    outputs = tuple(Output(**packed) for packed in reply.pop("outputs", ()))
    written = Output(**reply.pop("written")) if "written" in reply else None
    trouble, message = reply.pop("kind", None), reply.pop("error", "")
    return Outcome(outputs, trouble, message, written=written, **reply)
