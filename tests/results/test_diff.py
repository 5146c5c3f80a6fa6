import pytest

from harness.results.diff import Gap, diff
from harness.results.model import FailingRange
from tests.results.build import FLOATS, backend, cells, finding, run, sweep, witness

BUG = finding()
CLEAN, BUGGY = run(cells()), run(cells(), [BUG])


def lanes(*names, buggy=()):
    return run(
        [cell for name in names for cell in cells(backend=name)],
        [finding(backend=name) for name in buggy],
        backends=[backend(name, base="torch-cpu") for name in names],
    )


def test_new_and_fixed():
    assert (diff(CLEAN, BUGGY).new, diff(CLEAN, BUGGY).first_seen) == ((BUG,), ())
    assert (diff(BUGGY, CLEAN).fixed, diff(BUGGY, CLEAN).new) == ((BUG,), ())


def test_witness_status_and_id_are_not_identity():
    same = finding(id="other", status="known", witness=witness(args={"x": "-89.0"}))
    changes = diff(BUGGY, run(cells(), [same]))
    assert changes.new == changes.fixed == changes.worse == changes.not_compared == ()


@pytest.mark.parametrize("field", ["check", "symptom", "inputs"])
def test_each_part_of_identity_counts(field):
    other = finding(**{field: "other"})
    changes = diff(BUGGY, run(cells(), [other]))
    assert (changes.new, changes.fixed) == ((other,), (BUG,))


@pytest.mark.parametrize(
    "without",
    [
        pytest.param(run(cells("cosh")), id="op"),
        pytest.param(run(cells(backend="numpy")), id="backend"),
        pytest.param(run(cells(dtypes=["float64"])), id="dtype"),
        pytest.param(run(cells(status="not run")), id="not run"),
        pytest.param(run(cells(status="unsupported")), id="unsupported"),
        pytest.param(run(backends=[backend(status="missing")]), id="missing"),
    ],
)
def test_what_one_side_did_not_run_is_not_fixed_but_is_new(without):
    changes = diff(BUGGY, without)
    assert (changes.fixed, changes.not_rechecked) == ((), (BUG,))
    gap = changes.not_compared[0]
    assert (gap.op, gap.only_in, gap.dtypes[0]) == ("sinh", "old", "float32")
    assert diff(without, BUGGY).new == diff(without, BUGGY).first_seen == (BUG,)


def test_fixed_needs_every_dtype():
    changes = diff(run(cells(), [finding(dtypes=FLOATS)]), run(cells(dtypes=["float32"])))
    assert changes.fixed == ()
    assert changes.not_compared == (Gap("sinh", "torch-cpu", ("float64",), "old"),)


def test_more_dtypes_is_worse_and_fewer_is_better():
    spread = run(cells(), [finding(dtypes=FLOATS)])
    assert [change.how for change in diff(BUGGY, spread).worse] == ["now also in float64"]
    assert [change.how for change in diff(spread, BUGGY).better] == ["no longer in float64"]


def test_a_dtype_that_one_side_did_not_run_is_neither_worse_nor_better():
    narrow = run(cells(dtypes=["float32"]), [finding(max_ulp=9)])
    wide = run(cells(), [finding(dtypes=FLOATS, max_ulp=1e9)])
    assert diff(narrow, wide).worse == diff(wide, narrow).better == ()


@pytest.mark.parametrize(
    ("before", "after", "worse"),
    [(10, 19, False), (10, 21, True), (0.1, 0.9, False), (None, 50, False), (50, 10, False)],
)
def test_a_clearly_larger_error_is_worse(before, after, worse):
    old, new = (run(cells(), [finding(max_ulp=error)]) for error in (before, after))
    assert bool(diff(old, new).worse) == worse


def test_lanes_pair_by_base():
    changes = diff(lanes("torch-2.0.1", buggy=["torch-2.0.1"]), BUGGY)
    assert changes.pairs == (("torch-2.0.1", "torch-cpu"),)
    assert changes.new == changes.fixed == changes.not_compared == ()
    assert len(diff(lanes("torch-2.0.1", buggy=["torch-2.0.1"]), CLEAN).fixed) == 1


def test_lanes_pair_by_base_beside_those_that_pair_by_name():
    old, new = lanes("torch-2.0.1"), lanes("torch-cpu")
    for side in (old, new):
        side.backends.append(backend("numpy"))
    assert diff(old, new).pairs == (("numpy", "numpy"), ("torch-2.0.1", "torch-cpu"))


def test_a_crash_that_hides_a_bug_does_not_fix_it():
    crash = finding(symptom="segfault", check="crash")
    for elements, fixed in ((0, ()), (500, (BUG,))):
        crashed = cells(status="failed", findings=[crash.id], elements=elements)
        assert diff(BUGGY, run(crashed, [crash])).fixed == fixed


def test_backends_that_neither_run_had_do_not_prevent_pairing():
    old, new = lanes("torch-2.0.1"), lanes("torch-cpu")
    for side in (old, new):
        side.backends.append(backend("cupy", status="not run"))
    assert diff(old, new).pairs == (("torch-2.0.1", "torch-cpu"),)


def test_an_ambiguous_base_is_not_paired():
    changes = diff(lanes("torch-2.0.1", "torch-scalar", buggy=["torch-scalar"]), CLEAN)
    assert changes.pairs == changes.fixed == ()
    assert "No backend" in changes.caveats[0]


def test_a_lane_never_stands_in_for_another_of_the_same_matrix():
    old = lanes("torch-cpu", "torch-2.0.1", buggy=["torch-2.0.1"])
    assert diff(old, lanes("torch-cpu", "torch-scalar")).fixed == ()
    new = lanes("torch-scalar")
    new.backends.append(backend("torch-2.0.1", status="missing"))
    assert diff(lanes("torch-2.0.1", buggy=["torch-2.0.1"]), new).fixed == ()


def test_only_a_whole_sweep_clears_what_a_sweep_found():
    failing = [FailingRange(low="89.0", high="89.0", count=1, symptom="overflow")]
    old = run(cells(), [BUG], sweeps=[sweep(failing=failing)], profile="sweep")
    assert diff(old, CLEAN).fixed == ()
    assert diff(old, run(cells(), sweeps=[sweep(complete=False)], profile="sweep")).fixed == ()
    swept = run(cells(), sweeps=[sweep()], profile="sweep")
    assert diff(old, swept).fixed == (BUG,)
    assert diff(run(cells(), [finding(check="casting")]), swept).fixed == ()


def test_caveats():
    assert diff(BUGGY, CLEAN).caveats == ()
    assert "different inputs" in diff(BUGGY, run(cells(), seed=1)).caveats[0]
    assert diff(CLEAN, run(cells(), complete=False)).caveats == ("The new run was interrupted.",)
