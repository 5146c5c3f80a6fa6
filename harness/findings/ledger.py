"""Keeps count for one op on one backend, and groups its failures by cause."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from harness.backends.call import Call
from harness.cases.case import Case
from harness.checks.failure import Elements, Evidence, Failure, Verdict
from harness.checks.subject import Subject
from harness.findings.inputs import CLASSES
from harness.findings.matching import covered, fits_call
from harness.findings.pins import strays
from harness.findings.sighting import Sighting, sighting
from harness.numerics.dtypes import Array, DType, widen
from harness.results.model import Power
from harness.spec.known import Known, Pin

_SMALL = (-1074, -512, -256, -149, -126, -96, -64, -48, -32, -24, -16, -12, -8, -6)
_BANDS = np.array([*_SMALL, *range(-4, 9), 10, 12, 16, 24, 32, 64, 128, 512])
_BAND_OF = np.searchsorted(_BANDS, np.maximum(np.arange(2048) - 1023, -1074), "right") - 1
_MOST_READABLE = ("float32", "float64", "complex128", "complex64", "int64", "int32")


Listener = Callable[[Subject, Call, Sequence[Failure]], None]
"""Is told of each call that was judged, and of what was wrong with it."""


class Cause(NamedTuple):
    check: str
    symptom: str
    inputs: str


@dataclass(frozen=True, eq=False)
class Specimen:
    """The part of a failure that has one cause, and that one known entry covers, or none."""

    subject: Subject
    failure: Failure
    cause: Cause
    entry: Known | None
    place: int | None
    """Its most telling element."""
    max_ulp: float | None

    @property
    def call(self) -> Call:
        return self.failure.call

    @property
    def awkwardness(self) -> tuple[Any, ...]:
        """The specimen for which this is least becomes the witness."""
        call, name = self.call, self.call.dtype.name
        rank = _MOST_READABLE.index(name) if name in _MOST_READABLE else len(_MOST_READABLE)
        error = -np.log2(self.max_ulp or 1) // 4 if self.cause.symptom == "inaccurate" else 0
        plainness = call.form.writes, bool(call.form.receiver), len(call.wrt)
        # A loop that never ends in a wide dtype may be only slow in a narrow one.
        width = -call.dtype.real.bits if self.cause.symptom == "hang" else 0
        return self.entry is not None, width, rank, plainness, error, call.case.bulk, call.case.size


@dataclass
class Group:
    witness: Specimen
    dtypes: dict[DType, bool] = field(default_factory=dict)
    """Each dtype in which it occurs, and whether it is new there."""
    forms: dict[str, None] = field(default_factory=dict)
    entries: dict[str, Known] = field(default_factory=dict)
    max_ulp: float | None = None


@dataclass
class Tally:
    """The counts of one cell."""

    calls: int = 0
    elements: int = 0
    screened: int = 0
    undecided: int = 0
    max_ulp: float | None = None
    by_band: Array | None = None
    power: Power | None = None
    sources: dict[str, None] = field(default_factory=dict)
    """Of the documented differences that applied."""
    unsupported: str | None = None
    """Why some variant could not run. The cell is unsupported if none could."""
    not_run: str | None = None
    covered: dict[str, None] = field(default_factory=dict)
    lacks: dict[str, str] = field(default_factory=dict)
    unjudged: dict[str, None] = field(default_factory=dict)
    """Why some of its inputs got no verdict."""

    @property
    def ulp_by_input(self) -> list[tuple[int, float]]:
        worst = [] if self.by_band is None else np.minimum(self.by_band, 1e308).tolist()
        return [(int(_BANDS[n]), float(f"{e:.3g}")) for n, e in enumerate(worst) if e >= 0]


class Ledger:
    def __init__(self, known: Sequence[Known]) -> None:
        self.known = known
        self.tallies: dict[DType, Tally] = defaultdict(Tally)
        self.groups: dict[Cause, Group] = {}
        self.pins: dict[Case, tuple[Known, Pin]] = {}
        self.listener: Listener | None = None

    def enter(self, subject: Subject, call: Call, verdict: Verdict) -> None:
        tally, case = self.tallies[call.dtype], call.case
        tally.calls += len(next(case.arrays())[1]) if case.rows else 1
        tally.elements += verdict.elements
        tally.screened += verdict.screened
        tally.undecided += verdict.undecided
        if verdict.max_ulp is not None and case.purpose == "values":
            tally.max_ulp = max(tally.max_ulp or 0, verdict.max_ulp)
            if subject.by_element and (case.bulk or case.lean) and call.layout == case.layouts[0]:
                _plot(tally, next(case.arrays())[1], verdict.errors)
        if self.listener and verdict.elements and not verdict.failures:
            self.listener(subject, call, [])
        self.record(subject, verdict.failures)

    def record(self, subject: Subject, failures: Sequence[Failure]) -> None:
        if self.listener and failures:
            self.listener(subject, failures[0].call, failures)
        for failure in failures:
            self._group(subject, failure)

    def _group(self, subject: Subject, failure: Failure) -> None:
        for specimen in self.specimens(subject, failure):
            group = self.groups.setdefault(specimen.cause, Group(specimen))
            if specimen.awkwardness < group.witness.awkwardness:
                group.witness = specimen
            dtype = failure.call.dtype
            group.dtypes[dtype] = group.dtypes.get(dtype, False) or specimen.entry is None
            group.forms[failure.call.form.text] = None
            if specimen.entry:
                group.entries[specimen.entry.label] = specimen.entry
            if specimen.max_ulp is not None:
                group.max_ulp = max(group.max_ulp or 0, specimen.max_ulp)

    def is_news(self, subject: Subject, failure: Failure) -> bool:
        """Whether recording it would add a finding, a dtype, a known entry or a new part."""
        for specimen in self.specimens(subject, failure):
            group, dtype = self.groups.get(specimen.cause), failure.call.dtype
            if group is None or dtype not in group.dtypes:
                return True
            entry = specimen.entry
            if not (entry.label in group.entries if entry else group.dtypes[dtype]):
                return True
        return False

    def excused(self, subject: Subject, failure: Failure) -> Array:
        """What known entries cover. Of an elementwise call that gave no answer, each input."""
        return self._owners(sighting(subject, failure, each=True)) < len(self.known)

    def _owners(self, seen: Sighting) -> Array:
        """For each element, the number of the first entry that covers it, or one past the last."""
        owners = np.full(len(seen.classes), len(self.known))
        for number, entry in reversed(list(enumerate(self.known))):
            owners[covered(entry, seen)] = number
        return owners

    def owned(self, subject: Subject, failure: Failure) -> tuple[Sighting, Array]:
        wrong, seen = failure.about, sighting(subject, failure)
        owners = self._owners(seen)
        if subject.by_element and isinstance(wrong, Evidence) and owners[0] < len(self.known):
            # One element must meet the whole region, and not one for x and another for y.
            owners[0] = self._owners(sighting(subject, failure, each=True)).min()
        if pinned := self.pins.get(failure.call.case):
            entry, pin = pinned
            strayed = strays(pin, failure) & fits_call(entry, seen, any_symptom=True)
            owners[strayed] = len(self.known)
        return seen, owners

    def specimens(self, subject: Subject, failure: Failure) -> Iterator[Specimen]:
        wrong, (seen, owners) = failure.about, self.owned(subject, failure)
        kinds = np.full(len(owners), CLASSES.index(seen.merged)) if seen.merged else seen.classes
        parts = owners * len(CLASSES) + kinds
        for part in np.unique(parts).tolist():
            owner, kind = divmod(part, len(CLASSES))
            place, worst = (
                _telling(wrong, parts == part) if isinstance(wrong, Elements) else (None, None)
            )
            cause = Cause(failure.check, failure.symptom, CLASSES[kind])
            yield Specimen(subject, failure, cause, [*self.known, None][owner], place, worst)


def _telling(wrong: Elements, chosen: Array) -> tuple[int, float | None]:
    """The place of the largest finite error among the chosen elements, and that error."""
    errors = np.where(np.isfinite(wrong.errors[chosen]), wrong.errors[chosen], 0)
    return int(wrong.places[chosen][errors.argmax()]), float(errors.max()) or None


def _plot(tally: Tally, operand: Array, errors: Array | None) -> None:
    values = widen(operand)
    if errors is None or values.dtype.kind != "f" or values.shape != errors.shape:
        return
    if tally.by_band is None:
        tally.by_band = np.full(len(_BANDS), -1.0)
    usable = np.isfinite(values) & np.isfinite(errors)
    bands = _BAND_OF[(values[usable].view(np.int64) >> 52) & 0x7FF]
    np.maximum.at(tally.by_band, bands, errors[usable])
