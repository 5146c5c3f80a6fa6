"""The cases of the ops that take a factor of a matrix, or solve a least-squares problem.

Factors are made without LAPACK, whose last bits change with the machine.
"""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from harness.cases import values
from harness.cases.case import Args, Case, invalid_calls
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.expect.differences import on_grid
from harness.numerics.dtypes import FLOAT64, Array, widen
from harness.ops.linalg import matrices
from harness.ops.linalg.factored import read_triangle
from harness.ops.linalg.matrix_inputs import of_kind

_LARGEST = 35
"""Past the 32 rows at which BLAS solves in blocks."""


def changed(
    context: InputContext, cases: list[Case], change: Callable[[Array, Case], Args]
) -> Iterator[Case]:
    """Each case with the arguments that `change` makes of its matrices."""
    for case in cases:
        x = widen(case.args["x"])
        if case.purpose == "invalid":
            continue
        with np.errstate(all="ignore"):
            args = change(x, case)
        floats = {n: convert(a, context.dtype) for n, a in args.items() if a.dtype.kind in "fc"}
        made = replace(case.with_args(**args | floats), shrink=None)
        made = on_grid(made) if made.purpose == "gradient" else made
        if "expanded" in made.layouts and any(
            not np.array_equal(a, values.first_repeated(a)) for _, a in made.arrays()
        ):
            made = replace(made, layouts=("expanded+contiguous",))
        yield made
        if made.sample:
            notes = {other.note for other in cases if other.purpose == "invalid"}
            yield from invalid_calls(made, {n: _WRONGS[n] for n in sorted(notes)})
            if "y" in made.args:
                yield from invalid_calls(made, {"y has too few rows": {"y": lambda y: y[:, :2]}})
                yield from _one_right_side(context, made) if x.shape[-1] == x.shape[-2] else ()


def _one_right_side(context: InputContext, sample: Case) -> Iterator[Case]:
    """Three matrices of three rows and one such y, which could be taken for three vectors."""
    batch = {name: array[[0, 1, 0]] for name, array in sample.arrays()}
    y = values.plain(context.fixed, context.dtype, (3, 3))
    case = Case({**sample.args, **batch, "y": y}, every_form=True)
    yield case
    if context.dtype is FLOAT64:
        yield replace(on_grid(case), purpose="gradient", every_form=False, every_way=True)


_WRONGS: dict[str, Args] = {
    "the input is a vector": {"x": lambda x: x[0, 0]},
    "the matrix is not square": {"x": lambda x: x[:, :2]},
}


def _cholesky(x: Array) -> Array:
    rest, factor = x.copy(), np.zeros_like(x)
    for j in range(x.shape[-1]):
        pivot = rest[..., j, j, None].real
        column = factor[..., j:, j] = np.where(pivot <= 0, 0, rest[..., j:, j] / np.sqrt(pivot))
        factor[..., j, j] = column[..., 0].real
        rest[..., j:, j:] -= column[..., :, None] * column[..., None, :].conj()
    return factor


def _factor(x: Array, case: Case) -> Array:
    return _cholesky(x).conj().mT if case.args["upper"] else _cholesky(x)


def _right_sides(context: InputContext, x: Array) -> Array:
    """x times a moderate solution, on which multiplying by an inverse is unstable."""
    shape = (*x.shape[:-2], x.shape[-1], 1 + (x.size + 1) % 3)
    return matrices.product(x, widen(values.plain(context.fixed, context.dtype, shape)))


def factors(context: InputContext) -> Iterator[Case]:
    definite = list(of_kind(context, "definite", _LARGEST))
    return changed(context, definite, lambda x, case: {"x": _factor(x, case)})


def cholesky_systems(context: InputContext) -> Iterator[Case]:
    def change(x: Array, case: Case) -> Args:
        return {"x": _factor(x, case), "y": _right_sides(context, x)}

    return changed(context, list(of_kind(context, "definite", _LARGEST)), change)


def triangular_systems(context: InputContext) -> Iterator[Case]:
    """What the op must not read holds other numbers."""

    def change(x: Array, case: Case) -> Args:
        upper, unit = case.args["upper"], case.args["unit"]
        factor = _factor(x, case)
        if unit:
            diagonal = np.diagonal(factor, 0, -2, -1)[..., None]
            factor = factor / np.where(diagonal == 0, 1, diagonal)
        else:
            factor = factor * (-0.6 + 0.8j if x.dtype.kind == "c" else -1)
        unread = np.triu(np.ones(x.shape[-2:]), 1 - unit)
        matrix = factor + 3 * (unread.T if upper else unread)
        return {"x": matrix, "y": _right_sides(context, read_triangle(matrix, upper, unit))}

    return changed(context, list(of_kind(context, "definite", _LARGEST)), change)


def _eliminated(x: Array) -> tuple[Array, Array]:
    """The packed factors of partial pivoting, and the row that each step exchanges."""
    packed, pivots = x.copy(), np.zeros(x.shape[:-1], np.int32)
    for index, j in itertools.product(np.ndindex(x.shape[:-2]), range(x.shape[-1])):
        a = packed[index]
        pivots[index][j] = row = j + int(np.abs(a[j:, j]).argmax())
        a[[j, row]] = a[[row, j]]
        a[j + 1 :, j] /= a[j, j] or 1
        a[j + 1 :, j + 1 :] -= a[j + 1 :, j, None] * a[j, j + 1 :]
    return packed, pivots


def lu_systems(context: InputContext) -> Iterator[Case]:
    def change(x: Array, case: Case) -> Args:
        packed, pivots = _eliminated(x)
        y = _right_sides(context, x.conj().mT if case.args["adjoint"] else x)
        return {"x": packed, "pivots": pivots, "y": y}

    for case in changed(context, list(of_kind(context, "square", _LARGEST)), change):
        yield case
        if case.sample:
            # So far outside that a kernel which follows it cannot go on with spoilt memory.
            far = np.full_like(case.args["pivots"], 2**30)
            yield Case({**case.args, "pivots": far}, "undefined")


def least_squares(context: InputContext) -> Iterator[Case]:
    """Systems that have a solution and systems that have none, and batches of unequal ranks."""
    dtype, rng = context.dtype, context.fixed

    def change(x: Array, case: Case) -> Args:
        y = _right_sides(context, x)
        size = np.abs(x).max(initial=0) or 1
        return {"y": np.concatenate([y, size * widen(values.plain(rng, dtype, y.shape))], axis=-1)}

    cases = list(of_kind(context, "rectangular", 29))
    for shape, settings in itertools.product([(3, 3), (5, 3), (3, 5)], context.settings):
        full = matrices.conditioned(rng, dtype, "rectangular", shape)
        # A kernel that pivots must not carry one matrix's order of columns over to the next.
        blanked = [full * (np.arange(shape[1]) != column) for column in range(3)]
        stack = [full, *blanked, *matrices.deficient(rng, dtype, "rectangular", shape), full]
        cases.append(Case({"x": convert(np.array(stack), dtype)} | settings, every_form=True))
    return changed(context, cases, change)


def reflectors(context: InputContext) -> Iterator[Case]:
    """Unitary reflectors, identities, and any other factor."""
    dtype = context.dtype
    shapes = [(2, 4, 3), (1, 1), (3, 3), (5, 1), (3, 2, 2), (0, 3, 2), (3, 0), (37, 35)]
    for turn, (shape, fewer) in enumerate(itertools.product(shapes, (0, 1))):
        rng = context.rng if turn % 3 == 2 else context.fixed
        x = values.plain(rng, dtype, shape)
        lengths = 1 + (np.abs(np.tril(widen(x), -1)) ** 2).sum(axis=-2)
        angles = rng.uniform(-1, 1, lengths.shape) * (dtype.kind == "complex")
        tau = (1 + np.exp(1j * angles)) / lengths
        tau *= np.resize([1, 1, 0, 0.3, 1][fewer:], tau.shape)
        args = {"x": x, "tau": convert(tau[..., : max(shape[-1] - fewer, 0)], dtype)}
        layouts = ("contiguous", "transposed", "strided")
        case = Case(args, layouts=layouts, every_form=True, sample=not turn, short_list=turn < 2)
        yield case
        if not turn:
            wrongs: dict[str, Args] = {
                "the matrix is wider than it is tall": {"x": lambda x: x.mT},
                "there are more factors than columns": {"x": lambda x: x[..., :2]},
            }
            yield from invalid_calls(case, wrongs)
