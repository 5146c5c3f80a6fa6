"""Compares two runs: what is new, fixed, worse and better, and what could not be compared."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from harness.results.model import Cell, Finding, Results

JUDGED = frozenset({"passed", "differs", "known", "failed"})
"""The statuses of a cell that ran. Any other cell is no evidence, for or against a bug."""

CLEARLY = 2.0
"""A worst error is the maximum of a sample, so a smaller ratio than this is put down to chance."""

Identity = tuple[str, str, str, str, str]
Coverage = Mapping[tuple[str, str], list[str]]


@dataclass(frozen=True)
class Change:
    """A finding that both runs have, and how it differs, in a phrase."""

    old: Finding
    new: Finding
    how: str


@dataclass(frozen=True)
class Gap:
    """Cells of one op and backend that only one of the runs judged."""

    op: str
    backend: str
    dtypes: tuple[str, ...]
    only_in: Literal["old", "new"]


@dataclass(frozen=True)
class Diff:
    new: tuple[Finding, ...]
    """Every finding that the old run lacks. `op-harness diff` exits with 1 if there is any."""
    first_seen: tuple[Finding, ...]
    """Those of `new` on cells that the old run never judged: they need not be regressions."""
    fixed: tuple[Finding, ...]
    worse: tuple[Change, ...]
    better: tuple[Change, ...]
    not_compared: tuple[Gap, ...]
    not_rechecked: tuple[Finding, ...]
    """Old findings that the new run lacks, but did not look for in every dtype."""
    pairs: tuple[tuple[str, str], ...]
    """The backends that were compared, as (old name, new name)."""
    caveats: tuple[str, ...]


def identity(finding: Finding, backend: str | None = None) -> Identity:
    return finding.op, backend or finding.backend, finding.check, finding.symptom, finding.inputs


def by_rank(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (finding.rank, identity(finding)))


def _judged(cell: Cell) -> bool:
    return cell.status in JUDGED


def _answered(cell: Cell) -> bool:
    """A cell whose every call crashed or raised hides the bugs that it had before."""
    return _judged(cell) and (cell.elements > 0 or not cell.findings)


def coverage(results: Results, counts: Callable[[Cell], bool] = _judged) -> Coverage:
    """The dtypes that were judged, for each op and backend."""
    dtypes = defaultdict(list)
    for cell in results.cells:
        if counts(cell):
            dtypes[cell.op, cell.backend].append(cell.dtype)
    return dict(dtypes)


def diff(old: Results, new: Results) -> Diff:
    forward = _pair(old, new)
    backward = {after: before for before, after in forward.items()}
    old_cells, new_cells = coverage(old), coverage(new)
    old_by_new_name = _renamed(old_cells, forward)
    unmatched = {identity(finding): finding for finding in by_rank(old.findings)}

    appeared, first_seen, worse, better = [], [], [], []
    for after in by_rank(new.findings):
        ran_before = old_by_new_name.get((after.op, after.backend), [])
        before = None
        if after.backend in backward:
            before = unmatched.pop(identity(after, backward[after.backend]), None)
        if before is None:
            appeared.append(after)
            if not set(after.dtypes or ran_before) & set(ran_before):
                first_seen.append(after)
        elif how := _exceeds(after, before, ran_before):
            worse.append(Change(before, after, _phrase("now also in", how, before, after)))
        elif how := _exceeds(before, after, new_cells.get((after.op, after.backend), [])):
            better.append(Change(before, after, _phrase("no longer in", how, before, after)))

    new_by_old_name = _renamed(new_cells, backward)
    answered = _renamed(coverage(new, _answered), backward)
    fixed, not_rechecked = [], []
    for before in unmatched.values():
        ran = answered.get((before.op, before.backend), [])
        if ran and set(before.dtypes) <= set(ran) and _as_thorough(before, old, new, forward):
            fixed.append(before)
        else:
            not_rechecked.append(before)

    return Diff(
        new=tuple(appeared),
        first_seen=tuple(first_seen),
        fixed=tuple(fixed),
        worse=tuple(worse),
        better=tuple(better),
        not_compared=(
            *_gaps(old_cells, new_by_old_name, "old"),
            *_gaps(new_cells, old_by_new_name, "new"),
        ),
        not_rechecked=tuple(not_rechecked),
        pairs=tuple(forward.items()),
        caveats=tuple(_caveats(old, new, paired=bool(forward), fixed=bool(fixed))),
    )


def _pair(old: Results, new: Results) -> dict[str, str]:
    """Old backend name -> new: by name, or else where each run has one backend of a `base`."""
    old_ran, new_ran = ([b for b in run.backends if b.status == "ran"] for run in (old, new))
    pairs = {a.name: b.name for a in old_ran for b in new_ran if a.name == b.name}
    # A lane that both runs name is only ever itself, even where it is missing from one.
    old_names, new_names = ({b.name for b in run.backends} for run in (old, new))
    missing = {b.name for run in (old, new) for b in run.backends if b.status == "missing"}
    taken = pairs.keys() | (missing & old_names & new_names)
    for base in dict.fromkeys(b.base or b.name for b in old_ran):
        before, after = (
            [b.name for b in ran if (b.base or b.name) == base] for ran in (old_ran, new_ran)
        )
        if len(before) == len(after) == 1 and taken.isdisjoint(before + after):
            pairs[before[0]] = after[0]
    return pairs


def _renamed(cells: Coverage, names: Mapping[str, str]) -> Coverage:
    return {(op, names[name]): dtypes for (op, name), dtypes in cells.items() if name in names}


def _exceeds(this: Finding, other: Finding, other_ran: list[str]) -> tuple[list[str], bool] | None:
    """The dtypes that only `this` has, and whether its error is clearly larger, if either."""
    extra = [dtype for dtype in this.dtypes if dtype in other_ran and dtype not in other.dtypes]
    larger = (
        this.max_ulp is not None
        and other.max_ulp is not None
        and this.max_ulp > max(CLEARLY * other.max_ulp, other.max_ulp + 1)
        # The worst error is over all dtypes, and may be in one that the other run left out.
        and set(this.dtypes) <= set(other_ran)
    )
    return (extra, larger) if extra or larger else None


def _phrase(lead: str, how: tuple[list[str], bool], before: Finding, after: Finding) -> str:
    dtypes, error = how
    parts = [f"{lead} {', '.join(dtypes)}"] if dtypes else []
    if error:
        parts.append(f"worst error went from {before.max_ulp:.3g} to {after.max_ulp:.3g} ULP")
    return "; ".join(parts)


def _as_thorough(finding: Finding, old: Results, new: Results, names: Mapping[str, str]) -> bool:
    """A sample cannot clear what a sweep found, nor a sweep the checks that it does not make."""
    swept = {
        sweep.dtype
        for sweep in old.sweeps
        if (sweep.op, sweep.backend, "value") == (finding.op, finding.backend, finding.check)
        and sweep.dtype in finding.dtypes
        and any(failing.symptom == finding.symptom for failing in sweep.failing)
    }
    if not swept:
        return new.profile != "sweep"
    return swept <= {
        sweep.dtype
        for sweep in new.sweeps
        if sweep.complete and (sweep.op, sweep.backend) == (finding.op, names[finding.backend])
    }


def _gaps(these: Coverage, others: Coverage, side: Literal["old", "new"]) -> Iterable[Gap]:
    for (op, backend), dtypes in sorted(these.items()):
        if alone := tuple(d for d in dtypes if d not in others.get((op, backend), [])):
            yield Gap(op, backend, alone, side)


def _caveats(old: Results, new: Results, *, paired: bool, fixed: bool) -> Iterable[str]:
    if not paired:
        yield "No backend of the old run pairs with one of the new run, by name or by base."
    for side, run in (("old", old), ("new", new)):
        if not run.complete:
            yield f"The {side} run was interrupted."
        if run.errors:
            yield f"The {side} run had harness errors."
    if fixed and (old.seed, old.profile) != (new.seed, new.profile):
        yield (
            f"The runs drew different inputs ({old.profile}, seed {old.seed}; {new.profile}, seed "
            f"{new.seed}). Unless the new run had the old as its --baseline, a finding that needs "
            "a rare input can look fixed."
        )
