"""Cuts down columns of values for as long as they still fail."""

from collections.abc import Callable

import numpy as np

from harness.cases.combinations import Columns, length


def least(count: int, fails: Callable[[int], bool]) -> int:
    """A small length that fails, given that 1 does not and `count` does."""
    low, high = 1, count
    while high - low > 1:
        middle = min(4 * low, (low + high) // 2) if high > 4 * low else (low + high) // 2
        low, high = (low, middle) if fails(middle) else (middle, high)
    return high


def shortest(columns: Columns, fails: Callable[[Columns], bool]) -> Columns:
    """Cut ever smaller pieces from both ends, and then single elements from a short rest."""
    step = length(columns) // 2
    while step:
        for kept in (slice(None, -step), slice(step, None)):
            shorter = {name: array[kept] for name, array in columns.items()}
            if length(shorter) and fails(shorter):
                columns = shorter
                step = min(step, length(columns) // 2)
                break
        else:
            step //= 2
    for place in reversed(range(1, length(columns) - 1)) if length(columns) <= 16 else ():
        shorter = {name: np.delete(array, place, 0) for name, array in columns.items()}
        columns = shorter if fails(shorter) else columns
    return columns


def blank(columns: Columns, fails: Callable[[Columns], bool]) -> None:
    """Set to 1 as many values as can be, in ever smaller blocks."""
    spans = [(0, length(columns))]
    for start, stop in spans:
        blanked = {name: array.copy() for name, array in columns.items()}
        for array in blanked.values():
            array[start:stop] = 1
        if all(blanked[name].tobytes() == columns[name].tobytes() for name in columns):
            continue
        if fails(blanked):
            columns = blanked
        elif stop - start > 1 and len(spans) < 60:
            spans += [(start, (start + stop) // 2), ((start + stop) // 2, stop)]
