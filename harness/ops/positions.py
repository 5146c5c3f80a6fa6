"""Relations between a lane and the indices that an op returns for it."""

import numpy as np

from harness.numerics.dtypes import Array


def point_at_values(x: Array, axis: int, values: Array, indices: Array) -> None:
    """Each index points at the value returned with it."""
    if indices.ndim < x.ndim:
        values, indices = np.expand_dims(values, axis), np.expand_dims(indices, axis)
    assert ((indices >= 0) & (indices < x.shape[axis])).all(), "an index is out of range"
    found = np.take_along_axis(x, indices, axis)
    same = (found == values) | ((found != found) & (values != values))
    assert same.all(), "an index does not point at the value returned with it"


def are_distinct(axis: int, indices: Array) -> None:
    """No index occurs twice in a lane."""
    assert np.diff(np.sort(indices, axis), axis=axis).all(), "an index is returned twice"
