"""The sets of parameters that a sampler is tried with in one dtype, and the law of each."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from harness.kinds.sampler.law import Law, Rule, as_law, side_by_side
from harness.numerics.dtypes import DType
from harness.spec.functions import resolve, wanted
from harness.spec.model import Variant
from harness.spec.sampler import Support, evaluate, limits
from harness.worker.floats import round_to

Role = Literal["default", "usual", "extreme", "invalid"]


@dataclass(frozen=True, eq=False)
class Setting:
    role: Role
    args: Mapping[str, Any]
    """Python numbers that the dtype holds exactly, and lists of them."""
    why: str = ""
    """What makes it invalid."""
    for_: tuple[str, ...] = ()
    """The libraries and backends for which it is invalid."""


class _OutOfRangeError(Exception):
    pass


def settings(variant: Variant, dtype: DType) -> Iterator[Setting]:
    """Those that the dtype can express."""
    sampler = variant.sampler
    assert sampler is not None
    default, *usual = sampler.usual
    listed = [Setting("default", {}), *(Setting("usual", args) for args in usual)]
    listed += [Setting("extreme", args) for args in sampler.extreme]
    listed += [Setting("invalid", i.args, i.why, i.for_) for i in sampler.invalid]
    seen: list[dict[str, Any]] = []
    for setting in listed:
        args = {name: evaluate(v, limits(dtype)) for name, v in {**default, **setting.args}.items()}
        try:
            args |= {name: _rounded(args[name], dtype) for name in variant.operands}
        except _OutOfRangeError:
            continue
        if args not in seen:
            seen += [] if setting.for_ else [args]
            yield replace(setting, args=args)


def _rounded(value: Any, dtype: DType) -> Any:
    if isinstance(value, list):
        once = {item: _rounded(item, dtype) for item in set(value)}
        return [once[item] for item in value]
    if not dtype.inexact:
        # One more than the greatest value can still be an end that is left out.
        if not dtype.min <= value <= dtype.max + (dtype.bits < 64):
            raise _OutOfRangeError
        return value
    if value and math.isfinite(value) and not dtype.smallest_normal <= abs(value) <= dtype.max:
        raise _OutOfRangeError
    return round_to(np.array(float(value)), None, dtype).item()


def law_of(variant: Variant, args: Mapping[str, Any], dtype: DType, support: Support | None) -> Law:
    """A list in place of a number gives each column of the draws a value of its own."""
    assert variant.sampler is not None
    lists = [n for n, v in args.items() if type(v) is list and "scalar" in variant.args[n].kinds]
    if lists:
        columns = zip(*(args[name] for name in lists), strict=True)
        each = ({**args, **dict(zip(lists, column, strict=True))} for column in columns)
        return side_by_side([law_of(variant, one, dtype, support) for one in each])
    function = resolve(variant.sampler.law)
    law = as_law(function(**wanted(function, {**args, "dtype": dtype})))
    rules = [*(_ends(support, args, law, dtype) if support else ()), *law.rules]
    if dtype.inexact and any(m.discrete and m.text == "x" and not m.labels for m in law.marginals):
        rules.append(Rule("x > np.floor(x)"))
    return replace(law, rules=tuple(rules))


def _ends(support: Support, args: Mapping[str, Any], law: Law, dtype: DType) -> Iterator[Rule]:
    ends = [(support.low, support.has_low, "<"), (support.high, support.has_high, ">")]
    for formula, included, sign in ends:
        end = evaluate(formula, args)
        if math.isinf(end):
            if not included and not _overflows(law, math.copysign(dtype.max / 2, end)):
                yield Rule(f"x == {end}")
        elif not dtype.inexact and not included:
            yield Rule(f"x {sign} {end + (1 if sign == '<' else -1)}")
        else:
            yield Rule(f"x {sign}{'' if included else '='} {end!r}")


def _overflows(law: Law, limit: float) -> bool:
    """Whether a draw may be so large that it is right to round it to infinity."""
    with np.errstate(all="ignore"):
        below = [m.distribution.cdf(np.array(limit)) for m in law.marginals if m.text == "x"]
    return any(chance != (limit > 0) for chance in below)
