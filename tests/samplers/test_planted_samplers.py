"""Faults planted in NumPy's samplers are found in the quick profile, and sound ones pass."""

import subprocess
import sys

import pytest

from harness.config import Config
from harness.execute import op_run, run
from harness.spec.catalogue import Catalogue
from harness.spec.document import SpecError

ONLY_DEFAULT = {
    "exponential": "sampler: {usual: [{rate: 1}], extreme: [], invalid: []}",
    "normal": "sampler: {usual: [{mean: 0, std: 1}], extreme: [], invalid: []}",
    "permutation": "sampler: {usual: [{n: 50}, {n: 4}], extreme: []}",
    "categorical": "sampler: {usual: [{weights: [0, 1, 3]}], extreme: [], invalid: []}",
    "dirichlet": "sampler: {usual: [{alpha: [1, 2, 3]}], extreme: [], invalid: []}",
    "poisson": "sampler: {usual: [{rate: 4}], extreme: [], invalid: []}",
    "integers": "sampler: {invalid: []}",
    "uniform": "",
}
NORMAL, EXPONENTIAL = "rng.standard_normal(shape)", "rng.standard_exponential(shape)"
RARELY = "rng.random(shape) < 1e-5"

PLANTED = {
    "scale 2% off": ("exponential", f"{EXPONENTIAL} * 1.02", "float64", "poor fit"),
    "narrow by 2%": ("normal", f"({NORMAL} * 0.98).astype(dtype)", "float16", "poor fit"),
    "clipped tails": ("normal", f"{NORMAL}.clip(-3.8, 3.8)", "float64", "poor fit"),
    "clipped tail": ("exponential", f"{EXPONENTIAL}.clip(0, 9)", "float64", "poor fit"),
    "rate 1% off": ("poisson", "rng.poisson(rate * 1.01, shape) * 1.0", "float64", "poor fit"),
    "modulo bias": (
        "integers",
        "(rng.integers(0, 2**16, shape) % (high - low) + low).astype(dtype)",
        "int16",
        "poor fit",
    ),
    "too few bits": (
        "integers",
        "rng.integers(low, high, shape, dtype) & ~np.uint64(high - low > 2**53)",
        "uint64",
        "poor fit",
    ),
    "tied sort keys": (
        "permutation",
        "rng.integers(0, 16, shape).argsort(1, kind='stable')",
        "int64",
        "poor fit",
    ),
    "only rotations": (
        "permutation",
        "(np.arange(n) + rng.integers(0, n, (size, 1))) % n",
        "int64",
        "poor fit",
    ),
    "repeated block": (
        "uniform",
        "(lambda u: np.r_[u[:1000], u[123:187], u[1000:]][:size])(rng.random(shape))",
        "float64",
        "dependent draws",
    ),
    "repeated small counts": (
        "poisson",
        "np.resize(rng.poisson(rate, 100_003), shape) * 1.0",
        "float64",
        "dependent draws",
    ),
    "correlated neighbours": (
        "normal",
        "(lambda z: (z + 0.05 * np.roll(z, 1)) / np.hypot(1, 0.05))(rng.standard_normal(shape))",
        "float64",
        "dependent draws",
    ),
    "rare negative": (
        "exponential",
        f"np.where({RARELY}, -1e-9, {EXPONENTIAL})",
        "float64",
        "outside support",
    ),
    "rare nan": ("normal", f"np.where({RARELY}, np.nan, {NORMAL})", "float64", "nan for a number"),
    "rare infinity": (
        "normal",
        f"np.where({RARELY}, np.inf, {NORMAL})",
        "float64",
        "outside support",
    ),
    "rounds up to 1": ("uniform", "rng.random(shape).astype(dtype)", "float16", "outside support"),
    "weight zero": (
        "categorical",
        "rng.choice(3, size, p=[2e-5, 0.25, 0.75 - 2e-5])",
        "float64",
        "outside support",
    ),
    "sum is not 1": (
        "dirichlet",
        "rng.dirichlet(alpha, size) * (1 - 1e-9)",
        "float64",
        "outside support",
    ),
    "only short calls": ("normal", f"{NORMAL} + 0.5 * (size < 16)", "float64", "poor fit"),
    "ignores seed": (
        "uniform",
        "np.random.default_rng().random(shape)",
        "float64",
        "not repeatable",
    ),
    "wrong dtype": ("uniform", "rng.random(shape)", "float32", "wrong dtype"),
    "wrong shape": ("uniform", "rng.random(size + 1)", "float64", "wrong shape"),
    "raises": ("uniform", "rng.random(-size)", "float64", "raises"),
    "crashes": ("uniform", "__import__('os').abort()", "float64", "crash"),
}


def exit_status(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found_and_its_script_fails(examine, fault):
    op, call, dtype, symptom = PLANTED[fault]
    findings = examine(op, call, dtype, ONLY_DEFAULT[op]).findings
    found = {finding.symptom: finding for finding in findings}.get(symptom)
    assert found, [(finding.id, finding.witness.got) for finding in findings]
    done = exit_status(found.script)
    assert done.returncode
    assert "AssertionError" in done.stderr or symptom == "crash"


@pytest.mark.parametrize(
    ("fault", "sound"),
    [
        ("scale 2% off", EXPONENTIAL),
        ("rare negative", EXPONENTIAL),
        ("repeated block", "rng.random(shape)"),
        ("correlated neighbours", NORMAL),
        ("ignores seed", "rng.random(shape)"),
        ("wrong dtype", "rng.random(shape, 'float32')"),
        ("raises", "rng.random(size)"),
    ],
)
def test_a_script_passes_once_the_fault_is_fixed(examine, fault, sound):
    op, call, dtype, _ = PLANTED[fault]
    (finding,) = examine(op, call, dtype, ONLY_DEFAULT[op]).findings
    done = exit_status(finding.script.replace(call, sound))
    assert done.returncode == 0, done.stderr


def test_ids_do_not_depend_on_the_seed(examine):
    op, call, dtype, _ = PLANTED["scale 2% off"]
    runs = [examine(op, call, dtype, ONLY_DEFAULT[op], seed).findings for seed in (1, 1, 2)]
    assert {f.id for findings in runs for f in findings} == {
        "planted/numpy/distribution/poor-fit/ordinary"
    }
    first, again, other = (findings[0].witness.got for findings in runs)
    assert first == again != other


@pytest.mark.parametrize(
    ("op", "call"),
    [
        ("normal", "rng.normal(mean, std, shape)"),
        ("exponential", "rng.exponential(1 / rate.astype(float), shape)"),
        ("gamma", "rng.gamma(a, 1 / rate.astype(float), shape)"),
        ("beta", "rng.beta(a, b, shape)"),
    ],
)
@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_exact_draws_pass_when_rounded_to_a_narrow_dtype(examine, op, call, dtype):
    results = examine(op, f"{call}.astype(dtype)", dtype)
    assert results.findings == []
    (cell,) = results.cells
    assert cell.status == "passed"
    assert cell.power.draws >= 2**19
    assert cell.power.rarest < 1e-5


def test_an_accepted_invalid_parameter_is_a_finding(examine):
    (finding,) = examine("normal", "rng.normal(mean, abs(std), shape)").findings
    assert finding.id == "planted/numpy/error/does-not-raise/invalid-call"
    assert "AssertionError" in exit_status(finding.script).stderr
    assert exit_status(finding.script.replace("abs(std)", "std")).returncode == 0


def test_the_nightly_hunt_finds_what_is_too_rare_for_the_quick_profile(examine):
    more = "sampler: {effort: 0.001, hunt: 8000000}"
    call = "np.where(rng.random(shape) < 3e-6, 1, rng.random(shape))"
    assert examine("uniform", call, more=more).findings == []
    results = examine("uniform", call, more=more, profile="nightly")
    assert [finding.symptom for finding in results.findings] == ["outside support"]


ON_DEVICE = """
from op_harness_worker.torch_adapter import Counting, Torch

class OnDevice(Torch):
    def start(self):
        self.counting = Counting()
        return super().start()
"""


def test_counting_with_torch_agrees_with_counting_on_the_host(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "on_device.py").write_text(ON_DEVICE)
    (tmp_path / "pyproject.toml").touch()
    device = {"base": "torch-cpu", "adapter": "on_device:OnDevice", "path": "."}
    config = Config(tmp_path / "pyproject.toml", backends={"device": device})
    faulty = {
        "normal": "torch.randn(size // 2 + 1, dtype=dtype).repeat(2)[:size]",
        "gumbel_softmax": "F.gumbel_softmax(logits.expand(shape), tau=2 * tau, hard=hard)",
        "permutation": "torch.randint(n, shape, dtype=dtype)",
    }
    names = ["torch-cpu", "device"]
    workspace = run.Workspace(run.setup(config, [], names, op_run.Options(known=False)))
    try:
        for op, call in faulty.items():
            path = tmp_path / f"{op}.yaml"
            path.write_text(
                f"like: random_{op}\nsampler: {{effort: 0.1, extreme: []}}\n"
                f"dtypes: {'int32' if op == 'permutation' else 'bfloat16'}\n"
                f"torch: {{call: {call!r}}}"
            )
            results = workspace.examine(path)
            assert results.errors == []
            host, on_device = (
                {(f.symptom, f.witness.got) for f in results.findings if f.backend == name}
                for name in names
            )
            assert host == on_device != set()
    finally:
        workspace.close()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("support: [0, 1]", "is not an interval in quotes"),
        ("support: '[0, 1 +)'", "is not an interval in quotes"),
        ("sampler: {law: scalars.exponental}", "did you mean `exponential`"),
        ("sampler: {usual: [{}]}", "gives no `rate`"),
        ("sampler: {extreme: [{rat: 1}]}", "did you mean `rate`"),
        ("sampler: {extreme: [{rate: huge}]}", "`huge` cannot be worked out"),
        ("sampler: {effort: {tourch: 2}}", "did you mean `torch`"),
        ("sampler: null", "go together"),
    ],
)
def test_a_faulty_spec_is_refused(tmp_path, change, message):
    path = tmp_path / "faulty.yaml"
    path.write_text(f"like: random_exponential\n{change}\n")
    with pytest.raises(SpecError, match=message):
        Catalogue().spec_at(path)
