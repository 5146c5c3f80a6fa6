"""The kinds of value that spec files share, and the turning of validation errors into messages."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from harness.numerics.dtypes import DTYPES, GROUPS
from harness.spec.document import SpecError, Table, unknown

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


class Section(BaseModel):
    """A part of a spec file."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True
    )

    @model_validator(mode="wrap")
    @classmethod
    def _suggest_keys(cls, data: Any, handler: Callable[[Any], Any]) -> Any:
        try:
            return handler(data)
        except ValidationError as error:
            keys = [field.alias or name for name, field in cls.model_fields.items()]
            details: list[Any] = []
            for detail in error.errors():
                if detail["type"] == "too_short" and detail["input"] not in ([], ()):
                    continue  # It is short of valid items, each of which has its own error.
                message = _message(detail, keys)
                kind = PydanticCustomError("explained", "{text}", {"text": message})
                details.append({"type": kind, "loc": detail["loc"], "input": detail["input"]})
            raise ValidationError.from_exception_data(cls.__name__, details) from None


def _message(detail: Any, keys: list[str]) -> str:
    key = next((step for step in detail["loc"] if isinstance(step, str)), None)
    match detail["type"]:
        case "explained":
            return str(detail["msg"])
        case "extra_forbidden":
            return unknown("key", str(key), keys)
        case "missing":
            return f"`{key}` is missing"
        case "too_short":
            return f"`{key}` is empty"
        case "value_error":
            return str(detail["ctx"]["error"])
        case "literal_error":
            choices = detail["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return unknown(f"`{key}` value", str(detail["input"]), choices)
        case "model_type" | "dict_type":
            problem = "expected a mapping"
        case _:
            problem = detail["msg"].replace("Input should be", "expected")
    return f"{f'`{key}`: ' if key else ''}{problem}, not `{detail['input']}`"


def validate(model: type[M], table: Table) -> M:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        raise SpecError(*_problems(error, table)) from None


def _problems(error: ValidationError, table: Table) -> Iterator[str]:
    for detail in error.errors():
        yield f"{table.locate(*detail['loc'])}: {detail['msg']}"


def is_dtype_group(name: str) -> bool:
    return name.lower() in DTYPES or name.lower() in GROUPS


def _dtype_group(name: str) -> str:
    if not is_dtype_group(name):
        raise ValueError(unknown("dtype", name, [*DTYPES, *GROUPS]))
    return name.lower()


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def for_all(value: Any) -> Any:
    return value if isinstance(value, dict) else {"all": value}


DTypeGroup = Annotated[str, AfterValidator(_dtype_group)]
"""A dtype, or a group such as `float`."""

Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, where a single item may stand without brackets."""

ByDType = Annotated[dict[DTypeGroup, T], BeforeValidator(for_all)]
"""One value, or a value for each dtype group. The narrowest group that covers a dtype wins."""
