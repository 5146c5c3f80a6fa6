"""The 8-bit floats: which ops get them, how they overflow, and the sweep of a cast."""

import ml_dtypes
import numpy as np
import pytest

import harness
from harness.numerics.dtypes import FLOAT8
from harness.worker import wire

CAST = "like: astype\nimports: {{casts: import casts}}\nnumpy: casts.{}(x, dtype)\nalso: null\n"
CASTS = """\
import numpy as np

def sound(x, dtype):
    return x.astype(dtype)

def wrong_once(x, dtype):
    return np.where(x == np.float32(1.0625001), np.float32(1), x).astype(dtype)
"""


@pytest.mark.parametrize("dtype", FLOAT8, ids=str)
def test_a_worker_reads_every_byte_as_ml_dtypes_does(dtype):
    bits = np.arange(256, dtype=np.uint8)
    ours, right = wire.readable(bits, dtype.name), bits.view(dtype.numpy).astype(np.float32)
    np.testing.assert_array_equal(ours, right)
    assert (np.signbit(ours) == np.signbit(right))[right == 0].all()


def test_only_a_bundled_op_gets_them_unasked(project):
    project.write("specs/mine.yaml", "like: negative\n")
    flags = ("-b", "numpy", "--profile", "smoke")
    assert project.run("mine", "negative", *flags).status == 0
    assert {cell.op for cell in project.results().cells if "float8" in cell.dtype} == {"negative"}
    assert project.run("mine", *flags, "--dtype", "float8").status == 0
    assert [cell.status for cell in project.results().cells] == ["passed"] * 4


def test_overflow_follows_the_library():
    def saturating(x):
        return np.minimum(np.square(x.astype(np.float32)), 448).astype(ml_dtypes.float8_e4m3fn)

    with pytest.raises(AssertionError, match="returns a number where NaN is right"):
        harness.assert_conforms(saturating, "square", dtypes="float8_e4m3fn")
    harness.assert_conforms(
        lambda x: x.float().square().to(x.dtype),
        "square",
        backend="torch-cpu",
        dtypes=["float8_e4m3fn", "float8_e4m3fnuz"],
    )


@pytest.mark.parametrize(("cast", "wrong"), [("sound", []), ("wrong_once", ["1.0625001"])])
def test_a_sweep_of_a_cast_finds_one_wrong_float32(project, cast, wrong):
    project.write("casts.py", CASTS)
    project.write("specs/mine.yaml", CAST.format(cast))
    flags = ("-b", "numpy", "--dtype", "float8_e4m3fn", "--between", "1", "1.2", "-n", "1")
    assert project.cli("sweep", "mine", *flags).status == len(wrong)
    (sweep,) = project.results().sweeps
    assert [failing.low for failing in sweep.failing] == wrong
    assert sweep.undecided == 0
