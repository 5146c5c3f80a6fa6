"""Chooses inputs at which to pin wrong answers that no cap describes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.checks.failure import Elements
from harness.checks.judge import judge
from harness.drafts.observe import Observed
from harness.execute import plan
from harness.findings.pins import case_of, strays
from harness.numerics.dtypes import Array, DType, widen
from harness.spec.known import Pin

_PINS = 3
_TRIED = 12
_LARGEST = 24
_LARGEST_IF_ALONE = 1200
_VECTOR = 128


def pins(observed: Sequence[Observed], largest: int = _LARGEST) -> dict[str, Any]:
    """Pins that gave the same answer again, or `repeats: false` if the answers changed."""
    candidates = {repr(pin): (one, pin) for one in observed if (pin := _pin(one, largest))}
    steady, unsteady = [], False
    for one, pin in list(candidates.values())[:: 1 + len(candidates) // _TRIED]:
        answers = [_strays(one, Pin.model_validate(pin)) for _ in range(2)]
        steady += [pin] * (answers == [False, False])
        unsteady |= True in answers
    return {"pins": steady[:_PINS]} if steady else {"repeats": False} if unsteady else {}


def long_pin(observed: Sequence[Observed]) -> dict[str, Any]:
    """For a bug that needs a long input, and that would otherwise have no bound at all."""
    by_size = sorted(observed, key=lambda one: (one.call.case.rows, one.call.case.size))
    found = (pins([one], _LARGEST_IF_ALONE) for one in by_size[:_TRIED])
    return next(filter(None, found), {})


def _pin(one: Observed, largest: int) -> dict[str, Any] | None:
    case, scope = one.call.case, one.seen.scope
    assert one.places is not None
    args = {n: v.name if isinstance(v, DType) else v for n, v in scope.settings.items()}
    place: dict[str, int] = {"index": int(one.places[0])}
    if one.impl.kind.pointwise and not one.call.extra:
        args |= {name: _plain(rows[scope.index[0], 0]) for name, rows in scope.operands.items()}
        place = {"length": _VECTOR if case.size > _LARGEST and not case.rows else 1}
    elif case.size > largest or case.rows or any(type(v) is list for v in case.args.values()):
        return None
    else:
        args |= {name: _plain(widen(array)) for name, array in case.arrays()}
    dispatch = one.impl.runner.worker.record.dispatch
    pin = {"dtype": one.call.dtype.name, "args": args, "got": _plain(scope.elements["got"][0])}
    return pin | place | ({"dispatch": dispatch} if dispatch else {})


def _plain(values: Array) -> Any:
    kind = values.dtype.kind
    return (values.astype(str) if kind == "c" else values * 1 if kind == "b" else values).tolist()


def _strays(one: Observed, pin: Pin) -> bool | None:
    """Whether the library gives another wrong answer there now. None if it is right."""
    impl, call = one.impl, one.call
    case = case_of(pin, impl.variant, call.dtype, gradient=bool(call.wrt))
    calls = plan.calls(impl, case, call.dtype, ())[:1]
    for again, outcome in zip(calls, impl.runner.run(calls), strict=True):
        for failure in judge(impl, again, outcome).failures:
            if isinstance(failure.about, Elements) and pin.index in failure.about.places:
                return bool(np.any(strays(pin, failure)))
    return None
