"""Stores a witness's arguments in the results, and reads them back as a case. Both are data."""

import base64
import zlib
from typing import Any

import numpy as np

from harness.backends.call import Call, Out
from harness.cases.case import LAYOUTS, LAZY_VIEWS, Case
from harness.numerics.dtypes import DTYPES, DType, dtype_of

_LAYOUTS = {*LAYOUTS, *LAZY_VIEWS, "channels last", "cpu"}
_MOST_STORED = 400_000
_MOST_UNPACKED = 1 << 28


def dump(call: Call) -> dict[str, Any] | None:
    case = call.case
    stored = {
        "variant": call.variant,
        "dtype": call.dtype.name,
        "layout": call.layout,
        "purpose": case.purpose,
        "note": case.note,
        "order": case.order,
        "weighted": case.weighted,
        "every_way": case.every_way,
        "for_compiler": case.for_compiler,
        "directed": case.directed,
        "only": case.only,
        "rows": case.rows,
        "scalars": sorted(case.scalars),
        "args": {name: _dump(value) for name, value in case.args.items()},
    }
    if case.for_compiler:
        stored["every_form"] = case.every_form
    if out := call.out:
        stored["out"] = [
            list(map(str, out.dtypes)),
            list(map(list, out.shapes)),
            out.layout,
            out.alias,
            out.invalid,
        ]
    return stored if len(repr(stored)) <= _MOST_STORED else None


def _dump(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        data = base64.b64encode(zlib.compress(value.tobytes())).decode()
        return ["array", [dtype_of(value).name, list(value.shape), data]]
    if isinstance(value, list | tuple):
        return [type(value).__name__, [_dump(item) for item in value]]
    if isinstance(value, DType):
        return ["dtype", value.name]
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, float | complex):
        return [type(value).__name__, repr(value)]
    return ["value", value]


def load(stored: Any) -> tuple[str, DType, Case] | None:
    """The variant, the dtype and the case, or None if this is nothing that `dump` wrote."""
    try:
        if not set(stored["layout"].split("+")) <= _LAYOUTS:
            return None
        case = Case(
            args={name: _load(*value) for name, value in stored["args"].items()},
            purpose=stored["purpose"],
            layouts=(stored["layout"],),
            every_form=bool(stored.get("every_form", True)),
            for_compiler=bool(stored.get("for_compiler")),
            every_way=bool(stored.get("every_way")),
            directed=bool(stored.get("directed")),
            scalars=frozenset(stored["scalars"]),
            only=None if stored.get("only") is None else int(stored["only"]),
            rows=stored["rows"],
            short_list=True,
            note=stored["note"],
            # The first release said these two in the note.
            order=int(stored.get("order", 1 + stored["note"].startswith("second derivative"))),
            weighted=stored.get("weighted", stored["note"].endswith("weighted")),
        )
        return stored["variant"], DTYPES[stored["dtype"]], case
    except (AttributeError, KeyError, TypeError, ValueError, zlib.error):
        return None


def load_out(stored: Any) -> Out | None:
    try:
        dtypes, shapes, layout, alias, invalid = stored["out"]
        if layout not in _LAYOUTS or alias not in (None, *stored["args"]):
            return None
        return Out(
            tuple(DTYPES[d] for d in dtypes), tuple(map(tuple, shapes)), layout, alias, invalid
        )
    except (KeyError, TypeError, ValueError):
        return None


def _load(kind: str, content: Any) -> Any:
    if kind == "array":
        dtype, shape, data = content
        raw = zlib.decompressobj().decompress(base64.b64decode(data), _MOST_UNPACKED)
        return np.frombuffer(raw, DTYPES[dtype].numpy).reshape(shape)
    if kind in ("list", "tuple"):
        items = [_load(*item) for item in content]
        return items if kind == "list" else tuple(items)
    readers: dict[str, Any] = {"dtype": DTYPES.__getitem__, "float": float, "complex": complex}
    return content if kind == "value" else readers[kind](content)
