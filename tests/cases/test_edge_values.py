"""The edges, the random values and the landmarks hold the kinds of input that they promise."""

import math

import numpy as np
import pytest

from harness.cases import edges, values
from harness.cases.landmarks import landmarks
from harness.numerics.dtypes import COMPLEX128, DTYPES, FLOAT32, FLOAT64, GROUPS, widen

each_format = pytest.mark.parametrize("dtype", GROUPS["float"], ids=str)


@pytest.mark.parametrize("dtype", GROUPS["all"], ids=str)
def test_edges_are_distinct_and_start_with_the_core(dtype):
    core, wide = edges.core(dtype), edges.wide(dtype)
    assert wide.dtype == dtype.numpy
    assert wide[: len(core)].tobytes() == core.tobytes()
    assert len({value.tobytes() for value in wide}) == len(wide)
    assert {dtype.min, dtype.max, 0, 1} <= set(widen(core).tolist())


@each_format
def test_float_edges_come_in_both_signs(dtype):
    wide = widen(edges.wide(dtype))
    for chosen in (np.isnan(wide), wide == 0, np.isinf(wide), abs(wide) == dtype.smallest_normal):
        assert sorted(np.signbit(wide[chosen])) == [False, True]


def test_complex_edges_lie_on_both_sides_of_each_cut():
    written = set(map(repr, edges.wide(COMPLEX128).tolist()))
    assert {"(-2+0j)", "(-2-0j)", "2j", "(-0+2j)", "(inf+nanj)"} <= written


def test_convert_rounds_once_and_wraps():
    just_above_a_tie = 1 + 2.0**-8 + 2.0**-40
    assert widen(edges.convert([just_above_a_tie], DTYPES["bfloat16"])).item() == 1 + 2.0**-7
    assert edges.convert([-1, 256], DTYPES["uint8"]).tolist() == [255, 0]


@pytest.mark.parametrize("dtype", GROUPS["half"], ids=str)
def test_every_value_lacks_only_the_signalling_nans(dtype):
    signalling = 2 * (2 ** (dtype.precision - 2) - 1)
    assert len(edges.distinct(values.every_value(dtype))) == 2**16 - signalling


@pytest.mark.parametrize("seed", range(3))
def test_dense_values_leave_no_narrow_range_empty(seed):
    drawn = values.dense(np.random.default_rng(seed), FLOAT64, 35_000)
    for side in (drawn[drawn > 0], -drawn[drawn < 0]):
        usual = np.sort(side[(side > 1 / 8) & (side < 32)])
        assert (usual[1:] / usual[:-1]).max() < 1.003
    for side in (drawn[drawn > 1] - 1, 1 - drawn[drawn < 1]):
        assert set(range(-48, 0)) <= set(np.frexp(side)[1].tolist())


@pytest.mark.parametrize("seed", range(3))
def test_dense_values_hold_the_round_numbers_at_which_kernels_branch(seed):
    drawn = set(values.dense(np.random.default_rng(seed), FLOAT32, 35_000).tolist())
    sizes = [eighths / 8 * 2.0**power for eighths in range(8, 16) for power in range(-3, 5)]
    assert {sign * size for size in sizes for sign in (1, -1)} <= drawn


def test_landmarks_straddle_overflow_and_underflow():
    found = landmarks(lambda x: math.exp(min(x, 700)), FLOAT32).astype(np.float64)
    for limit in (FLOAT32.max, FLOAT32.smallest_normal, FLOAT32.smallest_subnormal / 2):
        threshold = math.log(limit)
        gaps = (found - threshold) / abs(np.spacing(np.float32(threshold)))
        assert ((gaps > -1) & (gaps <= 0)).any()
        assert ((gaps > 0) & (gaps <= 1)).any()


@each_format
def test_landmarks_include_zeros_and_the_end_of_the_domain(dtype):
    found = widen(landmarks(lambda x: x - 2.5 if x > -5.5 else None, dtype)).tolist()
    assert {2.5, -5.5} <= set(found)
    assert not len(landmarks(lambda x: 1.0, dtype))
