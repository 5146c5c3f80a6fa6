"""The logistic function, its inverse, and the terms of which entropies are made."""

from typing import Any

import gmpy2
import numpy as np
from gmpy2 import mpfr
from scipy import special

from harness.kinds.elementwise.answers import Elementwise
from harness.numerics.dtypes import Array
from harness.numerics.rounding import to_mpfr


def logistic(x: Any) -> Any:
    return 1 / (1 + gmpy2.exp(-x))


def _logit(x: Any, margin: float | None = None) -> Any:
    if margin is not None:
        x = min(max(x, to_mpfr(margin)), 1 - to_mpfr(margin))
    return gmpy2.log(x / (1 - x)) if 0 <= x <= 1 else gmpy2.nan()


def _logit_screen(x: Array, margin: float | None = None) -> Any:
    return special.logit(x if margin is None else np.clip(x, margin, 1 - margin))


def _xlogy(x: Any, y: Any) -> Any:
    return x * gmpy2.log(y) if x else mpfr(0)


def _xlog1py(x: Any, y: Any) -> Any:
    return x * gmpy2.log1p(y) if x else mpfr(0)


def _entr(x: Any) -> Any:
    return gmpy2.inf(-1) if x < 0 else -_xlogy(x, x)


def _rel_entr(x: Any, y: Any) -> Any:
    if x > 0 and y > 0:
        return x * gmpy2.log(x / y)
    return mpfr(0) if x == 0 and y >= 0 else gmpy2.inf()


# SciPy has no long double loops for these, so its own could not screen float64.


def _times(x: Array, factor: Array) -> Array:
    return np.where(x == 0, 0, x * factor)


def _xlogy_screen(x: Array, y: Array) -> Array:
    return np.where(np.isnan(y), y, _times(x, np.log(y)))


def _xlog1py_screen(x: Array, y: Array) -> Array:
    return np.where(np.isnan(y), y, _times(x, np.log1p(y)))


def _entr_screen(x: Array) -> Array:
    return np.where(x < 0, -np.inf, -_times(x, np.log(x)))


def _rel_entr_screen(x: Array, y: Array) -> Array:
    logarithm = np.where(abs(x - y) < y / 2, np.log1p((x - y) / y), np.log(x / y))
    outside = np.where((x == 0) & (y >= 0), 0, np.inf)
    return np.where((x > 0) & (y > 0) | np.isnan(x) | np.isnan(y), x * logarithm, outside)


expit = Elementwise(logistic, screen=special.expit)
logit = Elementwise(_logit, screen=_logit_screen)
xlogy = Elementwise(_xlogy, screen=_xlogy_screen)
xlog1py = Elementwise(_xlog1py, screen=_xlog1py_screen)
entr = Elementwise(_entr, screen=_entr_screen)
rel_entr = Elementwise(_rel_entr, screen=_rel_entr_screen)


def logit_bound(x: Any, eps: float) -> Any:
    """For a spec that accepts log(x / (1 - x)), which keeps two roundings as an absolute error."""
    return eps if 0.25 < x < 0.75 else 0


def rel_entr_bound(x: Any, y: Any, eps: float) -> Any:
    """As `logit_bound`, times x."""
    return eps * x if y / 2 < x < 2 * y else 0
