"""The specs, profiles and known entries of some spec folders, each loaded when first needed."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from harness.errors import HarnessError
from harness.numerics.dtypes import DType, expand
from harness.spec import folders
from harness.spec.document import SpecError, Table, gathering, read_table, unknown
from harness.spec.fields import validate
from harness.spec.forms import substitute
from harness.spec.known import Known, read_known
from harness.spec.model import Profile, Variant
from harness.spec.references import reference_problems
from harness.spec.templates import anchor, fill, overlay, plain

MAIN = ""
"""The name of the variant that a spec's top level describes."""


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

    def as_yaml(self) -> str:
        return yaml.safe_dump(plain(self.table), sort_keys=False, default_flow_style=None, width=96)


class Catalogue:
    """The bundled specs, overlaid by those of further folders."""

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        self.folders = folders.with_bundled(extra)
        self.ops = folders.index(self.folders, "ops")
        self.templates = folders.index(self.folders, "templates")
        self.libraries = folders.index(self.folders, "libraries")
        self._tables: dict[Path, Table] = {}
        self._profiles: dict[str, Profile] = {}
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

    def profile(self, library: str) -> Profile:
        if library not in self.libraries:
            raise HarnessError(unknown("library", library, self.libraries))
        if library not in self._profiles:
            table = self._inherited(self.libraries[library][-1], [self.libraries], ())
            self._profiles[library] = validate(Profile, table)
        return self._profiles[library]

    def known(self, op: str, library: str) -> list[Known]:
        """The entries in `known/LIBRARY/OP.yaml` and `known/LIBRARY.yaml` that are about `op`."""
        entries = []
        for path in self._known_files:
            if (path.parent.name, path.stem) in ((library, op), ("known", library)):
                if path not in self._known:
                    self._known[path] = read_known(path)
                entries += [entry for entry in self._known[path] if entry.op == op]
        return entries

    def spec(self, name: str) -> Spec:
        return self.spec_at(self.ops[self.select([name])[0]][-1])

    def spec_at(self, path: Path) -> Spec:
        if path not in self._specs:
            table = fill(self._inherited(path, [self.templates, self.ops], ()), path.stem)
            variants, problems = {}, list[str]()
            for name, variant_table in self._variant_tables(table, path):
                with gathering(problems):
                    variants[name] = self._variant(variant_table, path.stem)
            if problems:
                raise SpecError(*problems)
            self._specs[path] = Spec(path.stem, path, variants, table)
        return self._specs[path]

    def _inherited(
        self, path: Path, parents: Sequence[Mapping[str, list[Path]]], chain: tuple[Path, ...]
    ) -> Table:
        if path not in self._tables:
            self._tables[path] = anchor(read_table(path), path.parent)
        return self._over_parent(self._tables[path], parents, (*chain, path))

    def _over_parent(
        self, table: Table, parents: Sequence[Mapping[str, list[Path]]], chain: tuple[Path, ...]
    ) -> Table:
        if "like" not in table:
            return table
        like, place = str(table["like"]), table.places["like"]
        candidates = [path for known in parents for path in reversed(known.get(like, []))]
        if not candidates:
            raise SpecError(f"{place}: {unknown('template', like, [n for p in parents for n in p])}")
        # A file may build on the bundled file of its own name, which it then replaces.
        parent = next((path for path in candidates if path not in chain), None)
        if parent is None:
            cycle = " -> ".join([*(path.stem for path in chain), like])
            raise SpecError(f"{place}: the templates form a cycle: {cycle}")
        base = self._inherited(parent, parents, chain)
        if parent in self.ops.get(like, []):
            base = fill(base, like)
        return overlay(base, table.without("like"))

    def _variant_tables(self, table: Table, path: Path) -> Iterator[tuple[str, Table]]:
        yield MAIN, table.without("also")
        also = table.get("also") or {}
        if not isinstance(also, dict) or not all(
            entry is None or isinstance(entry, Table) for entry in also.values()
        ):
            raise SpecError(f"{table.places['also']}: `also` maps names to parts of a spec")
        shared = table.without("also", "differs", "operator", *self.libraries)
        for name, entry in also.items():
            if entry is not None and "like" in entry:
                own = self._over_parent(entry, [self.templates, self.ops], (path,))
                yield name, fill(own.without("also"), path.stem)
            elif entry is not None:
                yield name, overlay(shared, entry)

    def _variant(self, table: Table, op: str) -> Variant:
        table = fill(table, op)
        nested = table.without(*self.libraries)
        sections = Table(table.place)
        for library in self.libraries:
            if library in table:
                section = table[library]
                name = section.get("name") if isinstance(section, dict) else None
                filled = substitute(section, str(name or op), table.get("operator"))
                sections.put(library, filled, table.places[library])
        nested.put("libraries", sections, table.place)
        keys = [*Variant.model_fields, *self.libraries, "like", "also"]
        strays = [key for key in nested if key not in keys]
        problems = [f"{table.places[key]}: {unknown('key', key, keys)}" for key in strays]
        try:
            variant = validate(Variant, nested.without(*strays))
        except SpecError as error:
            raise SpecError(*problems, *error.problems) from None
        profiles = {library: self.profile(library) for library in variant.libraries}
        problems += reference_problems(variant, table, profiles, list(self.libraries))
        if problems:
            raise SpecError(*problems)
        return variant
