"""Matrices of a chosen condition number, structure and scale."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from numpy.random import Generator

from harness.numerics.dtypes import Array, DType

Kind = Literal["square", "rectangular", "hermitian", "definite"]


def _noise(rng: Generator, dtype: DType, *shape: int) -> Array:
    real = rng.normal(size=shape)
    return real + 1j * rng.normal(size=shape) if dtype.kind == "complex" else real


def product(a: Array, b: Array) -> Array:
    """a @ b without BLAS, whose last bits change with the machine and the number of threads."""
    return np.asarray((a[..., :, :, None] * b[..., None, :, :]).sum(axis=-2))


def _unitary(rng: Generator, dtype: DType, n: int) -> Array:
    """A product of random reflections, with random signs so that its determinant varies."""
    q = np.diag(np.sign(_noise(rng, dtype, n)))
    for v in _noise(rng, dtype, n, n, 1):
        q = q - v * product(v.conj().T, q) * (2 / (np.abs(v) ** 2).sum())
    return q


def with_sizes(
    rng: Generator, dtype: DType, kind: Kind, shape: tuple[int, int], sizes: Array
) -> Array:
    """A matrix with these singular values, in float64 or complex128."""
    left = _unitary(rng, dtype, shape[0])[:, : len(sizes)]
    if kind in ("square", "rectangular"):
        return product(left * sizes, _unitary(rng, dtype, shape[1])[: len(sizes)])
    signs = rng.choice([-1, 1], len(sizes)) if kind == "hermitian" else 1
    return hermitian(product(left * sizes * signs, left.conj().T))


def hermitian(matrix: Array) -> Array:
    return np.asarray((matrix + matrix.conj().T) / 2)


def conditioned(
    rng: Generator, dtype: DType, kind: Kind, shape: tuple[int, ...], condition: float = 4
) -> Array:
    """A stack of matrices whose singular values fall evenly, in ratio, by `condition`."""
    *batch, rows, columns = shape
    stack = np.zeros(shape, complex if dtype.kind == "complex" else float)
    for index in np.ndindex(*batch):
        sizes = rng.uniform(1, 3) * condition ** -np.linspace(0, 1, min(rows, columns))
        stack[index] = with_sizes(rng, dtype, kind, (rows, columns), sizes)
    return stack


def structured(rng: Generator, dtype: DType, kind: Kind, n: int) -> Iterator[Array]:
    """Regular matrices that take a shortcut, need pivoting, or have values that repeat."""
    plain, identity = conditioned(rng, dtype, kind, (n, n)), np.identity(n)
    whole = np.round(2 * _noise(rng, dtype, n, n))
    yield identity
    yield np.diag(rng.permutation(n) + 1.5)
    yield hermitian(2 * whole) + 12 * n * identity
    yield 2 * identity - np.eye(n, k=1) - np.eye(n, k=-1)
    # One value dwarfs the rest, so that the terms of a cofactor expansion cancel.
    yield (1 + np.sqrt(dtype.eps) * identity) / 3
    for spread in (0, np.sqrt(dtype.eps)):
        yield with_sizes(rng, dtype, kind, (n, n), 1 + spread * np.arange(n)[::-1])
    if kind != "definite":
        # The leading entry is no pivot: it is 0, or so small that using it wipes out the rest.
        yield identity[::-1]
        yield identity[::-1] + dtype.eps**2 * identity + hermitian(plain) / 8 * (1 - identity)
        yield -identity
    if kind in ("square", "rectangular"):
        yield np.triu(plain) + 4 * identity
        yield np.tril(plain) + 4 * identity
        yield np.roll(identity, 1, axis=0) * (1 + np.arange(n))


def deficient(rng: Generator, dtype: DType, kind: Kind, shape: tuple[int, int]) -> Iterator[Array]:
    """Matrices of less than full rank, exactly so in any float format."""
    rows, columns = shape
    for rank in (1, min(shape) - 1):
        left = np.round(2 * _noise(rng, dtype, rows, rank))
        right = np.round(2 * _noise(rng, dtype, rank, columns))
        yield product(left, right if kind in ("square", "rectangular") else left.conj().T)
    blank = conditioned(rng, dtype, kind, shape)
    blank[1], blank[:, 1] = 0, 0
    yield blank
    yield np.zeros(shape)
