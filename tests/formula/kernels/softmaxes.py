"""Softmax, cross entropy and attention."""

import math
from functools import partial

import torch
import torch.nn.functional as F

from tests.formula.kernels.parts import (
    Family,
    Fault,
    kernel,
    last_three_off,
    narrow_sum,
    row_sum,
    running_sum,
    same,
    slightly_off,
    spoiled,
    sum_without_tail,
    wide,
)

ROWS = [(3, 1), (5, 7), (4, 131), (2, 256), (100, 33), (2, 4099)]
LOG2_E = 1 / math.log(2)


def two_pass(x, add=row_sum):
    peak = x.amax(-1, keepdim=True)
    return peak, add((x - peak).exp())


def online(x, block=64, rescale=True, guard=True):
    peak = torch.full_like(x[..., :1], -math.inf)
    total = torch.zeros_like(peak)
    for part in x.split(block, -1):
        new = torch.maximum(peak, part.amax(-1, keepdim=True))
        shift = new.nan_to_num(neginf=0) if guard else new
        total = total * ((peak - shift).exp() if rescale else 1) + row_sum((part - shift).exp())
        peak = new
    return peak, total


def unshifted(x):
    return 0, row_sum(x.exp())


@kernel
def soft(x, statistics=two_pass, load=wide, algebra="output"):
    dtype, x = x.dtype, load(x)
    peak, total = statistics(x)
    if algebra == "base 2":
        y = (x * LOG2_E - peak * LOG2_E).exp2() * (1 / total)
    else:
        y = (x - peak).exp() / total

    def backward(g):
        g = load(g)
        p = (x - (peak + total.log())).exp() if algebra == "logsumexp" else load(y.to(dtype))
        return [p * g - p * row_sum(g * p) if algebra == "base 2" else p * (g - row_sum(g * p))]

    return y, backward


def torch_softmax(x):
    return x.softmax(-1)


def plain_softmax(x):
    powers = (x - x.max(-1, keepdim=True).values).exp()
    return powers / powers.sum(-1, keepdim=True)


def autograd_softmax(x):
    """In float16, the derivative of the quotient would underflow."""
    powers = wide((x - x.max(-1, keepdim=True).values).exp())
    return (powers / row_sum(powers)).to(x.dtype)


def first_columns(g):
    g[..., 128:] = 0
    return g


@kernel
def entropy(x, target, statistics=two_pass, store=False, count_ignored=False):
    counted = (target != -100)[:, None]
    hot = F.one_hot(target.clamp(min=0), x.shape[-1]).bool()
    peak, total = statistics(wide(x))
    normalizer = peak + total.log()
    normalizer = wide(normalizer.to(x.dtype)) if store else normalizer
    count = len(target) if count_ignored else counted.sum()
    loss = torch.where(counted, normalizer - x[hot][:, None], 0).sum() / count
    return loss, lambda g: [
        ((x - normalizer).exp() - hot.float()) * counted * wide(g) / count,
        None,
    ]


def logits_and_labels(values, n, d):
    target = torch.randint(d * 15 // 16, d, (n,))
    target[1::3] = -100
    return [values(n, d), target]


def plain_entropy(x, target):
    picked = x.log_softmax(-1).gather(1, target.clamp(min=0)[:, None])[:, 0]
    return -picked[target != -100].mean()


@kernel
def flash(q, k, v, block=16, store=True, diagonal=0, rescale=True, with_mean=True, early=False):
    dtype, scale, groups = q.dtype, q.shape[-1] ** -0.5, q.shape[1] // k.shape[1]
    stored = (lambda x: wide(x.to(dtype))) if store else same
    q, k, v = wide(q), *(wide(x).repeat_interleave(groups, 1) for x in (k, v))
    scores = stored(q * scale) @ k.mT if early else q @ k.mT * scale
    scores = scores.masked_fill(~torch.ones_like(scores).tril(diagonal).bool(), -math.inf)
    peak, total, out = torch.full_like(q[..., :1], -math.inf), 0, 0
    for part, values in zip(scores.split(block, -1), v.split(block, -2), strict=True):
        new = torch.maximum(peak, part.amax(-1, keepdim=True))
        factor, p = (peak - new).exp(), (part - new).exp()
        total = total * factor + row_sum(p)
        out, peak = out * (factor if rescale else 1) + stored(p) @ values, new
    out = stored(out / total)

    def backward(g):
        g, p = wide(g), (scores - (peak + total.log())).exp()
        ds = stored(p * (g @ v.mT - row_sum(g * out) * with_mean))
        dk, dv = ds.mT @ q * scale, stored(p).mT @ g
        return ds @ k * scale, *(x.unflatten(1, (-1, groups)).sum(2) for x in (dk, dv))

    return out, backward


def torch_attention(q, k, v):
    return F.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)


def plain_attention(q, k, v):
    k, v = (x.repeat_interleave(q.shape[1] // k.shape[1], 1) for x in (k, v))
    scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
    future = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1)
    return wide(scores.masked_fill(future, -math.inf)).softmax(-1).to(q.dtype) @ v


FAMILIES = {
    "softmax": Family(
        [torch_softmax, plain_softmax],
        lambda values, n, d: [values(n, d)],
        ROWS,
        {
            "torch": torch_softmax,
            "autograd": autograd_softmax,
            "sequential": soft(statistics=partial(two_pass, add=running_sum)),
            "online": soft(statistics=online),
            "saved logsumexp": soft(statistics=online, algebra="logsumexp"),
            "base 2": soft(algebra="base 2"),
            "every step stored": soft(load=same),
        },
        {
            "zero backward": Fault(spoiled(soft(), backward=torch.zeros_like), (4, 131)),
            "backward of 7 g + 1": Fault(spoiled(soft(), backward=lambda g: 7 * g + 1), (4, 131)),
            "zero past column 128": Fault(spoiled(soft(), backward=first_columns), (4, 131)),
            "zeros at aligned widths": Fault(
                spoiled(soft(), lambda y: y * bool(y.shape[-1] % 128)), (2, 384)
            ),
            "bfloat16 accumulator": Fault(
                soft(statistics=partial(two_pass, add=narrow_sum)), (2, 32000), "gentle"
            ),
            "dropped tail": Fault(
                soft(statistics=partial(two_pass, add=sum_without_tail)), (2, 4099), "heavy tail"
            ),
            "stale maximum": Fault(
                soft(statistics=partial(online, rescale=False)), (4, 131), "ascending"
            ),
            "masked first block": Fault(
                soft(statistics=partial(online, block=65536, guard=False)), (1, 70001), "masked"
            ),
            "unshifted": Fault(
                soft(statistics=unshifted),
                (4, 131),
                "far offset",
                dtypes=(torch.float16, torch.float32, torch.float64),
            ),
            "values off": Fault(spoiled(soft(), slightly_off), (2, 4099), "gentle"),
            "gradient off": Fault(spoiled(soft(), backward=slightly_off), (2, 4099), "gentle"),
            "last values off": Fault(spoiled(soft(), last_three_off), (2, 4099), "gentle"),
        },
        takes_masks=True,
    ),
    "cross_entropy": Family(
        [F.cross_entropy, plain_entropy],
        logits_and_labels,
        ROWS,
        {
            "torch": lambda x, target: F.cross_entropy(wide(x), target).to(x.dtype),
            "stored log_softmax": plain_entropy,
            "online": entropy(statistics=online),
            "stored logsumexp": entropy(store=True),
        },
        {
            "counts ignored rows": Fault(entropy(count_ignored=True), (5, 7)),
            "stale maximum": Fault(
                entropy(statistics=partial(online, rescale=False)), (4, 131), "ascending"
            ),
            "unshifted": Fault(
                entropy(statistics=unshifted),
                (4, 131),
                "large",
                dtypes=(torch.float16, torch.bfloat16, torch.float32),
            ),
            "value off": Fault(spoiled(entropy(), slightly_off), (2, 4099)),
            "gradient off": Fault(spoiled(entropy(), backward=slightly_off), (2, 4099)),
        },
        takes_masks=True,
    ),
    "attention": Family(
        [torch_attention, plain_attention],
        lambda values, n, d: [values(1, 2, n, d), values(1, 1, n, d), values(1, 1, n, d)],
        [(1, 8), (5, 16), (37, 24), (70, 32)],
        {
            "torch": torch_attention,
            "autograd": plain_attention,
            "flash": flash(),
            "flash with a scaled query": flash(early=True, block=7),
            "flash in registers": flash(store=False, block=32),
        },
        {
            "sees the next key": Fault(flash(diagonal=1), (37, 24)),
            "stale maximum": Fault(flash(rescale=False), (37, 24)),
            "missing term": Fault(flash(with_mean=False), (37, 24)),
            "values off": Fault(spoiled(flash(), slightly_off), (70, 32), "gentle"),
        },
    ),
}
