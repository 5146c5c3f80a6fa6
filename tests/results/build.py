"""Made-up results, with a default for whatever a test does not care about."""

from collections.abc import Iterable
from typing import Any

from harness.results.model import BackendRecord, Cell, Finding, Results, Sweep, Witness

FLOATS = ("float32", "float64")


def backend(name: str = "torch-cpu", **fields: Any) -> BackendRecord:
    defaults = {"library": name.partition("-")[0], "version": "2.13.0", "status": "ran"}
    return BackendRecord(name=name, **defaults | fields)


def cells(
    op: str = "sinh", backend: str = "torch-cpu", dtypes: Iterable[str] = FLOATS, **fields: Any
) -> list[Cell]:
    fields = {"status": "passed"} | fields
    return [Cell(op=op, backend=backend, dtype=dtype, **fields) for dtype in dtypes]


def witness(**fields: Any) -> Witness:
    defaults = {"call": "torch.sinh(x)", "args": {"x": "89.0"}, "dtype": "float32"}
    return Witness(**defaults | {"got": "inf", "expected": "2.2448064e+38"} | fields)


def finding(
    op: str = "sinh", backend: str = "torch-cpu", symptom: str = "overflow", **fields: Any
) -> Finding:
    name = f"{op}-{backend}-{symptom.replace(' ', '-')}"
    defaults = {
        "id": name,
        "check": "value",
        "inputs": "near overflow",
        "rank": 2,
        "dtypes": ["float32"],
        "status": "new",
        "summary": "overflows although the result fits",
        "witness": witness(),
        "repro": f"repro/{name}.py",
        "script": f"assert False, {name!r}\n",
    }
    return Finding(op=op, backend=backend, symptom=symptom, **defaults | fields)


def sweep(op: str = "sinh", backend: str = "torch-cpu", **fields: Any) -> Sweep:
    defaults = {"dtype": "float32", "inputs": 2**32, "complete": True, "seconds": 41.5}
    return Sweep(op=op, backend=backend, **defaults | {"max_ulp": 2.54} | fields)


def run(cells: Iterable[Cell] = (), findings: Iterable[Finding] = (), **fields: Any) -> Results:
    """Unless `backends` is given, each backend that has a cell ran."""
    cells = list(cells)
    backends = [backend(name) for name in dict.fromkeys(cell.backend for cell in cells)]
    return Results(cells=cells, findings=list(findings), **{"backends": backends} | fields)
