"""Liger's kernels as plain functions, and two things that Triton's interpreter lacks."""

import numpy as np
import triton.language as tl
from liger_kernel.ops import cross_entropy as _cross_entropy
from liger_kernel.ops import layer_norm as _layer_norm
from liger_kernel.ops import rms_norm as _rms_norm
from liger_kernel.ops import softmax as _softmax
from liger_kernel.ops import swiglu as _swiglu
from triton.runtime import interpreter

# It has no libdevice, and leaves a float argument a Python float where a GPU has a float32.
_rms_norm.rsqrt = _layer_norm.rsqrt = lambda x: tl.rsqrt(x)
_converted = interpreter._implicit_cvt


def _with_floats(arg):
    if not isinstance(arg, float):
        return _converted(arg)
    return tl.tensor(interpreter.TensorHandle(np.float32([arg]), tl.float32), tl.float32)


interpreter._implicit_cvt = _with_floats


def rms_norm(x, weight):
    return _rms_norm.LigerRMSNormFunction.apply(x, weight, 1e-6)


def layer_norm(x, weight, bias):
    return _layer_norm.LigerLayerNormFunction.apply(x, weight, bias, 1e-5)


def swiglu(gate, up):
    return _swiglu.LigerSiLUMulFunction.apply(gate, up)


def cross_entropy(logits, labels):
    return _cross_entropy.LigerCrossEntropyFunction.apply(logits, labels, None)[0]


def softmax(x):
    return _softmax.LigerSoftmaxFunction.apply(x)
