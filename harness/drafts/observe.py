"""Runs an op at several seeds and around its failures, and keeps what failed and what passed."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from harness.backends.call import Call
from harness.backends.process import Worker
from harness.cases.case import Case
from harness.cases.context import seeded
from harness.cases.edges import convert
from harness.checks.failure import Elements, Evidence, Failure
from harness.checks.implementation import Implementation
from harness.errors import HarnessError
from harness.execute import op_run
from harness.execute.backend_run import BackendRun
from harness.findings.sighting import Sighting, sighting, thinned
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import Array, DType, dtype_of
from harness.results.grouping import grouped
from harness.spec.catalogue import MAIN, Catalogue, Spec
from harness.spec.known import Known

_PASSES_A_CALL = 1500
_ROUNDS = 2
_POINTS = 500
_SEED_STEP = 1_000_003


class FailureKey(NamedTuple):
    """Failures that one entry will cover."""

    owner: str | None
    """The label of the entry that covers them now."""
    check: str
    symptom: str
    dtype: DType


@dataclass(frozen=True, eq=False)
class Observed:
    run: int
    seen: Sighting
    impl: Implementation
    call: Call
    places: Array | None
    """Those of its wrong elements in the result. None for a failure of the whole call."""


@dataclass
class Observations:
    failed: dict[FailureKey, list[Observed]] = field(default_factory=lambda: defaultdict(list))
    passed: dict[tuple[DType, bool], list[Sighting]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """By dtype, and by whether the call was a derivative."""
    runs: int = 0


def observe(
    spec: Spec,
    catalogue: Catalogue,
    worker: Worker,
    options: op_run.Options,
    wanted: Callable[[Known | None], bool],
    runs: int,
) -> Observations:
    """The first run is as `options` say. `wanted` picks failures by the entry that covers them."""
    found = Observations(runs=runs)
    # A shrunk witness is where probing starts, and only elementwise ops are probed.
    again = options.replays if kind_of(spec.variants[MAIN]).pointwise else {}
    for run in range(runs):
        own = replace(options, seed=options.seed + run * _SEED_STEP, profile="quick", replays=again)
        own = own if run else options
        run_of_op = op_run.OpRun(spec, catalogue, [worker], own)
        (backend_run,) = run_of_op.backend_runs
        listener = backend_run.log.listener = _Listener(found, backend_run, run, wanted)
        run_of_op.run()
        if run_of_op.errors:
            raise HarnessError(f"harness error in {run_of_op.errors[0]}")
        listener.probing = True
        for turn in range(_ROUNDS):
            for key, observed in list(found.failed.items()):
                rng = seeded(own.seed, turn, key)
                for one, case in _probes([o for o in observed if o.run == run], rng):
                    cell_run = backend_run.cell_run(one.impl, key.dtype)
                    backend_run.enter(one.impl, cell_run.run(cell_run.plan(case)))
    return found


@dataclass(eq=False)
class _Listener:
    found: Observations
    backend_run: BackendRun
    run: int
    wanted: Callable[[Known | None], bool]
    probing: bool = False

    def __call__(self, impl: Implementation, call: Call, failures: Sequence[Failure]) -> None:
        entries = [*self.backend_run.log.known, None]
        for failure in failures:
            seen, owners = self.backend_run.log.owned(impl, failure)
            for number in np.unique(owners).tolist():
                if self.wanted(entry := entries[number]):
                    kept = np.flatnonzero(owners == number)
                    wrong = failure.about
                    places = wrong.places[kept] if isinstance(wrong, Elements) else None
                    key = FailureKey(
                        entry and entry.label, failure.check, failure.symptom, call.dtype
                    )
                    observed = Observed(self.run, thinned(seen, kept), impl, call, places)
                    self.found.failed[key].append(observed)
        # Edges are the same in every run, and a few runs of right answers show where they lie.
        if self.run < 2 or self.probing or not call.case.size:
            self._passed(impl, call, failures)

    def _passed(self, impl: Implementation, call: Call, failures: Sequence[Failure]) -> None:
        wrong = [failure.about for failure in failures]
        # Of a call in rows, some may have raised or died.
        if (
            call.case.rows
            or any(isinstance(w, Evidence) for w in wrong)
            or (wrong and not impl.kind.pointwise)
        ):
            return
        seen = sighting(impl, Failure("value", "", call, Evidence("", "")), each=True)
        places = [w.places for w in wrong if isinstance(w, Elements)]
        right = np.setdiff1d(np.arange(len(seen.classes)), np.concatenate([[], *places]))
        if len(right):
            kept = right[:: math.ceil(len(right) / _PASSES_A_CALL)]
            self.found.passed[call.dtype, bool(call.wrt)].append(thinned(seen, kept))


def _can_probe(one: Observed) -> bool:
    single = all(rows.shape[1] == 1 for rows in one.seen.scope.operands.values())
    plain = one.call.case.purpose in ("values", "gradient") and not one.call.extra
    return one.impl.kind.pointwise and single and plain and one.seen.symptom != "hang"


def _manner(one: Observed) -> object:
    """Failures that agree in this can share a probe."""
    call, settings = one.call, repr(one.seen.scope.settings)
    dtypes = tuple(array.dtype for _, array in call.case.arrays())
    return call.variant, call.case.scalars, dtypes, len(call.wrt), settings


def _probes(observed: list[Observed], rng: np.random.Generator) -> Iterator[tuple[Observed, Case]]:
    """Elementwise cases at every distance from inputs that failed, the outermost above all."""
    for group in list(grouped(filter(_can_probe, observed), _manner).values())[:3]:
        one = min(group, key=lambda o: (o.call.form is not o.impl.forms[0], -o.call.case.size))
        group = [one] if one.call.case.scalars else group
        columns = {
            name: np.concatenate(
                [o.seen.scope.operands[name][o.seen.scope.index, 0] for o in group]
            )
            for name in one.seen.scope.operands
        }
        for case in _around(one, columns, rng):
            yield one, case


def _around(one: Observed, failing: dict[str, Array], rng: np.random.Generator) -> Iterator[Case]:
    source, impl = one.call.case, one.impl
    dtypes = {name: dtype_of(array) for name, array in source.arrays()}
    count = _POINTS if one.places is not None else _POINTS // 10
    orders = [np.argsort(f(c)) for c in failing.values() for f in (np.real, np.abs)]
    outermost = [order[end] for order in orders for end in (0, -1)]
    anywhere = rng.integers(len(orders[0]), size=count)
    centres = np.where(rng.random(count) < 0.6, rng.choice(outermost, count), anywhere)
    moved = {
        name: _moved(column[centres], dtypes[name], rng, 1 / len(failing) ** 0.5)
        for name, column in failing.items()
        if name not in source.scalars
    }
    fixed = {n: convert(failing[n][:1], dtypes[n]).reshape(()) for n in source.scalars}
    base = replace(
        source.with_args(**moved, **fixed),
        layouts=(one.call.layout,),
        every_form=one.call.form is not impl.forms[0],
        rows=False, bulk=False, sample=False, short_list=True, period=0,
    )  # fmt: skip
    usable = impl.kind.defined(base, one.call.dtype)
    if not usable.any():
        return
    if one.places is None and not fixed:
        # A call that gives no answer says nothing of its other elements, so each goes alone.
        for n in np.flatnonzero(usable):
            yield base.with_args(**{name: column[n : n + 1] for name, column in moved.items()})
    elif one.places is not None:
        length = max(int(usable.sum()), min(source.size // len(moved), 5000))
        yield base.with_args(
            **{n: np.resize(column[usable], length) for n, column in moved.items()}
        )
        # Short calls show whether the failure needs a long one.
        for length in (1, 9, 131):
            first = {n: convert(failing[n][centres[:1]], dtypes[n]) for n in moved}
            yield base.with_args(**{n: np.resize(column, length) for n, column in first.items()})


def _moved(values: Array, dtype: DType, rng: np.random.Generator, share: float) -> Array:
    if dtype.kind == "complex":
        parts = [_moved(part, dtype.real, rng, 0.7 * share) for part in (values.real, values.imag)]
        return np.stack(parts, axis=1).view(dtype.numpy)[:, 0]
    count, same = len(values), convert(values, dtype)
    if dtype.kind == "bool":
        return same
    signs = rng.choice([-1, 1], count)
    with np.errstate(all="ignore"):
        if dtype.inexact:
            near = values * (1 + signs * np.exp2(-rng.uniform(0, dtype.precision, count)))
            far = values * np.exp2(rng.normal(0, 4, count)) * signs
            other = convert(np.where(rng.random(count) < 0.7, near, far), dtype)
        else:
            steps = np.exp2(rng.uniform(0, dtype.bits - 2, count) * rng.random(count))
            other = same + (signs * steps.astype(np.int64)).astype(dtype.numpy)
    return np.where(rng.random(count) < share, other, same)
