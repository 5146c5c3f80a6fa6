"""The kind of an op that draws random numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from harness.cases.case import Case
from harness.cases.context import InputContext
from harness.kinds.kind import Kind
from harness.kinds.sampler.settings import Setting, settings
from harness.spec.forms import CallForm


@dataclass(frozen=True, eq=False, kw_only=True)
class Draws(Case):
    """One set of parameters. A call on it is as many draws as it takes to test their law."""

    setting: Setting
    seed: int
    nightly: bool
    cuts: dict[Any, Any] = field(default_factory=dict)
    """The law's cells, which are slow to work out, for every form and backend."""

    def suits(self, form: CallForm, is_main: bool, names: tuple[str, ...]) -> bool:
        """`names` are the library's and the backend's."""
        if self.setting.role == "invalid" and not (is_main and {*self.setting.for_} & {*names}):
            return False
        return form.accepts(self.args) and all(type(self.args[n]) is not list for n in form.scalars)


class Sampler(Kind):
    def cases(self, context: InputContext) -> Iterator[Case]:
        nightly = context.effort.name == "nightly"
        for setting in settings(self.variant, context.dtype):
            yield Draws(setting.args, "draws", setting=setting, seed=context.seed, nightly=nightly)
