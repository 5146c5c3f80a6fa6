"""Gives results that were stored without `requests` those that their `command` spells out."""

import argparse
import re
import shlex

from harness.results.model import MOST_SHARDS, Request, Results, Shard
from harness.results.requests import share


def with_requests(results: Results) -> Results:
    """A merged run has a line of `command` for each of its parts."""
    lines = [_arguments(line) for line in results.command.splitlines()] or [_arguments("")]
    every = [backend.name for backend in results.backends]
    requests = []
    for line in lines:
        backends = [name.partition("@")[0] for name in line.backend]
        plain = len(lines) == 1 or not line.command
        shard = _shard(line.shard, line.ops)
        ops = share(line.ops, shard.index, shard.count) if shard else line.ops
        request = Request(
            backends=every if plain or not backends else backends,
            ops=ops or None,
            named=ops,
            seed=results.seed if plain else line.seed,
            profile=results.profile if plain else line.profile,
            replays=sorted({f.op for f in results.findings}) if line.baseline else [],
            known=not line.no_known,
            shard=shard,
            expect=line.expect,
            interrupted=not results.complete,
        )
        requests.append(request)
    folders = list(dict.fromkeys(folder for line in lines for folder in line.specs))
    return results.model_copy(update={"requests": requests, "spec_folders": folders})


def _arguments(line: str) -> argparse.Namespace:
    """Of a line that is neither `run` nor `sweep`, only the options that pytest has too."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for names in (("--backend", "-b"), ("--expect",), ("--specs", "--op-specs")):
        parser.add_argument(*names, action="append", default=[])
    for names in (("--workers", "-n"), ("--out",), ("--baseline",), ("--dtype",), ("--shard",)):
        parser.add_argument(*names)
    parser.add_argument("--profile", default="quick")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-known", "--op-no-known", action="store_true")
    parser.add_argument("--verbose", "-v", action="store_true")
    try:
        words = shlex.split(line)
        command = words[1] if words[:2] in (["op-harness", "run"], ["op-harness", "sweep"]) else ""
        ours = words[2:] if command else [word for word in words if word.startswith("--op-")]
        arguments, rest = parser.parse_known_args(ours)
    except (ValueError, argparse.ArgumentError):
        command, arguments, rest = "", parser.parse_args([]), []
    # What is left is flags, the two numbers of --between, and the ops.
    ops = [word for word in rest if re.fullmatch(r"(?!inf$|infinity$)[A-Za-z_][\w.-]*", word)]
    arguments.command, arguments.ops = command, list(dict.fromkeys(ops)) if command else []
    if command == "sweep":
        arguments.profile = "sweep"
    return arguments


def _shard(text: str | None, ops: list[str]) -> Shard | None:
    parts = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text or "")
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]) <= MOST_SHARDS:
        return None
    return Shard(index=int(parts[1]), count=int(parts[2]), ops=ops or None)
