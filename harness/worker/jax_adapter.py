"""JAX, with 64-bit dtypes on."""

from __future__ import annotations

from typing import Any

import jax
import jaxlib.version
import numpy as np

from . import wire


class Jax:
    def __init__(self, options: dict[str, Any]) -> None:
        self.platform = options["device"] or "cpu"

    def start(self) -> dict[str, Any]:
        jax.config.update("jax_enable_x64", True)
        jax.config.update("jax_platforms", self.platform)
        packages = {"jax": jax.__version__, "jaxlib": jaxlib.version.__version__}
        device = jax.devices()[0].device_kind
        return {"version": jax.__version__, "device": device, "packages": packages}

    def dtype(self, name: str) -> Any:
        return jax.numpy.dtype(name)

    def from_host(self, host: wire.Host, dtype: str) -> Any:
        return jax.device_put(host.view(self.dtype(dtype)))

    def to_host(self, array: Any) -> tuple[wire.Host, str]:
        host = np.asarray(array)
        name = host.dtype.name
        return host.view(wire.carrier(name)), name
