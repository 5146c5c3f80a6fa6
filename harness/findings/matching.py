"""Decides which wrong elements a known entry covers."""

import operator
import re
from typing import Any

import numpy as np
from packaging.version import InvalidVersion, Version

from harness.backends.backend import Backend
from harness.backends.call import arrays_in
from harness.checks.failure import Elements, Evidence, Failure
from harness.findings.inputs import CLASSES, Inputs
from harness.numerics.dtypes import Array, DType, dtype_of, expand
from harness.results.model import BackendRecord
from harness.spec.known import QUANTITY, Known, requirement

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def applies(entry: Known, backend: Backend, record: BackendRecord) -> bool:
    """Whether the entry is about this backend, at its version and dispatch level."""
    if not set(entry.backends) & set(backend.names):
        return False
    if entry.dispatch and (record.dispatch or "").lower() not in map(str.lower, entry.dispatch):
        return False
    wanted = requirement(entry.versions, backend.library)
    installed = (
        record.version if wanted.name == backend.library else record.packages.get(wanted.name)
    )
    try:
        return wanted.specifier.contains(Version(installed or "").base_version)
    except InvalidVersion:
        return False


def covered(
    entry: Known,
    failure: Failure,
    working: DType,
    inputs: Inputs,
    classes: Array,
    merged: str | None,
) -> Array:
    if not _fits_call(entry, failure, working):
        return np.zeros(len(classes), bool)
    fits = np.ones(len(classes), bool)
    mixed = "mixed dtypes" if len(set(inputs.dtypes.values())) > 1 else None
    if entry.inputs and not {merged, mixed} & set(entry.inputs):
        fits &= np.isin(classes, [CLASSES.index(name) for name in entry.inputs])
    if entry.max_ulp is not None and isinstance(failure.about, Elements):
        errors = failure.about.errors
        # A NaN or an infinity is no distance away, and its symptom already names it.
        fits &= (errors <= entry.max_ulp) | np.isinf(errors)
    if entry.where and fits.any():
        with np.errstate(all="ignore"):
            fits &= np.any([_inside(region, failure, inputs) for region in entry.where], axis=0)
    return fits


def _fits_call(entry: Known, failure: Failure, working: DType) -> bool:
    call = failure.call
    if failure.check not in entry.check or failure.symptom not in entry.symptom:
        return False
    destinations = list(call.out.dtypes) if call.out else []
    if call.form.receiver:
        destinations = [dtype_of(array) for array in arrays_in(call.case.args[call.form.receiver])]
    conditions: list[tuple[Any, Any]] = [
        (expand(entry.dtypes), [call.dtype, working]),
        (entry.variants, [call.variant or "main"]),
        (entry.forms, [call.form.name]),
        (entry.layouts, entry.layouts and call.layouts),
        (entry.scalars, call.case.scalars),
        (entry.destinations and expand(entry.destinations), destinations),
        (entry.order and [entry.order], [len(call.wrt)]),
    ]
    if any(wanted and not set(wanted) & set(actual) for wanted, actual in conditions):
        return False
    said = failure.about.got if isinstance(failure.about, Evidence) else ""
    return entry.message is None or bool(re.search(entry.message, said))


def _inside(region: dict[str, Any], failure: Failure, inputs: Inputs) -> Array:
    inside = np.ones(len(inputs.index), bool)
    for quantity, wanted in region.items():
        inside &= _meets(quantity, wanted, failure, inputs)
    return inside


def _meets(quantity: str, wanted: Any, failure: Failure, inputs: Inputs) -> Any:
    """Of a lane or a whole array, it is enough that one element meets the condition."""
    parts, args = QUANTITY.fullmatch(quantity), failure.call.case.args
    wrong = failure.about
    assert parts
    if parts["size"] == "size" and isinstance(wrong, Elements) and wrong.lanes is not None:
        lanes = inputs.rows.get(parts["of"])
        return lanes is not None and _within(np.array(lanes.shape[1]), wanted)
    if parts["size"]:
        arrays = arrays_in(args.get(parts["of"]))
        if not arrays and isinstance(setting := args.get(parts["of"]), tuple):
            return _within(np.array(getattr(np.array(setting), parts["size"])), wanted)
        measured = [getattr(a[0] if failure.call.case.rows else a, parts["size"]) for a in arrays]
        return _within(np.array(measured), wanted).any()
    name = parts["name"]
    if name in args and name not in inputs.rows:
        setting = args[name].name if isinstance(args[name], DType) else args[name]
        if isinstance(setting, int | float) and isinstance(wanted, int | float | list):
            return _within(np.array(abs(setting) if parts["abs"] else setting), wanted)
        return setting == wanted
    rows, index = inputs.rows, inputs.index
    if name in ("result", "got") and isinstance(failure.about, Elements):
        rows = {"result": failure.about.right[:, None], "got": failure.about.got[:, None]}
        index = np.arange(len(index))
    if name not in rows or (parts["other"] and parts["other"] not in rows):
        return False
    values = getattr(rows[name], parts["part"]) if parts["part"] else rows[name]
    if parts["other"]:
        other = rows[parts["other"]]
        if other.shape[1] not in (1, values.shape[1]) and values.shape[1] != 1:
            return False
        values = _OPERATORS[parts["operator"]](values * 1.0, other)
    if parts["abs"]:
        values = np.abs(values * 1.0 if values.dtype.kind in "biu" else values)
    return np.asarray(_within(values, wanted).any(axis=1))[index]


def _within(values: Array, wanted: Any) -> Array:
    if isinstance(wanted, list):
        real = (values.real >= wanted[0]) & (values.real <= wanted[1])
        return np.asarray(real & (values.imag == 0) if values.dtype.kind == "c" else real)
    return np.asarray(values != values if wanted != wanted else values == wanted)
