"""The worker's measure of error, in NumPy and in C, against the exact check's."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.expect.answer import Answer
from harness.expect.compare import compare
from harness.numerics.dtypes import DTYPES, widen
from harness.numerics.rounding import from_ordinal, to_ordinal
from harness.spec.contract import ValueContract
from harness.spec.model import Tolerance
from harness.worker.floats import ulp
from harness.worker.rule import Accuracy, accepts, expect
from harness.worker.sweep_errors import ErrorMeasure
from tests.sweep.host_kits import compiled

CONTRACTS = list(
    itertools.product(["float32", "float16", "bfloat16"], [0, 1, 4.5], [True, False], [True, False])
)


def blocks(dtype):
    """Results and references: a block for each hard place, which takes a short cut, and a mix."""
    rng = np.random.default_rng(0)
    sizes = [0, 1e-300, dtype.smallest_subnormal, dtype.smallest_normal, 1, 1.5, dtype.max]
    sizes += [2.0 ** (dtype.emax + 1), 1e300, np.inf]
    special = np.array([0, -0.0, np.inf, -np.inf, np.nan, dtype.max, -dtype.max]).astype(
        dtype.numpy
    )
    made = []
    for centre, spread in itertools.product([*sizes, *np.negative(sizes), np.nan], [0, 1, 12]):
        right = np.full(64, float(centre))
        if spread:
            right += rng.integers(-spread, spread + 1, 64) / 4 * ulp(right, dtype)
        nearest = right.astype(dtype.numpy)
        moved = from_ordinal(to_ordinal(nearest) + rng.integers(-6, 7, 64), dtype)
        for got in (nearest, moved, *(np.full(64, value) for value in special)):
            made.append((got, right))
    return [*made, tuple(map(np.concatenate, zip(*made, strict=True)))]


@pytest.mark.parametrize(("name", "tolerance", "signed", "flush"), CONTRACTS)
def test_it_suspects_just_what_the_exact_check_fails(name, tolerance, signed, flush):
    dtype = DTYPES[name]
    measure = ErrorMeasure(dtype.facts, Accuracy(tolerance, False, signed, flush))
    zeros, subnormals = "oracle" if signed else "unspecified", "flush" if flush else "keep"
    terms = ValueContract(
        "", "oracle", "oracle", zeros, subnormals, "wrap", Tolerance(ulp=tolerance)
    )
    with np.errstate(all="ignore"):
        *parts, (got, right) = blocks(dtype)
        answer = Answer(right.shape, dtype, right, None, np.zeros(len(right), np.uint8))
        exact = compare(got, answer, terms)
        apart = [measure.errors(widen(g), r) for g, r in parts]
        apart = np.concatenate([np.zeros(64) if errors is None else errors for errors in apart])
        mixed = measure.errors(widen(got), right)
    np.testing.assert_array_equal(apart, mixed)
    np.testing.assert_array_equal(mixed > measure.limit, exact.codes > 0)
    measured = np.isfinite(widen(got)) & (exact.errors <= measure.limit) & (exact.codes == 0)
    np.testing.assert_array_equal(mixed[measured], exact.errors[measured])


@pytest.mark.parametrize(("name", "tolerance", "signed", "flush"), CONTRACTS[::5])
def test_the_fused_kernel_measures_the_same(name, tolerance, signed, flush):
    dtype = DTYPES[name]
    measure = ErrorMeasure(dtype.facts, Accuracy(tolerance, False, signed, flush))
    with np.errstate(all="ignore"):
        got, right = blocks(dtype)[-1]
        expected = np.minimum(measure.errors(widen(got), right), 1e308)
    measured = compiled(measure.c_body())(widen(got), right)
    np.testing.assert_array_equal(measured > measure.limit, expected > measure.limit)
    # Suspects are measured again on the host, so only the errors that pass must agree.
    np.testing.assert_array_equal(
        *(each[expected <= measure.limit] for each in (measured, expected))
    )


@pytest.mark.parametrize(("name", "tolerance", "signed", "flush"), CONTRACTS[1::3])
def test_the_c_text_suspects_just_what_the_rule_refuses(name, tolerance, signed, flush):
    dtype, accuracy = DTYPES[name], Accuracy(tolerance, False, signed, flush)
    measure = ErrorMeasure(dtype.facts, accuracy)
    kernel = compiled(measure.c_body())

    @settings(max_examples=150, derandomize=True, deadline=None)
    @given(st.floats(width=32) | st.floats(width=16) | st.floats(), st.integers(-8, 8))
    def holds(centre, quarters):
        with np.errstate(all="ignore"):
            right = np.full(18, centre) + quarters / 4 * ulp(np.array([centre]), dtype)
            near = from_ordinal(
                to_ordinal(right[:13].astype(dtype.numpy)) + np.arange(-6, 7), dtype
            )
            got = np.r_[widen(near), 0.0, -0.0, np.inf, -np.inf, np.nan]
        accepted = accepts(expect(right, None, dtype, accuracy), got)
        np.testing.assert_array_equal(kernel(got, right) <= measure.limit, accepted)

    holds()
