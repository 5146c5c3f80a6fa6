"""Everything that is learnt about one op on one backend, and its summing up as cells."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase

from harness.backends.call import Call
from harness.backends.process import Worker
from harness.backends.runner import UNANSWERED, Outcome, Runner
from harness.cases.case import Case
from harness.checks.errors import first_line
from harness.checks.failure import Verdict
from harness.checks.subject import Subject
from harness.checks.trial import Judged, Trial
from harness.findings.behaviour import Observer
from harness.findings.finding import identifier
from harness.findings.ledger import Ledger, Tally
from harness.findings.matching import entries_for
from harness.findings.pins import pinned_cases
from harness.numerics.dtypes import DTYPES, DType, expand
from harness.results.model import Cell, CellStatus, KnownUse, Unjudged
from harness.spec.catalogue import MAIN, Catalogue

_HURRIED = "hangs, so its slow calls were stopped early and some inputs were not judged"
_MOST_UNDECIDED = 0.1
_CHECKS = {"invalid": "errors"} | {c: c for c in ("promotion", "casting", "nan_policy")}
"""For a case's purpose, the check that it stands for."""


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
        return Trial(subject, dtype, self.ledger)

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
            if outcome.trouble in UNANSWERED:
                tally.unjudged[f"a call got no answer: {first_line(outcome)}"] = None
                continue
            if outcome.hurried:
                self.warnings[f"{self.op} on {self.name} {_HURRIED}"] = None
                continue
            if subject.name == MAIN:
                self.observer.see(subject, call, outcome, verdict)
            _note_coverage(tally, subject, call, outcome, verdict)
            if call.case.purpose != "nan_policy":
                self.ledger.enter(subject, call, verdict)
                if call.case.sample or not tally.sources:
                    tally.sources |= dict.fromkeys(subject.duty_of(call).contract.sources)

    def close(self, trial: Trial) -> None:
        """Note what a finished trial did not get to."""
        tally, support = self.ledger.tallies[trial.dtype], trial.support
        tally.unsupported = support.refusal or tally.unsupported
        for form, outcome in support.lacking.items():
            said = tally.lacks[trial.subject.label(form)] = first_line(outcome)
            if outcome.trouble == "broken":
                tally.not_run = f"an import fails: {said}"
                tally.unjudged[tally.not_run] = None
            elif outcome.trouble == "uncaptured" or said.startswith(ModuleNotFoundError.__name__):
                self.warnings[
                    f"{self.op} on {self.name} skips calls: {said.partition(': ')[2]}"
                ] = None
        if trial.abandoned:
            tally.unjudged["so many calls hung that the rest were not made"] = None

    def unjudged(self, cells: Sequence[Cell]) -> Iterator[Unjudged]:
        """A cell that has failed is left out: it is red already, and its findings say why."""
        for cell in cells:
            causes = list(self.ledger.tallies[DTYPES[cell.dtype]].unjudged)
            if cell.undecided > _MOST_UNDECIDED * (cell.elements + cell.undecided):
                causes.append("over a tenth of its inputs could not be decided")
            if cell.status == "unsupported" and self._requires(DTYPES[cell.dtype], cell):
                causes.append(
                    f"its configuration requires it, but it is unsupported: {cell.reason}"
                )
            if causes and cell.status != "failed":
                yield Unjudged(op=self.op, backend=self.name, dtype=cell.dtype, cause=causes[0])

    def _requires(self, dtype: DType, cell: Cell) -> bool:
        """A pattern does not demand what the specs have no form for. An op's own name does."""
        return any(
            dtype in expand(dtypes)
            and (pattern == self.op or (cell.lacks and fnmatchcase(self.op, pattern)))
            for pattern, dtypes in self.runner.backend.requires.items()
        )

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
                covered=sorted(tally.covered),
                lacks={key: said for key, said in tally.lacks.items() if key not in tally.covered},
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


def _note_coverage(
    tally: Tally, subject: Subject, call: Call, outcome: Outcome, verdict: Verdict
) -> None:
    judged = bool(verdict.elements or verdict.failures)
    if call.wrt:
        check = "gradient" if len(call.wrt) == 1 else "second derivative"
        if judged:
            tally.covered[check] = None
        elif outcome.trouble:
            tally.lacks[check] = first_line(outcome)
    elif asked := _CHECKS.get("invalid" if call.out and call.out.invalid else call.case.purpose):
        tally.covered[asked] = None
    elif judged:
        tally.covered[subject.label(call.form.name)] = None
