"""The formulas of the distributions against SciPy's densities, integrals and differences."""

import math

import numpy as np
import pytest
from scipy import integrate, optimize, special, stats

from harness.cases.case import Case
from harness.expect.answer import FREE, JUDGED, Question
from harness.kinds.distribution import answers
from harness.numerics.dtypes import DTYPES, FLOAT32, FLOAT64
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.contract import contract

CATALOGUE = Catalogue()
COV = np.array([[2, 0.5, -0.25], [0.5, 1, 0.25], [-0.25, 0.25, 1.5]])


class Kumaraswamy(stats.rv_continuous):
    """Its ath power has the beta distribution (1, b)."""

    def _pdf(self, x, a, b):
        return stats.beta.pdf(x**a, 1, b) * a * x ** (a - 1)


LOCATED = {"loc": 0.5, "scale": 1.5}
FAMILIES = {
    "normal": (stats.norm, LOCATED),
    "log_normal": (lambda loc, scale: stats.lognorm(scale, scale=math.exp(loc)), LOCATED),
    "half_normal": (stats.halfnorm, {"scale": 1.5}),
    "cauchy": (stats.cauchy, LOCATED),
    "laplace": (stats.laplace, LOCATED),
    "uniform": (lambda low, high: stats.uniform(low, high - low), {"low": -1, "high": 2}),
    "gumbel": (stats.gumbel_r, LOCATED),
    "student_t": (stats.t, {"df": 3.5, **LOCATED}),
    "exponential": (lambda rate: stats.expon(scale=1 / rate), {"rate": 1.5}),
    "gamma": (lambda a, rate: stats.gamma(a, scale=1 / rate), {"a": 2.5, "rate": 1.5}),
    "weibull": (lambda scale, k: stats.weibull_min(k, scale=scale), {"scale": 0.5, "k": 2.5}),
    "beta": (stats.beta, {"a": 2.5, "b": 4}),
    "kumaraswamy": (Kumaraswamy(a=0, b=1), {"a": 2.5, "b": 4}),
    "bernoulli": (stats.bernoulli, {"p": 0.3}),
    "binomial": (stats.binom, {"n": 5, "p": 0.3}),
    "poisson": (lambda rate: stats.poisson(rate), {"rate": 2.5}),
    "geometric": (lambda p: stats.geom(p, loc=-1), {"p": 0.3}),
    "negative_binomial": (lambda n, p: stats.nbinom(n, 1 - p), {"n": 2.5, "p": 0.3}),
    "dirichlet": (lambda a: stats.dirichlet(a), {"a": np.array([2.5, 4, 0.75])}),
    "multivariate_normal": (
        lambda loc, cov: stats.multivariate_normal(loc, cov),
        {"loc": np.array([0.5, -1, 2]), "cov": COV},
    ),
}
VARIANTS = [
    (op, name)
    for op in CATALOGUE.select([])
    if op.startswith(tuple(f"{family}_" for family in FAMILIES))
    for name, variant in CATALOGUE.spec(op).variants.items()
    if variant.inputs == "distribution"
]


def question(op, name, dtype, **given):
    variant = CATALOGUE.spec(op).variants[name]
    library = "numpy" if name == "failures" else "torch"
    terms = contract(variant, [library], CATALOGUE.profile(library), "function", dtype).terms
    args = {
        name: np.array(given[name], dtype.numpy) if arg.operand else given[name]
        for name, arg in variant.args.items()
    }
    return Question(Case(args), terms, dtype, (dtype,))


def answer(op, dtype=FLOAT64, name=MAIN, **given):
    return answers.answers(question(op, name, dtype, **given), {})[0]


def log_density(law):
    return law.logpmf if hasattr(getattr(law, "dist", law), "logpmf") else law.logpdf


def divergence(family, first, second):
    if family == "bernoulli":
        return stats.entropy(first.pmf([0, 1]), second.pmf([0, 1]))
    if family == "multivariate_normal":
        # The mean of a quadratic is that over the points one deviation along each axis.
        steps = np.linalg.cholesky(3 * first.cov).T
        points = first.mean + np.concatenate([steps, -steps])
        return np.mean(first.logpdf(points) - second.logpdf(points))
    if family == "dirichlet":
        # A Dirichlet vector breaks into independent beta shares.
        a, b = first.alpha, second.alpha
        shares = [[stats.beta(c[n], c[n + 1 :].sum()) for c in (a, b)] for n in (0, 1)]
        return sum(divergence("beta", *pair) for pair in shares)
    ends = first.ppf([1e-14, 1 - 1e-14])

    def gain(x):
        return first.pdf(x) * (first.logpdf(x) - second.logpdf(x))

    return integrate.tanhsinh(gain, *ends).integral


def independent(family, method, x, own, other):
    make = FAMILIES[family][0]
    law = make(**own)
    if method == "kl":
        return divergence(family, law, make(**other))
    if method == "mode":
        return optimize.brentq(lambda t: law.logpdf(t + 1e-5) - law.logpdf(t - 1e-5), 0.1, 0.9)
    if method == "entropy":
        return law.entropy()
    return log_density(law)(x) if method == "log_prob" else getattr(law, method)(x)


@pytest.mark.parametrize(("op", "name"), VARIANTS)
def test_a_formula_and_its_slopes_are_scipys(op, name):
    family = max((each for each in FAMILIES if op.startswith(f"{each}_")), key=len)
    method, own = op.removeprefix(f"{family}_").replace("icdf", "ppf"), FAMILIES[family][1]
    other = {key: value * 1.25 for key, value in own.items()}
    given = own | {f"{key}2": value for key, value in other.items()}
    if name == "logits":
        given |= {"logit": special.logit(given["p"]), "logit2": special.logit(given["p2"])}
    given |= {"precision": np.linalg.inv(COV), "tril": np.linalg.cholesky(COV)}
    given |= {"p": 1 - own["p"]} if name == "failures" else {}
    scalars = [0, 1] if "p" in own or family == "poisson" else [0.125, 0.5, 0.875]
    for x in [[0.25, 0.625, 0.125]] if np.ndim(next(iter(own.values()))) else scalars:
        found = answer(op, name=name, x=x, **given)
        assert found.high[0] == pytest.approx(independent(family, method, x, own, other), 1e-7)
    asked = question(op, name, FLOAT64, x=x, **given)
    for wrt, array in asked.case.arrays():
        slopes = answers.slopes(asked, wrt, {})
        if slopes.state[0] == FREE:
            assert wrt in ("x", "n")
            continue
        # The simplex leaves no room for a step along one axis, but its test has some.
        nudge = 1e-6 * np.eye(1, array.size).reshape(array.shape)
        ends = [
            answer(op, name=name, **{"x": x, **given, wrt: array + step}).high[0]
            for step in (nudge, -nudge)
        ]
        assert slopes.high[0] == pytest.approx((ends[0] - ends[1]) / 2e-6, 1e-6, 1e-8)


def test_every_method_is_checked():
    assert len({op for op, _ in VARIANTS}) >= 50


@pytest.mark.parametrize(
    ("op", "given", "right"),
    [
        ("gamma_log_prob", {"x": 0, "a": 1, "rate": 2}, math.log(2)),
        ("gamma_log_prob", {"x": 0, "a": 0.5, "rate": 2}, math.inf),
        ("gamma_log_prob", {"x": -1, "a": 2, "rate": 2}, -math.inf),
        ("gamma_log_prob", {"x": 1, "a": -2, "rate": 2}, math.nan),
        ("binomial_log_prob", {"x": 0, "n": 3, "p": 0}, 0),
        ("binomial_log_prob", {"x": 1.5, "n": 3, "p": 0.5}, -math.inf),
        ("bernoulli_kl", {"p": 0.5, "p2": 0}, math.inf),
        ("uniform_cdf", {"x": 3, "low": 0, "high": 1}, 1),
        ("cauchy_icdf", {"x": 0, "loc": 0, "scale": 1}, -math.inf),
        ("cauchy_icdf", {"x": 1, "loc": 0, "scale": 1}, math.inf),
        ("cauchy_icdf", {"x": 2, "loc": 0, "scale": 1}, math.nan),
        ("weibull_mode", {"scale": 2, "k": 0.5}, 0),
    ],
)
def test_the_edges_and_the_outside_are_judged(op, given, right):
    found = answer(op, **given)
    assert found.state[0] == JUDGED
    assert found.high[0] == pytest.approx(right, nan_ok=True)


def allowed(op, **given):
    found = answer(op, FLOAT32, **given)
    return found.slack(np.arange(1))[0] / abs(found.high[0])


def test_the_tolerance_allows_the_cancellation_of_the_formula_and_no_more():
    assert allowed("normal_log_prob", x=1, loc=0, scale=1) < 10 * FLOAT32.eps
    assert allowed("exponential_cdf", x=1e-20, rate=1) < 10 * FLOAT32.eps
    assert 1e-4 < allowed("poisson_log_prob", x=1000, rate=1000) < 1e-2
    # Here the formula's own error is a hundred times the result.
    assert allowed("poisson_log_prob", x=2**24, rate=2**24) == pytest.approx(0.25)


def test_a_row_on_which_the_formula_itself_overflows_is_not_judged():
    assert answer("cauchy_log_prob", FLOAT32, x=1e30, loc=0, scale=1).state[0] == FREE
    assert answer("gumbel_cdf", FLOAT32, x=-1000, loc=0, scale=1).state[0] == JUDGED


@pytest.mark.parametrize("dtype", [DTYPES["float16"], DTYPES["bfloat16"]], ids=str)
def test_in_16_bits_only_the_steps_that_round_are_allowed_for(dtype):
    def roundings(**given):
        found = answer("uniform_cdf", dtype, **given)
        return found.slack(np.arange(1))[0] / found.high[0] / (dtype.eps / 2)

    assert roundings(x=0.75, low=0, high=2) == 0
    # Two differences, and a quotient that may go by way of a reciprocal.
    assert roundings(x=0.75, low=-1, high=2) == pytest.approx(4, rel=0.02)
