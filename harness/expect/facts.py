"""What a function that a spec names may ask for by name, whatever the kind of op."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import exact_context
from harness.spec.contract import ValueContract
from harness.spec.functions import resolve, wanted

Operands = Mapping[str, Any]


def facts(
    working: DType,
    results: tuple[DType, ...] = (),
    terms: ValueContract | None = None,
    output: int = 0,
) -> dict[str, Any]:
    """The table in docs/specs.md. Without `terms`, for the policies that a spec has by default."""
    results, subnormals = results or (working,), terms.subnormals if terms else "keep"
    underflow = working.smallest_subnormal if subnormals == "keep" else working.smallest_normal
    return {
        "working": working,
        "output": output,
        "result_dtype": results[output],
        "eps": max(working.eps, results[0].eps),
        "underflow": underflow if working.inexact else 0.0,
        "nan_policy": terms.nan if terms else "oracle",
        "subnormals": subnormals,
    }


def by_position(
    function: Callable[..., Any], names: Iterable[str], offered: Mapping[str, Any]
) -> Callable[..., Any]:
    """An oracle that takes its operands by name, as a function of their values in order."""
    return lambda *values: function(
        **wanted(function, {**offered, **dict(zip(names, values, strict=True))})
    )


def allowed_errors(
    bound: str,
    offered: Mapping[str, Any],
    oracle: Callable[..., Any],
    answered: Iterable[tuple[Operands, Any]],
) -> list[Array]:
    """What a bound allows for each pair of operands and right result. A NaN allows nothing."""
    function, errors = resolve(bound), []
    with exact_context(), np.errstate(all="ignore"):
        for operands, result in answered:
            own = {"oracle": oracle, "operands": tuple(operands.values())}
            given = {**own, **offered, **operands, "result": result}
            error = np.array(function(**wanted(function, given)), np.float64)
            errors.append(np.where(error == error, error, 0))
    return errors
