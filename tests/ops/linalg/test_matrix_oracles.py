"""The linear algebra oracles against mpmath, and the sharpness of their bounds and of the FFT's."""

import mpmath
import numpy as np
import pytest

from harness.cases.case import Case
from harness.expect.answer import FREE, JUDGED, Question
from harness.kinds.tensor import answers as by_array
from harness.numerics.dtypes import COMPLEX128, FLOAT32, FLOAT64, named
from harness.numerics.rounding import exact_context
from harness.ops.linalg import (
    decompositions,
    determinants,
    matrices,
    norms,
    products,
    ranks,
    solvers,
)
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.contract import contract

CATALOGUE = Catalogue()


@pytest.fixture(autouse=True)
def _precise():
    with exact_context(), mpmath.workprec(300):
        yield


def matrix(kind, shape, dtype=COMPLEX128, condition=1e9):
    return matrices.conditioned(np.random.default_rng(0), dtype, kind, shape, condition)


def to_mp(number):
    parts = (number.real, number.imag)
    return mpmath.mpc(*(mpmath.fraction(*map(int, p.as_integer_ratio())) for p in parts))


def assert_close(ours, theirs):
    """To 80 bits of the largest element: far beyond what a float64 computation could match."""
    ours = [to_mp(value) for value in np.ravel(ours)]
    theirs = [v for row in theirs.tolist() for v in row] if hasattr(theirs, "rows") else theirs
    error = max(abs(a - b) for a, b in zip(ours, theirs, strict=True))
    assert error <= max(map(abs, theirs)) * 2.0**-80


@pytest.mark.parametrize("dtype", [FLOAT64, COMPLEX128])
def test_solvers_agree_with_mpmath(dtype):
    x = matrix("square", (4, 4), dtype)
    a = mpmath.matrix(x.tolist())
    assert_close(solvers.inv(x), a**-1)
    assert_close(solvers.solve(x, x[0]), mpmath.lu_solve(a, x[0].tolist()))
    assert_close(determinants.det(x), [mpmath.det(a)])
    assert_close(determinants.slogdet(x)[0], [mpmath.log(abs(mpmath.det(a)))])
    assert_close(solvers.matrix_power(x, -3), a**-3)
    assert_close(products.matmul(x, x), a * a)
    assert_close(products.vecdot(x[:, 0], x[:, 1], -1), [(a.H * a)[0, 1]])


@pytest.mark.parametrize("dtype", [FLOAT64, COMPLEX128])
def test_spectra_agree_with_mpmath(dtype):
    x, wide = matrix("definite", (4, 4), dtype), matrix("rectangular", (3, 5), dtype)
    a, b = mpmath.matrix(x.tolist()), mpmath.matrix(wide.tolist())
    assert_close(decompositions.eigvalsh(x), mpmath.eigh(a, eigvals_only=True))
    assert_close(solvers.cholesky(x, upper=False), mpmath.cholesky(a))
    assert_close(decompositions.svdvals(wide), mpmath.svd(b, compute_uv=False))
    assert_close(norms.matrix_norm(wide, "nuc", False), [sum(mpmath.svd(b, compute_uv=False))])
    assert_close(norms.matrix_norm(wide, 1, False), [mpmath.mnorm(b, 1)])


def test_repeated_and_zero_values_are_exact():
    assert decompositions.eigvalsh(np.ones((3, 3)) + 0j).tolist() == [0, 0, 3]
    assert ranks.matrix_rank(np.ones((3, 4)), None, FLOAT32.eps).item().options == (1,)


@pytest.mark.parametrize(("rtol", "rank"), [(None, 3), (0.01, 2)])
def test_pinv_inverts_the_values_above_the_cutoff(rtol, rank):
    x = matrix("rectangular", (3, 4), condition=400)
    u, s, vh = mpmath.svd(mpmath.matrix(x.tolist()))
    inverted = mpmath.diag([1 / s[n] if n < rank else 0 for n in range(3)])
    assert_close(ranks.pinv(x, rtol, FLOAT64.eps), vh.H * inverted * u.H)


def answers(op, dtype, backend="numpy", **args):
    variant = CATALOGUE.spec(op).variants[MAIN]
    terms = contract(variant, [backend], CATALOGUE.profile(backend), "function", dtype).terms
    results = (named("complex64") if op == "fft" else dtype,) * len(variant.outputs)
    return by_array.answers(Question(Case(args), terms, dtype, results), {})


SQUARE = matrix("definite", (4, 4), FLOAT64, 4).astype(np.float32)


@pytest.mark.parametrize(
    ("op", "args"),
    [
        *((op, {}) for op in ("inv", "det", "slogdet", "svdvals", "eigvalsh", "trace")),
        *((op, {"y": SQUARE.T + 1}) for op in ("solve", "matmul")),
        ("cholesky", {"upper": False}),
        ("matrix_power", {"n": 3}),
        ("fft", {"n": None, "axis": -1, "norm": "ortho"}),
    ],
)
def test_the_bound_rejects_a_result_from_half_precision_operands(op, args):
    # Rounding the operand is the least harm that float16 or TF32 arithmetic does.
    rounded = (SQUARE * np.float32(1 + 2**-11)).astype(np.float16).astype(np.float32)
    right, wrong = (answers(op, FLOAT32, x=x, **args)[0] for x in (SQUARE, rounded))
    allowed = right.slack(np.arange(len(right.high)))
    assert (np.abs(wrong.high - right.high) > allowed).any()


def test_relations_accept_any_signs_and_reject_lost_digits():
    x = matrix("hermitian", (2, 4, 4))
    signs, eps = np.exp(1j * np.arange(4)), FLOAT64.eps
    (q, r), (w, v), (u, s, vh) = np.linalg.qr(x), np.linalg.eigh(x), np.linalg.svd(x)
    for relation, first, *rest in [
        (lambda q, r: decompositions.qr_fits(x, q, r, eps), q * signs, r / signs[:, None]),
        (lambda v, w: decompositions.eigh_fits(x, w, v, eps), v * signs, w),
        (lambda u, vh: decompositions.svd_fits(x, u, s, vh, eps), u * signs, vh / signs[:, None]),
        (lambda inverse: solvers.inverts(x, inverse, eps), np.linalg.inv(x)),
    ]:
        relation(first, *rest)
        for spoilt in (first.astype(np.complex64), first * np.nan, first[..., ::-1]):
            with pytest.raises(AssertionError), np.errstate(all="ignore"):
                relation(spoilt.astype(complex), *rest)


def test_solving_through_the_inverse_is_caught():
    x = matrix("square", (4, 4), FLOAT64)
    y = x @ np.ones(4)
    solvers.solves(x, y, np.linalg.solve(x, y), FLOAT64.eps)
    with pytest.raises(AssertionError):
        solvers.solves(x, y, np.linalg.inv(x) @ y, FLOAT64.eps)


def test_a_flushing_backend_is_excused_only_where_a_subnormal_matters():
    x = np.array([1, FLOAT32.smallest_subnormal, np.nan], np.float32)
    assert answers("flip", FLOAT32, "jax", x=x, axis=0)[0].state.tolist() == [JUDGED, FREE, JUDGED]
    assert (answers("flip", FLOAT32, x=x, axis=0)[0].state == JUDGED).all()
