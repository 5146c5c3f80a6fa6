"""Exact twins of some lane oracles, which take a long lane as an array.

NumPy is under test too, so none of them trusts NumPy's own version of its op.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
from gmpy2 import mpc, mpfr, mpq

from harness.numerics.dtypes import Array

F = TypeVar("F", bound=Callable[..., Any])

LONG = 500
"""From this length on, a twin is quicker than a loop over Python numbers."""
TWINS: dict[Callable[..., Any], Callable[..., Any]] = {}

_BLOCK = 2**15
_LEAST_EXPONENT = -1074


def twin(on_arrays: Callable[..., Any]) -> Callable[[F], F]:
    def register(oracle: F) -> F:
        TWINS[oracle] = on_arrays
        return oracle

    return register


def _blocks(x: Array) -> Iterator[Array]:
    return (x[start : start + _BLOCK] for start in range(0, len(x), _BLOCK))


def _integer_total(x: Array) -> int:
    wide = np.uint64 if x.dtype == np.uint64 else np.int64
    blocks = (block.astype(wide) for block in _blocks(x))
    return sum((int((b >> 32).sum()) << 32) + int((b & 0xFFFFFFFF).sum()) for b in blocks)


def _float_total(x: Array) -> Any:
    """Halves of significands, added exponent by exponent, are small enough not to be rounded."""
    finite = np.isfinite(x)
    if not finite.all():
        return mpfr(sum(set(x[~finite].tolist())))
    whole = 0
    for block in _blocks(x):
        fractions, exponents = np.frexp(block)
        least = int(exponents.min())
        upper = np.trunc(fractions * 2.0**26)
        for half in (upper * 2.0**27, fractions * 2.0**53 - upper * 2.0**27):
            sums = enumerate(np.bincount(exponents - least, half).tolist(), least - _LEAST_EXPONENT)
            whole += sum(int(part) << shift for shift, part in sums if part)
    return mpfr(mpq(whole, 1 << (53 - _LEAST_EXPONENT)))


def total(x: Array) -> Any:
    if x.dtype.kind == "c":
        return mpc(_float_total(x.real), _float_total(x.imag))
    return _float_total(x) if x.dtype.kind == "f" else _integer_total(x)


def mean(x: Array) -> Any:
    whole, count = total(x), mpfr(len(x))
    return mpc(whole.real / count, whole.imag / count) if x.dtype.kind == "c" else whole / count


def count_nonzero(x: Array) -> int:
    return _integer_total(x != 0)


def every(x: Array) -> bool:
    return count_nonzero(x) == len(x)


def some(x: Array) -> bool:
    return count_nonzero(x) > 0


def _place(x: Array, beats: np.ufunc, nan_wins: bool) -> int:
    """The first place of the value that wins a knockout tournament."""
    nans = x != x
    rivals = x[~nans] if nans.any() else x
    if len(rivals) < len(x) and (nan_wins or not len(rivals)):
        return int(np.flatnonzero(nans)[0])
    while len(rivals) > 64:
        half = (len(rivals) + 1) // 2
        rivals = np.where(beats(rivals[:half], rivals[-half:]), rivals[:half], rivals[-half:])
    best = (max if beats is np.greater else min)(rivals.tolist())
    return int(np.flatnonzero(x == best)[0])


def maximum(x: Array, initial: int | None = None) -> Any:
    best = x[_place(x, np.greater, nan_wins=True)].item()
    return best if initial is None else max(best, initial)


def minimum(x: Array, initial: int | None = None) -> Any:
    best = x[_place(x, np.less, nan_wins=False)].item()
    return best if initial is None else min(best, initial)


def argmax(x: Array, nan_policy: str) -> int:
    return _place(x, np.greater, nan_wins=nan_policy != "omit")


def argmin(x: Array, nan_policy: str) -> int:
    return _place(x, np.less, nan_wins=nan_policy not in ("omit", "as_value"))


def _stable_order(x: Array, descending: bool) -> tuple[Array, Array]:
    """The order, and which neighbours in it are tied. NumPy proposes it; comparisons prove it."""
    if descending:
        order, tied = _stable_order(x[::-1], False)
        return len(x) - 1 - order[::-1], tied[::-1]
    order = np.lexsort([x])
    before, after = x[order[:-1]], x[order[1:]]
    tied = (before == after) | ((before != before) & (after != after))
    rising = (before < after) | ((before == before) & (after != after))
    if not (rising | (tied & (order[:-1] < order[1:]))).all():
        raise ArithmeticError("the harness's own NumPy does not sort")
    return order, tied


def sort(x: Array, descending: bool, stable: bool) -> tuple[Array, Array]:
    order, _ = _stable_order(x, descending)
    values = x[order]
    if stable:
        return values, order
    signs = {math.copysign(1, zero) for zero in values[values == 0].tolist()}
    return np.ma.array(values, mask=(values == 0) & (len(signs) > 1)), np.ma.array(order, mask=True)


def argsort(x: Array, descending: bool, stable: bool) -> Array:
    order, tied = _stable_order(x, descending)
    return order if stable else np.ma.array(order, mask=np.r_[tied, False] | np.r_[False, tied])
