"""Reverse-mode differentiation, in which the gradients are bounded arrays too."""

from collections.abc import Sequence
from dataclasses import replace

from harness.formula import moves, sums
from harness.formula.arithmetic import current, using
from harness.formula.bounded import Bounded
from harness.formula.entering import cast


def gradients(seeds: Sequence[tuple[Bounded, Bounded]], inputs: Sequence[Bounded]) -> list[Bounded]:
    """The gradient of each input, from pairs of an output and its upstream gradient."""
    found: dict[Bounded, Bounded] = {}

    def receive(x: Bounded, gradient: Bounded) -> None:
        gradient = cast(sums.sum_to(gradient, x.shape), x.dtype)
        found[x] = found[x] + gradient if x in found else gradient

    with using(replace(current(), recording=False)):
        for output, upstream in seeds:
            receive(output, upstream)
        for step in _last_first([output for output, _ in seeds]):
            gradient = found.pop(step)
            for operand, derivative in step.parents:
                receive(operand, derivative(gradient))
        return [found[x] if x in found else moves.full(x, x.shape, 0) for x in inputs]


def _last_first(outputs: Sequence[Bounded]) -> list[Bounded]:
    """The steps behind `outputs`, each before the steps that made its operands."""
    order: list[Bounded] = []
    seen: set[Bounded] = set()
    pending = [(output, False) for output in outputs]
    while pending:
        step, expanded = pending.pop()
        if expanded:
            order.append(step)
        elif step.parents and step not in seen:
            seen.add(step)
            pending += [(step, True), *((operand, False) for operand, _ in step.parents)]
    return order[::-1]
