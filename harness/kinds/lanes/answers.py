"""Asks an oracle that works on one lane about whole arrays.

The oracle takes each operand by name, as a list of Python numbers. For each output it returns a
number (a reduction) or a list (a scan or a sort). One that has a `nan_policy` parameter gets its
lanes as they are; for any other, the policy is applied here. An operand named `where` says which
elements count.

An oracle that is marked `takes_arrays` gets a long lane as an array, and so does its bound. NumPy
is under test too, so such an oracle must not trust NumPy's own version of its op.
"""

import math
from collections.abc import Callable, Mapping
from functools import cache
from itertools import chain
from typing import Any, TypeVar

import numpy as np

from harness.cases.case import as_lanes, reduced_axes
from harness.expect.answer import (
    FREE,
    UNSPECIFIED,
    Answer,
    InvalidError,
    Question,
    UndefinedError,
    collect,
    unspecified_operands,
)
from harness.expect.facts import allowed_errors, by_position
from harness.numerics.dtypes import Array, DType, dtype_of, widen
from harness.numerics.rounding import exact_context
from harness.spec.functions import parameters, resolve, wanted

Lane = list[Any]

F = TypeVar("F", bound=Callable[..., Any])

_LONG = 500
"""From this length on, NumPy is quicker than a loop over Python numbers."""
_TAKING_ARRAYS: set[Callable[..., Any]] = set()
_SEVERAL = (list, np.ndarray)
_MANY = 1000
"""Among this many lanes, it pays to look for repeats."""


def takes_arrays(oracle: F) -> F:
    _TAKING_ARRAYS.add(oracle)
    return oracle


def answers(question: Question, memos: dict[Any, Any]) -> list[Answer]:
    case, terms = question.case, question.terms
    arrays = dict(case.arrays())
    shape = next(iter(arrays.values())).shape
    lanes = {name: widen(as_lanes(case, array)) for name, array in arrays.items()}
    count, length = next(iter(lanes.values())).shape
    if not count and not length:
        raise UndefinedError
    lanes, copies = _distinct(lanes)
    has_nan = np.any([matrix != matrix for matrix in lanes.values()], axis=0)
    if terms.nan == "raise" and has_nan.any():
        raise InvalidError("the input has a NaN")
    if not count:
        # One made-up lane shows the shape that each of the absent ones would give.
        lanes = {name: np.ones((1, length), matrix.dtype) for name, matrix in lanes.items()}
        has_nan = np.zeros((1, length), bool)
    free = np.zeros(has_nan.shape, bool)
    for name, matrix in lanes.items():
        # A value is flushed in its own dtype, before any conversion to a wider one.
        own = dtype_of(arrays[name])
        free |= unspecified_operands(
            {name: matrix}, terms, own if own.inexact else question.working
        )
    with exact_context():
        rows = [{name: matrix[n] for name, matrix in lanes.items()} for n in range(len(has_nan))]
        try:
            results = [_ask(question, row, nans) for row, nans in zip(rows, has_nan, strict=True)]
        except InvalidError:
            # With no lane to work on, a library need not notice that a setting does not fit one.
            if not count:
                raise UndefinedError from None
            raise
        found = []
        for output in range(len(question.results)):
            parts = [result[output] for _, result in results]
            widths = {len(part) if isinstance(part, _SEVERAL) else None for part in parts}
            if len(widths) > 1:
                raise UndefinedError
            (width,) = widths
            answer = _collected(parts, question.kept_as(output), terms.integer_overflow == "wrap")
            answer.state[free.any(axis=1).repeat(1 if width is None else width)] = FREE
            if terms.tolerance.bound and answer.dtype.inexact:
                answer.slack = _slack(question, results, output, width or 1)
            found.append(_arranged(answer, question, shape, width, copies))
    return found


def _distinct(lanes: dict[str, Array]) -> tuple[dict[str, Array], Array]:
    """The lanes without repeats, and for each of the given ones its place among them."""
    count, length = next(iter(lanes.values())).shape
    if count < _MANY or not length:
        return lanes, np.arange(count)
    raw = np.hstack([np.ascontiguousarray(matrix).view(np.uint8) for matrix in lanes.values()])
    keys = raw.view(f"V{raw.shape[1]}").ravel()
    _, firsts, copies = np.unique(keys, return_index=True, return_inverse=True)
    return {name: matrix[firsts] for name, matrix in lanes.items()}, copies


def _collected(parts: list[Any], dtype: DType, wraps: bool) -> Answer:
    """One output of every lane, as an answer."""
    if all(isinstance(part, np.ndarray) for part in parts):
        answer = collect(np.concatenate([np.ma.getdata(part) for part in parts]), dtype)
        answer.state[np.concatenate([np.ma.getmaskarray(part) for part in parts])] = FREE
        return answer
    values = list(chain.from_iterable(parts)) if isinstance(parts[0], _SEVERAL) else parts
    # A long output that is left to a relation need not be looked at element by element.
    if len(values) > 1 and values[0] is UNSPECIFIED and values.count(UNSPECIFIED) == len(values):
        return collect(values[:1], dtype).take(np.zeros(len(values), int))
    return collect(values, dtype, wraps)


def _ask(question: Question, row: Mapping[str, Array], nans: Array) -> tuple[Any, tuple[Any, ...]]:
    """The lane as the oracle saw it, and the oracle's outputs."""
    oracle = resolve(question.terms.oracle)
    if "where" in row:
        row, nans = {name: lane[row["where"]] for name, lane in row.items()}, nans[row["where"]]
    policy = None if "nan_policy" in parameters(oracle) or not nans.any() else question.terms.nan
    if policy == "omit":
        row = {name: lane[~nans] for name, lane in row.items()}
    elif policy in ("propagate", "unspecified"):
        row = {name: np.ones_like(lane) for name, lane in row.items()}
    long = oracle in _TAKING_ARRAYS and len(next(iter(row.values()))) >= _LONG
    lists = {name: lane if long else lane.tolist() for name, lane in row.items()}
    try:
        result = oracle(**wanted(oracle, lists | question.settings))
    except (InvalidError, UndefinedError):
        if policy != "omit":
            raise
        # Too little is left once the NaNs are gone, for which the convention is NaN.
        result, policy = (None,) * len(question.results), "propagate"
    outputs = result if isinstance(result, tuple) else (result,)
    if policy in ("propagate", "unspecified"):
        outputs = tuple(_all_nan(part, question, n) for n, part in enumerate(outputs))
    return lists, outputs


def _all_nan(part: Any, question: Question, output: int) -> Any:
    dtype = question.kept_as(output)
    nan = complex(math.nan, math.nan) if dtype.kind == "complex" else math.nan
    if isinstance(part, np.ndarray):
        return np.ma.array(np.full(len(part), nan if dtype.inexact else 0), mask=not dtype.inexact)
    value = nan if dtype.inexact else UNSPECIFIED
    return [value] * len(part) if isinstance(part, list) else value


def _slack(question: Question, results: list[Any], output: int, width: int) -> Any:
    """The bound function's allowance, worked out only for the lanes that need it."""
    bound, offered = question.terms.tolerance.bound or "", question.offered(output)
    oracle = by_position(resolve(question.terms.oracle), results[0][0], offered)

    @cache
    def of_lane(lane: int) -> Array:
        lists, outputs = results[lane]
        (allowed,) = allowed_errors(bound, offered, oracle, [(lists, outputs[output])])
        return np.broadcast_to(allowed, width)

    def slack(index: Array) -> Array:
        lanes, places = np.divmod(index, width)
        allowed = np.zeros(len(index))
        for lane in set(lanes.tolist()):
            allowed[lanes == lane] = of_lane(lane)[places[lanes == lane]]
        return allowed

    return slack


def _arranged(
    answer: Answer, question: Question, shape: tuple[int, ...], width: int | None, copies: Array
) -> Answer:
    """Put the lanes' results where they belong in the output."""
    axes = reduced_axes(question.case, len(shape))
    kept = tuple(side for axis, side in enumerate(shape) if axis not in axes)
    order = np.arange(math.prod(kept) * (1 if width is None else width))
    if width is not None:
        order = np.moveaxis(order.reshape(*kept, width), -1, axes[0] if kept else 0)
    elif question.case.args.get("keepdims"):
        order = order.reshape([1 if axis in axes else side for axis, side in enumerate(shape)])
    else:
        order = order.reshape(kept)
    lanes, places = np.divmod(order.ravel(), width or 1)
    arranged = answer.take(copies[lanes] * (width or 1) + places, order.shape)
    arranged.lanes = lanes
    return arranged
