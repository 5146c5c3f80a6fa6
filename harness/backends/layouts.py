"""Lays an array out in memory: a buffer, and the expression that takes a view of it."""

from dataclasses import dataclass
from string import Template

import numpy as np

from harness.cases.case import LAZY_VIEWS
from harness.numerics.dtypes import Array, dtype_of
from harness.spec.profile import Source

SENTINEL = 77
"""What fills a destination before the call, and the gaps of a strided buffer."""

_SLICES = {
    "strided": ("::2", np.s_[..., ::2]),
    "reversed": ("::-1", np.s_[..., ::-1]),
    "offset": ("1:", np.s_[..., 1:]),
}


@dataclass(frozen=True, eq=False)
class Laid:
    layout: str
    """The layout that it has, which is `contiguous` where the one asked for does not apply."""
    buffer: Array
    view: str = ""
    """An expression in `$x`, the buffer."""

    def view_of(self, name: str) -> str:
        return self.view and Template(self.view).substitute(x=name)


def effective(array: Array, layout: str) -> str:
    if layout == "cpu":
        return layout
    if not array.ndim or not array.size or (layout == "transposed" and array.ndim == 1):
        return "contiguous"
    if layout in LAZY_VIEWS:
        kind = "float" if layout == "negated" else "complex"
        fits = dtype_of(array).kind == kind and (layout != "adjoint" or array.ndim > 1)
        return layout if fits else "contiguous"
    if layout == "channels last" and array.ndim < 3:
        return "contiguous"
    if layout == "expanded" and (
        len(array) == 1 or array.tobytes() != array[:1].tobytes() * len(array)
    ):
        return "contiguous"
    return layout


def lay(array: Array, layout: str, source: Source) -> Laid:
    layout = effective(array, layout)
    if layout in _SLICES:
        text, index = _SLICES[layout]
        side: int = array.shape[-1]
        last = {"strided": 2 * side, "offset": side + 1}.get(layout, side)
        buffer = np.full((*array.shape[:-1], last), SENTINEL, array.dtype)
        buffer[index] = array
        return Laid(layout, buffer, f"$x[..., {text}]")
    if layout == "transposed":
        axes = tuple(reversed(range(array.ndim)))
        return Laid(layout, array.T, Template(source.permute).safe_substitute(axes=axes))
    if layout == "channels last":
        axes = (0, array.ndim - 1, *range(1, array.ndim - 1))
        view = Template(source.permute).safe_substitute(axes=axes)
        return Laid(layout, np.moveaxis(array, 1, -1), view)
    if layout == "expanded":
        # A kernel that ignores the stride of 0 reads sentinels, and so fails repeatably.
        buffer = np.full(array.shape, SENTINEL, array.dtype)
        buffer[:1] = array[:1]
        view = Template(source.broadcast).safe_substitute(x="$x[:1, ...]", shape=array.shape)
        return Laid(layout, buffer, view)
    if layout in LAZY_VIEWS:
        assert source.ways
        buffer = -array if layout == "negated" else array.conj()
        return Laid(layout, buffer.mT if layout == "adjoint" else buffer, source.ways.views[layout])
    return Laid(layout, array, source.cpu or "" if layout == "cpu" else "")


def gaps(buffer: Array, layout: str) -> Array:
    """The elements of a buffer that its view does not cover."""
    return {"strided": buffer[..., 1::2], "offset": buffer[..., :1]}.get(layout, buffer[:0])
