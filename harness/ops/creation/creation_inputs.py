"""The cases of casts, and of the ops that make ranges, grids and triangles."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from harness.cases import edges, values
from harness.cases.case import Args, Case, invalid_calls
from harness.cases.context import LONG, InputContext
from harness.cases.edges import convert
from harness.numerics.dtypes import BOOL, COMPLEX128, FLOAT8, FLOAT64, GROUPS, Array, DType, widen
from harness.ops.shape.arrangements import FAR, OFFSETS, Draw, arranged
from harness.spec.promotion import holds


def calls(
    context: InputContext,
    names: Sequence[str],
    rows: Iterable[Sequence[Any]],
    wrongs: dict[str, Args],
) -> Iterator[Case]:
    """A case for each row of values. The first two rows are plain."""
    common = context.dtype.name in ("float32", "int64")
    for number, row in enumerate(rows):
        given = {"dtype": context.dtype} | dict(zip(names, row, strict=True))
        args = {name: given[name] for name in context.variant.args}
        case = Case(args, every_form=True, sample=number == 0, short_list=common or number == 1)
        yield case
        if number == 0:
            yield from invalid_calls(case, wrongs)


def _turning_points(source: DType, target: DType) -> list[Array]:
    """Groups of values at and beside the points where conversion to `target` changes direction.

    Those beside a tie come out wrong if they are first rounded to a format in between.
    """
    if source is BOOL or holds(target, source):
        return []
    if not target.inexact:
        limits = convert([float(target.min), float(target.max) + 1], source.real)
        limit = widen(limits).astype(np.float64)
        near = [limit, limit - 1, limit - 0.5, limit * (1 - source.eps), limit * (1 + source.eps)]
        return [convert(np.concatenate(near), source)]
    if not source.inexact:
        powers = [2**k for k in range(target.precision + 1, source.bits - 1, 3)]
        ties = [p + odd * (p >> target.precision) for p in powers for odd in (1, 3)]
        return [convert([tie + step for tie in ties for step in (-1, 0, 1)], source)] * bool(ties)
    eps, least = target.eps, target.smallest_subnormal
    top = target.max + 2.0 ** (target.emax - 1) * eps
    groups = [1 + eps / 2, -1 - 1.5 * eps, 1024 + 512 * eps], [least / 2, least * 1.5], [top]
    beside = [1 - source.eps, 1, 1 + source.eps]
    return [convert(np.outer(middles, beside).ravel(), source) for middles in groups]


def _casts(context: InputContext, targets: Sequence[DType]) -> Iterator[Case]:
    source = context.dtype
    plain = values.plain(context.fixed, source, (3, 5))
    first = COMPLEX128 if COMPLEX128 in targets and source.kind == "complex" else FLOAT64
    yield Case({"x": plain, "dtype": first}, every_form=True, sample=True)
    common = edges.wide(source.real)
    if source.kind == "complex":
        common = np.concatenate([edges.core(source), edges.join(common, common[::-1], source)])
    common = np.resize(common, max(len(common), 67))
    for target in targets:
        short_list = target.name in ("float16", "int32", "bool")
        layouts = ("contiguous", "strided")
        yield Case(
            {"x": common, "dtype": target}, layouts=layouts, every_form=True, short_list=short_list
        )
        with np.errstate(all="ignore"):
            groups = _turning_points(source, target)
        # Apart from the other edges, whose NaN would give a finding its class.
        for group in groups:
            yield Case({"x": group, "dtype": target}, short_list=short_list and source is FLOAT64)
            yield Case({"x": np.resize(group, 67), "dtype": target})
        if source in FLOAT8 or (source.enumerable and source.inexact and target.kind == "float"):
            bulk = values.every_value(source)
        else:
            bulk = values.bulk(context.rng, source, context.effort.exact // 4)
        yield Case({"x": bulk, "dtype": target}, short_list=source in FLOAT8 and target.inexact)
    for shape in ((), (0, 3), (67, 65), *[(LONG,)] * source.inexact):
        args = {"x": values.plain(context.rng, source, shape), "dtype": first}
        yield Case(args, layouts=("transposed",))


def astype(context: InputContext) -> Iterator[Case]:
    """To every dtype that keeps a complex value whole."""
    kinds = ("bool", "complex") if context.dtype.kind == "complex" else None
    yield from _casts(context, [d for d in GROUPS["all"] if not kinds or d.kind in kinds])
    if context.dtype in FLOAT8:
        yield from _into(context, context.dtype)


def _into(context: InputContext, target: DType) -> Iterator[Case]:
    """Casts to an 8-bit float belong to its cell, so that no other cell depends on it."""
    ladder = np.unique(widen(values.every_value(target)))
    ladder = ladder[np.isfinite(ladder)]
    ties = (ladder[1:] + ladder[:-1]) / 2
    for source in (*GROUPS["real"], *FLOAT8):
        if source.enumerable and source is not BOOL:
            groups = [values.every_value(source)]
        else:
            bulk = values.bulk(context.rng, source, context.effort.exact)
            groups = [np.concatenate([edges.wide(source), bulk])]
        if source.inexact and not source.enumerable:
            groups.append(
                convert(np.outer(ties, [1 - source.eps, 1, 1 + source.eps]).ravel(), source)
            )
            groups += _turning_points(source, target)
        for group in groups:
            args, layouts = {"x": group, "dtype": target}, ("contiguous", "strided")
            yield Case(args, layouts=layouts, short_list=source.inexact)


def astype_real_part(context: InputContext) -> Iterator[Case]:
    return _casts(context, [d for d in GROUPS["all"] if d.kind not in ("bool", "complex")])


def full(context: InputContext) -> Iterator[Case]:
    dtype = context.dtype
    fills = widen(edges.core(dtype)).tolist()[:: 14 if dtype.kind == "complex" else 1]
    if dtype.inexact:
        # Python numbers that the dtype has to round, and those of a lower kind.
        fills.append(0.1)
        for ties in _turning_points(FLOAT64, dtype.real)[:1]:
            fills += [tie for tie in ties.tolist() if tie <= dtype.max]
    elif dtype.bits == 64:
        fills += [2**53 + 1, dtype.max - 1]
    fills += [True] if dtype is BOOL else [True, 7]
    shapes = [(2, 3), (67,), (), (3,), (1, 5), (0, 2)]
    rows = [(shapes[n] if n < len(shapes) else (35,), fill) for n, fill in enumerate(fills)]
    rows += [((2, 0), fills[0]), *[((LONG,), fills[2])] * (dtype.name == "int32")]
    return calls(context, ("shape", "value"), rows, {"a side is negative": {"shape": (2, -1)}})


def eye(context: InputContext) -> Iterator[Case]:
    shapes = [(3, 4), (17, 9), (3, None), (0, None), (1, 1), (0, 3), (3, 0), (2, 5), (131, 67)]
    rows = [(*shape, 0) for shape in shapes]
    rows += [(4, columns, k) for columns in (3, 6) for k in (1, -1, 3, -3, 6, -4)]
    rows += [(4, None, k) for k in (2, 2**31, -(2**32))]
    height, width = context.rng.integers(1, 40, 2).tolist()
    rows.append((height, width, 0))
    return calls(context, ("rows", "columns", "k"), rows, {"a side is negative": {"rows": -1}})


def arange(context: InputContext) -> Iterator[Case]:
    rows = _float_ranges(context) if context.dtype.inexact else _integer_ranges(context)
    names = ("start", "stop", "step")
    yield from calls(context, names, rows, {"the step is 0": {"step": 0}})
    # A step that is 0 once it is an integer, and ranges that have no length.
    undefined = [(0, 2, 0.5), (0, math.inf, 1), (math.nan, 1, 1), (0, 1, math.nan)]
    for case in calls(context, names, undefined, {}):
        yield Case(case.args, "undefined")


def plain_ranges(context: InputContext) -> Iterator[Case]:
    """For a call that infers its dtype, which may be narrower than the cell's."""
    return itertools.islice(arange(context), 5)


def _integer_ranges(context: InputContext) -> Iterator[tuple[int, int, int]]:
    low, high = context.dtype.min, min(context.dtype.max, 2**63 - 1)
    yield from [(2, 11, 3), (0, 67, 1), (9, 0, -2), (1, 10, 3), (3, 4, 5), (5, 5, 1), (5, 2, 1)]
    # At both limits, and across the whole range, where stop - start does not fit.
    yield from [(high - 40, high, 1), (low + 40, low, -3), (low, high, high // 9)]
    # A last element that a quotient in floating point loses.
    yield 0, high // 16 * 8 + 1, high // 16
    yield 0, min(high, LONG if context.dtype.name == "int32" else 4099), 1
    if low:
        yield -20, 21, 4
    for _ in range(context.effort.structures // 4):
        start, stop = sorted(context.rng.integers(max(low, -1000), min(high, 1000), 2).tolist())
        yield start, stop, int(context.rng.integers(1, 9))


def _float_ranges(context: InputContext) -> Iterator[tuple[float, float, float]]:
    dtype = context.dtype
    yield from [(0.5, 4.0, 0.75), (-3.0, 3.65, 0.1), (0.0, 67.0, 1.0), (2.0, -2.0, -0.25)]
    yield from [(0.0, 1.0, 0.1), (1.0, 1.0, 0.5), (2.0, 1.0, 0.5), (0.0, 0.3, 1.0)]
    yield from [(0, 35, 1), (7, -20, -3)]
    # A running sum drifts on the first; on the second it stalls, as the step is below an ULP.
    yield 0.0, 102.65, 0.1
    yield 2.0**dtype.precision, 2.0**dtype.precision + 68, 1.0
    yield 100.0, 101.005, 0.01
    if dtype.name == "float32":
        yield -5.0, LONG / 4, 0.25
    for size in (dtype.max / 64, dtype.smallest_normal * 4):
        yield size, size * 20.5, size
    for _ in range(context.effort.structures // 4):
        start, step = context.rng.normal(size=2).tolist()
        yield start, start + step * (int(context.rng.integers(1, 70)) + 0.5), step


def linspace(context: InputContext) -> Iterator[Case]:
    dtype = context.dtype
    ends: list[tuple[Any, Any, int]]
    if dtype.inexact:
        ends = [(0.5, 3.0, 6), (-1.1, 2.3, 67), (0.0, 1.0, 1027), (3.0, -0.7, 10), (0.1, 0.1, 9)]
        ends += [(0.3, 2.0, n) for n in (0, 1, 2)]
        # Ends of very different sizes, a span that overflows, and a step that underflows.
        ends += [(1000.0, 0.001, 33), (0.0, dtype.max, 5), (-dtype.max, dtype.max, 4)]
        ends += [(0.0, dtype.smallest_normal, 17), (math.inf, math.inf, 3)]
        ends += [(-3, 12, 4099)] * (dtype.kind == "float")
        for _ in range(context.effort.structures // 4):
            start, stop = widen(values.plain(context.rng, dtype, 2)).tolist()
            ends.append((start, stop, int(context.rng.integers(3, 70))))
        rows = [(*row, True) for row in ends] + [(*row, False) for row in ends[:8]]
    else:
        # The rounding of a point that is not whole is left to the library.
        ends = [(0, 10, 6), (1, 67, 67), (100, 2, 50), (7, 7, 3), (3, 9, 1)]
        # Ends that a float cannot hold, and a span that the dtype cannot.
        low, high = dtype.min, min(dtype.max, 2**63 - 1)
        ends += [(high // 2 - 4, high // 2, 5), (0, high, 2), *[(low, high, 4)] * bool(low)]
        rows = [(*row, True) for row in ends] + [(0, 98, 49, False)]
    names = ("start", "stop", "num", "endpoint")
    return calls(context, names, rows, {"the count is negative": {"num": -1}})


@arranged()
def meshgrid(draw: Draw) -> Args:
    return {"xs": [draw.array([side]) for side in draw.shape()]}


@arranged(extremes=[{"k": k} for k in FAR])
def triangle(draw: Draw) -> Args:
    return {"x": draw.array(draw.shape(2)), "k": draw.pick(*OFFSETS)}
