"""A call: a case in one form and one layout, and the text that makes it."""

import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from string import Template
from typing import Any, NamedTuple

import numpy as np

from harness.backends.layouts import SENTINEL, effective
from harness.cases.case import BEND, Case, is_hermitian
from harness.numerics.dtypes import DTYPES, Array, DType, dtype_of, widen
from harness.spec.forms import CallForm
from harness.spec.profile import Source
from harness.spec.ways import ALIASED, EXPANDED, IN_GRAPH, OVERLAP, RESIZED, VMAP
from harness.worker import staging

DIRECTION = "_direction"
"""The array along which the inner derivatives are taken. An op may have a `direction` too."""


@dataclass(frozen=True)
class Out:
    """What is passed as `out`."""

    dtypes: tuple[DType, ...]
    shapes: tuple[tuple[int, ...], ...]
    layout: str = "contiguous"
    alias: str | None = None
    """The input that serves as `out`."""
    invalid: str = ""
    """Why the call must raise, if it is for another reason than a dtype."""


class Way(NamedTuple):
    """How a call differs from the plain one. The library's profile has the text."""

    name: str
    operands: tuple[str, ...] = ()
    """Those that it batches, overlaps, resizes, aliases or makes in the graph."""
    numbers: tuple[int, ...] = ()
    """The axis of the batch, or the shift of the result and then its shape."""
    pointwise: bool = False


@dataclass(frozen=True, eq=False)
class Call:
    variant: str
    dtype: DType
    """The dtype of its cell."""
    case: Case
    form: CallForm
    layout: str = "contiguous"
    out: Out | None = None
    wrt: tuple[str, ...] = ()
    """For a derivative, the operand by which each one is taken, with the innermost first."""
    extra: Mapping[str, Array] = field(default_factory=dict)
    """Further arrays that the text uses: the `weights` of a derivative's outputs and its
    direction, or the other arrays of a way."""
    way: Way | None = None

    @property
    def destination(self) -> str | None:
        """The name of the argument that it writes to."""
        if self.way:
            return None
        return (self.out.alias or "out") if self.out else self.form.receiver

    def arguments(self) -> Iterator[tuple[str, Any, str]]:
        """Each argument's name, value and layout. Scalars are still arrays here."""
        layouts = itertools.cycle(self.layout.split("+"))
        for name, value in self.case.args.items():
            laid = isinstance(value, np.ndarray | list) and name not in self.case.scalars
            layout = next(layouts) if laid else "contiguous"
            if name == "dtype" and isinstance(value, str):
                value = DTYPES.get(value, value)
            overlapping = layout == "expanded" and name == self.destination
            yield name, value, "contiguous" if overlapping else layout
        for name, array in self.extra.items():
            # Autograd passes on the order of their axes, and so gives a strided upstream gradient.
            passed = self.layout in ("transposed", "channels last")
            yield name, array, self.layout if passed else "contiguous"
        if self.out and not self.out.alias:
            pairs = zip(self.out.shapes, self.out.dtypes, strict=True)
            filled = tuple(np.full(shape, SENTINEL, dtype.numpy) for shape, dtype in pairs)
            yield "out", filled if len(filled) > 1 else filled[0], self.out.layout

    @property
    def layouts(self) -> set[str]:
        """Those that its arrays really have."""
        return {
            effective(array, layout)
            for name, value, layout in self.arguments()
            for array in arrays_in(value)
            if name not in self.case.scalars
        }

    @property
    def array_names(self) -> list[str]:
        names = dict.fromkeys(name for name, _ in self.case.arrays())
        return [name for name in names if name not in self.case.scalars]

    @property
    def parameters(self) -> list[str]:
        """What a compiled function is given."""
        inside = self.way.operands if self.way and self.way.name == IN_GRAPH else ()
        return [name for name in self.array_names if name not in inside] + ["out"] * bool(self.out)

    @property
    def graph(self) -> str:
        """The one that it shares with others, if it is compiled."""
        twice = {RESIZED: staging.DYNAMIC, ALIASED: staging.ALIASING}
        once = staging.BACKWARD if self.wrt else staging.FORWARD
        return twice.get(self.way.name, once) if self.way else once

    def contiguous(self) -> "Call":
        out = self.out and replace(self.out, layout="contiguous")
        return replace(self, layout="contiguous", out=out)

    def text(self, source: Source, staged: bool = False) -> str:
        """The expression to evaluate. Staged, it calls `op`, which `program` defines."""
        text = f"op({', '.join(self.parameters)})" if staged else self.form.text
        if self.wrt and len(self.form.gives) > 1:
            text = f"{text}[0]"
        if DIRECTION in self.extra:
            text = f"(lambda r: r + r * r / {BEND})({text})"
        for name in self.extra.keys() - {DIRECTION} if self.wrt else ():
            text = f"({text}) * {name}"
            text = f"({text}).real" if self.extra[name].dtype.kind == "c" else text
        for order in range(1, len(self.wrt) + 1):
            text = self._derivative(text, source, order)
        if self.wrt and self.dtype.kind == "complex":
            text = Template(source.complex_gradient or "").substitute(gradient=text)
            # Only this part says how the op changes among the matrices that it takes.
            if is_hermitian(self.case.args[self.wrt[0]]):
                text = f"(lambda g: (g + g.mT.conj()) / 2)({text})"
        if self.way and not self.wrt and self.way.name != IN_GRAPH:
            text = _in_a_way(text, self.way, source)
        return f"{self.form.within}(lambda: {text})()" if self.form.within else text

    def _derivative(self, text: str, source: Source, order: int) -> str:
        name, inner, ways = self.wrt[order - 1], order < len(self.wrt), source.ways
        directed = inner and DIRECTION in self.extra
        fields = {"call": text, "x": name, "inner": inner}
        gradient = source.gradient or ""
        if self.way and ways:
            mode = ways.modes[ways.derivatives[self.way.name][order - 1]]
            gradient, tangent = mode.gradient, mode.tangent or ""
            usable = "$direction" in tangent if directed else tangent
            # The next step takes a sum, and the tangents add up to the gradient times a direction.
            if usable and (inner or self.way.pointwise):
                along = DIRECTION if directed else Template(ways.ones).substitute(x=name)
                return Template(tangent).substitute(fields, direction=along)
        text = Template(gradient).substitute(fields)
        return f"{text} * {DIRECTION}" if directed else text

    def program(self, source: Source) -> str:
        """The call as a function of its arrays alone: a compiler sees the rest as constants."""
        arrays = self.parameters
        lines = [f"def op({', '.join(arrays)}):"]
        for name, value, _ in self.arguments():
            if name not in arrays and name in self.form.names:
                spell = _made if name in self.array_names else constant
                lines.append(f"    {name} = {spell(value, source)}")
        return "\n".join([*lines, f"    return {self.form.text}", ""])


def _in_a_way(text: str, way: Way, source: Source) -> str:
    ways, (number, *shape) = source.ways, way.numbers or (0,)
    assert ways
    templates = {VMAP: ways.vmap, OVERLAP: ways.overlap, EXPANDED: ways.expanded}
    if ways.compiled:
        templates |= {RESIZED: ways.compiled.resized, ALIASED: ways.compiled.aliased}
    template = templates[way.name]
    names, others = (", ".join(start + name for name in way.operands) for start in ("", "other_"))
    numbers = {"axis": int(number), "shift": int(number), "shape": tuple(map(int, shape))}
    return Template(template or "").substitute(
        numbers, call=text, x=names, names=names, others=others
    )


def progression(array: Array) -> tuple[Any, int] | None:
    """The first value and the step, of an array that `full` or an `arange` of integers gives."""
    if not array.size or dtype_of(array).kind in ("bool", "complex"):
        return None
    flat = widen(array).ravel()
    if flat.tobytes() == flat[:1].tobytes() * len(flat):
        return flat[0].item(), 0
    if not (np.abs(flat) < 2**20).all():
        return None
    start, step = int(flat[0]), int(flat[1]) - int(flat[0])
    return (start, step) if step and (flat == start + step * np.arange(len(flat))).all() else None


def _made(array: Array, source: Source) -> str:
    found, spelt = progression(array), source.ways and source.ways.compiled
    assert found
    assert spelt
    (start, step), dtype = found, constant(dtype_of(array), source)
    numbers = {"start": start, "step": step, "stop": start + step * array.size}
    template = Template(spelt.arange if step else spelt.full)
    return template.substitute(
        numbers, value=constant(start, source), dtype=dtype, shape=array.shape
    )


def arrays_in(value: Any) -> list[Array]:
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if isinstance(item, np.ndarray)]


def constant(value: Any, source: Source) -> str:
    """A setting or a Python scalar as an expression that needs no names but the library's."""
    if isinstance(value, np.ndarray | np.generic):
        value = widen(np.asarray(value)).item()
    if isinstance(value, DType):
        return source.dtypes.get(value.name) or Template(source.dtype).substitute(name=value.name)
    if isinstance(value, complex):
        return f"complex({constant(value.real, source)}, {constant(value.imag, source)})"
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{"-" * (math.copysign(1, value) < 0)}{abs(value)}")'
    if isinstance(value, tuple | list):
        items = ", ".join(constant(item, source) for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    return repr(value)
