"""Shapes with named dimensions, such as `..., 2*d`, and the expressions that a spec has on them."""

import ast
import builtins
import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from harness.errors import HarnessError

BATCH = "..."
"""Any number of leading dimensions."""

_SIDE = re.compile(r"(?:(\d+)\*)?([^\W\d]\w*)|(\d+)")


class Side(NamedTuple):
    factor: int
    name: str | None = None
    """None for a side that is always `factor` long, or that has an expression."""
    expression: str | None = None


Shape = tuple[Side, ...]


def parse(text: str) -> Shape:
    """Raises ValueError with the cause."""
    sides: list[Side] = []
    for word in (
        re.sub(r"\s*\*\s*", "*", text.replace("\N{HORIZONTAL ELLIPSIS}", BATCH))
        .replace(",", " ")
        .split()
    ):
        if word == BATCH and not sides:
            sides.append(Side(1, BATCH))
        elif (parts := _SIDE.fullmatch(word)) and int(parts[1] or parts[3] or 1):
            sides.append(Side(int(parts[1] or parts[3] or 1), parts[2]))
        else:
            raise ValueError(
                f"`{word}` in `{text}` is no dimension; write a name, a number, "
                "a multiple such as 2*d, or ... at the start"
            )
    return tuple(sides)


def parse_in_spec(text: str) -> Shape:
    """In a spec, a side may also be an expression such as `groups * c`."""
    nodes: list[ast.expr] = []
    try:
        whole = ast.parse(f"[{text}]", mode="eval").body
        nodes = whole.elts if isinstance(whole, ast.List) else []
    except SyntaxError:
        pass
    words = [ast.unparse(node) for node in nodes]
    computed = [bool(names_in(w)) and not _SIDE.fullmatch(w.replace(" * ", "*")) for w in words]
    if not any(computed) or BATCH in words[1:]:
        return parse(text)
    pairs = zip(words, computed, strict=True)
    return tuple(Side(1, None, word) if hard else parse(word)[0] for word, hard in pairs)


def spoken(name: str) -> str:
    """A dimension's name in a message."""
    return "the last leading dimension" if name == BATCH else name


def sized(shape: Shape, sizes: Mapping[str, Any], batch_rank: int) -> tuple[int, ...]:
    """Of several leading dimensions, the last has the size of `BATCH` and the others are short."""
    sides: list[int] = []
    for factor, name, expression in shape:
        if name == BATCH:
            sides += [min(sizes[name], 2)] * (batch_rank - 1) + [sizes[name]] * bool(batch_rank)
        elif expression:
            sides.append(int(evaluate(expression, sizes)))
        else:
            sides.append(factor * (sizes[name] if name else 1))
    return tuple(sides)


def names_of(shape: Shape) -> list[str]:
    """The dimensions and settings that a shape depends on, from its last side to its first."""
    each = (names_in(side.expression) if side.expression else [side.name] for side in shape[::-1])
    return [name for names in each for name in names if name]


def windows(
    sides: Sequence[int],
    kernel: Any,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: bool = False,
) -> int:
    """How many windows fit in an image. Each setting is one number, or one for each side."""
    if padding == "same":
        return math.prod(sides) * (stride in (1, (1,) * len(sides)))
    settings = (kernel, stride or kernel, 0 if padding == "valid" else padding, dilation)
    each = (given if isinstance(given, tuple) else [given] * len(sides) for given in settings)
    return math.prod(
        max((n + 2 * p - d * (k - 1) - 1 + (s - 1) * ceil_mode) // s + 1, 0)
        for n, k, s, p, d in zip(sides, *each, strict=True)
    )


_NAMES = {"windows": windows, "inf": math.inf}


@cache
def names_in(expression: str) -> tuple[str, ...]:
    """Those that it needs to be given. Raises SyntaxError."""
    nodes = list(ast.walk(ast.parse(expression.strip(), mode="eval")))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)} | _NAMES.keys()
    own |= {node.id for node in names if node in called and hasattr(builtins, node.id)}
    return tuple(dict.fromkeys(node.id for node in names if node.id not in own))


@cache
def _compiled(expression: str) -> Any:
    return compile(expression.strip(), "<spec>", "eval")


def evaluate(expression: str, names: Mapping[str, Any]) -> Any:
    """The expression is trusted code, as all of a spec is."""
    try:
        return eval(_compiled(expression), {**_NAMES, **names})
    except Exception as error:
        raise HarnessError(f"`{expression}`: {type(error).__name__}: {error}") from None
