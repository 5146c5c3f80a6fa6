"""Holds the wide state of a mixed-precision kernel, such as master weights, to its own precision.

A kernel with a 16-bit argument may cast a float32 weight to 16 bits before anything else, and may
not do that to the float32 state that it updates. An argument is the state of a wide output that it
reaches through steps on wide values alone, or by having narrow terms added to it. One argument may
be the state of one output and a weight of the next, as Adam's moments are. So each output that has
state is derived once more, with only its own arguments kept wide.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.formula.arithmetic import Arithmetic
from harness.formula.derivation import Derivation, derive
from harness.formula.derived import Derived
from harness.formula.replay import Graph
from harness.numerics.dtypes import FLOAT32, FLOAT64, Array, DType, dtype_of


def of_outputs(
    reference: Callable[..., Any] | Graph,
    args: Sequence[Any],
    results: Sequence[DType],
    arithmetic: Arithmetic,
) -> list[frozenset[int]]:
    """For each output, the places of its state. `results` are the kernel's own dtypes."""
    dtypes = {n: dtype_of(x) for n, x in enumerate(args) if isinstance(x, np.ndarray)}
    floats = [dtype for dtype in (*dtypes.values(), *results) if dtype.kind == "float"]
    narrowest = min(dtype.precision for dtype in floats)
    wide = frozenset(
        n
        for n, dtype in dtypes.items()
        if dtype in (FLOAT32, FLOAT64) and dtype.precision > narrowest
    )
    if not wide:
        return []
    probe = derive(reference, args, None, replace(arithmetic, state=wide))
    return [
        frozenset(n for n in places if _may_be_state(args[n], output.high.size, result))
        for places, output, result in zip(probe.state, probe.outputs, results, strict=True)
    ]


def kept(
    derivation: Derivation,
    state: Sequence[frozenset[int]],
    reference: Callable[..., Any] | Graph,
    args: Sequence[Any],
    arithmetic: Arithmetic,
) -> Derivation:
    """`derivation` with the tighter bounds of the outputs that have state."""
    outputs, work = list(derivation.outputs), derivation.work
    for places in set(filter(None, state)):
        strict = derive(reference, args, None, replace(arithmetic, state=places))
        work += strict.work
        for n in (n for n, own in enumerate(state) if own == places):
            outputs[n] = _tighter(outputs[n], strict.outputs[n])
    return replace(derivation, outputs=tuple(outputs), work=work)


def _may_be_state(arg: Array, size: int, result: DType) -> bool:
    """An array that is broadcast over the output is a weight. And a kernel that returns fewer
    digits than an argument has may have dropped them at the start."""
    return not 1 < arg.size < size and dtype_of(arg).precision <= result.precision


def _tighter(a: Derived, b: Derived) -> Derived:
    return replace(
        a,
        bound=np.asarray(np.minimum(a.bound, b.bound)),
        deviation=np.asarray(np.minimum(a.deviation, b.deviation)),
        judged=np.asarray(a.judged | b.judged),
    )
