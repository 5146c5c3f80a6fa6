"""Results as text: a job summary in Markdown, and a diff in plain text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import get_args

from harness.report.wording import code, count, escape, headline, notices, one_line, rank_name
from harness.results.diff import Diff, Gap, by_rank
from harness.results.model import CellStatus, Finding, Results

SHOWN = 15
"""Lines in one list of a job summary. The report has the rest."""

Entry = tuple[Finding, str]
"""A finding, and a remark on it."""


def summary(results: Results, diff: Diff | None = None) -> str:
    """A short Markdown page, for `$GITHUB_STEP_SUMMARY`."""
    blocks = [f"## op-harness: {headline(results)}"]
    if problems := [*notices(results), *(f"Harness error: {e}" for e in results.errors)]:
        blocks.append(_bullets([f":warning: {escape(_last_word(text))}" for text in problems]))
    if diff is not None:
        blocks += ["### Since the baseline", _tally(diff), *map(escape, diff.caveats)]
        for title, entries in _sections(diff):
            blocks += [f"**{title}**", _bullets([_markdown(*entry) for entry in entries])]
    if fresh := by_rank(finding for finding in results.findings if finding.status == "new"):
        blocks += ["### Findings that no known entry covers"]
        blocks += [_bullets([_markdown(finding, "") for finding in fresh])]
    if results.backends:
        blocks += ["### Cells", _backends(results)]
    blocks.append(f"Profile {escape(results.profile)}, seed {results.seed}.")
    return "\n\n".join(blocks) + "\n"


def diff_text(diff: Diff) -> str:
    """A whole diff, for a terminal or a log."""
    lines = [f"{old} (old) is compared with {new} (new)" for old, new in diff.pairs if old != new]
    for title, entries in _sections(diff):
        lines += ["", f"{title} ({len(entries)})"]
        for finding, remark in entries:
            lines.append(f"  {_subject(finding)}: {finding.summary}")
            lines += [f"    {remark}"] if remark else []
    if diff.not_compared:
        lines += ["", "Not compared", *(f"  {line}" for line in _gap_lines(diff.not_compared))]
    lines += ["", *diff.caveats, _tally(diff)]
    # Another machine's exception text must not be able to steer this terminal.
    printable = (re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", line) for line in lines)
    return "\n".join(printable).lstrip("\n") + "\n"


def _sections(diff: Diff) -> Iterable[tuple[str, list[Entry]]]:
    unseen = {finding.id for finding in diff.first_seen}
    sections = {
        "New": [(f, "the old run did not test this" if f.id in unseen else "") for f in diff.new],
        "Worse": [(change.new, change.how) for change in diff.worse],
        "Fixed": [(finding, "") for finding in diff.fixed],
        "Better": [(change.new, change.how) for change in diff.better],
        "Old findings not checked again": [(finding, "") for finding in diff.not_rechecked],
    }
    return ((title, entries) for title, entries in sections.items() if entries)


def _tally(diff: Diff) -> str:
    cells = sum(len(gap.dtypes) for gap in diff.not_compared)
    return (
        f"{len(diff.new)} new, {len(diff.fixed)} fixed, {len(diff.worse)} worse, "
        f"{len(diff.better)} better; {count(cells, 'cell')} not compared."
    )


def _gap_lines(gaps: Sequence[Gap]) -> Iterable[str]:
    ops = defaultdict(list)
    for gap in gaps:
        ops[gap.only_in, gap.backend, gap.dtypes].append(gap.op)
    for (side, backend, dtypes), names in ops.items():
        yield f"only the {side} run has {backend}, {' '.join(dtypes)}: {', '.join(names)}"


def _subject(finding: Finding) -> str:
    return f"{finding.op} on {finding.backend}, {' '.join(finding.dtypes)}"


def _markdown(finding: Finding, remark: str) -> str:
    where = escape(f"on {finding.backend}, {' '.join(finding.dtypes)}")
    what = escape(one_line(finding.summary) + (f"; {remark}" if remark else ""))
    return f"{code(finding.op)} {where}: {what} ({rank_name(finding)})"


def _last_word(text: str) -> str:
    """Of a traceback, the line that says where and the line that says what."""
    first, *rest = text.strip().splitlines()
    return one_line(f"{first} ... {rest[-1]}" if rest else first)


def _bullets(items: list[str]) -> str:
    more = [f"and {len(items) - SHOWN:,} more, in the report"] if len(items) > SHOWN else []
    return "\n".join(f"- {item}" for item in items[:SHOWN] + more)


def _backends(results: Results) -> str:
    statuses = get_args(CellStatus)
    cells = Counter((cell.backend, cell.status) for cell in results.cells)
    rows = [["backend", "version", *statuses], ["---", "---", *["---:"] * len(statuses)]]
    for backend in results.backends:
        version = (backend.version or "") if backend.status == "ran" else backend.status
        numbers = [f"{cells[backend.name, status]:,}" for status in statuses]
        rows.append([escape(backend.name), escape(version), *numbers])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
