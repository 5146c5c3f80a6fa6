"""The conditions in known files: comparisons, written as in Python and never executed as Python."""

import ast
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from harness.spec.conditions.functions import ARITIES, OPERATORS
from harness.spec.document import unknown

LIMITS = ("eps", "tiny", "largest", "lowest", "inf", "pi")
RETURNED = ("got", "ulps", "share")
"""The names that speak of what the library returned."""

EVERYWHERE = "True == True"
"""What an empty region stands for."""

_DEEPEST = 60
_QUANTITY = re.compile(
    r"(size|ndim)\(\w+\)|(?P<abs>abs\()?(?P<body>\w+(\.(real|imag))?(?P<pair>\s*[-+*/]\s*\w+)?)(?(abs)\))"
)
_NODES = (
    ast.BoolOp, ast.And, ast.Or, ast.Not, ast.UnaryOp, ast.BinOp, ast.Compare, ast.Call, ast.Name,
    ast.Load, ast.Constant, ast.Attribute, ast.IfExp, *OPERATORS,
)  # fmt: skip


@cache
def parse(text: str) -> ast.expr:
    """Raises ValueError, with the cause, for anything but a condition or a part of one."""
    try:
        tree = ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise ValueError(f"`{text}` is not a condition such as abs(x) > 2 and y == 0") from None
    level: list[ast.AST] = [tree]
    for _ in range(_DEEPEST):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise ValueError("the condition is nested too deeply")
    for node in ast.walk(tree):
        if not isinstance(node, _NODES) or getattr(node, "attr", "real") not in ("real", "imag"):
            raise ValueError(f"a condition cannot use `{ast.unparse(node) or text}`")
        if isinstance(node, ast.Call):
            name = ast.unparse(node.func)
            if name not in ARITIES:
                raise ValueError(unknown("function", name, ARITIES))
            if len(node.args) != ARITIES[name]:
                raise ValueError(f"`{name}` takes {ARITIES[name]}, not {len(node.args)} arguments")
    return tree


def checked(text: str) -> str:
    """The text, if it is true or false of something. A bare number would be true of nearly all."""
    if not _is_test(parse(text)):
        raise ValueError(f"`{text}` compares nothing; write a condition such as abs(x) > 2")
    return text


def _is_test(node: ast.expr) -> bool:
    match node:
        case ast.BoolOp(values=parts):
            return all(map(_is_test, parts))
        case ast.UnaryOp(op=ast.Not(), operand=part):
            return _is_test(part)
        case ast.Call(func=ast.Name(id=name)):
            return name in ("isnan", "isinf", "isfinite", "signbit", "same_sign", "near", "all")
    return isinstance(node, ast.Compare)


def bounds_result(text: str) -> bool:
    """Whether every way of meeting the condition says something of what came back."""

    def bounds(node: ast.expr) -> bool:
        if isinstance(node, ast.BoolOp):
            return (any if isinstance(node.op, ast.And) else all)(map(bounds, node.values))
        return bool(names(ast.unparse(node)).intersection(RETURNED))

    return bounds(parse(text))


def names(text: str) -> set[str]:
    nodes = list(ast.walk(parse(text)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return {node.id for node in nodes if isinstance(node, ast.Name) and node not in called}


def from_ranges(region: Mapping[str, Any]) -> str:
    """The condition for a mapping from quantities to values and ranges."""
    tests = []
    for quantity, wanted in region.items():
        if not (parts := _QUANTITY.fullmatch(quantity)):
            raise ValueError(f"`{quantity}` is not a quantity such as x, abs(x.real), abs(x / y)")
        if parts["pair"]:
            quantity = quantity.replace(parts["body"], f"float64({parts['body']})")
        if not isinstance(wanted, list):
            test = f"{quantity} == {_literal(wanted)}"
            tests.append(f"isnan({quantity})" if wanted != wanted else test)
        elif [isinstance(end, int | float) for end in wanted] == [True] * 2 and (
            wanted[0] <= wanted[1]
        ):
            tests.append(f"{_literal(wanted[0])} <= {quantity} <= {_literal(wanted[1])}")
        else:
            raise ValueError(f"`{wanted}` is not a range; write [low, high], or one value")
    return " and ".join(tests) or EVERYWHERE


def _literal(value: Any) -> str:
    # An argument may be called `inf`.
    return repr(value).replace("inf", "1e999") if isinstance(value, float) else repr(value)
