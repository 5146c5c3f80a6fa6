"""A library is asked what it has, its adapter is tested first, and its profile can list ops."""

import subprocess
import sys

import pytest

from harness.numerics.dtypes import DTYPES
from harness.spec.catalogue import Catalogue
from harness.spec.document import SpecError
from harness.spec.forms import call_forms
from harness.spec.promotion import Operand, promote

# It has 32-bit defaults, few dtypes, no `permute_dims`, no `+=`, and its own way to the host.
SMALL = """
import numpy as np

_DTYPES = {name: np.dtype(name) for name in ("bool", "int8", "int32", "float32")}
int8, int32, float32, float64 = map(np.dtype, ("int8", "int32", "float32", "float64"))
__version__ = "3.1"

class Array:
    def __init__(self, data):
        self.data = np.asarray(data)
    def __getitem__(self, index):
        return Array(self.data[index])
    def __add__(self, other):
        return add(self, other)
    def __radd__(self, other):
        return add(other, self)
    def to_numpy(self):
        return self.data

class __array_namespace_info__:
    def dtypes(self, *, kind):
        return _DTYPES
    def default_dtypes(self):
        return {"integral": int32, "indexing": int32}

def asarray(data, dtype):
    return Array(np.array(data, dtype))
def broadcast_to(x, shape):
    return Array(np.broadcast_to(x.data, shape))
def add(x, y):
    return Array(np.add(getattr(x, "data", x), getattr(y, "data", y)))
def argmax(x, **settings):
    return Array(np.argmax(x.data, **settings).astype(int32))
def flip(x, axis):
    for each in range(x.data.ndim) if axis is None else np.atleast_1d(axis).astype(int):
        x = Array(np.flip(x.data, each % x.data.ndim))
    return x
def logical_not(x):
    return Array(x.data)
"""
IN_RANGE = "[x.data.shape[n] for n in np.atleast_1d(() if axis is None else axis).astype(int)]"
ADAPTER = """
import numpy as np
from op_harness_worker.numpy_adapter import NumPy

class Mine(NumPy):
    def to_host(self, array):
        host, name = super().to_host(array)
        return ({}) if name == "int16" else (host, name)
"""


@pytest.fixture
def small(project):
    project.write("small.py", SMALL)
    table = '[tool.op-harness.backends.small]\nbase = "array-api:small"\npath = "."\n'
    project.append("pyproject.toml", table)
    return project


def test_a_namespace_is_held_only_to_what_it_has(small):
    ran = small.run("add", "argmax", "-b", "small")
    assert ran.status == 0, ran.text
    assert "small gets no transposed inputs: AttributeError" in ran.text
    results = small.results()
    assert results.backends[0].version == "3.1"
    judged = {(cell.op, cell.dtype) for cell in results.cells if cell.elements}
    assert judged >= {(op, d) for op in ("add", "argmax") for d in ("int8", "int32", "float32")}
    assert {cell.reason for cell in results.cells if cell.dtype == "float64"} == {
        "small has no float64"
    }


def test_only_the_exceptions_that_the_standard_asks_for_are_owed(small):
    small.run("flip", "-b", "small")
    (finding,) = small.results().findings
    assert finding.witness.expected.endswith("axis is out of range")
    checked = f"def flip(x, axis, wrapping=flip):\n    {IN_RANGE}\n    return wrapping(x, axis)\n"
    small.append("small.py", checked)
    assert small.run("flip", "-b", "small").status == 0


@pytest.mark.parametrize(("edition", "status"), [("2024.12", 0), ("2025.12", 1)])
def test_a_namespace_owes_only_the_arguments_of_its_edition(small, edition, status):
    one_axis = "def expand_dims(x, axis):\n    return Array(np.expand_dims(x.data, axis + 0))\n"
    small.append("small.py", f"__array_api_version__ = '{edition}'\n{one_axis}")
    assert small.run("expand_dims", "-b", "small").status == status


def test_a_reproducer_spells_things_as_the_namespace_does(small):
    assert small.run("logical_not", "-b", "small").status == 1
    script = small.results().findings[0].script

    def run_script():
        return subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)

    assert "AssertionError" in run_script().stderr
    small.append("small.py", "def logical_not(x):\n    return Array(~x.data)\n")
    assert run_script().returncode == 0


@pytest.mark.parametrize(
    ("returned", "cause"),
    [
        ("host.astype(object), name", "`to_host` gives an array of dtype object"),
        ("host.tolist(), name", "`to_host` gives a list"),
        ("host.T.copy(), name", "`to_host` gives shape (3, 2) for (2, 3)"),
        ("np.atleast_1d(host), name", "`to_host` gives shape (1,) for ()"),
        ("host, 'short'", "`to_host` calls the dtype 'short'"),
        ("host // 2, name", "`to_host` gives [[16383"),
        ("host", "`to_host` must return a NumPy array and the name"),
        ("host.numpy(), name", "AttributeError"),
    ],
)
def test_a_faulty_adapter_is_blamed_and_the_library_is_not(project, returned, cause):
    project.write("mine.py", ADAPTER.format(returned))
    table = '[tool.op-harness.backends.mine]\nbase = "numpy"\nadapter = "mine:Mine"\npath = "."\n'
    project.append("pyproject.toml", table)
    project.op("flip")
    ran = project.run("flip", "-b", "mine")
    assert ran.status == 2
    assert f"int16: the adapter mine:Mine fails a round trip: {cause}" in ran.text
    assert project.statuses() == {"flip-int8": "passed", "flip-int16": "not run"}
    assert not project.results().findings


def test_an_adapter_of_ones_own_need_not_carry_8_bit_floats(project):
    adapter = ADAPTER.format("None").replace('name == "int16"', '"float8" in name')
    project.write("mine.py", adapter)
    table = '[tool.op-harness.backends.mine]\nbase = "numpy"\nadapter = "mine:Mine"\npath = "."\n'
    project.append("pyproject.toml", table)
    ran = project.run("negative", "-b", "mine", "--profile", "smoke")
    assert ran.status == 0, ran.text
    assert project.statuses()["negative-float8_e5m2"] == "unsupported"


def catalogue_with(tmp_path, text):
    (tmp_path / "libraries").mkdir()
    (tmp_path / "libraries/mine.yaml").write_text(f"like: array-api\n{text}")
    return Catalogue([tmp_path])


def test_a_profile_gives_forms_to_many_ops(tmp_path):
    text = """\
borrows: {library: array-api}
ops:
  erf, erfc, softmax: xp.special.$op
  expit: xp.sigmoid(x) + 0
  sum: {call: xp.total, lacks: integral}
  exp: null
"""
    catalogue = catalogue_with(tmp_path, text)

    def texts(op):
        forms = call_forms(catalogue.spec(op).variants[""], "mine", catalogue.profile("mine"))
        return [form.text for form in forms]

    assert {op: texts(op) for op in ("erfc", "softmax", "expit", "sum", "exp", "log")} == {
        "erfc": ["xp.special.erfc(x)"],
        "softmax": ["xp.special.softmax(x, axis)"],
        "expit": ["xp.sigmoid(x) + 0"],
        "sum": ["xp.total(x, axis, keepdims)"],
        "exp": [],
        "log": ["xp.log(x)"],
    }


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("ops:\n  erf, erfcc: xp.$op", "3: unknown op `erfcc`; did you mean `erfc`"),
        ("ops:\n  erf: xq.erf", "3: `xq.erf(x)` uses an unknown name `xq`"),
        ("ops:\n  erf: xp.erf(x", "3: `xp.erf(x` is not one Python expression"),
        ("ops: [erf]", "2: `ops`: expected a mapping"),
        ("promotion: nep", "2: unknown `like` value `nep`"),
        ("promotion: {like: nep50, pairs: {int8: int8}}", "2: `int8` is not two dtypes"),
        ("promotion: {like: nep50, pairs: {int + float: half}}", "2: unknown dtype `half`"),
    ],
)
def test_a_mistake_in_a_profile_is_told_with_its_line(tmp_path, text, problem):
    with pytest.raises(SpecError) as error:
        catalogue_with(tmp_path, text).check_profile("mine")
    assert f"mine.yaml:{problem}" in str(error.value)


@pytest.mark.parametrize(
    ("library", "operands", "common"),
    [
        ("mlx", ["int8", "uint64"], "float32"),
        ("mlx", ["uint64", "int64"], "float32"),
        ("mlx", ["int8", "uint8"], "int16"),
        ("mlx", ["bool", "int64 scalar"], "int32"),
        ("mlx", ["float64", "complex64"], "complex64"),
        ("mine", ["float32", "float64"], "float64"),
        ("mine", ["float32", "float64 0-d"], None),
        ("mine", ["float32", "float64 scalar"], None),
        ("mine", ["float64", "int64 scalar"], "float64"),
        ("mine", ["int8", "uint8"], None),
    ],
)
def test_a_profile_states_its_own_promotion(tmp_path, library, operands, common):
    text = "promotion: {like: value-based, pairs: {signed + unsigned: null}}"
    rules = catalogue_with(tmp_path, text).profile(library).promotion
    given = tuple(Operand(DTYPES[name], *shape) for name, *shape in map(str.split, operands))
    assert promote(rules, given) is DTYPES.get(common)
