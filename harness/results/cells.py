"""What a cell is evidence of, and the coverage that a new run has lost."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import get_args

from harness.results.model import Cell, CellStatus

STATUSES: tuple[CellStatus, ...] = get_args(CellStatus)
JUDGED = ("passed", "differs", "known", "failed")
"""The statuses of a cell that ran, from best to worst. Any other says nothing of a bug."""
LEFT_OUT = "is not run in this dtype"
"""Ends the reason of a cell whose dtype the backend's configuration leaves out."""
HARNESS_ERROR = "harness error"
"""Starts the reason of a cell that a fault of the harness or of a spec kept from running."""

ByDtype = Mapping[str, Cell]


@dataclass(frozen=True)
class Loss:
    """Something that the old run judged, and that the new run asked for in vain."""

    op: str
    backend: str
    dtypes: tuple[str, ...]
    part: str | None
    """A form or a check, or None for the whole of the cells."""
    reason: str


def judged(cell: Cell | None) -> bool:
    return cell is not None and cell.status in JUDGED


def tried(cell: Cell | None) -> bool:
    return cell is not None and cell.status != "not run"


def answered(cell: Cell | None) -> bool:
    """A cell whose every call crashed or raised hides the bugs that it had before."""
    return cell is not None and judged(cell) and (cell.elements > 0 or not cell.findings)


def asked_for(cell: Cell) -> bool:
    """A dtype that the backend's configuration leaves out has a cell all the same."""
    return tried(cell) or not (cell.reason or "").endswith(LEFT_OUT)


def losses(old: ByDtype, new: ByDtype) -> Iterator[Loss]:
    """Among the cells of one op and backend."""
    lost = defaultdict(list)
    for dtype, cell in new.items():
        if judged(old.get(dtype)) and asked_for(cell):
            for part, reason in _lost_parts(old[dtype], cell):
                lost[cell.op, cell.backend, part, reason].append(dtype)
    for (op, backend, part, reason), dtypes in lost.items():
        yield Loss(op, backend, tuple(dtypes), part, reason)


def _lost_parts(old: Cell, new: Cell) -> Iterator[tuple[str | None, str]]:
    if not judged(new):
        yield None, ": ".join(filter(None, [new.status, new.reason]))
        return
    for part, reason in new.lacks.items():
        # A form can be refused for some calls and judged for others, in both runs alike.
        if part in old.covered and not (part in old.lacks and part in new.covered):
            yield part, reason
