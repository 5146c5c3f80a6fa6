"""Does it leave alone the memory that is not its destination, and return what it should?"""

from collections.abc import Iterator
from string import Template

from harness.backends.call import Call
from harness.backends.layouts import SENTINEL, effective, gaps
from harness.backends.outcome import Outcome
from harness.checks.failure import Evidence, Failure, asserting, output_name
from harness.checks.implementation import CallContract, Implementation


def check(
    impl: Implementation, call: Call, outcome: Outcome, owed: CallContract
) -> Iterator[Failure]:
    if outcome.changed:
        name, memory = outcome.changed, _memory(call, outcome.changed)
        now = f"[host(part).tobytes() for part in {memory}]"
        proof = asserting(f"{now} == before", name, f"{name} as it was")
        evidence = Evidence(
            f"a changed {name}", f"{name} untouched", proof, f"before = {now}", True
        )
        yield Failure("mutation", "changes input", call, evidence, "any")
    shares = impl.profile.source.shares
    if outcome.view and shares and not owed.contract.views:
        outputs = ", ".join(output_name(call, n) for n in range(len(call.form.gives)))
        test = Template(shares).substitute(x="a", y="b")
        proof = f"got = any({test} for a in [{outputs}] for b in {_memory(call, outcome.view)})\n"
        proof += asserting("not got", '"a view" if got else "a copy"', "a copy")
        evidence = Evidence(f"a view of {outcome.view}", "memory of its own", proof)
        yield Failure("mutation", "returns view", call, evidence, "any")
    # NumPy's functions hand back a 0-d array as a scalar.
    if outcome.copy and any(output.shape for output in outcome.outputs):
        same = "returned is result"
        if len(call.form.gives) > 1:
            same = "all(a is b for a, b in zip(returned, result))"
        proof = asserting(same, f'"itself" if {same} else "another array"', "itself")
        evidence = Evidence("another array", f"{call.destination} itself", proof)
        yield Failure("mutation", "returns copy", call, evidence, "any")
    yield from _outside(call, outcome)


def _outside(call: Call, outcome: Outcome) -> Iterator[Failure]:
    buffer = outcome.written.array if outcome.written and not outcome.trouble else None
    if buffer is None or len(call.form.gives) > 1:
        return
    name, layout = next((n, laid) for n, _, laid in call.arguments() if n == call.destination)
    around = gaps(buffer, effective(buffer, layout))
    if (around != buffer.dtype.type(SENTINEL)).any():
        index = "[..., 1::2]" if layout == "strided" else "[..., :1]"
        now = f"host({name}_buffer){index}"
        proof = asserting(f"({now} == before).all()", now, "the gaps as they were")
        evidence = Evidence(
            f"changed memory between the elements of {name}",
            "it untouched",
            proof,
            f"before = {now}.copy()",
        )
        yield Failure("mutation", "writes outside", call, evidence, "any")


def _memory(call: Call, name: str) -> str:
    """An expression for the list of arrays that hold an argument."""
    value, layout = next((value, laid) for n, value, laid in call.arguments() if n == name)
    if isinstance(value, list | tuple):
        return name
    gapped = effective(value, layout) in ("strided", "offset")
    return f"[{name}_buffer]" if gapped else f"[{name}]"
