"""`harness.inputs`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from hypothesis import strategies as st

from harness import config
from harness.api.selection import dtypes_of, listed, variant_of
from harness.cases.case import Case, each_array, one_row
from harness.cases.combinations import take
from harness.cases.context import InputContext
from harness.errors import HarnessError
from harness.kinds.choose import kind_of
from harness.kinds.kind import Kind
from harness.numerics.dtypes import DType
from harness.spec.catalogue import Catalogue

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
    if chosen.sampler:
        raise HarnessError(f"{op} is a sampler: it has parameters to draw with, and no inputs")

    kind = kind_of(chosen)
    # Hypothesis shrinks towards the first of a list: the most readable dtype, the smallest case.
    order = sorted(dtypes_of(op, chosen, dtypes), key=lambda dtype: dtype.name != "float64")
    # They are made now, so that Hypothesis does not put the cost down to a slow strategy.
    pools = [_cases(kind, kind.context(op, dtype, seed, "quick"), allow_empty) for dtype in order]
    drawn = st.one_of([st.sampled_from(pool) for pool in pools if pool])
    return drawn.flatmap(lambda case: _parts(case, kind)).map(_arguments)


def _cases(kind: Kind, context: InputContext, allow_empty: bool) -> list[Case]:
    with np.errstate(all="ignore"):
        valid = [case for case in kind.cases(context) if case.purpose == "values"]
    kept = [case for case in valid if allow_empty or all(a.size for _, a in case.arrays())]
    return sorted(kept, key=lambda case: case.size)


@st.composite
def _parts(draw: st.DrawFn, case: Case, kind: Kind) -> Case:
    """The case, or a run of its elements or of its lanes, so that a failure can shrink."""
    if case.rows:
        case = one_row(case, draw(st.integers(0, len(next(case.arrays())[1]) - 1)))
    if not (units := all(array.size for _, array in case.arrays()) and kind.units(case)):
        return case
    items, made_of = units
    count = min(map(len, items.values()), default=0)
    # In this order, since Hypothesis shrinks by taking from one number and adding to a later one.
    length, start = draw(st.integers(1, 2 * count or 1)), draw(st.integers(0, max(count - 1, 0)))
    if length >= count:
        return case
    return made_of(take(items, slice(start, start + length)))


def _arguments(case: Case) -> dict[str, Any]:
    """Copies, since a test may change what it is given."""
    copies = {name: each_array(value, np.ndarray.copy) for name, value in case.args.items()}
    return {name: v.numpy if isinstance(v, DType) else v for name, v in copies.items()}
