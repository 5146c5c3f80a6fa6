"""A user's reference, as something that a derivation can evaluate."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from harness.api.matching.writes import Compared
from harness.backends.process import DiedError, Worker
from harness.errors import HarnessError
from harness.formula import Arithmetic, Derivation, derive, state
from harness.formula.numpy_array import Traced
from harness.numerics.dtypes import Array, DType, dtype_of


class RefusedError(Exception):
    """The reference raises for these arguments, so no kernel owes anything there."""


class Reference:
    """A torch function is traced in the worker. A NumPy function runs here, on bounded arrays."""

    def __init__(
        self,
        function: Callable[..., Any],
        arithmetic: Arithmetic,
        tracer: tuple[Worker, str, str] | None,
    ) -> None:
        """`tracer` has the worker, and a name with the statement that binds the function to it."""
        self.function, self.arithmetic, self.tracer = function, arithmetic, tracer
        self.compared = Compared()
        self._state: Sequence[frozenset[int]] = ()
        self._graphs: dict[Any, Any] = {}
        self._latest: tuple[Sequence[Any], Derivation] | None = None

    def first(self, args: Sequence[Any]) -> Derivation:
        """For the example, which shows whether a function of tensors is really one of NumPy."""
        try:
            return self.derive(args)
        except RefusedError as refusal:
            cause = str(refusal)
        except HarnessError as error:
            if "NumPy value" not in str(error) or not self.tracer:
                raise
            cause = str(error)
        if self.tracer:
            self.tracer = None
            try:
                return self.derive(args)
            except (RefusedError, HarnessError) as error:
                # A RuntimeError is torch's own, so the function is one of torch.
                if not cause.startswith("RuntimeError") or "numpy" in cause.lower():
                    cause += f"; on NumPy arrays: {error}"
        raise HarnessError(f"the reference fails on the example: {cause}")

    def written(self, args: Sequence[Any]) -> tuple[int, ...]:
        """The places of the arguments that it writes into."""
        if self.tracer:
            graph = self._graph(args)
            nodes = [last and graph["nodes"][last["node"]] for last in graph["afterwards"]]
            return tuple(n for n, node in enumerate(nodes) if node and node["op"] != "input")
        places: list[int] = []

        def watched(*given: Any) -> list[Any]:
            before = [x.bounded if isinstance(x, Traced) else None for x in given]
            self.function(*given)
            for n, x in enumerate(given):
                if isinstance(x, Traced):
                    places.extend([n] * (x.bounded is not before[n]))
                elif isinstance(x, np.ndarray) and not np.array_equal(x, args[n]):
                    places.append(n)
            return []

        derive(watched, args, None, self.arithmetic)
        return tuple(places)

    def compare(self, compared: Compared) -> None:
        """From now on, these are its outputs."""
        self.compared, self._latest = compared, None

    def find_state(self, args: Sequence[Any], results: Sequence[DType]) -> None:
        """From now on, outputs that update a wider argument keep its precision. The example
        decides, so that one kernel meets one rule at every size."""
        self._state = state.of_outputs(self._evaluated(args), args, results, self.arithmetic)

    def updates(self, place: int) -> bool:
        """Whether it writes into this argument, or an output is its next state."""
        return place in self.compared.written or any(place in each for each in self._state)

    def derive(
        self, args: Sequence[Any], upstream: Sequence[Array | None] | None = None
    ) -> Derivation:
        derivation = self._narrowly(args, upstream)
        return state.kept(derivation, self._state, self._evaluated(args), args, self.arithmetic)

    def _evaluated(self, args: Sequence[Any]) -> Any:
        return self._with_outputs(self._graph(args)) if self.tracer else self._outputs

    def _narrowly(
        self, args: Sequence[Any], upstream: Sequence[Array | None] | None = None
    ) -> Derivation:
        if self.tracer:
            return derive(self._evaluated(args), args, upstream, self.arithmetic)
        # The derivation that gave a case its shapes also gives its answer.
        if self._latest and upstream is None and all(map(operator.is_, args, self._latest[0])):
            return self._latest[1]
        try:
            derivation = derive(self._outputs, args, upstream, self.arithmetic)
        except (
            ArithmeticError,
            AssertionError,
            AttributeError,
            LookupError,
            TypeError,
            ValueError,
        ) as error:
            raise RefusedError(f"{type(error).__name__}: {error}") from None
        if upstream is None:
            self._latest = args, derivation
        return derivation

    def output_shapes(self, args: Sequence[Any]) -> list[tuple[int, ...]]:
        if self.tracer:
            returned = self._graph(args)["shapes"] if self.compared.returned else []
            return [*map(tuple, returned), *(args[n].shape for n in self.compared.written)]
        return [output.high.shape for output in self._narrowly(args).outputs]

    def _outputs(self, *args: Any) -> list[Any]:
        result = self.function(*args)
        result = list(result.values()) if isinstance(result, dict) else result
        parts = result if isinstance(result, list | tuple) else [result]
        returned = [y for y in parts if self.compared.returned and y is not None]
        return [*returned, *(args[n] for n in self.compared.written)]

    def _with_outputs(self, graph: Any) -> Any:
        returned = graph["outputs"] if self.compared.returned else []
        written = [graph["afterwards"][n] for n in self.compared.written]
        return {**graph, "outputs": [*returned, *written]}

    def _graph(self, args: Sequence[Any]) -> Any:
        assert self.tracer
        worker, name, statement = self.tracer
        arrays = [arg for arg in args if isinstance(arg, np.ndarray)]
        shapes = tuple(array.shape for array in arrays)
        graph, traced = self._graphs.get(shapes, (None, ()))
        if graph and (
            graph["reusable"] or all(a is b for a, b in zip(arrays, traced, strict=True))
        ):
            return graph
        order = {"imports": (statement,), "name": name, "args": [_packed(arg) for arg in args]}
        try:
            (reply,) = worker.job(".torch_reference:run", order)
        except DiedError as death:
            raise RefusedError(f"it ends the process: {death.cause}") from None
        if "error" in reply and reply["untraceable"]:
            raise HarnessError(
                f"the reference cannot be traced: {reply['error'].partition(': ')[2]}"
            )
        if "error" in reply:
            raise RefusedError(reply["error"])
        self._graphs[shapes] = reply["graph"], () if reply["graph"]["reusable"] else arrays
        return reply["graph"]


def _packed(arg: Any) -> tuple[bool, Any]:
    if not isinstance(arg, np.ndarray):
        return False, arg
    return True, {"dtype": dtype_of(arg).name, "shape": arg.shape, "data": arg.tobytes()}
