"""A case: one set of arguments for an op, whatever the backend, the form or the layout."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from harness.numerics.dtypes import Array, DType, dtype_of

Purpose = Literal[
    "values",
    "draws",
    "promotion",
    "casting",
    "gradient",
    "nan_policy",
    "refusable",
    "undefined",
    "invalid",
]

LAYOUTS = ("contiguous", "strided", "reversed", "transposed", "offset", "expanded")
"""`expanded` stores an axis along which the values repeat only once, with a stride of 0."""
LAZY_VIEWS = ("negated", "conjugated", "adjoint")
"""Layouts whose memory holds other numbers, with a flag that every kernel must heed."""
BEND = 8
"""A bent output is y + y * y / BEND."""


@dataclass(frozen=True, eq=False)
class Case:
    args: Mapping[str, Any]
    """Operands are NumPy arrays or lists of them. Settings are Python values or DTypes."""
    purpose: Purpose = "values"
    """A `refusable` case must raise or be right. An `undefined` one must only not crash, and an
    `invalid` one must raise."""
    layouts: tuple[str, ...] = ("contiguous",)
    """Each is one run. `strided+contiguous` gives the arrays those layouts in turn."""
    every_form: bool = False
    every_way: bool = False
    """For a gradient case, whether it is taken in each mode of differentiation."""
    scalars: frozenset[str] = frozenset()
    """The operands that are passed as Python scalars."""
    rows: bool = False
    """The first axis of every operand counts separate calls, whose results are stacked."""
    bulk: bool = False
    """Whether the fast screen may pass these values."""
    short_list: bool = False
    """Whether backends that compile for each shape run it too."""
    crossed: bool = False
    """Whether it is one of a few with other settings, which a compiler gets too."""
    for_compiler: bool = False
    """Whether it is only for the ways that a compiler adds."""
    sample: bool = False
    """A small case of plain values, from which the promotion, casting and invalid ones derive."""
    period: int = 0
    """A hint that the operands of an elementwise case mostly repeat after so many elements."""
    order: int = 1
    """For a gradient case, which derivative."""
    weighted: bool = False
    """Whether that is the derivative of an uneven sum of the outputs, and not of each element."""
    directed: bool = False
    """Whether all but its last derivative are along an uneven direction, and not along ones. Its
    outputs are then bent, so that the upstream gradient depends on the operands."""
    only: int | None = None
    """The one output that has a weight, if the others have none."""
    note: str = ""
    """Why an invalid case must raise."""
    shrink: Callable[[Callable[["Case"], bool]], "Case | None"] | None = field(
        default=None, repr=False
    )
    """For a drawn structure: finds the simplest structure for which a test is true."""

    def with_args(self, **changes: Any) -> "Case":
        return replace(self, args={**self.args, **changes})

    def arrays(self) -> Iterator[tuple[str, Array]]:
        return iter(self._arrays)

    @cached_property
    def _arrays(self) -> list[tuple[str, Array]]:
        return [
            (name, item)
            for name, value in self.args.items()
            for item in (value if isinstance(value, list) else [value])
            if isinstance(item, np.ndarray)
        ]

    @property
    def dtypes(self) -> dict[str, DType]:
        """Of each operand, or of the first array in a list."""
        return {name: dtype_of(array) for name, array in reversed([*self.arrays()])}

    @cached_property
    def size(self) -> int:
        return sum(array.size for _, array in self.arrays())


def each_array(value: Any, change: Callable[[Array], Any]) -> Any:
    """An argument with its array changed, or each of its list. A setting stays as it is."""
    if isinstance(value, list):
        return [each_array(item, change) for item in value]
    return change(value) if isinstance(value, np.ndarray) else value


def is_hermitian(array: Array) -> bool:
    """Or symmetric. An op that is given such matrices may be defined for no others."""
    return array.ndim > 1 and array.shape[-1] > 1 and np.array_equal(array, array.mT.conj())


def one_row(case: Case, n: int) -> Case:
    return replace(case.with_args(**{name: a[n, ...] for name, a in case.arrays()}), rows=False)


def broadcast_operands(case: Case) -> dict[str, Array]:
    """The operands of an elementwise case, each with the shape of the result."""
    arrays = dict(case.arrays())
    if case.rows:
        rank = max(array.ndim for array in arrays.values())
        arrays = {
            name: array.reshape(len(array), *[1] * (rank - array.ndim), *array.shape[1:])
            for name, array in arrays.items()
        }
    shapes = {array.shape for array in arrays.values()}
    if len(shapes) == 1:
        return arrays
    return dict(zip(arrays, np.broadcast_arrays(*arrays.values()), strict=True))


def reduced_axes(case: Case, rank: int) -> tuple[int, ...]:
    """The axes along which the lanes of a case lie. With no `axis` argument, the last."""
    axis = case.args.get("axis", -1)
    if axis is None or rank == 0:
        return tuple(range(rank))
    return tuple(sorted(a % rank for a in (axis if isinstance(axis, tuple) else (axis,))))


def as_lanes(case: Case, array: Array) -> Array:
    """An operand as a matrix with one lane a row."""
    axes = reduced_axes(case, array.ndim)
    kept = [axis for axis in range(array.ndim) if axis not in axes]
    count = int(np.prod([array.shape[axis] for axis in kept]))
    length = int(np.prod([array.shape[axis] for axis in axes]))
    return array.transpose(*kept, *axes).reshape(count, length) if array.ndim else array[None, None]


Args = dict[str, Any]


def invalid_calls(sample: Case, wrongs: Mapping[str, Args]) -> Iterator[Case]:
    """For each note, the sample with those arguments. A function changes the sample's value."""
    for note, changes in wrongs.items():
        changed = {k: v(sample.args[k]) if callable(v) else v for k, v in changes.items()}
        yield Case({**sample.args, **changed}, "invalid", every_form=True, note=note)
