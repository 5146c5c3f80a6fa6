"""The nightly profile's share of a sweep: inputs that the worker makes, screens and counts."""

from harness.checks.implementation import Implementation
from harness.errors import HarnessError
from harness.execute.backend_run import BackendRun
from harness.execute.sweep.plan import SweepPlan, UnsupportedError, dtype_for, plan
from harness.execute.sweep.pool import PoolJob, WorkerPool
from harness.execute.sweep.recording import enter, look_into_troubles
from harness.execute.sweep.totals import Totals
from harness.numerics.dtypes import DType
from harness.spec.catalogue import MAIN, Spec

SHARES = 16
"""So many seeds in a row try every input between them."""


def sweep_share(spec: Spec, run: BackendRun, impl: Implementation, dtype: DType, seed: int) -> None:
    """For a cell whose other cases have been run."""
    counts, planned = run.log.counts[dtype], _planned(spec, impl, dtype)
    if not planned or counts.unjudged or impl.runner.deaths:
        return
    # The form may be missing from this release, or turn down some calls.
    form = impl.label(planned.form.name)
    if form not in counts.covered or any(name.startswith(form) for name in counts.lacks):
        return
    totals, job = Totals(planned), PoolJob(WorkerPool(impl.runner.worker, 1), planned.task)
    share = pieces(planned, seed)
    for reply in job.replies(share):
        totals.add(reply)
    enter(run, totals)
    look_into_troubles(run, totals, job, share)


def pieces(planned: SweepPlan, seed: int) -> list[range]:
    size, segment = planned.space.size, planned.space.segment
    starts = range(seed % SHARES * segment, size, SHARES * segment)
    return [range(start, start + segment) for start in starts]


def _planned(spec: Spec, impl: Implementation, dtype: DType) -> SweepPlan | None:
    """Only where it is cheap, and a reference that is not the op can pass nearly every input."""
    if impl.name != MAIN or impl.backend.compiles or any(map(impl.is_own, impl.forms)):
        return None
    try:
        planned = plan(impl, dtype_for(spec, dtype.name))
    except (HarnessError, UnsupportedError):
        return None
    screen, bounded = planned.task["screen"], planned.owed.contract.terms.tolerance.bound
    quick = screen and "special." not in screen
    # The ordinary cases hold every input of a smaller space.
    return planned if quick and not bounded and planned.space.size == 2**32 else None
