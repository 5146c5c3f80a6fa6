"""Events, and the one statistical test: did an event happen too often, or too seldom?"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy

FALSE_ALARM = 1e-12
"""The level of one confirmation. A million of them have a false alarm with a chance of 1e-6."""

SUSPICIOUS = 10.0
"""The surprise at which an event is tried again. It costs time if too low, and never truth."""

CONVINCING = 100.0
"""The surprise that a confirmation is planned to reach. It needs about 28."""


@dataclass(frozen=True)
class Event:
    text: str
    """An expression over `x` that gives one truth value for each of some independent trials."""
    low: float
    high: float
    """The bounds on its chance, for a sampler that is right."""
    symptom: str
    trials: str = "draws"
    statistic: str | None = None
    """What `s` stands for in the text."""


@dataclass(frozen=True)
class Count:
    hits: int = 0
    trials: int = 0
    example: Any = None
    """A draw of which the event is true."""


def surprise(hits: Any, trials: int, low: Any, high: Any) -> Any:
    """Chernoff's exponent: a count as far out as this has a chance below exp(-surprise)."""
    share = np.divide(hits, max(trials, 1))
    nearest = np.clip(share, low, high)
    entropy = scipy.special.rel_entr
    return trials * (entropy(share, nearest) + entropy(1 - share, 1 - nearest))


def refutes(count: Count, event: Event) -> bool:
    """The exact binomial test, with half of the level on each side."""
    hits, trials = count.hits, count.trials
    if event.high == 0 or not trials:
        return hits > 0
    too_few = scipy.stats.binom.cdf(hits, trials, event.low)
    too_many = scipy.stats.binom.sf(hits - 1, trials, event.high)
    return bool(min(too_few, too_many) < FALSE_ALARM / 2)


def rarest(draws: int) -> float:
    """The least chance of something that so many draws show with a probability of 99%."""
    return -math.expm1(math.log(0.01) / draws)
