"""Prints the table of worst errors from the results of complete sweeps.

python -m benchmarks.sweep_table [DIR]
"""

import argparse
from pathlib import Path

from benchmarks.measure import table
from harness.results import store
from harness.results.model import Sweep


def columns(sweep: Sweep | None) -> list[str]:
    if sweep is None or not sweep.complete:
        return ["not swept", ""]
    worst = f"{sweep.max_ulp or 0:.3f}"
    wrong = sum(failing.count for failing in sweep.failing)
    worst += f" ({wrong:,} wrong)" * bool(wrong)
    worst += f" ({sweep.undecided:,} undecided)" * bool(sweep.undecided)
    return [worst, ", ".join(sweep.worst.values())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("reports/reference/sweeps"))
    sweeps = {(s.op, s.backend): s for s in store.load(parser.parse_args().folder).sweeps}
    ops, backends = (sorted(set(names)) for names in zip(*sweeps, strict=True))
    heading = ["Op", *(title for backend in backends for title in (f"{backend} (ULP)", "At"))]
    rows = ([op, *(c for b in backends for c in columns(sweeps.get((op, b))))] for op in ops)
    print(table(heading, *rows))


if __name__ == "__main__":
    main()
