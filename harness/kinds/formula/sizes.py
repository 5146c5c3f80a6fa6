"""Chooses the sizes of the named dimensions, and the pattern and layout that go with each."""

import bisect
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from harness.kinds.formula.operands import Sizes
from harness.kinds.formula.patterns import FOR_KERNELS

LONGEST = 131_072

_WIDTHS = (
    1, 2, 3, 7, 8, 16, 17, 31, 32, 33, 64, 65, 100, 127, 128, 129, 255, 256, 257, 384, 512, 513,
    768, 1000, 1024, 1025, 2048, 4096, 4099, 8192, 16_385, 32_768, 65_537, LONGEST,
)  # fmt: skip
"""On both sides of vector widths and block sizes, and at the aligned ones that have fast paths."""
_COUNTS = (1, 2, 17, 64, 129, 256, 1025, 4099, 70_001)
_LONG = (("positive", 32_000), ("all small", 32_000), ("masked", 70_001), ("masked", 4099))
_LONG_OTHERS = (("positive", 4099), ("heavy last column", 1025))
_FLAT_ROW = 65_000
"""A softmax may store its sum in float16, and the sum of a flat row is about its width."""
_ENDS = "heavy first and last column"
_IN_TURN = ("normal", "positive", "heavy last column", "normal", "integers", "ascending", "small")
_FEW, _MODERATE, _WIDE = (2, 3, 1, 5), 9, 300


class Choice(NamedTuple):
    sizes: Sizes
    pattern: str
    layout: str = "contiguous"
    upstream: str = "contiguous"
    """A layout, or `scalar` for one number with a stride of 0 along every axis."""


@dataclass(frozen=True)
class Dimensions:
    allowed: Mapping[str, Sequence[int]]
    """For each name, in rising order. The first name is the width of the first floating array."""
    affordable: Callable[[Sizes, str], int]
    """The largest size of one dimension, given the others, whose answer is quick enough."""

    def nearest(self, name: str, size: int) -> int:
        sizes = self.allowed[name]
        return sizes[max(bisect.bisect_right(sizes, size) - 1, 0)]

    def around(self, name: str, size: int, others: int) -> Sizes:
        sizes = {other: self.nearest(other, others) for other in self.allowed}
        if size > _WIDE / 4:
            size = min(size, self.affordable(sizes, name))
        return sizes | {name: self.nearest(name, size)}


def choices(dimensions: Dimensions, usual: Sizes, layouts: Sequence[str]) -> Iterator[Choice]:
    """The most telling come first, for a check whose time is limited."""
    names = list(dimensions.allowed)
    moderate = dimensions.around(names[0], _WIDE, _MODERATE) if names else {}
    plain = "contiguous" if "contiguous" in layouts else layouts[0]
    for pattern in FOR_KERNELS:
        yield Choice(moderate, pattern, plain)
    for layout in layouts:
        yield Choice(moderate, "normal", layout)
    for upstream in ("strided", "transposed", "offset", "expanded", "scalar"):
        yield Choice(moderate, "normal", plain, upstream)
    yield from (Choice(usual, pattern, plain) for pattern in ("normal", "positive", "integers"))
    if not names:
        return
    for size in (33, 64, 130):
        # Every dimension past one block at once, as far as that is affordable.
        sizes = dimensions.around(names[0], _MODERATE, _MODERATE)
        for name in names:
            limit = dimensions.affordable(sizes, name) // (1 if name == names[-1] else 4)
            sizes = {**sizes, name: dimensions.nearest(name, min(size, max(limit, _MODERATE)))}
        yield Choice(sizes, "positive" if size == 64 else "normal", plain)
    turns = zip(itertools.cycle(_IN_TURN), itertools.cycle(_FEW))
    ladders = [
        [(name, size) for size in (_COUNTS if n else _WIDTHS)] for n, name in enumerate(names)
    ]
    for name, size in sorted(itertools.chain(*ladders), key=lambda step: step[1]):
        pattern, few = next(turns)
        yield Choice(dimensions.around(name, size, few if size < 10_000 else 2), pattern, plain)
    for n, name in enumerate(names):
        for pattern, size in _LONG_OTHERS if n else _LONG:
            yield Choice(dimensions.around(name, size, 8 if n else 2), pattern, plain)
    for size in (4099, 70_001):
        yield Choice(dimensions.around(names[0], size, 2), _ENDS, plain)
    for n, name in enumerate(names):
        # bfloat16 stops growing after some 300 like terms, and each may be a block's whole sum.
        size = LONGEST if n else _FLAT_ROW
        yield Choice(dimensions.around(name, size, 3), "alike rows", plain)
