"""Does the same call give the same bits?"""

from collections.abc import Iterator

from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.checks.failure import Evidence, Failure, asserting
from harness.checks.implementation import CallContract

_TRIES = 200


def check(call: Call, outcome: Outcome, owed: CallContract) -> Iterator[Failure]:
    if outcome.unsteady and owed.contract.deterministic and not outcome.changed:
        parts = "$expression" if len(call.form.gives) > 1 else "[$expression]"
        bits = f"tuple(host(part).tobytes() for part in {parts})"
        proof = f"got = len({{{bits} for _ in range({_TRIES})}})\n"
        proof += asserting("got == 1", 'got, "different results"', "one result")
        evidence = Evidence("two different results", "the same bits twice", proof)
        yield Failure("determinism", "not repeatable", call, evidence, "any")
