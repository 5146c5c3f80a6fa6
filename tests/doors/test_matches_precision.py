"""`assert_matches` where dtypes mix: float32 state beside 16-bit terms, and casts to 8 bits."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import harness

E4M3, E5M2 = torch.float8_e4m3fn, torch.float8_e5m2
NARROW = pytest.mark.parametrize("narrow", [torch.bfloat16, torch.float16], ids=str)


def check(kernel, reference, *examples, **options):
    return harness.assert_matches(kernel, reference, *examples, checks=["value"], **options)


def fails(*args, match="does not match", **options):
    with pytest.raises(AssertionError, match=match):
        check(*args, **options)


@NARROW
def test_master_weights_keep_their_precision(narrow):
    def reference(p, g):
        return p * (1 - 1e-4) - 1e-3 * g.float()

    examples = torch.ones(500), torch.ones(500, dtype=narrow)
    check(lambda p, g: p - 1e-4 * p - g * torch.tensor(1e-3).to(g), reference, *examples)
    fails(lambda p, g: reference(p, g).to(g).float(), reference, *examples)
    fails(lambda p, g: p - 1e-3 * g.float(), reference, *examples)


@pytest.mark.parametrize(("wide", "narrow"), [("float32", "float16"), ("float64", "float32")])
def test_the_state_of_a_numpy_reference_keeps_its_precision(wide, narrow):
    def reference(p, g):
        return (p + g.astype(wide)) / 3

    examples = np.ones(500, wide), np.ones(500, narrow)
    check(lambda p, g: p / 3 + g * (1 / 3), reference, *examples)
    fails(lambda p, g: reference(p.astype(narrow).astype(wide), g), reference, *examples)


def adam(p, g, m, v, rate):
    g = g.float()
    m.lerp_(g, 0.1)
    v.mul_(0.999).addcmul_(g, g, value=0.001)
    p.mul_(1 - rate * 0.01).sub_(rate * m / (v.sqrt() + 1e-3))


def fused_adam(decay=0.999, stored=torch.float32):
    def step(p, g, m, v, rate):
        m.copy_((0.9 * m + 0.1 * g).to(stored))
        v.copy_(decay * v + 0.001 * g * g)
        p -= rate * 0.01 * p + rate.to(g) * (m.to(g) / (v.to(g).sqrt() + 1e-3))

    return step


def test_each_moment_of_adam_keeps_its_precision_and_the_update_need_not():
    p = torch.ones(500)
    examples = p, p.bfloat16(), p, p, torch.tensor(1e-3)
    options = {"may_write": True, "values": {"v": (0, 10), "rate": "example"}}
    check(fused_adam(), adam, *examples, **options)
    fails(fused_adam(decay=1), adam, *examples, **options, match="v after the call")
    fails(fused_adam(stored=torch.bfloat16), adam, *examples, **options, match="m after the call")


def add_and_norm(x, residual, weight):
    h = residual + x.float()
    return F.rms_norm(h, h.shape[-1:], None, 1e-6) * (1 + weight), h


@NARROW
def test_a_residual_stream_is_state_and_its_norm_is_not(narrow):
    def kernel(x, residual, weight, stored=torch.float32):
        h = residual + x
        y = F.rms_norm(h.to(x), h.shape[-1:], 1 + weight.to(x), 1e-6)
        return y.float(), h.to(stored).float()

    examples = torch.ones(4, 64, dtype=narrow), torch.ones(4, 64), torch.ones(64)
    harness.assert_matches(kernel, add_and_norm, *examples)
    fails(lambda *args: kernel(*args, narrow), add_and_norm, *examples, match="output 1")


WEIGHTED = {
    "affine": lambda x, w, b: x * (1 + w[0]) + b,
    "linear": F.linear,
    "decay": lambda x, w, b: x * (w[0] * b).sigmoid(),
    "biased scores": lambda x, w, b: (x @ x.T / 8 + w).softmax(-1),
}


@pytest.mark.parametrize("layer", WEIGHTED)
def test_float32_weights_may_be_cast_to_the_dtype_of_the_activations(layer):
    function = WEIGHTED[layer]
    harness.assert_matches(
        lambda x, w, b: function(x, w.to(x), b.to(x)).float(),
        lambda x, w, b: function(x.float(), w, b),
        *(torch.ones(16, 16).bfloat16(), torch.ones(16, 16), torch.ones(16)),
    )


def test_autocast_may_narrow_a_product_of_float32_arrays_but_not_the_stream_beside_it():
    def block(stream, x, w):
        return stream + F.linear(stream, w) + x

    def kernel(*args):
        with torch.autocast("cpu", torch.bfloat16):
            return block(*args)

    examples = torch.ones(4, 16), torch.ones(4, 16).bfloat16(), torch.ones(16, 16)
    options = {"values": {"w": (-1e-3, 1e-3)}}
    check(kernel, block, *examples)
    check(kernel, block, *examples, **options)
    fails(lambda *args: kernel(*args).bfloat16().float(), block, *examples, **options)


def test_a_weight_that_scales_state_may_be_cast_and_so_may_an_addend_that_the_reference_casts():
    stream, x, w = torch.ones(4, 16), torch.ones(4, 16).bfloat16(), torch.ones(16)
    check(lambda s, x, w: s * w.to(x) + x, lambda s, x, w: s * w + x, stream, x, w)
    check(lambda s, x: (s.to(x) + x).float(), lambda s, x: s.to(x).float() + x, stream, x)


def test_a_kernel_that_returns_16_bits_may_round_everything():
    examples = torch.ones(500), torch.ones(500).bfloat16()
    check(lambda p, g: p.to(g) * 3 + g, lambda p, g: p * 3 + g, *examples)


def test_an_output_that_no_narrow_value_reaches_is_held_to_float32():
    def reference(x, w):
        return x * 2, w.softmax(-1)

    examples = torch.ones(8).bfloat16(), torch.ones(64)
    check(reference, reference, *examples)
    fails(lambda x, w: (x * 2, w.softmax(-1).half().float()), reference, *examples)


def truncated(x, dtype):
    kept = 3 if dtype == E4M3 else 2
    return (x.contiguous().view(torch.int32) & -(1 << 23 - kept)).view(torch.float32).to(dtype)


@pytest.mark.parametrize("dtype", [E4M3, E5M2], ids=str)
def test_a_cast_to_8_bits_has_one_right_answer(dtype):
    def reference(x):
        return x.to(dtype).float()

    def saturating(x):
        return x.clamp(torch.finfo(dtype).min, torch.finfo(dtype).max).to(dtype)

    x = torch.ones(500)
    check(reference, reference, x)
    check(saturating, lambda x: x.to(dtype), x)
    fails(torch.clone, reference, x)
    fails(lambda x: truncated(x, dtype), lambda x: x.to(dtype), x)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_a_scaled_value_near_a_tie_may_take_either_neighbour(dtype):
    def scale_of(x):
        return x.float().abs().amax(-1, keepdim=True).clamp(min=1e-4) / 448

    def reference(x):
        return ((x / scale_of(x)).clamp(-448, 448).to(E4M3).float() * scale_of(x)).to(dtype)

    def kernel(x):
        scaled = x * (1 / scale_of(x)).to(dtype)
        return (scaled.clamp(-448, 448).to(E4M3).float() * scale_of(x)).to(dtype)

    x = torch.ones(16, 500, dtype=dtype)
    check(kernel, reference, x)
    fails(torch.clone, reference, x)


def test_a_gradient_may_pass_straight_through_a_cast_to_8_bits():
    def reference(x):
        return x.to(E4M3).float()

    def kernel(x):
        return reference(x).detach() + (x - x.detach())

    for each in (kernel, reference):
        harness.assert_matches(each, reference, torch.ones(500), values={"x": (-400, 400)})


def test_a_rounding_to_16_bits_may_be_skipped():
    check(torch.clone, lambda x: x.bfloat16().float(), torch.ones(500))
