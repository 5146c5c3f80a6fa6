"""The subject of the checks: one variant of an op on one backend, and what it owes for a call."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from harness.backends.call import Call, arrays_in
from harness.backends.runner import Runner
from harness.cases.case import Case
from harness.numerics.dtypes import DTYPES, DType, expand, pick
from harness.numerics.dtypes import dtype_of as dtype_of_array
from harness.oracles.answer import Question
from harness.oracles.consult import Expectation, Oracle
from harness.spec.contract import Contract, contract
from harness.spec.forms import CallForm, binding_of, call_forms
from harness.spec.model import Variant
from harness.spec.promotion import Operand, promote, result_dtype

_GEOMETRY = re.compile(
    r"(?i)\b(sizes?|shapes?|lengths?|widths?|strides?|strided|(non-?)?contiguous|(un)?aligned)\b"
)


@dataclass(frozen=True, eq=False)
class Duty:
    """The contract that a call falls under, and the dtypes that follow from it."""

    contract: Contract
    operands: tuple[Operand, ...]
    working: DType
    results: tuple[DType | None, ...]
    """For each of the variant's outputs."""


class Subject:
    def __init__(
        self, op: str, name: str, variant: Variant, runner: Runner, oracle: Oracle
    ) -> None:
        self.op, self.name, self.variant = op, name, variant
        self.runner, self.oracle = runner, oracle
        self.backend, self.profile = runner.backend, runner.profile
        self.binding = binding_of(variant, self.backend.library, self.profile)
        self.forms = call_forms(variant, self.backend.library, self.profile)
        self.dtypes = expand(variant.dtypes)
        self._duties: dict[Any, Duty | None] = {}
        self._contracts: dict[Any, Contract] = {}
        self._last: tuple[Case | None, Any] = (None, None)

    @cached_property
    def by_element(self) -> bool:
        return self.variant.inputs == "elementwise"

    @cached_property
    def _fixed(self) -> frozenset[str]:
        return frozenset(self.variant.operands) - set(self.variant.promoted)

    def is_refusal(self, message: str) -> bool:
        """Whether it says that there is no kernel. To refuse some sizes is to have one."""
        refuses = any(re.search(pattern, message) for pattern in self.profile.refusals)
        return refuses and not _GEOMETRY.search(message.partition("\n")[0])

    def label(self, form: str) -> str:
        """What a cell calls one of its forms."""
        return f"{self.name}/{form}" if self.name else form

    def duty(self, case: Case, form: CallForm, dtype: DType) -> Duty | None:
        """None if the library's rules, or this form, do not cover these dtypes."""
        # Each check of each call asks, and they come case by case.
        if self._last[0] is not case:
            self._last = case, self._dtypes_in(case)
        operands, named = self._last[1]
        key = (form.name, dtype, operands, named, case.scalars)
        if key not in self._duties:
            given = operands or (Operand(dtype),)
            self._duties[key] = self._duty(form, given, dict(named), case.scalars)
        return self._duties[key]

    def _dtypes_in(self, case: Case) -> tuple[tuple[Operand, ...], tuple[Any, ...]]:
        """Those of its operands, and those that its settings name."""
        operands = tuple(
            Operand(
                dtype_of_array(array),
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

    def _duty(
        self,
        form: CallForm,
        operands: tuple[Operand, ...],
        named: dict[str, DType | None],
        scalars: frozenset[str],
    ) -> Duty | None:
        common = promote(self.profile.promotion, operands)
        held = {operand.dtype for operand in operands if operand.shape != "scalar"}
        assert self.binding is not None
        if common not in self.dtypes or (len(held) > 1 and not self.binding.promotes):
            return None
        assert common is not None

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
                results.append(result_dtype(returns[output], operands, self.profile))
        if form.lacks & {common, *held, *named.values()} or set(results) & set(
            expand(self.profile.lacks)
        ):
            return None
        working = _working(common, results[0])
        return Duty(under(working), operands, working, tuple(results))

    def question(self, case: Case, duty: Duty) -> Question:
        return Question(case, duty.contract.terms, duty.working, duty.results, self._fixed)

    def expect(self, case: Case, duty: Duty) -> Expectation:
        return self.oracle.expect(self.question(case, duty))

    def duty_of(self, call: Call) -> Duty:
        duty = self.duty(call.case, call.form, call.dtype)
        assert duty is not None
        return duty


def _working(common: DType, result: DType | None) -> DType:
    """Operands are converted to the result's dtype first when that is of a higher order."""
    if result is None:
        return common
    if result.kind == "complex" and common.kind != "complex":
        result = result.real
    higher = (result.category, result.precision) > (common.category, common.precision)
    return result if higher else common
