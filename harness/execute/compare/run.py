"""Gives two backends the same calls of one op."""

import traceback
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from harness.backends.call import Call
from harness.backends.fitting import fit
from harness.backends.outcome import DIED, UNANSWERED, Outcome
from harness.backends.process import Worker
from harness.backends.runner import Runner
from harness.cases.case import Case, one_row
from harness.checks.errors import first_line
from harness.checks.implementation import Implementation
from harness.errors import HarnessError
from harness.execute import own_specs, plan
from harness.execute.compare.tally import Pair, Tally
from harness.execute.op_run import Options
from harness.execute.run import Workspace
from harness.expect.cache import AnswerCache
from harness.kinds.choose import kind_of
from harness.kinds.generate import generate
from harness.numerics.dtypes import DType, dtype_of, expand, governed
from harness.results.comparison import NotCompared
from harness.results.model import OpRecord, Results, Unjudged
from harness.spec.catalogue import Catalogue, Spec
from harness.spec.forms import CallForm, why_none

Sides = tuple[Implementation, Implementation]


class Comparing(Workspace):
    """A workspace whose two backends are the old and the new one."""

    def examine(self, op: str | Path, cells: Collection[tuple[str, str]] | None = None) -> Results:
        self.start()
        spec = self.catalogue.spec(str(op))
        own_specs.check_imports(spec, self.catalogue, self.workers)
        return OpComparison(spec, self.catalogue, self.workers, self.setup.options).results()


class OpComparison:
    def __init__(
        self, spec: Spec, catalogue: Catalogue, workers: Sequence[Worker], options: Options
    ) -> None:
        self.spec, self.workers, self.options = spec, workers, options
        self.fitted = [fit(w, catalogue.profile(w.backend.library)) for w in workers]
        self.runners = [Runner(w, f.profile) for w, f in zip(workers, self.fitted, strict=True)]
        self.tallies: dict[DType, Tally] = defaultdict(Tally)
        self.left_out: dict[DType, str] = {}
        """For each dtype, the first reason why some call was not compared."""
        self.unjudged: dict[tuple[str, str, str], None] = {}
        self.warnings = dict.fromkeys(text for each in self.fitted for text in each.warnings)

    def results(self) -> Results:
        spec, errors = self.spec, []
        before, after = (spec.dtypes_on(r.backend.library, r.profile) for r in self.runners)
        dtypes = [dtype for dtype in before if dtype in after]
        for name, variant in spec.variants.items():
            kind = kind_of(variant)
            oracle = AnswerCache(kind.answers)
            old, new = (Implementation(spec.name, name, kind, r, oracle) for r in self.runners)
            for dtype in (d for d in dtypes if d in old.dtypes and self._both_have((old, new), d)):
                try:
                    self._cell((old, new), dtype)
                except Exception as error:
                    cause = error if isinstance(error, HarnessError) else traceback.format_exc(-6)
                    errors.append(f"{spec.name}, {dtype}: {cause}".strip())
                oracle.clear()
        names = [worker.backend.name for worker in self.workers]
        done = [dtype for dtype in dtypes if self.tallies[dtype].inputs]
        why = {d: self.left_out.get(d, "no call gave a result") for d in dtypes if d not in done}
        return Results(
            seed=self.options.seed,
            profile=self.options.profile,
            backends=[worker.record for worker in self.workers],
            ops=[OpRecord(name=spec.name, family=spec.family, spec=spec.as_yaml())],
            comparisons=[self.tallies[d].comparison(spec.name, d, *names) for d in done],
            not_compared=[NotCompared(op=spec.name, dtype=d.name, reason=why[d]) for d in why],
            unjudged=[
                Unjudged(op=spec.name, backend=b, dtype=d, cause=c) for b, d, c in self.unjudged
            ],
            errors=errors,
            warnings=list(self.warnings),
        )

    def _both_have(self, sides: Sides, dtype: DType) -> bool:
        reasons = ["a sampler's draws are not compared"] * bool(sides[0].variant.sampler)
        for impl, fitted in zip(sides, self.fitted, strict=True):
            name = impl.backend.name
            if dtype not in governed(impl.backend.dtypes):
                reasons.append(f"{name} is not run in this dtype")
            elif fault := fitted.faults.get(dtype):
                self.unjudged[name, dtype.name, fault] = None
                reasons.append(fault)
            elif all(dtype in form.lacks for form in impl.forms):
                reasons.append(why_none(impl.op, name, impl.forms, dtype, impl.profile))
        if reasons:
            self.left_out.setdefault(dtype, reasons[0])
        return not reasons

    def _cell(self, sides: Sides, dtype: DType) -> None:
        kind, options = sides[0].kind, self.options
        context = kind.context(self.spec.name, dtype, options.seed, options.profile)
        for case in generate(kind, context):
            self._case(sides, case, dtype)

    def _case(self, sides: Sides, case: Case, dtype: DType) -> None:
        calls = list(_calls(sides, case, dtype, self.options.profile == "nightly"))
        old, new = (_run(impl, [both[n] for both in calls]) for n, impl in enumerate(sides))
        made = (Pair(sides, both, (a, b)) for both, a, b in zip(calls, old, new, strict=True))
        pairs = [pair for pair in made if self._comparable(pair, dtype)]
        # A row that raised, or has another dtype than the rest, is compared as a call of its own.
        stacked = [p.outcomes for p in pairs if all(outcome.outputs for outcome in p.outcomes)]
        odd = {row for a, b in stacked for row in (*a.odd, *b.odd)}
        deadly = {row for a, b in stacked for row in a.odd if a.odd[row] == b.odd.get(row) == DIED}
        if pairs:
            self.tallies[dtype].add(pairs, odd)
        for row in sorted(odd - deadly):
            self._case(sides, one_row(case, row), dtype)

    def _comparable(self, pair: Pair, dtype: DType) -> bool:
        for impl, outcome in zip(pair.impls, pair.outcomes, strict=True):
            name = impl.backend.name
            said = next(iter(outcome.odd.values()), "") if not outcome.outputs else ""
            if outcome.trouble in UNANSWERED:
                cause = f"a call got no answer: {first_line(outcome)}"
                self.unjudged[name, dtype.name, cause] = None
            elif outcome.unsteady:
                self.warnings[
                    f"{impl.op} on {name} varies from call to call: such calls are left out"
                ] = None
            elif outcome.trouble == "missing" or impl.is_refusal(outcome.message or said):
                self.left_out.setdefault(dtype, f"{name}: {said or first_line(outcome)}")
            else:
                continue
            return False
        return True


def _run(impl: Implementation, calls: list[Call]) -> list[Outcome]:
    # Whether a result is a view is no number, so it must not set a row apart.
    return impl.runner.run(calls, views=True)


def _calls(sides: Sides, case: Case, dtype: DType, thorough: bool) -> Iterator[tuple[Call, Call]]:
    """The case in each layout that both have, and in each further form that both have."""
    staged = any(impl.backend.stage for impl in sides)
    wanted = all(plan.wants(impl, case, dtype, thorough) for impl in sides)
    alike = sides[0].backend.library == sides[1].backend.library
    # Two libraries promote as each has chosen to, and only between releases is that a change.
    if (
        not wanted
        or (staged and case.rows)
        or case.purpose not in ("values", *["promotion"] * alike)
    ):
        return
    olds, news = (_forms(impl, case) for impl in sides)
    mains = [(a, b) for a in olds for b in news if a.gives == b.gives][:1]
    others = [(a, b) for a in olds for b in news if (a.name, a.gives) == (b.name, b.gives)]
    lacking = {name for impl in sides for name in impl.profile.lacks_layouts}
    layouts = [name for name in case.layouts if lacking.isdisjoint(name.split("+"))]
    for number, forms in enumerate(
        dict.fromkeys(mains + others * (case.every_form and not staged))
    ):
        owed = [impl.owed(case, form, dtype) for impl, form in zip(sides, forms, strict=True)]
        steady = all(terms.contract.deterministic for terms in owed if terms)
        defined = all(owed) or (alike and (any(owed) or case.purpose == "values"))
        if not (steady and defined) or forms[0].gives != mains[0][0].gives:
            continue
        for layout in layouts[: 1 if number or staged else None] or ["contiguous"]:
            old, new = (Call(sides[0].name, dtype, case, form, layout) for form in forms)
            yield old, new


def _forms(impl: Implementation, case: Case) -> list[CallForm]:
    """Those that return their result, and that take these arguments."""
    used = {dtype_of(array) for name, array in case.arrays() if name not in case.scalars}
    used |= {value for value in case.args.values() if isinstance(value, DType)}
    absent = used.intersection(expand(impl.profile.lacks))
    promoted = {d for name, d in case.dtypes.items() if name in impl.variant.promoted} & used
    return [
        form
        for form in impl.forms
        if not (form.writes or absent or form.lacks & promoted)
        and case.scalars <= form.scalars
        and form.accepts(case.args)
    ]
