"""Takes one op through a sweep on each backend, and makes ordinary findings of what fails."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from harness.backends.runner import Outcome, Output
from harness.checks.judge import judge
from harness.checks.subject import Subject
from harness.errors import HarnessError
from harness.findings.account import Account
from harness.findings.finding import finding
from harness.numerics.dtypes import DType
from harness.oracles.consult import Oracle
from harness.results.model import OpRecord, Results, Sweep
from harness.spec.catalogue import MAIN, Catalogue, Spec
from harness.sweep.crew import MOST_SKIPPED, Crew, Shift
from harness.sweep.journal import Journal
from harness.sweep.plan import Plan, Span, UnsupportedError, plan
from harness.sweep.tally import Tally

Progress = Callable[[str, int, int], None]
"""Takes a sweep's title, the inputs that are done, and those that there are."""


@dataclass(frozen=True)
class Options:
    out: Path
    known: bool = True
    between: Span | None = None
    resume: bool = True
    progress: Progress = lambda title, done, total: None


class Examination:
    """`run` may be interrupted: `results` then holds what there is."""

    def __init__(
        self,
        spec: Spec,
        dtype: DType,
        catalogue: Catalogue,
        crews: Sequence[Crew],
        options: Options,
    ) -> None:
        self.spec, self.dtype, self.crews, self.options = spec, dtype, crews, options
        self.accounts = [
            Account(spec.name, crew.workers[0], catalogue, [dtype], options.known) for crew in crews
        ]
        oracle, variant = Oracle("elementwise"), spec.variants[MAIN]
        self.subjects = {
            account: Subject(spec.name, MAIN, variant, account.runner, oracle)
            for account in self.accounts
            if account.runs(dtype)
        }
        self.journals: list[Journal] = []
        self.sweeps: list[Sweep] = []
        self.errors: list[str] = []
        for account in self.subjects:
            account.ledger.tallies[dtype].not_run = "the sweep was interrupted"

    def run(self) -> None:
        for account, crew in zip(self.accounts, self.crews, strict=True):
            if account not in self.subjects:
                continue
            cell = account.ledger.tallies[self.dtype]
            try:
                cell.not_run = self._sweep(account, crew, plan(self.subjects[account], self.dtype))
            except UnsupportedError as error:
                cell.not_run, cell.unsupported = None, str(error)
            except HarnessError as error:
                self.errors.append(f"{self.spec.name}, {account.name}: {error}")
                cell.not_run = f"harness error: {error}"[:300]

    def _sweep(self, account: Account, crew: Crew, plan: Plan) -> str | None:
        """Returns why it was given up, if it was."""
        pieces = plan.pieces(self.options.between)
        if not pieces:
            raise HarnessError(f"no {self.dtype} value lies between those limits")
        # An ordinary call shows whether the backend has the op at all, and loads what it needs.
        trial = account.trial(plan.subject, self.dtype)
        next(trial.run([plan.call(np.arange(128) + pieces[0].start)]), None)
        account.close(trial)
        if broken := next(iter(account.ledger.tallies[self.dtype].unjudged), None):
            return broken
        if trial.support.refusal:
            raise UnsupportedError(trial.support.refusal)
        tally, shift = Tally(plan), Shift(crew, plan.task)
        try:
            self._screen(tally, shift, pieces)
        finally:
            if tally.inputs:
                self.sweeps.append(tally.sweep())
                _enter(account, tally)
        for start, trouble in sorted(shift.troubles.items()):
            _retry(account, plan, start, trouble)
        given_up = len(shift.troubles) >= MOST_SKIPPED and tally.inputs < sum(map(len, pieces))
        if not given_up:
            return None
        cause = f"given up after {MOST_SKIPPED} blocks failed to run"
        account.ledger.tallies[self.dtype].unjudged[cause] = None
        return cause

    def _screen(self, tally: Tally, shift: Shift, pieces: list[range]) -> None:
        plan, left, total = tally.plan, dict.fromkeys(pieces), sum(map(len, pieces))
        title = f"{self.spec.name} on {plan.subject.backend.name}, {self.dtype}"
        journal = Journal(self.options.out, plan)
        self.journals.append(journal)
        if not self.options.resume:
            journal.discard()
        for reply in journal.replies():
            if (piece := range(reply["start"], reply["stop"])) in left:
                del left[piece]
                tally.add(reply)
        title += ", resumed" * bool(tally.inputs)
        self.options.progress(title, tally.inputs, total)
        with contextlib.closing(shift.replies(list(left))) as replies:
            for reply in replies:
                journal.add(reply)
                tally.add(reply)
                self.options.progress(title, tally.inputs, total)

    def results(self) -> Results:
        findings = []
        for account in self.accounts:
            others = [subject for other, subject in self.subjects.items() if other is not account]
            groups = account.ledger.groups.values()
            findings += [finding(account.ledger, group, others) for group in groups]
        spec, cells = self.spec, {account: list(account.cells()) for account in self.accounts}
        return Results(
            profile="sweep",
            backends=[account.record for account in self.accounts],
            ops=[OpRecord(name=spec.name, family=spec.family, spec=spec.as_yaml())],
            cells=[cell for its in cells.values() for cell in its],
            unjudged=[gap for account, its in cells.items() for gap in account.unjudged(its)],
            findings=findings,
            sweeps=self.sweeps,
            # An entry that did not fire may be about another check, form or layout.
            known=[use for account in self.accounts for use in account.known_uses() if use.fired],
            errors=self.errors,
            warnings=[warning for account in self.accounts for warning in account.warnings],
        )


def _enter(account: Account, tally: Tally) -> None:
    plan, ledger = tally.plan, account.ledger
    if tally.wrong:
        # At least as long as the call that failed, so that shrinking can find the length it needs.
        wrong, length = sorted(tally.wrong), max(len(tally.wrong), plan.space.block)
        call = plan.call(np.resize(wrong, length))
        got = np.resize([tally.wrong[index] for index in wrong], length).astype(plan.result.numpy)
        outcome = Outcome((Output(plan.result.name, got.shape, got.tobytes()),))
        ledger.record(plan.subject, judge(plan.subject, call, outcome).failures)
    cell = ledger.tallies[plan.dtype]
    cell.calls += tally.inputs // plan.space.block
    cell.elements += tally.judged
    cell.screened += max(tally.judged - tally.exact, 0)
    cell.undecided += tally.undecided
    cell.max_ulp = tally.max_ulp
    cell.sources |= dict.fromkeys(plan.duty.contract.sources)
    where = f"{account.op} on {account.name}"
    if tally.distrusted:
        inputs = tally.distrusted * plan.space.segment
        account.warnings[f"{where}: the reference failed its audit around {inputs:,} inputs"] = None
    if "the op in float64" in tally.references:
        account.warnings[
            f"{where}: the reference is the op itself in float64, so a fault that both dtypes "
            "share is seen only at the audited inputs"
        ] = None


def _retry(account: Account, plan: Plan, start: int, trouble: str) -> None:
    """An ordinary trial finds out which input of a block raises, crashes or hangs."""
    trial, shown = account.trial(plan.subject, plan.dtype), False
    for _, _, verdict in trial.run([plan.call(plan.space.indices(start))]):
        account.ledger.record(plan.subject, verdict.failures)
        shown |= bool(verdict.failures)
    plan.subject.oracle.clear()
    if not shown:
        account.ledger.tallies[plan.dtype].unjudged[f"a block was skipped: {trouble}"] = None
