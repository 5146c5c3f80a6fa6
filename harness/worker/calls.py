"""The job that makes calls: builds the arguments, evaluates the form, and says what happened."""

from __future__ import annotations

import time
import traceback
from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

from . import faults, staging, transfers, wire
from .arguments import Arguments, code
from .serve import Session, describe_error, is_absent
from .wire import Message

IMPORT_SECONDS = 600
BATCH = -2
"""The mark while several calls are compiled as one graph."""
_HELD_SECONDS = 0.05
"""Replies wait for each other this long. A crash loses them, and their calls are made again."""


def run(session: Session, calls: list[Message]) -> Generator[list[Message], None, list[Message]]:
    """Replies with lists, which between them have a reply for each call."""
    held: list[Message] = []
    began = sent = time.monotonic()
    for reply in _replies(session, calls):
        ended = time.monotonic()
        reply["seconds"], began = ended - began, ended
        held.append(reply)
        if ended - sent > _HELD_SECONDS:
            yield held
            held, began = [], time.monotonic()
            sent = began
    return held


def repeat(session: Session, jobs: list[tuple[list[Message], str]]) -> Iterator[bool]:
    """Whether each list of calls does what its fingerprint says, to the bit."""
    yield all(wire.fingerprint(list(_replies(session, calls))) == seen for calls, seen in jobs)


def _replies(session: Session, calls: list[Message]) -> Iterator[Message]:
    ready: dict[int, Any] = {}
    mover = transfers.for_job(session.adapter, calls)
    together = [n for n, call in enumerate(calls) if call["batched"]]
    if len(together) > 1:
        session.watch(IMPORT_SECONDS + sum(calls[n]["seconds"] for n in together), BATCH)
        build = partial(Arguments, session, mover)
        ready = staging.batch(session, {n: calls[n] for n in together}, build)
    last: dict[int, bytes] = {}
    for session.call, call in enumerate(calls):
        try:
            session.watch(IMPORT_SECONDS)
            session.names(call["imports"])
        except ImportError as error:
            yield {
                "error": describe_error(error),
                "kind": "missing" if is_absent(error) else "broken",
            }
            continue
        if call["rows"] is not None:
            reply = _rows(session, mover, call)
        else:
            session.watch(call["seconds"])
            made = ready.get(session.call)
            reply = _once(session, call, *made) if made else _make(session, mover, call)
        # Most forms and layouts give the same bits, and one object is sent and hashed only once.
        for output in reply.get("outputs", ()):
            data = output["data"]
            output["data"] = last[len(data)] = (
                last[len(data)] if last.get(len(data)) == data else data
            )
        yield reply


def _make(
    session: Session, mover: transfers.Direct, call: Message, row: int | None = None
) -> Message:
    reply = _once(session, call, Arguments(session, mover, call, row))
    # An earlier call's stray write may have hit the shared upload, and this one is not to blame.
    if "changed" in reply and mover.discard():
        session.watch(call["seconds"], -1 if row is None else row)
        reply = _once(session, call, Arguments(session, mover, call, row))
    return reply


def _once(session: Session, call: Message, arguments: Arguments, *computed: Any) -> Message:
    adapter, target = session.adapter, call["destination"]
    mover, buffers = arguments.mover, [buffer for _, buffer, _, _ in arguments.buffers]
    reply: Message = {}
    try:
        result = computed[0] if computed else _evaluate(session, call, arguments)
        if target:
            destination = _parts(arguments.names[target])
            returned = _parts(result)
            if result is not None and any(a is not b for a, b in zip(returned, destination)):
                reply["copy"] = True
            result = tuple(destination)
        reply["outputs"], afterwards = _fetch(mover, result, [] if call["twice"] else buffers)
        if call["twice"]:
            session.watch(call["seconds"])
            again, afterwards = _fetch(mover, _evaluate(session, call, arguments), buffers)
            if again != reply["outputs"]:
                reply["unsteady"] = True
    except (Exception, SystemExit) as error:
        session.check_device()
        reply = {"error": describe_error(error), "kind": _kind(error)}
        result, afterwards = (), [adapter.to_host(buffer) for buffer in buffers]
    for (name, buffer, before, view), after in zip(arguments.buffers, afterwards):
        if name == target:
            if after[0].tobytes() != before and ("error" in reply or view is not buffer):
                reply.setdefault("written", wire.pack(*after))
        elif after[0].tobytes() != before:
            reply["changed"] = name
        elif not target and before and any(_shares(adapter, r, buffer) for r in _parts(result)):
            reply["view"] = name
    return reply


def _evaluate(session: Session, call: Message, arguments: Arguments) -> Any:
    if not call["program"]:
        return eval(code(call["text"]), arguments.names)
    spare = Arguments(session, arguments.mover, call).names if call["destination"] else None
    return staging.evaluate(session, call, arguments.names, spare)


def _parts(result: Any) -> list[Any]:
    return list(result) if isinstance(result, (tuple, list)) else [result]


def _fetch(mover: transfers.Direct, result: Any, buffers: list[Any]) -> tuple[Any, Any]:
    """The outputs, packed, and the buffers as they now are."""
    parts = _parts(result)
    fetched = mover.fetch(parts + buffers)
    return [wire.pack(*each) for each in fetched[: len(parts)]], fetched[len(parts) :]


def _shares(adapter: Any, result: Any, buffer: Any) -> bool:
    shares = getattr(adapter, "shares", None)
    return bool(shares and type(result) is type(buffer) and shares(result, buffer))


def _kind(error: BaseException) -> str:
    if faults.lacks_memory(error):
        return "memory"
    if isinstance(error, staging.NotCapturedError):
        return "uncaptured"
    # Only a name in the form's own text counts as absent. Deeper down, it is the library's error.
    frames = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
    last = [frame for frame in frames if "getattr" not in frame.co_name][-1]
    own = last.co_filename.startswith("<call")
    return "missing" if isinstance(error, AttributeError) and own else "raises"


def _rows(session: Session, mover: transfers.Direct, call: Message) -> Message:
    """One call a row, stacked. A row that is unlike the first sound one is only named as odd."""
    results: dict[int, Any] = {}
    odd: dict[int, str] = {}
    usual = None
    for row in range(call["rows"]):
        if row in call["skipped"]:
            continue
        session.watch(call["seconds"], row)
        reply = _make(session, mover, call, row)
        outputs = reply.pop("outputs", None)
        if call["views"]:
            reply.pop("view", None)
        look = outputs and [(output["shape"], output["dtype"]) for output in outputs]
        if not reply and look == (usual or look):
            results[row], usual = outputs, look
        else:
            odd[row] = str(reply.get("error") or [*reply, look])[:60]
    if not results:
        return {"odd": odd}
    filler = next(iter(results.values()))
    table = [results.get(row, filler) for row in range(call["rows"])]
    stacked = [
        {
            **part,
            "shape": (len(table), *part["shape"]),
            "data": b"".join(r[n]["data"] for r in table),
        }
        for n, part in enumerate(filler)
    ]
    return {"outputs": stacked, "odd": odd}
