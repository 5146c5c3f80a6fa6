"""The fourteen dtypes, and the groups by which specs name them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Kind = Literal["bool", "unsigned", "signed", "float", "complex"]
T = TypeVar("T")


@dataclass(frozen=True, eq=False, repr=False)
class DType:
    """A dtype. For a complex one, `precision` and `emax` describe each part."""

    name: str
    kind: Kind
    bits: int
    precision: int = 0
    emax: int = 0

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return named, (self.name,)

    @cached_property
    def numpy(self) -> np.dtype[Any]:
        return np.dtype(ml_dtypes.bfloat16 if self.name == "bfloat16" else self.name)

    @cached_property
    def inexact(self) -> bool:
        return self.kind in ("float", "complex")

    @cached_property
    def category(self) -> int:
        """bool < integer < float < complex."""
        return {"bool": 0, "unsigned": 1, "signed": 1, "float": 2, "complex": 3}[self.kind]

    @cached_property
    def real(self) -> "DType":
        return DTYPES[f"float{self.bits // 2}"] if self.kind == "complex" else self

    @cached_property
    def eps(self) -> float:
        return 2.0 ** (1 - self.precision) if self.inexact else 0.0

    @cached_property
    def smallest_normal(self) -> float:
        return 2.0 ** (1 - self.emax)

    @cached_property
    def smallest_subnormal(self) -> float:
        return self.smallest_normal * self.eps

    @cached_property
    def max(self) -> Any:
        if self.inexact:
            return (2 - self.eps) * 2.0**self.emax
        return 1 if self.kind == "bool" else int(np.iinfo(self.numpy).max)

    @cached_property
    def min(self) -> Any:
        if self.inexact:
            return -self.max
        return -self.max - 1 if self.kind == "signed" else 0

    @cached_property
    def groups(self) -> tuple[str, ...]:
        """The names that cover this dtype, narrowest first."""
        covering = [group for group, members in GROUPS.items() if self in members]
        return (self.name, *sorted(covering, key=lambda group: len(GROUPS[group])))


DTYPES: Mapping[str, DType] = {
    dtype.name: dtype
    for dtype in (
        DType("bool", "bool", 8),
        *(DType(f"int{bits}", "signed", bits) for bits in (8, 16, 32, 64)),
        *(DType(f"uint{bits}", "unsigned", bits) for bits in (8, 16, 32, 64)),
        DType("float16", "float", 16, 11, 15),
        DType("bfloat16", "float", 16, 8, 127),
        DType("float32", "float", 32, 24, 127),
        DType("float64", "float", 64, 53, 1023),
        DType("complex64", "complex", 64, 24, 127),
        DType("complex128", "complex", 128, 53, 1023),
    )
}
BOOL, INT64 = DTYPES["bool"], DTYPES["int64"]
FLOAT32, FLOAT64, COMPLEX128 = DTYPES["float32"], DTYPES["float64"], DTYPES["complex128"]
_BY_NUMPY = {dtype.numpy: dtype for dtype in DTYPES.values()}


def _of_kind(*kinds: Kind) -> tuple[DType, ...]:
    return tuple(dtype for dtype in DTYPES.values() if dtype.kind in kinds)


GROUPS: Mapping[str, tuple[DType, ...]] = {
    "half": (DTYPES["float16"], DTYPES["bfloat16"]),
    "signed": _of_kind("signed"),
    "unsigned": _of_kind("unsigned"),
    "int": _of_kind("signed", "unsigned"),
    "integral": _of_kind("bool", "signed", "unsigned"),
    "float": _of_kind("float"),
    "complex": _of_kind("complex"),
    "inexact": _of_kind("float", "complex"),
    "real": _of_kind("bool", "signed", "unsigned", "float"),
    "all": tuple(DTYPES.values()),
}


def named(name: str) -> DType:
    return DTYPES[name]


def dtype_of(array: Array) -> DType:
    return _BY_NUMPY[array.dtype]


def expand(names: Iterable[str]) -> tuple[DType, ...]:
    """The dtypes that any of these dtype or group names covers, in the usual order."""
    wanted = set(names)
    return tuple(dtype for dtype in DTYPES.values() if wanted.intersection(dtype.groups))


def pick(table: Mapping[str, T], dtype: DType) -> T | None:
    """The entry under the narrowest name that covers `dtype`."""
    return next((table[group] for group in dtype.groups if group in table), None)


def widen(array: Array) -> Array:
    """The same values in float64 or complex128. Integers and bools stay as they are."""
    kind = dtype_of(array).kind
    if kind not in ("float", "complex") or array.dtype.char in "dD":
        return array
    with np.errstate(invalid="ignore"):
        return array.astype(np.float64 if kind == "float" else np.complex128, copy=False)
