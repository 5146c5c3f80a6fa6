"""Counts the distinct inputs of a cell: its elements, its lanes or its whole cases."""

import zlib
from weakref import WeakKeyDictionary

import numpy as np

from harness.cases.case import Case, broadcast_operands
from harness.kinds.kind import Kind
from harness.numerics.dtypes import Array

_MIXER = np.uint64(0x9E37_79B9_7F4A_7C15)
_MOST_KEPT = 2**19
"""Past this many, only the smallest hashes are kept, and the count is right to about 0.2%."""

_hashed: WeakKeyDictionary[Case, tuple[Array, int]] = WeakKeyDictionary()


class DistinctInputs:
    def __init__(self) -> None:
        self._keys: dict[int, list[Array]] = {}
        """By the number of inputs that one hash stands for."""
        self._halvings: dict[int, int] = {}
        self._counted: WeakKeyDictionary[Case, int] = WeakKeyDictionary()
        self._least = 0

    def at_least(self, count: int) -> None:
        """For inputs that are too many to hash, and that may include the others."""
        self._least = max(self._least, count)

    def add(self, kind: Kind, case: Case, judged: int) -> None:
        """`judged` of its inputs got a verdict in one call."""
        if judged <= self._counted.get(case, 0):
            return
        self._counted[case] = judged
        if case not in _hashed:
            _hashed[case] = _hashes(kind, case)
        keys, weight = _hashed[case]
        keys, weight = keys[: max(judged // weight, 1)], min(weight, judged)
        if halvings := self._halvings.get(weight):
            keys = keys[keys < 2 ** (64 - halvings)]
        parts = self._keys.setdefault(weight, [])
        parts.append(keys)
        if len(keys) > 1000 and sum(map(len, parts)) > 2 * _MOST_KEPT:
            self._thin(weight)

    def _thin(self, weight: int) -> int:
        keys, halvings = np.sort(np.concatenate(self._keys[weight])), self._halvings.get(weight, 0)
        keys = keys[np.append(True, keys[1:] != keys[:-1])[: len(keys)]]
        while len(keys) > _MOST_KEPT:
            halvings += 1
            keys = keys[keys < 2 ** (64 - halvings)]
        self._keys[weight], self._halvings[weight] = [keys], halvings
        return weight * len(keys) << halvings

    def count(self) -> int:
        return max(self._least, sum(map(self._thin, list(self._keys))))


def _hashes(kind: Kind, case: Case) -> tuple[Array, int]:
    """One for each unit of the case, and how many inputs a unit holds."""
    arrays = dict(case.arrays())
    settings = zlib.crc32(repr([v for n, v in case.args.items() if n not in arrays]).encode())
    if kind.pointwise:
        columns = [a.ravel()[: case.period or None] for a in broadcast_operands(case).values()]
    elif case.size and (units := kind.units(case)):
        columns = list(units[0].values())
    else:
        shapes = repr([array.shape for _, array in case.arrays()]).encode()
        whole = zlib.crc32(b"".join([shapes, *(array.tobytes() for _, array in case.arrays())]))
        return np.array([whole << 32 | settings], np.uint64), max(case.size, 1)
    keys = np.full(len(columns[0]), settings, np.uint64)
    for column in columns:
        words = np.ascontiguousarray(column).view(f"u{min(column.itemsize, 8)}")
        if words.size > len(keys):
            words = words.reshape(len(keys), -1).astype(np.uint64)
            words = (words ^ words >> 29) @ (
                np.arange(1, 2 * words.shape[1], 2, dtype="u8") * _MIXER
            )
        keys = (keys ^ words.ravel()) * _MIXER
        keys ^= keys >> 32
    return keys * _MIXER, 1 if kind.pointwise else case.size // len(keys)
