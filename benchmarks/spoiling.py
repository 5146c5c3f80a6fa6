"""The faults of `blind_spots`. A worker imports this, and spoils each first output it fetches."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np


class Fault(NamedTuple):
    dtype: str
    spoil: Callable[[Any, list[Any]], Any]
    """From the result and the operands, as NumPy arrays."""


def _ulps(count: int) -> Callable[[Any, list[Any]], Any]:
    return lambda r, _: np.where(np.isfinite(r) & (r != 0), r + count * np.spacing(r), r)


def _last_of_long(result: Any, operands: list[Any]) -> Any:
    if result.size and max((a.size for a in operands), default=result.size) > 1000:
        result.flat[-1] = 1 if result.flat[-1] != 1 else 0
    return result


def _strided(result: Any, operands: list[Any]) -> Any:
    gapped = any(a.ndim and a.shape[-1] > 1 and a.strides[-1] == 2 * a.itemsize for a in operands)
    return np.where(result == 1, 0, 1) if gapped else result


FAULTS = {
    "20-ulp": Fault("float32", _ulps(20)),
    "1000-ulp": Fault("float64", _ulps(1000)),
    "last-of-long": Fault("float32", _last_of_long),
    "strided": Fault("float64", _strided),
    "nan-to-zero": Fault("float32", lambda r, _: np.where(np.isnan(r), 0, r)),
    "inf-to-max": Fault("float32", lambda r, _: np.nan_to_num(r, nan=np.nan)),
    "zero-sign": Fault("float64", lambda r, _: r + 0),
    "flushed": Fault("float32", lambda r, _: np.where(abs(r) < 2.0**-126, r * 0, r)),
    "via-float64": Fault("int64", lambda r, _: r.astype(np.float64)),
}


def plant(session: Any, payload: tuple[str, str]) -> Iterator[None]:
    from op_harness_worker import calls

    fault, flag, adapter = FAULTS[payload[0]], Path(payload[1]), session.adapter
    real = vars(calls).setdefault("_unspoiled", calls._evaluate)

    def evaluate(session: Any, call: dict[str, Any], names: dict[str, Any]) -> Any:
        result = real(session, call, names)
        first = result[0] if isinstance(result, tuple | list) and result else result
        if call["destination"] or "vjp" in call["text"] or not hasattr(first, "dtype"):
            return result
        host, dtype = adapter.to_host(first)
        if dtype == "bfloat16" or (host.dtype.kind != "f" and "ulp" in payload[0]):
            return result
        arrays = [names[name] for name, (kind, _) in call["args"].items() if kind == "array"]
        spoiled = fault.spoil(host.copy(), [adapter.to_host(array)[0] for array in arrays])
        spoiled = np.array(spoiled, order="C").astype(host.dtype)
        if spoiled.tobytes() == host.tobytes():
            return result
        flag.touch()
        made = adapter.from_host(spoiled, dtype)
        return made if first is result else (made, *result[1:])

    calls._evaluate = evaluate
    yield None
