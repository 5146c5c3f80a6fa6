"""Patterns of values, each of which shows a kind of fault that normal values hide."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from harness.numerics.dtypes import Array, DType

Fill = Callable[[Generator, tuple[int, ...]], Array]
"""Shapes have at least one axis."""


def _normal(scale: float = 1, offset: float = 0) -> Fill:
    return lambda rng, shape: rng.standard_normal(shape) * scale + offset


def _positive(rng: Generator, shape: tuple[int, ...]) -> Array:
    return rng.uniform(0.5, 1.5, shape)


def _integers(rng: Generator, shape: tuple[int, ...]) -> Array:
    return np.rint(rng.standard_normal(shape) * 1.5)


def _constant_rows(rng: Generator, shape: tuple[int, ...]) -> Array:
    values = np.broadcast_to(rng.standard_normal((*shape[:-1], 1)), shape).copy()
    values.reshape(-1, shape[-1])[1::3] = 0
    return values


def _outliers(rng: Generator, shape: tuple[int, ...]) -> Array:
    return rng.standard_normal(shape) * np.where(rng.random(shape) < 0.01, 100, 1)


def _heavy_end(rng: Generator, shape: tuple[int, ...]) -> Array:
    values = rng.standard_normal(shape)
    values[..., -1] = max(8, shape[-1] ** 0.5)
    return values


def _ascending(rng: Generator, shape: tuple[int, ...]) -> Array:
    return np.sort(rng.standard_normal(shape)) * 3


def _masked(rng: Generator, shape: tuple[int, ...]) -> Array:
    """In turn nearly all of a row's start, of its end, and its middle."""
    values, width = rng.standard_normal(shape), shape[-1]
    rows, most = values.reshape(-1, width), width * 19 // 20
    rows[::3, :most] = rows[1::3, width - most :] = rows[2::3, width // 4 : width // 2] = -np.inf
    return values


def _alike_rows(rng: Generator, shape: tuple[int, ...]) -> Array:
    """Small enough that float16 holds the sum of a column."""
    return np.linspace(0.07, 0.37, shape[-1]) * rng.uniform(0.9, 1.1, shape)


def _heavy_ends(first: float, last: float) -> Fill:
    """Logits near 0 at both ends of a row, which swap from row to row. The rest weigh little."""

    def fill(rng: Generator, shape: tuple[int, ...]) -> Array:
        values = rng.standard_normal(shape) / 4
        rows = values.reshape(-1, shape[-1])
        rows[:, 1:-1] -= np.log(shape[-1]) + 4
        rows[::2, 0] += first
        rows[::2, -1] += last
        rows[1::2, 0] += last
        rows[1::2, -1] += first
        return values

    return fill


def _last_only(rng: Generator, shape: tuple[int, ...]) -> Array:
    return np.broadcast_to(np.arange(shape[-1]) == shape[-1] - 1, shape).astype(float)


def _sprinkled(*specials: float) -> Fill:
    """Few enough that most results do not meet one, and often the first or the last element."""

    def fill(rng: Generator, shape: tuple[int, ...]) -> Array:
        values = rng.standard_normal(shape)
        places = [rng.choice([0, -1]), *rng.integers(0, max(values.size, 1), 2)]
        for n, place in enumerate(places[: min(-(-values.size // 8), 3)], int(rng.integers(2))):
            values.flat[place] = specials[n % len(specials)]
        return values

    return fill


def _one_sign_a_row(rng: Generator, shape: tuple[int, ...]) -> Array:
    return np.asarray(rng.uniform(0.5, 1, shape) * rng.choice([1, 1, -1], (*shape[:-1], 1)))


def _dominant(rng: Generator, shape: tuple[int, ...]) -> Array:
    return rng.standard_normal(shape) + 60 * (rng.random(shape) < 1.5 / max(shape[-1], 3))


def _constant_channels(rng: Generator, shape: tuple[int, ...]) -> Array:
    channels = rng.standard_normal([side if n == 1 else 1 for n, side in enumerate(shape)])
    return np.broadcast_to(channels * 10.0 ** rng.integers(0, 4, channels.shape), shape)


class Pattern(NamedTuple):
    first: Fill
    """For the first floating argument."""
    others: Fill = _normal()
    upstream: Fill = _normal()
    scale: Callable[[DType], float] = lambda dtype: 1
    """Of the first argument."""


PATTERNS: Mapping[str, Pattern] = {
    "normal": Pattern(_normal()),
    # Terms of one sign show a narrow accumulator, and leave nothing to cancellation.
    "positive": Pattern(_positive, _positive, _positive),
    # These sum exactly in any order, so that not even one term can be lost in the bound.
    "integers": Pattern(_integers, _integers, _integers),
    # A block that is left out, or a maximum that is stale, changes the most here.
    "heavy last column": Pattern(_heavy_end, upstream=_last_only),
    "ascending": Pattern(_ascending),
    # An epsilon matters only beside small values.
    "small": Pattern(_normal(1e-3)),
    "all small": Pattern(_normal(0.1), _normal(0.1), _positive),
    "large": Pattern(_normal(40)),
    "all large": Pattern(_normal(6), _normal(6)),
    # An unshifted softmax overflows, and a variance from the mean of squares cancels.
    "offset": Pattern(_normal(offset=30), upstream=_positive),
    "far offset": Pattern(_normal(offset=3000)),
    "far negative offset": Pattern(_normal(offset=-300)),
    "constant rows": Pattern(_constant_rows),
    "outliers": Pattern(_outliers),
    "masked": Pattern(_masked),
}

FOR_KERNELS: Mapping[str, Pattern] = {
    **PATTERNS,
    # Each column keeps its sign when a row is normalized, so a sum over the rows only grows, until
    # a narrow accumulator of whole blocks stops growing with it.
    "alike rows": Pattern(_alike_rows, _alike_rows, _alike_rows),
    # The logarithm of a wide, flat distribution is large, and in 16 bits its rounding hides a whole
    # divergence. Here the columns that matter have small logarithms at any width.
    "heavy first and last column": Pattern(_heavy_ends(0, -3), _heavy_ends(-3, 0), _positive),
}

FOR_SPECS: Mapping[str, Pattern] = {
    **PATTERNS,
    "zero": Pattern(_normal(0)),
    "dominant": Pattern(_dominant),
    "constant channels": Pattern(_constant_channels),
    # A spec asks for these under `extremes`. Squares of the first two leave the format, and sums
    # of the third.
    "huge": Pattern(_normal(), scale=lambda dtype: 8 * dtype.max**0.5),
    "tiny": Pattern(_normal(), scale=lambda dtype: dtype.smallest_normal**0.5 / 64),
    "near the limit": Pattern(_one_sign_a_row, scale=lambda dtype: 0.75 * dtype.max),
    "some NaN": Pattern(_sprinkled(np.nan)),
    "some infinite": Pattern(_sprinkled(np.inf, -np.inf)),
}
