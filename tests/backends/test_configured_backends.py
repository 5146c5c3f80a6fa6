"""Backends from pyproject.toml, from an entry point, and from the Array API."""

import os
import sys

import pytest

TELLING = """
pathlib.Path(os.environ["TELL"]).write_text(os.getcwd() + " " + os.environ.get("VIA", ""))
return ~x
"""
ADAPTER = """
from op_harness_worker.numpy_adapter import NumPy

class OnDevice(NumPy):
    def __init__(self, options):
        super().__init__(options)
        self.device = options["device"]

    def start(self):
        return super().start() | {"device": self.device}
"""
SSH = """\
#!/bin/sh
# Stands in for ssh: greets as a login shell may, and runs the command in a bare environment.
while [ "$1" != -- ]; do shift; done
[ "$2" = me@far ] || { echo "ssh: Could not resolve hostname $2" >&2; exit 255; }
echo Welcome
cd "$(dirname "$0")/home" && exec env -i PATH=/usr/bin:/bin sh -c "$3"
"""


def interpreter(project, name):
    path = project.write(name, f'#!/bin/sh\nVIA=wrapper exec "{sys.executable}" "$@"\n')
    path.chmod(0o755)


def test_an_interpreter_an_environment_and_a_device(project):
    interpreter(project, "env/bin/python")
    project.write("adapters/on_device.py", ADAPTER)
    tables = """
        default-backends = ["card"]
        [tool.op-harness.backends.wrapped]
        base = "numpy"
        python = "env/bin/python"
        env = { TELL = "told" }
        [tool.op-harness.backends.card]
        base = "wrapped"
        adapter = "on_device:OnDevice"
        path = ["adapters"]
        device = "card:1"
        dtypes = ["int8"]
    """
    project.append("pyproject.toml", tables)
    project.op("flip", TELLING)
    assert project.cli("run", "flip").status == 0
    (backend,) = project.results().backends
    assert (backend.name, backend.base, backend.device) == ("card", "numpy", "card:1")
    assert project.statuses() == {"flip-int8": "passed", "flip-int16": "not run"}
    assert (project.folder / "told").read_text().endswith(" wrapper")


def test_a_host_over_ssh(project, monkeypatch):
    project.write("bin/ssh", SSH).chmod(0o755)
    interpreter(project, "bin/home/env/python")
    monkeypatch.setenv("PATH", f"{project.folder / 'bin'}{os.pathsep}{os.environ['PATH']}")
    tables = """
        [tool.op-harness.backends.far]
        base = "numpy"
        ssh = "me@far"
        python = "~/env/python"
        env = { TELL = "it's $told", PATH = "/nowhere" }
        [tool.op-harness.backends.gone]
        base = "far"
        ssh = "me@gone"
    """
    project.append("pyproject.toml", tables)
    project.op("flip", TELLING, "int8")
    assert project.run("flip", "-b", "far").status == 0
    home = project.folder / "bin/home"
    assert (home / "it's $told").read_text() == f"{home} wrapper"
    assert "on me@gone failed: ssh: Could not resolve" in project.run("flip", "-b", "gone").text


def test_a_backend_from_an_entry_point(project, monkeypatch):
    site = project.write("site/vendor_adapter.py", ADAPTER).parent
    table = {"base": "numpy", "adapter": "vendor_adapter:OnDevice", "device": "npu"}
    project.write("site/vendor_backends.py", f"NPU = {table}")
    project.write("site/vendor-1.0.dist-info/METADATA", "Name: vendor\nVersion: 1.0\n")
    points = "[op_harness.backends]\nnpu = vendor_backends:NPU\n"
    project.write("site/vendor-1.0.dist-info/entry_points.txt", points)
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    project.op("flip", dtypes="int8")
    assert project.run("flip", "-b", "npu").status == 0
    assert project.results().backends[0].device == "npu"


def test_array_api_strict_runs_a_bundled_op(project):
    assert project.run("bitwise_invert", "-b", "array-api:array_api_strict").status in (0, 1)
    assert all(cell.elements for cell in project.results().cells)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("default_backends = []", ":3: unknown key `default_backends`; did you mean `default-back"),
        ('default-backends = ["torch"]', ":3: unknown backend `torch`"),
        ("default-backends = [1]", ":3: `default-backends` must be a list of strings"),
        ('backends = ["numpy"]', ":3: `backends` holds a table for each"),
        ("\n[tool.op_harness]", ":4: the table is spelt [tool.op-harness]"),
        ("\nspecs = []", ":4: not valid TOML"),
        ("[tool.op-harness.backends.a]\ndevice = 'mps'", ":3: `base` is missing"),
        ("[tool.op-harness.backends.a]\nbase = 'numpi'", ":4: unknown backend `numpi`"),
        ("[tool.op-harness.backends.a]\nbase = 'jax'\ndevise = ''", ":5: unknown key `devise`"),
        ("[tool.op-harness.backends.a]\nbase = 'jax'\nthreads = 0", ":5: `threads`: expected"),
        ("[tool.op-harness.backends.jax]\nbase = 'numpy'", ":3: `jax` is built in"),
    ],
)
def test_a_bad_configuration_is_refused_with_its_line(project, text, message):
    project.append("pyproject.toml", text)
    ran = project.run("abs")
    assert ran.status == 2
    assert ran.text.startswith(f"pyproject.toml{message}")
