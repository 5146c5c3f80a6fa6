"""Adds up the changes of one op in one dtype, and keeps the most telling one as an example."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from harness.backends.call import Call, arrays_in, constant
from harness.backends.outcome import Outcome
from harness.cases.case import Case, broadcast_operands
from harness.checks.errors import first_line
from harness.checks.implementation import Implementation
from harness.execute.compare import changes as changing
from harness.execute.compare.changes import DTYPE, KINDS, NAN, SHAPE, SIGN, VALUE, Changes
from harness.execute.compare.truth import Weighing, weigh
from harness.numerics import text
from harness.numerics.dtypes import Array, DType, dtype_of, widen
from harness.results.comparison import Comparison, Example

_WEIGHED_A_CASE = 200
_WEIGHED_A_CELL = 2000


@dataclass(frozen=True, eq=False)
class Pair:
    """One call, as the old and the new backend made it."""

    impls: tuple[Implementation, Implementation]
    calls: tuple[Call, Call]
    outcomes: tuple[Outcome, Outcome]


class Tally:
    def __init__(self) -> None:
        self.inputs = self.weighed = self.old_nearer = self.new_nearer = 0
        self.kinds = Counter[int]()
        self.steps = 0.0
        self.example: Example | None = None
        self._interest: tuple[float, ...] = ()

    def add(self, pairs: Sequence[Pair], left_out: Collection[int]) -> None:
        """The calls of one case. A result counts once, and has changed if it has in any of them."""
        gives = pairs[0].calls[0].form.gives
        case = pairs[0].calls[0].case
        for position in (n for n, name in enumerate(gives) if name != "_"):
            found = [
                (p, c) for p in pairs if (c := changing.between(*p.outcomes, position, left_out))
            ]
            for size in {len(changes.codes) for _, changes in found} - {0}:
                self._add_output([f for f in found if len(f[1].codes) == size], position, case)

    def _add_output(self, found: list[tuple[Pair, Changes]], position: int, case: Case) -> None:
        codes = np.max([changes.codes for _, changes in found], axis=0)
        compared = np.max([changes.compared for _, changes in found], axis=0)
        # A long case that repeats a few values would otherwise outweigh all the others.
        if 0 < case.period < len(codes):
            padding = (0, -len(codes) % case.period)
            folded = (np.pad(each, padding).reshape(-1, case.period) for each in (codes, compared))
            codes, compared = (each.max(axis=0) for each in folded)
        self.inputs += int(compared.sum())
        if not codes.any():
            return
        self.kinds.update({c: int(n) for c, n in enumerate(np.bincount(codes)) if c and n})
        self.steps = max(self.steps, *(float(changes.steps.max()) for _, changes in found))
        pair, changes = max(found, key=lambda f: (f[1].codes.max(), f[1].steps.max()))
        places = np.flatnonzero(np.isin(changes.codes, (SIGN, VALUE, NAN)) & (not changes.whole))
        places = places[: int(np.count_nonzero(codes))]
        if len(places) and self.weighed < _WEIGHED_A_CELL:
            sample = places[:: -(-len(places) // _WEIGHED_A_CASE)]
            if weighing := _weigh(pair, position, sample):
                self.weighed += len(weighing.places)
                self.old_nearer += int((weighing.leanings < 0).sum())
                self.new_nearer += int((weighing.leanings > 0).sum())
        self._offer(pair, changes, position)

    def _offer(self, pair: Pair, changes: Changes, position: int) -> None:
        """The gravest change is the example, and among like ones that with the plainest input."""
        case = pair.calls[0].case
        # A value that is thousands of steps away is as grave as a NaN, which has the next code.
        gravity = changes.codes + np.minimum(np.log2(changes.steps + 1) // 4, 3) / 3 * (
            changes.codes == VALUE
        )
        places = np.flatnonzero(gravity == gravity.max())
        operands = _operands_at(pair, position, changes)
        oddness = np.full(len(places), 0.0 if operands else 1e4 + case.size)
        for array in operands.values():
            with np.errstate(all="ignore"):
                size = np.abs(np.log2(np.abs(widen(array.reshape(-1)[places]) * 1.0)))
            oddness += np.nan_to_num(size, nan=2000, posinf=1500)
        interest = (float(gravity.max()), -float(oddness.min()))
        if interest > self._interest:
            place = int(places[oddness.argmin()])
            self._interest, self.example = interest, _example(pair, changes, position, place)

    def comparison(self, op: str, dtype: DType, old: str, new: str) -> Comparison:
        measured = not self.kinds or self.kinds.keys() & {SIGN, VALUE}
        return Comparison(
            op=op,
            dtype=dtype.name,
            old=old,
            new=new,
            inputs=self.inputs,
            changed=self.kinds.total(),
            max_ulp_apart=self.steps if measured else None,
            kinds={KINDS[code]: n for code, n in self.kinds.most_common()},
            weighed=self.weighed,
            old_nearer=self.old_nearer,
            new_nearer=self.new_nearer,
            example=self.example,
        )


def _weigh(pair: Pair, position: int, places: Array) -> Weighing | None:
    """By the contract of a side that has no documented difference, if there is one."""
    owed = [
        (i.owed(c.case, c.form, c.dtype), i, c) for i, c in zip(pair.impls, pair.calls, strict=True)
    ]
    ranked = [(len(terms.contract.sources), impl, call) for terms, impl, call in owed if terms]
    if not ranked:
        return None
    _, impl, call = min(ranked, key=lambda entry: entry[0])
    old, new = (outcome.outputs[position].array for outcome in pair.outcomes)
    assert old is not None
    assert new is not None
    return weigh(impl, call, call.form.gives[position], (old, new), places)


def _operands_at(pair: Pair, position: int, changes: Changes) -> dict[str, Array]:
    """The operands in the shape of the output, if each result has its own."""
    if changes.whole or not pair.impls[0].kind.pointwise:
        return {}
    operands, shape = (
        broadcast_operands(pair.calls[0].case),
        pair.outcomes[0].outputs[position].shape,
    )
    return operands if all(array.shape == shape for array in operands.values()) else {}


def _example(pair: Pair, changes: Changes, position: int, place: int) -> Example:
    call, code = pair.calls[0], int(changes.codes[place])
    operands, args = _operands_at(pair, position, changes), {}
    for name, value in call.case.args.items():
        if name in operands:
            value = operands[name].reshape(-1)[place, ...]
        shown = [_described(array, name, call) for array in arrays_in(value)]
        args[name] = ", ".join(shown) or constant(value, pair.impls[0].profile.source)
    if call.layout != "contiguous":
        args["layout"] = call.layout
    if not operands and len(changes.codes) > 1:
        args["index of the result"] = str(place)
    old, new = (_result(outcome, position, place, code, changes.whole) for outcome in pair.outcomes)
    measurable = code < DTYPE and not changes.whole
    weighing = _weigh(pair, position, np.array([place])) if measurable else None
    leaning = int(weighing.leanings[0]) if weighing else 0
    return Example(
        call=call.form.text,
        args=args,
        old=old,
        new=new,
        exact=weighing.first_exact if weighing else None,
        nearer=None if not leaning else "old" if leaning < 0 else "new",
    )


def _described(array: Array, name: str, call: Call) -> str:
    dtype, shown = dtype_of(array), text.brief(array, dtype_of(array).real)
    if name in call.case.scalars:
        return f"{text.brief(array, dtype_of(widen(array)).real)} (Python)"
    return shown if dtype is call.dtype else f"{shown} ({dtype})"


def _result(outcome: Outcome, position: int, place: int, code: int, whole: bool) -> str:
    if outcome.trouble or not outcome.outputs:
        return first_line(outcome) if outcome.trouble else next(iter(outcome.odd.values()), "")
    if code == SHAPE:
        return f"shape {', '.join(str(output.shape) for output in outcome.outputs)}"
    output = outcome.outputs[min(position, len(outcome.outputs) - 1)]
    if (array := output.array) is None:
        return output.dtype
    shown = text.brief(array if whole else array.reshape(-1)[place, ...], dtype_of(array).real)
    return f"{shown} ({output.dtype})" if code == DTYPE else shown
