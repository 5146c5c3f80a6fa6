"""What only an accelerator or a compiler brings. A stand-in plays the accelerator on the CPU."""

import contextlib
from dataclasses import replace

import pytest

from harness import engine
from harness.backends.backend import BUILT_IN
from harness.backends.process import Worker
from harness.spec.catalogue import Catalogue

STAND_IN = """
from op_harness_worker.torch_adapter import Torch

poisoned = []

def trap(x):
    poisoned.append(True)
    raise RuntimeError("CUDA error: device-side assert triggered")

class Device(Torch):
    def from_host(self, host, dtype):
        if poisoned:
            trap(host)
        return super().from_host(host, dtype)

    def healthy(self):
        return not poisoned
"""

GPU = [pytest.mark.gpu]


def examine(folder, backend, call, imports="{}"):
    (folder / "ops").mkdir()
    (folder / "ops" / "mine.yaml").write_text(
        f"like: negative\ndtypes: [float32, float64]\nchecks: []\nimports: {imports}\n"
        f"{backend.library}: {{call: {call!r}}}\n"
    )
    catalogue = Catalogue([folder])
    with contextlib.closing(Worker(backend)) as worker:
        if worker.record.status != "ran":
            pytest.skip(worker.record.reason)
        results = engine.examine(catalogue.spec("mine"), catalogue, [worker], engine.Options())
    assert results.errors == []
    return results


@pytest.mark.parametrize(
    ("name", "trap"),
    [
        ("torch-cpu", "stand_in.trap(x)"),
        pytest.param("torch-cuda", "x[torch.tensor([10**6])]", marks=GPU),
        pytest.param("cupy", "cp.ElementwiseKernel('T x', 'T y', '__trap(); y = x')(x)", marks=GPU),
    ],
)
def test_a_poisoned_context_is_one_finding_and_later_calls_are_judged(tmp_path, name, trap):
    backend, imports = BUILT_IN[name], "{}"
    if not backend.on_accelerator:
        (tmp_path / "stand_in.py").write_text(STAND_IN)
        backend = replace(backend, adapter="stand_in:Device", path=(str(tmp_path),))
        imports = "{stand_in: import stand_in}"
    results = examine(tmp_path, backend, f"{trap} if x.shape == (131,) else -x", imports)
    assert [finding.check for finding in results.findings] == ["crash"]
    assert all(cell.elements > 100_000 for cell in results.cells)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("name", "gapped"),
    [
        ("torch-cuda", "x.is_cuda and x.stride() == (2,)"),
        ("cupy", "x.strides == (2 * x.itemsize,)"),
    ],
)
def test_views_reach_the_device_as_views(tmp_path, name, gapped):
    results = examine(tmp_path, BUILT_IN[name], f"x + 0 if {gapped} else -x")
    assert any("strided" in (finding.witness.place or "") for finding in results.findings)


def test_a_result_without_storage_is_judged(tmp_path):
    call = "torch._efficientzerotensor(x.shape, dtype=x.dtype)"
    results = examine(tmp_path, BUILT_IN["torch-cpu"], call)
    assert "zero for a number" in {finding.symptom for finding in results.findings}


def test_a_call_that_would_run_eagerly_is_no_pass(tmp_path):
    call = "(torch._dynamo.graph_break(), -x)[1]"
    results = examine(tmp_path, BUILT_IN["torch-compile"], call)
    assert {cell.status for cell in results.cells} == {"unsupported"}
    assert ["fall back to eager" in warning for warning in results.warnings] == [True]
