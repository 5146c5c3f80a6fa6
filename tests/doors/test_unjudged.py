"""What a backend leaves unanswered is a finding or makes the run incomplete. It never passes."""

import pytest

from tests.doors.project import RIGHT, WRONG_IN_INT16
from tests.known.kernels import double

TYPE_REFUSAL = "TypeError(\"ufunc 'flip' not supported for the input types\")"


def backend(project, keys, name="mine"):
    project.append("pyproject.toml", f'[tool.op-harness.backends.{name}]\nbase = "numpy"\n{keys}\n')


@pytest.mark.parametrize(
    "more",
    [
        "numpy: {call: k.flip(x), forms: {fast: k.flipp(x)}}",
        "numpy: {call: k.flipp(x), forms: {fast: k.flip(x)}}",
        "numpy: k.flip(x)\nalso: {fast: {numpy: k.flipp(x)}}",
        "numpy: k.flip(x)\nalso: {fast: {numpy: {call: k.flip(x), forms: {other: k.flipp(x)}}}}",
    ],
)
def test_a_misspelt_form_is_no_pass(project, more):
    spec = project.op("flip")
    head = spec.read_text().partition("imports:")[0]
    spec.write_text(f"{head}imports: {{k: import my_kernels as k}}\n{more}\n")
    ran = project.run("flip")
    assert (ran.status, "flip.yaml:" in ran.text, "flipp" in ran.text) == (2, True, True)


def test_a_method_that_only_some_calls_lack_is_a_finding(project):
    spec = project.op("flip")
    spec.write_text(
        spec.read_text().replace("numpy: flip(x)", "numpy: ~x if x.size else x.nothing")
    )
    assert project.run("flip").status == 1


@pytest.mark.parametrize("answer", ["~x", "x * 0"])
@pytest.mark.parametrize(
    "refusal", [TYPE_REFUSAL, TYPE_REFUSAL.replace("types", "types of this size")]
)
def test_one_refusal_does_not_make_a_dtype_unsupported(project, refusal, answer):
    project.op("flip", f"if x.size < 100:\n    raise {refusal}\nreturn {answer}", "int8")
    assert project.run("flip").status == 1
    symptoms = {finding.symptom for finding in project.results().findings}
    assert symptoms == {"raises"} | ({"wrong value"} if answer != "~x" else set())


@pytest.mark.parametrize(("requires", "status"), [("flip = 'int8'", 0), ("'fl*' = 'int'", 2)])
def test_a_dtype_that_is_always_refused_is_green_unless_required(project, requires, status):
    project.op("flip", f"if x.dtype == 'int16' and x.size:\n    raise {TYPE_REFUSAL}\n{RIGHT}")
    backend(project, f"requires = {{ {requires} }}")
    assert project.run("flip", "-b", "mine").status == status
    assert project.statuses() == {"flip-int8": "passed", "flip-int16": "unsupported"}
    assert list(project.results().cells[1].lacks) == ["function"]


def test_a_required_op_must_exist(project):
    backend(project, "requires = { tanhh = 'float' }")
    assert "did you mean `tanh`?" in project.cli("lint", "pyproject.toml").text
    assert project.run("bitwise_invert", "-b", "mine").status == 2


@pytest.mark.parametrize("error", ["ImportError('libm.so')", "ModuleNotFoundError('inner')"])
@pytest.mark.parametrize("op", ["erf", "random_gamma"])
def test_a_module_that_is_there_and_fails_to_import(project, error, op):
    project.write("broken/scipy/__init__.py", f"raise {error}")
    backend(project, 'path = "broken"\ndtypes = "float64"')
    if op == "random_gamma":
        call = "'special.exp10(0) * rng.gamma(a, 1 / rate, shape)'"
        project.write("specs/random_gamma.yaml", f"like: random_gamma\nnumpy: {{call: {call}}}\n")
    ran = project.run(op, "sign", "-b", "mine")
    assert (ran.status, "an import fails" in ran.text.splitlines()[-1]) == (2, True)


@pytest.mark.parametrize(("code", "status"), [("raise ImportError('libtorch.so')", 2), (None, 0)])
def test_a_default_backend_may_be_absent_and_not_broken(project, monkeypatch, code, status):
    project.op("flip")
    project.write("site/sitecustomize.py", "import sys\nsys.modules['cupy'] = None\n")
    if code:
        project.write("site/torch/__init__.py", code)
    else:
        project.append("site/sitecustomize.py", "sys.modules['torch'] = None\n")
    monkeypatch.setenv("PYTHONPATH", str(project.folder / "site"))
    assert project.cli("run", "flip", "-n", "1").status == status


@pytest.mark.parametrize(("times", "status"), [(1, 0), (10**6, 1)])
def test_a_memory_error_is_tried_again(project, times, status):
    body = f"""
        time.tries = getattr(time, "tries", 0) + (x.size == 0)
        if x.size == 0 and time.tries <= {times}:
            raise MemoryError
        return ~x
    """
    project.op("flip", body, "int8")
    assert project.run("flip").status == status


def test_an_oracle_may_leave_only_a_few_inputs_undecided(project):
    project.op("flip", dtypes="int8")
    oracle = "from harness.expect.answer import UNDECIDED\n\ndef flip(x):\n    return {}\n"
    project.write("specs/oracles.py", oracle.format("UNDECIDED if x > 0 else ~x"))
    ran = project.run("flip")
    assert (ran.status, "could not be decided" in ran.text) == (2, True)


def test_a_backward_that_is_not_implemented_is_no_pass(project):
    code = """
        import torch
        class Twice(torch.autograd.Function):
            forward = staticmethod(lambda context, x: x + x)
            @staticmethod
            def backward(context, gradient):
                raise RuntimeError("the backward is not implemented")
    """
    double(project, "y", dtypes="float64")
    project.append("my_kernels.py", code)
    project.append("my_kernels.py", "twice = Twice.apply\n")
    project.append("specs/twice.yaml", "torch: twice(x)\nchecks: gradient\n")
    ran = project.run("twice", "-b", "torch-cpu")
    assert (ran.status, "no gradient could be checked" in ran.text) == (2, True)


def test_a_failure_in_rows_that_does_not_come_back_is_a_finding(project):
    body = """
        time.ones = getattr(time, "ones", 0) + (x.shape == (1,))
        return x.copy() if x.shape == (1,) and time.ones == 5 else ~x
    """
    project.op("flip", body, "int16")
    assert project.run("flip").status == 1


@pytest.mark.parametrize(
    ("after", "now"),
    [
        ("y * (1 + 2.0**-21)", "same"),
        ("y * (1 + 2.0**-15)", "worse"),
        ("y * 1.05", "worse"),
        ("y * np.nan", "worse"),
        ("y * (1 + 2.0**-23)", "better"),
        ("y", "right"),
    ],
)
def test_an_old_witness_is_made_again(project, after, now):
    fault = "np.where((x > 1) & (x < 4), {}, y)"
    double(project, fault.format("y * (1 + 2.0**-21)"))
    project.run("twice", "--out", "old")
    double(project, fault.format(after))
    project.run("twice", "--seed", "1", "--baseline", "old")
    assert [each.now for each in project.results().replayed] == [now]


def test_a_witness_is_made_again_with_its_destination(project):
    call = "np.invert(x, out=out) if out.flags.contiguous else flip(x, out)"
    spec = project.op("flip", WRONG_IN_INT16, "int8")
    forms = f"numpy: {{call: ~x, forms: {{out: '{call}'}}}}"
    spec.write_text(spec.read_text().replace("numpy: flip(x)", forms))
    project.append(
        "my_kernels.py",
        "def flip(x, out):\n    return np.invert(x, out=out) if x.size != 6 else out\n",
    )
    assert project.run("flip", "--out", "old").status == 1
    project.run("flip", "--baseline", "old")
    assert {each.now for each in project.results().replayed} == {"same"}


@pytest.mark.parametrize("seed", range(4))
def test_a_kernel_that_is_wrong_at_random_is_a_finding(project, seed):
    """The shrinker meets failures that do not come back, and calls that fail elsewhere."""
    double(project, "y * (1 + (chance.random() < 0.5) * 2.0**-10)")
    project.append("my_kernels.py", f"chance = np.random.default_rng({seed})\n")
    assert project.run("twice").status == 1
