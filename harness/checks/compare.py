"""Compares returned values with an answer, under a contract's terms."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from harness.numerics.distance import Target, distance, target
from harness.numerics.dtypes import Array, widen
from harness.oracles.answer import JUDGED, SCOUTED, SCREENED, UNSETTLED, Answer
from harness.spec.contract import Terms

SYMPTOMS = (
    "",
    "sign of zero",
    "inaccurate part",
    "inaccurate",
    "wrong value",
    "zero for a number",
    "lost infinity",
    "overflow",
    "number for nan",
    "nan for a number",
)
"""By code. Of the two parts of a complex result, the one with the higher code names the symptom."""

(RIGHT, SIGN, PART, INACCURATE, WRONG, ZERO, LOST, OVERFLOW, NOT_NAN, NAN) = range(len(SYMPTOMS))

Signs = Literal["all", "exact", "none"]
"""Which zeros have their sign judged."""

_SETTLED_A_STRATUM = 3
_MOST_SETTLED = 400


@dataclass(frozen=True, eq=False)
class Comparison:
    codes: Array
    """For each element, its symptom's index."""
    errors: Array
    """In ULPs; 0 for an element that was not judged."""
    judged: int
    screened: int
    undecided: int
    settled: dict[int, tuple[Answer, int]]
    """Where the exact answer is, for each wrong element that the screen had only suspected."""


def compare(got: Array, answer: Answer, terms: Terms, skipped: Array | None = None) -> Comparison:
    got = np.ascontiguousarray(widen(got)).reshape(-1)
    state = answer.state
    if "counted" not in answer.cache:
        answer.cache["counted"] = (
            (state == JUDGED) | (state >= SCREENED),
            np.bincount(state, minlength=SCOUTED + 1),
        )
    counted, counts = answer.cache["counted"]
    if skipped is not None:
        counted = counted & ~skipped
        counts = np.bincount(state[~skipped], minlength=SCOUTED + 1)
    judged, screened = int(counts[JUDGED]), int(counts[SCREENED])
    codes, errors = _measure(got, answer, terms)
    if judged + screened < len(got):
        codes[~counted] = errors[~counted] = 0
    if counts[SCOUTED]:
        errors[(state == SCOUTED) & (codes == RIGHT)] = 0
    settled: dict[int, tuple[Answer, int]] = {}
    undecided = int(counts[UNSETTLED])
    if codes.any():
        suspects = np.flatnonzero(codes)
        doubtful = suspects[state[suspects] >= SCREENED]
        judged -= _second_look(
            got, answer, terms, suspects[state[suspects] == JUDGED], codes, errors
        )
        if len(doubtful) and answer.settle:
            chosen = _telling(doubtful, codes, errors, answer.high)
            exact = answer.settle(chosen)
            again = compare(got[chosen], exact, terms)
            codes[doubtful] = errors[doubtful] = 0
            codes[chosen], errors[chosen] = again.codes, again.errors
            settled = {int(chosen[n]): (exact, n) for n in np.flatnonzero(again.codes).tolist()}
            judged += again.judged
            screened -= int((state[doubtful] == SCREENED).sum())
            undecided += again.undecided
    return Comparison(codes, errors, judged + screened, screened, undecided, settled)


def _telling(suspects: Array, codes: Array, errors: Array, right: Array) -> Array:
    """Some suspects of every kind, so that a flood from one cause does not hide another."""
    if len(suspects) <= _MOST_SETTLED // 4:
        return suspects
    suspects = suspects[np.argsort(-errors[suspects], kind="stable")]
    size = np.frexp(np.nan_to_num(np.abs(right[suspects]).astype(np.float64)))[1]
    band = np.sign(size) * np.frexp(np.abs(size))[1] * 2 + (right[suspects].real < 0)
    gravity = np.frexp(np.log2(np.clip(errors[suspects], 1, 2.0**60)))[1]
    strata = (band * 16 + gravity) * 16 + codes[suspects]
    order = np.argsort(strata, kind="stable")
    rank = np.arange(len(order)) - np.searchsorted(strata[order], strata[order])
    spread = order[np.argsort(rank, kind="stable")][: int((rank < _SETTLED_A_STRATUM).sum())]
    return np.asarray(np.sort(suspects[spread[:_MOST_SETTLED]]))


def _second_look(
    got: Array, answer: Answer, terms: Terms, suspects: Array, codes: Array, errors: Array
) -> int:
    """Clear the suspects that a bound or another right answer allows. Returns how many of them
    have a bound that allows anything."""
    if not len(suspects):
        return 0
    slack = answer.slack(suspects) if answer.slack else np.zeros(len(suspects))
    if slack.any():
        codes[suspects] = _measure(got[suspects], answer.take(suspects), terms, slack)[0]
        errors[suspects[np.isinf(slack)]] = codes[suspects[np.isinf(slack)]] = 0
    for n in np.flatnonzero(np.isin(suspects, list(answer.choices))) if answer.choices else ():
        place = int(suspects[n])
        options = answer.choices[place]
        count = len(options.high)
        others = _measure(got[[place] * count], options, terms, slack[[n] * count])
        best = np.lexsort((others[1], others[0]))[0]
        if (others[0][best], others[1][best]) < (codes[place], errors[place]):
            codes[place], errors[place] = others[0][best], others[1][best]
    return int(np.isinf(slack).sum())


def parts_of(answer: Answer, norm: bool) -> Target:
    """The answer's real numbers: for a complex one, both parts of each element in turn."""
    if norm not in answer.cache:
        high = np.ascontiguousarray(answer.high).view(np.float64)
        low = None if answer.low is None else np.ascontiguousarray(answer.low).view(np.float64)
        scale = None
        if norm and answer.dtype.kind == "complex":
            sizes = np.abs(high)
            scale = np.fmax(sizes[::2], sizes[1::2]).repeat(2)
        answer.cache[norm] = target(high, low, answer.dtype.real, scale)
    return answer.cache[norm]  # type: ignore[no-any-return]


def _measure(
    got: Array, answer: Answer, terms: Terms, slack: Array | None = None
) -> tuple[Array, Array]:
    if not answer.dtype.inexact:
        return (got != answer.high) * np.uint8(WRONG), np.zeros(len(got))
    norm = terms.tolerance.norm
    if answer.dtype.kind == "float":
        return _real(got, parts_of(answer, False), terms, slack, "all")
    parts = got.view(np.float64)
    slack = None if slack is None else slack.repeat(2)
    codes, errors = _real(parts, parts_of(answer, norm), terms, slack, signs_of_parts(norm))
    codes, errors = (np.maximum(each[::2], each[1::2]) for each in (codes, errors))
    if codes.any():
        nearest = parts_of(answer, norm).nearest
        infinite, invalid = (_either(test(nearest)) for test in (np.isinf, np.isnan))
        if norm:
            # C99 Annex G: a complex number with one infinite part is the one infinity.
            cleared = np.where(
                infinite, _either(np.isinf(parts)), invalid & _either(np.isnan(parts))
            )
        else:
            both = np.isnan(nearest[::2]) & np.isnan(nearest[1::2])
            cleared = both & _either(np.isnan(parts)) & (terms.nan == "propagate")
            whole = _real(parts, parts_of(answer, True), terms, slack, "none")[0]
            minor = np.isin(codes, (INACCURATE, WRONG, ZERO)) & ~_either(whole) & ~infinite
            codes[minor] = PART
        codes[cleared] = errors[cleared] = 0
    return codes, errors


def signs_of_parts(norm: bool) -> Signs:
    """A part of a complex result that underflows is a difference, whose sign no standard fixes."""
    return "none" if norm else "exact"


def has_sign(exactly_zero: Any, signs: Signs, terms: Terms) -> Any:
    return (terms.signed_zero == "oracle" and signs != "none") & (exactly_zero | (signs == "all"))


def _either(parts: Array) -> Array:
    return np.asarray(np.logical_or(parts[::2], parts[1::2]))


def _real(
    got: Array, right: Target, terms: Terms, slack: Array | None, signs: Signs
) -> tuple[Array, Array]:
    errors = distance(got, right)
    codes = np.zeros(len(got), np.uint8)
    tolerance = terms.tolerance.ulp
    differing = got.view(np.int64) != right.nearest.view(np.int64)
    suspects = np.flatnonzero(differing & ((errors > tolerance) | (got == 0) | (tolerance == 0)))
    if not len(suspects):
        return codes, errors
    value, nearest, error = got[suspects], right.nearest[suspects], errors[suspects]
    bounded = np.zeros(len(suspects)) if slack is None else slack[suspects]
    extra = bounded + (right.dtype.smallest_normal if terms.subnormals != "keep" else 0)
    with np.errstate(all="ignore"):
        allowed = np.where(extra > 0, max(tolerance, 0.5), tolerance) + extra / right.unit[suspects]
        # Near zero, a distance in ULPs can overflow where the absolute one is small.
        within = (np.abs(value - right.high[suspects]) <= extra) & (extra > 0) & np.isfinite(value)
        # A bound so wide that it leaves the format at both ends allows either infinity.
        farthest = (right.dtype.max + np.abs(right.high[suspects])) / right.unit[suspects] + 1
        within |= np.isinf(value) & np.isfinite(farthest) & (farthest <= allowed)
    equal = (value == nearest) | (np.isnan(value) & np.isnan(nearest))
    near = equal | within | ((error <= allowed) & np.isfinite(error) & (allowed > 0))
    flipped = equal & (value == 0) & (bounded == 0) & has_sign(error == 0, signs, terms)
    # An error in the fourth significant digit is no longer a matter of rounding.
    gross = max(64, 2.0 ** (right.dtype.precision - 10))
    codes[suspects] = np.select(
        [flipped, near, np.isnan(value), np.isnan(nearest), value == -nearest, np.isinf(nearest),
         np.isinf(value), value == 0, error > gross],
        [SIGN, RIGHT, NAN, NOT_NAN, WRONG, LOST, OVERFLOW, ZERO, WRONG],
        INACCURATE,
    )  # fmt: skip
    return codes, errors
