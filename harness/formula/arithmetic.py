"""The formats in which a sound kernel may work, and the size of one rounding in each."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from harness.numerics.dtypes import DTYPES, FLOAT8, FLOAT32, FLOAT64, DType

TF32_ERROR = 2.0**-10
"""Hardware may truncate an operand to TF32's 11 bits, where rounding would cost half as much."""


@dataclass(frozen=True)
class Arithmetic:
    """What the kernel's author allows."""

    intermediate: DType | None = None
    """Any intermediate may be rounded to this. By default, the narrowest floating argument."""
    accumulator: DType | None = None
    """Sums accumulate in this. By default float32, or float64 if the intermediates are."""
    tf32: bool = False
    """Whether the operands of a matrix product or a convolution may be cut to TF32."""
    whole_range: bool = False
    """Whether the true value is owed even where a step overflows or makes a NaN."""
    state: frozenset[int] = frozenset()
    """The places of wider arguments that keep their precision. See `harness.formula.state`."""


@dataclass(frozen=True)
class Setting:
    """An `Arithmetic` with its defaults filled in, in force while one formula is evaluated."""

    intermediate: DType
    accumulator: DType
    tf32: bool
    whole_range: bool
    state: DType
    """Steps on state may be rounded to this, and to nothing narrower."""
    recording: bool = True
    """Whether steps keep what their derivatives need."""
    work: list[int] = field(default_factory=list)
    """The size of each array that has been computed."""

    @property
    def wide(self) -> np.dtype[Any]:
        return np.dtype(np.longdouble if self.intermediate is FLOAT64 else np.float64)


@dataclass(frozen=True)
class Format:
    """The errors that one step may make."""

    unit: float
    """The relative error of storing its result."""
    underflow: float
    """The absolute error of storing a result near zero."""
    register: float
    """The unit of the type in which the hardware computes it: float32 or float64."""
    accumulator: float
    """The unit of each addition in a sum."""


_SETTING: ContextVar[Setting] = ContextVar("setting")


def current() -> Setting:
    return _SETTING.get()


@contextmanager
def using(setting: Setting) -> Iterator[None]:
    token = _SETTING.set(setting)
    try:
        with np.errstate(all="ignore"):
            yield
    finally:
        _SETTING.reset(token)


def setting_for(
    arithmetic: Arithmetic, dtypes: Iterable[DType], of_state: Iterable[DType] = ()
) -> Setting:
    # No kernel computes in 8 bits. It widens them first, to 16 at least.
    floats = [DTYPES["bfloat16"] if d in FLOAT8 else d for d in dtypes if d.kind == "float"]
    narrowest = min(floats, key=lambda dtype: dtype.precision, default=FLOAT32)
    intermediate = arithmetic.intermediate or narrowest
    accumulator = arithmetic.accumulator or at_least_float32(intermediate)
    state = min(of_state, key=lambda dtype: dtype.precision, default=intermediate)
    return Setting(intermediate, accumulator, arithmetic.tf32, arithmetic.whole_range, state)


def at_least_float32(dtype: DType) -> DType:
    return FLOAT64 if dtype is FLOAT64 else FLOAT32


def promoted(dtypes: Iterable[DType]) -> DType:
    """The float dtype of a step on operands of these dtypes."""
    floats = {dtype for dtype in dtypes if dtype.kind == "float"}
    if not floats:
        return at_least_float32(current().intermediate)
    return floats.pop() if len(floats) == 1 else FLOAT64 if FLOAT64 in floats else FLOAT32


def format_of(dtype: DType, varies: bool, state: bool = False) -> Format:
    """The errors of a step that the reference takes in `dtype`.

    A kernel may store in its own dtype whatever varies with a floating argument. Tables made from
    positions and constants, such as rotary angles, are held to the dtype that the reference uses.
    """
    setting = current()
    stored = setting.state if state else setting.intermediate
    return _format((dtype, stored) if varies else (dtype,), setting.accumulator)


@cache
def _format(formats: tuple[DType, ...], accumulator: DType) -> Format:
    unit = max(each.eps for each in formats) / 2
    register = min(unit, FLOAT32.eps / 2)
    # A 16-bit result is rounded to float32 first. Hardware may flush subnormals to zero in every
    # format that has float32's range.
    return Format(
        unit=unit + register * (unit > register),
        underflow=max(
            each.smallest_subnormal / 2 if each.emin > FLOAT32.emin else each.smallest_normal
            for each in formats
        ),
        register=register,
        accumulator=max(register, accumulator.eps / 2),
    )
