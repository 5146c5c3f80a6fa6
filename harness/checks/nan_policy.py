"""Which NaN policy does a backend really follow?"""

from dataclasses import replace
from typing import Literal

from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.checks.implementation import CallContract, Implementation
from harness.expect.compare import compare
from harness.numerics.dtypes import DTYPES

Policy = Literal["propagate", "omit", "as_value", "raise", "none"]
POLICIES: tuple[Policy, ...] = ("propagate", "omit", "as_value", "raise")


def fitting(impl: Implementation, call: Call, outcome: Outcome, owed: CallContract) -> set[Policy]:
    """The policies under which this outcome is right."""
    if outcome.trouble:
        return {"raise"} if outcome.trouble == "raises" else set()
    name = next(name for name in call.form.gives if name != "_")
    got = outcome.outputs[call.form.gives.index(name)]
    question = impl.question(call.case, owed)
    fits = set()
    for policy in POLICIES[:3]:
        terms = replace(question.terms, nan=policy)
        expected = impl.oracle.expect(replace(question, terms=terms))
        if isinstance(expected, list):
            answer = expected[impl.variant.outputs.index(name)]
            if got.array is not None and (got.shape, DTYPES[got.dtype]) == (
                answer.shape,
                answer.dtype,
            ):
                comparison = compare(got.array, answer, terms)
                if comparison.judged and not comparison.codes.any():
                    fits.add(policy)
    return fits


def name_of(fits: set[Policy], stated: str) -> Policy:
    """Where the op cannot tell two policies apart, the one that its contract states."""
    ranked = sorted(fits, key=lambda policy: (policy != stated, POLICIES.index(policy)))
    return ranked[0] if ranked else "none"
