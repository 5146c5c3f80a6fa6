"""The kind of an op whose spec states its dimensions and its formula."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from harness.cases.case import Case
from harness.cases.context import InputContext, seeded
from harness.expect import differences
from harness.expect.answer import Answer, Question
from harness.expect.cache import AnswerCache
from harness.expect.formulas import answer_from
from harness.formula import Arithmetic, Derivation, Derived, derive, formula_function
from harness.kinds.formula import invalid
from harness.kinds.formula.contents import FUNCTIONS, LARGE_INTEGERS, Contents
from harness.kinds.formula.kind import Formula, Sized, require_sense
from harness.kinds.formula.operands import Operand, Sizes, indices
from harness.kinds.formula.outline import Outline
from harness.kinds.formula.sizes import LONGEST, Choice
from harness.kinds.kind import Inputs, Places
from harness.numerics.dtypes import DTYPES, FLOAT64, GROUPS, Array, DType, expand, widen
from harness.spec.dimensions import evaluate, sized
from harness.spec.model import Arg

_NOT_DIFFERENTIATED = ("some NaN", "some infinite", "huge", "near the limit")
"""What a backward makes of these depends on its algebra."""
_NO_TIES = 2.0**-36
"""A grid so fine that no value falls on a kink by chance."""
_FAR_OUT = ("huge", "near the limit", LARGE_INTEGERS)


class Stated(Formula):
    @cached_property
    def operands(self) -> Mapping[str, Operand]:
        args = {name: self.variant.args[name] for name in self.variant.operands}
        return {
            n: Operand(a.shape or (), DTYPES[a.dtype] if a.dtype else None) for n, a in args.items()
        }

    @cached_property
    def allowed(self) -> Mapping[str, Sequence[int]]:
        sizes = range(1, (self.variant.longest or LONGEST) + 1)
        listed = {name: sorted(each) for name, each in self.variant.sizes.items()}
        return dict.fromkeys(self.variant.dimensions, sizes) | listed

    @cached_property
    def usual(self) -> Sizes:
        return self._outline(expand(self.variant.dtypes)[-1]).sample.choice.sizes

    def args_for(self, when: Mapping[str, tuple[object, ...]]) -> dict[str, Arg]:
        """An optional array may be asked for as `array`, or left out as None."""
        args = super().args_for(when)
        for name in when.keys() & self.operands.keys():
            given = tuple(option and True for option in when[name])
            args[name] = args[name].model_copy(update={"choices": given})
        return args

    def settings(self, context: InputContext) -> Sequence[Mapping[str, Any]]:
        return self._outline(context.dtype).rows

    def cases(self, context: InputContext) -> Iterator[Case]:
        wanted = context.dtype is FLOAT64
        for case in self._valued(context):
            checked = "gradient" in self.variant.checks and context.dtype in GROUPS["float"]
            if not checked or case.choice.pattern in _NOT_DIFFERENTIATED:
                yield case
                continue
            # The two are answered by one derivation, so they follow each other.
            self._differentiated[:] = [case.args]
            yield case
            short = (
                case.short_list
                and case.choice.pattern == "normal"
                and 0 not in case.choice.sizes.values()
            )
            case = replace(case, layouts=case.layouts[:1], sample=False, short_list=short)
            yield (case := replace(case, purpose="gradient", weighted=True))
            if wanted and _is_small_and_plain(case):
                wanted, whole = False, differences.on_grid(case, _NO_TIES)
                whole = replace(whole, every_way=True, every_form=False, crossed=False)
                whole = replace(whole, short_list=True, layouts=("contiguous",))
                yield whole
                yield from self._higher(context, replace(whole, order=2, directed=True))
        if "errors" in self.variant.checks:
            yield from self._invalid(context)

    def gradient_cases(self, context: InputContext, sample: Case) -> Iterator[Case]:
        return iter(())

    def made(
        self, context: InputContext, choice: Choice, settings: Mapping[str, Any]
    ) -> Sized | None:
        if not self._outline(context.dtype).is_valid(choice.sizes, settings):
            return None
        rng = seeded(context.seed, context.op, sorted(choice.sizes.items()), choice.pattern)
        names, holds = {**settings, **choice.sizes, "np": np}, self.variant.holds
        first = next(iter(self.variant.promoted), None)
        # An expression may use the arrays that have none, and those before its own.
        for name in sorted(self.variant.args, key=lambda n: (n in self.operands, n in holds)):
            if name not in self.operands:
                names[name] = evaluate(holds[name], names) if name in holds else settings[name]
            elif settings.get(name, True):
                operand = self.operands[name]
                dtype, shape = operand.dtype or context.dtype, sized(operand.shape, names, 2)
                contents = Contents(rng, shape, dtype, choice.pattern, name == first)
                names[name] = self._array(name, contents, names, choice)
        return Sized(
            {name: names[name] for name in self.variant.args},
            layouts=(choice.layout,),
            choice=choice,
            remake=lambda other: self.made(context, other, settings),
        )

    def derivation(self, case: Case) -> Derivation:
        return self._derived(case, None, backward=False)

    def answers(self, question: Question, memos: dict[Any, Any]) -> list[Answer]:
        case = question.case
        backward = any(args is case.args for args in self._differentiated)
        outputs = self._derived(case, _accumulator(question), backward).outputs
        if "some infinite" not in self.variant.extremes and not self.variant.holds:
            require_sense(case, outputs)
        outputs = _without_limits(case, outputs)
        return [_answer(output, question.kept_as(n)) for n, output in enumerate(outputs)]

    def slopes(self, question: Question, wrt: tuple[str, ...], oracle: AnswerCache) -> Answer:
        if question.case.every_way or question.case.directed:
            # A derived bound is for a backward, and other modes have other algebra.
            return differences.of_whole(question, wrt, oracle.once, lanes=False, owed_tiny=False)
        derivation = self._derived(question.case, _accumulator(question), backward=True)
        gradient = derivation.gradients[list(self.variant.args).index(wrt[0])]
        assert gradient is not None
        if _holds(question.case, np.isinf) and not np.isfinite(derivation.outputs[0].high).all():
            gradient = replace(gradient, judged=np.zeros_like(gradient.judged))
        return _answer(gradient, question.working)

    def behind(self, case: Case, places: Places | None) -> Inputs:
        far = isinstance(case, Sized) and case.choice.pattern in _FAR_OUT
        return replace(super().behind(case, places), dense=not far)

    def dimensions(self, case: Case) -> Mapping[str, int]:
        if isinstance(case, Sized):
            return case.choice.sizes
        # A stored case has only its arrays.
        return {
            side.name: length // side.factor
            for name, array in case.arrays()
            for side, length in zip(
                self.operands[name].shape[::-1], array.shape[::-1], strict=False
            )
            if side.name and side.name in self.allowed
        }

    def _valued(self, context: InputContext) -> Iterator[Sized]:
        outline, unseeded = self._outline(context.dtype), replace(context, seed=0)
        sample = self.made(unseeded, outline.sample.choice, outline.sample.settings)
        assert sample
        yield replace(sample, sample=True, every_form=True, short_list=True)
        for planned in outline.planned(context.seed):
            source = context if planned.seeded else unseeded
            if case := self.made(source, planned.choice, planned.settings):
                images = ["channels last"] * any(x.ndim > 2 for _, x in case.arrays())
                layouts = tuple(dict.fromkeys([*case.layouts, "contiguous", *images]))
                case = replace(case, layouts=layouts, every_form=planned.every_form)
                yield replace(case, short_list=planned.short_list, crossed=planned.crossed)
        if context.dtype.inexact and (self.variant.every_size or context.effort.name == "nightly"):
            yield from self.at_every_size(context)

    def _higher(self, context: InputContext, second: Case) -> Iterator[Case]:
        yield second
        plain = replace(second, every_way=False, short_list=False)
        # A backward of a backward has a branch for each array that may be missing.
        for name, _ in second.arrays():
            without = plain.with_args(**{name: None})
            if self.variant.args[name].optional and self._takes(context, without):
                yield without
        if context.effort.name == "nightly":
            yield replace(plain, order=3)

    def _takes(self, context: InputContext, case: Case) -> bool:
        assert isinstance(case, Sized)
        optional = {n: arg.choices for n, arg in self.variant.args.items() if arg.optional}
        given = {n: None if case.args[n] is None else True for n in optional}
        offered = all(given[n] in choices for n, choices in optional.items() if choices)
        return offered and self._outline(context.dtype).is_valid(
            case.choice.sizes, {**case.args, **given}
        )

    def _array(
        self, name: str, contents: Contents, names: Mapping[str, Any], choice: Choice
    ) -> Array:
        operand, dtype, shape = self.operands[name], contents.dtype, contents.shape
        with np.errstate(all="ignore"):
            if name in self.variant.holds:
                functions = {function: getattr(contents, function) for function in FUNCTIONS}
                text = self.variant.holds[name]
                # `indices` may be an argument's name too.
                called = {n: f for n, f in functions.items() if f"{n}(" in text}
                values = np.broadcast_to(evaluate(text, {**names, **called}), shape)
            elif operand.dtype and dtype.kind in ("signed", "unsigned"):
                values = indices(operand, dtype, shape, choice.sizes, self.usual, contents.rng)
            else:
                values = contents.values()
                if choice.layout == "expanded" and len(shape) > 1:
                    values = np.repeat(values[:1], shape[0], axis=0)
            return np.array(values, order="C").astype(dtype.numpy)

    def _invalid(self, context: InputContext) -> Iterator[Case]:
        outline, unseeded = self._outline(context.dtype), replace(context, seed=0)
        for planned in (outline.sample, *outline.near_sample()) if self.variant.invalid else ():
            valid = self.made(unseeded, planned.choice, planned.settings)
            if valid and planned is outline.sample:
                yield from invalid.of_sample(self.variant.invalid, valid)
            elif valid:
                yield from invalid.of_another(self.variant.invalid, valid, self.derivation)

    def _outline(self, dtype: DType) -> Outline:
        return self._outlines.setdefault(dtype, Outline(self.variant, dtype))

    def _derived(self, case: Case, accumulator: DType | None, backward: bool) -> Derivation:
        args, has_backward, derivation = self._latest.get(accumulator, (None, False, None))
        if derivation is None or args is not case.args or backward > has_backward:
            given = [case.args[name] for name in self.variant.args]
            arithmetic = Arithmetic(accumulator=accumulator, whole_range=True)
            upstream = differences.weights if backward else None
            derivation = derive(self._function, given, upstream, arithmetic)
            self._latest[accumulator] = case.args, backward, derivation
        return derivation

    @cached_property
    def _function(self) -> Callable[..., Any]:
        return formula_function(self.variant.formula or "", list(self.variant.args))

    @cached_property
    def _outlines(self) -> dict[DType, Outline]:
        return {}

    @cached_property
    def _latest(self) -> dict[DType | None, tuple[Any, bool, Derivation | None]]:
        return {}

    @cached_property
    def _differentiated(self) -> list[Mapping[str, Any]]:
        """The arguments whose gradient is about to be asked for."""
        return []


def _accumulator(question: Question) -> DType | None:
    same = question.terms.accumulator == "same" and question.working.inexact
    return question.working if same else None


def _is_small_and_plain(case: Sized) -> bool:
    filled = all(array.size and np.isfinite(widen(array)).all() for _, array in case.arrays())
    return filled and case.choice.pattern == "normal" and 4 < case.size <= differences.SMALL


def _without_limits(case: Case, outputs: Sequence[Derived]) -> tuple[Derived, ...]:
    """Where a formula makes a NaN of infinities, the op may have a limit, and may return it."""
    if _holds(case, np.isnan) or not _holds(case, np.isinf):
        return tuple(outputs)
    return tuple(replace(y, judged=np.asarray(y.judged & (y.high == y.high))) for y in outputs)


def _holds(case: Case, test: Callable[[Array], Any]) -> bool:
    return any(test(widen(x)).any() for _, x in case.arrays() if x.dtype.kind not in "biu")


def _answer(derived: Derived, dtype: DType) -> Answer:
    """A constant may have made the formula's result wider than the op's."""
    floating = dtype.kind == derived.dtype.kind == "float"
    return answer_from(replace(derived, dtype=dtype) if floating else derived, dtype)
