"""Kits that run the GPU path on the host, with the fused kernel built by the C compiler."""

import ctypes
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pytest

_SOURCE = """
#include <math.h>
#include <stdbool.h>
static double ulps(double got, double right) {%s}
void measure(const double *got, const double *right, double *errors, long count) {
    for (long n = 0; n < count; n++) errors[n] = ulps(got[n], right[n]);
}
"""


def compiled(body):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "ulps.so")
        command = ["cc", "-O1", "-shared", "-fPIC", "-xc", "-", "-o", library, "-lm"]
        subprocess.run(command, input=_SOURCE % body, text=True, check=True)
        measure = ctypes.CDLL(str(library)).measure

    def kernel(got, right):
        arrays = [np.ascontiguousarray(each, np.float64) for each in (got, right)]
        arrays.append(np.empty(len(got)))
        measure(*(ctypes.c_void_p(each.ctypes.data) for each in arrays), ctypes.c_long(len(got)))
        return arrays[2]

    return kernel


def torch_kit():
    from op_harness_worker.sweep_device import TorchKit

    class OnCpu(TorchKit):
        def fuse(self, body):
            kernel = compiled(body)
            return lambda got, right: self.xp.from_numpy(
                kernel(got.double().numpy(), right.numpy())
            )

    return OnCpu()


def numpy_kit():
    """CuPy's kit, with NumPy in CuPy's place."""
    from op_harness_worker.sweep_device import CuPyKit
    from scipy import special

    class OnCpu(CuPyKit):
        def __init__(self):
            self.xp, self.spelling = np, {"np": np, "special": special, "constant": float}

        def fuse(self, body):
            return compiled(body)

    return OnCpu()
