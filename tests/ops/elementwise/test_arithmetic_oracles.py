"""The arithmetic oracles against Python's fractions and math module, mpmath and brute force."""

import cmath
import itertools
import math
from fractions import Fraction

import gmpy2
import mpmath
import numpy as np
import pytest
from gmpy2 import mpc, mpfr

from harness.cases import edges, values
from harness.expect.answer import UNSPECIFIED, OneOf
from harness.numerics.dtypes import DTYPES, FLOAT32, FLOAT64, widen
from harness.numerics.rounding import exact_context
from harness.ops.elementwise import arithmetic, comparisons, powers, quotients, representation

INF, NAN = math.inf, math.nan
FLOAT16, INT8, UINT8 = (DTYPES[name] for name in ("float16", "int8", "uint8"))
EDGES = edges.wide(FLOAT64).tolist()
PAIRS = list(itertools.product(EDGES, repeat=2))
FINITE_PAIRS = [(x, y) for x, y in PAIRS if math.isfinite(x) and math.isfinite(y) and y]


@pytest.fixture(autouse=True)
def _exact():
    with exact_context():
        yield


def exactly(x):
    """The constructor alone drops the sign of a NaN."""
    return gmpy2.set_sign(mpfr(x), math.copysign(1, x) < 0)


def same(got, expected):
    """Tells the zeros apart, and makes NaN equal itself."""
    return repr(float(got)) == repr(float(expected))


def options(answer):
    return {repr(float(o)) for o in (answer.options if isinstance(answer, OneOf) else [answer])}


def nearest(fraction):
    try:
        return float(fraction)
    except OverflowError:
        return INF if fraction > 0 else -INF


@pytest.mark.parametrize(
    ("oracle", "reference"),
    [
        (arithmetic.add, lambda x, y: x + y),
        (arithmetic.subtract, lambda x, y: x - y),
        (arithmetic.multiply, lambda x, y: x * y),
        (arithmetic.divide, lambda x, y: x / y),
        (quotients.remainder, lambda x, y: x % y),
        (quotients.fmod, lambda x, y: x - y * math.trunc(x / y)),
        (quotients.floor_divide, lambda x, y: x // y),
    ],
)
def test_finite_results_are_those_of_fractions(oracle, reference):
    for x, y in FINITE_PAIRS:
        assert float(oracle.real(mpfr(x), mpfr(y))) == nearest(reference(Fraction(x), Fraction(y)))


def test_remainder_has_pythons_zeros_and_infinities():
    for x, y in PAIRS:
        assert same(quotients.remainder.real(mpfr(x), mpfr(y)), x % y if y else NAN), (x, y)


def test_floor_divide_allows_both_conventions_only_at_infinities():
    def floor_divide(x, y):
        return options(quotients.floor_divide.real(mpfr(x), mpfr(y)))

    assert floor_divide(INF, -2) == {"-inf", "nan"}
    assert floor_divide(-2, INF) == {"-0.0", "-1.0"}
    assert floor_divide(2, INF) == {"0.0"}
    assert floor_divide(INF, 0) == {"inf"}
    assert floor_divide(1, 0.1) == {"9.0"}


def test_pythons_floor_division_meets_the_bound_for_long_quotients():
    rng = np.random.default_rng(0)
    sizes = np.exp2(rng.uniform(40, 60, 3000)) * rng.choice([-1, 1], 3000)
    missed = 0
    for x, y in zip(sizes.tolist(), rng.uniform(1, 2, 3000).tolist(), strict=True):
        right = quotients.floor_divide.real(mpfr(x), mpfr(y))
        assert abs(x // y - right) <= quotients.long_quotient(x, y, right, FLOAT64, "keep")
        missed += x // y != float(right)
    assert missed


def test_trunc_divide_may_round_the_quotient_first():
    assert options(quotients.trunc_divide.real(mpfr(1), mpfr(0.1), FLOAT64)) == {"9.0", "10.0"}
    assert options(quotients.trunc_divide.real(mpfr(-1), mpfr(3), FLOAT64)) == {"-0.0"}


def test_integer_quotients_and_remainders_pair_up():
    for x, y in itertools.product(range(-9, 10), [-4, -1, 1, 3]):
        assert (quotients.floor_divide.integer(x, y), quotients.remainder.integer(x, y)) == divmod(
            x, y
        )
        assert quotients.trunc_divide.integer(x, y) == math.trunc(x / y)
        assert quotients.fmod.integer(x, y) == math.fmod(x, y)


@pytest.mark.parametrize(
    ("oracle", "reference"),
    [
        (quotients.ceil, math.ceil),
        (quotients.floor, math.floor),
        (quotients.trunc, math.trunc),
        (quotients.rint, round),
    ],
)
def test_rounding_keeps_the_sign_and_what_is_not_finite(oracle, reference):
    for x in EDGES:
        expected = math.copysign(reference(x), x) if math.isfinite(x) else x
        assert same(oracle.real(mpfr(x)), expected)


@pytest.mark.parametrize("decimals", [-3, -1, 1, 2, 4])
def test_rounding_to_decimals_is_pythons(decimals):
    for x in values.dense(np.random.default_rng(1), FLOAT64, 500).tolist():
        assert same(quotients.round_decimals.real(mpfr(x), decimals), round(x, decimals))


def test_only_a_tie_that_scaling_rounds_may_go_either_way():
    assert quotients.rounded_scaling(mpfr(0.025), 2, FLOAT64) == 0.01
    assert quotients.rounded_scaling(mpfr(0.125), 2, FLOAT64) == 0
    assert quotients.rounded_scaling(mpfr(0.0251), 2, FLOAT64) == 0


def test_real_powers_agree_with_the_c_library():
    for x, y in PAIRS:
        try:
            expected = math.pow(x, y)
        except (ValueError, OverflowError):
            assert not math.isfinite(powers.power.real(mpfr(x), mpfr(y)))
        else:
            got = float(powers.power.real(mpfr(x), mpfr(y)))
            assert same(got, expected) or 0 < abs(got - expected) <= math.ulp(expected)


def test_integer_powers_wrap_and_still_show_that_they_overflow():
    for x, y in itertools.product([-3, -2, -1, 0, 1, 2, 7], [0, 1, 63, 64, 65, 200, 201]):
        got = powers.power.integer(x, y)
        assert got % 2**64 == x**y % 2**64
        assert (abs(got) < 2**64) == (abs(x**y) < 2**64)


def test_complex_powers_agree_with_mpmath_and_bound_the_usual_formula():
    rng = np.random.default_rng(2)
    bases = values.dense(rng, DTYPES["complex128"], 300).tolist()
    for x, y in zip(bases, values.plain(rng, DTYPES["complex128"], 300).tolist(), strict=True):
        got = powers.power.complex(mpc(x), mpc(y))
        with mpmath.workprec(300):
            error = mpmath.mpc(str(got.real), str(got.imag)) / mpmath.power(x, y) - 1
            assert abs(error) < 2.0**-150
        allowed = powers.rounded_logarithm(mpc(x), mpc(y), got, FLOAT64.eps)
        assert abs(cmath.exp(y * cmath.log(x)) - got) <= allowed + 8 * math.ulp(abs(got))
        assert allowed < 1e-12 * abs(got)


def test_the_sign_of_zero_picks_the_side_of_a_powers_cut():
    sides = [powers.power.complex(mpc(complex(-4, zero)), mpc(0.5)) for zero in (0.0, -0.0)]
    assert [float(side.imag) for side in sides] == [2, -2]


def test_a_power_whose_angle_no_format_can_hold_is_left_open():
    assert powers.power.complex(mpc(3, 1), mpc(1e308, 5e-324)) is UNSPECIFIED


def test_lerp_is_exact_at_its_ends_and_bounds_both_formulas():
    assert arithmetic.lerp.real(mpfr(1e300), mpfr(1e-300), mpfr(1)) == 1e-300
    assert arithmetic.lerp.real(mpfr(1e-300), mpfr(1e300), mpfr(0)) == 1e-300
    for x, y, weight in np.random.default_rng(3).uniform(-2, 2, (2000, 3)).tolist():
        numbers = mpfr(x), mpfr(y), mpfr(weight)
        right = arithmetic.lerp.real(*numbers)
        allowed = arithmetic.lerp_step(*numbers, FLOAT64) + math.ulp(right)
        assert abs(x + weight * (y - x) - right) <= allowed
        assert abs(weight) < 0.5 or abs(y - (1 - weight) * (y - x) - right) <= allowed


def test_only_a_tie_between_zeros_leaves_the_sign_open():
    zero, one = mpfr(0), mpfr(1)
    assert options(comparisons.maximum.real(zero, -zero)) == {"0.0", "-0.0"}
    assert options(comparisons.maximum.real(-zero, -one)) == {"-0.0"}
    assert options(comparisons.clip.real(-zero, zero, one)) == {"0.0", "-0.0"}
    assert options(comparisons.clip.real(-zero, -one, one)) == {"-0.0"}


def test_nan_wins_a_maximum_and_loses_an_fmax():
    for pair in itertools.permutations([mpfr(NAN), mpfr(2)]):
        assert math.isnan(comparisons.maximum.real(*pair))
        assert math.isnan(comparisons.minimum.real(*pair))
        assert comparisons.fmax.real(*pair) == comparisons.fmin.real(*pair) == 2


def test_classes_of_complex_numbers_are_those_of_cmath():
    for z in edges.core(DTYPES["complex128"]).tolist():
        assert comparisons.isnan.real(mpc(z)) == cmath.isnan(z)
        assert comparisons.isinf.real(mpc(z)) == cmath.isinf(z)
        assert comparisons.isfinite.real(mpc(z)) == cmath.isfinite(z)
        assert comparisons.logical_not.real(mpc(z)) == (not z)


def test_isclose_is_open_only_at_its_threshold():
    def isclose(x, y, **settings):
        return comparisons.isclose(mpfr(x), mpfr(y), FLOAT32, **settings)

    assert [isclose(1 + gap, 1) for gap in (9e-6, 11e-6)] == [True, False]
    assert isclose(5, 4, rtol=0.25, atol=0) is UNSPECIFIED
    assert [isclose(3.1, 4, rtol=0.25), isclose(4, 3.1, rtol=0.25)] == [True, False]
    assert [isclose(NAN, NAN), isclose(NAN, NAN, equal_nan=True)] == [False, True]
    assert [isclose(INF, INF), isclose(1, INF), isclose(-INF, INF)] == [True, False, False]


def test_nextafter_and_copysign_are_those_of_the_c_library():
    for x, y in PAIRS:
        assert same(representation.nextafter(exactly(x), exactly(y), FLOAT64), math.nextafter(x, y))
        assert same(representation.copysign.real(exactly(x), exactly(y)), math.copysign(x, y))


def test_nextafter_steps_through_every_positive_float16():
    ladder = widen(np.arange(0x7C01, dtype=np.uint16).view(np.float16)).tolist()
    for low, high in itertools.pairwise(ladder):
        assert representation.nextafter(mpfr(high), mpfr(-1), FLOAT16) == low
        # One step past the largest value is a number that rounds to infinity.
        assert representation.nextafter(mpfr(low), mpfr(INF), FLOAT16) == min(high, 2**16)


def test_frexp_is_that_of_the_c_library_and_ldexp_undoes_it():
    for x in filter(math.isfinite, EDGES):
        mantissa, exponent = representation.frexp.real(mpfr(x))
        assert (mantissa, exponent) == math.frexp(x)
        assert same(representation.ldexp.real(mantissa, exponent), x)
    assert same(representation.ldexp.real(mpfr(-0.0), 2**31 - 1), -0.0)


def test_bitwise_invert_stays_inside_its_dtype():
    inverted = [representation.bitwise_invert(1, d) for d in (INT8, UINT8, DTYPES["bool"])]
    assert inverted == [-2, 254, 0]


def test_nan_to_num_replaces_each_part_once():
    replace = representation.nan_to_num
    assert replace.complex(mpc(complex(NAN, -INF)), FLOAT16) == -65504j
    assert replace.real(mpfr(NAN), FLOAT32, nan=INF, posinf=0.0) == INF
    assert replace.real(mpfr(INF), FLOAT32, nan=INF, posinf=0.0) == 0
    slopes = [representation.nan_to_num_slope(mpfr(x), 1) for x in (2, INF, -INF, NAN)]
    assert slopes == [1, 0, 0, 0]


def test_oracles_work_to_the_precision_of_the_context():
    with exact_context(600):
        nudged = 3 + gmpy2.exp2(-400)
        assert powers.power.real(nudged, mpfr(2)) > 9
        assert quotients.remainder.real(nudged, mpfr(2)) > 1
        assert representation.ldexp.real(nudged, 1) > 6


@pytest.mark.parametrize(
    ("slope", "whole"),
    [(quotients.fmod_slope, math.trunc), (quotients.remainder_slope, math.floor)],
)
def test_the_slope_of_a_remainder_is_judged_however_many_jumps_lie_near(slope, whole):
    def at(x, y, wrt, order=1):
        return slope(mpfr(x), mpfr(y), wrt, order, FLOAT64)

    for x, y in [(7.5, 2), (-7.5, 2), (0.25, -3), (0, 3), (1e308, 3), (-2e17, 0.1)]:
        assert float(at(x, y, "y")) == -float(whole(Fraction(x) / Fraction(y)))
        assert [at(x, y, "x"), at(x, y, "x", 2), at(x, y, "y", 2)] == [1, 0, 0]
        assert quotients.quotient_slope(mpfr(x), mpfr(y)) == 0
    for x, y in [(6, 3), (1, 0.1), (-2e7, 0.1), (1, 0), (INF, 2)]:
        assert at(x, y, "y") is UNSPECIFIED


def test_only_a_finite_number_over_one_infinite_part_is_judged_at_infinity():
    def divide(x, y):
        return arithmetic.divide.complex(mpc(x), mpc(y))

    assert divide(1 + 2j, complex(INF, 3)) == divide(1, complex(0, -INF)) == 0
    for x, y in [(1, complex(INF, INF)), (1, complex(INF, NAN)), (INF, 2), (INF, INF)]:
        assert divide(x, y) is UNSPECIFIED
