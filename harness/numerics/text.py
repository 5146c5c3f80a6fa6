"""Numbers and arrays as text: for people to read, and as Python source that gives the same bits."""

import base64
import itertools
import math
import zlib
from typing import Any

import numpy as np

from harness.numerics.dtypes import FLOAT64, Array, DType, dtype_of, widen
from harness.worker.floats import round_to


def number(value: Any, dtype: DType = FLOAT64) -> str:
    """A number as Python prints it, with the fewest digits that identify it in `dtype`."""
    if isinstance(value, complex):
        return repr(complex(_shortest(value.real, dtype), _shortest(value.imag, dtype)))
    return repr(_shortest(value, dtype) if isinstance(value, float) else value)


def _shortest(value: float, dtype: DType) -> float:
    if not math.isfinite(value) or dtype.precision in (0, FLOAT64.precision):
        return float(value)
    # An 8-bit float has few digits, and any fewer would be far from it.
    if dtype.bits == 8 or (value.is_integer() and abs(value) < 1e7):
        return float(value)
    candidates = np.array([float(f"{value:.{digits}g}") for digits in range(1, 10)])
    matching = candidates[round_to(candidates, None, dtype) == value]
    return float(matching[0] if matching.size else value)


def source(value: Any, dtype: DType = FLOAT64) -> str:
    """A number as an expression, given `inf` and `nan`. It keeps the sign of a NaN or a zero."""
    if isinstance(value, complex):
        return f"complex({source(value.real, dtype)}, {source(value.imag, dtype)})"
    if isinstance(value, float) and math.isnan(value):
        return "-nan" if math.copysign(1, value) < 0 else "nan"
    return number(value, dtype)


def array_source(array: Array, dtype: DType | None = None) -> str:
    """Nested lists as an expression, with long runs written as `[x] * n`."""
    return _nested(widen(array).tolist(), dtype or dtype_of(array))


def _nested(values: Any, dtype: DType) -> str:
    if not isinstance(values, list):
        return source(values, dtype)
    items = [_nested(value, dtype) for value in values]
    runs = [(item, len(list(run))) for item, run in itertools.groupby(items)]
    pieces: list[str] = []
    for long, group in itertools.groupby(runs, key=lambda run: run[1] > 4):
        if long:
            pieces += [f"[{item}] * {count}" for item, count in group]
        else:
            pieces.append(f"[{', '.join(item for item, n in group for _ in range(n))}]")
    return " + ".join(pieces) or "[]"


def brief(array: Array, dtype: DType | None = None, limit: int = 120) -> str:
    """An array in about one line."""
    if array.ndim == 0:
        return number(widen(array).item(), dtype or dtype_of(array))
    text = array_source(array, dtype) if array.size <= 5000 else None
    if text is not None and len(text) <= limit and (array.size or array.ndim == 1):
        return text
    start = array_source(array.ravel()[:4], dtype).removesuffix("]")
    return f"{start}, ...] of shape {array.shape}" if array.size else f"empty, shape {array.shape}"


def packed_source(array: Array) -> str:
    """An expression for a long array, given `np`, `zlib` and `base64`."""
    packed = base64.b85encode(zlib.compress(array.tobytes())).decode()
    lines = "".join(f'    "{packed[at : at + 100]}"\n' for at in range(0, len(packed), 100))
    data = f"zlib.decompress(base64.b85decode(\n{lines}))"
    return f'np.frombuffer({data}, "{array.dtype.name}").reshape({array.shape}).copy()'
