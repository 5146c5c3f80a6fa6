"""Does it survive, raise when it must, not raise otherwise, and say something readable?"""

import re
from collections.abc import Iterator

from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.backends.runner import PATIENCE
from harness.checks.failure import Evidence, Failure, asserting
from harness.checks.implementation import CallContract
from harness.checks.structure import operand_class
from harness.worker.wire import DEVICE_ASSERTS, DEVICE_LOST

_GLUED = (
    r"(Byte|Char|Short|Int|Long|Half|Float|Double|Bool|(int|float|complex|Float)\d+)"
    r"(and|but|can|can't|cannot|does|for|is|must|not|to|was|with)\b"
)
_RAISED = 'repr(error) if error else "no exception"'


def first_line(outcome: Outcome) -> str:
    """With the next one, if it only announces that."""
    first, *rest = outcome.message.splitlines() or [""]
    return " ".join([first, *rest[:1]] if first.endswith(":") else [first])[:300]


def death(call: Call, outcome: Outcome, must_return: bool, allowance: float) -> Iterator[Failure]:
    if outcome.message == DEVICE_ASSERTS and not must_return:
        return
    expected = "a result" if must_return else "a result or an exception"
    before = f'print("expected", {expected!r}, flush=True)\nfaulthandler.enable()'
    got = outcome.message
    if outcome.trouble == "hang":
        got = f"no answer in {round(PATIENCE * allowance, 1):g} s"
        # Less than it was given here, so that a faster machine sees the same.
        before += f"\nfaulthandler.dump_traceback_later({round(allowance, 2):g}, exit=True)"
    # An accelerator reports a fault only when its result is fetched.
    proof = 'print("got     ", repr(error) if error else result)'
    if outcome.message in (DEVICE_LOST, DEVICE_ASSERTS):
        proof += "\nassert error is None or 'CUDA' not in str(error)"
    evidence = Evidence(got, expected, proof, before, guarded=True)
    yield Failure("crash", str(outcome.trouble), call, evidence, "any")


def raises(call: Call, outcome: Outcome, owed: CallContract) -> Failure:
    evidence = must_not_raise(outcome, "a result")
    return Failure("error", "raises", call, evidence, operand_class(call, owed))


def does_not_raise(call: Call, reason: str) -> Failure:
    return Failure("error", "does not raise", call, must_raise(reason), "invalid call")


def must_not_raise(outcome: Outcome, expected: str) -> Evidence:
    proof = asserting("error is None", _RAISED, expected)
    return Evidence(first_line(outcome), expected, proof, guarded=True)


def must_raise(reason: str) -> Evidence:
    expected = f"an exception: {reason}"
    proof = asserting("error is not None", _RAISED, expected)
    return Evidence("no exception", expected, proof, guarded=True)


def wording(call: Call, outcome: Outcome, needs: dict[str, str]) -> Iterator[Failure]:
    """`needs` has a pattern for each thing that the message must name."""
    message = outcome.message.partition(": ")[2]
    faults = {
        f"a message that names {thing}": f"re.search({pattern!r}, str(error))"
        for thing, pattern in needs.items()
        if not re.search(pattern, message)
    }
    if re.search(_GLUED, message):
        faults["spaces between the words"] = f"not re.search({_GLUED!r}, str(error))"
    for expected, test in list(faults.items())[:1]:
        proof = asserting(f"error is None or {test}", _RAISED, expected)
        evidence = Evidence(first_line(outcome), expected, proof, guarded=True)
        yield Failure("error", "unclear message", call, evidence, "any")
