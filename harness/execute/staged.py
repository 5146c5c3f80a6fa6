"""Makes a call in the ways that only a compiler has. Each has the expectation of the plain call."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from harness.backends.call import Call, Way, progression
from harness.checks.implementation import Implementation
from harness.numerics.dtypes import Array, dtype_of
from harness.spec.ways import ALIASED, IN_GRAPH, RESIZED


def reading(impl: Implementation, call: Call) -> Iterator[Call]:
    """For a form that returns its result."""
    arrays = _arrays(call)
    if not call.case.every_form:
        if made := tuple(name for name, array in arrays.items() if progression(array)):
            yield replace(call, way=Way(IN_GRAPH, made))
    elif pair := _equal_pair(impl, arrays):
        yield replace(call, way=Way(ALIASED, pair))
    elif arrays:
        others = {f"other_{name}": _larger(array) for name, array in arrays.items()}
        yield replace(call, way=Way(RESIZED, tuple(arrays)), extra=others)


def writing(impl: Implementation, call: Call) -> Iterator[Call]:
    """From a plain call of a form that writes."""
    arrays, receiver = _arrays(call), call.form.receiver
    # A user's function promises nothing for a destination that overlaps an operand.
    may_alias = not impl.is_own(call.form)
    if pair := _equal_pair(impl, arrays):
        yield from [replace(call, way=Way(ALIASED, pair))] * bool(receiver and may_alias)
        return
    yield call
    if receiver:
        yield replace(call, layout="strided+contiguous")
    elif call.out and impl.kind.pointwise and may_alias:
        for name, array in list(arrays.items())[:1]:
            if ((dtype_of(array),), (array.shape,)) == (call.out.dtypes, call.out.shapes):
                yield replace(call, way=Way(ALIASED, (name, "out")))


def _arrays(call: Call) -> dict[str, Array]:
    args = {name: call.case.args[name] for name in call.array_names if name in call.form.names}
    return {name: array for name, array in args.items() if isinstance(array, np.ndarray)}


def _equal_pair(impl: Implementation, arrays: dict[str, Array]) -> tuple[str, ...]:
    names = tuple(name for name in impl.variant.promoted if name in arrays)
    equal = len(names) == 2 and np.array_equal(arrays[names[0]], arrays[names[1]])
    return names if equal and arrays[names[0]].dtype == arrays[names[1]].dtype else ()


def _larger(array: Array) -> Array:
    """Equal sides stay equal, and indices stay valid. A compiler fixes a side of 0 or 1."""
    return np.resize(array, tuple(side * 2 if side > 1 else side for side in array.shape))
