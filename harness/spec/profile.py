"""A library's profile: what holds for all of its ops, and how its calls are spelt."""

import re
from typing import Annotated, Any, Literal

from packaging.specifiers import SpecifierSet
from pydantic import AfterValidator, Field, model_validator

from harness.numerics.dtypes import DTYPES
from harness.spec.document import unknown
from harness.spec.fields import ByDType, DTypeGroup, Section, Several, is_dtype_group
from harness.spec.known import Condition, Symptom
from harness.spec.model import CastClass, CastRule, Differs
from harness.spec.sampler import Sampling
from harness.spec.ways import Ways


class Borrowing(Section):
    library: str
    rename: dict[str, str] = {}
    differs: bool = False
    """Whether that library's documented differences hold for this one too."""


class Source(Section):
    """How a reproducer spells things in this library. `$device` is the backend's device."""

    setup: str = ""
    """Statements that every reproducer starts with. `$threads` is the backend's threads."""
    array: str
    full: str
    dtype: str
    dtypes: dict[str, str] = {}
    """The dtypes that `dtype` does not spell."""
    permute: str
    broadcast: str
    host: str
    """An expression that gives `$x` as a NumPy array."""
    shares: str | None = None
    default_device: str | None = None
    """A statement after which new arrays are made on `$device`."""
    precision: str | None = None
    """Statements that set an accelerator's precision as the adapter does. `$tf32` is a bool."""
    cpu: str | None = None
    """An expression that gives `$x`, which is on an accelerator, in the host's memory."""
    gradient: str | None = None
    """An expression for the gradient of the sum of `$call` by `$x`, if it has autograd.

    `$inner` is True where that gradient is itself differentiated.
    """
    complex_gradient: str | None = None
    """`$gradient` by a complex operand, with the slope along the imaginary axis as its imaginary
    part. Without this, no derivative that involves a complex number is checked."""
    ways: Ways | None = None


def _one_dtype(name: str) -> str:
    if name not in DTYPES:
        raise ValueError(unknown("dtype", name, DTYPES))
    return name


def _pattern(text: str) -> str:
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise ValueError(f"`{text}` is not a regular expression: {error}") from None


def _versions(text: str) -> str:
    return str(SpecifierSet(text))


def _two_groups(text: str) -> str:
    groups = [part.strip() for part in text.split("+")]
    if len(groups) != 2 or not all(map(is_dtype_group, groups)):
        raise ValueError(f"`{text}` is not two dtypes or groups, as in `uint64 + signed`")
    return "+".join(groups).lower()


OneDType = Annotated[str, AfterValidator(_one_dtype)]


class Promotion(Section):
    """Written as the name of a scheme, or as a mapping that says where it departs from one."""

    like: Literal["nep50", "categories", "lattice", "standard", "value-based"]
    pairs: dict[Annotated[str, AfterValidator(_two_groups)], OneDType | None] = {}
    """The common dtype of two different ones, in either order; `null` if there is none."""
    scalars: dict[Literal["int", "float", "complex"], OneDType] = {}
    """The dtype of a Python scalar that meets an array of a lower category."""

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, data: Any) -> Any:
        return {"like": data} if isinstance(data, str) else data

    def __hash__(self) -> int:
        return hash(self.like)


class Caveat(Section):
    """A general warning in a library's documentation. It lowers the severity of what it covers."""

    says: str = Field(min_length=1)
    link: str = Field(min_length=1)
    symptom: Several[Symptom] = Field(min_length=1)
    where: Condition
    """In it, `input` is the greatest magnitude among the operands."""


class LibraryProfile(Section):
    """What holds for a whole library."""

    imports: dict[str, str]
    promotion: Promotion
    results: dict[str, ByDType[str]] = {}
    """Named rules from the promoted dtype to the result's. A dtype they omit is kept."""
    per_operand: Several[str] = ()
    """The rules that apply to each operand before promotion."""
    casting: dict[CastClass, CastRule] = {}
    resizes_out: bool = False
    mixes_cpu_scalars: bool = False
    """Whether a 0-d array on the host may meet arrays on an accelerator."""
    mutable: bool = True
    spellings: dict[str, str] = {}
    """What its messages call a dtype, where that is not the dtype's name."""
    lacks: Several[DTypeGroup] = ()
    loose: Several[DTypeGroup] = ()
    """Dtypes that its promotion rules leave out. They meet no other, and may give a wider one."""
    saturates: dict[OneDType, Annotated[str, AfterValidator(_versions)]] = {}
    """The dtypes in which overflow gives the largest value, and in which releases."""
    lacks_layouts: Several[str] = ()
    refusals: Several[str] = ()
    """Patterns of the messages with which it says that an op has no kernel for a dtype."""
    edition: str | None = None
    """That of the Array API standard which it follows. A namespace is asked for it."""
    must_raise: Annotated[str, AfterValidator(_pattern)] = ""
    """A pattern of the reasons for which it must refuse an invalid call. By default, all."""
    borrows: Borrowing | None = None
    """The library whose forms it uses where a spec has none for it."""
    ops: dict[str, Any] = {}
    """For ops, separated by commas, the section that their specs would have for this library."""
    differs: tuple[Differs, ...] = ()
    caveats: tuple[Caveat, ...] = ()
    sampling: Sampling | None = None
    source: Source
