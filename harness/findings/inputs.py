"""The input values behind each wrong element, and the class that they fall in."""

from dataclasses import dataclass
from typing import get_args

import numpy as np

from harness.cases.case import as_lanes, broadcast_operands
from harness.checks.failure import Elements, Evidence, Failure
from harness.checks.subject import Subject
from harness.numerics.dtypes import Array, DType, dtype_of, widen
from harness.spec.vocabulary import InputClass

CLASSES: tuple[InputClass, ...] = get_args(InputClass)
_SLIGHT = ("inaccurate", "inaccurate part", "sign of zero")


@dataclass(frozen=True, eq=False)
class Inputs:
    rows: dict[str, Array]
    """For each operand a matrix: a row has one element, one lane, or the whole array."""
    index: Array
    """The row behind each wrong element. A failure of the whole call counts as one element."""
    dtypes: dict[str, DType]
    pointwise: bool


def inputs_of(subject: Subject, failure: Failure, each: bool = False) -> Inputs:
    case, wrong = failure.call.case, failure.about
    arrays: dict[str, list[Array]] = {}
    for name, array in case.arrays():
        arrays.setdefault(name, []).append(array)
    dtypes = {name: dtype_of(parts[0]) for name, parts in arrays.items()}
    whole = isinstance(wrong, Evidence) and case.purpose != "invalid"
    if each and whole and subject.by_element and all(a.size for _, a in case.arrays()):
        rows = {n: widen(a.reshape(-1))[:, None] for n, a in broadcast_operands(case).items()}
        return Inputs(rows, np.arange(len(next(iter(rows.values())))), dtypes, True)
    if isinstance(wrong, Elements) and subject.by_element:
        operands = broadcast_operands(case)
        if all(operand.shape == wrong.shape for operand in operands.values()):
            rows = {n: widen(a.reshape(-1)[wrong.places])[:, None] for n, a in operands.items()}
            return Inputs(rows, np.arange(len(wrong.places)), dtypes, True)
    if isinstance(wrong, Elements) and wrong.lanes is not None:
        lanes, index = np.unique(wrong.lanes, return_inverse=True)
        rows = {name: widen(as_lanes(case, array)[lanes]) for name, array in case.arrays()}
        return Inputs(rows, index, dtypes, False)
    rows = {
        n: np.concatenate([widen(a).ravel() for a in parts])[None] for n, parts in arrays.items()
    }
    count = len(wrong.places) if isinstance(wrong, Elements) else 1
    return Inputs(
        rows, np.zeros(count, np.intp), dtypes, subject.by_element and case.size <= len(rows)
    )


def classes(inputs: Inputs, failure: Failure, working: DType) -> Array:
    """For each wrong element, the index in CLASSES of the first class that it fits."""
    found = np.full(len(inputs.index), CLASSES.index("ordinary"))

    def note(name: InputClass, fits: Array) -> None:
        found[fits & (found > CLASSES.index(name))] = CLASSES.index(name)

    for operand, matrix in inputs.rows.items():
        features = _features(matrix, inputs.dtypes[operand], working)
        for name, elements in features.items():
            # Among many values, a zero or a small one is seldom the cause.
            if inputs.pointwise or name not in ("near zero", "zero argument"):
                note(name, np.asarray(elements.any(axis=1))[inputs.index])
    wrong = failure.about
    if isinstance(wrong, Elements) and working.inexact and wrong.right.dtype.kind in "fc":
        size = np.maximum(np.abs(wrong.right.real), np.abs(wrong.right.imag))
        note("near overflow", np.isfinite(size) & (size > working.max / 256))
        note("subnormal", (size > 0) & (size < working.smallest_normal))
    if inputs.rows and any(not matrix.size for matrix in inputs.rows.values()):
        found[:] = CLASSES.index("empty")
    return found


def merged_class(inputs: Inputs, failure: Failure, working: DType) -> InputClass | None:
    """The one class in the id, where the inputs' own classes would split one cause into many."""
    if failure.inputs or failure.symptom not in _SLIGHT:
        return failure.inputs
    if working.kind == "complex":
        return "complex argument"
    return None if inputs.pointwise and not _in_the_last_bit(failure) else "any"


def _in_the_last_bit(failure: Failure) -> bool:
    """Such errors can be too rare for every seed to show one in every class."""
    wrong = failure.about
    inaccurate = failure.symptom == "inaccurate"
    return inaccurate and isinstance(wrong, Elements) and bool((wrong.errors <= 1).all())


def _features(matrix: Array, dtype: DType, working: DType) -> dict[InputClass, Array]:
    if dtype.kind == "bool":
        return {}
    if not dtype.inexact:
        at_limit = (matrix == dtype.max) | ((matrix == dtype.min) & (matrix != 0))
        large = np.abs(matrix.astype(np.float64)) > 2**24
        return {"zero argument": matrix == 0, "integer limit": at_limit, "large integer": large}
    limits = working if working.inexact else dtype
    sizes = np.maximum(np.abs(matrix.real), np.abs(matrix.imag))
    return {
        "nan argument": np.isnan(sizes),
        "infinite argument": np.isinf(sizes),
        "near overflow": sizes > limits.max**0.5,
        "subnormal": (sizes > 0) & (sizes < limits.smallest_normal),
        "near zero": (sizes > 0) & (sizes < limits.eps**0.5),
        "zero argument": sizes == 0,
    }
