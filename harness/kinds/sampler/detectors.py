"""Functions that the texts of events call. Workers and reproducers are given their source."""

from typing import Any

import numpy as np


def together(s: Any, lag: int) -> Any:
    """For disjoint pairs of values: do the values `lag` places on lie in the same order?

    Of independent draws that is true half of the time, whatever their distribution.
    """
    rows = len(s) // (2 * lag)
    s = s[: rows * 2 * lag].reshape(rows, 2, lag)
    a, b = s[:, 0].reshape(-1), s[:, 1].reshape(-1)
    half = len(a) // 2
    a1, a2, b1, b2 = a[:half], a[half : 2 * half], b[:half], b[half : 2 * half]
    untied = ((a1 < a2) | (a1 > a2)) & ((b1 < b2) | (b1 > b2))
    return ((a1 < a2) == (b1 < b2))[untied]


def repeats(s: Any, run: int) -> Any:
    """Does any run of `run` values, a power of two, occur twice? It compares 64-bit hashes."""
    hashes, length = s.reshape(-1).view(np.int64), 1
    while length < run:
        hashes = (hashes ^ (hashes >> 31)) * 0x2545F4914F6CDD1D
        hashes = hashes[:-length] + (hashes[length:] ^ (hashes[length:] >> 29)) * 0x5851F42D4C957F2D
        length *= 2
    hashes = np.sort(hashes)
    return (hashes[1:] == hashes[:-1]).any().reshape(1)
