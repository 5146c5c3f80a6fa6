"""Which cases a spec with named dimensions gets: their settings, sizes, values and layouts."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from harness.cases.context import LONG
from harness.errors import HarnessError
from harness.kinds.formula.contents import LARGE_INTEGERS
from harness.kinds.formula.crossing import Row, pairwise
from harness.kinds.formula.operands import Sizes
from harness.kinds.formula.sizes import LONGEST, Choice
from harness.numerics.dtypes import DType
from harness.spec.dimensions import evaluate
from harness.spec.model import Variant

_SIDES = (1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 11, 16, 17, 24, 33)
_SMALL, _BLOCKED = 1200, 20_000
"""The product of the dimensions of an everyday case, and of one that is large in all of them."""
_PAST_A_VECTOR = 131
_CROSSED = 3
"""How many of the crossed settings a compiler gets too."""
_PAST_A_COUNT = {"float16": 4099, "float32": 4099}
"""A float16 sum of ones stops at 2,048. A bfloat16 one stops at 256, and float64 is slow."""

_EVERYDAY = ("normal", "integers", "positive", "all large", "normal", "ascending", "all small")
_HARD = (
    "small", "large", "offset", "far offset", "far negative offset", "constant rows",
    "constant channels", "dominant",
)  # fmt: skip
_LAYOUTS = ("contiguous", "strided", "contiguous", "transposed", "offset", "reversed", "expanded")
_FOR_IMAGES = ("channels last", "channels last", "channels last+contiguous")


class Planned(NamedTuple):
    choice: Choice
    settings: Row
    """With None for each optional array that is left out."""
    seeded: bool = False
    """Whether it changes with the seed. What the others find is found by every run."""
    short_list: bool = False
    every_form: bool = True
    crossed: bool = False


@dataclass(frozen=True)
class Outline:
    variant: Variant
    dtype: DType

    @cached_property
    def _options(self) -> Mapping[str, Sequence[Any]]:
        args = self.variant.args.items()
        settings = {name: arg.choices for name, arg in args if arg.choices and not arg.operand}
        optional = {name: arg.choices or (True, None) for name, arg in args if arg.optional}
        return settings | optional | self.variant.sizes

    @cached_property
    def _free(self) -> list[str]:
        return [name for name in self.variant.dimensions if name not in self.variant.sizes]

    def is_valid(self, sizes: Sizes, settings: Mapping[str, Any]) -> bool:
        requires = self.variant.requires
        return not requires or bool(evaluate(requires, {**settings, **sizes, "dtype": self.dtype}))

    @cached_property
    def rows(self) -> list[Row]:
        """The settings and the listed sizes, crossed pairwise."""
        return self._crossed(Random(self.dtype.name))

    @cached_property
    def sample(self) -> Planned:
        """Small and plain, with sides that differ so that none can stand in for another."""
        row, most = self.rows[0], self.variant.longest or LONGEST
        orders = itertools.permutations(range(3, 3 + len(self._free)))
        for order, scale in itertools.product(itertools.islice(orders, 24), (1, 2)):
            sizes = {n: min(size * scale, most) for n, size in zip(self._free, order, strict=True)}
            if planned := self._fitted(row, Random(0), "normal", sizes, tries=1):
                return planned._replace(choice=planned.choice._replace(layout="contiguous"))
        planned = self._fitted(row, Random(0), "normal", {}, tries=400)
        assert planned
        return planned._replace(choice=planned.choice._replace(layout="contiguous"))

    def near_sample(self) -> Iterator[Planned]:
        """The sample with one thing changed that may send a call down another path."""
        sample = self.sample
        for row in (*[self._bare] * (self._bare != self.rows[0]), *self._switched()):
            yield sample._replace(settings={name: row[name] for name in sample.settings})
        for name in self.variant.empty:
            sizes = {**sample.choice.sizes, name: 0}
            yield sample._replace(choice=sample.choice._replace(sizes=sizes))

    def planned(self, seed: int) -> Iterator[Planned]:
        random = Random(f"{seed} {self.dtype.name}")
        everyday = _EVERYDAY if self.dtype.inexact else (LARGE_INTEGERS, "integers")
        rows = self._crossed(random)
        turns = zip(itertools.cycle(rows), itertools.cycle(random.sample(everyday, len(everyday))))
        for turn, (row, pattern) in zip(range(max(len(rows), len(everyday))), turns, strict=False):
            if planned := self._fitted(row, random, pattern, {}):
                yield planned._replace(seeded=True, crossed=turn < _CROSSED)
        yield from filter(None, self._edges())

    def _edges(self) -> Iterator[Planned | None]:
        random, dtype = Random(self.dtype.name), self.dtype
        rows = itertools.cycle(random.sample(self.rows, len(self.rows)))

        def case(
            pattern: str, fixed: Sizes, budget: int = _SMALL, short: bool = False, row: Any = None
        ) -> Planned | None:
            for each in [*[row] * bool(row), *itertools.islice(rows, 1), *self.rows[:6]]:
                if planned := self._fitted(each, random, pattern, fixed, budget):
                    return planned._replace(short_list=short)
            return None

        plain = "normal" if dtype.inexact else LARGE_INTEGERS
        single = dtype.name == "float32"
        yield case(plain, {}, short=single or dtype.name == "int64")
        yield from (case(plain, {name: 0}, short=single) for name in self.variant.empty)
        for name in self._free:
            yield case(plain, {name: _PAST_A_VECTOR}, 16 * _PAST_A_VECTOR)
        if not dtype.inexact:
            return
        yield from (case(plain, {}, short=True) for _ in range(2 * single))
        for pattern in _HARD:
            yield case(pattern, {}, short=single and pattern == "far offset")
            if single and self._free:
                yield case(pattern, {random.choice(self._free): 35}, row=self.rows[0])
        yield case("zero", {}, row=self.rows[0])
        extremes = [
            *self.variant.extremes,
            *["masked"] * ("some infinite" in self.variant.extremes),
        ]
        for pattern in extremes:
            yield case(pattern, {}, 60, short=single, row=self.rows[0])
            yield case(pattern, {})
            yield case(pattern, {random.choice(self._free): 67} if self._free else {})
        side = min(round(_BLOCKED ** (1 / max(len(self._free), 1))), 300)
        yield case("normal", {name: side + n for n, name in enumerate(self._free)})
        length = _PAST_A_COUNT.get(dtype.name, 1031)
        yield from (case("positive", {name: length}, 2 * length) for name in self._free)
        bare = self._bare
        for name in self.variant.long if dtype.name in _PAST_A_COUNT else ():
            for row in (self.rows[0], *[bare] * (bare != self.rows[0] and not single)):
                yield case("positive", {name: LONG}, LONG, row=row)
        # The bound of a long sum of zeros is larger than the result, which then is not judged.
        yield case("zero", {}, 12, row=self.rows[0])
        # People change one switch and leave the rest. No stride or block divides a prime side.
        for row in self._switched() if single else ():
            planned = self._fitted(row, random, "normal", dict.fromkeys(self._free[:1], 11), 300)
            yield planned and planned._replace(crossed=True, every_form=False)
        # Without its optional arrays an op may have a kernel of its own, also for short rows.
        for pattern in extremes if bare != self.rows[0] else ():
            yield case(pattern, dict.fromkeys(self._free, 3), row=bare)
            yield case(pattern, {}, row=bare)

    @cached_property
    def _bare(self) -> Row:
        """The first settings, without the optional arrays."""
        optional = [name for name in self.variant.operands if name in self._options]
        return self.rows[0] | {name: self._options[name][-1] for name in optional}

    def _switched(self) -> Iterator[Row]:
        """The first settings, with each flag or mode changed in turn."""
        first = self.rows[0]
        for name, options in self._options.items():
            switches = (o for o in options if isinstance(o, bool | str) and o != first[name])
            yield from (first | {name: option} for option in switches)

    def _crossed(self, random: Random) -> list[Row]:
        def possible(row: Row) -> bool:
            return not self.variant.requires or bool(self._sizes(row, random, {}, _SMALL, 12))

        if rows := pairwise(self._options, possible, random):
            return rows
        raise HarnessError(f"no call was found that meets `{self.variant.requires}`")

    def _fitted(
        self,
        row: Row,
        random: Random,
        pattern: str,
        fixed: Sizes,
        budget: int = _SMALL,
        tries: int = 30,
    ) -> Planned | None:
        sizes = self._sizes(row, random, fixed, budget, tries)
        if sizes is None:
            return None
        first = self.variant.args[(self.variant.promoted or self.variant.operands)[0]]
        layout = random.choice(_LAYOUTS + _FOR_IMAGES * (len(first.shape or ()) > 2))
        settings = {name: value for name, value in row.items() if name not in sizes}
        every_form = pattern not in _HARD or random.random() < 0.3
        return Planned(Choice(sizes, pattern, layout), settings, every_form=every_form)

    def _sizes(
        self, row: Row, random: Random, fixed: Sizes, budget: float, tries: int
    ) -> Sizes | None:
        """Random sizes whose product is within a budget, which grows until the op takes them."""
        most = self.variant.longest or LONGEST
        listed = {name: row[name] for name in self.variant.sizes}
        fixed = {name: min(size, most) for name, size in fixed.items()}
        for attempt in range(tries):
            drawn = {n: min(random.choice(_SIDES), most) for n in self._free if n not in fixed}
            room = max(budget * 1.1**attempt / max(math.prod(fixed.values()), 1), 1)
            while math.prod(drawn.values()) > room:
                name = random.choices(list(drawn), [size - 1 for size in drawn.values()])[0]
                drawn[name] = drawn[name] * 2 // 3
            if self.is_valid(sizes := listed | drawn | fixed, row):
                return sizes
        return None
