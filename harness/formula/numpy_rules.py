"""The rule for each function of NumPy and of scipy.special, by its name and with its arguments."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from harness.errors import HarnessError
from harness.formula import (
    activations,
    binning,
    branches,
    indexing,
    losses,
    moves,
    norms,
    operators,
    ordering,
    powers,
    products,
    representation,
    scans,
    sums,
)
from harness.formula import functions as f
from harness.formula.bounded import Bounded
from harness.formula.entering import all_discrete, cast, dtype_named, floats, lift
from harness.numerics.dtypes import BOOL

Rule = Callable[..., Any]


def apply(name: str, rule: Rule, args: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
    """Calls a rule. An argument that it does not take is an error, and is never ignored."""
    try:
        return rule(*args, **keywords)
    except TypeError:
        try:
            inspect.signature(rule).bind(*args, **keywords)
        except TypeError as error:
            raise HarnessError(
                f"no error bound is known for this call of `{name}`: {error}"
            ) from None
        raise


def words(text: str) -> list[str]:
    return text.split()


def _as(x: Any, dtype: Any) -> Bounded:
    return lift(x) if dtype is None else cast(x, dtype_named(np.dtype(dtype).name))


def _move(name: str) -> Rule:
    function = getattr(np, name)
    return lambda x, *args, **keywords: moves.moved(
        lift(x), lambda array: function(array, *map(_plain, args), **keywords)
    )


def _reshaping(name: str) -> Rule:
    function = getattr(np, name)
    return lambda x, *args, **keywords: moves.reshape(x, function(x.value, *args, **keywords).shape)


def _plain(item: Any) -> Any:
    if not isinstance(item, Bounded):
        return item
    if item.floating or not item.exact:
        raise HarnessError("no error bound is known for a count or an index that is in doubt")
    return item.value


def _splitting(name: str) -> Rule:
    def split(x: Bounded, sections: Any, axis: int = 0) -> list[Bounded]:
        parts = getattr(np, name)(np.arange(x.shape[axis]), sections)
        return [moves.sliced(x, axis, *((p[0], p[-1] + 1) if len(p) else (0, 0))) for p in parts]

    return split


def _filled(x: Any, fill_value: Any, dtype: Any = None, shape: Any = None) -> Bounded:
    like = _as(x, dtype)
    return moves.full(
        like, like.shape if shape is None else np.atleast_1d(shape).tolist(), fill_value
    )


def _logical(function: Any) -> Rule:
    return lambda *operands: operators.discrete(function, *(cast(x, BOOL) for x in operands))


def _pad(x: Bounded, pad_width: Any, mode: str = "constant", constant_values: float = 0) -> Bounded:
    if mode not in ("constant", "edge", "reflect", "symmetric", "wrap"):
        raise HarnessError(f"no error bound is known for `pad` in the mode {mode!r}")
    return moves.pad(x, np.broadcast_to(pad_width, (x.ndim, 2)).tolist(), mode, constant_values)


def _tensordot(left: Any, right: Any, axes: Any = 2) -> Bounded:
    a, b = lift(left), lift(right)
    mine, theirs = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    first, second = list(range(a.ndim)), list(range(a.ndim, a.ndim + b.ndim))
    for i, j in zip(
        np.atleast_1d(mine).astype(int), np.atleast_1d(theirs).astype(int), strict=True
    ):
        second[j] = first[i]
    return products.contract(a, first, b, second, sorted({*first} ^ {*second}))


def _dot(a: Any, b: Any) -> Bounded:
    rank = lift(b).ndim
    return _tensordot(a, b, (-1, -min(rank, 2))) if rank and lift(a).ndim else lift(a) * b


def _norm(x: Bounded, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Bounded:
    if ord not in (None, "fro") and np.size(range(x.ndim) if axis is None else axis) != 1:
        raise HarnessError(f"no error bound is known for the matrix norm of order {ord}")
    return norms.vector_norm(x, 2 if ord in (None, "fro") else ord, axis, keepdims)


def _take_along(x: Any, indices: Any, axis: int = -1) -> Bounded:
    x, indices = lift(x), lift(indices)
    lanes = np.broadcast_shapes(*(np.sum(y.bound, axis, keepdims=True).shape for y in (x, indices)))
    x, indices = (moves.broadcast_to(y, np.maximum(lanes, y.shape).tolist()) for y in (x, indices))
    return indexing.gather(x, axis, indices)


def _scan(scan: Callable[[Bounded, int], Bounded]) -> Rule:
    return lambda x, axis=None, dtype=None: scan(
        moves.reshape(_as(x, dtype), [-1]) if axis is None else _as(x, dtype), axis or 0
    )


def _reduction(reduce: Rule) -> Rule:
    return lambda x, axis=None, dtype=None, keepdims=False: reduce(_as(x, dtype), axis, keepdims)


def _spread(spread: Rule) -> Rule:
    return lambda x, axis=None, dtype=None, ddof=0, keepdims=False, correction=0: spread(
        floats(_as(x, dtype))[0], axis, ddof or correction, keepdims
    )


def _triangle(function: Any) -> Rule:
    def keep(x: Bounded, k: int = 0) -> Bounded:
        return branches.where(function(np.ones(x.shape[-2:], bool), k), x, moves.full(x, (), 0))

    return keep


def _bitwise(function: Any) -> Rule:
    def rule(*operands: Any) -> Bounded:
        if not all_discrete(*operands):
            raise HarnessError(f"`{function.__name__}` takes only integers and bools")
        return operators.discrete(function, *operands)

    return rule


_RESHAPING = ("reshape", "ravel", "squeeze", "expand_dims", "atleast_1d", "atleast_2d")
_VIEWING = ("transpose", "swapaxes", "moveaxis", "matrix_transpose", "flip", "diagonal")
VIEWS = frozenset((*_RESHAPING, *_VIEWING))
"""The functions whose result shares memory with their operand."""

_COMPARISONS = ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal")
_SAME_NAME = words(
    """exp exp2 expm1 log log2 log10 log1p sqrt sin cos tan sinh cosh tanh erf erfc erfinv"""
)
_BITWISE = ("bitwise_and", "bitwise_or", "bitwise_xor", "invert", "left_shift", "right_shift")

RULES: Mapping[str, Rule] = {
    **{name: getattr(f, name) for name in _SAME_NAME},
    **{f"arc{name}": getattr(f, f"a{name}") for name in words("sin cos tan sinh cosh tanh")},
    **{
        name: getattr(operators, name)
        for name in words("add subtract multiply divide negative square")
    },
    **{name: getattr(branches, name) for name in words("maximum minimum absolute where remainder")},
    **{name: partial(branches.compare, getattr(np, name)) for name in _COMPARISONS},
    **{
        name: partial(branches.staircase, getattr(np, name))
        for name in words("floor ceil trunc rint sign")
    },
    **{
        name: partial(branches.classify, getattr(np, name))
        for name in words("isnan isinf isfinite isneginf isposinf")
    },
    **{
        f"logical_{name}": _logical(getattr(np, f"logical_{name}"))
        for name in ("and", "or", "xor", "not")
    },
    **{name: _bitwise(getattr(np, name)) for name in _BITWISE},
    **{name: _reshaping(name) for name in _RESHAPING},
    **{name: _move(name) for name in (*_VIEWING, "roll", "tile", "repeat", "take")},
    "sliding_window_view": lambda x, window_shape, axis=None: moves.moved(
        x, lambda array: np.lib.stride_tricks.sliding_window_view(array, window_shape, axis)
    ),
    **{name: getattr(representation, name) for name in words("signbit copysign frexp ldexp")},
    "searchsorted": binning.searchsorted,
    "bincount": binning.bincount,
    "power": powers.power,
    "arctan2": powers.atan2,
    "positive": lift,
    "copy": lift,
    "astype": lambda x, dtype, copy=True: _as(x, dtype),
    "fabs": branches.absolute,
    "round": partial(branches.staircase, np.rint),
    "floor_divide": branches.rounded_quotient,
    "fmod": lambda a, b: branches.remainder(a, b, np.trunc),
    "reciprocal": lambda x: operators.divide(1, x),
    "hypot": lambda a, b: f.sqrt(operators.square(a) + operators.square(b)),
    "logaddexp": activations.logaddexp,
    "clip": lambda x, a_min=None, a_max=None, min=None, max=None: branches.clip(
        x, min if a_min is None else a_min, max if a_max is None else a_max
    ),
    "expit": f.sigmoid,
    "log_expit": activations.log_sigmoid,
    "logit": lambda x: f.log(x / (1 - x)),
    "ndtr": lambda x: f.erfc(x * -math.sqrt(0.5)) * 0.5,
    "gammaln": lambda x: f.polygamma(-1, x),
    "psi": lambda x: f.polygamma(0, x),
    "xlogy": losses.xlogy,
    "sum": _reduction(sums.total),
    "mean": _reduction(sums.mean),
    "prod": _reduction(ordering.prod),
    "var": _spread(norms.var),
    "std": _spread(norms.std),
    "cumsum": _scan(sums.cumsum),
    "cumprod": _scan(ordering.cumprod),
    "maximum.accumulate": lambda x, axis: scans.cummax(x, axis)[0],
    "minimum.accumulate": lambda x, axis: scans.cummin(x, axis)[0],
    "logaddexp.accumulate": scans.logcumsumexp,
    "diff": lambda x, axis=-1: moves.sliced(x, axis, 1, None) - moves.sliced(x, axis, None, -1),
    "count_nonzero": lambda x, axis=None, keepdims=False: sums.total(cast(x, BOOL), axis, keepdims),
    **dict.fromkeys(("max", "amax"), ordering.amax),
    **dict.fromkeys(("min", "amin"), ordering.amin),
    "argmax": ordering.argmax,
    "argmin": ordering.argmin,
    "any": ordering.any_of,
    "all": ordering.all_of,
    "sort": lambda x, axis=-1: ordering.sort(x, axis)[0],
    "argsort": lambda x, axis=-1: ordering.sort(x, axis)[1],
    "norm": _norm,
    "vector_norm": lambda x, axis=None, keepdims=False, ord=2: norms.vector_norm(
        x, ord, axis, keepdims
    ),
    "matmul": products.matmul,
    "dot": _dot,
    "tensordot": _tensordot,
    "inner": lambda a, b: _tensordot(a, b, (-1, -1)),
    "outer": lambda a, b: moves.reshape(lift(a), [-1, 1]) * moves.reshape(lift(b), [-1]),
    "vecdot": lambda a, b: products.einsum("...k,...k->...", a, b),
    "einsum": lambda equation, *operands, optimize=False: products.einsum(equation, *operands),
    "trace": lambda x: sums.total(moves.moved(x, np.diagonal), -1),
    "broadcast_to": lambda x, shape: moves.broadcast_to(x, np.atleast_1d(shape).tolist()),
    "concatenate": moves.concatenate,
    "stack": moves.stack,
    "hstack": lambda parts: moves.concatenate(parts, min(lift(parts[0]).ndim - 1, 1)),
    "vstack": lambda parts: moves.concatenate([RULES["atleast_2d"](lift(x)) for x in parts]),
    "split": _splitting("split"),
    "array_split": _splitting("array_split"),
    "pad": _pad,
    "tril": _triangle(np.tril),
    "triu": _triangle(np.triu),
    "take_along_axis": _take_along,
    "full_like": _filled,
    "ones_like": lambda x, dtype=None, shape=None: _filled(x, 1, dtype, shape),
    **dict.fromkeys(
        ("zeros_like", "empty_like"), lambda x, dtype=None, shape=None: _filled(x, 0, dtype, shape)
    ),
    "shape": lambda x: x.shape,
    "ndim": lambda x: x.ndim,
    "size": lambda x, axis=None: np.size(x.value, axis),
    "result_type": lambda *items: np.result_type(
        *(x.dtype.numpy if isinstance(x, Bounded) else x for x in items)
    ),
}

REDUCTIONS = {
    "add.reduce": "sum",
    "add.accumulate": "cumsum",
    "multiply.reduce": "prod",
    "maximum.reduce": "max",
    "minimum.reduce": "min",
}

METHODS = words(
    """all any argmax argmin argsort astype clip copy cumprod cumsum diagonal dot max mean min prod
    ravel repeat round squeeze std sum swapaxes take trace var"""
)
