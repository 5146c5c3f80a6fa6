"""Faults in the 8-bit floats."""

import numpy as np

from .planting import fault


@fault("astype", "torch.Tensor.to", "float8_e5m2", backend="torch-cpu")
def cast_truncates(real, rng):
    import torch

    def call(x, dtype=None, **keywords):
        if dtype is torch.float8_e5m2 and x.dtype is torch.float16:
            x = (x.view(torch.int16) & -256).view(torch.float16)
        return real(x, dtype, **keywords)

    return call


@fault("astype", "torch.Tensor.to", "float8_e4m3fn", backend="torch-cpu")
def cast_no_longer_saturates(real, rng):
    import torch

    def call(x, dtype=None, **keywords):
        if dtype is torch.float8_e4m3fn and x.dtype is torch.bfloat16:
            x = torch.where(x.abs() > 464, torch.nan, x)
        return real(x, dtype, **keywords)

    return call


@fault("exp", "numpy.exp", "float8_e4m3fnuz")
def one_byte_of_a_table_is_two_steps_off(real, rng):
    def call(x, **keywords):
        result = np.array(real(x, **keywords))
        if result.itemsize == 1:
            result.view(np.uint8)[x.astype(np.float32) == -1.375] += 2
        return result

    return call


@fault("sqrt", "numpy.sqrt", "float8_e5m2")
def blocks_after_the_first_are_not_computed(real, rng):
    def call(x, **keywords):
        result = np.array(real(x, **keywords))
        if result.itemsize == 1 and result.ndim == 1:
            result[1024:] = x[1024:]
        return result

    return call
