"""Whether all or any elements of a lane are nonzero, and how many are."""

import numpy as np

from harness.kinds.lanes.answers import Lane, takes_arrays
from harness.numerics.dtypes import Array
from harness.ops.reduction.sums import integer_total


@takes_arrays
def count_nonzero(x: Lane | Array) -> int:
    return integer_total(x != 0) if isinstance(x, np.ndarray) else len(x) - x.count(0)


@takes_arrays
def every(x: Lane | Array) -> bool:
    return count_nonzero(x) == len(x)


@takes_arrays
def some(x: Lane | Array) -> bool:
    return count_nonzero(x) > 0
