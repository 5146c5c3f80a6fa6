"""Do the outputs fit the inputs and each other, where many outputs would be right?"""

import inspect
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from harness.backends.call import Call, arrays_in
from harness.cases.case import each_array
from harness.checks.failure import Evidence, Failure, output_name
from harness.checks.implementation import CallContract, Implementation
from harness.expect.answer import unspecified_operands
from harness.numerics.dtypes import Array, DType, widen
from harness.spec.functions import parameters, resolve, wanted

WIDE = """def wide(array):
    array = host(array)
    kind = array.dtype.kind
    return array if kind in "biu" else array.astype(complex if kind == "c" else float)
"""


def check(
    impl: Implementation, call: Call, outputs: Mapping[str, Array], owed: CallContract
) -> Iterator[Failure]:
    if not impl.variant.relations:
        return
    # A reproducer has to spell each fact, and has no class for a dtype.
    settings = impl.question(call.case, owed).settings
    facts = {name: fact for name, fact in settings.items() if not isinstance(fact, DType)}
    offered = facts | {n: each_array(v, widen) for n, v in {**call.case.args, **outputs}.items()}
    absent = set(impl.variant.outputs) - outputs.keys()
    for reference in impl.variant.relations:
        relation = resolve(reference)
        if absent.intersection(parameters(relation)) or _unspecified(call, owed):
            continue
        try:
            with np.errstate(all="ignore"):
                relation(**wanted(relation, offered))
        except AssertionError as broken:
            got = str(broken).splitlines()[0] if str(broken) else "it does not hold"
            expected = (inspect.getdoc(relation) or relation.__name__).splitlines()[0]
            proof = _proof(relation, call, wanted(relation, offered), expected)
            yield Failure("relation", "broken relation", call, Evidence(got, expected, proof))


def _unspecified(call: Call, owed: CallContract) -> bool:
    return any(
        np.any(unspecified_operands({name: widen(array)}, owed.contract.terms, owed.working))
        for name, array in call.case.arrays()
    )


def _proof(relation: Any, call: Call, given: Mapping[str, Any], expected: str) -> str:
    arguments = []
    for name, value in given.items():
        if name in call.form.gives:
            text = f"wide({output_name(call, call.form.gives.index(name))})"
        elif name in call.case.scalars:
            text = f"np.array({name})"
        elif arrays_in(value):
            text = (
                f"[wide(part) for part in {name}]" if isinstance(value, list) else f"wide({name})"
            )
        else:
            text = name if name in call.case.args else repr(value)
        arguments.append(f"{name}={text}")
    source = textwrap.dedent(inspect.getsource(relation)).replace("$", "$$")
    lines = ['print("got     ", result)', f'print("expected", {expected!r})']
    lines.append(f"{relation.__name__}({', '.join(arguments)})")
    return f"\n\n{WIDE}\n\n{source}\n\n" + "\n".join(lines)
