"""Runs a torch kernel beside the derivation of its reference, and measures one by the other."""

import ml_dtypes
import numpy as np
import torch

from harness.formula import derive, share_of_bound, share_of_deviation
from harness.worker.torch_trace import trace

FLOATS = (torch.float16, torch.bfloat16, torch.float32, torch.float64)


def to_numpy(tensor):
    tensor = tensor.detach()
    if tensor.dtype == torch.bfloat16:
        return tensor.contiguous().view(torch.int16).numpy().view(ml_dtypes.bfloat16)
    return tensor.numpy()


def as_list(returned):
    return list(returned) if isinstance(returned, tuple | list) else [returned]


def run(kernel, args, make_upstream):
    """The outputs, their upstream gradients, and one gradient or None for each argument."""
    leaves = [x.detach().clone().requires_grad_(x.is_floating_point()) for x in args]
    outputs = as_list(kernel(*leaves))
    upstream = [make_upstream(y) if y.requires_grad else None for y in outputs]
    live = [(y, g) for y, g in zip(outputs, upstream, strict=True) if g is not None]
    if live:
        torch.autograd.backward(*zip(*live, strict=True))
    gradients = [
        None if not x.requires_grad else torch.zeros_like(x) if x.grad is None else x.grad
        for x in leaves
    ]
    return outputs, upstream, gradients


def derived_for(reference, args, upstream, arithmetic=None):
    """The derived outputs and then the derived gradients of a torch reference."""
    arrays = [to_numpy(x) for x in args]
    seeds = [None if g is None else to_numpy(g) for g in upstream]
    found = derive(trace(reference, args), arrays, seeds, arithmetic)
    return [*found.outputs, *found.gradients]


def shares(results, derived):
    """The largest share of a bound, and of a root mean square limit, that any result uses."""
    pairs = [(to_numpy(x), d) for x, d in zip(results, derived, strict=True) if x is not None]
    assert [x.shape for x, _ in pairs] == [d.high.shape for _, d in pairs]
    return (
        max(float(np.max(share_of_bound(x, d), initial=0)) for x, d in pairs),
        max(share_of_deviation(x, d) for x, d in pairs),
    )


def measure(kernel, reference, args, make_upstream=torch.randn_like, arithmetic=None):
    outputs, upstream, gradients = run(kernel, args, make_upstream)
    return shares([*outputs, *gradients], derived_for(reference, args, upstream, arithmetic))
