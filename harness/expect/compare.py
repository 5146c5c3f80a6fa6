"""Puts returned values to the rule, settles the suspects exactly, and names their symptoms."""

from dataclasses import dataclass

import numpy as np

from harness.expect.answer import JUDGED, SCREENED, UNAUDITED, UNSETTLED, Answer, concatenate
from harness.numerics.dtypes import FLOAT8, Array, DType, widen
from harness.spec.contract import ValueContract
from harness.worker.floats import distance, gross_error
from harness.worker.rule import (
    ANY_INFINITY,
    ANY_NAN,
    ANYTHING,
    Accuracy,
    Expectation,
    accepts_numbers,
    accepts_rows,
    either,
    expect,
)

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
    share: float | None = None
    """The most of its allowance that an accepted element used."""


def accuracy_of(terms: ValueContract, dtype: DType) -> Accuracy:
    # No processor flushes an 8-bit float: its subnormals are normal in the float that computes it.
    tolerance, flush = terms.tolerance, terms.subnormals != "keep" and dtype not in FLOAT8
    signed, spreads = terms.signed_zero == "oracle", terms.nan == "propagate"
    return Accuracy(
        tolerance.ulp, tolerance.norm, signed, flush, spreads, dtype.name in terms.saturating
    )


def expectation(answer: Answer, terms: ValueContract) -> Expectation:
    """Without bounds and alternatives, which are costly. So it can pass a value, and fails none."""
    accuracy = accuracy_of(terms, answer.dtype)
    if accuracy not in answer.cache:
        bound = np.ravel(answer.derived.bound) if answer.derived else None
        expected = expect(answer.high, answer.low, answer.dtype, accuracy, bound)
        answer.cache[accuracy] = expected
        unjudged = (answer.state != JUDGED) & (answer.state < SCREENED)
        expected.flags[unjudged.repeat(expected.parts)] = ANYTHING
    return answer.cache[accuracy]


def exact_expectation(answer: Answer, terms: ValueContract, places: Array) -> Expectation:
    """All that is right at some places where the exact oracle has answered."""
    return _exact_rows(answer, terms, places)[0]


def _exact_rows(
    answer: Answer, terms: ValueContract, places: Array
) -> tuple[Expectation, Answer, Array]:
    rows, elements = answer.take(places), np.arange(len(places))
    bound = answer.slack(places) if answer.slack else np.zeros(len(places))
    if tied := rows.choices:
        counts = [len(options.high) for options in tied.values()]
        elements = np.concatenate([elements, np.repeat(list(tied), counts)])
        rows = concatenate([rows, *tied.values()])
    expected = expect(
        rows.high, rows.low, rows.dtype, accuracy_of(terms, rows.dtype), bound[elements]
    )
    return expected._replace(elements=elements), rows, bound[elements]


def compare(
    got: Array, answer: Answer, terms: ValueContract, skipped: Array | None = None
) -> Comparison:
    got = np.ascontiguousarray(widen(got)).reshape(-1)
    state, expected = answer.state, expectation(answer, terms)
    if skipped is not None:
        expected = expected._replace(flags=expected.flags | skipped.repeat(expected.parts))
    counts = np.bincount(state if skipped is None else state[~skipped], minlength=UNAUDITED + 1)
    judged, screened, undecided = (int(counts[n]) for n in (JUDGED, SCREENED, UNSETTLED))
    accepted, codes = accepts_rows(expected, got), np.zeros(len(got), np.uint8)
    errors = _errors(got, expected, accepted)
    if counts[UNAUDITED]:
        errors[(state == UNAUDITED) & accepted] = 0
    settled: dict[int, tuple[Answer, int]] = {}
    suspects = np.flatnonzero(~accepted)
    shares = []
    # A bound is worked out only for the elements that need it, unless a formula gave it.
    if answer.derived or (terms.tolerance.ulp >= 1 and not terms.tolerance.bound):
        bound = np.ravel(answer.derived.bound) if answer.derived else None
        shares += _shares(errors, accepted, expected, terms, bound)
    if len(answered := suspects[state[suspects] == JUDGED]):
        codes[answered], errors[answered], unbounded, used = _settle(got, answer, terms, answered)
        judged, shares = judged - unbounded, shares + used
    if len(doubtful := suspects[state[suspects] >= SCREENED]) and answer.settle:
        rough = expect(answer.high[doubtful], None, answer.dtype, accuracy_of(terms, answer.dtype))
        codes[doubtful] = _symptoms(got[doubtful], rough, errors[doubtful])
        chosen = _telling(doubtful, codes, errors, answer.high)
        exact = answer.settle(chosen)
        again = compare(got[chosen], exact, terms)
        codes[doubtful] = errors[doubtful] = 0
        codes[chosen], errors[chosen] = again.codes, again.errors
        settled = {int(chosen[n]): (exact, n) for n in np.flatnonzero(again.codes).tolist()}
        judged += again.judged
        screened -= int((state[doubtful] == SCREENED).sum())
        undecided += again.undecided
        shares += [] if again.share is None else [again.share]
    share = max(shares, default=None)
    return Comparison(codes, errors, judged + screened, screened, undecided, settled, share)


def _shares(
    errors: Array, accepted: Array, expected: Expectation, terms: ValueContract, bound: Array | None
) -> list[float]:
    """The largest error over its allowance among the accepted rows, if there is one."""
    if expected.exact is None or not accepted.any():
        return []
    allowed, unit = max(terms.tolerance.ulp, 0.5), expected.exact.unit[:: expected.parts]
    with np.errstate(all="ignore"):
        shares = errors / (allowed if bound is None else allowed + bound / unit)
    # A flushed subnormal, or an infinity at the end of the range, is accepted by another rule.
    return [float(shares.max(initial=0, where=accepted & (shares <= 1)))]


def _settle(
    got: Array, answer: Answer, terms: ValueContract, places: Array
) -> tuple[Array, Array, int, list[float]]:
    """Symptoms and errors by the nearest right answer, how many bounds allow anything, and the
    share of the allowance that was used."""
    expected, rows, bound = _exact_rows(answer, terms, places)
    assert expected.elements is not None
    got = got[places][expected.elements]
    accepted = accepts_rows(expected, got)
    errors, codes = _errors(got, expected, accepted), np.zeros(len(got), np.uint8)
    if not accepted.all():
        codes[~accepted] = _symptoms(got, expected, errors)[~accepted]
        if expected.parts == 2 and not terms.tolerance.norm:
            as_whole = accuracy_of(terms, rows.dtype)._replace(norm=True)
            whole = expect(rows.high, rows.low, rows.dtype, as_whole, bound)
            small = ~either(~accepts_numbers(whole, got) | np.isinf(expected.right))
            codes[small & np.isin(codes, (INACCURATE, WRONG, ZERO))] = PART
    order = np.lexsort((errors, codes, expected.elements))
    best = order[np.searchsorted(expected.elements[order], np.arange(len(places)))]
    shares = _shares(errors, accepted, expected, terms, bound) if answer.slack else []
    return codes[best], errors[best], int(np.isinf(bound[: len(places)]).sum()), shares


def _errors(got: Array, expected: Expectation, accepted: Array) -> Array:
    if expected.exact is None:
        return np.zeros(len(got))
    errors = distance(got.view(np.float64), expected.exact)
    if expected.parts == 2:
        errors = np.maximum(errors[::2], errors[1::2])
    no_distance = expected.flags[:: expected.parts] & (ANYTHING | ANY_NAN | ANY_INFINITY) > 0
    errors[no_distance & accepted] = 0
    return errors


def _symptoms(got: Array, expected: Expectation, errors: Array) -> Array:
    """What is wrong with each row, for those that are not accepted."""
    if expected.exact is None:
        return np.full(len(got), WRONG, np.uint8)
    value, right = got.view(np.float64), expected.right
    errors = errors if expected.parts == 1 else distance(value, expected.exact)
    codes = np.select(
        [accepts_numbers(expected, got), value == right, np.isnan(value), np.isnan(right),
         value == -right, np.isinf(right), np.isinf(value), value == 0,
         errors > gross_error(expected.exact.dtype)],
        [RIGHT, SIGN, NAN, NOT_NAN, WRONG, LOST, OVERFLOW, ZERO, WRONG],
        INACCURATE,
    )  # fmt: skip
    return np.asarray(codes.reshape(-1, expected.parts).max(axis=1))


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
