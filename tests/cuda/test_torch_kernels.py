"""Each torch form reaches only ops that have a kernel for CUDA, unless its spec says otherwise."""

import pytest

from harness.execute import op_run
from harness.numerics.dtypes import FLOAT32
from tests.cuda import small_calls
from tests.cuda.small_calls import CATALOGUE

pytest.importorskip("torch")


@pytest.fixture(scope="module")
def worker():
    with small_calls.stand_in("torch-cpu", "cuda_dispatch:AsOnCuda") as worker:
        assert worker.record.status == "ran", worker.record.reason
        yield worker


def faults(spec, worker):
    for impl in small_calls.implementations(spec, worker):
        for form in impl.forms:
            if form.functions & {"numpy", "from_numpy"} and "cpu" not in form.functions:
                yield f"{form.text} works only on the host"
        calls = small_calls.calls(impl, FLOAT32 if FLOAT32 in impl.dtypes else impl.dtypes[0])
        for message in (outcome.message for outcome in small_calls.outcomes(impl, calls)):
            if "'CUDA' backend" in message and not impl.declines(message, FLOAT32):
                yield message


@pytest.mark.parametrize("op", CATALOGUE.select([]))
def test_cuda_has_the_kernels(worker, op):
    assert sorted(set(faults(CATALOGUE.spec(op), worker))) == []


@pytest.mark.parametrize("call", ["torch.histogram(x, 3).hist", "torch.from_numpy(-x.numpy())"])
def test_a_form_for_the_cpu_alone_is_noticed(worker, tmp_path, call):
    (tmp_path / "mine.yaml").write_text(f"like: negative\ntorch: {call}")
    assert list(faults(CATALOGUE.spec_at(tmp_path / "mine.yaml"), worker))


def test_an_op_that_cuda_lacks_is_no_finding_and_is_shown(worker):
    cells = {("torch-cpu", "float32")}
    results = op_run.examine(
        CATALOGUE.spec("histogram"), CATALOGUE, [worker], op_run.Options(), cells
    )
    assert [f.id for f in results.findings if f.check == "error"] == results.errors == []
    assert "'CUDA' backend" in results.cells[0].lacks["weighted/function"]
