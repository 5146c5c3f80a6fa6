"""Makes a witness as small and plain as it can be, and notes what the failure needs."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.cases.edges import convert
from harness.checks.failure import Elements
from harness.checks.trial import flat_operands, lane_operands, one_row, with_lanes
from harness.findings.retrial import Retrial
from harness.numerics.dtypes import Array, dtype_of, widen

Columns = dict[str, Array]


def shrink(retrial: Retrial) -> list[str]:
    """Leaves the result in `retrial.best`. Returns phrases on when the op is right."""
    subject, notes = retrial.subject, list[str]()
    wrong = retrial.best.failure.about
    if retrial.case.rows and isinstance(wrong, Elements):
        retrial.accepts(
            one_row(retrial.call, (retrial.best.place or 0) // math.prod(wrong.shape[1:]))
        )
    call = retrial.call
    free_values = call.case.purpose in ("values", "undefined", "gradient") and not call.extra
    if free_values and not call.case.rows and not (call.out and call.out.invalid):
        _plainer_call(retrial)
        drawn = retrial.case.shrink
        if subject.by_element and call.case.size:
            notes += _elementwise(retrial)
        elif subject.variant.inputs == "lanes" and call.case.size:
            _lanes(retrial)
        if drawn and any(array.ndim > 1 for _, array in retrial.case.arrays()):
            drawn(retrial.accepts)
    for _ in range(3):
        retrial.budget += 1
        if retrial.confirmed or retrial.accepts(retrial.call):
            break
    if retrial.reverted():
        notes.clear()
    retrial.budget = 4 * (
        subject.backend.appetite == "all" and retrial.best.cause.symptom != "hang"
    )
    return notes + [phrase for phrase, call in _contrasts(retrial) if retrial.is_right(call)]


def _plainer_call(retrial: Retrial) -> None:
    call, main = retrial.call, retrial.subject.forms[0]
    if call.form is not main and not main.writes:
        retrial.accepts(replace(call, form=main, out=None))
    call = retrial.call
    if call.layouts - {"contiguous"}:
        out = call.out and replace(call.out, layout="contiguous")
        retrial.accepts(replace(call, layout="contiguous", out=out))


def _contrasts(retrial: Retrial) -> Iterator[tuple[str, Any]]:
    call, subject = retrial.call, retrial.subject
    if call.case.purpose != "values" or call.case.rows:
        return
    if call.layouts - {"contiguous"}:
        out = call.out and replace(call.out, layout="contiguous")
        yield "right when the arrays are contiguous", replace(call, layout="contiguous", out=out)
    elif call.case.size > 3 and "strided" not in subject.profile.lacks_layouts:
        yield "right when the input is strided", replace(call, layout="strided")
    main = subject.forms[0]
    if call.form is not main and not main.writes:
        yield f"right as {main.text}", replace(call, form=main, out=None)
    for name in sorted(call.case.scalars):
        if "array" in subject.variant.args[name].kinds and subject.by_element:
            shape = call.case.args[call.array_names[0]].shape
            case = call.case.with_args(**{name: np.full(shape, call.case.args[name])})
            yield f"right when {name} is an array", replace(case, scalars=case.scalars - {name})


def _elementwise(retrial: Retrial) -> list[str]:
    case, place = retrial.case, retrial.best.place
    flat = flat_operands(case)
    count = _length(flat)

    def fails(columns: Columns) -> bool:
        return retrial.accepts(retrial.case.with_args(**columns))

    def repeated(n: int) -> bool:
        return fails({name: np.full(n, array[place]) for name, array in flat.items()})

    if place is None or place >= count:
        _reduce(flat, fails)
    elif repeated(1):
        pass
    elif count > 1 and repeated(count):
        least = _least(count, repeated)
        _round(retrial)
        shorter = {name: array[:-1] for name, array in flat_operands(retrial.case).items()}
        retrial.budget += 1
        right = retrial.is_right(retrial.case.with_args(**shorter))
        return [f"right with {least - 1} elements" if least > 2 else "right with 1 element"] * right
    else:
        _blank(_reduce(flat, fails), fails)
    _round(retrial)
    return []


def _lanes(retrial: Retrial) -> None:
    case, wrong = retrial.case, retrial.best.failure.about
    if len({array.shape for _, array in case.arrays()}) > 1:
        return
    matrices = lane_operands(case)

    def fails(lanes: Columns) -> bool:
        return retrial.accepts(with_lanes(case, lanes))

    if isinstance(wrong, Elements) and wrong.lanes is not None:
        number = wrong.lanes[wrong.places == retrial.best.place][0]
    else:
        matrices, number = _reduce(matrices, fails), 0
    lane = {name: matrix[number] for name, matrix in matrices.items()}
    if not fails(lane):
        # Some kernels work across lanes, and need at least two.
        def fails(lanes: Columns) -> bool:
            arrays = {name: np.stack([one, one], axis=1) for name, one in lanes.items()}
            return "axis" in case.args and retrial.accepts(case.with_args(**arrays, axis=0))

        if not fails(lane):
            return
    # The values that a maker gives, such as probabilities, are valid only together.
    if not any(arg.maker for arg in retrial.subject.variant.args.values()):
        _blank(_reduce(lane, fails), fails)


def _length(columns: Columns) -> int:
    return len(next(iter(columns.values())))


def _least(count: int, fails: Callable[[int], bool]) -> int:
    """A small length that fails, given that 1 does not and `count` does."""
    low, high = 1, count
    while high - low > 1:
        middle = min(4 * low, (low + high) // 2) if high > 4 * low else (low + high) // 2
        low, high = (low, middle) if fails(middle) else (middle, high)
    return high


def _reduce(columns: Columns, fails: Callable[[Columns], bool]) -> Columns:
    """Cut ever smaller pieces from both ends, and then single elements from a short rest."""
    step = _length(columns) // 2
    while step:
        for kept in (slice(None, -step), slice(step, None)):
            shorter = {name: array[kept] for name, array in columns.items()}
            if _length(shorter) and fails(shorter):
                columns = shorter
                step = min(step, _length(columns) // 2)
                break
        else:
            step //= 2
    for place in reversed(range(1, _length(columns) - 1)) if _length(columns) <= 16 else ():
        shorter = {name: np.delete(array, place, 0) for name, array in columns.items()}
        columns = shorter if fails(shorter) else columns
    return columns


def _blank(columns: Columns, fails: Callable[[Columns], bool]) -> None:
    """Set to 1 as many values as can be, in ever smaller blocks."""
    spans = [(0, _length(columns))]
    for start, stop in spans:
        blanked = {name: array.copy() for name, array in columns.items()}
        for array in blanked.values():
            array[start:stop] = 1
        if all(blanked[name].tobytes() == columns[name].tobytes() for name in columns):
            continue
        if fails(blanked):
            columns = blanked
        elif stop - start > 1 and len(spans) < 60:
            spans += [(start, (start + stop) // 2), ((start + stop) // 2, stop)]


def _round(retrial: Retrial) -> None:
    """Use fewer digits for each operand that holds one value throughout."""
    if retrial.subject.backend.appetite == "few graphs":
        return
    for name, array in list(retrial.case.arrays()):
        dtype, made = dtype_of(array), retrial.subject.variant.args[name].maker
        if made or not dtype.inexact or array.tobytes() != array.ravel()[:1].tobytes() * array.size:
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
            if retrial.accepts(retrial.case.with_args(**{name: simpler})):
                break
