"""The forms in which one library offers an op, with the template's blanks filled in."""

import ast
import builtins
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import Template
from typing import Any

import numpy as np

from harness.numerics.dtypes import DTYPES, DType, expand, governed
from harness.spec.model import Binding, Variant
from harness.spec.profile import LibraryProfile
from harness.spec.sampler import FORM_NAMES

COMMON_IMPORTS = {"operator": "import operator", "math": "import math", "np": "import numpy as np"}


@dataclass(frozen=True, eq=False)
class CallForm:
    name: str
    text: str
    imports: tuple[str, ...]
    gives: tuple[str, ...]
    scalars: frozenset[str]
    when: Mapping[str, tuple[Any, ...]]
    lacks: frozenset[DType]
    receiver: str | None
    """The argument that an in-place form writes to."""
    within: str | None = None
    """A context manager that is also a decorator, inside which the call and its backward run."""

    @cached_property
    def names(self) -> frozenset[str]:
        return free_names(self.text) | free_names(self.within or "None")

    @cached_property
    def functions(self) -> frozenset[str]:
        """The last name of each thing that it takes from a module or an array."""
        nodes = ast.walk(ast.parse(self.text, mode="eval"))
        return frozenset(node.attr for node in nodes if isinstance(node, ast.Attribute))

    @cached_property
    def takes_out(self) -> bool:
        return "out" in self.names

    @cached_property
    def writes(self) -> bool:
        return self.takes_out or self.receiver is not None

    def accepts(self, args: Mapping[str, Any]) -> bool:
        return all(
            any(_matches(args.get(name), option) for option in options)
            for name, options in self.when.items()
        )


def _matches(value: Any, option: Any) -> bool:
    if isinstance(value, np.ndarray):
        return bool(option == "array")
    if option == "nonnegative":
        return all(item >= 0 for item in (value if isinstance(value, tuple) else [value or 0]))
    if option in ("int", "tuple"):
        return bool(type(value).__name__ == option)
    return bool(value == (tuple(option) if isinstance(option, list) else option))


def free_names(text: str) -> frozenset[str]:
    nodes = list(ast.walk(ast.parse(text, mode="eval")))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return frozenset(node.id for node in names) - bound


def undeclared(form: CallForm, variant: Variant, profile: LibraryProfile) -> list[str]:
    known = {*variant.args, "out", *_imports(variant, profile), *dir(builtins)}
    return sorted(form.names - known - set(FORM_NAMES if variant.sampler else ()))


def _imports(variant: Variant, profile: LibraryProfile) -> dict[str, str]:
    return COMMON_IMPORTS | profile.imports | variant.imports


def binding_of(variant: Variant, library: str, profile: LibraryProfile) -> Binding | None:
    if library not in variant.libraries and profile.borrows:
        return variant.libraries.get(profile.borrows.library)
    return variant.libraries.get(library)


def call_forms(variant: Variant, library: str, profile: LibraryProfile) -> tuple[CallForm, ...]:
    """The library's forms, its main one first. Empty if the spec has none for it."""
    binding = binding_of(variant, library, profile)
    if binding is None:
        return ()
    imports = _imports(variant, profile)
    either = [name for name, arg in variant.args.items() if arg.kinds >= {"array", "scalar"}]
    always = {name for name, arg in variant.args.items() if arg.kinds == {"scalar"}}
    lender = None if library in variant.libraries else profile.borrows
    forms, absent = [], expand(profile.lacks)
    # With no dtype for its indices, say, a library has the op in no dtype.
    unusable = any(DTYPES.get(arg.dtype or "") in absent for arg in variant.args.values())
    kernels = {name: binding.call for name, within in binding.kernels.items() if within}
    for name, form in {"function": binding.call, **binding.forms, **kernels}.items():
        if form is None or (lender and name.startswith(f"{lender.library}-")):
            continue
        if profile.edition and profile.edition < form.since:
            continue
        text = form.call
        for old, new in lender.rename.items() if lender else ():
            text = re.sub(rf"(?<![\w.]){re.escape(old)}\b", new, text)
        receiver = variant.operands[0] if name.startswith("inplace") else None
        scalars = next(s for s in (form.scalars, binding.scalars, either) if s is not None)
        within = binding.kernels.get(name)
        names = free_names(text) | free_names(within or "None")
        made = CallForm(
            name=name,
            text=text,
            imports=tuple(imports[n] for n in sorted(names - set(variant.args)) if n in imports),
            gives=form.gives or binding.gives or variant.outputs,
            scalars=frozenset(set(scalars) - _receivers(text) - {receiver} | always),
            when=form.when,
            lacks=frozenset(
                governed([*form.lacks, *binding.lacks, *profile.lacks, *["all"] * unusable])
            ),
            receiver=receiver,
            within=within,
        )
        if profile.mutable or not made.writes:
            forms.append(made)
    return tuple(forms)


def why_none(
    op: str, backend: str, forms: Sequence[CallForm], dtype: DType, profile: LibraryProfile
) -> str:
    """Why none of a backend's forms takes this dtype. That a spec has none says nothing of it."""
    if not forms:
        return f"the spec of {op} has no form for {backend}"
    if dtype in expand(profile.lacks):
        return f"{backend} has no {dtype}"
    return f"the spec of {op} has no form for {backend} in {dtype}"


def _receivers(text: str) -> set[str]:
    """Names whose methods or items the form uses: those must be arrays."""
    return {
        node.value.id
        for node in ast.walk(ast.parse(text, mode="eval"))
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.value, ast.Name)
    }


def substitute(section: Any, name: str, operator: str | None) -> Any:
    """Fill `$name` and `$operator` into a library's section, in place.

    A form that needs an operator is dropped when the op has none.
    """
    if isinstance(section, dict):
        for key, value in section.items():
            needs = value.get("call") if isinstance(value, dict) else value
            wanting = isinstance(needs, str) and re.search(r"\$\{?operator", needs)
            dropped = wanting and operator is None
            section[key] = None if dropped else substitute(value, name, operator)
    elif isinstance(section, str):
        # Python spells `and_` and `or_` with the underscore, but `iand` and `ior` without.
        filled = re.sub(r"\bi\$\{?operator\}?", f"i{(operator or '').rstrip('_')}", section)
        return Template(filled).safe_substitute(name=name, operator=operator or "")
    return section
