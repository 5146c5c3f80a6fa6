"""An implementation: one variant of an op on one backend, and the contract of each call to it."""

import re
from dataclasses import dataclass, replace
from typing import Any

from harness.backends.call import Call, arrays_in
from harness.backends.runner import Runner
from harness.cases.case import Case
from harness.expect.answer import Question
from harness.expect.cache import AnswerCache, Answers
from harness.kinds.kind import Kind
from harness.numerics.dtypes import DTYPES, FLOAT8, DType, dtype_of, expand, pick
from harness.spec.contract import Contract, contract
from harness.spec.forms import CallForm, binding_of, call_forms
from harness.spec.promotion import Operand, promote, result_dtype

_PACKAGE = re.compile(r"(?m)^(?:from|import) (\w+)")
_GEOMETRY = re.compile(
    r"(?i)\b(sizes?|shapes?|lengths?|widths?|strides?|strided|(non-?)?contiguous|(un)?aligned)\b"
)


@dataclass(frozen=True, eq=False)
class CallContract:
    """The contract that a call falls under, and the dtypes that follow from it."""

    contract: Contract
    operands: tuple[Operand, ...]
    working: DType
    results: tuple[DType | None, ...]
    """For each of the variant's outputs."""


_ByForm = dict[tuple[str, str], CallContract | None]


class Implementation:
    def __init__(self, op: str, name: str, kind: Kind, runner: Runner, oracle: AnswerCache) -> None:
        self.op, self.name, self.kind = op, name, kind
        self.variant = variant = kind.variant
        self.runner, self.oracle = runner, oracle
        self.backend, self.profile = runner.backend, runner.profile
        self.binding = binding_of(variant, self.backend.library, self.profile)
        self.forms = call_forms(variant, self.backend.library, self.profile)
        self.dtypes = variant.possible_dtypes
        ways = self.profile.source.ways
        ways = ways if ways and ways.library == self.backend.library else None
        self.ways = None if self.backend.stage else ways
        self.compiles_ways = bool(ways and ways.compiled and self.backend.compiles == "each call")
        # The packages that the profile itself imports from are the library's.
        packages = set(_PACKAGE.findall("\n".join(self.profile.imports.values())))
        self._own_imports = {
            name
            for name, statement in variant.imports.items()
            if not packages.issuperset(_PACKAGE.findall(statement))
        }
        self._fixed = frozenset(variant.operands) - set(variant.promoted)
        self._owed_by_dtypes: dict[Any, _ByForm] = {}
        self._contracts: dict[Any, Contract] = {}
        self._last: tuple[Case | None, Any, _ByForm] = (None, None, {})

    def is_refusal(self, message: str) -> bool:
        """Whether it says that there is no kernel. To refuse some sizes is to have one."""
        refuses = any(re.search(pattern, message) for pattern in self.profile.refusals)
        return refuses and not _GEOMETRY.search(message.partition("\n")[0])

    def declines(self, message: str, dtype: DType) -> bool:
        """Whether it states a limit of this op that the spec knows of. Libraries say that they
        support the 8-bit floats only in part."""
        if dtype in FLOAT8 and self.is_refusal(message):
            return True
        return bool(self.binding and any(re.search(p, message) for p in self.binding.declines))

    def is_own(self, form: CallForm) -> bool:
        """Whether it calls a user's function, for which the library promises nothing."""
        return not form.names.isdisjoint(self._own_imports)

    def may_lack_derivative(self, call: Call) -> bool:
        """A user's function owes only the plain first derivative."""
        beyond_plain = len(call.wrt) > 1 or bool(call.wrt and call.way)
        return beyond_plain and self.is_own(call.form)

    def refuses_way(self, call: Call, message: str) -> bool:
        """Overlap may always be refused, and a user's function need support no way at all."""
        if not call.way:
            return False
        eager = self.ways and (
            call.form.writes or any(re.search(p, message) for p in self.ways.refusals)
        )
        return bool(eager) or self.is_own(call.form) or self.is_refusal(message)

    def label(self, form: str) -> str:
        """What a cell calls one of its forms."""
        return f"{self.name}/{form}" if self.name else form

    def owed(self, case: Case, form: CallForm, dtype: DType) -> CallContract | None:
        """None if the library's rules, or this form, do not cover these dtypes."""
        # Each check of each call asks, and they come case by case.
        if self._last[0] is not case:
            dtypes = self._dtypes_in(case)
            self._last = case, dtypes, self._owed_by_dtypes.setdefault((dtypes, case.scalars), {})
        _, (operands, named), by_form = self._last
        if (key := (form.name, dtype.name)) not in by_form:
            given = operands or (Operand(dtype),)
            by_form[key] = self._owed(form, given, dict(named), case.scalars)
        return by_form[key]

    def _dtypes_in(self, case: Case) -> tuple[tuple[Operand, ...], tuple[Any, ...]]:
        """Those of its operands, and those that its settings name."""
        operands = tuple(
            Operand(
                dtype_of(array),
                "scalar" if name in case.scalars else "array" if array.ndim > case.rows else "0-d",
            )
            for name in self.variant.promoted
            for array in arrays_in(case.args.get(name))
        )
        named = tuple(
            (name, DTYPES.get(value) if isinstance(value, str) else value)
            for name, value in case.args.items()
            if isinstance(value, DType) or (name == "dtype" and isinstance(value, str))
        )
        return operands, named

    def _owed(
        self,
        form: CallForm,
        operands: tuple[Operand, ...],
        named: dict[str, DType | None],
        scalars: frozenset[str],
    ) -> CallContract | None:
        common = promote(self.profile.promotion, operands)
        held = {operand.dtype for operand in operands if operand.shape != "scalar"}
        assert self.binding is not None
        if common not in self.dtypes or (len(held) > 1 and not self.binding.promotes):
            return None
        assert common is not None
        loose = held.intersection((*expand(self.profile.loose), *FLOAT8))
        if loose and (len(held) > 1 or scalars):
            return None

        def under(dtype: DType) -> Contract:
            key = (form.name, dtype, scalars)
            if key not in self._contracts:
                self._contracts[key] = contract(
                    self.variant, self.backend.names, self.profile, *key
                )
            return self._contracts[key]

        returns = under(common).returns
        results: list[DType | None] = []
        for output in self.variant.outputs:
            rule = pick(returns[output], common) or "same"
            if rule in self.variant.args:
                results.append(named.get(rule) or common)
            else:
                result = result_dtype(returns[output], operands, self.profile)
                results.append(None if result in loose else result)
        lacks_result = set(results).intersection(expand(self.profile.lacks))
        if lacks_result or form.lacks & {common, *held, *named.values()}:
            return None
        if self.profile.promotion.like == "standard" and not (results[0] or common.inexact):
            return None  # The standard does not define the op here, so no value is wrong.
        working = _working(common, results[0])
        owed = under(working)
        # A conversion from or to a dtype that is flushed flushes too.
        others = (under(dtype).terms.subnormals for dtype in (*held, *filter(None, results)))
        if owed.terms.subnormals == "keep" and "flush" in others and working not in FLOAT8:
            owed = replace(owed, terms=replace(owed.terms, subnormals="flush"))
        return CallContract(owed, operands, working, tuple(results))

    def question(self, case: Case, owed: CallContract) -> Question:
        return Question(case, owed.contract.terms, owed.working, owed.results, self._fixed)

    def expect(self, case: Case, owed: CallContract) -> Answers:
        return self.oracle.expect(self.question(case, owed))

    def owed_by(self, call: Call) -> CallContract:
        owed = self.owed(call.case, call.form, call.dtype)
        assert owed is not None
        return owed


def _working(common: DType, result: DType | None) -> DType:
    """Operands are converted to the result's dtype first when that is of a higher order."""
    if result is None:
        return common
    if result.kind == "complex" and common.kind != "complex":
        result = result.real
    higher = (result.category, result.precision) > (common.category, common.precision)
    return result if higher else common
