"""The class of input that each wrong element falls in."""

from typing import get_args

import numpy as np

from harness.checks.failure import Elements, Failure
from harness.kinds.kind import Inputs
from harness.numerics.dtypes import Array, DType
from harness.spec.vocabulary import InputClass

CLASSES: tuple[InputClass, ...] = get_args(InputClass)
_SLIGHT = ("inaccurate", "inaccurate part", "sign of zero")


def classes(inputs: Inputs, failure: Failure, working: DType) -> Array:
    """For each wrong element, the index in CLASSES of the first class that it fits."""
    found = np.full(len(inputs.index), CLASSES.index("ordinary"))

    def note(name: InputClass, fits: Array) -> None:
        if not inputs.dense or name in ("nan argument", "infinite argument"):
            found[fits & (found > CLASSES.index(name))] = CLASSES.index(name)

    for operand, dtype in failure.call.case.dtypes.items():
        features = _features(inputs.rows[operand], dtype, working)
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
