"""The calls that must raise, which a spec states under `invalid` as changes to a valid one."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from harness.cases.case import Case
from harness.errors import HarnessError
from harness.kinds.formula.kind import Sized
from harness.spec.dimensions import evaluate, names_in


def of_sample(changes: Mapping[str, str], valid: Sized) -> Iterator[Case]:
    """A change is left out if it needs an array that is missing, or if it changes nothing."""
    names = {**valid.args, **valid.choice.sizes, "np": np}
    for why, change in changes.items():
        name, _, text = (part.strip() for part in change.partition("="))
        if any(names[used] is None for used in names_in(text)):
            continue
        value, before = evaluate(text, names), valid.args[name]
        if isinstance(value, np.ndarray):
            value = np.array(value, getattr(before, "dtype", value.dtype), order="C")
        if not np.array_equal(value, before):
            yield Case({**valid.args, name: value}, "invalid", every_form=True, note=why)


def of_another(
    changes: Mapping[str, str], valid: Sized, formula: Callable[[Case], object]
) -> Iterator[Case]:
    """With other settings a changed call may be valid, as a short input is under `ceil_mode`. So it
    must raise only if the formula fails on it too, and otherwise must only not crash."""
    for why, change in changes.items():
        with suppress(HarnessError):
            for case in of_sample({why: change}, valid):
                yield case if _fails(formula, case) else replace(case, purpose="undefined")


def _fails(formula: Callable[[Case], object], case: Case) -> bool:
    try:
        formula(case)
    except (HarnessError, IndexError, ValueError):
        return True
    except (ArithmeticError, KeyError):
        pass
    return False
