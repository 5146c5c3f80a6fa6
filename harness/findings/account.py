"""Everything that is learnt about one op on one backend, and its summing up as cells."""

from collections.abc import Iterable, Iterator, Sequence

from harness.backends.process import Worker
from harness.backends.runner import Runner
from harness.cases.case import Case
from harness.checks.subject import Subject
from harness.checks.trial import Judged, Trial
from harness.findings.behaviour import Observer
from harness.findings.finding import identifier
from harness.findings.ledger import Ledger
from harness.findings.matching import entries_for
from harness.findings.pins import pinned_cases
from harness.numerics.dtypes import DType, expand
from harness.results.model import Cell, CellStatus, KnownUse
from harness.spec.catalogue import MAIN, Catalogue

_HURRIED = "hangs, so its slow calls were stopped early and some inputs were not judged"


class Account:
    def __init__(
        self, op: str, worker: Worker, catalogue: Catalogue, dtypes: Sequence[DType], known: bool
    ) -> None:
        backend = worker.backend
        self.op, self.name, self.dtypes, self.record = op, backend.name, dtypes, worker.record
        self.runner = Runner(worker, catalogue.profile(backend.library))
        self.ledger = Ledger(entries_for(op, backend, self.record, catalogue) if known else [])
        self.observer = Observer()
        self.warnings: dict[str, None] = {}
        self._reach = expand(backend.dtypes)
        for dtype in dtypes:
            if self.record.status != "ran":
                self.ledger.tallies[dtype].not_run = self.record.reason
            elif dtype not in self._reach:
                self.ledger.tallies[dtype].not_run = f"{self.name} is not run in this dtype"

    def runs(self, dtype: DType) -> bool:
        return dtype in self.dtypes and self.ledger.tallies[dtype].not_run is None

    def trial(self, subject: Subject, dtype: DType) -> Trial:
        return Trial(subject, dtype, self.ledger.is_news)

    def pinned(self, trial: Trial) -> Iterator[Case]:
        subject, dispatch = trial.subject, self.record.dispatch
        for case, entry, pin in pinned_cases(
            self.ledger.known, subject.name, subject.variant, trial.dtype, dispatch
        ):
            self.ledger.pins[case] = entry, pin
            yield case

    def enter(self, subject: Subject, judged: Iterable[Judged]) -> None:
        for call, outcome, verdict in judged:
            tally = self.ledger.tallies[call.dtype]
            if subject.name == MAIN:
                self.observer.see(subject, call, outcome, verdict)
            if outcome.trouble == "memory":
                tally.undecided += call.case.size
                self.warnings[f"{self.op} on {self.name} ran out of memory in {call.dtype}"] = None
            elif outcome.hurried:
                self.warnings[f"{self.op} on {self.name} {_HURRIED}"] = None
            elif call.case.purpose != "nan_policy":
                self.ledger.enter(subject, call, verdict)
                if call.case.sample or not tally.sources:
                    tally.sources |= dict.fromkeys(subject.duty_of(call).contract.sources)

    def cells(self) -> Iterator[Cell]:
        for dtype in self.dtypes:
            tally = self.ledger.tallies[dtype]
            groups = {cause: g for cause, g in self.ledger.groups.items() if dtype in g.dtypes}
            status: CellStatus
            reason = "; ".join(tally.sources) or None
            if any(group.dtypes[dtype] for group in groups.values()):
                status = "failed"
            elif tally.not_run:
                status, reason = "not run", tally.not_run
            elif groups:
                status = "known"
            elif tally.elements:
                status = "differs" if tally.sources else "passed"
            elif tally.undecided:
                status, reason = "not run", "no input could be judged"
            else:
                status, reason = "unsupported", tally.unsupported or "its rules specify no result"
            yield Cell(
                op=self.op,
                backend=self.name,
                dtype=dtype.name,
                status=status,
                calls=tally.calls,
                elements=tally.elements,
                max_ulp=tally.max_ulp and float(f"{min(tally.max_ulp, 1e308):.4g}"),
                screened=tally.screened,
                undecided=tally.undecided,
                reason=reason,
                findings=[identifier(self.op, self.name, cause) for cause in groups],
                ulp_by_input=tally.ulp_by_input,
                power=tally.power,
            )

    def known_uses(self) -> Iterator[KnownUse]:
        """The entries that had their chance: every dtype that they name was selected."""
        fired = {place for group in self.ledger.groups.values() for place in group.entries}
        ran = {dtype for dtype, tally in self.ledger.tallies.items() if tally.calls}
        for entry in self.ledger.known:
            # A wrapper need not reach every bug of its library, nor a run one that comes and goes.
            owed = entry.repeats and entry.library == self.record.library
            if entry.label in fired or (owed and ran.intersection(expand(entry.dtypes))):
                yield KnownUse(
                    op=self.op, backend=self.name, entry=entry.label, fired=entry.label in fired
                )
