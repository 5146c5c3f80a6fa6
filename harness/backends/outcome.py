"""What came of a call, and its form as a worker's reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from harness.numerics.dtypes import DTYPES, Array
from harness.worker import wire

Trouble = Literal["raises", "missing", "broken", "uncaptured", "memory", "crash", "hang"]
"""`missing`: a name in the form does not exist. `broken`: a module exists and fails to import.
`uncaptured`: a compiler would have run the call eagerly."""

UNANSWERED = ("broken", "uncaptured", "memory")
"""The troubles that say nothing of the op, for it or against it."""

DIED = "died"
"""The hint of a row on which the worker crashed or hung."""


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


def fingerprint(outcomes: Sequence[Outcome]) -> str:
    return wire.fingerprint([_reply(outcome) for outcome in outcomes])


def _reply(outcome: Outcome) -> dict[str, Any]:
    """As a worker would have sent it."""
    outputs, written = list(map(vars, outcome.outputs)), outcome.written and vars(outcome.written)
    renamed = {"kind": outcome.trouble, "error": outcome.message}
    return vars(outcome) | renamed | {"outputs": outputs, "written": written}


def from_reply(reply: dict[str, Any]) -> Outcome:
    outputs = tuple(Output(**packed) for packed in reply.pop("outputs", ()))
    written = Output(**reply.pop("written")) if "written" in reply else None
    trouble, message = reply.pop("kind", None), reply.pop("error", "")
    return Outcome(outputs, trouble, message, written=written, **reply)
