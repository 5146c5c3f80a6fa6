"""Turns a group of failures into a finding."""

import re
from collections.abc import Sequence

from harness.checks.subject import Subject
from harness.findings import reproducer
from harness.findings.ledger import Cause, Group, Ledger
from harness.findings.retrial import Retrial
from harness.findings.shrink import shrink
from harness.findings.witness import witness
from harness.numerics.dtypes import DTYPES
from harness.results.model import RANKS, Finding, KnownNote
from harness.spec.vocabulary import SYMPTOMS

_WHEN = {
    "nan argument": "when an input is NaN",
    "infinite argument": "when an input is infinite",
    "near overflow": "for very large inputs or results",
    "subnormal": "for subnormal inputs or results",
    "near zero": "for inputs near zero",
    "zero argument": "when an input is zero",
    "integer limit": "at an integer limit",
    "large integer": "for large integers",
    "empty": "for an empty input",
    "python scalar": "with a Python scalar",
    "mixed dtypes": "for operands of different dtypes",
    "extreme parameters": "for extreme parameters",
    "complex argument": "for complex inputs",
}
SEEN_ONCE = "seen once, and not again in three more tries"


def identifier(op: str, backend: str, cause: Cause) -> str:
    return "/".join((op, backend, *cause)).replace(" ", "-")


def finding(ledger: Ledger, group: Group, others: Sequence[Subject]) -> Finding:
    specimen, notes = group.witness, []
    subject, cause = specimen.subject, specimen.cause
    if specimen.failure.evidence(specimen.place).script is None:
        retrial = Retrial(ledger, specimen)
        notes = shrink(retrial)
        specimen = retrial.best
        if not retrial.confirmed:
            notes.append(SEEN_ONCE)
    new = [dtype.name for dtype, is_new in group.dtypes.items() if is_new]
    if new and group.entries:
        notes.append(f"a known entry covers part of this; the rest, in {', '.join(new)}, is new")
    entries = sorted(group.entries.values(), key=lambda entry: entry is not group.witness.entry)
    bugs = {(entry.id, entry.why, entry.link): entry for entry in entries}.values()
    rank, phrase = SYMPTOMS[cause.symptom]
    who = f"the gradient of {subject.op}" if cause.check == "gradient" else subject.op
    summary = " ".join(filter(None, [who, phrase, _WHEN.get(cause.inputs)]))
    record, call = subject.runner.worker.record, specimen.call
    evidence = specimen.failure.evidence(specimen.place)
    title = f"{summary} ({record.name}, {record.library} {record.version}, {call.dtype})"
    if SEEN_ONCE in notes:
        title += f". It was {SEEN_ONCE}, so this script may pass."
    name = identifier(subject.op, record.name, cause)
    return Finding(
        id=name,
        op=subject.op,
        backend=record.name,
        check=cause.check,
        symptom=cause.symptom,
        inputs=cause.inputs,
        rank=RANKS.index(rank),
        dtypes=[dtype.name for dtype in DTYPES.values() if dtype in group.dtypes],
        status="new" if new else "known",
        summary=summary,
        witness=witness(specimen, [other for other in others if other.name == subject.name]),
        repro=f"repro/{re.sub(r'[^A-Za-z0-9_]+', '-', name)}.py",
        script=evidence.script or reproducer.script(subject, call, evidence, title),
        forms=list(group.forms),
        notes=notes,
        max_ulp=max(filter(None, [group.max_ulp, specimen.max_ulp]), default=None),
        known=[KnownNote(why=b.why, link=b.link, id=b.id, severity=b.severity) for b in bugs],
    )
