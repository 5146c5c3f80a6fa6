"""The arguments of the shape and indexing ops. Invalid calls start from the shape (2, 3, 4)."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from harness.cases import values
from harness.cases.case import Args, Case
from harness.cases.context import InputContext
from harness.numerics.dtypes import Array, expand
from harness.ops.shape.arrangements import FAR, VECTOR, Draw, arranged

_MISMATCH = {"the shapes differ": {"xs": lambda xs: [xs[0], xs[1][..., 1:]]}}


def _with(shape: tuple[int, ...], axes: tuple[int, ...], side: int) -> tuple[int, ...]:
    changed = {axis % len(shape) for axis in axes}
    return tuple(side if axis in changed else own for axis, own in enumerate(shape))


@arranged({"the shapes do not broadcast": {"shape": (2, 3, 5)}, "too few axes": {"shape": (3, 4)}})
def broadcast_to(draw: Draw) -> Args:
    shape = draw.shape(0)
    narrow = _with(shape, draw.along.axes, 1)
    return {
        "x": draw.array(narrow),
        "shape": (*draw.pick((), (2,), (1,), (), (0,), (2, 1)), *shape),
    }


@arranged({"the axis is out of range": {"axis": 4}, "the axis is too negative": {"axis": -5}})
def expand_dims(draw: Draw) -> Args:
    rank = len(draw.shape(0))
    axis = draw.pick(draw.axes[0], -1, rank, (0, -1), -rank - 1, (rank + 1, 0), 0)
    return {"x": draw.array(draw.shape(0)), "axis": axis}


@arranged()
def squeeze(draw: Draw) -> Args:
    shape = draw.shape()
    # Now and then the axis keeps its length, and cannot be removed.
    ones = draw.pick(*[_with(shape, draw.axes, 1)] * 3, shape)
    return {"x": draw.array(ones), "axis": draw.axis("axes", "none")}


@arranged()
def along_axes(draw: Draw) -> Args:
    return {"x": draw.array(draw.shape()), "axis": draw.axis("axes", "none")}


@arranged()
def along_axis(draw: Draw) -> Args:
    shape = draw.shape()
    side = min(shape[draw.axis()], 17)
    return {"x": draw.array(_with(shape, draw.axes[:1], side)), "axis": draw.axis()}


@arranged(VECTOR)
def matrix_transpose(draw: Draw) -> Args:
    return {"x": draw.array(draw.shape(2))}


@arranged(
    {
        "an axis is out of range": {"destination": 3},
        "an axis is repeated": {"source": (0, -3), "destination": (1, 2)},
        "the numbers of axes differ": {"source": (0, 1), "destination": (2,)},
    }
)
def moveaxis(draw: Draw) -> Args:
    rank, source = len(draw.shape()), draw.axis("axes")
    places = (draw.rng.permutation(rank) - draw.pick(0, rank)).tolist()
    destination = tuple(places[: len(source)]) if isinstance(source, tuple) else places[0]
    return {"x": draw.array(draw.shape()), "source": source, "destination": destination}


@arranged(
    {
        "an axis is out of range": {"axes": (0, 1, 3)},
        "an axis is repeated": {"axes": (0, 1, 1)},
        "an axis is missing": {"axes": (1, 0)},
    }
)
def permute_dims(draw: Draw) -> Args:
    rank = len(draw.shape(0))
    # A cycle is not its own inverse, as most short permutations are.
    cycle = (np.arange(rank) + 1) % max(rank, 1)
    axes = draw.pick(cycle, cycle - rank, draw.rng.permutation(rank))
    return {"x": draw.array(draw.shape(0)), "axes": tuple(axes.tolist())}


@arranged(
    {
        "the sizes differ": {"shape": (5, 5)},
        "the size is not a multiple": {"shape": (-1, 5)},
        "two sides are left open": {"shape": (-1, -1)},
    }
)
def reshape(draw: Draw) -> Args:
    own = draw.shape(0)
    size, pair = math.prod(own), math.prod(own[:2])
    shape = draw.pick(own[::-1], (pair, *own[2:]), (size,), (1, *own, 1))
    if draw.pick(False, True, True) and size and shape:
        shape = _with(shape, (int(draw.rng.integers(len(shape))),), -1)
    return {"x": draw.array(own), "shape": shape}


@arranged(
    {"more shifts than axes": {"shift": (1, 2, 3), "axis": (0, 1)}},
    [{"shift": shift} for shift in FAR],
)
def roll(draw: Draw) -> Args:
    axis = draw.axis("axes", "none")
    shift = draw.pick(1, -2, 7, 4, -9, 3, -1, 2, 5, 0, -70, 260)
    shifts = tuple(shift + n for n in range(len(axis))) if isinstance(axis, tuple) else shift
    return {"x": draw.array(draw.shape()), "shift": shifts, "axis": axis}


@arranged({"a count is negative": {"repetitions": (2, -1)}})
def tile(draw: Draw) -> Args:
    counts = draw.pick((2, 1, 3), (2,), (2, 1, 1, 2), (3, 2), (1, 1), (1, 2), (3,), (0, 2), (1,))
    return {"x": draw.array(draw.shape(0)), "repetitions": counts}


@arranged({"the count is negative": {"repeats": -1}})
def repeat(draw: Draw) -> Args:
    repeats = draw.pick(2, 3, 2, 1, 0)
    return {"x": draw.array(draw.shape()), "repeats": repeats, "axis": draw.axis("none")}


@arranged({"the counts do not fit the axis": {"repeats": np.array([1, 2])}})
def repeat_each(draw: Draw) -> Args:
    x, axis = draw.array(draw.shape()), draw.axis("none")
    length = x.size if axis is None else x.shape[axis]
    counts = draw.rng.integers(0, 4, draw.pick(length, length, length, 1))
    return {"x": x, "repeats": counts, "axis": axis}


def _indices(draw: Draw, length: int, shape: tuple[int, ...]) -> Array:
    """Indices with repeats among them, that end at the farthest ones the spec's `reach` allows."""
    reach = draw.pick(*draw.context.settings).get("reach", "outside")
    low = {"inside": 0, "negative": -length, "outside": -2 * length}[reach]
    high = length + (reach == "outside")
    indices = np.asarray(draw.rng.integers(low, high, shape))
    if indices.size:
        indices.flat[0], indices.flat[-1] = draw.pick(low, 0), high - 1
    return indices


@arranged()
def take(draw: Draw) -> Args:
    axis = draw.axis("none")
    x = draw.array([side or int(axis is None) for side in draw.shape()])
    length = x.size if axis is None else x.shape[axis]
    count = draw.pick(5, length, 2, 9, 1, 3, 4, 2, 0) if length else 0
    return {"x": x, "indices": _indices(draw, max(length, 1), (count,)), "axis": axis}


@arranged()
def take_one(draw: Draw) -> Args:
    x, axis = draw.array([side or 1 for side in draw.shape()]), draw.axis()
    return {"x": x, "indices": _indices(draw, x.shape[axis], ()), "axis": axis}


@arranged({"the ranks differ": {"indices": lambda indices: indices[0]}})
def take_along_axis(draw: Draw) -> Args:
    axis = draw.axis()
    shape = _with(draw.shape(), (axis,), draw.shape()[axis] or 1)
    # Either operand may have to be broadcast along the other axes.
    narrow = _with(shape, draw.axes[1:], 1)
    own, other = draw.pick((shape, shape), (shape, narrow), (narrow, shape))
    count = draw.pick(5, 2, 1, shape[axis], 3, 4, 2, 3, 0)
    indices = _indices(draw, shape[axis], _with(other, (axis,), count))
    return {"x": draw.array(own), "indices": indices, "axis": axis}


@arranged({**_MISMATCH, "the ranks differ": {"xs": lambda xs: [xs[0], xs[1][0]]}})
def _concat(draw: Draw) -> Args:
    shape, axis = draw.shape(), draw.axis("none")
    # A GPU copies its inputs in batches of 64 or 128.
    more = draw.pick((2,), (1, 0, 3), (4,), (1,) * 130, (), (0,))
    shapes = [shape, *(_with(shape, draw.axes[:1], side) for side in more)]
    return {"xs": [draw.array(each) for each in shapes], "axis": axis}


@arranged({**_MISMATCH, "the axis is out of range": {"axis": 4}})
def _stack(draw: Draw) -> Args:
    shape = draw.shape(0)
    axis = draw.pick(draw.axes[0], -1, len(shape), 0, -len(shape) - 1)
    return {"xs": [draw.array(shape) for _ in range(draw.pick(2, 3, 1, 5))], "axis": axis}


def concat(context: InputContext) -> Iterator[Case]:
    return _also_mixed(context, _concat(context))


def stack(context: InputContext) -> Iterator[Case]:
    return _also_mixed(context, _stack(context))


def _also_mixed(context: InputContext, cases: Iterator[Case]) -> Iterator[Case]:
    """The cases, and the first of them with its second array in each other dtype."""
    sample = next(cases)
    yield sample
    yield from cases
    first, second = sample.args["xs"]
    for dtype in expand(context.variant.dtypes):
        mixed = sample.with_args(xs=[first, values.plain(context.fixed, dtype, second.shape)])
        yield replace(mixed, purpose="promotion", sample=False, every_form=False)
