"""`op-harness run`."""

import contextlib
import fnmatch
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import config, engine
from harness import run as running
from harness.commands.known import stale_text
from harness.errors import HarnessError
from harness.report import html, terminal
from harness.results import store
from harness.results.model import Results

INTERRUPTED = 130


@dataclass(frozen=True)
class Request:
    ops: Sequence[str]
    backends: Sequence[str]
    profile: str
    seed: int
    specs: Sequence[Path]
    out: Path
    known: bool
    processes: int
    shard: str | None
    baseline: Path | None
    strict_known: bool
    expected: Sequence[str]
    verbose: bool


def run(request: Request, command: str) -> int:
    baseline = store.load(request.baseline) if request.baseline else None
    options = engine.Options(
        request.seed, request.profile, request.known, running.replays(baseline)
    )
    setup = running.setup(config.find(Path.cwd()), request.specs, request.backends, options)
    collector = running.Collector(options, command)
    stopped: BaseException | None = None
    with contextlib.closing(running.Bench(setup)) as bench:
        ops = _shard(bench.catalogue.select(request.ops), request.shard)
        if min(request.processes, len(ops)) == 1:
            for worker in bench.workers:
                worker.launch()
        bench.catalogue.load(ops, {backend.library for backend in setup.backends})
        store.prepare(request.out)
        try:
            for part in _with_progress(
                running.examine_all(bench, ops, request.processes), len(ops)
            ):
                collector.parts.append(part)
        except (KeyboardInterrupt, HarnessError) as error:
            # With nothing to show, the results of the previous run are worth more.
            if isinstance(error, HarnessError) and not collector.parts:
                raise
            stopped = error
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
    results = collector.results(complete=stopped is None)
    html.publish(results, request.out, baseline)
    print(terminal.summary(results, request.out, None if request.verbose else 10))
    if isinstance(stopped, HarnessError):
        raise stopped
    stale = stale_text(results) if request.strict_known else ""
    if stale:
        print(stale)
    return INTERRUPTED if stopped else exit_status(results, request.expected) or int(bool(stale))


def exit_status(results: Results, expected: Sequence[str] = ()) -> int:
    if results.errors or not any(backend.status == "ran" for backend in results.backends):
        return 2
    if expected:
        ids = [finding.id for finding in results.findings]
        absent = [pattern for pattern in expected if not fnmatch.filter(ids, pattern)]
        for pattern in absent:
            print(f"expected, and not found: {pattern}")
        return int(bool(absent))
    return int(any(finding.status == "new" for finding in results.findings))


def _shard(ops: list[str], shard: str | None) -> list[str]:
    if shard is None:
        return ops
    parts = re.fullmatch(r"(\d+)/(\d+)", shard)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise HarnessError(f"--shard {shard}: write it as I/N, with I from 1 to N")
    chosen = sorted(ops)[int(parts[1]) - 1 :: int(parts[2])]
    if not chosen:
        raise HarnessError(f"--shard {shard} is empty: there are only {len(ops)} ops")
    return chosen


def _with_progress(parts: Iterator[Results], count: int) -> Iterator[Results]:
    if not sys.stderr.isatty():
        yield from parts
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    text = progress.TextColumn("{task.description}", markup=False)
    with progress.Progress(*columns, text, console=Console(stderr=True), transient=True) as bar:
        task, new = bar.add_task("starting", total=count), 0
        for part in parts:
            new += sum(finding.status == "new" for finding in part.findings)
            bar.update(task, advance=1, description=f"{part.ops[0].name}; {new} new findings")
            yield part
