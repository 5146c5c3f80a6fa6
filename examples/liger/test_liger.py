"""Five kernels of liger-kernel 0.8.7 against torch's plain functions, in Triton's interpreter."""

import pytest
import torch
import torch.nn.functional as F

import harness

pytest.importorskip("liger_kernel")

from liger_kernels import cross_entropy, layer_norm, rms_norm, softmax, swiglu

X, ROW, LABELS = torch.ones(4, 64), torch.ones(64), torch.tensor([3, 63, -100, 7])


def check(*args, widest=4100, **options):
    """The interpreter runs one row at a time, in Python."""
    sizes = {"n": 17, "d": widest}
    harness.assert_matches(*args, sizes=sizes, backend="triton-interpreter", **options)


def test_rms_norm():
    def reference(x, weight):
        return F.rms_norm(x, weight.shape, weight, 1e-6)

    check(rms_norm, reference, X, ROW, shapes=("n d", "d"))


def test_layer_norm():
    def reference(x, weight, bias):
        return F.layer_norm(x, weight.shape, weight, bias, 1e-5)

    check(layer_norm, reference, X, ROW, ROW, shapes=("n d", "d", "d"))


def test_swiglu():
    check(swiglu, lambda gate, up: F.silu(gate) * up, X, X, shapes=("n d", "n d"))


def test_cross_entropy_of_contiguous_logits():
    check(cross_entropy, F.cross_entropy, X, LABELS, shapes=("n d", "n"), layouts="contiguous")


def test_cross_entropy_has_a_wrong_gradient_for_strided_logits():
    """Its contiguous copy of them requires no gradient, so the kernel computes none."""
    with pytest.raises(AssertionError, match="the gradient of cross_entropy returns a wrong value"):
        check(cross_entropy, F.cross_entropy, X, LABELS, shapes=("n d", "n"), layouts="strided")


def test_softmax_in_one_block():
    check(softmax, lambda x: x.softmax(-1), X, shapes="n d")


def test_softmax_gives_nan_when_its_first_block_is_masked():
    with pytest.raises(AssertionError, match="returns NaN"):
        check(softmax, lambda x: x.softmax(-1), X, shapes="n d", widest=131_072)
