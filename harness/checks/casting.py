"""Does a form that writes take the destinations that the library's rule allows, and no others?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.backends.call import Call, arrays_in
from harness.backends.outcome import Outcome
from harness.checks import errors
from harness.checks.failure import Evidence, Failure, asserting
from harness.checks.implementation import CallContract, Implementation
from harness.numerics.dtypes import DType, dtype_of
from harness.spec.promotion import may_cast


@dataclass(frozen=True)
class Cast:
    result: DType
    destination: DType
    rule: str
    allowed: bool | None


def cast_of(call: Call, owed: CallContract) -> Cast | None:
    """The cast of the first output into its destination, if there is one."""
    result = owed.results[0]
    if call.destination is None or result is None or len(call.form.gives) > 1:
        return None
    if call.out:
        destination = call.out.dtypes[0]
    else:
        destination = dtype_of(arrays_in(call.case.args[call.destination])[0])
    rule = owed.contract.casting
    allowed = result is destination or may_cast(rule, result, destination)
    return Cast(result, destination, rule, allowed)


def check(impl: Implementation, call: Call, outcome: Outcome, cast: Cast) -> Iterator[Failure]:
    what = f"{cast.result} into {cast.destination}"
    if outcome.trouble is None:
        if cast.allowed is False:
            evidence = errors.must_raise(f"the {cast.rule} rule forbids {what}")
            yield Failure("casting", "allows cast", call, evidence, "any")
        return
    if cast.allowed:
        evidence = errors.must_not_raise(outcome, f"a result: the {cast.rule} rule allows {what}")
        yield Failure("casting", "refuses cast", call, evidence, "any")
    elif cast.allowed is False and outcome.written is not None:
        name = call.destination
        test = f"error is None or host({name}).tobytes() == before.tobytes()"
        proof = asserting(test, f"host({name})", "the destination as it was")
        evidence = Evidence(
            "a changed destination", "it untouched", proof, f"before = host({name}).copy()", True
        )
        yield Failure("casting", "spoils destination", call, evidence, "any")
    yield from errors.wording(call, outcome, _needs(impl, call, cast))


def _needs(impl: Implementation, call: Call, cast: Cast) -> dict[str, str]:
    asked = impl.binding.message if impl.binding else ()
    needs = {}
    called = re.search(r"(\w+?)_?\(", call.form.text)
    if "op" in asked and called and "operator" not in call.form.names:
        needs[f"`{called[1]}`"] = rf"\b{called[1]}_?\b"
    for dtype in (cast.result, cast.destination) if "dtypes" in asked else ():
        spelling = impl.profile.spellings.get(dtype.name, dtype.name)
        needs[dtype.name] = f"(?i){dtype.name}|{spelling}"
    return needs
