"""A witness survives being stored, and its reproducer fails just while the result is wrong."""

import json
from dataclasses import replace

import numpy as np
import pytest

from harness.backends.call import Out
from harness.cases.case import LAYOUTS, LAZY_VIEWS
from harness.findings import replay, reproducer
from harness.numerics.dtypes import DTYPES


@pytest.mark.parametrize("dtype", ["float16", "float32", "complex128", "int64"])
@pytest.mark.parametrize("layout", ["contiguous", "strided", "reversed", "transposed"])
def test_a_reproducer_asserts_the_expectation(judged, dtype, layout):
    x = np.arange(1, 7).reshape(2, 3).astype(dtype)
    impl, call, judgement = judged("negative", x, layout, x=x)
    (failure,) = judgement.failures
    script = reproducer.script(impl, call, failure.evidence(4), 'A title with """ and\na line')
    exec(script, {})
    with pytest.raises(AssertionError):
        exec(script.replace("np.negative", "np.positive"), {})


def test_a_stored_call_comes_back_bit_for_bit(judged):
    x = np.float32([[-0.0, -np.nan], [1e-45, np.inf]])
    _, call, _ = judged("sum", [0, 0], "strided", x=x, axis=(1,), keepdims=False)
    call = replace(call, out=Out((DTYPES["float64"],), ((2,),), "offset"))
    stored = json.loads(json.dumps(replay.dump(call), allow_nan=False))
    _, dtype, case = replay.load(stored)
    assert (dtype, case.layouts, replay.load_out(stored)) == (call.dtype, ("strided",), call.out)
    assert (case.args["x"].tobytes(), case.args["axis"]) == (x.tobytes(), (1,))


def test_a_gradient_witness_of_the_first_release_keeps_its_order(judged):
    stored = replay.dump(judged("negative", [1], x=np.float64([1]))[1])
    del stored["order"], stored["weighted"]
    case = replay.load(stored | {"note": "second derivative, weighted"})[2]
    assert (case.order, case.weighted) == (2, True)


@pytest.mark.parametrize("damage", [{"dtype": "float7"}, {"layout": "x[0]"}, {"args": {"x": 1}}])
def test_a_damaged_witness_is_not_replayed(judged, damage):
    stored = replay.dump(judged("negative", [1], x=np.float64([1]))[1])
    assert replay.load(stored | damage) is None


@pytest.mark.parametrize("layout", [*LAYOUTS, *LAZY_VIEWS, "channels last+contiguous"])
def test_a_witness_in_any_layout_can_be_replayed(judged, layout):
    _, call, _ = judged("negative", [0], "contiguous", x=np.float32([1]))
    assert replay.load(replay.dump(replace(call, layout=layout)))[2].layouts == (layout,)
