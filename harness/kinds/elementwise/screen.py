"""The fast screen: the op in a wider float type, trusted only where the exact oracle agrees."""

from collections.abc import Callable, Mapping

import numpy as np

from harness.expect.answer import FREE, JUDGED, SCREENED, Answer
from harness.numerics.dtypes import FLOAT64, Array, DType
from harness.worker.floats import distance, target, ulp

LONG_DOUBLE_IS_WIDER = np.finfo(np.longdouble).nmant >= 63
AUDIT_ULP = 1 / 8
"""How far from the exact value the screen may be, in ULPs of the dtype being judged."""

_AUDITED_A_BAND = 2
_EXACT_WHERE_UNTRUSTED = 300
_BAND_EDGES = np.array([-1022, -500, -126, -60, -30, -14, -7, -3, -1, 0, 1, 2, 3, 5, 7, 10, 20, 64])
_BAND_OF = np.searchsorted(_BAND_EDGES, np.arange(2048) - 1023, side="right").astype(np.uint8)


def wider_type(dtype: DType) -> type[np.inexact] | None:
    if dtype.precision < FLOAT64.precision:
        return np.complex128 if dtype.kind == "complex" else np.float64
    if LONG_DOUBLE_IS_WIDER:
        return np.clongdouble if dtype.kind == "complex" else np.longdouble
    return None


def as_pairs(values: Array, dtype: DType) -> tuple[Array, Array | None]:
    """The screen's results in the form that answers take."""
    if not dtype.inexact:
        return values.astype(dtype.numpy), None
    narrow = np.complex128 if dtype.kind == "complex" else np.float64
    high = values.astype(narrow)
    if values.real.dtype.itemsize <= 8:
        return high, None
    parts = high.view(np.float64)
    rest = values.astype(np.result_type(values, narrow)).view(np.longdouble) - parts
    low = (rest / ulp(parts, FLOAT64)).astype(np.float64)
    low[~np.isfinite(low)] = 0
    return high, low.view(narrow)


def bands(operand: Array) -> Array:
    """A small number for each element that says its sign and its band of magnitude."""
    size = (
        np.maximum(abs(operand.real), abs(operand.imag)) if operand.dtype.kind == "c" else operand
    )
    exponent = (size.astype(np.float64, copy=False).view(np.int64) >> 52) & 0x7FF
    return np.asarray(_BAND_OF[exponent] * 2 + (operand.real < 0))


def audited(
    screened: Answer, operands: Mapping[str, Array], exact: Callable[[Array], Answer], norm: bool
) -> Answer:
    """Where a band fails its audit, the exact oracle judges a few values and the rest go free."""
    band = bands(next(iter(operands.values())))
    order = np.argsort(band, kind="stable")
    ends = np.cumsum(np.bincount(band))
    starts = np.concatenate([[0], ends[:-1]])
    picks = (
        starts[:, None] + (ends - starts)[:, None] * np.arange(_AUDITED_A_BAND) // _AUDITED_A_BAND
    )
    sample = order[np.unique(picks[ends > starts])]
    truth = exact(sample)
    wrong = disagrees(screened.take(sample), truth, norm) & (truth.state == JUDGED)
    wrong[list(truth.choices)] = False
    screened.state[screened.state == JUDGED] = SCREENED
    screened.settle = exact
    if wrong.any():
        untrusted = np.flatnonzero(np.isin(band, band[sample[wrong]]))
        screened.state[untrusted] = FREE
        kept = untrusted[:: 1 + len(untrusted) // _EXACT_WHERE_UNTRUSTED]
        _overwrite(screened, kept, exact(kept))
        screened.slack = lambda chosen: _slack(exact(chosen))
    return screened


def _slack(answer: Answer) -> Array:
    count = len(answer.state)
    return answer.slack(np.arange(count)) if answer.slack else np.zeros(count)


def disagrees(screened: Answer, truth: Answer, norm: bool) -> Array:
    if not truth.dtype.inexact:
        return np.asarray(screened.high != truth.high)
    parts = 2 if truth.dtype.kind == "complex" else 1
    high = truth.high.view(np.float64)
    low = None if truth.low is None else truth.low.view(np.float64)
    scale = np.abs(high).reshape(-1, parts).max(axis=1).repeat(parts) if norm else None
    right = target(high, low, truth.dtype, scale)
    if screened.low is not None and right.shift is not None:
        with np.errstate(all="ignore"):
            rest = screened.low.view(np.float64) * (ulp(high, FLOAT64) / right.unit)
            right.shift[:] -= np.nan_to_num(rest)
    got = screened.high.view(np.float64)
    error = distance(got, right)
    # Beyond the dtype's range, all that matters is that both overflow.
    error[~np.isfinite(right.nearest) & (got * np.sign(high) > truth.dtype.max)] = 0
    return np.asarray((error > AUDIT_ULP).reshape(-1, parts).any(axis=1))


def _overwrite(answer: Answer, index: Array, exact: Answer) -> None:
    answer.high[index], answer.state[index] = exact.high, exact.state
    if exact.low is not None and answer.low is None:
        answer.low = np.zeros_like(answer.high)
    if answer.low is not None:
        answer.low[index] = 0 if exact.low is None else exact.low
    answer.choices |= {int(index[place]): options for place, options in exact.choices.items()}
