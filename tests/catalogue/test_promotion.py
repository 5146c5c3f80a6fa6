"""The promotion and casting rules, against the libraries' documents and the installed libraries."""

import itertools
import operator

import numpy as np
import pytest

from harness.numerics.dtypes import DTYPES, GROUPS, expand
from harness.spec.catalogue import Catalogue
from harness.spec.promotion import Operand, may_cast, promote, result_dtype

CATALOGUE = Catalogue()
SCALARS = {"bool": True, "int64": 1, "float64": 1.0, "complex128": 1j}


def operand(text):
    """`int8`, `0-d:int8`, or `scalar:int64` for a Python int."""
    shape, _, name = text.rpartition(":")
    return Operand(DTYPES[name], shape or "array")


def promoted(library, *operands):
    common = promote(CATALOGUE.profile(library).promotion, operands)
    return common and common.name


@pytest.mark.parametrize(
    ("library", "operands", "common"),
    [
        # NEP 50: values never matter, and only a Python scalar is weak.
        ("numpy", "uint8 scalar:int64", "uint8"),
        ("numpy", "uint8 0-d:int64", "int64"),
        ("numpy", "float32 scalar:float64", "float32"),
        ("numpy", "float32 0-d:float64", "float64"),
        ("numpy", "float32 scalar:complex128", "complex64"),
        ("numpy", "int8 scalar:float64", "float64"),
        ("numpy", "int16 float16", "float32"),
        ("numpy", "uint64 int8", "float64"),
        # torch.dtype: a 0-d tensor or a scalar counts only if it is of a higher category.
        ("torch", "int32 0-d:int64", "int32"),
        ("torch", "int32 0-d:float64", "float64"),
        ("torch", "int32 scalar:float64", "float32"),
        ("torch", "int64 float16", "float16"),
        ("torch", "bool scalar:int64", "int64"),
        ("torch", "float16 bfloat16", "float32"),
        ("torch", "float64 complex64", "complex128"),
        # JAX's lattice: an integer defers to any float.
        ("jax", "int64 bfloat16", "bfloat16"),
        ("jax", "float16 bfloat16", "float32"),
        ("jax", "uint32 int8", "int64"),
        ("jax", "uint64 int8", "float64"),
        ("jax", "int16 scalar:int64", "int16"),
        # The Array API standard defines no promotion across kinds.
        ("array-api", "uint8 int8", "int16"),
        ("array-api", "float64 complex64", "complex128"),
        ("array-api", "float32 scalar:int64", "float32"),
        ("array-api", "uint64 int8", None),
        ("array-api", "int8 float32", None),
        ("array-api", "bool int8", None),
        ("array-api", "int8 scalar:float64", None),
    ],
)
def test_the_documented_rules(library, operands, common):
    for order in itertools.permutations(map(operand, operands.split())):
        assert promoted(library, *order) == common


class Library:
    def __init__(self, name, module):
        self.name, self.module, self.profile = name, module, CATALOGUE.profile(name)
        self.dtypes = [d for d in GROUPS["all"] if d not in expand(self.profile.lacks)]

    def dtype(self, dtype):
        return getattr(self.module, dtype.name)

    def value(self, given):
        if given.shape == "scalar":
            return SCALARS[given.dtype.name]
        return self.module.ones((2,) * (given.shape == "array"), dtype=self.dtype(given.dtype))

    def name_of(self, function, *operands):
        """The dtype of the result, or None if the library refuses, or the harness lacks it."""
        try:
            result = function(*map(self.value, operands))
        except (TypeError, RuntimeError):
            return None
        name = str(getattr(result, "dtype", result)).rpartition(".")[2]
        return name if name in DTYPES else None


@pytest.fixture(params=["numpy", "torch", "jax", "array-api"])
def library(request):
    modules = {"jax": "jax.numpy", "array-api": "array_api_strict"}
    module = pytest.importorskip(modules.get(request.param, request.param))
    if request.param == "jax":
        with pytest.importorskip("jax").enable_x64():
            yield Library("jax", module)
    else:
        yield Library(request.param, module)


def test_every_pair_promotes_as_in_the_installed_library(library):
    arrays = [Operand(d, shape) for d in library.dtypes for shape in ("array", "0-d")]
    scalars = [Operand(DTYPES[name], "scalar") for name in SCALARS]
    for pair in itertools.product(arrays, arrays + scalars):
        theirs = library.name_of(library.module.result_type, *pair)
        ours = promoted(library.name, *pair)
        # The table leaves open what torch makes of bfloat16 and a weaker complex operand.
        narrow_complex = {pair[0].dtype.name, pair[1].dtype.name} & {
            "bfloat16"
        } and theirs == "complex64"
        assert ours == theirs or (library.name == "torch" and narrow_complex and not ours), pair


@pytest.mark.parametrize(
    ("rule", "function"), [("floating", "exp"), ("accumulated", "sum"), ("quotient", None)]
)
def test_each_result_rule_is_that_of_the_installed_library(library, rule, function):
    call = getattr(library.module, function) if function else lambda x: operator.truediv(x, x)
    for dtype in library.dtypes:
        ours = result_dtype({"all": rule}, [Operand(dtype)], library.profile)
        assert (ours and ours.name) == library.name_of(call, Operand(dtype)), dtype


def test_numpy_makes_each_operand_floating_before_it_promotes():
    numpy = Library("numpy", np)
    real = [Operand(dtype) for dtype in numpy.dtypes if dtype.kind != "complex"]
    for pair in itertools.product(real, real):
        ours = result_dtype({"all": "floating"}, pair, numpy.profile)
        assert ours.name == numpy.name_of(np.arctan2, *pair), pair


@pytest.mark.parametrize("rule", ["identical", "safe", "same_kind", "unsafe"])
def test_casts_are_those_that_numpy_allows(rule):
    for a, b in itertools.product(Library("numpy", np).dtypes, repeat=2):
        assert may_cast(rule, a, b) == np.can_cast(a.name, b.name, rule.replace("identical", "no"))


def test_casts_by_category_are_those_that_torch_allows():
    torch = Library("torch", pytest.importorskip("torch"))
    for a, b in itertools.product(torch.dtypes, repeat=2):
        assert may_cast("category", a, b) == torch.module.can_cast(torch.dtype(a), torch.dtype(b))
