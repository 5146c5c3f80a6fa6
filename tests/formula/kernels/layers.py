"""Activations, gated MLPs, rotary embeddings, matrix products, convolutions and indexed sums."""

import math

import torch
import torch.nn.functional as F

from tests.formula.kernels.parts import (
    Family,
    Fault,
    kernel,
    last_three_off,
    same,
    slightly_off,
    spoiled,
    wide,
)
from tests.formula.patterns import normal

PLAIN = [(3, 1), (9, 131)]


@kernel
def swiglu(a, b, load=wide, algebra="sigmoid"):
    a, b = load(a), load(b)
    s = torch.sigmoid(a) if algebra != "exp" else 1 / (1 + (-a).exp())
    y = a * s
    slope = {"sigmoid": s * (1 + a * (1 - s)), "exp": y * (1 - s) + s, "first term": s}[algebra]
    return y * b, lambda g: [g * slope * b, g * y]


@kernel
def gelu(x, cubic=0.044715, by_sigmoid=False):
    x, c = wide(x), math.sqrt(2 / math.pi)
    inner = c * x * (1 + cubic * x * x)
    t = 2 * torch.sigmoid(2 * inner) - 1 if by_sigmoid else inner.tanh()
    slope = 0.5 * (1 + t) + 0.5 * x * (1 - t * t) * c * (1 + 3 * cubic * x * x)
    return 0.5 * x * (1 + t), lambda g: [g * slope]


@kernel
def from_output(x, function, slope):
    y = function(x)
    return y, lambda g: [g * slope(y)]


def rotary(x):
    n, d = x.shape
    angles = torch.outer(torch.arange(n).float(), 10000 ** -(torch.arange(0, d, 2).float() / d))
    angles = torch.cat([angles, angles], -1)
    first, second = x.chunk(2, -1)
    return x * angles.cos().to(x.dtype) + torch.cat([-second, first], -1) * angles.sin().to(x.dtype)


@kernel
def rope(x, sign=-1):
    n, d = x.shape
    angles = torch.arange(n)[:, None] * (torch.arange(d // 2) * (-2 * math.log(10000) / d)).exp()

    def turn(x, cos, sin):
        a, b = wide(x).chunk(2, -1)
        return torch.cat([a * cos - b * sin, b * cos + a * sin], -1)

    return turn(x, angles.cos(), angles.sin()), lambda g: [
        turn(g, angles.cos(), sign * angles.sin())
    ]


@kernel
def linear(x, w, b, block=32, store=False, narrow=False, tail=True, tf32=False):
    def product(left, right, total):
        parts = zip(wide(left).split(block, 1), wide(right).split(block, 0), strict=True)
        for a, c in parts:
            if tf32:
                a, c = (
                    (each.contiguous().view(torch.int32) & -8192).view(a.dtype) for each in (a, c)
                )
            if tail or len(c) == block:
                total = total + (wide((a @ c).to(x.dtype)) if store else a @ c)
            total = wide(total.to(x.dtype)) if narrow else total
        return total

    return product(x, w.T, wide(b)), lambda g: [
        product(g, w, wide(x) * 0),
        product(g.T, x, wide(w) * 0),
        g.sum(0),
    ]


def mlp(x, gate, up, down):
    return F.linear(F.silu(F.linear(x, gate)) * F.linear(x, up), down)


def fused_mlp(x, gate, up, down):
    return swiglu()(wide(x) @ wide(gate).T, wide(x) @ wide(up).T).to(x.dtype) @ down.T


def torch_conv(x, w):
    return F.conv2d(x, w, stride=2, padding=1)


def conv_by_taps(x, w, mode="constant"):
    patches = F.pad(wide(x), (1, 1, 1, 1), mode).unfold(2, 3, 2).unfold(3, 3, 2)
    taps = (
        torch.einsum("nchw,fc->nfhw", patches[..., i, j], wide(w)[..., i, j])
        for i in range(3)
        for j in range(3)
    )
    return sum(taps).to(x.dtype)


@kernel
def lookup(table, indices, accumulate=True):
    def backward(g):
        return torch.zeros_like(wide(table)).index_put_((indices,), wide(g), accumulate), None

    return table[indices], backward


@kernel
def scan(x, block=64, carry=True):
    def forward(x):
        parts, total = [], 0
        for part in wide(x).split(block, -1):
            parts.append(part.cumsum(-1) + total)
            total = parts[-1][:, -1:] * carry
        return torch.cat(parts, -1)

    return forward(x), lambda g: [forward(g.flip(-1)).flip(-1)]


def one(values, *shape):
    return [values(*shape)]


def torch_gelu(x):
    return F.gelu(x, approximate="tanh")


FAMILIES = {
    "swiglu": Family(
        [lambda a, b: F.silu(a) * b, lambda a, b: a / (1 + torch.exp(-a)) * b],
        lambda values, *shape: [values(*shape), normal(*shape)],
        PLAIN,
        {
            "torch": lambda a, b: F.silu(a) * b,
            "fused": swiglu(),
            "every step stored": swiglu(load=same, algebra="exp"),
        },
        {
            "missing term": Fault(swiglu(algebra="first term"), (9, 131)),
            "last gradients off": Fault(
                spoiled(swiglu(), backward=last_three_off), (9, 131), "positive"
            ),
        },
    ),
    "gelu": Family(
        [torch_gelu],
        one,
        PLAIN,
        {"torch": torch_gelu, "fused": gelu(), "by sigmoid": gelu(by_sigmoid=True)},
        {
            "no cubic term": Fault(gelu(cubic=0), (9, 131)),
            "erf for tanh": Fault(F.gelu, (9, 131), dtypes=(torch.float32, torch.float64)),
        },
    ),
    "exact gelu": Family(
        [F.gelu],
        one,
        PLAIN,
        {"torch": F.gelu, "by erf": lambda x: x * 0.5 * (1 + (x / 2**0.5).erf())},
    ),
    "tanh": Family(
        [torch.tanh],
        one,
        PLAIN,
        {"from its output": from_output(function=torch.tanh, slope=lambda y: 1 - y * y)},
    ),
    "sigmoid": Family(
        [torch.sigmoid, lambda x: 1 / (1 + (-x).exp())],
        one,
        PLAIN,
        {"from its output": from_output(function=torch.sigmoid, slope=lambda y: y - y * y)},
    ),
    "relu": Family(
        [F.relu, lambda x: torch.where(x > 0, x, 0)],
        one,
        PLAIN,
        {
            "torch": F.relu,
            "slope 1 at 0": lambda x: x.clamp(min=0),
            "slope 1/2 at 0": lambda x: torch.maximum(x, torch.zeros_like(x)),
        },
        {"backward of -7": Fault(from_output(function=F.relu, slope=lambda y: -7), (9, 131))},
    ),
    "rope": Family(
        [rotary],
        one,
        [(3, 2), (200, 16)],
        {"autograd": rotary, "fused": rope()},
        {"backward turns forward": Fault(rope(sign=1), (200, 16))},
    ),
    "linear": Family(
        [F.linear, lambda x, w, b: x @ w.T + b],
        lambda values, n, k: [values(n, k), values(5, k), normal(5)],
        [(3, 1), (4, 131), (150, 32), (2, 2051)],
        {
            "torch": F.linear,
            "bias first": linear(),
            "stored partial sums": linear(store=True, block=100),
            "stored products": lambda x, w, b: (x[:, None] * w).sum(-1) + b,
        },
        {
            "dropped tail": Fault(linear(tail=False), (4, 2051), "heavy tail"),
            "narrow accumulator": Fault(
                linear(narrow=True, block=8),
                (4, 32000),
                "positive",
                dtypes=(torch.float16, torch.bfloat16),
            ),
            "tf32": Fault(linear(tf32=True), (4, 131), dtypes=(torch.float32,)),
            "values off": Fault(spoiled(linear(), slightly_off), (64, 2051)),
        },
    ),
    "gated mlp": Family(
        [mlp],
        lambda values, n, d: [
            values(n, d),
            normal(40, d) / d**0.5,
            normal(40, d) / d**0.5,
            normal(d, 40) / 6,
        ],
        [(3, 8), (33, 48)],
        {"torch": mlp, "fused": fused_mlp},
        {"gate and up swapped": Fault(lambda x, gate, up, down: mlp(x, up, gate, down), (33, 48))},
    ),
    "conv2d": Family(
        [torch_conv],
        lambda values, c, n: [values(2, c, n, n + 1), values(4, c, 3, 3)],
        [(1, 3), (8, 9)],
        {
            "torch": lambda x, w: torch_conv(wide(x), wide(w)).to(x.dtype),
            "tap by tap": conv_by_taps,
        },
        {"wrong padding": Fault(lambda x, w: conv_by_taps(x, w, "replicate"), (8, 9))},
    ),
    "embedding": Family(
        [lambda table, indices: F.embedding(indices, table)],
        lambda values, n, d: [values(7, d), torch.randint(7, (n,))],
        [(3, 5), (400, 8)],
        {"indexed sum": lookup()},
        {"repeated indices overwrite": Fault(lookup(accumulate=False), (400, 8))},
    ),
    "cumsum": Family(
        [lambda x: x.cumsum(-1)],
        one,
        [(3, 1), (4, 131), (2, 4099)],
        {"torch": lambda x: x.cumsum(-1), "blocked": scan()},
        {"lost carry": Fault(scan(carry=False), (4, 131))},
    ),
}
