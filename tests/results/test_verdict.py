"""The verdict on made-up results, alone and merged."""

import pytest

from harness.results.diff import diff
from harness.results.merge import merge
from harness.results.model import KnownNote, Replayed, Request, Shard, Unjudged
from harness.results.requests import share
from harness.results.verdict import decide
from tests.results.build import backend, cells, finding, run, sweep

OPS = ["a", "b", "c", "d"]
NO_MEMORY = Unjudged(op="sinh", backend="torch-cpu", dtype="float32", cause="out of memory")
BROKEN = backend("jax", status="not run", broken=True, reason="libjax.so: cannot open")
LACKED = cells("cosh", status="unsupported", reason="torch has no cosh")


def asked(*backends, **fields):
    return [Request(backends=list(backends or ["torch-cpu"]), **fields)]


def shard(index, count, name="numpy", ops=OPS, interrupted=False, **fields):
    own, part = share(ops, index, count), Shard(index=index, count=count, ops=ops)
    requests = asked(name, ops=own, shard=part, interrupted=interrupted, **fields)
    made = [cell for op in own for cell in cells(op, name)]
    return run(made, requests=requests, complete=not interrupted)


@pytest.mark.parametrize(
    ("results", "cause"),
    [
        (run(cells(), errors=["sinh, float32: Traceback\n...\nKeyError"]), "harness error in sinh"),
        (run(cells(), unjudged=[NO_MEMORY]), "sinh on torch-cpu, float32: out of memory"),
        (run(cells(), [finding()], complete=False), "interrupted"),
        (run(), "nothing was judged"),
        (run(LACKED), "nothing was judged on torch-cpu: torch has no cosh"),
        (run(cells() + LACKED, requests=asked(named=["sinh", "cosh"])), "cosh was asked for by"),
        (run(cells(), backends=[backend(), BROKEN]), "jax is installed, and does not start: lib"),
        (run(cells(), backends=[backend(), backend("jax", status="missing")]), "jax is missing"),
    ],
)
def test_what_is_incomplete_is_so_in_a_merge_and_in_a_diff_too(results, cause):
    other = run(cells("exp", "numpy"), requests=asked("numpy"))
    own = results.model_copy(update={"requests": results.requests or asked()})
    verdicts = [decide(results), decide(merge([own, other]))]
    verdicts.append(decide(results, diff(run(cells()), results), only_changes=True))
    for verdict in verdicts:
        assert verdict.status == 2
        assert cause in verdict.incomplete[0]
        assert "\n" not in "".join(verdict.incomplete)


@pytest.mark.parametrize(
    "results",
    [
        run(cells() + LACKED),
        run(cells(undecided=3), [finding(status="known")]),
        run(cells(), backends=[backend(), backend("cupy", status="not run", reason="no device")]),
        run(LACKED + cells("cosh", "numpy"), requests=asked("torch-cpu", "numpy", named=["cosh"])),
        shard(1, 2),
    ],
)
def test_what_stays_green(results):
    assert decide(results).status == 0


def test_a_backend_that_is_broken_in_one_shard_is_broken_in_the_merge():
    parts = [run(cells(backend="jax")), run(backends=[BROKEN])]
    assert decide(merge(parts)).status == decide(merge(parts[::-1])).status == 2


def test_an_expected_backend_must_start_in_every_part():
    idle = backend("cupy", status="not run", reason="no device")
    without = run(cells("cosh", "cupy", status="not run", reason="no device"), backends=[idle])
    parts = [run(cells(backend="cupy")), without]
    assert (decide(merge(parts)).status, decide(merge(parts, ["cupy"])).status) == (0, 2)


@pytest.mark.parametrize(
    ("parts", "missing"),
    [
        ([shard(1, 2)], ["shard 2/2 of numpy is missing, with b, d"]),
        ([shard(1, 2), shard(2, 2)], []),
        ([merge([shard(1, 2)]), shard(2, 2)], []),
        ([shard(1, 2), shard(2, 4), shard(4, 4)], []),
        ([shard(1, 2), run(cells("b", "numpy") + cells("d", "numpy"))], []),
        ([shard(1, 2), shard(2, 2), shard(1, 1, "jax")], []),
        ([shard(1, 2), shard(2, 2, "jax")], ["shard 1/2 of jax", "shard 2/2 of numpy"]),
        ([shard(1, 2), shard(2, 2, ops=["x", "y"])], ["with x", "with b, d"]),
        ([merge([shard(1, 2, interrupted=True)]), shard(2, 2)], ["interrupted"]),
    ],
)
def test_a_merge_is_complete_when_every_op_of_every_sharding_is_there(parts, missing):
    merged = merge(parts)
    assert merged.complete == (not missing)
    for words, cause in zip(missing, decide(merged).incomplete, strict=True):
        assert words in cause


def test_a_sweep_does_not_stand_in_for_a_shard():
    swept = run(cells("b", "numpy", ["float32"]), sweeps=[sweep("b", "numpy")], profile="sweep")
    assert not merge([shard(1, 2, ops=["a", "b"]), swept]).complete


def test_a_lane_that_expects_findings_excuses_only_its_own():
    def lane(name, expect=(), ids=("mode/{}/value",)):
        found = [finding("mode", name, symptom=each, id=each.format(name)) for each in ids]
        return run(cells("mode", name), found, requests=asked(name, expect=list(expect)))

    old = lane("old", ["mode/*/value"], ["mode/{}/value", "mode/{}/crash"])
    assert decide(merge([old, lane("now", ids=[])])).status == 0
    assert [f.backend for f in decide(merge([old, lane("now")])).new] == ["now"]
    healed = lane("healed", ["mode/*/value"], ids=[])
    assert decide(merge([old, healed])).failures == ("expected, and not found: mode/*/value",)


def test_a_shard_owes_only_the_expected_findings_of_its_own_ops():
    first, second = (shard(index, 2, expect=["b/*"]) for index in (1, 2))
    assert [decide(each).status for each in (first, second, merge([first, second]))] == [0, 1, 1]


@pytest.mark.parametrize("old", [run(), run(cells("cosh")), run(cells(backend="numpy"))])
def test_a_baseline_with_nothing_in_common_gives_no_verdict(old):
    new = run(cells())
    (cause,) = decide(new, diff(old, new)).incomplete
    assert cause.startswith("nothing could be compared")


def test_a_merge_carries_what_the_verdict_and_the_diff_need():
    replay = Replayed(finding="sinh/x", witness="0", backend="torch-cpu", now="right")
    notes = [KnownNote(why="The same words.", id=name) for name in ("one", "other")]
    parts = [
        run(cells(covered=["out"], lacks={"gradient": "no"}), [finding(known=notes[:1])]),
        run(cells(covered=["call"]), [finding(known=notes[1:])], profile="sweep"),
        *[run(unjudged=[NO_MEMORY], replayed=[replay], spec_folders=["mine"])] * 2,
    ]
    whole = merge(parts)
    assert (whole.unjudged, whole.replayed, whole.spec_folders) == ([NO_MEMORY], [replay], ["mine"])
    assert (whole.cells[0].covered, whole.cells[0].lacks) == (["out", "call"], {"gradient": "no"})
    assert whole.findings[0].known == notes
