"""The kind of op that a user's reference and examples make."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from harness.api.matching.checked import Coverage
from harness.api.matching.examples import Examples
from harness.api.matching.reference import Reference, RefusedError
from harness.cases.case import Case
from harness.cases.context import InputContext, seeded
from harness.expect.answer import Answer, Question, UndefinedError
from harness.expect.formulas import answer_from
from harness.formula import Derivation, stored_as
from harness.kinds.formula.kind import Formula, Sized, require_sense
from harness.kinds.formula.operands import Operand, Sizes
from harness.kinds.formula.patterns import FOR_KERNELS
from harness.kinds.formula.sizes import Choice
from harness.numerics.dtypes import DType, dtype_of, widen

C = TypeVar("C", bound=Case)


@dataclass(frozen=True)
class Limits:
    sizes: Mapping[str, Sequence[int]]
    layouts: Sequence[str]
    deadline: float
    masks: bool = True
    """Whether some inputs hold -inf."""


@dataclass(frozen=True, eq=False)
class Matching(Formula):
    examples: Examples
    reference: Reference
    limits: Limits
    coverage: Coverage
    upstream: Mapping[str, DType | None]
    """For each output, the name of its upstream gradient, and its dtype if it has one."""
    wrt: Sequence[str]
    """Empty for the forward pass alone."""
    sparse: bool = False
    """Whether it takes only some of the cases, since the backward pass has them all."""

    @property
    def operands(self) -> Mapping[str, Operand]:
        return self.examples.operands

    @property
    def allowed(self) -> Mapping[str, Sequence[int]]:
        return self.limits.sizes

    @property
    def usual(self) -> Sizes:
        return self.examples.sizes

    @property
    def layouts(self) -> Sequence[str]:  # type: ignore[override]
        return self.limits.layouts

    @property
    def batch_rank(self) -> int:  # type: ignore[override]
        return self.examples.batch_rank

    def example(self, context: InputContext) -> Case:
        case = self._with_upstream(Case(self.examples.args), Choice({}, "normal"), context.seed)
        assert case
        return case

    def cases(self, context: InputContext) -> Iterator[Case]:
        yield self.example(context)
        for case in super().cases(context):
            if time.monotonic() > self.limits.deadline:
                self.coverage.cut_short = True
                return
            self.coverage.begin(case)
            yield replace(case, sample=False, bulk=case.size > 10_000)

    def tries(self, choice: Choice) -> bool:
        if choice.pattern == "masked" and not self.limits.masks:
            return False
        if self.sparse:
            plain = choice.upstream == "contiguous" and max(choice.sizes.values(), default=0) < 5000
            return plain and (
                choice.layout != "contiguous" or choice.pattern in ("normal", "masked")
            )
        return bool(self.wrt) or choice.upstream == "contiguous"

    def made(
        self, context: InputContext, choice: Choice, settings: Mapping[str, Any]
    ) -> Sized | None:
        case = super().made(context, choice, settings)
        return case and self._with_upstream(case, choice, context.seed)

    def _with_upstream(self, case: C, choice: Choice, seed: int) -> C | None:
        try:
            shapes = self.reference.output_shapes(self._given(case))
        except RefusedError as refusal:
            self.coverage.refusals.append(str(refusal))
            return None
        rng, arrays = seeded(seed, "upstream", choice), {}
        for (name, dtype), shape in zip(self.upstream.items(), shapes, strict=True):
            if dtype and self.wrt:
                values = FOR_KERNELS[choice.pattern].upstream(rng, shape or (1,))
                if choice.upstream == "expanded":
                    values = np.repeat(values[:1], len(values), axis=0)
                values = values.flat[-1] if choice.upstream == "scalar" else values.reshape(shape)
                arrays[name] = np.asarray(values).astype(dtype.numpy)
        # Layouts go to the arrays in turn.
        laid = sum(isinstance(arg, np.ndarray | list) for arg in case.args.values())
        upstream = "contiguous" if choice.upstream == "scalar" else choice.upstream
        layout = "+".join([choice.layout] * laid + [upstream] * len(arrays))
        return replace(case, args={**case.args, **arrays}, layouts=(layout,))

    def _given(self, case: Case) -> list[Any]:
        return [case.args[name] for name in self.examples.args]

    def derivation(self, case: Case) -> Derivation:
        args, upstream = self._given(case), None
        if self.wrt:
            pairs = zip(self.upstream, self.reference.output_shapes(args), strict=True)
            upstream = [
                np.broadcast_to(case.args[n], s) if n in case.args else None for n, s in pairs
            ]
        return self.reference.derive(args, upstream)

    def _has_infinite_state(self, case: Case, derivation: Derivation) -> bool:
        """-inf is no mask in what a step updates from other arrays. `p * (1 - decay)` keeps it,
        and the equally sound `p - decay * p` does not."""
        arrays = {
            place: arg
            for place, arg in enumerate(self._given(case))
            if isinstance(arg, np.ndarray) and dtype_of(arg).inexact
        }
        updated = [x for place, x in arrays.items() if self.reference.updates(place)]
        return (
            len(arrays) > 1
            and any(np.isinf(widen(x)).any() for x in updated)
            and any(np.isinf(y.high).any() for y in derivation.outputs)
        )

    def answers(self, question: Question, memos: dict[Any, Any]) -> list[Answer]:
        try:
            derivation = self.derivation(question.case)
        except RefusedError:
            raise UndefinedError from None
        require_sense(question.case, derivation.outputs)
        if self._has_infinite_state(question.case, derivation):
            raise UndefinedError
        gradients = dict(zip(self.examples.args, derivation.gradients, strict=True))
        derived = [*derivation.outputs, *filter(None, map(gradients.get, self.wrt))]
        derived = [stored_as(each, question.kept_as(n)) for n, each in enumerate(derived)]
        self.coverage.add(question.case, dict(zip(self.variant.outputs, derived, strict=True)))
        return [answer_from(each, question.kept_as(n)) for n, each in enumerate(derived)]
