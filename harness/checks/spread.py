"""Is an output, taken as a whole, as near the right one as rounding leaves it?

A bias can hide inside the bound of every element, since bounds are for the worst case.
"""

from collections.abc import Iterator

import numpy as np

from harness.backends.call import Call
from harness.checks.failure import Evidence, Failure, asserting, output_name
from harness.formula import Derived, deviation_limit, share_of_deviation
from harness.numerics import text
from harness.numerics.dtypes import Array
from harness.spec.vocabulary import CheckName


def check(
    call: Call, position: int, got: Array, derived: Derived, name: CheckName
) -> Iterator[Failure]:
    share = share_of_deviation(got, derived)
    if share <= 1:
        return
    counted, limit = deviation_limit(derived)
    right, deviation = (np.where(counted, each, 0) for each in (derived.high, derived.deviation))
    expected = f"a root mean square error of at most {limit:.2g} times what rounding explains"
    lines = [
        f"right = np.array({text.packed_source(right)})",
        f"deviation = np.array({text.packed_source(deviation)})",
        f"errors = (host({output_name(call, position)}) - right)[deviation > 0]",
        "got = np.sqrt(np.mean((errors / deviation[deviation > 0]) ** 2))",
        asserting(f"got <= {limit!r}", "got", expected),
    ]
    where = f" in {call.form.gives[position]}" if len(call.form.gives) > 1 else ""
    evidence = Evidence(f"{share * limit:.3g} times that{where}", expected, "\n".join(lines))
    yield Failure(name, "inaccurate", call, evidence, "any")
