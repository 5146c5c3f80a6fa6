"""Numbers as text read back to the same bits."""

import math

import numpy as np
import pytest

from harness.cases import edges, values
from harness.numerics import text
from harness.numerics.dtypes import DTYPES, FLOAT32


@pytest.mark.parametrize("dtype", DTYPES.values(), ids=str)
def test_source_gives_back_the_same_bits(dtype):
    drawn = values.bulk(np.random.default_rng(0), dtype, 400)
    array = np.concatenate([edges.wide(dtype), drawn[drawn == drawn], edges.core(dtype).repeat(6)])
    numbers = eval(text.array_source(array), {"inf": math.inf, "nan": math.nan})
    assert np.array(numbers, dtype.numpy).tobytes() == array.tobytes()


def test_a_number_has_the_fewest_digits_that_identify_it():
    assert text.number(float(np.float32(0.1)), FLOAT32) == "0.1"
    assert text.number(float(np.float32(0.1))) == "0.10000000149011612"
    assert text.number(complex(-0.0, float(np.float32(1 / 3))), FLOAT32) == "(-0+0.33333334j)"


def test_runs_are_folded_and_long_arrays_are_cut():
    assert text.array_source(np.array([0.0] * 9 + [-0.0, 1.0])) == "[0.0] * 9 + [-0.0, 1.0]"
    assert text.brief(np.arange(100).reshape(4, 25)) == "[0, 1, 2, 3, ...] of shape (4, 25)"
    assert text.brief(np.zeros((0, 3))) == "empty, shape (0, 3)"
