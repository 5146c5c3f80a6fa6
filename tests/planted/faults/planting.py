"""The table of faults, and what they are built from."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Fault:
    make: Callable
    op: str
    target: str
    dtype: str
    check: str
    backend: str


FAULTS = {}


def fault(op, target, dtype, check="value", backend="numpy"):
    def register(make):
        FAULTS[make.__name__] = Fault(make, op, target, dtype, check, backend)
        return make

    return register


CONTROLS = {}
"""Stand-ins that are planted like faults, and are sound."""


def plant(name, seed):
    planted = (FAULTS | CONTROLS)[name]
    module, _, attribute = planted.target.rpartition(".")
    module = pkgutil.resolve_name(module)
    setattr(
        module, attribute, planted.make(getattr(module, attribute), np.random.default_rng(seed))
    )


def after(real, change):
    """`change(result, *operands)` alters or replaces what the plain call returns."""

    def call(*args, **keywords):
        result = real(*args, **keywords)
        if keywords.get("out") is not None or not all(map(np.size, args[:1])):
            return result
        result = np.array(result)
        changed = change(result, *(np.asarray(arg) for arg in args))
        return result if changed is None else changed

    return call


def nudged(values, ulps):
    return values + ulps * np.spacing(values)


def where(real, chosen, value):
    def change(result, *operands):
        np.copyto(result, value(result), where=chosen(result, *operands), casting="unsafe")

    return after(real, change)


def between(x, low, high):
    return (x >= low) & (x <= high)
