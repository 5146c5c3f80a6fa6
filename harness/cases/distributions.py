"""Operands for probability and special functions: weights, logits, and series that end in time.

The makers of lanes give plain rows first when they are short. A long lane has room for only a few
rows, so it starts with the most telling ones, and repeats its values to keep the oracle fast.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.random import Generator

from harness.cases import edges, values
from harness.cases.edges import convert, distinct
from harness.cases.supply import Supply, seeded
from harness.numerics.dtypes import Array, DType, widen

_LONG = 200
_ROWS_OF_THE_LONGEST = 4
_LEFTMOST_START = -300
_CLUSTERS = (25, 200, 3e4, 1e8)
_MOST_CLUSTERED = 2000


def _normal(rng: Generator, n: int) -> Array:
    draws = rng.normal(size=n)
    return draws if n < _LONG else np.round(draws * 16) / 16


def _with(row: Array, value: float, place: int | slice | Array) -> Array:
    changed = row.copy()
    changed[place] = value
    return changed


def _stacked(plain: Iterable[Array], telling: Iterable[Array], n: int, dtype: DType) -> Array:
    rows = [*plain, *telling] if n < _LONG else [*telling, *plain]
    return convert(np.stack(rows if n < 2**16 else rows[:_ROWS_OF_THE_LONGEST]), dtype)


def _half_of(rng: Generator, n: int) -> Array:
    return rng.permutation(n)[: n // 2]


def probabilities(supply: Supply, n: int) -> Array:
    """Rows of weights. Most sum to 1 up to rounding; libraries normalize the others."""
    rng, dtype = seeded("probabilities", n), supply.dtype
    plain = np.exp2(_normal(rng, 3 * n) / 2).reshape(3, n)
    row, others = plain[0], slice(n - 1)
    telling = [
        _with(row, 0, _half_of(rng, n)),
        _with(row, 0, others),
        _with(row, n, -1),
        np.ones(n),
        _with(row, 0, slice(min(1, n - 1))),
        _with(row, dtype.smallest_normal * 4 * n, 0),
        _with(row, dtype.eps / n / 8, others),
        row**16,
    ]
    rows = [weights / weights.sum() for weights in (*plain, *telling)]
    return _stacked(rows[:3], [*rows[3:], rows[0] * 3, rows[3] / 5], n, dtype)


def signed_weights(supply: Supply, n: int) -> Array:
    """Weights of which a third are negative, in another place in each row."""
    rows = probabilities(supply, n)
    return np.where(np.indices(rows.shape).sum(axis=0) % 3 == 1, -rows, rows)


def _telling_logits(rng: Generator, dtype: DType, n: int) -> Iterator[Array]:
    row, most = _normal(rng, n), 3 * n // 4
    # A kernel that works block by block meets whole blocks of -inf before any number.
    yield _with(_with(row, math.log(n) + 1, -1), -np.inf, slice(most))
    # exp overflows or underflows unless the row's own largest element is subtracted.
    yield row + 1000
    yield _with(row - 1000, -np.inf, slice(n - most, n))
    yield _with(row, 1000, n // 2)
    yield row
    yield _with(row, -np.inf, _half_of(rng, n))
    yield np.zeros(n)
    yield _with(row, 1000, -1)
    yield np.sort(row) * 10
    yield _with(row, -np.inf, slice(n - 1))
    yield _with(row, -np.inf, slice(1, n))
    yield _with(row, -np.inf, slice(min(1, n - 1)))
    # Shares that are lost beside 1, that are subnormal, and that underflow.
    for gap in (20, 200, -math.log(dtype.smallest_normal) + 2):
        yield _with(row, -gap, 0)
    yield _with(row, 20, -1)
    # The finite numbers that stand for a mask, over some of a row and over all of it.
    for mask in (-1e4, max(-1e9, dtype.min / 2), dtype.min):
        yield _with(row, mask, 0)
        yield np.full(n, mask)
    yield _with(np.full(n, dtype.min / 2), -np.inf, slice(n // 2))
    yield _with(row, dtype.max / 2, 0)
    yield _with(np.full(n, dtype.max), dtype.min, slice(n // 2))


def logits(supply: Supply, n: int) -> Array:
    """Rows with no NaN and a finite largest entry: plain, masked, large and far-apart ones."""
    rng = seeded("logits", n)
    plain = [_normal(rng, n) for _ in range(3)]
    return _stacked(plain, _telling_logits(rng, supply.dtype, n), n, supply.dtype)


def scores(supply: Supply, n: int) -> Array:
    """Logits, then rows that define no distribution, then some that change with the seed."""
    dtype, valid = supply.dtype, logits(supply, n)
    if n >= 2**16:
        return valid
    row = _normal(seeded("scores", n), n)
    rows = [
        _with(row, np.nan, n // 2),
        np.full(n, -np.inf),
        _with(row, np.inf, -1),
        _with(row, np.inf, slice(0, n, max(1, n - 1))),
        _with(_with(row, np.inf, 0), np.nan, -1),
        _with(np.full(n, -np.inf), np.nan, 0),
    ]
    rng = seeded("scores", supply.seed, n)
    rows += [_normal(rng, n) * scale for scale in (0.01, 1, 5, 30)]
    more = convert(np.stack(rows), dtype)
    # Lanes of a thousand keep only their first rows, and one with a NaN must be among them.
    return np.concatenate([valid[:6], more[:1], valid[6:], more[1:]])


def dominated(supply: Supply, n: int) -> Array:
    """Rows whose first entry is 0 and leaves the others shares that vanish beside 1."""
    row = _normal(seeded("dominated", n), n)
    gaps = -np.log([supply.dtype.eps**0.5, supply.dtype.eps / 4, supply.dtype.eps**1.25])
    return convert(np.stack([_with(row - gap - math.log(n), 0, 0) for gap in gaps]), supply.dtype)


def is_probability(p: Array) -> Array:
    return (p >= 0) & (p <= 1)


def quarters(supply: Supply, n: int) -> Array:
    """Small multiples of 1/4 of both signs: poles of gamma, and pairs whose sum is one."""
    first = [1.5, -0.25, 3, -1.25, 1, -3.5, -1, 2, -2, -4, 0.5, 0.25, -0.5, 4, -3, -7]
    rest = seeded("quarters").permutation(np.arange(-24, 25) / 4)
    return distinct(convert(np.concatenate([first, rest[rest != 0]]), supply.dtype))[:n]


def clusters(supply: Supply, n: int) -> Array:
    """Values a few standard deviations from the means of some gamma distributions.

    The incomplete gamma functions step from 0 to 1 there, and independent draws seldom meet.
    """
    rng = seeded("clusters", n, supply.seed if n >= supply.effort.exact else 0)
    means = np.resize(_CLUSTERS, min(n, _MOST_CLUSTERED))
    return convert(means + rng.uniform(-4.5, 4.5, len(means)) * np.sqrt(means), supply.dtype)


def series_starts(supply: Supply, n: int) -> Array:
    """The usual edges and bulk values, without negative fractions far from 0.

    SciPy and torch add one term of a zeta series for each unit from q up to 0, so one such value
    can take hours.
    """
    dtype = supply.dtype
    if n <= len(edges.core(dtype)):
        return convert(np.resize([3, 1.5, 7, 2.25, 1, 5], n), dtype)
    pool = edges.core(dtype) if n < 100 else edges.wide(dtype)
    if n >= 100 and dtype.inexact:
        pool = np.concatenate([pool, convert([-7.25, -20.5, -100.75], dtype)])
    if n > len(pool) > len(edges.core(dtype)):
        rng = seeded("series", n, supply.seed if n >= supply.effort.exact else 0)
        pool = np.concatenate([pool, values.bulk(rng, dtype, n)])
    with np.errstate(invalid="ignore"):
        wide = widen(pool).astype(np.float64)
        return distinct(pool[~((wide < _LEFTMOST_START) & (wide != np.floor(wide)))])
