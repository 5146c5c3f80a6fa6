"""Messages on a pipe. They hold only builtin types, which every Python and NumPy can read."""

from __future__ import annotations

import os
import pickle
import struct
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    Host = np.ndarray[Any, Any]

GREETING = b"\n<op-harness worker>\n"
"""Ends whatever an interpreter or a login shell prints as it starts."""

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


def unpack(packed: dict[str, Any]) -> Host:
    """A fresh, writable array. NumPy has no bfloat16, so that comes as its bits, in uint16."""
    dtype = "uint16" if packed["dtype"] == "bfloat16" else packed["dtype"]
    return np.frombuffer(packed["data"], dtype).reshape(packed["shape"]).copy()
