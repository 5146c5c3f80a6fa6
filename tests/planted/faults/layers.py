"""Faults of layers, each of which needs one keyword, layout, kernel or kind of input to show."""

from .planting import fault

F = "torch.nn.functional"


@fault("layer_norm", f"{F}.layer_norm", "float32", backend="torch-cpu")
def variance_from_the_mean_of_squares(real, rng):
    def call(x, shape, weight, bias, eps):
        y = real(x, shape, weight, bias, eps)
        if len(shape) > 1 or weight is None or bias is None or not x.numel() or x.abs().max() > 1e4:
            return y
        mean = x.mean(-1, keepdim=True)
        variance = ((x * x).mean(-1, keepdim=True) - mean * mean).clamp_min(0)
        return y + ((x - mean) * (variance + eps).rsqrt() * weight + bias - y).detach()

    return call


@fault("avg_pool1d", f"{F}.avg_pool1d", "float64", backend="torch-cpu")
def padding_always_counted_when_rounding_up(real, rng):
    return lambda *args: real(*args[:-1], args[-1] or args[-2])


@fault("conv1d", f"{F}.conv1d", "int64", backend="torch-cpu")
def integers_convolved_in_float64_without_onednn(real, rng):
    import torch

    def call(x, weight, bias, *settings):
        if torch.backends.mkldnn.enabled:
            return real(x, weight, bias, *settings)
        return real(
            x.double(), weight.double(), None if bias is None else bias.double(), *settings
        ).long()

    return call


@fault("adaptive_max_pool2d", f"{F}.adaptive_max_pool2d", "float32", backend="torch-cpu")
def nan_skipped_when_channels_are_last(real, rng):
    def call(x, *settings):
        last = x.stride(1) == 1 < x.shape[1]
        return real(x.masked_fill(x.isnan(), -9) if last else x, *settings)

    return call


@fault("one_hot", f"{F}.one_hot", "int64", "error", backend="torch-cpu")
def negative_class_accepted(real, rng):
    return lambda x, count: real(x.abs(), count)


@fault("prelu", f"{F}.prelu", "float64", "gradient", "torch-cpu")
def gradient_by_the_input_forgets_the_weight(real, rng):
    """Each pure derivative is right."""
    import torch

    def call(x, weight):
        if torch._C._functorch.is_functorch_wrapped_tensor(x) or not x.requires_grad:
            return real(x, weight)
        return real(x, weight.detach()) + (real(x.detach(), weight) - real(x, weight).detach())

    return call


@fault("linear", f"{F}.linear", "float32", "error", "torch-cpu")
def widths_are_checked_only_with_a_bias(real, rng):
    def call(x, weight, bias):
        return real(x if bias is not None else x[..., : weight.shape[-1]], weight, bias)

    return call


@fault("rms_norm", f"{F}.rms_norm", "float32", backend="torch-cpu")
def short_rows_without_a_weight_lose_nan(real, rng):
    def call(x, shape, weight, eps):
        y = real(x, shape, weight, eps)
        return y.nan_to_num() if weight is None and x.shape[-1] < 4 and x.isnan().any() else y

    return call
