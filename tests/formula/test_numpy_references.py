"""NumPy references and formulas: their values, their gradients, and what they may not do."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from scipy import special

from harness.errors import HarnessError
from harness.formula import derive, formula_function, numpy_array, numpy_rules, share_of_bound
from tests.formula.judging import run, shares

RNG = np.random.default_rng(0)
X, Y, P = RNG.normal(size=(4, 6)), RNG.normal(size=(4, 6)), RNG.uniform(0.1, 0.9, (4, 6))
LABELS = np.array([1, 5, 0, 5])

CALLS = """np.exp(x) + np.exp2(x) + np.expm1(x), np.log(p) + np.log2(p) + np.log10(p) + np.log1p(p)
np.sin(x) + np.cos(x) + np.tan(p), np.sinh(x) + np.cosh(x) + np.tanh(x), np.sqrt(p), p**x, -x, +x
np.arcsin(p) - np.arccos(p) + np.arctan(x), np.arcsinh(x) + np.arccosh(p + 1) + np.arctanh(p)
np.arctan2(x, y), np.hypot(x, y), np.logaddexp(x, y), np.square(x) / np.reciprocal(p), abs(x)
special.erf(x) - special.erfc(y), special.erfinv(p), special.expit(x), special.log_expit(x)
special.logit(p), special.ndtr(x), special.gammaln(p), special.psi(p), special.xlogy(x, p)
np.floor(x) + np.ceil(y), np.trunc(x) + np.rint(y)
np.sign(x), x.round(), x % p, x // p, np.fmod(x, p)
np.maximum(x, y), np.minimum(x, 0), x.clip(0, 1), np.clip(x, a_min=0, a_max=None), np.fabs(x)
np.where((x > 0) & (y <= 0) | ~(p >= 0.5) ^ (x < y), x, y), x == y, x != y, x[x > 0]
np.logical_and(x, y), np.logical_or(x > 0, y > 0), np.logical_xor(x, y), np.logical_not(x)
np.isnan(x), np.isinf(x), np.isfinite(x), np.isneginf(x), np.isposinf(x), x.argmax(1) << 1 >> 1
x.sum(), x.mean(0), x.prod(1), x.var(axis=1, ddof=1), np.std(x, keepdims=True), np.add.reduce(x)
x.cumsum(), x.cumprod(1), np.diff(x), x.max(1), np.amax(x), x.min(axis=0, keepdims=True), np.amin(x)
x.argmin(), (x > 0).any(1), (x > 0).all(), np.count_nonzero(x > 0), np.sort(x), np.argsort(x, 0)
np.linalg.norm(x), np.linalg.norm(x, 1, axis=1), np.linalg.vector_norm(x, axis=0), np.trace(x)
np.maximum.accumulate(x, axis=1), np.minimum.accumulate(x), np.logaddexp.accumulate(x, axis=1)
np.signbit(x), np.copysign(x, y), *np.frexp(x), np.ldexp(x, labels[:, None] - 2)
np.searchsorted(np.sort(x[0]), y, 'right'), np.bincount(x.argmax(1)), np.bincount(labels, x[:, 0])
x @ y.T, x.dot(y[0]), np.tensordot(x, y), np.tensordot(x, y, (0, 0)), np.inner(x, y), np.outer(x, y)
np.vecdot(x, y), np.einsum('ij,kj->ik', x, y), np.ones((2, 4)) @ x, np.arange(6) * x
x.reshape(2, -1), x.flatten(), x[None].squeeze(0), np.expand_dims(x, 1), np.atleast_1d(x), x.mT
x.swapaxes(0, 1), np.moveaxis(x, 0, 1), np.matrix_transpose(x), np.flip(x, 1), x.diagonal()
np.roll(x, 1, 1), np.tile(x, 2), x.repeat(2, 0), x.take(labels, 1), np.broadcast_to(x, (2, 4, 6))
np.concatenate([x, y], axis=1), np.stack([x, y]), np.hstack([x, y]), np.vstack([x, y[0]])
*np.split(x, 2, -1), *np.array_split(x, [1]), np.pad(x, 1), np.pad(x, ((0, 1), (2, 0)), 'reflect')
np.tril(x), np.triu(x, 1), np.take_along_axis(x, labels[:, None], 1), x[np.arange(4), labels]
np.lib.stride_tricks.sliding_window_view(x, 3, 1), np.atleast_2d(x[0]), x.astype(np.float64).copy()
np.full_like(x, 2) * x, np.ones_like(x) + np.zeros_like(x, shape=6), np.empty_like(x)[:0]
x.astype(np.result_type(x, y)) * np.shape(x)[0] * np.ndim(x) / np.size(x),""".splitlines()


def writes(x, y, p, labels):
    out = np.zeros_like(x)
    left = out[:, :3]
    left += y[:, 3:]
    out.T[5] = x[:, 0]
    out.reshape(-1)[::5] *= 2
    np.add.at(out, labels % 2, p)
    picked = out[labels % 4]
    picked -= 1
    np.exp(x, out=x)
    return out, left, picked, x


def function_of(call):
    return eval(
        f"lambda x, y, p, labels: ({call})", {"np": np, "special": special, "writes": writes}
    )


@pytest.mark.parametrize("call", CALLS)
def test_numpy_is_sound_in_float32(call):
    args = [*(x.astype(np.float32) for x in (X, Y, P)), LABELS]
    function = function_of(call)
    for got, derived in zip(function(*args), derive(function, args).outputs, strict=True):
        assert np.all(share_of_bound(np.asarray(got), derived) <= 1)


@pytest.mark.parametrize("call", [*CALLS, "writes(x, y, p, labels)"])
def test_rule_agrees_with_numpy_and_with_differences(call):
    function = function_of(call)
    args, rng = [X, Y, P], np.random.default_rng(1)
    expected = function(*(x.copy() for x in args), LABELS)
    upstream = [rng.normal(size=np.shape(y)) for y in expected]
    found = derive(function, [*args, LABELS], upstream)
    for got, derived in zip(expected, found.outputs, strict=True):
        assert np.shape(got) == derived.high.shape
        assert np.all(share_of_bound(np.asarray(got), derived) <= 1)
        assert np.all(derived.bound < 1e-11)

    directions = [rng.normal(size=X.shape) for _ in args]

    def moved(step):
        outputs = function(*(x + step * d for x, d in zip(args, directions, strict=True)), LABELS)
        return sum(np.sum(y * g) for y, g in zip(outputs, upstream, strict=True))

    slope = sum(np.sum(g.high * d) for g, d in zip(found.gradients, directions, strict=False))
    assert slope == pytest.approx((moved(1e-7) - moved(-1e-7)) / 2e-7, rel=1e-5, abs=1e-6)


def test_every_rule_is_cross_checked(monkeypatch):
    seen = set()

    def noting(name, *rest):
        seen.add(name)
        return numpy_rules.apply(name, *rest)

    monkeypatch.setattr(numpy_array, "apply", noting)
    for call in CALLS:
        derive(function_of(call), [X, Y, P, LABELS])
    assert set(numpy_rules.RULES) - seen == set()


def fills_a_plain_array(x):
    out = np.zeros(4)
    out[0] = x.sum()


def adds_to_a_plain_array(x):
    out = np.zeros(x.shape)
    out += x


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (np.asarray, "lose its error bound"),
        (lambda x: np.array([x[0], x[1]]), "lose its error bound"),
        (lambda x: float(x.sum()), "lose its error bound"),
        (fills_a_plain_array, "lose its error bound"),
        (adds_to_a_plain_array, "lose its error bound"),
        (np.fft.fft, "`fft`"),
        (special.j0, "`j0`"),
        (lambda x: x.tolist(), "ndarray.tolist"),
        (lambda x: np.sum(x, where=X > 0), "`sum`.*where"),
        (lambda x: x if (x / 3 * 3 - x).sum() > 0 else -x, "np.where"),
    ],
)
def test_a_bound_is_never_lost_in_silence(function, message):
    with pytest.raises(HarnessError, match=message):
        derive(function, [X])


@pytest.mark.parametrize(
    ("text", "function"),
    [
        (
            "x / sqrt(mean(x * x, -1, keepdims=True) + eps) * y[0]",
            lambda x, y: F.rms_norm(x, (6,), y[0], 1e-3),
        ),
        ("layer_norm(x, y[0], eps=eps)", lambda x, y: F.layer_norm(x, (6,), y[0], eps=1e-3)),
        (
            "attention(x, y, y, causal=True)",
            lambda x, y: F.scaled_dot_product_attention(x, y, y, is_causal=True),
        ),
        (
            "(s := silu(x)) * y, softmax(s, axis=0)",
            lambda x, y: (F.silu(x) * y, F.silu(x).softmax(0)),
        ),
    ],
)
def test_formulas(text, function):
    torch.manual_seed(0)
    outputs, upstream, gradients = run(
        function, [torch.tensor(X), torch.tensor(Y)], torch.randn_like
    )
    formula = formula_function(text, ["x", "y", "eps"])
    found = derive(formula, [X, Y, 1e-3], [g.numpy() for g in upstream])
    assert max(shares([*outputs, *gradients], [*found.outputs, *found.gradients[:2]])) <= 1


@pytest.mark.parametrize(("text", "message"), [("sqroot(x)", "`sqroot`"), ("x +", "no Python")])
def test_a_bad_formula_is_an_error(text, message):
    with pytest.raises(HarnessError, match=message):
        formula_function(text, ["x"])
