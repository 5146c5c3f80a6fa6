"""NumPy, with SciPy."""

from __future__ import annotations

import contextlib
from typing import Any

import numpy as np

from . import wire


class NumPy:
    def __init__(self, options: dict[str, Any]) -> None:
        self.packages = {"numpy": np.__version__}
        with contextlib.suppress(ImportError):
            import scipy

            self.packages["scipy"] = scipy.__version__
        with contextlib.suppress(ImportError):
            import ml_dtypes  # It teaches NumPy the names of the 8-bit floats.

            self.packages["ml_dtypes"] = ml_dtypes.__version__

    def start(self) -> dict[str, Any]:
        facts: dict[str, Any] = {
            "version": np.__version__,
            "dispatch": _dispatch(),
            "packages": self.packages,
        }
        if np.__version__.startswith("1."):
            facts["traits"] = {"promotion": "value-based"}
        return facts

    def dtype(self, name: str) -> Any:
        return np.dtype(name)

    def from_host(self, host: wire.Host, dtype: str) -> Any:
        return host.view(dtype) if dtype in wire.FLOAT8 else host

    def to_host(self, array: Any) -> tuple[wire.Host, str]:
        host = np.asarray(array)
        name = _NAMES.get(host.dtype) or host.dtype.name
        return host.view(np.uint8) if name in wire.FLOAT8 else host, name

    def shares(self, a: Any, b: Any) -> bool:
        return bool(np.may_share_memory(a, b))


# `dtype.name` is worked out in Python each time, and costs more than most small calls.
_NAMES = {np.dtype(code): np.dtype(code).name for code in "?bhilBHILefdFD"}


def _dispatch() -> str | None:
    """The instruction set of the loop that NumPy really chose for float32 exp."""
    try:
        from numpy.lib.introspect import opt_func_info
    except ImportError:
        return None
    loops = opt_func_info("^exp$", "float32").get("exp", {})
    return next((str(loop["current"]).partition("(")[0] for loop in loops.values()), None)
