"""The parts of a spec and of a profile that only samplers have."""

import ast
import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from harness.numerics.dtypes import FLOAT64, DType
from harness.spec.document import unknown
from harness.spec.fields import ByDType, Section, Several, for_all

FORM_NAMES = ("rng", "size", "shape", "dtype")
"""What a sampler's forms may use besides its parameters. `size` counts the rows of `shape`."""

_FUNCTIONS = {"max": max, "min": min, "range": range, "list": list, "inf": math.inf}


def limits(dtype: DType) -> dict[str, Any]:
    """The names by which a formula refers to its cell's dtype."""
    tiny = dtype.smallest_normal if dtype.inexact else 1
    ends = {"lowest": dtype.min, "largest": dtype.max}
    return {"tiny": tiny, "eps": dtype.eps, "bits": dtype.bits, **ends}


def evaluate(formula: Any, names: Mapping[str, Any]) -> Any:
    """A number, a Python expression over `names`, or a list of either."""
    if isinstance(formula, list):
        return [evaluate(item, names) for item in formula]
    if isinstance(formula, str):
        return eval(formula, {"__builtins__": {}, **_FUNCTIONS, **names})
    return formula


class Support(Section):
    """An interval as mathematicians write it: `(0, inf)`, `[low, high)`."""

    low: str
    high: str
    has_low: bool
    has_high: bool

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, data: Any) -> Any:
        parts = re.fullmatch(r"([\[(])([^,]+),([^,]+)([\])])", data) if type(data) is str else None
        try:
            ends = [ast.unparse(ast.parse(parts[n].strip(), mode="eval")) for n in (2, 3) if parts]
        except SyntaxError:
            parts = None
        if parts is None:
            raise ValueError(f'`{data}` is not an interval in quotes, such as "[0, inf)"')
        closed = {"has_low": parts[1] == "[", "has_high": parts[4] == "]"}
        return {"low": ends[0], "high": ends[1], **closed}


class Invalid(Section):
    """Parameters that some libraries document as forbidden."""

    args: dict[str, Any]
    for_: Several[str] = Field(alias="for")
    why: str


class Sampler(Section):
    """A set of parameters gives only those in which it differs from the first `usual` one."""

    law: str
    """A function of the parameters that gives a SciPy distribution or a `Law`."""
    usual: tuple[dict[str, Any], ...] = Field(default=({},), min_length=1)
    """The first set is the default, and gets the most draws."""
    extreme: tuple[dict[str, Any], ...] = ()
    invalid: tuple[Invalid, ...] = ()
    effort: Annotated[
        dict[str, Annotated[float, Field(gt=0, allow_inf_nan=False)]], BeforeValidator(for_all)
    ] = Field(default={})
    """A factor on the number of draws: one, or one for each library."""
    hunt: ByDType[int] = Field(default={})
    """How many draws the nightly profile searches for a value outside the support."""

    def problems(
        self, parameters: Collection[str], libraries: Sequence[str]
    ) -> Iterator[tuple[tuple[str | int, ...], str]]:
        """Each with the keys that lead to it."""
        for name in sorted({*parameters} - self.usual[0].keys()):
            yield ("sampler", "usual"), f"the first of `usual` gives no `{name}`"
        for name in [*self.effort, *(name for entry in self.invalid for name in entry.for_)]:
            if name != "all" and not any(f"{name}-".startswith(f"{one}-") for one in libraries):
                yield ("sampler",), unknown("library", name, libraries)
        invalid = tuple(entry.args for entry in self.invalid)
        for key, sets in [("usual", self.usual), ("extreme", self.extreme), ("invalid", invalid)]:
            for n, args in enumerate(sets):
                for problem in _bad_args(args, parameters):
                    yield ("sampler", key, n), problem


def _bad_args(args: Mapping[str, Any], parameters: Collection[str]) -> Iterator[str]:
    for name, formula in args.items():
        if name not in parameters:
            yield unknown("argument", name, parameters)
        try:
            evaluate(formula, limits(FLOAT64))
        except Exception as error:
            yield f"`{formula}` cannot be worked out: {error}"


class Sampling(Section):
    """How to draw from one library."""

    seed: str
    """Statements that start the stream `$seed`, and define `rng` if its forms use that."""
    host: str
    """An expression that gives the many draws in `$x` as a NumPy array, fast."""
