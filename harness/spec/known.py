"""Entries for known upstream bugs. They are data: nothing in them is evaluated."""

import re
from pathlib import Path
from typing import Annotated, Any

from packaging.requirements import InvalidRequirement, Requirement
from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr, model_validator

from harness.spec.document import Place, SpecError, Table, read, unknown
from harness.spec.fields import DTypeGroup, Section, Several, validate
from harness.spec.vocabulary import SYMPTOMS, CheckName, InputClass

QUANTITY = re.compile(
    r"(?P<size>size|ndim)\((?P<of>\w+)\)"
    r"|(?P<abs>abs\()?(?P<name>\w+)(\.(?P<part>real|imag))?"
    r"(\s*(?P<operator>[-+*/])\s*(?P<other>\w+))?(?(abs)\))"
)


def _symptom(word: str) -> str:
    if word not in SYMPTOMS:
        raise ValueError(unknown("symptom", word, SYMPTOMS))
    return word


def _quantity(text: str) -> str:
    if not QUANTITY.fullmatch(text):
        raise ValueError(f"`{text}` is not a quantity such as x, abs(x), abs(x.real), abs(x / y)")
    return text


def _span(value: Any) -> Any:
    if isinstance(value, list) and not (
        len(value) == 2 and all(isinstance(v, int | float) for v in value) and value[0] <= value[1]
    ):
        raise ValueError(f"`{value}` is not a range; write [low, high], or one value")
    return value


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"`{text}` is not a regular expression: {error}") from None
    return text


def requirement(versions: str, library: str) -> Requirement:
    """`2.10` is that release series, `>=2.10,<2.14` a range, `scipy>=1.17` another package's."""
    versions = versions.strip()
    if versions[:1].isdigit():
        versions = f"=={versions.removesuffix('.*')}.*"
    return Requirement(versions if versions[:1].isalpha() else f"{library}{versions}")


def _versions(text: str) -> str:
    try:
        if requirement(text, "library").specifier:
            return text
    except InvalidRequirement:
        pass
    raise ValueError(f"`{text}` is not a version range such as 2.10, >=2.10,<2.14 or scipy>=1.17")


def _reason(text: str) -> str:
    if not text.strip() or text.strip().upper().startswith("TODO"):
        raise ValueError("`why` must say what is wrong, in a sentence")
    return text


Region = dict[Annotated[str, AfterValidator(_quantity)], Annotated[Any, BeforeValidator(_span)]]


class Known(Section):
    """One upstream bug. A failure must meet every condition that the entry gives."""

    op: str
    backends: Several[str] = Field(min_length=1)
    versions: Annotated[str, AfterValidator(_versions)]
    check: Several[CheckName] = Field(min_length=1)
    symptom: Several[Annotated[str, AfterValidator(_symptom)]] = Field(min_length=1)
    dtypes: Several[DTypeGroup] = Field(min_length=1)
    inputs: Several[InputClass] | None = None
    where: Several[Region] | None = None
    """Regions, each a value or a range for some quantities. Being in any one is enough."""
    max_ulp: float | None = None
    variants: Several[str] | None = None
    """Names under `also`, or `main`."""
    forms: Several[str] | None = None
    layouts: Several[str] | None = None
    scalars: Several[str] | None = None
    """Arguments of which at least one is a Python scalar."""
    destinations: Several[DTypeGroup] | None = None
    order: int | None = None
    """Which derivative."""
    message: Annotated[str, AfterValidator(_pattern)] | None = None
    """A pattern to find in what the backend raised or returned."""
    dispatch: Several[str] | None = None
    why: Annotated[str, AfterValidator(_reason)]
    link: str | None = None
    _place: str = PrivateAttr(default="")

    @property
    def place(self) -> str:
        return self._place

    @model_validator(mode="after")
    def _is_narrow(self) -> "Known":
        if {"value", "gradient"} & set(self.check) and not (self.inputs or self.where):
            raise ValueError("an entry for wrong values needs `inputs` or `where`")
        if "inaccurate" in self.symptom and self.max_ulp is None:
            raise ValueError("an entry for `inaccurate` needs `max_ulp`")
        return self


def read_known(path: Path) -> list[Known]:
    tables = read(path) or []
    if not isinstance(tables, list) or not all(isinstance(table, Table) for table in tables):
        raise SpecError(f"{Place(path)}: expected a list of entries, each starting with `- `")
    entries, problems = [], list[str]()
    for table in tables:
        if "op" not in table and path.parent.name != "known":
            table.put("op", path.stem, table.place)
        try:
            entry = validate(Known, table)
        except SpecError as error:
            problems += error.problems
        else:
            inside = path.parts[len(path.parts) - 1 - path.parts[::-1].index("known") :]
            entry._place = f"{'/'.join(inside)}:{table.place.line}"
            entries.append(entry)
    if problems:
        raise SpecError(*problems)
    return entries
