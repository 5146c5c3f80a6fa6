"""Lays a spec over the template, or the other spec, that it is `like`."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from harness.spec.document import Table

_REPLACED_WHOLE = ("args", "returns", "tolerance", "when")
_FUNCTION_KEYS = ("oracle", "inputs", "domain", "gradient", "bound", "relations", "tolerance")
_FILE_FUNCTION = re.compile(r"[^\s|]+\.py(?=:\w+)")


def overlay(base: Table, top: Table) -> Table:
    """Mappings merge key by key; anything else in `top` replaces what `base` has."""
    merged = base.without()
    merged.place = top.place
    for key, value in top.items():
        below = base.get(key)
        if isinstance(value, Table) and isinstance(below, Table) and key not in _REPLACED_WHOLE:
            value = overlay(below, value)
        elif key == "differs" and isinstance(value, list) and isinstance(below, list):
            value = below + value
        merged.put(key, value, top.places[key])
    return merged


def states_a_call(table: Table, libraries: Collection[str]) -> bool:
    sections = (table.get(library) for library in libraries)
    return any(isinstance(s, str) or (isinstance(s, dict) and "call" in s) for s in sections)


def without_forms(op: Table, libraries: Collection[str]) -> Table:
    """An op's contract alone, for a spec about somebody's own version of that op.

    With the forms, the libraries' functions and their bugs would be reported under its name.
    """
    contract = op.without("also")
    for library in libraries:
        contract.put(library, None, op.place)
    return contract


def fill(data: Any, op: str) -> Any:
    """Replace `$op` in every text, so that a spec built on this one keeps this op's name."""
    if isinstance(data, Table):
        filled = Table(data.place)
        for key, value in data.items():
            filled.put(key, fill(value, op), data.places[key])
        return filled
    if isinstance(data, list):
        return [fill(item, op) for item in data]
    return re.sub(r"\$op\b", lambda _: op, data) if isinstance(data, str) else data


def anchor(data: Any, folder: Path, names_function: bool = False) -> Any:
    """Make each `file.py:name` absolute, as seen from the folder of the spec that says it."""
    if isinstance(data, Table):
        for key, value in data.items():
            inside = names_function or key in (*_FUNCTION_KEYS, "args", "sampler")
            data[key] = anchor(value, folder, inside)
    elif isinstance(data, list):
        return [anchor(item, folder, names_function) for item in data]
    elif isinstance(data, str) and names_function:
        return _FILE_FUNCTION.sub(lambda found: str(folder / found[0]), data)
    return data


def plain(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: plain(value) for key, value in data.items()}
    return [plain(item) for item in data] if isinstance(data, list) else data
