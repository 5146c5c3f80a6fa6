"""Everything that is learnt about one op on one backend, and its summing up as cells."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase

from harness.backends.call import Call
from harness.backends.fitting import fit
from harness.backends.outcome import UNANSWERED, Outcome
from harness.backends.process import Worker
from harness.backends.runner import Runner
from harness.cases.case import Case
from harness.checks.errors import first_line
from harness.checks.failure import Judgement
from harness.checks.implementation import Implementation
from harness.execute.cell_run import CellRun, Judged
from harness.findings.behaviour import BehaviourLog
from harness.findings.finding import identifier
from harness.findings.log import CellCounts, FailureLog
from harness.findings.matching import entries_for
from harness.findings.pins import pinned_cases
from harness.numerics.dtypes import DTYPES, DType, expand, governed
from harness.results.cells import LEFT_OUT
from harness.results.model import Cell, CellStatus, KnownUse, Unjudged
from harness.spec.catalogue import MAIN, Catalogue

_STOPPED_EARLY = "hangs, so its slow calls were stopped early and some inputs were not judged"
_MOST_UNDECIDED = 0.1
_CHECKS = {"invalid": "errors"} | {c: c for c in ("promotion", "casting", "nan_policy")}
"""For a case's purpose, the check that it stands for."""
_ORDERS = {1: "gradient", 2: "second derivative", 3: "third derivative"}


class BackendRun:
    def __init__(
        self, op: str, worker: Worker, catalogue: Catalogue, dtypes: Sequence[DType], known: bool
    ) -> None:
        backend = worker.backend
        self.op, self.name, self.dtypes, self.record = op, backend.name, dtypes, worker.record
        fitted = fit(worker, catalogue.profile(backend.library))
        self.runner = Runner(worker, fitted.profile)
        self.log = FailureLog(entries_for(op, backend, self.record, catalogue) if known else [])
        self.behaviours = BehaviourLog()
        self.warnings = dict.fromkeys(fitted.warnings)
        self._reach = governed(backend.dtypes)
        for dtype in dtypes:
            if self.record.status != "ran":
                self.log.counts[dtype].not_run = self.record.reason
            elif dtype not in self._reach:
                self.log.counts[dtype].not_run = f"{self.name} {LEFT_OUT}"
            elif fault := fitted.faults.get(dtype):
                self.log.counts[dtype].not_run = fault
                self.log.counts[dtype].unjudged[fault] = None

    def warn(self, text: str) -> None:
        """`text` continues a sentence that opens with "OP on BACKEND"."""
        self.warnings[f"{self.op} on {self.name}{text}"] = None

    def runs(self, dtype: DType) -> bool:
        return dtype in self.dtypes and self.log.counts[dtype].not_run is None

    def cell_run(self, impl: Implementation, dtype: DType) -> CellRun:
        return CellRun(impl, dtype, self.log)

    def pinned(self, cell_run: CellRun) -> Iterator[Case]:
        impl, dispatch = cell_run.impl, self.record.dispatch
        for case, entry, pin in pinned_cases(
            self.log.known, impl.name, impl.variant, cell_run.dtype, dispatch
        ):
            self.log.pins[case] = entry, pin
            yield case

    def enter(self, impl: Implementation, judged: Iterable[Judged]) -> None:
        for call, outcome, judgement in judged:
            counts = self.log.counts[call.dtype]
            optional = call.way or call.wrt or call.form.writes
            if outcome.trouble == "uncaptured" and (
                optional or impl.declines(outcome.message, call.dtype)
            ):
                _note_coverage(counts, impl, call, outcome, judgement)
                continue
            if outcome.trouble in UNANSWERED:
                counts.unjudged[f"a call got no answer: {first_line(outcome)}"] = None
                continue
            if outcome.stopped_early:
                self.warn(f" {_STOPPED_EARLY}")
                continue
            if impl.name == MAIN:
                self.behaviours.see(impl, call, outcome, judgement)
            _note_coverage(counts, impl, call, outcome, judgement)
            if call.case.purpose != "nan_policy":
                self.log.enter(impl, call, judgement)
                if call.case.sample or not counts.sources:
                    counts.sources |= dict.fromkeys(impl.owed_by(call).contract.sources)

    def close(self, cell_run: CellRun) -> None:
        """Note what a finished run of a cell did not get to."""
        counts, support = self.log.counts[cell_run.dtype], cell_run.support
        counts.unsupported = support.refusal or counts.unsupported
        for form, outcome in support.lacking.items():
            said = counts.lacks[cell_run.impl.label(form)] = first_line(outcome)
            if outcome.trouble == "broken":
                counts.not_run = f"an import fails: {said}"
                counts.unjudged[counts.not_run] = None
            elif outcome.trouble == "uncaptured" or said.startswith(ModuleNotFoundError.__name__):
                self.warn(f" skips calls: {said.partition(': ')[2]}")
        if cell_run.abandoned:
            counts.unjudged["so many calls hung or crashed that the rest were not made"] = None

    def unjudged(self, cells: Sequence[Cell]) -> Iterator[Unjudged]:
        """A cell that has failed is left out: it is red already, and its findings say why."""
        for cell in cells:
            causes = list(self.log.counts[DTYPES[cell.dtype]].unjudged)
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
            counts = self.log.counts[dtype]
            groups = {cause: g for cause, g in self.log.groups.items() if dtype in g.dtypes}
            status: CellStatus
            reason = "; ".join(counts.sources) or None
            if any(group.dtypes[dtype] for group in groups.values()):
                status = "failed"
            elif counts.not_run:
                status, reason = "not run", counts.not_run
            elif groups:
                status = "known"
            elif counts.elements:
                status = "differs" if counts.sources else "passed"
            elif counts.undecided:
                status, reason = "not run", "no input could be judged"
            else:
                status, reason = "unsupported", counts.unsupported or "its rules specify no result"
            yield Cell(
                op=self.op,
                backend=self.name,
                dtype=dtype.name,
                status=status,
                calls=counts.calls,
                elements=counts.elements,
                distinct=counts.distinct.count(),
                max_ulp=counts.max_ulp and float(f"{min(counts.max_ulp, 1e308):.4g}"),
                max_share=counts.max_share and float(f"{counts.max_share:.3g}"),
                screened=counts.screened,
                undecided=counts.undecided,
                reason=reason,
                findings=[identifier(self.op, self.name, cause) for cause in groups],
                covered=sorted(counts.covered),
                lacks={
                    key: said for key, said in counts.lacks.items() if key not in counts.covered
                },
                ulp_by_input=counts.ulp_by_input,
                power=counts.power,
            )

    def known_uses(self, every_dtype: Sequence[DType]) -> Iterator[KnownUse]:
        """The entries that had their chance: every dtype that they name was selected."""
        fired = {place for group in self.log.groups.values() for place in group.entries}
        ran = {dtype for dtype, counts in self.log.counts.items() if counts.calls}
        names = self.runner.backend.names
        for entry in self.log.known:
            # A wrapper need not reach every bug of its library, nor a run one that comes and goes.
            must_fire = entry.repeats and not set(entry.backends).isdisjoint(names)
            must_fire &= set(expand(entry.dtypes)).intersection(every_dtype) <= set(self.dtypes)
            if entry.label in fired or (must_fire and ran.intersection(expand(entry.dtypes))):
                yield KnownUse(
                    op=self.op, backend=self.name, entry=entry.label, fired=entry.label in fired
                )


def _note_coverage(
    counts: CellCounts, impl: Implementation, call: Call, outcome: Outcome, judgement: Judgement
) -> None:
    judged = bool(judgement.elements or judgement.failures)
    if outcome.trouble and impl.declines(outcome.message, call.dtype):
        counts.lacks[f"{impl.label(call.form.name)}, in some calls"] = first_line(outcome)
    elif call.wrt or call.way:
        check = call.way.name if call.way else _ORDERS[len(call.wrt)]
        # To refuse an overlap is one of the right answers.
        if judged or (outcome.trouble == "raises" and call.form.writes and impl.ways):
            counts.covered[check] = None
        elif outcome.trouble:
            counts.lacks[check] = first_line(outcome)
        elif impl.may_lack_derivative(call):
            counts.lacks[check] = "it gave only zeros, or no slope could be judged"
    elif asked := _CHECKS.get("invalid" if call.out and call.out.invalid else call.case.purpose):
        counts.covered[asked] = None
    elif judged and impl.kind.gradients:
        counts.covered["gradient"] = None
    elif judged:
        counts.covered[impl.label(call.form.name)] = None
    elif outcome.trouble == "uncaptured":
        counts.lacks[impl.label(call.form.name)] = first_line(outcome)
