"""The cases and the oracle of `diagonal`, which only moves elements."""

from harness.cases.case import Args
from harness.numerics.dtypes import Array
from harness.ops.shape.arrangements import FAR, OFFSETS, VECTOR, Draw, arranged
from harness.ops.shape.rearranging import coordinates, moveaxis, read


@arranged(VECTOR, [{"offset": offset} for offset in FAR])
def diagonal_inputs(draw: Draw) -> Args:
    shape = draw.shape(2)
    first, second = draw.axes[:2] if len(draw.axes) > 1 else (-2, -1)
    return {"x": draw.array(shape), "offset": draw.pick(*OFFSETS), "axis1": first, "axis2": second}


def diagonal(x: Array, offset: int, axis1: int = -2, axis2: int = -1) -> Array:
    x = moveaxis(x, (axis1, axis2), (-2, -1))
    *batch, rows, columns = x.shape
    row, column = min(max(-offset, 0), rows), min(max(offset, 0), columns)
    shape = (*batch, min(rows - row, columns - column))
    *at, step = coordinates(shape)
    return read(x, shape, [*at, row + step, column + step])
