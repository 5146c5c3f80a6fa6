"""A failure as plain data: all that a known entry can ask about it."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from harness.backends.call import arrays_in
from harness.checks.failure import Elements, Failure
from harness.checks.implementation import Implementation
from harness.findings.inputs import classes, merged_class
from harness.kinds.kind import Places
from harness.numerics.dtypes import Array, DType, dtype_of
from harness.spec.conditions.evaluate import Scope
from harness.spec.vocabulary import InputClass


@dataclass(frozen=True, eq=False)
class Sighting:
    check: str
    symptom: str
    dtype: DType
    """That of its cell. The working dtype is in `scope`."""
    call: dict[str, set[Any]]
    """Under the keys of a known entry, its variant, form, layouts, Python scalars and so on."""
    message: str
    classes: Array
    """For each wrong element, the index of its class of input."""
    merged: InputClass | None
    """The class in the finding's id, if that is one for all elements."""
    operands: dict[str, DType]
    pointwise: bool
    """Whether each element comes from one value of each operand."""
    scope: Scope

    @property
    def mixed(self) -> bool:
        return len(set(self.operands.values())) > 1


def sighting(impl: Implementation, failure: Failure, each: bool = False) -> Sighting:
    """With `each`, a failure of a whole elementwise call is seen as one of each of its inputs."""
    call, wrong = failure.call, failure.about
    owed = impl.owed(call.case, call.form, call.dtype)
    working = owed.working if owed else call.dtype
    if isinstance(wrong, Elements):
        inputs = impl.kind.behind(call.case, Places(wrong.shape, wrong.places, wrong.lanes))
        elements = {"got": wrong.got, "result": wrong.right, "ulps": wrong.errors}
    else:
        inputs = impl.kind.each_input(call.case) if each else impl.kind.behind(call.case, None)
        elements = {name: np.full(len(inputs.index), n) for name, n in wrong.measures.items()}
    destinations = set(call.out.dtypes if call.out else ())
    if call.form.receiver:
        destinations = set(map(dtype_of, arrays_in(call.case.args[call.form.receiver])))
    settings = {name: value for name, value in call.case.args.items() if name not in inputs.rows}
    settings |= impl.kind.dimensions(call.case)
    return Sighting(
        check=failure.check,
        symptom=failure.symptom,
        dtype=call.dtype,
        call={
            "variants": {call.variant or "main"},
            "forms": {call.form.name},
            "layouts": call.layouts,
            "scalars": set(call.case.scalars),
            "destinations": destinations,
            "order": {len(call.wrt)},
            "ways": {call.way.name if call.way else "plain"},
        },
        message=_message(failure),
        classes=classes(inputs, failure, working),
        merged=merged_class(inputs, failure, working),
        operands=call.case.dtypes,
        pointwise=impl.kind.pointwise,
        scope=Scope(
            working, inputs.index, inputs.rows, elements, settings, _extents(failure, inputs.rows)
        ),
    )


def _message(failure: Failure) -> str:
    """Where nothing was raised, only the reason tells one invalid call from another."""
    wrong = failure.about
    if isinstance(wrong, Elements):
        return ""
    reason = wrong.expected.removeprefix("an exception")
    return wrong.got + reason if failure.symptom == "does not raise" else wrong.got


def _extents(failure: Failure, rows: dict[str, Array]) -> dict[str, dict[str, list[int]]]:
    case, wrong = failure.call.case, failure.about
    shapes = {}
    for name, value in case.args.items():
        shapes[name] = [array.shape[case.rows :] for array in arrays_in(value)]
        if not shapes[name] and isinstance(value, tuple):
            shapes[name] = [(len(value),)]
    sizes = {name: [math.prod(shape) for shape in each] for name, each in shapes.items()}
    if isinstance(wrong, Elements) and wrong.lanes is not None:
        sizes = {name: [lanes.shape[1]] for name, lanes in rows.items()}
    return {"size": sizes, "ndim": {name: list(map(len, each)) for name, each in shapes.items()}}


def thinned(seen: Sighting, kept: Array) -> Sighting:
    """With only these elements, given as indices, and the rows behind them."""
    scope = seen.scope
    rows, index = np.unique(scope.index[kept], return_inverse=True)
    operands = {name: matrix[rows] for name, matrix in scope.operands.items()}
    elements = {name: values[kept] for name, values in scope.elements.items()}
    scope = replace(scope, index=index, operands=operands, elements=elements)
    return replace(seen, classes=seen.classes[kept], scope=scope)
