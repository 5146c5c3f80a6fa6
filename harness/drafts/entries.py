"""Turns observed failures into the fields of a known entry: a region, and a bound on the result."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from harness.drafts import fit
from harness.drafts.observe import FailureKey, Observations, Observed
from harness.drafts.pinning import long_pin, pins
from harness.findings.inputs import CLASSES
from harness.findings.sighting import Sighting, thinned
from harness.results.grouping import grouped
from harness.worker.floats import ulp

Way = dict[str, Any]
"""One way in which a bug shows, as it is written under `explains`."""

_NAMES_ITS_RESULT = frozenset(["nan for a number", "zero for a number", "sign of zero"])
_ONE_CAUSE = ("wrong value", "inaccurate", "inaccurate part", "zero for a number")
"""Symptoms that one bug so often has together that they share a draft."""
_NARROWER, _TIGHTER = (0.1, 0.6), (0.02, 0.1, 0.1)
"""For a region and for a bound, the share of what is still inside that each next condition must
shut out. Regions with many conditions would describe the sample rather than the bug."""
_LOOSE = 0.3
"""A bound that lets in this share of other faults needs pins besides."""


def ways(keys: Sequence[FailureKey], found: Observations) -> list[Way]:
    """What goes under `explains`. Those that differ only in dtype or symptom are joined."""
    made = [_way(group, found) for group in _grouped(keys, found)]
    for field in ("dtypes", "symptom"):
        joined: dict[str, Way] = {}
        for way in made:
            first = joined.setdefault(repr(way | {field: None}), way)
            first[field] = list(dict.fromkeys(first[field] + way[field]))
        made = list(joined.values())
    return made


def cause(key: FailureKey) -> tuple[str, str]:
    return key.check, "wrong value" if key.symptom in _ONE_CAUSE else key.symptom


def _grouped(keys: Sequence[FailureKey], found: Observations) -> Iterator[list[FailureKey]]:
    """Each alone, unless a symptom is too rare to show its region without its relatives."""
    for group in grouped(keys, lambda key: (cause(key), key.dtype)).values():
        runs = min(len({one.run for one in found.failed[key]}) for key in group)
        yield from [group] if runs < found.runs else ([key] for key in group)


def _way(keys: list[FailureKey], found: Observations) -> Way:
    observed, key = [one for key in keys for one in found.failed[key]], keys[0]
    symptoms = [key.symptom for key in keys]
    passed = found.passed[key.dtype, bool(observed[0].call.wrt)]
    sample = fit.Sample([o.seen for o in observed], [o.run for o in observed], found.runs, passed)
    way: Way = {"check": key.check, "symptom": symptoms, "dtypes": [key.dtype.name]}
    way.update(_manner(observed, sample))
    way["where"] = fit.narrowest(list(_regions(observed[0], sample)), sample, _NARROWER)[0]
    if way["where"] is None:
        # Too few to test a region on. A wide one is still better than none.
        sizes = (f"max(abs({name}))" for name in observed[0].seen.scope.operands)
        untested = [fit.untested(size, fit.REGIONS[2], sample) for size in sizes]
        way["where"] = fit.narrowest(untested, sample, _NARROWER)[0]
    if observed[0].places is not None and not observed[0].impl.kind.pointwise:
        # Short lanes go in rows, which `passed` lacks, so it cannot show what a least size gains.
        floors = (_least_size(name, sample) for name in observed[0].seen.scope.operands)
        more = [floor for floor in floors if floor and floor not in (way["where"] or "")]
        way["where"] = fit.joined([*filter(None, [way["where"]]), *more])
    if observed[0].places is not None:
        way |= _bound(symptoms, observed, sample)
        if not (way["where"] or way.get("returns") or way.get("pins")):
            way["inputs"] = [
                CLASSES[n] for n in np.unique(np.concatenate([s.classes for s in sample.inside]))
            ]
    elif key.check == "distribution":
        share = fit.fitted("share", fit.LIMITS[:2], sample) or fit.untested(
            "share", fit.LIMITS[1], sample
        )
        drawn = fit.fitted("got", fit.RANGES, sample)
        way["returns"] = fit.narrowest([share, drawn], replace(sample, outside=[]), _TIGHTER)[0]
    else:
        way["message"] = _pattern({o.seen.message for o in observed})
    return {field: value for field, value in way.items() if value is not None}


def _manner(observed: Sequence[Observed], sample: fit.Sample) -> Iterator[tuple[str, Any]]:
    """The ways of calling, where the failure needs one that is not the plainest."""
    main = {o.impl.forms[0].name for o in observed}
    for field, plain in (("forms", main), ("layouts", {"contiguous"}), ("scalars", set())):
        values = [o.seen.call[field] - plain for o in observed]
        if all(values) and sample.is_steady(values):
            yield field, sorted(set().union(*values))
    for field, usual in (("variants", "main"), ("order", 0)):
        values = [o.seen.call[field] for o in observed]
        others = {value for seen in sample.outside for value in seen.call[field]} | {usual}
        if len(own := set().union(*values)) == 1 and others - own and sample.is_steady(values):
            yield field, own.pop()


def _regions(first: Observed, sample: fit.Sample) -> Iterator[str | None]:
    operands, impl = first.seen.scope.operands, first.impl
    for name in first.seen.scope.settings if impl.variant.sampler or operands else ():
        values: list[set[object]] = [
            {_plain(seen.scope.settings.get(name))} for seen in sample.inside
        ]
        every = set().union(*values)
        if name in impl.variant.args and ... not in every and sample.is_steady(values):
            yield " or ".join(sorted(f"{name} == {value!r}" for value in every)[:6])
    for name, rows in operands.items():
        yield from (f"{test}({name})" for test in ("isnan", "isinf"))
        quantities = [f"max(abs({name}))", f"min(abs({name}))", f"sum(abs({name}))"]
        if impl.kind.pointwise:
            parts = [f"{name}.real", f"{name}.imag"] if rows.dtype.kind == "c" else []
            quantities = [name, *parts, *(f"abs({each})" for each in (name, *parts))]
        yield from (fit.fitted(quantity, fit.REGIONS, sample) for quantity in quantities)
        yield from (f"{name} == 0", f"size({name}) == 0", f"ndim({name}) == 0")
        yield _least_size(name, sample)
    for a, b in itertools.combinations(operands if impl.kind.pointwise else (), 2):
        for quantity in (f"abs({a} / {b})", f"abs({a} * {b})", f"{a} - {b}"):
            yield fit.fitted(quantity, fit.REGIONS, sample)
        yield from (f"sign({a}) {test} sign({b})" for test in ("==", "!="))


def _least_size(name: str, sample: fit.Sample) -> str | None:
    return fit.fitted(f"size({name})", [fit.at_least], sample)


def _plain(setting: Any) -> object:
    """As a condition can name it, or else `...`."""
    value = getattr(setting, "name", setting)
    return value if isinstance(value, str | int | float | None) and value == value else ...


def _bound(symptoms: list[str], observed: Sequence[Observed], sample: fit.Sample) -> Way:
    if _NAMES_ITS_RESULT.issuperset(symptoms):
        return {}
    if symptoms == ["overflow"]:
        signed = fit.narrowest(["same_sign(got, result)"], replace(sample, outside=[]), _TIGHTER)
        return {"returns": signed[0]}
    some = sample.inside[:: 1 + len(sample.inside) // 20]
    sample = replace(sample, outside=[other for seen in some for other in _other_faults(seen)])
    operands, error = list(observed[0].seen.scope.operands), "abs(got - result)"
    limited = ["ulps"] * observed[0].seen.scope.dtype.inexact + [error, f"{error} / abs(result)"]
    limited += [f"{error} / max(abs({name}))" for name in operands]
    candidates = [
        *(f"got == {other}" for other in ("-result", *operands)),
        *(fit.fitted(quantity, fit.LIMITS, sample) for quantity in limited[:1]),
        *(fit.fitted(q, fit.RANGES, sample) for q in ("got / result", "got - result", "got")),
        *(fit.fitted(quantity, fit.LIMITS, sample) for quantity in limited[1:]),
        fit.fitted("abs(got)", fit.RANGES, sample),
        "same_sign(got, result)",
    ]
    returns, share = fit.narrowest(candidates, sample, _TIGHTER)
    if share > _LOOSE:
        candidates += [fit.untested(quantity, fit.LIMITS[2], sample) for quantity in limited]
        returns, share = fit.narrowest(candidates, sample, _TIGHTER)
    pinned = pins(observed) if share > _LOOSE else {}
    return {"returns": returns} | (pinned or ({} if returns else long_pin(observed)))


def _other_faults(seen: Sighting) -> Iterator[Sighting]:
    """The same elements, wrong in ways that the entry must not cover."""
    seen = thinned(seen, np.arange(len(seen.classes))[:: 1 + len(seen.classes) // 50])
    dtype = seen.scope.dtype
    with np.errstate(all="ignore"):
        got, right = (seen.scope.elements[name] + 0.0 for name in ("got", "result"))
        unit = ulp(np.abs(right), dtype.real) if dtype.inexact else np.inf
        fixed = [-got, 2 * got, np.full_like(got, 42), -right, right + 1, right + 1000]
        worse = [right + (got - right) * factor for factor in (8, 64)]
        for other in (*fixed, *worse, right * 1.05, right * 1.001):
            kept = np.flatnonzero((other != got) & (other != right) & (other == other))
            elements = {"got": other, "result": right, "ulps": np.abs(other - right) / unit}
            if len(kept):
                yield thinned(replace(seen, scope=replace(seen.scope, elements=elements)), kept)


def _pattern(messages: set[str]) -> str:
    """One that finds all of these texts, whatever numbers they quote."""
    patterns = set()
    for text in messages:
        pieces = re.split(r"-?\b\d[\d.e+-]*", text[:60])
        patterns.add(r"\S+".join(re.escape(piece).replace("\\ ", " ") for piece in pieces))
    if len(patterns) > 3:
        patterns = {f"^{re.escape(text.partition(' ')[0])}" for text in messages}
    return "|".join(sorted(patterns))
