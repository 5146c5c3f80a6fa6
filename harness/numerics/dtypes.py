"""The table of dtypes, and the groups by which specs name them."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from typing import Any, Literal, TypeVar

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
NumberKind = Literal["bool", "unsigned", "signed", "float", "complex"]
T = TypeVar("T")


@dataclass(frozen=True, eq=False, repr=False)
class DType:
    """The facts about a dtype. For a complex one, all but `bits` describe each part."""

    name: str
    kind: NumberKind
    bits: int
    max: Any
    """The largest finite value."""
    precision: int = 0
    emin: int = 0
    """The exponent of the smallest normal number."""
    emax: int = 0
    has_infinity: bool = False
    has_nan: bool = False
    has_negative_zero: bool = False
    travels_as_bits: bool = False
    """NumPy lacks it. The harness takes it from ml_dtypes, and a worker gets unsigned integers."""
    accumulates_in: str | None = None
    """The wider dtype in which kernels compute, if this one is only for storage."""

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return named, (self.name,)

    @cached_property
    def numpy(self) -> np.dtype[Any]:
        return np.dtype(getattr(ml_dtypes, self.name) if self.travels_as_bits else self.name)

    @cached_property
    def accumulator(self) -> "DType":
        return DTYPES[self.accumulates_in] if self.accumulates_in else self

    @cached_property
    def narrow(self) -> bool:
        """Whether it is a float that kernels widen before they compute."""
        return self.accumulates_in is not None

    @cached_property
    def enumerable(self) -> bool:
        """Whether it has few enough values for a case to hold them all."""
        return self.bits <= 16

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
        return 2.0**self.emin

    @cached_property
    def smallest_subnormal(self) -> float:
        return self.smallest_normal * self.eps

    @cached_property
    def min(self) -> Any:
        if self.inexact:
            return -self.max
        return -self.max - 1 if self.kind == "signed" else 0

    @property
    def facts(self) -> dict[str, Any]:
        """As builtin values, for a worker."""
        return asdict(self) | {"eps": self.eps, "smallest_normal": self.smallest_normal}

    @cached_property
    def groups(self) -> tuple[str, ...]:
        """The names that cover this dtype, narrowest first."""
        covering = [group for group, members in GROUPS.items() if self in members]
        return (self.name, *sorted(covering, key=lambda group: len(GROUPS[group])))

    @cached_property
    def governed_by(self) -> tuple[str, ...]:
        """The names whose rules hold for it. No wider group selects an 8-bit float, but what a spec
        says of all floats is true of those too."""
        return self.groups + (("float", "inexact", "real", "all") if self in FLOAT8 else ())


def ieee(name: str, bits: int, precision: int, **facts: Any) -> DType:
    """A float format that is laid out as IEEE 754's are, except where `facts` say otherwise."""
    emax = 2 ** (bits - precision - 1) - 1
    largest = (2 - 2.0 ** (1 - precision)) * 2.0**emax
    specials: dict[str, Any] = {"has_infinity": True, "has_nan": True, "has_negative_zero": True}
    return replace(
        DType(name, "float", bits, largest, precision, 1 - emax, emax), **specials | facts
    )


_AS_BITS: dict[str, Any] = {"accumulates_in": "float32", "travels_as_bits": True}
_UNSIGNED_ZERO = _AS_BITS | {"has_infinity": False, "has_negative_zero": False}
FLOAT8 = (
    ieee("float8_e4m3fn", 8, 4, emax=8, max=448.0, has_infinity=False, **_AS_BITS),
    ieee("float8_e4m3fnuz", 8, 4, emin=-7, **_UNSIGNED_ZERO),
    ieee("float8_e5m2", 8, 3, **_AS_BITS),
    ieee("float8_e5m2fnuz", 8, 3, emin=-15, **_UNSIGNED_ZERO),
)
DTYPES: Mapping[str, DType] = {
    dtype.name: dtype
    for dtype in (
        DType("bool", "bool", 8, max=1),
        *(DType(f"int{n}", "signed", n, max=2 ** (n - 1) - 1) for n in (8, 16, 32, 64)),
        *(DType(f"uint{n}", "unsigned", n, max=2**n - 1) for n in (8, 16, 32, 64)),
        ieee("float16", 16, 11, accumulates_in="float32"),
        ieee("bfloat16", 16, 8, **_AS_BITS),
        ieee("float32", 32, 24),
        ieee("float64", 64, 53),
        replace(ieee("complex64", 32, 24), kind="complex", bits=64),
        replace(ieee("complex128", 64, 53), kind="complex", bits=128),
        *FLOAT8,
    )
}
BOOL, INT64 = DTYPES["bool"], DTYPES["int64"]
FLOAT32, FLOAT64, COMPLEX128 = DTYPES["float32"], DTYPES["float64"], DTYPES["complex128"]
_BY_NUMPY = {dtype.numpy: dtype for dtype in DTYPES.values()}


def _of_kind(*kinds: NumberKind) -> tuple[DType, ...]:
    return tuple(dtype for dtype in DTYPES.values() if dtype.kind in kinds and dtype not in FLOAT8)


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
    "all": _of_kind("bool", "signed", "unsigned", "float", "complex"),
    "float8": FLOAT8,
}


def named(name: str) -> DType:
    return DTYPES[name]


def dtype_of(array: Array) -> DType:
    return _BY_NUMPY[array.dtype]


def expand(names: Iterable[str]) -> tuple[DType, ...]:
    """The dtypes that any of these dtype or group names covers, in the usual order."""
    return _expanded(frozenset(names))


@cache
def _expanded(names: frozenset[str]) -> tuple[DType, ...]:
    return tuple(dtype for dtype in DTYPES.values() if names.intersection(dtype.groups))


def governed(names: Iterable[str]) -> tuple[DType, ...]:
    """The dtypes for which a statement about these dtypes or groups holds."""
    stated = set(names)
    return tuple(dtype for dtype in DTYPES.values() if stated.intersection(dtype.governed_by))


def pick(table: Mapping[str, T], dtype: DType) -> T | None:
    """The entry under the narrowest name that covers `dtype`."""
    return next((table[group] for group in dtype.governed_by if group in table), None)


def widen(array: Array) -> Array:
    """The same values in float64 or complex128. Integers and bools stay as they are."""
    kind = dtype_of(array).kind
    if kind not in ("float", "complex") or array.dtype.char in "dD":
        return array
    with np.errstate(invalid="ignore"):
        return array.astype(np.float64 if kind == "float" else np.complex128, copy=False)
