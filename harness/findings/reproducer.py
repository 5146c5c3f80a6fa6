"""Writes the standalone script that shows a finding."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from string import Template
from typing import Any

import numpy as np

from harness.backends.call import Call, arrays_in, constant
from harness.backends.layouts import SENTINEL, lay
from harness.checks.failure import Evidence
from harness.checks.implementation import Implementation
from harness.numerics import text
from harness.numerics.dtypes import DTYPES, Array, DType, dtype_of, widen
from harness.worker import torch_stages
from harness.worker.staging import DYNAMIC

_LONGEST_LITERAL = 4000
_STANDARD = ("base64", "faulthandler", "math", "re", "zlib")


def script(impl: Implementation, call: Call, evidence: Evidence, title: str) -> str:
    source, stage = impl.profile.source, impl.backend.stage
    expression = call.text(source, bool(stage))
    spellings = {f"dtype_{name}": constant(dtype, source) for name, dtype in DTYPES.items()}
    proof = Template(evidence.proof).safe_substitute(spellings, expression=expression)
    lines = [line for argument in call.arguments() for line in _argument(impl, call, *argument)]
    if call.out and call.out.alias:
        lines.append(f"out = {call.out.alias}")
    statement = f"result = {expression}"
    if call.destination:
        statement = f"returned = {expression}\nresult = {call.destination}"
    if stage:
        staging = inspect.getsource(getattr(torch_stages, stage))
        staging = "\n".join(line.partition("  # type:")[0] for line in staging.splitlines())
        dynamic = ", dynamic=True" * (call.graph == DYNAMIC)
        lines += ["\n", staging, "\n", call.program(source), "", f"op = {stage}(op{dynamic})"]
        runs = f"for _ in range({torch_stages.SCRIPT_RUNS}):  # The first runs only warm it up."
        statement = f"{runs}\n    {statement}" if stage == "scripted" else statement
    if evidence.guarded:
        guarded = textwrap.indent(statement, "    ")
        statement = (
            f"error = None\ntry:\n{guarded}\nexcept Exception as raised:\n    error = raised"
        )
    elif (call.way and call.form.writes and not stage) or call.case.purpose == "refusable":
        refusal = 'except Exception as refusal:\n    print("refused, which is right:", refusal)'
        statement = f"try:\n{textwrap.indent(statement, '    ')}\n{refusal}\nelse:"
        proof = textwrap.indent(proof, "    ")
    body = "\n".join([*lines, *filter(None, [evidence.before]), statement, proof])
    return assemble(impl, call, title, body)


def assemble(impl: Implementation, call: Call, title: str, body: str) -> str:
    """A script from its body, with the imports and the `host` function that the body uses."""
    source, backend = impl.profile.source, impl.backend
    if "host" in _names(body):
        host = Template(source.host).substitute(x="array")
        body = f"\ndef host(array):\n    return {host}\n\n\n{body}"
    used = _names(body)
    standard = [f"import {module}" for module in _STANDARD if module in used]
    if special := [name for name in ("inf", "nan") if name in used]:
        standard.append(f"from math import {', '.join(special)}")
    library = [*["import numpy as np"] * ("np" in used), *impl.runner.messages.imports(call)]
    library += [line for name, line in impl.profile.imports.items() if name in used]
    library = [line.replace("$module", backend.module) for line in library]
    setup = Template(source.setup).safe_substitute(threads=backend.threads)
    imports = "\n".join(dict.fromkeys([*standard, *library, *setup.splitlines()]))
    settings = {key: value for key, value in backend.env.items() if not backend.stage}
    if settings:
        imports = f"import os\n\nos.environ.update({settings!r})\n{imports}"
    if backend.path:
        imports = f"import sys\n\nsys.path[:0] = {list(backend.path)!r}\n{imports}"
    if backend.on_accelerator and source.default_device:
        imports += "\n" + Template(source.default_device).substitute(device=repr(backend.device))
    if backend.on_accelerator and source.precision:
        imports += "\n" + Template(source.precision).substitute(tf32=backend.tf32).rstrip()
    if " -> " in body:
        imports = f"from __future__ import annotations\n\n{imports}"
    heading = textwrap.fill(
        " ".join(title.split()), 98, initial_indent="# ", subsequent_indent="# "
    )
    return f"{heading}\n{imports}\n\n{body}\n"


def _names(code: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}


def _argument(
    impl: Implementation, call: Call, name: str, value: Any, layout: str
) -> Iterator[str]:
    if name in call.case.scalars or not arrays_in(value):
        if not impl.backend.stage or impl.variant.relations:
            yield f"{name} = {constant(value, impl.profile.source)}"
    elif isinstance(value, np.ndarray):
        yield from _laid_out(impl, name, value, layout)
    else:
        parts = [f"{name}{n}" for n in range(len(value))]
        for part, array in zip(parts, value, strict=True):
            yield from _laid_out(impl, part, array, layout)
        opening, closing = "[]" if isinstance(value, list) else "()"
        yield f"{name} = {opening}{', '.join(parts)}{closing}"


def _laid_out(impl: Implementation, name: str, array: Array, layout: str) -> Iterator[str]:
    laid = lay(array, layout, impl.profile.source)
    if laid.layout in ("strided", "offset"):
        gaps = np.full(laid.buffer.shape, SENTINEL, array.dtype)
        yield f"{name}_buffer = {array_source(impl, gaps)}"
        yield f"{name} = {laid.view_of(f'{name}_buffer')}"
        yield f"{name}[...] = {array_source(impl, array)}"
    else:
        made = array_source(impl, laid.buffer)
        yield f"{name} = {laid.view_of(made) if laid.view else made}"


def array_source(impl: Implementation, array: Array) -> str:
    """An expression that gives this array, contiguous, in the backend's library."""
    source, dtype = impl.profile.source, dtype_of(array)
    fields = {"dtype": constant(dtype, source), "device": repr(impl.backend.device or "cpu")}
    fields["numpy"] = (dtype.accumulator if dtype.travels_as_bits else dtype).name
    first = array.ravel()[:1]
    uniform = array.size > 4 and array.tobytes() == first.tobytes() * array.size
    value = widen(first).item() if array.size else False if dtype.kind == "bool" else 0
    # Only for plain values: `full` is an op like any other, and has bugs of its own at the edges.
    if not array.size or (uniform and 0 < np.abs(value) < 1e4):
        fields |= {"shape": repr(array.shape), "value": text.source(value, dtype.real)}
        return Template(source.full).substitute(fields)
    return Template(source.array).substitute(fields, values=_values(array, dtype))


def _values(array: Array, dtype: DType) -> str:
    # In 16 bits, a short decimal could round twice on its way in, and come out as a neighbour.
    literal = text.array_source(array, DTYPES["float64"] if dtype.narrow else dtype.real)
    stored = array.astype(dtype.accumulator.numpy) if dtype.travels_as_bits else array
    return literal if len(literal) <= _LONGEST_LITERAL else text.packed_source(stored)
