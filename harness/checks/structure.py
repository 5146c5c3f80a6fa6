"""Do the outputs have the right number, shape and dtype?"""

from harness.backends.call import Call
from harness.backends.outcome import Output
from harness.checks.failure import Evidence, Failure, asserting, output_name
from harness.checks.implementation import CallContract
from harness.numerics.dtypes import DType
from harness.spec.vocabulary import InputClass


def count(call: Call, got: int, expected: int) -> Failure:
    proof = "got = len(result) if isinstance(result, (tuple, list)) else 1\n"
    proof += asserting(f"got == {expected}", 'got, "outputs"', f"{expected} outputs")
    evidence = Evidence(f"{got} outputs", f"{expected} outputs", proof)
    return Failure("shape", "wrong shape", call, evidence, "any")


def shape(call: Call, position: int, output: Output, expected: tuple[int, ...]) -> Failure:
    got = f"host({output_name(call, position)}).shape"
    proof = asserting(f"{got} == {expected}", got, str(expected))
    evidence = Evidence(f"shape {output.shape}", f"shape {expected}", proof)
    empty = any(not array.size for _, array in call.case.arrays())
    return Failure("shape", "wrong shape", call, evidence, "empty" if empty else "any")


def dtype(
    call: Call, position: int, output: Output, expected: DType, owed: CallContract
) -> Failure:
    got = f'getattr({output_name(call, position)}, "dtype", None)'
    proof = asserting(f"{got} == ${{dtype_{expected}}}", got, expected.name)
    evidence = Evidence(output.dtype, expected.name, proof)
    return Failure("dtype", "wrong dtype", call, evidence, operand_class(call, owed))


def operand_class(call: Call, owed: CallContract) -> InputClass:
    """The input class of a failure that is about how the op was called, and not about values."""
    if call.case.purpose == "invalid" or (call.out and call.out.invalid):
        return "invalid call"
    if any(not array.size for _, array in call.case.arrays()):
        return "empty"
    if call.case.scalars:
        return "python scalar"
    return "mixed dtypes" if len({operand.dtype for operand in owed.operands}) > 1 else "any"
