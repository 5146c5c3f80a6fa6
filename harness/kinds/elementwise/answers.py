"""Asks an elementwise oracle about arrays, once for each distinct input."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import gmpy2
import numpy as np

from harness.cases.case import broadcast_operands
from harness.expect.answer import (
    FREE,
    UNAUDITED,
    Answer,
    OneOf,
    Open,
    Question,
    collect,
    concatenate,
    unspecified_operands,
)
from harness.expect.facts import allowed_errors, facts
from harness.kinds.elementwise import screen
from harness.numerics.dtypes import FLOAT64, Array, DType, dtype_of, widen
from harness.numerics.rounding import exact_context, representable, to_mpc, to_mpfr
from harness.spec.functions import resolve, wanted

Function = Callable[..., Any]

_LONG = 3000


@dataclass(frozen=True)
class Elementwise:
    """An oracle with a function for each kind of number. A lone function serves for all kinds.

    Operands come by position, as int, mpfr or mpc. Settings come by name, if it asks for them.
    """

    real: Function
    complex: Function | None = None
    integer: Function | None = None
    screen: Function | None = None
    """The same op on NumPy arrays of a wider type. It may pass a value, and never fails one."""

    def for_dtype(self, dtype: DType) -> Function:
        return {1: self.integer, 0: self.integer, 3: self.complex}.get(dtype.category) or self.real


def both_ways(function: Function) -> Elementwise:
    """For a function that takes exact numbers and NumPy arrays alike."""
    return Elementwise(function, screen=function)


def elementwise(reference: str) -> Elementwise:
    oracle = resolve(reference)
    return oracle if isinstance(oracle, Elementwise) else Elementwise(oracle)


def screen_type(oracle: Elementwise, dtype: DType, settings: Mapping[str, Any], count: int) -> Any:
    """The type in which the screen can stand in for `dtype`, or None."""
    wide = screen.wider_type(dtype) if oracle.screen and dtype.inexact else None
    if wide is None or oracle.screen is None:
        return None
    settings = wanted(oracle.screen, {**facts(dtype), **settings})
    try:
        with np.errstate(all="ignore"):
            result = oracle.screen(*[np.ones(1, wide)] * count, **settings)
    except TypeError:
        return None
    first = np.asarray(result[0] if isinstance(result, tuple) else result)
    narrowed = first.dtype.kind in "fc" and first.real.itemsize < np.ones(1, wide).real.itemsize
    return None if narrowed else wide


def has_rough_screen(oracle: Elementwise, dtype: DType) -> bool:
    """A screen with no wider type than float64 can still point the exact oracle at suspects."""
    return oracle.screen is not None and dtype is FLOAT64


def number_type(dtype: DType) -> Any:
    """The type in which an oracle takes numbers of this dtype."""
    return {"complex": to_mpc, "float": _real}.get(dtype.kind, int)


def _real(value: float) -> Any:
    if value == value:
        return to_mpfr(value)
    # The conversion would drop the sign of a NaN.
    return gmpy2.set_sign(gmpy2.nan(), math.copysign(1, value) < 0)


def rough(reference: str, dtype: DType, operands: tuple[str, ...], args: Mapping[str, Any]) -> Any:
    """The first output for one input as a Python complex, or None where there is no one value."""
    function = elementwise(reference).for_dtype(dtype)
    settings = {name: v for name, v in {**facts(dtype), **args}.items() if name not in operands}
    with exact_context(64):
        numbers = [args[name] for name in operands]
        numbers = [n if isinstance(n, int) else number_type(dtype)(n) for n in numbers]
        result = function(*numbers, **wanted(function, settings))
        result = result[0] if isinstance(result, tuple) else result
        result = result.options[0] if isinstance(result, OneOf) else result
        return None if isinstance(result, Open) else complex(result)


class Memo:
    """The answers of one oracle, under one contract and one set of settings, by input."""

    def __init__(self, question: Question, names: tuple[str, ...]) -> None:
        # Answers are kept while their case lives, and refer to their memo, so it holds a copy.
        self.question = replace(question, case=replace(question.case))
        self.names = names
        self.oracle = elementwise(question.terms.oracle)
        self.function = self.oracle.for_dtype(question.working)
        self.settings = wanted(self.function, question.settings)
        self.rows: dict[Any, int] = {}
        self.numbers: list[tuple[Any, ...]] = []
        self.results: list[Any] = []
        self.slacks: dict[int, float] = {}
        self.tables = [collect([], question.kept_as(n)) for n in range(len(question.results))]

    def exact(self, operands: Mapping[str, Array]) -> list[Answer]:
        kept, back = _mostly_distinct(list(operands.values()))
        operands = {name: array[kept] for name, array in operands.items()}
        keys = _keys(list(operands.values()))
        rows = np.fromiter(map(self.rows.get, keys, [-1] * len(keys)), np.intp, len(keys))
        missing = np.flatnonzero(rows < 0)
        if missing.size:
            fresh = {keys[place]: place for place in missing.tolist()}
            self.rows.update({key: len(self.results) + n for n, key in enumerate(fresh)})
            self._compute({name: array[list(fresh.values())] for name, array in operands.items()})
            rows[missing] = [self.rows[keys[place]] for place in missing.tolist()]
        rows = rows[back]
        answers = [table.take(rows) for table in self.tables]
        if self.question.terms.tolerance.bound:
            answers[0].slack = lambda chosen: self._slack(rows[chosen])
        return answers

    def _compute(self, operands: Mapping[str, Array]) -> None:
        question, outputs = self.question, len(self.tables)
        with exact_context():
            columns = [map(number_type(dtype_of(a)), a.tolist()) for a in operands.values()]
            numbers = list(zip(*columns, strict=True))
            propagate = question.terms.nan == "propagate" and question.working.inexact
            results = [
                self._nan() if propagate and any(number != number for number in row)
                else self.function(*row, **self.settings)
                for row in numbers
            ]  # fmt: skip
            wraps = question.terms.integer_overflow == "wrap"
            for n, table in enumerate(self.tables):
                values = results if outputs == 1 else [_output(result, n) for result in results]
                self.tables[n] = concatenate([table, collect(values, table.dtype, wraps)])
        self.numbers += numbers
        self.results += results

    def _nan(self) -> Any:
        return complex("nan+nanj") if self.tables[0].dtype.kind == "complex" else gmpy2.nan()

    def _slack(self, rows: Array) -> Array:
        fresh = list(set(rows.tolist()) - self.slacks.keys())
        errors = allowed_errors(
            self.question.terms.tolerance.bound or "",
            self.question.settings,
            partial(self.function, **self.settings),
            ((dict(zip(self.names, self.numbers[n], strict=True)), self.results[n]) for n in fresh),
        )
        self.slacks.update(zip(fresh, map(float, errors), strict=True))
        return np.array([self.slacks[row] for row in rows.tolist()])


def _output(result: Any, n: int) -> Any:
    return result[n] if isinstance(result, tuple) else result


def _mostly_distinct(columns: list[Array]) -> tuple[Any, Any]:
    """Indices that drop most repeats of a long input, and indices that put them back."""
    count = len(columns[0])
    if count < _LONG:
        return slice(None), slice(None)
    bits = [
        np.ascontiguousarray(part).view(f"u{part.itemsize}")
        for column in columns
        for part in ((column.real, column.imag) if column.dtype.kind == "c" else (column,))
    ]
    mixed = np.zeros(count, np.uint64)
    for part in bits:
        mixed = (mixed ^ (mixed >> np.uint64(32)) ^ part) * np.uint64(0x9E3779B97F4A7C15)
    slots, own = (mixed >> np.uint64(48)).astype(np.intp), np.arange(count)
    table = np.empty(2**16, np.intp)
    table[slots] = own
    twin = table[slots]
    for part in bits:
        twin = np.where(part[twin] == part, twin, own)
    kept = twin == own
    return np.flatnonzero(kept), (np.cumsum(kept) - 1)[twin]


def _keys(columns: list[Array]) -> list[Any]:
    """A key for each element that tells the zeros apart, and makes a NaN equal itself."""
    if len(columns) == 1 and columns[0].itemsize == 8:
        return list(np.ascontiguousarray(columns[0]).view(np.int64).tolist())
    fields = [np.ascontiguousarray(c).view(np.uint8).reshape(len(c), c.itemsize) for c in columns]
    rows = np.concatenate(fields, axis=1)
    return list(rows.view(f"V{rows.shape[1]}").ravel().tolist())


def answers(question: Question, memos: dict[Any, Any]) -> list[Answer]:
    broadcast = broadcast_operands(question.case)
    shape = next(iter(broadcast.values())).shape
    free = np.zeros(int(np.prod(shape)), bool)
    operands = {}
    for name, array in broadcast.items():
        flat = array.ravel()
        if name not in question.fixed and flat.dtype != question.working.numpy:
            # Whether a library rounds an operand before it works on it is its own affair.
            free |= ~representable(flat, question.working)
            free |= unspecified_operands({name: widen(flat)}, question.terms, dtype_of(flat))
            with np.errstate(all="ignore"):
                flat = widen(flat).astype(question.working.numpy)
        operands[name] = widen(flat)
    free |= unspecified_operands(operands, question.terms, question.working)
    key = (question.terms, question.working, question.results, repr(question.settings))
    if key not in memos:
        memos[key] = Memo(question, tuple(operands))
    found = _screened(question, operands) or memos[key].exact(operands)
    for answer in found:
        answer.shape = shape
        answer.state[free] = FREE
    return found


def _screened(question: Question, operands: Mapping[str, Array]) -> list[Answer]:
    oracle, count = elementwise(question.terms.oracle), len(next(iter(operands.values())))
    if not question.case.bulk or oracle.screen is None:
        return []
    # Bulk values do not recur, and a memo that outlived their case would grow with their number.
    memo = Memo(question, tuple(operands))
    wide = screen_type(oracle, question.working, question.settings, len(operands))
    if wide is None and not has_rough_screen(oracle, question.working):
        found = []
        kept = np.arange(0, count, 1 + count // 500)
        for some in memo.exact({name: array[kept] for name, array in operands.items()}):
            found.append(some.take(np.searchsorted(kept, np.arange(count), "right") - 1))
            found[-1].state[np.setdiff1d(np.arange(count), kept)] = FREE
        return found
    with np.errstate(all="ignore"):
        inputs = [
            array if name in question.fixed or wide is None else array.astype(wide)
            for name, array in operands.items()
        ]
        results = oracle.screen(*inputs, **wanted(oracle.screen, question.settings))
        found = []
        for n, values in enumerate(results if isinstance(results, tuple) else [results]):
            dtype = question.kept_as(n)
            high, low = screen.as_pairs(np.asarray(values), dtype)

            def exact(index: Array, n: int = n) -> Answer:
                return memo.exact({name: array[index] for name, array in operands.items()})[n]

            answer = Answer((count,), dtype, high, low, np.zeros(count, np.uint8))
            if wide is None:
                answer.state[:], answer.settle = UNAUDITED, exact
            else:
                answer = screen.audited(answer, operands, exact, question.terms.tolerance.norm)
            found.append(answer)
    return found
