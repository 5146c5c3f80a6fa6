"""Shortening a long call loses no pair of an input and its result."""

from types import SimpleNamespace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from harness.backends.call import Call
from harness.backends.outcome import Outcome, Output
from harness.cases import values
from harness.cases.case import Case
from harness.checks.repeats import judged, shortened
from harness.numerics.dtypes import DTYPES, FLOAT32

LENGTH, PERIOD = 1003, 10


def made(x, result, dtype, period=PERIOD):
    call = Call("", dtype, Case({"x": x}, period=period), SimpleNamespace(writes=False))
    return call, Outcome((Output(dtype.name, result.shape, result.tobytes()),))


def pairs(call, outcome):
    x, result = call.case.args["x"], outcome.outputs[0].array
    return {(x[n : n + 1].tobytes(), result[n : n + 1].tobytes()) for n in range(len(x))}


@given(
    dtype=st.sampled_from(list(DTYPES.values())),
    flips=st.lists(st.tuples(st.booleans(), st.integers(0, LENGTH * 16)), max_size=5),
    period=st.sampled_from([PERIOD, 3 * PERIOD]),
)
def test_one_changed_bit_anywhere_is_kept(dtype, flips, period):
    rng = np.random.default_rng(0)
    arrays = [np.resize(values.bit_patterns(rng, dtype, PERIOD), LENGTH) for _ in range(2)]
    for which, byte in flips:
        arrays[which].view(np.uint8)[byte % arrays[which].nbytes] ^= 1
    whole = made(*arrays, dtype, period)
    call, outcome = shortened(*whole)
    assert pairs(call, outcome) == pairs(*whole)
    assert call.case.size <= period + 2 * len(flips)
    assert judged(whole[0], call, call.case.size) == LENGTH


@given(unjudged=st.sets(st.integers(0, PERIOD - 1)))
def test_the_count_of_judged_inputs_is_never_raised(unjudged):
    x = np.resize(np.arange(PERIOD, dtype=np.float32), LENGTH)
    whole = made(x, x, FLOAT32)
    count = judged(whole[0], shortened(*whole)[0], PERIOD - len(unjudged))
    assert 0 <= (~np.isin(x, list(unjudged))).sum() - count <= PERIOD


def test_a_wrong_period_or_a_result_of_another_shape_is_left_whole():
    x = np.resize(np.arange(PERIOD, dtype=np.float32), LENGTH)
    assert shortened(*made(x, x, FLOAT32, period=7)) is None
    assert shortened(*made(x, x, FLOAT32, period=2 * LENGTH)) is None
    assert shortened(*made(x, x[1:], FLOAT32)) is None
