"""What one backend must do: what the spec asks, as changed by the documented differences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from harness.numerics.dtypes import FLOAT8, DType, pick
from harness.spec.forms import binding_of, call_forms
from harness.spec.model import CastClass, CastRule, Policies, Returns, Tolerance, Variant
from harness.spec.profile import LibraryProfile
from harness.spec.sampler import Support


@dataclass(frozen=True)
class ValueContract:
    """The part of a contract on which the right answer depends. Backends that share it share
    their answers."""

    oracle: str
    nan: str
    inf: str
    signed_zero: str
    subnormals: str
    integer_overflow: str
    tolerance: Tolerance
    accumulator: str = "wide"
    saturating: tuple[str, ...] = ()
    """The dtypes in which a result that is too large becomes the largest."""

    def __hash__(self) -> int:
        """It is part of every cache key, and pydantic is slow to hash a tolerance."""
        return hash((self.oracle, self.nan, self.tolerance.ulp))


@dataclass(frozen=True, eq=False)
class Contract:
    terms: ValueContract
    formula: str | None
    """None where a difference changes the oracle or the tolerance, and has no formula itself."""
    returns: Returns
    casting: CastRule
    deterministic: bool
    views: bool
    support: Support | None
    bias: str | float
    sources: tuple[str, ...]
    """The sources of the differences about this op. One about a library would mark every cell."""


def contract(
    variant: Variant,
    names: Sequence[str],
    profile: LibraryProfile,
    form: str,
    dtype: DType,
    scalars: frozenset[str] = frozenset(),
) -> Contract:
    """The contract for work done in `dtype`. `names` are the library's, then the backend's."""
    binding = binding_of(variant, names[0], profile)
    assert binding is not None

    def uses(functions: Sequence[str]) -> bool:
        forms = call_forms(variant, names[0], profile)
        return any(f.name == form and f.functions.intersection(functions) for f in forms)

    if profile.borrows and profile.borrows.differs:
        names = [*names, profile.borrows.library]
    differences = [
        differs
        for differs in (*profile.differs, *variant.differs)
        if set(differs.for_) & set(names)
        and set(differs.dtypes) & set(dtype.governed_by)
        and (differs.forms is None or form in differs.forms)
        and (differs.scalars is None or scalars.intersection(differs.scalars))
        and (differs.calls is None or uses(differs.calls))
    ]
    layers: list[Policies] = [*reversed(differences), variant]

    def by_dtype(key: str, default: Any) -> Any:
        picked = (pick(getattr(layer, key), dtype) for layer in layers)
        return next((value for value in picked if value is not None), default)

    def stated(key: str, default: Any) -> Any:
        values = (getattr(layer, key, None) for layer in (*layers[:-1], binding, variant))
        return next((value for value in values if value is not None), default)

    casting = stated("casting", "unspecified")
    if casting in ("promoting", "non-promoting", "reduction"):
        casting = profile.casting.get(cast(CastClass, casting), "unspecified")
    tolerance = by_dtype("tolerance", Tolerance())
    if dtype in FLOAT8 and not any(set(each.tolerance) & set(dtype.groups) for each in layers):
        # It is computed in a wider float, whose few ULP can only decide how the result rounds.
        tolerance = tolerance.model_copy(update={"ulp": min(tolerance.ulp, 1)})
    terms = ValueContract(
        oracle=stated("oracle", ""),
        nan=by_dtype("nan", "oracle"),
        inf=by_dtype("inf", "oracle"),
        signed_zero=by_dtype("signed_zero", "oracle"),
        subnormals="keep" if dtype in FLOAT8 else by_dtype("subnormals", "keep"),
        integer_overflow=by_dtype("integer_overflow", "wrap"),
        tolerance=tolerance,
        accumulator=stated("accumulator", "wide"),
        saturating=tuple(profile.saturates),
    )
    deciding = next((d for d in layers if d.formula or d.oracle or d.tolerance), variant)
    return Contract(
        terms=terms,
        formula=deciding.formula,
        returns={"result": {}} | (variant.returns or {}) | stated("returns", {}),
        casting=casting,
        deterministic=stated("deterministic", True),
        views=stated("views", False),
        support=stated("support", None),
        bias=stated("bias", 0),
        sources=tuple(d.source for d in differences if d.calls or d in variant.differs),
    )
