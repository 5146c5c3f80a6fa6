"""Evaluates the graph of a traced torch reference on bounded arrays."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NoReturn

import numpy as np

from harness.errors import HarnessError
from harness.formula import indexing, moves
from harness.formula.aten_rules import FACTORIES, RULES
from harness.formula.bounded import Bounded, differentiable
from harness.formula.entering import cast, constant, dtype_named, lift
from harness.formula.numpy_rules import apply
from harness.numerics.dtypes import Array, DType

Graph = Mapping[str, Any]


def replay(graph: Graph, inputs: Sequence[Any]) -> list[Bounded]:
    """The graph's outputs. Nodes that none of them needs, such as assertions, are left out."""
    nodes, needed = graph["nodes"], set(_nodes_in(graph["outputs"]))
    for place in reversed(range(len(nodes))):
        if place in needed:
            needed.update(_nodes_in([nodes[place]["args"], nodes[place]["keywords"]]))
    results: dict[int, list[Bounded]] = {}
    for place in sorted(needed):
        op, dtypes = nodes[place]["op"], [dtype_named(name) for name in nodes[place]["dtypes"]]
        args, keywords = _filled([nodes[place]["args"], nodes[place]["keywords"]], results)
        made = lift(inputs[args[0]]) if op == "input" else _evaluate(op, args, keywords, dtypes[0])
        made = made if isinstance(made, list | tuple) else [made]
        results[place] = [cast(x, dtype) for x, dtype in zip(made, dtypes, strict=False)]
    return list(_filled(graph["outputs"], results))


def output_dtypes(graph: Graph) -> list[DType]:
    nodes = graph["nodes"]
    return [dtype_named(nodes[out["node"]]["dtypes"][out["result"]]) for out in graph["outputs"]]


def _evaluate(op: str, args: list[Any], keywords: dict[str, Any], dtype: DType) -> Any:
    if op == "constant":
        return constant(np.frombuffer(args[0]["data"], dtype.numpy).reshape(args[0]["shape"]))
    if op in FACTORIES:
        return apply(f"aten.{op}", FACTORIES[op], [dtype, *args], keywords)
    rule = _STORAGE.get(op) or RULES.get(op)
    if rule is None:
        raise HarnessError(f"no error bound is known for `aten.{op}`, which the reference calls")
    # torch converts the first operand to the result's dtype, if that is wider than all of them.
    tensors = [x for x in args if isinstance(x, Bounded)]
    widest = max((x.dtype.precision for x in tensors), default=math.inf)
    if dtype.precision > widest and isinstance(args[0], Bounded) and op != "where":
        args = [cast(args[0], dtype), *args[1:]]
    return apply(f"aten.{op}", rule, args, keywords)


def _nodes_in(item: Any) -> Iterator[int]:
    if isinstance(item, dict) and "node" in item:
        yield item["node"]
    elif isinstance(item, list | dict):
        for each in item.values() if isinstance(item, dict) else item:
            yield from _nodes_in(each)


def _filled(item: Any, results: Mapping[int, Sequence[Bounded]]) -> Any:
    if isinstance(item, list):
        return [_filled(each, results) for each in item]
    if not isinstance(item, dict):
        return item
    if "node" not in item:
        return {key: _filled(each, results) for key, each in item.items()}
    if item["result"] >= len(results[item["node"]]):
        raise HarnessError("no error bound is known for the indices that a pooling op returns")
    return results[item["node"]][item["result"]]


def _memory_order(strides: Sequence[int]) -> list[int]:
    return sorted(range(len(strides)), key=lambda axis: -strides[axis])


def _places(shape: Sequence[int], strides: Sequence[int], offset: int) -> Array:
    grids = np.indices(shape, sparse=True)
    return np.asarray(offset + sum(grid * step for grid, step in zip(grids, strides, strict=True)))


def _in_memory(base: Bounded, strides: Sequence[int]) -> Bounded:
    if not _is_dense(base.shape, strides):
        raise HarnessError("no error bound is known for a view of a tensor with gaps in memory")
    return moves.transpose(base, _memory_order(strides))


def _is_dense(shape: Sequence[int], strides: Sequence[int]) -> bool:
    order = [axis for axis in _memory_order(strides) if shape[axis] > 1]
    lengths = [shape[axis] for axis in order]
    return 0 in shape or all(
        strides[axis] == math.prod(lengths[i + 1 :]) for i, axis in enumerate(order)
    )


def _read(
    base: Bounded, layout: Sequence[int], shape: Sequence[int], strides: Sequence[int], offset: int
) -> Bounded:
    memory = _in_memory(base, layout)
    distinct = [
        length if step else min(length, 1) for length, step in zip(shape, strides, strict=True)
    ]
    if math.prod(distinct) == base.value.size and _is_dense(distinct, strides):
        order = _memory_order(strides)
        view = moves.reshape(memory, [distinct[axis] for axis in order])
        view = moves.transpose(view, np.argsort(order).tolist())
    else:
        view = indexing.take(memory, _places(distinct, strides, offset))
    return moves.broadcast_to(view, shape)


def _write(
    base: Bounded,
    layout: Sequence[int],
    shape: Sequence[int],
    strides: Sequence[int],
    offset: int,
    values: Bounded,
) -> Bounded:
    memory = indexing.put(_in_memory(base, layout), _places(shape, strides, offset), values)
    return moves.transpose(memory, np.argsort(_memory_order(layout)).tolist())


def _unknown_backward(gradient: Bounded) -> NoReturn:
    raise HarnessError(
        "the reference's gradient comes from a custom autograd.Function, whose backward is not "
        "traced; write the reference with plain torch ops"
    )


_STORAGE: Mapping[str, Any] = {
    "read": _read,
    "write": _write,
    "custom_backward": lambda x: replace(x, tracked=x.varies, parents=((x, _unknown_backward),)),
    "overwrite": lambda old, new: differentiable(new, (old, lambda g: g)),
}
