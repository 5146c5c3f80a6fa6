"""The cases of an op that works along an axis: a reduction, a scan or a sort."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from harness.cases import patterns, values
from harness.cases.case import Case
from harness.cases.combinations import length, take
from harness.cases.structures import ALONGS, Along
from harness.cases.supply import Supply
from harness.numerics.dtypes import Array, pick, widen

Matrices = dict[str, Array]

_LONG = 5000
"""From this length on, lanes are costly enough to be rationed."""
_HUGE = 2**20
"""A spec whose oracle takes arrays asks for longer lanes, and for bulk, by `longest`."""
_COMMON = ("float32", "float64", "int32", "int64")
_WHOLE_VECTORS = (64, 512)
"""Lengths that leave no tail, and have no middle element."""


def cases(supply: Supply) -> Iterator[Case]:
    yield _sample(supply)
    longest = supply.variant.longest or _HUGE
    for n in (1, 2, 3, 8, *supply.effort.sizes):
        if n <= longest:
            yield from (_of_length if n < _LONG else _long if n < _HUGE else _huge)(supply, n)
    if longest > _HUGE:
        yield from _bulk(supply)
    if not _has_maker(supply):
        yield from _whole_vectors(supply, longest)
        yield from _many(supply)
        yield from _arranged(supply)
        yield from _degenerate(supply)
    yield from supply.drawn(ALONGS, lambda s, rng: _structured(supply, s, rng))
    if "nan_policy" in supply.variant.checks and supply.dtype.name in ("float32", "float64"):
        yield from _with_nans(supply)


def _has_maker(supply: Supply) -> bool:
    return any(arg.maker for arg in supply.variant.args.values())


def _axis_kinds(supply: Supply) -> frozenset[str]:
    arg = supply.variant.args.get("axis")
    return arg.kinds if arg else frozenset()


def _at(supply: Supply, axis: Any) -> dict[str, Any]:
    """The `axis` argument, as far as the op takes one."""
    kinds = _axis_kinds(supply)
    if kinds == {"none"}:
        return {"axis": None}
    return {"axis": axis if axis is not None or "none" in kinds else -1} if kinds else {}


def matrices(supply: Supply, rng: np.random.Generator, n: int, limit: int | None) -> Matrices:
    """For each operand, the same number of lanes of length `n`."""
    made = {}
    for turn, name in enumerate(supply.variant.operands):
        dtype, maker = supply.dtype_of(name), supply.variant.args[name].maker
        rows = supply.made(name, n)[:limit] if maker else patterns.lanes(rng, dtype, n, limit)
        if dtype.inexact and pick(supply.variant.nan, dtype) == "never":
            rows = rows[~np.isnan(widen(rows)).any(axis=1)]
        # Later operands pair like lanes with like, and then with unlike.
        made[name] = np.concatenate([rows, np.roll(rows, turn, axis=0)]) if turn else rows
    count = max(len(rows) for rows in made.values())
    return {name: rows[np.arange(count) % len(rows)] for name, rows in made.items()}


def _is_showcase(supply: Supply) -> bool:
    """The dtype in which backends that compile for each shape get further shapes and settings."""
    return supply.dtype.name == "float32" and not _has_maker(supply)


def _apart(supply: Supply, rows: Matrices) -> list[Matrices]:
    """Lanes that may make the whole call raise go on their own, so that the rest are judged."""
    policy = pick(supply.variant.nan, supply.dtype)
    if policy not in ("raise", "omit"):
        return [rows]
    nans = np.isnan(widen(next(iter(rows.values()))))
    risky = nans.any(axis=1) if policy == "raise" else nans.all(axis=1)
    return [take(rows, chosen) for chosen in (~risky, risky) if chosen.any()]


def _settings(supply: Supply, most: int) -> list[dict[str, Any]]:
    """Up to `most` settings that differ in more than `keepdims`, which only shapes the result."""
    groups: dict[str, list[dict[str, Any]]] = {}
    for settings in supply.settings:
        groups.setdefault(repr(settings | {"keepdims": None}), []).append(settings)
    turn = supply.settings.index(supply.next_settings())
    chosen = [group[(turn + n) % len(group)] for n, group in enumerate(groups.values())]
    return [chosen[(turn * most + n) % len(chosen)] for n in range(min(most, len(chosen)))]


def _of_length(supply: Supply, n: int) -> Iterator[Case]:
    limit = None if n < 200 or supply.effort.name == "nightly" else 12 if n < 2000 else 7
    rows = matrices(supply, supply.rng if n in (17, 4099) else supply.fixed, n, limit)
    count = length(rows)
    if _axis_kinds(supply) == {"none"}:
        singles = range(0, count, max(1, count // 20) if n <= 3 else 1)
    else:
        for part, group in enumerate(_apart(supply, rows)):
            yield from _as_matrix(supply, group, n, lean=not part)
        singles = range(min(count, {8: 2, 131: 2, 1027: 5}.get(n, 0)))
    for index in singles:
        axis = _at(supply, 0 if n == 131 else None)
        args = take(rows, index) | axis | supply.next_settings()
        layouts = ("contiguous", "strided") if index < 2 else ("contiguous",)
        yield Case(args, layouts=layouts, every_form=index < 2, lean=n == 8 and index < 2)


def _as_matrix(supply: Supply, rows: Matrices, n: int, lean: bool) -> Iterator[Case]:
    along = _at(supply, -1)
    layouts = ("contiguous", "transposed", "strided", "reversed")
    # The first settings are ones that every library takes, so each length has them.
    first, lean = supply.settings[0], lean and n in (2, 131)
    yield Case(rows | along | first, layouts=layouts, every_form=n in (2, 8, 33), lean=lean)
    some = take(rows, slice(6)) if n > 1000 else rows
    for settings in _settings(supply, {1: 1, 2: 3, 8: 64, 33: 4, 1027: 4}.get(n, 0)):
        if settings != first:
            shown = n == 8 and _is_showcase(supply)
            yield Case(some | along | settings, every_form=n == 8, lean=shown)
    if along and n in (3, 33, 1027):
        columns = {name: matrix.T for name, matrix in rows.items()}
        yield Case(columns | _at(supply, 0) | supply.next_settings())
        if n == 33 and _is_showcase(supply):
            yield Case(columns | _at(supply, 0) | first, lean=True)


def _long(supply: Supply, n: int) -> Iterator[Case]:
    """Lanes on their own, which kernels split among threads or blocks."""
    name = supply.dtype.name
    thorough = name in _COMMON or supply.effort.name == "nightly"
    limit = 5 if thorough else 2 if supply.dtype.kind == "float" else 1
    rows = matrices(supply, supply.fixed, n, limit)
    for index in range(min(limit, length(rows))):
        yield Case(take(rows, index) | _at(supply, None) | supply.settings[0])
    if name == "float32" and thorough and _axis_kinds(supply) != {"none"}:
        args = take(rows, slice(2)) | _at(supply, -1) | supply.next_settings()
        yield Case(args, layouts=("contiguous", "transposed"))
    if _is_showcase(supply):
        yield Case(take(rows, slice(3)) | _at(supply, -1) | supply.settings[0], lean=True)


def _huge(supply: Supply, n: int) -> Iterator[Case]:
    """More elements than float32 can count, with the telling ones at odd places near the end."""
    for fill in (1, 0) if supply.dtype.name in ("float32", "int32") else ():
        lane = np.full(n, fill, supply.dtype.numpy)
        lane[[-4, -2]] = -3, 5
        yield Case({"x": lane} | _at(supply, None) | supply.settings[0])


def _bulk(supply: Supply) -> Iterator[Case]:
    """Distinct values, in lanes short enough for the bound of a sum to stay sharp."""
    for block in range(supply.effort.blocks // 4):
        rows = patterns.noise(supply.rng, supply.dtype, 64, 8195 + 13 * block)
        yield Case({"x": rows} | _at(supply, -1) | supply.next_settings())


def _whole_vectors(supply: Supply, longest: int) -> Iterator[Case]:
    for n in (n for n in _WHOLE_VECTORS if n <= longest):
        rows = matrices(supply, supply.fixed, n, 14 if n < 100 else 7)
        args = rows | _at(supply, -1) | supply.settings[0]
        yield Case(args, layouts=("contiguous", "offset"))


def _many(supply: Supply) -> Iterator[Case]:
    """Short lanes of every magnitude, and so many that kernels share them out."""
    if not _axis_kinds(supply) - {"none"}:
        return
    turns = np.arange(4099 if supply.dtype.name in _COMMON else 131)
    rows = {
        name: patterns.of_every_size(supply.rng, supply.dtype_of(name), 131, 4)[turns % 131]
        for name in supply.variant.operands
    }
    yield Case(rows | _at(supply, -1) | supply.settings[0], layouts=("contiguous", "transposed"))


def _arranged(supply: Supply) -> Iterator[Case]:
    """The patterns along a middle axis, across two axes, flattened, and with a stride of 0."""
    kinds, first = _axis_kinds(supply), supply.settings[0]
    if "axis" not in kinds:
        return
    rows = matrices(supply, supply.fixed, 12, 6)
    blocks = {
        name: matrix[:6].reshape(2, 3, 12).transpose(0, 2, 1) for name, matrix in rows.items()
    }
    yield Case(blocks | {"axis": 1} | first, layouts=("contiguous", "offset"), every_form=True)
    if "axes" in kinds:
        blocks = {name: a[:6].reshape(6, 3, 4).transpose(1, 0, 2) for name, a in rows.items()}
        yield Case(blocks | {"axis": (2, 0)} | first, layouts=("contiguous", "transposed"))
    plain = _filled(supply, supply.fixed, (5, 9))
    if "none" in kinds:
        layouts = ("transposed", "strided")
        yield Case(plain | {"axis": None} | first, layouts=layouts, lean=_is_showcase(supply))
    repeated = {name: np.repeat(matrix[:1], 5, axis=0) for name, matrix in plain.items()}
    yield from (Case(repeated | {"axis": axis} | first, layouts=("expanded",)) for axis in (0, 1))
    yield Case(take(repeated, np.s_[:, 0]) | {"axis": 0} | first, layouts=("expanded",))


def _filled(supply: Supply, rng: np.random.Generator, shape: tuple[int, ...]) -> Matrices:
    made = {}
    for name in supply.variant.operands:
        maker = supply.variant.args[name].maker
        if maker and shape and shape[-1]:
            rows = supply.made(name, shape[-1])
            made[name] = rows[rng.integers(0, min(len(rows), 3), shape[:-1])]
        else:
            made[name] = values.plain(rng, supply.dtype_of(name), shape)
    return made


def _sample(supply: Supply) -> Case:
    args = _filled(supply, supply.fixed, (3, 5))
    return Case(args | _at(supply, 1) | supply.settings[0], every_form=True, sample=True)


def _degenerate(supply: Supply) -> Iterator[Case]:
    """No elements in a lane, no lanes, and no axes."""
    shapes: list[tuple[tuple[int, ...], Any]] = [((0,), None), ((2, 0), 1), ((0, 5), 1)]
    if "none" in _axis_kinds(supply):
        shapes += [((), None), ((2, 3), None)]
    if "axes" in _axis_kinds(supply):
        shapes += [((2, 3, 4), (0, -1)), ((2, 3, 0), (0, 1)), ((2, 3), ())]
    for shape, axis in shapes:
        args = _filled(supply, supply.fixed, shape)
        yield Case(args | _at(supply, axis) | supply.settings[0], every_form=True)


def _structured(supply: Supply, structure: Along, rng: np.random.Generator) -> Case:
    axis: Any = structure.axes[0]
    if structure.style in _axis_kinds(supply):
        axis = {"axes": structure.axes, "none": None}.get(structure.style, axis)
    made = _has_maker(supply)
    shape = tuple(side or int(made) for side in structure.shape)
    settings = supply.settings_at(structure.setting)
    operands = _filled(supply, rng, shape)
    if structure.layout == "expanded" and (len(shape) > 1 or not made):
        operands = {name: values.first_repeated(a) for name, a in operands.items()}
    args = operands | _at(supply, -1 if made else axis) | settings
    return Case(args, layouts=(structure.layout,), every_form=structure.setting % 4 == 0)


def _with_nans(supply: Supply) -> Iterator[Case]:
    """Lanes on which the NaN policies give different answers."""
    for n in (5, 33, 1027):
        rows = matrices(supply, supply.fixed, n, 10)
        has_nan = np.isnan(widen(next(iter(rows.values())))).any(axis=1)
        chosen = has_nan if _axis_kinds(supply) != {"none"} else int(np.argmax(has_nan))
        yield Case(take(rows, chosen) | _at(supply, -1) | supply.settings[0], "nan_policy")
