"""`op-harness merge`, `diff` and `report`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from harness.report import html, markdown, terminal
from harness.results import store
from harness.results.diff import diff
from harness.results.merge import merge


def merge_runs(
    runs: Sequence[Path], out: Path, expected: Sequence[str], baseline: Path | None
) -> int:
    """With `expected`, a folder that has no results is a lane that delivered nothing."""
    absent = [
        run for run in runs if expected and not (run.is_file() or any(run.glob("results.json*")))
    ]
    for run in absent:
        print(f"warning: no results in {run}", file=sys.stderr)
    results = merge([store.load(run) for run in runs if run not in absent], expected)
    html.publish(results, out, store.load(baseline) if baseline else None)
    print(terminal.summary(results, out, most=0))
    return 0


def diff_runs(old: Path, new: Path) -> int:
    changes = diff(store.load(old), store.load(new))
    print(markdown.diff_text(changes))
    return int(bool(changes.new))


def report(folder: Path, baseline: Path | None, as_markdown: bool) -> None:
    results, before = store.load(folder), store.load(baseline) if baseline else None
    out = folder if folder.is_dir() else folder.parent
    html.write(results, out, before)
    print(
        markdown.summary(results, diff(before, results) if before else None)
        if as_markdown
        else out / "index.html"
    )
