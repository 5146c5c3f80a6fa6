"""A screen that is written out for a worker must compute what the screen does."""

import numpy as np
import pytest
from scipy import special

from harness.execute.sweep.reference import expression

X = np.array([-np.inf, -2, -0.0, 0.3, 7, np.nan])


@pytest.mark.parametrize(
    "screen",
    [
        np.exp,
        special.erf,
        lambda x: 1 / np.sqrt(x),
        lambda x: np.asarray(np.log(x) / np.log(x.real.dtype.type(2))),
        lambda x, slope: np.where(x < 0, x * slope, -np.inf),
    ],
)
def test_a_formula_is_written_out(screen):
    text = expression(screen, 1, {"slope": 0.1})
    with np.errstate(all="ignore"):
        expected = screen(X, 0.1) if "where" in text else screen(X)
        got = eval(text, {"np": np, "special": special, "constant": float, "a": X})
    np.testing.assert_array_equal(got, expected)


@pytest.mark.parametrize(
    "screen",
    [
        lambda x: x if x > 0 else -x,
        lambda x: np.asarray(x) * 2,
        lambda x: x + np.asarray(x).clip(0, 1),
        lambda x: x[::-1],
        lambda x: np.add(x, 1, where=x > 0),
    ],
)
def test_anything_else_is_declined(screen):
    assert expression(screen, 1, {}) is None
