"""Plants gross faults inside the bundled known records, and lists those that stay green.

    python -m benchmarks.known_faults [OP ...] [--backend B] [--seed N]

A fault replaces only results that the record covers, and none at a pin, so nothing else can give
it away. It counts where it changed a result and left it wrong.
"""

import argparse
import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.backends.backend import BUILT_IN
from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.backends.process import Worker
from harness.checks.failure import Elements, Failure
from harness.checks.implementation import Implementation
from harness.checks.judge import judge
from harness.execute import op_run
from harness.execute.cell_run import CellRun, Judged
from harness.findings.log import FailureLog
from harness.spec.catalogue import Catalogue

FAULTS: dict[str, Callable[[Any], Any]] = {
    "constant": lambda got: np.full_like(got, 42),
    "negation": lambda got: ~got if got.dtype.kind == "b" else -got,
}
SAMPLER_FAULTS = {"constant": "$module.full_like($call, 1)", "negation": "-($call)"}
CHECKS = {"value", "gradient", "distribution"}

Caught = dict[tuple[str, str, str], bool]
"""For a record, an op and a fault, whether the run went red."""


def plant(op: str, catalogue: Catalogue, worker: Worker, seed: int = 0) -> Caught:
    spec, options, caught = catalogue.spec(op), op_run.Options(seed), Caught()
    run_of_op = op_run.OpRun(spec, catalogue, [worker], options)
    (backend_run,) = run_of_op.backend_runs
    log, enter, drawn = backend_run.log, backend_run.enter, {}

    def spoiling(impl: Implementation, judged: Iterable[Judged]) -> Iterator[Judged]:
        for call, outcome, judgement in judged:
            for failure in judgement.failures if call.case not in log.pins else ():
                _spoil(impl, log, failure, outcome, caught)
            yield call, outcome, judgement

    def listen(impl: Implementation, call: Call, failures: Any) -> None:
        for failure in failures if impl.variant.sampler else ():
            for part in log.parts_of(impl, failure):
                if part.entry and "distribution" in part.entry.check:
                    drawn.setdefault(part.entry.id, (impl, call))

    backend_run.enter = lambda impl, judged: enter(impl, spoiling(impl, judged))
    log.listener = listen
    run_of_op.run()
    assert not run_of_op.errors, run_of_op.errors
    for record, (impl, call) in drawn.items():
        for fault in SAMPLER_FAULTS:
            caught[record, op, fault] = _spoil_sampler(impl, log, call, fault, seed)
    return caught


def _spoil(
    impl: Implementation, log: FailureLog, failure: Failure, outcome: Outcome, caught: Caught
) -> None:
    wrong = failure.about
    if not isinstance(wrong, Elements) or failure.check not in CHECKS:
        return
    owners = log.owned(impl, failure)[1]
    for number in set(owners.tolist()) - {len(log.known)}:
        places = wrong.places[owners == number]
        for fault, spoil in FAULTS.items():
            key = (log.known[number].id, impl.op, fault)
            if caught.get(key):
                continue
            output = outcome.outputs[wrong.output]
            values = output.array.copy().reshape(-1)
            before, values[places] = values[places], spoil(values[places])
            changed = places[(values[places] != before) & (values[places] == values[places])]
            outputs = list(outcome.outputs)
            outputs[wrong.output] = replace(output, data=values.tobytes())
            judgement = judge(impl, failure.call, replace(outcome, outputs=tuple(outputs)))
            for again in judgement.failures if len(changed) else ():
                if isinstance(again.about, Elements) and np.isin(changed, again.about.places).any():
                    new = any(part.entry is None for part in log.parts_of(impl, again))
                    caught[key] = caught.get(key, False) or new


def _spoil_sampler(
    impl: Implementation, log: FailureLog, call: Call, fault: str, seed: int
) -> bool:
    """Only what is found with the parameters of `call`, where the record fired, counts."""
    module = {"numpy": "np"}.get(impl.backend.library, impl.backend.library)
    text = SAMPLER_FAULTS[fault].replace("$module", module).replace("$call", call.form.text)
    cases = impl.kind.cases(impl.kind.context(impl.op, call.dtype, seed, "quick"))
    for case in cases:
        if all(np.array_equal(case.args[n], call.case.args[n]) for n in impl.variant.args):
            spoilt = replace(call, case=case, form=replace(call.form, text=text))
            judged = CellRun(impl, call.dtype, log).run([spoilt])
            failures = [failure for _, _, judgement in judged for failure in judgement.failures]
            return any(p.entry is None for f in failures for p in log.parts_of(impl, f))
    raise LookupError(f"{impl.op} has no such parameters: {call.case.args}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*")
    parser.add_argument("--backend", action="append", choices=["numpy", "torch-cpu"])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    catalogue = Catalogue()
    for name in options.backend or ["numpy", "torch-cpu"]:
        backend, caught = BUILT_IN[name], Caught()
        entries = [
            entry
            for entry in catalogue.all_known(backend.library)
            if CHECKS & set(entry.check) and set(entry.backends) & set(backend.names)
            if not options.ops or set(entry.op) & set(options.ops)
        ]
        with contextlib.closing(Worker(backend)) as worker, np.errstate(all="ignore"):
            for op in options.ops or sorted({op for entry in entries for op in entry.op}):
                caught |= plant(op, catalogue, worker, options.seed)
        records, reached = {entry.id for entry in entries}, {record for record, _, _ in caught}
        print(f"{name}: {sum(caught.values())} of {len(caught)} faults in {len(reached)} records")
        for key in (key for key, red in caught.items() if not red):
            print("  green:", *key)
        # A wrong truth value has no other wrong value to take.
        print("  did not fire here, or is a truth value:", *sorted(records - reached), flush=True)


if __name__ == "__main__":
    main()
