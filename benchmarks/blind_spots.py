"""Spoils the results of every op in a few general ways, and lists the faults that go unseen.

    python -m benchmarks.blind_spots [OP ...] [--backend B] [--fault NAME]

A fault counts only in a cell where it changed some result. A miss is not always a defect: a sum
is not owed to 20 ULP, and some specs leave the sign of zero open.
"""

import argparse
import contextlib
import tempfile
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from benchmarks.spoiling import FAULTS
from harness.backends.backend import BUILT_IN
from harness.backends.process import Worker
from harness.execute import op_run
from harness.spec.catalogue import Catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*")
    parser.add_argument("--backend", default="numpy", choices=["numpy", "torch-cpu"])
    parser.add_argument("--fault", action="append", choices=list(FAULTS))
    options = parser.parse_args()
    catalogue = Catalogue()
    planted, missed = Counter[str](), defaultdict(list)
    backend = replace(BUILT_IN[options.backend], path=(str(Path(__file__).parent),))
    with contextlib.closing(Worker(backend)) as worker, tempfile.TemporaryDirectory() as folder:
        flag = Path(folder) / "changed"
        for op in catalogue.select(options.ops):
            spec = catalogue.spec(op)
            if any(variant.inputs == "draws" for variant in spec.variants.values()):
                continue
            for name in options.fault or FAULTS:
                cells = {(backend.name, FAULTS[name].dtype)}
                flag.unlink(missing_ok=True)
                list(worker.job("spoiling:plant", (name, str(flag))))
                results = op_run.examine(spec, catalogue, [worker], op_run.Options(), cells)
                if results.errors:
                    print(*results.errors, sep="\n")
                elif flag.exists():
                    planted[name] += 1
                    if all(finding.status == "known" for finding in results.findings):
                        missed[name].append(op)
    for name, count in planted.items():
        print(f"{name}: caught in {count - len(missed[name])} of {count} ops", *missed[name])


if __name__ == "__main__":
    main()
