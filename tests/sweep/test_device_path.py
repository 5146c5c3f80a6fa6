"""The GPU path must say what the host's path says. Without a GPU it runs on CPU arrays."""

import contextlib
import itertools
from dataclasses import replace
from pathlib import Path

import pytest

from harness.backends.backend import BUILT_IN
from harness.backends.process import Worker
from harness.backends.runner import Runner
from harness.checks.implementation import Implementation
from harness.execute.sweep.plan import plan
from harness.execute.sweep.pool import PoolJob, WorkerPool
from harness.execute.sweep.totals import Totals
from harness.expect.cache import AnswerCache
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import DTYPES
from harness.spec.catalogue import MAIN, Catalogue
from tests.sweep.host_kits import compiled

KITS = [
    pytest.param(("torch-cpu", "host_kits:torch_kit"), id="torch-on-cpu"),
    pytest.param(("numpy", "host_kits:numpy_kit"), id="cupy-on-cpu"),
    pytest.param(("torch-cuda", "torch"), id="torch-cuda", marks=pytest.mark.gpu),
    pytest.param(("cupy", "cupy"), id="cupy", marks=pytest.mark.gpu),
]


@pytest.fixture(scope="module", params=KITS)
def planned(request):
    name, kit = request.param
    if kit.startswith("host_kits"):
        compiled("return 0;")
    backend, catalogue = replace(BUILT_IN[name], path=(str(Path(__file__).parent),)), Catalogue()
    with contextlib.closing(Worker(backend)) as worker:
        if worker.record.status != "ran":
            pytest.skip(worker.record.reason)
        runner = Runner(worker, catalogue.profile(backend.library))

        def planned(op, dtype):
            variant = catalogue.spec(op).variants[MAIN]
            impl = Implementation(
                op, MAIN, kind_of(variant), runner, AnswerCache(kind_of(variant).answers)
            )
            return replace(plan(impl, DTYPES[dtype]), kit=kit)

        yield planned


def swept(planned, between, **changes):
    worker, tally = planned.impl.runner.worker, Totals(planned)
    for piece in planned.pieces(between):
        place = {"start": piece.start, "stop": piece.stop, "skipped": [], "elapsed": 0}
        (reply,) = worker.job(".sweep:run", {**planned.task, **place, **changes})
        tally.add(place | reply)
    return tally.sweep().model_dump(exclude={"cpu_seconds"}), tally.judged


@pytest.mark.parametrize(
    ("op", "dtype", "between"),
    [
        ("exp", "float32", (80, 90)),
        ("exp", "float32", (-104, -96)),
        ("sqrt", "float32", (0, 0)),
        ("log", "float32", (3.3e38, float("inf"))),
        ("erf", "float32", (1, 1.2)),
        ("add", "float16", (1, 1.02)),
        ("pow", "float16", (-2, -2)),
        ("less", "float16", (1, 1)),
    ],
)
def test_the_device_agrees_with_the_host(planned, op, dtype, between):
    on_device = planned(op, dtype)
    found = swept(on_device, between)
    assert found[0]["reference"] == "the oracle's screen"
    assert found == swept(replace(on_device, kit=None), between)


def test_a_fault_at_one_input_is_found_on_the_device(planned):
    on_device = planned("exp", "float32")
    text = f"{on_device.task['text']} * (x != 1.2345677614212036)"
    (failing,) = swept(on_device, (1, 1.3), text=text)[0]["failing"]
    assert (failing["low"], failing["count"]) == ("1.2345678", 1)


def test_trouble_on_the_device_is_narrowed_down_to_a_block(planned):
    on_device = planned("exp", "float32")
    task = {**on_device.task, "text": f"1 / 0 if (x == 1.125).any() else {on_device.task['text']}"}
    shift = PoolJob(WorkerPool(on_device.impl.runner.worker, 1), task)
    (reply,) = shift.replies(on_device.pieces((1, 1.2)))
    assert reply["skipped"] == list(shift.troubles) == [0x3F900000]


@pytest.mark.parametrize(("op", "dtype"), [("exp", "float32"), ("add", "float16")])
def test_the_pieces_cover_every_input_once(planned, op, dtype):
    for each in (planned(op, dtype), replace(planned(op, dtype), kit=None)):
        pieces = each.pieces()
        assert (pieces[0].start, pieces[-1].stop) == (0, 2**32)
        assert all(a.stop == b.start for a, b in itertools.pairwise(pieces))
