"""The distributions of counts. Each formula takes a probability `p` or a `logit`."""

import math
from dataclasses import replace
from typing import Any

from harness.kinds.distribution.family import Family
from harness.kinds.distribution.steps import Step, rounded
from harness.ops.probability.parameter_ranges import (
    COUNT,
    LOGIT,
    PROBABILITY,
    SCALE,
    SHAPE,
    Interval,
    from_zero,
    logistic,
    unit,
)
from harness.ops.probability.step_functions import exp, lgamma, log, log1p, log_sigmoid, weighted

_CHANCE = {"p": PROBABILITY, "logit": LOGIT}


def _chance(p: float | None, logit: float) -> float:
    return logistic(logit) if p is None else p


def _successes(n: float, p: float | None = None, logit: float = 0) -> tuple[float, float]:
    chance = _chance(p, logit)
    return n * chance, max(1, n * chance * (1 - chance)) ** 0.5


def _waiting(n: float, ending: float) -> tuple[float, float]:
    """The trials that pass until n of them have had an outcome of this chance."""
    ending = max(ending, 1e-6)
    return n * (1 - ending) / ending, max(1, n**0.5 / ending)


def _counts(bulk: Any) -> Interval:
    return Interval(bulk, from_zero, whole=True)


BERNOULLI = Family(_CHANCE, Interval(lambda: (0, 1), unit, whole=True))
BINOMIAL = Family({"n": COUNT} | _CHANCE, Interval(_successes, lambda n: (0, n), whole=True))
_RATE = replace(
    SCALE,
    contains=lambda rate: 0 <= rate < math.inf,
    extreme=lambda dtype, size: [0, *SHAPE.extreme(dtype, size)],
    invalid=lambda _: [-1.5, math.nan],
)
POISSON = Family({"rate": _RATE}, _counts(lambda rate: (rate, max(1, rate**0.5))))
GEOMETRIC = Family(
    _CHANCE,
    _counts(lambda p=None, logit=0: _waiting(1, _chance(p, logit))),
    valid=lambda p=1, logit=0: p > 0 and logit > -math.inf,
)
# An n of 0 is left out: torch takes it for a distribution, and SciPy does not.
_STOPS = {"n": replace(SHAPE, invalid=lambda _: [-1.5, math.nan])}
NEGATIVE_BINOMIAL = Family(
    _STOPS | _CHANCE,
    _counts(lambda n, p=None, logit=0: _waiting(n, 1 - _chance(p, logit))),
    valid=lambda p=0, logit=0: p < 1 and logit < math.inf,
)
FAILURES = Family(_STOPS | _CHANCE, _counts(lambda n, p: _waiting(n, p)), valid=lambda p: p > 0)


def _logs(p: Any, logit: Any) -> tuple[Step, Step]:
    """Of the chances of a success and of a failure."""
    return (log_sigmoid(logit), log_sigmoid(-logit)) if p is None else (log(p), log1p(-p))


def _trials(successes: Step, failures: Step, p: Any, logit: Any) -> Step:
    success, failure = _logs(p, logit)
    return weighted(successes, success) + weighted(failures, failure)


@BERNOULLI.log_prob
def bernoulli_log_prob(x: Step, p: Any = None, logit: Any = None) -> Step:
    return _logs(p, logit)[0 if x.value else 1]


@BERNOULLI.divergence
def bernoulli_kl(p: Any = None, p2: Any = None, logit: Any = None, logit2: Any = None) -> Any:
    pairs = zip(_logs(p, logit), _logs(p2, logit2), strict=True)
    possible = [(own, other) for own, other in pairs if own > -math.inf]
    if not all(other > -math.inf for _, other in possible):
        return math.inf
    return sum(exp(own) * (own - other) for own, other in possible)


@BINOMIAL.log_prob
def binomial_log_prob(x: Step, n: Any, p: Any = None, logit: Any = None) -> Step:
    """As x logit - n softplus(logit), the failures cancel as if n were rounded."""
    trials = _trials(x, rounded(n) - x, p, logit)
    return lgamma(n + 1) - lgamma(x + 1) - lgamma(n - x + 1) + trials


@BINOMIAL.summary
def binomial_entropy(n: int, p: Any = None, logit: Any = None) -> Any:
    exact = (p or logit).evaluation.exact
    logs = [binomial_log_prob.formula(exact(k), exact(n), p, logit) for k in range(n + 1)]
    return -sum(exp(each) * each for each in logs if each > -math.inf)


@POISSON.log_prob
def poisson_log_prob(x: Step, rate: Step) -> Step:
    return weighted(x, log(rate)) - rate - lgamma(x + 1)


@GEOMETRIC.log_prob
def geometric_log_prob(x: Step, p: Any = None, logit: Any = None) -> Step:
    """x counts the failures before the first success."""
    return _trials(x.evaluation.exact(1), x, p, logit)


def _orders(x: Step, n: Step) -> Step:
    return lgamma(n + x) - lgamma(x + 1) - lgamma(n)


@NEGATIVE_BINOMIAL.log_prob
def negative_binomial_log_prob(x: Step, n: Step, p: Any = None, logit: Any = None) -> Step:
    """x counts the successes before the nth failure, as in torch."""
    return _orders(x, n) + _trials(x, n, p, logit)


@FAILURES.log_prob
def failures_log_prob(x: Step, n: Step, p: Step) -> Step:
    """x counts the failures before the nth success, as in SciPy."""
    return _orders(x, n) + _trials(n, x, p, None)
