"""How the rounding errors of a sum grow with its length, in any order of summation.

Every function here takes the terms of one sum along the last axis.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from harness.formula.arithmetic import Format
from harness.numerics.dtypes import Array

TAIL = 7.0
"""Errors of mean zero, each at most e, sum to more than TAIL * sqrt(sum(e * e)) with probability
below 2 * exp(-TAIL**2 / 2) = 5e-11, by the Azuma-Hoeffding inequality."""

_HANDFUL = 8
_SHORTEST_RANDOM = 16
_SHORTEST_SPREAD = 1024
_SAMPLE = 256


@dataclass(frozen=True)
class Terms:
    """What is known about the terms of each sum."""

    count: Any
    """How many are not zero."""
    total: Array
    mass: Array
    """The sum of their magnitudes."""
    norm: Any
    """The root of the sum of their squares. It is needed only where their signs are random."""
    random: Any
    """Whether their signs are random."""
    biased: Any
    """How many of their additions may all round the same way."""

    @property
    def partial(self) -> Array:
        """The size of the partial sums: their most, or with random signs their root mean square."""
        typical = np.minimum(np.abs(self.total) + 3 * self.norm, self.mass)
        return np.where(self.random, typical, self.mass)


def summation_error(terms: Terms, step: Format, stored: int) -> tuple[Array, Array]:
    """The bound and the variance of the error that a sum makes before its result is rounded.

    Each addition errs by the accumulator's unit times a partial sum. Each term may also pass
    through `stored` roundings to the kernel's dtype: as a product, and as part of a block's partial
    sum. A handful of terms may be added as `a + b + c` is, with every step stored.
    """
    additions = np.maximum(terms.count - 1, 0)
    biased = np.where(terms.random, 0, np.minimum(terms.biased, additions))
    total, mass = np.abs(terms.total), terms.mass
    each = step.accumulator * terms.partial
    bound = each * np.minimum(additions, biased + TAIL * np.sqrt(additions))
    variance = each * each * (additions + biased * biased) / 3

    roundings = stored * (additions > 0) + np.maximum(additions - 2, 0) * (terms.count <= _HANDFUL)
    typical = np.where(terms.random, np.maximum(terms.norm, total), mass)
    underflow = step.underflow * additions
    bound += roundings * step.unit * np.minimum(mass, TAIL * typical) + underflow
    variance += (roundings * (step.unit * typical) ** 2 + underflow * underflow) / 3
    return bound, variance


def has_random_signs(values: Array) -> Array:
    """Whether neighbours agree in sign as often as coin tosses do, and few magnitudes repeat."""
    if values.shape[-1] < _SHORTEST_RANDOM:
        return np.zeros(values.shape[:-1], bool)
    signs = (values > 0).view(np.int8) - (values < 0).view(np.int8)
    agreement = signs[..., 1:] * signs[..., :-1]
    pairs = np.count_nonzero(agreement, axis=-1)
    balanced = np.abs(agreement.sum(-1, dtype=np.int32)) <= np.minimum(3.5 * pairs**0.5, pairs / 2)
    random = np.asarray(balanced & (pairs >= _SHORTEST_RANDOM // 2))
    if not random.any():
        return random
    sample = _sorted_sample(values, 64)
    repeats = np.count_nonzero((sample[..., 1:] == sample[..., :-1]) & (sample[..., 1:] > 0), -1)
    return np.asarray(random & (4 * repeats <= np.count_nonzero(sample, -1)))


def biased_additions(values: Array, mass: Array, unit: float) -> Any:
    """For how many terms the error of adding them cannot be taken to have mean zero.

    That error is the term's remainder on the grid of the partial sum, whose half spacing is at
    most `unit * mass`. Remainders are uniform where terms are spread over many spacings. They are
    not for terms that repeat, that crowd together, or that are small enough to be lost whole.
    """
    length = values.shape[-1]
    if length < _SHORTEST_SPREAD:
        return length
    sample = _sorted_sample(values, _SAMPLE) / (unit * mass[..., None])
    window = _SAMPLE // 32
    crowded = np.zeros(sample.shape, bool)
    close = sample[..., window:] - sample[..., :-window] < 1
    crowded[..., window:] = close
    crowded[..., :-window] |= close
    crowded[..., 1:] |= sample[..., 1:] == sample[..., :-1]
    share = np.where(sample < 2, np.minimum(sample, 1), crowded)
    return length * share.mean(-1)


def _sorted_sample(values: Array, size: int) -> Array:
    return np.sort(np.abs(values[..., _places(values.shape[-1], size)]), axis=-1)


@lru_cache(maxsize=64)
def _places(length: int, size: int) -> Array:
    return np.sort(np.random.default_rng(0).choice(length, min(size, length), replace=False))
