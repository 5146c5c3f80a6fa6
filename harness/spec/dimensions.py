"""Shapes with named dimensions, such as `..., 2*d`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

BATCH = "..."
"""Any number of leading dimensions."""

_SIDE = re.compile(r"(?:(\d+)\*)?([^\W\d]\w*)|(\d+)")


class Side(NamedTuple):
    factor: int
    name: str | None = None
    """None for a side that is always `factor` long."""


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


def sized(shape: Shape, sizes: Mapping[str, int], batch_rank: int) -> tuple[int, ...]:
    """Of several leading dimensions, the last has the size of `BATCH` and the others are short."""
    sides: list[int] = []
    for factor, name in shape:
        if name == BATCH:
            sides += [min(sizes[name], 2)] * (batch_rank - 1) + [sizes[name]] * bool(batch_rank)
        else:
            sides.append(factor * (sizes[name] if name else 1))
    return tuple(sides)
