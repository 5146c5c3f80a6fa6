"""Sweeps of ops whose faults are written into their specs, over a few segments."""

import json
import subprocess
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from harness.cli import app
from harness.errors import HarnessError
from harness.execute.sweep.journal import FOLDER, Journal
from harness.results import store

NEAR_ONE = ("--between", "1", "1.2")
"""Two segments of float32, from 1 up to 1.25."""
HALF = ("--dtype", "float16")
ROOT = "np.sqrt(x)"


@pytest.fixture
def sweep(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "specs").mkdir()

    def sweep(call, *flags, status=None, **spec):
        spec = {
            "args": {"x": "array"},
            "dtypes": "float",
            "returns": "same",
            "oracle": "elementary.sqrt",
            "tolerance": "exact",
            "numpy": call,
        } | spec
        (tmp_path / "specs/probe.yaml").write_text(json.dumps(spec))
        words = ["sweep", "probe", "-b", "numpy", "--specs", "specs", "--out", "out", "-n", "1"]
        result = CliRunner().invoke(app, [*words, *flags], catch_exceptions=False)
        results = store.load(tmp_path / "out")
        assert result.exit_code == (int(bool(results.findings)) if status is None else status)
        return results

    return sweep


def ranges(results):
    return [(r.low, r.high, r.count, r.symptom) for r in results.sweeps[0].failing]


def reproduces(finding):
    done = subprocess.run([sys.executable, f"out/{finding.repro}"], capture_output=True, text=True)
    return "AssertionError" in done.stderr


def test_every_input_is_judged_once_and_the_figures_are_those_of_a_plain_loop(sweep):
    results = sweep("np.sqrt(x.astype('f8') * 1.001).astype(x.dtype)", *HALF, tolerance=3)
    (found,), (cell,) = results.sweeps, results.cells
    assert (found.complete, found.inputs, cell.elements, cell.status) == (
        True,
        *[2**16] * 2,
        "passed",
    )
    x = np.arange(1, 0x7C00, dtype=np.uint16).view(np.float16).astype(float)
    errors = abs(np.sqrt(x * 1.001).astype(np.float16) - np.sqrt(x))
    errors /= 2.0 ** (np.floor(np.log2(np.sqrt(x))) - 10)
    assert found.max_ulp == pytest.approx(errors.max(), rel=1e-5)
    assert np.float16(found.worst["x"]) == x[errors.argmax()]
    assert sum(count for _, count in found.histogram) == 2**16
    assert dict(found.histogram)[0.5] == np.count_nonzero((errors > 0.5) & (errors <= 1))
    assert dict(found.ulp_by_input)[3] == pytest.approx(errors[(x >= 8) & (x < 16)].max(), rel=0.01)


@pytest.mark.parametrize(
    ("wrong", "symptom"),
    [
        (f"np.nextafter({ROOT}, 9)", "inaccurate"),
        ("np.nan", "nan for a number"),
        ("np.inf", "overflow"),
        ("0", "zero for a number"),
    ],
)
def test_a_fault_at_one_float32_input_is_found(sweep, wrong, symptom):
    results = sweep(f"np.where(x == np.float32(1.2345678), {wrong}, {ROOT})", *NEAR_ONE)
    (finding,) = results.findings
    assert ranges(results) == [("1.2345678", "1.2345678", 1, symptom)]
    inputs = "any" if symptom == "inaccurate" else "ordinary"
    assert finding.id == f"probe/numpy/value/{symptom.replace(' ', '-')}/{inputs}"
    assert reproduces(finding)
    assert not results.sweeps[0].complete


def test_a_flood_is_counted_and_hides_no_other_fault(sweep):
    call = f"np.where(x == np.float32(1.1), np.nan, np.where(x >= 1.0625, 0, {ROOT}))"
    assert ranges(sweep(call, *NEAR_ONE)) == [
        ("1.0625", "1.2499999", 3 * 2**19 - 1, "zero for a number"),
        ("1.1", "1.1", 1, "nan for a number"),
    ]


def test_a_range_of_negative_inputs_starts_at_its_lowest(sweep):
    results = sweep(f"np.where((x >= -3) & (x <= -2), 1, {ROOT})", *HALF)
    assert ranges(results) == [("-3.0", "-2.0", 513, "number for nan")]


def test_a_fault_that_needs_a_long_array_keeps_one_in_its_reproducer(sweep):
    results = sweep(f"np.where((x == np.float32(1.1)) & (x.size > 5000), 0, {ROOT})", *NEAR_ONE)
    assert reproduces(results.findings[0])


def test_a_fault_at_one_pair_of_halves_is_found(sweep):
    results = sweep(
        "np.where((x == 3) & (y == -0.75), 2, x + y)",
        *("--between", "3", "3"),
        args={"x": "array", "y": "array"},
        oracle="arithmetic.add",
    )
    assert ranges(results) == [("(3.0, -0.75)", "(3.0, -0.75)", 1, "wrong value")]
    assert results.sweeps[0].undecided == 0


def test_a_bool_result_is_swept(sweep):
    results = sweep(
        "np.signbit(x) | (x == 5)", *HALF, oracle="representation.signbit", returns="bool"
    )
    assert ranges(results) == [("5.0", "5.0", 1, "wrong value")]


def test_unspecified_inputs_are_neither_failed_nor_counted(sweep):
    call = f"np.where(np.isfinite(x) & (abs(x) >= 2**-14) | (x == 0), {ROOT}, 7)"
    results = sweep(call, *HALF, nan="unspecified", inf="unspecified", subnormals="unspecified")
    assert results.findings == []
    assert results.cells[0].elements == 2**16 - 2 * (1024 + 1023)


def oracle_with_screen(screen):
    source = f"""
import gmpy2, numpy as np
from harness.kinds.elementwise.answers import Elementwise
root = Elementwise(gmpy2.sqrt, screen={screen})
def loose(x): return 1
"""
    with open("specs/mine.py", "w") as file:  # noqa: PTH123
        file.write(source)
    return "mine.py:root"


SKEWED = "np.where((x >= 2) & (x < 4), np.sqrt(x * 1.5), np.sqrt(x))"


def test_a_wrong_screen_fails_no_input_and_passes_none(sweep):
    results = sweep(ROOT, *HALF, oracle=oracle_with_screen(f"lambda x: {SKEWED}"))
    assert results.findings == []
    assert 512 < results.sweeps[0].undecided == results.cells[0].undecided < 1024
    assert "failed its audit around 1,024 inputs" in results.warnings[0]


@pytest.mark.parametrize("screen", [f"lambda x: {SKEWED}", "None"])
def test_the_audit_sees_a_fault_that_the_reference_shares(sweep, screen):
    results = sweep(SKEWED, *HALF, oracle=oracle_with_screen(screen))
    assert [finding.symptom for finding in results.findings] == ["wrong value"]
    assert results.sweeps[0].undecided > 512


def test_a_flood_that_a_bound_allows_is_undecided_beyond_what_the_oracle_saw(sweep):
    oracle = oracle_with_screen("np.sqrt")
    results = sweep(SKEWED, *HALF, oracle=oracle, tolerance="mine.py:loose")
    assert results.findings == []
    assert results.cells[0].elements + results.cells[0].undecided == 2**16
    assert 512 < results.cells[0].undecided < 1024


@pytest.mark.parametrize(("blow", "check"), [("os.abort()", "crash"), ("1 / 0", "error")])
def test_an_input_that_kills_its_block_is_a_finding_and_the_rest_is_judged(sweep, blow, check):
    call = f"{blow} if (x == 3).any() else np.where(x == 9, 0, {ROOT})"
    results = sweep(call, *HALF, imports={"os": "import os"})
    witnesses = {finding.check: finding.witness.args["x"] for finding in results.findings}
    assert witnesses == {check: "3.0", "value": "9.0"}
    assert (results.cells[0].elements, results.sweeps[0].undecided) == (2**16 - 128, 128)


def test_an_op_that_always_returns_the_wrong_dtype_is_given_up(sweep):
    results = sweep(f"{ROOT}.astype('f8')", *HALF)
    assert [finding.symptom for finding in results.findings] == ["wrong dtype"]
    assert not any(found.complete for found in results.sweeps)


def test_a_known_entry_covers_only_its_region(sweep, tmp_path):
    entry = {"op": "probe", "backends": "numpy", "versions": ">=1", "check": "value"}
    entry |= {"symptom": "zero for a number", "dtypes": "float16", "why": "Planted."}
    (tmp_path / "specs/known").mkdir()
    (tmp_path / "specs/known/numpy.yaml").write_text(json.dumps([entry | {"where": {"x": [2, 3]}}]))
    inside, beyond = (f"np.where((x >= 2) & (x <= {top}), 0, {ROOT})" for top in (3, 3.002))
    assert sweep(inside, *HALF, status=0).cells[0].status == "known"
    assert sweep(inside, *HALF, "--no-known").cells[0].status == "failed"
    assert sweep(beyond, *HALF).cells[0].status == "failed"


def figures(results):
    return results.sweeps[0].model_dump(exclude={"seconds", "cpu_seconds"}), results.cells


FAULTY = f"np.where(x == float(os.environ['WRONG_AT']), 0, {ROOT})"


@pytest.fixture
def faulty(sweep, monkeypatch):
    """Sweeps a faulty op, and says how many pieces the workers did."""
    monkeypatch.setenv("WRONG_AT", "0.5")
    add = Journal.add

    def faulty(*flags, stop_after=None):
        done = []

        def counted(journal, reply):
            if len(done) == stop_after:
                raise KeyboardInterrupt
            add(journal, reply)
            done.append(reply)

        monkeypatch.setattr(Journal, "add", counted)
        status = stop_after and 130
        return sweep(FAULTY, *HALF, *flags, status=status, imports={"os": "import os"}), len(done)

    return faulty


def test_resuming_and_more_workers_change_nothing(faulty, tmp_path):
    whole, pieces = faulty()
    assert figures(faulty("-n", "3")[0]) == figures(whole)
    (tmp_path / "out/results.json").unlink()
    cut, _ = faulty(stop_after=6)
    assert (cut.complete, cut.sweeps[0].complete, len(cut.findings)) == (False, False, 1)
    resumed, rest = faulty()
    assert (figures(resumed), rest) == (figures(whole), pieces - 6)
    assert not (tmp_path / "out" / FOLDER).exists()


def test_damaged_repeated_and_stale_pieces_are_not_trusted(faulty, tmp_path, monkeypatch):
    monkeypatch.setenv("WRONG_AT", "100")
    whole, pieces = faulty()
    monkeypatch.setenv("WRONG_AT", "0.5")
    faulty(stop_after=5)
    (journal,) = (tmp_path / "out" / FOLDER).iterdir()
    a, b, *rest = journal.read_bytes().splitlines()[1::2]
    spoilt = [a.replace(b'"judged":128', b'"judged":127'), *rest, *rest, b"\xff\x00 x", b[:-9]]
    journal.write_bytes(b"\n".join(spoilt))
    monkeypatch.setenv("WRONG_AT", "100")
    resumed, redone = faulty()
    assert (figures(resumed), redone) == (figures(whole), pieces - 2)


def test_fresh_starts_again(faulty):
    faulty(stop_after=3)
    assert faulty("--fresh")[1] == 16


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sum", "elementwise op"),
        ("frexp", "one result"),
        ("exp --dtype float64", "choose float32 or float16 or bfloat16"),
        ("add --dtype float32", "choose float16 or bfloat16"),
        ("bitwise_and", "its spec lacks"),
        ("exp --between 2 1", "the lower one first"),
        ("exp --between nan 1", "two numbers"),
        ("exq", "did you mean"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(tmp_path, words, message):
    arguments = ["sweep", *words.split(), "--out", str(tmp_path / "out")]
    with pytest.raises(HarnessError, match=message):
        CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert not (tmp_path / "out").exists()


def test_a_dtype_that_the_backend_lacks_is_unsupported(sweep):
    results = sweep(ROOT, "--dtype", "bfloat16", status=2)
    assert (results.cells[0].status, results.sweeps) == ("unsupported", [])
