"""The laws of samplers that pick among classes, or whose draw is a row of numbers."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy

from harness.kinds.sampler.law import Law, Marginal, Rule
from harness.numerics.dtypes import Array, DType
from harness.ops.random import scalar_laws

_MOST_CELLS = 128


@dataclass(frozen=True, eq=False)
class Table:
    """A distribution on some integers, given in rising order."""

    values: Array
    chances: Array

    def cdf(self, x: Array) -> Any:
        totals = np.concatenate([[0], np.cumsum(self.chances)])
        return np.minimum(totals[np.searchsorted(self.values, x, "right")], 1)

    def pmf(self, x: Array) -> Any:
        return self.cdf(x) - self.cdf(x - 1)

    def ppf(self, level: Array) -> Any:
        return self.values[np.searchsorted(np.cumsum(self.chances)[:-1], level)]


@dataclass(frozen=True)
class Share:
    """The distribution of expit((lead + L) / tau), for a standard logistic L."""

    lead: float
    tau: float

    def cdf(self, x: Array) -> Any:
        return scipy.special.expit(self.tau * scipy.special.logit(np.clip(x, 0, 1)) - self.lead)

    def ppf(self, level: Array) -> Any:
        return scipy.special.expit((self.lead + scipy.special.logit(level)) / self.tau)


def _table(text: str, values: Any, chances: Any, wobble: float = 0) -> Marginal:
    values = np.asarray(values)
    points = values if len(values) <= _MOST_CELLS else None
    table = Table(values, np.asarray(chances))
    return Marginal(text, table, labels=True, wobble=wobble, points=points)


def _chances(weights: Sequence[float]) -> Array:
    scaled = np.array(weights, np.float64) / max(weights)
    return np.asarray(scaled / scaled.sum())


def _some(places: Sequence[int]) -> list[int]:
    return list(places) if len(places) <= 4 else [places[0], places[len(places) // 2], places[-1]]


def _never_chosen(weights: Sequence[float]) -> Iterator[Rule]:
    yield Rule(f"x >= {len(weights)}")
    for is_zero, run in itertools.groupby(enumerate(weights), lambda pair: pair[1] == 0):
        first, *rest = (place for place, _ in run)
        if is_zero:
            yield Rule(f"(x >= {first}) & (x <= {rest[-1]})" if rest else f"x == {first}")


def categorical(weights: Sequence[float]) -> Law:
    chosen = _table("x", range(len(weights)), _chances(weights), wobble=1)
    return Law((chosen,), tuple(_never_chosen(weights)))


def distinct(weights: Sequence[float], count: int) -> Law:
    """`count` classes, each picked in proportion to its weight among those that are left."""
    chances, k = _chances(weights), len(weights)
    marginals = [_table("x[:, 0]", range(k), chances, wobble=1)]
    rules = list(_never_chosen(weights))
    if count > 1:
        rules.append(Rule("(np.sort(x, 1)[:, 1:] == np.sort(x, 1)[:, :-1]).any(1)"))
    if count > 1 and k * k <= _MOST_CELLS:
        seconds = [_chances([w * (j != i) for j, w in enumerate(weights)]) for i in range(k)]
        pairs = (chances[:, None] * seconds).ravel()
        marginals.append(_table(f"x[:, 0] * {k} + x[:, 1]", range(k * k), pairs, wobble=2))
    return Law(tuple(marginals), tuple(rules), (count,), cost=k)


def permutation(n: int) -> Law:
    rules = (Rule(f"(np.sort(x, 1) != np.arange({n})).any(1)"),)
    if n == 1:
        return Law((), rules, (1,), cost=64)  # There is nothing to find in more draws.
    places = scalar_laws.Integers(0, n)
    marginals = [Marginal(f"x[:, {i}]", places, labels=True) for i in _some(range(n))]
    if n <= 5:
        # Each order as a decimal number: 2013 for the row [2, 0, 1, 3].
        text = " + ".join(f"x[:, {i}] * {10 ** (n - 1 - i)}" for i in range(n))
        orders = [int("".join(map(str, order))) for order in itertools.permutations(range(n))]
        marginals.append(_table(text, orders, [1 / len(orders)] * len(orders)))
        return Law(tuple(marginals), rules, (n,), cost=n)
    # Comparisons of disjoint pairs are independent fair coins, however few the rows.
    half = n // 2
    for first, second in [(":-1:2", "1::2"), (f":{half}", f"-{half}:")]:
        text = f"(x[:, {first}] < x[:, {second}]).reshape(-1) * 1"
        marginals.append(_table(text, [0, 1], [0.5, 0.5]))
    fixed = range(min(n, 20) + 1)
    chances = [_deranged(n - count) / math.factorial(count) for count in fixed]
    marginals.append(_table(f"(x == np.arange({n})).sum(1)", fixed, chances))
    return Law(tuple(marginals), rules, (n,), cost=n)


def _deranged(n: int) -> float:
    """The chance that a permutation of n things moves them all."""
    return sum((-1) ** j / math.factorial(j) for j in range(min(n, 20) + 1))


def _sums_to_one(k: int, dtype: DType) -> Rule:
    # Each term is rounded, or raised to the least normal number; their total was summed in at
    # least float32, and rounded too.
    error = 2 * dtype.eps + k * (dtype.accumulator.eps + dtype.smallest_normal)
    return Rule(f"abs(x.sum(1) - 1) > {error:.3g}")


def dirichlet(alpha: Sequence[float], dtype: DType) -> Law:
    def share(*places: int) -> Marginal:
        inside = sum(alpha[i] for i in places)
        outside = sum(a for i, a in enumerate(alpha) if i not in places)
        return Marginal(" + ".join(f"x[:, {i}]" for i in places), scalar_laws.beta(inside, outside))

    k = len(alpha)
    marginals = [share(i) for i in _some(range(k))] + ([share(0, 1)] if k > 3 else [])
    return Law(tuple(marginals), (_sums_to_one(k, dtype),), (k,), cost=k)


def gumbel_softmax(logits: Sequence[float], tau: float, hard: bool, dtype: DType) -> Law:
    k = len(logits)
    possible = [i for i in range(k) if logits[i] > -math.inf]
    rules = [
        _sums_to_one(k, dtype),
        *(Rule(f"x[:, {i}] > 0") for i in range(k) if i not in possible),
    ]
    if hard:
        rules.append(Rule("(x > 0) & (x < 1)"))
    # The noise, which is seldom beyond 4, is added to the logits in the dtype.
    wobble = 4 + max(abs(logits[i]) for i in possible)
    marginals = []
    for i, others in [(0, "1:"), (k - 1, ":-1")]:
        # The greatest of several Gumbel variables is one too, and the gap between two is logistic.
        lead = logits[i] - scipy.special.logsumexp(np.delete(logits, i))
        if math.isfinite(lead):
            text = f"x[:, {i}] / (x[:, {i}] + np.amax(x[:, {others}], 1))"
            won = scipy.stats.bernoulli(scipy.special.expit(lead))
            distribution = won if hard else Share(lead, tau)
            marginals.append(Marginal(text, distribution, labels=hard, wobble=wobble))
    return Law(tuple(marginals), tuple(rules), (k,), cost=k)
