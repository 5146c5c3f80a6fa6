"""The nightly profile on torch-cpu against OpInfo's reference inputs, in elements a CPU second.

python -m benchmarks.throughput [--dtype DTYPE]... [OP]...

First whole process against whole process in every dtype, and then cell by cell.
"""

import argparse
import contextlib
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.distinct import distinct
from benchmarks.measure import HARNESS, cost, machine, table
from harness.backends.backend import BUILT_IN
from harness.backends.process import Worker
from harness.cases.case import broadcast_operands
from harness.execute import op_run
from harness.kinds.choose import kind_of
from harness.kinds.generate import generate
from harness.numerics.dtypes import DTYPES, expand, widen
from harness.results import store
from harness.spec.catalogue import Catalogue, Spec

OPS = ["exp", "log", "sin", "sqrt", "tanh", "pow", "add", "sum", "max"]
BACKEND = "torch-cpu"


def opinfo(ops: list[str], *flags: str) -> tuple[float, dict]:
    spent = cost((sys.executable, "-m", "benchmarks.opinfo", *flags, *ops), statuses=[0])
    lines = [json.loads(line) for line in spent.output.splitlines() if line.startswith("{")]
    return spent.cpu, {(line["op"], line["dtype"]): line for line in lines}


def whole(ops: list[str]) -> tuple[int, float]:
    with tempfile.TemporaryDirectory() as out:
        flags = ("--backend", BACKEND, "--profile", "nightly", "-n", 1, "--out", out)
        spent = cost((*HARNESS, "run", *ops, *flags))
        return sum(cell.elements for cell in store.load(Path(out)).cells), spent.cpu


def cell(spec: Spec, dtype: str, catalogue: Catalogue, worker: Worker) -> tuple[int, float]:
    def spent() -> float:
        return time.process_time() + sum(worker.job("worker_jobs:cpu_seconds", None))

    began, options = spent(), op_run.Options(profile="nightly")
    results = op_run.examine(spec, catalogue, [worker], options, {(BACKEND, dtype)})
    return results.cells[0].elements, spent() - began


def inputs(spec: Spec, name: str) -> Iterator[list]:
    for variant in spec.variants.values():
        if DTYPES[name] in expand(variant.dtypes):
            kind = kind_of(variant)
            for case in generate(kind, kind.context(spec.name, DTYPES[name], 0, "nightly")):
                if case.purpose == "values":
                    yield [widen(array) for array in broadcast_operands(case).values()]


def rates(elements: int, seconds: float) -> tuple[str, str, str]:
    return f"{elements / 1e6:.3g}", f"{seconds:.3g}", f"{elements / seconds / 1e6:.3g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", default=OPS)
    parser.add_argument("--dtype", action="append", help="by default float32 and float64")
    args = parser.parse_args()
    dtypes = args.dtype or ["float32", "float64"]
    seconds, theirs = opinfo(args.ops)
    elements = sum(line["elements"] for line in theirs.values())
    rows = [
        ("op-harness, whole process", *rates(*whole(args.ops))),
        ("OpInfo, whole process", *rates(elements, seconds)),
        ("OpInfo, less start-up", *rates(elements, sum(t["seconds"] for t in theirs.values()))),
    ]
    print(machine())
    print(table(("", "Elements (M)", "CPU (s)", "M a second"), *rows), end="\n\n", flush=True)

    _, counted = opinfo(args.ops, *(f"--distinct={dtype}" for dtype in dtypes))
    backend = replace(BUILT_IN[BACKEND], path=(str(Path(__file__).parent),))
    catalogue, cells = Catalogue(), []
    with contextlib.closing(Worker(backend)) as worker:
        for op in args.ops:
            for dtype in dtypes:
                spec, line = catalogue.spec(op), theirs[op, dtype]
                sides = [
                    (*cell(spec, dtype, catalogue, worker), distinct(inputs(spec, dtype))),
                    (line["elements"], line["seconds"], counted[op, dtype]["distinct"]),
                ]
                figures = [
                    n / 1e6 for total, s, unique in sides for n in (total, unique, total / s)
                ]
                cells.append((op, dtype, *(f"{figure:.3g}" for figure in figures)))
    columns = ("Elements (M)", "Distinct (M)", "M a second")
    print(table(("Op", "Dtype", *columns, *(f"OpInfo: {name}" for name in columns)), *cells))


if __name__ == "__main__":
    main()
