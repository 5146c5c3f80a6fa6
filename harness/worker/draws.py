"""The jobs that draw from a sampler. They count where the draws lie, and keep one block at most."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from .arguments import code
from .calls import IMPORT_SECONDS
from .serve import Session, describe_error, is_absent
from .wire import Message, readable


class _Stream:
    def __init__(self, session: Session, order: Message) -> None:
        self.session, self.order, self.adapter = session, order, session.adapter
        # An adapter's `counting` is a namespace like NumPy's for arrays on its accelerator.
        self.device = getattr(self.adapter, "counting", None)
        self.np = self.device or np
        session.watch(IMPORT_SECONDS)
        self.names = dict(session.names(order["imports"]))
        exec(order["setup"], self.names)
        self.restart()

    def restart(self) -> None:
        exec(self.order["seed"], self.names)

    def call(self) -> Any:
        return eval(code(self.order["text"]), self.names)

    def block(self) -> Any:
        """The draws of several calls in one array, as float64 or as integers of 64 bits."""
        self.session.watch(self.order["seconds"])
        parts = [self.call() for _ in range(self.order["calls"])]
        if self.device is None:
            parts = [readable(*self.adapter.to_host(part)) for part in parts]
        x = self.np.concatenate(parts) if len(parts) > 1 else parts[0]
        return self.np.asarray(x, dtype=getattr(self.np, self.order["wide"]))


def _refusal(session: Session, error: Exception) -> Message:
    session.check_device()
    kind = (
        "missing" if is_absent(error) else "broken" if isinstance(error, ImportError) else "raises"
    )
    return {"error": describe_error(error), "kind": kind}


def probe(session: Session, order: Message) -> Iterator[Message]:
    """One call, made twice from the same seed."""
    seen = []
    try:
        stream = _Stream(session, order)
        for _ in range(2):
            session.watch(order["seconds"])
            host, dtype = session.adapter.to_host(stream.call())
            seen.append(host.tobytes())
            stream.restart()
    except Exception as error:
        yield _refusal(session, error)
    else:
        yield {"dtype": dtype, "shape": tuple(host.shape), "repeats": seen[0] == seen[1]}


def count(session: Session, order: Message) -> Iterator[Message]:
    """For each event its hits, its trials and an example; for each cut the values up to each edge.

    With `until`, it stops after the first block that has a hit.
    """
    stream = _Stream(session, order)
    xp = stream.np
    scope = {"np": xp, "inf": float("inf")}
    exec(order["detectors"], scope)
    events = [[0, 0, None] for _ in order["events"]]
    cuts: list[list[Any]] = [[0, 0] for _ in order["cuts"]]
    done = 0
    while done < order["blocks"] and not (order["until"] and any(e[0] for e in events)):
        try:
            x = scope["x"] = stream.block()
        except Exception as error:
            yield _refusal(session, error)
            return
        done += 1
        for tally, (statistic, text) in zip(events, order["events"]):
            scope["s"] = eval(code(statistic), scope) if statistic else None
            _tally(tally, eval(code(text), scope), x, xp)
        for cut, (statistic, edges) in zip(cuts, order["cuts"]):
            values = xp.sort(eval(code(statistic), scope))
            below = xp.searchsorted(values, xp.asarray(edges, dtype=values.dtype), side="right")
            cut[:] = cut[0] + below, cut[1] + len(values)
    yield {"blocks": done, "events": events, "cuts": [(b.tolist(), n) for b, n in cuts]}


def _tally(tally: list[Any], truths: Any, x: Any, xp: Any) -> None:
    hits = int(xp.count_nonzero(truths))
    tally[0] += hits
    tally[1] += len(truths.reshape(-1))
    if hits and tally[2] is None and tuple(truths.shape) == tuple(x.shape[: truths.ndim]):
        rows = truths.reshape(len(x), -1).any(1)
        tally[2] = x[rows][0].reshape(-1)[:9].tolist()
