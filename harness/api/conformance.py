"""`harness.assert_conforms`."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, get_args

from harness import config, summary
from harness.api import shipping, workers
from harness.api.formulas import formula_kinds
from harness.api.matching.checked import Coverage
from harness.api.matching.setup import Gradients
from harness.api.owed import unjudged
from harness.api.selection import dtypes_of, listed, names_of, variant_of
from harness.api.signature import call_text, may_be_none
from harness.backends.backend import Backend
from harness.backends.runner import Runner
from harness.errors import HarnessError
from harness.execute import op_run
from harness.execute import run as running
from harness.execute.run import Folder
from harness.kinds.choose import kind_of
from harness.results.model import Finding
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.document import unknown
from harness.spec.forms import COMMON_IMPORTS, binding_of, call_forms, free_names
from harness.spec.model import Binding, Check, Form, Variant


def assert_conforms(
    function: Callable[..., Any],
    op: str,
    *,
    backend: str = "numpy",
    dtypes: object = None,
    settings: Mapping[str, object] | None = None,
    variant: str | None = None,
    checks: Sequence[Check] = (),
    known: bool = False,
    profile: Literal["quick", "nightly"] = "quick",
    seed: int = 0,
    specs: Folder | Sequence[Folder] = (),
    out: Folder | None = None,
) -> None:
    """Check that `function` computes `op`, on the arrays of `backend` and in a process of its own.

    Raises AssertionError with the findings, or HarnessError if the check could not be made.

    dtypes:   a dtype or a group such as "float", or a list of them. By default, all the spec's.
    settings: the only value, or a list of the only values, that an argument may have.
    variant:  a name under the spec's `also`.
    checks:   any of "promotion", "errors" and "gradient", on top of values, dtypes and shapes.
    known:    whether it may have the known bugs of the library's own op.
    specs:    folders of more specs, besides those in pyproject.toml.
    out:      where the report goes. By default a temporary folder, and only on failure.
    """
    __tracebackhide__ = True
    workers.check_arguments([function], checks, get_args(Check), profile)
    options = op_run.Options(seed, profile)
    folders = listed(specs)
    setup = running.setup(config.find(Path.cwd()), folders, [backend], options)
    catalogue, (target,) = Catalogue(setup.folders), setup.backends
    spec = catalogue.spec(op)
    original = variant_of(spec, variant)
    if original.sampler:
        raise HarnessError(f"{op} is a sampler; to check your own, write a spec that is like it")
    wanted = dtypes_of(op, original, dtypes)
    cells = [(target.name, dtype.name) for dtype in wanted]
    asked = original.model_copy(update={"checks": tuple(checks)})
    own, assumed = _about(function, asked, target, catalogue, settings or {})
    gradients: Gradients = "demanded" if "gradient" in checks else "if they run"

    collector = running.Collector(options, f"harness.assert_conforms(..., {op!r})", folders)
    coverage = Coverage(lambda text: summary.progress(f"{op}: {text}"))
    with workers.warm(target) as worker, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        workers.start(worker, tuple(own.imports.values()))
        runner = Runner(worker, catalogue.profile(target.library))
        derived = dict(formula_kinds(own, wanted, gradients, runner, coverage))
        # Where the formula's bounds judge how accurate the gradient is, the oracle does not.
        by_formula = any(kind.gradients for kind in derived.values())
        main = replace(kind_of(own), rounded_backward=True, derived_backward=by_formula)
        kinds = {MAIN: main, **derived}
        examined = replace(spec, variants={name: kind.variant for name, kind in kinds.items()})
        collector.parts.append(op_run.examine(examined, catalogue, [worker], options, cells, kinds))
    results = collector.results([op], named=())
    gaps = unjudged(results, names_of(dtypes), checks, runner.profile)
    title = f"{getattr(function, '__name__', function)} does not conform to {op}"
    notes = [f"It was held to settings={assumed!r}, as it takes no such parameter."] * bool(assumed)
    if not known and any(finding.known for finding in results.findings):
        findings = [_as_new(finding, target.library) for finding in results.findings]
        results = results.model_copy(update={"findings": findings})
        notes.append(f"With known=True, it need only be no worse than {target.library}'s own {op}.")
    workers.conclude(results, gaps, title, out, notes)


def _as_new(finding: Finding, library: str) -> Finding:
    notes = [f"{library}'s own {finding.op} has this bug too: {note.why}" for note in finding.known]
    own = [note for note in finding.notes if not note.startswith("a known entry")]
    return finding.model_copy(update={"status": "new", "notes": [*own, *notes[:1]]})


def _about(
    function: Callable[..., Any],
    variant: Variant,
    backend: Backend,
    catalogue: Catalogue,
    settings: Mapping[str, object],
) -> tuple[Variant, dict[str, object]]:
    """The variant with `function` as its only form, and the settings that had to be assumed."""
    profile = catalogue.profile(backend.library)
    others = [name for name in variant.args if name not in variant.operands]
    optional = [name for name, arg in variant.args.items() if arg.optional]
    for name in settings.keys() - {*others, *optional}:
        raise HarnessError(unknown("setting", name, others))
    # A setting that no library's form mentions only steers the generator.
    libraries = variant.libraries
    forms = [form for n in libraries for form in call_forms(variant, n, catalogue.profile(n))]
    passed = [name for name in others if not forms or any(name in form.names for form in forms)]

    taken = {*variant.args, *COMMON_IMPORTS, *profile.imports, "out", "op", "result", "host"}
    name = shipping.name_of(function, taken)
    order = list(variant.args) if variant.dimensions else []
    text = call_text(function, name, variant.operands, passed, order, optional)
    absent = [n for n in (*passed, *optional) if n not in free_names(text) and n not in settings]
    assumed = {setting: _usual(variant, setting) for setting in absent}
    needed = {n: "array" for n in optional if not may_be_none(function, text, n)}
    when = {
        setting: tuple(value) if isinstance(value, list) else (value,)
        for setting, value in {**needed, **assumed, **settings}.items()
    }
    for setting in when.keys() - free_names(text):
        if len(when[setting]) != 1:
            raise HarnessError(f"the function does not take `{setting}`, so give it one value")

    library = binding_of(variant, backend.library, profile) or Binding()
    gives = library.call and library.call.gives
    if variant.dimensions and not library.call and forms:
        gives = forms[0].gives
    form = Form(call=text, gives=gives, when=when, scalars=())
    validates = "errors" in variant.checks
    binding = library.model_copy(
        update={"call": form, "forms": {}, "kernels": {}, "lacks": (), "validates": validates}
    )
    changes = {
        "args": kind_of(variant).args_for(when),
        "every_size": True,
        "libraries": {backend.library: binding},
        "imports": {name: shipping.statement(function, name)},
    }
    return variant.model_copy(update=changes), assumed


def _usual(variant: Variant, setting: str) -> object:
    """What a function that does not take this setting is held to."""
    arg = variant.args[setting]
    if arg.optional:
        return None
    if arg.choices:
        return arg.choices[0]
    if arg.kinds & {"axis", "none"}:
        return None if "none" in arg.kinds else -1
    raise HarnessError(
        f"the function does not take `{setting}`; add that parameter, "
        f"or say which value it assumes with settings={{{setting!r}: ...}}"
    )
