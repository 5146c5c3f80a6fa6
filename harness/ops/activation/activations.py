"""The elementwise activation functions, written so that their tails keep their digits."""

from collections.abc import Callable, Sequence
from typing import Any

import flint
import gmpy2
import numpy as np
from gmpy2 import mpfr
from scipy import special

from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import to_mpfr
from harness.ops import conditioning
from harness.ops.balls import settled
from harness.ops.elementwise.elementary import pi_like
from harness.ops.special.information import logistic

_CUBIC = gmpy2.mpq(44715, 10**6)
"""The coefficient of x ** 3 in the tanh approximation of GELU."""

_SELU_ALPHA = "1.6732632423543772848170429916717"
_SELU_SCALE = "1.0507009873554804934193349852946"


def _softplus(x: Any) -> Any:
    return (x if x > 0 else 0) + gmpy2.log1p(gmpy2.exp(-abs(x)))


def _normal_cdf(x: Any) -> Any:
    scaled = -x / gmpy2.sqrt(2)
    if not 1 < scaled < 30:
        return gmpy2.erfc(scaled) / 2
    # Here MPFR takes up to a millisecond, and Arb a twentieth of that.
    return settled(flint.arb.erfc, scaled) / 2


def _gated(x: Any, gate: Any) -> Any:
    """x times a gate that closes exponentially, so that the limit at -inf is 0."""
    return -gate if gate == 0 else x * gate


def _normal_cdf_screen(x: Array) -> Array:
    """SciPy has none in long double. There the tail is the trapezoidal rule on erfc's integral,
    with a term for its pole (Chiarella and Reichel); the error is exp(-(pi / step) ** 2)."""
    if x.dtype == np.float64:
        return np.asarray(special.ndtr(x))
    pi, step = pi_like(x), x.dtype.type(7 / 16)
    square = x * x / 2
    t = np.sqrt(square)
    nodes = (step * np.arange(16, 0, -1)) ** 2
    total = sum(np.exp(-node) / (node + square) for node in nodes) + 1 / (2 * square)
    pole = np.where(t < pi / step, 1 / np.expm1(2 * pi * t / step), 0)
    tail = t * step / pi * np.exp(-square) * total - pole
    # Near 0 those two terms cancel, and the series of erf is short.
    series = np.zeros_like(x)
    for n in range(12, -1, -1):
        series = 1 / x.dtype.type(2 * n + 1) - series * square / (n + 1)
    tail = np.where(t < 0.25, 0.5 - t * series / np.sqrt(pi), tail)
    return np.asarray(np.where(x < 0, tail, 1 - tail))


def _gelu_tanh(x: Any) -> Any:
    return _gated(x, logistic(gmpy2.sqrt(8 / gmpy2.const_pi()) * (x + _CUBIC * x**3)))


def _gelu_tanh_screen(x: Array) -> Array:
    inner = np.sqrt(8 / pi_like(x)) * (x + x.dtype.type("0.044715") * x * x * x)
    return np.asarray(x / (1 + np.exp(-inner)))


def _linear_above(x: Any, beta: float = 1, threshold: float = 20) -> Any:
    return x if x * beta > threshold else _softplus(x * beta) / beta


def _linear_above_screen(x: Array, beta: float = 1, threshold: float = 20) -> Array:
    return np.where(x * beta > threshold, x, np.logaddexp(x * beta, 0) / beta)


def _selu_screen(x: Array) -> Array:
    scale, alpha = x.dtype.type(_SELU_SCALE), x.dtype.type(_SELU_ALPHA)
    return np.asarray(scale * np.where(x > 0, x, alpha * np.expm1(x)))


def _ramp(x: Any) -> Any:
    return mpfr(0) if x <= -3 else mpfr(1) if x >= 3 else (x + 3) / 6


def _tanhshrink(x: Any) -> Any:
    """Near 0 the difference cancels, so it is x * t / (1 + t), with Lambert's fraction for tanh."""
    if not abs(x) < 2**-20:
        return x - gmpy2.tanh(x)
    return _by_lambert(x)


def _by_lambert(x: Any) -> Any:
    square, tail = x * x, 0
    for odd in range(25, 1, -2):
        tail = square / (odd + tail)
    return x * tail / (1 + tail)


def _tanhshrink_screen(x: Array) -> Array:
    return np.where(np.abs(x) < 1, _by_lambert(x), x - np.tanh(x))


relu = Elementwise(lambda x: 0 if x < 0 else x, screen=lambda x: np.maximum(x, 0))
hardtanh = Elementwise(
    lambda x, min_val, max_val: min_val if x < min_val else max_val if x > max_val else x,
    screen=lambda x, min_val, max_val: np.clip(x, min_val, max_val),
)
leaky_relu = Elementwise(
    lambda x, negative_slope: x * negative_slope if x < 0 else x,
    screen=lambda x, negative_slope: np.where(x < 0, x * negative_slope, x),
)
elu = Elementwise(
    lambda x, alpha: x if x > 0 else alpha * gmpy2.expm1(x),
    screen=lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x)),
)
celu = Elementwise(
    lambda x, alpha: x if x > 0 else alpha * gmpy2.expm1(x / alpha),
    screen=lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x / alpha)),
)
selu = Elementwise(
    lambda x: to_mpfr(_SELU_SCALE) * (x if x > 0 else to_mpfr(_SELU_ALPHA) * gmpy2.expm1(x)),
    screen=_selu_screen,
)
hardsigmoid = Elementwise(_ramp, screen=lambda x: np.clip(x + 3, 0, 6) / 6)
hardswish = Elementwise(
    lambda x: _gated(x, _ramp(x)), screen=lambda x: x * (np.clip(x + 3, 0, 6) / 6)
)
hardshrink = Elementwise(
    lambda x, lambd: 0 if abs(x) <= lambd else x,
    screen=lambda x, lambd: np.where(np.abs(x) <= lambd, 0, x),
)
softshrink = Elementwise(
    lambda x, lambd: 0 if abs(x) <= lambd else x - lambd if x > 0 else x + lambd,
    screen=lambda x, lambd: x - np.clip(x, -lambd, lambd),
)
tanhshrink = Elementwise(_tanhshrink, screen=_tanhshrink_screen)
threshold = Elementwise(
    lambda x, threshold, value: value if x <= threshold else x,
    screen=lambda x, threshold, value: np.where(x <= threshold, value, x),
)
gelu = Elementwise(lambda x: _gated(x, _normal_cdf(x)), screen=lambda x: x * _normal_cdf_screen(x))
gelu_tanh = Elementwise(_gelu_tanh, screen=_gelu_tanh_screen)
silu = Elementwise(lambda x: _gated(x, logistic(x)), screen=lambda x: x / (1 + np.exp(-x)))
mish = Elementwise(
    lambda x: _gated(x, gmpy2.tanh(_softplus(x))), screen=lambda x: x * np.tanh(np.logaddexp(x, 0))
)
log_sigmoid = Elementwise(lambda x: -_softplus(-x), screen=lambda x: -np.logaddexp(-x, 0))
softplus = Elementwise(_softplus, screen=lambda x: np.logaddexp(x, 0))
softplus_with_threshold = Elementwise(_linear_above, screen=_linear_above_screen)


def gate_bound(x: Any, working: DType, subnormals: str) -> Any:
    """The gate may be subnormal while its product with x is not. Far out, both are 0."""
    return conditioning.underflowed(working, x, subnormals) if 2 * (working.emin - 1) < x < 0 else 0


def gelu_bound(
    oracle: Callable[..., Any],
    operands: Sequence[Any],
    result: Any,
    eps: float,
    working: DType,
    subnormals: str,
) -> Any:
    """The gate's argument is rounded, and in the left tail that costs about x ** 2 ULP."""
    (x,) = operands
    if not x < 0:
        return 0
    rounding = conditioning.rounded_operands(oracle, operands, result, eps)
    return rounding + gate_bound(x, working, subnormals)


def softplus_bound(beta: float, working: DType, subnormals: str) -> Any:
    """The logarithm may be subnormal before it is divided by beta."""
    return conditioning.underflowed(working, 1 / to_mpfr(beta), subnormals)
