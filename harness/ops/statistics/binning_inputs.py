"""The cases of the ops that place values among bins: bincount and histogram."""

from collections.abc import Iterator

import numpy as np

from harness.cases import edges, patterns, values
from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.cases.edges import convert
from harness.numerics.dtypes import Array, DType, widen
from harness.ops.sorting.lookup_inputs import collections

_LAYOUTS = ("contiguous", "strided", "reversed")


def _weights(context: InputContext) -> Iterator[Array]:
    dtype = context.dtype
    for n in (8, *context.sizes):
        yield from patterns.lanes(context.fixed, dtype, n, 2 if n > 8 else 14)
    # A small weight must not be lost to a large one in another bin.
    yield convert([1, dtype.eps**2] * 4, dtype)
    yield values.plain(context.rng, dtype, 131)


def labels(context: InputContext) -> Iterator[Case]:
    """Non-negative integers to count, and a negative one to refuse."""
    dtype, rng = context.dtype, context.fixed
    yield Case(
        {"x": convert([1, 4, 1, 0], dtype)} | context.settings[0], every_form=True, sample=True
    )
    for labelled in ([], [0], [3, min(dtype.max, 70_000)], [2, -1 if dtype.min else 1]):
        for settings in context.settings:
            yield Case({"x": convert(labelled, dtype)} | settings, every_form=True)
    for n in context.sizes:
        # Few bins and many, and the last element alone in the last bin.
        for bins in (2, min(n, dtype.max)):
            x = convert(
                np.append((context.rng if n == 17 else rng).integers(0, bins, n), bins), dtype
            )
            yield Case({"x": x} | context.next_settings(), layouts=_LAYOUTS, short_list=n == 33)


def weighted_labels(context: InputContext) -> Iterator[Case]:
    plain = values.plain(context.fixed, context.dtype, 6)
    for index, weights in enumerate([plain, *_weights(context)]):
        args = {"x": np.arange(len(weights)) % 4, "weights": weights}
        yield Case(args, layouts=_LAYOUTS[:2], sample=not index, short_list=index == 1)


def around(points: Array, dtype: DType) -> Array:
    """Each point and the values next to it."""
    wide = widen(points)
    if not dtype.inexact:
        return np.concatenate([points, points - 1, points + 1])
    with np.errstate(all="ignore"):
        step = np.maximum(np.abs(wide) * dtype.eps * 0.75, dtype.smallest_normal)
        return convert(np.concatenate([wide, wide - step, wide + step]), dtype)


def given_bins(context: InputContext) -> Iterator[Case]:
    """Values on, beside and outside edges that are passed as an array."""
    dtype = context.dtype
    uneven = convert([-10, -1, 0, 0.1, 1, 3, 10] if dtype.inexact else [0, 1, 2, 4, 7], dtype)
    sample = {"x": values.plain(context.fixed, dtype, (3, 5)), "bins": uneven}
    yield Case(sample, every_form=True, sample=True)
    core = np.unique(widen(edges.core(dtype)))
    extreme = convert(core[np.abs(core) >= dtype.inexact * dtype.smallest_normal], dtype)
    close = convert([dtype.max - 3, dtype.max - 2, dtype.max - 1], dtype)
    for bins in (uneven, extreme) if dtype.inexact else (uneven, extreme, close):
        yield Case(
            {"x": around(bins, dtype), "bins": bins}, layouts=_LAYOUTS, short_list=bins is uneven
        )
    # Counts that a narrow float cannot reach one by one get a case of their own, with no edges.
    for x in (x for x in collections(context) if not dtype.narrow or len(x) < 2**dtype.precision):
        yield Case({"x": x, "bins": extreme if len(x) > 1000 else uneven})
    yield Case({"x": np.ones(4096, dtype.numpy), "bins": uneven})


def weighted_bins(context: InputContext) -> Iterator[Case]:
    bins = convert(np.arange(5), context.dtype)
    plain = values.plain(context.fixed, context.dtype, 6)
    for index, weights in enumerate([plain, *_weights(context)]):
        x = convert(np.arange(len(weights)) % 4 + 0.5, context.dtype)
        yield Case({"x": x, "bins": bins, "weights": weights}, every_form=True, sample=not index)


def filled_bins(context: InputContext) -> Iterator[Case]:
    """Uneven bins that hold some of the values."""
    bins = convert([-3, -1, 0, 0.125, 1, 3], context.dtype)
    for n in (15, *context.sizes):
        x = np.append(values.plain(context.rng, context.dtype, n), bins[-1])
        yield Case({"x": x, "bins": bins}, sample=n == 15)


def unit_bins(context: InputContext) -> Iterator[Case]:
    """Values on whole edges and midway between them, which rounding cannot move to another bin."""
    for settings in context.settings:
        halves = np.arange(-2, 2 * settings["bins"] + 3) / 2 + settings["low"]
        first = settings is context.settings[0]
        yield Case({"x": convert(halves, context.dtype)} | settings, sample=first, short_list=first)
    for n in context.sizes:
        x = convert(context.fixed.choice([0, 0, 0.5, 1, 2.5, 100], n), context.dtype)
        yield Case({"x": x} | context.settings[0], layouts=_LAYOUTS)


def even_bins(context: InputContext) -> Iterator[Case]:
    """Values on and beside the edges of bins of equal width, with a range and without."""
    dtype = context.dtype
    sample = {"x": values.plain(context.fixed, dtype, (3, 5))} | context.settings[0]
    yield Case(sample, every_form=True, sample=True)
    for settings in context.settings:
        low, high = settings["span"] or (-1, 2)
        marks = convert(np.linspace(low, high, settings["bins"] + 1), dtype)
        x = (
            around(marks, dtype)
            if settings["span"]
            else np.append(around(marks[1:-1], dtype), marks)
        )
        yield Case({"x": x} | settings, layouts=_LAYOUTS, every_form=True)
    for x in collections(context):
        yield Case({"x": x} | context.next_settings(), every_form=len(x) > 1000)
