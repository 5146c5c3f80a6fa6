"""Each layer's formula gives its library's float64 results on everyday inputs, to a tight bound."""

import itertools
import warnings

import numpy as np
import pytest
import torch

from harness.expect.differences import weights
from harness.formula import Arithmetic, derive, formula_function
from harness.kinds.choose import kind_of
from harness.numerics.dtypes import FLOAT64, INT64, expand
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.forms import call_forms

CATALOGUE = Catalogue(())
FAMILIES = ("normalization", "dense", "loss", "convolution", "pooling", "resampling", "indexed")
OPS = ["prelu", *(op for op, paths in CATALOGUE.ops.items() if paths[-1].parent.name in FAMILIES)]
ONLY_FORWARD = {("ctc_loss", MAIN)}
"""torch's gradient is right only behind a log_softmax, which the variant `logits` has."""


def library_result(variant, library, case):
    """The outputs by name and the arrays behind them, or None if no form takes the case."""
    forms = call_forms(variant, library, CATALOGUE.profile(library))
    forms = [form for form in forms if form.accepts(case.args) and not form.writes]
    if not forms:
        return None
    form, names = max(forms, key=lambda form: len(form.gives)), dict(case.args)
    for name, array in case.arrays() if library == "torch" else ():
        varies = array.dtype.kind == "f" and name not in variant.constants
        names[name] = torch.tensor(array, requires_grad=varies and "gradient" in variant.checks)
    exec("\n".join(form.imports), names)
    with warnings.catch_warnings(action="ignore"):
        result = eval(form.text, names)
    return dict(zip(form.gives, result if len(form.gives) > 1 else [result], strict=True)), names


def assert_agrees(got, derived):
    got = got.detach().numpy() if isinstance(got, torch.Tensor) else np.asarray(got)
    tight = derived.judged & (derived.bound <= 1e-9 * (1 + np.abs(derived.high)))
    assert got.shape == derived.high.shape
    np.testing.assert_allclose(got[tight], derived.high[tight], rtol=1e-9, atol=1e-10)
    return tight


@pytest.mark.parametrize("op", OPS)
def test_the_formula_agrees_with_a_library(op):
    for name, variant in CATALOGUE.spec(op).variants.items():
        library = next((n for n in ("torch", "numpy") if variant.libraries.get(n)), None)
        if library is None:
            continue
        kind, dtypes = kind_of(variant), expand(variant.dtypes)
        context = kind.context(op, INT64 if dtypes == (INT64,) else FLOAT64, 0, "quick")
        formula, tight = formula_function(variant.formula, list(variant.args)), []
        cases = (case for case in kind.cases(context) if case.purpose == "values")
        for case in itertools.islice(cases, 8 if name == MAIN else 1):
            case = case.with_args(
                **{n: a.astype(float) for n, a in case.arrays() if a.dtype == "f4"}
            )
            if (result := library_result(variant, library, case)) is None:
                continue
            outputs, arrays = result
            args = list(case.args.values())
            derivation = derive(formula, args, weights, Arithmetic(whole_range=True))
            for output, got in outputs.items():
                derived = derivation.outputs[variant.outputs.index(output)]
                tight += assert_agrees(got, derived).ravel().tolist()
            first = outputs[variant.outputs[0]]
            if case.sample and getattr(first, "grad_fn", None) and (op, name) not in ONLY_FORWARD:
                first.backward(torch.tensor(weights(first.shape)))
                for arg, derived in zip(case.args, derivation.gradients, strict=True):
                    if getattr(arrays[arg], "grad", None) is not None:
                        assert assert_agrees(arrays[arg].grad, derived).any(), arg
        assert np.mean(tight) > 0.8, name
