"""Compares torch with NumPy on OpInfo's reference inputs, as torch's own tests do.

python -m benchmarks.opinfo [--dtype DTYPE] [--distinct] OP...

Prints a line of JSON for each op and dtype. `benchmarks.throughput` runs it.
"""

import argparse
import contextlib
import json
import warnings

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.testing._internal.common_utils import TestCase

from benchmarks.distinct import distinct

NAMES = {"max": "amax"}
"""OpInfo's `max` has no NumPy reference. `amax` is the same reduction, and has one."""


def operands(sample, arity):
    given = (sample.input, *sample.args)[:arity]
    return torch.broadcast_tensors(*map(torch.as_tensor, given))


def compare(info, dtype, arity):
    """The elements that were compared. A mismatch was still a comparison; an error was none."""
    case, elements = TestCase(), 0
    for sample in info.reference_inputs("cpu", dtype):
        with contextlib.suppress(TypeError, ValueError, RuntimeError, OverflowError):
            with contextlib.suppress(AssertionError):
                case.compare_with_reference(info, info.ref, sample, exact_dtype=False)
            elements += operands(sample, arity)[0].numel()
    return elements


def count_distinct(info, dtype, arity):
    samples = (operands(sample, arity) for sample in info.reference_inputs("cpu", dtype))
    return distinct([tensor.to(torch.complex128).numpy() for tensor in each] for each in samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="+")
    parser.add_argument("--dtype")
    parser.add_argument("--distinct", action="store_true", help="only count the distinct inputs")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    for op in args.ops:
        info = next(each for each in op_db if each.name == NAMES.get(op, op) and each.ref)
        arity = 2 if type(info).__name__ == "BinaryUfuncInfo" else 1
        for dtype in sorted(info.supported_dtypes("cpu"), key=str):
            name = str(dtype).removeprefix("torch.")
            if args.dtype in (None, name):
                count = (count_distinct if args.distinct else compare)(info, dtype, arity)
                print(json.dumps({"op": op, "dtype": name, "count": count}))


if __name__ == "__main__":
    main()
