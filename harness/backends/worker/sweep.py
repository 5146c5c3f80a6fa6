"""The job that sweeps a piece: it makes the inputs, calls the op, and screens the results."""

from __future__ import annotations

import contextlib
import importlib
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from . import staging, sweep_device
from .calls import IMPORT_SECONDS, code
from .serve import Session, describe_error
from .sweep_errors import Ruler
from .sweep_inputs import Space, widen
from .sweep_segment import Segment

if TYPE_CHECKING:
    from .wire import Host

    Message = dict[str, Any]


class TroubleError(Exception):
    """The op raised, or returned another dtype or shape than it must."""


class NoReferenceError(Exception):
    """Neither the oracle's screen nor the op itself can be had in float64."""


class Op:
    """The op and its float64 reference, on arrays of the backend."""

    def __init__(self, session: Session, task: Message) -> None:
        self.session, self.task, self.adapter = session, task, session.adapter
        self.space, self.ruler = Space(*task["space"]), Ruler(*task["ruler"])
        self.names = dict(session.names(task["imports"]))
        self.names.update({name: eval(text, self.names) for name, text in task["settings"].items()})
        self.reference_text = ""

    def __call__(self, operands: list[Any]) -> Any:
        task = self.task
        self.names.update(zip(task["operands"], operands))
        try:
            if task["program"]:
                signature = tuple((tuple(each.shape), str(each.dtype)) for each in operands)
                return staging.evaluate(self.session, {**task, "signature": signature}, self.names)
            return eval(code(task["text"]), self.names)
        except (Exception, SystemExit) as error:
            self.session.check_device()
            raise TroubleError(describe_error(error)) from None

    def fetch(self, result: Any, count: int) -> Host:
        try:
            host, dtype = self.adapter.to_host(result)
        except Exception as error:
            self.session.check_device()
            raise TroubleError(describe_error(error)) from None
        if (dtype, host.shape) != (self.task["result"], (count,)):
            raise TroubleError(f"it returns {dtype} of shape {host.shape}")
        return host if dtype == "float32" else widen(host, dtype)

    def screen(self, spelling: Message, trial: list[Any]) -> Callable[[list[Any]], Any] | None:
        """The oracle's screen, if it can be said in these names."""
        text = self.task["screen"]

        def screen(wide: list[Any]) -> Any:
            return eval(code(text), spelling, dict(zip("ab", wide)))

        with contextlib.suppress(Exception):
            if text and tuple(screen(trial).shape) == tuple(trial[0].shape):
                self.reference_text = "the oracle's screen"
                return screen
        return None

    def itself(self, wide: list[Any]) -> Any:
        """The reference of last resort: the same call, in float64."""
        self.reference_text = "the op in float64"
        try:
            result = self(wide)
        except TroubleError as error:
            raise NoReferenceError(str(error)) from None
        return result


class OnHost:
    """Screens in the host's memory, block by block."""

    def __init__(self, op: Op) -> None:
        self.op, self.space, self.adapter = op, op.space, op.adapter
        spelling = {"np": np, "constant": float}
        if "special." in (op.task["screen"] or ""):
            with contextlib.suppress(ImportError):
                spelling["special"] = importlib.import_module("scipy.special")
        self.reference = op.screen(spelling, [np.ones(2)] * self.space.arity)
        # Once glibc has freed a large buffer, it stops returning block-sized ones to the system.
        np.empty(1 << 24, np.uint8)

    def compute(self, start: int) -> tuple[Host, Host]:
        """The results of one block, and their reference."""
        op, space = self.op, self.space
        operands = space.operands(space.indices(start))
        wide = [widen(each, space.dtype) for each in operands]
        result = op([self.adapter.from_host(each, space.dtype) for each in operands])
        got = op.fetch(result, space.block)
        if self.reference:
            return got, np.asarray(self.reference(wide), np.float64)
        right = op.itself([self.adapter.from_host(each, "float64") for each in wide])
        return got, np.asarray(self.adapter.to_host(right)[0], np.float64)

    def segments(self, start: int, stop: int, skipped: list[int]) -> Iterator[Message]:
        op, space = self.op, self.space
        seconds = IMPORT_SECONDS if op.task["program"] else op.task["seconds"]
        for first in range(start, stop, space.segment):
            segment = Segment(space, op.ruler, first)
            for block in range(first, first + space.segment, space.block):
                if block not in skipped:
                    op.session.watch(seconds, block)
                    segment.add(block, *self.compute(block))
            yield segment.summary()


def screener(session: Session, task: Message) -> Any:
    op = Op(session, task)
    return sweep_device.OnDevice(op, task["kit"]) if task["kit"] else OnHost(op)


def run(session: Session, task: Message) -> Iterator[Message]:
    began = time.process_time()
    session.watch(IMPORT_SECONDS)
    screening = screener(session, task)
    try:
        segments = list(screening.segments(task["start"], task["stop"], task["skipped"]))
    except TroubleError as error:
        yield {"trouble": str(error), "mark": session.state()[1]}
    except NoReferenceError as error:
        yield {"no reference": str(error)}
    else:
        seconds = time.process_time() - began
        yield {"segments": segments, "reference": screening.op.reference_text, "seconds": seconds}
