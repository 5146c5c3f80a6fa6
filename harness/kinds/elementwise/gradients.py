"""The elements at which an elementwise op's derivatives are checked, and their right values."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np
from gmpy2 import mpfr

from harness.cases import combinations
from harness.cases.case import Case, broadcast_operands
from harness.cases.combinations import Columns, take
from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert
from harness.expect.answer import FREE, Answer, Question, collect, unspecified_operands
from harness.expect.differences import lengthened, on_grid, weights
from harness.kinds.elementwise.answers import elementwise
from harness.kinds.elementwise.cases import defined
from harness.kinds.elementwise.derivatives import Slope, moves_with_others, rounding, slopes
from harness.numerics.dtypes import DTYPES, FLOAT64, Array, DType, widen
from harness.numerics.rounding import exact_context, to_mpfr
from harness.spec.functions import resolve, wanted

_LENGTH = 1024 + 15
_EVERYDAY = 40
_OFF_THE_AXES = np.array([-4 - 3j, -24 - 1j, -24 + 1j, 1 + 20j, -1 - 20j, 28 + 1j]) / 8
"""Most lie beside a branch cut, where a backward formula may take the other branch."""


def cases(context: InputContext, sample: Case) -> Iterator[Case]:
    if context.dtype.kind == "complex":
        yield from _in_the_plane(context, sample)
        return
    edges = combinations.few(context)
    edges = {name: column for name, column in edges.items() if name not in sample.scalars}
    precise = context.dtype is FLOAT64
    plain = replace(sample, weighted=True, every_way=precise)
    yield replace(plain, layouts=("contiguous", "transposed"), every_form=precise)
    if precise:
        yield replace(plain, order=2)
    if precise and context.effort.name == "nightly":
        yield replace(on_grid(sample), order=3)
    yield _everyday(context, sample)
    for settings in context.settings[: 3 if precise else 1]:
        base = sample.with_args(**settings)
        first = _usable(context, base, edges)
        yield replace(base.with_args(**first), short_list=precise)
        if precise:
            # A second derivative holds a square, so at the far edges it is seldom in range.
            sizes = np.abs([widen(column) for column in first.values()])
            moderate = ((sizes == 0) | ((sizes > 1e-20) & (sizes < 1e10))).all(axis=0)
            leads = settings is context.settings[0]
            case = replace(base.with_args(**take(first, moderate)), every_way=True)
            yield from (case, replace(case, order=2, short_list=leads))
    either = [n for n, arg in context.variant.args.items() if arg.kinds >= {"array", "scalar"}]
    core = combinations.pools(context, core=True)
    for name in either if precise and len(edges) == 2 else ():
        others = {other: core[other] for other in edges if other != name}
        for value in (0.0, 0.5, 2.0):
            base = sample.with_args(**{name: np.array(value)})
            base = replace(base, scalars=sample.scalars | {name})
            yield base.with_args(**_usable(context, base, others))


def _in_the_plane(context: InputContext, sample: Case) -> Iterator[Case]:
    precise, layouts = context.dtype.real is FLOAT64, ("contiguous", "transposed")
    plain = replace(on_grid(sample), every_way=precise, every_form=precise)
    yield replace(plain, layouts=layouts, short_list=precise)
    yield lengthened(plain)
    names = [name for name in context.variant.promoted if name not in sample.scalars]
    moved = {name: np.roll(_OFF_THE_AXES, turn).reshape(2, 3) for turn, name in enumerate(names)}
    case = plain.with_args(**{name: convert(z, context.dtype) for name, z in moved.items()})
    if defined(context.variant, context.dtype, case).all():
        yield replace(case, every_form=False, short_list=precise)


def _everyday(context: InputContext, sample: Case) -> Case:
    """A long array that ends in plain values. Every float holds them, so dtypes share answers."""
    columns = {}
    for name in (name for name, _ in sample.arrays() if name not in sample.scalars):
        rng, dtype = seeded("everyday slopes", name), context.dtype_of(name)
        if context.variant.args[name].maker or not dtype.inexact:
            pool = np.resize(combinations.pools(context, core=True)[name], _EVERYDAY)
        else:
            sizes = np.exp2(np.linspace(-6, 4.5, _EVERYDAY)) * np.resize([1, 1, -1], _EVERYDAY)
            pool = convert(widen(convert(sizes, DTYPES["bfloat16"])), dtype)
        columns[name] = rng.permutation(pool)
    usable = _usable(context, sample, columns)
    body = {name: np.resize(column, _LENGTH - 3) for name, column in usable.items()}
    plain = {name: sample.args[name].ravel()[2::-1] for name in usable}
    long = sample.with_args(**combinations.stack([body, plain]))
    return replace(long, layouts=("contiguous", "strided"), short_list=context.dtype is not FLOAT64)


def _usable(context: InputContext, base: Case, columns: Columns) -> Columns:
    usable = defined(context.variant, context.dtype, base.with_args(**columns))
    for column in columns.values():
        usable &= widen(column) == widen(column)
    return take(columns, usable)


def answer(
    question: Question,
    wrt: tuple[str, ...],
    stated: str | None,
    rounded_backward: bool,
    memo: dict[Any, Any],
) -> Answer:
    case, order, dtype = question.case, len(wrt), question.working
    operands = {name: widen(a).ravel() for name, a in broadcast_operands(case).items()}
    varying = [n for n in operands if n not in case.scalars and n not in question.fixed]
    places, turn = [list(operands).index(name) for name in varying], varying.index(wrt[0])
    function = elementwise(question.terms.oracle).real
    function = partial(function, **wanted(function, question.settings))
    offered = question.settings | {"wrt": wrt[0], "order": order}
    points = list(zip(*(column.tolist() for column in operands.values()), strict=True))
    names, found = list(map(repr, points)), {}
    for name, point in dict(zip(names, points, strict=True)).items():
        slope = _stated(stated, point, offered)
        key = (question.terms.oracle, repr(function.keywords), name, *places, -order)
        if slope is None and key not in memo:
            memo[key] = slopes(function, point, places, order)
        found[name] = slope or memo[key][turn]
    with exact_context():
        exact = collect([slope.value for slope in found.values()], dtype)
    rows = dict(zip(found, range(len(found)), strict=True))
    right, shape = exact.take(np.array([rows[name] for name in names])), case.args[wrt[0]].shape
    upstream = weights(shape).ravel() if case.weighted else np.ones(len(points))
    # What a library gives for a slope that its dtype cannot hold says nothing of its formula.
    right.state[np.abs(right.high) * upstream > dtype.max / 4] = FREE
    free = unspecified_operands(operands, question.terms, dtype)
    right.state[np.broadcast_to(free, len(points))] = FREE

    @cache
    def allowed(point: tuple[Any, ...], slope: Slope) -> float:
        total = slope.slack(dtype) + rounded_backward * 2 * dtype.eps * slope.from_output
        if dtype is not FLOAT64 and len(point) > 1 and not stated:
            total += rounding(dtype) * moves_with_others(function, point, places[turn])
        return total

    def slack(chosen: Array) -> Array:
        each = [allowed(points[n], found[names[n]]) for n in chosen.tolist()]
        return np.asarray(upstream[chosen] * each + _underflow(dtype))

    return Answer(shape, dtype, right.high * upstream, None, right.state, slack=slack)


def _underflow(dtype: DType) -> float:
    """A factor of a slope this small is subnormal, and has lost digits already."""
    if dtype.emin > -100:
        return 4 * dtype.smallest_subnormal
    return 2.0**20 * dtype.smallest_normal


def _stated(reference: str | None, point: tuple[Any, ...], offered: dict[str, Any]) -> Slope | None:
    if reference is None:
        return None
    function = resolve(reference)
    with exact_context():
        numbers = [to_mpfr(n) if isinstance(n, float) else n for n in point]
        value = function(*numbers, **wanted(function, offered))
        size = float(abs(value)) if isinstance(value, int | float | mpfr) else 0
    return None if value is None else Slope(value, size)
