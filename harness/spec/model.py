"""The spec of an op, as it stands once its template is filled in."""

import ast
import re
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from harness.numerics.dtypes import DTYPES, FLOAT8, DType, expand
from harness.spec import dimensions
from harness.spec.dimensions import Shape
from harness.spec.document import unknown
from harness.spec.fields import ByDType, DTypeGroup, Section, Several, is_dtype_group
from harness.spec.sampler import Sampler, Support

NanPolicy = Literal[
    "oracle", "propagate", "omit", "as_value", "raise", "replace", "never", "unspecified"
]
CastRule = Literal["identical", "safe", "same_kind", "category", "unsafe", "unspecified"]
CastClass = Literal["promoting", "non-promoting", "reduction"]
Check = Literal["promotion", "casting", "errors", "gradient", "nan_policy"]
Extreme = Literal["huge", "tiny", "near the limit", "some NaN", "some infinite"]

_ARG_WORDS = ("array", "scalar", "axis", "axes", "none", "value")


class Arg(Section):
    """What an argument can be. Written as `array | scalar`, `array[bool]`, `array(n, d)`,
    `axis | none`, a list of choices, or the name of a function that makes its values."""

    kinds: frozenset[str] = frozenset()
    dtype: str | None = None
    choices: tuple[Any, ...] = ()
    maker: str | None = None
    shape: Shape | None = None

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, data: Any) -> Any:
        if isinstance(data, list) and data:
            return {"choices": [tuple(c) if isinstance(c, list) else c for c in data]}
        if not isinstance(data, str):
            raise ValueError("an argument is a kind, such as `array`, or a list of choices")
        parsed: dict[str, Any] = {"kinds": set()}
        for word in (part.strip() for part in data.split("|")):
            if shaped := re.fullmatch(r"(array(?:\[\w+\])?)\((.*)\)", word):
                word, parsed["shape"] = shaped[1], dimensions.parse_in_spec(shaped[2])
            if fixed := re.fullmatch(r"(array|scalar)\[(\w+)\]", word):
                word, parsed["dtype"] = fixed[1], fixed[2].lower()
                if parsed["dtype"] not in DTYPES:
                    raise ValueError(unknown("dtype", fixed[2], DTYPES))
            elif "." in word or ":" in word:
                word, parsed["maker"] = "array", word
            if word.lower() not in _ARG_WORDS:
                raise ValueError(unknown("kind of argument", word, _ARG_WORDS))
            parsed["kinds"].add(word.lower())
        return parsed

    @cached_property
    def operand(self) -> bool:
        """Whether it holds numbers for the op to work on, and is not a setting."""
        return bool(self.kinds & {"array", "scalar"})

    @property
    def optional(self) -> bool:
        """Whether it is an array with named dimensions that may be left out."""
        return self.shape is not None and "none" in self.kinds


class Tolerance(Section):
    """Written as `exact`, a number of ULPs, the name of a bound function, or a mapping."""

    ulp: float = Field(default=0, ge=0, allow_inf_nan=False)
    """0 asks for the correctly rounded result."""
    bound: str | None = None
    """A function that gives an absolute error, allowed on top of `ulp`."""
    norm: bool = False
    """Measure a complex result as a whole, and not each part against its own size."""

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, data: Any) -> Any:
        if isinstance(data, str):
            if data[:1].isdigit():
                raise ValueError(f"`{data}` is text; write ULPs as a bare number, such as 2.5")
            return {} if data == "exact" else {"bound": data, "ulp": 1}
        return {"ulp": data} if isinstance(data, int | float) else data


def _tolerances(data: Any) -> Any:
    if not isinstance(data, dict):
        return {"all": data}
    general = {key: value for key, value in data.items() if not is_dtype_group(key)}
    by_group = {key: value for key, value in data.items() if key not in general}
    return {"all": general, **by_group} if general else by_group


def _returns(data: Any) -> Any:
    single = not isinstance(data, dict) or all(map(is_dtype_group, data))
    return {"result": data} if single else data


Tolerances = Annotated[dict[DTypeGroup, Tolerance], BeforeValidator(_tolerances)]
Returns = Annotated[dict[str, ByDType[str]], BeforeValidator(_returns)]


class Form(Section):
    """One way to call the op. Written as a Python expression, or a mapping with `call`."""

    call: str
    gives: Several[str] | None = None
    """The outputs that it returns, in order; `_` for one that is not judged."""
    scalars: Several[str] | None = None
    """The `array | scalar` arguments for which it takes a Python scalar."""
    when: dict[str, Several[Any]] = {}
    """The settings that it takes: values, or the words `int`, `tuple` and `nonnegative`."""
    since: str = ""
    """The edition of the Array API standard that brought it, such as "2025.12"."""
    lacks: Several[DTypeGroup] = ()

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, data: Any) -> Any:
        return {"call": data} if isinstance(data, str) else data

    @field_validator("call")
    @classmethod
    def _is_expression(cls, call: str) -> str:
        try:
            ast.parse(call.strip(), mode="eval")
        except SyntaxError as error:
            raise ValueError(f"`{call}` is not one Python expression: {error.msg}") from None
        except (MemoryError, RecursionError):
            raise ValueError("the call is nested too deeply") from None
        return call.strip()


class Binding(Section):
    """How one library offers the op."""

    name: str | None = None
    """What `$name` stands for in the forms. The op's own name by default."""
    call: Form | None = None
    forms: dict[str, Form | None] = {}
    """More forms. One named `inplace...` writes to its first argument; one that uses `out`
    writes there. `null` removes one that the template gave."""
    kernels: dict[str, str | None] = {}
    """More forms: the main one, forward and backward, inside each of these context managers."""
    validates: bool = True
    """False when the library documents that it does not check its arguments."""
    gives: Several[str] | None = None
    scalars: Several[str] | None = None
    lacks: Several[DTypeGroup] = ()
    returns: Returns | None = None
    casting: CastRule | CastClass | None = None
    views: bool | None = None
    promotes: bool = True
    """False when the library documents one dtype for all the operands."""
    message: Several[Literal["op", "dtypes"]] = ()
    """What the message of a refused cast must name."""
    declines: Several[str] = ()
    """Patterns of the messages with which it turns down, by design, calls that the spec allows."""

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, data: Any) -> Any:
        return {"call": data} if isinstance(data, str) else data

    @field_validator("kernels")
    @classmethod
    def _are_expressions(cls, kernels: dict[str, str | None]) -> dict[str, str | None]:
        return {name: text and Form._is_expression(text) for name, text in kernels.items()}


class Policies(Section):
    """The terms of an op's contract that a documented difference can change."""

    nan: ByDType[NanPolicy] = {}
    inf: ByDType[Literal["oracle", "unspecified"]] = {}
    signed_zero: ByDType[Literal["oracle", "unspecified"]] = {}
    subnormals: ByDType[Literal["keep", "flush", "unspecified"]] = {}
    integer_overflow: ByDType[Literal["wrap", "unspecified"]] = {}
    tolerance: Tolerances = {}
    oracle: str | None = None
    formula: str | None = None
    """An expression over the arguments, from which answers, gradients and tolerances follow."""
    accumulator: Literal["wide", "same"] | None = None
    """Whether a formula's sums accumulate in float32 or wider, or in the dtype of the arrays."""
    returns: Returns | None = None
    casting: CastRule | CastClass | None = None
    deterministic: bool | None = None
    support: Support | None = None
    """The interval in which a sampler's draws lie."""
    bias: str | float | None = None
    """A formula for how far a sampler's distribution function may be off."""


class Differs(Policies):
    """A documented difference: it changes the contract for some backends, and is still tested."""

    for_: Several[str] = Field(alias="for")
    """Libraries or backends."""
    source: str = Field(min_length=1)
    """Where the library's documentation or a maintainer says so."""
    dtypes: Several[DTypeGroup] = ("all",)
    forms: Several[str] | None = None
    scalars: Several[str] | None = None
    """Arguments of which at least one is a Python scalar."""
    calls: Several[str] | None = None
    """Functions or methods, by their last name, of which the form uses at least one."""


class Variant(Policies):
    """One parameterization of an op: the spec itself, or an entry under its `also`."""

    inputs: str = "elementwise"
    """`elementwise`, `lanes`, `draws`, `distribution`, or a function that makes the cases."""
    args: dict[str, Arg]
    dtypes: Several[DTypeGroup] = Field(min_length=1)
    domain: str | None = None
    """A function that says which elements have a defined result. Others need only not crash."""
    points: Several[float] = ()
    """Values that matter to this op and do not follow from its oracle's signs and overflows."""
    longest: int | None = Field(default=None, gt=0)
    """A limit on the length of a lane, for an oracle that is slow."""
    sizes: dict[str, Several[Annotated[int, Field(gt=0)]]] = {}
    """The only sizes that some named dimensions have. They are crossed with the settings."""
    holds: dict[str, str] = {}
    """For some arguments, an expression that makes their values."""
    requires: str | None = None
    """A condition on dimensions and settings, which a valid call meets."""
    constants: Several[str] = ()
    """The arrays that have no gradient."""
    empty: Several[str] = ()
    """The dimensions that may be 0."""
    long: Several[str] = ()
    """The dimensions that are also tried past the largest float16."""
    extremes: Several[Extreme] = ()
    """The extreme values for which a formula's true result is owed."""
    invalid: dict[str, str] = {}
    """For each reason why a call must raise, the change to a valid call, as in `stride = 0`."""
    every_size: bool = True
    """Whether a quick run tries each named dimension at every block size. A nightly one does."""
    relations: Several[str] = ()
    """Functions that assert what must hold between the arguments and the outputs."""
    checks: Several[Check] = ()
    gradient: str | None = None
    """A function that states the derivative where the oracle's cannot be taken."""
    views: bool = False
    """Whether a result may share memory with an input."""
    sampler: Sampler | None = None
    operator: str | None = None
    """The function in Python's `operator` module that `$operator` stands for in the forms."""
    imports: dict[str, str] = {}
    """For each further name that the forms use, the statement that imports it."""
    libraries: dict[str, Binding | None] = {}
    differs: tuple[Differs, ...] = ()

    @cached_property
    def possible_dtypes(self) -> tuple[DType, ...]:
        """With the 8-bit floats, which an op of float16 takes when they are asked for."""
        takes = DTYPES["float16"] in expand(self.dtypes) and not self.sampler
        takes &= self.inputs != "distribution"
        return expand([*self.dtypes, *[dtype.name for dtype in FLOAT8] * takes])

    @cached_property
    def operands(self) -> tuple[str, ...]:
        return tuple(name for name, arg in self.args.items() if arg.operand)

    @cached_property
    def promoted(self) -> tuple[str, ...]:
        """The operands that decide the result's dtype."""
        return tuple(name for name in self.operands if self.args[name].dtype is None)

    @cached_property
    def dimensions(self) -> tuple[str, ...]:
        """The named ones, starting with the last of the first array of the op's own dtype."""
        args = sorted(self.args.values(), key=lambda arg: arg.dtype is not None)
        names = (name for arg in args for name in dimensions.names_of(arg.shape or ()))
        return tuple(dict.fromkeys(name for name in names if name not in self.args))

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        return tuple(self.returns or ["result"])
