"""`assert_matches` as a kernel's author meets it: faults fail, and their sound twins pass."""

import subprocess
import sys

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import harness
from harness.results import store

SMALL = {"n": 300, "d": 1100}
"""Keeps the tests quick where the fault needs no more."""


def softmax_with(forward=None, backward=None):
    class Softmax(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            y = (
                forward
                or (lambda x: x.float().softmax(-1) if x.dtype.itemsize < 4 else x.softmax(-1))
            )(x)
            context.save_for_backward(y := y.to(x.dtype))
            return y

        @staticmethod
        def backward(context, g):
            (y,) = context.saved_tensors
            wide = torch.promote_types(g.dtype, torch.float32)
            a, b = y.to(wide), g.to(wide)
            right = (a * (b - (a * b).sum(-1, keepdim=True))).to(g.dtype)
            return backward(right, g, y) if backward else right

    return lambda x: Softmax.apply(x)


def narrow_sum(x):
    e = (x - x.amax(-1, keepdim=True)).exp()
    lanes = F.pad(e, (0, -x.shape[-1] % 32)).unflatten(-1, (-1, 32))
    total = torch.zeros_like(lanes[..., 0, :])
    for block in lanes.unbind(-2):
        total += block
    return e / total.sum(-1, keepdim=True)


def online(x, block=65_536):
    """The running maximum starts at -inf, so a wholly masked first block gives NaN."""
    top, total = torch.full_like(x[:, :1], -torch.inf), 0
    for part in x.split(block, -1):
        new = torch.maximum(top, part.amax(-1, keepdim=True))
        total, top = total * (top - new).exp() + (part - new).exp().sum(-1, keepdim=True), new
    return (x - top).exp() / total


def ignoring_strides(right, g, y):
    g = g.as_strided(g.shape, y.contiguous().stride()) if 0 not in g.stride() else g
    return y * (g - (y * g).sum(-1, keepdim=True))


FAULTS = {
    "zero backward": (torch.float32, softmax_with(backward=lambda r, g, y: r * 0), "gradient"),
    "zero backward in 16 bits": (
        torch.bfloat16,
        softmax_with(backward=lambda r, g, y: r * 0),
        "gradient",
    ),
    "affine backward": (
        torch.float16,
        softmax_with(backward=lambda r, g, y: 7 * g + 1),
        "gradient",
    ),
    "strided upstream": (torch.float64, softmax_with(backward=ignoring_strides), "gradient"),
    "narrow accumulator": (torch.bfloat16, softmax_with(narrow_sum), "value"),
    "aligned widths": (
        torch.float32,
        softmax_with(lambda x: x.softmax(-1) * bool(x.shape[-1] % 128)),
        "value",
    ),
    "masked first block": (torch.float32, softmax_with(online), "value"),
}


def check(kernel, dtype=torch.float32, **options):
    example = torch.linspace(-2, 2, 24).reshape(3, 8).to(dtype)
    return harness.assert_matches(
        kernel, lambda x: x.softmax(-1), example, shapes=["n d"], **options
    )


def findings(out):
    return store.load(out).findings


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_under_its_check(tmp_path, fault):
    dtype, kernel, expected = FAULTS[fault]
    long = fault in ("narrow accumulator", "masked first block")
    with pytest.raises(AssertionError, match="does not match"):
        check(kernel, dtype, sizes={"n": 9} if long else SMALL, out=tmp_path)
    checks = {finding.check for finding in findings(tmp_path)}
    assert expected in checks
    assert expected == "value" or checks == {"gradient"}


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32, torch.float64])
def test_the_sound_twin_passes_and_says_what_was_checked(dtype):
    checked = check(softmax_with(), dtype, sizes={"n": 300})
    assert list(checked.elements) == ["the output", "the gradient of x"]
    assert checked.sizes["d"][1] > 70_000
    assert 0 < checked.resolution["the output"] < (0.1 if dtype.itemsize == 2 else 1e-4)


def test_a_failure_names_the_gradient_the_shape_and_the_place_and_has_a_reproducer(tmp_path):
    def cut(right, g, y):
        right[:, 128:] = 0
        return right

    with pytest.raises(AssertionError) as failure:
        check(softmax_with(backward=cut), torch.float64, sizes=SMALL, out=tmp_path)
    for words in ("in the gradient of x", "d = 129", "n = 1", "columns from 128"):
        assert words in str(failure.value)
    finding = findings(tmp_path)[0]
    assert (finding.error_map[0][0], finding.error_map[0][-1]) == ("0", "9")
    ran = subprocess.run([sys.executable, tmp_path / finding.repro], capture_output=True, text=True)
    assert ran.stderr.splitlines()[-1] == "AssertionError"


def test_a_bias_inside_every_bound_is_found_and_proved(tmp_path):
    x = torch.ones(2, 8)
    options = {"shapes": ["n d", "n d"], "sizes": {"d": [256], "n": [64]}, "checks": ["value"]}

    def reference(x, y):
        return x @ y.T

    options["values"] = {"x": (-3, 3), "y": (-3, 3)}
    harness.assert_matches(reference, reference, x, x, **options)
    with pytest.raises(AssertionError, match=r"inaccurate|less accurate"):
        harness.assert_matches(
            lambda x, y: x @ y.T * (1 + 2**-17), reference, x, x, **options, out=tmp_path
        )
    for finding in findings(tmp_path)[:2]:
        ran = subprocess.run(
            [sys.executable, tmp_path / finding.repro], capture_output=True, text=True
        )
        assert ran.stderr.splitlines()[-1] == "AssertionError"


def test_a_missing_backward_is_noted_and_fails_only_when_demanded():
    def kernel(x):
        return x.detach().softmax(-1)

    assert "no gradient was checked" in str(check(kernel, sizes={"n": 4, "d": 40}))
    with pytest.raises(AssertionError, match="no output requires a gradient"):
        check(kernel, sizes={"n": 4, "d": 40}, checks=["gradient"])


@pytest.mark.parametrize(
    ("stored", "words"),
    [(lambda n: -(-n // 16) * 16, "writes past its output"), (lambda n: n // 16 * 16, "nan")],
)
@pytest.mark.parametrize("library", ["torch", "numpy"])
def test_fresh_buffers_are_fenced_and_poisoned(library, stored, words):
    def kernel(x):
        import ctypes

        y = torch.empty(x.shape) if library == "torch" else np.empty(x.shape, np.float32)
        address = y.data_ptr() if library == "torch" else y.ctypes.data
        values = np.resize(-np.asarray(x), stored(len(x)))
        ctypes.memmove(address, values.ctypes.data, values.nbytes)
        return y

    example = torch.ones(16) if library == "torch" else np.ones(16, np.float32)
    with pytest.raises(AssertionError, match=words):
        harness.assert_matches(kernel, lambda x: -x, example, shapes="d", sizes={"d": 200})


def test_labels_stay_valid_as_their_dimension_changes():
    logits, labels = torch.ones(4, 50), torch.tensor([3, 49, -100, 7])

    def kernel(logits, labels, scale):
        return F.cross_entropy(logits * scale, labels, reduction="sum")

    def skips_the_last_class(logits, labels, scale):
        return kernel(logits, torch.where(labels == logits.shape[1] - 1, 0, labels), scale)

    options = {"shapes": ("n v", "n"), "sizes": {"n": 40, "v": 300}}
    assert not harness.assert_matches(kernel, kernel, logits, labels, 0.5, **options).notes
    with pytest.raises(AssertionError):
        harness.assert_matches(skips_the_last_class, kernel, logits, labels, 0.5, **options)


def test_limits_are_kept_and_a_numpy_reference_serves_a_torch_kernel():
    def kernel(x, table):
        assert x.is_contiguous()
        assert x.shape[-1] in (16, 64)
        assert x.min() >= 0.5
        assert table.tolist() == [1, 2]
        return x.log() * table[1]

    checked = harness.assert_matches(
        kernel,
        lambda x, table: np.log(x) * table[1],
        torch.ones(2, 3, 16),
        torch.tensor([1.0, 2.0]),
        shapes=("... 2*h", None),
        sizes={"h": [8, 32], "...": 20},
        values={"x": (0.5, np.inf), "table": "example"},
        layouts="contiguous",
    )
    assert (checked.sizes["h"], len(checked.elements)) == ((8, 32), 3)


def test_without_shapes_the_examples_keep_theirs():
    def kernel(x, y):
        assert (x.shape, y.shape) == ((3, 5), (5,))
        return x @ y, x.max(0)

    checked = harness.assert_matches(
        kernel, lambda x, y: (x @ y, x.max(0)), np.ones((3, 5)), np.ones(5)
    )
    assert list(checked.elements) == ["output 0", "output 1"]


@pytest.mark.parametrize(
    ("reference", "options", "message"),
    [
        (torch.linalg.inv, {}, "linalg_inv"),
        (lambda x: x.nothing, {}, "the reference fails on the example"),
        (lambda x: (x + 1e30) - 1e30, {"checks": ["value"], "values": {"x": (0, 1)}}, "a useful"),
        (torch.neg, {"shapes": ["n"]}, r"has shape \(3, 3\), which is not `n`"),
        (torch.neg, {"shapes": ["n d", "d"]}, "needs one for each"),
        (torch.neg, {"shapes": ["n d+1"]}, "is no dimension"),
        (torch.neg, {"shapes": ["n d"], "sizes": {"e": 4}}, "unknown dimension `e`"),
        (torch.neg, {"shapes": ["n d"], "sizes": {"d": (1, 8)}}, "a list of sizes"),
        (torch.neg, {"values": {"x": 3}}, r"must be \(low, high\)"),
        (torch.neg, {"layouts": "stridd"}, "did you mean `strided`"),
        (torch.neg, {"checks": ["gradients"]}, "did you mean `gradient`"),
    ],
)
def test_what_cannot_be_judged_is_an_error(reference, options, message):
    with pytest.raises(harness.HarnessError, match=message):
        harness.assert_matches(lambda x: x * 0, reference, torch.eye(3), **options)


def test_a_pass_shows_in_the_summary_of_pytest(project):
    test = "import numpy as np, harness\ndef test_it():\n"
    project.write("test_it.py", test + "    harness.assert_matches(np.exp, np.exp, np.ones(4))\n")
    run = project.start("-p", "no:op_harness_summary", "-p", "harness.summary", module="pytest")
    assert "would be caught" in run.communicate()[0].partition("kernels checked")[2]


RELU = lambda x: x.relu().detach() - 7 * (x - x.detach()).nan_to_num()  # noqa: E731


@pytest.mark.parametrize(
    ("function", "op", "dtype", "check"),
    [
        (FAULTS["zero backward"][1], "softmax", "float16", "gradient"),
        (FAULTS["aligned widths"][1], "softmax", "float32", "value"),
        (FAULTS["narrow accumulator"][1], "softmax", "bfloat16", "value"),
        (RELU, "relu", "float32", "gradient"),
        (
            lambda x: x.var(correction=0) * (1.005 if x.numel() > 10_000 else 1),
            "var",
            "float32",
            "value",
        ),
    ],
)
def test_assert_conforms_also_checks_the_formula_of_the_spec(tmp_path, function, op, dtype, check):
    with pytest.raises(AssertionError):
        harness.assert_conforms(
            function, op, backend="torch-cpu", dtypes=dtype, out=tmp_path, known=True
        )
    new = [finding for finding in findings(tmp_path) if finding.status == "new"]
    assert any((finding.check == check and finding.error_map) or op == "var" for finding in new)


def test_a_function_may_be_held_to_no_more_than_the_library(project):
    project.op("flip")
    from tests.doors.project import KNOWN

    project.write("specs/known/numpy.yaml", KNOWN.format(op="flip"))
    options = {"dtypes": "int16", "specs": project.folder / "specs"}

    def flip(x):
        return np.where(x == 32767, x, ~x)

    with pytest.raises(AssertionError, match=r"(?s)numpy's own flip has this bug too.*known=True"):
        harness.assert_conforms(flip, "flip", **options)
    harness.assert_conforms(flip, "flip", known=True, **options)
    with pytest.raises(AssertionError):
        harness.assert_conforms(lambda x: np.where(x > 32000, x, ~x), "flip", known=True, **options)


@pytest.mark.parametrize(
    ("fault", "check"), [("y", None), ("y * 1.001", "value"), ("y.detach() + 0 * y", "gradient")]
)
def test_a_spec_may_be_a_formula(project, fault, check):
    call = f"(lambda y: {fault})(F.rms_norm(x, x.shape[-1:], weight, eps))"
    spec = f"""
        like: tensor
        args: {{x: "array(..., d)", weight: "array(d)", eps: [1e-6, 1e-5]}}
        dtypes: float32
        longest: 600
        formula: rms_norm(x, weight=weight, eps=eps)
        torch: "{call}"
    """
    project.write("specs/norm.yaml", spec)
    assert project.run("norm", "-b", "torch-cpu").status == bool(check)
    results = project.results()
    assert check in {finding.check for finding in results.findings} | {None}
    assert "gradient" in results.cells[0].covered


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("like: tensor\nargs: {x: array(d)}\nformula: expp(x)", "`expp` in `expp(x)` is neither"),
        ("like: tensor\nargs: {x: array(d)}", "named dimensions need a `formula`"),
        ("like: tensor\nargs: {x: array(d)}\nformula: x\ntolerance: 9", "remove `oracle`"),
        ("like: exp\nargs: {z: array}\nnumpy: np.exp(z)", "0 problems"),
    ],
)
def test_lint_reads_a_formula_unless_the_spec_has_left_it_behind(project, spec, message):
    assert message in project.cli("lint", str(project.write("specs/mine.yaml", spec))).text


def test_a_documented_difference_holds_for_the_formula_too():
    harness.assert_conforms(
        F.softplus, "softplus", backend="torch-cpu", dtypes="float64", known=True
    )


def test_the_place_of_the_errors_comes_from_an_output_that_is_large_enough_to_show_it():
    def kernel(x):
        y = np.array(-x, order="C")
        y.flat[-3:] *= 2
        return y

    with pytest.raises(AssertionError, match=r"in the last 3 columns \(from \d{3}\)"):
        harness.assert_matches(kernel, np.negative, np.ones((2, 2)), shapes="n d", sizes=SMALL)


E4M3 = torch.float8_e4m3fn


def scaled_rows(x, weight):
    return x.float() * weight.float() / 16


@pytest.mark.parametrize("returned", [torch.float32, E4M3], ids=str)
def test_a_kernel_on_8_bit_floats_may_compute_in_16_bits(returned):
    def kernel(x, weight):
        return (x.bfloat16() * weight.bfloat16() / 16).to(returned)

    x, weight = torch.ones(3, 8).to(E4M3), torch.ones(8).to(E4M3)
    options = {"shapes": ["n d", "d"], "sizes": {"n": 4, "d": 40}}
    assert harness.assert_matches(kernel, scaled_rows, x, weight, **options).elements


def test_a_kernel_on_8_bit_floats_may_not_compute_in_8_bits():
    def kernel(x, weight):
        return scaled_rows(x, weight).to(E4M3).float()

    x, weight = torch.ones(3, 8).to(E4M3), torch.ones(8).to(E4M3)
    options = {"shapes": ["n d", "d"], "sizes": {"n": 4, "d": 40}}
    with pytest.raises(AssertionError, match="does not match"):
        harness.assert_matches(kernel, scaled_rows, x, weight, **options)
