"""`harness.inputs`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from hypothesis import strategies as st

from harness import config
from harness.api.selection import dtypes_of, listed, variant_of
from harness.cases.case import Case, as_lanes, broadcast_operands
from harness.cases.generate import generate
from harness.cases.supply import Supply
from harness.checks.plan import row
from harness.engine import supply_for
from harness.errors import HarnessError
from harness.numerics.dtypes import DType
from harness.spec.catalogue import Catalogue
from harness.spec.model import Variant

Folder = str | os.PathLike[str]


def inputs(
    op: str,
    dtypes: object = None,
    *,
    variant: str | None = None,
    allow_empty: bool = False,
    seed: int = 0,
    specs: Folder | Sequence[Folder] = (),
) -> st.SearchStrategy[dict[str, Any]]:
    """A Hypothesis strategy of an op's arguments, by name, with NumPy arrays for the operands.

    It draws from the cases that a quick run with this seed would judge, and from parts of them.

    dtypes:      a dtype or a group such as "float", or a list of them. By default, all the spec's.
    variant:     a name under the spec's `also`.
    allow_empty: also draw empty arrays, for which some ops must raise.
    specs:       folders of more specs, besides those in pyproject.toml.
    """
    folders = [*config.find(Path.cwd()).specs, *map(Path, listed(specs))]
    chosen = variant_of(Catalogue(folders).spec(op), variant)
    if chosen.inputs == "draws":
        raise HarnessError(f"{op} is a sampler: it has parameters to draw with, and no inputs")

    # Hypothesis shrinks towards the first of a list: the most readable dtype, the smallest case.
    order = sorted(dtypes_of(op, chosen, dtypes), key=lambda dtype: dtype.name != "float64")
    # They are made now, so that Hypothesis does not put the cost down to a slow strategy.
    pools = [_cases(supply_for(op, chosen, dtype, seed, "quick"), allow_empty) for dtype in order]
    drawn = st.one_of([st.sampled_from(pool) for pool in pools if pool])
    return drawn.flatmap(lambda case: _parts(case, chosen)).map(_arguments)


def _cases(supply: Supply, allow_empty: bool) -> list[Case]:
    with np.errstate(all="ignore"):
        valid = [case for case in generate(supply) if case.purpose == "values"]
    kept = [case for case in valid if allow_empty or all(a.size for _, a in case.arrays())]
    return sorted(kept, key=lambda case: case.size)


@st.composite
def _parts(draw: st.DrawFn, case: Case, variant: Variant) -> Case:
    """The case, or a run of its elements or of its lanes, so that a failure can shrink."""
    if case.rows:
        case = row(case, draw(st.integers(0, len(next(case.arrays())[1]) - 1)))
    divisible = variant.inputs in ("elementwise", "lanes") and all(a.size for _, a in case.arrays())
    if not divisible:
        return case
    if variant.inputs == "lanes":
        axis = {"axis": -1} if case.args.get("axis") is not None else {}
        items = {name: as_lanes(case, array) for name, array in case.arrays()}
    else:
        axis = {}
        items = {n: a.ravel() for n, a in broadcast_operands(case).items() if n not in case.scalars}
    count = min(map(len, items.values()), default=0)
    # In this order, since Hypothesis shrinks by taking from one number and adding to a later one.
    length, start = draw(st.integers(1, 2 * count or 1)), draw(st.integers(0, max(count - 1, 0)))
    if length >= count:
        return case
    part = slice(start, start + length)
    return case.with_args(**{name: array[part] for name, array in items.items()}, **axis)


def _arguments(case: Case) -> dict[str, Any]:
    return {name: _plain(value) for name, value in case.args.items()}


def _plain(value: Any) -> Any:
    """Copies, since a test may change what it is given."""
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, DType):
        return value.numpy
    return value.copy() if isinstance(value, np.ndarray) else value
