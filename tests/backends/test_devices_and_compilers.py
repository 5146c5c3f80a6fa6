"""What only an accelerator or a compiler brings."""

import contextlib
from dataclasses import replace

import pytest

from harness.backends.backend import BUILT_IN
from harness.backends.process import Worker
from harness.execute import op_run, plan
from harness.kinds.generate import generate
from harness.numerics.dtypes import FLOAT32
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.ways import ALIASED, RESIZED


def examine(folder, backend, call):
    (folder / "ops").mkdir()
    (folder / "ops" / "mine.yaml").write_text(
        f"like: negative\ndtypes: [float32, float64]\nchecks: []\n"
        f"{backend.library}: {{call: {call!r}}}\n"
    )
    catalogue = Catalogue([folder])
    with contextlib.closing(Worker(backend)) as worker:
        if worker.record.status != "ran":
            pytest.skip(worker.record.reason)
        results = op_run.examine(catalogue.spec("mine"), catalogue, [worker], op_run.Options())
    assert results.errors == []
    return results


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("name", "trap"),
    [
        ("torch-cuda", "x[torch.tensor([10**6])]"),
        ("cupy", "cp.ElementwiseKernel('T x', 'T y', '__trap(); y = x')(x)"),
    ],
)
def test_a_poisoned_context_is_one_finding_and_later_calls_are_judged(tmp_path, name, trap):
    results = examine(tmp_path, BUILT_IN[name], f"{trap} if x.shape == (131,) else -x")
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


COUNTS_GRAPHS = """
import torch
from op_harness_worker.torch_adapter import Compiled

graphs = []

def compiler(graph, inputs):
    if any(tensor.dtype == {refused} for tensor in inputs):
        raise RuntimeError("this compiler breaks on that dtype")
    graphs.append(len(inputs))
    return graph

class Counted(Compiled):
    def stage(self, function):
        return torch.compile(function, fullgraph=True, dynamic=False, backend=compiler)

def sizes(session, payload):
    yield graphs
"""


@pytest.mark.parametrize(
    ("refused", "sizes", "failed"), [(None, [4], []), ("torch.float64", [2, 1], ["float64"])]
)
def test_calls_share_a_graph_and_one_that_breaks_it_is_singled_out(
    tmp_path, refused, sizes, failed
):
    (tmp_path / "stand_in.py").write_text(COUNTS_GRAPHS.format(refused=refused))
    backend = replace(BUILT_IN["torch-compile"], adapter="stand_in:Counted", path=(str(tmp_path),))
    catalogue = Catalogue()
    with contextlib.closing(Worker(backend)) as worker:
        options = op_run.Options(dtypes=("int8", "int16", "float16", "float64"))
        results = op_run.examine(catalogue.spec("atan"), catalogue, [worker], options)
        assert list(worker.job("stand_in:sizes", None)) == [sizes]
    assert [cell.dtype for cell in results.cells if cell.status == "failed"] == failed


def compiled_calls(catalogue, op):
    with contextlib.closing(Worker(BUILT_IN["torch-compile"])) as worker:
        run = op_run.OpRun(catalogue.spec(op), catalogue, [worker], op_run.Options())
        (impl,) = run.impls[MAIN].values()
        cases = generate(impl.kind, impl.kind.context(op, FLOAT32, 0, "quick"))
        planned = (plan.calls(impl, case, FLOAT32, ()) for case in cases if case.for_compiler)
        return [call for calls in planned for call in calls if call.way]


def test_aliased_calls_have_a_graph_of_their_own_and_write_only_in_a_librarys_forms(tmp_path):
    (tmp_path / "kernels.py").write_text("from torch import add")
    (tmp_path / "mine.yaml").write_text(
        "like: add\nimports: {kernels: import kernels}\n"
        "torch: {call: 'kernels.add(x, y)', forms: {out: 'kernels.add(x, y, out=out)'}}\n"
    )
    bundled, own = (compiled_calls(Catalogue([tmp_path]), op) for op in ("add", "mine"))
    graphs = {way: {c.graph for c in bundled if c.way.name == way} for way in (ALIASED, RESIZED)}
    assert graphs[ALIASED].isdisjoint(graphs[RESIZED])
    assert {call.form.writes for call in bundled if call.way.name == ALIASED} == {True, False}
    assert {call.form.writes for call in own if call.way.name == ALIASED} == {False}
