"""Each fault is planted alone, and the quick profile must catch it under the right check."""

import contextlib
import os
from dataclasses import replace
from pathlib import Path

import pytest

from harness.backends.backend import BUILT_IN
from harness.backends.process import DiedError, Worker
from harness.execute import op_run
from harness.spec.catalogue import Catalogue
from tests.planted.faults import FAULTS
from tests.planted.faults.compiled import SOUND_COMPILER

HERE = Path(__file__).parent
SEED = int(os.environ.get("PLANTED_SEED", "0"))


class Nursery:
    """One worker a backend, whose library has at most one fault at a time."""

    def __init__(self, choice):
        self.choice, self.workers = choice, {}

    def worker(self, backend, name=None):
        self.choice.write_text(f"{name} {SEED}" if name else "")
        if backend not in self.workers:
            plain = BUILT_IN[backend]
            planted = replace(
                plain,
                adapter=f"planted_worker:{plain.adapter[1:].replace(':', '__')}",
                path=(str(HERE),),
                env={**plain.env, "PLANTED": str(self.choice)},
                timeout=1 if backend == "numpy" else plain.timeout,
            )
            self.workers[backend] = Worker(planted)
        with contextlib.suppress(DiedError):
            list(self.workers[backend].job("planted_worker:restart", None))
        return self.workers[backend]

    def examine(self, fault, name=None, folders=()):
        catalogue, worker = Catalogue(folders), self.worker(fault.backend, name)
        cells = {(fault.backend, fault.dtype)}
        results = op_run.examine(
            catalogue.spec(fault.op), catalogue, [worker], op_run.Options(SEED), cells
        )
        assert results.errors == []
        return results

    def reproduce(self, finding, name=None):
        try:
            worker = self.worker(finding.backend, name)
            (outcome,) = worker.job("planted_worker:reproduce", finding.script)
        except DiedError:
            return "fails"
        return outcome


@pytest.fixture(scope="module")
def nursery(tmp_path_factory):
    made = Nursery(tmp_path_factory.mktemp("planted") / "choice")
    yield made
    for worker in made.workers.values():
        worker.close()


def new(results):
    return [finding for finding in results.findings if finding.status == "new"]


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_caught_and_proved(nursery, name):
    fault = FAULTS[name]
    results = nursery.examine(fault, name)
    caught = [finding for finding in new(results) if finding.check == fault.check]
    assert caught, [finding.id for finding in results.findings]
    assert [cell.status for cell in results.cells] == ["failed"]
    assert {nursery.reproduce(finding, name) for finding in caught} == {"fails"}
    # Whatever bugs the library has of its own, one finding is the fault's doing.
    sound = SOUND_COMPILER if fault.backend == "torch-compile" else None
    assert any(nursery.reproduce(finding, sound) == "passes" for finding in caught)


# What IEEE 754 and two's complement fix to the bit, so that no release of NumPy differs.
SETTLED = {"abs", "add", "argmax", "ceil", "floor", "max", "multiply", "negative", "subtract"}
CELLS = {
    (fault.op, fault.dtype): fault
    for fault in FAULTS.values()
    if fault.op in SETTLED and fault.backend != "torch-compile"
}


@pytest.mark.parametrize("cell", CELLS, ids="-".join)
def test_without_a_fault_nothing_is_new(nursery, cell):
    results = nursery.examine(CELLS[cell])
    assert [finding.id for finding in new(results)] == []
    assert results.cells[0].elements > 0


@pytest.mark.parametrize(
    ("name", "policy"), [("nan_always_ignored", "omit"), ("nan_ignored_in_long_lanes", "none")]
)
def test_the_nan_policy_is_inferred(nursery, name, policy):
    assert nursery.examine(FAULTS[name], name).ops[0].behaviour["numpy"].nan_policy == policy
    assert nursery.examine(FAULTS[name]).ops[0].behaviour["numpy"].nan_policy == "propagate"


def test_the_run_goes_on_after_a_crash(nursery):
    crashed, sound = (nursery.examine(FAULTS["crash"], name).cells[0] for name in ("crash", None))
    assert crashed.elements > sound.elements / 2


def test_a_wrong_value_is_not_blamed_on_casts_too(nursery):
    findings = nursery.examine(FAULTS["wrong_in_every_form"], "wrong_in_every_form").findings
    assert {finding.check for finding in findings} == {"value"}


def test_the_tables_mark_what_breaks_the_rule(nursery):
    def broken(name, table):
        entries = getattr(nursery.examine(FAULTS[name], name).ops[0].behaviour["numpy"], table)
        return {(e.row, e.column) for e in entries if e.got != e.expected}

    assert ("int8", "uint8") in broken("promotes_one_pair_too_far", "promotion")
    assert broken("refuses_a_narrower_out", "casting") >= {("float64", "float32")}


ENTRY = {
    "backends": "numpy",
    "versions": '">=2"',
    "check": "value",
    "symptom": "inaccurate",
    "dtypes": "float32",
    "where": "{x: [-.inf, .inf]}",
    "max_ulp": 50,
    "why": "Planted.",
}


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({}, "known"),
        ({"max_ulp": 10}, "new"),
        ({"dtypes": "float64"}, "new"),
        ({"where": "{x: [-.inf, 50]}"}, "new"),
        ({"symptom": "overflow"}, "new"),
        ({"versions": '"<2"'}, "new"),
        ({"backends": "torch"}, "new"),
        ({"forms": "out"}, "new"),
    ],
)
def test_a_known_entry_covers_only_what_it_names(nursery, tmp_path, change, status):
    file = tmp_path / "known" / "numpy" / "exp.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("- " + "\n  ".join(f"{k}: {v}" for k, v in (ENTRY | change).items()))
    findings = nursery.examine(FAULTS["twenty_ulp"], "twenty_ulp", [tmp_path]).findings
    statuses = {f.status for f in findings if f.symptom == "inaccurate"}
    assert ("new" if "new" in statuses else statuses.pop()) == status


@pytest.mark.parametrize(("axes", "status"), [(0, "known"), (1, "new")])
def test_a_known_entry_can_name_how_many_axes(nursery, tmp_path, axes, status):
    entry = ENTRY | {"check": "shape", "symptom": "wrong shape", "where": f"{{size(axis): {axes}}}"}
    file = tmp_path / "known" / "numpy" / "sum.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("- " + "\n  ".join(f"{k}: {v}" for k, v in entry.items()))
    name = "no_axes_taken_for_all"
    findings = nursery.examine(FAULTS[name], name, [tmp_path]).findings
    assert [f.status for f in findings if f.check == "shape"] == [status]
