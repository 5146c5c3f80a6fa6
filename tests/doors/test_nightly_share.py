"""The share of a sweep that the nightly profile has the worker make and screen."""

import itertools
import json
from types import SimpleNamespace

import numpy as np
import pytest

from harness.execute import op_run
from harness.execute.sweep import share
from harness.worker.sweep_inputs import Space

WRONG_AT = np.float32(1.2345678)
SEGMENT = int(WRONG_AT.view(np.uint32)) >> 20


@pytest.fixture
def nightly(project, monkeypatch):
    """With two segments a share, and only the sample before it."""
    generate = op_run.generate
    monkeypatch.setattr(share, "SHARES", 2048)
    monkeypatch.setattr(op_run, "generate", lambda *args: itertools.islice(generate(*args), 1))

    def nightly(call, seed, profile="nightly"):
        spec = {"args": {"x": "array"}, "dtypes": "float32", "returns": "same", "numpy": call}
        project.write("specs/probe.yaml", json.dumps(spec | {"oracle": "elementary.sqrt"}))
        project.run("probe", "-b", "numpy", "--profile", profile, "--seed", str(seed))
        return project.results()

    return nightly


def test_the_shares_of_consecutive_seeds_hold_every_input_once():
    planned = SimpleNamespace(space=Space("float32", 1))
    seeds = range(20261229, 20261229 + share.SHARES)
    pieces = sorted((p for seed in seeds for p in share.pieces(planned, seed)), key=lambda p: p[0])
    assert [piece.start for piece in pieces] + [2**32] == [0] + [piece.stop for piece in pieces]


def test_one_wrong_input_is_found_on_the_night_of_its_share(nightly):
    call = f"np.where(x == np.float32({WRONG_AT!s}), 9, np.sqrt(x))"
    assert [f.symptom for f in nightly(call, SEGMENT).findings] == ["wrong value"]
    (cell,) = nightly(call, SEGMENT + 1).cells
    assert (cell.status, cell.distinct) == ("passed", 2**21)


def test_a_form_that_the_library_lacks_is_not_swept(nightly):
    results = nightly({"call": "np.not_yet(x)", "forms": {"older": "np.sqrt(x)"}}, SEGMENT)
    assert results.cells[0].status == "passed"
    assert not any("block" in work.cause for work in results.unjudged)


def test_the_quick_profile_has_no_share(nightly):
    assert nightly("np.sqrt(x)", SEGMENT, "quick").cells[0].elements < 100
