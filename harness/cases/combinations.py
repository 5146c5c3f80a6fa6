"""Chooses which edge values of an elementwise op's operands meet each other."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from harness.cases import edges, values
from harness.cases.context import InputContext
from harness.cases.edges import convert, distinct, join
from harness.cases.landmarks import landmarks
from harness.numerics.dtypes import Array, DType, widen

Columns = dict[str, Array]
"""One flat array for each operand, all of one length."""

_ANCHOR = 3
"""The value of the other operands while one is searched for landmarks."""


def stack(parts: Sequence[Columns]) -> Columns:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def take(columns: Columns, index: Any) -> Columns:
    return {name: np.asarray(column[index]) for name, column in columns.items()}


def length(columns: Columns) -> int:
    return len(next(iter(columns.values())))


def cross(context: InputContext, pools: Columns, limit: int) -> Columns:
    """Every combination, or `limit` of them in which each value still appears."""
    sizes = [len(pool) for pool in pools.values()]
    if math.prod(sizes) <= max(limit, *sizes):
        picks = list(np.indices(sizes).reshape(len(sizes), -1))
    else:
        count = max(limit, *sizes)
        picks = [context.fixed.permutation(np.arange(count) % size) for size in sizes]
    return {name: pools[name][pick] for name, pick in zip(pools, picks, strict=True)}


def pools(context: InputContext, core: bool) -> Columns:
    """The edges of each operand."""
    made = {}
    for name in context.variant.operands:
        dtype, maker = context.dtype_of(name), context.variant.args[name].maker
        if maker:
            made[name] = context.made(name, 16 if core else 100)
        elif core:
            made[name] = edges.core(dtype)
        else:
            points = [p for p in context.variant.points if dtype.inexact or _is_value(p, dtype)]
            made[name] = distinct(np.concatenate([edges.wide(dtype), convert(points, dtype)]))
    return made


def _is_value(point: float, integers: DType) -> bool:
    return bool(integers.min <= point <= integers.max and point == int(point))


def few(context: InputContext) -> Columns:
    """The core edges fully crossed, each other edge at least once, and the op's landmarks."""
    limit = context.effort.crossed // 3
    core, wide = pools(context, core=True), pools(context, core=False)
    parts = [cross(context, core, limit), *_landmarks(context)]
    if context.dtype.kind != "complex":
        parts.append(cross(context, wide, 0))
    return stack(parts)


def many(context: InputContext) -> Columns:
    """Every edge against the core edges, related pairs, and a spread over all magnitudes."""
    core, wide = pools(context, core=True), pools(context, core=False)
    limit = context.effort.crossed
    if context.dtype.kind == "complex":
        limit //= 4
    parts = [cross(context, core | {name: wide[name]}, limit // len(wide)) for name in wide]
    if len(wide) > 1:
        parts += [cross(context, wide, limit // 3), *_related(context, wide)]
    parts.append(random(context, context.fixed, limit // 4))
    return stack(parts)


def random(context: InputContext, rng: np.random.Generator, count: int) -> Columns:
    return {
        name: np.resize(rng.permutation(context.made(name, count)), count)
        if context.variant.args[name].maker
        else values.bulk(rng, context.dtype_of(name), count)
        for name in context.variant.operands
    }


def _related(context: InputContext, wide: Columns) -> Iterator[Columns]:
    """Pairs of operands that cancel, are equal or close, or nearly divide each other."""
    dtype = context.dtype
    alike = [n for n in wide if context.dtype_of(n) is dtype and not context.variant.args[n].maker]
    if len(alike) < 2:
        return
    first, second = alike[:2]
    base = wide[second][:: max(1, len(wide[second]) // 80)]
    others = {name: np.resize(wide[name], len(base)) for name in wide}
    for partners in _partners(widen(base), dtype):
        yield others | {first: convert(partners, dtype), second: base}


def _partners(base: Array, dtype: DType) -> list[Array]:
    with np.errstate(all="ignore"):
        if not dtype.inexact:
            multiples = [base * np.int8(factor).astype(base.dtype) for factor in (1, -1, 3, 10)]
            return [*multiples, base + np.ones_like(base)]
        eps = dtype.eps
        # The last two lie on both sides of the usual relative tolerance, 1e-5.
        factors = (1, -1, 3, 10, 1e3, 1 + eps, -1 + eps, 3 - 2 * eps, 1 + 9e-6, 1 + 11e-6)
        return [base * factor for factor in factors]


def _landmarks(context: InputContext) -> Iterator[Columns]:
    probe, operands = context.probe, context.variant.operands
    if probe is None:
        return
    anchors = {name: convert([_ANCHOR], context.dtype_of(name)) for name in operands}
    numbers = {name: widen(anchor).item() for name, anchor in anchors.items()}
    numbers |= context.settings[0]
    for name in operands:
        dtype = context.dtype_of(name)
        if not dtype.inexact or context.variant.args[name].maker:
            continue

        def line(value: complex, name: str = name) -> complex | None:
            return probe(numbers | {name: value})

        if dtype.kind == "float":
            points = landmarks(line, dtype, signs=len(operands) == 1)
        else:
            real = landmarks(lambda t: line(complex(t, 0.75)), dtype.real, signs=False)
            imag = landmarks(lambda t: line(complex(0.75, t)), dtype.real, signs=False)
            off_axis = np.array(0.75)
            points = np.concatenate([join(real, off_axis, dtype), join(off_axis, imag, dtype)])
        yield {other: np.resize(anchors[other], len(points)) for other in operands} | {name: points}
