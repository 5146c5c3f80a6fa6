"""Any namespace that follows the Array API standard."""

from __future__ import annotations

import importlib
from typing import Any

import numpy as np

from . import wire


class ArrayApi:
    def __init__(self, options: dict[str, Any]) -> None:
        self.name = options["module"]
        self.xp = importlib.import_module(self.name)

    def start(self) -> dict[str, Any]:
        if not hasattr(self.xp, "asarray"):
            raise RuntimeError(f"{self.name} is not an Array API namespace: it has no `asarray`")
        package = self.name.partition(".")[0]
        version = str(getattr(importlib.import_module(package), "__version__", "0"))
        return {"version": version, "packages": {package: version, "numpy": np.__version__}}

    def dtype(self, name: str) -> Any:
        return getattr(self.xp, name)

    def from_host(self, host: wire.Host, dtype: str) -> Any:
        return self.xp.asarray(host, dtype=self.dtype(dtype))

    def to_host(self, array: Any) -> tuple[wire.Host, str]:
        try:
            host = np.from_dlpack(array)
        except (AttributeError, BufferError, RuntimeError):
            # Data interchange is optional in the standard, and fails for lazy or read-only arrays.
            host = np.asarray(array)
        return host, host.dtype.name
