"""Turns calls into the messages that a worker takes."""

from collections.abc import Sequence
from functools import lru_cache
from string import Template
from typing import Any

import numpy as np

from harness.backends.backend import Backend
from harness.backends.call import Call, arrays_in
from harness.backends.layouts import lay
from harness.numerics.dtypes import DType, dtype_of, widen
from harness.spec.forms import COMMON_IMPORTS, free_names
from harness.spec.profile import LibraryProfile


class Messages:
    def __init__(self, backend: Backend, profile: LibraryProfile) -> None:
        self.backend, self.profile = backend, profile
        self._imports: dict[tuple[str, ...], tuple[str, ...]] = {}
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

    def of(self, calls: Sequence[Call], views: bool) -> list[dict[str, Any]]:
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


def _builtin(value: Any) -> Any:
    """Without NumPy scalars, which another NumPy could not unpickle."""
    if isinstance(value, tuple | list):
        return type(value)(map(_builtin, value))
    return value.item() if isinstance(value, np.generic) else value
