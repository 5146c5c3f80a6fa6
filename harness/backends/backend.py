"""A backend: an adapter, and where and how its worker runs."""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from packaging.version import InvalidVersion, Version

from harness.errors import HarnessError
from harness.spec.document import unknown

Compiles = Literal["each shape", "each call"] | None


@dataclass(frozen=True)
class Backend:
    name: str
    library: str
    """Its profile, and its section in a spec."""
    adapter: str
    """`module:Class`, as the worker imports it."""
    bases: tuple[str, ...] = ()
    """The backends that it is configured from, nearest first."""
    device: str | None = None
    python: str = sys.executable
    ssh: str | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    path: tuple[str, ...] = ()
    """Folders to put on the worker's `sys.path`."""
    module: str = ""
    """The namespace of an `array-api` backend."""
    threads: int = 1
    tf32: bool = False
    timeout: float = 5
    """The seconds after which a small call is suspected to hang."""
    memory: float | None = None
    """The GiB of host memory at which a call is stopped. By default, half of what there is."""
    dispatch: str | None = None
    """The vector dispatch level that the worker must report."""
    compiles: Compiles = None
    """If it compiles that often, it gets a short list of cases."""
    stage: str | None = None
    """The function in `worker.torch_stages` through which each call goes."""
    dtypes: tuple[str, ...] = ("all",)
    wraps: str | None = None
    """The library or backend that does some of its arithmetic, and whose known bugs it may have."""
    requires: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For patterns of op names, the dtypes in which it must support those ops."""
    packages: tuple[str, ...] = ()
    """The requirements of an environment for it, its library first."""
    limits: tuple[tuple[str, str], ...] = ()
    """For some releases of the library, a requirement that they fail to declare."""
    release: str | None = None
    """The library's, if it runs in an environment of its own. That is made from `python`."""

    @property
    def names(self) -> tuple[str, ...]:
        """What `differs` and known entries may call it."""
        return (self.library, self.name, *self.bases)

    @property
    def base(self) -> str:
        return self.bases[-1] if self.bases else self.name

    @property
    def on_accelerator(self) -> bool:
        return self.device not in (None, "cpu")


_TORCH = ".torch_adapter:Torch"
_PACKAGES: dict[str, dict[str, Any]] = {
    "numpy": {"packages": ("numpy", "scipy")},
    "torch": {"packages": ("torch", "numpy"), "limits": (("<2.3", "numpy<2"),)},
    "jax": {"packages": ("jax",)},
    "mlx": {"packages": ("mlx[cpu]", "numpy")},
}
"""By library. CuPy's package depends on the CUDA version, so a configuration must name it."""
BUILT_IN = {
    backend.name: replace(backend, **_PACKAGES.get(backend.library, {}))
    for backend in (
        Backend("numpy", "numpy", ".numpy_adapter:NumPy"),
        Backend("torch-cpu", "torch", _TORCH, device="cpu"),
        Backend("torch-cuda", "torch", _TORCH, device="cuda", timeout=60),
        # CuPy compiles a kernel for each op, dtype and layout on first use.
        Backend("cupy", "cupy", ".cupy_adapter:CuPy", device="cuda", timeout=60),
        Backend(
            "torch-compile",
            "torch",
            ".torch_adapter:Compiled",
            device="cpu",
            env={"TORCHINDUCTOR_COMPILE_THREADS": "1"},
            timeout=300,
            compiles="each call",
            stage="compiled",
            wraps="torch-cpu",
        ),
        Backend(
            "torch-script",
            "torch",
            ".torch_adapter:Scripted",
            device="cpu",
            timeout=30,
            compiles="each shape",
            stage="scripted",
            wraps="torch-cpu",
        ),
        Backend("jax", "jax", ".jax_adapter:Jax", timeout=10, compiles="each shape"),
        Backend("mlx", "mlx", ".mlx_adapter:Mlx", device="cpu", timeout=10),
    )
}
_NUMPY_NAMESPACES = (
    "numpy",
    "array_api_strict",
    "array_api_compat.numpy",
    "dask.array",
    "array_api_compat.dask.array",
)
DEFAULT = ("numpy", "torch-cpu", "torch-cuda", "cupy")


def parse(text: str, configured: Mapping[str, Backend]) -> Backend:
    """`NAME` or `array-api:MODULE`, with an optional `==RELEASE` and an optional `@PYTHON`."""
    whole, at, python = (part.strip() for part in text.partition("@"))
    name, pinned, release = (part.strip() for part in whole.partition("=="))
    known = BUILT_IN | dict(configured)
    if name.startswith("array-api:"):
        module = name.partition(":")[2]
        if not re.fullmatch(r"\w+(\.\w+)*", module):
            raise HarnessError(f"`{name}` must name a module, as in array-api:array_api_strict")
        adapter = ".array_api_adapter:ArrayApi"
        wraps = "numpy" if module in _NUMPY_NAMESPACES else None
        packages = (module.partition(".")[0], "numpy")
        known[name] = Backend(
            name, "array-api", adapter, module=module, wraps=wraps, packages=packages
        )
    if name not in known:
        if loose := re.fullmatch(r"([\w.:-]+?)\s*[=<>~!]+\s*(\d\S*)", name):
            raise HarnessError(f"`{name}`: name one release, as in {loose[1]}=={loose[2]}")
        raise HarnessError(unknown("backend", name, [*known, "array-api:MODULE"]))
    if at and not python:
        raise HarnessError(f"`{text}` lacks the path of an interpreter after the @")
    backend = replace(known[name], python=python) if at else known[name]
    return _of_release(backend, release) if pinned else backend


def _of_release(backend: Backend, release: str) -> Backend:
    try:
        version = Version(release)
    except InvalidVersion:
        raise HarnessError(f"`{release}` is not a release; write it as in numpy==1.26.4") from None
    check_installable(backend)
    name, bases = f"{backend.name}=={release}", (backend.name, *backend.bases)
    return replace(backend, name=name, bases=bases, release=str(version))


def check_installable(backend: Backend) -> None:
    if backend.ssh:
        raise HarnessError(
            f"{backend.name} runs on another host, where no release can be installed"
        )
    if not backend.packages:
        raise HarnessError(
            f"it is not known which package {backend.name} is: "
            "define a backend in pyproject.toml, and name that in its `packages`"
        )


def choose(texts: Sequence[str], configured: Mapping[str, Backend]) -> list[Backend]:
    """A backend keeps its plain name, so that ids hold across machines, unless two would clash."""
    chosen: dict[str, Backend] = {}
    for text in sorted(dict.fromkeys(texts), key=lambda text: "@" in text):
        backend = parse(text, configured)
        taken = {other.name for other in chosen.values()}
        if backend.name in taken:
            names = (f"{backend.name}-{n}" for n in range(2, len(texts) + 1))
            name = next(name for name in names if name not in taken)
            backend = replace(backend, name=name, bases=(backend.name, *backend.bases))
        chosen[text] = backend
    return [chosen[text] for text in dict.fromkeys(texts)]
