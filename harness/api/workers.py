"""What `assert_conforms` and `assert_matches` share: a worker for a function, and a conclusion."""

import atexit
import contextlib
import os
import sys
import tempfile
import threading
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from harness.api import shipping
from harness.backends.backend import Backend
from harness.backends.process import Worker
from harness.cases.context import EFFORTS
from harness.errors import HarnessError
from harness.execute.own_specs import import_failure
from harness.execute.run import Folder
from harness.report import html, terminal
from harness.results.model import Results, Unjudged
from harness.results.verdict import decide
from harness.spec.document import unknown

_MOST_SHOWN = 5
_idle: dict[str, Worker] = {}
_lock = threading.Lock()


def check_arguments(
    functions: Sequence[object], checks: Sequence[str], known: Collection[str], profile: str
) -> None:
    if "op_harness_worker" in sys.modules:
        raise HarnessError("the check ran as its module was imported; call it from a function")
    for function in functions:
        if not callable(function):
            raise HarnessError(f"expected the function to check, not {function!r}")
    if profile not in EFFORTS:
        raise HarnessError(unknown("profile", profile, EFFORTS))
    if isinstance(checks, str):
        raise HarnessError(f"`checks` is a list, as in checks=[{checks!r}]")
    for check in set(checks) - set(known):
        raise HarnessError(unknown("check", check, known))


@contextlib.contextmanager
def warm(backend: Backend) -> Iterator[Worker]:
    """A worker that can import the user's modules. It keeps its library imported between checks.

    Each check still gets a new process, so that no state or edited module carries over.
    """
    if not backend.ssh:
        backend = replace(backend, path=(*backend.path, *shipping.own_folders()))
    environment = {key: value for key, value in os.environ.items() if key != "PYTEST_CURRENT_TEST"}
    key = repr((backend, environment, os.getpid(), Path.cwd()))
    with _lock:
        worker = _idle.pop(key, None)
        _close_idle()
    worker = worker or Worker(backend)
    try:
        yield worker
        worker.renew()
    except BaseException:
        worker.close()
        raise
    with _lock:
        _close_idle()
        _idle[key] = worker


@atexit.register
def _close_idle() -> None:
    while _idle:
        _idle.popitem()[1].close()


def start(worker: Worker, imports: tuple[str, ...]) -> None:
    name = worker.backend.name
    if worker.record.status != "ran":
        raise HarnessError(f"{name} cannot start: {worker.record.reason}")
    here = f"{sys.version_info.major}.{sys.version_info.minor}."
    if "pickle.loads" in imports[0] and not (worker.record.python or "").startswith(here):
        raise HarnessError(
            f"{name} runs on Python {worker.record.python}, which can only import the function; "
            "define it at the top level of a module that is not a test module or __main__"
        )
    if cause := import_failure(worker, imports):
        raise HarnessError(f"{name} cannot load the function: {cause}")


def conclude(
    results: Results,
    gaps: Iterable[Unjudged],
    title: str,
    out: Folder | None,
    notes: Sequence[str] = (),
) -> None:
    """Raises what the verdict calls for."""
    __tracebackhide__ = True
    results = results.model_copy(update={"unjudged": [*results.unjudged, *gaps]})
    verdict = decide(results)
    errors = [f"harness error in {error}" for error in results.errors[:1]]
    if out is None and verdict.new:
        out = tempfile.mkdtemp(prefix="op-harness-")
    if out is not None:
        html.publish(results, folder := Path(out))
    if verdict.new:
        (backend,), findings = results.backends, verdict.new
        blocks = [f"{title}: {len(findings)} finding{'s' * (len(findings) > 1)}"]
        blocks += [
            terminal.finding_text(finding, backend, folder) for finding in findings[:_MOST_SHOWN]
        ]
        blocks += [*errors, *(f"incomplete: {cause}" for cause in verdict.incomplete[:_MOST_SHOWN])]
        raise AssertionError("\n\n".join([*blocks, *notes, f"Report: {folder / 'index.html'}"]))
    if verdict.incomplete:
        raise HarnessError("\n".join([*verdict.incomplete, *errors]))
    for warning in results.warnings:
        warnings.warn(warning, stacklevel=3)
