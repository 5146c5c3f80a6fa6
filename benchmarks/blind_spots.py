"""Spoils the values and gradients of every op, and names the spoilings that go unseen.

    python -m benchmarks.blind_spots [OP ...] [--backend B] [--dtype D] [--seed N] [-n PROCESSES]

A result is made 5% too large in 16 bits, and 0.1% in wider floats: everywhere, only when an input
has over 1,000 elements, or only in its last three elements. A spoiling counts in a cell where it
changed some result, and is caught if it gives a failure that no known record covers.

Only each variant's main form and first layout are spoiled, so a whole run catches at least as much.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from harness.backends.backend import BUILT_IN
from harness.backends.call import Call
from harness.backends.outcome import Outcome, Output
from harness.backends.process import Worker
from harness.checks.failure import Failure
from harness.checks.implementation import Implementation
from harness.checks.judge import judge
from harness.execute import op_run, plan
from harness.execute.backend_run import BackendRun
from harness.kinds.generate import generate
from harness.numerics.dtypes import DTYPES, DType, expand, widen
from harness.spec.catalogue import Catalogue

PLACES = ("everywhere", "long inputs", "last three")


@dataclass
class Spoiling:
    op: str
    dtype: str
    what: str
    place: str
    changed: bool = False
    caught: bool = False
    caught_on_dense: bool = False
    """Whether inputs that are finite, of everyday size and without a pattern caught it."""

    def __str__(self) -> str:
        return f"{self.op} {self.dtype} {self.what}, {self.place}"


def spoiled(call: Call, outcome: Outcome, place: str) -> Outcome | None:
    """None if it changes nothing."""
    first, *rest = outcome.outputs
    dtype, array = DTYPES.get(first.dtype), first.array
    long = any(operand.size > 1000 for _, operand in call.case.arrays())
    if not dtype or not dtype.inexact or (place == "long inputs" and not long):
        return None
    flat = widen(array).flatten()
    with np.errstate(all="ignore"):
        flat[-3 if place == "last three" else 0 :] *= 1.05 if dtype.narrow else 1.001
        changed = flat.astype(dtype.numpy)
    # A result that overflows would be caught for that alone.
    changed = np.where(np.isfinite(changed), changed, array.ravel())
    if changed.tobytes() == first.data:
        return None
    return replace(outcome, outputs=(Output(first.dtype, first.shape, changed.tobytes()), *rest))


def is_dense(rows: np.ndarray) -> np.ndarray:
    """For each row of inputs."""
    with np.errstate(all="ignore"):
        sizes = np.abs(rows.astype(np.complex128 if rows.dtype.kind == "c" else float))
        typical = np.median(sizes, axis=1)
        uneven = (4 * sizes % 1 > 0).mean(axis=1) > 0.5
        varied = (np.diff(np.sort(sizes), axis=1) > 0).sum(axis=1) + 1 >= min(len(rows.T) / 2, 30)
        return (
            uneven
            & varied
            & (typical > 2.0**-14)
            & (sizes.max(axis=1) < 16 + 16 * typical.clip(0, 8))
        )


def uncovered(run: BackendRun, impl: Implementation, failures: list[Failure]) -> tuple[int, int]:
    """How many wrong elements no record covers, and how many of those have dense inputs."""
    count = on_dense = 0
    for failure in failures:
        seen, owners = run.log.owned(impl, failure)
        new = owners == len(run.log.known)
        count += int(new.sum())
        for rows in seen.scope.operands.values():
            if rows.dtype.kind == "f" and rows.size:
                new &= is_dense(rows)[seen.scope.index]
        on_dense += int(new.sum())
    return count, on_dense


def calls(impl: Implementation, dtype: DType, seed: int) -> Iterator[Call]:
    for case in generate(impl.kind, impl.kind.context(impl.op, dtype, seed, "quick")):
        if case.purpose in ("values", "gradient") and not case.rows and case.order == 1:
            planned = [call for call in plan.calls(impl, case, dtype, ()) if not call.form.writes]
            yield from (
                c for c in planned if (c.form, c.layout) == (planned[0].form, planned[0].layout)
            )


def examine(op: str, backend: str, dtypes: list[str], seed: int) -> list[Spoiling]:
    catalogue, worker = workspace(backend)
    whole = op_run.OpRun(catalogue.spec(op), catalogue, [worker], op_run.Options(seed))
    spoilings: dict[tuple[str, str, str], Spoiling] = {}
    for run, impl in (pair for impls in whole.impls.values() for pair in impls.items()):
        for dtype in expand(dtypes):
            if impl.variant.sampler or dtype not in impl.dtypes or not run.runs(dtype):
                continue
            for call in calls(impl, dtype, seed):
                keys = [(dtype.name, "gradient" if call.wrt else "value", p) for p in PLACES]
                long = any(operand.size > 1000 for _, operand in call.case.arrays())
                left = [
                    spoiling
                    for key in keys
                    if not (spoiling := spoilings.get(key) or Spoiling(op, *key)).caught_on_dense
                    and (long or spoiling.place != "long inputs")
                ]
                (outcome,) = impl.runner.run([call]) if left else [Outcome()]
                if not outcome.outputs:
                    continue
                before = uncovered(run, impl, judge(impl, call, outcome).failures)
                for spoiling in left if DTYPES.get(outcome.outputs[0].dtype, dtype).inexact else ():
                    spoilings[spoiling.dtype, spoiling.what, spoiling.place] = spoiling
                    if wrong := spoiled(call, outcome, spoiling.place):
                        after = uncovered(run, impl, judge(impl, call, wrong).failures)
                        spoiling.changed = True
                        spoiling.caught |= after[0] > before[0]
                        spoiling.caught_on_dense |= after[1] > before[1]
            impl.oracle.clear()
    for dtype_name, what, _ in list(spoilings):
        key = (dtype_name, what, "long inputs")
        spoilings.setdefault(key, Spoiling(op, *key))
    return list(spoilings.values())


@cache
def workspace(backend: str) -> tuple[Catalogue, Worker]:
    return Catalogue(), Worker(BUILT_IN[backend])


def summary(spoilings: list[Spoiling]) -> str:
    changed = [each for each in spoilings if each.changed]
    lines = []
    for what in ("value", "gradient", "all"):
        some = [each for each in changed if what in (each.what, "all")]
        caught, dense = sum(s.caught for s in some), sum(s.caught_on_dense for s in some)
        count = max(len(some), 1)
        lines.append(
            f"{what}: {caught} of {len(some)} caught ({caught / count:.1%}), "
            f"{dense} on dense random inputs alone ({dense / count:.1%})"
        )
    lines += [f"missed: {each}" for each in changed if not each.caught]
    live = {(each.op, each.dtype, each.what) for each in changed}
    short = Counter(
        f"{each.op} {each.what}"
        for each in spoilings
        if not each.changed
        and each.place == "long inputs"
        and (each.op, each.dtype, each.what) in live
    )
    lines.append(f"no long input changed a result ({short.total()} cells): {', '.join(short)}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ops", nargs="*")
    parser.add_argument("--backend", default="torch-cpu", choices=BUILT_IN)
    parser.add_argument("--dtype", action="append")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("-n", type=int, default=1)
    options = parser.parse_args()
    dtypes = options.dtype or ["float"]
    one = partial(examine, backend=options.backend, dtypes=dtypes, seed=options.seed)
    with ProcessPoolExecutor(options.n) as pool:
        found = [each for some in pool.map(one, Catalogue().select(options.ops)) for each in some]
    print(summary(found))


if __name__ == "__main__":
    main()
