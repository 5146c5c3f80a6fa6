"""Counts and lists, short enough for a line."""

from collections.abc import Iterable


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(names: Iterable[str], most: int = 4) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - most:,} more" if len(distinct) > most else ""
    return ", ".join(distinct[:most]) + more


def one_line(text: str, limit: int = 300) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def gist(text: str) -> str:
    """Of a traceback, the line that says where and the line that says what."""
    first, *rest = text.strip().splitlines() or [""]
    return one_line(f"{first} ... {rest[-1]}" if rest else first)
