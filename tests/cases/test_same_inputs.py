"""A seed fixes the inputs, whatever else the process has done or loaded."""

import hashlib
import subprocess
import sys

from harness.kinds.choose import kind_of
from harness.kinds.generate import generate
from harness.numerics.dtypes import DTYPES
from harness.spec.catalogue import MAIN, Catalogue

OPS = ("add", "sort", "reshape")


def digest(op, seed, dtype="float32"):
    variant = Catalogue(()).spec(op).variants[MAIN]
    hashed = hashlib.sha256()
    kind = kind_of(variant)
    for case in generate(kind, kind.context(op, DTYPES[dtype], seed, "quick")):
        settings = {k: v for k, v in case.args.items() if k not in dict(case.arrays())}
        hashed.update(repr((settings, case.layouts, sorted(case.scalars))).encode())
        for _, array in case.arrays():
            hashed.update(repr(array.shape).encode() + array.tobytes())
    return hashed.hexdigest()


def test_another_process_with_another_history_draws_the_same(tmp_path):
    # Hypothesis usually borrows constants from local modules such as this one.
    (tmp_path / "constants.py").write_text("SIDES = [2, 3, 5, 11, 41, 63]\n")
    program = (
        f"import constants, runpy; digest = runpy.run_path({__file__!r})['digest']\n"
        "digest('add', 7, 'int8')\n"
        f"print(*reversed([digest(op, 3) for op in reversed({OPS})]))"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert elsewhere.stdout.split() == [digest(op, 3) for op in OPS]


def test_another_seed_draws_other_inputs():
    assert all(digest(op, 3) != digest(op, 4) for op in OPS)
