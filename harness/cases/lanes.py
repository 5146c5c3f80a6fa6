"""The cases of an op that works along an axis: a reduction, a scan or a sort."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from harness.cases import patterns, values
from harness.cases.case import Case
from harness.cases.structures import ALONGS, Along
from harness.cases.supply import Supply
from harness.numerics.dtypes import Array, pick, widen
from harness.spec.functions import resolve

Matrices = dict[str, Array]


def cases(supply: Supply) -> Iterator[Case]:
    yield _sample(supply)
    longest = supply.variant.longest or np.inf
    for n in (1, 2, 3, 8, *supply.effort.sizes):
        if n <= longest and (n < 2**20 or supply.dtype.name in ("float32", "int32")):
            yield from _of_length(supply, n)
    yield from _degenerate(supply)
    yield from supply.drawn(ALONGS, lambda s, rng: _structured(supply, s, rng))
    if "nan_policy" in supply.variant.checks and supply.dtype.name in ("float32", "float64"):
        yield from _with_nans(supply)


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
        if maker:
            rows = resolve(maker, "cases")(supply, n)[:limit]
        else:
            rows = patterns.lanes(rng, dtype, n, limit)
        if dtype.inexact and pick(supply.variant.nan, dtype) == "never":
            rows = rows[~np.isnan(widen(rows)).any(axis=1)]
        # Later operands pair like lanes with like, and then with unlike.
        made[name] = np.concatenate([rows, np.roll(rows, turn, axis=0)]) if turn else rows
    count = max(len(rows) for rows in made.values())
    return {name: rows[np.arange(count) % len(rows)] for name, rows in made.items()}


def _of_length(supply: Supply, n: int) -> Iterator[Case]:
    thorough = supply.effort.name == "nightly" and n < 2**20
    limit = None if n < 200 or thorough else 11 if n < 2000 else 7 if n < 5000 else 2
    if not supply.dtype.inexact and limit:
        limit = max(1, limit // 3)
    rows = matrices(supply, supply.rng if n in (17, 4099) else supply.fixed, n, limit)
    count = len(next(iter(rows.values())))
    singles = range(count)
    if _axis_kinds(supply) != {"none"}:
        layouts = ("contiguous", "transposed", "strided", "reversed")[: 4 if n < 5000 else 2]
        for settings in supply.settings if n in (2, 8) else [supply.next_settings()]:
            args = rows | _at(supply, -1) | settings
            lean = n in (2, 131) and (n > 2 or settings is supply.settings[0])
            yield Case(args, layouts=layouts, every_form=n in (2, 8, 33), lean=lean)
        if _axis_kinds(supply) and n in (3, 33, 1027):
            columns = {name: matrix.T for name, matrix in rows.items()}
            yield Case(columns | _at(supply, 0) | supply.next_settings())
        singles = range(min(count, 4 if supply.dtype.inexact else 2) if n in (8, 131) or n > 1000 else 0)
    elif n <= 3:
        singles = range(0, count, max(1, count // 20))
    for index in singles:
        lane = {name: matrix[index] for name, matrix in rows.items()}
        args = lane | _at(supply, None if index % 4 < 2 else 0) | supply.next_settings()
        layouts = ("contiguous", "strided") if n < 5000 else ("contiguous",)
        yield Case(args, layouts=layouts, every_form=n == 8, lean=n == 8 and index < 2)


def _filled(supply: Supply, rng: np.random.Generator, shape: tuple[int, ...]) -> Matrices:
    made = {}
    for name in supply.variant.operands:
        maker = supply.variant.args[name].maker
        if maker and shape and shape[-1]:
            rows = resolve(maker, "cases")(supply, shape[-1])
            made[name] = rows[rng.integers(0, min(len(rows), 3), shape[:-1])]
        else:
            made[name] = values.plain(rng, supply.dtype_of(name), shape)
    return made


def _sample(supply: Supply) -> Case:
    args = _filled(supply, supply.fixed, (3, 5))
    return Case(args | _at(supply, 1) | supply.settings[0], every_form=True, sample=True)


def _degenerate(supply: Supply) -> Iterator[Case]:
    """No elements in a lane, no lanes, and no axes."""
    if any(arg.maker for arg in supply.variant.args.values()):
        return
    shapes: list[tuple[tuple[int, ...], Any]] = [((0,), None), ((2, 0), 1), ((0, 5), 1)]
    if "none" in _axis_kinds(supply):
        shapes += [((), None), ((2, 3), None)]
    if "axes" in _axis_kinds(supply):
        shapes.append(((2, 3, 4), (0, -1)))
    for shape, axis in shapes:
        args = _filled(supply, supply.fixed, shape)
        yield Case(args | _at(supply, axis) | supply.settings[0], every_form=True)


def _structured(supply: Supply, structure: Along, rng: np.random.Generator) -> Case:
    axis: Any = structure.axes[0]
    if structure.style in _axis_kinds(supply):
        axis = {"axes": structure.axes, "none": None}.get(structure.style, axis)
    made = any(arg.maker for arg in supply.variant.args.values())
    shape = tuple(side or int(made) for side in structure.shape)
    settings = supply.settings[structure.setting % len(supply.settings)]
    args = _filled(supply, rng, shape) | _at(supply, -1 if made else axis) | settings
    return Case(args, layouts=(structure.layout,), every_form=structure.setting % 4 == 0)


def _with_nans(supply: Supply) -> Iterator[Case]:
    """Lanes on which the NaN policies give different answers."""
    for n in (5, 33, 1027):
        rows = matrices(supply, supply.fixed, n, 9)
        has_nan = np.isnan(widen(next(iter(rows.values())))).any(axis=1)
        chosen = has_nan if _axis_kinds(supply) != {"none"} else int(np.argmax(has_nan))
        args = {name: matrix[chosen] for name, matrix in rows.items()}
        yield Case(args | _at(supply, -1) | supply.settings[0], "nan_policy")
