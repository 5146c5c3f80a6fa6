"""The kind of an op that treats each element on its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from harness.cases.case import Case, broadcast_operands
from harness.cases.combinations import Columns, length, take
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.expect import differences
from harness.expect.answer import Answer, Question
from harness.expect.cache import AnswerCache
from harness.kinds.elementwise import answers as asking
from harness.kinds.elementwise import gradients
from harness.kinds.elementwise.cases import cases, defined
from harness.kinds.kind import Inputs, Kind, Places, Search
from harness.kinds.reduce import blank, least, shortest
from harness.numerics.dtypes import Array, DType, dtype_of, widen


class Elementwise(Kind):
    pointwise = equal_shapes = True
    cases, answers = staticmethod(cases), staticmethod(asking.answers)
    gradient_cases = staticmethod(gradients.cases)

    def context(self, op: str, dtype: DType, seed: int, profile: str) -> InputContext:
        """With what the generator may learn from the oracle."""
        context, reference = super().context(op, dtype, seed, profile), self.variant.oracle or ""
        oracle, operands = asking.elementwise(reference), self.variant.operands
        settings = context.settings[0] | {"working": dtype, "eps": dtype.eps}
        has_screen = asking.screen_type(oracle, dtype, settings, len(operands)) is not None
        has_rough_screen = not has_screen and asking.has_rough_screen(oracle, dtype)
        probe = partial(asking.rough, reference, dtype, operands)
        return replace(
            context, probe=probe, has_screen=has_screen, has_rough_screen=has_rough_screen
        )

    def telling(self, array: Array, place: int) -> Array:
        changed, dtype = array.copy(), dtype_of(array)
        changed.flat[place] = 1 + dtype.eps if dtype.inexact else dtype.max
        return changed

    def defined(self, case: Case, dtype: DType) -> Array:
        return defined(self.variant, dtype, case)

    def slopes(self, question: Question, wrt: tuple[str, ...], oracle: AnswerCache) -> Answer:
        if "complex" in (question.working.kind, question.kept_as(0).kind) or len(wrt) > 2:
            return differences.of_whole(question, wrt, oracle.once, lanes=False, owed_tiny=False)
        stated, rounded = self.variant.gradient, self.rounded_backward
        return gradients.answer(question, wrt, stated, rounded, oracle.slopes)

    def behind(self, case: Case, places: Places | None) -> Inputs:
        if places:
            operands = broadcast_operands(case)
            if all(operand.shape == places.shape for operand in operands.values()):
                rows = {n: widen(a.reshape(-1)[places.flat])[:, None] for n, a in operands.items()}
                return Inputs(rows, np.arange(len(places.flat)), pointwise=True)
        whole = super().behind(case, places)
        return replace(whole, pointwise=case.size <= len(whole.rows))

    def each_input(self, case: Case) -> Inputs:
        if case.purpose == "invalid" or not all(array.size for _, array in case.arrays()):
            return self.behind(case, None)
        first = next(iter(broadcast_operands(case).values()))
        return self.behind(case, Places(first.shape, np.arange(first.size), None))

    def only(self, case: Case, kept: Array) -> Case:
        if not case.rows:
            flat = {name: array[kept] for name, array in _flat(case).items()}
            return replace(case.with_args(**flat), period=0)
        whole = broadcast_operands(case)
        kept = kept.reshape(len(next(iter(whole.values()))), -1)
        # Rows keep their length: an element that is left out gives way to one that is not.
        columns = np.where(kept, np.arange(kept.shape[1]), kept.argmax(axis=1)[:, None])
        arrays = dict(case.arrays())
        for name in arrays.keys() - case.scalars:
            moved = np.take_along_axis(whole[name].reshape(kept.shape), columns, axis=1)
            arrays[name] = moved.reshape(whole[name].shape)
        return case.with_args(**{name: array[kept.any(axis=1)] for name, array in arrays.items()})

    def units(self, case: Case) -> tuple[Columns, Callable[[Columns], Case]]:
        return _flat(case), lambda columns: case.with_args(**columns)

    def split(self, case: Case, answered: bool) -> list[Case]:
        flat = _flat(case)
        middle = 0 if answered else length(flat) // 2
        halves = (slice(middle), slice(middle, None)) if middle else ()
        return [case.with_args(**take(flat, half)) for half in halves]

    def shrink(self, search: Search, thorough: bool) -> list[str]:
        flat, place = _flat(search.case), search.place
        count, needed = length(flat), 1

        def fails(columns: Columns) -> bool:
            return search.accepts(search.case.with_args(**columns))

        def repeated(n: int) -> bool:
            return fails({name: np.full(n, array[place]) for name, array in flat.items()})

        if place is None or place >= count:
            shortest(flat, fails)
        elif repeated(1):
            pass
        elif count > 1 and repeated(count):
            needed = least(count, repeated)
        else:
            blank(shortest(flat, fails), fails)
        if thorough:
            self._round(search)
        shorter = search.case.with_args(**take(_flat(search.case), slice(-1)))
        if needed > 1 and search.is_right(shorter):
            return [f"right with {needed - 1} element{'s' * (needed > 2)}"]
        return []

    def _round(self, search: Search) -> None:
        """Use fewer digits for each operand that holds one value throughout."""
        for name, array in list(search.case.arrays()):
            dtype, made = dtype_of(array), self.variant.args[name].maker
            if (
                made
                or not dtype.inexact
                or array.tobytes() != array.ravel()[:1].tobytes() * array.size
            ):
                continue
            value = complex(widen(array).ravel()[0])
            for digits in (1, 2, 3, 5):
                parts = (
                    float(f"{part:.{digits}g}") if part == part else part
                    for part in (value.real, value.imag)
                )
                simpler = np.full(array.shape, convert([complex(*parts)], dtype)[0])
                if simpler.tobytes() == array.tobytes():
                    break
                if search.accepts(search.case.with_args(**{name: simpler})):
                    break


def _flat(case: Case) -> Columns:
    """The arrays, broadcast and flattened."""
    return {n: a.ravel() for n, a in broadcast_operands(case).items() if n not in case.scalars}
