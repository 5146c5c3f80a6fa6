"""The kind of a distribution's method. Each element of its result has one row of the operands."""

from collections.abc import Callable, Iterator

import numpy as np

from harness.cases.case import Case
from harness.cases.combinations import Columns, length, take
from harness.cases.context import InputContext
from harness.expect.answer import Answer, Question
from harness.expect.cache import AnswerCache
from harness.kinds.distribution import answers as asking
from harness.kinds.distribution.cases import cases, gradient_cases
from harness.kinds.kind import Inputs, Kind, Places, Search
from harness.kinds.reduce import shortest
from harness.numerics.dtypes import Array, widen
from harness.spec.functions import resolve


class Distribution(Kind):
    equal_shapes, scales = True, False
    cases, answers = staticmethod(cases), staticmethod(asking.answers)

    def gradient_cases(self, context: InputContext, sample: Case) -> Iterator[Case]:
        return gradient_cases(context)

    def slopes(self, question: Question, wrt: tuple[str, ...], oracle: AnswerCache) -> Answer:
        return asking.slopes(question, wrt[0], oracle.slopes, self.rounded_backward)

    def behind(self, case: Case, places: Places | None) -> Inputs:
        if not places:
            return super().behind(case, places)
        rows = {name: widen(a).reshape(len(a), -1) for name, a in self._columns(case).items()}
        # A gradient has an element for each number of a vector or a matrix.
        index = places.flat * length(rows) // int(np.prod(places.shape))
        return Inputs(rows, index, pointwise=all(row.shape[1] == 1 for row in rows.values()))

    def each_input(self, case: Case) -> Inputs:
        if case.purpose == "invalid" or not all(array.size for _, array in case.arrays()):
            return self.behind(case, None)
        count = length(self._columns(case))
        return self.behind(case, Places((count,), np.arange(count), None))

    def only(self, case: Case, kept: Array) -> Case:
        return case.with_args(**take(self._columns(case), kept))

    def units(self, case: Case) -> tuple[Columns, Callable[[Columns], Case]]:
        return self._columns(case), lambda columns: case.with_args(**columns)

    def split(self, case: Case, answered: bool) -> list[Case]:
        columns = self._columns(case)
        middle = 0 if answered else length(columns) // 2
        halves = (slice(middle), slice(middle, None)) if middle else ()
        return [case.with_args(**take(columns, half)) for half in halves]

    def shrink(self, search: Search, thorough: bool) -> list[str]:
        if search.case.purpose == "invalid":
            return []
        columns, place = self._columns(search.case), search.place

        def fails(rows: Columns) -> bool:
            return search.accepts(search.case.with_args(**rows))

        if place is None or place >= length(columns) or not fails(take(columns, [place])):
            shortest(columns, fails)
        return []

    def _columns(self, case: Case) -> Columns:
        return asking.columns(resolve(self.variant.oracle or ""), case)[1]
