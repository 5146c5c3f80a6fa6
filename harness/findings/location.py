"""Says where in an output the wrong elements lie, in words and as a small map."""

import math

import numpy as np

from harness.checks.failure import Elements
from harness.numerics.dtypes import Array

_MAP = (24, 64)


def clarity(wrong: Elements) -> tuple[int, int]:
    """Greatest for the smallest output that fills the map. A tiny one shows no pattern."""
    size = math.prod(wrong.shape)
    return min(size, math.prod(_MAP)), -size


def _matrix(wrong: Elements) -> Array:
    """The last axis is the columns, and all the others are the rows."""
    marks = np.zeros(math.prod(wrong.shape), bool)
    marks[wrong.places] = True
    return marks.reshape(-1, wrong.shape[-1])


def in_words(wrong: Elements) -> str | None:
    if math.prod(wrong.shape) < 2:
        return None
    marks = _matrix(wrong)
    noun = "column" if len(wrong.shape) > 1 else "element"
    spans = [_span(np.asarray(marks.any(axis)), n) for axis, n in enumerate([noun, "row"])]
    share = "all" if marks.all() else f"{len(wrong.places):,}"
    text = f"at shape {wrong.shape}, {share} of the {marks.size:,} elements are wrong"
    return ", in ".join(filter(None, [text, " and ".join(filter(None, spans))]))


def _span(hit: Array, noun: str) -> str | None:
    """None if the wrong ones reach from about the start to about the end."""
    first, last, count = int(hit.argmax()), len(hit) - 1 - int(hit[::-1].argmax()), len(hit)
    # Scattered errors miss the ends by about the distance between them.
    slack = 0 if hit[first : last + 1].all() else 3 * (last - first) // int(hit.sum())
    from_start, to_end = first <= slack, count - 1 - last <= slack
    if from_start and to_end:
        return None
    if to_end and count - first < first:
        ending = f"the last {noun}" if first == count - 1 else f"the last {count - first} {noun}s"
        return f"{ending} (from {first})"
    if (to_end or from_start) and first < last:
        return f"{noun}s from {first}" if to_end else f"{noun}s up to {last}"
    return f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"


def as_map(wrong: Elements) -> list[str]:
    """A digit for each tile: 0 if it is right, and up to 9 by its share of wrong elements."""
    if math.prod(wrong.shape) < 2:
        return []
    shares = _matrix(wrong).astype(float)
    for axis, most in enumerate(_MAP):
        edges = np.unique(np.linspace(0, shares.shape[axis], most + 1).astype(int))
        shares = np.add.reduceat(shares, edges[:-1], axis) / np.expand_dims(
            np.diff(edges), 1 - axis
        )
    return ["".join(map(str, row)) for row in np.ceil(shares * 9 - 1e-9).astype(int).tolist()]
