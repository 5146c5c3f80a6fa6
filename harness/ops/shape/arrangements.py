"""The shapes, axes and values that every op which only moves elements is given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator

from harness.cases import edges, values
from harness.cases.case import Args, Case, invalid_calls
from harness.cases.context import LONG, InputContext
from harness.cases.structures import ALONGS, Along
from harness.numerics.dtypes import FLOAT32, Array

T = TypeVar("T")
Cases = Callable[[InputContext], Iterator[Case]]

_SAMPLE = Along((2, 3, 4), (1,), "axis", "contiguous", 0)
_FIXED = (
    Along((2, 3, 4), (-1, 0), "axes", "transposed", 1),
    Along((3, 1, 5), (1,), "none", "strided", 2),
    Along((7,), (0,), "axis", "offset", 3),
    Along((4, 5), (-2,), "axis", "expanded", 4),
    Along((2, 3, 2, 3, 2), (3, -5, 2), "axes", "reversed", 5),
    Along((), (), "none", "contiguous", 6),
    Along((0, 3), (1,), "axis", "contiguous", 7),
    Along((3, 0), (1,), "axis", "contiguous", 8),
    Along((1, 1), (0, 1), "axes", "contiguous", 9),
    # Rows of several vectors and a tail; then enough elements for threads and blocked copies.
    Along((5, 67), (-1,), "axis", "transposed", 10),
    Along((259, 131), (0,), "axis", "transposed", 11),
)
# Some options fall on an empty array above, so each also meets a shape on which a slip shows.
_TELLING = (
    Along((3, 5), (-1, 0), "axis", "contiguous", 0),
    Along((4, 2, 3), (0, 2), "axes", "contiguous", 0),
    Along((5, 3), (0,), "axis", "transposed", 0),
    Along((2, 4, 5), (-2, 0), "axis", "strided", 0),
    Along((3, 4), (1,), "none", "transposed", 0),
)
_OPTIONS = 12

# Offsets that wrap when an index is added to them in 32 bits, or in 64.
FAR = (2**31 - 1, -(2**31), 2**32 + 1, -(2**32), 2**63 - 1, -(2**63))
OFFSETS = (0, 1, -1, 2, -2, 3, -1, 1, -4, 70, -3, -100)
VECTOR = {"the input is a vector": {"x": lambda x: x[0, 0]}}


@dataclass(frozen=True)
class Draw:
    """One structure, and the means to turn it into an op's arguments."""

    context: InputContext
    along: Along
    rng: Generator
    plain: bool = False

    def shape(self, rank: int = 1) -> tuple[int, ...]:
        """The structure's shape, given further axes until it has this rank."""
        return (*self.along.shape, *(3, 2)[: max(0, rank - len(self.along.shape))])

    @property
    def axes(self) -> tuple[int, ...]:
        return self.along.axes or (0,)

    def axis(self, *styles: str) -> Any:
        """One axis; or a tuple or None, if the op takes the style `axes` or `none`."""
        if self.along.style not in styles:
            return self.axes[0]
        return self.axes if self.along.style == "axes" else None

    def pick(self, *options: T) -> T:
        """The fixed structures between them take each of up to twelve options."""
        return options[self.along.setting % len(options)]

    def array(self, shape: Sequence[int]) -> Array:
        """Any bit patterns, so that a misplaced element or a detour through a float shows."""
        dtype, shape = self.context.dtype, tuple(shape)
        if self.plain:
            return values.plain(self.rng, dtype, shape)
        made = values.bit_patterns(self.rng, dtype, shape)
        chosen = np.asarray(self.rng.random(shape) < 0.25)
        made[chosen] = self.rng.choice(edges.core(dtype), int(chosen.sum()))
        if self.along.layout == "expanded" and made.ndim:
            made[:] = made[:1]
        return made


def arranged(
    wrongs: Mapping[str, Args] | None = None, extremes: Sequence[Args] = ()
) -> Callable[[Callable[[Draw], Args]], Cases]:
    """Makes a generator of a function from a draw to the op's arguments.

    `wrongs` and `extremes` change the sample into calls that must be refused, and that may be.
    """

    def generator(arguments: Callable[[Draw], Args]) -> Cases:
        def cases(context: InputContext) -> Iterator[Case]:
            def build(along: Along, rng: Generator, plain: bool = False) -> Case:
                settings = context.settings_at(along.setting)
                args = settings | arguments(Draw(context, along, rng, plain))
                wanted = {name: args[name] for name in context.variant.args}
                return Case(wanted, layouts=(along.layout,))

            # Index arithmetic is the same in every dtype, so what is costly is tried in one.
            common = context.dtype is FLOAT32
            sample = build(_SAMPLE, context.fixed, plain=True)
            yield replace(sample, every_form=True, sample=True)
            for along in _FIXED:
                layouts = tuple(dict.fromkeys(["contiguous", along.layout]))
                case = build(along, context.fixed)
                every_form, short_list = case.size < 1000, along.setting in (1, 10)
                yield replace(case, layouts=layouts, every_form=every_form, short_list=short_list)
            for option in range(_OPTIONS):
                along = replace(_TELLING[option % len(_TELLING)], setting=option)
                yield replace(build(along, context.fixed), short_list=common and option % 3 == 0)
            if common:
                yield build(Along((LONG,), (0,), "axis", "contiguous", 1), context.rng)
                for changes in extremes:
                    args = {**sample.args, **changes}
                    yield Case(args, "refusable", every_form=True, short_list=True)
            yield from context.drawn(ALONGS, build, share=0.25)
            yield from invalid_calls(sample, wrongs or {})

        return cases

    return generator
