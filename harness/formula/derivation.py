"""From a reference and its arguments to the right outputs, gradients and tolerances."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from harness.errors import HarnessError
from harness.formula.arithmetic import Arithmetic, current, setting_for, using
from harness.formula.bounded import Bounded, differentiable, loosened, unknown
from harness.formula.derived import Derived, derived_from
from harness.formula.entering import argument, dtype_named, lift
from harness.formula.gradients import gradients
from harness.formula.numpy_array import Traced, unwrap
from harness.formula.replay import Graph, output_dtypes, replay
from harness.numerics.dtypes import Array


@dataclass(frozen=True)
class Derivation:
    outputs: tuple[Derived, ...]
    gradients: tuple[Derived | None, ...]
    """One for each argument: None unless it is a floating array and there was an upstream."""
    work: int
    """The numbers that were computed on the way."""
    state: tuple[frozenset[int], ...]
    """For each output, the places in `Arithmetic.state` whose precision it keeps."""


def derive(
    reference: Callable[..., Any] | Graph,
    args: Sequence[Any],
    upstream: Sequence[Array | None] | Callable[[tuple[int, ...]], Array] | None = None,
    arithmetic: Arithmetic | None = None,
) -> Derivation:
    """Evaluates a NumPy function, a `formula_function` or the graph of a torch function.

    `upstream` has one gradient for each output, or None for an output that is not differentiated.
    Or it makes the first output's from its shape.
    Arguments that are no arrays are passed on as they are.
    """
    dtypes = [dtype_named(x.dtype.name) for x in args if isinstance(x, np.ndarray)]
    dtypes += output_dtypes(reference) if isinstance(reference, Mapping) else []
    arithmetic = arithmetic or Arithmetic()
    of_state = [dtype_named(args[place].dtype.name) for place in arithmetic.state]
    with using(setting_for(arithmetic, dtypes, of_state)):
        roots = {
            place: replace(argument(x, arithmetic.state & {place}), tracked=upstream is not None)
            for place, x in enumerate(args)
            if isinstance(x, np.ndarray) and dtype_named(x.dtype.name).kind == "float"
        }
        # A step may copy its operand along with its parents, so a root is never an operand.
        inputs = {place: differentiable(x, (x, lambda g: g)) for place, x in roots.items()}
        outputs = _evaluate(reference, [inputs.get(place, x) for place, x in enumerate(args)])
        found: dict[int, Derived] = {}
        if callable(upstream):
            first = upstream(outputs[0].shape).astype(outputs[0].dtype.numpy)
            upstream = [first, *[None] * (len(outputs) - 1)]
        if upstream is not None:
            seeds = _seeds(outputs, upstream)
            largest = max((g.magnitude.max(initial=0) for _, g in seeds), default=0)
            # A mean over no labels is 0 / 0. It has no derivative, whatever autograd returns.
            undefined = bool(seeds) and all(
                y.value.size and np.isnan(y.value).all() for y, _ in seeds
            )
            for place, x in zip(roots, gradients(seeds, list(roots.values())), strict=True):
                found[place] = derived_from(unknown(_by_any_algebra(x, largest), undefined))
        return Derivation(
            tuple(map(derived_from, outputs)),
            tuple(map(found.get, range(len(args)))),
            sum(current().work),
            tuple(y.state for y in outputs),
        )


def _by_any_algebra(gradient: Bounded, largest_upstream: float) -> Bounded:
    """A backward may multiply the upstream gradient by a saved value that underflowed. Which of its
    results turn infinite or NaN depends on its algebra, so those are not judged."""
    if not gradient.exact:
        gradient = loosened(gradient, 2 * gradient.format.underflow * max(largest_upstream, 1))
    return unknown(gradient, ~np.isfinite(gradient.value))


def _evaluate(reference: Callable[..., Any] | Graph, args: Sequence[Any]) -> list[Bounded]:
    if isinstance(reference, Mapping):
        return replay(reference, args)
    given = [
        Traced(x) if isinstance(x, Bounded) else x.copy() if isinstance(x, np.ndarray) else x
        for x in args
    ]
    try:
        returned = unwrap(reference(*given))
    except ValueError as error:
        # NumPy replaces the error of a conversion that it tried while filling an array.
        if isinstance(error.__cause__, HarnessError):
            raise error.__cause__ from None
        raise
    if isinstance(returned, dict):
        returned = list(returned.values())
    return [lift(x) for x in (returned if isinstance(returned, list | tuple) else [returned])]


def _seeds(
    outputs: Sequence[Bounded], upstream: Sequence[Array | None]
) -> list[tuple[Bounded, Bounded]]:
    shapes = [x.shape for x in outputs]
    if len(upstream) != len(outputs) or any(
        g is not None and np.shape(g) != shape for g, shape in zip(upstream, shapes, strict=True)
    ):
        given = [None if g is None else np.shape(g) for g in upstream]
        raise HarnessError(f"the outputs have shapes {shapes}, but the upstream gradients {given}")
    pairs = zip(outputs, upstream, strict=True)
    return [(x, argument(g)) for x, g in pairs if g is not None and x.tracked]
