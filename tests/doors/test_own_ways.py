"""A user's own kernel is the one that is called in each way, and need not support any."""

import pytest

KERNELS = """\
import torch

@torch.library.custom_op("own_ways::square", mutates_args=())
def square(x: torch.Tensor) -> torch.Tensor:
    return x * x

square.register_autograd(
    lambda context, g: 2 * g * context.saved_tensors[0],
    setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
)

def relu(x):
    return x * x

class Opaque(torch.autograd.Function):
    forward = staticmethod(lambda context, x: x.flip(-1))
    backward = staticmethod(lambda context, g: g.detach().flip(-1))
"""
SPEC = (
    "like: square\ndtypes: {}\nchecks: [gradient]\nimports: {{F: import kernels as F}}\ntorch: {}\n"
)


def test_a_name_that_the_profile_has_too_stays_the_users(project):
    project.write("kernels.py", KERNELS)
    project.write("specs/mine.yaml", SPEC.format("int64", "F.relu(x)"))
    assert project.run("mine", "-b", "torch-cpu", "--profile", "smoke").status == 0
    assert "vmap" in project.results().cells[0].covered


def test_a_custom_op_with_only_a_backward_passes_and_is_not_credited_with_more(project):
    project.write("kernels.py", KERNELS)
    project.write("specs/mine.yaml", SPEC.format("float64", "F.square(x)"))
    assert project.run("mine", "-b", "torch-cpu").status == 0
    (cell,) = project.results().cells
    assert "gradient" in cell.covered
    assert "forward mode" in cell.lacks.keys() - cell.covered


def test_a_backward_that_has_no_backward_passes_and_is_not_credited_with_one(project):
    project.write("kernels.py", KERNELS)
    project.write(
        "specs/mine.yaml",
        'like: tensor\nargs: {x: "array(n, d)"}\nevery_size: false\nformula: x[:, ::-1] * 1\n'
        "dtypes: float64\nchecks: [gradient]\nimports: {F: import kernels as F}\n"
        "torch: F.Opaque.apply(x)\n",
    )
    ran = project.run("mine", "-b", "torch-cpu")
    assert ran.status == 0, ran.text
    (cell,) = project.results().cells
    assert "gradient" in cell.covered
    assert "second derivative" in cell.lacks.keys() - cell.covered


ORACLES = """\
from fractions import Fraction

import gmpy2
import numpy as np

from harness.cases.case import Case

def cis(x):
    return gmpy2.mpc(gmpy2.cos(x), gmpy2.sin(x))

def positive(context):
    yield Case({"x": np.array([[1.0, 2, 3], [4, 5, 6]])}, sample=True)

def harmonic(x):
    return np.array([sum(1 / Fraction(v) for v in row) for row in x.tolist()], object)

def bound(eps):
    return 4 * eps
"""
OWN_OPS = {
    "a setting called direction": """\
like: tensor
args: {x: "array(n, d)", direction: [1, -1]}
sizes: {n: [2], d: [3]}
every_size: false
formula: tanh(x * direction)
torch: torch.tanh(x * direction)
""",
    "a complex result of real numbers": """\
args: {x: array}
returns: complex
inf: unspecified
nan: unspecified
signed_zero: unspecified
oracle: mine.py:cis
tolerance: {ulp: 4, norm: true}
torch: torch.complex(torch.cos(x), torch.sin(x))
""",
    "a domain that only its generator knows": """\
args: {x: array}
returns: same
inputs: mine.py:positive
oracle: mine.py:harmonic
tolerance: {ulp: 4, bound: mine.py:bound}
torch: (1 / x).sum(-1)
""",
}


@pytest.mark.parametrize("name", OWN_OPS)
def test_a_sound_op_of_ones_own_is_differentiated_in_every_way(project, name):
    project.write("specs/mine.py", ORACLES)
    project.write("specs/mine.yaml", f"{OWN_OPS[name]}dtypes: float64\nchecks: [gradient]\n")
    ran = project.run("mine", "-b", "torch-cpu")
    assert ran.status == 0, ran.text
    assert {"forward mode", "second derivative"} <= set(project.results().cells[0].covered)
