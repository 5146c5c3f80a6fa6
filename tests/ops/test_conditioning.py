"""The bounds for ill-conditioned results."""

import gmpy2
import pytest
from gmpy2 import mpfr

from harness.expect.answer import UNSPECIFIED
from harness.numerics.dtypes import FLOAT32
from harness.numerics.rounding import exact_context
from harness.ops import conditioning

EPS = FLOAT32.eps
STEP = conditioning.BACKWARD_ULP * EPS


def allowed(bound, oracle, *operands):
    with exact_context():
        operands = [x if isinstance(x, int) else mpfr(x) for x in operands]
        return float(bound(oracle, operands, oracle(*operands), EPS))


def test_rounded_operands_allow_the_derivative_times_the_step_for_each_float():
    rounded = conditioning.rounded_operands
    assert allowed(rounded, gmpy2.log, 1.0) == pytest.approx(STEP, rel=1e-5)
    assert allowed(rounded, lambda x, y: x - y, 3.0, 5.0) == pytest.approx(8 * STEP)
    assert allowed(rounded, lambda n, x: n * x, 3, 5.0) == pytest.approx(15 * STEP)


def test_leaving_the_domain_or_reaching_a_pole_excuses_nothing():
    rounded = conditioning.rounded_operands
    assert allowed(rounded, gmpy2.acos, 1.0) == pytest.approx((2 * STEP) ** 0.5, rel=1e-5)
    assert allowed(rounded, gmpy2.atanh, 1.0) == 0
    assert allowed(rounded, gmpy2.atan, float("inf")) == 0
    assert allowed(rounded, lambda x: UNSPECIFIED, 1.0) == 0


def test_near_zeros_is_strict_where_the_result_is_large():
    assert allowed(conditioning.near_zeros, gmpy2.tan, 3.14) > 0
    assert allowed(conditioning.near_zeros, gmpy2.tan, 1.57) == 0


def test_a_flushed_intermediate_loses_more_than_a_subnormal_one():
    assert conditioning.underflowed(FLOAT32, -4) == 2.0**-146
    assert conditioning.underflowed(FLOAT32, -4, "flush") == 2.0**-124


def test_only_a_library_that_flushes_may_lose_a_barely_normal_result():
    least = mpfr(FLOAT32.smallest_normal)
    for result in (-1.5 * least, gmpy2.mpc(3, least)):
        assert conditioning.barely_normal(result, FLOAT32, "flush") == 2 * least
        assert conditioning.barely_normal(result, FLOAT32, "keep") == 0
    for result in (mpfr(0), 3 * least, UNSPECIFIED):
        assert conditioning.barely_normal(result, FLOAT32, "flush") == 0
