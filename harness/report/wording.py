"""Phrases that every view of a run shares, and the quoting that keeps data from being markup."""

import re

from harness.results.diff import JUDGED
from harness.results.model import RANKS, Finding, Results


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def rank_name(finding: Finding) -> str:
    return RANKS[finding.rank] if 0 <= finding.rank < len(RANKS) else "unranked"


def headline(results: Results) -> str:
    """The verdict. It never reads as a pass when part of the run is absent."""
    if not (results.findings or results.sweeps or any(c.status in JUDGED for c in results.cells)):
        return "Nothing was checked"
    new = sum(finding.status == "new" for finding in results.findings)
    known = len(results.findings) - new
    verdict = count(new, "new finding") if new else "No new findings" if known else "No findings"
    verdict += f", {known:,} known" if known else ""
    return f"{verdict}, in an incomplete run" if notices(results) or results.errors else verdict


def notices(results: Results) -> list[str]:
    """What is absent from a run that should be in it."""
    lines = [] if results.complete else ["The run was interrupted before it had checked every op."]
    for backend in results.backends:
        if backend.status == "missing":
            lines.append(f"{backend.name} is missing: {backend.reason or 'it delivered nothing'}.")
    return lines


def web_link(link: str | None) -> str | None:
    """`link`, if it is plainly an http(s) address. Other schemes can run code when followed."""
    plain = link and re.fullmatch(r"https?://[^\s<>\"`\\\x00-\x1f]+", link, re.IGNORECASE)
    return link if plain else None


def one_line(text: str, limit: int = 300) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def escape(text: str) -> str:
    """`text` as one line of Markdown that shows just those characters."""
    # An underscore inside a word is not emphasis, and op names are full of them.
    markup = r"[\\`*\[\]<>|~&#$!@]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(markup, r"\\\g<0>", " ".join(text.split()))


def code(text: str) -> str:
    """`text` as a Markdown code span."""
    text = " ".join(text.split())
    ticks = "`" * (_longest_ticks(text) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text or not text else f"`{text}`"


def code_block(text: str, language: str = "") -> str:
    fence = "`" * max(3, _longest_ticks(text) + 1)
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
