"""The operators and functions that a condition may use."""

import ast
from collections.abc import Callable
from typing import Any

import numpy as np

from harness.numerics.dtypes import DTYPES, Array, DType


def _ordering(compare: Any) -> Callable[[Any, Any], Any]:
    return lambda a, b: compare(np.real(a), np.real(b)) & (np.imag(a) == 0) & (np.imag(b) == 0)


def rounded(values: Array, dtype: DType) -> Array:
    if values.dtype.kind != "c":
        return values.astype(np.float64).astype(dtype.real.numpy).astype(np.longdouble)
    return _complex(rounded(values.real, dtype), rounded(values.imag, dtype))


def _complex(real: Array, imag: Array) -> Array:
    joined = np.empty(np.broadcast(real, imag).shape, np.clongdouble)
    joined.real, joined.imag = real, imag
    return joined


def _same_sign(a: Array, b: Array) -> Array:
    return np.asarray(~(np.sign(a.real) * np.sign(b.real) < 0) & ~(a.imag * np.sign(b.imag) < 0))


def _near(a: Array, b: Array, relative: Array) -> Array:
    return np.asarray((a == b) | (np.isfinite(b) & (np.abs(a - b) <= relative * np.abs(b))))


OPERATORS: dict[type, Any] = {
    ast.Add: np.add, ast.Sub: np.subtract, ast.Mult: np.multiply, ast.Div: np.divide,
    ast.Pow: np.power, ast.Mod: np.mod, ast.USub: np.negative,
    ast.Eq: np.equal, ast.NotEq: np.not_equal,
    ast.Lt: _ordering(np.less), ast.LtE: _ordering(np.less_equal),
    ast.Gt: _ordering(np.greater), ast.GtE: _ordering(np.greater_equal),
}  # fmt: skip
_PLAIN = "abs sqrt exp expm1 log log1p log2 sin cos tan tanh floor ceil trunc rint sign signbit"
_FORMATS = [dtype for dtype in DTYPES.values() if dtype.kind == "float"]
ELEMENTWISE: dict[str, tuple[int, Any]] = {
    **{name: (1, getattr(np, name)) for name in [*_PLAIN.split(), "isnan", "isinf", "isfinite"]},
    **{dtype.name: (1, lambda values, dtype=dtype: rounded(values, dtype)) for dtype in _FORMATS},
    "maximum": (2, np.maximum),
    "minimum": (2, np.minimum),
    "complex": (2, _complex),
    "same_sign": (2, _same_sign),
    "near": (3, _near),
}
ALONG_LANE: dict[str, Callable[..., Any]] = {
    "sum": np.sum,
    "prod": np.prod,
    "max": lambda values, **axis: np.fmax.reduce(values, initial=-np.inf, **axis),
    "min": lambda values, **axis: np.fmin.reduce(values, initial=np.inf, **axis),
    "all": np.all,
}
ARITIES = {name: arity for name, (arity, _) in ELEMENTWISE.items()} | dict.fromkeys(
    [*ALONG_LANE, "rounded", "size", "ndim"], 1
)
