"""The lanes of values that reductions, scans and sorts are given."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from harness.cases import edges, values
from harness.cases.edges import convert, join
from harness.numerics.dtypes import Array, DType, widen


def lanes(rng: Generator, dtype: DType, n: int, limit: int | None = None) -> Array:
    """A matrix of lanes of length `n`. With `limit`, only that many of the most telling ones."""
    if n <= 3:
        return _short(rng, dtype, n)
    if dtype.kind == "complex":
        real = lanes(rng, dtype.real, n, limit)
        imag = np.where(np.isfinite(real), np.roll(real, 1, axis=1), 1)
        return join(real, np.where(np.isfinite(imag), imag, -2), dtype)
    made = _floats(rng, dtype, n) if dtype.inexact else _integers(rng, dtype, n)
    rows = [convert(lane, dtype) for _, lane in zip(range(limit or 99), made, strict=False)]
    return np.stack(rows)


def of_every_size(rng: Generator, dtype: DType, count: int, n: int) -> Array:
    """Lanes whose values are of like size, which differs from lane to lane."""
    if dtype.kind == "complex":
        real = of_every_size(rng, dtype.real, count, n)
        return join(real, np.roll(real, 1, axis=1), dtype)
    sizes = values.dense(rng, dtype, count)[:, None]
    if dtype.kind == "bool":
        return values.plain(rng, dtype, (count, n))
    if not dtype.inexact:
        return np.asarray(sizes ^ rng.integers(0, 8, (count, n)).astype(dtype.numpy))
    # Squares stay in range: other patterns see to overflow and underflow, for every seed.
    limit = dtype.max**0.4
    clipped = np.copysign(np.clip(np.abs(widen(sizes)), 1 / limit, limit), widen(sizes))
    return convert(clipped * rng.uniform(0.75, 1, (count, n)), dtype)


def noise(rng: Generator, dtype: DType, count: int, n: int) -> Array:
    """Random lanes that are cheap to make. Each lane of floats has a scale of its own."""
    if dtype.kind == "complex":
        return join(noise(rng, dtype.real, count, n), noise(rng, dtype.real, count, n), dtype)
    if not dtype.inexact:
        return values.bit_patterns(rng, dtype, (count, n))
    scales = dtype.max ** rng.uniform(-0.4, 0, (count, 1)) * dtype.max**0.2
    return np.asarray((rng.random((count, n)) - 0.25) * scales).astype(dtype.numpy)


def _short(rng: Generator, dtype: DType, n: int) -> Array:
    core = edges.core(dtype)
    if len(core) ** n <= 200:
        return np.asarray(core[np.indices([len(core)] * n).reshape(n, -1).T])
    return np.asarray(rng.choice(core, (100, n)))


def replaced(lane: Array, value: Any, *places: Any) -> Array:
    changed = lane.copy()
    for place in places:
        changed[place] = value
    return changed


def _exact_in_any_order(rng: Generator, dtype: DType, n: int) -> Array:
    """Integers whose sums the dtype counts exactly. The last outweighs any bound on a mean."""
    lane = np.zeros(n)
    room = min(n, 2 ** (dtype.precision - 2) - 2)
    lane[rng.permutation(n)[:room]] = rng.choice([-1, 1, 1, 2, -2, 3], room)
    lane[0], lane[-1] = -3, room
    return lane


def _floats(rng: Generator, dtype: DType, n: int) -> Iterator[Array]:
    plain = rng.normal(size=n)
    ties = rng.integers(-2, 6, n).astype(float)
    anywhere = rng.integers(1, n - 1)
    scattered = rng.random(n)
    # Products of these neither overflow nor underflow.
    near_one = 1 + plain / math.sqrt(n) / 4
    # The first five are all that the longest lanes get. Whatever the op, the last element decides
    # one of them: it is the largest, the casting vote, the only zero, or the only other value.
    yield _exact_in_any_order(rng, dtype, n)
    yield replaced(plain, np.nan, anywhere)
    yield np.resize([10.0, -10.0], n)
    yield replaced(near_one, 0, -1)
    yield replaced(np.zeros(n), 1, -1)
    yield replaced(ties, np.nan, scattered < 0.1, -1)
    yield plain
    # A running sum in a narrow dtype stalls on these.
    yield np.ones(n)
    yield replaced(plain, -np.nan, anywhere)
    yield replaced(ties, np.nan, scattered < 0.6, 0)
    yield replaced(plain, np.inf, anywhere)
    yield near_one
    yield ties
    yield replaced(plain, -50, -1)
    yield replaced(plain, np.nan, 0)
    yield replaced(plain, np.nan, -1)
    yield replaced(plain, -np.inf, 0)
    yield replaced(plain, -np.inf, scattered < 0.7, 0, 1)
    yield replaced(replaced(plain, np.inf, -1), -np.inf, anywhere)
    yield replaced(plain, np.inf, 0, -1)
    for constant in (np.nan, np.inf, -np.inf, -0.0, 0.1, dtype.max, -dtype.max):
        yield np.full(n, constant)
    yield replaced(np.full(n, -np.inf), np.nan, 0, anywhere)
    yield rng.choice([0.0, -0.0], n)
    yield replaced(plain, 0.0, anywhere)
    yield np.sort(plain)
    yield -np.sort(ties)
    # One dominant element; and a large mean, which cancels in a one-pass variance.
    yield replaced(plain, 40, anywhere)
    yield plain + 2.0 ** (dtype.precision // 2)
    yield plain - 1000
    yield 1 + dtype.eps * ties
    # Squares that overflow or underflow while the answer fits.
    yield plain * math.sqrt(dtype.max)
    yield plain * math.sqrt(dtype.smallest_subnormal) / 4
    yield ties * dtype.smallest_subnormal
    yield ties * dtype.smallest_normal / 8
    yield rng.uniform(-1, 1, n) * dtype.max
    yield widen(values.dense(rng, dtype, n))


def _integers(rng: Generator, dtype: DType, n: int) -> Iterator[Array]:
    zeros, ones = np.zeros(n, dtype.numpy), np.ones(n, dtype.numpy)
    anywhere = rng.integers(1, n - 1)
    if dtype.kind == "bool":
        yield replaced(zeros, True, -1)
        yield replaced(ones, False, -1)
        yield np.resize([True, False], n)
        yield rng.random(n) < 0.5
        yield from (ones, zeros, replaced(ones, False, anywhere), replaced(zeros, True, anywhere))
        return
    plain = values.plain(rng, dtype, n)
    steps = replaced(rng.integers(0, 4, n), 3, 0).astype(dtype.numpy)
    yield replaced(np.minimum(values.bit_patterns(rng, dtype, n), dtype.max - 1), dtype.max, -1)
    # Neighbours that float64 cannot tell apart.
    yield dtype.max - steps
    yield np.resize([7, 2], n)
    # Odd factors never wrap to 0.
    yield replaced(2 * steps + 1, 0, -1)
    yield replaced(zeros, 1, -1)
    yield replaced(plain, dtype.min, -1)
    yield plain
    yield dtype.min + steps
    # A sum and a product that fit, but not in a float64.
    yield replaced(ones, dtype.max // 2, anywhere)
    yield replaced(ones, math.isqrt(dtype.max) - 2, 0, -1)
    yield np.full(n, dtype.min, dtype.numpy)
    yield np.full(n, dtype.max, dtype.numpy)
    # Halfway between these overflows in the dtype.
    yield np.resize(np.array([dtype.min, dtype.max], dtype.numpy), n)
    yield np.sort(values.dense(rng, dtype, n))[::-1]
