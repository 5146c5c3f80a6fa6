"""`op-harness lint`, and through it every message about a spec file."""

import os

import pytest

from harness.spec.folders import BUNDLED
from tests.doors.project import KNOWN

GOOD = "like: unary\noracle: elementary.exp\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 8)}]\n" for n in range(1, 12)
)


def test_the_bundled_specs_are_clean(project):
    ran = project.cli("lint", str(BUNDLED))
    assert ran.status == 0, ran.text


def test_every_problem_is_reported_at_once(project):
    spec = """\
        like: unary
        dtypes: [flaot32]
        tolerence: 3
        oracle: elementary.epx
        nan: propogate
        nan: omit
        numpy: np.exp(x
        torch: torch.exp(z)
    """
    project.write("specs/one.yaml", spec)
    project.write("specs/other.yml", "like: unery\nretruns: same\noracle: exp\n")
    ran = project.cli("lint", "specs")
    assert ran.status == 1
    lines = ran.text.splitlines()
    expected = [
        "specs/one.yaml:2: unknown dtype `flaot32`; did you mean `float32`?",
        "specs/one.yaml:3: unknown key `tolerence`; did you mean `tolerance`?",
        "specs/one.yaml:4: `elementary.epx`: unknown function `epx`; did you mean `exp`?",
        "specs/one.yaml:5: unknown `nan` value `propogate`; did you mean `propagate`?",
        "specs/one.yaml:6: duplicate key `nan`, first given on line 5",
        "specs/one.yaml:7: `np.exp(x` is not one Python expression",
        "specs/one.yaml:8: `torch.exp(z)` uses an unknown name `z`",
        "specs/other.yml:1: unknown template `unery`; did you mean `unary`?",
        "specs/other.yml:2: unknown key `retruns`; did you mean `returns`?",
        "specs/other.yml:3: `exp`: `exp` names no module; write it as `",
        "10 problems in 2 files",
    ]
    assert len(lines) == len(expected), ran.text
    assert all(map(str.startswith, lines, expected)), ran.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: the file is empty"),
        ("- a\n", ":1: the file is not a mapping"),
        ("args:\n\tx: array\n", "indent with spaces"),
        (GOOD + "---\nlike: unary\n", ":3: not valid YAML"),
        (GOOD.encode() + b"# caf\xe9 x\n", ":3: "),
        (GOOD + "points: !!python/object/apply:os.getcwd []\n", ":3: YAML tags are not allowed"),
        (GOOD + "points: " + "[" * 50, ":3: nested more than 20 levels"),
        (GOOD + "points: &me [*me]\n", ":3: with its aliases expanded"),
        (BOMB, "more than 20,000 values"),
        (GOOD + "#" * 300_000, ":1: the file is larger than 256 KiB"),
        ("like: mine\n", ":1: the templates form a cycle: mine -> mine"),
        ("like: unary\n", ":1: `oracle` is missing"),
        ("like: unary\noracle:\n", ":2: `oracle` names no function"),
        ("like: unary\noracle: lost.py:f\n", "there is no such file"),
        ("like: unary\noracle: oracles.py:flop\n", "did you mean `flip`?"),
        (GOOD + "numpy: {call: np.exp(x, out=out)}\n", ":3: inside {...}, YAML splits a call"),
        (GOOD + "numpy: " + "-" * 20_000 + "x\n", ":3: "),
        (GOOD + "imports: {f: my_kernels.f}\n", ":3: `my_kernels.f` does not define `f`"),
        (GOOD + "imports: {f: from x}\n", ":3: `from x` is not a Python import"),
        (GOOD + "jax: {lacks: half}\n", ":3: `jax` has no `call`"),
        (f"```yaml\n{GOOD}```\n", "remove the ``` lines"),
        (GOOD.replace(" ", "\N{NO-BREAK SPACE}", 1), "there is a no-break space"),
        (GOOD + "args: [x]\n", ":3: `args`: expected a mapping"),
        (GOOD + "also: [x]\n", ":3: `also` maps names"),
        (GOOD + "differs: [{for: numpy, nan: omit}]\n", ":3: `source` is missing"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_bad_spec(project, text, message):
    project.write("specs/mine.yaml", text)
    ran = project.cli("lint", "specs/mine.yaml")
    assert ran.status == 1, ran.text
    assert ran.text.startswith("specs/mine.yaml:")
    assert message in ran.text


def test_no_value_of_the_wrong_type_gives_a_traceback(project):
    keys = (
        "like args dtypes returns oracle tolerance nan operator imports numpy also differs inputs"
    )
    for key in keys.split():
        for n, value in enumerate(["3", "[[a], {b: c}]", "{a: [1], call: 2}", "null", "''"]):
            kept = [line for line in GOOD.splitlines() if not line.startswith(key)]
            project.write(f"specs/{key}{n}.yaml", "\n".join([*kept, f"{key}: {value}"]))
    ran = project.cli("lint", "specs")
    assert ran.status == 1, ran.text


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("nunpy.yaml", "", "", "unknown library `nunpy`; did you mean `numpy`?"),
        ("numpy.yaml", "op: flip", "op: flipp", "unknown op `flipp`; did you mean `flip`?"),
        ("numpy.yaml", "backends: numpy", "backends: jax", "unknown backend `jax`"),
        ("numpy.yaml", "  why", "  forms: method\n  why", "unknown form `method`"),
        ("numpy.yaml", "{x: ", "{abs(z): ", "unknown argument `z`"),
        ("numpy.yaml", "  why", "  # why", "`why` is missing"),
    ],
)
def test_a_known_entry_that_could_never_match(project, name, old, new, message):
    project.op("flip")
    project.write(f"specs/known/{name}", KNOWN.format(op="flip").replace(old, new))
    assert f"specs/known/{name}:1: " in (text := project.cli("lint", "specs").text)
    assert message in text


def test_templates_are_checked_on_their_own(project):
    project.write("specs/templates/a.yaml", "like: b\n")
    project.write("specs/templates/b.yaml", "like: a\n")
    project.write("specs/templates/c.yaml", "oracle: elementary.$op\ndtypes: flaot\n")
    text = project.cli("lint", "specs").text
    assert "cycle: a -> b -> a" in text
    assert "c.yaml:2: unknown dtype" in text
    assert "3 problems" in text


def test_files_outside_any_spec_folder_find_their_neighbours(project):
    project.write("loose/base.yaml", GOOD)
    project.write("loose/mine.yaml", "like: base\n")
    project.write("loose/unrelated/base.yaml", "anything: else\n")
    assert project.cli("lint", "loose/mine.yaml").status == 0
    assert "`base` is also defined by" in project.cli("lint", "loose").text


def test_a_pipe_is_not_read(project):
    os.mkfifo(project.folder / "specs/mine.yaml")
    assert "not a plain file" in project.cli("lint", "specs").text


def test_an_empty_like_is_called_empty(project):
    project.write("specs/mine.yaml", "like:\n")
    assert "mine.yaml:1: `like` is empty" in project.cli("lint", "specs").text
