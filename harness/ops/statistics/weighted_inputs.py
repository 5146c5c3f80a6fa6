"""The cases of weighted averages, the trapezoidal rule, covariances and correlations."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from harness.cases import values
from harness.cases.case import Args, Case, invalid_calls
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.numerics.dtypes import FLOAT64, Array, DType, widen

_LAYOUTS = ("contiguous", "transposed", "strided", "reversed")
_SHAPES: list[tuple[tuple[int, ...], int]] = [
    *(((3, 5), 1), ((3, 3), 0), ((2, 4, 3), -2), ((1,), 0), ((2,), -1), ((0, 3), 1)),
    *(((2, 131), -1), ((131, 2), 0), ((1027,), 0)),
]


def _patterns(rng: Generator, dtype: DType, shape: tuple[int, ...]) -> Iterator[Array]:
    """Plain values first. Then offset, constant, huge and tiny ones, and those with one spoilt."""
    plain = widen(values.plain(rng, dtype, shape))
    yield convert(plain, dtype)
    if not dtype.inexact:
        yield convert(plain + dtype.max // 4 * 3, dtype)
        return
    size = values.huge(dtype)
    for each in (plain + dtype.eps**-0.5, np.full(shape, 0.1), plain * size, plain / size):
        yield convert(each, dtype)
    for edge in (np.nan, np.inf) if plain.size else ():
        spoilt = plain.copy()
        spoilt.flat[-1] = edge
        yield convert(spoilt, dtype)


def _positive(rng: Generator, dtype: DType, shape: Any) -> Array:
    return convert(np.abs(widen(values.plain(rng, dtype, shape))), dtype)


def _lanes(context: InputContext) -> Iterator[tuple[Array, int, dict[str, Any]]]:
    """Values, their axis, and the flags of their case."""
    for turn, (shape, axis) in enumerate(_SHAPES):
        patterns = _patterns(context.rng if turn == 2 else context.fixed, context.dtype, shape)
        for number, x in enumerate(itertools.islice(patterns, None if turn in (0, 6, 7) else 1)):
            flags = {"sample": not turn + number, "short_list": turn in (0, 6), "every_form": True}
            yield x, axis, flags | {"layouts": _LAYOUTS[: 1 if number else None]}


def average(context: InputContext) -> Iterator[Case]:
    """Weights of the shape of x and of its axis, some zero or negative, and long runs of ones."""
    dtype, rng = context.dtype, context.fixed
    for x, axis, flags in _lanes(context):
        args = {"x": x, "w": _positive(rng, dtype, x.shape), "axis": axis}
        case = Case(args | context.next_settings(), **flags)
        yield case
        signs = np.resize([8, 0, -1, 3], x.shape[axis])
        vector = convert(widen(_positive(rng, dtype, x.shape[axis])) * signs + signs.clip(0), dtype)
        yield Case({**case.args, "w": vector}, short_list=case.sample)
        if x.size:
            yield Case({**case.args, "axis": None})
        if case.sample:
            yield Case({**case.args, "w": np.zeros_like(x)})
            yield from invalid_calls(case, {"the weights do not fit": {"w": vector[:2]}})
    ones = np.ones(4099, dtype.numpy)
    yield Case({"x": ones, "w": ones, "axis": 0} | context.settings[0])


def trapezoid(context: InputContext) -> Iterator[Case]:
    """Points that rise, that are in no order, and that lie far from 0."""
    dtype, rng = context.dtype, context.fixed
    empty: list[tuple[Array, int, dict[str, Any]]] = [(np.zeros((3, 0), dtype.numpy), 1, {})]
    # Nothing cancels in the area under positive heights, so its bound is tight.
    others = empty + [(_positive(rng, dtype, shape), 1, {}) for shape in ((3, 9), (3, 1027))]
    for y, axis, flags in itertools.chain(_lanes(context), others):
        if not dtype.inexact and y.max(initial=0) > dtype.max // 2:
            continue  # The sum of two heights wraps, as integer arithmetic may.
        args = {"y": y, "axis": axis} | context.next_settings()
        spaced = "x" in context.variant.args
        rising = np.cumsum(widen(_positive(rng, dtype, y.shape[axis])))
        case = Case(args | ({"x": convert(rising, dtype)} if spaced else {}), **flags)
        yield case
        wrongs: dict[str, Args] = {"the axis is out of range": {"axis": 2}}
        if spaced:
            far = widen(values.plain(rng, dtype, y.shape)) + 100
            yield Case(args | {"x": convert(far, dtype)})
            wrongs["there are too few points"] = {"x": lambda x: x[:3]}
        yield from invalid_calls(case, wrongs) if case.sample else ()


def observations(context: InputContext) -> Iterator[Case]:
    """Variables in rows, among them ones that are proportional."""
    dtype, rng = context.dtype, context.fixed

    def case(x: Array, **flags: Any) -> Case:
        n = x.shape[-1]
        weighting = {"counts": (np.arange(n) + 2) % 4, "w": _positive(rng, FLOAT64, n)}
        extra = {name: a for name, a in weighting.items() if name in context.variant.args}
        return Case({"x": x} | extra | context.next_settings(), every_form=True, **flags)

    first, *others = _patterns(rng, dtype, (3, 6))
    # The terms of a correlation's gradient cancel, by more than a 16-bit gradient is allowed.
    differentiated = "correction" in context.variant.args or not dtype.narrow
    sample = case(first, layouts=_LAYOUTS, sample=differentiated, short_list=True)
    yield sample
    yield from (case(x, short_list=True) for x in others)
    for shape in ((5,), (1, 5), (2, 2), (4, 3), (3, 1), (3, 0), (9, 33), (2, 1027)):
        yield case(values.plain(context.rng, dtype, shape), layouts=_LAYOUTS[:2])
    yield from map(case, _patterns(rng, dtype, (2, 131)))
    yield case(convert(widen(first[:1]) * np.array([[1], [3], [-7]]), dtype), short_list=True)
    wrongs: dict[str, Args] = {"x has three axes": {"x": lambda x: np.stack([x, x])}}
    if "w" in sample.args:
        wrongs["there are too few weights"] = {"w": lambda w: w[:2]}
        wrongs["a weight is negative"] = {"w": lambda w: w * [1, -1, 1, 1, 1, 1]}
        wrongs["a count is negative"] = {"counts": lambda n: n - 1}
    yield from invalid_calls(sample, wrongs)
