"""Which results of one call differ between two outcomes, how, and by how much."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from harness.backends.outcome import Outcome, Output
from harness.numerics.dtypes import DTYPES, Array, widen

KINDS = ("", "sign of zero", "value", "NaN", "dtype", "shape", "error")
"""By code. Where a result differs in two ways, the higher code names it."""

SAME, SIGN, VALUE, NAN, DTYPE, SHAPE, ERROR = range(len(KINDS))


@dataclass(frozen=True, eq=False)
class Changes:
    """For each element of one output, or once for a call whose outputs cannot be paired."""

    codes: Array
    steps: Array
    compared: Array
    whole: bool = False


def between(old: Outcome, new: Outcome, position: int, rows: Collection[int]) -> Changes | None:
    """`rows` are left out. None if neither has a result: exceptions are not compared."""
    answered = [bool(outcome.outputs) and not outcome.trouble for outcome in (old, new)]
    if not all(answered):
        return _whole(ERROR) if any(answered) else None
    if len(old.outputs) != len(new.outputs):
        return _whole(SHAPE)
    if position >= len(old.outputs):
        return None
    changes = _of_outputs(old.outputs[position], new.outputs[position])
    if rows and not changes.whole and changes.codes.size:
        count = old.outputs[position].shape[0]
        left_out = np.isin(np.arange(count), list(rows)).repeat(changes.codes.size // count)
        changes.codes[left_out], changes.steps[left_out] = SAME, 0
        changes.compared[left_out] = False
    return changes


def _whole(code: int) -> Changes:
    return Changes(np.array([code], np.uint8), np.zeros(1), np.ones(1, bool), whole=True)


def _of_outputs(old: Output, new: Output) -> Changes:
    a, b = old.array, new.array
    if old.shape != new.shape:
        return _whole(SHAPE)
    if a is None or b is None:
        return _whole(DTYPE if old.dtype != new.dtype else SAME if old.data == new.data else VALUE)
    codes, steps = np.zeros(a.size, np.uint8), np.zeros(a.size)
    if old.dtype != new.dtype:
        return Changes(codes + DTYPE, steps, np.ones(a.size, bool)) if a.size else _whole(DTYPE)
    if old.data != new.data:
        part = DTYPES[old.dtype].real.numpy
        by_part = elementwise(a.reshape(-1).view(part), b.reshape(-1).view(part))
        codes, steps = (each.reshape(a.size, -1).max(axis=1) for each in by_part)
    return Changes(codes, steps, np.ones(a.size, bool))


def elementwise(a: Array, b: Array) -> tuple[Array, Array]:
    """The code of each pair of real numbers, and the steps of their dtype from one to the other.

    All NaNs are the same result. An infinity is one step beyond the largest number.
    """
    x, y = widen(a), widen(b)
    ranks = _rank(a), _rank(b)
    steps = (np.maximum(*ranks) - np.minimum(*ranks)).astype(np.float64)
    codes = np.where(steps > 0, VALUE, SAME).astype(np.uint8)
    if x.dtype.kind == "f":
        codes[(steps == 0) & (np.signbit(x) != np.signbit(y))] = SIGN
        nan = np.isnan(x) | np.isnan(y)
        codes[nan], steps[nan] = np.where(np.isnan(x) == np.isnan(y), SAME, NAN)[nan], 0
    return codes, steps


def _rank(values: Array) -> Array:
    """Unsigned integers in the order of the values, in which neighbours differ by 1."""
    bits = values.view(f"u{values.itemsize}").astype(np.uint64)
    sign = np.uint64(1 << (8 * values.itemsize - 1))
    if values.dtype.kind in "bu":
        return bits
    if values.dtype.kind == "i":
        return bits ^ sign
    return np.where(bits >= sign, sign - (bits ^ sign), sign + bits)
