"""Learns which forms of an op a backend has in one dtype."""

from collections.abc import Collection
from typing import Any, TypeVar

from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.cases.case import Case
from harness.checks import errors
from harness.checks.failure import Judgement
from harness.checks.implementation import Implementation
from harness.numerics.dtypes import DType

Made = TypeVar("Made", tuple[Call, Outcome], tuple[Call, Outcome, Judgement])

_ALWAYS_OWED = ("float32", "float64")
"""A library that has an op has it in these, so a refusal there is a finding."""


class Support:
    """A form is unsupported only if it refuses every ordinary call. One refusal proves nothing."""

    def __init__(self, impl: Implementation, dtype: DType) -> None:
        self.impl, self.dtype = impl, dtype
        self.lacking: dict[str, Outcome] = {}
        """The forms that have not answered, each with its first refusal."""
        self._refused: dict[str, Any] = {}
        self._answered: set[str] = set()

    def skipped(self, case: Case) -> Collection[str]:
        """The forms in which this case is not worth trying."""
        if not self.lacking or not _is_ordinary(case):
            return self.lacking
        # A form that writes needs the right answer first, which may be needed for nothing else.
        writing = {form.name for form in self.impl.forms if form.writes and not self._answered}
        return writing | (self.lacking.keys() - self._refused.keys())

    def admit(self, made: Made) -> list[Made]:
        """What there is to judge, now that this call has had this outcome."""
        call, outcome = made[:2]
        name = call.form.name
        if outcome.trouble == "broken":
            self.lacking[name] = outcome
            return []
        if (call.wrt or call.way) and outcome.trouble == "missing":
            # On a backend that runs only one form, a derivative may be the first call in another.
            return []
        if (
            name in self._answered
            or call.wrt
            or call.way
            or call.case.rows
            or outcome.stopped_early
        ):
            return [] if name in self.lacking and not outcome.stopped_early else [made]
        if name in self.lacking:
            # A backend that compiles has made all its calls at once, the skipped ones too.
            telling = name in self._refused and _is_ordinary(call.case)
            if not telling or outcome.trouble in ("raises", "missing"):
                return []
            self._answered.add(name)
            del self.lacking[name]
            return [self._refused.pop(name), made]
        refused = outcome.trouble == "raises" and self.impl.is_refusal(outcome.message)
        if (refused and self.dtype.name not in _ALWAYS_OWED) or self.impl.declines(
            outcome.message, self.dtype
        ):
            self._refused[name] = made
        elif outcome.trouble not in ("missing", "uncaptured"):
            self._answered.add(name)
            return [made]
        self.lacking[name] = outcome
        return []

    @property
    def refusal(self) -> str | None:
        """Why the backend lacks the op in this dtype, if it does."""
        first = next(iter(self.lacking.values()), None)
        return errors.first_line(first) if first and not self._answered else None

    @property
    def absent(self) -> bool:
        """Whether no further case can change that."""
        return self.lacking.keys() >= {form.name for form in self.impl.forms} and not self._refused


def _is_ordinary(case: Case) -> bool:
    """A library may answer an empty array or one number before it looks for a kernel."""
    plain = case.purpose == "values" and not case.rows
    return plain and all(a.size > 1 for name, a in case.arrays() if name not in case.scalars)
