"""Where the CPU time of a run goes, stage by stage. Linux only.

python -m benchmarks.stages [--backend B] [--profile P] [OP]...

A timer samples the harness's stack, and charges the innermost stage on it. What a stage asks of
NumPy, MPFR or `harness.numerics` counts as its own.
"""

import argparse
import contextlib
import signal
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.measure import machine, table
from benchmarks.startup import OPS
from harness.backends.backend import parse
from harness.backends.process import Worker
from harness.execute import op_run
from harness.spec.catalogue import Catalogue

STAGES = {
    "harness.spec": "Reading specs",
    "harness.kinds.generate": "Making inputs",
    "harness.execute.plan": "Planning calls",
    "harness.backends": "Sending and receiving",
    "harness.expect.cache": "Oracles",
    "harness.checks": "Comparing and checking",
    "harness.findings": "Grouping and shrinking",
    "harness.execute.shrink": "Grouping and shrinking",
}


def stage_of(frame) -> str:
    while frame:
        module = frame.f_globals.get("__name__", "")
        for prefix, stage in STAGES.items():
            if module.startswith(prefix):
                return stage
        frame = frame.f_back
    return "The rest"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", default=OPS)
    parser.add_argument("--backend", default="numpy")
    parser.add_argument("--profile", default="quick")
    args = parser.parse_args()
    last = time.process_time()
    seconds = Counter({"Importing the harness": last})

    def sample(number, frame):
        nonlocal last
        now = time.process_time()
        seconds[stage_of(frame)] += now - last
        last = now

    backend = replace(parse(args.backend, {}), path=(str(Path(__file__).parent),))
    catalogue, options, cells = Catalogue(), op_run.Options(profile=args.profile), []
    signal.signal(signal.SIGPROF, sample)
    with contextlib.closing(Worker(backend)) as worker:
        signal.setitimer(signal.ITIMER_PROF, 0.005, 0.005)
        for op in args.ops:
            cells += op_run.examine(catalogue.spec(op), catalogue, [worker], options).cells
        signal.setitimer(signal.ITIMER_PROF, 0)
        (seconds["The worker, with the ops"],) = worker.job("worker_jobs:cpu_seconds", None)
    rows = [(name, f"{s:.1f}", f"{s / seconds.total():.0%}") for name, s in seconds.most_common()]
    calls, elements = sum(c.calls for c in cells), sum(c.elements for c in cells)
    print(machine())
    print(f"{len(cells)} cells, {calls:,} calls, {elements:,} inputs judged")
    print(table(("Stage", "CPU (s)", "Share"), *rows))


if __name__ == "__main__":
    main()
