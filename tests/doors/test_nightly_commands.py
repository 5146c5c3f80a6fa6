"""The commands that the nightly matrix is made of."""

import subprocess
import sys

from tests.doors.project import KNOWN, REPOSITORY, RIGHT, WRONG_IN_INT16

# Long arrays hold bulk values, which change with the seed.
RARE = "return np.where((x > 2**30) & (x.size > 50_000), x, ~x)"


def rewrite(project, op, body):
    project.append("my_kernels.py", f"def {op}(x):\n    {body}\n")


def test_shards_processes_and_a_serial_run_agree(project):
    for op, body in (("a", WRONG_IN_INT16), ("b", RIGHT), ("c", WRONG_IN_INT16)):
        project.op(op, body)
    project.run("a", "b", "c", "--out", "serial")
    assert project.start("run", "a", "b", "c", "-b", "numpy", "-n", "2", "--out", "two").wait() == 1
    for part in "12":
        project.run("a", "b", "c", "--shard", f"{part}/2", "--out", part)
    assert project.cli("merge", "1", "2", "--out", "merged").status == 1
    serial = project.results("serial")
    assert len(serial.findings) == 2
    for other in map(project.results, ("two", "merged")):
        assert (other.cells, other.findings) == (serial.cells, serial.findings)
    assert "run twice" in project.cli("merge", "1", "serial", "--out", "clash").text


def test_a_baseline_replays_what_another_seed_would_miss(project):
    project.op("rare", RARE, "int32")
    assert project.run("rare", "--profile", "quick", "--seed", "1", "--out", "old").status == 1
    (finding,) = project.results("old").findings
    rewrite(project, "rare", f"return np.where(x == {finding.witness.args['x']}, x, ~x)")
    assert project.run("rare", "--seed", "2", "--out", "blind").status == 0
    assert project.run("rare", "--seed", "2", "--baseline", "old", "--out", "new").status == 1
    assert project.cli("diff", "old", "new").status == 0
    assert project.cli("diff", "blind", "new").status == 1


def test_expect_fails_only_for_what_is_absent(project):
    project.op("old", WRONG_IN_INT16)
    assert project.run("old", "--expect", "old/*/value/*").status == 0
    ran = project.run("old", "--expect", "old/*/value/*", "--expect", "old/*/crash/*")
    assert ran.status == 1
    assert "not found: old/*/crash/*" in ran.text


def test_a_draft_needs_a_reason_and_then_covers_its_finding(project):
    project.op("old", WRONG_IN_INT16)
    project.run("old")
    draft = project.cli("known").text.partition("Every known entry")[0].partition("\n")[2]
    project.write("specs/known/numpy.yaml", draft)
    refused = project.run("old")
    assert (refused.status, "`why` must say" in refused.text) == (2, True)
    project.write("specs/known/numpy.yaml", draft.replace("TODO", "It mishandles a limit."))
    assert project.run("old", "--strict-known").status == 0


def test_an_entry_that_no_longer_fires_fails_a_strict_run(project):
    project.op("old")
    project.write("specs/known/numpy.yaml", KNOWN.format(op="old"))
    assert project.run("old").status == 0
    assert project.run("old", "--strict-known").status == 1
    assert "known/numpy.yaml:1" in project.cli("known").text
    assert project.cli("known", "--strict-known").status == 1


def test_the_reproducer_tool_notices_a_fix(project):
    def reproduce():
        command = [sys.executable, REPOSITORY / "tools/reproduce.py", "reports/latest"]
        return subprocess.run(command, cwd=project.folder, capture_output=True, text=True)

    project.op("old", WRONG_IN_INT16)
    project.run("old")
    assert reproduce().stdout.startswith("1 of 1")
    rewrite(project, "old", RIGHT)
    fixed = reproduce()
    assert (fixed.returncode, " passes" in fixed.stdout) == (1, True)


def test_an_error_in_the_last_bit_is_one_finding_for_any_seed(project):
    call = "np.sqrt(x.astype('float64') * (1 + 1e-9)).astype(x.dtype)"
    project.write("specs/root.yaml", f"like: sqrt\ndtypes: float32\nchecks: []\nnumpy: {call}\n")
    for seed in "012":
        project.run("root", "--seed", seed)
        assert [f.id for f in project.results().findings] == ["root/numpy/value/inaccurate/any"]
