"""Checks that every name a spec uses stands for something."""

from collections.abc import Iterator, Mapping, Sequence

from harness.errors import HarnessError
from harness.numerics.dtypes import DTYPES
from harness.spec import shaped
from harness.spec.document import Table, unknown
from harness.spec.forms import call_forms, undeclared
from harness.spec.functions import resolve
from harness.spec.imports import bound_names
from harness.spec.model import Policies, Returns, Variant
from harness.spec.profile import LibraryProfile
from harness.spec.promotion import BUILT_IN_RULES

GENERATORS = ("elementwise", "lanes", "draws", "distribution")
Steps = tuple[str | int, ...]


def reference_problems(
    variant: Variant, table: Table, profiles: Mapping[str, LibraryProfile], libraries: Sequence[str]
) -> list[str]:
    found = [*_bad_forms(variant, profiles), *_bad_differs(variant, libraries)]
    found += shaped.problems(variant)
    if (variant.sampler is None) == (variant.inputs == "draws"):
        found.append(((), "`inputs: draws` and `sampler` go together"))
    elif variant.sampler:
        found += variant.sampler.problems(variant.args, libraries)
    shapeless = [name for name in variant.operands if variant.args[name].shape is None]
    if len(shapeless) < len(variant.operands):
        found += [
            (("args", n), f"`{n}` needs dimensions too, as in array(n, d)") for n in shapeless
        ]
        found += [(("args",), "named dimensions need a `formula`")] * (not variant.formula)
        if any(d.formula for d in variant.differs) or any(
            layer.oracle or layer.tolerance for layer in (variant, *variant.differs)
        ):
            cause = "with named dimensions, one `formula` gives the answers and the tolerance"
            found.append((("formula",), f"{cause}; remove `oracle`, `tolerance` or other formulas"))
    elif variant.oracle is None and variant.inputs != "draws" and "oracle" not in table:
        found.append(((), "`oracle` is missing"))
    elif table.get("oracle", "") is None and variant.inputs != "draws":
        found.append((("oracle",), "`oracle` names no function"))
    return [*function_problems(variant, table), *_located(found, table)]


def function_problems(variant: Variant, table: Table) -> list[str]:
    return _located([*_missing_functions(variant), *_bad_imports(variant)], table)


def _located(found: Sequence[tuple[Steps, str]], table: Table) -> list[str]:
    return [f"{table.locate(*steps)}: {problem}" for steps, problem in found]


def _bad_imports(variant: Variant) -> Iterator[tuple[Steps, str]]:
    for name, statement in variant.imports.items():
        try:
            if not {name, "*"} & bound_names(statement):
                example = f"from my_module import {name}"
                yield (
                    ("imports", name),
                    f"`{statement}` does not define `{name}`, as `{example}` would",
                )
        except (SyntaxError, ValueError):
            yield ("imports", name), f"`{statement}` is not a Python import statement"


def _missing_functions(variant: Variant) -> Iterator[tuple[Steps, str]]:
    if variant.inputs not in GENERATORS and not set(".:") & set(variant.inputs):
        yield ("inputs",), unknown("kind of inputs", variant.inputs, GENERATORS)
    for steps, reference in _functions(variant):
        try:
            if reference is not None:
                resolve(reference)
        except HarnessError as error:
            yield steps, f"`{reference}`: {error}"


def _functions(variant: Variant) -> Iterator[tuple[Steps, str | None]]:
    if set(".:") & set(variant.inputs):
        yield ("inputs",), variant.inputs
    yield ("domain",), variant.domain
    yield ("gradient",), variant.gradient
    yield ("sampler", "law"), variant.sampler.law if variant.sampler else None
    for name, arg in variant.args.items():
        yield ("args", name), arg.maker
    for relation in variant.relations:
        yield ("relations",), relation
    sections: list[tuple[Steps, Policies]] = [((), variant)]
    sections += [(("differs", n), differs) for n, differs in enumerate(variant.differs)]
    for steps, policies in sections:
        yield (*steps, "oracle"), policies.oracle
        for tolerance in policies.tolerance.values():
            yield (*steps, "tolerance"), tolerance.bound


def _bad_forms(
    variant: Variant, profiles: Mapping[str, LibraryProfile]
) -> Iterator[tuple[Steps, str]]:
    for library, binding in variant.libraries.items():
        if binding is None:
            continue
        profile = profiles[library]
        if binding.call is None and not any(binding.forms.values()):
            yield (
                (library,),
                f"`{library}` has no `call`; write `{library}: null` if it lacks the op",
            )
        own: Steps = (library, "returns") if binding.returns else ("returns",)
        for problem in _bad_rules(binding.returns or variant.returns or {}, variant, profile):
            yield own, problem
        for form in call_forms(variant, library, profile):
            steps = (library, "call") if form.name == "function" else (library, "forms", form.name)
            for name in undeclared(form, variant, profile):
                choices = [*variant.args, *profile.imports, *variant.imports]
                yield steps, f"`{form.text}` uses an {unknown('name', name, choices)}"
            for name in sorted({*form.when, *form.scalars} - set(variant.args)):
                yield steps, unknown("argument", name, variant.args)
            for name in sorted(set(form.gives) - {"_", *variant.outputs}):
                yield steps, unknown("output", name, variant.outputs)


def _bad_rules(returns: Returns, variant: Variant, profile: LibraryProfile) -> Iterator[str]:
    rules = [*BUILT_IN_RULES, *profile.results, *DTYPES, *variant.args]
    for output, table in returns.items():
        if output not in variant.outputs:
            yield unknown("output", output, variant.outputs)
        for rule in table.values():
            if rule not in rules and rule.lower() not in rules:
                yield unknown("result dtype", rule, rules)


def _bad_differs(variant: Variant, libraries: Sequence[str]) -> Iterator[tuple[Steps, str]]:
    for n, differs in enumerate(variant.differs):
        for name in differs.for_:
            if not any(name == known or name.startswith(f"{known}-") for known in libraries):
                yield ("differs", n, "for"), unknown("library", name, libraries)
