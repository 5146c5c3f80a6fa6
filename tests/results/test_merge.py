import pytest

from harness.errors import HarnessError
from harness.results.merge import merge
from harness.results.model import Behaviour, KnownUse, OpRecord, TableEntry
from tests.results.build import backend, cells, finding, run, sweep, witness

SINH, COSH = run(cells(), [finding()]), run(cells("cosh"), [finding("cosh")])


def test_shards_give_the_whole_run_in_any_order():
    whole = run(cells("cosh") + cells(), [finding("cosh"), finding()])
    assert merge([SINH, COSH]) == merge([COSH, SINH]) == whole


def test_a_cell_run_twice_is_refused():
    with pytest.raises(HarnessError, match=r"sinh\[torch-cpu-float64\] was run twice"):
        merge([SINH, run(cells(dtypes=["float64"]))])
    with pytest.raises(HarnessError, match="was swept twice"):
        merge([run(sweeps=[sweep()])] * 2)


def test_one_name_with_two_versions_is_refused():
    with pytest.raises(HarnessError, match=r"torch 2\.13\.0 in one part and torch 2\.0\.1"):
        merge([SINH, run(cells("cosh"), backends=[backend(version="2.0.1")])])
    with pytest.raises(HarnessError, match=r"scipy 1\.16 in one part and scipy 1\.17"):
        merge([run(backends=[backend(packages={"scipy": v})]) for v in ("1.16", "1.17")])


def test_shards_on_different_machines_keep_both():
    parts = [run(backends=[backend(dispatch=level)]) for level in ("AVX2", "AVX512")]
    assert merge(parts).backends[0].dispatch == "AVX2, AVX512"


def test_not_run_never_overrides_ran():
    idle = run(cells(status="not run"), backends=[backend(status="not run", version=None)])
    assert merge([idle, SINH]) == merge([SINH, idle]) == SINH


def test_an_expected_backend_that_delivered_nothing_is_missing():
    idle = run(backends=[backend("cupy", status="not run", reason="no GPU"), backend("numpy")])
    merged = merge([SINH, idle], expected=["torch-cpu", "cupy", "numpy", "jax"])
    assert [(b.name, b.status, b.reason) for b in merged.backends] == [
        ("torch-cpu", "ran", None),
        ("cupy", "missing", "no GPU"),
        ("numpy", "missing", "it delivered no results"),
        ("jax", "missing", "it delivered no results"),
    ]
    assert merge([merged, run(cells(backend="jax"))]).backends[-1].status == "ran"


def test_no_parts():
    assert [b.status for b in merge([], expected=["jax"]).backends] == ["missing"]
    with pytest.raises(HarnessError, match="no results"):
        merge([])


def test_a_finding_split_by_dtype_becomes_one_and_shows_its_new_part():
    known = finding(status="known", max_ulp=90)
    new = finding(dtypes=["float64"], witness=witness(dtype="float64"), max_ulp=7)
    (joined,) = merge([run(cells(dtypes=f.dtypes), [f]) for f in (known, new)]).findings
    assert (joined.dtypes, joined.status, joined.max_ulp) == (["float32", "float64"], "new", 90)
    assert joined.witness == new.witness


def test_two_findings_never_share_a_reproducer():
    parts = [run(findings=[finding(inputs=inputs, repro="repro/a.py")]) for inputs in "xyz"]
    paths = [each.repro for each in merge(parts).findings]
    assert paths == ["repro/a.py", "repro/a-2.py", "repro/a-3.py"]


def test_behaviour_is_joined_and_a_broken_square_wins():
    def part(name, got, policy):
        square = TableEntry(row="int8", column="int8", got=got, expected="int8")
        seen = {name: Behaviour(promotion=[square], nan_policy=policy)}
        return run(ops=[OpRecord(name="max", family="reduction", spec="", behaviour=seen)])

    parts = [part("a", "int8", "omit"), part("a", "raises", "raise"), part("b", "int8", "omit")]
    seen = merge(parts).ops[0].behaviour
    assert [square.got for square in seen["a"].promotion] == ["raises"]
    assert (seen["a"].nan_policy, seen["b"].nan_policy) == ("none", "omit")


def test_trouble_in_any_part_is_kept():
    idle, fired = (KnownUse(op="a", backend="b", entry="c", fired=f) for f in (False, True))
    troubled = run(complete=False, errors=["oracle raised"], seed=7, known=[fired])
    merged = merge([run(known=[idle]), troubled])
    assert (merged.complete, merged.errors, merged.known) == (False, ["oracle raised"], [fired])
    assert merged.warnings == ["The merged runs used different seeds: 0, 7."]


def test_a_cell_may_be_run_once_and_swept_once():
    sampled = cells()[0].model_copy(update={"status": "passed", "elements": 5, "max_ulp": 1.0})
    swept = sampled.model_copy(update={"status": "failed", "elements": 7, "max_ulp": 2.5})
    parts = [run([sampled]), run([swept], profile="sweep")]
    (cell,) = merge(parts).cells
    assert (cell.status, cell.elements, cell.max_ulp) == ("failed", 12, 2.5)
    for again in parts:
        with pytest.raises(HarnessError, match="twice"):
            merge([*parts, again])
