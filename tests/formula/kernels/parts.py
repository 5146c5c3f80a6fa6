"""What the kernels are built from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import torch


@dataclass(frozen=True)
class Fault:
    """A wrong kernel, and an input that shows it."""

    kernel: Callable
    shape: tuple
    values: str = "normal"
    upstream: str = "normal"
    dtypes: Sequence = (torch.float16, torch.bfloat16, torch.float32, torch.float64)


@dataclass(frozen=True)
class Family:
    """One op. Every sound kernel must match every reference."""

    references: Sequence[Callable]
    arguments: Callable
    """Takes a pattern of values and a shape, and gives float64 and integer tensors."""
    shapes: Sequence[tuple]
    sound: Mapping[str, Callable]
    faults: Mapping[str, Fault] = field(default_factory=dict)
    takes_masks: bool = False


def kernel(forward):
    """From a function that returns its result and its backward, a maker of autograd kernels."""

    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(context, options, *args):
            y, context.backward_of = forward(*args, **options)
            context.dtypes = [x.dtype for x in args]
            return y.to(args[0].dtype).clone()

        @staticmethod
        def backward(context, g):
            pairs = zip(context.backward_of(g), context.dtypes, strict=True)
            return None, *(None if x is None else x.to(dtype) for x, dtype in pairs)

    return lambda **options: partial(Kernel.apply, options)


def wide(x):
    return x if x.dtype == torch.float64 else x.float()


def same(x):
    return x


def row_sum(x):
    return x.sum(-1, keepdim=True)


def running_sum(x, lanes=1):
    """Adds one term at a time in each of `lanes` accumulators of float32 or wider."""
    padded = torch.nn.functional.pad(wide(x), (0, -x.shape[-1] % lanes))
    # NumPy's cumsum keeps its dtype, where torch's widens.
    sums = padded.unflatten(-1, (-1, lanes)).numpy(force=True).cumsum(-2)[..., -1, :]
    return row_sum(torch.from_numpy(sums))


def two_stage_sum(x, block=64):
    """Stores each block's sum in the dtype of `x`."""
    padded = torch.nn.functional.pad(x, (0, -x.shape[-1] % block))
    return row_sum(wide(padded.unflatten(-1, (-1, block)).sum(-1)))


def narrow_sum(x, dtype=torch.bfloat16, lanes=32):
    total = torch.zeros((*x.shape[:-1], lanes), dtype=dtype)
    for block in torch.nn.functional.pad(x, (0, -x.shape[-1] % lanes)).split(lanes, -1):
        total += block.to(dtype)
    return row_sum(wide(total)).to(x.dtype)


def sum_without_tail(x, block=32):
    return row_sum(x[..., : x.shape[-1] // block * block])


def spoiled(sound, forward=same, backward=same):
    """`sound`, with its result or its first gradient passed through a function."""

    class Spoil(torch.autograd.Function):
        @staticmethod
        def forward(context, x, on_value, on_gradient):
            context.on_gradient = on_gradient
            return on_value(x.clone())

        @staticmethod
        def backward(context, g):
            return context.on_gradient(g.clone()), None, None

    return lambda x, *rest: Spoil.apply(sound(Spoil.apply(x, same, backward), *rest), forward, same)


def slightly_off(x):
    """By 5% in 16 bits, and by 0.1% in wider floats."""
    return x * (1.05 if x.element_size() == 2 else 1.001)


def last_three_off(x):
    x = x.contiguous()
    x.view(-1)[-3:] = slightly_off(x.view(-1)[-3:])
    return x
