"""A user's folder with a few cheap specs, and the commands run in it."""

import contextlib
import io
import os
import signal
import subprocess
import sys
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import pytest

from harness import cli
from harness.results import store

REPOSITORY = Path(__file__).resolve().parents[2]

SPEC = """\
args: {{x: array}}
dtypes: {dtypes}
returns: same
oracle: oracles.py:flip
imports: {{{op}: from my_kernels import {op}}}
numpy: {op}(x)
"""
HEADER = "import ctypes, os, pathlib, signal, sys, time\nimport numpy as np\n"
RIGHT = "return ~x"
WRONG_IN_INT16 = "return np.where(x == 32767, x, ~x) if x.dtype == 'int16' else ~x"
KNOWN = """\
- op: {op}
  backends: numpy
  versions: ">=1"
  check: value
  symptom: wrong value
  dtypes: int16
  where: {{x: 32767}}
  why: It mishandles the largest int16.
"""


@dataclass
class Ran:
    status: int
    text: str


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.write("pyproject.toml", '[tool.op-harness]\nspecs = ["specs"]\n')
        self.write("specs/oracles.py", "def flip(x):\n    return -x - 1\n")
        self.write("my_kernels.py", HEADER)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return path

    def append(self, name, text):
        return self.write(name, (self.folder / name).read_text() + textwrap.dedent(text))

    def op(self, name, body=RIGHT, dtypes="[int8, int16]"):
        """An op that must flip the bits of an integer, computed by `body`."""
        code = textwrap.indent(textwrap.dedent(body).strip(), "    ")
        self.append("my_kernels.py", f"def {name}(x):\n{code}\n")
        return self.write(f"specs/{name}.yaml", SPEC.format(op=name, dtypes=dtypes))

    def cli(self, *args):
        """`op-harness`, in this process."""
        argv = mock.patch.object(sys, "argv", ["op-harness", *args])
        with self._inside() as text, argv, pytest.raises(SystemExit) as end:
            cli.main()
        return Ran(end.value.code, text.getvalue())

    def run(self, *args):
        backend = () if "-b" in args else ("-b", "numpy")
        return self.cli("run", "-n", "1", *backend, *args)

    def pytest(self, *args):
        """pytest with the plugin, in this process."""
        with self._inside() as text:
            status = pytest.main(["-p", "harness.plugin", "--capture=no", "-vra", *args])
        return Ran(status, text.getvalue())

    def start(self, *args, module="harness"):
        return subprocess.Popen(
            [sys.executable, "-m", module, *args],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            # A shell starts its background jobs with Ctrl-C ignored, and children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def results(self, out="reports/latest"):
        return store.load(self.folder / out)

    def statuses(self):
        return {f"{cell.op}-{cell.dtype}": cell.status for cell in self.results().cells}

    @contextlib.contextmanager
    def _inside(self):
        handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
        text = io.StringIO()
        with (
            contextlib.chdir(self.folder),
            contextlib.redirect_stdout(text),
            contextlib.redirect_stderr(text),
            mock.patch.dict(os.environ),
        ):
            try:
                yield text
            finally:
                for number, handler in handlers.items():
                    signal.signal(number, handler)


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def members(group):
    """The live processes of a process group."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, ValueError):
            state, _, its_group = path.read_text().rpartition(")")[2].split()[:3]
            found += [int(path.parent.name)] * (int(its_group) == group and state != "Z")
    return found
