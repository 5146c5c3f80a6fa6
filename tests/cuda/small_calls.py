"""A few small calls of each op in the catalogue, for checks that need no right answer."""

import contextlib
import itertools
from dataclasses import replace
from pathlib import Path

from harness.backends.backend import BUILT_IN
from harness.backends.outcome import Outcome, Output
from harness.backends.process import Worker
from harness.backends.runner import Runner
from harness.checks.implementation import Implementation
from harness.execute import plan
from harness.execute.draws.stream import Stream, TroubleError
from harness.expect.cache import AnswerCache
from harness.kinds.choose import kind_of
from harness.spec.catalogue import Catalogue

CATALOGUE = Catalogue(())


def stand_in(name, adapter):
    """The worker of a backend, with an adapter from this folder."""
    backend = replace(BUILT_IN[name], adapter=adapter, path=(str(Path(__file__).parent),))
    return contextlib.closing(Worker(backend))


def implementations(spec, worker):
    runner = Runner(worker, CATALOGUE.profile(worker.backend.library))
    for name, variant in spec.variants.items():
        kind = kind_of(variant)
        yield Implementation(spec.name, name, kind, runner, AnswerCache(kind.answers))


def calls(impl, dtype, count=1):
    """Those of its first cases, in the forms that return their result."""
    writing = [form.name for form in impl.forms if form.writes]
    if all(dtype in form.lacks for form in impl.forms):
        return []
    cases = impl.kind.cases(impl.kind.context(impl.op, dtype, 0, "quick"))
    plain = (case for case in cases if case.purpose in ("values", "draws") and not case.rows)
    return [
        call
        for case in itertools.islice(plain, count)
        for call in plan.calls(impl, case, dtype, writing)
    ]


def outcomes(impl, calls):
    if impl.variant.sampler:
        return [_drawn(impl, call) for call in calls]
    return impl.runner.run(calls)


def _drawn(impl, call):
    result = impl.owed_by(call).results[0] or call.dtype
    try:
        seen = Stream(impl, call.form, call.dtype, call.case.setting, result, (64,), 1, 0).probe()
    except TroubleError as error:
        return Outcome(trouble=error.trouble, message=str(error))
    return Outcome((Output(seen["dtype"], seen["shape"], b""),))
