"""The JSON Schema of a spec file, for editors. It follows the model, and adds its shorthands."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from harness.numerics.dtypes import DTYPES, GROUPS
from harness.spec import folders
from harness.spec.model import Tolerance, Variant

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_NULL: Schema = {"type": "null"}
_CLOSED: Schema = {"additionalProperties": False}
_DTYPES = [*GROUPS, *DTYPES]
_ARG: Schema = {
    "anyOf": [
        {"type": "string", "examples": ["array", "array | scalar", "axis", "axis | axes | none"]},
        {"type": "array", "minItems": 1},
    ]
}
# Most YAML parsers read `-inf`, and some `1e-5`, as text.
_NUMBER_AS_TEXT: Schema = {"type": "string", "pattern": r"^[-+]?(\.?\d|[iI]nf|[nN]a[nN])"}


def schema_text() -> str:
    return json.dumps(schema(folders.index([folders.BUNDLED], "libraries")), indent=1) + "\n"


def schema(libraries: Iterable[str]) -> Schema:
    made = Variant.model_json_schema(schema_generator=_AsWritten)
    keys = made["properties"]
    binding = keys.pop("libraries")["additionalProperties"]
    keys["like"] = _TEXT | {"description": "The template or the op that this spec builds on."}
    keys["also"] = {
        "description": "Further parameterizations, each with inputs and an oracle of its own.",
        "type": "object",
        "additionalProperties": {"anyOf": [{"$ref": "#"}, _NULL]},
    }
    keys |= dict.fromkeys(libraries, binding)
    for part in made["$defs"].values():
        if "anyOf" in part:
            # Pydantic adds it outside the alternatives, where it would forbid every key.
            del part["additionalProperties"]
    # A template may supply any key of these.
    for part in (made, made["$defs"]["Sampler"], made["$defs"]["Form"]["anyOf"][0]):
        part.pop("required", None)
    heading = {"title": "op-harness spec", "description": "One op, as docs/specs.md describes it."}
    return {"$schema": _AsWritten.schema_dialect, **made, **heading}


class _AsWritten(GenerateJsonSchema):
    """Widens the model's schema by what each of its `before` validators accepts."""

    def function_before_schema(self, schema: Any) -> Schema:
        full = self.generate_inner(schema["schema"])
        match schema["function"]["function"].__qualname__:
            case "_listed":
                return _either(full, full["items"])
            case "for_all" | "_returns":
                return _either(full, full["additionalProperties"])
            case "_tolerances":
                one = full["additionalProperties"]
                names = {"enum": [*_DTYPES, *Tolerance.model_fields]}
                grouped = {"patternProperties": {f"^({'|'.join(_DTYPES)})$": one}}
                return _either(one, {"type": "object", "propertyNames": names, **grouped})
            case "Arg._parse":
                return dict(_ARG)
            case "Support._parse":
                return _TEXT | {"examples": ["[0, inf)"]}
            case "Tolerance._parse":
                return _either(full | _CLOSED, _TEXT, {"type": "number", "minimum": 0})
            case "Form._parse" | "Binding._parse":
                return _either(full | _CLOSED, _TEXT)
        return full

    def function_after_schema(self, schema: Any) -> Schema:
        if schema["function"]["function"].__qualname__ == "_dtype_group":
            return {"enum": _DTYPES}
        return super().function_after_schema(schema)

    def float_schema(self, schema: Any) -> Schema:
        return _either(super().float_schema(schema), _NUMBER_AS_TEXT)

    def default_schema(self, schema: Any) -> Schema:
        """A key's default is whatever the template says."""
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}
