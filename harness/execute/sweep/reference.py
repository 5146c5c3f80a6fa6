"""Writes an oracle's screen as an expression, which a worker can evaluate without the harness."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from harness.numerics.dtypes import Array
from harness.spec.functions import wanted


def expression(screen: Callable[..., Any], arity: int, settings: Mapping[str, Any]) -> str | None:
    """In terms of `a`, `b`, `np`, `special` and `constant`. None if it is more than a formula."""
    escaped: list[tuple[Array, str]] = []
    operands = [_Traced(name, escaped) for name in "ab"[:arity]]
    try:
        return operands[0].text_of(screen(*operands, **wanted(screen, settings)))
    except Exception:
        return None


class _Traced(NDArrayOperatorsMixin):
    """Stands in for a float64 array, and notes what is done with it."""

    dtype = np.dtype(np.float64)

    def __init__(self, text: str, escaped: list[tuple[Array, str]]) -> None:
        self.text, self.escaped = text, escaped

    @property
    def real(self) -> "_Traced":
        return self

    def __bool__(self) -> bool:
        raise TypeError("a formula cannot branch on its operands")

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        """`np.asarray` must give a true array. This one is known again if it is left untouched."""
        token = np.full(2, np.nan)
        token.flags.writeable = False
        self.escaped.append((token, self.text))
        return token

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, **options: Any) -> Any:
        return self._call(ufunc, args) if method == "__call__" and not options else NotImplemented

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        return NotImplemented if options else self._call(function, args)

    def _call(self, function: Any, args: Any) -> "_Traced":
        name = function.__name__
        home = "np" if getattr(np, name, None) is function else "special"
        return _Traced(f"{home}.{name}({', '.join(map(self.text_of, args))})", self.escaped)

    def text_of(self, value: Any) -> str:
        if isinstance(value, _Traced):
            return value.text
        if np.ndim(value) == 0:
            return f"constant(float('{float(value)!r}'))"
        (text,) = (text for token, text in self.escaped if token is value)
        return text
