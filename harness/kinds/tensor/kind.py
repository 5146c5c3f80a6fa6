"""The kind of an op on whole arrays."""

from collections.abc import Iterator

from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.kinds.kind import Kind
from harness.kinds.tensor.answers import answers
from harness.spec.functions import resolve


class Tensor(Kind):
    answers = staticmethod(answers)

    def cases(self, context: InputContext) -> Iterator[Case]:
        yield from resolve(self.variant.inputs)(context)
