"""Finds the variant and the dtypes that the arguments of an API function name."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from harness.errors import HarnessError
from harness.numerics.dtypes import DTYPES, GROUPS, DType, expand
from harness.spec.catalogue import MAIN, Spec
from harness.spec.document import unknown
from harness.spec.model import Variant


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def variant_of(spec: Spec, name: str | None) -> Variant:
    if name not in (None, "main", *spec.variants):
        choices = [known or "main" for known in spec.variants]
        raise HarnessError(f"{spec.name}: {unknown('variant', str(name), choices)}")
    return spec.variants.get(name or MAIN, spec.variants[MAIN])


def dtypes_of(op: str, variant: Variant, wanted: Any) -> Sequence[DType]:
    """Those of the variant's that `wanted` covers. Each name in it must cover one."""
    stated = expand(variant.dtypes)
    own = stated if wanted is None else variant.possible_dtypes
    names = names_of(wanted)
    for name in names:
        if name not in DTYPES and name not in GROUPS:
            raise HarnessError(unknown("dtype", name, [*DTYPES, *GROUPS]))
        if wanted is not None and not set(own) & set(expand([name])):
            raise HarnessError(f"{op} has no {name}; its dtypes are {', '.join(map(str, stated))}")
    if not names:
        raise HarnessError("`dtypes` is empty; leave it out to have all of the spec's")
    return [dtype for dtype in own if wanted is None or dtype in expand(names)]


def names_of(dtypes: Any) -> list[str]:
    return [_name(dtype) for dtype in listed("all" if dtypes is None else dtypes)]


def _name(dtype: Any) -> str:
    """Of a name, or of a library's dtype such as `np.float32` or `torch.float32`."""
    if isinstance(dtype, type) and issubclass(dtype, np.generic):
        dtype = np.dtype(dtype)
    return str(getattr(dtype, "__name__", dtype)).rpartition(".")[2].lower()
