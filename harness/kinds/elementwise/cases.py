"""The cases of an op that treats each element on its own."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from harness.cases import combinations, values
from harness.cases.case import Case, broadcast_operands
from harness.cases.combinations import Columns, length, stack, take
from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert
from harness.cases.structures import BROADCASTS, Broadcast
from harness.numerics.dtypes import FLOAT8, Array, DType, pick, widen
from harness.spec.functions import resolve, wanted
from harness.spec.model import Variant

BODY, TAIL = 64, 15
"""The widest kernels take 64 elements a step; what is left over goes through scalar code."""

SHORT_LIST_LENGTH = 4099
ALIGNED = 1024


def cases(context: InputContext) -> Iterator[Case]:
    always = [name for name, arg in context.variant.args.items() if arg.kinds == {"scalar"}]
    either = [n for n, arg in context.variant.args.items() if arg.kinds >= {"array", "scalar"}]
    yield _sample(context, frozenset(always))
    if context.dtype in FLOAT8:
        yield from () if always else _of_8_bits(context)
        return
    yield _with_equal_rows(_sample(context, frozenset(always)))
    few = combinations.few(context)
    if always:
        yield from _with_scalars(context, frozenset(always), few)
        return
    yield from _edges(context, few)
    yield from _broadcast_edges(context)
    for name in either:
        yield from _with_scalars(context, frozenset([name]), few)
    yield from _bulk(context)
    yield from _roughly_screened(context)
    yield from context.drawn(BROADCASTS, lambda s, rng: _structured(context, s, rng))


def defined(variant: Variant, dtype: DType, case: Case) -> Array:
    """Which elements of a case have a defined result."""
    operands = {name: widen(array) for name, array in broadcast_operands(case).items()}
    allowed = np.ones(next(iter(operands.values())).shape, bool)
    if variant.domain:
        domain = resolve(variant.domain)
        with np.errstate(all="ignore"):
            allowed &= domain(**wanted(domain, {**case.args, **operands}))
    if dtype.inexact and pick(variant.nan, dtype) == "never":
        for operand in operands.values():
            allowed &= ~np.isnan(operand)
    return allowed


def _split(
    context: InputContext, columns: Columns, settings: dict[str, Any]
) -> tuple[Columns, Columns]:
    allowed = defined(context.variant, context.dtype, Case(columns | settings))
    return take(columns, allowed), take(columns, ~allowed)


def _cycled(columns: Columns, count: int) -> Columns:
    return {name: np.resize(column, count) for name, column in columns.items()}


def _plain_sizes(dtype: DType) -> list[complex]:
    if dtype.kind == "complex":
        return [0.75 + 0.5j, 1.5 - 2j, 0.25j, 3, -2 + 1j, 0.5 - 0.25j]
    if dtype.inexact:
        return [0.75, 1.5, 0.25, 3, -2, 0.5]
    # A negative value shows whether promotion with an unsigned dtype keeps the sign.
    return [3, 2, 1, 100, 7, -5 if dtype.kind == "signed" else 5]


def _plain(context: InputContext, settings: dict[str, Any]) -> Columns:
    columns = {}
    for turn, name in enumerate(context.variant.operands):
        dtype, maker = context.dtype_of(name), context.variant.args[name].maker
        pool = context.made(name, 6) if maker else convert(_plain_sizes(dtype), dtype)
        columns[name] = np.resize(np.roll(pool, -turn), 6)
    for turn, flags in enumerate(c for c in columns.values() if c.dtype.kind == "b"):
        flags[1 + turn :: 3 - turn % 2] = False
    valid = _split(context, columns, settings)[0]
    if length(valid):
        return valid
    return take(_split(context, combinations.many(context), settings)[0], slice(6))


def _sample(context: InputContext, scalars: frozenset[str]) -> Case:
    settings = context.settings[0]
    columns = _cycled(_plain(context, settings), 6)
    args = {n: c[:1].reshape(()) if n in scalars else c.reshape(2, 3) for n, c in columns.items()}
    layouts = ("contiguous", "transposed")
    return Case(args | settings, layouts=layouts, every_form=True, scalars=scalars, sample=True)


def _with_equal_rows(sample: Case) -> Case:
    """The receiver of an in-place form can then be one row with a stride of 0."""
    rows = {name: values.first_repeated(array) for name, array in sample.arrays() if array.ndim}
    return replace(sample.with_args(**rows), layouts=("expanded",), sample=False)


def _of_8_bits(context: InputContext) -> Iterator[Case]:
    """Every value, and every pair if the op has a screen. Of more operands, some combinations."""
    operands, settings = context.variant.operands, context.settings
    plain = all(context.dtype_of(n) is context.dtype for n in operands)
    plain &= not any(arg.maker for arg in context.variant.args.values())
    if plain and len(operands) <= 1 + context.has_screen:
        grid = np.meshgrid(*[values.every_value(context.dtype)] * len(operands))
        columns = {name: each.ravel() for name, each in zip(operands, grid, strict=True)}
    else:
        drawn = combinations.random(context, context.rng, context.effort.exact)
        columns = stack([combinations.few(context), drawn])
    bulk = length(columns) > SHORT_LIST_LENGTH
    for each in settings[: 1 if bulk else None]:
        valid = _split(context, columns, each)[0]
        if length(valid):
            valid = _cycled(valid, max(length(valid), ALIGNED + BODY + TAIL))
            yield Case(valid | each, layouts=("contiguous", "strided"), bulk=bulk, short_list=True)


def _edges(context: InputContext, few_edges: Columns) -> Iterator[Case]:
    every_edge = stack([few_edges, combinations.many(context)])
    for settings in context.settings:
        few, undefined = _split(context, few_edges, settings)
        if not length(few):
            continue
        body = _cycled(few, length(few) + BODY + TAIL)
        yield Case(body | settings, layouts=("contiguous", "strided"), every_form=True)
        yield Case(take(few, np.arange(length(few))[:, None]) | settings, rows=True)
        if length(undefined):
            yield Case(take(undefined, np.arange(length(undefined))[:, None]) | settings,
                       "undefined", rows=True)  # fmt: skip
    settings = context.settings[0]
    few, many = (_split(context, edges, settings)[0] for edges in (few_edges, every_edge))
    layouts = ("contiguous", "strided", "reversed", "offset", "contiguous+strided")
    yield Case(_cycled(many, length(many) + BODY + TAIL) | settings, layouts=layouts)
    # Each row ends in edges that no other row's tail holds.
    starts = np.arange(0, length(few), TAIL)[:, None] - BODY
    yield Case(take(few, (starts + np.arange(BODY + TAIL)) % length(few)) | settings, rows=True)
    # An operator may take a path of its own when no operand has an axis.
    alone = take(few, slice(0, None, 3)) | settings
    yield Case(alone, rows=True, every_form=bool(context.variant.operator))
    yield Case(_cycled(many, SHORT_LIST_LENGTH) | settings, short_list=True)
    # A kernel may have a path of its own for rows that are whole vectors.
    aligned = _cycled(few, -(-length(few) // ALIGNED) * ALIGNED)
    yield Case({name: a.reshape(-1, 2, ALIGNED // 2) for name, a in aligned.items()} | settings)
    yield Case({name: column[:0] for name, column in few.items()} | settings, every_form=True)
    yield Case(take(_plain(context, settings), np.array(0)) | settings, every_form=True)


def _broadcast_edges(context: InputContext) -> Iterator[Case]:
    """Edges that stay fixed along the inner axis, for which kernels have loops of their own."""
    core = combinations.pools(context, core=True)
    if context.dtype.kind == "complex":
        core = take(core, slice(None, None, 11))
    for name in core if len(core) > 1 else ():
        others = combinations.cross(context, {n: core[n] for n in core if n != name}, 0)
        args = _cycled(others, BODY + TAIL) | {name: core[name][:, None]}
        case = Case({n: args[n] for n in core} | context.settings[0])
        allowed = defined(context.variant, context.dtype, case)
        columns = allowed.mean(axis=0) > 0.5
        rows = allowed[:, columns].all(axis=1)
        if columns.any() and rows.any():
            kept = {n: args[n][rows if n == name else columns] for n in core}
            yield case.with_args(**kept)


def _with_scalars(context: InputContext, scalars: frozenset[str], few: Columns) -> Iterator[Case]:
    """Each row pairs one choice of Python scalars with all the edges of the arrays."""
    pools = combinations.pools(context, core=False)
    core = combinations.pools(context, core=True)
    only = any(context.variant.args[name].kinds == {"scalar"} for name in scalars)
    constants = combinations.cross(context, {name: core[name] for name in sorted(scalars)}, 60)
    if context.dtype.kind == "complex":
        constants = take(constants, slice(None, None, 7))
        usual = convert([2, 0.5, -1, -2, 3, 0], context.dtype)
    else:
        usual = convert([2, -2, -0.5, 0.1, 1.5] if context.dtype.inexact else [5], context.dtype)
    extra = {n: usual if context.dtype_of(n) is context.dtype else core[n] for n in constants}
    constants = stack([constants, combinations.cross(context, extra, 0)])
    # A scalar often selects a kernel of its own. Only a slow oracle is spared its wider edges.
    thorough = only or (context.has_screen and context.dtype.kind == "float")
    arrays = {name: (pools if thorough else core)[name] for name in few if name not in scalars}
    vectors = combinations.cross(context, arrays, 100)
    if context.dtype.kind == "complex" and not only:
        vectors = take(vectors, slice(None, None, 11))
    vectors = _cycled(vectors, max(length(vectors) + TAIL, BODY + TAIL))
    grid = {name: np.tile(vector, (length(constants), 1)) for name, vector in vectors.items()}
    for settings in context.settings if only else context.settings[:1]:
        args = {name: (constants | grid)[name] for name in few} | settings
        case = Case(args, every_form=True, scalars=scalars, rows=True)
        yield from _defined_rows(context, case)


def _defined_rows(context: InputContext, case: Case) -> Iterator[Case]:
    allowed = defined(context.variant, context.dtype, case)
    usable = np.asarray(allowed.any(axis=1))
    arrays = dict(case.arrays())
    if not allowed.all():
        spoiled = take(arrays, ~np.asarray(allowed.all(axis=1)))
        yield replace(case.with_args(**spoiled), purpose="undefined", every_form=False)
    # An element with no defined result gives way to the first one of its row that has one.
    columns = np.where(allowed, np.arange(allowed.shape[1]), allowed.argmax(axis=1)[:, None])
    for name in arrays.keys() - case.scalars:
        arrays[name] = np.take_along_axis(arrays[name], columns, axis=1)
    if usable.any():
        valid = case.with_args(**take(arrays, usable))
        yield valid
        dtype = context.dtype
        extremes = [dtype.min, 0, 0.5, 2, np.inf] if dtype.inexact else [dtype.min, 2]
        yield _short_list_rows(valid, extremes)
        yield from _whole_scalars(context, valid)


def _short_list_rows(case: Case, constants: Sequence[float]) -> Case:
    """The rows of a few scalars, which a compiler will see as constants and may fold."""
    scalars = widen(case.args[min(case.scalars)])
    chosen = [int(np.argmax(scalars == value)) for value in constants]
    rows = take(dict(case.arrays()), np.unique(chosen))
    return replace(case.with_args(**rows), every_form=False, short_list=True)


def _whole_scalars(context: InputContext, case: Case) -> Iterator[Case]:
    """Python ints with float arrays, as in `x ** 2`, and Python floats with complex ones."""
    if not context.dtype.inexact or len(case.scalars) > 1:
        return
    (name,) = case.scalars
    if context.variant.args[name].dtype:
        return
    scalars = widen(case.args[name])
    if context.dtype.kind == "complex":
        chosen = (scalars.imag == 0) & ~np.signbit(scalars.imag)
        narrowed = scalars.real[chosen]
    else:
        chosen = np.isin(scalars, [-2, -1, 1, 2, 3])
        narrowed = scalars[chosen].astype(np.int64)
    if chosen.any():
        rows = take(dict(case.arrays()), chosen) | {name: narrowed}
        whole = replace(case.with_args(**rows), every_form=False)
        yield whole
        if context.dtype.kind == "float" and context.variant.operator:
            yield _short_list_rows(whole, [-2, 3])


def _bulk(context: InputContext) -> Iterator[Case]:
    effort, dtype = context.effort, context.dtype
    first, *others = context.variant.operands
    exhaustive = not others and dtype.enumerable and dtype.kind != "bool"
    exhaustive &= not context.variant.args[first].maker
    scarce = 8 if dtype.kind == "complex" else 1
    if exhaustive and (context.has_screen or 2**dtype.bits <= 4 * effort.exact):
        blocks: Any = [{first: _every_value(context.seed, dtype)}]
    elif context.has_screen:
        count = effort.screened // scarce
        blocks = (_block(context, number, count) for number in range(effort.blocks))
    else:
        # An op with no tolerance is plain arithmetic, whose exact oracle is cheap.
        plain_integers = not (dtype.inexact or dtype.enumerable or _has_tolerance(context))
        count = effort.exact * (5 if plain_integers else 1) // min(scarce, 3)
        blocks = [combinations.random(context, context.rng, count)]
    for number, block in enumerate(blocks):
        settings = context.next_settings()
        valid = _split(context, block, settings)[0]
        plain = _plain(context, settings)
        valid = stack([valid, plain])
        if context.has_screen:
            layouts = ("contiguous", "strided") if number == 0 else ("contiguous",)
            yield Case(valid | settings, layouts=layouts, bulk=True)
        if number == 0:
            pool = take(valid, slice(200)) if context.has_screen else valid
            yield from _sizes(context, pool, plain, settings)
            yield from _other_settings(context, block)


def _block(context: InputContext, number: int, count: int) -> Columns:
    """Ops share their random values, which are then made and stored once."""
    return {
        name: np.resize(context.rng.permutation(context.made(name, count)), count)
        if context.variant.args[name].maker
        else _random(context.seed, context.dtype_of(name), turn, number, count)
        for turn, name in enumerate(context.variant.operands)
    }


@lru_cache(maxsize=48)
def _random(seed: int, dtype: DType, turn: int, number: int, count: int) -> Array:
    return values.bulk(seeded("bulk", seed, dtype.name, turn, number), dtype, count)


@lru_cache(maxsize=8)
def _every_value(seed: int, dtype: DType) -> Array:
    return seeded("every value", seed).permutation(values.every_value(dtype))


def _has_tolerance(context: InputContext) -> bool:
    return any(each.ulp > 1 or each.bound for each in context.variant.tolerance.values())


def _roughly_screened(context: InputContext) -> Iterator[Case]:
    """More values than the exact oracle can take, of which it sees only the suspects."""
    for number in range(1 + context.effort.blocks // 8 if context.has_rough_screen else 0):
        settings = context.next_settings()
        block = _block(context, number, context.effort.screened // 2)
        yield Case(_split(context, block, settings)[0] | settings, bulk=True)


def _other_settings(context: InputContext, block: Columns) -> Iterator[Case]:
    """The settings after the first share one block of bulk values between them."""
    others = context.settings[1:]
    for turn, settings in enumerate(others):
        valid = _split(context, take(block, slice(turn, None, len(others))), settings)[0]
        if length(valid):
            yield Case(valid | settings, bulk=context.has_screen)


def _sizes(
    context: InputContext, pool: Columns, plain: Columns, settings: dict[str, Any]
) -> Iterator[Case]:
    """Long arrays that end in plain values, where a wrong last element cannot hide in a NaN."""
    for turn, size in enumerate(context.effort.sizes):
        if size > 2**20 and context.dtype.name not in ("float32", "int32"):
            continue
        if size > (context.variant.longest or size):
            continue
        ending = take(plain, (np.arange(3) + turn % 2 + length(plain) - 2) % length(plain))
        layouts = ("contiguous", "strided") if size < 5000 else ("contiguous",)
        columns = stack([_cycled(pool, size - 3), ending])
        yield Case(columns | settings, layouts=layouts, period=length(pool))


def _structured(context: InputContext, structure: Broadcast, rng: np.random.Generator) -> Case:
    settings = context.settings_at(structure.setting)
    plain = _plain(context, settings)
    shapes = dict(zip(plain, structure.shapes, strict=False))
    layouts = (structure.layouts,)
    args = {name: np.asarray(rng.choice(plain[name], shape)) for name, shape in shapes.items()}
    for name, layout in zip(args, itertools.cycle(structure.layouts.split("+"))):
        if layout == "expanded" and args[name].ndim and args[name].size:
            args[name] = values.first_repeated(args[name])
    if not defined(context.variant, context.dtype, Case(args | settings)).all():
        args = {name: np.full(shape, plain[name][0]) for name, shape in shapes.items()}
    return Case(args | settings, layouts=layouts, every_form=structure.setting % 4 == 0)
