"""Finds spec files by name, without reading them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.errors import HarnessError
from harness.spec.document import Place, SpecError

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
        problem = (
            "is a file; name the folder that holds it" if folder.exists() else "does not exist"
        )
        raise HarnessError(f"the spec folder {folder} {problem}")
    top = folder if part == "ops" else folder / part
    yield from (path for path in yaml_files(top) if part_of(path, folder) == part)


def yaml_files(top: Path) -> list[Path]:
    """Those in a folder and below it, outside hidden folders and virtual environments."""
    found: list[Path] = []
    for here, below, names in os.walk(top):
        below[:] = [n for n in below if n[0] != "." and not Path(here, n, "pyvenv.cfg").exists()]
        found += filter(is_yaml, (Path(here, name) for name in names))
    return sorted(found)


def index(folders: Sequence[Path], part: str) -> dict[str, list[Path]]:
    """For each name, its files: the bundled one first, and last the one that is in force."""
    found: dict[str, list[Path]] = {}
    twice = []
    for folder in folders:
        here: dict[str, Path] = {}
        for path in files(folder, part):
            if path.stem in here:
                twice.append(f"{Place(path)}: `{path.stem}` is also defined by {here[path.stem]}")
            here[path.stem] = path
            found.setdefault(path.stem, []).append(path)
    if twice:
        raise SpecError(*twice)
    return dict(sorted(found.items()))


def with_bundled(folders: Sequence[Path]) -> tuple[Path, ...]:
    return tuple(dict.fromkeys([BUNDLED, *(folder.resolve() for folder in folders)]))


def nearest_project(start: Path) -> Path | None:
    files = (folder / "pyproject.toml" for folder in (start, *start.parents))
    return next((file for file in files if file.is_file()), None)
