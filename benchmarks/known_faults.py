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

from harness import engine
from harness.backends.backend import BUILT_IN
from harness.backends.call import Call
from harness.backends.process import Worker
from harness.backends.runner import Outcome
from harness.checks.failure import Elements, Failure
from harness.checks.judge import judge
from harness.checks.subject import Subject
from harness.checks.trial import Judged
from harness.findings.ledger import Ledger
from harness.samplers.examine import examine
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
    spec, options, caught = catalogue.spec(op), engine.Options(seed), Caught()
    (account,) = engine.accounts_for(spec, catalogue, [worker], options, None)
    ledger, enter, drawn = account.ledger, account.enter, {}

    def spoiling(subject: Subject, judged: Iterable[Judged]) -> Iterator[Judged]:
        for call, outcome, verdict in judged:
            for failure in verdict.failures if call.case not in ledger.pins else ():
                _spoil(subject, ledger, failure, outcome, caught)
            yield call, outcome, verdict

    def listen(subject: Subject, call: Call, failures: Any) -> None:
        for failure in failures if subject.variant.sampler else ():
            for specimen in ledger.specimens(subject, failure):
                if specimen.entry and "distribution" in specimen.entry.check:
                    drawn.setdefault(specimen.entry.id, (subject, call))

    account.enter = lambda subject, judged: enter(subject, spoiling(subject, judged))
    ledger.listener = listen
    examination = engine.Examination(spec, [account], options)
    examination.run()
    assert not examination.errors, examination.errors
    for record, (subject, call) in drawn.items():
        for fault in SAMPLER_FAULTS:
            caught[record, op, fault] = _spoil_sampler(subject, ledger, call, fault, seed)
    return caught


def _spoil(
    subject: Subject, ledger: Ledger, failure: Failure, outcome: Outcome, caught: Caught
) -> None:
    wrong = failure.about
    if not isinstance(wrong, Elements) or failure.check not in CHECKS:
        return
    owners = ledger.owned(subject, failure)[1]
    for number in set(owners.tolist()) - {len(ledger.known)}:
        places = wrong.places[owners == number]
        for fault, spoil in FAULTS.items():
            key = (ledger.known[number].id, subject.op, fault)
            if caught.get(key):
                continue
            output = outcome.outputs[wrong.output]
            values = output.array.copy().reshape(-1)
            before, values[places] = values[places], spoil(values[places])
            changed = places[(values[places] != before) & (values[places] == values[places])]
            outputs = list(outcome.outputs)
            outputs[wrong.output] = replace(output, data=values.tobytes())
            verdict = judge(subject, failure.call, replace(outcome, outputs=tuple(outputs)))
            for again in verdict.failures if len(changed) else ():
                if isinstance(again.about, Elements) and np.isin(changed, again.about.places).any():
                    new = any(part.entry is None for part in ledger.specimens(subject, again))
                    caught[key] = caught.get(key, False) or new


def _spoil_sampler(subject: Subject, ledger: Ledger, call: Call, fault: str, seed: int) -> bool:
    """Only what is found with the parameters of `call`, where the record fired, counts."""
    module = {"numpy": "np"}.get(subject.backend.library, subject.backend.library)
    text = SAMPLER_FAULTS[fault].replace("$module", module).replace("$call", call.form.text)
    forms, subject.forms = subject.forms, (replace(call.form, text=text),)
    second, new = Ledger(ledger.known), []

    def listen(_: Subject, again: Call, failures: Any) -> None:
        if all(np.array_equal(again.case.args[n], call.case.args[n]) for n in subject.variant.args):
            new.extend(s.entry is None for f in failures for s in second.specimens(subject, f))

    second.listener = listen
    examine(subject, call.dtype, seed, "quick", second)
    subject.forms = forms
    return any(new)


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
        print("  did not fire here:", *sorted(records - reached), flush=True)


if __name__ == "__main__":
    main()
