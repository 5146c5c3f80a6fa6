"""The rules for ATen's layers, activations and losses, with the arguments of their schemas."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from harness.errors import HarnessError
from harness.formula import (
    activations,
    branches,
    indexing,
    losses,
    moves,
    norms,
    products,
    representation,
    resampling,
    scattering,
    softmax,
    sums,
    windows,
)
from harness.formula.bounded import Bounded, detach
from harness.formula.numpy_rules import Rule, words

_REDUCTIONS = ("none", "mean", "sum")
_SMOOTH = ("linear1d", "bilinear2d", "bicubic2d", "trilinear3d")
_PADDING_MODES = {
    "constant": "constant",
    "reflect": "reflect",
    "replicate": "edge",
    "circular": "wrap",
}


def _loss(loss: Rule, reduction_at: int) -> Rule:
    """ATen numbers the reductions."""
    return lambda *args: loss(
        *args[:reduction_at], _REDUCTIONS[args[reduction_at]], *args[reduction_at + 1 :]
    )


def _attention(
    query: Bounded,
    key: Bounded,
    value: Bounded,
    mask: Bounded | None,
    dropout: float,
    causal: bool,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Bounded:
    if dropout:
        raise HarnessError("no error bound is known for attention with dropout, which is random")
    return softmax.attention(query, key, value, mask, causal, scale)


def _batch_norm(
    x: Bounded,
    weight: Bounded | None,
    bias: Bounded | None,
    mean: Bounded | None,
    var: Bounded | None,
    training: bool,
    momentum: float,
    eps: float,
    cudnn: bool,
) -> list[Bounded]:
    """In training, the running statistics after the call are results too."""
    if not training:
        return [norms.batch_norm(x, mean, var, weight, bias, eps)]
    y, axes = norms.batch_norm(x, None, None, weight, bias, eps), [0, *range(2, x.ndim)]
    if mean is None or var is None:
        return [y]
    pairs = (mean, sums.mean(detach(x), axes)), (var, norms.var(detach(x), axes, 1))
    return [y, *(detach(old) * (1 - momentum) + new * momentum for old, new in pairs)]


def _convolution(x: Bounded, weight: Bounded, bias: Bounded | None, *settings: Any) -> Bounded:
    stride, padding, dilation, transposed, output_padding, groups = settings
    if not transposed:
        return windows.convolution(x, weight, bias, stride, padding, dilation, groups)
    return windows.transposed_convolution(
        x, weight, bias, stride, padding, output_padding, dilation, groups
    )


def _pool(pool: Rule, rank: int) -> Rule:
    return lambda x, kernel, *rest: pool(x, kernel * rank if len(kernel) == 1 else kernel, *rest)


def _pad(x: Bounded, widths: list[int], mode: str = "constant", fill: float | None = 0) -> Bounded:
    pairs = list(zip(widths[::2], widths[1::2], strict=True))
    return moves.pad(x, pairs[::-1], _PADDING_MODES[mode], fill or 0)


def _embedding(
    weight: Bounded, indices: Bounded, padding: int, scale: bool, sparse: bool
) -> Bounded:
    return indexing.embedding(weight, indices, None if padding < 0 else padding, scale)


def _one_hot(indices: Bounded, classes: int) -> Bounded:
    count = classes if classes >= 0 else indices.value.max() + 1
    return branches.compare(np.equal, indices[..., None], np.arange(count))


def _upsample(mode: str, antialias: bool = False) -> Rule:
    def rule(x: Bounded, size: list[int], *rest: Any) -> Bounded:
        align_corners, *scales = (False, *rest) if "nearest" in mode else rest
        factors = scales if all(scales) else None
        return resampling.interpolate(x, size, factors, mode, align_corners, None, antialias)

    return rule


def _grid_sample(
    x: Bounded, grid: Bounded, mode: int, padding: int, align_corners: bool
) -> Bounded:
    modes, paddings = ("bilinear", "nearest", "bicubic"), ("zeros", "border", "reflection")
    return resampling.grid_sample(x, grid, modes[mode], paddings[padding], align_corners)


def _fake_quantize_if(
    x: Bounded, scale: Bounded, zero_point: Bounded, enabled: Bounded, low: int, high: int
) -> Bounded:
    scale, zero_point, enabled = (moves.reshape(each, []) for each in (scale, zero_point, enabled))
    return branches.where(enabled, representation.fake_quantize(x, scale, zero_point, low, high), x)


def _fake_quantize_channels(
    x: Bounded, scale: Bounded, zero_point: Bounded, axis: int, low: int, high: int
) -> Bounded:
    shape = [x.shape[axis]] + [1] * (x.ndim - 1 - axis % x.ndim)
    scale, zero_point = moves.reshape(scale, shape), moves.reshape(zero_point, shape)
    return representation.fake_quantize(x, scale, zero_point, low, high)


def _batched(rule: Rule, rank: int) -> Rule:
    return lambda x, *rest: rule(x, *rest) if x.ndim == rank else rule(x[None], *rest)[0]


def _last(shape: list[int]) -> range:
    return range(-len(shape), 0)


_ACTIVATIONS = words(
    """relu leaky_relu elu celu silu gelu softplus log_sigmoid mish hardsigmoid hardswish hardshrink
    softshrink threshold glu"""
)

LAYERS: Mapping[str, Rule] = {
    **{name: getattr(activations, name) for name in _ACTIVATIONS},
    "_prelu_kernel": activations.leaky_relu,
    "hardtanh": branches.clip,
    "_softmax": lambda x, dim, half_to_float: softmax.softmax(x, dim),
    "_log_softmax": lambda x, dim, half_to_float: softmax.log_softmax(x, dim),
    "scaled_dot_product_attention": _attention,
    "linear": products.linear,
    "layer_norm": lambda x, shape, w, b, eps, cudnn: norms.layer_norm(x, w, b, eps, _last(shape)),
    "rms_norm": lambda x, shape, weight, eps: norms.rms_norm(x, weight, eps, _last(shape)),
    "group_norm": lambda x, groups, w, b, eps, cudnn: norms.group_norm(x, groups, w, b, eps),
    "batch_norm": _batch_norm,
    "convolution": _convolution,
    **{f"max_pool{rank}d": _pool(windows.max_pool, rank) for rank in (1, 2, 3)},
    **{f"max_pool{rank}d_with_indices": _pool(windows.max_pool, rank) for rank in (2, 3)},
    **{f"avg_pool{rank}d": _pool(windows.avg_pool, rank) for rank in (2, 3)},
    **{f"adaptive_avg_pool{rank}d": windows.adaptive_avg_pool for rank in (2, 3)},
    **{f"adaptive_max_pool{rank}d": windows.adaptive_max_pool for rank in (2, 3)},
    "im2col": _batched(windows.unfold, 4),
    "col2im": _batched(windows.fold, 3),
    **{f"upsample_nearest{rank}d": _upsample("nearest") for rank in (1, 2, 3)},
    **{f"_upsample_nearest_exact{rank}d": _upsample("nearest-exact") for rank in (1, 2, 3)},
    **{f"upsample_{name}": _upsample(name[:-2]) for name in _SMOOTH},
    **{f"_upsample_{mode}2d_aa": _upsample(mode, True) for mode in ("bilinear", "bicubic")},
    **dict.fromkeys(("grid_sampler_2d", "grid_sampler_3d"), _grid_sample),
    "affine_grid_generator": resampling.affine_grid,
    "scatter_reduce": scattering.scatter_reduce,
    "index_reduce": scattering.index_reduce,
    "pad": _pad,
    "constant_pad_nd": lambda x, widths, fill: _pad(x, widths, fill=fill),
    "embedding": _embedding,
    "one_hot": _one_hot,
    "fake_quantize_per_tensor_affine_cachemask": representation.fake_quantize,
    "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams": _fake_quantize_if,
    "fake_quantize_per_channel_affine_cachemask": _fake_quantize_channels,
    "cross_entropy_loss": _loss(losses.cross_entropy, 3),
    "nll_loss_nd": _loss(losses.nll_loss, 3),
    "mse_loss": _loss(losses.mse_loss, 2),
    "huber_loss": _loss(losses.huber_loss, 2),
    "smooth_l1_loss": _loss(losses.smooth_l1_loss, 2),
    "soft_margin_loss": _loss(losses.soft_margin_loss, 2),
    "binary_cross_entropy": _loss(losses.binary_cross_entropy, 3),
    "binary_cross_entropy_with_logits": _loss(losses.binary_cross_entropy_with_logits, 4),
}
