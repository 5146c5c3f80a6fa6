"""Cases that test how an op is called, derived from its sample case."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.cases import elementwise, gradients
from harness.cases.case import Case
from harness.cases.edges import convert
from harness.cases.supply import Supply
from harness.numerics.dtypes import BOOL, COMPLEX128, FLOAT64, INT64, Array, DType, expand, widen

_SCALARS = {BOOL: True, INT64: 3, FLOAT64: 2.5, COMPLEX128: 1.5 + 2j}


def cases(supply: Supply, sample: Case) -> Iterator[Case]:
    plain = Case(sample.args, scalars=sample.scalars)
    checks = supply.variant.checks
    if "promotion" in checks:
        yield from _promotions(supply, replace(plain, purpose="promotion"))
    if "casting" in checks:
        yield replace(_for_casting(supply, plain), purpose="casting")
    if "gradient" in checks and supply.dtype.kind == "float":
        yield from gradients.cases(supply, replace(plain, purpose="gradient"))
    if "errors" in checks:
        yield from _invalid(supply, replace(plain, purpose="invalid", every_form=True))


def _for_casting(supply: Supply, sample: Case) -> Case:
    """With a value that shows whether the operands were cast to the destination's dtype first."""
    names = [name for name in supply.variant.promoted if name not in sample.scalars]
    if supply.variant.inputs != "elementwise" or not names or supply.variant.args[names[0]].maker:
        return sample
    telling = sample.with_args(**{names[0]: _telling(sample.args[names[0]], supply.dtype, 0)})
    return telling if elementwise.defined(supply, telling).all() else sample


def _promotions(supply: Supply, sample: Case) -> Iterator[Case]:
    names = [name for name in supply.variant.promoted if name not in sample.scalars]
    if len(names) < 2:
        yield sample
        return
    first, *rest = names
    by_element = supply.variant.inputs == "elementwise"
    if by_element:
        sample = sample.with_args(**{first: _telling(sample.args[first], supply.dtype, 0)})
    dtypes = expand(supply.variant.dtypes)
    candidates = []
    for other in dtypes:
        changed = {name: _converted(sample.args[name], other) for name in rest}
        if by_element:
            changed = {name: _telling(array, other, 1) for name, array in changed.items()}
        lean = supply.dtype.name in ("float16", "int32") and other.name == "float32"
        candidates.append(replace(sample.with_args(**changed), lean=lean))
    for name in names[:2] if by_element else ():
        for other in dtypes if name != first else ():
            candidates.append(sample.with_args(**{name: _number(other)}))
        for kind in _SCALARS if "scalar" in supply.variant.args[name].kinds else ():
            if kind in dtypes:
                scalars = sample.scalars | {name}
                with_scalar = sample.with_args(**{name: _number(kind)})
                candidates.append(replace(with_scalar, scalars=scalars, every_form=True))
    yield from (c for c in candidates if not by_element or elementwise.defined(supply, c).all())


def _converted(value: Any, dtype: DType) -> Any:
    if isinstance(value, list):
        return [_converted(item, dtype) for item in value]
    sizes = np.abs(widen(value)) if dtype.kind in ("unsigned", "bool") else widen(value)
    converted = convert(sizes, dtype)
    return converted if dtype.inexact else np.where(converted == 0, dtype.numpy.type(1), converted)


def _telling(array: Array, dtype: DType, place: int) -> Array:
    """With one value that a conversion to any narrower dtype would change."""
    changed = array.copy()
    changed.flat[place] = 1 + dtype.eps if dtype.inexact else dtype.max
    return changed


def _number(dtype: DType) -> Array:
    value = next(value for kind, value in _SCALARS.items() if kind.category == dtype.category)
    return convert([value], dtype).reshape(())


def _invalid(supply: Supply, sample: Case) -> Iterator[Case]:
    arrays = {name: a for name, a in sample.arrays() if name not in sample.scalars}
    axis = supply.variant.args.get("axis")
    if axis and axis.kinds & {"axis", "axes"}:
        rank = next(iter(arrays.values())).ndim
        for wrong in (rank, -rank - 1):
            yield replace(sample.with_args(axis=wrong), note="the axis is out of range")
        if "axes" in axis.kinds:
            yield replace(sample.with_args(axis=(0, 0)), note="an axis is repeated")
    if supply.variant.inputs in ("elementwise", "lanes") and len(arrays) > 1:
        name = list(arrays)[-1]
        longer = np.concatenate([arrays[name], arrays[name]], axis=-1)
        yield replace(sample.with_args(**{name: longer}), note="the shapes do not broadcast")
