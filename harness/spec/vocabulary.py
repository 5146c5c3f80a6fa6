"""The fixed words that findings are made of. Ids and known entries depend on them."""

from typing import Literal

CheckName = Literal[
    "value",
    "dtype",
    "shape",
    "casting",
    "mutation",
    "error",
    "gradient",
    "distribution",
    "relation",
    "determinism",
    "crash",
]

InputClass = Literal[
    "nan argument",
    "infinite argument",
    "near overflow",
    "subnormal",
    "near zero",
    "zero argument",
    "integer limit",
    "large integer",
    "ordinary",
    "empty",
    "python scalar",
    "mixed dtypes",
    "invalid call",
    "extreme parameters",
    "complex argument",
    "any",
]

SYMPTOMS: dict[str, tuple[str, str]] = {
    # symptom: (rank, what a summary says)
    "crash": ("crash", "kills the process"),
    "hang": ("crash", "does not return"),
    "wrong value": ("wrong value", "returns a wrong value"),
    "zero for a number": ("wrong value", "returns 0 although the result is not 0"),
    "broken relation": ("wrong value", "returns outputs that do not fit its inputs"),
    "wrong shape": ("wrong value", "returns the wrong shape"),
    "changes input": ("wrong value", "changes an input"),
    "writes outside": ("wrong value", "writes outside its destination"),
    "returns view": ("wrong value", "returns a view of an input"),
    "not repeatable": ("wrong value", "gives different results for the same call"),
    "outside support": ("wrong value", "draws a value that it must never draw"),
    "poor fit": ("wrong value", "does not follow its distribution"),
    "dependent draws": ("wrong value", "gives draws that are not independent"),
    "nan for a number": ("NaN or infinity", "returns NaN although the result is a number"),
    "number for nan": ("NaN or infinity", "returns a number where NaN is right"),
    "overflow": ("NaN or infinity", "overflows although the result fits"),
    "lost infinity": ("NaN or infinity", "misses an infinite result"),
    "raises": ("dtype or cast", "raises on valid input"),
    "does not raise": ("dtype or cast", "accepts a call that it must refuse"),
    "wrong dtype": ("dtype or cast", "returns the wrong dtype"),
    "refuses cast": ("dtype or cast", "refuses a destination that the library's rule allows"),
    "allows cast": ("dtype or cast", "writes to a destination that the library's rule forbids"),
    "spoils destination": ("dtype or cast", "changes its destination and then raises"),
    "returns copy": ("dtype or cast", "does not return its destination"),
    "inaccurate": ("accuracy", "is less accurate than its bound"),
    "inaccurate part": ("accuracy", "loses the smaller part of a complex result"),
    "sign of zero": ("sign of zero", "returns a zero of the wrong sign"),
    "unclear message": ("message", "raises with a misleading message"),
}
