"""Drops from a long elementwise call each element that only repeats an earlier one."""

import math
from dataclasses import replace

import numpy as np

from harness.backends.call import Call
from harness.backends.outcome import Outcome, Output
from harness.numerics.dtypes import Array

_WORTHWHILE = 4
"""How many times shorter the call must become."""


def shortened(call: Call, outcome: Outcome) -> tuple[Call, Outcome] | None:
    """The shorter call and its outcome.

    An element is dropped only if its inputs and results have the very bits of those one period
    earlier. So every result is still looked at, and a wrong `period` costs only time.
    """
    case, period = call.case, call.case.period
    if not period or case.rows or call.form.writes or call.way or not outcome.outputs:
        return None
    operands = dict(case.arrays())
    results = [array for output in outcome.outputs if (array := output.array) is not None]
    columns = [*operands.values(), *results]
    length = columns[0].size
    if len(results) < len(outcome.outputs) or any(c.shape != (length,) for c in columns):
        return None
    fresh = np.zeros(length, bool)
    fresh[:period] = True
    for words in (words for column in columns for words in _words(column)):
        fresh[period:] |= words[period:] != words[:-period]
    kept = np.flatnonzero(fresh)
    if not 0 < _WORTHWHILE * len(kept) <= length:
        return None
    short = replace(case.with_args(**{name: a[kept] for name, a in operands.items()}), period=0)
    outputs = tuple(
        Output(output.dtype, kept.shape, array[kept].tobytes())
        for output, array in zip(outcome.outputs, results, strict=True)
    )
    return replace(call, case=short), replace(outcome, outputs=outputs)


def judged(whole: Call, short: Call, count: int) -> int:
    """The least that were judged in the whole call, if `count` were in the short one."""
    length, kept = (next(call.case.arrays())[1].size for call in (whole, short))
    return max(count, length - (kept - count) * math.ceil(length / whole.case.period))


def _words(column: Array) -> list[Array]:
    """Its bits, as one column of unsigned integers or two."""
    width = min(column.itemsize, 8)
    count = column.itemsize // width
    flat = np.ascontiguousarray(column).view(f"u{width}")
    return [flat[start::count] for start in range(count)]
