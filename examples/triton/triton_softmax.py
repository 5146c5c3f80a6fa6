"""A Triton softmax along the last axis, one program a row."""

import torch
import triton
import triton.language as tl

BLOCK = 1024


@triton.jit
def _rows(source, target, length, BLOCK: tl.constexpr):
    start = tl.program_id(0).to(tl.int64) * length
    # Not -inf: after a block of masked logits, the next step would take -inf from -inf.
    top = tl.full([], -3.4028234663852886e38, tl.float32)
    total = tl.zeros([], tl.float32)
    for first in range(0, length, BLOCK):
        at = first + tl.arange(0, BLOCK)
        x = tl.load(source + start + at, at < length, other=-float("inf")).to(tl.float32)
        new_top = tl.maximum(top, tl.max(x, 0))
        total = total * tl.exp(top - new_top) + tl.sum(tl.exp(x - new_top), 0)
        top = new_top
    for first in range(0, length, BLOCK):
        at = first + tl.arange(0, BLOCK)
        x = tl.load(source + start + at, at < length).to(tl.float32)
        tl.store(target + start + at, tl.exp(x - top) / total, at < length)


def softmax(x):
    x = x.contiguous()
    result = torch.empty_like(x)
    if x.numel():
        _rows[(x.numel() // x.shape[-1],)](x, result, x.shape[-1], BLOCK)
    return result
