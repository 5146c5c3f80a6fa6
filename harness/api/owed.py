"""Finds the dtypes and checks that a caller named, and that got no verdict."""

from collections.abc import Iterator, Sequence

from harness.numerics.dtypes import DTYPES, GROUPS
from harness.results.cells import judged
from harness.results.model import Cell, Results, Unjudged
from harness.spec.profile import LibraryProfile

_NEEDS = {
    "gradient": (
        "it needs a real floating result, and an op that is elementwise, has a formula or runs in "
        'float64; add "float64" to `dtypes`, or leave the check out'
    ),
    "errors": (
        "it needs an op with an axis or with two arrays, and a function that takes them; "
        "leave the check out"
    ),
    "promotion": "it needs an op with array arguments; leave the check out",
    "casting": "it needs a call that takes `out`; write a spec that has such a form",
    "nan_policy": "it needs an op along an axis, in float32 or float64; leave the check out",
}


def unjudged(
    results: Results, dtypes: Sequence[str], checks: Sequence[str], profile: LibraryProfile
) -> Iterator[Unjudged]:
    """A group such as "float" asks only for those of its dtypes that the backend has."""
    explained = {work.dtype for work in results.unjudged}
    for cell in results.cells:
        if cell.dtype in dtypes and not judged(cell) and explained.isdisjoint([None, cell.dtype]):
            cause = f"{cell.status}: {cell.reason}"
            yield Unjudged(op=cell.op, backend=cell.backend, dtype=cell.dtype, cause=cause)
    cells = list(filter(judged, results.cells))
    for check in dict.fromkeys(checks):
        if cells and not any(check in cell.covered for cell in cells):
            cause = f"the check `{check}` judged no call: {_why(check, cells, profile)}"
            yield Unjudged(op=cells[0].op, backend=cells[0].backend, cause=cause)


def _why(check: str, cells: list[Cell], profile: LibraryProfile) -> str:
    if check == "gradient" and not profile.source.gradient:
        return f'{cells[0].backend} has no autograd; use backend="torch-cpu" or "jax"'
    if refusal := next((cell.lacks[check] for cell in cells if check in cell.lacks), None):
        return f"its calls were refused: {refusal}"
    if check == "gradient" and not any(DTYPES[cell.dtype] in GROUPS["inexact"] for cell in cells):
        return 'it needs a floating dtype; add "float64" to `dtypes`'
    return _NEEDS[check]
