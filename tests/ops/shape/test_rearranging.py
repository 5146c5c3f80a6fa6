"""The index arithmetic of the shape oracles, against NumPy on every case that is generated."""

import numpy as np
import pytest

from harness.cases.context import EFFORTS, InputContext
from harness.expect.answer import InvalidError, UndefinedError
from harness.kinds.choose import kind_of
from harness.kinds.generate import generate
from harness.numerics.dtypes import named
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.forms import call_forms
from harness.spec.functions import resolve, wanted

CATALOGUE = Catalogue()
OPS = """broadcast_to concat diagonal expand_dims fftshift flip ifftshift matrix_transpose meshgrid
moveaxis permute_dims repeat reshape roll squeeze stack take take_along_axis tile tril triu
unstack""".split()  # noqa: SIM905


@pytest.mark.parametrize("op", OPS)
def test_agrees_with_numpy(op):
    variant = CATALOGUE.spec(op).variants[MAIN]
    form = call_forms(variant, "numpy", CATALOGUE.profile("numpy"))[0]
    oracle = resolve(variant.oracle)
    compared = 0
    for case in generate(
        kind_of(variant), InputContext(op, variant, named("int32"), 1, EFFORTS["quick"])
    ):
        far = any(abs(case.args.get(name, 0)) > 2**30 for name in ("k", "offset"))
        if case.purpose != "values" or far:
            continue
        try:
            ours = oracle(**wanted(oracle, case.args))
        except (InvalidError, UndefinedError):
            continue
        np.testing.assert_array_equal(ours, eval(form.text, {"np": np, **case.args}), strict=True)
        compared += 1
    assert compared >= 10


def test_a_far_diagonal_keeps_everything_or_nothing():
    x = np.arange(1, 7).reshape(2, 3)
    tril, diagonal = resolve("creation.tril"), resolve("diagonals.diagonal")
    assert tril(x, 2**63 - 1).tolist() == x.tolist()
    assert not tril(x, 1 - 2**63).any()
    assert diagonal(x, 2**63 - 1).shape == (0,)
