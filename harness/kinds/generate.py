"""All the cases of an op in one dtype: its kind's own, and those that test how it is called."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.kinds import compiled
from harness.kinds.kind import Kind
from harness.numerics.dtypes import (
    BOOL,
    COMPLEX128,
    FLOAT8,
    FLOAT64,
    INT64,
    Array,
    DType,
    expand,
    widen,
)

_SCALARS = {BOOL: True, INT64: 3, FLOAT64: 2.5, COMPLEX128: 1.5 + 2j}


def generate(kind: Kind, context: InputContext) -> Iterator[Case]:
    thinning = context.effort.thinning
    for number, case in enumerate(_every_case(kind, context)):
        if thinning == 1 or case.sample:
            yield case
        elif not (case.rows or case.for_compiler) and (
            case.short_list or case.bulk or not number % thinning
        ):
            yield replace(case, every_form=False, every_way=False, layouts=case.layouts[:2])


def _every_case(kind: Kind, context: InputContext) -> Iterator[Case]:
    # No library states how an 8-bit float is promoted, or differentiates in one.
    samples, checks = [], () if context.dtype in FLOAT8 else context.variant.checks
    for case in kind.cases(context):
        yield case
        samples += [Case(case.args, scalars=case.scalars)] if case.sample else []
    for sample in samples:
        if "promotion" in checks:
            yield from _promotions(kind, context, replace(sample, purpose="promotion"))
        if "casting" in checks:
            yield replace(_for_casting(kind, context, sample), purpose="casting")
        if "gradient" in checks and context.dtype.inexact:
            yield from kind.gradient_cases(context, replace(sample, purpose="gradient"))
        yield from compiled.cases(kind, context, sample)
        if "errors" in checks:
            yield from _invalid(kind, replace(sample, purpose="invalid", every_form=True))


def _for_casting(kind: Kind, context: InputContext, sample: Case) -> Case:
    """With a value that shows whether the operands were cast to the destination's dtype first."""
    names = [name for name in context.variant.promoted if name not in sample.scalars]
    if not names or context.variant.args[names[0]].maker:
        return sample
    telling = sample.with_args(**{names[0]: kind.telling(sample.args[names[0]], 0)})
    return telling if kind.defined(telling, context.dtype).all() else sample


def _promotions(kind: Kind, context: InputContext, sample: Case) -> Iterator[Case]:
    names = [name for name in context.variant.promoted if name not in sample.scalars]
    if len(names) < 2:
        yield sample
        return
    first, *rest = names
    sample = sample.with_args(**{first: kind.telling(sample.args[first], 0)})
    dtypes = expand(context.variant.dtypes)
    candidates = []
    for other in dtypes:
        changed = {name: kind.telling(_converted(sample.args[name], other), 1) for name in rest}
        short_list = context.dtype.name in ("float16", "int32") and other.name == "float32"
        candidates.append(replace(sample.with_args(**changed), short_list=short_list))
    for name in names[:2] if kind.pointwise else ():
        for other in dtypes if name != first else ():
            candidates.append(sample.with_args(**{name: _number(other)}))
        for dtype in _SCALARS if "scalar" in context.variant.args[name].kinds else ():
            if dtype in dtypes:
                scalars = sample.scalars | {name}
                with_scalar = sample.with_args(**{name: _number(dtype)})
                candidates.append(replace(with_scalar, scalars=scalars, every_form=True))
    yield from (case for case in candidates if kind.defined(case, context.dtype).all())


def _converted(value: Any, dtype: DType) -> Any:
    if isinstance(value, list):
        return [_converted(item, dtype) for item in value]
    sizes = np.abs(widen(value)) if dtype.kind in ("unsigned", "bool") else widen(value)
    converted = convert(sizes, dtype)
    return converted if dtype.inexact else np.where(converted == 0, dtype.numpy.type(1), converted)


def _number(dtype: DType) -> Array:
    value = next(value for own, value in _SCALARS.items() if own.category == dtype.category)
    return convert([value], dtype).reshape(())


def _invalid(kind: Kind, sample: Case) -> Iterator[Case]:
    arrays = {name: a for name, a in sample.arrays() if name not in sample.scalars}
    axis = kind.variant.args.get("axis")
    if axis and axis.kinds & {"axis", "axes"}:
        rank = next(iter(arrays.values())).ndim
        for wrong in (rank, -rank - 1):
            yield replace(sample.with_args(axis=wrong), note="the axis is out of range")
        if "axes" in axis.kinds:
            yield replace(sample.with_args(axis=(0, 0)), note="an axis is repeated")
    if kind.equal_shapes and len(arrays) > 1:
        name = list(arrays)[-1]
        longer = np.concatenate([arrays[name], arrays[name]], axis=-1)
        yield replace(sample.with_args(**{name: longer}), note="the shapes do not broadcast")
