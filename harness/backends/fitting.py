"""Fits a library's profile to what one worker really has, and tests its adapter on the way."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from packaging.specifiers import SpecifierSet

from harness.backends.layouts import lay
from harness.backends.process import DiedError, Worker
from harness.backends.record import Traits
from harness.cases.case import LAYOUTS
from harness.numerics.dtypes import DTYPES, FLOAT8, FLOAT32, Array, DType, dtype_of, expand
from harness.spec.forms import COMMON_IMPORTS, free_names
from harness.spec.profile import LibraryProfile, Promotion
from harness.worker import wire

_asked: WeakKeyDictionary[Worker, dict[str, Any]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Fitted:
    profile: LibraryProfile
    """It lacks the dtypes in `faults` too, so that no call has them as a second operand."""
    faults: dict[DType, str] = field(default_factory=dict)
    """The dtypes that the adapter does not bring back unchanged, each with the cause."""
    warnings: tuple[str, ...] = ()


def fit(worker: Worker, profile: LibraryProfile) -> Fitted:
    if worker.record.status != "ran":
        return Fitted(profile)
    backend, lacking = worker.backend, expand(profile.lacks)
    owned = [dtype for dtype in DTYPES.values() if dtype not in lacking]
    troubles = {dtype: trouble for dtype in owned if (trouble := _round_trip(worker, dtype))}
    blame = f"the adapter {backend.adapter.lstrip('.')} fails a round trip"
    faults = {d: f"{blame}: {cause}" for d, (kind, cause) in troubles.items() if kind == "fault"}
    if not backend.adapter.startswith("."):
        # Somebody's own adapter need not know how the 8-bit floats travel.
        faults = {dtype: cause for dtype, cause in faults.items() if dtype not in FLOAT8}
    sound = [dtype for dtype in (FLOAT32, *owned) if dtype in owned and dtype not in troubles]
    layouts = [name for name in LAYOUTS if sound and name not in profile.lacks_layouts]
    views = {name: cause for name in layouts if (cause := _view(worker, profile, name, sound[0]))}
    changes = _changes(profile, worker.record.traits or Traits()) | {
        "saturates": _in_release(profile.saturates, worker.record.version),
        "lacks": (*profile.lacks, *(dtype.name for dtype in troubles)),
        "lacks_layouts": (*profile.lacks_layouts, *views),
    }
    warnings = (f"{backend.name} gets no {name} inputs: {cause}" for name, cause in views.items())
    return Fitted(profile.model_copy(update=changes), faults, tuple(warnings))


def _in_release(ranges: dict[str, str], version: str | None) -> dict[str, str]:
    # A nightly build already does what its release will.
    release = re.match(r"\d+(\.\d+)*", version or "")
    return {n: its for n, its in ranges.items() if not release or release[0] in SpecifierSet(its)}


def _ask(worker: Worker, job: str, payload: Any, blame: Callable[[str], Any] = str) -> Any:
    """The reply of a job that replies only on trouble. A worker is asked once."""
    asked, key = _asked.setdefault(worker, {}), repr(payload)
    if key not in asked:
        try:
            replies = list(worker.job(f".round_trip:{job}", payload))
        except DiedError as death:
            replies = [blame(death.cause)]
        asked[key] = replies[0] if replies else None
    return asked[key]


def _packed(array: Array) -> dict[str, Any]:
    return wire.pack(array, dtype_of(array).name)


def _round_trip(worker: Worker, dtype: DType) -> Any:
    values: list[Any] = [dtype.max, dtype.min, 0, 1, 1, 0]
    if dtype.inexact:
        values[2:] = [1 + dtype.eps, -0.0, np.inf, np.nan]
    if dtype.kind == "complex":
        values = [complex(a, b) for a, b in zip(values, reversed(values), strict=True)]
    matrix = np.array(values, dtype.numpy).reshape(2, 3)
    samples = [_packed(matrix), _packed(matrix[0, 0, ...])]
    return _ask(worker, "run", samples, lambda cause: ("fault", cause))


def _view(worker: Worker, profile: LibraryProfile, layout: str, dtype: DType) -> Any:
    array = np.array([[0, 1, 2]] * 2, dtype.numpy)
    laid = lay(array, layout, profile.source)
    if not (view := laid.view_of("_")):
        return None
    known, module = COMMON_IMPORTS | profile.imports, worker.backend.module
    imports = tuple(
        known[n].replace("$module", module) for n in sorted(free_names(view) & {*known})
    )
    sample = {"buffer": _packed(laid.buffer), "view": view, "expected": _packed(array)}
    return _ask(worker, "view", sample | {"imports": imports})


def _changes(profile: LibraryProfile, traits: Traits) -> dict[str, Any]:
    source = {"host": traits.host or profile.source.host}
    spelt = {"dtypes": traits.dtypes | profile.source.dtypes}
    changes: dict[str, Any] = {
        "edition": profile.edition or traits.edition,
        "mutable": profile.mutable and traits.mutable,
        "source": profile.source.model_copy(update=source | spelt),
    }
    if traits.promotion:
        changes["promotion"] = Promotion.model_validate(traits.promotion)
    if profile.promotion.like == "standard":
        changes["results"] = _with_defaults(profile.results, traits)
    return changes


def _with_defaults(results: dict[str, dict[str, str]], traits: Traits) -> dict[str, dict[str, str]]:
    """The standard states some results in terms of default dtypes, which a namespace chooses."""
    if traits.integer == "int32":
        narrow = {"signed": "int32", "unsigned": "uint32", "int64": "int64", "uint64": "uint64"}
        results = results | {"accumulated": results.get("accumulated", {}) | narrow}
    return {"int64": {"all": traits.index}} | results
