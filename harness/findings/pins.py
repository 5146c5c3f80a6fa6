"""The inputs at which a known entry pins the library's wrong answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.cases.case import Case, Purpose
from harness.checks.failure import Elements, Failure
from harness.errors import HarnessError
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import DTYPES, Array, DType, expand
from harness.spec.known import Known, Pin
from harness.spec.model import Variant


def pinned_cases(
    entries: Sequence[Known], name: str, variant: Variant, dtype: DType, dispatch: str | None
) -> Iterator[tuple[Case, Known, Pin]]:
    for entry in entries:
        for pin in entry.pins if (name or "main") in (entry.variants or [name or "main"]) else ():
            here = pin.dispatch is None or pin.dispatch.lower() == (dispatch or "").lower()
            if here and dtype in expand([pin.dtype]) and pin.args.keys() == variant.args.keys():
                yield _as_in(entry, pin, variant, dtype), entry, pin


def _as_in(entry: Known, pin: Pin, variant: Variant, dtype: DType) -> Case:
    """Called in a way that the entry is about."""
    try:
        case = case_of(pin, variant, dtype, "value" not in entry.check, (entry.scalars or ())[:1])
    except (TypeError, ValueError, OverflowError):
        raise HarnessError(f"{entry.place}: a pin's operands are no arrays of {dtype}") from None
    return replace(case, layouts=(entry.layouts or case.layouts)[:1], every_form=bool(entry.forms))


def case_of(
    pin: Pin, variant: Variant, dtype: DType, gradient: bool, scalars: Sequence[str] = ()
) -> Case:
    args: dict[str, Any] = {n: tuple(v) if isinstance(v, list) else v for n, v in pin.args.items()}
    python = {*scalars, *(name for name, arg in variant.args.items() if arg.kinds == {"scalar"})}
    for name in variant.operands:
        own = DTYPES[variant.args[name].dtype or dtype.name]
        array = np.array(pin.args[name], complex if own.kind == "complex" else None)
        array = array.astype(own.numpy)
        args[name] = array if array.ndim or name in python else np.full(pin.length, array)
    purpose: Purpose = "gradient" if gradient else "values"
    weighted = not kind_of(variant).pointwise or dtype.kind == "complex"
    args = {name: args[name] for name in variant.args}
    return Case(args, purpose, scalars=frozenset(python), short_list=True, weighted=weighted)


def strays(pin: Pin, failure: Failure) -> Array | bool:
    """Which wrong elements are at the pin, and are not its answer."""
    wrong = failure.about
    if not isinstance(wrong, Elements):
        return False
    pinned = complex(pin.got)
    with np.errstate(all="ignore"):
        same = np.isclose(wrong.got, pinned, rtol=pin.within, atol=0, equal_nan=True)
    return np.asarray((wrong.places == pin.index) & ~same)
