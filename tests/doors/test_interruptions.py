"""A run that is stopped, or is not alone, loses nothing and leaves nothing running."""

import signal

import pytest

from tests.doors.project import WRONG_IN_INT16, members, wait_until

STUCK = """
pathlib.Path("stuck.tmp").write_text(str(os.getpgrp()))
os.replace("stuck.tmp", "stuck")
time.sleep(1000)
"""
PATIENT = '[tool.op-harness.backends.patient]\nbase = "numpy"\ntimeout = 1000\n'


def stuck_group(project):
    wait_until((project.folder / "stuck").exists)
    return int((project.folder / "stuck").read_text())


@pytest.mark.parametrize(
    ("module", "number"),
    [("harness", signal.SIGINT), ("harness", signal.SIGTERM), ("pytest", signal.SIGTERM)],
)
def test_a_signal_keeps_the_finished_cells(project, module, number):
    project.append("pyproject.toml", PATIENT)
    project.op("first", WRONG_IN_INT16)
    project.op("second", STUCK)
    args = {
        "harness": ["run", "first", "second", "-b", "patient", "-n", "1"],
        "pytest": ["-p", "harness.plugin", "--op-backend=patient"],
    }
    run = project.start(*args[module], module=module)
    group = stuck_group(project)
    run.send_signal(number)
    assert "Traceback" not in run.communicate()[0]
    assert run.returncode not in (0, 1)
    assert not project.results().complete
    assert project.statuses() == {"first-int8": "passed", "first-int16": "failed"}
    wait_until(lambda: not members(group))


@pytest.mark.parametrize("command", ["run", "sweep", "pytest"])
def test_a_signal_before_the_first_op_ends_keeps_the_previous_results(project, command):
    project.append("pyproject.toml", PATIENT)
    project.op("first", WRONG_IN_INT16)
    assert project.run("first").status == 1
    before = {p: p.read_bytes() for p in (project.folder / "reports").rglob("*") if p.is_file()}
    spec = project.op("second", STUCK, "float32")
    spec.write_text("like: negative\n" + spec.read_text().replace("oracle: oracles.py:flip\n", ""))
    if command == "pytest":
        args = ["-p", "harness.plugin", "--op-backend=patient", "specs/second.yaml"]
        run = project.start(*args, module="pytest")
    else:
        run = project.start(command, "second", "-b", "patient", "-n", "1")
    group = stuck_group(project)
    run.send_signal(signal.SIGINT)
    text = run.communicate()[0]
    assert run.returncode == (pytest.ExitCode.INTERRUPTED if command == "pytest" else 130), text
    assert command == "pytest" or ("kept" in text and "incomplete: " in text)
    assert {path: path.read_bytes() for path in before} == before
    wait_until(lambda: not members(group))


def test_no_process_outlives_a_killed_run_of_several(project):
    project.append("pyproject.toml", PATIENT)
    project.op("first")
    project.op("second", STUCK)
    assert project.run("first").status == 0
    before = project.results()
    run = project.start("run", "first", "second", "-b", "patient", "-n", "2")
    group = stuck_group(project)
    run.kill()
    run.communicate()
    wait_until(lambda: not members(group) and not members(run.pid))
    assert project.results() == before


def test_a_kill_while_writing_leaves_the_previous_results(project):
    project.op("wrong", WRONG_IN_INT16)
    project.op("right")
    assert project.run("wrong").status == 1
    before = project.results()
    dying = """
        import os, signal, harness.cli
        os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
        harness.cli.main()
    """
    project.write("dying.py", dying)
    run = project.start("run", "right", "-b", "numpy", module="dying")
    run.communicate()
    assert run.returncode == -signal.SIGKILL
    assert project.results() == before
    assert (project.folder / "reports/latest" / before.findings[0].repro).exists()


def test_two_runs_at_once_leave_one_whole_report(project):
    together = """
        pathlib.Path(f"began-{os.getpgrp()}").touch()
        while len(list(pathlib.Path().glob("began-*"))) < 2:
            time.sleep(0.05)
        """
    project.append("pyproject.toml", PATIENT)
    for op in ("one", "other"):
        project.op(op, together + WRONG_IN_INT16, "int16")
    notes = project.write("reports/latest/repro/my_notes.py", "# mine")
    runs = [project.start("run", op, "-b", "patient") for op in ("one", "other")]
    assert [(run.communicate(), run.returncode)[1] for run in runs] == [1, 1]
    (finding,) = project.results().findings
    assert set(notes.parent.iterdir()) == {notes, notes.parents[1] / finding.repro}
