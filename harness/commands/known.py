"""`op-harness known`."""

import math
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from harness.results import store
from harness.results.model import BackendRecord, Finding, Results


def known(folder: Path, strict: bool) -> int:
    results = store.load(folder)
    backends = {backend.name: backend for backend in results.backends}
    drafts = defaultdict(list)
    for finding in results.findings:
        if finding.status == "new":
            backend = backends[finding.backend]
            drafts[backend.library].append(_draft(finding, backend))
    for library, entries in drafts.items():
        print(
            _comment(
                f"For known/{library}.yaml in a spec folder. Narrow each with `where`, and say why."
            )
        )
        print("\n".join(entries))
    stale = stale_text(results)
    print(stale or "Every known entry that applied has fired.", file=sys.stderr)
    return int(strict and bool(stale))


def _comment(text: str) -> str:
    return "# " + "".join(letter if letter.isprintable() else " " for letter in text)


def _draft(finding: Finding, backend: BackendRecord) -> str:
    entry: dict[str, Any] = {
        "op": finding.op,
        "backends": [finding.backend],
        "versions": ".".join((backend.version or "0").split(".")[:2]),
        "check": finding.check,
        "symptom": finding.symptom,
        "dtypes": finding.dtypes,
        "inputs": [finding.inputs],
    }
    if finding.symptom.startswith("inaccurate") and finding.max_ulp:
        entry["max_ulp"] = float(2 ** min(math.ceil(math.log2(finding.max_ulp)), 1023))
    if finding.symptom in ("raises", "refuses cast"):
        entry["message"] = re.escape(finding.witness.got[:40])
    entry["why"] = "TODO"
    witness = finding.witness
    arguments = ", ".join(f"{name} = {value}" for name, value in witness.args.items())
    seen = f"{witness.call} with {arguments}: got {witness.got}, expected {witness.expected}"
    return f"{_comment(seen)}\n{yaml.safe_dump([entry], sort_keys=False, default_flow_style=None)}"


def stale_text(results: Results) -> str:
    """An entry is stale when it applied on some backend, and fired on none."""
    fired = {use.entry for use in results.known if use.fired}
    stale = sorted({use.entry for use in results.known} - fired)
    return "\n  ".join(["Known entries that no longer fire:", *stale]) if stale else ""
