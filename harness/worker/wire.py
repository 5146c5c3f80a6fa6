"""Messages on a pipe. They hold only builtin types, which every Python and NumPy can read."""

from __future__ import annotations

import hashlib
import os
import pickle
import struct
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    Host = np.ndarray[Any, Any]
    Message = dict[str, Any]
else:  # Python 3.8 and NumPy 1.19 cannot evaluate those.
    Host = Message = Any

GREETING = b"\n<op-harness worker>\n"
"""Ends whatever an interpreter or a login shell prints as it starts."""

DEVICE_LOST = "the device is left unusable"
"""The cause of a death that only a later call on the device would show."""
DEVICE_ASSERTS = "an assertion fails on the device"
"""The same, where a kernel has refused its input. That is how torch raises from inside one."""

AS_BITS = {"bfloat16": ("uint16", "float32")}
"""For each dtype that NumPy lacks: the integers that carry it, and the float that starts so."""

FLOAT8 = ("float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz")
"""NumPy lacks these too. They travel as bytes."""

_FACTS = ("kind", "error", "stopped_early", "changed", "view", "copy", "unsteady", "odd")
_LENGTH = struct.Struct("<Q")


class NoDeviceError(Exception):
    """Raised by an adapter whose library is sound, on a machine without its device."""


def send(pipe: int, message: Any) -> None:
    body = pickle.dumps(message, protocol=4)
    write(pipe, _LENGTH.pack(len(body)) + body)


def write(pipe: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(pipe, rest) :]


def receive(pipe: int) -> Any:
    return pickle.loads(_read(pipe, _LENGTH.unpack(_read(pipe, _LENGTH.size))[0]))


def _read(pipe: int, count: int) -> bytearray:
    data = bytearray(count)
    rest = memoryview(data)
    while rest:
        got = os.readv(pipe, [rest])
        if not got:
            raise EOFError
        rest = rest[got:]
    return data


def pack(host: Host, dtype: str) -> dict[str, Any]:
    return {"dtype": dtype, "shape": host.shape, "data": host.tobytes()}


def fingerprint(replies: list[Message]) -> str:
    """Of all that some calls were seen to do."""
    digests: dict[int, bytes] = {}

    def plain(packed: Message) -> Any:
        data = packed["data"]
        if len(data) > 64 and id(data) not in digests:
            digests[id(data)] = hashlib.sha256(data).digest()
        return packed["dtype"], tuple(packed["shape"]), digests.get(id(data), data)

    seen = []
    for reply in replies:
        arrays = [*reply.get("outputs", ()), *filter(None, [reply.get("written")])]
        facts = [(key, reply[key]) for key in _FACTS if reply.get(key)]
        seen.append((len(reply.get("outputs", ())), list(map(plain, arrays)), facts))
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def unpack(packed: dict[str, Any]) -> Host:
    """A fresh, writable array."""
    return np.frombuffer(packed["data"], carrier(packed["dtype"])).reshape(packed["shape"]).copy()


def carrier(dtype: str) -> str:
    return AS_BITS[dtype][0] if dtype in AS_BITS else "uint8" if dtype in FLOAT8 else dtype


def readable(host: Host, dtype: str) -> Host:
    """The values of an array, in a dtype that NumPy has."""
    if dtype in FLOAT8:
        return np.asarray(_values_of(dtype).take(host))
    if dtype not in AS_BITS:
        return host
    wide = np.dtype(AS_BITS[dtype][1])
    bits = np.array(host, f"u{wide.itemsize}")
    bits <<= bits.dtype.type(8 * (wide.itemsize - host.itemsize))
    return bits.view(wide)


@lru_cache(maxsize=None)
def _values_of(dtype: str) -> Host:
    """For each byte. The name gives the bits of the fraction, and says which values are special."""
    fraction, unsigned_zero = int(dtype[10]), dtype.endswith("uz")
    bias = 2 ** (6 - fraction) - 1 + unsigned_zero
    exponents, steps = np.divmod(np.arange(128), 2**fraction)
    whole = steps + 2**fraction * (exponents > 0)
    sizes = np.ldexp(whole.astype(np.float32), np.maximum(exponents, 1) - bias - fraction)
    if dtype.endswith("fn"):
        sizes[-1] = np.nan
    elif not unsigned_zero:
        sizes[-4:] = np.inf, np.nan, np.nan, np.nan
    values = np.concatenate([sizes, -sizes])
    values[128] = np.nan if unsigned_zero else -0.0
    return values
