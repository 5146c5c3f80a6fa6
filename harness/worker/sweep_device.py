"""Screens a piece of a sweep on a GPU. Only a segment with a suspect is copied to the host."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from .sweep_inputs import widen
from .sweep_op import Op
from .sweep_segment import EDGES, Segment, probes, summary
from .wire import Message

_ROW = 1024
"""The errors that the device reduces to one number: short rows keep all its cores busy."""


class TorchKit:
    """What a sweep needs of torch, beyond its adapter."""

    def __init__(self) -> None:
        self.xp = torch = importlib.import_module("torch")
        self.spelling = {
            "np": _Renamed(torch, power="pow", rint="round", equal="eq", conjugate="conj"),
            "special": torch.special,
            "constant": lambda value: torch.full((), value, dtype=torch.float64),
        }

    def widen(self, array: Any) -> Any:
        return array.double()

    def fuse(self, body: str) -> Callable[..., Any]:
        """The jiterator compiles with NVRTC, and converts `got` to double as it loads it."""
        jiterator = importlib.import_module("torch.cuda.jiterator")
        source = f"template <typename T> T ulps(T got, T right) {{{body}}}"
        return jiterator._create_jit_fn(source)  # type: ignore[no-any-return]


class CuPyKit:
    def __init__(self) -> None:
        self.xp = importlib.import_module("cupy")
        special = importlib.import_module("cupyx.scipy.special")
        self.spelling = {"np": self.xp, "special": special, "constant": float}

    def widen(self, array: Any) -> Any:
        return array.astype(np.float64, copy=False)

    def fuse(self, body: str) -> Callable[..., Any]:
        return self.xp.ElementwiseKernel(  # type: ignore[no-any-return]
            "T result, float64 reference",
            "float64 measured",
            "measured = ulps((float) result, reference)",
            "sweep_ulps",
            preamble=f"__device__ double ulps(double got, double right) {{{body}}}",
        )


KITS = {"torch": f"{__name__}:TorchKit", "cupy": f"{__name__}:CuPyKit"}


class _Renamed:
    def __init__(self, module: Any, **names: str) -> None:
        self._module, self._names = module, names

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, self._names.get(name, name))


@lru_cache(maxsize=None)
def _kit(name: str) -> Any:
    module, _, attribute = KITS.get(name, name).partition(":")
    return getattr(importlib.import_module(module), attribute)()


@lru_cache(maxsize=8)
def _kernel(kit: Any, body: str) -> Any:
    return kit.fuse(body)


class OnDevice:
    def __init__(self, op: Op, kit: str) -> None:
        self.op, self.space, self.adapter, self.kit = op, op.space, op.adapter, _kit(kit)
        ones = self.adapter.from_host(np.ones(2), "float64")
        self.reference = op.screen(self.kit.spelling, [ones] * op.space.arity) or op.itself

    def compute(self, start: int, stop: int) -> tuple[Any, Any]:
        """The results of a piece, and their reference."""
        operands = self.operands(start, stop)
        wide = [self.kit.widen(each) for each in operands]
        got = self.op(operands)
        if tuple(getattr(got, "shape", ())) != (stop - start,):
            self.op.fetch(got, stop - start)
        self.op.fetch(got[:1], 1)
        return got, self.kit.widen(self.reference(wide))

    def operands(self, start: int, stop: int) -> list[Any]:
        xp, space, dtype = self.kit.xp, self.space, self.adapter.dtype
        if space.arity == 1:
            # Offsets from the start: the end of the positive half is beyond int32.
            bits = xp.arange(stop - start, dtype=dtype("int32"))
            bits += start - (start >> 31 << 32)
            return [bits.view(dtype(space.dtype))]
        patterns = space.operands(np.arange(1 << 16, dtype=np.uint32))[1]
        every = self.adapter.from_host(patterns, space.dtype)
        firsts = every[start >> 16 : stop >> 16]
        shape = (len(firsts), len(every))
        return [xp.broadcast_to(each, shape).reshape(-1) for each in (firsts[:, None], every)]

    def segments(self, start: int, stop: int, skipped: list[int]) -> Iterator[Message]:
        op, size = self.op, self.space.segment
        op.session.watch(op.task["seconds"], start)
        got, right = self.compute(start, stop)
        errors = _kernel(self.kit, op.measure.c_body())(got, right).reshape(-1, _ROW)
        starts = range(start, stop, size)
        peaks = self._host(self.kit.xp.amax(errors, 1)).reshape(len(starts), -1)
        worst = peaks.max(axis=1)
        clean = worst <= op.measure.limit
        clean &= [not self.space.may_be_unspecified(first, size) for first in starts]
        above = np.zeros((len(starts), len(EDGES)), np.int64)
        for n, edge in enumerate(EDGES):
            if (worst[clean] > edge).any():
                above[:, n] = self._host((errors > edge).sum(1)).reshape(peaks.shape).sum(axis=1)
        rows = peaks.argmax(axis=1) + np.arange(len(starts)) * peaks.shape[1]
        places = rows * _ROW + self._host(errors[self._device(rows)]).argmax(axis=1)
        picks = np.array([[*probes(first, size), start + at] for first, at in zip(starts, places)])
        values = [self._values(each[self._device(picks - start)]) for each in (got, right)]
        for n, first in enumerate(starts):
            if clean[n]:
                points = list(zip(*(column[n].tolist() for column in (picks, *values))))
                yield summary(first, size, above[n].tolist(), points[: 3 + int(worst[n] > 0)])
            else:
                part = slice(first - start, first - start + size)
                yield self._on_host(first, self._values(got[part]), self._values(right[part]))

    def _on_host(self, first: int, got: Any, right: Any) -> Message:
        segment, block = Segment(self.space, self.op.measure, first), self.space.block
        self.op.session.watch(self.op.task["seconds"], first)
        for at in range(0, len(got), block):
            segment.add(first + at, got[at : at + block], right[at : at + block])
        return segment.summary()

    def _values(self, array: Any) -> Any:
        # Widened on the host: a device that flushes subnormals would do it here too.
        return widen(*self.adapter.to_host(array))

    def _host(self, array: Any) -> Any:
        return self.adapter.to_host(array)[0]

    def _device(self, indices: Any) -> Any:
        return self.adapter.from_host(indices.astype(np.int64), "int64")
