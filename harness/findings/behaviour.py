"""Tabulates what a backend was seen to do: promotion, casting and its NaN policy."""

from harness.backends.call import Call
from harness.backends.outcome import Outcome
from harness.checks import nan_policy
from harness.checks.casting import cast_of
from harness.checks.failure import Judgement
from harness.checks.implementation import Implementation
from harness.results.model import Behaviour, TableEntry

Table = dict[tuple[str, str], TableEntry]


class BehaviourLog:
    def __init__(self) -> None:
        self._promotion: Table = {}
        self._casting: Table = {}
        self._policies: set[nan_policy.Policy] | None = None
        self._stated = ""

    def see(self, impl: Implementation, call: Call, outcome: Outcome, judgement: Judgement) -> None:
        purpose = call.case.purpose
        if purpose not in ("promotion", "casting", "nan_policy") or call.case.rows:
            return
        owed = impl.owed_by(call)
        cast = cast_of(call, owed)
        if purpose == "nan_policy":
            fits = nan_policy.fitting(impl, call, outcome, owed)
            self._policies = fits if self._policies is None else self._policies & fits
            self._stated = owed.contract.terms.nan
        elif cast and cast.allowed is not None:
            # An exception that is no finding is a kernel that the library says it lacks.
            if outcome.trouble is None or judgement.failures or not cast.allowed:
                got, right = (_CASTS[bool(ok)] for ok in (outcome.trouble is None, cast.allowed))
                _put(self._casting, cast.result.name, cast.destination.name, got, right)
        elif not call.form.writes and owed.results[0] and (outcome.outputs or judgement.failures):
            got = outcome.outputs[0].dtype if outcome.outputs else "raises"
            first, *rest = map(str, owed.operands[:2])
            if call.form.gives[0] == impl.variant.outputs[0]:
                column = rest[0] if rest else "result"
                _put(self._promotion, first, column, got, owed.results[0].name)

    def behaviour(self) -> Behaviour:
        policy = (
            None if self._policies is None else nan_policy.name_of(self._policies, self._stated)
        )
        promotion, casting = list(self._promotion.values()), list(self._casting.values())
        return Behaviour(promotion=promotion, casting=casting, nan_policy=policy)


_CASTS = {True: "casts", False: "raises"}


def _put(table: Table, row: str, column: str, got: str, expected: str) -> None:
    """Where forms disagree, the square shows one that breaks the rule."""
    if (row, column) not in table or got != expected:
        table[row, column] = TableEntry(row=row, column=column, got=got, expected=expected)
