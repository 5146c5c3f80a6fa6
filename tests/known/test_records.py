"""A record explains one bug, and hides no other."""

import json

import pytest

from tests.known.kernels import double

BUG = "np.where((x > 2) & (x < 3), y * 1.5, y)"
HEAD = """\
- id: half-more
  why: It adds a half between 2 and 3.
  severity: serious
  op: twice
  backends: numpy
  versions: ">=1"
  check: value
  symptom: wrong value
  dtypes: float
  where: 2 < x < 3
"""
MODEL = "  returns: near(got, 1.5 * result, 2 * eps)\n"
PIN = "  pins: {dtype: float32, args: {x: 2.25}, got: 6.75, length: 40%s}\n"


def record(project, text, name="numpy.yaml"):
    project.write(f"specs/known/{name}", text)


@pytest.mark.parametrize("bound", [MODEL, PIN % "", "  max_ulp: 7e6\n"])
@pytest.mark.parametrize("other", ["-y", "y * 0 + 42"])
def test_a_bound_lets_the_bug_pass_and_no_other_in_its_region(project, bound, other):
    record(project, HEAD.replace("dtypes: float", "dtypes: float32") + bound)
    double(project, BUG)
    assert (project.run("twice").status, project.cli("lint", "specs").status) == (0, 0)
    (note,) = project.results().findings[0].known
    assert (note.id, note.severity) == ("half-more", "serious")
    double(project, BUG.replace("y * 1.5", other))
    assert project.run("twice").status == 1


def test_a_pin_holds_only_at_its_dispatch_level(project):
    record(project, HEAD + PIN % ", dispatch: other")
    double(project, BUG.replace("1.5", "1.25"))
    assert project.run("twice").status == 0


def test_one_record_explains_several_ops_and_both_levels_must_hold(project):
    ways = "  explains:\n    - {op: twice}\n    - {op: again, where: x < 2.5}\n"
    record(project, HEAD + MODEL + ways, "numpy/any name.yaml")
    double(project, BUG)
    double(project, BUG, "again")
    assert project.run("twice", "again").status == 1
    assert project.statuses() == {"again-float32": "failed", "twice-float32": "known"}


@pytest.mark.parametrize(("wraps", "status"), [("", 1), ('wraps = "numpy"', 0)])
def test_a_wrapper_inherits_the_bugs_of_its_library(project, wraps, status):
    record(project, HEAD + MODEL)
    double(project, BUG)
    project.write("specs/libraries/thin.yaml", "like: numpy\n")
    project.append("specs/twice.yaml", "thin: twice(x)\n")
    table = f'[tool.op-harness.backends.thin]\nbase = "numpy"\nlibrary = "thin"\n{wraps}\n'
    project.append("pyproject.toml", table)
    assert project.run("twice", "-b", "thin").status == status


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD, "needs `returns` or `pins`"),
        (HEAD + "  max_ulp: 1e16\n", "needs `returns` or `pins`"),
        (HEAD + "  returns: got == 0 or x > 0\n", "needs `returns` or `pins`"),
        (HEAD.replace("value\n", "distribution\n", 1), "a limit on `share`"),
        (HEAD.replace("wrong value", "raises"), "needs `message`"),
        (HEAD.replace("2 < x < 3", "{}") + MODEL, "`where` is empty"),
        (HEAD.replace("2 < x < 3", "[]") + MODEL, "`where` is empty"),
        (HEAD.replace("2 < x < 3", "2 < z") + MODEL, "unknown argument `z`"),
        (HEAD.replace("2 < x < 3", "abz(x) > 2") + MODEL, "did you mean `abs`?"),
        (HEAD.replace("  severity: serious\n", "") + MODEL, "`severity` is missing"),
        (2 * (HEAD + MODEL), "the id `half-more` is also used"),
        (HEAD + MODEL + "  explains: [{why: Other.}]\n", "`why` belongs to the whole record"),
        (HEAD + PIN.replace("x: ", "y: ") % "", "a pin must give every argument"),
    ],
)
def test_lint_refuses(project, text, message):
    double(project, BUG)
    record(project, text)
    ran = project.cli("lint", "specs")
    assert (ran.status, message in ran.text) == (1, True), ran.text


STOPS = {
    "raises": ("raise ValueError('no')", "error", "  message: 'no'\n"),
    "crash": ("os.abort()", "crash", ""),
    "hang": ("time.sleep(1000)", "crash", ""),
}


@pytest.mark.parametrize("symptom", STOPS)
@pytest.mark.parametrize(("rest", "status"), [("~x", 0), ("np.where(x == 101, x, ~x)", 1)])
def test_the_inputs_beside_one_that_stops_the_call_are_judged(project, symptom, rest, status):
    """101 is no edge, so it only comes in the one long array that also holds 100."""
    action, check, more = STOPS[symptom]
    project.op("flip", f"if (x == 100).any():\n    {action}\nreturn {rest}", "int8")
    head = HEAD.replace("twice", "flip").replace("float", "int8").replace("2 < x < 3", "x == 100")
    record(project, head.replace("wrong value", symptom).replace("value", check) + more)
    project.append(
        "pyproject.toml", '[tool.op-harness.backends.b]\nbase = "numpy"\ntimeout = 0.5\n'
    )
    assert project.run("flip", "-b", "b").status == status
    assert project.results().cells[0].elements > 70_000


def test_an_exception_is_not_excused_by_a_known_input_in_the_same_call(project):
    call = "np.add(x, y) if not ((x == 1) & (y == 1)).any() else {}['no']"
    spec = f'like: add\ndtypes: int8\nchecks: []\nnumpy: {{call: "{call}", scalars: []}}\n'
    project.write("specs/plus.yaml", spec)
    head = HEAD.replace("twice", "plus").replace("float", "int8").replace("wrong value", "raises")
    record(project, head.replace("value", "error").replace("2 < x < 3", "x == 1 and y != 1"))
    assert project.run("plus").status == 1
    assert project.results().findings[0].witness.args == {"x": "1", "y": "1"}


@pytest.mark.parametrize(("got", "status"), [("3-1j", 0), ("4-1j", 1)])
def test_a_pin_of_a_complex_gradient_is_tried(project, got, status):
    # Only at the pin is the slope of -x changed, from -0.5 - 0.5j under the weight 0.5 - 0.5j.
    call = "-x + torch.where(x == 77, (3 + 4j) * (x - x.detach()), 0)"
    spec = {"like": "negative", "dtypes": "complex128", "checks": ["gradient"], "torch": call}
    project.write("specs/mine.yaml", json.dumps(spec | {"signed_zero": "unspecified"}))
    head = HEAD.partition("  op:")[0] + "  op: mine\n  backends: torch-cpu\n  versions: '>=1'\n"
    about = "  check: gradient\n  symptom: wrong value\n  dtypes: complex\n  where: x == 77\n"
    pin = f"  pins: {{dtype: complex128, args: {{x: 77}}, got: {got}}}\n"
    record(project, head + about + pin, "torch.yaml")
    assert project.run("mine", "-b", "torch-cpu", "--profile", "smoke").status == status
    assert project.statuses()["mine-complex128"] == ["known", "failed"][status]
