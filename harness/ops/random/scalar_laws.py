"""The laws of samplers whose draw is one number."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy

from harness.kinds.sampler.law import Law, Marginal, constant
from harness.numerics.dtypes import Array

LARGE = 1e6
"""From this variance on, `NearNormal` is within 1e-7, and SciPy's series are slow or cut short."""


@dataclass(frozen=True)
class NearNormal:
    """The normal distribution with the first term of Edgeworth's series."""

    mean: float
    deviation: float
    skew: float

    def cdf(self, x: Array) -> Any:
        z = np.clip((x - self.mean) / self.deviation, -40, 40)
        density = np.exp(-z * z / 2) / math.sqrt(2 * math.pi)
        return np.clip(scipy.special.ndtr(z) - density * self.skew * (z * z - 1) / 6, 0, 1)

    def ppf(self, level: Array) -> Any:
        return self.mean + self.deviation * scipy.special.ndtri(level)


class NearNormalCount(NearNormal):
    def cdf(self, x: Array) -> Any:
        return super().cdf(np.floor(x) + 0.5)

    def pmf(self, x: Array) -> Any:
        return self.cdf(x) - self.cdf(x - 1)


@dataclass(frozen=True)
class Integers:
    """Uniform on `count` integers from `low` on. SciPy's cannot span more than an int64 holds."""

    low: int
    count: int

    def cdf(self, x: Array) -> Any:
        return np.clip((np.floor(x) - float(self.low) + 1) / float(self.count), 0, 1)

    def pmf(self, x: Array) -> Any:
        return self.cdf(x) - self.cdf(x - 1)

    def ppf(self, level: Array) -> Any:
        return float(self.low) + np.floor(level * float(self.count))


def uniform(low: float = 0, high: float = 1) -> Law:
    size = max(abs(low), abs(high))
    return Law((Marginal("x", scipy.stats.uniform(low, high - low), magnitude=size),))


def normal(mean: float, std: float) -> Law:
    if std == 0:
        return constant(mean)
    return Law((Marginal("x", scipy.stats.norm(mean, std), magnitude=abs(mean)),))


def exponential(rate: float) -> Any:
    return scipy.stats.expon(scale=1 / rate)


def gamma(a: float, rate: float) -> Any:
    if a > LARGE:
        return NearNormal(a / rate, math.sqrt(a) / rate, 2 / math.sqrt(a))
    return scipy.stats.gamma(a, scale=1 / rate)


def beta(a: float, b: float) -> Any:
    if min(a, b) > LARGE:
        mean, rest = 1 / (1 + b / a), 1 / (1 + a / b)
        deviation = math.sqrt(mean * rest / (a + b + 1))
        return NearNormal(mean, deviation, 2 * (rest - mean) / (deviation * (a + b + 2)))
    # SciPy's is wrong once a * b underflows. Long before that, only their ratio matters.
    scale = max(1, 1e-30 / max(a, b))
    return scipy.stats.beta(a * scale, b * scale)


def bernoulli(p: float) -> Any:
    return constant(p) if p in (0, 1) else scipy.stats.bernoulli(p)


def binomial(n: int, p: float) -> Any:
    variance = n * p * (1 - p)
    if variance > LARGE:
        return NearNormalCount(n * p, math.sqrt(variance), (1 - 2 * p) / math.sqrt(variance))
    return scipy.stats.binom(n, p) if variance else constant(n * p)


def poisson(rate: float) -> Any:
    if rate > LARGE:
        return NearNormalCount(rate, math.sqrt(rate), 1 / math.sqrt(rate))
    return scipy.stats.poisson(rate) if rate else constant(0)


def geometric(p: float) -> Any:
    """The number of trials up to and including the first success."""
    return scipy.stats.geom(p)


def integers(low: int, high: int) -> Law:
    count = high - low
    if count == 1:
        return constant(low)
    whole = Marginal("x", Integers(low, count), labels=True)
    if max(abs(low), abs(high)) > 2**53 > count:
        whole = Marginal(f"x - {low}", Integers(0, count), labels=True)
    if count % 256 and count < 2**32:
        return Law((whole,))
    # Draws that are scaled up from too few random bits fit well, except in their last bits.
    return Law((whole, Marginal("x % 256", Integers(0, 256), labels=True, points=np.arange(8))))
