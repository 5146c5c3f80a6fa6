"""Gross faults in the real libraries, inside regions that bundled records are about."""

import pytest

ADAPTER = """
import numpy as np
{imports}
from op_harness_worker.{module} import {base}

def spoil(owner, name, change):
    real = getattr(owner, name)
    setattr(owner, name, lambda *a, **k: real(*a, **k) if "out" in k else change(real(*a, **k), *a))

class Planted({base}):
    def start(self):
        {plant}
        return super().start()
"""
FAULTS = {
    "polygamma": (
        "float32",
        "spoil(torch.special, 'polygamma', lambda y, n, x: y if n != 1 or x.requires_grad else"
        " torch.where((x > -300) & (x < -0.5) & (x != x.round()), -12345.0, y))",
    ),
    "categorical_entropy": (
        "float32",
        "spoil(torch.distributions.Categorical, 'entropy', lambda y, self:"
        " torch.where((self._param.amin(-1) < -200) & y.isfinite(), 42.0, y))",
    ),
    "lerp": (
        "complex64",
        "spoil(torch, 'lerp', lambda y, a, b, w: torch.where(abs(b / a) >= 0.5, 2 * y, y))",
    ),
    "log_ndtr": (
        "float64",
        "spoil(torch.special, 'log_ndtr', lambda y, x:"
        " torch.where((x < -51) & y.isfinite(), 2 * y.detach() - y, y) if x.requires_grad else y)",
    ),
    "random_geometric": (
        "float16",
        "spoil(torch.distributions.Geometric, 'sample', lambda y, *_: torch.ones_like(y))",
    ),
    "var": (
        "float16",
        "spoil(np, 'var', lambda y, x, *_:"
        " y * np.float16('nan') if np.size(y) and x.size // np.size(y) >= 100 else y)",
    ),
}


@pytest.mark.parametrize("op", FAULTS)
def test_a_record_does_not_hide_another_bug(project, op):
    dtype, plant = FAULTS[op]
    base, names = (
        "torch-cpu",
        {"module": "torch_adapter", "base": "Torch", "imports": "import torch"},
    )
    if op == "var":
        base, names = "numpy", {"module": "numpy_adapter", "base": "NumPy", "imports": ""}
    project.write("planted.py", ADAPTER.format(plant=plant, **names))
    table = f'base = "{base}", adapter = "planted:Planted", path = ["."], dtypes = ["{dtype}"]'
    project.append("pyproject.toml", f"backends.planted = {{{table}}}\n")
    assert project.run(op, "-b", "planted").status == 1
    new = {finding.check for finding in project.results().findings if finding.status == "new"}
    assert new & {"value", "gradient", "distribution"}
