"""Backends that a user's configuration or an installed package defines."""

import re
from collections.abc import Mapping
from dataclasses import replace
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from pydantic import Field

from harness.backends.backend import BUILT_IN, Backend, parse
from harness.config import Config
from harness.errors import HarnessError
from harness.spec.document import Place, Table
from harness.spec.fields import DTypeGroup, Section, Several, validate

ENTRY_POINTS = "op_harness.backends"


class Definition(Section):
    base: str
    adapter: str | None = Field(default=None, pattern=r"^[\w.]+:\w+$")
    library: str | None = None
    device: str | None = None
    python: str | None = None
    ssh: str | None = None
    env: dict[str, str] | None = None
    path: Several[str] | None = None
    threads: int | None = Field(default=None, gt=0)
    tf32: bool | None = None
    timeout: float | None = Field(default=None, gt=0)
    dispatch: str | None = None
    dtypes: Several[DTypeGroup] | None = None


def configured(config: Config) -> dict[str, Backend]:
    made: dict[str, Backend] = {}
    for point in entry_points(group=ENTRY_POINTS):
        try:
            table = dict(point.load())
        except Exception as error:
            raise HarnessError(
                f"cannot load the backend `{point.name}` from {point.value}: {error!r}"
            ) from None
        made[point.name] = _define(point.name, table, Place(Path(point.value)), made)
    for name, table in config.backends.items():
        lines = config.path.read_text(encoding="utf-8-sig").splitlines()
        header = re.compile(
            rf"backends\.\"?{re.escape(name)}\"?\s*\]|^\s*\"?{re.escape(name)}\"?\s*="
        )
        line = next((n for n, text in enumerate(lines, 1) if header.search(text)), 1)
        made[name] = _define(name, table, Place(config.path, line), made)
    return made


def _define(
    name: str, fields: Mapping[str, Any], place: Place, made: Mapping[str, Backend]
) -> Backend:
    if name in BUILT_IN or not re.fullmatch(r"[\w.-]+", name):
        raise HarnessError(
            f"{place}: `{name}` is built in, or is not made of letters, digits, `.`, `_` and `-`"
        )
    table = Table(place)
    for key, value in fields.items():
        table.put(key, value, place)
    given = validate(Definition, table).model_dump(exclude_none=True)
    try:
        base = parse(given.pop("base"), made)
    except HarnessError as error:
        raise HarnessError(f"{place}: {error}") from None
    given["env"] = {**base.env, **given.get("env", {})}
    if not given.get("ssh", base.ssh):
        folder = place.path.parent
        given["path"] = (*base.path, *(str(folder / step) for step in given.get("path", ())))
        if "/" in given.get("python", ""):
            given["python"] = str(folder / Path(given["python"]).expanduser())
    elif not base.ssh:
        given.setdefault("python", "python3")
    # Another library shares neither the bugs nor the documented differences of its base.
    bases = () if given.get("library", base.library) != base.library else (base.name, *base.bases)
    return replace(base, name=name, bases=bases, **given)
