"""The bugs of a run: its findings, grouped by cause and with the worst first."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from harness.backends.record import Record
from harness.numerics.dtypes import DTYPES
from harness.results.causes import by_evidence
from harness.results.grouping import grouped
from harness.results.model import Finding, KnownNote
from harness.results.severity import SEVERITIES, Severity
from harness.results.spans import in_words


class Bug(Record):
    """It follows from the findings alone, so it is worked out again wherever it is shown."""

    id: str
    """The backend and the id of its known record, or else the id of its first finding."""
    backend: str
    ops: list[str]
    dtypes: list[str]
    status: Literal["new", "known"]
    severity: Severity
    summary: str
    findings: list[str]
    """Their ids. The first has the most telling witness, and gives the summary."""
    failing: str | None = None
    """The range of the inputs that were seen to fail, for the op and dtype of that witness."""
    only_form: str | None = None
    """The one form that fails, where the plain call is right."""


def bugs_of(findings: Iterable[Finding]) -> list[Bug]:
    """New before known. Known findings are grouped by their record, and new ones by evidence."""
    by_status = grouped(findings, lambda finding: finding.status == "known" and bool(finding.known))
    recorded = grouped(by_status[True], lambda finding: (finding.backend, _name(finding.known[0])))
    groups = [sorted(its, key=_order) for its in recorded.values()]
    for its in grouped(by_status[False], lambda finding: finding.status).values():
        groups += [sorted(group, key=_order) for group in by_evidence(its)]
    groups.sort(key=lambda group: (_gravity(group[0]), -len(group), group[0].id))
    return [_bug(group) for group in groups]


def _name(note: KnownNote) -> str:
    return note.id or note.why


def _gravity(finding: Finding) -> tuple[int, ...]:
    """Among those of one severity, what more programs would meet comes first."""
    stored = finding.witness.replay
    # A number that shrinking could not round fails only in a narrow place.
    narrow = any(re.fullmatch(r"-?\d*\.\d{5,}", value) for value in finding.witness.args.values())
    second_derivative = isinstance(stored, dict) and stored.get("order") in (2, 3)
    return (
        finding.status != "new",
        SEVERITIES.index(finding.severity),
        finding.rank != 0,
        not finding.everyday,
        narrow or second_derivative,
        finding.rank,
    )


def _order(finding: Finding) -> tuple[tuple[int, ...], bool, int, str]:
    """A summary that names a class of input would make a wider bug look narrow."""
    shown = " ".join(finding.witness.args.values())
    return _gravity(finding), finding.inputs != "ordinary", len(shown), finding.id


def _bug(findings: Sequence[Finding]) -> Bug:
    worst = findings[0]
    # The wrong values of a form that ignores its destination are only a consequence.
    copies = (f for f in findings if f.symptom == "returns copy" and f.op == worst.op)
    lead = next(copies, worst)
    of_op = [finding for finding in findings if finding.op == lead.op]
    forms = {form for finding in of_op for form in finding.forms}
    plain_is_right = any(note.startswith("right as ") for f in of_op for note in f.notes)
    alone = len(forms) == 1 and (plain_is_right or lead.symptom == "returns copy")
    record = lead.known[0].id if lead.status == "known" and lead.known else None
    dtypes = {dtype for finding in findings for dtype in finding.dtypes}
    return Bug(
        id=f"{lead.backend}/{record}" if record else lead.id,
        backend=lead.backend,
        ops=[lead.op, *sorted({finding.op for finding in findings} - {lead.op})],
        dtypes=[*(name for name in DTYPES if name in dtypes), *sorted(dtypes - set(DTYPES))],
        status=lead.status,
        severity=worst.severity,
        summary=lead.summary,
        findings=[lead.id, *(finding.id for finding in findings if finding is not lead)],
        failing=in_words(lead, of_op),
        only_form=forms.pop() if alone else None,
    )
