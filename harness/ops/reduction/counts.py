"""Whether all or any elements of a lane are nonzero, and how many are."""

from harness.numerics.dtypes import Array
from harness.ops.reduction.sums import integer_total
from harness.oracles import by_lane
from harness.oracles.by_lane import Lane


def count_nonzero_of_array(x: Array) -> int:
    return integer_total(x != 0)


def every_of_array(x: Array) -> bool:
    return count_nonzero_of_array(x) == len(x)


def some_of_array(x: Array) -> bool:
    return count_nonzero_of_array(x) > 0


@by_lane.twin(count_nonzero_of_array)
def count_nonzero(x: Lane) -> int:
    return len(x) - x.count(0)


@by_lane.twin(every_of_array)
def every(x: Lane) -> bool:
    return all(x)


@by_lane.twin(some_of_array)
def some(x: Lane) -> bool:
    return any(x)
