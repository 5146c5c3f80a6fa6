"""Compares two runs: what is new, worse, lost, fixed and better, and what cannot be compared."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from harness.results.cells import Loss, judged, losses, tried
from harness.results.changes import Change, Side, follow
from harness.results.grouping import grouped
from harness.results.model import Finding, Results
from harness.results.pairing import pair
from harness.results.requests import covering

Identity = tuple[str, str, str, str, str]
_ABSENT = Side({}, (), (), (), (), False, None)


@dataclass(frozen=True)
class Gap:
    """Cells of one op and backend that only one of the runs judged, and that are not lost."""

    op: str
    backend: str
    dtypes: tuple[str, ...]
    only_in: Literal["old", "new"]


@dataclass(frozen=True)
class Diff:
    new: tuple[Finding, ...]
    """The findings that the old run looked for and lacks."""
    worse: tuple[Change, ...]
    lost: tuple[Loss, ...]
    fixed: tuple[Finding, ...]
    better: tuple[Change, ...]
    first_seen: tuple[Finding, ...]
    """Findings on cells or inputs that the old run did not try. They need not be regressions."""
    not_rechecked: tuple[Finding, ...]
    """Old findings that the new run lacks, without proof that their witnesses are now right."""
    not_compared: tuple[Gap, ...]
    compared: int
    """The number of cells that both runs have something to say about."""
    pairs: tuple[tuple[str, str], ...]
    """The backends that were compared, as (old name, new name)."""
    caveats: tuple[str, ...]


def identity(finding: Finding) -> Identity:
    return finding.op, finding.backend, finding.check, finding.symptom, finding.inputs


def by_rank(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (finding.rank, identity(finding)))


def diff(old: Results, new: Results) -> Diff:
    names = pair(old, new)
    olds, news = _sides(old), _sides(new)
    couples = [
        (side, news.pop((op, names[backend]), _ABSENT) if backend in names else _ABSENT)
        for (op, backend), side in olds.items()
    ]
    couples += [(_ABSENT, side) for side in news.values()]
    followed = [follow(before, after) for before, after in couples]
    lost = [list(losses(before.cells, after.cells)) for before, after in couples]
    gaps = [gap for couple, its in zip(couples, lost, strict=True) for gap in _gaps(*couple, its)]
    common = sum(
        tried(before.cells.get(dtype)) and judged(cell)
        for before, after in couples
        for dtype, cell in after.cells.items()
    )
    every_loss = tuple(loss for its in lost for loss in its)
    unchecked = tuple(by_rank(finding for each in followed for finding in each.not_rechecked))
    return Diff(
        new=tuple(by_rank(finding for each in followed for finding in each.new)),
        worse=_ranked(change for each in followed for change in each.worse),
        lost=every_loss,
        fixed=tuple(by_rank(finding for each in followed for finding in each.fixed)),
        better=_ranked(change for each in followed for change in each.better),
        first_seen=tuple(by_rank(finding for each in followed for finding in each.first_seen)),
        not_rechecked=unchecked,
        not_compared=tuple(sorted(gaps, key=lambda g: (g.only_in != "old", g.op, g.backend))),
        compared=common + sum(len(loss.dtypes) for loss in every_loss if loss.part is None),
        pairs=tuple(names.items()),
        caveats=tuple(_caveats(old, new, unchecked=bool(unchecked))),
    )


def _sides(results: Results) -> dict[tuple[str, str], Side]:
    cells = grouped(results.cells, lambda cell: (cell.op, cell.backend))
    findings = grouped(results.findings, lambda finding: (finding.op, finding.backend))
    sweeps = grouped(results.sweeps, lambda sweep: (sweep.op, sweep.backend))
    # An id opens with its op.
    replayed = grouped(results.replayed, lambda r: (r.finding.partition("/")[0], r.backend))
    builds = {b.name: (b.version, b.packages) for b in results.backends}
    sides = {}
    for place in sorted({*cells, *findings}):
        (op, backend), requests = place, covering(results, *place)
        sides[place] = Side(
            cells={cell.dtype: cell for cell in cells[place]},
            findings=by_rank(findings[place]),
            sweeps=sweeps[place],
            replayed=replayed[place],
            requests=requests,
            more_inputs=any(op in request.replays for request in requests),
            build=builds.get(backend),
        )
    return sides


def _ranked(changes: Iterable[Change]) -> tuple[Change, ...]:
    return tuple(sorted(changes, key=lambda c: ((c.new or c.old).rank, identity(c.old))))


def _gaps(old: Side, new: Side, lost: list[Loss]) -> Iterator[Gap]:
    gone = {dtype for loss in lost for dtype in loss.dtypes}
    sides: dict[Literal["old", "new"], tuple[Side, Side]] = {"old": (old, new), "new": (new, old)}
    for name, (this, other) in sides.items():
        alone = [
            cell
            for dtype, cell in this.cells.items()
            if judged(cell) and not judged(other.cells.get(dtype)) and dtype not in gone
        ]
        if alone:
            yield Gap(alone[0].op, alone[0].backend, tuple(cell.dtype for cell in alone), name)


def _caveats(old: Results, new: Results, *, unchecked: bool) -> Iterable[str]:
    if not old.complete:
        yield "The old run is incomplete."
    if old.errors:
        yield "The old run had harness errors."
    if unchecked and not new.replayed and (old.seed, old.profile) != (new.seed, new.profile):
        yield (
            f"The runs drew different inputs ({old.profile}, seed {old.seed}; {new.profile}, seed "
            f"{new.seed}). To learn what is fixed, give the new run the old one as its --baseline."
        )
