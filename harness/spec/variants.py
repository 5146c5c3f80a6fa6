"""Turns the table of one variant into its model, or says everything that is wrong with it."""

from collections.abc import Callable, Collection
from typing import Any

from harness.spec.document import SpecError, Table, gathering, unknown
from harness.spec.fields import validate
from harness.spec.forms import substitute
from harness.spec.model import Variant
from harness.spec.profile import LibraryProfile
from harness.spec.references import function_problems, reference_problems
from harness.spec.templates import fill, migrated

Profiles = Callable[[str], LibraryProfile]


def build(table: Table, op: str, libraries: Collection[str], profile: Profiles) -> Variant:
    problems: list[str] = []
    nested = _nested(table, op, libraries, problems)
    variant = None
    with gathering(problems):
        variant = validate(Variant, nested)
    variant = variant or _salvaged(nested, [])
    profiles = {library: profile(library) for library in variant.libraries}
    problems += reference_problems(variant, table, profiles, list(libraries))
    if problems:
        raise SpecError(*problems)
    return variant


def partial_problems(table: Table, op: str, libraries: Collection[str]) -> list[str]:
    """What can be said of a template, or of a spec whose template is missing."""
    problems: list[str] = []
    variant = _salvaged(_nested(table.without("also"), op, libraries, problems), problems)
    return problems + function_problems(variant, table)


def without_blanks(table: Table, op: str, libraries: Collection[str]) -> Table:
    """A copy with `$op`, `$name` and `$operator` filled in, and today's function names."""
    filled = migrated(fill(table, op))
    operator = filled.get("operator")
    for library in filled.keys() & libraries:
        section = filled[library]
        name = section.get("name") if isinstance(section, dict) else None
        filled[library] = substitute(section, str(name or op), operator and str(operator))
    return filled


def _nested(table: Table, op: str, libraries: Collection[str], problems: list[str]) -> Table:
    """The table as the model has it: blanks filled, and the libraries' sections under one key."""
    table = without_blanks(table, op, libraries)
    keys = [*(key for key in Variant.model_fields if key != "libraries"), *libraries]
    strays = [key for key in table if key not in keys]
    for key in strays:
        problems.append(f"{table.places[key]}: {unknown('key', key, [*keys, 'like', 'also'])}")
    sections = Table(table.place)
    for library in libraries:
        if library in table:
            sections.put(library, table[library], table.places[library])
    nested: Table = table.without(*strays, *libraries)
    nested.put("libraries", sections, table.place)
    return nested


def _salvaged(nested: Table, problems: list[str]) -> Variant:
    """The variant that the sound keys make, so that their names can be checked too."""
    args = nested.get("args")
    sound = Table(nested.place)
    sound.put("args", dict.fromkeys(args if isinstance(args, dict) else "", "array"), nested.place)
    sound.put("dtypes", "all", nested.place)

    def keep(key: str, value: Any) -> None:
        nonlocal sound
        trial = sound.without()
        trial.put(key, value, nested.places[key])
        with gathering(problems):
            validate(Variant, trial)
            sound = trial

    for key, value in nested.without("libraries").items():
        keep(key, value)
    sections = nested["libraries"]
    for library in sections:
        kept = {library, *sound.get("libraries", ())}
        keep("libraries", sections.without(*sections.keys() - kept))
    variant = validate(Variant, sound)
    # Without the names of the arguments, every form would seem to use undeclared ones.
    return variant if isinstance(args, dict) else variant.model_copy(update={"libraries": {}})
