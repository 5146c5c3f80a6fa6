"""Runs every reproducer of a run, each in a process of its own, and names those that do not fail.

A reproducer fails properly by an AssertionError, by a signal, or by its own watchdog.
"""

import argparse
import importlib
import os
import resource
import runpy
import sys
import tempfile
import traceback
from pathlib import Path

from harness.results import store
from harness.results.model import Finding

PASSED, WATCHDOG, ASSERTED, BROKEN = 0, 1, 10, 11


def outcome(script: Path) -> int:
    try:
        runpy.run_path(str(script), run_name="__main__")
    except AssertionError:
        return ASSERTED
    except BaseException:
        traceback.print_exc(limit=-1)
        return BROKEN
    return PASSED


def complaint(finding: Finding, folder: Path) -> str | None:
    script, log = folder / "reproducer.py", folder / "log"
    script.write_text(finding.script, encoding="utf-8")
    with log.open("wb") as output:
        if not (child := os.fork()):
            for stream in (1, 2):
                os.dup2(output.fileno(), stream)
            status = outcome(script)
            sys.stdout.flush()
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    died = status < 0 or status == WATCHDOG
    if status == ASSERTED or (died and finding.check == "crash"):
        return None
    last = log.read_text(errors="replace").strip().splitlines()[-2:]
    return f"{'passes' if status == PASSED else 'breaks'}: {' | '.join(last)[:300]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="a folder with results")
    parser.add_argument("--backend", action="append", help="only this backend's findings")
    parser.add_argument(
        "--preload", action="append", default=[], help="a module to import once, to save time"
    )
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for module in options.preload:
        importlib.import_module(module)
    findings = store.load(options.run).findings
    findings = [f for f in findings if not options.backend or f.backend in options.backend]
    bad = 0
    with tempfile.TemporaryDirectory() as folder:
        for finding in findings:
            if said := complaint(finding, Path(folder)):
                bad += 1
                print(finding.id, said, flush=True)
    print(f"{len(findings) - bad} of {len(findings)} reproducers fail as they should")
    return int(bad > 0)


if __name__ == "__main__":
    sys.exit(main())
