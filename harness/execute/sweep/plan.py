"""Decides whether an op can be swept on a backend, and what its workers are told."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from harness.backends.call import Call, constant
from harness.cases.case import Case
from harness.checks.implementation import CallContract, Implementation
from harness.errors import HarnessError
from harness.execute import plan as calls
from harness.execute.sweep import reference
from harness.expect.compare import accuracy_of
from harness.kinds.choose import kind_of
from harness.kinds.elementwise.answers import elementwise
from harness.numerics.dtypes import BOOL, DTYPES, FLOAT32, GROUPS, Array, DType, expand, widen
from harness.spec.catalogue import MAIN, Spec
from harness.spec.forms import CallForm, free_names, why_none
from harness.spec.functions import resolve, wanted
from harness.spec.model import Variant
from harness.worker.sweep_device import KITS
from harness.worker.sweep_inputs import Space

Span = tuple[float, float]

_PIECE = 1 << 24
_PIECE_ON_DEVICE = 1 << 26
_PATIENCE = 6
"""How many of a backend's timeouts a block may take. A sweep often has a low priority."""


class UnsupportedError(Exception):
    """This backend does not offer the op in a way that can be swept."""


def dtype_for(spec: Spec, name: str | None) -> DType:
    """The dtype in which to sweep an op. It is an error if the op cannot be swept in it."""
    variant = spec.variants[MAIN]
    if _is_cast(variant):
        narrow = [dtype.name for dtype in DTYPES.values() if dtype.narrow]
        if name not in narrow:
            raise HarnessError(
                f"{spec.name} is swept from every float32; say into what with --dtype: "
                + ", ".join(narrow)
            )
        return DTYPES[name]
    args = [variant.args[operand] for operand in variant.operands]
    plain = all("array" in arg.kinds and not (arg.dtype or arg.maker) for arg in args)
    single = kind_of(variant).pointwise and variant.oracle and len(variant.outputs) == 1
    if not (single and plain and len(args) in (1, 2)):
        raise HarnessError(
            f"{spec.name} cannot be swept: a sweep takes an elementwise op with one or two "
            "float operands and one result"
        )
    widest_first = sorted(GROUPS["float"], key=lambda dtype: -dtype.bits)
    fitting = [dtype.name for dtype in widest_first if 16 <= dtype.bits <= 32 // len(args)]
    usable = [n for n in fitting if DTYPES[n] in expand(variant.dtypes)]
    if not usable:
        raise HarnessError(f"{spec.name} cannot be swept: its spec lacks {', '.join(fitting)}")
    if name is not None and name not in usable:
        raise HarnessError(f"{spec.name} cannot be swept in {name}; choose {' or '.join(usable)}")
    dtype = DTYPES[name or usable[0]]
    if not _defined_everywhere(variant, dtype):
        raise HarnessError(f"{spec.name} cannot be swept: its `domain` leaves out some inputs")
    return dtype


def _is_cast(variant: Variant) -> bool:
    returns = (variant.returns or {}).get("result", {})
    return len(variant.operands) == 1 == len(variant.args) - 1 and returns.get("all") == "dtype"


def _defined_everywhere(variant: Variant, dtype: DType) -> bool:
    if not variant.domain:
        return True
    space = Space(dtype.name, len(variant.operands))
    spread = _operands(variant, dtype, np.arange(0, space.size, 1 + space.size // 60_001))
    domain = resolve(variant.domain)
    offered = _settings(variant, dtype) | {name: widen(array) for name, array in spread.items()}
    with np.errstate(all="ignore"):
        return bool(np.all(domain(**wanted(domain, offered))))


def _settings(variant: Variant, dtype: DType) -> dict[str, Any]:
    first = {name: arg.choices[0] for name, arg in variant.args.items() if arg.choices}
    return first | ({"dtype": dtype} if _is_cast(variant) else {})


def _source(variant: Variant, dtype: DType) -> DType:
    """That of the operands. A cast belongs to the cell of its target."""
    return FLOAT32 if _is_cast(variant) else dtype


def _operands(variant: Variant, dtype: DType, indices: Any) -> dict[str, Array]:
    dtype = _source(variant, dtype)
    bits = Space(dtype.name, len(variant.operands)).bits(np.array(indices, np.uint32))
    return {name: b.view(dtype.numpy) for name, b in zip(variant.operands, bits, strict=True)}


@dataclass(frozen=True, eq=False)
class SweepPlan:
    impl: Implementation
    dtype: DType
    form: CallForm
    owed: CallContract
    result: DType
    kit: str | None
    """What screens on the device, or None to screen on the host."""

    @property
    def source(self) -> DType:
        return _source(self.impl.variant, self.dtype)

    @cached_property
    def space(self) -> Space:
        return Space(*self.task["space"])

    def operands(self, indices: Any) -> dict[str, Array]:
        return _operands(self.impl.variant, self.dtype, indices)

    def call(self, indices: Any) -> Call:
        """An ordinary call on these inputs."""
        case = Case(self.operands(indices) | _settings(self.impl.variant, self.dtype))
        return Call(MAIN, self.dtype, case, self.form)

    def pieces(self, between: Span | None = None) -> list[range]:
        """The units of work: every input, or the segments whose first operands meet a span."""
        size, segment = self.space.size, self.space.segment
        starts = np.arange(0, size, segment)
        if between:
            first = self.impl.variant.operands[0]
            ends = [widen(self.operands(at)[first]) for at in (starts, starts + segment - 1)]
            starts = starts[(np.fmax(*ends) >= between[0]) & (np.fmin(*ends) <= between[1])]
        length = _PIECE_ON_DEVICE if self.kit else min(_PIECE, size // 16)
        breaks = np.flatnonzero((np.diff(starts) > segment) | (starts[1:] % length == 0)) + 1
        runs = np.split(starts, breaks)
        return [range(int(run[0]), int(run[-1]) + segment) for run in runs if len(run)]

    @cached_property
    def task(self) -> Mapping[str, Any]:
        """All that a worker's summaries depend on, apart from the worker itself."""
        impl, terms, call = self.impl, self.owed.contract.terms, self.call([0])
        variant, source, staged = impl.variant, impl.profile.source, impl.backend.stage
        arity, settings = len(variant.operands), _settings(variant, self.dtype)
        free = {
            "nan": terms.nan in ("unspecified", "never"),
            "inf": terms.inf == "unspecified",
            "subnormal": terms.subnormals != "keep",
        }
        # A bool is measured as the float 0 or 1, which must be exact.
        scale, ulp = (FLOAT32, 0.0) if self.result is BOOL else (self.result, terms.tolerance.ulp)
        screen = (lambda x: x) if _is_cast(variant) else elementwise(terms.oracle).screen
        offered = impl.question(call.case, self.owed).settings
        accuracy = accuracy_of(terms, scale)._replace(ulps=ulp, norm=False, nan_spreads=False)
        spelt = {name: constant(value, source) for name, value in settings.items()}
        used = {name for text in spelt.values() for name in free_names(text)}
        imports = tuple(line for name, line in impl.profile.imports.items() if name in used)
        return {
            "text": call.text(source, bool(staged)),
            "program": call.program(source) if staged else None,
            "imports": impl.runner.messages.imports(call) + imports,
            "operands": variant.operands,
            "settings": spelt,
            "result": self.result.name,
            "screen": screen and reference.expression(screen, arity, offered),
            "space": (self.source.name, arity, tuple(name for name in free if free[name])),
            "measure": (scale.facts, tuple(accuracy)),
            "kit": self.kit,
            "seconds": _PATIENCE * impl.backend.timeout,
        }


def plan(impl: Implementation, dtype: DType) -> SweepPlan:
    """For the first form that returns its result, with the first choice of each setting."""
    variant, backend = impl.variant, impl.backend
    case = Case(_operands(variant, dtype, [0]) | _settings(variant, dtype))
    for form in impl.forms:
        if form.writes or not (owed := calls.takes(impl, case, form, dtype)):
            continue
        (result,) = owed.results
        if result is None or result not in (dtype, BOOL):
            returns = result or "an unspecified dtype"
            raise UnsupportedError(f"{impl.op} of {dtype} returns {returns}, and is not swept")
        large = dtype.bits * len(variant.operands) == 32
        on_device = large and backend.on_accelerator and backend.library in KITS
        return SweepPlan(impl, dtype, form, owed, result, backend.library if on_device else None)
    raise UnsupportedError(why_none(impl.op, backend.name, impl.forms, dtype, impl.profile))
