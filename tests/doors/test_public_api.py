"""`harness.assert_conforms` and `harness.inputs`."""

import re
import subprocess
import sys
import threading

import numpy as np
import pytest
from hypothesis import find, given, settings

import harness
from benchmarks import conforming
from harness.api.signature import call_text
from harness.spec.catalogue import Catalogue

LOCK = threading.Lock()
SHIFT = 0
SEEDED = settings(database=None, derandomize=True, deadline=None)


def shifted(x):
    return ~x + np.int8(SHIFT)


def locked(x):
    with LOCK:
        return ~x


def check(function, op="bitwise_invert", **options):
    harness.assert_conforms(function, op, **{"dtypes": "int8"} | options)


def test_a_failure_shows_the_finding_and_its_reproducer_fails(tmp_path):
    lowest = np.int8(-128)
    with pytest.raises(AssertionError, match=r"x = -128\n +got +-128\n +expected +127") as failure:
        check(lambda x: np.where(x == lowest, x, ~x), out=tmp_path)
    script = re.search(r"reproduce: python (.*)", str(failure.value))[1]
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert "AssertionError" in ran.stderr


def test_a_function_of_a_test_module_sees_its_globals_as_they_now_are(monkeypatch, tmp_path):
    check(shifted)
    monkeypatch.setitem(globals(), "SHIFT", 1)
    with pytest.raises(AssertionError, match="shifted does not conform"):
        check(shifted, out=tmp_path)


def test_a_function_that_cannot_be_pickled_is_imported():
    check(locked)
    lock = threading.Lock()
    with pytest.raises(harness.HarnessError, match="define it at the top level"):
        check(lambda x: lock and ~x)


def test_a_function_of_main(project):
    script = """
        import harness
        def helper(x): return ~x
        def flip(x): return helper(x)
        harness.assert_conforms(flip, "bitwise_invert", dtypes="int8")
        print("conforms")
    """
    project.write("script.py", script)
    assert project.start(module="script").communicate()[0] == "conforms\n"


def test_a_crash_is_a_finding(tmp_path):
    def crashing(x):
        import os

        return os.abort() if (x == 127).any() and x.size == 1 else ~x

    with pytest.raises(AssertionError, match="killed by SIGABRT"):
        check(crashing, out=tmp_path)


def test_settings_that_the_function_lacks_are_assumed_and_can_be_stated(tmp_path):
    check(lambda x: np.argsort(x, kind="stable"), "argsort")
    with pytest.raises(AssertionError, match=r"held to settings=\{'axis': None"):
        check(lambda x: x.any(-1), "any", out=tmp_path)
    check(lambda x: x.any(-1), "any", settings={"axis": -1})


def test_a_check_that_judges_nothing_does_not_pass():
    with pytest.raises(harness.HarnessError, match="negative on numpy, bfloat16: "):
        check(np.negative, "negative", dtypes=["int8", "bfloat16"])


@pytest.mark.parametrize(
    ("function", "op", "dtypes", "name", "why"),
    [
        (np.negative, "negative", "float32", "gradient", "numpy has no autograd; use backend="),
        (np.invert, "bitwise_invert", "int8", "errors", "an op with an axis or with two arrays"),
        (np.invert, "bitwise_invert", "int8", "casting", "a call that takes `out`"),
    ],
)
def test_a_check_that_was_asked_for_and_made_no_call_does_not_pass(function, op, dtypes, name, why):
    with pytest.raises(harness.HarnessError, match=f"the check `{name}` judged no call: .*{why}"):
        check(lambda x: function(x), op, dtypes=dtypes, checks=[name])


def test_findings_come_before_what_is_unjudged(tmp_path):
    with pytest.raises(AssertionError, match=r"incomplete: .*`gradient` judged no call"):
        check(lambda x: x + 0 * x, checks=["gradient"], out=tmp_path)


@pytest.mark.parametrize(
    ("function", "op", "options", "message"),
    [
        (abs, "sofmax", {}, "did you mean `softmax`"),
        ("abs", abs, {}, "expected the function"),
        (abs, "abs", {"backend": "torch"}, "did you mean `torch-cpu`"),
        (abs, "abs", {"backend": "numpy@/no/python"}, "cannot run /no/python"),
        (abs, "abs", {"dtypes": "flaot32"}, "did you mean `float32`"),
        (abs, "abs", {"dtypes": []}, "`dtypes` is empty"),
        (abs, "softmax", {"dtypes": np.int8}, "softmax has no int8"),
        (abs, "abs", {"variant": "other"}, "unknown variant"),
        (abs, "abs", {"checks": ["gradients"]}, "did you mean `gradient`"),
        (abs, "sum", {"settings": {"axes": 0}}, "did you mean `axis`"),
        (abs, "sum", {"settings": {"axis": [0, -1]}}, "give it one value"),
        (abs, "add", {}, r"a function of \(x\) with the spec's arguments \(x, y\)"),
        (abs, "reshape", {}, "does not take `shape`"),
    ],
)
def test_mistakes_are_named(function, op, options, message):
    with pytest.raises(harness.HarnessError, match=message):
        harness.assert_conforms(function, op, **options)


@pytest.mark.parametrize(
    ("function", "text"),
    [
        (lambda a, b: 0, "f(x, y)"),
        (lambda y, x: 0, "f(y, x)"),
        (lambda a, b, d: 0, "f(x, y, axis)"),
        (lambda a, b, block=64, dim=-1: 0, "f(x, y, dim=axis)"),
        (lambda a, b, *, keepdim, axis: 0, "f(x, y, keepdim=keepdims, axis=axis)"),
        (lambda *args: 0, "f(x, y, axis, keepdims)"),
    ],
)
def test_arguments_reach_the_parameters_that_they_should(function, text):
    assert call_text(function, "f", ["x", "y"], ["axis", "keepdims"]) == text


def test_the_strategy_gives_valid_arguments():
    @settings(SEEDED, max_examples=40)
    @given(harness.inputs("max", "int16"))
    def test(args):
        assert args["x"].dtype == np.int16
        np.max(args.pop("x"), **args)

    test()


def test_the_strategy_reaches_edges_and_shrinks_to_them():
    found = find(
        harness.inputs("exp", "float32"), lambda a: np.isnan(a["x"]).any(), settings=SEEDED
    )
    assert found["x"].size == 1


def test_every_public_name_exists_and_none_slows_the_command_line():
    assert all(getattr(harness, name) for name in harness.__all__)
    code = "import sys, harness.cli, harness.commands.browse; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_a_gradient_check_that_judges_calls_passes_and_one_that_cannot_is_an_error():
    options = {"backend": "torch-cpu", "checks": ["gradient"]}
    harness.assert_conforms(lambda x: x.nansum(), "nansum", dtypes="float64", **options)
    with pytest.raises(harness.HarnessError, match="`gradient` judged no call"):
        harness.assert_conforms(lambda x: x.nansum(), "nansum", dtypes="int32", **options)


@pytest.mark.parametrize("op", ["lu", "laplace_cdf"])
def test_torchs_own_op_conforms_and_a_spoilt_one_does_not(op):
    assert conforming.verdict(Catalogue(), op, "float32", 1) == "passes"
    assert conforming.verdict(Catalogue(), op, "float32", 1.01).startswith("fails")


@pytest.mark.parametrize("dtype", ["bfloat16", "float32"])
def test_a_distribution_may_take_its_slopes_from_rounded_results(dtype):
    import torch

    def cdf(x, rate):
        return torch.where(rate > 0, -torch.expm1(-x.clamp(min=0) * rate), torch.nan)

    options = {"backend": "torch-cpu", "dtypes": dtype, "checks": ["gradient"]}
    harness.assert_conforms(cdf, "exponential_cdf", **options)


def test_a_function_of_factors_owes_no_gradient_unasked():
    import torch

    def cubed(x):
        return torch.from_numpy((x @ x.mH @ x).numpy())

    options = {"backend": "torch-cpu", "dtypes": "float32", "variant": "recomposed"}
    harness.assert_conforms(cubed, "svd", **options)


@pytest.mark.parametrize("op", ["digitize", "cov"])
def test_invalid_calls_are_made_only_when_errors_are_asked_for(op):
    def digitize(x, bins, right):
        return np.digitize(x, bins if len(bins) != 3 or bins[0] != 3 else bins[1:], right)

    def cov(x, correction):
        return np.cov(x if x.ndim < 3 else x[0], ddof=correction)

    function, options = {"digitize": digitize, "cov": cov}[op], {"dtypes": "float64", "known": True}
    harness.assert_conforms(function, op, **options)
    with pytest.raises(AssertionError, match="must refuse"):
        harness.assert_conforms(function, op, checks=["errors"], **options)
