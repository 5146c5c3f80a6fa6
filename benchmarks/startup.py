"""The everyday commands against imports of torch, whole process against whole process.

python -m benchmarks.startup [--repeats N]
"""

import argparse
import sys
import tempfile

from benchmarks.measure import HARNESS, cheapest, machine, table

OPS = ("exp", "log", "sin", "sqrt", "tanh", "pow", "add", "sum", "max", "sort")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    python = (sys.executable, "-c")
    with tempfile.TemporaryDirectory() as out:
        commands = [
            (*python, "import torch"),
            (*python, "from torch.testing._internal.common_methods_invocations import op_db"),
            (*HARNESS, "--help"),
            (*HARNESS, "list"),
            (*HARNESS, "run", *OPS, "--backend", "numpy", "-n", 1, "--out", out),
        ]
        torch, opinfo, usage, listing, quick = (each.cpu for each in cheapest(commands, repeats))
    rows = [
        ("`--help`", usage, "`import torch`", torch, 0.25),
        ("`list`", listing, "`import torch`", torch, 0.25),
        (f"quick profile, {len(OPS)} ops on numpy", quick, "importing OpInfo's table", opinfo, 2),
    ]
    print(machine())
    print(
        table(
            ("Work", "CPU (s)", "Against", "CPU (s)", "Ratio", "Target"),
            *((a, f"{x:.2f}", b, f"{y:.2f}", f"{x / y:.2f}", most) for a, x, b, y, most in rows),
        )
    )


if __name__ == "__main__":
    main()
