"""Enters what a sweep has learnt in the log of its cell, as ordinary failures and counts."""

import numpy as np

from harness.backends.outcome import Outcome, Output
from harness.checks.judge import judge
from harness.execute.backend_run import BackendRun
from harness.execute.sweep.plan import SweepPlan
from harness.execute.sweep.pool import MOST_SKIPPED, PoolJob
from harness.execute.sweep.totals import Totals
from harness.worker.sweep_op import ITSELF


def enter(backend_run: BackendRun, totals: Totals) -> None:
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
    counts.distinct.at_least(totals.judged)
    if totals.max_ulp is not None:
        counts.max_ulp = max(counts.max_ulp or 0, totals.max_ulp)
    counts.sources |= dict.fromkeys(plan.owed.contract.sources)
    if totals.distrusted:
        inputs = totals.distrusted * plan.space.segment
        backend_run.warn(f": the reference failed its audit around {inputs:,} inputs")
    if ITSELF in totals.references:
        backend_run.warn(
            ": the reference is the op itself in float64, so a fault that both dtypes "
            "share is seen only at the audited inputs"
        )


def look_into_troubles(
    backend_run: BackendRun, totals: Totals, job: PoolJob, pieces: list[range]
) -> str | None:
    """Returns why the sweep was given up, if it was."""
    for start, trouble in sorted(job.troubles.items()):
        _retry(backend_run, totals.plan, start, trouble)
    if len(job.troubles) < MOST_SKIPPED or totals.inputs == sum(map(len, pieces)):
        return None
    cause = f"given up after {MOST_SKIPPED} blocks failed to run"
    backend_run.log.counts[totals.plan.dtype].unjudged[cause] = None
    return cause


def _retry(backend_run: BackendRun, plan: SweepPlan, start: int, trouble: str) -> None:
    """An ordinary call finds out which input of a block raises, crashes or hangs."""
    cell_run, shown = backend_run.cell_run(plan.impl, plan.dtype), False
    for _, _, judgement in cell_run.run([plan.call(plan.space.indices(start))]):
        backend_run.log.record(plan.impl, judgement.failures)
        shown |= bool(judgement.failures)
    plan.impl.oracle.clear()
    if not shown:
        backend_run.log.counts[plan.dtype].unjudged[f"a block was skipped: {trouble}"] = None
