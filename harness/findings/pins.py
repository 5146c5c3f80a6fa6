"""The inputs at which a known entry pins the library's wrong answer."""

from collections.abc import Iterator, Sequence

import numpy as np

from harness.cases.case import Case
from harness.checks.failure import Elements, Failure
from harness.errors import HarnessError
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
                yield case_of(entry, pin, variant, dtype), entry, pin


def case_of(entry: Known, pin: Pin, variant: Variant, dtype: DType) -> Case:
    args = {name: tuple(v) if isinstance(v, list) else v for name, v in pin.args.items()}
    scalars = {name for name, arg in variant.args.items() if arg.kinds == {"scalar"}}
    scalars.update((entry.scalars or ())[:1])
    for name in variant.operands:
        own = DTYPES[variant.args[name].dtype or dtype.name]
        try:
            array = np.array(pin.args[name], complex if own.kind == "complex" else None)
            array = array.astype(own.numpy)
        except (TypeError, ValueError, OverflowError):
            raise HarnessError(f"{entry.place}: a pin's `{name}` is no array of {own}") from None
        args[name] = array if array.ndim or name in scalars else np.full(pin.length, array)
    gradient = "gradient" in entry.check and "value" not in entry.check
    return Case(
        {name: args[name] for name in variant.args},
        purpose="gradient" if gradient else "values",
        layouts=(entry.layouts or ("contiguous",))[:1],
        every_form=bool(entry.forms),
        scalars=frozenset(scalars),
        lean=True,
    )


def strays(pin: Pin, failure: Failure) -> Array | bool:
    """Which wrong elements are at the pin, and are not its answer."""
    wrong = failure.about
    if not isinstance(wrong, Elements):
        return False
    pinned = complex(pin.got)
    with np.errstate(all="ignore"):
        same = np.isclose(wrong.got, pinned, rtol=pin.within, atol=0, equal_nan=True)
    return np.asarray((wrong.places == pin.index) & ~same)
