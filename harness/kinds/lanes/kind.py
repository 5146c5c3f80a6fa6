"""The kind of an op that works along an axis."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from harness.cases.case import Case, as_lanes
from harness.cases.combinations import Columns, take
from harness.cases.context import InputContext
from harness.expect import differences
from harness.expect.answer import Answer
from harness.kinds.kind import Inputs, Kind, Places, Search
from harness.kinds.lanes import gradients
from harness.kinds.lanes.answers import answers
from harness.kinds.lanes.cases import cases
from harness.kinds.reduce import blank, shortest
from harness.numerics.dtypes import Array, dtype_of, widen
from harness.spec.model import Arg


class Lanes(Kind):
    equal_shapes = along_lanes = True
    cases, answers = staticmethod(cases), staticmethod(answers)

    def args_for(self, when: Mapping[str, tuple[object, ...]]) -> dict[str, Arg]:
        # Left to `when`, most of the lanes would go unused.
        args = super().args_for(when)
        if when.get("axis") == (None,):
            args["axis"] = args["axis"].model_copy(update={"kinds": frozenset(["none"])})
        elif when.get("axis") == (-1,):
            args["axis"] = Arg.model_validate([-1])
        return args

    def gradient_cases(self, context: InputContext, sample: Case) -> Iterator[Case]:
        plain = list(super().gradient_cases(context, sample))
        yield from plain
        if plain and context.dtype.kind == "float":
            yield from gradients.cases(context, replace(plain[0], short_list=False))
        elif plain:
            yield differences.lengthened(plain[0])

    def weights(self, output: Answer) -> Array:
        uneven = super().weights(output)
        if self.variant.formula and uneven.size > 1000 and output.dtype.kind == "float":
            # A normalizer's gradient is a difference of weights, unless one dwarfs the others.
            uneven.flat[::-5] = 64
        return uneven

    def behind(self, case: Case, places: Places | None) -> Inputs:
        if places is None or places.lanes is None:
            return super().behind(case, places)
        lanes, index = np.unique(places.lanes, return_inverse=True)
        return Inputs({name: widen(rows[lanes]) for name, rows in _lanes(case).items()}, index)

    def units(self, case: Case) -> tuple[Columns, Callable[[Columns], Case]] | None:
        alike = len({array.shape for _, array in case.arrays()}) == 1
        return (_lanes(case), partial(_with_lanes, case)) if alike else None

    def split(self, case: Case, answered: bool) -> list[Case]:
        """Lanes with a NaN, with an infinity, with a huge value, with a subnormal, and the rest."""
        if not (units := self.units(case)):
            return []
        lanes, made_of = units
        values = np.concatenate([widen(matrix) for matrix in lanes.values()], axis=1)
        dtype, sizes = dtype_of(next(iter(lanes.values()))), np.abs(values)
        marks = [np.isnan(values), np.isinf(values)]
        if dtype.inexact:
            marks += [sizes > dtype.max**0.5, (sizes > 0) & (sizes < dtype.smallest_normal)]
        sorts = np.select([mark.any(axis=1) for mark in marks], list(range(1, len(marks) + 1)))
        distinct = np.unique(sorts)
        return [made_of(take(lanes, sorts == sort)) for sort in distinct if len(distinct) > 1]

    def shrink(self, search: Search, thorough: bool) -> list[str]:
        case, number = search.case, search.lane
        if not (units := self.units(case)):
            return []
        matrices, made_of = units

        def alone(lanes: Columns) -> bool:
            return search.accepts(made_of(lanes))

        # Some kernels work across lanes, and need at least two.
        def twice(lanes: Columns) -> bool:
            arrays = {name: np.stack([one, one], axis=1) for name, one in lanes.items()}
            return "axis" in case.args and search.accepts(case.with_args(**arrays, axis=0))

        lane = take(shortest(matrices, alone), 0) if number is None else take(matrices, number)
        fails = next((test for test in (alone, twice) if test(lane)), None)
        # The values that a maker gives, such as probabilities, are valid only together.
        if fails and not any(arg.maker for arg in self.variant.args.values()):
            blank(shortest(lane, fails), fails)
        return []


def _lanes(case: Case) -> Columns:
    return {name: as_lanes(case, array) for name, array in case.arrays()}


def _with_lanes(case: Case, lanes: Columns) -> Case:
    """The case with these operands, whose lanes lie along the last axis."""
    whole = case.args.get("axis") is None and next(iter(lanes.values())).ndim == 1
    axis = {"axis": None if whole else -1} if "axis" in case.args else {}
    return case.with_args(**lanes, **axis)
