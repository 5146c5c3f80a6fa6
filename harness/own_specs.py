"""Keeps a mistake in a user's spec from passing as an op that the backend lacks.

For a bundled spec, a missing module or function means just that: the library is old, or small.
"""

from collections.abc import Iterable, Sequence

from harness.backends.process import DiedError, Worker
from harness.errors import HarnessError
from harness.results.model import Results
from harness.spec.catalogue import MAIN, Catalogue, Spec
from harness.spec.folders import BUNDLED
from harness.spec.forms import call_forms


def import_failure(worker: Worker, statements: Sequence[str]) -> str | None:
    try:
        causes = list(worker.job(".serve:try_imports", tuple(statements)))
    except DiedError as death:
        return death.cause
    return causes[0] if causes else None


def check_imports(spec: Spec, catalogue: Catalogue, workers: Iterable[Worker]) -> None:
    for worker in workers:
        backend = worker.backend
        profile = catalogue.profile(backend.library)
        for name, variant in spec.variants.items():
            used = {n for f in call_forms(variant, backend.library, profile) for n in f.names}
            for key in sorted(used & variant.imports.keys()):
                own = name != MAIN and key in (spec.table["also"][name].get("imports") or ())
                place = spec.table.locate(*(("also", name) if own else ()), "imports", key)
                if place.path.is_relative_to(BUNDLED) or worker.record.status != "ran":
                    continue
                statement = variant.imports[key].replace("$module", backend.module)
                if cause := import_failure(worker, [statement]):
                    raise HarnessError(f"{place}: {backend.name} cannot import `{key}`: {cause}")


def check_reached(spec: Spec, results: Results) -> Results:
    """A function that one backend lacks gets a warning. One that all lack is a misspelling."""
    if spec.path.is_relative_to(BUNDLED):
        return results
    judged = {cell.backend for cell in results.cells if cell.calls}
    absent = {
        f"{spec.table.place}: nothing was judged on {cell.backend}: {cell.reason}": None
        for cell in results.cells
        if cell.backend not in judged and (cell.reason or "").startswith("AttributeError")
    }
    if absent and not judged:
        raise HarnessError("\n".join(absent))
    return results.model_copy(update={"warnings": [*results.warnings, *absent]})
