"""The stand-in for an ndarray on which a NumPy reference or a formula runs."""

from collections.abc import Callable, Iterator
from typing import Any, NoReturn

import numpy as np

from harness.errors import HarnessError
from harness.formula import indexing, moves
from harness.formula.bounded import Bounded
from harness.formula.entering import cast, dtype_named, lift
from harness.formula.numpy_rules import METHODS, REDUCTIONS, RULES, VIEWS, apply

_CONVERSION = (
    "the reference turns a computed value into a plain array or number, which would lose its error "
    "bound. Drop np.asarray, np.array or float(); for a buffer to write into, use "
    "np.zeros_like(x, shape=...) in place of np.zeros. SciPy's softmax and logsumexp convert "
    "their argument too, so write them out"
)


class Traced(np.lib.mixins.NDArrayOperatorsMixin):
    """Holds a bounded array. A view holds the way to read itself from its base, as NumPy's does."""

    def __init__(
        self, held: Bounded, view: tuple["Traced", Callable[[Bounded], Bounded]] | None = None
    ) -> None:
        self._held, self._view = held, view
        self._read_from = view[0].bounded if view else None

    @property
    def bounded(self) -> Bounded:
        if self._view and (base := self._view[0].bounded) is not self._read_from:
            self._held, self._read_from = self._view[1](base), base
        return self._held

    def _replace(self, new: Bounded) -> None:
        if self._view is None:
            self._held = new
            return
        base, read = self._view
        places = read(lift(moves.positions(base.bounded.shape))).value
        base._replace(indexing.put(base.bounded, places, new))

    def _viewed(self, read: Callable[[Bounded], Bounded]) -> "Traced":
        result = read(self.bounded)
        shared = np.may_share_memory(result.value, self.bounded.value)
        return Traced(result, (self, read) if shared else None)

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.bounded.dtype.numpy

    @property
    def T(self) -> Any:
        return self.transpose()

    @property
    def mT(self) -> Any:
        return self.swapaxes(-1, -2)

    def reshape(self, *shape: Any) -> Any:
        return call("reshape", self, shape[0] if len(shape) == 1 else shape)

    def transpose(self, *axes: Any) -> Any:
        return call("transpose", self, axes[0] if len(axes) == 1 else axes or None)

    def flatten(self) -> Any:
        return self.ravel().copy()

    def fill(self, value: Any) -> None:
        self[...] = value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in ("shape", "ndim", "size"):
            return getattr(self.bounded.value, name)
        if name not in METHODS:
            raise HarnessError(f"no error bound is known for ndarray.{name}")
        return lambda *args, **keywords: call(name, self, *args, **keywords)

    def __len__(self) -> int:
        return len(self.bounded.value)

    def __iter__(self) -> Iterator["Traced"]:
        return (self[place] for place in range(len(self)))

    def __getitem__(self, key: Any) -> "Traced":
        key = unwrap(key)
        return self._viewed(lambda x: x[key])

    def __setitem__(self, key: Any, values: Any) -> None:
        self._replace(indexing.assign(self.bounded, unwrap(key), unwrap(values)))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Integers and bools that are not in doubt have no bound to lose."""
        if self.bounded.floating or not self.bounded.exact:
            raise HarnessError(_CONVERSION)
        return np.array(self.bounded.value, dtype)

    def __bool__(self) -> bool:
        truth = cast(self.bounded, dtype_named("bool"))
        if not truth.exact:
            raise HarnessError("the reference branches on a value in doubt; use np.where")
        return bool(truth.value)

    def __index__(self) -> int:
        return int(self.__array__())

    def __float__(self) -> NoReturn:
        raise HarnessError(_CONVERSION)

    def __array_function__(self, function: Any, types: Any, args: Any, keywords: Any) -> Any:
        return call(function.__name__, *args, **keywords)

    def __array_ufunc__(self, ufunc: Any, method: str, *args: Any, **keywords: Any) -> Any:
        name = ufunc.__name__
        if (name, method) == ("add", "at") and isinstance(args[0], Traced):
            target, key, values = unwrap(args)
            return args[0]._replace(indexing.assign(target, key, values, accumulate=True))
        if method != "__call__":
            name = REDUCTIONS.get(f"{name}.{method}", f"{name}.{method}")
            keywords.setdefault("axis", 0)
        return call(name, *args, **keywords)


def call(name: str, *args: Any, out: Any = None, **keywords: Any) -> Any:
    """NumPy's function of this name, on traced arrays."""
    if name in VIEWS and isinstance(args[0], Traced):
        return args[0]._viewed(lambda x: apply(name, RULES[name], (x, *args[1:]), keywords))
    if name not in RULES:
        raise HarnessError(f"no error bound is known for NumPy's or SciPy's `{name}`")
    result = wrap(apply(name, RULES[name], unwrap(args), unwrap(keywords)))
    if out is None:
        return result
    target = out[0] if isinstance(out, tuple) else out
    if not isinstance(target, Traced):
        raise HarnessError(_CONVERSION)
    whole = moves.broadcast_to(result.bounded, target.shape)
    target._replace(cast(whole, target.bounded.dtype))
    return target


def unwrap(item: Any) -> Any:
    if isinstance(item, dict):
        return {key: unwrap(each) for key, each in item.items()}
    if isinstance(item, list | tuple):
        return (list if isinstance(item, list) else tuple)(unwrap(each) for each in item)
    return item.bounded if isinstance(item, Traced) else item


def wrap(item: Any) -> Any:
    if isinstance(item, list | tuple):
        return type(item)(wrap(each) for each in item)
    return Traced(item) if isinstance(item, Bounded) else item
