"""The oracles and bounds of casts and ranges."""

import numpy as np
import pytest

from harness.expect.answer import UNSPECIFIED, UndefinedError
from harness.numerics.dtypes import named
from harness.ops.creation import creation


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
