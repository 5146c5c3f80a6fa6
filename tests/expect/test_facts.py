"""Oracles and bounds get the same facts by name, whatever the kind of op."""

import numpy as np
import pytest

from harness.cases.case import Case
from harness.expect.answer import Question
from harness.expect.cache import AnswerCache
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import FLOAT32, FLOAT64
from harness.spec.contract import ValueContract
from harness.spec.functions import resolve
from harness.spec.model import Tolerance, Variant

FUNCTIONS = """
SEEN = {}

def doubled(x, working, result_dtype, eps, underflow, nan_policy, subnormals):
    SEEN["oracle"] = working, result_dtype, eps, underflow, nan_policy, subnormals
    return 2 * x[0] if isinstance(x, list) else 2 * x

def bound(
    x, working, result_dtype, eps, underflow, nan_policy, subnormals,
    output, result, operands, oracle,
):
    SEEN["bound"] = working, result_dtype, eps, underflow, nan_policy, subnormals
    assert output == 0 and operands[0] is x and oracle(*operands) == result
    return result / 4
"""
KINDS = ["elementwise", "lanes", "mine.py:cases"]


def ask(tmp_path, kind, subnormals="keep", **settings):
    file = tmp_path / "mine.py"
    file.write_text(FUNCTIONS)
    tolerance = Tolerance(bound=f"{file}:bound")
    terms = ValueContract(
        f"{file}:doubled", "omit", "oracle", "oracle", subnormals, "wrap", tolerance
    )
    case = Case({"x": np.array([3], np.float32)} | settings)
    (answer,) = AnswerCache(kind_of(Variant(inputs=kind, args={}, dtypes="all")).answers).expect(
        Question(case, terms, FLOAT32, (FLOAT64,))
    )
    assert (answer.high.tolist(), answer.slack(np.arange(1)).tolist()) == ([6], [1.5])
    return resolve(f"{file}:SEEN")


@pytest.mark.parametrize(("subnormals", "underflow"), [("keep", 2.0**-149), ("flush", 2.0**-126)])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_offers_the_same_facts(tmp_path, kind, subnormals, underflow):
    facts = (FLOAT32, FLOAT64, 2.0**-23, underflow, "omit", subnormals)
    assert ask(tmp_path, kind, subnormals) == {"oracle": facts, "bound": facts}


@pytest.mark.parametrize("kind", KINDS)
def test_a_setting_hides_the_fact_of_its_name(tmp_path, kind):
    assert [seen[2] for seen in ask(tmp_path, kind, eps=1e-5).values()] == [1e-5, 1e-5]
