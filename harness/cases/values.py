"""Random values of a dtype, from a generator that the caller seeds."""

import numpy as np
from numpy.random import Generator

from harness.cases import edges
from harness.cases.edges import convert, join
from harness.numerics.dtypes import Array, DType

Shape = int | tuple[int, ...]


def plain(rng: Generator, dtype: DType, shape: Shape) -> Array:
    """Nonzero values of moderate size, on which nothing overflows."""
    if dtype.kind == "complex":
        return join(plain(rng, dtype.real, shape), plain(rng, dtype.real, shape), dtype)
    if dtype.kind == "bool":
        return np.asarray(rng.random(shape) < 0.5)
    signs = 1 if dtype.kind == "unsigned" else rng.integers(0, 2, shape) * 2 - 1
    sizes = rng.uniform(0.1, 4, shape) if dtype.inexact else rng.integers(1, 10, shape)
    return convert(np.asarray(signs * sizes), dtype)


def spiked(rng: Generator, dtype: DType, shape: Shape, share: float = 0.25) -> Array:
    """Plain values with core edges among them."""
    values = plain(rng, dtype, shape)
    chosen = np.asarray(rng.random(shape) < share)
    values[chosen] = rng.choice(edges.core(dtype), int(chosen.sum()))
    return values


def huge(dtype: DType) -> float:
    """A scale that fits the dtype, as its reciprocal does, while neither one's square does."""
    return 2.0 ** int(0.7 * dtype.emax)


def first_repeated(array: Array) -> Array:
    """Constant along the first axis, so that the `expanded` layout can give it a stride of 0."""
    return np.repeat(array[:1], len(array), axis=0)


def bit_patterns(rng: Generator, dtype: DType, shape: Shape) -> Array:
    """Uniform over bit patterns, except that no NaN is a signalling one."""
    if dtype.kind == "complex":
        parts = [bit_patterns(rng, dtype.real, shape) for _ in range(2)]
        return join(parts[0], parts[1], dtype)
    if dtype.kind == "bool":
        return plain(rng, dtype, shape)
    bits = rng.integers(0, 2**dtype.bits, shape, dtype=np.dtype(f"uint{dtype.bits}"))
    return _quieted(np.asarray(bits), dtype)


def every_value(dtype: DType) -> Array:
    """All the values of an enumerable dtype."""
    return _quieted(np.arange(2**dtype.bits, dtype=f"uint{dtype.bits}"), dtype)


def _quieted(bits: Array, dtype: DType) -> Array:
    # IEEE 754 treats signalling NaNs apart (pow(1, sNaN) is NaN), and array libraries do not.
    # A format with no infinity has no signalling NaN either.
    if dtype.has_infinity:
        infinity = (2 * dtype.emax + 1) << (dtype.precision - 1)
        is_nan = (bits & (2 ** (dtype.bits - 1) - 1)) > infinity
        bits[is_nan] |= 1 << (dtype.precision - 2)
    return bits.view(dtype.numpy)


def dense(rng: Generator, dtype: DType, count: int) -> Array:
    """Values spread over the magnitudes that people use, with no gap left by chance."""
    if dtype.kind == "complex":
        return join(dense(rng, dtype.real, count), dense(rng, dtype.real, count), dtype)
    if not dtype.inexact:
        return _every_width(rng, dtype, count)
    strata = (np.arange(count) + rng.random(count)) / count
    # The share of the values that lies below each power of two.
    exponents = np.interp(strata, [0, 0.1, 0.25, 0.85, 0.95, 1], [-64, -12, -3, 5, 10, 64])
    sizes = np.exp2(np.clip(exponents, dtype.emin - 1 - dtype.precision, dtype.emax))
    sizes[7::23] = _shortened(sizes[7::23])
    sizes[5::11] = _near_whole(rng, dtype, len(sizes[5::11]))
    sizes[::2] *= -1
    return convert(rng.permutation(sizes), dtype)


def _shortened(sizes: Array) -> Array:
    """To four bits. Kernels change formula at such round numbers, which chance never draws."""
    fractions, exponents = np.frexp(sizes)
    return np.asarray(np.ldexp(np.floor(fractions * 16), exponents - 4))


def _near_whole(rng: Generator, dtype: DType, count: int) -> Array:
    """At every distance from 1 and a few other points where zeros, poles and branch points lie."""
    # Seven centres, two sides and the caller's two signs meet in every way.
    centres = np.resize([1, 0.5, 1, 2, 1, 3, 7], count)
    exponents = 2 + (dtype.precision - 2) * (np.arange(count) + rng.random(count)) / count
    return np.asarray(centres * (1 + np.resize([1, 1, -1, -1], count) * np.exp2(-exponents)))


def _every_width(rng: Generator, dtype: DType, count: int) -> Array:
    values = bit_patterns(rng, dtype, count)
    if dtype.kind == "bool":
        return values
    return np.asarray(values >> rng.integers(0, dtype.bits, count).astype(dtype.numpy))


def bulk(rng: Generator, dtype: DType, count: int) -> Array:
    """Half uniform over bit patterns, half dense."""
    half = count // 2
    return np.concatenate([bit_patterns(rng, dtype, half), dense(rng, dtype, count - half)])
