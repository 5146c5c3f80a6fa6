"""In narrow dtypes torch's own function passes its rule, and a spoilt one does not."""

import math

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from harness.formula import Arithmetic, derive
from harness.numerics.dtypes import DTYPES
from harness.worker.torch_trace import UntraceableError, trace
from tests.formula.judging import derived_for, measure
from tests.formula.patterns import VALUES

SHAPE = (6, 40)


def steeper(y):
    """The same values with twice the gradient."""
    return y.detach() + (y - y.detach()) * 2


def quantized(x, scale=0.1, zero=3, low=-8, high=15):
    return torch.fake_quantize_per_tensor_affine(x, scale, zero, low, high)


def by_channel(x, scales, zeros):
    scales = scales.detach().float().abs().clamp(0.05, 1)
    return torch.fake_quantize_per_channel_affine(x, scales, zeros.int(), 0, -8, 15)


def adam_moments(x, y, decay):
    first, second = [x.clone(), y.clone()], [y * y, x * x]
    torch._foreach_lerp_(first, [y, x], 1 - decay)
    torch._foreach_mul_(second, decay)
    torch._foreach_addcmul_(second, [x, y], [x, y], 1 - decay)
    return *first, *second


# Each reference, and then its spoilt twins. `n` holds integers from 0 to 7.
TWINS = {
    "x.aminmax(dim=1)": ["x[:, :20].aminmax(dim=1)", "x.aminmax(dim=1)[::-1]"],
    "x.copysign(y)": ["x * y.sign()", "steeper(x.copysign(y))"],
    "x.signbit()": ["x > 0"],
    "n[0].bincount(minlength=9)": ["n[0, 1:].bincount(minlength=9)"],
    "n[0].bincount(x[0].detach(), 8)": ["n[0].bincount(x[0].detach().abs(), 8)"],
    "x.argmax(0).bincount(minlength=6)": ["x.argmin(0).bincount(minlength=6)"],
    "x.detach().histc(5, -1, 2)": ["x.detach().clamp(-1, 2).histc(5, -1, 2)"],
    "x.detach().histc(4)": ["x.detach().histc(4, -5, 5)"],
    "n.to(x.dtype).histc(8, 0, 8)": ["(n - 0.01).to(x.dtype).histc(8, 0, 8)"],
    "torch.bucketize(x, y[0].sort()[0])": ["torch.bucketize(x, y[0].sort()[0][1:])"],
    "torch.bucketize(x * y, torch.linspace(-1, 1, 9))": [
        "torch.bucketize(x * y, torch.linspace(-1, 1.2, 9))"
    ],
    "torch.searchsorted(x.sort()[0], x, right=True)": ["torch.searchsorted(x.sort()[0], x)"],
    "torch.searchsorted(n.sort()[0], n)": ["torch.searchsorted(n.sort()[0], n, side='right')"],
    "x.frexp()": ["x.frexp()[0] * 2, x.frexp()[1] - 1", "steeper(x.frexp()[0]), x.frexp()[1]"],
    "(x * y).frexp()": ["(x * y).frexp()[0], (x * y).frexp()[1] + 1"],
    "x.ldexp(n)": ["x.ldexp(n.clamp(max=6))", "steeper(x.ldexp(n))"],
    "x.ldexp(y.clamp(-4, 4))": ["x.ldexp(y.clamp(-4, 4).round())"],
    "quantized(x)": [
        "quantized(x, zero=2)",
        "quantized(x - 0.05)",
        "x + (quantized(x) - x).detach()",
    ],
    "quantized(x, torch.tensor(0.3), torch.tensor(1).int())": ["quantized(x, 0.3, 1, -2, 2)"],
    "by_channel(x, y[:, 0], n[:, 0])": ["by_channel(x, y[:, 1], n[:, 0])"],
    "x.logcumsumexp(1)": ["x.cummax(1)[0]", "steeper(x.logcumsumexp(1))"],
    "(x * y).logcumsumexp(0)": ["(x * y).flip(0).logcumsumexp(0).flip(0)"],
    "x.cummax(1)": ["x.cummax(1)[0], x.cummin(1)[1]", "steeper(x.cummax(1)[0]), x.cummax(1)[1]"],
    "(x * y).cummin(0)": ["(x * y).cummax(0)"],
    "torch._foreach_add([x, y], [y, x], alpha=0.1)": ["x + y, y + x"],
    "torch._foreach_norm([x, y[0]])": ["x.norm(), y[0].norm(1)"],
    "torch._foreach_frac([x])": ["x % 1"],
    "torch._foreach_powsum([x.detach()], 3)": ["(x.detach() ** 3).sum()"],
    "adam_moments(x, y, 0.9)": ["x * 1, y * 1, y * y, x * x", "adam_moments(x, y, 0.7)"],
    "F.triplet_margin_loss(x, y, y.flip(0), reduction='none')": [
        "F.triplet_margin_loss(x, y, y.flip(0), p=1, reduction='none')"
    ],
    "x.diag_embed(1)": ["x.diag_embed(-1)", "steeper(x.diag_embed(1))"],
    "x.masked_scatter(n > 3, y)": [
        "torch.where(n > 3, y, x)",
        "x.masked_scatter(n > 3, y.detach())",
    ],
    "x.renorm(2, 0, 3)": ["x.renorm(2, 1, 3)", "x * (3 / x.norm(2, 1, True)).detach()"],
    "F.soft_margin_loss(x, y.detach().sign())": [
        "F.soft_margin_loss(x, y.detach())",
        "steeper(F.soft_margin_loss(x, y.detach().sign()))",
    ],
}
NARROW = pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)


def function_of(call):
    return eval(f"lambda x, y, n: ({call})", {**globals(), "F": F})


def arguments(dtype, pattern="normal"):
    torch.manual_seed(0)
    x, y = VALUES[pattern](*SHAPE), VALUES["normal"](*SHAPE)
    return [x.to(dtype).contiguous(), y.to(dtype), torch.randint(8, SHAPE)]


@NARROW
@pytest.mark.parametrize("call", TWINS)
def test_torch_passes(call, dtype):
    function = function_of(call)
    for pattern in ("normal", "small", "large", "integers", "constant rows", "zeros"):
        assert max(measure(function, function, arguments(dtype, pattern))) <= 1, pattern


@NARROW
@pytest.mark.parametrize(("call", "spoilt"), [(call, s) for call in TWINS for s in TWINS[call]])
def test_a_spoilt_twin_fails(call, spoilt, dtype):
    assert max(measure(function_of(spoilt), function_of(call), arguments(dtype))) > 1


@pytest.mark.parametrize(
    "call",
    [
        "torch.ones_like(x).copysign(x - 1)",
        "x.frexp()",
        "torch.bucketize(x, torch.tensor([0.0, 1.0, 2.0]))",
        "x.detach().histc(4, 0, 2)",
        "x.detach().histc(4, 1, 2)",
        "quantized(x, 2.0, 0), quantized(x * 1.5, 1.0, 0, 0, 1)",
        "*x.cummax(1), *x.cummin(1)",
        "x.argmax(0).bincount(minlength=6)",
        "y.masked_scatter(x > 1, y * 2)",
    ],
)
def test_either_side_of_a_doubtful_comparison_is_right(call):
    """The reference's `x` is 1 within a few roundings, and the kernel's is off by one or two."""
    _, y, n = arguments(torch.float32)
    function = function_of(call)

    def reference(x, y, n):
        return function(x / 3 * 3, y, n)

    for steps in (n % 2, -(n % 2), n % 3 - 1):

        def kernel(x, y, n, steps=steps):
            return function(x + steps * 2.0**-23, y, n)

        assert measure(kernel, reference, [torch.ones(SHAPE), y, n])[0] <= 1


def online_logcumsumexp(x):
    peak, total, results = x[:, 0].float(), 0, []
    for column in x.float().unbind(1):
        higher = torch.maximum(peak, column).detach()
        peak, total = higher, total * (peak.detach() - higher).exp() + (column - higher).exp()
        results.append(peak + total.log())
    return torch.stack(results, 1).to(x.dtype)


def doubling_logcumsumexp(x):
    y = x.float()
    for stride in (2**k for k in range(math.ceil(math.log2(x.shape[1])))):
        y = torch.cat([y[:, :stride], torch.logaddexp(y[:, stride:], y[:, :-stride])], 1)
    return y.to(x.dtype)


@NARROW
@pytest.mark.parametrize("kernel", [online_logcumsumexp, doubling_logcumsumexp])
def test_other_algorithms_of_logcumsumexp_pass(kernel, dtype):
    for pattern in ("normal", "large", "far offset", "ascending", "constant rows"):
        args = arguments(dtype, pattern)[:1]
        assert max(measure(kernel, lambda x: x.logcumsumexp(1), args)) <= 1, pattern


def test_a_masked_start_of_logcumsumexp_is_owed():
    x = torch.tensor([-math.inf, -math.inf, 1, -math.inf, 2])
    [y, _] = derived_for(lambda x: x.logcumsumexp(0), [x], [None])
    assert y.high[:4].tolist() == [-math.inf, -math.inf, 1, 1]
    assert y.judged.all()


@pytest.mark.parametrize("call", ["x.copysign(y)", "x.logcumsumexp(1)", "x.cummax(1)"])
def test_torch_passes_on_masked_rows(call):
    function, args = function_of(call), arguments(torch.float32, "masked")
    assert max(measure(function, function, args, lambda y: torch.randn_like(y).relu())) <= 1


def test_the_gradient_of_ldexp_with_a_negative_exponent():
    """torch's own is 0 there, because it raises 2 to the power in integers."""
    kernel, reference = function_of("x * 2.0**-n"), function_of("x.ldexp(-n)")
    assert max(measure(kernel, reference, arguments(torch.float32))) <= 1


def test_a_count_in_16_bits_needs_a_narrow_accumulator():
    def reference(x):
        return x.detach().histc(2, 0, 2)

    def kernel(x):
        return reference(x).clamp(max=256)

    args, narrow = [torch.ones(1000).bfloat16()], Arithmetic(accumulator=DTYPES["bfloat16"])
    assert max(measure(kernel, reference, args)) > 1
    assert max(measure(kernel, reference, args, arithmetic=narrow)) <= 1


def test_edges_out_of_order_allow_every_search():
    edges, keys = np.float32([0, 3, 1, 4]), np.float32([-1, 2, 3.5])
    [found] = derive(np.searchsorted, [edges, keys]).outputs
    assert found.judged.tolist() == [True, False, True]


def test_computed_scalars_of_a_foreach_op_are_refused():
    with pytest.raises(UntraceableError, match="lose its error bound"):
        trace(lambda x: torch._foreach_addcmul([x], [x], [x], x[:1] * 2), [torch.ones(3)])


def test_an_op_that_only_writes_is_refused():
    def unscaled(x):
        torch._amp_foreach_non_finite_check_and_unscale_([x], torch.zeros(1), torch.tensor([0.5]))
        return x

    with pytest.raises(UntraceableError, match="writes its arguments"):
        trace(unscaled, [torch.ones(3)])


@pytest.mark.parametrize(
    "function",
    [
        lambda x: torch.view_as_real(torch.view_as_complex(x) * torch.polar(x[:, 0], x[:, 1])),
        lambda x: (torch.complex(x, x) * 1j).real,
        lambda x: torch.fft.rfft(x).abs(),
    ],
)
def test_complex_numbers_are_refused_with_advice(function):
    with pytest.raises(UntraceableError, match=r"complex numbers are not supported.*a \* cos"):
        trace(function, [torch.ones(3, 2)])
