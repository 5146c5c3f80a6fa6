"""Lanes of weights and of logits, for softmax, logsumexp and the categorical distribution.

A short lane gets its plain rows first. A long lane has room for only a few rows, so it starts with
the most telling ones, and repeats its values to keep the oracle fast.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.random import Generator

from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert
from harness.cases.patterns import replaced
from harness.numerics.dtypes import Array, DType

_LONG = 200
_ROWS_OF_THE_LONGEST = 4


def _normal(rng: Generator, n: int) -> Array:
    draws = rng.normal(size=n)
    return draws if n < _LONG else np.round(draws * 16) / 16


def _stacked(plain: Iterable[Array], telling: Iterable[Array], n: int, dtype: DType) -> Array:
    rows = [*plain, *telling] if n < _LONG else [*telling, *plain]
    return convert(np.stack(rows if n < 2**16 else rows[:_ROWS_OF_THE_LONGEST]), dtype)


def _half_of(rng: Generator, n: int) -> Array:
    return rng.permutation(n)[: n // 2]


def probabilities(context: InputContext, n: int) -> Array:
    """Rows of weights. Most sum to 1 up to rounding; libraries normalize the others."""
    rng, dtype = seeded("probabilities", n), context.dtype
    plain = np.exp2(_normal(rng, 3 * n) / 2).reshape(3, n)
    row, others = plain[0], slice(n - 1)
    telling = [
        replaced(row, 0, _half_of(rng, n)),
        replaced(row, 0, others),
        replaced(row, n, -1),
        np.ones(n),
        replaced(row, 0, slice(min(1, n - 1))),
        replaced(row, dtype.smallest_normal * 4 * n, 0),
        replaced(row, dtype.eps / n / 8, others),
        row**16,
    ]
    rows = [weights / weights.sum() for weights in (*plain, *telling)]
    return _stacked(rows[:3], [*rows[3:], rows[0] * 3, rows[3] / 5], n, dtype)


def signed_weights(context: InputContext, n: int) -> Array:
    """Weights of which a third are negative, in another place in each row."""
    rows = probabilities(context, n)
    return np.where(np.indices(rows.shape).sum(axis=0) % 3 == 1, -rows, rows)


def _telling_logits(rng: Generator, dtype: DType, n: int) -> Iterator[Array]:
    row, most = _normal(rng, n), 3 * n // 4
    # A kernel that works block by block meets whole blocks of -inf before any number.
    yield replaced(replaced(row, math.log(n) + 1, -1), -np.inf, slice(most))
    # exp overflows or underflows unless the row's own largest element is subtracted.
    yield row + 1000
    yield replaced(row - 1000, -np.inf, slice(n - most, n))
    yield replaced(row, 1000, n // 2)
    yield row
    yield replaced(row, -np.inf, _half_of(rng, n))
    yield np.zeros(n)
    yield replaced(row, 1000, -1)
    yield np.sort(row) * 10
    yield replaced(row, -np.inf, slice(n - 1))
    yield replaced(row, -np.inf, slice(1, n))
    yield replaced(row, -np.inf, slice(min(1, n - 1)))
    # Shares that are lost beside 1, that are subnormal, and that underflow.
    for gap in (20, 200, -math.log(dtype.smallest_normal) + 2):
        yield replaced(row, -gap, 0)
    yield replaced(row, 20, -1)
    # The finite numbers that stand for a mask, over some of a row and over all of it.
    for mask in (-1e4, max(-1e9, dtype.min / 2), dtype.min):
        yield replaced(row, mask, 0)
        yield np.full(n, mask)
    yield replaced(np.full(n, dtype.min / 2), -np.inf, slice(n // 2))
    yield replaced(row, dtype.max / 2, 0)
    yield replaced(np.full(n, dtype.max), dtype.min, slice(n // 2))


def logits(context: InputContext, n: int) -> Array:
    """Rows with no NaN and a finite largest entry: plain, masked, large and far-apart ones."""
    rng = seeded("logits", n)
    plain = [_normal(rng, n) for _ in range(3)]
    return _stacked(plain, _telling_logits(rng, context.dtype, n), n, context.dtype)


def scores(context: InputContext, n: int) -> Array:
    """Logits, then rows that define no distribution, then some that change with the seed."""
    dtype, valid = context.dtype, logits(context, n)
    if n >= 2**16:
        return valid
    row = _normal(seeded("scores", n), n)
    rows = [
        replaced(row, np.nan, n // 2),
        np.full(n, -np.inf),
        replaced(row, np.inf, -1),
        replaced(row, np.inf, slice(0, n, max(1, n - 1))),
        replaced(replaced(row, np.inf, 0), np.nan, -1),
        replaced(np.full(n, -np.inf), np.nan, 0),
    ]
    rng = seeded("scores", context.seed, n)
    rows += [_normal(rng, n) * scale for scale in (0.01, 1, 5, 30)]
    more = convert(np.stack(rows), dtype)
    # Lanes of a thousand keep only their first rows, and one with a NaN must be among them.
    return np.concatenate([valid[:6], more[:1], valid[6:], more[1:]])


def dominated(context: InputContext, n: int) -> Array:
    """Rows whose first entry is 0 and leaves the others shares that vanish beside 1."""
    row = _normal(seeded("dominated", n), n)
    gaps = -np.log([context.dtype.eps**0.5, context.dtype.eps / 4, context.dtype.eps**1.25])
    return convert(
        np.stack([replaced(row - gap - math.log(n), 0, 0) for gap in gaps]), context.dtype
    )
