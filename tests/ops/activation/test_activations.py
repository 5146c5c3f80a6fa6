"""The activation oracles, against their textbook definitions evaluated by mpmath."""

import math

import mpmath
import numpy as np
import pytest
from gmpy2 import mpfr
from mpmath import exp, log, mpf, tanh

from harness.kinds.elementwise.screen import LONG_DOUBLE_IS_WIDER
from harness.numerics.dtypes import FLOAT32
from harness.numerics.rounding import exact_context
from harness.ops.activation import activations


def tanh_gelu(x):
    return x / 2 * (1 + tanh(mpmath.sqrt(2 / mpmath.pi) * (x + mpf("0.044715") * x**3)))


DEFINITIONS = [
    ("relu", {}, lambda x: max(x, 0), (0, math.inf)),
    ("hardtanh", {"min_val": -1, "max_val": 6}, lambda x: min(max(x, -1), 6), (-1, 6)),
    ("leaky_relu", {"negative_slope": 0.2}, lambda x: max(x, 0.2 * x), (-math.inf, math.inf)),
    ("elu", {"alpha": 0.3}, lambda x: x if x > 0 else 0.3 * (exp(x) - 1), (-0.3, math.inf)),
    ("gelu", {}, lambda x: x * mpmath.ncdf(x), (0, math.inf)),
    ("gelu_tanh", {}, tanh_gelu, (0, math.inf)),
    ("silu", {}, lambda x: x * exp(x) / (1 + exp(x)), (0, math.inf)),
    ("mish", {}, lambda x: x * tanh(log(1 + exp(x))), (0, math.inf)),
    ("log_sigmoid", {}, lambda x: log(1 / (1 + exp(-x))), (-math.inf, 0)),
    ("softplus", {}, lambda x: log(1 + exp(x)), (0, math.inf)),
    (
        "softplus_with_threshold",
        {"beta": 2.0, "threshold": 3.0},
        lambda x: x if x > 1.5 else log(1 + exp(2 * x)) / 2,
        (0, math.inf),
    ),
]
SIZES = [1e-300, 1e-9, 0.1, 0.75, 1.5, 2.2, 5, 12.5, 20, 37, 50, 100, 700]
POINTS = [sign * size for size in SIZES for sign in (1.0, -1.0)]
each = pytest.mark.parametrize(("name", "settings", "definition", "limits"), DEFINITIONS)


def exact(name, settings, x):
    with exact_context():
        return float(getattr(activations, name).real(mpfr(x), **settings))


@each
def test_agrees_with_the_definition_far_into_the_tails(name, settings, definition, limits):
    with mpmath.workprec(2400):
        right = [float(definition(mpf(x))) for x in POINTS]
    assert [exact(name, settings, x) for x in POINTS] == right
    assert (exact(name, settings, -math.inf), exact(name, settings, math.inf)) == limits
    assert math.isnan(exact(name, settings, math.nan))


@each
def test_the_screen_is_the_same_function(name, settings, definition, limits):
    with np.errstate(all="ignore"):
        screened = getattr(activations, name).screen(np.array(POINTS), **settings)
    np.testing.assert_allclose(screened, [exact(name, settings, x) for x in POINTS], rtol=1e-11)


@pytest.mark.skipif(not LONG_DOUBLE_IS_WIDER, reason="long double is float64 here")
def test_the_screen_of_gelu_has_digits_to_spare_for_float64():
    x = np.concatenate([np.linspace(-12, 12, 400), np.geomspace(1e-30, 1, 50)])
    screened = activations.gelu.screen(x.astype(np.longdouble))
    with mpmath.workprec(200):
        for point, got in zip(x.tolist(), screened, strict=True):
            top, bottom = got.as_integer_ratio()
            assert abs(mpf(top) / bottom / (point * mpmath.ncdf(point)) - 1) < 2.0**-56, point


def test_the_bound_of_gelu_does_not_excuse_a_zero_in_the_tail():
    oracle = activations.gelu.real
    with exact_context():
        x = mpfr(-10)
        bound = activations.gelu_bound(oracle, [x], oracle(x), FLOAT32.eps, FLOAT32, "keep")
        assert 100 * FLOAT32.eps < bound / abs(oracle(x)) < 300 * FLOAT32.eps
