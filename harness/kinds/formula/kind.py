"""The kind of an op that has named dimensions and a formula."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from harness.cases.case import LAYOUTS, Case
from harness.cases.context import InputContext, seeded
from harness.expect.answer import UndefinedError
from harness.formula import Derivation, Derived
from harness.kinds.formula.operands import (
    Operand,
    Sizes,
    additive_mask,
    floats,
    indices,
    is_additive_mask,
)
from harness.kinds.formula.patterns import FOR_KERNELS, PATTERNS
from harness.kinds.formula.sizes import Choice, Dimensions, choices
from harness.kinds.kind import Kind, Search
from harness.kinds.reduce import least
from harness.numerics.dtypes import widen
from harness.spec.dimensions import sized, spoken

_WORK = {"quick": 32_000_000, "nightly": 400_000_000}
"""The most numbers that the derivation of one case may compute."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Sized(Case):
    choice: Choice
    remake: Callable[[Choice], "Sized | None"]


class Formula(Kind):
    """The sizes that are tried and their shrinking. A spec, or the API, supplies the rest."""

    layouts: Sequence[str] = LAYOUTS
    batch_rank, dense = 2, True

    @property
    def operands(self) -> Mapping[str, Operand]:
        raise NotImplementedError

    @property
    def allowed(self) -> Mapping[str, Sequence[int]]:
        """The sizes that each dimension may have."""
        raise NotImplementedError

    @property
    def usual(self) -> Sizes:
        """Sizes at which the formula is known to work."""
        raise NotImplementedError

    def derivation(self, case: Case) -> Derivation:
        raise NotImplementedError

    def settings(self, context: InputContext) -> Sequence[Mapping[str, Any]]:
        """The combinations that cases take in turn. The first works at the usual sizes."""
        return context.settings

    def cases(self, context: InputContext) -> Iterator[Case]:
        if sample := self.made(context, Choice(self.usual, "normal"), self.settings(context)[0]):
            yield replace(sample, sample=True, every_form=True, short_list=True)
        yield from self.at_every_size(context)

    def at_every_size(self, context: InputContext) -> Iterator[Sized]:
        seen, limit = set(), _WORK[context.effort.name]
        dimensions = Dimensions(self.allowed, _Costs(self, context, limit).affordable)
        turns = itertools.cycle(self.settings(context))
        for choice in choices(dimensions, self.usual, self.layouts):
            if (key := repr(choice)) not in seen and self.tries(choice):
                seen.add(key)
                settings = next(turns)
                if case := self.made(context, choice, settings):
                    yield case
                    continue
                case = self._affordable_near(context, choice, settings, dimensions)
                if case and (key := repr(case.choice)) not in seen:
                    seen.add(key)
                    yield case

    def near(
        self, context: InputContext, choice: Choice, settings: Mapping[str, Any]
    ) -> Sized | None:
        """A case with as many of these sizes as the formula takes, for one that it may refuse.

        An image cannot be smaller than its filter, and a width may have to divide into groups. So
        each dimension in turn leaves its usual size for the chosen one, or else for a multiple.
        """
        sizes, case = dict(self.usual), None
        for name in sorted(sizes, key=lambda name: choice.sizes[name] / sizes[name]):
            wanted, usual = choice.sizes[name], self.usual[name]
            for size in (wanted, -(-wanted // usual) * usual):
                other = choice._replace(sizes={**sizes, name: size})
                if size in self.allowed[name] and (made := self.made(context, other, settings)):
                    sizes[name], case = size, made
                    break
        within = all(size in self.allowed[name] for name, size in sizes.items())
        return case if within else None

    def _affordable_near(
        self,
        context: InputContext,
        choice: Choice,
        settings: Mapping[str, Any],
        dimensions: Dimensions,
    ) -> Sized | None:
        """Where the other dimensions have to grow, the longest gives way."""
        if not choice.sizes:
            return None
        name = max(choice.sizes, key=choice.sizes.__getitem__)
        others = choice._replace(sizes={**choice.sizes, name: self.usual[name]})
        taken = self.near(context, others, settings)
        sizes = taken.choice.sizes if taken else self.usual
        size = dimensions.nearest(name, min(choice.sizes[name], dimensions.affordable(sizes, name)))
        return self.near(context, choice._replace(sizes={**choice.sizes, name: size}), settings)

    def tries(self, choice: Choice) -> bool:
        return choice.upstream == "contiguous" and choice.pattern in PATTERNS

    def made(
        self, context: InputContext, choice: Choice, settings: Mapping[str, Any]
    ) -> Sized | None:
        """None where the op does not take these sizes."""
        rng = seeded(context.seed, context.op, sorted(choice.sizes.items()), choice.pattern)
        pattern, args = FOR_KERNELS[choice.pattern], dict(settings)
        fill = pattern.first
        for name, operand in self.operands.items():
            dtype, shape = (
                operand.dtype or context.dtype,
                sized(operand.shape, choice.sizes, self.batch_rank),
            )
            if operand.kept:
                args[name] = operand.example
            elif is_additive_mask(operand):
                args[name] = additive_mask(operand, shape, rng)
            elif dtype.inexact:
                args[name], fill = floats(operand, dtype, shape, fill, rng), pattern.others
                if choice.layout == "expanded" and len(shape) > 1:
                    args[name] = np.repeat(args[name][:1], shape[0], axis=0)
            else:
                args[name] = indices(operand, dtype, shape, choice.sizes, self.usual, rng)
        args = {name: args[name] for name in self.variant.args if name in args}
        return Sized(
            args,
            layouts=(choice.layout,),
            choice=choice,
            remake=lambda other: self.made(context, other, settings),
        )

    def shrink(self, search: Search, thorough: bool) -> list[str]:
        if not isinstance(search.case, Sized):
            return []
        for name in sorted(self.allowed, key=lambda name: -_sizes(search)[name]):
            sizes = self.allowed[name]

            def fails(count: int, name: str = name, sizes: Sequence[int] = sizes) -> bool:
                case = search.case
                assert isinstance(case, Sized)
                smaller = case.remake(
                    case.choice._replace(sizes={**case.choice.sizes, name: sizes[count - 1]})
                )
                kept = {"purpose": case.purpose, "weighted": case.weighted}
                return bool(smaller and search.accepts(replace(smaller, **kept)))  # type: ignore[arg-type]

            count = sizes.index(now) + 1 if (now := _sizes(search)[name]) in sizes else 1
            if count > 1 and not fails(1):
                least(count, fails)
        assert isinstance(search.case, Sized)
        sizes_text = ", ".join(f"{spoken(name)} = {size}" for name, size in _sizes(search).items())
        values = f"{search.case.choice.pattern} values"
        return [
            f"the smallest failing shape that was found has {sizes_text}, with {values}"
            if sizes_text
            else f"with {values}"
        ]


def _sizes(search: Search) -> Sizes:
    assert isinstance(search.case, Sized)
    return search.case.choice.sizes


class _Costs:
    """Foresees the work of a derivation, which is at most quadratic in any one dimension."""

    def __init__(self, kind: Formula, context: InputContext, limit: int) -> None:
        self.kind, self.context, self.limit = kind, context, limit
        self._growth: dict[str, tuple[Sizes, float, float] | None] = {}

    def affordable(self, sizes: Sizes, name: str) -> int:
        if name not in self._growth:
            self._growth[name] = self._measured(name)
        if (growth := self._growth[name]) is None:
            return 1024
        base, linear, square = growth
        scale = math.prod(max(sizes[n] / base[n], 1) for n in sizes if n != name)
        work = self.limit / scale
        return int(min(work / linear, (work / square) ** 0.5 if square > 0 else math.inf))

    def _measured(self, name: str) -> tuple[Sizes, float, float] | None:
        dimensions, works = Dimensions(self.kind.allowed, self.affordable), {}
        base = {n: dimensions.nearest(n, min(size, 4)) for n, size in self.kind.usual.items()}
        small, settings = Choice(base, "normal"), self.kind.settings(self.context)[0]
        if not self.kind.made(self.context, small, settings):
            taken = self.kind.near(self.context, small, settings)
            base = dict(taken.choice.sizes if taken else self.kind.usual)
        for size in {dimensions.nearest(name, size) for size in (16, 32, 64)}:
            choice = Choice({**base, name: size}, "normal")
            if case := self.kind.made(self.context, choice, settings):
                works[size] = self.kind.derivation(case).work
        if not works:
            return None
        square = np.polyfit(list(works), list(works.values()), 2)[0] if len(works) == 3 else 0
        return base, max(works.values()) / max(works), square if square > 0.1 else 0


def require_sense(case: Case, outputs: Sequence[Derived]) -> None:
    """Infinite inputs are masks, and mean something only to a formula that makes them vanish."""
    masked = [
        a.shape for _, a in case.arrays() if a.dtype.kind not in "biu" and np.isinf(widen(a)).any()
    ]
    for output in outputs if masked else ():
        passed_on = np.isneginf(output.high) & (output.high.shape in masked)
        if not (np.isfinite(output.high) | passed_on).all():
            raise UndefinedError
