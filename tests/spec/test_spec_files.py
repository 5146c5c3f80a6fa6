"""Specs as people type and save them, and how they build on one another."""

import json
import math

import jsonschema
import pytest
import yaml

from harness.spec import folders
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.document import SpecError
from harness.spec.forms import call_forms
from harness.spec.known import requirement
from harness.spec.schema import schema_text
from tests.doors.project import KNOWN

TYPED = """\
like: unary
dtypes: [Float32, FLOAT64]
oracle: elementary.exp
points: [1e-5, -inf, .inf, 1E3, 1_000, NaN]
"""
SCHEMA = folders.BUNDLED / "schema.json"


def catalogue(project):
    return Catalogue([project.folder / "specs"])


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("mine.yaml", TYPED.encode()),
        ("mine.yml", TYPED.replace("\n", "\r\n").encode()),
        ("mine.YAML", TYPED.encode("utf-8-sig")),
        ("mine.yaml", TYPED.encode("utf-16")),
        ("mine.yaml", f"---\n# café\n{TYPED}...".encode()),
    ],
    ids=["plain", "crlf", "bom", "utf-16", "markers"],
)
def test_every_way_of_saving_reads_the_same(project, name, saved):
    project.write(f"specs/{name}", saved)
    variant = catalogue(project).spec("mine").variants[MAIN]
    assert variant.dtypes == ("float32", "float64")
    assert variant.points[:-1] == (1e-5, -math.inf, math.inf, 1000, 1000)
    assert math.isnan(variant.points[-1])


def test_a_version_keeps_its_last_zero(project):
    project.write("specs/known/numpy.yaml", KNOWN.format(op="mine").replace('">=1"', "2.10"))
    (entry,) = catalogue(project).known("mine", "numpy")
    versions = requirement(entry.versions, "numpy").specifier
    assert list(versions.filter(["2.1.0", "2.10.3"])) == ["2.10.3"]


def forms(project, op, library):
    known = catalogue(project)
    variant = known.spec(op).variants[MAIN]
    return [form.text for form in call_forms(variant, library, known.profile(library))]


def test_a_spec_of_a_bundled_name_adds_to_that_op(project):
    before = forms(project, "exp", "numpy")
    project.write("specs/exp.yaml", "like: exp\nnumpy: {forms: {mine: np.e ** x}}\n")
    assert forms(project, "exp", "numpy") == [*before, "np.e ** x"]


def test_a_spec_of_another_name_keeps_the_forms_until_it_states_a_call(project):
    project.write("specs/strict.yaml", "like: exp\ntolerance: 1\n")
    project.write("specs/mine.yaml", "like: exp\nnumpy: {call: np.e ** x}\n")
    assert forms(project, "strict", "torch") == forms(project, "exp", "torch")
    assert [forms(project, "mine", n) for n in ("numpy", "torch")] == [["np.e ** x"], []]


def test_no_library_borrows_a_call_of_the_users_own_function(project):
    project.op("flip")
    assert forms(project, "flip", "cupy") == []


@pytest.mark.parametrize("op", ["negative", "add"])
def test_a_form_named_after_a_library_is_not_borrowed(project, op):
    assert any("[()]" in text for text in forms(project, op, "numpy"))
    assert not any("[()]" in text for text in forms(project, op, "jax"))


@pytest.mark.parametrize("op", ["log1p", "negative", "bitwise_and", "gammaincc", "sum"])
def test_a_spec_is_shown_without_blanks(project, op):
    assert "$" not in catalogue(project).spec(op).as_yaml()


@pytest.mark.parametrize("typed", ['"2.5"', "2,5", "2 ULP"])
def test_a_tolerance_that_is_text_is_named(project, typed):
    project.write("specs/mine.yaml", f"like: exp\ntolerance: {typed}\n")
    with pytest.raises(SpecError, match=r"mine.yaml:2: .*bare number"):
        catalogue(project).spec("mine")


def test_the_schema_is_current():
    assert SCHEMA.read_text() == schema_text(), "run: op-harness schema > specs/schema.json"


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(schema_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_every_bundled_spec_fits_the_schema(validator):
    paths = [path for part in ("ops", "templates") for path in folders.files(folders.BUNDLED, part)]
    texts = {"typed": TYPED.lower()} | {path.name: path.read_text() for path in paths}
    assert len(texts) > 100
    assert [
        name for name, text in texts.items() if not validator.is_valid(yaml.safe_load(text))
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "tolerence: 1",
        "tolerance: {ulps: 1}",
        "dtypes: flaot",
        "nan: sometimes",
        "torch: {cal: f(x)}",
        "also: {other: {dtypes: 3}}",
        "differs: [{for: numpy}]",
    ],
)
def test_the_schema_refuses_mistakes(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
