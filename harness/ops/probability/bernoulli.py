"""The entropy of a Bernoulli distribution, given its probability or its logit."""

from typing import Any

import gmpy2

from harness.numerics.dtypes import Array
from harness.ops.special.information import logistic, xlog1py, xlogy


def is_probability(p: Array) -> Array:
    return (p >= 0) & (p <= 1)


def entropy(p: Any) -> Any:
    return -xlogy.real(p, p) - xlog1py.real(1 - p, -p) if 0 <= p <= 1 else gmpy2.nan()


def entropy_bound(p: Any, eps: float) -> Any:
    """1 - p is rounded, which moves its term by as much."""
    return min(p, eps) if p < 0.5 else 0


def entropy_of_logits(z: Any) -> Any:
    return entropy(logistic(-abs(z)))


def entropy_of_logits_bound(z: Any, eps: float) -> Any:
    return entropy_bound(gmpy2.exp(-abs(z)) / (1 + gmpy2.exp(-abs(z))), eps) * 2
