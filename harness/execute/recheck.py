"""Makes the call of an earlier run's witness again, and says what has become of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from harness.backends.call import Call
from harness.backends.outcome import UNANSWERED
from harness.cases.case import Case
from harness.checks.failure import Elements, Failure
from harness.checks.implementation import Implementation
from harness.checks.judge import judge
from harness.execute import plan
from harness.findings import replay
from harness.findings.finding import SEEN_ONCE
from harness.numerics.dtypes import Array, DType
from harness.results.model import RANKS, Finding, Replayed
from harness.spec.vocabulary import SYMPTOMS
from harness.worker.floats import ulp

Change = tuple[Literal["right", "better", "same", "worse"], str]

OTHER_SYMPTOM = "it now"
"""Starts the description of a witness that still fails, with another symptom."""

_CLEARLY = 2
_GROSS = RANKS.index("NaN or infinity")
_TRIES = 3
"""A fault that comes and goes is not fixed because one call was right."""


def recheck(old: Finding, impl: Implementation, dtype: DType, case: Case) -> Iterator[Replayed]:
    """Yields nothing if this backend has no such call, or it could not be judged."""
    source = impl.profile.source
    calls = [c for c in plan.calls(impl, case, dtype, ()) if c.text(source) == old.witness.call]
    if out := replay.load_out(old.witness.replay):
        calls = [replace(call, out=out) for call in calls[:1]]
    change = None
    for _ in range(_TRIES if calls else 0):
        failures = _failures(impl, calls, old)
        change = None if failures is None else _change(old, impl, failures)
        if change != ("right", ""):
            break
    if change and not (change[0] == "right" and SEEN_ONCE in old.notes):
        name, digest = impl.backend.name, old.witness.digest
        yield Replayed(finding=old.id, witness=digest, backend=name, now=change[0], how=change[1])


def _failures(impl: Implementation, calls: Sequence[Call], old: Finding) -> list[Failure] | None:
    """Those that bear on the old finding."""
    found = []
    for call, outcome in zip(calls, impl.runner.run(calls), strict=True):
        if outcome.stopped_early:
            outcome = impl.runner.insist(call)
        judgement = judge(impl, call, outcome)
        lacking = outcome.trouble == "missing" or impl.is_refusal(outcome.message)
        of_values = old.check in ("value", "gradient", "relation")
        if outcome.trouble in UNANSWERED or (lacking and old.check != "error"):
            return None
        if of_values and not (judgement.elements or judgement.failures):
            return None
        found += [f for f in judgement.failures if f.check == old.check or not judgement.elements]
    return found


def _change(old: Finding, impl: Implementation, failures: Sequence[Failure]) -> Change:
    changes = [change for failure in failures if (change := _compared(old, impl, failure))]
    for now in ("same", "worse", "better"):
        for change in changes:
            if change[0] == now:
                return change
    return "right", ""


def _compared(old: Finding, impl: Implementation, failure: Failure) -> Change | None:
    """None if the failure is about other elements than the witness's."""
    wrong = failure.about
    before, right = _number(old.witness.got), _number(old.witness.expected.partition(" or ")[0])
    if not isinstance(wrong, Elements) or before is None or right is None:
        return _by_symptom(old, failure)
    owed = impl.owed_by(failure.call)
    result = owed.results[0] or owed.working
    dtype = result if result.inexact or wrong.got.dtype.kind not in "fc" else owed.working
    # The texts are the shortest that give these numbers in their dtype, which may be 16 bits wide.
    here = np.isclose(
        wrong.right * 1.0, right, rtol=2**-7, atol=dtype.smallest_subnormal, equal_nan=True
    )
    if not here.any():
        return None
    with np.errstate(all="ignore"):
        here &= ~(np.abs(wrong.right - right) > np.abs(wrong.right[here] - right).min())
        exact, got = wrong.right[here] * 1.0, wrong.got[here] * 1.0
        if np.isclose(got, before, rtol=dtype.eps / 2, atol=0, equal_nan=True).any():
            return "same", ""
        was, now = (_error(value, exact, dtype) for value in (np.array(before), got))
    if not np.isfinite(was + now):
        return _by_symptom(old, failure)
    how = f"its error went from {was:.3g} to {now:.3g}{' ULP' * dtype.inexact}"
    if now > max(_CLEARLY * was, was + 1):
        return "worse", how
    return ("better", how) if was > max(_CLEARLY * now, now + 1) else _by_symptom(old, failure)


def _by_symptom(old: Finding, failure: Failure) -> Change:
    if failure.symptom == old.symptom:
        return "same", ""
    rank, phrase = SYMPTOMS[failure.symptom]
    was, now = max(old.rank, _GROSS * (old.rank > 0)), RANKS.index(rank)
    now = max(now, _GROSS * (now > 0))
    return "worse" if now < was else "better" if now > was else "same", f"{OTHER_SYMPTOM} {phrase}"


def _error(got: Array, exact: Array, dtype: DType) -> float:
    unit = ulp(np.abs(exact), dtype.real) if dtype.inexact else 1
    return float((np.abs(got - exact) / unit).max())


def _number(text: str) -> complex | None:
    try:
        return complex({"True": "1", "False": "0"}.get(text, text))
    except ValueError:
        return None
