"""Decides which backend of an old run is compared with which of a new one."""

from harness.results.model import Results


def pair(old: Results, new: Results) -> dict[str, str]:
    """Old backend name -> new: by name, or else where each run has one backend of a `base`."""
    old_ran, new_ran = ([b for b in run.backends if b.status == "ran"] for run in (old, new))
    pairs = {a.name: b.name for a in old_ran for b in new_ran if a.name == b.name}
    # A lane that both runs name is only ever itself, even where it is missing from one.
    old_names, new_names = ({b.name for b in run.backends} for run in (old, new))
    missing = {b.name for run in (old, new) for b in run.backends if b.status == "missing"}
    taken = pairs.keys() | (missing & old_names & new_names)
    for base in dict.fromkeys(b.base or b.name for b in old_ran):
        before, after = (
            [b.name for b in ran if (b.base or b.name) == base] for ran in (old_ran, new_ran)
        )
        if len(before) == len(after) == 1 and taken.isdisjoint(before + after):
            pairs[before[0]] = after[0]
    # A backend that no longer starts was still asked for, and its cells are lost.
    idle = {b.name for b in new.backends if b.status == "not run"}
    return pairs | {b.name: b.name for b in old_ran if b.name in idle and b.name not in pairs}
