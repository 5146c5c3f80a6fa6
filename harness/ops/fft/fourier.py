"""The discrete Fourier transforms, their frequencies and their shifts.

A transform is Arb's DFT along each axis.
"""

import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from flint import acb, arb, ctx

from harness.expect.answer import UNSPECIFIED
from harness.numerics.dtypes import Array
from harness.numerics.rounding import to_mpfr
from harness.ops.balls import numbers
from harness.ops.shape.rearranging import Axes, axis_list, roll

Half = Literal["input", "output"] | None
"""Which side of a transform is Hermitian, and so stored as its first half."""
Sizes = tuple[int, ...] | None
_LONG, _FEW = 10_000, 4
"""Arb takes seconds over a lane this long, so one with this few impulses is summed directly."""


def _lengths(x: Array, n: int | None, axis: int | None, s: Sizes, axes: Sizes) -> dict[int, int]:
    """The length asked for along each axis, in the order given."""
    if axis is not None:
        s, axes = None if n is None else (n,), (axis,)
    along = [a % x.ndim for a in axes or range(x.ndim)]
    asked = zip(along, s or [-1] * len(along), strict=True)
    return {a: x.shape[a] if length == -1 else length for a, length in asked}


@dataclass(frozen=True)
class Transform:
    """An oracle. It serves both the op along one axis and the op along several."""

    inverse: bool
    half: Half = None

    def __call__(
        self,
        x: Array,
        norm: str,
        n: int | None = None,
        axis: int | None = None,
        s: Sizes = None,
        axes: Sizes = None,
    ) -> Array:
        lengths = _lengths(x, n, axis, s, axes)
        last = list(lengths)[-1]
        if self.half == "input" and n is None and s is None:
            lengths[last] = 2 * lengths[last] - 2
        if x.ndim == 1 and lengths[0] > _LONG and np.count_nonzero(x) <= _FEW:
            return self._of_impulses(x, lengths[0], norm)
        spoilt = ~np.isfinite(x).all(axis=tuple(lengths), keepdims=True)
        with ctx.workprec(128):
            scale = self._scale(norm, arb(math.prod(lengths.values())))
            balls = [acb(value) * scale for value in np.where(spoilt, 0, x).ravel().tolist()]
            data = np.array(balls, object).reshape(x.shape)
            for a, length in lengths.items():
                data = self._along(data, a, length, self.half if a == last else None)
            # The real part leaves out what no Hermitian input holds, as the libraries document.
            found = np.array(numbers(list(data.flat), self.half == "input"), object)
        return np.where(spoilt, np.array(UNSPECIFIED), found.reshape(data.shape))

    def _of_impulses(self, x: Array, n: int, norm: str) -> Array:
        """The defining sum in float64. Its few roundoffs are nothing beside the bound at this n."""
        stored = n // 2 + 1
        k = np.arange(stored if self.half == "output" else n)
        total = np.zeros(len(k), complex)
        for j in np.flatnonzero(x[: stored if self.half == "input" else n]).tolist():
            # The mirror image of a term of a Hermitian input doubles its real part.
            times = 2 if self.half == "input" and 0 < 2 * j < n else 1
            turns = j * k % n / n
            total += times * x[j] * np.exp((2j if self.inverse else -2j) * np.pi * turns)
        total *= float(self._scale(norm, arb(n)))
        return total.real if self.half == "input" else total

    def _scale(self, norm: str, count: Any) -> Any:
        if norm == "ortho":
            return count.rsqrt()
        return 1 / count if (norm == "backward") == self.inverse else 1

    def _along(self, data: Array, axis: int, n: int, half: Half) -> Array:
        lanes = np.moveaxis(data, axis, -1)
        done = np.empty((*lanes.shape[:-1], n // 2 + 1 if half == "output" else n), object)
        for index in np.ndindex(lanes.shape[:-1]):
            lane = [*lanes[index], *[acb(0)] * n][:n]
            if half == "input":
                lane[n // 2 + 1 :] = [value.conjugate() for value in lane[(n - 1) // 2 : 0 : -1]]
            spectrum = acb.dft(lane)
            if self.inverse:
                spectrum[1:] = spectrum[:0:-1]
            done[index] = spectrum[: done.shape[-1]]
        return np.moveaxis(done, -1, axis)


fft, ifft = Transform(False), Transform(True)
rfft, irfft = Transform(False, "output"), Transform(True, "input")
hfft, ihfft = Transform(False, "input"), Transform(True, "output")


def transform_bound(
    x: Array,
    result: Array,
    eps: float,
    underflow: float,
    n: int | None = None,
    axis: int | None = None,
    s: Sizes = None,
    axes: Sizes = None,
) -> Array:
    """Each of the log2 N stages, and the scaling, errs by 3.4 eps of the 2-norm of the result.

    That is Higham's theorem 24.2. Other lengths than powers of two may go through Bluestein's three
    longer transforms. The stored half of a spectrum has at least half of its energy.
    """
    lengths = _lengths(x, n, axis, s, axes)
    sides = [max(length, result.shape[a]) for a, length in lengths.items()]
    stages = 1 + sum(math.log2(m) if m & (m - 1) == 0 else 3 * math.log2(4 * m) for m in sides)
    size = np.abs(result)
    for a in lengths:
        size = np.hypot.reduce(size, axis=a, keepdims=True)
    halved = any(result.shape[a] < length for a, length in lengths.items())
    return np.asarray(
        stages * (3.4 * eps * size * math.sqrt(1 + halved) + math.prod(sides) * underflow)
    )


def fftfreq(n: int, d: float) -> Array:
    cycles = [*range((n + 1) // 2), *range(-(n // 2), 0)]
    return np.array([k / (n * to_mpfr(d)) for k in cycles], object)


def rfftfreq(n: int, d: float) -> Array:
    return np.array([k / (n * to_mpfr(d)) for k in range(n // 2 + 1)], object)


def fftshift(x: Array, axis: Axes | None) -> Array:
    axes = tuple(axis_list(axis, x.ndim))
    return roll(x, tuple(x.shape[a] // 2 for a in axes), axes)


def ifftshift(x: Array, axis: Axes | None) -> Array:
    axes = tuple(axis_list(axis, x.ndim))
    return roll(x, tuple(-(x.shape[a] // 2) for a in axes), axes)
