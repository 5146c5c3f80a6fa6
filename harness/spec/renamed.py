"""Gives today's name for a bundled function that a user's spec names as an earlier release did."""

import re
from functools import cache
from pathlib import Path

PACKAGES = {
    **dict.fromkeys(("inputs", "args", "domain"), "cases"),
    **dict.fromkeys(("oracle", "tolerance", "gradient", "relations"), "oracles"),
    "law": "samplers",
}
"""The keys that name functions, and the package in which each one looked for `module.name`."""

_REFERENCE = re.compile(r"(?:harness\.(\w+)\.(\w+):|(\w+)\.)(\w+)")


def current_name(key: str, reference: str) -> str:
    """`reference` itself, unless it is an earlier name for what `key` takes."""
    parts = _REFERENCE.fullmatch(reference)
    if parts is None:
        return reference
    module, name = f"{parts[1] or PACKAGES[key]}.{parts[2] or parts[3]}", parts[4]
    present = _table().get((module, name)) or _table().get((module, "*"))
    return present.replace("*", name) if present else reference


@cache
def _table() -> dict[tuple[str, str], str]:
    lines = Path(__file__).with_suffix(".txt").read_text().splitlines()
    rows = (line.split() for line in lines if line and not line.startswith("#"))
    return {(module, name): present for module, present, *names in rows for name in names or "*"}
