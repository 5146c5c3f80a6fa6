"""Faults to plant in a library. A worker imports this, and the tests read the table.

Each fault takes the library's own function and a seeded generator, and returns a stand-in.
"""

import importlib
import itertools
import os
import signal
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Fault:
    make: Callable
    op: str
    target: str
    dtype: str
    check: str
    backend: str


FAULTS = {}


def fault(op, target, dtype, check="value", backend="numpy"):
    def register(make):
        FAULTS[make.__name__] = Fault(make, op, target, dtype, check, backend)
        return make

    return register


def plant(name, seed):
    planted = FAULTS[name]
    module, _, attribute = planted.target.rpartition(".")
    module = importlib.import_module(module)
    setattr(
        module, attribute, planted.make(getattr(module, attribute), np.random.default_rng(seed))
    )


def after(real, change):
    """`change(result, *operands)` alters or replaces what the plain call returns."""

    def call(*args, **keywords):
        result = real(*args, **keywords)
        if keywords.get("out") is not None or not all(map(np.size, args[:1])):
            return result
        result = np.array(result)
        changed = change(result, *(np.asarray(arg) for arg in args))
        return result if changed is None else changed

    return call


def nudged(values, ulps):
    return values + ulps * np.spacing(values)


def where(real, chosen, value):
    def change(result, *operands):
        np.copyto(result, value(result), where=chosen(result, *operands), casting="unsafe")

    return after(real, change)


def between(x, low, high):
    return (x >= low) & (x <= high)


# Values


@fault("exp", "numpy.exp", "float32")
def twenty_ulp(real, rng):
    return where(real, lambda r, x: np.isfinite(r), lambda r: nudged(r, 20))


@fault("sin", "numpy.sin", "float64")
def one_narrow_range(real, rng):
    low = rng.uniform(0.2, 20)
    return where(real, lambda r, x: between(x, low, low * 1.005), lambda r: r * (1 + 1e-11))


@fault("erf", "scipy.special.erf", "float64")
def one_narrow_range_with_no_wider_screen(real, rng):
    low = rng.uniform(0.2, 4)
    return where(real, lambda r, x: between(x, low, low * 1.005), lambda r: r * (1 + 1e-11))


@fault("cos", "numpy.cos", "float32")
def wrong_in_every_form(real, rng):
    return lambda x, **keywords: real(x * np.float32(1.001), **keywords)


@fault("log", "numpy.log", "float32")
def one_far_binade(real, rng):
    low = 2.0 ** int(rng.integers(-120, 120))
    return where(real, lambda r, x: between(x, low, low * 1.2), lambda r: nudged(r, 50))


@fault("cos", "numpy.cos", "float16")
def one_half_precision_input(real, rng):
    unlucky = np.float16(rng.uniform(-100, 100))
    return where(real, lambda r, x: x == unlucky, lambda r: nudged(r, 20))


@fault("sqrt", "numpy.sqrt", "float16")
def lost_zero_sign(real, rng):
    return where(real, lambda r, x: (r == 0) & (r.dtype == np.float16), np.abs)


@fault("multiply", "numpy.multiply", "float32")
def flushed_subnormals(real, rng):
    return where(real, lambda r, x, y: np.abs(r) < np.finfo(np.float32).tiny, lambda r: r * 0)


@fault("abs", "numpy.abs", "float64")
def wrong_last_element(real, rng):
    long = rng.integers(1000, 60_000)

    def change(result, x):
        if result.size > long:
            result.flat[-1] = result.flat[-2]

    return after(real, change)


@fault("tanh", "numpy.tanh", "float32")
def wrong_in_the_vector_body(real, rng):
    width = 2 ** rng.integers(3, 7)

    def in_body(r, x):
        return (np.arange(r.size).reshape(r.shape) < r.size // width * width) & np.isinf(x)

    return where(real, in_body, lambda r: np.nan)


@fault("add", "numpy.add", "float64")
def strided_input_only(real, rng):
    def strided(r, x, y):
        return x.ndim > 0 and x.strides[-1] > x.itemsize

    return where(real, strided, lambda r: r.astype(np.float32))


@fault("negative", "numpy.negative", "int32")
def negative_strides_ignored(real, rng):
    return after(real, lambda r, x: r[..., ::-1] if x.ndim and x.strides[-1] < 0 else r)


@fault("max", "numpy.max", "float32")
def nan_ignored_in_long_lanes(real, rng):
    return lambda x, *a, **k: (np.fmax.reduce if x.size > 1000 else real)(x, *a, **k)


@fault("min", "numpy.min", "float64")
def nan_always_ignored(real, rng):
    return np.fmin.reduce


@fault("maximum", "numpy.maximum", "int64")
def int64_through_float64(real, rng):
    return where(real, lambda r, x, y: r.dtype == np.int64, lambda r: r.astype(np.float64))


@fault("sum", "numpy.sum", "float32")
def sum_drops_its_tail(real, rng):
    long = rng.integers(100, 4000)

    def call(x, axis=None, **keywords):
        return real(x[:-1] if x.ndim == 1 and x.size > long else x, axis, **keywords)

    return call


@fault("mean", "numpy.mean", "float64")
def narrow_accumulator(real, rng):
    def call(x, *args, **keywords):
        rounded = x.astype(np.float32).astype(x.dtype)
        return real(np.where(between(abs(x), 1e-3, 1e3), rounded, x), *args, **keywords)

    return call


@fault("argmax", "numpy.argmax", "int32")
def last_of_a_tie(real, rng):
    def call(x, axis=None, **keywords):
        count = x.size if axis is None else x.shape[axis]
        return count - 1 - real(np.flip(x, axis), axis, **keywords)

    return call


@fault("sort", "numpy.sort", "float64")
def one_pair_left_unsorted(real, rng):
    place = rng.integers(20, 900)

    def change(result, x, *_):
        if result.ndim and result.shape[-1] > 1000:
            result[..., [place, place + 1]] = result[..., [place + 1, place]]

    return after(real, change)


@fault("floor_divide", "numpy.floor_divide", "int16")
def truncates_negative_quotients(real, rng):
    return after(real, lambda r, x, y: r + ((r < -3) & (np.remainder(x, y) != 0)).astype(r.dtype))


@fault("hypot", "numpy.hypot", "float64")
def squares_overflow(real, rng):
    return where(real, lambda r, x, y: r > 1e160, lambda r: np.inf)


@fault("log1p", "numpy.log1p", "float64")
def naive_near_zero(real, rng):
    return after(real, lambda r, x: np.where(abs(x) < 1e-5, np.log(1 + x), r).astype(r.dtype))


@fault("sqrt", "numpy.sqrt", "complex128")
def wrong_side_of_a_cut(real, rng):
    return after(real, lambda r, x: np.where((x.imag == 0) & (x.real < 0), real(x + 0), r))


@fault("rsqrt", "torch.rsqrt", "bfloat16", backend="torch-cpu")
def bfloat16_only(real, rng):
    return lambda x, **k: real(x, **k) if k or x.element_size() > 2 else real(x) * 1.0625


@fault("pow", "numpy.power", "float64")
def python_exponent_only(real, rng):
    def call(x, y, **keywords):
        fast = isinstance(y, float) and y == 2 and not keywords
        return real(x, y, **keywords) * (1 + 1e-12 * fast) if fast else real(x, y, **keywords)

    return call


@fault("subtract", "numpy.subtract", "int32", "crash")
def crash(real, rng):
    def change(result, x, y):
        if np.any((x == -(2**31)) & (y == 1)):
            os.kill(os.getpid(), signal.SIGSEGV)

    return after(real, change)


@fault("ceil", "numpy.ceil", "float32", "crash")
def hang(real, rng):
    return after(real, lambda r, x: time.sleep(3600) if r.size > 50_000 else None)


# Result dtype and shape


@fault("add", "numpy.add", "int8", "dtype")
def promotes_one_pair_too_far(real, rng):
    return after(real, lambda r, x, y: r.astype(np.int32) if y.dtype == np.uint8 else r)


@fault("multiply", "numpy.multiply", "float32", "dtype")
def python_float_promotes(real, rng):
    return lambda x, y, **k: real(x, np.float64(y) if isinstance(y, float) else y, **k)


@fault("prod", "numpy.prod", "float64", "shape")
def keepdims_ignored(real, rng):
    return lambda *args, keepdims=False, **keywords: real(*args, **keywords)


# Castability


@fault("add", "numpy.add", "float64", "casting")
def allows_any_cast(real, rng):
    return lambda *args, **keywords: real(*args, **keywords, casting="unsafe")


@fault("sin", "numpy.sin", "float64", "casting")
def refuses_a_narrower_out(real, rng):
    return lambda *args, **keywords: real(*args, **keywords, casting="safe")


@fault("floor", "numpy.floor", "float32", "casting")
def spoils_out_and_then_raises(real, rng):
    def call(x, out=None):
        if out is not None and out.dtype.kind == "i":
            out[...] = 0
        return real(x, out=out)

    return call


@fault("square", "numpy.square", "float32", "mutation")
def writes_between_the_strides(real, rng):
    def call(x, out=None):
        if out is not None and out is not x and out.base is not None and out.base.size > out.size:
            out.base[...] = 0
        return real(x, out=out)

    return call


# Call forms


@fault("subtract", "operator.isub", "float32")
def in_place_operator_swapped(real, rng):
    return lambda x, y: np.subtract(y, x, out=x)


@fault("trunc", "numpy.trunc", "float64", "mutation")
def changes_its_input(real, rng):
    def change(result, x):
        if x.flags.writeable and x.size > 100:
            x[...] = result

    return after(real, change)


@fault("positive", "numpy.positive", "float32", "mutation")
def returns_its_input(real, rng):
    return lambda x, **keywords: real(x, **keywords) if keywords else x


@fault("exp2", "numpy.exp2", "float64", "mutation")
def returns_a_copy_of_out(real, rng):
    return lambda x, **keywords: np.array(real(x, **keywords))


@fault("atan", "numpy.arctan", "float64", "determinism")
def last_bit_wavers(real, rng):
    turns = itertools.count()
    return where(real, lambda r, x: between(r, 0.1, 1), lambda r: nudged(r, next(turns) % 2))


# Errors


@fault("sum", "numpy.sum", "int64", "error")
def axis_wraps_around(real, rng):
    def call(x, axis=None, **keywords):
        return real(x, axis % max(x.ndim, 1) if isinstance(axis, int) else axis, **keywords)

    return call


@fault("max", "numpy.max", "int64", "error")
def empty_reduction_has_a_result(real, rng):
    return lambda x, *a, **k: real(x, *a, **k) if x.size else real(x, *a, **k, initial=0)


@fault("sign", "numpy.sign", "int32", "error")
def raises_on_empty(real, rng):
    return lambda x, **keywords: real(x, **keywords) if x.size else x.max()


@fault("cos", "numpy.cos", "float32", "error")
def words_run_together(real, rng):
    def call(x, **keywords):
        try:
            return real(x, **keywords)
        except TypeError:
            raise TypeError("result type Floatcan't be cast") from None

    return call


# Gradients


def with_slope(real, slope):
    """The same values, with `slope(x)` as their derivative."""
    import torch

    class Planted(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x)
            return real(x)

        @staticmethod
        def backward(context, upstream):
            return upstream * slope(*context.saved_tensors)

    return lambda x, **keywords: Planted.apply(x) if x.requires_grad else real(x, **keywords)


@fault("sin", "torch.sin", "float64", "gradient", "torch-cpu")
def gradient_slightly_off(real, rng):
    return with_slope(real, lambda x: x.cos() * 1.0001)


@fault("exp", "torch.exp", "float64", "gradient", "torch-cpu")
def second_derivative_lost(real, rng):
    return with_slope(real, lambda x: x.detach().exp() + 0 * x.clamp(-1, 1))


@fault("cos", "torch.cos", "float32", "gradient", "torch-cpu")
def gradient_nan_at_zero(real, rng):
    return with_slope(real, lambda x: -x.sin() * (x / x))


@fault("mean", "torch.mean", "float64", "gradient", "torch-cpu")
def reduction_gradient_slightly_off(real, rng):
    def call(x, *args, **keywords):
        return real(x + (x - x.detach()) * 1e-4 if x.requires_grad else x, *args, **keywords)

    return call


# Compiled modes


@fault("sqrt", "torch.jit.script", "float32", backend="torch-script")
def wrong_once_warmed_up(real, rng):
    def script(function):
        scripted, runs = real(function), itertools.count()
        return lambda *arrays: scripted(*arrays) * (1 if next(runs) < 2 else 1.001)

    return script


@fault("maximum", "torch.compile", "float64", backend="torch-compile")
def compiler_drops_nan(real, rng):
    import torch

    def backend(graph, inputs):
        for node in graph.graph.nodes:
            node.target = torch.fmax if node.target is torch.maximum else node.target
        graph.recompile()
        return graph

    return lambda function, **keywords: real(function, **keywords, backend=backend)


@fault("clip", "torch.jit.script", "float64", "error", "torch-script")
def extreme_constant_refused(real, rng):
    import inspect

    def script(function):
        if "e+308" in inspect.getsource(function):
            return lambda *arrays: int("a constant out of range")
        return real(function)

    return script
