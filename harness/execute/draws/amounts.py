"""Makes one call of a sampler: decides how much to draw, and tests it."""

import math
from collections.abc import Iterator
from dataclasses import replace

from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.checks.failure import Failure, Judgement
from harness.checks.implementation import Implementation
from harness.execute.draws.stream import Stream, TroubleError
from harness.execute.draws.testing import DrawTest
from harness.kinds.sampler import fit
from harness.kinds.sampler.events import rarest
from harness.kinds.sampler.kind import Draws
from harness.kinds.sampler.law import Law
from harness.kinds.sampler.settings import law_of
from harness.numerics.dtypes import pick
from harness.spec.contract import Contract
from harness.spec.sampler import evaluate, limits

DRAWS = {"default": 2**19, "usual": 2**17, "extreme": 2**15, "short calls": 2**12}
"""Random numbers for each stream in the quick profile."""

NIGHTLY = 16
"""The nightly profile draws this many times as much."""

_LONGEST_CALL = 2**18
_COMPILED_CALL = 2**14
"""The one size of call for backends that compile for each shape."""

_TAIL = 3
"""Added to the rows of a call, so that it does not end where a vector register does."""

_SHORT_CALL = 7
"""Kernels have other code for a call that fills no vector register."""


def draw(impl: Implementation, call: Call) -> tuple[Outcome, Judgement]:
    judgement = Judgement(calls=0)
    try:
        judgement.failures.extend(_failures(impl, call, judgement))
    except TroubleError as error:
        return Outcome(trouble=error.trouble, message=str(error)), judgement
    return Outcome(), judgement


def _failures(impl: Implementation, call: Call, judgement: Judgement) -> Iterator[Failure]:
    case, dtype, sampler = call.case, call.dtype, impl.variant.sampler
    assert isinstance(case, Draws)
    assert sampler
    setting, owed, compiles = case.setting, impl.owed_by(call), bool(impl.backend.compiles)
    stream = Stream(impl, call.form, dtype, setting, owed.results[0] or dtype, (64,), 1, case.seed)
    if setting.role == "invalid":
        yield from DrawTest(stream, judgement).invalid()
        return
    law = law_of(impl.variant, setting.args, dtype, owed.contract.support)
    effort = sampler.effort.get(impl.backend.library, sampler.effort.get("all", 1))
    effort *= NIGHTLY**case.nightly
    cuts = _cuts(call, case, law, owed.contract)
    stream, blocks = _sized(stream, law, DRAWS[setting.role] * effort, effort if compiles else None)
    main = next(form for form in impl.forms if dtype not in form.lacks)
    leads = call.form is main and setting.role == "default"
    each = stream.calls * stream.shape[0] * law.cost
    hunt = pick(sampler.hunt, dtype) if leads and case.nightly else None
    test = DrawTest(stream, judgement)
    yield from test.failures(law, cuts, blocks, math.ceil((hunt or 0) / each))
    if leads and test.drawn:
        judgement.power = test.drawn * each, rarest(test.drawn * each)
    if leads and test.drawn and not compiles:
        calls = math.ceil(DRAWS["short calls"] * effort / (_SHORT_CALL * law.cost))
        short = replace(stream, shape=(_SHORT_CALL, *law.shape), calls=calls)
        yield from DrawTest(short, judgement).failures(law, cuts, 1)


def _cuts(call: Call, case: Draws, law: Law, contract: Contract) -> list[fit.Cells]:
    key = contract.terms.tolerance.ulp, evaluate(contract.bias, {**limits(call.dtype), **case.args})
    if key not in case.cuts:
        case.cuts[key] = [fit.cells(marginal, call.dtype, *key) for marginal in law.marginals]
    return case.cuts[key]  # type: ignore[no-any-return]


def _sized(stream: Stream, law: Law, numbers: float, compiled: float | None) -> tuple[Stream, int]:
    """The stream with the size of its calls, and the number of its blocks that makes up the draws.

    A block has at least two calls, so that one can be compared with the next. `compiled` is the
    effort of a backend that compiles.
    """
    block = min(numbers, 2 * _LONGEST_CALL)
    rows = math.ceil((_COMPILED_CALL * min(compiled, 1) if compiled else block / 2) / law.cost)
    rows += _TAIL * (rows > 64)
    calls = max(2, math.ceil(block / (rows * law.cost)))
    blocks = math.ceil(numbers / (calls * rows * law.cost))
    return replace(stream, shape=(rows, *law.shape), calls=calls), blocks
