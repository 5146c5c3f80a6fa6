"""Walks the tree of a condition with NumPy."""

import ast
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from harness.numerics.dtypes import Array, DType
from harness.spec.conditions.functions import ALONG_LANE, ELEMENTWISE, OPERATORS, rounded
from harness.spec.conditions.syntax import LIMITS, parse

_MOST_PAIRS = 2**24
"""Of a wrong element and an element of its lane. A comparison that needs more is false."""


@dataclass(frozen=True, eq=False)
class Scope:
    """What the names in a condition stand for, at some elements of a result."""

    dtype: DType
    index: Array
    """For each element, its row in `operands`."""
    operands: Mapping[str, Array]
    """Matrices. A row holds the one number, the lane or the whole array behind an element."""
    elements: Mapping[str, Array]
    """One number for each element: `got`, `result`, `ulps`."""
    settings: Mapping[str, Any]
    extents: Mapping[str, Mapping[str, list[int]]]
    """Under `size` and `ndim`, those of each argument's arrays."""


class _Value(NamedTuple):
    data: Any
    by_row: bool = False
    """Whether the first axis counts the rows of the operands, and not the elements."""


class _AbsentError(Exception):
    """The call has no such argument, or it is no number. The comparison is then false."""


def holds(text: str, scope: Scope) -> Array:
    """For each element. Of a lane, it is enough that one number meets a comparison."""
    with np.errstate(all="ignore"):
        return _truth(parse(text), scope)


def measure(text: str, scope: Scope) -> Array | None:
    """The value of an expression at each element, or None where it has no one value."""
    try:
        with np.errstate(all="ignore"):
            value = _evaluate(parse(text), scope)
            single = _numbers(value.data).shape[1] == 1
    except (_AbsentError, TypeError):
        return None
    return _by_element(value, scope)[:, 0] if single else None


def _truth(node: ast.expr, scope: Scope) -> Array:
    match node:
        case ast.BoolOp(op=op, values=parts):
            join = np.logical_and if isinstance(op, ast.And) else np.logical_or
            return reduce(join, (_truth(part, scope) for part in parts))
        case ast.UnaryOp(op=ast.Not(), operand=part):
            return ~_truth(part, scope)
    try:
        data, by_row = _evaluate(node, scope)
        anywhere = np.atleast_2d(data).astype(bool).any(axis=1, keepdims=True)
    except (_AbsentError, TypeError):
        return np.zeros(len(scope.index), bool)
    return _by_element(_Value(anywhere, by_row), scope)[:, 0]


def _by_element(value: _Value, scope: Scope) -> Array:
    data = np.atleast_2d(value.data)
    if len(scope.index) * data.shape[1] > _MOST_PAIRS and data.shape[1] > 1:
        raise _AbsentError
    shape = (len(scope.index), data.shape[1])
    return data[scope.index] if value.by_row else np.broadcast_to(data, shape)


def _numbers(data: Any) -> Array:
    """In long double, which holds every 64-bit integer and the square of every float."""
    array = np.atleast_2d(data)
    if array.dtype.kind not in "biufc" and not isinstance(data, int):
        raise _AbsentError
    return array.astype(np.clongdouble if array.dtype.kind == "c" else np.longdouble, copy=False)


def _apply(function: Any, values: list[_Value], scope: Scope) -> _Value:
    arrays = [_numbers(value.data) for value in values]
    by_row = any(value.by_row for value in values)
    if by_row and any(len(a) > 1 and not v.by_row for a, v in zip(arrays, values, strict=True)):
        pairs = zip(arrays, values, strict=True)
        arrays, by_row = [_by_element(_Value(a, v.by_row), scope) for a, v in pairs], False
    if len({array.shape[1] for array in arrays} - {1}) > 1:
        raise _AbsentError
    return _Value(function(*arrays), by_row)


def _evaluate(node: ast.expr, scope: Scope) -> _Value:
    def of(function: Any, *parts: ast.expr) -> _Value:
        return _apply(function, [_evaluate(part, scope) for part in parts], scope)

    match node:
        case ast.Constant(value=value):
            return _Value(value)
        case ast.Name(id=name):
            return _named(name, scope)
        case ast.Attribute(value=whole, attr=part):
            return of(getattr(np, part), whole)
        case ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
            return _Value(_truth(node, scope)[:, None])
        case ast.UnaryOp(op=op, operand=operand):
            return of(OPERATORS[type(op)], operand)
        case ast.BinOp(left=left, op=op, right=right):
            return of(OPERATORS[type(op)], left, right)
        case ast.IfExp(test=test, body=body, orelse=other):
            return of(np.where, test, body, other)
        case ast.Compare():
            return _compared(node, scope)
        case ast.Call(func=ast.Name(id="size" | "ndim" as extent), args=[argument]):
            return _Value([scope.extents[extent].get(ast.unparse(argument), [])])
        case ast.Call(func=ast.Name(id="rounded"), args=[argument]):
            return of(lambda values: rounded(values, scope.dtype), argument)
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in ALONG_LANE:
            return of(lambda lanes: ALONG_LANE[name](lanes, axis=1, keepdims=True), argument)
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return of(ELEMENTWISE[name][1], *arguments)
    raise AssertionError(ast.dump(node))


def _compared(node: ast.Compare, scope: Scope) -> _Value:
    sides = [_evaluate(side, scope) for side in (node.left, *node.comparators)]
    tests = []
    for op, a, b in zip(node.ops, sides, sides[1:], strict=False):
        words = [isinstance(side.data, str | None) for side in (a, b)]
        if any(words) and isinstance(op, ast.Eq | ast.NotEq):
            tests.append(_Value((all(words) and a.data == b.data) == isinstance(op, ast.Eq)))
        else:
            tests.append(_apply(OPERATORS[type(op)], [a, b], scope))
    return reduce(lambda a, b: _apply(np.logical_and, [a, b], scope), tests)


def _named(name: str, scope: Scope) -> _Value:
    if name in scope.operands:
        return _Value(scope.operands[name], by_row=True)
    if name in scope.settings:
        setting = scope.settings[name]
        return _Value(setting.name if isinstance(setting, DType) else setting)
    if name in scope.elements:
        return _Value(scope.elements[name][:, None])
    dtype = scope.dtype
    limits = (dtype.eps, dtype.smallest_normal, dtype.max, dtype.min, math.inf, math.pi)
    if name not in LIMITS:
        raise _AbsentError
    return _Value(limits[LIMITS.index(name)])
