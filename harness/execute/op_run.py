"""Takes one op through the stages, on all the selected backends."""

import traceback
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from harness.backends.call import Call
from harness.backends.process import Worker
from harness.cache.files import Files
from harness.cache.keys import Entry, spelt
from harness.cases.case import Case
from harness.checks.implementation import Implementation
from harness.errors import HarnessError
from harness.execute import plan
from harness.execute.backend_run import BackendRun
from harness.execute.cell_run import CellRun
from harness.execute.others import reply
from harness.execute.recheck import recheck
from harness.execute.shrink import shrink
from harness.execute.sweep.share import sweep_share
from harness.expect.cache import AnswerCache
from harness.expect.stored import StoredAnswers
from harness.findings import replay
from harness.findings.finding import finding
from harness.findings.log import Group
from harness.kinds.choose import kind_of
from harness.kinds.generate import generate
from harness.kinds.kind import Kind
from harness.numerics.dtypes import DType
from harness.results.cells import HARNESS_ERROR
from harness.results.model import Finding, OpRecord, Replayed, Results, Unjudged
from harness.spec.catalogue import Catalogue, Spec
from harness.spec.forms import why_none

_CASES_A_JOB, _ELEMENTS_A_JOB = 32, 20_000
"""Small cases go to a worker together, since a change of process costs more than a small call."""


@dataclass(frozen=True)
class Options:
    seed: int = 0
    profile: str = "quick"
    known: bool = True
    replays: Mapping[str, Sequence[Finding]] = field(default_factory=dict)
    """For each op, the findings of an earlier run, whose witnesses are tried again."""
    earlier: Collection[str] = ()
    """The backends of that run."""
    dtypes: tuple[str, ...] = ()
    """The only dtypes to run, if there are any."""


def examine(
    spec: Spec,
    catalogue: Catalogue,
    workers: Sequence[Worker],
    options: Options,
    cells: Collection[tuple[str, str]] | None = None,
    kinds: Mapping[str, Kind] | None = None,
) -> Results:
    """The results of one op. `cells` selects pairs of a backend's name and a dtype's."""
    run_of_op = OpRun(spec, catalogue, workers, options, cells, kinds)
    run_of_op.run()
    return run_of_op.results()


class OpRun:
    def __init__(
        self,
        spec: Spec,
        catalogue: Catalogue,
        workers: Sequence[Worker],
        options: Options,
        cells: Collection[tuple[str, str]] | None = None,
        kinds: Mapping[str, Kind] | None = None,
        files: Files | None = None,
    ) -> None:
        """`kinds` has those of the variants whose kind does not follow from the spec."""
        self.spec, self.options, self.files = spec, options, files
        self.backend_runs: list[BackendRun] = []
        self._every_dtype: dict[str, tuple[DType, ...]] = {}
        asked = {*options.dtypes, *(dtype for _, dtype in cells or ())}
        for worker in workers:
            name, library = worker.backend.name, worker.backend.library
            every = self._every_dtype[name] = spec.dtypes_on(
                library, catalogue.profile(library), asked
            )
            chosen = [d for d in every if not options.dtypes or d.name in options.dtypes]
            if dtypes := [d for d in chosen if cells is None or (name, d.name) in cells]:
                self.backend_runs.append(
                    BackendRun(spec.name, worker, catalogue, dtypes, options.known)
                )
        self.started = [run for run in self.backend_runs if run.record.status == "ran"]
        self.impls: dict[str, dict[BackendRun, Implementation]] = {}
        """For each variant, on the backends that have started."""
        for name, variant in spec.variants.items():
            kind = (kinds or {}).get(name) or kind_of(variant)
            oracle = AnswerCache(kind.answers)
            self.impls[name] = {
                run: Implementation(spec.name, name, kind, run.runner, oracle)
                for run in self.started
            }
        self.errors: list[str] = []
        olds = options.replays.get(spec.name, ())
        self.replays = [(old, its) for old in olds if (its := replay.load(old.witness.replay))]

    def run(self) -> None:
        for impls in filter(None, self.impls.values()):
            self._variant(impls)

    def results(self) -> Results:
        findings, replayed, cells, unjudged = [], list[Replayed](), [], list[Unjudged]()
        for run in self.backend_runs:
            for group in run.log.groups.values():
                with self._ours(f"a finding on {run.name}"):
                    findings.append(self._finding(run, group))
            with self._ours(f"a replay on {run.name}"):
                for impl in filter(None, (its.get(run) for its in self.impls.values())):
                    for old, dtype, case in self._witnesses(impl):
                        replayed += recheck(old, impl, dtype, case) if run.runs(dtype) else ()
            cells += (its_cells := list(run.cells()))
            unjudged += run.unjudged(its_cells)
        spec, seen = self.spec, {run.name: run.behaviours.behaviour() for run in self.started}
        return Results(
            seed=self.options.seed,
            profile=self.options.profile,
            backends=[run.record for run in self.backend_runs],
            ops=[OpRecord(name=spec.name, family=spec.family, spec=spec.as_yaml(), behaviour=seen)],
            cells=cells,
            unjudged=unjudged,
            replayed=replayed,
            findings=findings,
            known=[
                use
                for run in self.backend_runs
                for use in run.known_uses(self._every_dtype[run.name])
            ],
            errors=self.errors,
            warnings=[warning for run in self.backend_runs for warning in run.warnings],
        )

    def _finding(self, run: BackendRun, group: Group) -> Finding:
        part = group.witness
        if part.failure.evidence(part.place).script is not None:
            return finding(group, part, [], {})
        part, notes = shrink(run.log, part)
        others = self.impls[part.impl.name].items()
        replies = {other.name: reply(part, impl) for other, impl in others if other is not run}
        return finding(group, part, notes, replies)

    def _witnesses(self, impl: Implementation) -> Iterator[tuple[Finding, DType, Case]]:
        """A backend's own, if the baseline had it. Another's would look like a regression."""
        backend = impl.backend.name
        for old, (name, dtype, case) in self.replays:
            alike = any(form.text in old.witness.call for form in impl.forms)
            own = old.backend == backend or (alike and backend not in self.options.earlier)
            if own and name == impl.name and case.args.keys() == impl.variant.args.keys():
                yield old, dtype, case

    def _variant(self, impls: dict[BackendRun, Implementation]) -> None:
        first, options = next(iter(impls.values())), self.options
        postponed: dict[BackendRun, list[tuple[CellRun, list[Call]]]] = defaultdict(list)
        finished: list[tuple[BackendRun, CellRun]] = []
        described = spelt((first.op, first.variant)) if self.files else ""
        for dtype in first.dtypes:
            cell_runs = {
                run: run.cell_run(impl, dtype)
                for run, impl in impls.items()
                if _offers(run, impl, dtype)
            }
            with self._ours(dtype.name, list(cell_runs), [dtype]):
                if cell_runs and self.files and not first.variant.sampler:
                    facts = "answers", described, dtype.name, options.profile
                    first.oracle.stored = StoredAnswers(Entry(self.files, *facts))
                if cell_runs:
                    context = first.kind.context(first.op, dtype, options.seed, options.profile)
                    self._try(cell_runs, generate(first.kind, context), postponed)
                for run, cell_run in cell_runs.items():
                    old = [case for _, d, case in self._witnesses(cell_run.impl) if d is dtype]
                    self._try({run: cell_run}, [*old, *run.pinned(cell_run)], postponed)
                    if options.profile == "nightly" and not cell_run.abandoned:
                        sweep_share(self.spec, run, cell_run.impl, dtype, options.seed)
            finished += cell_runs.items()
            first.oracle.clear()
        for run, batches in postponed.items():
            with self._ours(run.name, [run], run.dtypes):
                outcomes = iter(run.runner.run([call for _, calls in batches for call in calls]))
                for cell_run, calls in batches:
                    run.enter(cell_run.impl, cell_run.take(calls, [next(outcomes) for _ in calls]))
        for run, cell_run in finished:
            run.close(cell_run)

    def _try(
        self,
        cell_runs: dict[BackendRun, CellRun],
        cases: Iterable[Case],
        postponed: dict[BackendRun, list[tuple[CellRun, list[Call]]]],
    ) -> None:
        thorough = self.options.profile == "nightly"
        waiting: dict[BackendRun, list[list[Call]]] = {run: [] for run in cell_runs}
        count = size = 0

        def send() -> None:
            for run, batches in waiting.items():
                run.enter(cell_runs[run].impl, cell_runs[run].run_together(batches))
                batches.clear()

        for case in cases:
            for run, cell_run in cell_runs.items():
                if not plan.wants(cell_run.impl, case, cell_run.dtype, thorough):
                    continue
                if cell_run.impl.backend.compiles == "each call":
                    postponed[run].append((cell_run, cell_run.plan(case)))
                elif calls := cell_run.plan(case):
                    waiting[run].append(calls)
            count, size = count + 1, size + case.size
            settled = all(each.is_settled for each in cell_runs.values())
            if not settled or count >= _CASES_A_JOB or size > _ELEMENTS_A_JOB:
                count = size = 0
                send()
            if all(each.support.absent or each.abandoned for each in cell_runs.values()):
                break
        send()

    @contextmanager
    def _ours(
        self, what: str, runs: Sequence[BackendRun] = (), dtypes: Sequence[DType] = ()
    ) -> Iterator[None]:
        """An exception here is a fault of the harness or of a spec: never a finding or a pass."""
        try:
            yield
        except (Exception, SystemExit) as error:
            cause = str(error) if isinstance(error, HarnessError) else traceback.format_exc(-6)
            self.errors.append(f"{self.spec.name}, {what}: {cause.strip()}")
            for run in runs:
                for dtype in dtypes:
                    run.log.counts[dtype].not_run = f"{HARNESS_ERROR}: {error!r}"[:300]


def _offers(run: BackendRun, impl: Implementation, dtype: DType) -> bool:
    if not run.runs(dtype):
        return False
    counts, library = run.log.counts[dtype], impl.backend.library
    lacking = why_none(
        f"{impl.op}/{impl.name}".rstrip("/"), impl.backend.name, impl.forms, dtype, impl.profile
    )
    if any(dtype not in form.lacks for form in impl.forms):
        if impl.variant.sampler and impl.backend.stage:
            counts.not_run = "samplers are not compiled or scripted: see the eager backend"
            return False
        if not impl.variant.sampler or impl.profile.sampling:
            return True
        lacking = f"the profile of {library} has no `sampling`"
    counts.unsupported = counts.unsupported or lacking
    return False
