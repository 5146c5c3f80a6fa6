"""The index arithmetic of the shape oracles, against NumPy on every case that is generated."""

import numpy as np
import pytest

from harness.cases.generate import generate
from harness.cases.supply import EFFORTS, Supply
from harness.numerics.dtypes import named
from harness.ops.creation import creation
from harness.oracles.answer import UNSPECIFIED, InvalidError, UndefinedError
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
    for case in generate(Supply(op, variant, named("int32"), 1, EFFORTS["quick"])):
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


def test_a_cast_that_c_leaves_undefined_is_unspecified():
    x = np.array([-0.9, 255.9, 256.0, -1.0, np.nan, np.inf])
    assert creation.astype(x, named("uint8")).tolist() == [0, 255, *[UNSPECIFIED] * 4]
    assert creation.astype(np.array([1j, 0j, np.nan]), named("bool")).tolist() == [
        True,
        False,
        True,
    ]


def test_an_integer_range_is_counted_exactly():
    assert len(creation.arange(0, 10**20 + 1, 10**18)) == 101


def test_a_length_that_depends_on_rounding_is_left_open():
    with pytest.raises(UndefinedError):
        creation.arange(0.0, 0.9, 0.3)


def test_a_range_that_needs_no_rounding_is_allowed_none():
    single = named("float32")
    assert not creation.arange_drift(0.5, 0.25, 0.5 + np.arange(9) / 4, single.eps, single).any()
    assert creation.arange_bound(0.5, 0.1, 0.5 + np.arange(9) / 10, single.eps, single).all()


def test_linspace_returns_its_ends_exactly():
    points = creation.linspace(1e300, 1e-300, 7, named("float64"))
    assert (float(points[0]), float(points[-1])) == (1e300, 1e-300)
    assert creation.linspace_bound(0.0, 1.0, 3, 1e-7, 0).astype(bool).tolist() == [
        False,
        True,
        False,
    ]
