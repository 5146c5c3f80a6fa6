"""What a passing `assert_matches` has checked, and how small an error it would have caught."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from harness.cases.case import Case
from harness.formula import Derived
from harness.kinds.formula.kind import Sized
from harness.results.model import Unjudged

_PROGRESS_SECONDS = 10
_SAMPLED = 2000
_LOOSE = 0.1


@dataclass(frozen=True)
class Checked:
    kernel: str
    backend: str
    cases: int
    elements: Mapping[str, int]
    """For each output and gradient, the elements that were judged."""
    unjudged: int
    """Elements whose bound says nothing, or at which the reference's own steps leave the format."""
    resolution: Mapping[str, float]
    """For each output and gradient, the relative error that is caught in half of the cases."""
    best_resolution: Mapping[str, float]
    """The same in the tenth of the cases that have the tightest bounds."""
    sizes: Mapping[str, tuple[int, int]]
    """The least and the largest size of each named dimension."""
    notes: tuple[str, ...]

    def __str__(self) -> str:
        sizes = "".join(
            f", {name} from {low} to {high:,}" for name, (low, high) in self.sizes.items()
        )
        lines = [f"{self.kernel} matches on {self.backend}: {self.cases} cases{sizes}"]
        for name, count in self.elements.items():
            error, best = self.resolution[name], self.best_resolution[name]
            caught = f"an error of {_percent(error)}" if error else "any error"
            # Where most bounds are loose, as for attention in 16 bits, the few tight ones decide.
            also = (
                f", and {_percent(best)} on some inputs"
                if 0 < best < error and error > _LOOSE
                else ""
            )
            lines.append(f"  {name}: {count:,} elements; {caught} would be caught{also}")
        if self.unjudged:
            lines.append(
                f"  {self.unjudged:,} more elements have no useful bound, and were not judged"
            )
        return "\n".join([*lines, *(f"  {note}" for note in self.notes)])


def _percent(share: float) -> str:
    return f"{float(f'{100 * share:.2g}'):g}%"


@dataclass
class Coverage:
    """Counts what the reference has answered. After a pass, the kernel has met all of it."""

    progress: Callable[[str], None]
    cases: int = 0
    unjudged: int = 0
    cut_short: bool = False
    elements: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    errors: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    sizes: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    refusals: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    """Shown only with a failure."""
    _shown: float = field(default_factory=time.monotonic)

    def begin(self, case: Case) -> None:
        if time.monotonic() > self._shown + _PROGRESS_SECONDS:
            shapes = ", ".join(str(array.shape) for _, array in case.arrays())
            self.progress(f"{self.cases} cases are done; now at {shapes}")
            self._shown = time.monotonic()

    def add(self, case: Case, results: Mapping[str, Derived]) -> None:
        self.cases += 1
        for name, size in case.choice.sizes.items() if isinstance(case, Sized) else ():
            self.sizes[name].add(size)
        for name, derived in results.items():
            judged = np.flatnonzero(derived.judged)
            self.elements[name] += len(judged)
            self.unjudged += derived.judged.size - len(judged)
            some = judged[:: 1 + len(judged) // _SAMPLED]
            size, bound = np.abs(np.ravel(derived.high)[some] * 1.0), np.ravel(derived.bound)[some]
            usable = (size > 0) & np.isfinite(size)
            if usable.any():
                # A kernel may be at one end of the interval, and its error take it to the other.
                relative = 2 * bound[usable] / size[usable]
                self.errors[name].append(float(np.quantile(relative, 0.25)))

    def gaps(self, op: str, backend: str) -> Iterator[Unjudged]:
        for output in (name for name, count in self.elements.items() if not count):
            yield Unjudged(op=op, backend=backend, cause=f"no input gave {output} a useful bound")

    def checked(self, kernel: str, backend: str) -> Checked:
        notes = self.notes
        if self.cut_short:
            notes = [*notes, "the time ran out before the last cases"]
        if self.refusals:
            said = self.refusals[0].partition("\n")[0]
            notes = [*notes, f"inputs that the reference refuses were left out: {said}"]
        return Checked(
            kernel=kernel,
            backend=backend,
            cases=self.cases,
            elements=dict(self.elements),
            unjudged=self.unjudged,
            resolution={
                name: statistics.median(self.errors[name] or [0]) for name in self.elements
            },
            best_resolution={
                name: float(np.quantile(self.errors[name] or [0], 0.1)) for name in self.elements
            },
            sizes={name: (min(sizes), max(sizes)) for name, sizes in self.sizes.items()},
            notes=tuple(notes),
        )
