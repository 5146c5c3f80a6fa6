"""Draws and shrinks structures (shapes, axes, layouts) with Hypothesis, from a seed alone.

Hypothesis's usual generation mixes in constants from whatever modules happen to be loaded.
Feeding it bytes through `fuzz_one_input` does not, so the draws are the same in every process.
"""

import contextlib
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import strategies as st
from hypothesis.database import InMemoryExampleDatabase

from harness.cases.case import LAYOUTS

S = TypeVar("S")
_SHRINK_CALLS = 60


class _FoundError(Exception):
    pass


def _as_test(strategy: st.SearchStrategy[S], body: Callable[[S], None]) -> Any:
    options = settings(
        settings.get_profile("default"),
        database=InMemoryExampleDatabase(),
        deadline=None,
        derandomize=False,
        phases=[Phase.reuse, Phase.shrink],
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )

    def test(structure: S) -> None:
        body(structure)

    return options(given(strategy)(test))


@cache
def draw(strategy: st.SearchStrategy[S], seed: int, count: int) -> list[tuple[S, bytes]]:
    """Up to `count` structures, each with the bytes that give it."""
    drawn: list[S] = []
    pool = []
    fuzz = _as_test(strategy, drawn.append).hypothesis.fuzz_one_input
    source = random.Random(seed)
    for _ in range(4 * count):
        recipe = source.randbytes(1024)
        if fuzz(recipe) is not None:
            pool.append((drawn[-1], recipe))
        if len(pool) == count:
            break
    return pool


def shrink(strategy: st.SearchStrategy[S], recipe: bytes, fails: Callable[[S], bool]) -> list[S]:
    """The simplest failing structure reached from `recipe`, or nothing if that does not fail."""
    verdicts: dict[str, bool] = {}
    failing: list[S] = []

    def body(structure: S) -> None:
        key = repr(structure)
        if key not in verdicts:
            verdicts[key] = len(verdicts) < _SHRINK_CALLS and fails(structure)
        if verdicts[key]:
            failing.append(structure)
            raise _FoundError

    test = _as_test(strategy, body)
    with contextlib.suppress(_FoundError):
        test.hypothesis.fuzz_one_input(recipe)
    if failing:
        with contextlib.suppress(_FoundError):
            test()
    return failing[-1:]


SIDES = st.sampled_from([1, 2, 3, 2, 3, 4, 5, 9, 1, 2, 3, 4, 5, 7, 17, 0])
LAYOUT = st.sampled_from(LAYOUTS)


@st.composite
def shapes(draw: st.DrawFn, min_rank: int = 0, max_rank: int = 4) -> tuple[int, ...]:
    """Small shapes, some of them empty."""
    rank = draw(st.integers(min_rank, max_rank))
    shape = [draw(SIDES) for _ in range(rank)]
    return tuple(min(side, 4) if rank > 2 and axis else side for axis, side in enumerate(shape))


@dataclass(frozen=True)
class Broadcast:
    """Shapes for up to four operands that broadcast together."""

    shapes: tuple[tuple[int, ...], ...]
    layouts: str
    setting: int


@st.composite
def _broadcasts(draw: st.DrawFn) -> Broadcast:
    full = draw(shapes())
    operands = []
    for _ in range(4):
        kept = full[draw(st.sampled_from([0, 0, 0, 1, 2, 4])) :]
        operands.append(tuple(1 if draw(st.integers(0, 3)) == 3 else side for side in kept))
    layouts = "+".join([draw(LAYOUT), draw(LAYOUT)])
    return Broadcast(tuple(operands), layouts, draw(st.integers(0, 63)))


@dataclass(frozen=True)
class Along:
    """A shape, with one axis, several axes or none to work along."""

    shape: tuple[int, ...]
    axes: tuple[int, ...]
    style: str
    layout: str
    setting: int


@st.composite
def _alongs(draw: st.DrawFn) -> Along:
    shape = draw(shapes(1))
    rank = len(shape)
    order = draw(st.permutations(range(rank)))[: draw(st.integers(1, rank))]
    axes = tuple(axis - rank * draw(st.booleans()) for axis in order)
    style = draw(st.sampled_from(["axis", "axis", "axes", "none"]))
    return Along(shape, axes, style, draw(LAYOUT), draw(st.integers(0, 63)))


BROADCASTS = _broadcasts()
ALONGS = _alongs()
