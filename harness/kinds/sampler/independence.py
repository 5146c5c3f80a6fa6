"""The events that show draws which depend on one another."""

import math
from collections.abc import Iterator

import numpy as np

from harness.kinds.sampler.events import Event
from harness.kinds.sampler.fit import Cells

_LAGS = (1, 2, 3, 4, 8, 16)
"""Neighbours, and the widths of vector registers."""

_CHANCE_REPEAT = 1e-7
"""Under 2^20 values make 2^39 pairs of runs. Each is equal, or has equal hashes, once in 2^63."""


def events(cut: Cells, rows: int) -> Iterator[Event]:
    """For blocks that are made of calls of `rows` draws each."""
    marginal, symptom = cut.marginal, "dependent draws"
    name, statistic = ("x", None) if marginal.text == "x" else ("s", marginal.text)
    middle = float(cut.edges[np.abs(cut.low + cut.high - 1)[1:-1].argmin()])
    for lag in dict.fromkeys([*_LAGS, max(rows // 2, 1), rows]):
        yield Event(f"together({name}, {lag})", 0.5, 0.5, symptom, "pairs", statistic)
    if not marginal.discrete:
        # Draws that share a radius, as Box and Muller's do, are uncorrelated but for their size.
        for lag in (1, 8):
            text = f"together(abs({name} - {middle:.3g}), {lag})"
            yield Event(text, 0.5, 0.5, symptom, "pairs", statistic)
    if cut.fullest < 0.95:
        length = 64 / -math.log2(max(cut.fullest, 1 / 16))
        text = f"repeats({name} * 1, {2 ** math.ceil(math.log2(length))})"
        yield Event(text, 0, _CHANCE_REPEAT, symptom, "blocks", statistic)
