"""How an elementwise oracle is asked about arrays, and when the screen is trusted."""

import gc
import weakref

import gmpy2
import numpy as np
import pytest

from harness.cases import values
from harness.cases.case import Case
from harness.expect import facts
from harness.expect.answer import FREE, JUDGED, SCREENED, OneOf, Question
from harness.expect.cache import AnswerCache
from harness.kinds.elementwise import answers as by_element
from harness.kinds.elementwise import screen
from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import FLOAT32, FLOAT64
from harness.spec.contract import ValueContract
from harness.spec.model import Tolerance


@pytest.fixture
def memos():
    return {}


@pytest.fixture
def ask(monkeypatch, memos):
    """Asks an oracle about some arguments, keeping its answers between calls."""

    def ask(oracle, args, dtype=FLOAT32, bound=None, bulk=False, **policies):
        functions = {"oracle": oracle, "bound": bound}
        for module in (by_element, facts):
            monkeypatch.setattr(module, "resolve", functions.get)
        terms = {"nan": "oracle", "inf": "oracle", "signed_zero": "oracle", "subnormals": "keep"}
        tolerance = Tolerance(ulp=1, bound=bound and "bound")
        terms = ValueContract(
            "oracle", **terms | policies, integer_overflow="wrap", tolerance=tolerance
        )
        question = Question(Case(args, bulk=bulk), terms, dtype, (dtype,))
        return by_element.answers(question, memos)[0]

    return ask


def singles(*numbers):
    return np.array(numbers, np.float32)


def test_repeats_in_a_long_input_get_their_own_answers(ask):
    rng = np.random.default_rng(0)
    pool = np.concatenate([values.bulk(rng, FLOAT32, 2000), singles(0.0, -0.0)])
    x, y = rng.choice(pool, 20_000), rng.choice(singles(0.0, -0.0, 1), 20_000)
    answer = ask(lambda x, y: gmpy2.copy_sign(x, y), {"x": x, "y": y})
    numbers = ~np.isnan(x)
    assert answer.high[numbers].tobytes() == np.copysign(x, y)[numbers].astype(float).tobytes()


def test_a_bound_applies_where_the_screen_is_not_trusted(ask):
    oracle = Elementwise(lambda x: x, screen=lambda x: 2 * x)
    x = np.linspace(1, 2, 50, dtype=np.float32)
    answer = ask(oracle, {"x": x}, bound=lambda x: x / 4, bulk=True)
    assert (answer.slack(np.arange(50)) == x / 4).all()


def test_each_distinct_input_is_computed_once(ask):
    seen = []

    def sign(x):
        seen.append(x)
        return -1.0 if gmpy2.is_signed(x) else 1.0

    x = singles(0.0, -0.0, np.nan, -np.nan, 0.0, np.nan)
    assert ask(sign, {"x": x}).high.tolist() == [1, -1, 1, -1, 1, 1]
    assert ask(sign, {"x": x[::-1]}).high.tolist() == [1, 1, -1, 1, -1, 1]
    assert len(seen) == 4


def test_operands_broadcast_and_settings_come_by_name(ask):
    def scaled(x, y, factor):
        return (x - y) * factor

    args = {"x": singles([1], [2]), "y": singles(10, 20)}
    assert ask(scaled, args | {"factor": 2}).high.tolist() == [-18, -38, -16, -36]
    answer = ask(scaled, args | {"factor": -1})
    assert (answer.shape, answer.high.tolist()) == ((2, 2), [9, 19, 8, 18])


def test_choices_and_bounds_follow_their_elements(ask):
    def either(x):
        return OneOf(x, -x) if x == 2 else x

    answer = ask(either, {"x": singles(2, 5, 2, 7)}, bound=lambda x, eps: x * eps)
    assert {place: c.high.tolist() for place, c in answer.choices.items()} == {
        0: [2, -2],
        2: [2, -2],
    }
    assert answer.slack(np.array([3, 1])).tolist() == [7 * FLOAT32.eps, 5 * FLOAT32.eps]


def test_inputs_that_the_contract_leaves_open_go_free(ask):
    x = singles(1, np.inf, 1e-40)
    assert ask(gmpy2.exp, {"x": x}, inf="unspecified").state.tolist() == [JUDGED, FREE, JUDGED]
    assert ask(gmpy2.exp, {"x": x}, subnormals="flush").state.tolist() == [JUDGED, JUDGED, FREE]
    assert ask(gmpy2.exp, {"x": np.array([3, 2**24 + 1])}).state.tolist() == [JUDGED, FREE]


@pytest.mark.parametrize("dtype", [FLOAT32, FLOAT64], ids=str)
def test_a_sound_screen_passes_bulk_values_and_never_edges(ask, dtype):
    if screen.wider_type(dtype) is None:
        pytest.skip("long double is float64 here")
    oracle = Elementwise(gmpy2.atan, screen=np.arctan)
    x = values.bulk(np.random.default_rng(0), dtype, 2000)
    screened = ask(oracle, {"x": x}, dtype, bulk=True)
    exact = ask(oracle, {"x": x}, dtype)
    assert set(screened.state) == {SCREENED}
    assert set(exact.state) == {JUDGED}
    np.testing.assert_allclose(screened.high, exact.high, rtol=3e-16)
    np.testing.assert_array_equal(screened.settle(np.arange(50)).high, exact.high[:50])


def test_a_screen_is_not_trusted_in_the_bands_where_it_is_wrong(ask):
    oracle = Elementwise(gmpy2.log1p, screen=lambda x: np.log(1 + x))
    x = abs(values.dense(np.random.default_rng(0), FLOAT32, 20_000))
    answer = ask(oracle, {"x": x}, bulk=True)
    assert set(answer.state[x < 2.0**-31]) == {JUDGED, FREE}
    assert set(answer.state[x > 2.0**-14]) == {SCREENED}
    judged = answer.state == JUDGED
    np.testing.assert_allclose(answer.high[judged], np.log1p(x[judged].astype(float)), rtol=1e-15)


def test_a_screen_that_narrows_its_input_gives_way_to_the_exact_oracle(ask):
    oracle = Elementwise(gmpy2.exp, screen=lambda x: np.exp(x.astype(np.float32)))
    answer = ask(oracle, {"x": np.linspace(-5, 5, 5000, dtype=np.float32)}, bulk=True)
    assert set(answer.state) == {JUDGED, FREE}


@pytest.mark.parametrize("dtype", [FLOAT32, FLOAT64])
def test_what_is_kept_does_not_grow_with_the_bulk_values(ask, memos, dtype):
    rng, oracle = np.random.default_rng(0), Elementwise(gmpy2.atan, screen=np.arctan)
    ask(oracle, {"x": np.ones(3, dtype.numpy)}, dtype)
    for _ in range(3):
        answer = ask(oracle, {"x": values.bulk(rng, dtype, 1000)}, dtype, bulk=True)
        assert (answer.settle(np.arange(50)).state == JUDGED).all()
    assert [len(memo.results) for memo in memos.values()] == [1]


@pytest.mark.parametrize("bulk", [True, False])
def test_the_oracle_keeps_no_case_alive(bulk):
    policies = dict.fromkeys(["nan", "inf", "signed_zero"], "oracle")
    tolerance = Tolerance(ulp=1, bound="conditioning.rounded_operands")
    terms = ValueContract(
        "powers.power", **policies, subnormals="keep", integer_overflow="wrap", tolerance=tolerance
    )
    oracle, case = (
        AnswerCache(by_element.answers),
        Case({"x": singles(2), "y": singles(3)}, bulk=bulk),
    )
    assert oracle.expect(Question(case, terms, FLOAT32, (FLOAT32,)))[0].high == [8]
    case = weakref.ref(case)
    gc.collect()
    assert case() is None
