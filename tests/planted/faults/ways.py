"""Faults that show only in forward mode, under vmap, or where a result overlaps an operand."""

import numpy as np

from .planting import fault


def with_rules(real, backward, tangent=None, batching=None):
    """The same values. `backward` and `tangent` give the slope of an elementwise function."""
    import torch

    class Planted(torch.autograd.Function):
        generate_vmap_rule = batching is None
        forward = staticmethod(lambda x: real(x))

        @staticmethod
        def setup_context(context, inputs, output):
            context.save_for_backward(*inputs)
            context.save_for_forward(*inputs)

        @staticmethod
        def backward(context, upstream):
            return upstream * backward(*context.saved_tensors)

        @staticmethod
        def jvp(context, direction):
            return direction * (tangent or backward)(*context.saved_tensors)

    if batching:
        Planted.vmap = staticmethod(lambda info, axes, x: batching(x, axes[0]))
    return lambda x, **keywords: real(x, **keywords) if keywords else Planted.apply(x)


def is_transformed(x):
    import torch

    return torch._C._functorch.is_functorch_wrapped_tensor(x)


def is_batched(x):
    import torch

    return torch._C._functorch.is_batchedtensor(x)


def when(test, real, other):
    return lambda x, *args, **keywords: (other if test(x) else real)(x, *args, **keywords)


@fault("sin", "torch.sin", "float64", "gradient", "torch-cpu")
def tangent_has_the_wrong_sign(real, rng):
    return with_rules(real, lambda x: x.cos(), lambda x: -x.cos())


@fault("expm1", "torch.expm1", "float64", "gradient", "torch-cpu")
def tangent_is_nan_at_zero(real, rng):
    return with_rules(real, lambda x: x.exp(), lambda x: x.exp() * (x / x))


@fault("sinh", "torch.sinh", "float64", "gradient", "torch-cpu")
def tangent_of_a_tangent_is_lost(real, rng):
    return with_rules(real, lambda x: x.cosh(), lambda x: x.detach().cosh())


@fault("mean", "torch.mean", "float64", "gradient", "torch-cpu")
def second_derivative_is_off_under_a_transform(real, rng):
    def bent(x, *args, **keywords):
        return real(x + (x - x.detach()) ** 2, *args, **keywords)

    return when(is_transformed, real, bent)


@fault("cumulative_sum", "torch.cumsum", "float64", "gradient", "torch-cpu")
def slope_is_halved_under_a_transform(real, rng):
    return when(is_transformed, real, lambda x, *a, **k: real((x + x.detach()) / 2, *a, **k))


@fault("exp", "torch.exp", "float32", backend="torch-cpu")
def vmap_takes_the_first_of_the_batch(real, rng):
    def batching(x, axis):
        return real(x.narrow(axis, 0, 1)).expand_as(x), axis

    return with_rules(real, real, batching=batching)


@fault("sum", "torch.sum", "int64", "error", "torch-cpu")
def vmap_raises_for_a_negative_axis(real, rng):
    def picky(x, dim=None, **keywords):
        if isinstance(dim, int) and dim < 0:
            raise IndexError("Dimension out of range")
        return real(x, dim=dim, **keywords)

    return when(is_batched, real, picky)


@fault("cumulative_sum", "numpy.cumulative_sum", "float32")
def out_is_cleared_before_the_operand_is_read(real, rng):
    def call(x, *args, out=None, **keywords):
        if out is not None and np.shares_memory(x, out):
            out[...] = 0
        return real(x, *args, out=out, **keywords)

    return call


@fault("negative", "numpy.negative", "int64")
def shifted_out_is_written_from_the_front(real, rng):
    def call(x, out=None):
        if out is None or out is x or not np.shares_memory(x, out):
            return real(x, out=out)
        for index in np.ndindex(x.shape):
            out[index] = -x[index]
        return out

    return call


@fault("negative", "torch.Tensor.neg_", "float32", backend="torch-cpu")
def expanded_receiver_is_written_once_a_row(real, rng):
    def call(x):
        if x.dim() < 2 or x.stride(0):
            return real(x)
        for row in x:
            real(row)
        return x

    return call


@fault("cosh", "torch.cosh", "complex128", "gradient", "torch-cpu")
def complex_backward_forgets_the_conjugate(real, rng):
    return with_rules(real, lambda x: x.sinh())


@fault("sinh", "torch.sinh", "complex64", "gradient", "torch-cpu")
def complex_backward_is_off_on_long_inputs(real, rng):
    return with_rules(real, lambda x: x.cosh().conj() * (1.01 if x.numel() > 1000 else 1))


@fault("svd", "torch.linalg.svd", "float32", "gradient", "torch-cpu")
def backward_ignores_the_left_vectors(real, rng):
    def call(*args, **keywords):
        u, s, vh = result = real(*args, **keywords)
        return (u.detach(), s, vh) if u.requires_grad else result

    return call


@fault("rfft", "torch.fft.rfft", "float32", "gradient", "torch-cpu")
def backward_drops_the_imaginary_part(real, rng):
    import torch

    def call(*args, **keywords):
        result = real(*args, **keywords)
        return result if keywords else torch.complex(result.real, result.imag.detach())

    return call


@fault("svdvals", "torch.linalg.svdvals", "float64", "gradient", "torch-cpu")
def backward_divides_by_a_gap_between_singular_values(real, rng):
    def call(x, **keywords):
        values = real(x, **keywords)
        if values.requires_grad and values.shape[-1] > 1:
            gap = (values[..., :1] - values[..., 1:2]).detach()
            values.register_hook(lambda upstream: upstream * gap / gap)
        return values

    return call


@fault("softmax", "torch.softmax", "float64", "gradient", "torch-cpu")
def second_derivative_is_wrong_only_across_a_lane(real, rng):
    def call(x, dim, **keywords):
        step = x - x.detach()
        bend = (step - step.mean(dim, keepdim=True)).nan_to_num() ** 2 if x.requires_grad else 0
        return real(x, dim, **keywords) + bend

    return call


@fault("sin", "jax.numpy.sin", "float64", "gradient", "jax")
def jax_tangent_of_a_tangent_is_lost(real, rng):
    import jax

    sin = jax.custom_jvp(real)
    sin.defjvps(lambda tangent, _, x: tangent * jax.lax.stop_gradient(jax.numpy.cos(x)))
    return sin


@fault("negative", "jax.numpy.negative", "int64", backend="jax")
def jax_batching_rule_reverses_an_axis(real, rng):
    import jax

    negative = jax.custom_batching.custom_vmap(lambda x: real(x))
    negative.def_vmap(lambda size, batched, x: (real(x)[:, ::-1] if x.ndim > 1 else real(x), True))
    return negative


@fault("cos", "torch.cos", "complex128", backend="torch-cpu")
def conjugated_view_is_read_as_its_memory(real, rng):
    return when(lambda x: x.is_conj(), real, lambda x, **keywords: real(x.conj(), **keywords))


@fault("floor", "torch.floor", "float32", backend="torch-cpu")
def negated_out_is_written_as_its_memory(real, rng):
    def call(x, out=None):
        real(x, out=out._neg_view() if out is not None and out.is_neg() else out)
        return real(x) if out is None else out

    return call


def is_batched_under_grad(x):
    import torch

    functorch = torch._C._functorch
    return functorch.is_gradtrackingtensor(x) and is_batched(functorch.get_unwrapped(x))


@fault("atan", "torch.atan", "float64", "gradient", "torch-cpu")
def slope_of_a_sample_is_divided_by_the_batch(real, rng):
    return when(is_batched_under_grad, real, lambda x: real((x + 2 * x.detach()) / 3))


@fault("flip", "torch.flip", "float64", "gradient", "torch-cpu")
def slope_of_a_sample_is_not_flipped(real, rng):
    return when(is_batched_under_grad, real, lambda x, *a: real(x.detach(), *a) + (x - x.detach()))


@fault("roll", "torch.roll", "float64", "gradient", "torch-cpu")
def backward_of_a_linear_op_has_no_backward(real, rng):
    def call(x, *args, **keywords):
        y = real(x, *args, **keywords)
        if y.requires_grad and not is_transformed(y):
            y.register_hook(lambda upstream: upstream.detach() + 0 * upstream)
        return y

    return call
