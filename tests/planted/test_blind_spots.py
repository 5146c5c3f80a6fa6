"""A sample of `benchmarks/blind_spots.py`: one op of each kind, in a 16-bit and a wider float."""

import pytest

from benchmarks import blind_spots
from harness.checks import values


@pytest.fixture(scope="module", autouse=True)
def worker():
    yield
    blind_spots.workspace("torch-cpu")[1].close()


@pytest.mark.parametrize(
    "op", ["log1p", "cumulative_sum", "median", "roll", "vecdot", "normal_log_prob", "trapezoid"]
)
def test_every_spoiling_is_caught(op):
    spoilings = blind_spots.examine(op, "torch-cpu", ["bfloat16", "float32"], seed=0)
    changed = [each for each in spoilings if each.changed]
    assert len(changed) >= 10
    assert [str(each) for each in changed if not each.caught] == []


def test_a_harness_that_judges_nothing_is_shown_up(monkeypatch):
    monkeypatch.setattr(values, "check", lambda *args, **keywords: None)
    spoilings = blind_spots.examine("negative", "torch-cpu", ["float32"], seed=0)
    assert [(each.changed, each.caught) for each in spoilings] == [(True, False)] * 6
