"""The specs, profiles and known entries of some spec folders, each loaded when first needed."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from harness.errors import HarnessError
from harness.numerics.dtypes import DType, expand
from harness.spec import folders
from harness.spec.document import MAX_DEPTH, SpecError, Table, gathering, read_table, unknown
from harness.spec.fields import validate
from harness.spec.forms import call_forms
from harness.spec.imports import reaching
from harness.spec.known import Known, library_of, read_known
from harness.spec.listed_ops import listed, listing_problems, with_listed
from harness.spec.model import Variant
from harness.spec.profile import LibraryProfile
from harness.spec.templates import anchor, fill, overlay, plain, states_a_call, without_forms
from harness.spec.variants import build, partial_problems, without_blanks

MAIN = ""
"""The name of the variant that a spec's top level describes."""
_ANY_OP = "the_op"


@dataclass(frozen=True, eq=False)
class Spec:
    name: str
    path: Path
    variants: Mapping[str, Variant]
    table: Table

    @property
    def family(self) -> str:
        return self.path.parent.name

    @property
    def dtypes(self) -> tuple[DType, ...]:
        return expand(group for variant in self.variants.values() for group in variant.dtypes)

    def dtypes_on(
        self, library: str, profile: LibraryProfile, asked: Collection[str] = ()
    ) -> tuple[DType, ...]:
        """With the 8-bit floats that are `asked` for, or that the library offers the op in."""
        ways, bundled = profile.source.ways, self.path.is_relative_to(folders.BUNDLED)
        offered = ways.float8 if ways and ways.library == library and bundled else ()
        listed = not {self.name, self.family}.isdisjoint(offered)
        possible = {d.name for each in self.variants.values() for d in each.possible_dtypes}
        stated = [dtype.name for dtype in self.dtypes]
        return expand(possible if listed else [*stated, *possible.intersection(asked)])

    def as_yaml(self) -> str:
        return yaml.safe_dump(plain(self.table), sort_keys=False, default_flow_style=None, width=96)


class Catalogue:
    """The bundled specs, overlaid by those of further folders."""

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        self.folders = folders.with_bundled(extra)
        self.ops = folders.index(self.folders, "ops")
        self.templates = folders.index(self.folders, "templates")
        self.libraries = folders.index(self.folders, "libraries")
        self._tables: dict[Path, tuple[Table, list[str]]] = {}
        self._profiles: dict[str, LibraryProfile] = {}
        self._profile_tables: dict[str, Table] = {}
        self._specs: dict[Path, Spec] = {}
        self._known: dict[Path, list[Known]] = {}
        self._known_files = [p for folder in self.folders for p in folders.files(folder, "known")]

    def select(self, names: Sequence[str]) -> list[str]:
        missing = [unknown("op", name, self.ops) for name in names if name not in self.ops]
        if missing:
            raise HarnessError("\n".join(missing))
        return list(dict.fromkeys(names or self.ops))

    def load(self, ops: Iterable[str], libraries: Collection[str]) -> None:
        """Read all that these ops need, and report every bad file at once."""
        problems: list[str] = []
        for op in ops:
            with gathering(problems):
                self.spec(op)
            for library in libraries:
                with gathering(problems):
                    self.profile(library)
                    self.known(op, library)
        if problems:
            raise SpecError(*problems)

    def profile(self, library: str) -> LibraryProfile:
        if library not in self.libraries:
            raise HarnessError(unknown("library", library, self.libraries))
        if library not in self._profiles:
            table = self._profile_table(library)
            if problems := list(listing_problems(table, self.ops)):
                raise SpecError(*problems)
            self._profiles[library] = validate(LibraryProfile, table)
        return self._profiles[library]

    def _profile_table(self, library: str) -> Table:
        if library not in self._profile_tables:
            reading = _Reading([self.libraries], self._tables)
            table = reading.inherited(self.libraries[library][-1])
            if reading.problems:
                raise SpecError(*reading.problems)
            self._profile_tables[library] = table
        return self._profile_tables[library]

    def check_profile(self, library: str) -> None:
        """A form that it lists can only be checked against that op's spec."""
        self.profile(library)
        self.load(listed(self._profile_table(library)), ())

    def _with_listed(self, table: Table, op: str) -> Table:
        for library in self.libraries:
            # A profile that cannot be read is reported to those who use it, and stops no other.
            with gathering([]):
                table = with_listed(table, op, library, self._profile_table(library))
        return table

    def known(self, op: str, library: str) -> list[Known]:
        # The bundled files take seconds to read, and most say nothing of the op.
        files = [
            path
            for path in self._known_files
            if not path.is_relative_to(folders.BUNDLED) or op in _words_in(path)
        ]
        return [entry for entry in self._entries(library, files) if op in entry.op]

    def all_known(self, library: str) -> list[Known]:
        """The entries in `known/LIBRARY.yaml` and under `known/LIBRARY/`."""
        return self._entries(library, self._known_files)

    def _entries(self, library: str, files: Iterable[Path]) -> list[Known]:
        entries, problems = [], list[str]()
        for path in (path for path in files if library == library_of(path)):
            with gathering(problems):
                if path not in self._known:
                    self._known[path] = read_known(path)
                entries += self._known[path]
        if problems:
            raise SpecError(*problems)
        return entries

    def spec(self, name: str) -> Spec:
        return self.spec_at(self.ops[self.select([name])[0]][-1])

    def spec_at(self, path: Path) -> Spec:
        if path not in self._specs:
            reading = _Reading([self.templates, self.ops], self._tables, self.libraries)
            table = fill(reading.inherited(path), path.stem)
            variants, problems = {}, reading.problems
            with gathering(problems):
                for name, own in self._variant_tables(table, path, reading):
                    if reading.orphaned:
                        problems += partial_problems(own, path.stem, self.libraries)
                        continue
                    with gathering(problems):
                        variants[name] = self._variant(own, reading.namesake or path.stem)
            if problems:
                raise SpecError(*problems)
            table = without_blanks(table, reading.namesake or path.stem, self.libraries)
            self._specs[path] = Spec(path.stem, path, variants, table)
        return self._specs[path]

    def check_template(self, path: Path) -> None:
        reading = _Reading([self.templates, self.ops], self._tables, self.libraries)
        table = reading.inherited(path)
        found = partial_problems(table, _ANY_OP, self.libraries)
        # A function that is named after the op can only be looked for in that op's spec.
        unnamed = [text for text in found if not re.search(rf"function `\w*{_ANY_OP}", text)]
        if problems := reading.problems + unnamed:
            raise SpecError(*problems)

    def _variant_tables(
        self, table: Table, path: Path, reading: "_Reading"
    ) -> Iterator[tuple[str, Table]]:
        yield MAIN, self._with_listed(table.without("also"), reading.namesake or path.stem)
        also = table.get("also") or {}
        if not isinstance(also, dict) or not all(
            entry is None or isinstance(entry, Table) for entry in also.values()
        ):
            raise SpecError(f"{table.places['also']}: `also` maps names to parts of a spec")
        shared = table.without("also", "differs", "operator", *self.libraries)
        for name, entry in also.items():
            if entry is not None and "like" in entry:
                yield name, fill(reading.over_parent(entry, (path,)).without("also"), path.stem)
            elif entry is not None:
                yield name, overlay(shared, entry)

    def _variant(self, table: Table, op: str) -> Variant:
        variant = build(table, op, self.libraries, self.profile)
        files = {name: table.locate("imports", name).path for name in variant.imports}
        own = {
            name: reaching(variant.imports[name], file, self.folders)
            for name, file in files.items()
            if not file.is_relative_to(folders.BUNDLED)
        }
        if not own:
            return variant
        # CuPy can borrow a form that calls NumPy, but not one that calls somebody's own function.
        used = {
            name
            for library in variant.libraries
            for form in call_forms(variant, library, self.profile(library))
            for name in form.names
        }
        unstated = dict.fromkeys(self.libraries if used & own.keys() else ())
        changes = {"imports": variant.imports | own, "libraries": unstated | variant.libraries}
        return variant.model_copy(update=changes)


@cache
def _words_in(path: Path) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", path.read_text("utf-8")))


@dataclass
class _Reading:
    """The reading of one file and of those that it is `like`, which goes on after a fault."""

    parents: Sequence[Mapping[str, list[Path]]]
    """Where `like` looks for a name, in order."""
    cache: dict[Path, tuple[Table, list[str]]]
    libraries: Collection[str] = ()
    problems: list[str] = field(default_factory=list)
    orphaned: bool = False
    """Whether a template could not be had, so that a key may only seem to be missing."""
    namesake: str | None = None
    """The op whose forms a user's spec inherits, and so whose name they must go on calling."""

    def inherited(self, path: Path, chain: tuple[Path, ...] = ()) -> Table:
        if path not in self.cache:
            flaws: list[str] = []
            self.cache[path] = anchor(read_table(path, flaws), path.parent), flaws
        table, flaws = self.cache[path]
        self.problems += flaws
        return self.over_parent(table, (*chain, path))

    def over_parent(self, table: Table, chain: tuple[Path, ...]) -> Table:
        if "like" not in table:
            return table
        like, place, own = str(table["like"]), table.places["like"], table.without("like")
        candidates = [path for known in self.parents for path in reversed(known.get(like, []))]
        # A file may build on the bundled file of its own name, which it then replaces.
        parent = next((path for path in candidates if path not in chain), None)
        if parent is None or len(chain) > MAX_DEPTH:
            names = " -> ".join([*(path.stem for path in chain), like])
            if table["like"] is None:
                problem = "`like` is empty; name a template or an op"
            elif not candidates:
                problem = unknown("template", like, [n for known in self.parents for n in known])
            elif parent is None:
                problem = f"the templates form a cycle: {names}"
            else:
                problem = f"more than {MAX_DEPTH} files build on one another"
            self.problems.append(f"{place}: {problem}")
            self.orphaned = True
            return own
        base = self.inherited(parent, chain)
        if any(parent in ops.get(like, []) for ops in self.parents[1:]):
            base = fill(base, like)
            if like != chain[-1].stem and states_a_call(own, self.libraries):
                base = without_forms(base, self.libraries)
            elif not chain[-1].is_relative_to(folders.BUNDLED):
                self.namesake = self.namesake or like
        return overlay(base, own)
