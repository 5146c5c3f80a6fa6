"""Numbers the inputs of a sweep: the bits of an index are those of the operands, side by side."""

from __future__ import annotations

from typing import Any

import numpy as np

from .wire import AS_BITS, Host, carrier, readable


def widen(values: Host, dtype: str) -> Host:
    wide = readable(values, dtype).astype(np.float64)
    if dtype == "float16":
        # NumPy converts halves in software, which leaves a signalling NaN signalling.
        wide *= 1
    return wide


class Space:
    """Every input of an op. `unspecified` may name nan, inf and subnormal operands."""

    def __init__(self, dtype: str, arity: int, unspecified: tuple[str, ...] = ()) -> None:
        self.dtype, self.arity = dtype, arity
        self.width = 8 * np.dtype(carrier(dtype)).itemsize
        self.size = 1 << (self.width * arity)
        self.segment = max(self.size >> 12, 128)
        """The inputs that share a summary. Their first operands lie within one binade."""
        self.block = min(self.segment, 1 << 16)
        """The inputs of one call on the host: it and its reference stay in the cache."""
        self._steps = np.arange(self.block, dtype=np.uint32)
        self._magnitude = (1 << (self.width - 1)) - 1
        # A dtype that travels as bits is the upper end of a float that NumPy has.
        stored = np.finfo(AS_BITS[dtype][1] if dtype in AS_BITS else dtype)
        fraction = (1 << (stored.nmant - stored.bits + self.width)) - 1
        inf = self._magnitude - fraction
        self._signalling = (inf + 1, inf + fraction // 2)
        spans = {"nan": (inf + 1, self._magnitude), "inf": (inf, inf), "subnormal": (1, fraction)}
        self._unspecified = [spans[name] for name in unspecified]

    def indices(self, start: int) -> Host:
        """Those of the block that begins at `start`."""
        return self._steps + np.uint32(start)

    def bits(self, indices: Host) -> list[Host]:
        if self.width == 32:
            return [indices]
        return [(indices >> np.uint32(shift)).astype(np.uint16) for shift in (16, 0)[-self.arity :]]

    def operands(self, indices: Host) -> list[Host]:
        """As adapters take them."""
        return [each.view(carrier(self.dtype)) for each in self.bits(indices)]

    def may_be_unspecified(self, start: int, count: int) -> bool:
        first = start & self._magnitude
        spans = self._unspecified
        return any(self.arity > 1 or low - count < first <= high for low, high in spans)

    def unspecified(self, indices: Host) -> Any:
        return self._within(indices, self._unspecified)

    def signalling(self, indices: Host) -> Any:
        """Which inputs hold a signalling NaN."""
        return self._within(indices, [self._signalling])

    def _within(self, indices: Host, spans: list[tuple[int, int]]) -> Any:
        inside = np.zeros(len(indices), bool)
        for bits in self.bits(indices):
            size = bits & self._magnitude
            for low, high in spans:
                inside |= (size >= low) & (size <= high)
        return inside
