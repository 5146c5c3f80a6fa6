"""The values of each dtype at which ops go wrong, whatever the op."""

import math
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from harness.numerics.dtypes import Array, DType, widen
from harness.worker.floats import round_to


def convert(values: Iterable[Any] | Array, dtype: DType) -> Array:
    """Numbers as an array of `dtype`: floats round once, and integers wrap."""
    if not dtype.inexact and not isinstance(values, np.ndarray):
        values = np.array([int(value) % 2**64 for value in values], np.uint64)
    array = np.asarray(values if isinstance(values, np.ndarray) else list(values))
    with np.errstate(all="ignore"):
        if dtype.kind != "complex":
            array = array.real if array.dtype.kind == "c" else array
        if dtype.kind == "float":
            array = round_to(array.astype(np.float64), None, dtype)
        elif not dtype.inexact and array.dtype.kind not in "biu":
            array = np.nan_to_num(np.rint(array.astype(np.float64))).astype(np.int64)
        return np.asarray(array).astype(dtype.numpy)


def distinct(values: Array) -> Array:
    """Without repeats, in order. The two zeros and the two NaNs count as different."""
    keys = np.ascontiguousarray(values).view(f"V{values.itemsize}")
    return values[np.sort(np.unique(keys, return_index=True)[1])]


def join(real: Array, imag: Array, dtype: DType) -> Array:
    """Complex numbers from parts. Arithmetic would spoil infinities and signed zeros."""
    real, imag = np.broadcast_arrays(real, imag)
    joined = np.empty(real.shape, dtype.numpy)
    with np.errstate(all="ignore"):
        joined.real, joined.imag = real, imag
    return joined


def _crossed(real: Array, imag: Array, dtype: DType) -> Array:
    return join(real[:, None], imag[None, :], dtype).ravel()


@cache
def core(dtype: DType) -> Array:
    """The dozen or so edges that are crossed fully, over arguments and over complex parts."""
    if dtype.kind == "complex":
        return _crossed(core(dtype.real), core(dtype.real), dtype)
    if dtype.kind == "float":
        limits = [dtype.max, -dtype.max, dtype.smallest_subnormal]
        return convert([1, 0.5, 3, -1, -2.5, 0.0, -0.0, np.inf, -np.inf, np.nan, *limits], dtype)
    return _integers([1, 2, 3, 0, -1, -7, 12, dtype.min, dtype.max], dtype)


@cache
def wide(dtype: DType) -> Array:
    """Every edge of the dtype, the core ones first."""
    if dtype.kind == "complex":
        more = _complex_edges(dtype)
    elif dtype.kind == "float":
        sizes = convert(_float_magnitudes(dtype), dtype)
        more = np.concatenate([sizes, convert(-widen(sizes), dtype)])
    else:
        more = _integers(_integer_edges(dtype), dtype)
    return distinct(np.concatenate([core(dtype), more]))


def _float_magnitudes(dtype: DType) -> list[float]:
    eps, whole = dtype.eps, 2.0**dtype.precision
    return [
        *(0.0, math.inf, math.nan, dtype.max, 0.625 * dtype.max),
        # Both ends of the subnormals, and the first normal number.
        *(dtype.smallest_subnormal, dtype.smallest_normal * (1 - eps), dtype.smallest_normal),
        # Squares that underflow or overflow, in ops whose answer fits.
        *(0.75 * math.sqrt(dtype.smallest_subnormal) / 4, 1.5 * math.sqrt(dtype.max)),
        # Lost, or nearly lost, when added to 1.
        *(0.375 * eps, 3 * eps, math.sqrt(eps)),
        # Neighbours of 1, and halves, where rounding ties.
        *(1 - eps / 2, 1, 1 + eps, 0.5 - eps / 4, 0.5, 1.5, 2.5, whole / 2 - 0.5),
        # Small integers: poles, exponents with fast paths, exact quotients.
        *(2, 3, 4, 6, 0.1, 1 / 3, 0.75),
        *(math.pi / 2, math.pi),
        # Tails, where functions saturate or leave a series for an asymptote.
        *(10, 20, 50, 100, 200, 1000),
        # Where floats stop holding every integer, and where integer types end.
        *(whole - 1, whole, whole + 2, 2.0**24, 2.0**31, 2.0**53, 2.0**63),
    ]


def _complex_edges(dtype: DType) -> Array:
    parts = wide(dtype.real)
    # Each part's edges on and just off both axes, where the branch cuts are.
    near_axis = convert([0.0, -0.0, 0.75, -(dtype.eps**2)], dtype.real)
    angles = np.array([0.001, 0.6, 1.0, 2.5, -0.3, -2.0])
    circle = np.exp(1j * angles)
    units = convert([1, -1], dtype.real)
    gaps = convert([dtype.smallest_normal**0.75, -(dtype.eps**1.5), dtype.eps**0.6], dtype.real)
    return np.concatenate(
        [
            _crossed(parts, near_axis, dtype),
            _crossed(near_axis, parts, dtype),
            # Beside the branch points, by gaps whose squares underflow or are lost next to 1.
            _crossed(units, gaps, dtype),
            _crossed(gaps, units, dtype),
            # Parts of like size, so that both matter to the modulus.
            join(parts, parts, dtype),
            join(parts, parts * dtype.real.numpy.type(-0.75), dtype),
            join(parts, np.roll(parts, 17), dtype),
            # |z| = 1 and |1 + z| = 1: the real part of a logarithm cancels.
            np.concatenate([circle, circle - 1]).astype(dtype.numpy),
        ]
    )


def _integer_edges(dtype: DType) -> list[int]:
    root = math.isqrt(dtype.max)
    # Where narrower integers, float32 and float64 run out.
    powers = [2**k + step for k in (8, 16, 24, 31, 53, 62) for step in (-1, 0, 1)]
    shifts = [dtype.bits - 1, dtype.bits, dtype.bits + 1]
    sizes = [1, 2, 3, 5, 6, 10, 100, root, root + 1, dtype.max // 2 + 1, dtype.max - 1, dtype.max]
    return [*shifts, *sizes, *powers, *(-n for n in sizes + powers[2::3])]


def _integers(values: Iterable[int], dtype: DType) -> Array:
    return distinct(convert([n for n in values if dtype.min <= n <= dtype.max], dtype))
