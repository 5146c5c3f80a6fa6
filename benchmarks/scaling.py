"""What ten times the inputs, or ten times the specs, cost in time and memory.

python -m benchmarks.scaling [--repeats N]

Each kind of work is also run at its smallest size, whose time is taken off as start-up.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import HARNESS, cheapest, machine, table

_WITH_BLOCKS = """
import dataclasses, sys
from harness import cli
from harness.cases.context import EFFORTS
EFFORTS["quick"] = dataclasses.replace(EFFORTS["quick"], blocks=int(sys.argv.pop(1)))
cli.main()
"""


def copies(folder: Path, count: int) -> tuple[object, ...]:
    """The arguments that select `count` specs, each exp in float32 under another name."""
    names, specs = [f"copy_{n}" for n in range(count)], folder / f"specs-{count}"
    specs.mkdir(exist_ok=True)
    for name in names:
        (specs / f"{name}.yaml").write_text("like: exp\ndtypes: float32\n")
    return (*names, "--specs", specs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats, rows = parser.parse_args().repeats, []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        flags = ("--backend", "numpy", "-n", 1, "--out", folder / "out")
        with_blocks, one = (sys.executable, "-c", _WITH_BLOCKS), copies(folder, 1)
        works = {
            "`sweep log`, 12 and 120 binades": [
                (*HARNESS, "sweep", "log", "--between", 1, 2.0**n * 0.999 if n else 1, *flags)
                for n in (0, 12, 120)
            ],
            "`run`, 200 and 2,000 blocks of bulk inputs": [
                (*with_blocks, 1 + n, "run", *one, *flags) for n in (0, 200, 2000)
            ],
            "`run`, 15 and 150 specs": [
                (*HARNESS, "run", *copies(folder, 1 + n), *flags) for n in (0, 15, 150)
            ],
        }
        for work, commands in works.items():
            least, small, large = cheapest(commands, repeats)
            ratios = large.cpu / small.cpu, (large.cpu - least.cpu) / (small.cpu - least.cpu)
            seconds = f"{small.cpu:.1f}, {large.cpu:.1f}"
            memory = f"{small.megabytes:.0f}, {large.megabytes:.0f}"
            rows.append((work, seconds, *(f"{ratio:.1f}" for ratio in ratios), memory))
    print(machine())
    print(table(("Work", "CPU (s)", "Ratio", "Ratio less start-up", "Peak memory (MB)"), *rows))


if __name__ == "__main__":
    main()
