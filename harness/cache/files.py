"""Entries on disk. One that cannot be read or written is only absent."""

import contextlib
import hashlib
import json
import math
import os
import shutil
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.config import cache_folder
from harness.errors import HarnessError

GIGABYTES = 2.0
"""The size past which the entries that were used longest ago are deleted."""

_DIGEST = hashlib.sha256().digest_size


@dataclass(frozen=True)
class Files:
    folder: Path
    limit: float
    """In bytes."""

    @property
    def compilers(self) -> Path:
        """Where each compiler keeps a folder of its own."""
        return self.folder / "compilers"

    def is_writable(self) -> bool:
        """With room to spare. A compiler fails where it cannot write, and would be blamed."""
        with contextlib.suppress(OSError):
            self.compilers.mkdir(parents=True, exist_ok=True)
            return os.access(self.compilers, os.W_OK) and shutil.disk_usage(self.folder).free > 1e9
        return False

    def _path(self, name: str) -> Path:
        return self.folder / "entries" / name

    def read(self, name: str) -> tuple[Any, bytes] | None:
        """Its header and its bytes."""
        try:
            content = self._path(name).read_bytes()
        except OSError:
            return None
        body = content[_DIGEST:]
        if content[:_DIGEST] != _checksum(name, body):
            self.remove(name)
            return None
        self.has(name)
        header, _, data = body.partition(b"\n")
        return json.loads(header), data

    def has(self, name: str) -> bool:
        """It also counts as used."""
        with contextlib.suppress(OSError):
            os.utime(self._path(name))
            return True
        return False

    def write(self, name: str, header: Any, data: bytes) -> None:
        path, body = self._path(name), json.dumps(header).encode() + b"\n" + data
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary = path.with_name(f"unfinished-{uuid.uuid4().hex}")
            try:
                temporary.write_bytes(_checksum(name, body) + body)
                temporary.replace(path)
            finally:
                temporary.unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        with contextlib.suppress(OSError):
            self._path(name).unlink()

    def evict(self) -> None:
        """A compiler's folder goes as a whole, since its files refer to each other."""
        uses = [_use(path) for path in (*self._path("").glob("*"), *self.compilers.glob("*"))]
        excess = sum(size for _, size, _ in uses) - self.limit
        for _, size, path in sorted(uses):
            if excess > 0:
                with contextlib.suppress(OSError):
                    shutil.rmtree(path) if path.is_dir() else path.unlink()
            excess -= size


def _use(path: Path) -> tuple[float, int, Path]:
    """When it was last used, and its size."""
    try:
        stats = [path.lstat(), *(_stats_under(os.fspath(path)) if path.is_dir() else ())]
    except OSError:
        return math.inf, 0, path
    return max(stat.st_mtime for stat in stats), sum(stat.st_size for stat in stats), path


def _stats_under(folder: str) -> Iterator[os.stat_result]:
    """A compiler leaves tens of thousands of files, on which `Path.rglob` would spend seconds."""
    for each in os.scandir(folder):
        yield each.stat(follow_symlinks=False)
        if each.is_dir(follow_symlinks=False):
            yield from _stats_under(each.path)


def _checksum(name: str, body: bytes) -> bytes:
    checksum = hashlib.sha256(name.encode())
    checksum.update(body)
    return checksum.digest()


def configured() -> Files | None:
    """None if `OP_HARNESS_CACHE_GB` is 0."""
    text = os.environ.get("OP_HARNESS_CACHE_GB") or str(GIGABYTES)
    try:
        gigabytes = float(text)
    except ValueError:
        gigabytes = math.nan
    if not gigabytes >= 0:
        raise HarnessError(f"OP_HARNESS_CACHE_GB is {text!r}; give a number, or 0 for no cache")
    return Files(cache_folder(), gigabytes * 1e9) if gigabytes else None
