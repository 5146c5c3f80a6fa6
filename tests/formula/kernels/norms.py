"""RMS norm, layer norm, variance and sum."""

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
    two_stage_sum,
    wide,
)
from tests.formula.patterns import normal

EPS = 1e-5
ROWS = [(3, 1), (5, 7), (4, 131), (2, 256), (300, 33), (2, 4099)]
HALVES, SINGLE = (torch.float16, torch.bfloat16), (torch.float32,)


@kernel
def rms(x, w, load=wide, add=row_sum, eps=EPS, store=False, algebra="normalized"):
    n, dtype, x, w = x.shape[-1], x.dtype, load(x), load(w)
    r = (add(x * x) / n + eps).rsqrt().to(x.dtype)
    unit = load((x * r).to(dtype)) if store else x * r

    def backward(g):
        m = load(g) * w
        if algebra == "normalized":
            dx = (m - unit * (add(m * unit) / n)) * r
        elif algebra == "raw":
            dx = r * m - r * (r * r * add(m * x) / n) * x
        else:
            dx = m * r
        return dx, add((load(g) * unit).T)[:, 0]

    return unit * w, backward


def llama_rms(x, w):
    h = wide(x)
    return w * (h * torch.rsqrt(h.pow(2).mean(-1, keepdim=True) + EPS)).to(x.dtype)


def torch_rms(x, w):
    return F.rms_norm(x, x.shape[-1:], w, EPS)


def plain_rms(x, w):
    return x / torch.sqrt((x * x).mean(-1, keepdim=True) + EPS) * w


def two_pass(x, add):
    mean = add(x) / x.shape[-1]
    return mean, add((x - mean) ** 2) / x.shape[-1]


def welford(x, add):
    """Chan's update, a block at a time."""
    count, mean, squares = 0, 0, 0
    for block in x.split(max(x.shape[-1] // 40, 1), -1):
        k, (centre, variance) = block.shape[-1], two_pass(block, add)
        gap, count = centre - mean, count + k
        mean = mean + gap * (k / count)
        squares = squares + variance * k + gap * gap * ((count - k) * k / count)
    return mean, squares / count


def raw_moments(x, add):
    mean = add(x) / x.shape[-1]
    return mean, add(x * x) / x.shape[-1] - mean * mean


def unbiased(x, add):
    mean, variance = two_pass(x, add)
    return mean, variance * x.shape[-1] / (x.shape[-1] - 1)


@kernel
def layer(x, w, b, moments=two_pass, add=row_sum, eps=EPS, store=False, algebra="normalized"):
    n, dtype, x, w = x.shape[-1], x.dtype, wide(x), wide(w)
    mean, variance = moments(x, add)
    r = (variance + eps).rsqrt()
    y = (x * r - mean * r if algebra == "raw" else (x - mean) * r) * w + b
    if store:
        mean, r = wide(mean.to(dtype)), wide(r.to(dtype))

    def backward(g):
        g, unit = wide(g), (x - mean) * r
        m = g * w
        if algebra == "raw":
            slope = (add(m) * mean - add(m * x)) * r * r * r / n
            dx = r * m + slope * x + (-slope * mean - add(m) * r / n)
        else:
            dx = (m - unit * add(m * unit) / n - add(m) / n * (algebra != "no mean")) * r
        return dx, add((g * unit).T)[:, 0], add(g.T)[:, 0]

    return y, backward


def torch_layer(x, w, b):
    return F.layer_norm(x, x.shape[-1:], w, b, EPS)


def plain_layer(x, w, b):
    centred = wide(x) - wide(x).mean(-1, keepdim=True)
    return (centred / (centred.square().mean(-1, keepdim=True) + EPS).sqrt() * w + b).to(x.dtype)


@kernel
def variance(x, moments=two_pass, add=row_sum):
    mean, result = moments(wide(x), add)
    return result[:, 0], lambda g: [(x - mean) * wide(g)[:, None] * (2 / x.shape[-1])]


@kernel
def summed(x, add=row_sum):
    return add(x)[:, 0], lambda g: [g[:, None].expand_as(x)]


def torch_var(x):
    return x.var(-1, correction=0)


FAMILIES = {
    "rms_norm": Family(
        [torch_rms, llama_rms],
        lambda values, n, d: [values(n, d), normal(d)],
        ROWS,
        {
            "torch": torch_rms,
            "llama": llama_rms,
            "fused": rms(),
            "sequential sums": rms(add=running_sum),
            "stored unit vector": rms(store=True, add=partial(running_sum, lanes=8)),
            "from the raw input": rms(algebra="raw"),
        },
        {
            "wrong eps": Fault(rms(eps=1e-6), (4, 131), "small"),
            "no eps": Fault(rms(eps=0), (4, 131), "zeros"),
            "dropped tail": Fault(rms(add=sum_without_tail), (32, 131), "heavy tail"),
            "missing term": Fault(rms(algebra="first term"), (4, 131), upstream="output"),
            "bfloat16 accumulator": Fault(rms(add=narrow_sum), (2, 32000)),
            "squares overflow": Fault(rms(load=same), (4, 131), "far offset", dtypes=HALVES[:1]),
            "values off": Fault(spoiled(rms(), slightly_off), (2, 4099)),
            "gradient off": Fault(spoiled(rms(), backward=slightly_off), (2, 4099)),
            "last values off": Fault(spoiled(rms(), last_three_off), (2, 4099)),
            "last gradients off": Fault(
                spoiled(rms(), backward=last_three_off), (2, 4099), "positive", "last column"
            ),
        },
    ),
    "rms_norm in its own dtype": Family(
        [plain_rms],
        lambda values, n, d: [values(n, d), normal(d)],
        ROWS,
        {
            "fused": rms(algebra="raw"),
            "every step stored": lambda x, w: x * w / ((x * x).mean(-1, keepdim=True) + EPS).sqrt(),
        },
    ),
    "layer_norm": Family(
        [torch_layer, plain_layer],
        lambda values, n, d: [values(n, d), normal(d), normal(d)],
        ROWS,
        {
            "torch": lambda *args: torch_layer(*map(wide, args)).to(args[0].dtype),
            "autograd": plain_layer,
            "two passes": layer(add=running_sum),
            "welford": layer(moments=welford),
            "stored statistics": layer(store=True),
            "scale and shift": layer(algebra="raw", moments=welford),
        },
        {
            "unbiased variance": Fault(layer(moments=unbiased), (5, 3)),
            "raw moments": Fault(
                layer(moments=raw_moments),
                (40, 33),
                "far offset",
                dtypes=(torch.float32, torch.float64),
            ),
            "wrong eps": Fault(layer(eps=1e-6), (4, 131), "small"),
            "no eps": Fault(layer(eps=0), (4, 128), "constant rows"),
            "missing term": Fault(layer(algebra="no mean"), (4, 131), upstream="positive"),
            "values off": Fault(spoiled(layer(), slightly_off), (2, 4099)),
            "gradient off": Fault(spoiled(layer(), backward=slightly_off), (2, 4099)),
        },
    ),
    "var": Family(
        [torch_var],
        lambda values, n, d: [values(n, d)],
        [*ROWS, (1, 20011)],
        {
            "torch": torch_var,
            "sequential": variance(add=running_sum),
            "welford": variance(moments=welford),
        },
        {
            "raw moments": Fault(
                variance(moments=raw_moments), (40, 33), "far offset", dtypes=SINGLE
            ),
            "off at 100,000": Fault(spoiled(torch_var, slightly_off), (1, 100_000)),
        },
    ),
    "sum": Family(
        [lambda x: x.sum(-1)],
        lambda values, n, d: [values(n, d)],
        [*ROWS, (1, 20011)],
        {
            "torch": lambda x: x.sum(-1),
            "sequential": summed(add=running_sum),
            "two stages": summed(add=two_stage_sum),
        },
        {
            "bfloat16 accumulator": Fault(summed(add=narrow_sum), (2, 32000), "positive"),
            "float16 accumulator": Fault(
                summed(add=partial(narrow_sum, dtype=torch.float16, lanes=8)),
                (2, 32000),
                "positive",
                dtypes=(torch.float16, torch.float32),
            ),
            "dropped tail": Fault(
                summed(add=sum_without_tail), (8, 100_003), "integers", dtypes=SINGLE
            ),
            "off at 100,000": Fault(
                spoiled(summed(), slightly_off),
                (1, 100_000),
                "positive",
                dtypes=(torch.bfloat16, torch.float32),
            ),
        },
    ),
}
