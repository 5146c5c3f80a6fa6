"""Follows the findings of one op on one backend from an old run to a new one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from harness.results.cells import ByDtype, answered, judged, tried
from harness.results.growth import exceeds, grew_on_other_inputs
from harness.results.model import Finding, Replayed, Request, Sweep

_CLASSES_OF_A_CALL = {"any", "complex argument", "python scalar", "mixed dtypes"}
"""An input that one symptom puts in one of these classes, another may put in any class."""
_NO_ANSWER = {"crash", "error"}


@dataclass(frozen=True)
class Side:
    """What one run has about one op on one backend."""

    cells: ByDtype
    findings: Sequence[Finding]
    sweeps: Sequence[Sweep]
    replayed: Sequence[Replayed]
    requests: Sequence[Request]
    more_inputs: bool
    """Whether it tried a baseline's witnesses, which are inputs that no seed draws."""
    build: object
    """The versions of the library and its packages."""

    @property
    def draws(self) -> set[tuple[str, int]]:
        return {(request.profile, request.seed) for request in self.requests}

    @property
    def profiles(self) -> set[str]:
        return {request.profile for request in self.requests}


@dataclass(frozen=True)
class Change:
    """An old finding, what it has become, and how the two differ, in a phrase."""

    old: Finding
    new: Finding | None
    """None if only the replay of its witness shows the change."""
    how: str


@dataclass
class Changes:
    new: list[Finding] = field(default_factory=list)
    first_seen: list[Finding] = field(default_factory=list)
    fixed: list[Finding] = field(default_factory=list)
    worse: list[Change] = field(default_factory=list)
    better: list[Change] = field(default_factory=list)
    not_rechecked: list[Finding] = field(default_factory=list)


def follow(old: Side, new: Side) -> Changes:
    changes, gone = Changes(), {_cause(finding): finding for finding in old.findings}
    for after in new.findings:
        if (before := gone.pop(_cause(after), None)) is None:
            comparable = _looked_for(after, old) and not _by_chance(after, old, new)
            (changes.new if comparable else changes.first_seen).append(after)
        elif how := "; ".join(_worsenings(before, after, old, new)):
            changes.worse.append(Change(before, after, how))
        elif how := "; ".join(_improvements(before, after, old, new)):
            changes.better.append(Change(before, after, how))
    appeared = [*changes.new, *changes.first_seen]
    for before in gone.values():
        _follow_gone(before, appeared, old, new, changes)
    heirs = [change.new for change in (*changes.worse, *changes.better)]
    changes.new = [finding for finding in changes.new if finding not in heirs]
    changes.first_seen = [finding for finding in changes.first_seen if finding not in heirs]
    return changes


def _cause(finding: Finding) -> tuple[str, str, str]:
    return finding.check, finding.symptom, finding.inputs


def _same_inputs(this: Side, other: Side) -> bool:
    """Whether all that `this` tried, `other` tried too."""
    return this.draws == other.draws and not this.more_inputs


def _replay(before: Finding, new: Side) -> Replayed | None:
    """The new run's baseline may have been a third run, with another witness under this id."""
    key = before.id, before.witness.digest
    return next((r for r in new.replayed if (r.finding, r.witness) == key), None)


def _looked_for(after: Finding, old: Side) -> bool:
    if old.profiles == {"sweep"} and after.check not in ("value", *_NO_ANSWER):
        return False
    return any(tried(old.cells.get(dtype)) for dtype in after.dtypes or old.cells)


def _by_chance(after: Finding, old: Side, new: Side) -> bool:
    """Whether it is a known bug of an unchanged library, on inputs that the old run did not try."""
    return after.status == "known" and old.build == new.build and not _same_inputs(new, old)


def _worsenings(before: Finding, after: Finding, old: Side, new: Side) -> Iterator[str]:
    if (before.status, after.status) == ("known", "new") and all(r.known for r in new.requests):
        yield "it was known, and is now more than what is known"
    extra = [d for d in after.dtypes if d not in before.dtypes and judged(old.cells.get(d))]
    if extra and not _by_chance(after, old, new):
        yield f"now also in {', '.join(extra)}"
    replay = _replay(before, new)
    if replay and replay.now == "worse":
        yield _replay_phrase(replay)
    elif _larger(after, before, new, old, replay):
        yield _error_phrase(before, after)


def _improvements(before: Finding, after: Finding, old: Side, new: Side) -> Iterator[str]:
    fewer = [d for d in before.dtypes if d not in after.dtypes and answered(new.cells.get(d))]
    if fewer and _same_inputs(old, new):
        yield f"no longer in {', '.join(fewer)}"
    replay = _replay(before, new)
    if replay and replay.now in ("right", "better"):
        yield _replay_phrase(replay)
    elif not replay and _larger(before, after, old, new, None):
        yield _error_phrase(before, after)


def _larger(this: Finding, other: Finding, its: Side, others: Side, replay: object) -> bool:
    # The worst error is over all dtypes, and may be in one that the other run left out.
    if not all(judged(others.cells.get(dtype)) for dtype in this.dtypes):
        return False
    if _same_inputs(its, others):
        return exceeds(this.max_ulp, other.max_ulp)
    if ("sweep" in its.profiles) != ("sweep" in others.profiles):
        return False
    alike = its.profiles == others.profiles
    replayed = replay is not None and its.draws != others.draws
    return grew_on_other_inputs(
        this, other, its.cells, others.cells, alike=alike, replayed=replayed
    )


def _follow_gone(
    before: Finding, appeared: list[Finding], old: Side, new: Side, changes: Changes
) -> None:
    """An id that has gone may be the same fault with another symptom."""
    replay = _replay(before, new)
    heirs = [after for after in new.findings if _may_be(before, after, after in appeared)]
    heirs.sort(key=lambda after: (after not in appeared, after.inputs != before.inputs))
    graver = [after for after in heirs if after in changes.new and _graver(after, before)]
    if replay and replay.now == "worse":
        heir = next(iter(graver or heirs), None)
        changes.worse.append(Change(before, heir, _replay_phrase(replay)))
    elif replay and replay.now == "better":
        heir = next((after for after in heirs if _remnant(before, after)), None)
        changes.better.append(Change(before, heir, _replay_phrase(replay)))
    elif not replay and graver:
        how = f"its symptom was {before.symptom}, and is now {graver[0].symptom}"
        changes.worse.append(Change(before, graver[0], how))
    else:
        right = replay.now == "right" if replay else not heirs and _drawn_again(before, old, new)
        cleared = right and _as_thorough(before, old, new)
        (changes.fixed if cleared else changes.not_rechecked).append(before)


def _may_be(before: Finding, after: Finding, appeared: bool) -> bool:
    """Whether the inputs of `before` could be among those of `after`."""
    checks, classes = {before.check, after.check}, {before.inputs, after.inputs}
    if not set(before.dtypes) & set(after.dtypes):
        return False
    if len(checks) > 1:
        return appeared and ("gradient" not in checks or bool(checks & _NO_ANSWER))
    return len(classes) == 1 or bool(classes & _CLASSES_OF_A_CALL)


def _graver(after: Finding, before: Finding) -> bool:
    return after.rank < before.rank or exceeds(after.max_ulp, before.max_ulp)


def _remnant(before: Finding, after: Finding) -> bool:
    """Whether `after` is no more than a milder form of `before`."""
    return (
        after.check == before.check
        and after.inputs in (before.inputs, *_CLASSES_OF_A_CALL)
        and after.rank > before.rank
        and set(after.dtypes) <= set(before.dtypes)
        and (before.status, after.status) != ("known", "new")
    )


def _drawn_again(before: Finding, old: Side, new: Side) -> bool:
    """The old run may owe the finding to a witness of its own baseline, which no seed draws."""
    inherited = any(r.finding == before.id and r.now != "right" for r in old.replayed)
    return bool(_swept(before, old)) or (old.draws <= new.draws and not inherited)


def _swept(before: Finding, old: Side) -> set[str]:
    return {
        sweep.dtype
        for sweep in old.sweeps
        if before.check == "value" and sweep.dtype in before.dtypes
        if any(failing.symptom == before.symptom for failing in sweep.failing)
    }


def _as_thorough(before: Finding, old: Side, new: Side) -> bool:
    """A sample cannot clear what a sweep found, nor a sweep the checks that it does not make."""
    if not new.cells or not all(answered(new.cells.get(dtype)) for dtype in before.dtypes):
        return False
    if swept := _swept(before, old):
        return swept <= {sweep.dtype for sweep in new.sweeps if sweep.complete}
    return new.profiles != {"sweep"}


def _replay_phrase(replay: Replayed) -> str:
    return f"its old witness is now {replay.now}" + f": {replay.how}" * bool(replay.how)


def _error_phrase(before: Finding, after: Finding) -> str:
    return f"worst error went from {before.max_ulp:.3g} to {after.max_ulp:.3g} ULP"
