"""All the cases of one variant of an op in one dtype."""

from collections.abc import Iterator

from harness.cases import derived, elementwise, lanes
from harness.cases.case import Case
from harness.cases.supply import Supply
from harness.spec.functions import resolve

_GENERATORS = {"elementwise": elementwise.cases, "lanes": lanes.cases}


def generate(supply: Supply) -> Iterator[Case]:
    """The first case is a plain one: a backend that refuses it lacks the op in that dtype."""
    inputs = supply.variant.inputs
    generator = _GENERATORS.get(inputs) or resolve(inputs)
    samples = []
    for case in generator(supply):
        yield case
        if case.sample:
            samples.append(case)
    for sample in samples:
        yield from derived.cases(supply, sample)
