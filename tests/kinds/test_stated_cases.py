"""The cases of a spec with named dimensions, the problems of such a spec, and a user's kernel."""

import itertools
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import harness
from harness.kinds.choose import kind_of
from harness.kinds.formula.crossing import pairwise
from harness.numerics.dtypes import FLOAT32, INT64
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.document import SpecError

CATALOGUE = Catalogue(())


def cases(op, dtype=FLOAT32, seed=0):
    kind = kind_of(CATALOGUE.spec(op).variants[MAIN])
    return list(kind.cases(kind.context(op, dtype, seed, "quick")))


def pairs(row):
    return set(itertools.combinations_with_replacement(row.items(), 2))


@given(st.lists(st.integers(1, 4), max_size=5), st.integers(0, 9))
def test_every_pair_of_options_meets(counts, seed):
    options = {f"key{n}": range(count) for n, count in enumerate(counts)}
    rows = pairwise(options, lambda row: True, Random(seed))
    every = (dict(zip(options, row, strict=True)) for row in itertools.product(*options.values()))
    assert set().union(*map(pairs, rows)) == set().union(*map(pairs, every))
    assert not any(rows[0].values())


def test_no_row_is_impossible():
    options = dict.fromkeys("abc", range(3))
    rows = pairwise(options, lambda row: row["a"] != row["b"], Random(0))
    assert {(row["a"], row["b"]) for row in rows} == set(itertools.permutations(range(3), 2))


def test_settings_meet_each_other_and_optional_arrays():
    valid = [case.args for case in cases("conv1d") if case.purpose == "values"]
    met = {(args["groups"], args["bias"] is None) for args in valid}
    assert met == set(itertools.product([1, 2, 3], [False, True]))
    assert all(args["stride"] == 1 for args in valid if args["padding"] == "same")
    assert any(not args["x"].size for args in valid)


def test_only_the_everyday_cases_change_with_the_seed():
    first, second = (
        [case.args["x"].tobytes() for case in cases("l1_loss", seed=seed)] for seed in (0, 1)
    )
    assert first != second
    assert first[-40:] == second[-40:]


@pytest.mark.parametrize(
    ("op", "why", "saves"),
    [
        ("avg_pool1d", "the kernel is longer than the input", lambda args: args["ceil_mode"]),
        ("conv1d", "the kernel is longer than the input", lambda args: args["padding"] == "same"),
        ("batch_norm", "a channel has one value to train on", lambda args: not args["training"]),
    ],
)
def test_a_change_that_other_settings_make_valid_need_not_raise(op, why, saves):
    purposes = {(bool(saves(c.args)), c.purpose) for c in cases(op) if c.note == why}
    assert purposes >= {(False, "invalid"), (True, "undefined")}
    assert (True, "invalid") not in purposes


def test_integers_are_ones_that_no_float_holds():
    values = np.concatenate([case.args["x"].ravel() for case in cases("scatter_add", INT64)])
    assert (values.astype(float).astype(int) != values).mean() > 0.5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sizes: {e: 3}", "unknown dimension `e`"),
        ("constants: wieght", "did you mean `weight`"),
        ("requires: d > epz", "did you mean `eps`"),
        ("holds: {x: 'abs('}", "is not one Python expression"),
        ("invalid: {short: 'weight[1:]'}", "changes no argument"),
        ("torch: {kernels: {mine: 'thread(2)'}}", "did you mean `threads`"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(f"like: rms_norm\n{text}\n")
    with pytest.raises(SpecError, match=rf"mine.yaml:2: .*{message}"):
        CATALOGUE.spec_at(tmp_path / "mine.yaml")


def rms_norm(x, gain, eps=1e-6):
    wide = x.astype(float)
    mean = (wide * wide).mean(-1, keepdims=True)
    return (wide / np.sqrt(mean + (2**-23 if eps is None else eps)) * gain).astype(x.dtype)


@pytest.mark.parametrize(
    ("kernel", "fault"),
    [
        (rms_norm, None),
        (lambda x: rms_norm(x, 1), None),
        (lambda x, gain=None: rms_norm(x, gain), "raises"),
        (lambda x, gain, eps: rms_norm(x, gain), "wrong value"),
    ],
)
def test_a_kernel_gets_the_optional_arrays_that_it_takes(tmp_path, kernel, fault):
    (tmp_path / "short.yaml").write_text("like: rms_norm\nlongest: 20\n")
    options = {"dtypes": "float32", "specs": tmp_path}
    if fault is None:
        harness.assert_conforms(kernel, "short", **options)
        return
    with pytest.raises(AssertionError, match=fault):
        harness.assert_conforms(kernel, "short", **options)
