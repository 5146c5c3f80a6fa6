"""Works out how to call a user's function with a spec's arguments."""

import inspect
from collections.abc import Callable, Sequence
from inspect import Parameter
from typing import Any

from harness.errors import HarnessError

_ALSO_CALLED = {"axis": ("dim",), "axes": ("dims", "dim"), "keepdims": ("keepdim",)}
_BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (*_BY_POSITION, Parameter.KEYWORD_ONLY)


def call_text(
    function: Callable[..., Any], name: str, operands: Sequence[str], settings: Sequence[str]
) -> str:
    """A call with the operands, and with those of the settings that the function takes.

    Operands go in order, unless it has a parameter of each one's name. A setting goes to the
    parameter of its name, or else to the next one that has no default.
    """
    parameters = _parameters(function)
    if parameters is None:
        return f"{name}({', '.join([*operands, *settings])})"
    given = _assigned(parameters, operands, settings)
    unfilled = [p.name for p in parameters if p.default is p.empty and p.name not in given]
    if unfilled or not set(operands) <= set(given.values()):
        has = ", ".join(p.name for p in parameters)
        raise HarnessError(
            f"cannot call a function of ({has}) with the spec's arguments "
            f"({', '.join([*operands, *settings])}); wrap it in a lambda that takes those"
        )
    parts, in_order = [], True
    for parameter in parameters:
        in_order = in_order and parameter.name in given and parameter.kind in _BY_POSITION
        if parameter.name in given:
            text = given[parameter.name]
            parts.append(text if in_order else f"{parameter.name}={text}")
    return f"{name}({', '.join(parts)})"


def _parameters(function: Callable[..., Any]) -> list[Parameter] | None:
    """None for a function that does not say what it takes."""
    try:
        # A neural network module is called through a wrapper that takes anything.
        signature = inspect.signature(getattr(function, "forward", function))
    except (TypeError, ValueError):
        return None
    every = list(signature.parameters.values())
    if any(parameter.kind is Parameter.VAR_POSITIONAL for parameter in every):
        return None
    return [parameter for parameter in every if parameter.kind in _NAMED]


def _assigned(
    parameters: Sequence[Parameter], operands: Sequence[str], settings: Sequence[str]
) -> dict[str, str]:
    """For each parameter that gets one, its argument."""
    names = [parameter.name for parameter in parameters]
    given = {operand: operand for operand in operands} if set(operands) <= set(names) else {}
    for setting in settings:
        if own := next((n for n in (setting, *_ALSO_CALLED.get(setting, ())) if n in names), None):
            given.setdefault(own, setting)
    for argument in (*operands, *settings):
        free = [p for p in parameters if p.name not in given and p.kind in _BY_POSITION]
        wanted = free and (argument in operands or free[0].default is Parameter.empty)
        if wanted and argument not in given.values():
            given[free[0].name] = argument
    return given
