"""Says which results of an in-place step are compared: what it returns, and what it writes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from harness.formula import Derived


@dataclass(frozen=True)
class Compared:
    """The outputs are the returned arrays, and after them the arguments that are written."""

    written: tuple[int, ...] = ()
    """The places of the arguments that the reference writes into."""
    returned: bool = True

    def names(self, args: Sequence[str], count: int) -> list[str]:
        """Of `count` outputs."""
        returned = count - len(self.written)
        first = ["the output"] if returned == 1 else [f"output {n}" for n in range(returned)]
        return [*first, *(f"{args[place]} after the call" for place in self.written)]

    @property
    def keywords(self) -> str:
        """For `forward` and `backward` of the fences."""
        written = f", written={list(self.written)}" if self.written else ""
        return written + ("" if self.returned else ", returned=False")


def returns_only_what_it_writes(outputs: Sequence[Derived], compared: Compared) -> bool:
    """As `return p.sub_(g)` does. A kernel that returns None then leaves nothing out."""
    count = len(outputs) - len(compared.written)
    return all(
        any(np.array_equal(y.high, x.high, equal_nan=True) for x in outputs[count:])
        for y in outputs[:count]
    )
