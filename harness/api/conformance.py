"""`harness.assert_conforms`."""

import contextlib
import sys
import tempfile
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, get_args

from harness import config
from harness.api import shipping
from harness.api.owed import unjudged
from harness.api.selection import dtypes_of, listed, names_of, variant_of
from harness.api.signature import call_text
from harness.backends.backend import Backend
from harness.backends.process import Worker
from harness.cases.context import EFFORTS
from harness.errors import HarnessError
from harness.execute import op_run
from harness.execute import run as running
from harness.execute.own_specs import import_failure
from harness.execute.run import Folder
from harness.kinds.choose import kind_of
from harness.report import html, terminal
from harness.results.model import Results
from harness.results.verdict import Verdict, decide
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.document import unknown
from harness.spec.forms import COMMON_IMPORTS, binding_of, call_forms, free_names
from harness.spec.model import Binding, Check, Form, Variant

_MOST_SHOWN = 5


def assert_conforms(
    function: Callable[..., Any],
    op: str,
    *,
    backend: str = "numpy",
    dtypes: object = None,
    settings: Mapping[str, object] | None = None,
    variant: str | None = None,
    checks: Sequence[Check] = (),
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
    specs:    folders of more specs, besides those in pyproject.toml.
    out:      where the report goes. By default a temporary folder, and only on failure.
    """
    __tracebackhide__ = True
    _check_arguments(function, checks, profile)
    options = op_run.Options(seed, profile, known=False)
    folders = listed(specs)
    setup = running.setup(config.find(Path.cwd()), folders, [backend], options)
    catalogue, (target,) = Catalogue(setup.folders), setup.backends
    if not target.ssh:
        target = replace(target, path=(*target.path, *shipping.own_folders()))
    spec = catalogue.spec(op)
    original = variant_of(spec, variant)
    if original.sampler:
        raise HarnessError(f"{op} is a sampler; to check your own, write a spec that is like it")
    cells = [(target.name, dtype.name) for dtype in dtypes_of(op, original, dtypes)]
    own, assumed = _about(function, original, target, catalogue, settings or {})
    own = own.model_copy(update={"checks": tuple(checks)})

    collector = running.Collector(options, f"harness.assert_conforms(..., {op!r})", folders)
    with contextlib.closing(Worker(target)) as worker, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        _start(worker, tuple(own.imports.values()))
        examined = replace(spec, variants={MAIN: own})
        collector.parts.append(op_run.examine(examined, catalogue, [worker], options, cells))
    results = collector.results([op], named=())
    owed = unjudged(results, names_of(dtypes), checks, catalogue.profile(target.library))
    results = results.model_copy(update={"unjudged": [*results.unjudged, *owed]})
    verdict = decide(results)

    if out is None and verdict.new:
        out = tempfile.mkdtemp(prefix="op-harness-")
    if out is not None:
        html.publish(results, Path(out))
        if verdict.new:
            raise AssertionError(_explanation(function, op, results, verdict, assumed, Path(out)))
    if verdict.incomplete:
        errors = [f"harness error in {error}" for error in results.errors[:1]]
        raise HarnessError("\n".join([*verdict.incomplete, *errors]))
    for warning in results.warnings:
        warnings.warn(warning, stacklevel=2)


def _check_arguments(function: object, checks: Sequence[str], profile: str) -> None:
    if "op_harness_worker" in sys.modules:
        raise HarnessError(
            "assert_conforms ran as its module was imported; call it from a function"
        )
    if not callable(function):
        raise HarnessError(f"the first argument must be the function to check, not {function!r}")
    if profile not in EFFORTS:
        raise HarnessError(unknown("profile", profile, EFFORTS))
    if isinstance(checks, str):
        raise HarnessError(f"`checks` is a list, as in checks=[{checks!r}]")
    for check in set(checks) - set(get_args(Check)):
        raise HarnessError(unknown("check", check, get_args(Check)))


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
    for name in settings.keys() - others:
        raise HarnessError(unknown("setting", name, others))
    # A setting that no library's form mentions only steers the generator.
    libraries = variant.libraries
    forms = [form for n in libraries for form in call_forms(variant, n, catalogue.profile(n))]
    passed = [name for name in others if not forms or any(name in form.names for form in forms)]

    taken = {*variant.args, *COMMON_IMPORTS, *profile.imports, "out", "op", "result", "host"}
    name = shipping.name_of(function, taken)
    text = call_text(function, name, variant.operands, passed)
    absent = [n for n in passed if n not in free_names(text) and n not in settings]
    assumed = {setting: _usual(variant, setting) for setting in absent}
    when = {
        setting: tuple(value) if isinstance(value, list) else (value,)
        for setting, value in {**assumed, **settings}.items()
    }
    for setting in when.keys() - free_names(text):
        if len(when[setting]) != 1:
            raise HarnessError(f"the function does not take `{setting}`, so give it one value")

    library = binding_of(variant, backend.library, profile) or Binding()
    gives = library.call and library.call.gives
    form = Form(call=text, gives=gives, when=when, scalars=())
    binding = library.model_copy(update={"call": form, "forms": {}, "lacks": ()})
    changes = {
        "args": kind_of(variant).args_for(when),
        "libraries": {backend.library: binding},
        "imports": {name: shipping.statement(function, name)},
    }
    return variant.model_copy(update=changes), assumed


def _usual(variant: Variant, setting: str) -> object:
    """What a function that does not take this setting is held to."""
    arg = variant.args[setting]
    if arg.choices:
        return arg.choices[0]
    if arg.kinds & {"axis", "none"}:
        return None if "none" in arg.kinds else -1
    raise HarnessError(
        f"the function does not take `{setting}`; add that parameter, "
        f"or say which value it assumes with settings={{{setting!r}: ...}}"
    )


def _start(worker: Worker, imports: tuple[str, ...]) -> None:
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


def _explanation(
    function: object,
    op: str,
    results: Results,
    verdict: Verdict,
    assumed: Mapping[str, object],
    out: Path,
) -> str:
    (backend,), findings = results.backends, verdict.new
    count = f"{len(findings)} finding{'s' * (len(findings) > 1)}"
    blocks = [f"{getattr(function, '__name__', function)} does not conform to {op}: {count}"]
    blocks += [terminal.finding_text(finding, backend, out) for finding in findings[:_MOST_SHOWN]]
    blocks += [f"harness error in {error}" for error in results.errors[:1]]
    blocks += [f"incomplete: {cause}" for cause in verdict.incomplete[:_MOST_SHOWN]]
    if assumed:
        blocks.append(f"It was held to settings={assumed!r}, as it takes no such parameter.")
    return "\n\n".join([*blocks, f"Report: {out / 'index.html'}"])
