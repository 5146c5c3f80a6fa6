"""The right derivatives of a whole case, from differences of its right answers."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from harness.cases.case import Case, each_array
from harness.expect.answer import FREE, JUDGED, Answer, Question
from harness.expect.cache import Answers
from harness.numerics.dtypes import FLOAT64, Array, widen
from harness.worker.floats import ulp

WHOLE_RELATIVE = 2.0**-17
"""The accuracy to which float64 steps give a derivative, with a margin: under 0.001%."""

GRID = 2.0**-10
"""Cases lie on this grid, so that small steps from them are exact."""

_STEPS = {1: (2.0**-20, 2.0**-23), 2: (2.0**-14, 2.0**-16)}
_STAND_INS = (2.0**12, 2.0**13)


def on_grid(sample: Case) -> Case:
    """As a case that is differenced as a whole."""

    def snapped(array: Array) -> Array:
        return np.asarray(np.rint(array / GRID) * GRID) if array.dtype == np.float64 else array

    args = {name: each_array(value, snapped) for name, value in sample.args.items()}
    return replace(sample, args=args, weighted=True)


def weights(shape: tuple[int, ...]) -> Array:
    """Uneven, so that a gradient that goes to the wrong element shows."""
    return np.asarray((np.arange(int(np.prod(shape))) % 7 + 2.0).reshape(shape) / 4)


def of_whole(
    question: Question, wrt: tuple[str, ...], ask: Callable[[Question], Answers]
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
