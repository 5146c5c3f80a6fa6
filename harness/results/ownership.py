"""Tells our files from others of the same name: both are common, and `--out .` is easy to type."""

import json
import os
import re
from pathlib import Path

NAME = "results.json"
PAGE = "index.html"
ESSENTIAL = ("backends", "cells", "findings")
"""The keys that all results have, besides `format`."""

_OPENING = re.compile(rb'\{"format":\d+,"complete":(true|false),"command":"')
_SHORT_OPENINGS = [b'{"format":1,"complete":%s,"command":"' % word for word in (b"true", b"false")]


def foreign_file(out: Path) -> str | None:
    """The name of a file in `out` that writing results would replace, and that is not ours."""
    our_page = _is_report(out / PAGE)
    if os.path.lexists(out / NAME) and not _is_results(out / NAME, our_page):
        return NAME
    # Asked again, since another run may have written its page in the meantime.
    return PAGE if os.path.lexists(out / PAGE) and not _is_report(out / PAGE) else None


def _is_results(path: Path, beside_our_page: bool) -> bool:
    """True also of results that were cut short, which a new run may replace."""
    if not path.is_file():
        return False
    text = path.read_bytes()
    if any(opening.startswith(text) for opening in _SHORT_OPENINGS):
        return beside_our_page
    opens_as_ours = bool(_OPENING.match(re.sub(rb"\s", b"", text[:200])))
    # This spares a large run the seconds that parsing takes.
    if opens_as_ours and all(f'"{key}":'.encode() in text for key in ESSENTIAL):
        return True
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return opens_as_ours
    return (
        isinstance(data, dict)
        and type(data.get("format")) is int
        and all(isinstance(data.get(key), list) for key in ESSENTIAL)
    )


def _is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return b'name="generator" content="op-harness"' in file.read(1024)
