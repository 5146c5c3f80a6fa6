"""Runs calls through a backend's compiler. The harness sends each as the source of `op`."""

from __future__ import annotations

import linecache
from collections.abc import Callable
from typing import Any, NamedTuple

from .arguments import Arguments
from .serve import Session
from .wire import Message

FORWARD, BACKWARD, DYNAMIC, ALIASING = "forward", "backward", "dynamic", "aliasing"
"""The graphs into which the calls of one job go. The last two are called twice. Aliased inputs make
their graph compile again, which would spare a neighbour its second size."""

_staged: dict[tuple[Any, ...], Any] = {}


class NotCapturedError(Exception):
    """The compiler would run the call eagerly, which would test nothing."""


class _Member(NamedTuple):
    """One call of a shared graph."""

    function: Any
    arguments: Arguments
    uses: list[tuple[Any, ...]]
    """The arrays that its text gives to `op`, each time."""


def _define(session: Session, call: Message) -> Any:
    program = call["program"]
    filename = f"<call {abs(hash(program))}>"
    # Compilers read a function's source through `inspect`, which looks here.
    linecache.cache[filename] = (len(program), None, program.splitlines(True), filename)
    names = dict(session.names(call["imports"]))
    exec(compile(program, filename, "exec"), names)
    return names["op"]


def _stage(session: Session, function: Any, graph: str | None) -> Any:
    return session.adapter.stage(function, **({"dynamic": True} if graph == DYNAMIC else {}))


def evaluate(
    session: Session, call: Message, names: dict[str, Any], spare: dict[str, Any] | None = None
) -> Any:
    """`spare` has other arrays of the same values, for a call that writes."""
    plain = _define(session, call)
    # What the library refuses without the compiler is reported in the library's own words.
    eval(call["text"], {**(spare or names), "op": plain})
    key = (call["program"], call["text"], call["signature"])
    if key not in _staged:
        if len(_staged) > 100:
            _staged.clear()
        _staged[key] = _stage(session, plain, call.get("graph"))
    with session.adapter.capturing():
        for _ in range(session.adapter.runs):
            result = eval(call["text"], {**names, "op": _staged[key]})
    return result


def batch(
    session: Session, calls: dict[int, Message], build: Callable[[Message], Arguments]
) -> dict[int, Any]:
    """Arguments and results, from a few graphs for all calls: most of a graph's cost is fixed.

    Calls that are left out are compiled one by one, which shows which of them is at fault.
    """
    graphs: dict[str, dict[int, Message]] = {}
    for n, call in calls.items():
        graphs.setdefault(call["graph"], {})[n] = call
    return {n: made for alike in graphs.values() for n, made in _halving(session, alike, build)}


def _halving(
    session: Session, calls: dict[int, Message], build: Callable[[Message], Arguments]
) -> list[tuple[int, Any]]:
    """A graph that fails is tried in halves, so that one bad call costs few compilations."""
    members = {n: member for n, call in calls.items() if (member := _member(session, call, build))}
    if len(members) < 2:
        return []
    try:
        results = _together(session, list(members.values()))
        return [
            (n, (each.arguments, result)) for (n, each), result in zip(members.items(), results)
        ]
    except Exception:
        session.check_device()
        items, half = [(n, calls[n]) for n in members], len(members) // 2
        halves = (dict(items[:half]), dict(items[half:]))
        return [made for part in halves for made in _halving(session, part, build)]


def _member(
    session: Session, call: Message, build: Callable[[Message], Arguments]
) -> _Member | None:
    """None for a call that the library refuses without the compiler."""
    function, arguments = _define(session, call), build(call)
    # To inline a function, Dynamo would import the module that its globals name.
    del function.__globals__["__name__"]
    accepted: list[bool] = []
    given: list[tuple[Any, ...]] = []

    def tried(*arrays: Any) -> Any:
        accepted.append(False)
        result = function(*arrays)
        accepted[-1] = True
        return result

    def noted(*arrays: Any) -> Any:
        given.append(arrays)
        return function(*arrays) if call["graph"] == BACKWARD else None

    try:
        eval(call["text"], {**build(call).names, "op": tried})
        eval(call["text"], {**arguments.names, "op": noted})
    except Exception:
        session.check_device()
        return None
    return _Member(function, arguments, [each for each, ok in zip(given, accepted) if ok])


def _together(session: Session, members: list[_Member]) -> list[Any]:
    kind = members[0].arguments.call["graph"]
    source = "lambda inputs: [f(*arrays) for f, arrays in zip(functions, inputs)]"
    graph = _stage(session, eval(source, {"functions": [m.function for m in members]}), kind)
    inputs = [member.uses[-1] for member in members]
    if kind in (DYNAMIC, ALIASING):
        graph([member.uses[0] for member in members])
    if kind != BACKWARD:
        return list(graph(inputs))

    def gradient(n: int, arguments: Arguments) -> Any:
        def op(*arrays: Any) -> Any:
            return graph([*inputs[:n], arrays, *inputs[n + 1 :]])[n]

        return eval(arguments.call["text"], {**arguments.names, "op": op})

    return [gradient(n, member.arguments) for n, member in enumerate(members)]
