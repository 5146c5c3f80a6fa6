"""Arguments and constants as bounded arrays, and conversions between dtypes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.errors import HarnessError
from harness.formula.arithmetic import at_least_float32, current, format_of, promoted
from harness.formula.bounded import (
    Bounded,
    Operand,
    differentiable,
    loosened,
    result_of,
    unknown,
    with_errors,
)
from harness.formula.steps import fitting_grid, grid_of, within_range
from harness.numerics.dtypes import DTYPES, FLOAT8, FLOAT32, FLOAT64, Array, DType
from harness.worker.floats import round_to


def dtype_named(name: str) -> DType:
    if name not in DTYPES or DTYPES[name].kind == "complex":
        raise HarnessError(f"no tolerance can be derived for the dtype {name}")
    return DTYPES[name]


def constant(array: Any) -> Bounded:
    """An array whose values are given exactly."""
    array = np.asarray(array)
    dtype = dtype_named(array.dtype.name)
    if dtype.kind != "float":
        return result_of((), array, dtype=dtype)
    x = result_of((), array.astype(current().wide), dtype=dtype)
    mixed = array.size > 1 and x.near.min() < 0 < x.near.max()
    return replace(x, sources=frozenset([object()] if mixed else []), grid=grid_of(x))


def argument(array: Array, state: frozenset[int] = frozenset()) -> Bounded:
    """An argument of the kernel, which may flush its subnormals, and narrow all but state."""
    x = constant(array)
    if not x.floating:
        return x
    flushed = (x.magnitude < x.format.underflow) & (x.magnitude > 0)
    return varying(loosened(x, x.magnitude * flushed) if flushed.any() else x, state)


def lift(x: Operand) -> Bounded:
    return x if isinstance(x, Bounded) else constant(x)


def floats(*operands: Operand) -> list[Bounded]:
    """The operands of one floating-point step. Scalars take the dtype of the arrays."""
    lifted = _lifted(operands)
    return _in_step(lifted, not any(x.updated or _narrow(x) for x in lifted))


def terms(*operands: Operand, shape: tuple[int, ...] | None = None) -> list[Bounded]:
    """`floats` for a step that adds or selects. State of the result's shape stays state beside a
    narrow term. State that is broadcast, as a bias is, does not."""
    lifted = _lifted(operands)
    if not any(x.state for x in lifted):
        return _in_step(lifted, False)
    if not any(x.updated or _narrow(x) for x in lifted):
        return _in_step(lifted, True)
    shape = np.broadcast_shapes(*(x.shape for x in lifted)) if shape is None else shape
    return [x if x.state and x.shape == shape else varying(x) for x in lifted]


def factors(left: Operand, right: Operand, divides: bool = False) -> list[Bounded]:
    """`floats` for a product or a quotient. Updated state stays state if a number scales it."""
    a, b = _lifted((left, right))
    for x, scale in [(a, b)] if divides else [(a, b), (b, a)]:
        if x.updated and scale.value.size == 1 and not (scale.updated or _narrow(scale)):
            return _in_step([a, b], True)
    return floats(a, b)


def _lifted(operands: Sequence[Operand]) -> list[Bounded]:
    arrays = [lift(x) if isinstance(x, Bounded) or np.ndim(x) else None for x in operands]
    dtype = promoted(x.dtype for x in arrays if x is not None)
    return [
        _scalar(given, dtype) if x is None else x if x.floating else cast(x, dtype)
        for x, given in zip(arrays, operands, strict=True)
    ]


def _narrow(x: Bounded) -> bool:
    return not x.state and (x.varies or x.dtype.precision < current().state.precision)


def _in_step(operands: list[Bounded], keeps_state: bool) -> list[Bounded]:
    if not any(x.varies for x in operands):
        return operands
    state = frozenset().union(*(x.state for x in operands if keeps_state))
    return [varying(x, state) for x in operands]


def all_discrete(*operands: Operand) -> bool:
    return not any(
        x.floating if isinstance(x, Bounded) else np.asarray(x).dtype.kind not in "biu"
        for x in operands
    )


def varying(x: Bounded, state: frozenset[int] = frozenset()) -> Bounded:
    """`x` as it enters the kernel's own arithmetic, or else its arithmetic on this state."""
    if x.varies and (state or not x.state):
        return x
    stored = current().state if state else current().intermediate
    if x.dtype is not stored:
        x = _stored(x, stored)
    x = replace(x, varies=True, state=state, updated=False)
    return replace(x, grid=fitting_grid(x, x.grid, x.magnitude))


def cast(operand: Operand, dtype: DType) -> Bounded:
    x = lift(operand)
    if x.dtype is dtype:
        return x
    if dtype.kind != "float":
        return _discrete(x, dtype)
    # A gradient may pass straight through, and only autograd would round it to 8 bits.
    if dtype in FLOAT8 and current().recording and not current().whole_range:
        return differentiable(_quantized(x, dtype), (x, lambda g: cast(g, x.dtype)))
    if x.state and dtype.precision < current().state.precision:
        x = varying(x)
    result = replace(x, dtype=dtype, value=x.value.astype(current().wide, copy=False))
    if not x.floating:
        result = _stored(replace(result, grid=1.0 if x.exact else 0.0), dtype)
    elif dtype.precision < x.dtype.precision and result.format != x.format:
        # Otherwise the step that made x was already allowed this rounding.
        result = _stored(result, dtype)
    if dtype.max < x.dtype.max:
        result = within_range(result, result.bound)
    result = replace(result, grid=fitting_grid(result, result.grid, result.magnitude))
    return differentiable(result, (x, lambda g: cast(g, x.dtype)))


def in_registers(x: Bounded) -> Bounded:
    """`x` inside a library's op, whose steps have float32's range however narrow its dtype is."""
    return cast(varying(x) if x.updated else x, at_least_float32(x.dtype))


def _scalar(number: Any, dtype: DType) -> Bounded:
    x = result_of((), np.asarray(number, current().wide), dtype=dtype)
    # A float with a long significand stands for a real number that was rounded, such as pi.
    x = _stored(x, FLOAT32, FLOAT64) if dtype is FLOAT64 else _stored(x, dtype)
    return replace(x, grid=grid_of(x) if x.exact else 0.0)


def _stored(x: Bounded, dtype: DType, error_of: DType | None = None) -> Bounded:
    """`x` with one rounding, except where it is exact and `dtype` holds it."""
    kept = (round_to(x.near, None, dtype) == x.value) & (x.bound == 0) | ~np.isfinite(x.near)
    if kept.all():
        return x
    step = format_of(error_of or dtype, varies=False)
    return loosened(x, np.where(kept, 0, step.unit * (x.magnitude + x.bound) + step.underflow))


def _quantized(x: Bounded, dtype: DType) -> Bounded:
    """A cast to 8 bits is the point of its step, so no kernel may skip it. It has one right
    answer, or more where the operand's bound reaches over a tie."""
    if x.dtype is FLOAT64:
        x = _stored(x, FLOAT32)  # Libraries convert by way of float32.
    reach = 0.0 if x.grid else x.bound
    value, low, high = (round_to(x.near + side * reach, None, dtype) for side in (0, -1, 1))
    # Beyond the format, some conversions saturate and others give an infinity or NaN.
    bound = np.where(np.isfinite(high - low), np.maximum(high - value, value - low), np.inf)
    bound = np.where(np.isnan(x.near) & np.isfinite(x.bound), 0, bound)
    value = np.where(np.isfinite(value), value, x.near).astype(current().wide)
    return replace(result_of([x], value, bound, bound * bound, dtype), state=frozenset())


def _discrete(x: Bounded, dtype: DType) -> Bounded:
    result = result_of([x], x.value.astype(dtype.numpy), dtype=dtype)
    if x.exact and not x.floating:
        return result
    if dtype.kind == "bool":
        unsure = (x.bound != 0) & ~(x.magnitude > x.bound)
        return with_errors(result, unsure, unsure)
    gap = np.trunc(x.value + x.bound) - np.trunc(x.value - x.bound)
    fits = (x.near > dtype.min - 1) & (x.near < dtype.max + 1)
    return unknown(with_errors(result, gap, gap * gap), ~fits)
