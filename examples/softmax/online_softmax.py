"""Softmax as a fused kernel computes it: block by block, with a running maximum and sum."""

import numpy as np

BLOCK = 32


def softmax_with_bug(x):
    """Right on random inputs. If a row starts with a block of -inf, it takes -inf from -inf."""
    wide = x.astype(np.float64)
    top = np.full((*x.shape[:-1], 1), -np.inf)
    total = np.zeros_like(top)
    for start in range(0, x.shape[-1], BLOCK):
        block = wide[..., start : start + BLOCK]
        new_top = np.maximum(top, block.max(-1, keepdims=True))
        total = total * np.exp(top - new_top) + np.exp(block - new_top).sum(-1, keepdims=True)
        top = new_top
    return (np.exp(wide - top) / total).astype(x.dtype)


def softmax(x):
    """The fix: the running maximum starts at the lowest finite number."""
    wide = x.astype(np.float64)
    top = np.full((*x.shape[:-1], 1), np.finfo(np.float64).min)
    total = np.zeros_like(top)
    for start in range(0, x.shape[-1], BLOCK):
        block = wide[..., start : start + BLOCK]
        new_top = np.maximum(top, block.max(-1, keepdims=True))
        total = total * np.exp(top - new_top) + np.exp(block - new_top).sum(-1, keepdims=True)
        top = new_top
    return (np.exp(wide - top) / total).astype(x.dtype)
