"""Finds spec files by name, without reading them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.errors import HarnessError

_PACKAGE = Path(__file__).resolve().parent.parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent / "specs"
PARTS = ("templates", "libraries", "known")
"""The subfolders of a spec folder that do not hold ops."""


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


def part_of(path: Path, folder: Path) -> str:
    first = path.relative_to(folder).parts[0]
    return first if first in PARTS else "ops"


def files(folder: Path, part: str) -> Iterator[Path]:
    if not folder.is_dir():
        raise HarnessError(f"the spec folder {folder} does not exist")
    for path in sorted((folder if part == "ops" else folder / part).rglob("*")):
        hidden = any(step.startswith(".") for step in path.relative_to(folder).parts)
        if is_yaml(path) and not hidden and part_of(path, folder) == part:
            yield path


def index(folders: Sequence[Path], part: str) -> dict[str, list[Path]]:
    """For each name, its files: the bundled one first, and last the one that is in force."""
    found: dict[str, list[Path]] = {}
    for folder in folders:
        here: dict[str, Path] = {}
        for path in files(folder, part):
            if path.stem in here:
                raise HarnessError(f"{path}:1: `{path.stem}` is also defined by {here[path.stem]}")
            here[path.stem] = path
            found.setdefault(path.stem, []).append(path)
    return dict(sorted(found.items()))


def with_bundled(folders: Sequence[Path]) -> tuple[Path, ...]:
    return tuple(dict.fromkeys([BUNDLED, *(folder.resolve() for folder in folders)]))
