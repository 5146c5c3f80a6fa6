"""Writes records as YAML, and adds to a known file without touching what is there."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from harness.errors import HarnessError


def dump(data: Any) -> str:
    return yaml.safe_dump(_tidied(data), sort_keys=False, default_flow_style=None, width=84)


class _Folded(str):
    """A text that is too long for one line."""


class _Block(dict[str, Any]):
    """A mapping that is written one key a line."""


yaml.SafeDumper.add_representer(
    _Block,
    lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data.items(), False),
)


yaml.SafeDumper.add_representer(
    _Folded, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, ">")
)


def _tidied(data: Any, key: str = "") -> Any:
    if key == "pins":
        return data
    if isinstance(data, dict):
        return _Block({key: _tidied(value, key) for key, value in data.items()})
    if isinstance(data, list):
        lone = len(data) == 1 and isinstance(data[0], str)
        return data[0] if lone else [_tidied(item) for item in data]
    return _Folded(data) if key in ("where", "returns") and len(data) > 80 else data


def comment(text: str) -> str:
    return "# " + "".join(letter if letter.isprintable() else " " for letter in text)[:200] + "\n"


def edited(path: Path, explains: Mapping[int, Any], records: Sequence[str]) -> bytes:
    """The file with `explains` given to the records on some lines, and with more records."""
    raw = path.read_bytes() if path.exists() else b""
    encoding = yaml.reader.Reader(raw).encoding or "utf-8"
    text = raw.decode(encoding)
    ending = "\r\n" if "\r\n" in text else "\n"
    root = yaml.compose(text, yaml.SafeLoader)
    old = root.value if isinstance(root, yaml.SequenceNode) else []
    if (
        records
        and root is not None
        and (not old or getattr(root, "flow_style", None) or re.search(r"(?m)^\.\.\.", text))
    ):
        raise HarnessError(f"cannot add to {path}: it does not end in a list of `- ` records")
    for node in reversed(old):
        if ways := explains.get(node.start_mark.line + 1):
            why = next(key.start_mark for key, _ in node.value if key.value == "why")
            if node.flow_style:
                listed = yaml.safe_dump(ways, default_flow_style=True, width=10**6).strip()
                new = f"explains: {listed}, "
            else:
                indent = " " * why.column
                new = f"explains:\n{textwrap.indent(dump(ways), f'{indent}  ')}{indent}"
            text = text[: why.index] + new.replace("\n", ending) + text[why.index :]
    for record in records:
        gap = "\n" * bool(text) + "\n" * (text[-1:] not in ("", "\n", "\r"))
        indent = " " * root.start_mark.column if root else ""
        text += (gap + textwrap.indent(record, indent)).replace("\n", ending)
    return text.encode(encoding)
