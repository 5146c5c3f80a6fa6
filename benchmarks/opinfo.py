"""Compares torch with NumPy on OpInfo's reference inputs, as torch's own tests do.

python -m benchmarks.opinfo [--distinct DTYPE]... OP...

Prints a line of JSON for each op and dtype. `benchmarks.throughput` runs it.
"""

import argparse
import contextlib
import json
import time
import warnings

import numpy as np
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="+")
    parser.add_argument("--distinct", action="append", help="only count the distinct inputs")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    for op in args.ops:
        info = next(each for each in op_db if each.name == NAMES.get(op, op) and each.ref)
        arity = 2 if type(info).__name__ == "BinaryUfuncInfo" else 1
        for dtype in sorted(info.supported_dtypes("cpu"), key=str):
            line = {"op": op, "dtype": str(dtype).removeprefix("torch.")}
            if not args.distinct:
                began = time.process_time()
                line["elements"] = compare(info, dtype, arity)
                line["seconds"] = time.process_time() - began
            elif line["dtype"] in args.distinct:
                samples = info.reference_inputs("cpu", dtype)
                tensors = (operands(sample, arity) for sample in samples)
                line["distinct"] = distinct([np.array(t.tolist()) for t in ts] for ts in tensors)
            print(json.dumps(line))


if __name__ == "__main__":
    main()
