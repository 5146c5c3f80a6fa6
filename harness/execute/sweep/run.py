"""Takes one op through a sweep on each backend, and makes ordinary findings of what fails."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from harness.backends.runner import Outcome, Output
from harness.checks.judge import judge
from harness.errors import HarnessError
from harness.execute import op_run
from harness.execute.backend_run import BackendRun
from harness.execute.sweep.journal import Journal
from harness.execute.sweep.plan import Span, SweepPlan, UnsupportedError, plan
from harness.execute.sweep.pool import MOST_SKIPPED, PoolJob, WorkerPool
from harness.execute.sweep.totals import Totals
from harness.numerics.dtypes import DType
from harness.results.model import Results, Sweep
from harness.spec.catalogue import MAIN, Catalogue, Spec
from harness.worker.sweep_op import ITSELF

Progress = Callable[[str, int, int], None]
"""Takes a sweep's title, the inputs that are done, and those that there are."""


@dataclass(frozen=True)
class Options:
    out: Path
    known: bool
    between: Span | None
    resume: bool
    progress: Progress


class SweepRun(op_run.OpRun):
    """`run` may be interrupted: `results` then holds what there is."""

    def __init__(
        self,
        spec: Spec,
        dtype: DType,
        catalogue: Catalogue,
        pools: Sequence[WorkerPool],
        sweeping: Options,
    ) -> None:
        workers = [pool.workers[0] for pool in pools]
        cells = [(worker.backend.name, dtype.name) for worker in workers]
        options = op_run.Options(profile="sweep", known=sweeping.known)
        super().__init__(spec, catalogue, workers, options, cells)
        self.dtype, self.sweeping = dtype, sweeping
        pairs = zip(self.backend_runs, pools, strict=True)
        self.pools = {run: pool for run, pool in pairs if run.runs(dtype)}
        self.journals: list[Journal] = []
        self.sweeps: list[Sweep] = []
        for backend_run in self.pools:
            backend_run.log.counts[dtype].not_run = "the sweep was interrupted"

    def run(self) -> None:
        for backend_run, pool in self.pools.items():
            counts, impl = backend_run.log.counts[self.dtype], self.impls[MAIN][backend_run]
            with self._ours(backend_run.name, [backend_run], [self.dtype]):
                try:
                    counts.not_run = self._sweep(backend_run, pool, plan(impl, self.dtype))
                except UnsupportedError as error:
                    counts.not_run, counts.unsupported = None, str(error)

    def _sweep(self, backend_run: BackendRun, pool: WorkerPool, plan: SweepPlan) -> str | None:
        """Returns why it was given up, if it was."""
        pieces = plan.pieces(self.sweeping.between)
        if not pieces:
            raise HarnessError(f"no {self.dtype} value lies between those limits")
        # An ordinary call shows whether the backend has the op at all, and loads what it needs.
        cell_run = backend_run.cell_run(plan.impl, self.dtype)
        next(cell_run.run([plan.call(np.arange(128) + pieces[0].start)]), None)
        backend_run.close(cell_run)
        if broken := next(iter(backend_run.log.counts[self.dtype].unjudged), None):
            return broken
        if cell_run.support.refusal:
            raise UnsupportedError(cell_run.support.refusal)
        totals, job = Totals(plan), PoolJob(pool, plan.task)
        try:
            self._screen(totals, job, pieces)
        finally:
            if totals.inputs:
                self.sweeps.append(totals.sweep())
                _enter(backend_run, totals)
        for start, trouble in sorted(job.troubles.items()):
            _retry(backend_run, plan, start, trouble)
        given_up = len(job.troubles) >= MOST_SKIPPED and totals.inputs < sum(map(len, pieces))
        if not given_up:
            return None
        cause = f"given up after {MOST_SKIPPED} blocks failed to run"
        backend_run.log.counts[self.dtype].unjudged[cause] = None
        return cause

    def _screen(self, totals: Totals, job: PoolJob, pieces: list[range]) -> None:
        plan, left, total = totals.plan, dict.fromkeys(pieces), sum(map(len, pieces))
        title = f"{self.spec.name} on {plan.impl.backend.name}, {self.dtype}"
        journal = Journal(self.sweeping.out, plan)
        self.journals.append(journal)
        if not self.sweeping.resume:
            journal.discard()
        for reply in journal.replies():
            if (piece := range(reply["start"], reply["stop"])) in left:
                del left[piece]
                totals.add(reply)
        title += ", resumed" * bool(totals.inputs)
        self.sweeping.progress(title, totals.inputs, total)
        with contextlib.closing(job.replies(list(left))) as replies:
            for reply in replies:
                journal.add(reply)
                totals.add(reply)
                self.sweeping.progress(title, totals.inputs, total)

    def results(self) -> Results:
        results = super().results()
        ops = [op.model_copy(update={"behaviour": {}}) for op in results.ops]
        # An entry that did not fire may be about another check, form or layout.
        known = [use for use in results.known if use.fired]
        return results.model_copy(update={"ops": ops, "known": known, "sweeps": self.sweeps})


def _enter(backend_run: BackendRun, totals: Totals) -> None:
    plan, log = totals.plan, backend_run.log
    if totals.wrong:
        # At least as long as the call that failed, so that shrinking can find the length it needs.
        wrong, length = sorted(totals.wrong), max(len(totals.wrong), plan.space.block)
        call = plan.call(np.resize(wrong, length))
        got = np.resize([totals.wrong[index] for index in wrong], length).astype(plan.result.numpy)
        outcome = Outcome((Output(plan.result.name, got.shape, got.tobytes()),))
        log.record(plan.impl, judge(plan.impl, call, outcome).failures)
    counts = log.counts[plan.dtype]
    counts.calls += totals.inputs // plan.space.block
    counts.elements += totals.judged
    counts.screened += max(totals.judged - totals.exact, 0)
    counts.undecided += totals.undecided
    counts.max_ulp = totals.max_ulp
    counts.sources |= dict.fromkeys(plan.owed.contract.sources)
    if totals.distrusted:
        inputs = totals.distrusted * plan.space.segment
        backend_run.warn(f": the reference failed its audit around {inputs:,} inputs")
    if ITSELF in totals.references:
        backend_run.warn(
            ": the reference is the op itself in float64, so a fault that both dtypes "
            "share is seen only at the audited inputs"
        )


def _retry(backend_run: BackendRun, plan: SweepPlan, start: int, trouble: str) -> None:
    """An ordinary call finds out which input of a block raises, crashes or hangs."""
    cell_run, shown = backend_run.cell_run(plan.impl, plan.dtype), False
    for _, _, judgement in cell_run.run([plan.call(plan.space.indices(start))]):
        backend_run.log.record(plan.impl, judgement.failures)
        shown |= bool(judgement.failures)
    plan.impl.oracle.clear()
    if not shown:
        backend_run.log.counts[plan.dtype].unjudged[f"a block was skipped: {trouble}"] = None
