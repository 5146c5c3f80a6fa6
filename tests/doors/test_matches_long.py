"""`assert_matches` at long sizes: the faults that need them, and what a pass says of them."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import harness
from harness.api.matching.checked import Checked


def norm_in_blocks(accumulator):
    """Adds the weight's gradient up over blocks of 64 rows."""

    class Norm(torch.autograd.Function):
        @staticmethod
        def forward(context, x, weight):
            y = F.layer_norm(x.float(), weight.shape)
            context.save_for_backward(y)
            return (y * weight).to(x.dtype)

        @staticmethod
        def backward(context, g):
            total = torch.zeros(g.shape[-1], dtype=accumulator)
            for block in (g * context.saved_tensors[0]).split(64):
                total += block.sum(0).to(accumulator)
            return None, total.to(g.dtype)

    return lambda x, weight: Norm.apply(x, weight)


def test_a_narrow_accumulator_of_whole_blocks_is_found():
    def check(kernel):
        x, weight = torch.ones(4, 8).bfloat16(), torch.ones(8).bfloat16().requires_grad_()
        harness.assert_matches(
            kernel, lambda x, w: F.layer_norm(x, w.shape, w), x, weight, shapes=("n d", "d")
        )

    check(norm_in_blocks(torch.float32))
    with pytest.raises(AssertionError, match="in the gradient of w"):
        check(norm_in_blocks(torch.bfloat16))


def divergence(a, b, columns=None):
    p, q = a.log_softmax(-1), b.log_softmax(-1)
    return (q.exp() * (q - p))[:, :columns].sum(-1)


@pytest.mark.parametrize(("width", "shapes"), [(8000, None), (8, ("2 d", "2 d"))])
def test_a_dropped_tail_of_a_divergence_in_16_bits_is_found(width, shapes):
    def check(columns):
        def kernel(a, b):
            return divergence(a.float(), b.float(), columns).to(a.dtype)

        x = torch.ones(2, width).bfloat16()
        harness.assert_matches(kernel, divergence, x, x, shapes=shapes, checks=["value"])

    check(None)
    with pytest.raises(AssertionError, match="does not match"):
        check(4096)


def test_a_pass_says_for_each_output_how_far_it_was_judged():
    def function(x):
        offset = 1e30 * (len(x) > 100)
        return -x, (x + offset) - offset

    options = {"shapes": "d", "sizes": {"d": 300}, "values": {"x": (1, 2)}}
    checked = harness.assert_matches(function, function, np.ones(8), **options)
    assert checked.largest_judged == {"output 0": {"d": 300}, "output 1": {"d": 100}}
    assert checked.unjudged["output 0"] == 0 < checked.unjudged["output 1"]
    assert str(checked).endswith("were not judged; judged only up to d = 100")


@pytest.mark.parametrize(
    ("usual", "best", "words"),
    [
        (0.132, 0.128, "an error of 13% would be caught"),
        (0.4, 0.13, "an error of 40% would be caught, and an error of 13% on some inputs"),
        (5e11, 0.2, "20% would be caught on some inputs, but on most even 100% could pass"),
        (5e11, 3, "an error of 100% could pass"),
    ],
)
def test_a_pass_says_plainly_which_errors_would_be_caught(usual, best, words):
    checked = Checked(
        "f", "numpy", 1, {"y": 1}, {"y": 0}, {"y": usual}, {"y": best}, {}, {"y": {}}, ()
    )
    assert str(checked).endswith(words)


def test_leading_dimensions_are_named_in_words():
    with pytest.raises(AssertionError, match="d = 1, the last leading dimension = "):
        harness.assert_matches(np.abs, np.negative, np.ones((2, 2)), shapes="... d")


def test_no_useful_bound_comes_with_a_remedy():
    with pytest.raises(harness.HarnessError, match=r"a useful bound.*`values`"):
        harness.assert_matches(np.sqrt, np.sqrt, -np.ones(4), values={"x": (-2, -1)})
