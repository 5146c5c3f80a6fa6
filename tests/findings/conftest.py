"""An implementation with no worker behind it, whose outcomes a test makes up."""

from types import SimpleNamespace

import numpy as np
import pytest

from harness.backends.backend import BUILT_IN
from harness.backends.call import Call
from harness.backends.outcome import Outcome, Output
from harness.backends.runner import Runner
from harness.cases.case import Case
from harness.checks.implementation import Implementation
from harness.checks.judge import judge
from harness.expect.cache import AnswerCache
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import dtype_of
from harness.spec.catalogue import MAIN, Catalogue


@pytest.fixture(scope="session")
def judged():
    catalogue = Catalogue()

    def judged(op, got, layout="contiguous", **args):
        """The implementation, the call, and the judgement of `got` as its result."""
        kind = kind_of(catalogue.spec(op).variants[MAIN])
        runner = Runner(SimpleNamespace(backend=BUILT_IN["numpy"]), catalogue.profile("numpy"))
        impl = Implementation(op, MAIN, kind, runner, AnswerCache(kind.answers))
        dtype, got = dtype_of(args["x"]), np.asarray(got, args["x"].dtype)
        call = Call(MAIN, dtype, Case(args), impl.forms[0], layout)
        outcome = Outcome((Output(dtype.name, got.shape, got.tobytes()),))
        return impl, call, judge(impl, call, outcome)

    return judged
