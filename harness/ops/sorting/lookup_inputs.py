"""The cases of ops that look values up: unique, nonzero, isin and searchsorted."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from harness.cases import edges, patterns, values
from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.cases.structures import ALONGS, Along
from harness.numerics.dtypes import DTYPES, Array, DType, widen

_LAYOUTS = ("contiguous", "strided", "reversed")


def collections(context: InputContext) -> Iterator[Array]:
    """Flat arrays: the edges, then the lanes' patterns, each once and long ones sparingly."""
    dtype = context.dtype
    yield np.tile(edges.core(dtype), 2)
    yield context.fixed.permutation(np.tile(edges.wide(dtype)[:200], 2))
    yield from (edges.core(dtype)[:count] for count in (0, 1))
    if dtype.kind == "float":
        yield from (edges.convert([2, edge, 1, 2], dtype) for edge in (np.nan, np.inf))
    yield from patterns.lanes(context.fixed, dtype, 8)[:: 1 if dtype.kind == "float" else 3]
    for n in context.sizes:
        common = dtype.name in ("float32", "int64") or context.effort.name == "nightly"
        limit = 6 if n == 1027 else 2 if n < 5000 or common else 0
        if limit:
            yield from patterns.lanes(context.rng if n == 17 else context.fixed, dtype, n, limit)


def _shaped(context: InputContext, name: str, others: dict[str, Any]) -> Iterator[Case]:
    """Drawn shapes and layouts for one operand."""

    def build(structure: Along, rng: np.random.Generator) -> Case:
        array = _few(rng, context.dtype, structure.shape)
        if structure.layout == "expanded":
            array = values.first_repeated(array)
        settings = context.settings_at(structure.setting)
        return Case(others | {name: array} | settings, layouts=(structure.layout,))

    return context.drawn(ALONGS, build, share=0.5)


def _few(rng: np.random.Generator, dtype: DType, shape: tuple[int, ...]) -> Array:
    """Small whole numbers, with repeats and zeros, that every dtype holds."""
    return edges.convert(np.asarray(rng.integers(0, 5, shape)), dtype)


def _scaled(context: InputContext, index: int, args: dict[str, Any]) -> Iterator[Case]:
    """The edges get every form and setting; the rest take turns."""
    short = max(array.size for array in args.values()) < 5000
    for settings in context.settings if index < 4 else [context.next_settings()]:
        layouts = _LAYOUTS if index < 2 else (_LAYOUTS[index % 3 * short],)
        every_form = index < 4 or index % 3 == 0
        yield Case(args | settings, layouts=layouts, every_form=every_form, short_list=index == 0)


def one_array(context: InputContext) -> Iterator[Case]:
    sample = {"x": _few(context.fixed, context.dtype, (3, 5))} | context.settings[0]
    yield Case(sample, every_form=True, sample=True)
    for index, x in enumerate(collections(context)):
        yield from _scaled(context, index, {"x": x})
    yield from _shaped(context, "x", {})


def _neighbours(x: Array, dtype: DType) -> Array:
    """Values that differ from those of `x` in the last place only."""
    if dtype.kind == "bool":
        return ~x
    if dtype.inexact:
        with np.errstate(all="ignore"):
            return edges.convert(widen(x) * (1 + dtype.eps), dtype)
    return np.asarray(x ^ dtype.numpy.type(1))


def _keys(x: Array, dtype: DType) -> Array:
    """What to look for in `x`: some of its values, the last among them, and near misses."""
    some = x[:: -max(1, len(x) // 60)]
    return np.concatenate([some, _neighbours(some, dtype), edges.core(dtype)[:13]])


def _other_integers(context: InputContext) -> Iterator[tuple[Array, Array]]:
    """Large neighbours, and one of them in the integer dtype of the other signedness."""
    dtype = context.dtype
    if dtype.kind in ("signed", "unsigned"):
        other = DTYPES[dtype.name[1:] if dtype.kind == "unsigned" else f"u{dtype.name}"]
        x = edges.convert([2 ** (dtype.bits - 2) + step for step in range(4)], dtype)
        yield x, x[2:3].astype(other.numpy)


def _mixed(context: InputContext) -> Iterator[tuple[Array, Array]]:
    """Sorted values, and others of another dtype that a conversion would confuse with them."""
    dtype = context.dtype
    if dtype.kind == "float" and dtype.bits < 64:
        x = edges.convert([0.1, 1, 3], dtype)
        near = np.sort(np.concatenate([widen(x) * (1 + step * 2.0**-40) for step in (-1, 0, 1)]))
        yield from ((x, near), (near[::3], x))
    elif dtype.kind in ("signed", "unsigned") and dtype.bits < 64:
        x = edges.convert([dtype.min, 3, dtype.max], dtype)
        wrapping = np.sort(np.append(x.astype(np.int64) + 2**dtype.bits, [3 - 2**dtype.bits, 4]))
        yield from ((x, wrapping), (wrapping, x))
    if dtype.kind == "signed":
        # Values that even float64 holds, to which 64-bit integers of both signs are promoted.
        x = edges.convert([dtype.min, dtype.min // 2, 0, 3], dtype)
        same_bits = np.sort(x.view(f"u{dtype.name}"))
        yield from ((x, same_bits), (same_bits, x), (x, same_bits[-1:]))


def _scalars(context: InputContext) -> Iterator[tuple[Array, Array]]:
    """Sorted values, and one of them as Python would hold it."""
    for x, key in _other_integers(context):
        yield x, key.astype(np.int64).reshape(())
    if context.dtype.kind == "float":
        x = edges.convert([-np.inf, -1, 0, 1, 1 + context.dtype.eps, 2, np.inf], context.dtype)
        yield from ((x, np.array(widen(x)[place])) for place in (0, 2, 4))


def memberships(context: InputContext) -> Iterator[Case]:
    dtype, first = context.dtype, context.settings[0]
    pool = edges.convert([3, 1, 3], dtype)
    sample = {"x": _few(context.fixed, dtype, (3, 5)), "y": pool}
    yield Case(sample | first, every_form=True, sample=True)
    for index, array in enumerate(collections(context)):
        keys = _keys(array, dtype)
        # Libraries compare directly, sort or build a table, by the two sizes and the range.
        yield from _scaled(context, index, {"x": keys, "y": array})
        if len(array) > 8:
            yield from _scaled(context, index, {"x": array, "y": keys[: 2 if index % 2 else 200]})
    for x, key in _other_integers(context):
        yield from (Case({"x": x, "y": np.repeat(key, count)} | first) for count in (1, 50))
        # A wide range of values rules a table out.
        yield Case({"x": x, "y": np.append(np.repeat(key, 50), key * 0)} | first)
    for x, y in _mixed(context):
        yield from (Case({"x": x, "y": np.tile(y, count)} | first) for count in (1, 50))
    for x, key in _scalars(context):
        yield Case({"x": x, "y": key} | first, scalars=frozenset("y"))
    yield from _shaped(context, "x", {"y": pool})


def _sorted(x: Array) -> Array:
    return x[np.argsort(widen(x), kind="stable")]


def insertions(context: InputContext) -> Iterator[Case]:
    dtype = context.dtype
    ladder = _sorted(edges.convert([0, 1, 1, 3, 4], dtype))
    sample = {"x": ladder, "v": _few(context.fixed, dtype, (3, 5))}
    yield Case(sample | context.settings[0], every_form=True, sample=True)
    for index, array in enumerate(collections(context)):
        x = _sorted(array)
        numbers = x[~np.isnan(widen(x))]
        yield from _scaled(context, index, {"x": numbers, "v": _keys(x, dtype)})
        if len(numbers) < len(x):
            yield from _scaled(context, index, {"x": x, "v": _keys(x, dtype)})
        if len(x) > 1000:
            yield Case(
                {"x": _sorted(_keys(numbers, dtype)[:-13]), "v": array} | context.settings[0]
            )
    for settings in context.settings:
        yield from (Case({"x": x, "v": key} | settings) for x, key in _mixed(context))
        for x, key in _scalars(context):
            yield Case({"x": x, "v": key} | settings, scalars=frozenset("v"))
    yield from _shaped(context, "v", {"x": ladder})
