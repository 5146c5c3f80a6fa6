"""The nightly profile differentiates three times."""

import contextlib
from dataclasses import replace

import pytest

from harness.backends.backend import BUILT_IN
from harness.backends.process import Worker
from harness.cases import context
from harness.execute import op_run
from harness.spec.catalogue import Catalogue

BENT = "((x - x.detach()) ** 3)"
"""It is 0, and so are its first two derivatives."""


@pytest.mark.parametrize(
    ("op", "call", "orders"),
    [
        ("sin", "torch.sin(x)", []),
        ("sin", f"torch.sin(x) + {BENT}.nan_to_num()", [3]),
        ("det", f"torch.linalg.det(x + {BENT}.nan_to_num())", [3]),
    ],
)
def test_a_wrong_third_derivative_is_found(tmp_path, monkeypatch, op, call, orders):
    monkeypatch.setitem(
        context.EFFORTS, "nightly", replace(context.EFFORTS["smoke"], name="nightly", thinning=1)
    )
    (tmp_path / "mine.yaml").write_text(
        f"like: {op}\nchecks: gradient\nalso: null\ntorch: {call}\n"
    )
    catalogue, options = (
        Catalogue([tmp_path]),
        op_run.Options(profile="nightly", dtypes=("float64",)),
    )
    with contextlib.closing(Worker(BUILT_IN["torch-cpu"])) as worker:
        results = op_run.examine(catalogue.spec("mine"), catalogue, [worker], options)
    assert "third derivative" in results.cells[0].covered
    seen = [f.witness.replay["order"] for f in results.findings if f.check == "gradient"]
    assert list({3}.intersection(seen)) == orders
