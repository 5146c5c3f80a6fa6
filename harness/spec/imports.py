"""Lets the `imports` of a user's spec reach the modules that lie beside it."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.spec.folders import nearest_project


def parse(statement: str) -> list[ast.Import | ast.ImportFrom]:
    """The imports in some Python text. Raises SyntaxError."""
    nodes = ast.walk(ast.parse(statement))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]


def bound_names(statement: str) -> set[str]:
    nodes = ast.walk(ast.parse(statement))
    assigned = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    aliases = (alias for node in parse(statement) for alias in node.names)
    return assigned | {alias.asname or alias.name.partition(".")[0] for alias in aliases}


def reaching(statement: str, spec: Path, folders: Sequence[Path]) -> str:
    """The statement, after one that puts its module's folder on the path, if that is needed.

    It is all text, so that a reproducer finds the module just as the worker did.
    """
    modules = {
        name.partition(".")[0]
        for node in parse(statement)
        for name in (
            [node.module or ""]
            if isinstance(node, ast.ImportFrom)
            else [a.name for a in node.names]
        )
    }
    for home in _homes(spec, folders):
        if any((home / f"{m}.py").is_file() or _is_package(home / m) for m in modules if m):
            return f"import sys\nsys.path.insert(0, {str(home)!r})\n{statement}"
    return statement


def _homes(spec: Path, folders: Sequence[Path]) -> Iterator[Path]:
    yield spec.parent
    for folder in folders:
        if spec.is_relative_to(folder):
            yield from (folder, folder.parent)
    if project := nearest_project(spec.parent):
        yield from (project.parent, project.parent / "src")


def _is_package(folder: Path) -> bool:
    return folder.is_dir() and any(folder.glob("*.py"))
