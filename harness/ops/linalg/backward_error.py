"""How far the results of backward-stable matrix algorithms may lie from the exact ones.

Such an algorithm is exact for a nearby matrix. How near is what LAPACK's own test suite accepts:
30 n roundoffs of the norm for a direct method (TESTING/dtest.in), and 35 n ULPs of it for an
iterative one (TESTING/svd.in). Perturbation theory turns that into an error of the result.
"""

import numpy as np

from harness.numerics.dtypes import Array

DIRECT, ITERATIVE = 15, 35
"""The distance to the nearby matrix, in units of n * eps * norm."""


def rough_sizes(x: Array) -> Array:
    """Singular values, roughly. They only scale a bound, so NumPy's are good enough."""
    return np.asarray(np.linalg.svd(np.nan_to_num(x, posinf=0, neginf=0), compute_uv=False))


def rough_norm(x: Array) -> Array:
    return np.asarray(rough_sizes(x).max(axis=-1, initial=0))


def relative_change(x: Array, eps: float) -> Array:
    """The relative change of an inverse or a solution: infinite if x may be singular."""
    sizes = rough_sizes(x)
    moved = DIRECT * x.shape[-1] * eps * sizes.max(axis=-1, initial=0)
    room = sizes.min(axis=-1, initial=np.inf) - moved
    return np.where(room > 0, moved / room, np.inf)[..., None, None]


def spectrum_bound(x: Array, eps: float) -> Array:
    """Weyl: no eigenvalue or singular value moves further than the matrix does."""
    return np.asarray(ITERATIVE * max(x.shape[-2:]) * eps * rough_norm(x)[..., None])


def has_zero_line(x: Array) -> Array:
    """Whether a row or a column is zero, so that any elimination meets a pivot of exactly 0."""
    return np.asarray((x == 0).all(axis=-1).any(axis=-1) | (x == 0).all(axis=-2).any(axis=-1))


def keeps_nan(x: Array, result: Array) -> None:
    """A NaN in the result, since x has one."""
    assert np.isnan(result).any() or not np.isnan(x).any(), "a NaN in x leaves no trace"
