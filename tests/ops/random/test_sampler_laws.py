"""The laws and the statistics, against independent computations."""

import itertools
import math

import mpmath
import numpy as np
import pytest
from scipy import stats

from harness.kinds.sampler import detectors, fit
from harness.kinds.sampler.events import FALSE_ALARM, Count, Event, rarest, refutes, surprise
from harness.kinds.sampler.law import as_law
from harness.kinds.sampler.settings import law_of, settings
from harness.numerics.dtypes import DTYPES, FLOAT64
from harness.ops.random import scalar_laws, vector_laws
from harness.spec.catalogue import Catalogue
from harness.worker.floats import round_to

CATALOGUE = Catalogue()
SAMPLERS = [op for op in CATALOGUE.ops if op.startswith("random_")]


@pytest.mark.parametrize("op", SAMPLERS)
def test_every_setting_has_bounds_that_rise(op):
    for variant in CATALOGUE.spec(op).variants.values():
        for dtype in CATALOGUE.spec(op).dtypes:
            listed = [each for each in settings(variant, dtype) if each.role != "invalid"]
            assert listed[0].role == "default"
            for setting in listed:
                for marginal in law_of(variant, setting.args, dtype, variant.support).marginals:
                    cut = fit.cells(marginal, dtype, 2)
                    assert (cut.low <= cut.high).all()
                    assert (np.maximum.accumulate(cut.low) <= cut.high).all(), setting


@pytest.mark.parametrize(
    ("near", "exact"),
    [
        (scalar_laws.gamma(1.1e6, 2), stats.gamma(1.1e6, scale=0.5)),
        (scalar_laws.poisson(1.1e6), stats.poisson(1.1e6)),
        (scalar_laws.binomial(12_000_000, 0.1), stats.binom(12_000_000, 0.1)),
        (scalar_laws.beta(1.1e6, 5e6), stats.beta(1.1e6, 5e6)),
    ],
)
def test_the_near_normal_series_is_good_where_it_takes_over(near, exact):
    assert isinstance(near, scalar_laws.NearNormal)
    points = near.mean + near.deviation * np.linspace(-4.4, 4.4, 89)
    assert np.abs(near.cdf(points) - exact.cdf(points)).max() < 1e-7


@pytest.mark.parametrize("a", [FLOAT64.smallest_normal, 1e-200, 1e-38, 1e-4, 0.05])
@pytest.mark.parametrize("x", [1e-307, 1e-30, 0.25, 1 - 1e-12])
def test_tiny_concentrations_agree_with_mpmath(a, x):
    with mpmath.workdps(40):
        beta = mpmath.betainc(a, 3 * a, 0, x, regularized=True)
        gamma = mpmath.gammainc(a, 0, x, regularized=True)
    assert scalar_laws.beta(a, 3 * a).cdf(x) == pytest.approx(float(beta), abs=1e-10)
    assert scalar_laws.gamma(a, 1).cdf(x) == pytest.approx(float(gamma), abs=1e-10)


@pytest.mark.parametrize("n", [2, 4, 7])
def test_the_law_of_permutations_is_that_of_all_orders(n):
    x = np.array(list(itertools.permutations(range(n))))
    for marginal in vector_laws.permutation(n).marginals:
        values, counts = np.unique(eval(marginal.text, {"np": np, "x": x}), return_counts=True)
        assert marginal.distribution.pmf(values) == pytest.approx(counts / counts.sum())


def misfit(law, x, dtype):
    scores = []
    for marginal in law.marginals:
        cut = fit.cells(marginal, dtype, 2)
        values = np.sort(eval(marginal.text, {"np": np, "x": x}))
        event, count = fit.worst(cut, values.searchsorted(cut.edges, "right"), len(values))
        scores.append(surprise(count.hits, count.trials, event.low, event.high))
    return max(scores)


@pytest.mark.parametrize("name", ["bfloat16", "float16", "float64"])
def test_rounding_is_forgiven_and_a_scale_2_percent_off_is_not(name):
    dtype, law = DTYPES[name], as_law(scalar_laws.exponential(1))
    x = np.random.default_rng(0).standard_exponential(2**19)
    assert misfit(law, round_to(x, None, dtype), dtype) < 10
    assert misfit(law, round_to(1.02 * x, None, dtype), dtype) > 15


def test_the_laws_that_rest_on_gumbel_noise_fit_their_definitions():
    rng, logits = np.random.default_rng(0), np.array([0.5, -1, 2])
    noisy = logits + rng.gumbel(size=(2**16, 3))
    soft = np.exp(noisy / 0.5) / np.exp(noisy / 0.5).sum(1, keepdims=True)
    assert misfit(vector_laws.gumbel_softmax(logits, 0.5, False, FLOAT64), soft, FLOAT64) < 12
    assert misfit(vector_laws.gumbel_softmax(logits, 0.55, False, FLOAT64), soft, FLOAT64) > 50
    picks = (-noisy).argsort(1)[:, :2]
    assert misfit(vector_laws.distinct(list(np.exp(logits)), 2), picks, FLOAT64) < 12
    assert misfit(vector_laws.distinct(list(np.exp(logits)), 2), np.sort(picks, 1), FLOAT64) > 50


@pytest.mark.parametrize(("trials", "chance"), [(60, 0.5), (400, 0.01), (400, 1e-7)])
def test_a_confirmation_holds_its_level(trials, chance):
    event = Event("", chance, chance, "poor fit")
    refused = [hits for hits in range(trials + 1) if refutes(Count(hits, trials), event)]
    level = sum(math.comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in refused)
    assert 0 < level < FALSE_ALARM
    # A reproducer fails from a surprise of 20 on, and must fail on what was confirmed.
    assert min(surprise(hits, trials, chance, chance) for hits in refused) > 20


def test_power_is_the_chance_of_a_violation_in_all_the_draws():
    assert 1 - (1 - rarest(1000)) ** 1000 == pytest.approx(0.99)


def test_the_detectors_need_no_particular_distribution():
    rng = np.random.default_rng(0)
    for x in (rng.poisson(0.7, 2**18), rng.standard_cauchy(2**18).round(1)):
        for lag in (1, 3, 2**17):
            assert abs(detectors.together(x, lag).mean() - 0.5) < 0.015
        assert not detectors.repeats(x, 64).any()
        x[5000:5064] = x[77:141]
        assert detectors.repeats(x, 64).all()
