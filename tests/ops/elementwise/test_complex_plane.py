"""The complex oracles, against mpmath for finite arguments and against cmath for special ones."""

import cmath
import itertools
import math

import gmpy2
import mpmath
import numpy as np
import pytest

from harness.cases import edges, values
from harness.expect.answer import UNSPECIFIED, OneOf
from harness.numerics.dtypes import COMPLEX128
from harness.numerics.rounding import exact_context
from harness.ops.elementwise import complex_plane

inf, nan = math.inf, math.nan
IN_CMATH = ["exp", "log", "log10", "sqrt", "sin", "cos", "tan", "sinh", "cosh", "tanh"]
IN_CMATH += ["asin", "acos", "atan", "asinh", "acosh", "atanh"]
REFERENCES = {name: getattr(mpmath, name) for name in IN_CMATH} | {
    "exp2": lambda z: mpmath.power(2, z),
    "expm1": lambda z: mpmath.exp(z) - 1,
    "log1p": lambda z: mpmath.log(1 + z),
    "log2": lambda z: mpmath.log(z, 2),
    "rsqrt": lambda z: mpmath.power(z, -0.5),
    "sinc": lambda z: mpmath.sin(mpmath.pi * z) / (mpmath.pi * z),
}
GROWING = ["exp", "exp2", "expm1", "sin", "cos", "tan", "sinh", "cosh", "tanh", "sinc"]


def options(name, z):
    with exact_context():
        result = getattr(complex_plane, name)(gmpy2.mpc(z))
        return [complex(w) for w in (result.options if isinstance(result, OneOf) else [result])]


def same(got, right, tolerance):
    """Part by part, with the signs of zeros and infinities."""
    return all(
        repr(a) == repr(b) or (a != b and math.isclose(a, b, rel_tol=tolerance, abs_tol=1e-323))
        for a, b in ((got.real, right.real), (got.imag, right.imag))
    )


@pytest.mark.parametrize("name", REFERENCES)
def test_each_part_agrees_with_mpmath(name):
    rng = np.random.default_rng(0)
    hard = [1 + 1e-200j, 1e-200 - 1j, -1 + 1e-30j, 0.6 + 0.8j, -0.4 + 0.8j, 2**-201 + 2**-100 * 1j]
    pool = [*rng.choice(edges.wide(COMPLEX128), 25), *values.dense(rng, COMPLEX128, 15), *hard]
    limit = 2000 if name in GROWING else inf
    for z in map(complex, pool):
        if 0 < abs(z.real) < limit and 0 < abs(z.imag) < limit:
            # mpmath's error is relative to the whole, so it needs the bits that the parts span.
            span = sum(abs(math.frexp(part)[1]) for part in (z.real, z.imag))
            with mpmath.workprec(1300 + 2 * span):
                right = complex(REFERENCES[name](mpmath.mpc(z)))
            (got,) = options(name, z)
            assert got == right or same(got, right, 0), z


@pytest.mark.parametrize("name", IN_CMATH)
def test_special_values_and_both_sides_of_each_cut_agree_with_cmath(name):
    parts = [0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 2.5, -2.5, inf, -inf, nan]
    for z in itertools.starmap(complex, itertools.product(parts, parts)):
        got = options(name, z)
        try:
            right = getattr(cmath, name)(z)
        except ValueError:
            # cmath raises where C signals an invalid operation or a pole.
            assert not any(map(cmath.isfinite, got)), z
        else:
            assert any(same(w, right, 1e-14) for w in got), z


@pytest.mark.parametrize(
    ("name", "z", "right"),
    [
        ("exp", complex(inf, inf), ["(inf+nanj)", "(-inf+nanj)"]),
        ("exp_or_nan", complex(inf, inf), ["(inf+nanj)", "(-inf+nanj)", "(nan+nanj)"]),
        ("exp_or_nan", complex(inf, 0.0), ["(inf+0j)"]),
        ("exp", complex(1e300, -0.0), ["(inf-0j)"]),
        ("expm1", complex(-inf, nan), ["(-1+0j)", "(-1-0j)"]),
        ("expm1", complex(nan, 0.0), ["(nan+0j)"]),
        ("exp2", complex(3, -0.0), ["(8-0j)"]),
        ("log", complex(-0.0, -0.0), ["(-inf-3.141592653589793j)"]),
        ("log1p", complex(-1, 0.0), ["(-inf+0j)"]),
        ("log1p", complex(-2, -0.0), ["-3.141592653589793j"]),
        ("log1p", complex(nan, inf), ["(inf+nanj)"]),
        ("sqrt", complex(-inf, nan), ["(nan+infj)", "(nan-infj)"]),
        ("rsqrt", complex(inf, nan), ["0j", "-0j", "(-0+0j)", "(-0-0j)", "(nan+nanj)"]),
        ("rsqrt", complex(-4, 0.0), ["-0.5j"]),
        ("sinh", complex(0.0, inf), ["nanj", "(-0+nanj)"]),
        ("cosh", complex(-1e300, 0.0), ["(inf-0j)"]),
        ("cosh", complex(inf, nan), ["(inf+nanj)"]),
        ("tanh", complex(-1e300, 1), ["(-1+0j)"]),
        ("atanh", complex(-1, -0.0), ["(-inf-0j)"]),
        ("acos", complex(inf, nan), ["(nan+infj)", "(nan-infj)"]),
    ],
)
def test_gives_exactly_the_results_that_the_standards_allow(name, z, right):
    assert sorted(map(repr, options(name, z))) == sorted(right)


@pytest.mark.parametrize("name", REFERENCES)
def test_no_finite_edge_gives_nan_or_no_answer(name):
    pool = edges.wide(COMPLEX128)
    with exact_context():
        for z in pool[np.isfinite(pool)][::3].tolist():
            result = getattr(complex_plane, name)(gmpy2.mpc(z))
            assert result is not UNSPECIFIED
            assert isinstance(result, OneOf) or not gmpy2.is_nan(result), z
