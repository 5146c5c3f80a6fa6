"""The `op-harness` command. Each command imports what it needs, so that help comes at once."""

import os
import shlex
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from harness import config
from harness.errors import HarnessError

FAILED = 2
"""The exit status of a run that itself failed. 1 is kept for new findings."""

app = typer.Typer(
    help="Checks array libraries and kernels against exact oracles.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


class Profile(StrEnum):
    quick = "quick"
    nightly = "nightly"


Backends = Annotated[
    list[str] | None,
    typer.Option(
        "--backend",
        "-b",
        help="numpy, torch-cpu, torch-cuda, cupy, torch-compile, torch-script, jax, "
        "array-api:MODULE or a configured name; add @PYTHON for another interpreter. Repeatable.",
    ),
]
Specs = Annotated[list[Path] | None, typer.Option("--specs", help="A folder of more specs.")]
# Text and not paths, since the results record them as they were typed.
TypedSpecs = Annotated[
    list[str] | None, typer.Option("--specs", metavar="PATH", help="A folder of more specs.")
]
Out = Annotated[Path, typer.Option(help="Where the report, results and reproducers go.")]
Baseline = Annotated[Path | None, typer.Option(help="An earlier run, to compare with.")]
NoKnown = Annotated[bool, typer.Option("--no-known", help="Report known bugs as new.")]
Processes = Annotated[
    int | None, typer.Option("-n", "--workers", min=1, help="Processes. By default, one a core.")
]
LATEST = Path("reports/latest")


@app.command()
def run(
    ops: Annotated[
        list[str] | None, typer.Argument(metavar="[OP]...", help="By default, all.")
    ] = None,
    backend: Backends = None,
    profile: Annotated[Profile, typer.Option(help="How many inputs to try.")] = Profile.quick,
    seed: int = 0,
    specs: TypedSpecs = None,
    out: Out = LATEST,
    no_known: NoKnown = False,
    processes: Processes = None,
    shard: Annotated[str | None, typer.Option(metavar="I/N", help="Run part I of N.")] = None,
    baseline: Baseline = None,
    strict_known: Annotated[
        bool, typer.Option("--strict-known", help="Fail on known entries that no longer fire.")
    ] = False,
    expect: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID",
            help="Require a finding with this id (* is anything), and allow others. Repeatable.",
        ),
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Print every new finding.")
    ] = False,
) -> None:
    """Check ops on backends. Exits with 1 if anything is new, and 2 if anything is unjudged."""
    from harness.commands.run import Request, run

    request = Request(
        ops=ops or [],
        backends=backend or [],
        profile=profile.value,
        seed=seed,
        specs=specs or [],
        out=out,
        known=not no_known,
        processes=processes or _cores(),
        shard=shard,
        baseline=baseline,
        strict_known=strict_known,
        expected=expect or [],
        verbose=verbose,
    )
    with _interruptible():
        raise typer.Exit(run(request, _command()))


@app.command()
def sweep(
    ops: Annotated[list[str], typer.Argument(metavar="OP...")],
    backend: Backends = None,
    dtype: Annotated[
        str | None, typer.Option(help="By default float32, or float16 for an op of two operands.")
    ] = None,
    specs: TypedSpecs = None,
    out: Out = LATEST,
    no_known: NoKnown = False,
    processes: Processes = None,
    between: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="LOW HIGH", help="Only the first operands in about this range."),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Do not resume an interrupted sweep.")
    ] = False,
) -> None:
    """Check every float32 input of a unary op, or every 16-bit pair of a binary one."""
    from harness.commands.sweep import Request, sweep

    request = Request(
        ops=ops,
        backends=backend or [],
        dtype=dtype,
        specs=specs or [],
        out=out,
        known=not no_known,
        processes=processes or _cores(),
        between=between,
        fresh=fresh,
    )
    with _interruptible():
        raise typer.Exit(sweep(request, _command()))


@app.command("list")
def list_ops(specs: Specs = None) -> None:
    """Name the ops: by family in a terminal, and one a line in a pipe."""
    from harness.commands.browse import list_ops

    list_ops(_folders(specs))


@app.command()
def show(op: str, specs: Specs = None) -> None:
    """Print a spec with its template filled in."""
    from harness.spec.catalogue import Catalogue

    print(Catalogue(_folders(specs)).spec(op).as_yaml(), end="")


@app.command()
def lint(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")], specs: Specs = None
) -> None:
    """Check spec files, folders of them, or a pyproject.toml. Exits with 1 on a problem."""
    from harness.commands.lint import lint

    raise typer.Exit(lint(paths, _folders(specs)))


@app.command()
def merge(
    runs: Annotated[list[Path], typer.Argument(metavar="DIR...")],
    out: Annotated[Path, typer.Option(help="Where the merged run goes.")],
    expect: Annotated[
        list[str] | None, typer.Option(help="A backend that must have delivered results.")
    ] = None,
    baseline: Baseline = None,
) -> None:
    """Join the results of shards and lanes. Exits as `run` does, and with 2 if one is missing."""
    from harness.commands.results import merge_runs

    raise typer.Exit(merge_runs(runs, out, expect or [], baseline))


@app.command()
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD_DIR")],
    new: Annotated[Path, typer.Argument(metavar="NEW_DIR")],
) -> None:
    """Say what changed. Exits with 1 if anything is new, worse or lost, and 2 if incomplete."""
    from harness.commands.results import diff_runs

    raise typer.Exit(diff_runs(old, new))


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    baseline: Baseline = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Also print a job summary.")] = False,
) -> None:
    """Write index.html again from results.json."""
    from harness.commands.results import report

    report(folder, baseline, markdown)


@app.command()
def known(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = LATEST,
    write: Annotated[
        bool,
        typer.Option(
            "--write", help="Add the drafts to your known files, and bound your unbounded entries."
        ),
    ] = False,
    backend: Backends = None,
    specs: Specs = None,
    runs: Annotated[int, typer.Option(min=4, help="The seeds at which each op is probed.")] = 8,
    strict_known: Annotated[
        bool, typer.Option("--strict-known", help="Fail on entries that no longer fire.")
    ] = False,
) -> None:
    """Draft known records for a run's new findings, and list entries that no longer fire."""
    from harness.commands.known import Request, known

    raise typer.Exit(known(Request(folder, backend or [], specs or [], write, runs, strict_known)))


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path()) -> None:
    """Write a first spec, a conftest and a configuration."""
    from harness.commands.init import init

    init(folder)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a spec file, for editors."""
    from harness.spec.schema import schema_text

    print(schema_text(), end="")


def _folders(specs: list[Path] | None) -> list[Path]:
    return [*config.find(Path.cwd()).specs, *(specs or [])]


@contextmanager
def _interruptible() -> Iterator[None]:
    """A command that has results to save handles the signal itself."""
    from harness.results.verdict import INTERRUPTED

    try:
        yield
    except KeyboardInterrupt:
        print("incomplete: interrupted before any op had ended; earlier results are kept")
        raise typer.Exit(INTERRUPTED) from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _command() -> str:
    return shlex.join(["op-harness", *sys.argv[1:]])


def main() -> None:
    # The harness's own arithmetic is small, and idle BLAS threads would take the workers' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app()
    except HarnessError as error:
        print(error, file=sys.stderr)
        sys.exit(FAILED)
    except Exception:
        traceback.print_exc()
        print("This is a fault of op-harness itself, and not of a backend.", file=sys.stderr)
        sys.exit(FAILED)
