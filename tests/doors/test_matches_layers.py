"""`assert_matches` on whole layers: modules, masks, filters, tables and mixed dtypes."""

import math

import pytest
import torch
import torch.nn.functional as F

import harness

ROWS = {"shapes": ["n d"], "sizes": {"n": [1, 2], "d": [1, 8]}}


def noise(*shape):
    return torch.randn(shape, generator=torch.Generator().manual_seed(0))


class Scale(torch.nn.Module):
    def __init__(self, slope=1):
        super().__init__()
        self.weight, self.slope = torch.nn.Parameter(torch.ones(8)), slope

    def forward(self, x):
        return x * (self.weight.detach() + (self.weight - self.weight.detach()) * self.slope)


def test_the_parameters_of_modules_have_their_gradients_checked():
    with pytest.raises(AssertionError, match="in the gradient of weight"):
        harness.assert_matches(Scale(slope=2), Scale(), noise(2, 8))


def test_a_pass_names_the_parameters_that_it_left_out():
    checked = harness.assert_matches(Scale(), lambda x: x * 1, noise(2, 8))
    assert "no gradient was checked for weight" in str(checked)


@pytest.mark.parametrize(
    "error", [TypeError("cannot save"), NotImplementedError("\"f\" not implemented for 'Half'")]
)
def test_an_error_only_with_gradients_is_a_failure(error):
    def kernel(x):
        if x.requires_grad:
            raise error
        return -x

    with pytest.raises(
        AssertionError, match=r'(?s)raises on valid input.*checks=\["value"\].*`sizes`'
    ):
        harness.assert_matches(kernel, torch.neg, noise(2, 8))


def test_a_kernel_that_autograd_refuses_has_no_backward():
    checked = harness.assert_matches(
        lambda x: torch.neg(x, out=torch.empty_like(x)), torch.neg, noise(2, 8)
    )
    assert "no gradient was checked" in str(checked)


def test_a_kernel_that_may_write_has_its_gradient_checked():
    checked = harness.assert_matches(torch.Tensor.neg_, torch.neg, noise(2, 8), may_write=True)
    assert len(checked.elements) == 2


def test_a_table_without_a_gradient_gets_a_hint():
    with pytest.raises(AssertionError, match=r"no gradient for cos\. .* requires_grad"):
        harness.assert_matches(
            lambda x, cos: x * cos.detach(), lambda x, cos: x * cos, noise(4), noise(4)
        )


@pytest.mark.parametrize(
    "kernel", [lambda x: x.sum(-1, keepdim=True), lambda x: x.sum(-1).squeeze()]
)
def test_a_wrong_shape_is_one_finding(kernel):
    with pytest.raises(AssertionError, match="returns the wrong shape") as failure:
        harness.assert_matches(kernel, lambda x: x.sum(-1), noise(2, 8), **ROWS)
    assert "1 finding" in str(failure.value)


def test_a_result_may_overflow_a_dtype_that_is_narrower_than_the_references():
    harness.assert_matches(torch.square, lambda x: x.float() ** 2, noise(2, 8).half())


def test_a_mean_over_no_labels_owes_no_gradient():
    def kernel(logits, labels):
        counted = labels != -100
        losses = F.cross_entropy(logits, labels.clamp(min=0), reduction="none")
        return (losses * counted).sum() / counted.sum()

    labels, sizes = torch.tensor([2, -100, -100]), {"n": 3, "v": [4]}
    harness.assert_matches(
        kernel, F.cross_entropy, noise(3, 4), labels, shapes=("n v", "n"), sizes=sizes
    )


@pytest.mark.parametrize("additive", [False, True])
def test_masks_stay_masks_and_leave_each_row_a_key(additive):
    def reference(x, mask):
        return torch.where(mask == (0 if additive else 1), x, 0) + 0 * x

    def kernel(x, mask):
        kept = mask == (0 if additive else 1)
        assert kept.any(-1).all()
        assert not additive or mask[~kept].isneginf().all()
        return x * kept

    mask = torch.ones(4, 4).tril().bool()
    mask = torch.where(mask, 0, -math.inf) if additive else mask
    options = {"shapes": ("n m", "n m"), "sizes": {"n": 17, "m": 3}, "checks": ["value"]}
    harness.assert_matches(kernel, reference, noise(4, 4), mask, **options)


def test_lengths_reach_their_dimension_and_are_never_zero():
    def reference(x, lengths):
        return x * (torch.arange(x.shape[1]) < lengths[:, None])

    def kernel(x, lengths):
        assert lengths.all()
        return reference(x, lengths.clamp(max=16))

    options = {"shapes": ("b t", "b"), "sizes": {"b": 3, "t": 17}, "checks": ["value"]}
    with pytest.raises(AssertionError, match=r"(?s)1 finding.*t = 17"):
        harness.assert_matches(kernel, reference, noise(2, 8), torch.tensor([8, 3]), **options)


def test_every_pattern_is_tried_although_the_reference_refuses_small_images():
    def kernel(x, w):
        return F.conv2d(x.clamp(max=1000), w)

    with pytest.raises(AssertionError, match="far offset"):
        harness.assert_matches(
            kernel,
            F.conv2d,
            noise(1, 1, 12, 12),
            noise(1, 1, 11, 11),
            shapes=("1 1 h w", None),
            sizes={"h": 12, "w": 13},
            checks=["value"],
        )


def test_a_compiled_kernel_never_falls_back_to_eager():
    def miscompile(graph, examples):
        return (lambda x: [x * 3]) if len(examples[0]) == 32 else graph

    def kernel(x):
        return torch.compile(lambda x: -x, backend=miscompile, dynamic=False)(x)

    options = {"shapes": "d", "sizes": {"d": 40}, "checks": ["value"], "layouts": "contiguous"}
    with pytest.raises(AssertionError, match="d = 32"):
        harness.assert_matches(kernel, torch.neg, noise(4), **options)


def test_seconds_must_be_positive():
    with pytest.raises(harness.HarnessError, match="positive number"):
        harness.assert_matches(torch.neg, torch.neg, noise(2), seconds=0)
