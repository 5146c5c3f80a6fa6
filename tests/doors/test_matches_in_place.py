"""`assert_matches` on steps that write into their arguments."""

import subprocess
import sys

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import harness
from harness.results import store


def momentum(p, m, g):
    m *= 0.9
    m += g
    p -= 0.1 * m


def momentum_returning(p, m, g):
    momentum(p, m, g)
    return p


def forgetful(p, m, g):
    p -= 0.1 * (0.9 * m + g)


def check(kernel, reference, library=torch, **options):
    examples = [library.ones(8) for _ in range(3)]
    return harness.assert_matches(kernel, reference, *examples, **{"may_write": True, **options})


@pytest.mark.parametrize("library", [torch, np], ids=["torch", "numpy"])
@pytest.mark.parametrize("reference", [momentum, momentum_returning])
def test_what_the_reference_writes_is_owed_whatever_is_returned(library, reference, tmp_path):
    for kernel in (momentum, momentum_returning):
        checked = check(kernel, reference, library)
        assert {"p after the call", "m after the call"} <= checked.elements.keys()
    with pytest.raises(AssertionError, match="in m after the call"):
        check(forgetful, reference, library, out=tmp_path)
    repro = tmp_path / store.load(tmp_path).findings[0].repro
    ran = subprocess.run([sys.executable, repro], capture_output=True, text=True)
    assert ran.stderr.splitlines()[-1] == "AssertionError"


def test_returning_the_new_state_is_not_storing_it():
    with pytest.raises(AssertionError, match="after the call"):
        check(lambda p, m, g: p - 0.1 * (0.9 * m + g), momentum_returning)


def test_an_argument_that_the_reference_leaves_alone_is_scratch():
    def kernel(p, m, g):
        momentum(p, m, g)
        g.zero_()

    assert "g after the call" not in check(kernel, momentum).elements


def test_a_step_under_no_grad_has_no_backward():
    def kernel(p, m, g):
        with torch.no_grad():
            return momentum_returning(p, m, g)

    assert "no gradient was checked" in str(check(kernel, momentum_returning))


@pytest.mark.parametrize("library", [torch, np], ids=["torch", "numpy"])
def test_a_counter_and_a_slice_are_writes(library):
    def step(by):
        def append(cache, count, x):
            cache[2:4] = x
            count += by

        return append

    examples = library.ones(8), library.arange(1), library.ones(2)
    harness.assert_matches(step(1), step(1), *examples, may_write=True)
    with pytest.raises(AssertionError, match="count after the call"):
        harness.assert_matches(step(0), step(1), *examples, may_write=True)


def test_running_statistics_are_owed_beside_the_gradient():
    def norm(momentum):
        return lambda x, mean, var: F.batch_norm(x, mean, var, training=True, momentum=momentum)

    examples = torch.ones(6, 3, requires_grad=True), torch.ones(3), torch.ones(3)
    checked = harness.assert_matches(norm(0.1), norm(0.1), *examples, may_write=True)
    assert "the gradient of x" in checked.elements
    with pytest.raises(AssertionError, match="after the call"):
        harness.assert_matches(norm(0.2), norm(0.1), *examples, may_write=True)


def test_without_may_write_a_reference_may_use_its_arguments_as_scratch():
    checked = check(lambda p, m, g: p - 0.1 * (0.9 * m + g), momentum_returning, may_write=False)
    assert "writes into p, m was not compared" in str(checked)


def test_nothing_to_compare_is_an_error():
    with pytest.raises(harness.HarnessError, match="only writes into p, m; pass may_write=True"):
        check(momentum, momentum, may_write=False)
    with pytest.raises(harness.HarnessError, match="returns nothing and writes into no argument"):
        check(momentum, lambda p, m, g: None)


@pytest.mark.parametrize("library", [torch, np], ids=["torch", "numpy"])
def test_a_kernel_that_returns_nothing_fails_where_a_result_is_owed(library):
    with pytest.raises(AssertionError, match="does not match"):
        check(momentum, lambda p, m, g: p + g, library)
