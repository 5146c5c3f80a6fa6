"""The cases of the ops that factorize a matrix, or use a factorization."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from harness.cases import values
from harness.cases.case import Args, Case, invalid_calls
from harness.cases.context import InputContext, seeded
from harness.cases.edges import convert
from harness.cases.structures import ALONGS, Along
from harness.expect.differences import GRID
from harness.numerics.dtypes import FLOAT64, Array, widen
from harness.ops.linalg import matrices
from harness.ops.linalg.matrices import Kind

_LAYOUTS = ("contiguous", "transposed", "strided", "reversed", "offset")


def of_kind(context: InputContext, kind: Kind, largest: int) -> Iterator[Case]:
    dtype, fixed = context.dtype, context.fixed
    rectangular = kind == "rectangular"
    # A backend that compiles for each shape meets the edges in one real and one complex dtype.
    compiled = dtype.name in ("float32", "complex128")

    def made(rng: Generator, *shape: int, condition: float = 4) -> Array:
        return matrices.conditioned(rng, dtype, kind, shape, condition)

    def case(x: Array | list[Array], settings: Args | None = None) -> Case:
        return Case({"x": convert(np.array(x), dtype)} | (settings or context.next_settings()))

    def edge(x: Array | list[Array]) -> Case:
        return replace(case(x), short_list=compiled)

    def structured(along: Along, rng: Generator) -> Case:
        *batch, rows, columns = (along.setting % 4 + 1, *along.shape)
        x = made(rng, *(min(side, 2) for side in batch), rows if rectangular else columns, columns)
        drawn = case(x, context.settings_at(along.setting))
        return replace(drawn, layouts=(along.layout,))

    sample = case(made(fixed, 2, 3 + rectangular, 3), context.settings[0])
    yield replace(sample, every_form=True, sample=True)
    wrongs = {"the input is a vector": {"x": lambda x: x[0, 0]}}
    if not rectangular:
        wrongs["the matrix is not square"] = {"x": lambda x: x[:, :2]}
    yield from invalid_calls(sample, wrongs)

    shapes = [(4, 4), (5, 3), (3, 5)] if rectangular else [(4, 4)]
    conditions = [dtype.eps**-power for power in (0.02, 0.25, 0.5, 0.7)]
    for shape, settings in itertools.product(shapes, context.settings):
        stack = [made(context.rng, *shape, condition=condition) for condition in conditions]
        short_list = shape == shapes[-1] and settings is context.settings[0]
        yield replace(
            case(stack, settings), layouts=_LAYOUTS, every_form=True, short_list=short_list
        )
    # The smallest sizes have closed forms in some libraries.
    for n in (1, 2, 3):
        yield replace(case(made(context.rng, n, n)), every_form=True)
        yield case([made(fixed, n, n, condition=condition) for condition in conditions])
    for n in (2, 3, 5):
        yield replace(edge(list(matrices.structured(fixed, dtype, kind, n))), layouts=_LAYOUTS[:2])
    yield case(made(context.rng, 35, 2, 2))
    # A batch that kernels share out among threads.
    yield case(np.tile(made(fixed, 3, 3, 3), (41, 1, 1)), context.settings[0])
    yield replace(case([made(fixed, 3, 3)] * 2), layouts=("expanded",))
    # Cubes that fit; then squares that do not.
    for share, sign, n in itertools.product((0.3, 0.7), (1, -1), (2, 3)):
        yield edge(made(fixed, n, n) * 2.0 ** (sign * int(share * dtype.emax)))
    for shape in shapes[-2:]:
        yield from map(edge, matrices.deficient(fixed, dtype, kind, shape))
    empty = [(0, 3, 3), (0, 0), (2, 0, 0)] + [(0, 3), (3, 0), (1, 6), (6, 1)] * rectangular
    yield from (replace(case(made(fixed, *shape)), every_form=True) for shape in empty)
    # LAPACK divides and conquers above 25 rows, and works in blocks above 32 or 64.
    for n in (9, largest, *[2 * largest] * (context.effort.name == "nightly")):
        yield case(made(context.rng, n, n - 4 * rectangular))
    if rectangular:
        yield from (case(made(context.rng, *shape)) for shape in ((37, 3), (2, 19)))
    yield from context.drawn(ALONGS, structured, share=0.4)
    spoilt = made(fixed, 3, 3)
    spoilt[1, 1] = np.nan
    yield replace(case(spoilt), purpose="undefined")
    if dtype is FLOAT64 and "gradient" in context.variant.checks:
        for settings in context.settings:
            yield _differentiated(made(fixed, 3 - rectangular, 3), settings, 1)


def _differentiated(x: Array, settings: Args, order: int) -> Case:
    args = {"x": np.rint(x / GRID) * GRID} | settings
    return Case(args, "gradient", short_list=True, order=order, weighted=True, every_way=True)


def square(context: InputContext) -> Iterator[Case]:
    return of_kind(context, "square", 67)


def definite(context: InputContext) -> Iterator[Case]:
    yield from of_kind(context, "definite", 67)
    yield Case({"x": convert(np.diag([1.0, -1.0, 2.0]), context.dtype)} | context.settings[0])


def hermitian(context: InputContext) -> Iterator[Case]:
    return of_kind(context, "hermitian", 27)


def one_triangle(context: InputContext) -> Iterator[Case]:
    """Matrices whose two triangles stand for different Hermitian ones."""
    for n, settings in itertools.product((3, 2, 5), context.settings):
        x = values.plain(context.rng, context.dtype, (2, n, n))
        x[:, range(n), range(n)] = x[:, range(n), range(n)].real
        yield Case({"x": x} | settings, layouts=_LAYOUTS[:3], every_form=True)


def rectangular(context: InputContext) -> Iterator[Case]:
    return of_kind(context, "rectangular", 31)


def qr(context: InputContext) -> Iterator[Case]:
    return of_kind(context, "rectangular", 71)


def with_nan(context: InputContext) -> Iterator[Case]:
    """Matrices that may be refused. LAPACK sorts, and skips zeros, and so can lose a NaN."""
    for n in (3, 2):
        dense = matrices.conditioned(context.fixed, context.dtype, "definite", (n, n))
        if n == 3:
            yield Case({"x": convert(dense, context.dtype)})
        for x, (row, column) in itertools.product(
            (dense, np.identity(n)), ((0, 0), (1, 0), (1, 1))
        ):
            x = x.copy()
            x[row, column] = x[column, row] = np.nan
            yield Case({"x": convert(x, context.dtype)}, "refusable", short_list=n == 2)


def pivots(context: InputContext) -> Iterator[Case]:
    yield from square(context)
    # A running product of the pivots overflows, or underflows, and then would come back.
    size = values.huge(context.dtype)
    for first in (size, 1 / size):
        diagonal = np.array([first, -3 * first, 1 / first, 1 / first])
        yield Case({"x": convert(np.diag(diagonal), context.dtype)}, short_list=True)
    # The bound grows as n * n, except for a scaled permutation, in which only the product rounds.
    rng = seeded(context.seed, "permutations")
    for n in (17, 33, 67):
        x = rng.permutation(np.diag(rng.uniform(0.75, 1.3, n) * rng.choice([-1, 1], n)))
        yield Case({"x": convert(x, context.dtype)})


def determinants(context: InputContext) -> Iterator[Case]:
    """A determinant is a polynomial, and has derivatives where no inverse or SVD gives them."""
    yield from pivots(context)
    if context.dtype is FLOAT64:
        singular = matrices.deficient(context.fixed, FLOAT64, "square", (4, 4))
        special = (np.zeros((1, 1)), np.array([[0.0, 1], [0, 2]]), np.identity(4), *singular)
        for x, order in itertools.product(special, (1, 2)):
            yield _differentiated(x, {}, order)


def cutoffs(context: InputContext) -> Iterator[Case]:
    """Also singular values on both sides of each cutoff, at scales where an absolute one errs."""
    # NumPy documents a rank for a vector too.
    yield from (c for c in of_kind(context, "rectangular", 13) if c.purpose != "invalid")
    for settings, scale in itertools.product(context.settings, (1, 4096, 1 / 4096)):
        if rtol := settings["rtol"]:
            sizes = scale * np.array([1, 2 * rtol, rtol / 2])
            x = matrices.with_sizes(context.fixed, context.dtype, "rectangular", (4, 3), sizes)
            yield Case(
                {"x": convert(x, context.dtype)} | settings, every_form=True, short_list=True
            )


def norms(context: InputContext) -> Iterator[Case]:
    yield from of_kind(context, "rectangular", 13)
    plain = matrices.conditioned(context.fixed, context.dtype, "rectangular", (2, 3))
    size = values.huge(context.dtype)
    for settings in (each for each in context.settings if not each["keepdims"]):
        stacks = [plain * size, plain / size]
        if settings["ord"] not in (2, -2, "nuc"):
            stacks += [np.where(np.eye(2, 3, 2), edge, plain) for edge in (np.nan, -np.inf)]
        short_list = context.dtype.name == "float32"
        yield from (
            Case({"x": convert(x, context.dtype)} | settings, short_list=short_list) for x in stacks
        )


def powers(context: InputContext) -> Iterator[Case]:
    if context.dtype.inexact:
        yield from of_kind(context, "square", 17)
        return
    for settings in (each for each in context.settings if each["n"] >= 0):
        x = values.plain(context.fixed, context.dtype, (2, 3, 3))
        first = settings is context.settings[0]
        yield Case({"x": x} | settings, every_form=True, sample=first, short_list=first)
        yield Case({"x": values.spiked(context.rng, context.dtype, (2, 2))} | settings)


def systems(context: InputContext) -> Iterator[Case]:
    """Right-hand sides that are x times a moderate solution, on which inv(x) @ y is unstable."""
    for number, case in enumerate(square(context)):
        x = np.nan_to_num(widen(case.args["x"]))
        if case.purpose == "invalid":
            yield case.with_args(y=values.plain(context.fixed, context.dtype, x.shape[-2:][:1]))
            continue
        n, batch = x.shape[-1], x.shape[:-2]
        solution = widen(values.plain(context.fixed, context.dtype, (*batch, n, 2 + number % 3)))
        case = case.with_args(y=convert(matrices.product(x, solution), context.dtype))
        yield case
        if case.every_form:
            # A vector, and stacks that broadcast against the matrices, or they against it.
            for shape in ((n,), (n, 7), (2, *(1,) * len(batch), n, 1)):
                y = values.plain(context.fixed, context.dtype, shape)
                yield Case({"x": case.args["x"], "y": y}, every_form=True)
        if case.sample:
            yield from invalid_calls(case, {"the shapes do not fit": {"y": lambda y: y[:, :2]}})
