"""Lanes that parameterize a categorical distribution."""

import numpy as np

from harness.cases.edges import convert
from harness.cases.supply import Supply, seeded
from harness.numerics.dtypes import Array


def probabilities(supply: Supply, n: int) -> Array:
    """Rows that sum to 1 up to rounding: plain ones first, then with zeros and tiny entries."""
    rng, dtype = seeded("probabilities", n), supply.dtype
    weights = rng.uniform(0.1, 1, (10, n))
    if n > 1:
        weights[3] = 1
        weights[4, 0] = 0
        weights[5, rng.permutation(n)[: n // 2]] = 0
        weights[6, :-1] = 0
        weights[7, 0] = dtype.smallest_normal * n
        weights[8, 1:] *= dtype.eps / n / 8
        weights[9] **= 8
    return convert(weights / weights.sum(axis=1, keepdims=True), dtype)


def logits(supply: Supply, n: int) -> Array:
    """Rows with at least one finite entry: plain ones first, then masked and far-apart ones."""
    rng, dtype = seeded("logits", n), supply.dtype
    rows = rng.normal(size=(14, n))
    rows[3] = 0
    rows[4] += 1000
    rows[5] -= 1000
    rows[6] *= 10
    if n > 1:
        rows[7, 0] = -np.inf
        rows[8, rng.permutation(n)[: n // 2]] = -np.inf
        rows[9, :-1] = -np.inf
        rows[10, 0] = -200
        rows[11, 0] = dtype.min
        rows[12, -1] = 20
        rows[13, 0] = dtype.max / 2
    return convert(rows, dtype)
