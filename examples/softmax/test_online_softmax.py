import numpy as np
import pytest
from online_softmax import softmax, softmax_with_bug
from scipy import special

import harness


def test_random_inputs_miss_the_bug():
    x = np.random.default_rng(0).normal(size=(8, 1000))
    np.testing.assert_allclose(softmax_with_bug(x), special.softmax(x, axis=-1))


def test_the_harness_finds_it():
    with pytest.raises(AssertionError, match=r"returns NaN .* when an input is infinite") as found:
        harness.assert_conforms(softmax_with_bug, "softmax", dtypes="float32")
    print(found.value)


def test_the_fix_conforms():
    harness.assert_conforms(softmax, "softmax")
