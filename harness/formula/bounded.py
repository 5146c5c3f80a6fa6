"""An array that carries its true value and how far from it a sound kernel may be."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, TypeAlias, Union

import numpy as np

from harness import formula
from harness.formula.arithmetic import Format, current, format_of, promoted
from harness.numerics.dtypes import Array, DType

Operand: TypeAlias = Union["Bounded", Array, np.generic, float]
Derivative: TypeAlias = Callable[["Bounded"], "Bounded"]
"""Takes the gradient of a step's result, and gives that of one operand."""
Axes: TypeAlias = int | Sequence[int] | None


@dataclass(frozen=True, eq=False)
class Bounded:
    value: Array
    """The true value: floats in a wider type than the kernel's, integers and bools as they are."""
    bound: Array
    """The most by which a sound kernel's value differs. Infinite or NaN where nothing is known."""
    variance: Array
    """The mean square of that difference, if each rounding error is uniform within its bound."""
    dtype: DType
    """The dtype that the reference gives this step."""
    varies: bool = False
    """Whether it depends on a floating argument."""
    sources: frozenset[object] = frozenset()
    """One token for each array of mixed signs that it was computed from."""
    grid: float = 0.0
    """If not 0, every order of evaluation gives exactly the value, a multiple of this."""
    additions: int = 0
    """The length of the sum that made it, in whose accumulator a later addend may start."""
    chain: tuple[Array, Array] | None = None
    """After `a + b + ...`, how many addends are not zero, and the sum of their magnitudes."""
    largest_factor: Array | None = None
    """After `a * b * ...` in float16, the magnitude of the largest factor."""
    made_by: Literal["max", "exp", ""] = ""
    """Marks the steps by which a softmax or a sigmoid is known when it is written out."""
    state: frozenset[int] = frozenset()
    """The places of the wider arguments whose precision it keeps. Empty if it may be narrowed."""
    updated: bool = False
    """Whether it is state with a narrow term in it, which only linear steps keep as state."""
    tracked: bool = False
    """Whether a gradient flows to it."""
    parents: tuple[tuple[Bounded, Derivative], ...] = ()

    def __post_init__(self) -> None:
        current().work.append(self.value.size)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.value.shape

    @property
    def ndim(self) -> int:
        return self.value.ndim

    @property
    def floating(self) -> bool:
        return self.dtype.kind == "float"

    @property
    def format(self) -> Format:
        return format_of(self.dtype, self.varies, bool(self.state))

    @cached_property
    def near(self) -> Array:
        """The value in float64, which is enough for working out bounds."""
        return self.value.astype(np.float64, copy=False)

    @cached_property
    def magnitude(self) -> Array:
        return np.asarray(np.abs(self.near))

    @cached_property
    def exact(self) -> bool:
        return not (self.bound.size and (self.bound.flat[0] or self.bound.any()))

    def __add__(self, other: Operand) -> Bounded:
        return formula.operators.add(self, other)

    def __sub__(self, other: Operand) -> Bounded:
        return formula.operators.subtract(self, other)

    def __rsub__(self, other: Operand) -> Bounded:
        return formula.operators.subtract(other, self)

    def __mul__(self, other: Operand) -> Bounded:
        return formula.operators.multiply(self, other)

    def __truediv__(self, other: Operand) -> Bounded:
        return formula.operators.divide(self, other)

    def __rtruediv__(self, other: Operand) -> Bounded:
        return formula.operators.divide(other, self)

    def __neg__(self) -> Bounded:
        return formula.operators.negative(self)

    def __getitem__(self, key: Any) -> Bounded:
        return formula.indexing.index(self, key)

    __radd__ = __add__
    __rmul__ = __mul__
    __array_ufunc__ = None


def result_of(
    operands: Sequence[Bounded],
    value: Any,
    bound: Any = 0.0,
    variance: Any = 0.0,
    dtype: DType | None = None,
    linear: bool = False,
) -> Bounded:
    """A step's result, with the errors that it inherits and not yet its own.

    `linear` is for a step that only adds, scales or selects, and so carries updated state.
    """
    value = np.asarray(value)
    state = frozenset().union(*(x.state for x in operands))
    updated = any(x.updated or (x.varies and not x.state) for x in operands)
    if updated and not linear:
        state = frozenset()
    return Bounded(
        value,
        spread(bound, value.shape),
        spread(variance, value.shape),
        dtype or promoted(x.dtype for x in operands),
        any(x.varies for x in operands),
        frozenset().union(*(x.sources for x in operands)),
        state=state,
        updated=updated and bool(state),
    )


def spread(array: Any, shape: tuple[int, ...]) -> Array:
    array = np.asarray(array, np.float64)
    return array if array.shape == shape else np.broadcast_to(array, shape)


def with_errors(x: Bounded, bound: Any, variance: Any) -> Bounded:
    result = replace(x, bound=spread(bound, x.shape), variance=spread(variance, x.shape))
    if "magnitude" in vars(x):
        vars(result)["magnitude"] = x.magnitude
    return result


def loosened(x: Bounded, error: Any) -> Bounded:
    """`x` with one more error, of at most `error`."""
    return with_errors(x, x.bound + error, x.variance + error * error / 3)


def unknown(x: Bounded, where: Any) -> Bounded:
    """`x` with no claim made about some elements."""
    if not np.any(where):
        return x
    bound, variance = np.where(where, np.inf, x.bound), np.where(where, np.inf, x.variance)
    return replace(with_errors(x, bound, variance), grid=0.0)


def either(a: Bounded, b: Bounded) -> Bounded:
    """One quantity, which a kernel may compute in either of two ways."""
    bound, variance = np.maximum(a.bound, b.bound), np.maximum(a.variance, b.variance)
    return replace(with_errors(a, bound, variance), grid=min(a.grid, b.grid))


def detach(x: Bounded) -> Bounded:
    return replace(x, tracked=False, parents=()) if x.tracked else x


def differentiable(result: Bounded, *parents: tuple[Bounded, Derivative]) -> Bounded:
    """`result` with the rule for each operand's gradient. Broadcast axes are summed afterwards."""
    live = tuple(parent for parent in parents if parent[0].tracked)
    if not (live and result.floating and current().recording):
        return detach(result)
    return replace(result, tracked=True, parents=live)


def axes_of(x: Bounded, axis: Axes) -> tuple[int, ...]:
    if axis is None or not x.ndim:
        return tuple(range(x.ndim))
    return tuple(sorted(np.lib.array_utils.normalize_axis_tuple(axis, x.ndim)))
