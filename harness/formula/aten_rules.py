"""The rule for each ATen op, with the arguments of its schema. Layers are in `aten_layers`."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

from harness.errors import HarnessError
from harness.formula import (
    binning,
    branches,
    functions,
    indexing,
    moves,
    norms,
    operators,
    ordering,
    products,
    scans,
    softmax,
    sums,
)
from harness.formula.activations import scaled
from harness.formula.aten_layers import LAYERS
from harness.formula.bounded import Bounded, detach, either, loosened, unknown
from harness.formula.entering import cast, constant, in_registers, lift
from harness.formula.numpy_rules import RULES as NUMPY
from harness.formula.numpy_rules import Rule, words
from harness.numerics.dtypes import DType


def _over(reduce: Rule) -> Rule:
    """In ATen, an empty list of dimensions means all of them."""
    return lambda x, dim=None, keepdim=False: reduce(x, _axes(dim), keepdim)


def _axes(dim: Any) -> Any:
    return None if dim == [] else dim


def _with_index(extreme: Rule, index: Rule) -> Rule:
    return lambda x, dim=None, keepdim=False: (extreme(x, dim, keepdim), index(x, dim, keepdim))


def _spread(spread: Rule, with_mean: bool = False) -> Rule:
    def rule(x: Bounded, dim: Any = None, correction: Any = None, keepdim: bool = False) -> Any:
        result = spread(x, _axes(dim), 1 if correction is None else correction, keepdim)
        return (result, sums.mean(x, _axes(dim), keepdim)) if with_mean else result

    return rule


def _divide(a: Any, b: Any, rounding_mode: str | None = None) -> Bounded:
    if rounding_mode is None:
        return operators.divide(a, b)
    return branches.rounded_quotient(a, b, getattr(np, rounding_mode))


def _lerp(start: Bounded, end: Bounded, weight: Any) -> Bounded:
    return either(
        start + (end - start) * weight, end - (end - start) * operators.subtract(1, weight)
    )


def _key(indices: list[Any]) -> tuple[Any, ...]:
    return tuple(slice(None) if each is None else each for each in indices)


def _at(x: Bounded, dim: int, index: Bounded) -> tuple[Any, ...]:
    return (slice(None),) * (dim % x.ndim) + (moves.reshape(index, [-1]),)


def _topk(x: Bounded, k: int, dim: int, largest: bool, ordered: bool) -> list[Bounded]:
    if not ordered:
        raise HarnessError("no error bound is known for `aten.topk` with sorted=False")
    return [moves.sliced(each, dim, 0, k) for each in ordering.sort(x, dim, largest)]


def _nan_to_num(x: Bounded, nan: Any, high: Any, low: Any) -> Bounded:
    fills = nan or 0, x.dtype.max if high is None else high, x.dtype.min if low is None else low
    tests: tuple[Rule, ...] = np.isnan, np.isposinf, np.isneginf
    result = x
    for test, fill in zip(tests, fills, strict=True):
        result = branches.where(branches.classify(test, x), fill, result)
    return result


def _concatenate(parts: list[Bounded], dim: int = 0) -> Bounded:
    return moves.concatenate([x for x in parts if x.shape != (0,)] or parts, dim)


def _searchsorted(
    edges: Bounded,
    keys: Any,
    out_int32: bool = False,
    right: bool = False,
    side: str | None = None,
    sorter: Bounded | None = None,
) -> Bounded:
    return binning.searchsorted(edges, keys, side or ("right" if right else "left"), sorter)


def _norm(x: Bounded, order: float | None = 2, dim: Any = None, keepdim: bool = False) -> Bounded:
    return norms.vector_norm(x, 2 if order is None else order, _axes(dim), keepdim)


def _sum_of_powers(x: Bounded, order: float, dim: Any, keepdim: bool) -> Bounded:
    return sums.total(
        NUMPY["power"](branches.absolute(in_registers(x)), order), _axes(dim), keepdim
    )


def _full(dtype: DType, shape: Any, fill: Any) -> Bounded:
    return moves.full(constant(np.zeros((), dtype.numpy)), shape, fill)


def _arange(dtype: DType, *limits: float) -> Bounded:
    start, end, step = (0, *limits, 1) if len(limits) == 1 else (*limits, 1)[:3]
    return _progression(dtype, start, step, math.ceil((end - start) / step))


def _progression(dtype: DType, start: float, step: float, count: int) -> Bounded:
    if float(start).is_integer() and float(step).is_integer():
        return cast(int(start) + int(step) * np.arange(count), dtype)
    values = cast(np.arange(count), dtype) * step + start
    # torch counts the second half of a linspace back from its end.
    return loosened(values, 3 * values.format.unit * values.magnitude.max(initial=0))


FACTORIES: Mapping[str, Rule] = {
    "arange": _arange,
    "linspace": lambda dtype, a, b, n: _progression(dtype, a, (b - a) / max(n - 1, 1), n),
    "eye": lambda dtype, n, m=None: cast(np.eye(n, m, dtype=bool), dtype),
    "scalar_tensor": lambda dtype, fill: _full(dtype, (), fill),
    "full": _full,
    "zeros": lambda dtype, shape: _full(dtype, shape, 0),
    "ones": lambda dtype, shape: _full(dtype, shape, 1),
    "empty": lambda dtype, shape: unknown(_full(dtype, shape, 0), True),
    "full_like": lambda dtype, x, fill: _full(dtype, x.shape, fill),
    "zeros_like": lambda dtype, x: _full(dtype, x.shape, 0),
    "ones_like": lambda dtype, x: _full(dtype, x.shape, 1),
    "empty_like": lambda dtype, x: unknown(_full(dtype, x.shape, 0), True),
    "new_full": lambda dtype, x, shape, fill: _full(dtype, shape, fill),
    "new_zeros": lambda dtype, x, shape: _full(dtype, shape, 0),
    "new_ones": lambda dtype, x, shape: _full(dtype, shape, 1),
    "new_empty": lambda dtype, x, shape: unknown(_full(dtype, shape, 0), True),
}
"""The ops that make a tensor from no values. Each takes the result's dtype first."""

_AS_IN_NUMPY = words(
    """exp exp2 expm1 log log2 log10 log1p sqrt sin cos tan sinh cosh tanh erf erfc erfinv maximum
    minimum floor ceil trunc round sign reciprocal remainder fmod floor_divide hypot logaddexp xlogy
    isnan isinf isneginf isposinf logical_and logical_or logical_xor logical_not bitwise_and
    bitwise_or bitwise_xor where tril triu stack flip trace argmax argmin signbit copysign frexp
    ldexp bincount"""
)
_RENAMED = words(
    """abs:absolute neg:negative mul:multiply pow:power sgn:sign sigmoid:expit lgamma:gammaln
    digamma:psi eq:equal ne:not_equal lt:less le:less_equal gt:greater ge:greater_equal
    atan2:arctan2 bitwise_not:invert clamp:clip matmul:matmul mm:matmul bmm:matmul mv:matmul
    dot:matmul clone:copy _to_copy:copy __lshift__:left_shift __rshift__:right_shift"""
)

RULES: Mapping[str, Rule] = {
    **LAYERS,
    **{name: NUMPY[name] for name in _AS_IN_NUMPY},
    **{pair.split(":")[0]: NUMPY[pair.split(":")[1]] for pair in _RENAMED},
    **{
        name: getattr(functions, name)
        for name in words("rsqrt asin acos atan asinh acosh atanh polygamma")
    },
    **dict.fromkeys(("addmm", "baddbmm", "addmv"), products.addmm),
    "add": lambda a, b, alpha=1: operators.add(
        a, b if alpha == 1 else operators.multiply(b, alpha)
    ),
    "sub": lambda a, b, alpha=1: operators.subtract(
        a, b if alpha == 1 else operators.multiply(b, alpha)
    ),
    "rsub": lambda a, b, alpha=1: operators.subtract(b, scaled(a, alpha)),
    "div": _divide,
    "addcmul": lambda x, a, b, value=1: x + scaled(a * b, value),
    "addcdiv": lambda x, a, b, value=1: x + scaled(a / b, value),
    "lerp": _lerp,
    "logit": lambda x, eps: NUMPY["logit"](x if eps is None else branches.clip(x, eps, 1 - eps)),
    "frac": lambda x: x - branches.staircase(np.trunc, x),
    "clamp_min": branches.maximum,
    "clamp_max": branches.minimum,
    "nan_to_num": _nan_to_num,
    "masked_fill": lambda x, mask, fill: branches.where(mask, moves.full(x, (), fill), x),
    "detach": detach,
    "copy": lambda x, source, non_blocking=False: moves.broadcast_to(lift(source), x.shape),
    "fill": lambda x, fill: moves.full(x, x.shape, fill),
    "zero": lambda x: moves.full(x, x.shape, 0),
    "sum": _over(sums.total),
    "mean": _over(sums.mean),
    "prod": _over(ordering.prod),
    "amax": _over(ordering.amax),
    "amin": _over(ordering.amin),
    "any": _over(ordering.any_of),
    "all": _over(ordering.all_of),
    "count_nonzero": _over(NUMPY["count_nonzero"]),
    "logsumexp": _over(softmax.logsumexp),
    "max": _with_index(ordering.amax, ordering.argmax),
    "min": _with_index(ordering.amin, ordering.argmin),
    "aminmax": lambda x, dim=None, keepdim=False: [
        extreme(x, dim, keepdim) for extreme in (ordering.amin, ordering.amax)
    ],
    "var": _spread(norms.var),
    "std": _spread(norms.std),
    "var_mean": _spread(norms.var, with_mean=True),
    "std_mean": _spread(norms.std, with_mean=True),
    "linalg_vector_norm": lambda x, order, dim, keep: norms.vector_norm(x, order, _axes(dim), keep),
    "linalg__powsum": _sum_of_powers,
    "norm": _norm,
    "renorm": norms.renorm,
    "cumsum": sums.cumsum,
    "cummax": scans.cummax,
    "cummin": scans.cummin,
    "logcumsumexp": scans.logcumsumexp,
    "cumprod": ordering.cumprod,
    "sort": lambda x, dim=-1, descending=False, stable=False: ordering.sort(x, dim, descending),
    "topk": _topk,
    "searchsorted": _searchsorted,
    "bucketize": lambda keys, edges, **options: _searchsorted(edges, keys, **options),
    "histc": binning.histogram,
    "einsum": lambda equation, operands, path=None: products.einsum(equation, *operands),
    "cat": _concatenate,
    "roll": lambda x, shifts, dims: NUMPY["roll"](x, shifts, dims or None),
    "repeat": NUMPY["tile"],
    "index": lambda x, indices: x[_key(indices)],
    "index_select": lambda x, dim, index: x[_at(x, dim, index)],
    "masked_select": lambda x, mask: x[moves.broadcast_to(mask, x.shape)],
    "masked_scatter": indexing.masked_scatter,
    "diag_embed": indexing.diag_embed,
    "gather": lambda x, dim, index, sparse_grad=False: indexing.gather(x, dim, index),
    "index_put": lambda x, indices, values, add: indexing.assign(x, _key(indices), values, add),
    "index_copy": lambda x, dim, index, source: indexing.assign(x, _at(x, dim, index), source),
    "index_fill": lambda x, dim, index, fill: indexing.assign(x, _at(x, dim, index), fill),
    "index_add": lambda x, dim, index, source, alpha=1: indexing.index_add(
        x, dim, index, scaled(source, alpha)
    ),
    "scatter": indexing.scatter,
    "scatter_add": partial(indexing.scatter, accumulate=True),
}
