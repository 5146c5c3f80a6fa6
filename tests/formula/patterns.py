"""Patterns of input values, and of upstream gradients. Each draws from torch's global generator."""

import math

import torch


def normal(*shape):
    return torch.randn(shape, dtype=torch.float64)


def uniform(*shape):
    return torch.rand(shape, dtype=torch.float64)


def outliers(*shape):
    return normal(*shape) * torch.where(uniform(*shape) < 0.01, 100, 1)


def heavy_tail(*shape):
    x = normal(*shape)
    x[..., -1] = 8
    return x


def masked(*shape):
    x = normal(*shape)
    x[..., : shape[-1] * 15 // 16] = -math.inf
    return x


VALUES = {
    "normal": normal,
    "small": lambda *shape: normal(*shape) * 1e-3,
    "gentle": lambda *shape: normal(*shape) * 0.1,
    "large": lambda *shape: normal(*shape) * 40,
    "positive": lambda *shape: uniform(*shape) + 0.5,
    "offset": lambda *shape: normal(*shape) + 30,
    "far offset": lambda *shape: normal(*shape) + 3000,
    "constant rows": lambda *shape: normal(*shape[:-1], 1).expand(shape),
    "equal rows": lambda *shape: normal(shape[-1]).expand(shape),
    "ascending": lambda *shape: normal(*shape).sort().values * 3,
    "integers": lambda *shape: (normal(*shape) * 1.5).round(),
    "two values": lambda *shape: torch.where(normal(*shape) > 0, 0.3, -0.2871).double(),
    "zeros": lambda *shape: normal(*shape) * 0,
    "outliers": outliers,
    "heavy tail": heavy_tail,
    "masked": masked,
}


def one_per_row(y):
    g = torch.zeros_like(y)
    g[..., -1:] = 1
    return g


UPSTREAMS = {
    "normal": torch.randn_like,
    "ones": torch.ones_like,
    "positive": lambda y: torch.rand_like(y) + 0.5,
    "output": lambda y: y.detach().nan_to_num(0, 0, 0).clamp(-4, 4),
    "last column": lambda y: one_per_row(y) if y.ndim else torch.ones_like(y),
}
