"""For `assert_conforms`: checks a function against its spec's formula too, forward and backward."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from harness.api.matching import examples as reading
from harness.api.matching.checked import Coverage
from harness.api.matching.kind import Limits, Matching
from harness.api.matching.reference import Reference
from harness.api.matching.setup import Gradients, Kernel, kinds_for
from harness.backends.runner import Runner
from harness.cases.case import LAYOUTS
from harness.formula import Arithmetic, formula_function
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import DType, expand
from harness.spec.contract import contract
from harness.spec.forms import call_forms
from harness.spec.model import Variant


def formula_kinds(
    own: Variant, dtypes: Sequence[DType], gradients: Gradients, runner: Runner, coverage: Coverage
) -> Iterator[tuple[str, Matching]]:
    """`own` is the spec with the user's function as its only form."""
    backend, profile = runner.backend, runner.profile
    shaped = any(arg.shape is not None for arg in own.args.values())
    if not own.formula or shaped or backend.library not in ("numpy", "torch") or backend.stage:
        return
    (form,) = call_forms(own, backend.library, profile)
    settings = _settings(own, form.when)
    if settings is None or len(form.gives) > 1:
        return
    statement = "\n".join([*form.imports, f"kernel = lambda {', '.join(own.args)}: {form.text}"])
    layouts = [layout for layout in LAYOUTS if layout not in profile.lacks_layouts]
    # An elementwise op's infinities are judged by its oracle.
    masks = not kind_of(own).pointwise
    limits = Limits(reading.allowed_sizes(["d", "n"], {}), layouts, math.inf, masks)
    for dtype in dtypes:
        if dtype.kind != "float" or dtype in form.lacks or dtype not in expand(backend.dtypes):
            continue
        formula = contract(own, backend.names, profile, form.name, dtype).formula
        if formula is None:
            continue
        reference = Reference(formula_function(formula, list(own.args)), Arithmetic(), None)
        values = np.linspace(0.25, 0.75, 24).reshape(3, 8).astype(dtype.numpy)
        given = [settings.get(name, values) for name in own.args]
        examples = reading.read(list(own.args), given, ["n d"] * len(given), {}, backend.library)
        kinds = kinds_for(
            Kernel("kernel", statement), reference, examples, limits, gradients, runner, coverage
        )
        yield from ((f"{name} in {dtype}", kind) for name, kind in kinds.items())


def _settings(own: Variant, when: Mapping[str, tuple[object, ...]]) -> dict[str, object] | None:
    """One value of each that suits a matrix, or None if the function takes no such value."""
    settings = {}
    for name, arg in own.args.items():
        if arg.operand:
            continue
        options = when.get(name) or arg.choices or (-1,)
        if name == "axis":
            options = (*options, *[-1] * ("int" in options), *[(-1,)] * ("tuple" in options))
            options = tuple(axis for axis in (-1, 1, (-1,), None, 0, -2) if axis in options)
        if not options:
            return None
        settings[name] = options[0]
    return settings
