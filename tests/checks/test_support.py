"""Which answers show that a backend has a dtype which it has refused."""

from types import SimpleNamespace

import numpy as np
import pytest

from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.cases.case import Case
from harness.execute.support import Support
from harness.numerics.dtypes import DTYPES

INT32, FORM = DTYPES["int32"], SimpleNamespace(name="function", writes=False)


def call(size, purpose="values"):
    return Call("", INT32, Case({"x": np.ones(size, np.int32)}, purpose), FORM)


@pytest.mark.parametrize(
    ("later", "has_it"),
    [(call(9), True), (call(0), False), (call(1), False), (call(9, "promotion"), False)],
)
def test_only_an_ordinary_call_outweighs_a_refusal_even_if_all_were_made_at_once(later, has_it):
    support = Support(SimpleNamespace(forms=[FORM], is_refusal=lambda message: True), INT32)
    assert not support.admit((call(4), Outcome(trouble="raises", message="no kernel")))
    assert len(support.admit((later, Outcome()))) == 2 * has_it
    assert (support.refusal is None) == has_it
