"""What every kind of op can do. The defaults treat a case as a whole that cannot be divided."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

import numpy as np

from harness.cases.case import Case
from harness.cases.combinations import Columns
from harness.cases.context import EFFORTS, InputContext
from harness.expect import differences
from harness.expect.answer import Answer, Question
from harness.expect.cache import AnswerCache
from harness.numerics.dtypes import FLOAT64, Array, DType, widen
from harness.spec.model import Arg, Variant


class Places(NamedTuple):
    """Some elements of an output."""

    shape: tuple[int, ...]
    flat: Array
    lanes: Array | None


@dataclass(frozen=True, eq=False)
class Inputs:
    """The values behind some elements of an output."""

    rows: Columns
    """For each operand a matrix: a row has one element, one lane, or the whole array."""
    index: Array
    """The row behind each element. A failure of the whole call counts as one element."""
    pointwise: bool = False
    dense: bool = False
    """Whether they are many random values, among which a large or a tiny one explains nothing."""


class Search(Protocol):
    """A failing case that is being made smaller."""

    @property
    def case(self) -> Case: ...

    @property
    def place(self) -> int | None:
        """That of the wrong element, unless the whole call fails."""

    @property
    def lane(self) -> int | None:
        """The lane that the wrong element comes from."""

    def accepts(self, variation: Case, /) -> bool:
        """Take this variation as the case, if it fails alike."""

    def is_right(self, variation: Case, /) -> bool: ...


@dataclass(frozen=True, eq=False)
class Kind:
    variant: Variant
    gradients: tuple[str, ...] = field(default=(), kw_only=True)
    """The outputs that are gradients."""
    rounded_backward: bool = field(default=False, kw_only=True)
    """Whether a backward may lose digits by working from the rounded output, as in 1 - y * y."""
    derived_backward: bool = field(default=False, kw_only=True)
    """Whether another kind judges the digits of the gradient, by the spec's formula."""
    along_lanes = False
    """Whether each result comes from one lane. A tiny gradient is then well conditioned."""
    pointwise = False
    """Whether each element of the result depends only on that element of the operands."""
    dense = False
    """Whether its arrays are random throughout. The place of an error then says more of the cause
    than the values behind it."""
    scales = True
    """Whether a valid operand stays valid when it is halved."""
    equal_shapes = False
    """Whether operands whose shapes do not broadcast make an invalid call."""

    def args_for(self, when: Mapping[str, tuple[object, ...]]) -> dict[str, Arg]:
        """The arguments, for a function that takes only these values of some settings."""
        args = dict(self.variant.args)
        for setting, values in when.items():
            if args[setting].choices:
                args[setting] = args[setting].model_copy(update={"choices": values})
        return args

    def weights(self, output: Answer) -> Array:
        """The upstream gradient of a weighted case."""
        return differences.upstream(output.shape, output.dtype)

    def context(self, op: str, dtype: DType, seed: int, profile: str) -> InputContext:
        return InputContext(op, self.variant, dtype, seed, EFFORTS[profile])

    def cases(self, context: InputContext) -> Iterator[Case]:
        """The first is a plain one, and those marked `sample` are what further ones derive from."""
        raise NotImplementedError

    def gradient_cases(self, context: InputContext, sample: Case) -> Iterator[Case]:
        if sample.size <= differences.SMALL:
            precise, layouts = context.dtype.real is FLOAT64, ("contiguous", "transposed")
            whole = replace(differences.on_grid(sample), every_way=precise)
            yield replace(whole, short_list=True, layouts=layouts, every_form=precise)
            if context.dtype is FLOAT64:
                yield replace(whole, order=2, directed=True, short_list=True)
                if context.effort.name == "nightly":
                    yield replace(whole, order=3, directed=True)

    def telling(self, array: Array, place: int) -> Array:
        """With one value that a conversion to a narrower dtype would change, if that can show."""
        return array

    def defined(self, case: Case, dtype: DType) -> Array:
        """Which elements of a case have a defined result."""
        return np.ones(1, bool)

    def answers(self, question: Question, memos: dict[Any, Any]) -> list[Answer]:
        raise NotImplementedError

    def slopes(self, question: Question, wrt: tuple[str, ...], oracle: AnswerCache) -> Answer:
        """The right derivative."""
        small = question.working is FLOAT64 and question.case.size <= differences.SMALL
        if self.variant.formula and not small and question.working.kind == "float":
            from harness.expect import formulas  # It imports SciPy, which is slow.

            expected = oracle.expect(question)
            assert isinstance(expected, list)
            return formulas.gradient(self.variant, question, wrt[0], self.weights(expected[0]))
        owed_tiny = self.along_lanes and not self.rounded_backward
        return differences.of_whole(question, wrt, oracle.once, self.along_lanes, owed_tiny)

    def behind(self, case: Case, places: Places | None) -> Inputs:
        """For these elements of an output, or for the whole call."""
        arrays: dict[str, list[Array]] = {}
        for name, array in case.arrays():
            arrays.setdefault(name, []).append(widen(array).ravel())
        rows = {name: np.concatenate(parts)[None] for name, parts in arrays.items()}
        index = np.zeros(len(places.flat) if places else 1, np.intp)
        return Inputs(rows, index, dense=self.dense)

    def dimensions(self, case: Case) -> Mapping[str, int]:
        """The sizes of the spec's named dimensions."""
        return {}

    def each_input(self, case: Case) -> Inputs:
        """A row for each part that `only` can keep or leave out."""
        return self.behind(case, None)

    def only(self, case: Case, kept: Array) -> Case:
        return case

    def units(self, case: Case) -> tuple[Columns, Callable[[Columns], Case]] | None:
        """Its elements or lanes along a first axis, and how to make a case of some of them."""
        return None

    def split(self, case: Case, answered: bool) -> list[Case]:
        """Parts to run apart, since one input may have spoiled the call for the others."""
        return []

    def shrink(self, search: Search, thorough: bool) -> list[str]:
        """Returns phrases on when the op is right."""
        return []
