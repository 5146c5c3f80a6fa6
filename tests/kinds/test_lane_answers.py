"""How a lane oracle is asked about arrays."""

import numpy as np
import pytest

from harness.cases.case import Case
from harness.expect.answer import FREE, InvalidError, Question, UndefinedError
from harness.kinds.lanes import answers as by_lane
from harness.numerics.dtypes import FLOAT32, FLOAT64, INT64
from harness.spec.contract import ValueContract
from harness.spec.model import Tolerance


def ask(oracle, args, results, subnormals="keep"):
    policies = {"nan": "oracle", "inf": "oracle", "signed_zero": "oracle", "subnormals": subnormals}
    terms = ValueContract(oracle, **policies, integer_overflow="wrap", tolerance=Tolerance(ulp=1))
    return by_lane.answers(Question(Case(args), terms, results[0], results), {})[0]


@pytest.mark.parametrize(("lanes", "error"), [(2, InvalidError), (0, UndefinedError)])
def test_a_setting_must_fit_only_lanes_that_exist(lanes, error):
    args = {"x": np.ones((lanes, 3), np.float32), "axis": 1, "k": 4}
    with pytest.raises(error):
        ask("selection.kthvalue", args, (FLOAT32, INT64))


@pytest.mark.parametrize("result", [FLOAT32, FLOAT64])
@pytest.mark.parametrize("subnormals", ["keep", "flush"])
def test_a_subnormal_may_be_flushed_before_it_is_widened(result, subnormals):
    x = np.array([[1e-40, 1e-40], [1, 2]], np.float32)
    answer = ask("sums.total", {"x": x, "axis": 1}, (result,), subnormals)
    assert (answer.state == FREE).tolist() == [subnormals == "flush", False]
