"""Whatever a kernel does to its process, the other inputs are still judged."""

import os
import signal
import subprocess
import sys

import pytest

from harness.backends.backend import BUILT_IN
from harness.backends.process import DiedError, Worker
from tests.doors.project import members, wait_until

FRAIL = '[tool.op-harness.backends.frail]\nbase = "numpy"\n'


def misbehaving(action):
    """Only for an empty int8 array, so that it happens a few times and not hundreds."""
    return f"if x.dtype == 'int8' and x.shape == (0,):\n    {action}\nreturn ~x"


@pytest.mark.parametrize(
    ("action", "got"),
    [
        ("ctypes.string_at(0)", "killed by SIGSEGV"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "killed by SIGKILL"),
        ("os._exit(0)", "exits with status 0"),
        ("time.sleep(1000)", "no answer in 3 s"),
    ],
)
def test_a_death_is_a_finding(project, action, got):
    project.append("pyproject.toml", FRAIL + "timeout = 1\n")
    project.op("flip", misbehaving(action))
    assert project.run("flip", "-b", "frail").status == 1
    (finding,) = project.results().findings
    assert (finding.check, finding.witness.got) == ("crash", got)
    assert project.statuses() == {"flip-int8": "failed", "flip-int16": "passed"}
    assert project.results().cells[0].elements > 256


def test_a_slow_start_after_a_hang_is_no_hang(project):
    start = "if not hasattr(time, 'warm'):\n    time.warm = time.sleep(0.3)\n"
    project.append("pyproject.toml", FRAIL + "timeout = 1\n")
    project.op("flop", f"{start}return ~x", "int8")
    project.op("flip", start + misbehaving("time.sleep(1000)"))
    project.run("flop", "flip", "-b", "frail")
    assert project.statuses() == {
        "flop-int8": "passed",
        "flip-int8": "failed",
        "flip-int16": "passed",
    }
    assert [finding.witness.args["x"] for finding in project.results().findings] == ["[]"]


def test_a_slow_call_after_a_hang_is_no_hang(project):
    slow = "if x.dtype == 'int16' and x.shape == (0,):\n    time.sleep(0.4)\n"
    project.append("pyproject.toml", FRAIL + "timeout = 0.5\n")
    project.op("flip", slow + misbehaving("time.sleep(1000)"))
    project.run("flip", "-b", "frail")
    assert project.statuses() == {"flip-int8": "failed", "flip-int16": "passed"}


def test_a_hang_is_not_lost_to_parts_that_are_only_slow(project):
    body = """
        if x.size > 30_000:
            time.sleep(1000 if x.size > 60_000 else 0.22)
        return ~x
    """
    project.append("pyproject.toml", FRAIL + "timeout = 0.5\n")
    project.op("flip", body, "int8")
    project.run("flip", "-b", "frail")
    assert [finding.symptom for finding in project.results().findings] == ["hang"]


def test_a_slow_refusal_after_a_hang_is_a_refusal(project):
    refusal = "TypeError(\"ufunc 'flip' not supported for the input types\")"
    slow = f"if x.dtype == 'int16':\n    time.sleep(0.3)\n    raise {refusal}\n"
    project.append("pyproject.toml", FRAIL + "timeout = 0.5\n")
    project.op("flip", slow + misbehaving("time.sleep(1000)"))
    project.run("flip", "-b", "frail")
    assert project.statuses() == {"flip-int8": "failed", "flip-int16": "unsupported"}


def test_calls_that_are_stopped_early_are_warned_of(project):
    project.append("pyproject.toml", FRAIL + "timeout = 0.5\n")
    slow = "if x.size > 60_000:\n    time.sleep(0.25)\n"
    project.op("flip", slow + misbehaving("time.sleep(1000)"), "int8")
    project.run("flip", "-b", "frail")
    (warning,) = project.results().warnings
    assert "some inputs were not judged" in warning


def test_a_call_that_is_made_twice_has_its_time_twice(project):
    project.append("pyproject.toml", FRAIL + "timeout = 0.5\n")
    project.op("flip", misbehaving("time.sleep(0.85)"), "int8")
    assert project.run("flip", "-b", "frail").status == 0


def test_a_hang_does_not_shrink_to_a_call_that_is_only_slow(project):
    body = """
        if (x == 77).any():
            time.sleep(0.35 if x.size < 3 else 1000)
        return ~x
    """
    project.append("pyproject.toml", FRAIL + "timeout = 0.4\n")
    project.op("flip", body, "int8")
    project.run("flip", "-b", "frail")
    (finding,) = project.results().findings
    ran = subprocess.run(
        [sys.executable, "-c", finding.script], cwd=project.folder, capture_output=True
    )
    assert ran.stderr.startswith(b"Timeout")


@pytest.mark.parametrize(
    ("action", "status"), [("bytearray(2**60)", 1), ("hoard = b'x' * 2**28; time.sleep(1000)", 2)]
)
def test_running_out_of_memory_is_no_pass(project, action, status):
    project.append("pyproject.toml", FRAIL + "memory = 0.2\ntimeout = 300\n")
    project.op("flip", misbehaving(action))
    ran = project.run("flip", "-b", "frail")
    assert (ran.status, "memory" in ran.text.lower()) == (status, True)


def test_printing_and_reading_do_not_reach_the_harness(project):
    noise = "os.write(1, b'\\xff' * 300); os.write(2, b'\\0' * 300); print('x'); sys.stdin.read()"
    project.append("my_kernels.py", noise + "\n")
    project.op("flip", f"{noise}\nreturn ~x", "int8")
    assert project.run("flip").status == 0
    assert project.statuses() == {"flip-int8": "passed"}


def test_a_kill_from_outside_is_not_held_against_the_op(project):
    once = """
        if not os.path.exists("killed"):
            pathlib.Path("killed").write_text(str(os.getpgrp()))
            os.kill(os.getppid(), signal.SIGKILL)
            time.sleep(1000)
        return ~x
    """
    project.op("flip", once, "int8")
    assert project.run("flip").status == 0
    assert project.statuses() == {"flip-int8": "passed"}
    wait_until(lambda: not members(int((project.folder / "killed").read_text())))


def test_a_worker_killed_between_jobs_is_replaced():
    worker = Worker(BUILT_IN["numpy"])
    (before,) = worker.job(".serve:describe", None)
    os.killpg(worker._process.pid, signal.SIGKILL)
    try:
        after = list(worker.job(".serve:describe", None))
    except DiedError:
        after = list(worker.job(".serve:describe", None))
    worker.close()
    assert after == [before]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("raise OSError('libfast.so: no such file')", "OSError: libfast.so: no such file"),
        ("raise SystemExit('no licence')", "SystemExit: no licence"),
        ("import ctypes; ctypes.string_at(0)", "killed by SIGSEGV"),
        ("import os\nclass A:\n def __init__(s, o): pass\n def start(s): os.abort()", "SIGABRT"),
    ],
)
def test_a_library_that_fails_to_load_says_why(project, code, reason):
    project.append("pyproject.toml", FRAIL + 'adapter = "broken:A"\npath = "."\n')
    project.write("broken.py", code)
    ran = project.run("abs", "-b", "frail")
    assert ran.status == 2
    assert ran.text.startswith("frail cannot start: ")
    assert reason in ran.text


def test_a_worker_stuck_in_an_import_is_given_up_and_ends_with_the_harness(project, monkeypatch):
    project.append("pyproject.toml", FRAIL + 'adapter = "stuck:A"\npath = "."\n')
    project.write("stuck.py", "import time\ntime.sleep(1000)")
    monkeypatch.setattr("harness.backends.process.START_SECONDS", 1)
    assert "did not start in 1 seconds" in project.run("abs", "-b", "frail").text


def test_a_reproducer_has_as_many_threads_as_its_worker(project):
    project.append("pyproject.toml", FRAIL.replace("numpy", "torch-cpu") + "threads = 3\n")
    call = "torch.where(torch.tensor(torch.get_num_threads() == 3), x, ~x)"
    project.write("specs/flip.yaml", f"like: bitwise_invert\ndtypes: int8\ntorch: {call}\n")
    assert project.run("flip", "-b", "frail").status == 1
    script = project.results().findings[0].script
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "AssertionError" in done.stderr


@pytest.mark.parametrize("once", [True, False])
def test_a_reproducer_that_may_pass_says_so(project, once):
    body = f"""
        if x.size > 256 and not ({once} and os.path.exists("spent")):
            open("spent", "w").close()
            return x.copy()
        return ~x
    """
    project.op("flip", body, "int8")
    assert project.run("flip").status == 1
    finding, *_ = project.results().findings
    heading = " ".join(finding.script.replace("#", "").split())
    assert any("seen once" in note for note in finding.notes) == once
    assert ("this script may pass" in heading) == once
