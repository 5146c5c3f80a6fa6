"""Relations between a lane and the indices or the rearrangement that an op returns for it."""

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


def lie_behind(axis: int, indices: Array) -> None:
    """Each index is at or before its own place."""
    lanes = np.moveaxis(indices, axis, -1)
    assert (lanes <= np.arange(lanes.shape[-1])).all(), "an index points ahead of the scan"


def put_in_order(x: Array, axis: int, descending: bool, indices: Array) -> None:
    """The indices sort each lane, with NaN as the greatest value."""
    assert ((indices >= 0) & (indices < x.shape[axis])).all(), "an index is out of range"
    lanes = np.moveaxis(np.take_along_axis(x, indices, axis), axis, -1)
    lanes = lanes[..., ::-1] if descending else lanes
    before, after = lanes[..., :-1], lanes[..., 1:]
    assert ((before <= after) | (after != after)).all(), "the indices do not sort the lane"


def keep_zeros(x: Array, axis: int, values: Array) -> None:
    """Each lane has as many negative zeros as before."""
    before, after = (((a == 0) & np.signbit(a)).sum(axis) for a in (x, values))
    assert (before == after).all(), "sorting changes how many zeros are negative"
