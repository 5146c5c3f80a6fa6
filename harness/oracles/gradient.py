"""The right derivatives for a case, as answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from gmpy2 import mpfr

from harness.cases.case import broadcast_operands
from harness.numerics.dtypes import FLOAT64, Array, widen
from harness.numerics.rounding import exact_context, ulp
from harness.oracles.answer import FREE, JUDGED, Answer, Question, collect, unspecified_operands
from harness.oracles.by_element import elementwise
from harness.oracles.consult import Expectation
from harness.oracles.derivatives import RELATIVE, Slope, slopes
from harness.spec.functions import resolve, wanted

WHOLE_RELATIVE = 2.0**-17
"""The accuracy to which float64 steps give a derivative, with a margin: under 0.001%."""

_UNDERFLOW = 2.0**20 * FLOAT64.smallest_normal
"""A factor of a slope this small is subnormal, and has lost digits already."""

_STEPS = {1: (2.0**-20, 2.0**-23), 2: (2.0**-14, 2.0**-16)}
_STAND_INS = (2.0**12, 2.0**13)


def by_element(
    question: Question, wrt: tuple[str, ...], stated: str | None, where: Array, memo: dict[Any, Any]
) -> Answer:
    """The derivative at the elements that `where` marks. The others are left free."""
    case, order = question.case, len(wrt)
    operands = {name: widen(a).ravel() for name, a in broadcast_operands(case).items()}
    varying = [n for n in operands if n not in case.scalars and n not in question.fixed]
    places = [list(operands).index(name) for name in varying]
    function = elementwise(question.terms.oracle).real
    function = partial(function, **wanted(function, question.settings))
    where = where & np.logical_not(unspecified_operands(operands, question.terms, question.working))
    index = np.flatnonzero(where)
    found = []
    for point in zip(*(column[index].tolist() for column in operands.values()), strict=True):
        slope = _stated(stated, point, question.settings | {"wrt": wrt[0], "order": order})
        key = (question.terms.oracle, repr(function.keywords), repr(point), *places, -order)
        if slope is None and key not in memo:
            memo[key] = slopes(function, point, places, order)
        found.append(slope or memo[key][varying.index(wrt[0])])
    with exact_context():
        exact = collect([slope.value for slope in found], question.working)
    count = len(where)
    high, slack, state = np.zeros(count), np.zeros(count), np.full(count, FREE, np.uint8)
    high[index], state[index], slack[index] = exact.high, exact.state, [s.slack for s in found]
    # What a library gives for a slope that its dtype cannot hold says nothing of its formula.
    state[np.abs(high) > question.working.max / 4] = FREE
    slack += _UNDERFLOW
    shape = case.args[wrt[0]].shape
    return Answer(shape, question.working, high, None, state, slack=lambda chosen: slack[chosen])


def _stated(reference: str | None, point: tuple[Any, ...], offered: dict[str, Any]) -> Slope | None:
    if reference is None:
        return None
    function = resolve(reference)
    with exact_context():
        numbers = [mpfr(n, 1) if isinstance(n, float) else n for n in point]
        value = function(*numbers, **wanted(function, offered))
        size = float(abs(value)) if isinstance(value, int | float | mpfr) else 0
    return None if value is None else Slope(value, RELATIVE * size)


def weights(shape: tuple[int, ...]) -> Array:
    """Uneven, so that a gradient that goes to the wrong element shows."""
    return np.asarray((np.arange(int(np.prod(shape))) % 7 + 2.0).reshape(shape) / 4)


def of_whole(
    question: Question, wrt: tuple[str, ...], ask: Callable[[Question], Expectation]
) -> Answer:
    """The gradient of the weighted sum of the first output, or the gradient of the sum of that.

    It is differenced with two steps, and judged only where both agree. An infinite element is
    stood in for by two large ones, so that it is judged only where there is a limit.
    """
    name, order = wrt[0], len(wrt)
    x = widen(question.case.args[name])

    def outputs(at: Array) -> tuple[Array, Array]:
        expected = ask(replace(question, case=question.case.with_args(**{name: at})))
        if not isinstance(expected, list) or (expected[0].state != JUDGED).any():
            return np.array([np.nan]), np.zeros(1)
        first = expected[0]
        low = 0 if first.low is None else np.nan_to_num(first.low * ulp(first.high, FLOAT64))
        scale = weights(first.shape).ravel()
        return np.stack([first.high, low + np.zeros(len(scale))]), scale

    def across(centre: Array, direction: Array) -> float:
        (above, scale), (below, _) = outputs(centre + direction), outputs(centre - direction)
        return float(((above - below) * scale).sum()) if above.shape == below.shape else np.nan

    estimates = np.full((2, x.size), np.nan)
    with np.errstate(all="ignore"):
        defined = not np.isnan(outputs(x)[0]).any()
        for turn, step in enumerate(_STEPS[order] if defined else ()):
            centre = np.where(np.isinf(x), np.copysign(_STAND_INS[turn], x), x)
            if np.isinf(outputs(centre)[0]).any():
                break  # Steps to both sides of a pole can agree on a slope that does not exist.
            for place, unit in enumerate(np.eye(x.size)):
                nudge = step * unit.reshape(x.shape)
                if order == 1:
                    estimates[turn, place] = across(centre, nudge) / (2 * step)
                else:
                    change = across(centre + step, nudge) - across(centre - step, nudge)
                    estimates[turn, place] = change / (4 * step * step)
        coarse, fine = estimates
        # Where the terms of a derivative cancel, its error is that of its terms.
        size = np.nanmax(np.abs(np.nan_to_num(fine, posinf=0, neginf=0)), initial=0)
        slack = WHOLE_RELATIVE * (np.abs(fine) + size / 8 + 2.0**-10)
        agreed = np.abs(coarse - fine) <= slack / 4
    state = np.where(agreed, JUDGED, FREE).astype(np.uint8)
    high = np.where(agreed, fine, 0)
    return Answer(x.shape, question.working, high, None, state, slack=lambda chosen: slack[chosen])
