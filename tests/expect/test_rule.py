"""A reproducer's condition must accept just what the comparison accepts."""

import math
import pickle

import gmpy2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.expect import wording
from harness.expect.answer import OneOf, collect
from harness.expect.compare import SYMPTOMS, compare, exact_expectation
from harness.numerics.dtypes import DTYPES
from harness.numerics.rounding import exact_context
from harness.spec.contract import ValueContract
from harness.spec.model import Tolerance
from harness.worker import wire
from harness.worker.rule import accepts


def terms_of(ulp, norm=False, subnormals="keep"):
    tolerance = Tolerance.model_validate({"ulp": ulp, "norm": norm})
    return ValueContract("", "oracle", "oracle", "oracle", subnormals, "wrap", tolerance)


def answer_of(exact, dtype, slack=0.0):
    with exact_context():
        answer = collect([exact], DTYPES[dtype])
    answer.slack = (lambda chosen: np.full(len(chosen), slack)) if slack else None
    return answer


def verdicts(got, answer, terms):
    with np.errstate(all="ignore"):
        got = np.array([got], answer.dtype.numpy)
    symptom = SYMPTOMS[compare(got, answer, terms).codes[0]]
    names = {"got": got.item(), "math": math, "inf": math.inf, "nan": math.nan}
    return symptom, eval(wording.condition(exact_expectation(answer, terms, np.array([0]))), names)


@st.composite
def near_misses(draw, dtype):
    """An exact value that lies between floats, and a result around it or of another kind."""
    base = draw(st.floats(width=DTYPES[dtype].bits))
    with exact_context():
        exact = gmpy2.mpfr(base) * (
            1 + gmpy2.mpfr(draw(st.integers(-3, 3))) * DTYPES[dtype].eps / 7
        )
    got = DTYPES[dtype].numpy.type(base)
    with np.errstate(all="ignore"):
        for _ in range(abs(steps := draw(st.integers(-6, 6)))):
            got = np.nextafter(got, type(got)(math.copysign(math.inf, steps)))
    return exact, draw(st.sampled_from([got, got, got, -got, 0.0, -0.0, math.inf, math.nan]))


TERMS = st.builds(
    terms_of, st.sampled_from([0, 1, 4.5]), st.booleans(), st.sampled_from(["keep", "flush"])
)


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@settings(max_examples=400, derandomize=True, deadline=None)
@given(data=st.data(), terms=TERMS, slack=st.sampled_from([0, 0, 1e-7]))
def test_real_results(dtype, data, terms, slack):
    exact, got = data.draw(near_misses(dtype))
    symptom, accepted = verdicts(got, answer_of(exact, dtype, slack), terms)
    assert accepted == (symptom == "")


@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
@settings(max_examples=400, derandomize=True, deadline=None)
@given(data=st.data(), terms=TERMS)
def test_complex_results(dtype, data, terms):
    (a, x), (b, y) = (data.draw(near_misses(DTYPES[dtype].real.name)) for _ in range(2))
    with exact_context():
        exact = gmpy2.mpc(a, b)
    symptom, accepted = verdicts(complex(x, y), answer_of(exact, dtype), terms)
    assert accepted == (symptom == "")


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize("exact", [0.0, 1e-320, 1e-30])
def test_a_bound_holds_however_small_the_result(dtype, exact):
    answer = answer_of(exact, dtype, slack=1e-3)
    assert verdicts(5e-4, answer, terms_of(1)) == ("", True)
    assert verdicts(2e-3, answer, terms_of(1)) == ("wrong value", False)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize("share", [-0.5, -1e-9, 0, 1e-9, 0.5])
@pytest.mark.parametrize("width", [0.25, 0.75, 1.25, 1.75])
@pytest.mark.parametrize("side", [-1, 1])
def test_an_infinity_is_right_where_the_bound_leaves_the_format(dtype, share, width, side):
    largest = DTYPES[dtype].max
    answer = answer_of(share * largest, dtype, slack=width * largest)
    symptom, accepted = verdicts(side * math.inf, answer, terms_of(1))
    assert accepted == (symptom == "") == (side * share + width > 1)


def test_an_underflowed_zero_has_a_sign_only_if_it_is_real():
    with exact_context():
        tiny = -gmpy2.exp2(-2000)
        underflowed, zero = gmpy2.mpc(tiny, 1), gmpy2.mpc(-0.0, 1)
    terms = terms_of(4)
    assert verdicts(0.0, answer_of(tiny, "float64"), terms) == ("sign of zero", False)
    assert verdicts(1j, answer_of(underflowed, "complex128"), terms) == ("", True)
    assert verdicts(1j, answer_of(zero, "complex128"), terms) == ("sign of zero", False)


def test_an_expectation_is_plain_data_that_a_worker_judges_alike():
    with exact_context():
        answer = collect([OneOf(1.0, 3.0), gmpy2.sqrt(2)], DTYPES["float32"])
    expected = exact_expectation(answer, terms_of(1), np.arange(2))
    fields = expected._replace(exact=expected.exact._replace(dtype=None))
    arrays = [each for each in (*fields, *fields.exact) if isinstance(each, np.ndarray)]
    assert all(array.dtype != object for array in arrays)
    sent = pickle.loads(pickle.dumps(expected))
    assert accepts(sent, np.array([3.0, 2**0.5])).tolist() == [True, True]
    assert accepts(sent, np.array([2.0, 1.414215])).tolist() == [False, False]


def test_the_worker_knows_every_dtype_that_travels_as_bits():
    assert {*wire.AS_BITS, *wire.FLOAT8} == {
        name for name, dtype in DTYPES.items() if dtype.travels_as_bits
    }
    for name in wire.AS_BITS:
        values = np.array([1.5, -0.0, np.inf], DTYPES[name].numpy)
        assert wire.readable(values.view(wire.carrier(name)), name).tolist() == values.tolist()
