"""Takes one op through a sweep on each backend, and makes ordinary findings of what fails."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from harness.errors import HarnessError
from harness.execute import op_run
from harness.execute.backend_run import BackendRun
from harness.execute.sweep.journal import Journal
from harness.execute.sweep.plan import Span, SweepPlan, UnsupportedError, plan
from harness.execute.sweep.pool import PoolJob, WorkerPool
from harness.execute.sweep.recording import enter, look_into_troubles
from harness.execute.sweep.totals import Totals
from harness.numerics.dtypes import DType
from harness.results.model import Results, Sweep
from harness.spec.catalogue import MAIN, Catalogue, Spec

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
                enter(backend_run, totals)
        return look_into_troubles(backend_run, totals, job, pieces)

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
