import pytest

from harness.results.diff import Gap, diff
from harness.results.model import FailingRange, Replayed, Request
from tests.results.build import FLOATS, backend, cells, finding, run, sweep, witness

BUG = finding()
LEFT_OUT = "torch-cpu is not run in this dtype"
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
    assert changes.new == (other,)
    # The same inputs can come back under another check or symptom, but not in another class.
    assert (changes.fixed if field == "inputs" else changes.not_rechecked) == (BUG,)


@pytest.mark.parametrize(
    "without",
    [
        pytest.param(run(cells("cosh")), id="op"),
        pytest.param(run(cells(backend="numpy")), id="backend"),
        pytest.param(run(cells(dtypes=["float64"])), id="dtype"),
        pytest.param(run(cells(status="not run", reason=LEFT_OUT)), id="dtypes left out"),
        pytest.param(run(backends=[backend(status="missing")]), id="missing"),
    ],
)
def test_what_one_side_did_not_run_is_neither_fixed_nor_new_nor_lost(without):
    changes = diff(BUGGY, without)
    assert (changes.fixed, changes.lost, changes.not_rechecked) == ((), (), (BUG,))
    gap = changes.not_compared[0]
    assert (gap.op, gap.only_in, gap.dtypes[0]) == ("sinh", "old", "float32")
    assert (diff(without, BUGGY).new, diff(without, BUGGY).first_seen) == ((), (BUG,))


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
    for elements in (0, 500):
        crashed = cells(status="failed", findings=[crash.id], elements=elements)
        assert diff(BUGGY, run(crashed, [crash])).fixed == ()


def test_backends_that_neither_run_had_do_not_prevent_pairing():
    old, new = lanes("torch-2.0.1"), lanes("torch-cpu")
    for side in (old, new):
        side.backends.append(backend("cupy", status="not run"))
    assert diff(old, new).pairs == (("torch-2.0.1", "torch-cpu"),)


def test_an_ambiguous_base_is_not_paired():
    changes = diff(lanes("torch-2.0.1", "torch-scalar", buggy=["torch-scalar"]), CLEAN)
    assert changes.pairs == changes.fixed == ()
    assert changes.compared == 0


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
    assert diff(run(cells(), complete=False), CLEAN).caveats == ("The old run is incomplete.",)


@pytest.mark.parametrize("status", ["unsupported", "not run"])
def test_a_cell_that_was_asked_for_in_vain_is_lost(status):
    changes = diff(BUGGY, run(cells(status=status, reason="null kernel pointer")))
    (loss,) = changes.lost
    assert (loss.dtypes, loss.reason) == (FLOATS, f"{status}: null kernel pointer")
    assert changes.fixed == changes.not_compared == ()


def test_a_default_backend_that_is_no_longer_installed_is_lost():
    gone = run(cells(status="not run"), backends=[backend(status="not run")])
    assert [loss.dtypes for loss in diff(CLEAN, gone).lost] == [FLOATS]
    assert diff(gone, CLEAN).lost == diff(gone, gone).lost == ()


def test_a_form_is_lost_only_if_it_was_judged_and_is_now_refused():
    whole = run(cells(covered=["call", "out"]))
    refused = run(cells(covered=["call"], lacks={"out": "no out", "gradient": "no autograd"}))
    assert [(loss.part, loss.reason) for loss in diff(whole, refused).lost] == [("out", "no out")]
    partly = run(cells(covered=["call", "out"], lacks={"out": "not for these"}))
    for old, new in ((whole, run(cells(covered=["call"]))), (CLEAN, refused), (partly, partly)):
        assert diff(old, new).lost == ()


def test_a_finding_in_a_cell_that_was_unsupported_is_new():
    assert diff(run(cells(status="unsupported")), BUGGY).new == (BUG,)


def test_a_known_finding_that_is_now_new_is_worse_unless_nothing_is_known():
    old = run(cells(), [finding(status="known")])
    assert len(diff(old, BUGGY).worse) == 1
    no_known = run(cells(), [BUG], requests=[Request(backends=["torch-cpu"], known=False)])
    assert diff(old, no_known).worse == ()


def test_a_known_bug_that_only_another_seed_meets_is_no_regression():
    known = [finding(status="known")]
    assert diff(CLEAN, run(cells(), known, seed=1)).new == ()
    assert len(diff(CLEAN, run(cells(), known)).new) == 1
    assert len(diff(CLEAN, run(cells(), known, seed=1, backends=[backend(version="3")])).new) == 1


SLIGHT = finding(symptom="inaccurate", id="sinh/slight", rank=4, max_ulp=6, inputs="ordinary")
GROSS = finding(symptom="wrong value", id="sinh/gross", rank=1, max_ulp=4e5, inputs="ordinary")


def replayed(before, now, findings=(), seed=1, **fields):
    facts = {"finding": before.id, "witness": before.witness.digest, "backend": "torch-cpu"}
    return run(cells(), findings, seed=seed, replayed=[Replayed(now=now, **facts | fields)])


def kinds(before, new):
    changes = diff(run(cells(), [before]), new)
    return {k for k in ("new", "worse", "better", "fixed", "not_rechecked") if getattr(changes, k)}


@pytest.mark.parametrize(
    ("new", "kind"),
    [
        (run(cells()), "fixed"),
        (run(cells(), seed=1), "not_rechecked"),
        (run(cells(), profile="nightly"), "not_rechecked"),
        (run(cells(), [GROSS]), "worse"),
        (run(cells(), [GROSS], seed=1), "worse"),
        (replayed(SLIGHT, "right"), "fixed"),
        (replayed(SLIGHT, "right", witness="of a third run"), "not_rechecked"),
        (replayed(SLIGHT, "right", backend="numpy"), "not_rechecked"),
        (replayed(SLIGHT, "same", seed=0), "not_rechecked"),
        (replayed(SLIGHT, "worse"), "worse"),
        (replayed(SLIGHT, "worse", [GROSS]), "worse"),
        (replayed(SLIGHT, "worse", [SLIGHT]), "worse"),
        (replayed(SLIGHT, "better", [SLIGHT]), "better"),
        (replayed(SLIGHT, "right", [SLIGHT]), "better"),
    ],
)
def test_fixed_means_that_the_old_witness_is_right(new, kind):
    assert kinds(SLIGHT, new) == {kind}


def test_the_witnesses_of_a_baseline_are_other_inputs():
    """Another backend's witness can show a larger error than any input of the seed."""
    old = run(cells(), [finding(max_ulp=100, status="known")])
    found = [finding(max_ulp=1e7, status="known"), finding(symptom="other", status="known")]
    for ops, changed in (([], 1), (["cosh"], 1), (["sinh"], 0)):
        new = run(cells(), found, requests=[Request(backends=["torch-cpu"], replays=ops)])
        assert len(diff(old, new).worse) == len(diff(old, new).new) == changed


def test_a_milder_symptom_is_better_only_on_a_replay():
    assert kinds(GROSS, replayed(GROSS, "better", [SLIGHT])) == {"better"}
    assert kinds(GROSS, run(cells(), [SLIGHT])) == {"new", "not_rechecked"}


def test_a_finding_that_another_has_absorbed_is_not_fixed():
    assert diff(run(cells(), [SLIGHT, GROSS]), run(cells(), [GROSS])).fixed == ()


def test_the_same_seed_does_not_clear_what_the_old_run_found_by_a_replay():
    assert diff(replayed(SLIGHT, "same", [SLIGHT], seed=0), CLEAN).fixed == ()


@pytest.mark.parametrize(
    ("bands", "worse"),
    [
        ([600] * 5, True),
        ([40, 50, 45, 6, 0.5], True),
        ([5, 7, 6, 9, 4], False),
        ([6, 6, 90, 6, 6], False),
        ([6, 6, 600, 6, 6], True),
    ],
)
def test_on_other_inputs_growth_must_be_beyond_chance(bands, worse):
    def measured(errors, seed):
        found = SLIGHT.model_copy(update={"max_ulp": max(errors)})
        return run(cells(ulp_by_input=list(enumerate(errors))), [found], seed=seed)

    old, new = measured([6] * 5, 0), measured(bands, 1)
    assert bool(diff(old, new).worse) == bool(diff(new, old).better) == worse
