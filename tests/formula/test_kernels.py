"""No sound kernel fails, and every faulty twin does. `FORMULA_SEEDS=N` runs the whole cross."""

import itertools
import os
import zlib

import pytest
import torch

from tests.formula.judging import FLOATS, derived_for, measure, run, shares
from tests.formula.kernels import FAMILIES
from tests.formula.patterns import UPSTREAMS, VALUES

SEEDS = int(os.environ.get("FORMULA_SEEDS", "0"))


def arguments(family, values, shape, dtype):
    drawn = family.arguments(VALUES[values], *shape)
    return [x.to(dtype).contiguous() if x.is_floating_point() else x for x in drawn]


def cases(family, dtype):
    """Each pattern once, or at every shape for each seed. Shapes and upstreams take turns."""
    patterns = [name for name in VALUES if name != "masked" or family.takes_masks]
    for seed, (place, values) in itertools.product(range(SEEDS or 1), enumerate(patterns)):
        turn = place + FLOATS.index(dtype) + seed
        for shape in family.shapes if SEEDS else [family.shapes[turn % len(family.shapes)]]:
            torch.manual_seed(zlib.crc32(repr((seed, values, shape)).encode()))
            yield values, shape, list(UPSTREAMS)[(turn + sum(shape)) % len(UPSTREAMS)]


def shares_of_sound_kernels(family, dtype):
    for values, shape, upstream in cases(family, dtype):
        args = arguments(family, values, shape, dtype)
        [g] = run(family.references[0], args, UPSTREAMS[upstream])[1]
        derived = [derived_for(reference, args, [g]) for reference in family.references]
        for name, kernel in family.sound.items():
            outputs, _, gradients = run(kernel, args, lambda y, g=g: g)
            for place, each in enumerate(derived):
                yield (name, place, values, shape, upstream), shares([*outputs, *gradients], each)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("name", FAMILIES)
def test_sound_kernels_pass(name, dtype):
    found = shares_of_sound_kernels(FAMILIES[name], dtype)
    assert [(case, used) for case, used in found if not max(used) <= 1] == []


@pytest.mark.parametrize(
    ("name", "fault"), [(name, fault) for name in FAMILIES for fault in FAMILIES[name].faults]
)
def test_faults_are_caught(name, fault):
    family, planted = FAMILIES[name], FAMILIES[name].faults[fault]
    for dtype in planted.dtypes:
        torch.manual_seed(0)
        args = arguments(family, planted.values, planted.shape, dtype)
        used = measure(planted.kernel, family.references[0], args, UPSTREAMS[planted.upstream])
        assert max(used) > 1, (dtype, used)


def test_the_library_is_large():
    assert sum(len(family.sound) for family in FAMILIES.values()) >= 40
