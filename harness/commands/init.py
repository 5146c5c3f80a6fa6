"""`op-harness init`."""

import tomllib
from pathlib import Path

from harness import config
from harness.errors import HarnessError
from harness.spec.schema import schema_text

_FILES = {
    "kernels.py": '''\
"""The code under test. Put your own here, or import it in a spec from where it lives."""


def cube(x):
    return x * x * x
''',
    "specs/cube.yaml": """\
# yaml-language-server: $schema=schema.json
args: {x: array}
dtypes: float
returns: same
oracle: oracles.py:cube
tolerance: 2  # ULPs: two products, each rounded once
imports: {cube: from kernels import cube}
numpy: cube(x)
torch: cube(x)
""",
    "specs/oracles.py": '''\
"""Right answers. Each operand is a number of high precision, from gmpy2."""


def cube(x):
    return x * x * x
''',
}
_PLUGIN = 'pytest_plugins = ["harness.plugin"]\n'
_TABLE = """\
[tool.op-harness]
specs = ["specs"]
"""


def init(folder: Path) -> None:
    """Changes no line that is there already."""
    project, conftest = folder / "pyproject.toml", folder / "conftest.py"
    try:
        settings = config.read(project) if project.exists() else config.Config()
        files = {folder / name: text for name, text in _FILES.items()}
        # The example's files only work together, and would not with somebody else's of that name.
        if taken := [path for path in files if path.exists()]:
            print(f"{taken[0]} exists, so the example is left out")
            files = {}
        files |= {folder / "specs/schema.json": schema_text(), conftest: _PLUGIN}
        for path, text in files.items():
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")
                print(f"wrote {path}")
        _configure(project, settings.text)
        if b"harness.plugin" not in conftest.read_bytes():
            print(f"add this to {conftest}: {_PLUGIN.strip()}")
    except OSError as error:
        raise HarnessError(
            f"cannot write to {error.filename or folder}: {error.strerror}"
        ) from None
    if not taken:
        there = "" if folder == Path() else f", in {folder}"
        print(f"Next{there}: `op-harness run cube`, or `pytest specs`")


def _configure(project: Path, text: str) -> None:
    if config.SECTION in tomllib.loads(text).get("tool", {}):
        if project.parent / "specs" not in config.read(project).specs:
            print(f'add "specs" to the `specs` of [tool.{config.SECTION}] in {project}')
        return
    gap = "\n" * (bool(text) + (text[-1:] not in ("", "\n")))
    try:
        tomllib.loads(text + gap + _TABLE)
    except tomllib.TOMLDecodeError:
        print(f"add this to {project}:\n{_TABLE}", end="")
        return
    ending = "\r\n" if text and b"\r\n" in project.read_bytes() else "\n"
    with project.open("a", encoding="utf-8", newline=ending) as file:
        file.write(gap + _TABLE)
    print(f"{'added a table to' if text else 'wrote'} {project}")
