"""Right answers, gradients and tolerances, all derived from one formula or reference function."""

# The rules' derivatives use one another, so they refer to each other by module.
from harness.formula import indexing as indexing
from harness.formula import operators as operators
from harness.formula.arithmetic import Arithmetic
from harness.formula.derivation import Derivation, derive
from harness.formula.derived import (
    Derived,
    deviation_limit,
    errors,
    share_of_bound,
    share_of_deviation,
    stored_as,
)
from harness.formula.text import formula_function

__all__ = [
    "Arithmetic",
    "Derivation",
    "Derived",
    "derive",
    "deviation_limit",
    "errors",
    "formula_function",
    "share_of_bound",
    "share_of_deviation",
    "stored_as",
]
