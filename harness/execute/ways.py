"""Makes a call again in the other ways that its library has: other modes of differentiation, under
vmap, on lazy views, and into memory that overlaps an operand. Each owes the plain answer."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from harness.backends.call import Call, Way
from harness.cases.case import is_hermitian
from harness.checks.implementation import CallContract, Implementation
from harness.numerics.dtypes import Array, dtype_of, widen
from harness.spec.ways import EXPANDED, OVERLAP, VMAP

_DTYPES = ("float32", "int64", "complex128")
"""Batching and overlap are dealt with before a kernel is chosen, so one of each kind will do."""
_LARGEST = 400


def derivatives(impl: Implementation, call: Call, leads: bool) -> Iterator[Call]:
    """Only the form that `leads` is differentiated in every way."""
    if not (impl.ways and call.case.every_way and call.layout == "contiguous"):
        return
    x = call.case.args[call.wrt[0]]
    # A tangent of one element would not leave the matrix symmetric.
    symmetric = is_hermitian(x)
    # A form may likewise take a triangular matrix for granted.
    if not leads and x.ndim > 1 and not (np.triu(x, 1).any() and np.tril(x, -1).any()):
        return
    for name, modes in impl.ways.derivatives.items():
        forward = any(impl.ways.modes[mode].tangent for mode in modes)
        usable = len(modes) == len(call.wrt) and not (symmetric and forward)
        if usable and leads == (name != impl.ways.other_forms):
            pointwise = impl.kind.pointwise and call.dtype.kind == "float"
            yield replace(call, way=Way(name, pointwise=pointwise))


def batched(impl: Implementation, call: Call) -> Iterator[Call]:
    """Each operand alone is batched along a first axis, and then all along a last one."""
    if not (impl.ways and impl.ways.vmap and _is_plain(call)):
        return
    arrays = {n: a for n in call.array_names if isinstance(a := call.case.args[n], np.ndarray)}
    arrays = {name: array for name, array in arrays.items() if name in call.form.names}
    choices = [((name,), 0) for name in arrays] + [(tuple(arrays), -1)] * bool(arrays)
    for names, axis in choices if call.case.sample else choices[:1] + choices[2:][-1:]:
        others = {f"other_{name}": _another(arrays[name], impl.kind.scales) for name in names}
        yield replace(call, layout="contiguous", way=Way(VMAP, names, (axis,)), extra=others)


def _another(array: Array, scales: bool) -> Array:
    """A neighbour in the batch that is as valid as the array, which an index could not be."""
    return np.asarray(array / 2, array.dtype) if scales and dtype_of(array).inexact else array


def lazy(impl: Implementation, call: Call) -> Iterator[Call]:
    """With each view in turn for all operands, for every other one, and for `out`."""
    if not (impl.ways and call.case.sample and _is_plain(call)) or impl.is_own(call.form):
        return
    for view in impl.ways.views:
        mixed = [f"{view}+contiguous", f"contiguous+{view}"] * (len(call.array_names) > 1)
        calls = [replace(call, layout=layout) for layout in (view, *mixed)]
        # torch says that it writes to only one such view.
        if call.out and len(call.out.shapes) == 1:
            calls.append(replace(call, out=replace(call.out, layout=view)))
        yield from (each for each in calls if view in each.layouts)


def overlapping(impl: Implementation, call: Call, owed: CallContract) -> Iterator[Call]:
    """For a form that writes one result. It owes the right values or a refusal."""
    ways, form, case = impl.ways, call.form, call.case
    if not (ways and _is_plain(call) and len(form.gives) == 1) or impl.is_own(form):
        return
    expected, output = impl.expect(case, owed), impl.variant.outputs.index(form.gives[0])
    if not isinstance(expected, list) or any(re.search(p, form.text) for p in ways.unpromised):
        return
    shape, call = expected[output].shape, replace(call, layout="contiguous")
    for name in call.array_names:
        array = case.args[name]
        if not isinstance(array, np.ndarray) or dtype_of(array) is not owed.results[output]:
            continue
        if ways.overlap and form.takes_out and case.sample and 0 not in shape:
            yield from (replace(call, way=Way(OVERLAP, (name,), (n, *shape))) for n in (0, 1))
        if ways.expanded and name == form.receiver and case.sample and array.shape == shape:
            yield from _expanded(impl, call, name)


def _expanded(impl: Implementation, call: Call, name: str) -> Iterator[Call]:
    """With the receiver's first row in the place of all its rows."""
    array = call.case.args[name]
    if array.ndim > 1:
        rows = np.resize(array.reshape(-1, array.shape[-1])[0], array.shape)
        case = replace(call.case.with_args(**{name: rows}), sample=False)
        if impl.kind.defined(case, call.dtype).all():
            yield replace(call, case=case, way=Way(EXPANDED, (name,)))


def _is_plain(call: Call) -> bool:
    """Everyday values, so that a failure is the doing of the way."""
    case = call.case
    if case.purpose != "values" or case.rows or case.size > _LARGEST:
        return False
    if not (case.every_form and call.dtype.name in _DTYPES):
        return False
    sizes = (np.abs(widen(array)).astype(float) for _, array in case.arrays())
    return all(((each == 0) | ((each > 1e-6) & (each < 1e3))).all() for each in sizes)
