"""Reads `[tool.op-harness]` from the user's pyproject.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.errors import HarnessError

SECTION = "op-harness"


@dataclass(frozen=True)
class Config:
    path: Path = Path("pyproject.toml")
    specs: tuple[Path, ...] = ()
    default_backends: tuple[str, ...] = ()
    backends: Mapping[str, Any] = field(default_factory=dict)
    """Tables, which `backends.configured` turns into backends."""


def find(start: Path) -> Config:
    """From the nearest pyproject.toml, in this folder or above it."""
    files = (folder / "pyproject.toml" for folder in (start, *start.parents))
    path = next((file for file in files if file.is_file()), None)
    if path is None:
        return Config()
    try:
        tools = tomllib.loads(path.read_text(encoding="utf-8-sig")).get("tool", {})
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise HarnessError(f"{path}: cannot read it: {error}") from None
    table = tools.get(SECTION, {})
    where = f"{path}: [tool.{SECTION}]"
    if not isinstance(table, dict) or "op_harness" in tools:
        raise HarnessError(f"{where} must be a table, and spelt with a hyphen")
    for key in table.keys() - {"specs", "default-backends", "backends"}:
        raise HarnessError(
            f"{where}: unknown key `{key}`; expected specs, default-backends, backends"
        )
    backends = table.get("backends", {})
    if not isinstance(backends, dict) or not all(isinstance(b, dict) for b in backends.values()):
        raise HarnessError(
            f"{where}: `backends` holds a table for each backend that you define; "
            "to choose which ones run, use `default-backends`"
        )
    specs = tuple(path.parent / folder for folder in _texts(table, "specs", where))
    return Config(path, specs, _texts(table, "default-backends", where), backends)


def _texts(table: Mapping[str, Any], key: str, where: str) -> tuple[str, ...]:
    value = table.get(key, [])
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise HarnessError(f"{where}: `{key}` must be a list of strings")
    return tuple(texts)
