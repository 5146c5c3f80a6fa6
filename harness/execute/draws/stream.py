"""A stream: one form with one set of parameters, and the jobs that draw from it."""

import hashlib
import inspect
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from string import Template
from typing import Any

import numpy as np

from harness.backends.call import Call, constant
from harness.backends.outcome import Trouble
from harness.backends.process import DiedError
from harness.backends.runner import PATIENCE
from harness.cases.case import Case
from harness.checks.implementation import Implementation
from harness.findings.reproducer import array_source
from harness.kinds.sampler import detectors
from harness.kinds.sampler.events import Count, Event
from harness.kinds.sampler.fit import Cells
from harness.kinds.sampler.settings import Setting
from harness.numerics.dtypes import DType
from harness.spec.forms import CallForm
from harness.worker.serve import OUT_OF_MEMORY

_ALWAYS = ("import base64, zlib", "from math import inf, nan", "import numpy as np")


class TroubleError(Exception):
    """The sampler raised or ran out of memory, or an import of its form is missing or broken."""

    def __init__(self, message: str, trouble: Trouble) -> None:
        super().__init__(message)
        self.trouble = trouble


@dataclass(frozen=True, eq=False)
class Counts:
    blocks: int
    events: list[Count]
    cuts: list[tuple[list[int], int]]


@dataclass(frozen=True, eq=False)
class Stream:
    impl: Implementation
    form: CallForm
    dtype: DType
    setting: Setting
    result: DType
    shape: tuple[int, ...]
    """Of what one call returns."""
    calls: int
    """In one block."""
    run_seed: int = field(repr=False)

    @cached_property
    def call(self) -> Call:
        args = dict(self.setting.args)
        for name in self.impl.variant.operands:
            if name not in self.form.scalars:
                args[name] = np.array(args[name]).astype(self.dtype.numpy)
        sizes = {"size": self.shape[0], "shape": self.shape, "dtype": self.dtype}
        args |= {name: value for name, value in sizes.items() if name in self.form.names}
        return Call(self.impl.name, self.dtype, Case(args), self.form)

    @cached_property
    def setup(self) -> str:
        """Statements that define the arguments."""
        impl, lines = self.impl, []
        for name, value in self.call.case.args.items():
            if isinstance(value, np.ndarray):
                lines.append(f"{name} = {array_source(impl, value)}")
            else:
                lines.append(f"{name} = {constant(value, impl.profile.source)}")
        return "\n".join(lines)

    @property
    def wide(self) -> str:
        """The dtype in which draws are counted."""
        if self.result.inexact:
            return "float64"
        return "uint64" if self.result.name == "uint64" else "int64"

    def seeding(self, purpose: str) -> str:
        """Statements that start the draws for one purpose, which no other purpose shares."""
        impl = self.impl
        assert impl.profile.sampling is not None
        parts = (self.run_seed, impl.op, impl.name, self.form.name, self.dtype, self.shape)
        digest = hashlib.sha256(repr((parts, self.setting.args, purpose)).encode()).digest()
        seed = int.from_bytes(digest[:4]) >> 1
        return Template(impl.profile.sampling.seed).substitute(seed=seed).strip()

    def probe(self) -> dict[str, Any]:
        return self._job("probe", "survey", {})

    def count(
        self,
        purpose: str,
        blocks: int,
        events: Sequence[Event],
        cuts: Sequence[Cells] = (),
        until: bool = False,
    ) -> Counts:
        order = {
            "blocks": blocks,
            "until": until,
            "detectors": definitions(" ".join(event.text for event in events)),
            "events": [(event.statistic, event.text) for event in events],
            "cuts": [(cut.marginal.text, self._edges(cut)) for cut in cuts],
        }
        reply = self._job("count", purpose, order)
        return Counts(reply["blocks"], [Count(*tally) for tally in reply["events"]], reply["cuts"])

    def _edges(self, cut: Cells) -> list[float]:
        edges: list[float] = cut.edges.tolist()
        if self.result.inexact:
            return edges
        return [math.floor(edge) for edge in edges]

    @property
    def allowance(self) -> float:
        """The seconds after which a block of draws is suspected to hang."""
        if self.impl.backend.on_accelerator:
            # Its timeout is long for the sake of compiling, beside which a block takes no time.
            return self.impl.backend.timeout
        size = self.calls * (math.prod(self.shape) + 100)
        # The constant is for a first call, which may have to compile.
        return self.impl.backend.timeout * (3 + size / 100_000)

    def _job(self, name: str, purpose: str, order: dict[str, Any]) -> dict[str, Any]:
        impl, seconds = self.impl, self.allowance
        order = order | {
            "imports": (
                *_ALWAYS,
                *impl.runner.messages.imports(self.call),
                *self._library_imports(),
            ),
            "setup": self.setup,
            "seed": self.seeding(purpose),
            "text": self.form.text,
            "calls": self.calls,
            "wide": self.wide,
        }
        try:
            (reply,) = impl.runner.worker.job(f".draws:{name}", order | {"seconds": seconds})
        except DiedError:
            reply = self._again(name, order | {"seconds": PATIENCE * seconds})
        if "error" in reply:
            raise TroubleError(reply["error"], reply["kind"])
        return dict(reply)

    def _again(self, name: str, order: dict[str, Any]) -> Any:
        """A death counts only if it happens again: the machine may be busy, or short of memory."""
        try:
            (reply,) = self.impl.runner.worker.job(f".draws:{name}", order)
        except DiedError as death:
            if death.cause != OUT_OF_MEMORY:
                raise
            raise TroubleError(death.cause, "memory") from None
        return reply

    def _library_imports(self) -> list[str]:
        used = set(re.findall(r"\w+", f"{self.setup} {self.seeding('')}"))
        return [line for name, line in self.impl.profile.imports.items() if name in used]


def definitions(text: str) -> str:
    """The source of the detectors that a text calls."""
    return "\n\n".join(source for name, source in _detectors().items() if f"{name}(" in text)


@cache
def _detectors() -> dict[str, str]:
    functions = inspect.getmembers(detectors, inspect.isfunction)
    return {
        name: re.sub(r"(: | -> )(Any|int)\b", "", inspect.getsource(function))
        for name, function in functions
    }
