"""Keeps a mistake in a user's spec from passing as an op that the backend lacks.

For a bundled spec, a missing module or function means just that: the library is old, or small.
"""

import fnmatch
from collections.abc import Iterable, Iterator, Sequence

from harness.backends.backend import Backend
from harness.backends.process import DiedError, Worker
from harness.errors import HarnessError
from harness.results.model import Results, Unjudged
from harness.spec.catalogue import MAIN, Catalogue, Spec
from harness.spec.document import Place, unknown
from harness.spec.folders import BUNDLED
from harness.spec.forms import call_forms


def import_failure(worker: Worker, statements: Sequence[str]) -> str | None:
    try:
        causes = list(worker.job(".serve:try_imports", tuple(statements)))
    except DiedError as death:
        return death.cause
    return causes[0] if causes else None


def check_requires(backend: Backend, catalogue: Catalogue) -> None:
    for pattern in backend.requires:
        if not fnmatch.filter(catalogue.ops, pattern):
            raise HarnessError(
                f"{backend.name} requires an {unknown('op', pattern, catalogue.ops)}"
            )


def check_imports(spec: Spec, catalogue: Catalogue, workers: Iterable[Worker]) -> None:
    for worker in workers:
        backend = worker.backend
        check_requires(backend, catalogue)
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
    """Adds to the results what a user's spec asks for, and no backend was made to do."""
    if spec.path.is_relative_to(BUNDLED):
        return results
    libraries = {backend.name: backend.library for backend in results.backends}
    covered = {(libraries[cell.backend], key) for cell in results.cells for key in cell.covered}
    gaps: dict[tuple[str, str], None] = {}
    warnings: dict[str, None] = {}
    for cell in results.cells:
        library = libraries[cell.backend]
        for key, said in cell.lacks.items():
            if not said.startswith(AttributeError.__name__):
                continue
            place = _own_form(spec, library, key)
            text = f"{place or spec.table.place}: the form `{key}` was never called: {said}"
            # Another release of the library may lack a function. One that all lack is misspelt.
            if (library, key) not in covered and (place or not covered):
                gaps[cell.backend, text] = None
            elif place:
                warnings[f"on {cell.backend}, {text}"] = None
    for backend, text in _unchecked_gradients(spec, results):
        gaps[backend, text] = None
    unjudged = [Unjudged(op=spec.name, backend=backend, cause=text) for backend, text in gaps]
    changes = {"unjudged": results.unjudged + unjudged, "warnings": [*results.warnings, *warnings]}
    return results.model_copy(update=changes)


def _own_form(spec: Spec, library: str, key: str) -> Place | None:
    """Where the user wrote this form, unless it is inherited from a bundled file or borrowed."""
    variant, _, form = key.rpartition("/")
    table = spec.table["also"].get(variant) if variant else spec.table
    if not (table and table.get(library)):
        return None
    place: Place = table.locate(library, *(["call"] if form == "function" else ["forms", form]))
    return None if place.path.is_relative_to(BUNDLED) else place


def _unchecked_gradients(spec: Spec, results: Results) -> Iterator[tuple[str, str]]:
    """A backward that says it is not implemented is no finding, and is no pass either."""
    place = spec.table.locate("checks")
    for backend in results.backends if not place.path.is_relative_to(BUNDLED) else ():
        cells = [cell for cell in results.cells if cell.backend == backend.name]
        said = [cell.lacks["gradient"] for cell in cells if "gradient" in cell.lacks]
        if said and not any("gradient" in cell.covered for cell in cells):
            yield backend.name, f"{place}: no gradient could be checked: {said[0]}"
