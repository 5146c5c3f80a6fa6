"""The nightly profile on torch-cpu against OpInfo's reference inputs, in inputs a CPU second.

    python -m benchmarks.throughput [--dtype DTYPE] [OP]...

It is whole process against whole process, with no cache, and by default in every dtype.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import HARNESS, cost, machine, table
from harness.results import store

OPS = ["exp", "log", "sin", "sqrt", "tanh", "pow", "add", "sum", "max"]


def ours(arguments: list[str]) -> tuple[int, int, float]:
    """The elements that were judged, the distinct inputs among them, and the CPU seconds."""
    with tempfile.TemporaryDirectory() as out:
        flags = ("--backend", "torch-cpu", "--profile", "nightly", "-n", 1, "--out", out)
        spent = cost((*HARNESS, "run", *arguments, *flags))
        cells = store.load(Path(out)).cells
    return sum(c.elements for c in cells), sum(c.distinct or 0 for c in cells), spent.cpu


def theirs(arguments: list[str]) -> tuple[int, int, float]:
    """The same for OpInfo. Its distinct inputs are counted in a run that is not timed."""
    command = (sys.executable, "-m", "benchmarks.opinfo", *arguments)
    timed, counted = cost(command, statuses=[0]), cost((*command, "--distinct"), statuses=[0])
    return _total(timed.output), _total(counted.output), timed.cpu


def _total(output: str) -> int:
    return sum(json.loads(line)["count"] for line in output.splitlines() if line.startswith("{"))


def figures(elements: int, distinct: int, seconds: float) -> list[str]:
    millions = elements / 1e6, distinct / 1e6
    return [f"{n:.4g}" for n in (*millions, seconds, *(count / seconds for count in millions))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ops", nargs="*", default=OPS)
    parser.add_argument("--dtype")
    args = parser.parse_args()
    arguments = [*args.ops, *(["--dtype", args.dtype] if args.dtype else [])]
    heading = "", "Elements (M)", "Distinct (M)", "CPU (s)", "M a second", "Distinct M a second"
    rows = ("op-harness", *figures(*ours(arguments))), ("OpInfo", *figures(*theirs(arguments)))
    print(machine())
    print(table(heading, *rows))


if __name__ == "__main__":
    main()
