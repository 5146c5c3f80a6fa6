"""`harness.assert_matches`."""

import math
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from harness import config, summary
from harness.api import shipping, workers
from harness.api.matching import examples as reading
from harness.api.matching import parameters, variants
from harness.api.matching.checked import Checked, Coverage
from harness.api.matching.examples import Examples
from harness.api.matching.kind import Limits
from harness.api.matching.reference import Reference
from harness.api.matching.setup import Gradients, Kernel, kinds_for
from harness.api.selection import listed, names_of
from harness.backends.backend import Backend
from harness.backends.runner import Runner
from harness.cases.case import LAYOUTS
from harness.errors import HarnessError
from harness.execute import op_run
from harness.execute import run as running
from harness.execute.run import Folder
from harness.formula import Arithmetic
from harness.kinds.formula.operands import dimension_names
from harness.numerics.dtypes import DTYPES, DType
from harness.spec.catalogue import Catalogue, Spec
from harness.spec.document import Place, Table, unknown
from harness.spec.forms import COMMON_IMPORTS
from harness.spec.profile import LibraryProfile

_TAKEN = {*COMMON_IMPORTS, *variants.HELPERS, "torch", "F", "special", "stats", "copy", "dtype"}
_TAKEN |= {"out", "op", "result", "host", "got", "error", "upstream", "before", "right", "errors"}
_SECONDS_A_CALL = 60
"""A first call may compile, and an interpreted kernel is slow."""
_LIMITS_HINT = "If the kernel is not meant for such an input, limit `sizes`, `layouts` or `values`."


def assert_matches(
    kernel: Callable[..., Any],
    reference: Callable[..., Any],
    *example_args: Any,
    shapes: Sequence[str | None] | None = None,
    checks: Sequence[Literal["value", "gradient"]] | None = None,
    sizes: Mapping[str, int | Sequence[int]] | None = None,
    values: Mapping[str, tuple[float, float] | Literal["example"]] | None = None,
    layouts: str | Sequence[str] | None = None,
    seconds: float | None = None,
    accumulator: object = None,
    tf32: bool = False,
    may_write: bool = False,
    backend: str | None = None,
    profile: Literal["quick", "nightly"] = "quick",
    seed: int = 0,
    out: Folder | None = None,
) -> Checked:
    """Check `kernel` against a plain torch or NumPy `reference`, forward and backward.

    Tolerances are derived from the reference. Raises AssertionError with the findings, or
    HarnessError if the check could not be made. Returns what was checked.

    shapes:      for each example, its dimensions, as in ("n d", "d"). By default they are kept.
    checks:      ["gradient"] demands a backward, and ["value"] leaves it out.
    sizes:       for a dimension, its largest size, or a list or a range of its sizes.
    values:      for an argument, (low, high), or "example" to keep the example's values.
    layouts:     the memory layouts that the inputs may have, such as "contiguous".
    seconds:     the time after which no further case is begun.
    accumulator: the dtype in which the kernel sums, if that is narrower than float32.
    tf32:        whether its matrix products may use TF32.
    may_write:   whether it may overwrite its inputs. It then owes what the reference writes.
    """
    __tracebackhide__ = True
    workers.check_arguments([kernel, reference], checks or (), ("value", "gradient"), profile)
    names = reading.argument_names([reference, kernel], len(example_args), _TAKEN)
    if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
        raise HarnessError(f"`seconds` must be a positive number, not {seconds!r}")
    shared = parameters.shared(kernel, reference)
    unshared = [name for name in parameters.trainable(kernel) if name not in shared]
    held = parameters.as_examples(shared, example_args, {*_TAKEN, *names})
    if shared:
        kernel, reference = (parameters.taking(each, list(shared)) for each in (kernel, reference))
        shapes = shapes and [
            *([shapes] if isinstance(shapes, str) else shapes),
            *[None] * len(held),
        ]
    examples = reading.read([*names, *held], [*example_args, *held.values()], shapes, values or {})
    gradients: Gradients = (
        "demanded" if "gradient" in (checks or ()) else "no" if checks else "if any"
    )
    if gradients == "demanded" and examples.library != "torch":
        raise HarnessError("gradients can be checked only on torch tensors: NumPy has no autograd")
    options = op_run.Options(seed, profile, known=False)
    collector = running.Collector(options, "harness.assert_matches(...)")
    catalogue, target = Catalogue(), _backend(backend, examples, tf32, options)
    library = catalogue.profile(target.library)
    limits = _limits(examples, sizes or {}, layouts, library, may_write)
    arithmetic = Arithmetic(accumulator=_accumulator(accumulator), tf32=tf32)
    name = shipping.name_of(kernel, {*_TAKEN, *examples.args, "reference"})
    shipped = Kernel(name, _statement(kernel, name), may_write)
    coverage = Coverage(lambda text: summary.progress(f"{name}: {text}"))
    if unshared:
        coverage.notes.append(
            f"no gradient was checked for {', '.join(unshared)}: "
            "the reference has no parameter of the same name and values"
        )
    with warnings.catch_warnings(), workers.warm(target) as worker:
        warnings.simplefilter("ignore")
        workers.start(worker, (shipped.statement,))
        tracer = None
        if examples.library == "torch":
            tracer = worker, "reference", shipping.statement(reference, "reference")
            workers.start(worker, tracer[2:])
        source, runner = Reference(reference, arithmetic, tracer), Runner(worker, library)
        kinds = kinds_for(shipped, source, examples, limits, gradients, runner, coverage)
        if seconds:
            # Only now, because the first calls import and compile.
            limits = replace(limits, deadline=time.monotonic() + seconds)
            kinds = {key: replace(kind, limits=limits) for key, kind in kinds.items()}
        described = {key: kind.variant for key, kind in kinds.items()}
        spec = Spec(name, Path("kernels", name), described, Table(Place(Path(name))))
        collector.parts.append(op_run.examine(spec, catalogue, [worker], options, kinds=kinds))
    title = f"{name} does not match its reference"
    results, gaps = collector.results([name], named=()), coverage.gaps(name, target.name)
    if any(f.symptom == "raises" or f.inputs == "infinite argument" for f in results.findings):
        coverage.hints.append(_LIMITS_HINT)
    workers.conclude(results, gaps, title, out, [*coverage.notes, *coverage.hints])
    checked = coverage.checked(name, target.name)
    summary.report(str(checked))
    return checked


def _statement(kernel: Callable[..., Any], name: str) -> str:
    try:
        return shipping.statement(kernel, name)
    except HarnessError as error:
        if "ConfigModule" not in str(error):
            raise
    raise HarnessError(
        "a result of torch.compile cannot be sent to a worker process. Compile it there, with "
        "`lambda *args: torch.compile(f)(*args)`, or decorate a function at the top of a module"
    )


def _backend(name: str | None, examples: Examples, tf32: bool, options: op_run.Options) -> Backend:
    on_gpu = (examples.device or "").startswith("cuda")
    usual = "numpy" if examples.library == "numpy" else "torch-cuda" if on_gpu else "torch-cpu"
    (backend,) = running.setup(config.find(Path.cwd()), [], [name or usual], options).backends
    if backend.library != examples.library or backend.stage:
        raise HarnessError(
            f"the examples need an eager {examples.library} backend, and {name} is none"
        )
    if name is None:
        backend = replace(
            backend, device=examples.device or backend.device, timeout=_SECONDS_A_CALL / 3
        )
    return replace(backend, tf32=tf32 or backend.tf32)


def _accumulator(dtype: object) -> DType | None:
    floats = {name: each for name, each in DTYPES.items() if each.kind == "float"}
    name = None if dtype is None else names_of(dtype)[0]
    if name and name not in floats:
        raise HarnessError(unknown("accumulator", name, floats))
    return floats[name] if name else None


def _limits(
    examples: Examples,
    sizes: Mapping[str, Any],
    layouts: str | Sequence[str] | None,
    library: LibraryProfile,
    may_write: bool,
) -> Limits:
    usable = [n for n in LAYOUTS if n not in library.lacks_layouts]
    for layout in set(listed(layouts or [])) - set(usable):
        raise HarnessError(unknown("layout", layout, usable))
    allowed = reading.allowed_sizes(dimension_names(examples.operands), sizes)
    # Elements that share their memory cannot be overwritten with different results.
    default = [layout for layout in usable if not (may_write and layout == "expanded")]
    return Limits(allowed, listed(layouts or default), math.inf)
