"""Counts the distinct inputs of OpInfo's samples."""

from collections.abc import Iterable, Sequence

import numpy as np


def distinct(calls: Iterable[Sequence[np.ndarray]]) -> int:
    """The distinct values, or pairs of them, among same-shaped operands, by a 64-bit hash."""
    seen = []
    for operands in calls:
        key = np.zeros(operands[0].size, np.uint64)
        for operand in operands:
            with np.errstate(invalid="ignore"):
                values = operand.astype(np.complex128).ravel()
            for part in (values.real, values.imag):
                key = (key ^ part.view(np.uint64)) * np.uint64(0x9E37_79B9_7F4A_7C15)
                key ^= key >> np.uint64(32)
        seen.append(_unique(key))
    return len(_unique(np.concatenate(seen)))


def _unique(keys: np.ndarray) -> np.ndarray:
    keys = np.sort(keys)
    return np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])
