"""How far the inputs behind each wrong element are from those that any program meets."""

import math
from collections.abc import Iterable

import numpy as np

from harness.findings.sighting import Sighting
from harness.numerics.dtypes import Array, DType
from harness.results.severity import EVERYDAY_LIMIT, EXTREME_INPUTS, SEVERITIES, Severity, rate

_BEYOND_EVERY_NUMBER = 400
_DECADES_A_STEP = 3
_HUGE_SETTING = 1e9


def remoteness(seen: Sighting) -> Array:
    """0 for an everyday element. Otherwise it grows with the decades between its inputs and 1."""
    scope = seen.scope
    extreme = np.full(len(scope.index), seen.merged in EXTREME_INPUTS)
    extreme |= any(map(_is_extreme_setting, scope.settings.values()))
    decades = np.zeros(len(scope.index))
    for name, matrix in scope.operands.items():
        # In a lane or a matrix, a small value beside larger ones is nothing unusual.
        sizes = parts(matrix) if seen.pointwise else largest(matrix)[:, None]
        extreme |= ~np.asarray(usual(sizes, seen.operands[name]).all(axis=1))[scope.index]
        with np.errstate(invalid="ignore"):  # A sweep's NaN may be a signalling one.
            each = np.abs(np.log10(np.where(sizes == 0, 1, sizes)))
        decades += np.fmin(each, _BEYOND_EVERY_NUMBER).sum(axis=1)[scope.index]
    if scope.dtype.inexact and (right := scope.elements.get("result")) is not None:
        size, dtype = largest(right[:, None]), scope.dtype
        near_limit = (size < dtype.smallest_normal) | (size > dtype.max / 4)
        extreme |= near_limit & np.isfinite(size) & (size > 0)
    return np.asarray(extreme * (1 + decades // _DECADES_A_STEP))


def severity(sightings: Iterable[Sighting]) -> Severity:
    def of(seen: Sighting) -> Severity:
        errors = seen.scope.elements.get("ulps", np.zeros(1))
        return rate(seen.symptom, not remoteness(seen).all(), float(errors.max()))

    return min(map(of, sightings), key=SEVERITIES.index, default="slight")


def parts(matrix: Array) -> Array:
    """Magnitudes, with a column for each part of a complex number."""
    columns = np.hstack([matrix.real, matrix.imag]) if matrix.dtype.kind == "c" else matrix
    return np.asarray(np.abs(columns.astype(np.float64)))


def largest(matrix: Array) -> Array:
    """The greatest magnitude in each row, or NaN if the row has one."""
    return np.asarray(parts(matrix).max(axis=1, initial=0))


def usual(sizes: Array, dtype: DType) -> Array:
    if dtype.kind == "bool":
        return np.ones(sizes.shape, bool)
    low = max(1 / EVERYDAY_LIMIT, 16 * dtype.smallest_normal) if dtype.inexact else 1
    high = min(EVERYDAY_LIMIT, dtype.max / 4 if dtype.inexact else dtype.max - 1)
    return np.asarray((sizes == 0) | ((low <= sizes) & (sizes <= high)))


def _is_extreme_setting(value: object) -> bool:
    """A small one, such as an `eps`, is usual, and so is the infinite order of a norm."""
    number = isinstance(value, int | float | np.integer | np.floating)
    return number and bool(_HUGE_SETTING < abs(value) < math.inf)  # type: ignore[arg-type]
