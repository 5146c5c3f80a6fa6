"""Builds the arguments of a call inside the worker."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from . import transfers
from .serve import Session
from .wire import Message


@lru_cache(maxsize=4096)
def code(text: str) -> Any:
    return compile(text, "<call>", "eval")


class Arguments:
    """The names that one call's text can use, with the buffers that its arrays are views of."""

    def __init__(
        self, session: Session, mover: transfers.Direct, call: Message, row: int | None = None
    ) -> None:
        self.call, self.row, self.adapter, self.mover = call, row, session.adapter, mover
        self.names = dict(session.names(call["imports"]))
        self.buffers: list[tuple[str, Any, bytes, Any]] = []
        for name, value in call["args"].items():
            self.names[name] = self._build(name, value)
        if call["alias"]:
            self.names["out"] = self.names[call["alias"]]

    def _build(self, name: str, value: Any) -> Any:
        kind, content = value
        if kind in ("list", "tuple"):
            items = [self._build(name, item) for item in content]
            return items if kind == "list" else tuple(items)
        if kind == "dtype":
            return self.adapter.dtype(content)
        if kind == "scalars":
            return content[self.row]
        if kind != "array":
            return content
        buffer, data = self.mover.put(content, self.row)
        view = eval(code(content["view"]), self.names, {"_": buffer}) if content["view"] else buffer
        self.buffers.append((name, buffer, data, view))
        return view
