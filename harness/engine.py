"""Takes one op through the stages, on all the selected backends."""

import traceback
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from harness.backends.call import Call
from harness.backends.process import UnavailableError, Worker
from harness.cases.case import Case
from harness.cases.generate import generate
from harness.cases.supply import EFFORTS, Supply
from harness.checks import plan
from harness.checks.subject import Subject
from harness.checks.trial import Trial
from harness.findings import replay
from harness.findings.account import Account
from harness.findings.finding import finding
from harness.findings.recheck import recheck
from harness.numerics.dtypes import DType, expand
from harness.oracles import by_element
from harness.oracles.consult import Oracle
from harness.results.model import Finding, OpRecord, Replayed, Results
from harness.spec.catalogue import Catalogue, Spec
from harness.spec.model import Variant


@dataclass(frozen=True)
class Options:
    seed: int = 0
    profile: str = "quick"
    known: bool = True
    replays: Mapping[str, Sequence[Finding]] = field(default_factory=dict)
    """For each op, the findings of an earlier run, whose witnesses are tried again."""
    earlier: Collection[str] = ()
    """The backends of that run."""


def examine(
    spec: Spec,
    catalogue: Catalogue,
    workers: Sequence[Worker],
    options: Options,
    cells: Collection[tuple[str, str]] | None = None,
) -> Results:
    """The results of one op. `cells` selects pairs of a backend's name and a dtype's."""
    examination = Examination(spec, accounts_for(spec, catalogue, workers, options, cells), options)
    examination.run()
    return examination.results()


def accounts_for(
    spec: Spec,
    catalogue: Catalogue,
    workers: Sequence[Worker],
    options: Options,
    cells: Collection[tuple[str, str]] | None,
) -> list[Account]:
    accounts = []
    for worker in workers:
        name = worker.backend.name
        dtypes = [dtype for dtype in spec.dtypes if cells is None or (name, dtype.name) in cells]
        if dtypes:
            accounts.append(Account(spec.name, worker, catalogue, dtypes, options.known))
    return accounts


def supply_for(op: str, variant: Variant, dtype: DType, seed: int, profile: str) -> Supply:
    """A supply, with what the generator may learn from an elementwise oracle."""
    supply = Supply(op, variant, dtype, seed, EFFORTS[profile])
    if variant.inputs != "elementwise" or variant.oracle is None:
        return supply
    oracle, operands = by_element.elementwise(variant.oracle), variant.operands
    settings = supply.settings[0] | {"working": dtype, "eps": dtype.eps}
    has_screen = by_element.screen_type(oracle, dtype, settings, len(operands)) is not None
    probe = partial(by_element.rough, variant.oracle, dtype, operands)
    has_scout = not has_screen and by_element.can_scout(oracle, dtype)
    return Supply(op, variant, dtype, seed, EFFORTS[profile], probe, has_screen, has_scout)


class Examination:
    def __init__(self, spec: Spec, accounts: list[Account], options: Options) -> None:
        self.spec, self.accounts, self.options = spec, accounts, options
        self.subjects: dict[Account, list[Subject]] = defaultdict(list)
        self.errors: list[str] = []
        olds = options.replays.get(spec.name, ())
        self.replays = [(old, its) for old in olds if (its := replay.load(old.witness.replay))]

    def run(self) -> None:
        for name, variant in self.spec.variants.items():
            self._variant(name, variant)

    def results(self) -> Results:
        findings = []
        for account in self.accounts:
            others = [
                s for other, its in self.subjects.items() if other is not account for s in its
            ]
            for group in account.ledger.groups.values():
                with self._ours(f"a finding on {account.name}", [], ()):
                    findings.append(finding(account.ledger, group, others))
        replayed: list[Replayed] = []
        for account in self.accounts:
            with self._ours(f"a replay on {account.name}", [], ()):
                replayed += self._replayed(account)
        seen = {a.name: a.observer.behaviour() for a in self.accounts if a.record.status == "ran"}
        spec, cells = self.spec, {account: list(account.cells()) for account in self.accounts}
        return Results(
            seed=self.options.seed,
            profile=self.options.profile,
            backends=[account.record for account in self.accounts],
            ops=[OpRecord(name=spec.name, family=spec.family, spec=spec.as_yaml(), behaviour=seen)],
            cells=[cell for its in cells.values() for cell in its],
            unjudged=[gap for account, its in cells.items() for gap in account.unjudged(its)],
            replayed=replayed,
            findings=findings,
            known=[use for account in self.accounts for use in account.known_uses()],
            errors=self.errors,
            warnings=[warning for account in self.accounts for warning in account.warnings],
        )

    def _replayed(self, account: Account) -> Iterator[Replayed]:
        for subject in self.subjects[account]:
            for old, dtype, case in self._witnesses(subject):
                yield from recheck(old, subject, dtype, case) if account.runs(dtype) else ()

    def _witnesses(self, subject: Subject) -> Iterator[tuple[Finding, DType, Case]]:
        """A backend's own, if the baseline had it. Another's would look like a regression."""
        backend = subject.backend.name
        for old, (name, dtype, case) in self.replays:
            alike = any(form.text in old.witness.call for form in subject.forms)
            own = old.backend == backend or (alike and backend not in self.options.earlier)
            if own and name == subject.name and case.args.keys() == subject.variant.args.keys():
                yield old, dtype, case

    def _variant(self, name: str, variant: Variant) -> None:
        oracle = Oracle(variant.inputs)
        subjects = {}
        for account in self.accounts:
            if account.record.status == "ran":
                subjects[account] = Subject(self.spec.name, name, variant, account.runner, oracle)
                self.subjects[account].append(subjects[account])
        postponed: dict[Account, list[tuple[Trial, list[Call]]]] = defaultdict(list)
        finished: list[tuple[Account, Trial]] = []
        for dtype in expand(variant.dtypes):
            trials = {a: a.trial(s, dtype) for a, s in subjects.items() if _offers(a, s, dtype)}
            with self._ours(dtype.name, list(trials), [dtype]):
                if variant.inputs == "draws":
                    self._sample(trials, dtype)
                elif trials:
                    self._try(trials, self._cases(variant, dtype), postponed)
                    for account, trial in trials.items():
                        old = [case for _, d, case in self._witnesses(trial.subject) if d is dtype]
                        self._try({account: trial}, [*old, *account.pinned(trial)], postponed)
            finished += trials.items()
            oracle.clear()
        for account, batches in postponed.items():
            with self._ours(account.name, [account], account.dtypes):
                outcomes = iter(
                    account.runner.run([call for _, calls in batches for call in calls])
                )
                for trial, calls in batches:
                    account.enter(trial.subject, trial.take(calls, [next(outcomes) for _ in calls]))
        for account, trial in finished:
            account.close(trial)

    def _cases(self, variant: Variant, dtype: DType) -> Iterator[Case]:
        options = self.options
        return generate(supply_for(self.spec.name, variant, dtype, options.seed, options.profile))

    def _try(
        self,
        trials: dict[Account, Trial],
        cases: Iterable[Case],
        postponed: dict[Account, list[tuple[Trial, list[Call]]]],
    ) -> None:
        thorough = self.options.profile == "nightly"
        for case in cases:
            for account, trial in trials.items():
                if not plan.wants(trial.subject, case, trial.dtype, thorough):
                    continue
                if trial.subject.backend.appetite == "few graphs":
                    postponed[account].append((trial, trial.plan(case)))
                else:
                    account.enter(trial.subject, trial.run(trial.plan(case)))
            if all(trial.support.absent for trial in trials.values()):
                return

    def _sample(self, trials: dict[Account, Trial], dtype: DType) -> None:
        # SciPy's distributions take a second to import, which other ops need not pay.
        from harness.samplers.examine import examine

        for account, trial in trials.items():
            examine(trial.subject, dtype, self.options.seed, self.options.profile, account.ledger)

    @contextmanager
    def _ours(self, what: str, accounts: list[Account], dtypes: Sequence[DType]) -> Iterator[None]:
        """An exception here is a fault of the harness or of a spec: never a finding or a pass."""
        try:
            yield
        except (Exception, SystemExit) as error:
            cause = str(error) if isinstance(error, UnavailableError) else traceback.format_exc(-6)
            self.errors.append(f"{self.spec.name}, {what}: {cause.strip()}")
            for account in accounts:
                for dtype in dtypes:
                    account.ledger.tallies[dtype].not_run = f"harness error: {error!r}"[:300]


def _offers(account: Account, subject: Subject, dtype: DType) -> bool:
    if not account.runs(dtype):
        return False
    if any(dtype not in form.lacks for form in subject.forms):
        return True
    lacking = f"{subject.op} in {dtype}" if subject.forms else subject.op
    tally = account.ledger.tallies[dtype]
    tally.unsupported = tally.unsupported or f"{subject.backend.library} has no {lacking}"
    return False
