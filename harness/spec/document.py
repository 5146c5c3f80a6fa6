"""Reads a YAML file into plain data that remembers the file and line of every key."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from harness.errors import HarnessError

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_VALUES = 20_000
"""Counted with aliases expanded, which is what stops a file of nested aliases."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[-+]?\d+(_\d+)*")
_FLOAT = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|\.?(inf|infinity|nan))", re.IGNORECASE)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_TEXT_KEYS = ("versions", "source", "why")


@dataclass(frozen=True)
class Place:
    path: Path
    line: int = 1

    def __str__(self) -> str:
        here = Path.cwd()
        shown = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return f"{shown}:{self.line}"


class SpecError(HarnessError):
    """Everything that is wrong with some spec files, one problem a line."""

    def __init__(self, *problems: str) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=_file_and_line))
        super().__init__("\n".join(self.problems))


def _file_and_line(problem: str) -> tuple[str, int]:
    place = re.match(r"(.*?):(\d+): ", problem)
    return (place[1], int(place[2])) if place else (problem, 0)


@contextmanager
def gathering(problems: list[str]) -> Iterator[None]:
    """Note what is wrong and carry on, so that everything is reported at once."""
    try:
        yield
    except SpecError as error:
        problems += error.problems


class Table(dict[str, Any]):
    """A YAML mapping, with the place of the mapping and of each key."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def without(self, *keys: str) -> "Table":
        rest = Table(self.place)
        for key, value in self.items():
            if key not in keys:
                rest.put(key, value, self.places[key])
        return rest

    def locate(self, *steps: str | int) -> Place:
        """The place of the deepest of these nested keys that exists."""
        place = self.place
        value: Any = self
        for step in steps:
            if isinstance(value, Table) and isinstance(step, str) and step in value:
                place, value = value.places[step], value[step]
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                value = value[step]
                place = value.place if isinstance(value, Table) else place
        return place


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    """The message for a name that is not one of `choices`."""
    options = sorted(choices)
    close = get_close_matches(name.lower(), options, n=1)
    if close:
        return f"unknown {what} `{name}`; did you mean `{close[0]}`?"
    listing = f"; expected one of {', '.join(options)}" if 0 < len(options) <= 25 else ""
    return f"unknown {what} `{name}`{listing}"


def read(path: Path, problems: list[str] | None = None) -> Any:
    """Given `problems`, it adds there the faults that leave the rest of the file readable."""
    try:
        if path.exists() and not path.is_file():
            raise SpecError(f"{path}: it is not a plain file")
        if path.stat().st_size > MAX_BYTES:
            raise SpecError(f"{Place(path)}: the file is larger than {MAX_BYTES // 1024} KiB")
        text = path.read_bytes()
        _check_events(yaml.parse(text, Loader=_LOADER), path)
        root = yaml.compose(text, Loader=_LOADER)
    except OSError as error:
        raise SpecError(f"{path}: cannot read it: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = hint_for(text.decode(errors="replace"), line, tabs=True)
        cause = " ".join(filter(None, [error.context, error.problem]))
        raise SpecError(f"{Place(path, line)}: not valid YAML: {cause}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text[: error.position].count(b"\n") + 1
        raise SpecError(f"{Place(path, line)}: {error.reason}; save it as UTF-8 text") from None
    builder = _Builder(path)
    data = None if root is None else builder.build(root, 0)
    if problems is not None:
        problems += builder.problems
    elif builder.problems:
        raise SpecError(*builder.problems)
    return data


def hint_for(text: str, line: int, tabs: bool = False) -> str:
    """The fix for a syntax error that comes of pasting, and that the eye cannot see."""
    near = "\n".join(text.splitlines()[max(0, line - 2) : line])
    if "```" in near:
        return "; remove the ``` lines"
    if "\N{NO-BREAK SPACE}" in near:
        return "; there is a no-break space on this line or the one before; type a plain one"
    return "; indent with spaces, not tabs" if tabs and "\t" in near else ""


def read_table(path: Path, problems: list[str] | None = None) -> Table:
    data = read(path, problems)
    if not isinstance(data, Table):
        found = "is empty" if data is None else "is not a mapping"
        raise SpecError(f"{Place(path)}: the file {found}; expected `key: value` lines")
    return data


def _check_events(events: Iterable[Any], path: Path) -> None:
    """Refuse tags and deep nesting before the recursive composer sees them."""
    depth = 0
    for event in events:
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            problem = f"nested more than {MAX_DEPTH} levels deep"
        elif getattr(event, "tag", None):
            problem = f"YAML tags are not allowed: {event.tag.replace('tag:yaml.org,2002:', '!!')}"
        else:
            continue
        raise SpecError(f"{Place(path, event.start_mark.line + 1)}: {problem}")


class _Builder:
    """Turns nodes into data. PyYAML's own rules read `1e-5` as text and `2.10` as 2.1."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = 0
        self.problems: list[str] = []

    def place(self, node: yaml.Node) -> Place:
        return Place(self.path, node.start_mark.line + 1)

    def build(self, node: yaml.Node, depth: int, as_text: bool = False) -> Any:
        self.values += 1
        if self.values > MAX_VALUES or depth > MAX_DEPTH:
            raise SpecError(
                f"{self.place(node)}: with its aliases expanded, the file has more than "
                f"{MAX_VALUES:,} values or {MAX_DEPTH} levels"
            )
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, depth + 1, as_text) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self.table(node, node.value, depth)
        assert isinstance(node, yaml.ScalarNode)
        return node.value if node.style or as_text else _scalar(node.value)

    def table(self, node: yaml.Node, pairs: Sequence[Any], depth: int) -> Table:
        table = Table(self.place(node))
        for key, value in pairs:
            if not isinstance(key, yaml.ScalarNode):
                self.problems.append(f"{self.place(key)}: a key must be a plain name")
            elif key.value.count(")") > key.value.count("("):
                raise SpecError(
                    f"{self.place(key)}: inside {{...}}, YAML splits a call at its commas; "
                    "put the call in quotes"
                )
            elif key.value in table:
                first = table.places[key.value].line
                self.problems.append(
                    f"{self.place(key)}: duplicate key `{key.value}`, first given on line {first}"
                )
            else:
                built = self.build(value, depth + 1, key.value in _TEXT_KEYS)
                table.put(key.value, built, self.place(key))
        return table


def _scalar(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text) and len(text) < 400:
        return int(text)
    if _FLOAT.fullmatch(text):
        return float(re.sub(r"\.(?=[in])", "", text.lower()))
    return text
