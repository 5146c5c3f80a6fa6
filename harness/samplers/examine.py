"""Takes one sampler in one dtype through its forms and parameters, and decides how much to draw."""

import math
from collections.abc import Iterator
from dataclasses import replace

from harness.checks.failure import Failure
from harness.checks.subject import Subject
from harness.findings.ledger import Ledger, Tally
from harness.numerics.dtypes import DType, pick
from harness.results.model import Power
from harness.samplers import fit
from harness.samplers.events import rarest
from harness.samplers.law import Law
from harness.samplers.settings import Setting, law_of, settings
from harness.samplers.stream import BrokenError, MissingError, Stream
from harness.samplers.survey import RefusedError, Survey
from harness.spec.catalogue import MAIN
from harness.spec.contract import contract
from harness.spec.forms import CallForm
from harness.spec.promotion import Operand, result_dtype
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


def examine(subject: Subject, dtype: DType, seed: int, profile: str, ledger: Ledger) -> None:
    tally = ledger.tallies[dtype]
    if subject.backend.stage:
        tally.not_run = "samplers are not compiled or scripted: see the eager backend"
        return
    if subject.profile.sampling is None:
        tally.unsupported = f"the profile of {subject.backend.library} has no `sampling`"
        return
    tried = list(settings(subject.variant, dtype, subject.backend.names))
    cuts: dict[tuple[object, ...], list[fit.Cells]] = {}
    for form in subject.forms:
        if dtype in form.lacks:
            continue
        trial = _Trial(subject, form, dtype, seed, profile == "nightly", tally, cuts)
        try:
            for setting in filter(trial.takes, tried):
                for failure in trial.failures(setting):
                    ledger.record(subject, [failure])
        except (RefusedError, MissingError) as refusal:
            tally.unsupported = tally.lacks[subject.label(form.name)] = str(refusal)
        except BrokenError as error:
            tally.not_run = f"an import fails: {error}"
            tally.unjudged[tally.not_run] = None
        else:
            tally.covered[subject.label(form.name)] = None


class _Trial:
    """One form in one dtype."""

    def __init__(
        self,
        subject: Subject,
        form: CallForm,
        dtype: DType,
        seed: int,
        nightly: bool,
        tally: Tally,
        cuts: dict[tuple[object, ...], list[fit.Cells]],
    ) -> None:
        self.subject, self.form, self.dtype, self.seed = subject, form, dtype, seed
        self.nightly, self.tally, self.cuts = nightly, tally, cuts
        variant, backend = subject.variant, subject.backend
        assert variant.sampler is not None
        self.sampler = variant.sampler
        self.contract = contract(variant, backend.names, subject.profile, form.name, dtype)
        returns = self.contract.returns["result"]
        self.result = result_dtype(returns, [Operand(dtype)], subject.profile) or dtype
        self.is_main = form is next(f for f in subject.forms if dtype not in f.lacks)
        self.compiles = backend.appetite != "all"
        effort = self.sampler.effort
        self.effort = effort.get(backend.library, effort.get("all", 1)) * (NIGHTLY**nightly)

    def takes(self, setting: Setting) -> bool:
        if any(isinstance(setting.args[name], list) for name in self.form.scalars):
            return False
        return self.form.accepts(setting.args) and (self.is_main or setting.kind != "invalid")

    def failures(self, setting: Setting) -> Iterator[Failure]:
        if setting.kind == "invalid":
            stream = Stream(
                self.subject, self.form, self.dtype, setting, self.result, (64,), 1, self.seed
            )
            yield from Survey(stream, self.tally).invalid()
            return
        law = law_of(self.subject.variant, setting.args, self.dtype, self.contract.support)
        cuts, leads = self._cuts(law, setting), self.is_main and setting.kind == "default"
        stream, blocks = self._stream(setting, law, DRAWS[setting.kind])
        each = stream.calls * stream.shape[0] * law.cost
        hunt = pick(self.sampler.hunt, self.dtype) if leads and self.nightly else None
        survey = Survey(stream, self.tally)
        yield from survey.failures(law, cuts, blocks, math.ceil((hunt or 0) / each))
        if survey.drawn:
            self.tally.sources |= dict.fromkeys(self.contract.sources)
        if leads and survey.drawn and self.subject.name == MAIN:
            self.tally.power = Power(draws=survey.drawn * each, rarest=rarest(survey.drawn * each))
        if leads and survey.drawn and not self.compiles:
            calls = math.ceil(DRAWS["short calls"] * self.effort / (_SHORT_CALL * law.cost))
            short = replace(stream, shape=(_SHORT_CALL, *law.shape), calls=calls)
            yield from Survey(short, self.tally).failures(law, cuts, 1)

    def _cuts(self, law: Law, setting: Setting) -> list[fit.Cells]:
        ulps = self.contract.terms.tolerance.ulp
        bias = evaluate(self.contract.bias, {**limits(self.dtype), **setting.args})
        key = (setting, ulps, bias)
        if key not in self.cuts:
            self.cuts[key] = [fit.cells(m, self.dtype, ulps, bias) for m in law.marginals]
        return self.cuts[key]

    def _stream(self, setting: Setting, law: Law, quick: int) -> tuple[Stream, int]:
        """A stream, and the number of its blocks that makes up the draws.

        A block has at least two calls, so that one can be compared with the next.
        """
        numbers = quick * self.effort
        block = min(numbers, 2 * _LONGEST_CALL)
        size = _COMPILED_CALL * min(self.effort, 1) if self.compiles else block / 2
        rows = math.ceil(size / law.cost)
        rows += _TAIL * (rows > 64)
        calls = max(2, math.ceil(block / (rows * law.cost)))
        shape = (rows, *law.shape)
        stream = Stream(
            self.subject, self.form, self.dtype, setting, self.result, shape, calls, self.seed
        )
        return stream, math.ceil(numbers / (calls * rows * law.cost))
