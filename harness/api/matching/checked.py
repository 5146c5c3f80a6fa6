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
from harness.spec.dimensions import spoken

_PROGRESS_SECONDS = 10
_SAMPLED = 2000
_LOOSE = 0.1
_NOISE = 1e-6
_REMEDY = (
    "The reference's steps overflow, make NaN, or may lose all its digits to rounding. Give "
    "examples of a wider dtype, keep the arguments in its domain with `values`, give `shapes` so "
    "that smaller sizes are tried, or write it without subtracting nearly equal numbers"
)


@dataclass(frozen=True)
class Checked:
    kernel: str
    backend: str
    cases: int
    elements: Mapping[str, int]
    """For each output and gradient, the elements that were judged."""
    unjudged: Mapping[str, int]
    """Those whose bound says nothing, or at which the reference's own steps leave the format."""
    resolution: Mapping[str, float]
    """For each output and gradient, the relative error that is caught in half of the cases."""
    best_resolution: Mapping[str, float]
    """The same in the tenth of the cases that have the tightest bounds."""
    sizes: Mapping[str, tuple[int, int]]
    """The least and the largest size of each named dimension that was tried."""
    largest_judged: Mapping[str, Mapping[str, int]]
    """For each output and gradient, the largest sizes at which a quarter of it was judged."""
    notes: tuple[str, ...]

    def __str__(self) -> str:
        sizes = "".join(
            f", {spoken(name)} from {low} to {high:,}" for name, (low, high) in self.sizes.items()
        )
        lines = [f"{self.kernel} matches on {self.backend}: {self.cases} cases{sizes}"]
        for name, count in self.elements.items():
            caught = _caught(self.resolution[name], self.best_resolution[name])
            lines.append(f"  {name}: {count:,} elements; {caught}")
            if gaps := list(self._gaps(name)):
                lines.append(f"    {'; '.join(gaps)}")
        return "\n".join([*lines, *(f"  {note}" for note in self.notes)])

    def _gaps(self, output: str) -> Iterator[str]:
        if count := self.unjudged[output]:
            yield f"{count:,} more had no useful bound, and were not judged"
        largest = self.largest_judged[output]
        short = [name for name, size in largest.items() if size < self.sizes[name][1]]
        if self.sizes and not largest:
            yield "at no size was a quarter of it judged"
        elif short:
            limits = " and ".join(f"{spoken(name)} = {largest[name]:,}" for name in short)
            yield f"judged only up to {limits}"


def _caught(error: float, best: float) -> str:
    if not error:
        return "any error would be caught"
    # Where most bounds are loose, as for attention in 16 bits, the few tight ones decide.
    better = error > _LOOSE and best < 0.75 * error and best <= 1
    least = f"an error of {_percent(best)}" if best else "any error"
    if error <= 1:
        also = f", and {least} on some inputs" if better else ""
        return f"an error of {_percent(error)} would be caught{also}"
    if better:
        return f"{least} would be caught on some inputs, but on most even 100% could pass"
    return "the bounds are so wide that an error of 100% could pass"


def _percent(share: float) -> str:
    return f"{float(f'{100 * share:.2g}'):g}%"


@dataclass
class Coverage:
    """Counts what the reference has answered. After a pass, the kernel has met all of it."""

    progress: Callable[[str], None]
    cases: int = 0
    cut_short: bool = False
    elements: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    unjudged: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    largest: dict[str, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))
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
        sizes = case.choice.sizes if isinstance(case, Sized) else {}
        for name, size in sizes.items():
            self.sizes[name].add(size)
        for name, derived in results.items():
            judged = np.flatnonzero(derived.judged)
            self.elements[name] += len(judged)
            self.unjudged[name] += derived.judged.size - len(judged)
            if 4 * len(judged) >= derived.judged.size:
                so_far = self.largest[name]
                so_far |= {side: max(size, so_far.get(side, 0)) for side, size in sizes.items()}
            some = judged[:: 1 + len(judged) // _SAMPLED]
            size, bound = np.abs(np.ravel(derived.high)[some] * 1.0), np.ravel(derived.bound)[some]
            usable = (size > 0) & np.isfinite(size)
            # A true zero has no relative error, and may come out as the wider type's own noise.
            usable &= size > _NOISE * np.minimum(bound, size[usable].max(initial=0))
            if usable.any():
                # A kernel may be at one end of the interval, and its error take it to the other.
                relative = 2 * bound[usable] / size[usable]
                self.errors[name].append(float(np.quantile(relative, 0.25)))

    def gaps(self, op: str, backend: str) -> Iterator[Unjudged]:
        for output in (name for name, count in self.elements.items() if not count):
            cause = f"no input gave {output} a useful bound. {_REMEDY}"
            yield Unjudged(op=op, backend=backend, cause=cause)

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
            unjudged=dict(self.unjudged),
            resolution={
                name: statistics.median(self.errors[name] or [0]) for name in self.elements
            },
            best_resolution={
                name: float(np.quantile(self.errors[name] or [0], 0.1)) for name in self.elements
            },
            sizes={name: (min(sizes), max(sizes)) for name, sizes in self.sizes.items()},
            largest_judged={name: self.largest[name] for name in self.elements},
            notes=tuple(notes),
        )
