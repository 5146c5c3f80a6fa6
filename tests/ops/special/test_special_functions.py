"""The special functions against mpmath, and against the tables that SciPy installs."""

import math
from functools import cache
from pathlib import Path

import gmpy2
import mpmath as mp
import numpy as np
import pytest
import scipy.special
from flint import arb, ctx
from gmpy2 import mpfr

from harness.cases import edges
from harness.expect.answer import UNDECIDED, OneOf
from harness.kinds.elementwise.answers import elementwise
from harness.numerics.dtypes import FLOAT64
from harness.numerics.rounding import exact_context
from harness.ops import conditioning
from harness.ops.balls import settled
from harness.ops.special import bessel, gammas

INF, NAN = math.inf, math.nan
POSITIVE = [1e-300, 3e-9, 0.3, 0.75, 1.4616321449683622, 2.404825557695773, 8.5, 26.7, 95.25, 712.5]
SIGNED = POSITIVE + [-x for x in POSITIVE]
UNIT = [1e-30, 0.3, 0.5 + 2**-53, 0.9, 1 - 2**-53]


def ask(name, *operands, precision=192, **settings):
    with exact_context(precision):
        return elementwise(name).real(*map(mpfr, operands), **settings)


def assert_agree(got, right, bits=170):
    mantissa, exponent = map(int, got.as_mantissa_exp())
    assert abs(mp.ldexp(mantissa, exponent) - right) <= mp.ldexp(abs(right), -bits)


@pytest.fixture(autouse=True)
def _high_precision():
    with mp.workprec(500):
        yield


UNARY = {
    "erf.erf": (mp.erf, SIGNED),
    "erf.erfc": (mp.erfc, SIGNED),
    "erf.erfcx": (lambda x: mp.erfc(x) * mp.exp(x * x), [*SIGNED, 1e20]),
    "erf.erfinv": (mp.erfinv, [*UNIT, -0.4]),
    "erf.ndtr": (mp.ncdf, SIGNED),
    "erf.log_ndtr": (
        lambda x: mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x)),
        [*SIGNED, -1e20],
    ),
    "erf.ndtri": (lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1), UNIT),
    "gammas.gamma": (mp.gamma, SIGNED),
    "gammas.gammaln": (lambda x: mp.loggamma(x).real, [*SIGNED, 1e300]),
    "gammas.digamma": (mp.digamma, [*SIGNED, 1e300]),
    "zeta.riemann": (mp.zeta, SIGNED),
    "bessel.i0": (lambda x: mp.besseli(0, x), SIGNED),
    "bessel.i1": (lambda x: mp.besseli(1, x), SIGNED),
    "bessel.i0e": (lambda x: mp.besseli(0, x) / mp.exp(abs(x)), [*SIGNED, 1e20]),
    "bessel.i1e": (lambda x: mp.besseli(1, x) / mp.exp(abs(x)), [*SIGNED, -1e20]),
    "bessel.j0": (lambda x: mp.besselj(0, x), [*SIGNED, 1e20]),
    "bessel.j1": (lambda x: mp.besselj(1, x), [*SIGNED, 1e20]),
    "bessel.y0": (lambda x: mp.bessely(0, x), POSITIVE[1:8]),
    "bessel.y1": (lambda x: mp.bessely(1, x), POSITIVE[1:8]),
    "bessel.k0": (lambda x: mp.besselk(0, x), [*POSITIVE[1:8], 712.5]),
    "bessel.k1": (lambda x: mp.besselk(1, x), [*POSITIVE[1:8], 712.5]),
    "information.expit": (mp.sigmoid, SIGNED),
    "information.logit": (lambda p: mp.log(p) - mp.log1p(-p), [1e-30, 0.3, 1 - 2**-53]),
    "information.entr": (lambda x: -x * mp.log(x), POSITIVE),
    "bernoulli.entropy": (lambda p: -mp.log(p**p * (1 - p) ** (1 - p)), UNIT),
    "bernoulli.entropy_of_logits": (
        lambda z: mp.log1p(mp.exp(z)) - z * mp.sigmoid(z),
        [-95.25, -1, 0, 0.3, 40],
    ),
}
SHAPES = [(0.3, 0.01), (0.3, 2), (1e-20, 0.5), (1e-70, 3), (7.5, 1e-9), (7.5, 600), (150, 140)]
SHAPES += [(2000, 2000), (2000, 800), (2000, 4000), (2500.5, 2490), (9000, 9100)]
BINARY = {
    "incomplete_gamma.lower": (lambda a, x: mp.gammainc(a, 0, x, regularized=True), SHAPES),
    "incomplete_gamma.upper": (lambda a, x: mp.gammainc(a, x, regularized=True), SHAPES),
    "gammas.betaln": (lambda a, b: mp.log(mp.beta(a, b)), [(0.3, 2), (1e40, 0.1), (1e-9, 1e-9)]),
    "zeta.hurwitz": (
        lambda s, q: mp.zeta(s, q + 20) + sum((q + k) ** -s for k in range(20)),
        [(1 + 2**-52, 3), (2.5, 0.01), (2, -3.25), (3, -3.75), (3, -2.5), (2500, 0.9)],
    ),
    "information.xlogy": (lambda x, y: x * mp.log(y), [(3, 0.1), (-1e300, 1 + 2**-52)]),
    "information.xlog1py": (lambda x, y: x * mp.log(1 + y), [(3, -0.9), (1e300, 1e-40)]),
    "information.rel_entr": (lambda x, y: x * (mp.log(x) - mp.log(y)), [(3, 0.1), (1e-300, 1e300)]),
}


@pytest.mark.parametrize("name", [*UNARY, *BINARY])
def test_agrees_with_mpmath(name):
    reference, points = (UNARY | BINARY)[name]
    for point in points:
        operands = point if isinstance(point, tuple) else (point,)
        assert_agree(ask(name, *operands), reference(*map(mp.mpf, operands)))


@pytest.mark.parametrize("n", [0, 1, 2, 3, 10])
def test_polygamma_agrees_with_mpmath(n):
    for x in (1e-9, 0.3, 26.7, 1e20, -1e-9, -0.75, -2.5, -8.1):
        assert_agree(ask("zeta.polygamma", x, n=n), mp.polygamma(n, x))


def test_a_raised_precision_is_honoured():
    assert_agree(ask("bessel.k0", 26.7, precision=400), mp.besselk(0, 26.7), bits=390)
    right = mp.gammainc(2000, 2100, regularized=True)
    assert_agree(ask("incomplete_gamma.upper", 2000, 2100, precision=400), right, bits=380)


@cache
def table(file, key):
    path = Path(scipy.special.__file__).parent / "tests" / "data" / f"{file}.npz"
    if not path.exists():
        pytest.skip("this SciPy was installed without its test data")
    with np.load(path) as tables:
        return tables[next(name for name in tables if name.split("-")[-1] == key)]


def _of_order(order, letter, key):
    return f"bessel.{letter}{order}", "boost", key, (1,), 2, order


TABLES = [
    *[("erf.erf", "boost", f"erf_{k}data", (0,), 1, None) for k in ("", "small_")],
    *[("erf.erfc", "boost", f"erf_{k}data", (0,), 2, None) for k in ("", "large_")],
    ("erf.erfinv", "boost", "erf_inv_data", (0,), 1, None),
    *[
        ("gammas.digamma", "boost", f"digamma_{k}data", (0,), 1, None)
        for k in ("", "neg_", "root_")
    ],
    *[("gammas.gamma", "boost", k, (0,), 1, None) for k in ("near_0", "near_m10", "near_m55")],
    *[("gammas.gammaln", "boost", k, (0,), 2, None) for k in ("near_1", "near_2", "near_m10")],
    *[("zeta.riemann", "boost", f"zeta_{k}data", (0,), 1, None) for k in ("", "neg_", "1_up_")],
    *[
        (f"incomplete_gamma.{side}", "boost", f"igamma_{k}_data", (0, 1), column, None)
        for side, column in (("lower", 5), ("upper", 3))
        for k in ("small", "med", "int", "big")
    ],
    *[_of_order(n, letter, f"bessel_{letter}_int_data") for n in (0, 1) for letter in "ijk"],
    *[_of_order(n, "y", "bessel_y01_data") for n in (0, 1)],
    ("incomplete_gamma.lower", "local", "gammainc", (0, 1), 2, None),
    ("incomplete_gamma.upper", "local", "gammaincc", (0, 1), 2, None),
]


@pytest.mark.parametrize(("name", "file", "key", "operands", "column", "order"), TABLES)
def test_agrees_with_tables(name, file, key, operands, column, order):
    rows = table(file, key)
    rows = rows if order is None else rows[rows[:, 0] == order]
    rows = rows[:: 1 + len(rows) // 150]
    assert len(rows)
    got = [float(ask(name, *row[list(operands)].tolist())) for row in rows]
    np.testing.assert_allclose(got, rows[:, column], rtol=4e-16, atol=1e-320)


@pytest.mark.parametrize(
    ("name", "operands", "right"),
    [
        ("gammas.gamma", (-0.0,), -INF),
        ("gammas.gamma", (-3,), NAN),
        ("gammas.gammaln", (-3,), INF),
        ("gammas.gammaln", (-INF,), INF),
        ("gammas.digamma", (0.0,), -INF),
        ("gammas.digamma", (-0.0,), INF),
        ("gammas.digamma", (-3,), NAN),
        ("gammas.betaln", (1, 1), 0),
        ("gammas.betaln", (INF, 2), -INF),
        ("zeta.hurwitz", (2, -4), INF),
        ("zeta.hurwitz", (2.5, -0.5), NAN),
        ("zeta.hurwitz", (INF, 1), 1),
        ("zeta.hurwitz", (2**52 + 1, -0.25), -INF),
        ("zeta.riemann", (-1e300,), 0),
        ("zeta.riemann", (0,), -0.5),
        ("incomplete_gamma.lower", (0, 2), 1),
        ("incomplete_gamma.lower", (2, 0), 0),
        ("incomplete_gamma.lower", (0, 0), NAN),
        ("incomplete_gamma.lower", (INF, 2), 0),
        ("incomplete_gamma.upper", (2, INF), 0),
        ("incomplete_gamma.upper", (1e300, 1e300), 0.5),
        ("erf.erfinv", (-1,), -INF),
        ("erf.erfinv", (1.5,), NAN),
        ("erf.ndtri", (0,), -INF),
        ("erf.ndtri", (0.5,), 0),
        ("bessel.i1", (-INF,), -INF),
        ("bessel.j0", (INF,), 0),
        ("bessel.y1", (0,), -INF),
        ("bessel.k0", (-1,), NAN),
        ("information.logit", (1,), INF),
        ("information.xlogy", (0, 0), 0),
        ("information.rel_entr", (2, 0), INF),
        ("information.entr", (-1,), -INF),
        ("bernoulli.entropy", (1,), 0),
        ("bernoulli.entropy_of_logits", (-INF,), 0),
    ],
)
def test_poles_and_limits(name, operands, right):
    got = float(ask(name, *operands))
    assert got == right or (math.isnan(got) and math.isnan(right))


def test_only_a_pole_of_even_order_has_a_sign():
    assert ask("zeta.polygamma", -4, n=1) == INF
    assert isinstance(ask("zeta.polygamma", -4, n=2), OneOf)


@pytest.mark.parametrize("name", [*UNARY, *BINARY])
def test_every_edge_is_decided(name):
    wide, core = (pool(FLOAT64)[~np.isnan(pool(FLOAT64))] for pool in (edges.wide, edges.core))
    rows = [(x,) for x in wide]
    if name in BINARY:
        rows = [pair for x in wide for y in (*core, x) for pair in ((x, y), (y, x))]
    assert [row for row in rows if ask(name, *map(float, row)) is UNDECIDED] == []


def test_a_ball_that_never_tightens_is_undecided_and_leaves_arb_as_it_was():
    before = ctx.prec
    with exact_context():
        assert settled(lambda x: (arb.pi() * x).sin(), mpfr(1)) is UNDECIDED
    assert ctx.prec == before


def slack(bound, name, *operands, eps=FLOAT64.eps):
    with exact_context():
        oracle, numbers = elementwise(name).real, [mpfr(x) for x in operands]
        result = oracle(*numbers)
        return float(bound(oracle, numbers, result, eps) / abs(result))


def test_a_tail_is_judged_relatively_even_in_a_narrow_dtype():
    assert 400 < slack(conditioning.relative, "erf.erfc", 20) / FLOAT64.eps < 2000
    assert slack(conditioning.relative, "erf.erfc", 9, eps=2**-7) <= 0.25


@pytest.mark.parametrize("bound", [conditioning.crossing, gammas.digamma_bound])
def test_a_zero_is_excused_and_a_pole_is_not(bound):
    assert slack(bound, "gammas.digamma", 1.4616321449683622) > 1
    assert slack(bound, "gammas.digamma", -1 - 2**-50) < 1e-12
    assert slack(bound, "gammas.digamma", 3) < 16 * FLOAT64.eps


def test_a_wave_must_keep_its_phase():
    with exact_context():
        assert bessel.wave_bound(mpfr(1e6), FLOAT64.eps) < 1e-9 / gmpy2.sqrt(1e6)
        assert bessel.wave_bound(mpfr(1e20), FLOAT64.eps) < 0.25 / gmpy2.sqrt(1e20)
