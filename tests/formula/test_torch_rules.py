"""Each ATen rule gives torch's float64 values and gradients, within a bound that is tight."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from harness.formula import aten_rules
from harness.formula.numpy_rules import words
from harness.worker.torch_trace import trace
from tests.formula.judging import derived_for, run, shares

SHAPES = {
    **dict.fromkeys("xyp", (4, 6)),
    **{"v": (6,), "u": (6,), "m": (6, 5), "t": (2, 4, 6), "image": (2, 4, 7, 6)},
    **{"volume": (1, 2, 4, 5, 4), "c": (4,), "w1": (3, 4, 2), "w2": (6, 2, 3, 2)},
    **{"w3": (2, 2, 2, 3, 2), "wt": (4, 3, 2, 3), "heads": (2, 2, 5, 6)},
}

UNARY = words(
    """abs neg exp exp2 expm1 sin cos tan sinh cosh tanh atan asinh erf erfc sigmoid square floor
    ceil trunc round sign reciprocal nan_to_num isnan isinf isfinite isneginf isposinf tril triu
    trace clone t sum mean prod amax amin max min var std argmax argmin any all norm count_nonzero
    logical_not"""
)
ON_FRACTIONS = words("""log log2 log10 log1p sqrt rsqrt asin acos atanh erfinv lgamma logit""")
BINARY = words(
    """add sub mul div maximum minimum atan2 hypot logaddexp remainder fmod eq ne lt le gt ge
    logical_and logical_or logical_xor rsub clamp_min clamp_max"""
)
ACTIVATIONS = words(
    """relu relu6 leaky_relu elu celu selu silu gelu softplus logsigmoid mish hardswish hardtanh
    hardshrink softshrink tanhshrink softsign glu normalize"""
)
LOSSES = words("""mse_loss l1_loss huber_loss smooth_l1_loss binary_cross_entropy_with_logits""")

# In float64, torch's own trigamma of small numbers and its derivative of hardsigmoid are good to
# only 8 or 9 digits, so those are left out.
CALLS = [
    *(f"torch.{name}(x)" for name in UNARY),
    *(f"torch.{name}(p)" for name in ON_FRACTIONS),
    *(f"torch.{name}(x, v)" for name in BINARY),
    *(f"F.{name}(x * 2)" for name in ACTIVATIONS),
    *(f"F.{name}(x, p), F.{name}(x, p, reduction='none')" for name in LOSSES),
    *"""torch.acosh(p + 1), torch.xlogy(x, p), x.detach() // v.detach(), x.detach().sgn()
    torch.digamma(p + 200), torch.polygamma(2, p), F.hardsigmoid(x.detach()), mask.double()
    x ** 3, p ** x, 2 ** x, p ** -1.5, x ** 0, x ** -2
    torch.add(x, y, alpha=2), torch.div(x, y, rounding_mode='trunc'), 1 - x, x.clamp(-0.5, 0.5)
    torch.addcmul(x, y, p, value=2), torch.addcdiv(x, y, p), torch.lerp(x, y, p)
    torch.where(x > 0, y, 2.0), x.masked_fill(mask, -1), x[mask], x.masked_select(mask)
    ~mask & (x > 0) | (y > 0) ^ mask, labels << 1, labels >> 1, labels // 2, labels % 2, mask.sum()
    x.sum(0), t.mean((0, 2), keepdim=True), t.amax((0, 1)), *x.max(1), *x.min(0), x.prod(1)
    *torch.var_mean(x, 1), *torch.std_mean(x, 0, correction=0), t.logsumexp((0, 2))
    x.norm(1, 1), x.norm(3, 0), x.norm(float('inf')), F.cosine_similarity(x, y)
    x.cumsum(0), x.cumprod(1), *x.sort(1, descending=True), *x.topk(2), x.diff()
    *x.aminmax(dim=1), *x.aminmax(), *x.cummax(1), *x.cummin(0), *labels.cummin(0), x.signbit()
    x.logcumsumexp(1), t.logcumsumexp(0), x[0, 0].logcumsumexp(0), *x[0, 0].cummax(0)
    x.copysign(v), x.copysign(-1), *x.frexp(), x.ldexp(y), x.ldexp(labels[:, None])
    labels.bincount(), labels.bincount(c.detach(), 9), x.frac()
    *torch._foreach_powsum([x.detach()], 3), x.detach().ldexp(-labels[:, None])
    x.detach().histc(3), p.detach().histc(4, 0, 1)
    torch.bucketize(x, v.sort()[0], out_int32=True), torch.searchsorted(v.sort()[0], 0.5)
    torch.searchsorted(x, y, side='right', sorter=x.argsort())
    torch.fake_quantize_per_tensor_affine(x, 0.25, 1, -4, 3)
    torch.fake_quantize_per_tensor_affine(x, torch.tensor(0.25), labels[0].int(), -4, 3)
    torch.fake_quantize_per_channel_affine(x, torch.full((4,), 0.5), labels.int(), 0, 0, 7)
    F.triplet_margin_loss(x, y, p), x.renorm(2, 0, 2), t.renorm(1, -1, 6), x.renorm(torch.inf, 1, 1)
    F.soft_margin_loss(x, y.detach()), F.soft_margin_loss(x, y.detach(), reduction='none')
    v.diag_embed(), t.diag_embed(-1, 3, 1), x.masked_scatter(mask, y), v.masked_scatter(mask, y)
    *torch._foreach_sqrt([p, p[0]]), *torch._foreach_norm([x, v], 1), *torch._foreach_pow(2, [x])
    *torch._foreach_mul([x, v], [2, 3]), *torch._foreach_addcdiv([x], [y], [p], 0.5)
    x @ m, t @ m, x @ v, v @ m, v @ u, t @ t.mT, torch.outer(u, v), F.linear(t, m.T, m[0])
    torch.mm(x, m), torch.mv(x, v), torch.dot(u, v), torch.bmm(t, t.mT), torch.addmv(c, x, v)
    torch.addmm(m[0], x, m, beta=2, alpha=3), torch.baddbmm(c, t, t.mT), torch.tensordot(t, x)
    torch.einsum('bij,ij,jk->bk', t, x, m), torch.einsum('...ii', t[..., :4])
    torch.einsum('ij->', x)
    torch.cat([x, y], 1), torch.stack([x, y], -1), x.flip(0), x.roll(2, 1), x.repeat(2, 1, 2)
    t.permute(2, 0, 1).reshape(6, 8), x[1:, ::2], x.T[2], v.expand(3, 6), x.unfold(1, 3, 2)
    *x.split(4, 1), *t.unbind(), x.diagonal(1), x.repeat_interleave(2, 0), x[None, ..., None]
    x[labels % 4], x[:, labels], x.index_select(1, labels), x.gather(1, labels[:, None])
    x.scatter(1, labels[:, None], y[:, :1]), x.scatter(1, labels[:, None], 2.0)
    x.scatter_add(0, labels[:, None].expand(4, 6) % 4, y), x.index_add(0, labels % 2, y, alpha=2)
    x.index_put((labels % 2,), y, True), x.index_fill(1, labels, 1)
    x.index_copy(0, torch.arange(4), y)
    F.embedding(labels, m, padding_idx=1), F.one_hot(labels, 7)
    x.new_zeros(3), x.new_ones(2), x.new_full((2,), 3), torch.full_like(x, 2), torch.ones_like(x)
    x + torch.zeros(6) + torch.ones(6) + torch.full((6,), 2.0)
    x + torch.eye(6)[0] + torch.zeros_like(x)
    v * torch.arange(0, 0.6, 0.1, dtype=v.dtype) + torch.linspace(-1, 2, 6, dtype=v.dtype)
    torch.empty(4, 6, dtype=x.dtype).copy_(v), torch.empty_like(x).fill_(2), x.new_empty(3).zero_()
    F.gelu(x, approximate='tanh'), F.softplus(x, 2, 1), F.threshold(x, 0.1, 2), F.prelu(x, v)
    x.softmax(0), x.log_softmax(1), F.softmin(x, 1), x.masked_fill(mask, -torch.inf).softmax(0)
    F.layer_norm(t, (4, 6), x, y), F.layer_norm(x, (6,)), F.rms_norm(x, (6,), v)
    F.group_norm(image, 2, c, c * 2), F.instance_norm(image, weight=c)
    F.local_response_norm(image, 2)
    F.batch_norm(x, u.detach(), v.detach().exp(), v, u), F.batch_norm(image, None, None, c, c, True)
    F.batch_norm(x, a := u.detach().clone(), b := v.detach().exp(), training=True), a, b
    F.scaled_dot_product_attention(image, heads, heads * 2, is_causal=True, enable_gqa=True)
    F.scaled_dot_product_attention(t, t.sin(), t.cos(), x[:, :4], scale=0.3)
    F.scaled_dot_product_attention(t, t.sin(), t.cos(), mask[:, :4] & (labels > 0)[:, None])
    F.cross_entropy(x, labels), F.cross_entropy(x, p, v.detach(), label_smoothing=0.2)
    F.cross_entropy(x, labels, v.detach().exp(), ignore_index=1, label_smoothing=0.1)
    F.cross_entropy(t.mT, labels.expand(2, 4), reduction='none')
    F.nll_loss(x, labels, reduction='sum')
    F.binary_cross_entropy(p, y.sigmoid(), v.detach()), F.kl_div(x, p, reduction='batchmean')
    F.binary_cross_entropy_with_logits(x, p, u.detach(), pos_weight=v.detach().exp())
    F.smooth_l1_loss(x, y, beta=0.3), F.poisson_nll_loss(x, p), F.gaussian_nll_loss(x, y, p)
    F.conv1d(t, w1, stride=2, padding=3), F.conv1d(t, w1, dilation=2, padding='same')
    F.conv2d(image, w2, v, (2, 3), (1, 0), (2, 1), 2), F.conv3d(volume, w3, padding=1)
    F.conv_transpose2d(image, wt, v, (2, 3), (2, 1), 1, 2), F.conv_transpose1d(t[:, :3], w1)
    F.max_pool1d(t, 2), F.max_pool2d(image, 3, 2, 1, ceil_mode=True)
    F.max_pool3d(volume, 2, 1, dilation=2)
    F.avg_pool1d(t, 3), F.avg_pool2d(image, 3, 2, 1, True)
    F.avg_pool3d(volume, 2, 2, 1, False, False)
    F.adaptive_avg_pool2d(image, (3, 4)), F.adaptive_avg_pool3d(volume, 3)
    F.adaptive_avg_pool1d(t, 4)
    F.adaptive_max_pool2d(image, (3, 4)), F.adaptive_max_pool3d(volume, 3)
    F.max_pool2d(image, 2, return_indices=True)[0], F.max_pool3d(volume, 2, return_indices=True)[0]
    F.unfold(image, (2, 3), 2, 1, 2), F.fold(x, (3, 4), 2)
    F.affine_grid(t[:, :2, :3], (2, 1, 3, 4), False)
    F.interpolate(t, 5), F.interpolate(image, 5), F.interpolate(volume, 3)
    F.interpolate(t, 4, mode='nearest-exact'), F.interpolate(image, 4, mode='nearest-exact')
    F.interpolate(volume, 4, mode='nearest-exact')
    F.interpolate(t, 9, mode='linear'), F.interpolate(volume, 3, None, 'trilinear', True)
    F.interpolate(image, None, 1.7, 'bilinear'), F.interpolate(image, (3, 8), None, 'bicubic')
    F.interpolate(image, 3, None, 'bilinear', antialias=True)
    F.interpolate(image, None, 0.6, 'bicubic', antialias=True)
    F.grid_sample(image, heads[..., :2], 'bicubic', 'reflection', False)
    F.grid_sample(volume, heads[None, ..., :3], 'bilinear', 'border', True)
    x.scatter_reduce(1, labels[None], y[:1, :4], 'amax'), x.index_reduce(0, labels % 2, y, 'mean')
    x.scatter_reduce(1, labels[None], y[:1, :4], 'prod', include_self=False)
    F.pad(x, (1, -2, 0, 1), value=3), F.pad(t, (2, 1), 'reflect'), F.pad(t, (1, 2), 'circular')
    torch.constant_pad_nd(x, (1, 1)), F.pad(image, (1, 0, 2, 1), 'replicate')""".splitlines(),
]


def function_and_arguments(call):
    torch.manual_seed(0)
    tensors = {name: torch.randn(shape, dtype=torch.float64) for name, shape in SHAPES.items()}
    tensors["p"] = tensors["p"].sigmoid()
    tensors["labels"] = torch.tensor([1, 5, 0, 5])
    tensors["mask"] = torch.arange(24).reshape(4, 6) % 5 == 0
    used = [name for name in compile(f"({call})", "", "eval").co_names if name in tensors]
    function = eval(f"lambda {', '.join(used)}: ({call})", {"torch": torch, "F": F})
    return function, [tensors[name] for name in used]


@pytest.mark.filterwarnings("ignore:index_reduce")
@pytest.mark.parametrize("call", [call.strip() for call in CALLS])
def test_rule_agrees_with_torch(call):
    function, args = function_and_arguments(call)
    outputs, upstream, gradients = run(function, args, torch.randn_like)
    derived = derived_for(function, args, upstream)
    assert max(shares([*outputs, *gradients], derived)) <= 1
    for each in filter(None, derived):
        if each.dtype.name == "float64":
            assert np.all(each.bound <= 1e-11 * (1 + np.abs(each.high).max()))


def test_every_rule_is_cross_checked():
    graphs = [trace(*function_and_arguments(call.strip())) for call in CALLS]
    seen = {node["op"] for graph in graphs for node in graph["nodes"]}
    assert {*aten_rules.RULES, *aten_rules.FACTORIES} - seen == set()
