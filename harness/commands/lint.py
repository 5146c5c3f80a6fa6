"""`op-harness lint`."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from harness import config
from harness.backends.backend import BUILT_IN
from harness.backends.configured import configured
from harness.errors import HarnessError
from harness.spec import folders
from harness.spec.catalogue import Catalogue
from harness.spec.document import Place, SpecError, gathering, unknown
from harness.spec.forms import call_forms
from harness.spec.known import QUANTITY, Known, read_known


def lint(paths: Sequence[Path], declared: Sequence[Path]) -> int:
    """Prints every problem, and returns 1 if there are any."""
    declared = folders.with_bundled(declared)
    files = {file: path for path in map(Path.resolve, paths) for file in _files(path)}
    catalogue = cache(Catalogue)
    problems: list[str] = []
    for file, named in files.items():
        with gathering(problems):
            if file.suffix == ".toml":
                configured(config.read(file))
                continue
            home = _home(file, named, declared)
            part = folders.part_of(file, home) if home else "ops"
            known = catalogue(declared)
            with gathering(problems):
                known = catalogue((*declared, home)) if home else _with_neighbours(file, declared)
            _check(file, part, known)
    distinct = dict.fromkeys(problems)
    print(
        *distinct, f"{_count(len(distinct), 'problem')} in {_count(len(files), 'file')}", sep="\n"
    )
    return int(bool(problems))


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise HarnessError(f"cannot lint {path}: there is no such file or folder")
    found = folders.yaml_files(path) if path.is_dir() else [path]
    if not found:
        raise HarnessError(f"cannot lint {path}: it holds no .yaml or .yml file")
    if not folders.is_yaml(found[0]) and path.suffix != ".toml":
        raise HarnessError(f"cannot lint {path}: a spec's name must end in .yaml or .yml")
    return found


def _home(file: Path, named: Path, declared: Sequence[Path]) -> Path | None:
    """The spec folder that a file belongs to, declared or not."""
    for folder in sorted(declared, reverse=True):
        if file.is_relative_to(folder):
            return folder
    # The deepest layout is FOLDER/known/LIBRARY/OP.yaml, or FOLDER/ops/FAMILY/OP.yaml.
    for folder in file.parents[:2]:
        if folder.name in ("ops", *folders.PARTS):
            return folder.parent
    if named.is_dir():
        return named
    return file.parent if any((file.parent / part).is_dir() for part in folders.PARTS) else None


def _with_neighbours(file: Path, declared: Sequence[Path]) -> Catalogue:
    """For a loose file, whose folder may be anything: only the files beside it count as specs."""
    catalogue = Catalogue(declared)
    for neighbour in filter(folders.is_yaml, file.parent.iterdir()):
        catalogue.ops.setdefault(neighbour.stem, []).append(neighbour)
    return catalogue


def _check(file: Path, part: str, catalogue: Catalogue) -> None:
    if part == "ops":
        catalogue.spec_at(file)
    elif part == "templates":
        catalogue.check_template(file)
    elif part == "libraries":
        catalogue.profile(file.stem)
    elif problems := list(_known_problems(file, catalogue)):
        raise SpecError(*problems)


def _known_problems(file: Path, catalogue: Catalogue) -> Iterator[str]:
    """An entry with a misspelt name would match nothing, and say nothing about it."""
    for_one_op = file.parent.name != "known"
    library = file.parent.name if for_one_op else file.stem
    if library not in catalogue.libraries:
        yield f"{Place(file)}: the path names an {unknown('library', library, catalogue.libraries)}"
    for entry in read_known(file):
        place = Place(file, int(entry.place.rpartition(":")[2]))
        if for_one_op and entry.op != file.stem:
            yield f"{place}: an entry for `{entry.op}` is never read from {file.name}"
        elif entry.op not in catalogue.ops:
            yield f"{place}: {unknown('op', entry.op, catalogue.ops)}"
        elif library in catalogue.libraries:
            yield from (f"{place}: {problem}" for problem in _misnamed(entry, library, catalogue))


def _misnamed(entry: Known, library: str, catalogue: Catalogue) -> Iterator[str]:
    variants, profile = catalogue.spec(entry.op).variants, catalogue.profile(library)
    backends = BUILT_IN | configured(config.find(Path.cwd()))
    ours = [library, *(name for name, backend in backends.items() if backend.library == library)]
    forms = {form.name for v in variants.values() for form in call_forms(v, library, profile)}
    args = [name for variant in variants.values() for name in variant.args]
    quantities = (QUANTITY.fullmatch(text) for region in entry.where or () for text in region)
    measured = [q[part] for q in quantities for part in ("of", "name", "other") if q and q[part]]
    for what, names, choices in (
        ("backend", [n for n in entry.backends if not n.startswith(f"{library}:")], ours),
        ("variant", entry.variants, [name or "main" for name in variants]),
        ("form", entry.forms, forms),
        ("argument", entry.scalars, args),
        ("argument", measured, [*args, "result", "got"]),
    ):
        yield from (unknown(what, name, choices) for name in names or () if name not in choices)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
