"""Keeps costly answers on disk, for runs with another seed, another backend or another kernel."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

import numpy as np

from harness.cache.keys import Entry, spelt
from harness.cache.packing import Packer, Unpacker, UnusableError
from harness.cases.case import Case, each_array
from harness.expect.answer import Answer, Question
from harness.numerics.dtypes import Array
from harness.spec import watch

Ask = Callable[[Question], list[Answer]]

_LEAST_SECONDS = 0.001
_BYTES_A_SECOND = 4e6
"""An answer is stored if it took this long, and was made no faster than this."""
_MOST_IDLE = 3
"""The writes that an unused answer outlives. Those for another seed's inputs seldom recur."""

_spelt_terms = lru_cache(maxsize=256)(spelt)


@dataclass
class _Bound:
    """A bound is worked out only where a result needs it. This remembers it there."""

    known: dict[int, float]
    source: Callable[[Array], Array]

    def __call__(self, places: Array) -> Array:
        if missing := sorted(set(places.tolist()) - self.known.keys()):
            self.known.update(zip(missing, self.source(np.array(missing)).tolist(), strict=True))
        return np.array([self.known[place] for place in places.tolist()], np.float64)


class StoredAnswers:
    """Those of one variant in one dtype."""

    def __init__(self, entry: Entry) -> None:
        header, data = entry.read() or ({}, b"")
        self._entry, self._unpacker = entry, Unpacker(entry.files, data)
        self._old: dict[str, tuple[int, Any]] = header
        self._used: dict[str, list[Answer]] = {}
        self._has_news = False

    def answers(self, question: Question, wrt: tuple[str, ...], ask: Ask) -> list[Answer]:
        case, untracked = question.case, watch.names_own(_spelt_terms(question.terms))
        if type(case) is not Case or case.bulk or (untracked and not self._entry.own):
            return ask(question)
        # With a copy of the case, so that this does not keep alive all that is known of it.
        question, name = replace(question, case=replace(case)), ""
        if self._old and (found := self._found(name := _name(question, wrt), question, ask)):
            self._used[name] = found
            return found
        began = time.process_time()
        answers = ask(question)
        seconds, size = time.process_time() - began, sum(3 * a.high.nbytes for a in answers)
        plain = not any(answer.settle or answer.derived for answer in answers)
        if plain and seconds > max(_LEAST_SECONDS, size / _BYTES_A_SECOND):
            for answer in answers:
                answer.slack = answer.slack and _Bound({}, answer.slack)
            self._used[name or _name(question, wrt)], self._has_news = answers, True
        return answers

    def _found(self, name: str, question: Question, ask: Ask) -> list[Answer] | None:
        afresh = cache(lambda: ask(question))

        def source(output: int) -> Callable[[Array], Array]:
            def bound(places: Array) -> Array:
                self._has_news, slack = True, afresh()[output].slack
                assert slack
                return slack(places)

            return bound

        try:
            stored = self._unpacker.unpack(self._old[name][1]) if name in self._old else ()
        except UnusableError:
            return None
        return [_answer(plain, source(output)) for output, plain in enumerate(stored)]

    def save(self) -> None:
        if not self._has_news:
            return
        packer, header = Packer(self._entry.files), {}
        try:
            for name, (idle, packed) in self._old.items():
                if name not in self._used and idle < _MOST_IDLE:
                    header[name] = idle + 1, packer.pack(self._unpacker.unpack(packed))
        except UnusableError:
            header.clear()
        for name, answers in self._used.items():
            header[name] = 0, packer.pack(list(map(_plain, answers)))
        self._entry.write(header, bytes(packer.data))


def _name(question: Question, wrt: tuple[str, ...]) -> str:
    case, digest = question.case, hashlib.sha256()

    def described(array: Array) -> Any:
        digest.update(array.tobytes())
        return array.dtype, array.shape

    args = {name: each_array(value, described) for name, value in case.args.items()}
    flags = (
        sorted(case.scalars),
        case.rows,
        case.weighted,
        case.only,
        case.directed,
        case.every_way,
        wrt,
        sorted(question.fixed),
    )
    contract = _spelt_terms(question.terms), question.working, question.results
    digest.update(repr((args, flags, contract)).encode())
    return digest.hexdigest()


def _plain(answer: Answer) -> list[Any]:
    known = answer.slack.known if isinstance(answer.slack, _Bound) else None
    bound = None if known is None else [np.array(list(known), int), np.array(list(known.values()))]
    choices = [[place, _plain(options)] for place, options in answer.choices.items()]
    arrays = answer.high, answer.low, answer.state, answer.lanes
    return [answer.shape, answer.dtype, arrays, choices, bound]


def _answer(plain: list[Any], source: Callable[[Array], Array]) -> Answer:
    shape, dtype, (high, low, state, lanes), choices, bound = plain
    slack = bound and _Bound(dict(zip(*(a.tolist() for a in bound), strict=True)), source)
    options = {place: _answer(each, source) for place, each in choices}
    return Answer(shape, dtype, high, low, state, options, slack, lanes=lanes)
