"""CuPy takes each form's first case in every dtype, and returns the dtype that the spec asks for.

CuPy itself answers, from its ufuncs' types and its Python code: see `dry_cupy`.
"""

import re

import pytest

from harness.execute import op_run
from harness.execute.support import Support
from tests.cuda import small_calls
from tests.cuda.small_calls import CATALOGUE

pytest.importorskip("cupy")

NEEDS_A_DEVICE = r"libcu(fft|solver|sparse)"
"""These libraries are linked to, so CuPy's own checks come before them and its result after."""

READS_ITS_RESULTS = {
    "histogram": "autodetected range",
    "quantile": "Quantiles must be in the range",
    "random_categorical": "probabilities are not",
}
"""Calls that stop because a kernel has left zeros."""

CUPYS_OWN = {
    "clip": "bfloat16: .*NoneType",
    "sinc": "(bool|int8|int16): returns float(16|32)",
}
"""Where CuPy 14.2 departs from NumPy with no word of it. A GPU run rightly reports these."""


@pytest.fixture(scope="module")
def worker():
    with small_calls.stand_in("cupy", "dry_cupy:CuPy") as worker:
        assert worker.record.status == "ran", worker.record.reason
        yield worker


def returned(impl, call, outcome):
    if outcome.trouble and not impl.declines(outcome.message, call.dtype):
        yield outcome.message
    owed = dict(zip(impl.variant.outputs, impl.owed_by(call).results, strict=True))
    for name, output in zip(call.form.gives, outcome.outputs, strict=False):
        if owed.get(name) and owed[name].name != output.dtype:
            yield f"returns {output.dtype}"


def faults(spec, worker):
    for impl in small_calls.implementations(spec, worker):
        for dtype in impl.dtypes:
            calls, support = small_calls.calls(impl, dtype), Support(impl, dtype)
            made = list(zip(calls, small_calls.outcomes(impl, calls), strict=True))
            judged = [each for pair in made for each in support.admit(pair)]
            # Only a refusal means that CuPy lacks the dtype. A name or a module must be there.
            judged += [(call, got) for call, got in made if got.trouble in ("missing", "broken")]
            for call, outcome in judged:
                for fault in returned(impl, call, outcome):
                    if not re.search(NEEDS_A_DEVICE, fault):
                        yield f"{impl.label(call.form.name)} in {dtype}: {fault}"


@pytest.mark.parametrize("op", CATALOGUE.select([]))
def test_cupy_does_what_the_spec_expects(worker, op):
    excuse = READS_ITS_RESULTS.get(op) or CUPYS_OWN.get(op) or "^$"
    found = faults(CATALOGUE.spec(op), worker)
    assert sorted({fault for fault in found if not re.search(excuse, fault)}) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("like: polygamma\ncupy: special.polygamma(n, x)", "no attribute 'astype'"),
        ("like: erf\ncupy: special.no_such(x)", "no_such"),
        ("like: erf\ncupy: special.erf(x)", "float16: returns float64"),
        ("like: random_poisson\ncupy: {returns: int32, call: 'rng.poisson(rate, shape)'}", "int64"),
    ],
)
def test_a_wrong_spec_is_noticed(worker, tmp_path, text, fault):
    (tmp_path / "mine.yaml").write_text(text)
    assert fault in "\n".join(faults(CATALOGUE.spec_at(tmp_path / "mine.yaml"), worker))


def test_a_call_that_cupy_declines_is_no_finding_and_is_shown(worker):
    cells = {("cupy", "float32")}
    results = op_run.examine(CATALOGUE.spec("cross"), CATALOGUE, [worker], op_run.Options(), cells)
    assert {finding.check for finding in results.findings} == {"value"}
    assert "same shape" in results.cells[0].lacks["function, in some calls"]
    assert 'os.environ["CUPY_TF32"] = str(int(False))' in results.findings[0].script
