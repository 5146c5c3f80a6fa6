"""`op-harness list`."""

import shutil
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from harness.spec import folders


def list_ops(extra: Sequence[Path]) -> None:
    ops = folders.index(folders.with_bundled(extra), "ops")
    if not sys.stdout.isatty():
        print("\n".join(ops))
        return
    families: dict[str, list[str]] = {}
    for name, paths in ops.items():
        families.setdefault(paths[-1].parent.name, []).append(name)
    width = min(shutil.get_terminal_size().columns, 120)
    for family, names in sorted(families.items()):
        listing = textwrap.fill(" ".join(names), width, initial_indent="  ", subsequent_indent="  ")
        print(f"{family} ({len(names)})\n{listing}")
