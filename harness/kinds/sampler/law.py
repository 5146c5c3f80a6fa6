"""A law: what must be true of a sampler's draws.

Its texts are NumPy expressions over `x`, an array with one draw in each row. A worker evaluates
them and a reproducer prints them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from harness.numerics.dtypes import Array


@dataclass(frozen=True, eq=False)
class Marginal:
    """One number from each draw, and its distribution."""

    text: str
    distribution: Any
    """Has `cdf` and `ppf`, like SciPy's. A discrete one has `pmf`, and lies on the integers."""
    magnitude: float = 0.0
    """The size of the terms that are added to make a draw. A smaller draw has their error."""
    labels: bool = False
    """Whether the values are classes or positions, which no rounding can blur."""
    wobble: float = 0.0
    """How far rounding may move the log odds of an event, in units of the relative tolerance."""
    points: Array | None = None
    """Where to cut it into cells, besides its quantiles."""

    @property
    def discrete(self) -> bool:
        return hasattr(self.distribution, "pmf")


@dataclass(frozen=True)
class Rule:
    """Something that never happens. Its text is true of the elements or rows that break it."""

    text: str
    symptom: str = "outside support"


@dataclass(frozen=True, eq=False)
class Law:
    marginals: tuple[Marginal, ...] = ()
    rules: tuple[Rule, ...] = ()
    shape: tuple[int, ...] = ()
    """Of one draw."""
    cost: int = 1
    """The random numbers that one draw takes."""


def as_law(given: Any) -> Law:
    """A law as it is, or the law of a plain distribution."""
    if isinstance(given, Law):
        return given
    return Law((Marginal("x", given, wobble=float(hasattr(given, "pmf"))),))


def constant(value: float) -> Law:
    return Law(rules=(Rule(f"(x < {value!r}) | (x > {value!r})"),))


def side_by_side(laws: Sequence[Law]) -> Law:
    """The law of a row that has one draw from each."""

    def column(text: str, n: int) -> str:
        return re.sub(r"\bx\b", f"x[:, {n}]", text)

    numbered = list(enumerate(laws))
    return Law(
        tuple(replace(m, text=column(m.text, n)) for n, law in numbered for m in law.marginals),
        tuple(replace(r, text=column(r.text, n)) for n, law in numbered for r in law.rules),
        shape=(len(laws),),
        cost=len(laws),
    )
