"""Describes a user's kernel as the variants of a spec: one forward, and one with its backward."""

import ast
from collections.abc import Sequence
from importlib.resources import files

import numpy as np

from harness.api.matching.examples import Examples
from harness.api.matching.writes import Compared
from harness.numerics.dtypes import DType, dtype_of
from harness.spec.model import Arg, Binding, Form, Variant

HELPERS = ("forward", "backward")


def cell_dtype(examples: Examples) -> DType:
    floats = (o.dtype for o in examples.operands.values() if o.dtype and o.dtype.inexact)
    return min(floats, key=lambda dtype: dtype.precision)


def upstream_names(results: Sequence[DType], compared: Compared) -> dict[str, DType | None]:
    """Gradients flow only from what is returned, since autograd need not see a write."""
    returned = len(results) - len(compared.written)
    names = ["upstream"] if len(results) == 1 else [f"upstream{n}" for n in range(len(results))]
    return {
        name: dtype if dtype.inexact and n < returned else None
        for n, (name, dtype) in enumerate(zip(names, results, strict=True))
    }


def variant(
    examples: Examples,
    kernel: tuple[str, str],
    results: Sequence[DType],
    wrt: Sequence[str],
    may_write: bool,
    compared: Compared,
) -> Variant:
    """`kernel` is a name, and the statement that binds the kernel to it."""
    (name, statement), cell = kernel, cell_dtype(examples)
    args = {n: _arg(value, cell) for n, value in examples.args.items()}
    returns = dict(zip(compared.names(list(args), len(results)), results, strict=True))
    given = ", ".join(examples.args)
    writing = ", may_write=True" * may_write + compared.keywords
    text = f"forward({name}, [{given}]{writing})"
    gradients = {f"the gradient of {n}": dtype_of(examples.args[n]) for n in wrt}
    if wrt:
        upstream = upstream_names(results, compared)
        args |= {n: Arg.model_validate(f"array[{dtype}]") for n, dtype in upstream.items() if dtype}
        seeds = ", ".join(n if dtype else "None" for n, dtype in upstream.items())
        places = [list(examples.args).index(n) for n in wrt]
        text = f"backward({name}, [{given}], wrt={places}, upstream=[{seeds}]{writing})"
    described = Variant.model_validate(
        {
            "args": dict.fromkeys(args, "array"),
            "dtypes": cell.name,
            "returns": {output: dtype.name for output, dtype in (returns | gradients).items()},
            "signed_zero": "unspecified",
            "views": True,
            # A backward on a GPU often adds with atomics, in any order.
            "deterministic": False,
            "imports": {name: statement} | dict.fromkeys(HELPERS, _fences(examples.library)),
        }
    )
    binding = Binding(call=Form(call=text, scalars=()))
    return described.model_copy(update={"args": args, "libraries": {examples.library: binding}})


def _arg(value: object, cell: DType) -> Arg:
    if not isinstance(value, np.ndarray):
        return Arg.model_construct(choices=(value,))
    return Arg.model_validate("array" if dtype_of(value) is cell else f"array[{dtype_of(value)}]")


def _fences(library: str) -> str:
    source = (files("harness.worker") / f"{library}_fences.py").read_text(encoding="utf-8")
    return "\n".join(source.splitlines()[ast.parse(source).body[1].lineno - 1 :]) + "\n"
