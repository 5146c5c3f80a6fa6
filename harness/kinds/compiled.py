"""The cases that only a compiler gets: it sees more of a call than the values of its arrays."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.cases import edges
from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.kinds.kind import Kind
from harness.numerics.dtypes import Array, DType

_DTYPES = ("uint8", "int64", "float32")
_LENGTH = 19


def cases(kind: Kind, context: InputContext, sample: Case) -> Iterator[Case]:
    """`execute/staged.py` tells from their values in which ways to call them."""
    if context.dtype.name not in _DTYPES:
        return
    sample = replace(sample, for_compiler=True)
    names = [name for name in context.variant.promoted if name not in sample.scalars]
    found = [replace(sample, every_form=True)] * (context.dtype.name != "uint8")
    if names and not any(arg.maker for arg in context.variant.args.values()):
        if kind.pointwise:
            found += _elementwise(context, sample, names)
        elif kind.along_lanes:
            shape, dtype = sample.args[names[0]].shape, context.dtype
            fillings = (_ramp(dtype, 0, 1), _ramp(dtype, -7, 2), convert([3], dtype))
            found += [sample.with_args(**{names[0]: np.resize(each, shape)}) for each in fillings]
    yield from (case for case in found if kind.defined(case, context.dtype).all())


def _elementwise(context: InputContext, sample: Case, names: list[str]) -> Iterator[Case]:
    """A compiler works on `arange` and `full` symbolically, in arithmetic of its own."""
    dtype, (first, *rest) = context.dtype, names
    arrays = {name: array for name, array in sample.arrays() if name not in sample.scalars}

    def filled(**given: Any) -> Case:
        flat = arrays | {name: convert(each, dtype) for name, each in given.items()}
        return sample.with_args(**{name: np.resize(a, _LENGTH) for name, a in flat.items()})

    # Small multiples of it overflow the 32 bits in which a kernel counts its indices. It is never
    # the second operand, since as an exponent it would fill the compiler's memory.
    large = min(2**31 - 1, dtype.max)
    ramps, core = (_ramp(dtype, 0, 1), _ramp(dtype, -17, 2)), edges.core(dtype)
    for ramp, constant in zip(ramps, (3, -3), strict=True):
        yield (case := filled(**{first: ramp}, **{name: [constant] for name in rest}))
        if len(rest) == 1 and "scalar" in context.variant.args[rest[0]].kinds:
            scalar = case.with_args(**{rest[0]: case.args[rest[0]][0, ...]})
            yield replace(scalar, scalars=case.scalars | set(rest))
    for value in (-0.0, -7):
        yield filled(**{first: [value]}, **{name: [2] for name in rest})
    if len(rest) == 1:
        yield from (filled(**{first: [large], rest[0]: ramp}) for ramp in ramps)
        # x * 0 and x + 0 tempt it to drop the op, which is wrong for NaN and -0.0.
        yield from (filled(**{first: core, rest[0]: [constant]}) for constant in (0, 1))
        yield filled(**{first: [0], rest[0]: core})
        equal = sample.with_args(**{rest[0]: sample.args[first]})
        yield replace(equal, every_form=dtype.name != "uint8")


def _ramp(dtype: DType, start: int, step: int) -> Array:
    start = abs(start) if dtype.kind == "unsigned" else start
    return convert(start + step * np.arange(_LENGTH), dtype)
