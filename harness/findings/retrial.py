"""Runs variations of a failing call, and sees whether they fail for the same cause."""

from dataclasses import replace

from harness.backends.call import Call
from harness.cases.case import Case
from harness.cases.elementwise import defined
from harness.cases.supply import EFFORTS, Supply
from harness.checks import plan
from harness.checks.judge import judge
from harness.findings.ledger import Ledger, Specimen

_BUDGETS = {"all": 120, "few shapes": 25, "few graphs": 4}
_HANG_BUDGET = 14


class Retrial:
    """Holds the simplest specimen of one cause that has been found so far."""

    def __init__(self, ledger: Ledger, specimen: Specimen) -> None:
        self.ledger, self.best, self.subject = ledger, specimen, specimen.subject
        self.budget = _BUDGETS[self.subject.backend.appetite]
        if specimen.cause.symptom == "hang":
            self.budget = min(self.budget, _HANG_BUDGET)
        self.confirmed = False
        self._first = specimen

    @property
    def call(self) -> Call:
        return self.best.call

    @property
    def case(self) -> Case:
        return self.best.call.case

    def accepts(self, variation: Call | Case) -> bool:
        """Take this variation as the best so far, if it fails alike."""
        found = self._run(variation)
        if isinstance(found, Specimen):
            self.best, self.confirmed = found, True
        return isinstance(found, Specimen)

    def is_right(self, variation: Call | Case) -> bool:
        """Whether this variation was judged, and has no failure at all."""
        return self._run(variation) is True

    def reverted(self) -> bool:
        """Shrinking a hang waits little. If it ended at a call that is only slow, go back."""
        shrunk = self.best.cause.symptom == "hang" and self.call is not self._first.call
        if shrunk and self.subject.runner.insist(self.call).trouble != "hang":
            self.best = self._first
            return True
        return False

    def _run(self, variation: Call | Case) -> Specimen | bool:
        call = variation if isinstance(variation, Call) else self._moved_to(variation)
        if self.budget <= 0 or call is None:
            return False
        if not plan.takes(self.subject, call.case, call.form, call.dtype):
            return False
        if self.subject.by_element and call.case.purpose != "undefined" and not self._defined(call):
            return False
        self.budget -= 1
        (outcome,) = self.subject.runner.run([call])
        verdict = judge(self.subject, call, outcome)
        for failure in verdict.failures:
            for specimen in self.ledger.specimens(self.subject, failure):
                alike = (specimen.entry is None) == (self.best.entry is None)
                if specimen.cause == self.best.cause and alike:
                    return specimen
        return not verdict.failures and verdict.elements > 0

    def _defined(self, call: Call) -> bool:
        if call.case is self.case:
            return True
        supply = Supply(self.subject.op, self.subject.variant, call.dtype, 0, EFFORTS["quick"])
        return bool(defined(supply, call.case).all())

    def _moved_to(self, case: Case) -> Call | None:
        """The best call, on other arguments. A destination has to fit them."""
        call, case = self.call, replace(case, bulk=False)
        duty = plan.takes(self.subject, case, call.form, call.dtype)
        if duty is None or not call.form.writes:
            return replace(call, case=case) if duty else None
        expected = self.subject.expect(case, duty)
        if not isinstance(expected, list):
            return None
        outputs = self.subject.variant.outputs
        shapes = tuple(expected[outputs.index(name)].shape for name in call.form.gives)
        if call.destination != "out" and case.args[call.destination or ""].shape != shapes[0]:
            return None
        return replace(call, case=case, out=call.out and replace(call.out, shapes=shapes))
