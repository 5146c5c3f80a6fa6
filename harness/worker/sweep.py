"""The job that sweeps a piece: it makes the inputs, calls the op, and screens the results."""

from __future__ import annotations

import contextlib
import importlib
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from . import sweep_device
from .calls import IMPORT_SECONDS
from .serve import Session
from .sweep_inputs import widen
from .sweep_op import NoReferenceError, Op, TroubleError
from .sweep_segment import Segment
from .wire import Host, Message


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
            segment = Segment(space, op.measure, first)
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
