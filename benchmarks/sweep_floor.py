"""A float32 sweep against its floor: the op and its float64 reference alone.

python -m benchmarks.sweep_floor [--every N] [--gpu] [--backend B]... [OP]...

The two take turns piece by piece in one worker. The sweep's share is everything that the worker
and the harness do for a piece, with the journal and the exact oracle. Start-up is left out.
"""

import argparse
import contextlib
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.measure import machine, table
from harness.backends.backend import parse
from harness.backends.process import Worker
from harness.backends.runner import Runner
from harness.checks.implementation import Implementation
from harness.execute.sweep.journal import Journal
from harness.execute.sweep.plan import SweepPlan, plan
from harness.execute.sweep.pool import PoolJob, WorkerPool
from harness.execute.sweep.totals import Totals
from harness.expect.cache import AnswerCache
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import FLOAT32
from harness.spec.catalogue import MAIN, Catalogue

_TURN = 8
"""The pieces that the sweep does in one turn, so that the oracle works while the worker does."""


def measure(planned: SweepPlan, every: int, folder: Path) -> tuple[float, float, float]:
    """The seconds of the floor and of the sweep, scaled to all inputs, and the worker's MB."""
    worker, pieces = planned.impl.runner.worker, planned.pieces()[::every]
    tally, journal, pool = Totals(planned), Journal(folder, planned), WorkerPool(worker, 1)
    clock = time.perf_counter if planned.kit else time.process_time
    for reply in PoolJob(pool, planned.task).replies(pieces[:1]):
        Totals(planned).add(reply)
    floor = sweep = megabytes = 0.0
    for at in range(0, len(pieces), _TURN):
        began = clock()
        for reply in PoolJob(pool, planned.task).replies(pieces[at : at + _TURN]):
            journal.add(reply)
            tally.add(reply)
        sweep += clock() - began
        for piece in pieces[at : at + _TURN]:
            task = {**planned.task, "start": piece.start, "stop": piece.stop}
            ((seconds, megabytes),) = worker.job("worker_jobs:floor", task)
            floor += seconds
    sweep += 0 if planned.kit else tally.cpu_seconds
    scale = planned.space.size / tally.inputs
    return floor * scale, sweep * scale, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", default=["exp", "log", "tanh"])
    parser.add_argument("--backend", action="append")
    parser.add_argument("--gpu", action="store_true", help="torch-cuda and cupy, by the clock")
    parser.add_argument("--every", type=int, default=1, help="time only every Nth piece")
    args = parser.parse_args()
    catalogue, rows = Catalogue(), []
    for name in args.backend or (["torch-cuda", "cupy"] if args.gpu else ["numpy", "torch-cpu"]):
        backend = replace(parse(name, {}), path=(str(Path(__file__).parent),))
        with contextlib.closing(Worker(backend)) as worker, tempfile.TemporaryDirectory() as out:
            record = worker.record
            if record.status != "ran":
                raise SystemExit(f"{name} cannot start: {record.reason}")
            print(f"{name} {record.version}: {record.dispatch or record.device}")
            runner = Runner(worker, catalogue.profile(backend.library))
            for op in args.ops:
                variant = catalogue.spec(op).variants[MAIN]
                planned = plan(
                    Implementation(
                        op, MAIN, kind_of(variant), runner, AnswerCache(kind_of(variant).answers)
                    ),
                    FLOAT32,
                )
                floor, sweep, megabytes = measure(planned, args.every, Path(out))
                figures = f"{floor:.3g}", f"{sweep:.3g}", f"{sweep / floor:.2f}", f"{megabytes:.0f}"
                rows.append((op, name, *figures))
    print(machine())
    print(table(("Op", "Backend", "Floor (s)", "Sweep (s)", "Ratio", "Worker (MB)"), *rows))


if __name__ == "__main__":
    main()
