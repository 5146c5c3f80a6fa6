"""Tries a kernel on its example, to learn its dtypes and whether it has a backward."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from harness.api.matching import variants
from harness.api.matching.checked import Coverage
from harness.api.matching.examples import Examples
from harness.api.matching.kind import Limits, Matching
from harness.api.matching.reference import Reference
from harness.backends.call import Call
from harness.backends.runner import Outcome, Runner
from harness.checks.errors import first_line
from harness.numerics.dtypes import DTYPES, DType
from harness.spec.catalogue import MAIN
from harness.spec.forms import call_forms

Gradients = Literal["demanded", "if any", "if they run", "no"]

_NO_BACKWARD = re.compile(
    r"NoGradientError|NotImplementedError|not implemented|no autograd formula"
)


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
        variant = variants.variant(
            examples, (kernel.name, kernel.statement), results, wrt, kernel.may_write
        )
        upstream = variants.upstream_names(results)
        slopes = tuple(variant.outputs[len(results) :])
        return Matching(
            variant, examples, reference, limits, coverage, upstream, wrt, gradients=slopes
        )

    stated = [output.dtype for output in reference.first(list(examples.args.values())).outputs]
    results = _result_dtypes(_try(kind(stated), runner), stated, examples)
    forward = kind(results)
    if gradients == "no" or examples.library != "torch":
        return {"forward": forward}
    floating = [
        n for n, operand in examples.operands.items() if operand.dtype and operand.dtype.inexact
    ]
    backward = kind(results, examples.marked or floating)
    if gradients != "demanded":
        outcome = _try(backward, runner)
        if _NO_BACKWARD.search(outcome.message) or (outcome.trouble and gradients == "if they run"):
            coverage.notes.append(f"no gradient was checked: {first_line(outcome)}")
            return {"forward": forward}
    return {"backward": backward, "forward": replace(forward, sparse=True)}


def _try(kind: Matching, runner: Runner) -> Outcome:
    dtype = variants.cell_dtype(kind.examples)
    case = kind.example(kind.context("", dtype, 0, "quick"))
    form = call_forms(kind.variant, kind.examples.library, runner.profile)[0]
    return runner.run([Call(MAIN, dtype, case, form)])[0]


def _result_dtypes(outcome: Outcome, stated: list[DType], examples: Examples) -> list[DType]:
    """The reference's, or the kernel's own where that is the dtype of one of its float inputs."""
    if len(outcome.outputs) != len(stated):
        return stated
    inputs = {o.dtype.name for o in examples.operands.values() if o.dtype and o.dtype.inexact}
    pairs = zip(outcome.outputs, stated, strict=True)
    return [DTYPES[got.dtype] if own.inexact and got.dtype in inputs else own for got, own in pairs]
