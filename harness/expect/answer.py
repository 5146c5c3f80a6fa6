"""What an oracle may say, and the arrays in which its answers are kept."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any

import gmpy2
import numpy as np

from harness.cases.case import Case
from harness.expect.facts import facts
from harness.numerics.dtypes import Array, DType
from harness.numerics.rounding import split
from harness.spec.contract import ValueContract
from harness.worker.rule import Accuracy, Expectation

if TYPE_CHECKING:
    from harness.formula import Derived

JUDGED, FREE, UNSETTLED, SCREENED, UNAUDITED = range(5)
"""The state of an element of an answer. An unaudited one can raise suspicion, and no more."""


class Open(Enum):
    """Returned by an oracle in place of a number."""

    UNSPECIFIED = FREE
    """Any result is right."""
    UNDECIDED = UNSETTLED
    """There is one right result, but the oracle could not settle it."""


UNSPECIFIED, UNDECIDED = Open.UNSPECIFIED, Open.UNDECIDED


class OneOf:
    """Returned by an oracle when several results are right."""

    def __init__(self, *options: Any) -> None:
        self.options = options


class InvalidError(Exception):
    """Raised by an oracle for a call that must raise. Its text says why."""


class UndefinedError(Exception):
    """Raised by an oracle for a call that may raise, or return anything."""


@dataclass(frozen=True, eq=False)
class Question:
    case: Case
    terms: ValueContract
    working: DType
    """The dtype in which the op works, once its operands are promoted."""
    results: tuple[DType | None, ...]
    """The dtype of each output, or None where the contract leaves it open."""
    fixed: frozenset[str] = frozenset()
    """The operands that keep their own dtype."""

    def kept_as(self, output: int) -> DType:
        return self.results[output] or self.working

    def offered(self, output: int) -> dict[str, Any]:
        """The facts and the settings, which a function may ask for by name beside the operands."""
        results = tuple(map(self.kept_as, range(len(self.results))))
        known = facts(self.working, results, self.terms, output) | dict(self.case.args)
        operands = {name for name, _ in self.case.arrays()}
        return {name: value for name, value in known.items() if name not in operands}

    @cached_property
    def settings(self) -> dict[str, Any]:
        return self.offered(0)


@dataclass(eq=False)
class Answer:
    """The right values of one output, flat. Floats are pairs, as `worker.floats` holds them.

    A complex answer has complex `high` and `low`. An integer one is wrapped to its dtype.
    """

    shape: tuple[int, ...]
    dtype: DType
    high: Array
    low: Array | None
    state: Array
    choices: dict[int, "Answer"] = field(default_factory=dict)
    """For an element with several right values, all of them."""
    slack: Callable[[Array], Array] | None = None
    """The absolute error allowed at some elements, on top of the ULP tolerance."""
    settle: Callable[[Array], "Answer"] | None = None
    """The exact answer at some elements that are only screened."""
    lanes: Array | None = None
    """For each element, the lane that it comes from."""
    derived: "Derived | None" = None
    """Where it comes from a formula: its bound, which is then cheap, and its deviation."""
    cache: dict[Accuracy, Expectation] = field(default_factory=dict)

    def take(self, index: Array, shape: tuple[int, ...] | None = None) -> "Answer":
        choices = {}
        if self.choices:
            places = np.flatnonzero(np.isin(index, list(self.choices)))
            choices = {int(place): self.choices[int(index[place])] for place in places}
        return Answer(
            shape=(len(index),) if shape is None else shape,
            dtype=self.dtype,
            high=self.high[index],
            low=None if self.low is None else self.low[index],
            state=self.state[index],
            choices=choices,
            slack=_through(self.slack, index),
            lanes=None if self.lanes is None else self.lanes[index],
        )


def _through(slack: Callable[[Array], Array] | None, index: Array) -> Any:
    return slack and (lambda chosen: slack(index[chosen]))


def concatenate(answers: Sequence[Answer]) -> Answer:
    starts = np.cumsum([0, *(len(answer.high) for answer in answers)])
    lows = [np.zeros_like(a.high) if a.low is None else a.low for a in answers]
    return Answer(
        shape=(int(starts[-1]),),
        dtype=answers[0].dtype,
        high=np.concatenate([answer.high for answer in answers]),
        low=np.concatenate(lows) if answers[0].dtype.inexact else None,
        state=np.concatenate([answer.state for answer in answers]),
        choices={
            int(start) + place: options
            for start, answer in zip(starts, answers, strict=False)
            for place, options in answer.choices.items()
        },
    )


def collect(values: Sequence[Any] | Array, dtype: DType, wraps: bool = True) -> Answer:
    """An oracle's numbers as an answer. Call it under `exact_context`."""
    shape = (len(values),)
    state = np.zeros(shape, np.uint8)
    if isinstance(values, np.ndarray) and values.dtype != object:
        return Answer(shape, dtype, _stored(values, dtype), None, state)
    kinds = set(map(type, values))
    if kinds <= ({float, complex} if dtype.inexact else {bool}):
        return Answer(shape, dtype, _stored(np.array(values), dtype), None, state)
    choices = {}
    if kinds & {Open, OneOf}:
        values = list(values)
        for place, value in enumerate(values):
            if isinstance(value, Open):
                values[place], state[place] = 0, value.value
            elif isinstance(value, OneOf):
                values[place] = value.options[0]
                if len(value.options) > 1:
                    choices[place] = collect(value.options, dtype)
    if not dtype.inexact:
        return Answer(shape, dtype, _integers(values, dtype, state, wraps), None, state, choices)
    if dtype.kind == "complex":
        values = [part for value in values for part in _parts(value)]
    pairs = np.array([split(value) for value in values], np.float64).reshape(-1, 2)
    high, low = (np.ascontiguousarray(pairs[:, column]) for column in (0, 1))
    if dtype.kind == "complex":
        high, low = high.view(np.complex128), low.view(np.complex128)
    return Answer(shape, dtype, high, low, state, choices)


def _stored(values: Array, dtype: DType) -> Array:
    wide = np.complex128 if dtype.kind == "complex" else np.float64
    with np.errstate(invalid="ignore"):
        return values.astype(wide if dtype.inexact else dtype.numpy)


def _integers(values: Any, dtype: DType, state: Array, wraps: bool) -> Array:
    if dtype.kind == "bool":
        return np.array([bool(value) for value in values], bool)
    if set(map(type, values)) <= {int} and (
        not len(values) or dtype.min <= min(values) <= max(values) <= dtype.max
    ):
        return np.array(values, dtype.numpy)
    whole = [int(value) if value == value and abs(value) != math.inf else None for value in values]
    for place, value in enumerate(whole):
        if value is None or not (wraps or dtype.min <= value <= dtype.max):
            state[place] = max(state[place], FREE)
    return np.array([(value or 0) % 2**64 for value in whole], np.uint64).astype(dtype.numpy)


def _parts(value: Any) -> tuple[Any, Any]:
    return (value.real, value.imag) if isinstance(value, complex | gmpy2.mpc) else (value, 0.0)


def unspecified_operands(
    operands: Mapping[str, Array], terms: ValueContract, working: DType
) -> Any:
    """Which elements of same-shaped, widened operands the policies leave unjudged."""
    free: Any = False
    for array in operands.values():
        if array.dtype.kind in "fc":
            if terms.nan == "unspecified":
                free = free | np.isnan(array)
            if terms.inf == "unspecified":
                free = free | np.isinf(array)
            if terms.subnormals != "keep":
                for part in (array.real, array.imag) if array.dtype.kind == "c" else (array,):
                    free = free | ((np.abs(part) < working.smallest_normal) & (part != 0))
    return free
