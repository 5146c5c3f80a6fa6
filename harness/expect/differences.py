"""The right derivatives of a whole case, from differences of its right answers."""

import itertools
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from harness.cases.case import BEND, Case, each_array, is_hermitian
from harness.expect.answer import FREE, JUDGED, Answer, Question
from harness.expect.cache import Answers
from harness.numerics.dtypes import COMPLEX128, FLOAT64, Array, DType, widen
from harness.worker.floats import ulp

Ask = Callable[[Question], Answers]

GRID = 2.0**-10
"""Float64 cases lie on this grid, so that small steps from them are exact."""

SMALL = 100
"""Up to this many elements, the derivative by each is worked out."""

_LONG = 1024
_PRECISE = 2.0**-17
"""The accuracy to which float64 steps give a derivative, with a margin: under 0.001%."""
_STEPS = {1: (2.0**-20, 2.0**-23), 2: (2.0**-14, 2.0**-16), 3: (2.0**-12, 2.0**-14)}
_ONE_SIDED_STEP = 2.0**-26
_STAND_INS = (2.0**12, 2.0**13)
_UNIT_SCALE = 2.0**-10
"""Terms of ordinary size can cancel to a derivative of 0, as in a singular determinant."""
_NOISE = 2.0**-78
"""Of a difference of answers that have 104 bits, over the finer step."""


def on_grid(sample: Case, grid: float = GRID) -> Case:
    """As a case that is differenced as a whole."""

    def snapped(array: Array) -> Array:
        return np.asarray(np.rint(array / grid) * grid) if array.dtype.char in "dD" else array

    args = {name: each_array(value, snapped) for name, value in sample.args.items()}
    return replace(sample, args=args, weighted=True)


def lengthened(sample: Case) -> Case:
    """With its rows repeated to over a thousand elements, for a plain gradient alone."""
    arrays = {name: a for name, a in sample.arrays() if name not in sample.scalars}
    long = {name: np.tile(a, (_LONG // a.size + 1, 1)) for name, a in arrays.items()}
    return Case({**sample.args, **long}, "gradient", scalars=sample.scalars, weighted=True)


def weights(shape: tuple[int, ...], only: int | None = None) -> Array:
    """Uneven, so that a gradient that goes to the wrong element shows."""
    if only is not None:
        return np.asarray(np.arange(math.prod(shape)).reshape(shape) == only, float)
    return np.asarray((np.arange(math.prod(shape)) % 7 + 2.0).reshape(shape) / 4)


def upstream(shape: tuple[int, ...], dtype: DType, only: int | None = None) -> Array:
    """The weights in a dtype. Complex ones are not real, so that a missing conjugate shows."""
    real = weights(shape, only)
    return np.asarray(real + 1j * (real - 1) if dtype.kind == "complex" else real, dtype.numpy)


def direction(shape: tuple[int, ...]) -> Array:
    """Uneven, since an op may ignore a common shift. A symmetric matrix stays so along it."""
    uneven = np.resize([1, -0.5, 0.25, 0.75, -1], shape)
    square = len(shape) > 1 and shape[-1] == shape[-2]
    return np.asarray((uneven + uneven.mT) / 2 if square else uneven)


def relative(dtype: DType) -> float:
    """What a backward may lose on a well-conditioned case: four roundings in 16 bits, and in
    float32 what a factorization and its solves can."""
    return 2 * dtype.eps if dtype.narrow else max(1024 * dtype.eps, _PRECISE)


class _Function:
    """The first output as a function of the last operand in `wrt`, in float64 for any case.

    Complex numbers are pairs of real ones here, both in the operand and in the output.
    """

    def __init__(self, question: Question, wrt: tuple[str, ...], ask: Ask) -> None:
        args = {key: each_array(value, widen) for key, value in question.case.args.items()}
        results = tuple(dtype and _widest(dtype) for dtype in question.results)
        case, working = replace(question.case, args=args), _widest(question.working)
        self._question = replace(question, case=case, working=working, results=results)
        self._name, self._ask, self._operand = wrt[-1], ask, args[wrt[-1]]
        self.x, self.pairs = _as_reals(self._operand), self._operand.dtype.kind == "c"
        self._inner, shape = wrt[0], args[wrt[0]].shape
        self._along = direction(shape) if case.directed else np.ones(shape)
        self._weights: Any = None
        self._output: Any = None

    def __call__(self, at: Array, ahead: float = 0) -> Array:
        """In two rows that add up to it. A NaN where it is not defined.

        The operand of the inner derivatives is moved so far `ahead` along their direction.
        """
        operand = np.ravel(at).view(self._operand.dtype).reshape(self._operand.shape)
        case = self._question.case.with_args(**{self._name: operand})
        if ahead:
            moved = np.asarray(case.args[self._inner] + ahead * self._along)
            case = case.with_args(**{self._inner: moved})
        expected = self._ask(replace(self._question, case=case))
        if not isinstance(expected, list) or (expected[0].state != JUDGED).any():
            return np.full((2, 1), np.nan)
        if self._weights is None:
            given = upstream(expected[0].shape, self._question.kept_as(0), case.only)
            self._weights = _as_reals(given.conj()).ravel() if case.weighted else 1
            self._output = np.complex128 if expected[0].high.dtype.kind == "c" else np.float64
        high, low = _as_reals(expected[0].high), expected[0].low
        rest = 0 if low is None else np.nan_to_num(_as_reals(low) * ulp(high, FLOAT64))
        return np.stack([high, rest + np.zeros(len(high))])

    def terms(self, above: Array, below: Array) -> Array:
        """What each output adds to the change of the real part of the weighted sum."""
        if above.shape != below.shape or np.isnan(above).all():
            return np.array([np.nan])
        change = (above - below).sum(axis=0)
        if self._question.case.directed:
            # The difference of two squares, without the cancellation.
            ends = (above[0] + below[0]).view(self._output)
            change = _as_reals(change.view(self._output) * (1 + ends / BEND))
        return np.asarray(change * self._weights)


def _widest(dtype: DType) -> DType:
    return {"float": FLOAT64, "complex": COMPLEX128}.get(dtype.kind, dtype)


def _as_reals(array: Array) -> Array:
    return np.ravel(array).view(np.float64) if array.dtype.kind == "c" else array


@np.errstate(all="ignore")
def of_whole(
    question: Question, wrt: tuple[str, ...], ask: Ask, lanes: bool, owed_tiny: bool
) -> Answer:
    """The gradient of the weighted sum of the first output, or of a derivative of that sum.

    By a complex operand, its parts are the slopes along the real and the imaginary axis.
    It is estimated in two ways, and judged only where both agree. With `owed_tiny`, a gradient
    that is tiny throughout is owed its digits too.
    """
    function, dtype = _Function(question, wrt, ask), question.working
    x, centre = function.x, function(function.x)
    estimates, spread = np.full((2, x.size), np.nan), np.zeros(x.size)
    floor = _UNIT_SCALE
    allowed = 0.0 if dtype.real is FLOAT64 else _forward_bound(question, ask)
    # An even sum is taken where the outputs have kinks, which steps to both sides would miss.
    centred = dtype.real is FLOAT64 and x.size <= SMALL and question.case.weighted
    if np.isnan(centre).any() or allowed == math.inf:
        pass
    elif centred:
        estimates = _with_two_steps(function, len(wrt))
        if owed_tiny and len(wrt) == 1 and centre[1].any() and np.isfinite(x).all():
            floor = _NOISE * max(np.abs(centre[0]).max(), 1) / _PRECISE
    else:
        estimates, spread = _from_both_sides(function, centre)
    slopes = estimates[1] if centred else estimates.mean(axis=0)
    # Where the terms of a derivative cancel, its error is that of its terms.
    size = np.abs(np.nan_to_num(slopes, posinf=0, neginf=0)).max(initial=0)
    scale = np.abs(slopes) + spread / 2 + size / 8 + floor
    agreed = np.abs(estimates[0] - estimates[1]) <= _PRECISE * scale / 4
    agreed &= np.abs(slopes) < dtype.max / 4
    if not question.case.weighted:
        # Beside a tie, a library may give any subgradient, even by an element that has a slope.
        agreed &= agreed.all()
    slack = relative(dtype) * scale + dtype.smallest_subnormal
    if dtype.narrow and lanes:
        # What cancels along a lane cancels in the backward too, and 16 bits have no margin.
        slack += allowed / np.abs(x).sum() / 2
    slopes, shape = np.where(agreed, slopes, 0), question.case.args[wrt[-1]].shape
    if dtype.kind == "complex":
        slopes, agreed = slopes.view(np.complex128), agreed[::2] & agreed[1::2]
        slack = np.maximum(slack[::2], slack[1::2])
        if is_hermitian(question.case.args[wrt[0]]):
            mirror = np.arange(len(slopes)).reshape(shape).mT.ravel()
            slopes, agreed = (slopes + slopes[mirror].conj()) / 2, agreed & agreed[mirror]
            slack = (slack + slack[mirror]) / 2
    state = np.where(agreed, JUDGED, FREE).astype(np.uint8)
    return Answer(shape, dtype, slopes, None, state, slack=slack.__getitem__)


def _forward_bound(question: Question, ask: Ask) -> float:
    """Of the weighted sum. A result that may overflow on the way takes its gradient with it."""
    expected = ask(question)
    if not isinstance(expected, list):
        return math.inf
    first, places = expected[0], np.arange(len(expected[0].high))
    allowed = first.slack(places) if first.slack else np.zeros(len(places))
    fits = (np.abs(first.high) + allowed <= first.dtype.max).all()
    return float(allowed @ weights(places.shape)) if fits else math.inf


def _with_two_steps(function: _Function, order: int) -> Array:
    """An infinite element is stood in for by two large ones, which agree if there is a limit."""
    x = function.x
    estimates = np.full((2, x.size), np.nan)

    def across(centre: Array, nudge: Array, ahead: float) -> float:
        above, below = function(centre + nudge, ahead), function(centre - nudge, ahead)
        return float(function.terms(above, below).sum())

    for turn, step in enumerate(_STEPS[order]):
        centre = np.where(np.isinf(x), np.copysign(_STAND_INS[turn], x), x)
        if np.isinf(function(centre)).any():
            break  # Steps to both sides of a pole can agree on a slope that does not exist.
        for place, unit in enumerate(np.eye(x.size)):
            nudge = step * unit.reshape(x.shape)
            change = sum(
                math.prod(signs) * across(centre, nudge, sum(signs) * step)
                for signs in itertools.product((1, -1), repeat=order - 1)
            )
            estimates[turn, place] = change / (2 * step) ** order
    return estimates


def _from_both_sides(function: _Function, centre: Array) -> tuple[Array, Array]:
    """The one-sided slopes, which differ at a tie, and the root of their terms' squares."""
    x = function.x
    estimates, spread = np.full((2, x.size), np.nan), np.zeros(x.size)
    last = np.arange(x.size)[-x.shape[-1] if x.ndim and x.shape[-1] <= 5 else -3 :]
    steps = np.ldexp(_ONE_SIDED_STEP, np.frexp(x.ravel())[1])

    def change(places: int | slice, sign: int = 1) -> Array:
        moved = x.flatten()
        moved[places] += sign * steps[places]
        return function.terms(function(moved.reshape(x.shape)), centre)

    def estimate(place: int) -> None:
        for side, sign in enumerate((1, -1)):
            terms = change(place, sign) / (sign * steps[place])
            estimates[side, place], spread[place] = terms.sum(), np.sqrt(terms @ terms)

    few = [0, 1, x.size - 2, x.size - 1] if function.pairs else [0, x.size // 3, *last.tolist()]
    for place in range(x.size) if x.size <= SMALL else few:
        estimate(place)
    if x.size > SMALL and not (np.abs(estimates) > 0).all(axis=0).any():
        # An op that selects has few slopes that are not 0. Halving finds one.
        low, high = 0, x.size
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if change(slice(low, middle)).any() else (middle, high)
        estimate(low)
    return estimates, spread
