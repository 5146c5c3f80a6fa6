"""The job that traces a user's torch reference."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from . import wire
from .calls import IMPORT_SECONDS
from .serve import Session, describe_error
from .torch_trace import UntraceableError, trace

if TYPE_CHECKING:
    from .wire import Message


def run(session: Session, order: Message) -> Iterator[Message]:
    session.watch(IMPORT_SECONDS)
    reference = session.names(order["imports"])[order["name"]]
    args = [
        session.adapter.from_host(wire.unpack(arg), arg["dtype"]) if is_array else arg
        for is_array, arg in order["args"]
    ]
    try:
        yield {"graph": trace(reference, args)}
    except Exception as error:
        session.check_device()
        yield {"error": describe_error(error), "untraceable": isinstance(error, UntraceableError)}
