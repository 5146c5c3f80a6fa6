"""Tries a kernel on its example, to learn its dtypes and whether it has a backward."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from harness.api.matching import variants
from harness.api.matching.checked import Coverage
from harness.api.matching.examples import Examples
from harness.api.matching.kind import Limits, Matching
from harness.api.matching.reference import Reference
from harness.api.matching.writes import Compared, returns_only_what_it_writes
from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.backends.runner import Runner
from harness.cases.case import Case
from harness.checks.errors import first_line
from harness.errors import HarnessError
from harness.formula import Derived
from harness.numerics.dtypes import DTYPES, DType
from harness.spec.catalogue import MAIN
from harness.spec.forms import call_forms

Gradients = Literal["demanded", "if any", "if they run", "no"]

_NO_BACKWARD = re.compile(
    r"^NoGradientError|^NotImplementedError(?!.*not implemented for ')"
    r"|derivative for .* is not implemented|no autograd formula"
    r"|don't support automatic differentiation|Can't call numpy\(\) on Tensor that requires grad"
    r"|Can't export tensors that require gradient|leaf Variable that requires grad"
)
"""What torch says of a kernel that was never meant to have one. Any other error is a fault."""


@dataclass(frozen=True)
class Kernel:
    name: str
    statement: str
    """Binds it to that name."""
    may_write: bool = False


def kinds_for(
    kernel: Kernel,
    reference: Reference,
    examples: Examples,
    limits: Limits,
    gradients: Gradients,
    runner: Runner,
    coverage: Coverage,
) -> dict[str, Matching]:
    """One for the forward pass, and before it one for the backward if that is to be checked."""

    def kind(results: Sequence[DType], wrt: Sequence[str] = ()) -> Matching:
        named, compared = (kernel.name, kernel.statement), reference.compared
        variant = variants.variant(examples, named, results, wrt, kernel.may_write, compared)
        upstream = variants.upstream_names(results, compared)
        slopes = tuple(variant.outputs[len(results) :])
        return Matching(
            variant, examples, reference, limits, coverage, upstream, wrt, gradients=slopes
        )

    right = _right_outputs(kernel, reference, examples, coverage)
    stated = [output.dtype for output in right]
    outcome = _try(kind(stated), runner)
    written = reference.compared.written
    returns_none = len(outcome.outputs) == len(written)
    if returns_none and returns_only_what_it_writes(right, reference.compared):
        reference.compare(Compared(written, returned=False))
        right, stated = right[-len(written) :], stated[-len(written) :]
    results = _result_dtypes(outcome, stated, examples)
    reference.find_state(list(examples.args.values()), results)
    forward = kind(results)
    shapes = [tuple(output.shape) for output in outcome.outputs]
    misshapen = not outcome.trouble and shapes != [output.high.shape for output in right]
    if gradients == "no" or examples.library != "torch" or misshapen:
        return {"forward": forward}
    floating = [
        n for n, operand in examples.operands.items() if operand.dtype and operand.dtype.inexact
    ]
    backward = kind(results, examples.marked or floating)
    outcome = _try(backward, runner)
    absent = _NO_BACKWARD.search(outcome.message) or (
        outcome.trouble and gradients == "if they run"
    )
    if absent and gradients != "demanded":
        cause = first_line(outcome).removeprefix("NoGradientError: ")
        coverage.notes.append(f"no gradient was checked: {cause}")
        return {"forward": forward}
    coverage.hints += _hints(outcome, backward)
    return {"backward": backward, "forward": replace(forward, sparse=True)}


def _right_outputs(
    kernel: Kernel, reference: Reference, examples: Examples, coverage: Coverage
) -> Sequence[Derived]:
    """For the example. If the kernel may write, it owes what the reference writes."""
    args = list(examples.args.values())
    returned, written = reference.first(args).outputs, reference.written(args)
    names = ", ".join(list(examples.args)[place] for place in written)
    if written and kernel.may_write:
        reference.compare(Compared(written, bool(returned)))
        coverage.hints.append(
            f"The reference writes into {names}, so the kernel must leave the same values there. "
            "If the reference only uses an argument as scratch, have it copy that first."
        )
        return reference.derive(args).outputs
    if not returned:
        raise HarnessError(
            f"the reference only writes into {names}; pass may_write=True to compare that"
            if written
            else "the reference returns nothing and writes into no argument"
        )
    if written:
        coverage.notes.append(
            f"what the reference writes into {names} was not compared; that needs may_write=True"
        )
    return returned


def _hints(outcome: Outcome, backward: Matching) -> Iterator[str]:
    if outcome.trouble:
        yield 'If the kernel is not meant to have a backward, pass checks=["value"].'
    pairs = zip(backward.wrt, outcome.outputs[len(backward.upstream) :], strict=False)
    zero = [name for name, gradient in pairs if not any(gradient.data)]
    if not 0 < len(zero) < len(backward.wrt):
        return
    owed = dict(
        zip(backward.examples.args, backward.derivation(_example(backward)).gradients, strict=True)
    )
    if zero := [name for name in zero if (right := owed[name]) and right.high.any()]:
        yield (
            f"The kernel gives no gradient for {', '.join(zero)}. If none is owed, as for a table "
            "or a mask, set requires_grad on just the examples that need one."
        )


def _example(kind: Matching) -> Case:
    return kind.example(kind.context("", variants.cell_dtype(kind.examples), 0, "quick"))


def _try(kind: Matching, runner: Runner) -> Outcome:
    dtype, case = variants.cell_dtype(kind.examples), _example(kind)
    form = call_forms(kind.variant, kind.examples.library, runner.profile)[0]
    return runner.run([Call(MAIN, dtype, case, form)])[0]


def _result_dtypes(outcome: Outcome, stated: list[DType], examples: Examples) -> list[DType]:
    """The reference's, or the kernel's own where that is the dtype of one of its float inputs."""
    if len(outcome.outputs) != len(stated):
        return stated
    inputs = {o.dtype.name for o in examples.operands.values() if o.dtype and o.dtype.inexact}
    pairs = zip(outcome.outputs, stated, strict=True)
    return [DTYPES[got.dtype] if own.inexact and got.dtype in inputs else own for got, own in pairs]
