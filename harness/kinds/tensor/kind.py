"""The kind of an op on whole arrays."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from harness.cases import values
from harness.cases.case import Case, each_array
from harness.cases.context import InputContext, seeded
from harness.expect import differences
from harness.kinds.kind import Kind
from harness.kinds.tensor.answers import answers
from harness.numerics.dtypes import FLOAT64, GROUPS, Array, dtype_of, widen
from harness.spec.functions import resolve
from harness.spec.watch import names_own

_LONG = 1000
_MOST_SETTINGS = 12


class Tensor(Kind):
    answers = staticmethod(answers)

    def cases(self, context: InputContext) -> Iterator[Case]:
        wanted, long = "gradient" in self.variant.checks and context.dtype in GROUPS["inexact"], []
        for case in resolve(self.variant.inputs)(context):
            yield case
            if (
                wanted
                and case.purpose == "values"
                and any(a.size > _LONG for _, a in case.arrays())
            ):
                long.append(case)
        if long:
            yield _differentiated(min(long, key=_sparse_then_large))

    def gradient_cases(self, context: InputContext, sample: Case) -> Iterator[Case]:
        yield from super().gradient_cases(context, sample)
        variant, name = self.variant, next(iter(self.variant.promoted), "")
        x = sample.args.get(name)
        # Only its generator says where an op of somebody's own is defined.
        if not isinstance(x, np.ndarray) or names_own(repr([variant.inputs, variant.oracle])):
            return
        inexact = any(tolerance.bound for tolerance in variant.tolerance.values())
        if (
            context.dtype is dtype_of(x) is FLOAT64
            and inexact
            and x.ndim > 1
            and x.size <= differences.SMALL
        ):
            # Equal eigenvalues and singular values have no derivatives, but their sum has.
            equal = np.zeros(x.shape) + 2 * np.eye(*x.shape[-2:])
            for settings in context.settings[:_MOST_SETTINGS]:
                case = sample.with_args(**settings, **{name: equal})
                yield replace(case, every_way=True, short_list=True)


def _sparse_then_large(case: Case) -> tuple[bool, int]:
    return any(np.count_nonzero(array) < array.size / 2 for _, array in case.arrays()), case.size


def _differentiated(case: Case) -> Case:
    """Arrays of everyday values stay, since they may have a structure that the op needs."""
    rng = seeded("long gradient")

    def ordinary(array: Array) -> Array:
        dtype = dtype_of(array)
        usable = not dtype.inexact or 2.0**-6 < np.abs(widen(array)).max(initial=0) < 64
        return array if usable else values.plain(rng, dtype, array.shape)

    args = {name: each_array(value, ordinary) for name, value in case.args.items()}
    return differences.on_grid(Case(args, "gradient", scalars=case.scalars))
