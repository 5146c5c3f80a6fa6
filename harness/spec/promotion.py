"""The libraries' documented promotion and casting rules, written out so that none is asked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from typing import Literal

from harness.numerics.dtypes import (
    BOOL,
    COMPLEX128,
    DTYPES,
    FLOAT32,
    FLOAT64,
    GROUPS,
    INT64,
    DType,
    pick,
)
from harness.spec.model import CastRule
from harness.spec.profile import LibraryProfile, Promotion

BUILT_IN_RULES = ("same", "real", "complex", "unspecified")


@dataclass(frozen=True)
class Operand:
    dtype: DType
    shape: Literal["array", "0-d", "scalar"] = "array"

    def __str__(self) -> str:
        if self.shape == "scalar":
            return f"Python {('bool', 'int', 'float', 'complex')[self.dtype.category]}"
        return f"0-d {self.dtype}" if self.shape == "0-d" else self.dtype.name


@cache
def promote(rules: Promotion, operands: tuple[Operand, ...]) -> DType | None:
    """The common dtype under a library's rules, or None where they give none."""
    scheme, pair = rules.like, partial(_pair, rules)
    if scheme == "value-based" and _depends_on_values(operands):
        return None
    ranks = {"array": 0, "0-d": 1 if scheme == "categories" else 0, "scalar": 2}
    result: DType | None = None
    for rank in (0, 1, 2):
        tier = [_own(rules, operand) for operand in operands if ranks[operand.shape] == rank]
        if not tier:
            continue
        common = reduce(lambda a, b: a and b and pair(a, b), tier[1:], tier[0])
        if common is None:
            return None
        if result is not None and not _mixes(scheme, result, common):
            return None
        result = common if result is None else _with_weaker(result, common)
    return result


def _pair(rules: Promotion, a: DType, b: DType) -> DType | None:
    for groups, common in rules.pairs.items() if a is not b else ():
        one, other = groups.split("+")
        if any(one in x.groups and other in y.groups for x, y in ((a, b), (b, a))):
            return DTYPES[common] if common else None
    return _SCHEMES[rules.like](a, b)


def _depends_on_values(operands: Sequence[Operand]) -> bool:
    """Before NEP 50, the value of a scalar or a 0-d array could choose a narrow dtype's result."""
    arrays = {operand.dtype for operand in operands if operand.shape != "scalar"}
    if all(operand.shape == "array" for operand in operands):
        return False
    if any(operand.shape == "scalar" for operand in operands):
        return not arrays <= {FLOAT64, COMPLEX128}
    return len(arrays) > 1


def _own(rules: Promotion, operand: Operand) -> DType | None:
    if operand.shape != "scalar":
        return operand.dtype
    stated = {f"Python {kind}": DTYPES[name] for kind, name in rules.scalars.items()}
    if str(operand) in stated:
        return stated[str(operand)]
    floats = (FLOAT32, DTYPES["complex64"]) if rules.like == "categories" else (FLOAT64, COMPLEX128)
    return (BOOL, INT64, *floats)[operand.dtype.category]


def _with_weaker(strong: DType, weak: DType) -> DType:
    """A weak operand counts only when it is of a higher category."""
    if weak.category <= strong.category:
        return strong
    return complex_of(strong) if strong.kind == "float" else weak


def _mixes(scheme: str, strong: DType, weak: DType) -> bool:
    if scheme == "standard":
        return strong.category == weak.category or (strong.inexact and weak.kind != "bool")
    # In torch, float16 then gives a 32-bit complex dtype, which the harness does not cover.
    narrow_complex = strong.narrow and weak.kind == "complex"
    return not (scheme == "categories" and narrow_complex)


def complex_of(dtype: DType) -> DType:
    return COMPLEX128 if dtype.real is FLOAT64 else DTYPES["complex64"]


def holds(wide: DType, narrow: DType) -> bool:
    """Whether every value of `narrow` is a value of `wide`."""
    if wide.category < narrow.category:
        return False
    if not wide.inexact:
        return bool(wide.min <= narrow.min and narrow.max <= wide.max)
    if narrow.inexact:
        return bool(
            wide.precision >= narrow.precision
            and wide.max >= narrow.max
            and wide.smallest_subnormal <= narrow.smallest_subnormal
        )
    return bool(narrow.max <= 2**wide.precision)


def _smallest_holding(a: DType, b: DType) -> DType | None:
    if a is b:
        return a
    category = max(a.category, b.category)
    fitting = [d for d in GROUPS["all"] if d.category == category and holds(d, a) and holds(d, b)]
    return min(fitting, key=lambda d: (d.bits, d not in (a, b)), default=None)


def _nep50(a: DType, b: DType) -> DType:
    """NumPy: the smallest dtype that holds both, else the widest float."""
    return _smallest_holding(a, b) or (COMPLEX128 if 3 in (a.category, b.category) else FLOAT64)


def _by_category(a: DType, b: DType) -> DType | None:
    """torch: an integer never widens a float."""
    if a.inexact != b.inexact:
        return a if a.inexact else b
    return _smallest_holding(a, b)


def _lattice(a: DType, b: DType) -> DType:
    """JAX: as torch, except that uint64 with a signed integer is a float."""
    return _by_category(a, b) or FLOAT64


def _standard(a: DType, b: DType) -> DType | None:
    """The Array API standard: only among integers, and among floats."""
    related = a.category == b.category or (a.inexact and b.inexact)
    return _smallest_holding(a, b) if related else None


_SCHEMES: dict[str, Callable[[DType, DType], DType | None]] = {
    "nep50": _nep50,
    "value-based": _nep50,
    "categories": _by_category,
    "lattice": _lattice,
    "standard": _standard,
}


def apply_rule(rule: str, dtype: DType, profile: LibraryProfile) -> DType | None:
    """The result dtype that a `returns` rule gives for this promoted dtype."""
    rule = rule.lower()
    if rule in profile.results:
        step = pick(profile.results[rule], dtype) or "same"
        return DTYPES.get(step) or _built_in(step, dtype)
    return DTYPES.get(rule) or _built_in(rule, dtype)


def _built_in(rule: str, dtype: DType) -> DType | None:
    return {"same": dtype, "real": dtype.real, "complex": complex_of(dtype)}.get(rule)


def result_dtype(
    returns: Mapping[str, str], operands: Sequence[Operand], profile: LibraryProfile
) -> DType | None:
    common = promote(profile.promotion, tuple(operands))
    if common is None:
        return None
    rule = pick(returns, common) or "same"
    if rule in profile.per_operand and all(operand.shape != "scalar" for operand in operands):
        each = [apply_rule(rule, operand.dtype, profile) for operand in operands]
        return promote(profile.promotion, tuple(Operand(d) for d in each if d is not None))
    return apply_rule(rule, common, profile)


def may_cast(rule: CastRule, result: DType, destination: DType) -> bool | None:
    kinds = ("bool", "unsigned", "signed", "float", "complex")
    safe = _nep50(result, destination) is destination
    return {
        "identical": result is destination,
        "safe": safe,
        "same_kind": kinds.index(result.kind) <= kinds.index(destination.kind),
        "category": result.category <= destination.category,
        "unsafe": True,
    }.get(rule)
