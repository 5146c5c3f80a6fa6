"""`op-harness known` drafts narrow records that last, and tightens old entries in place."""

import pytest

from tests.known.kernels import double

OLD = """\
# My notes.
- op: twice  # the first
  backends: numpy
  versions: ">=1"
  check: value
  symptom: wrong value
  dtypes: float32
  inputs: ordinary
  why: >-
    It adds a half.
# The end.
"""
FLOW = (
    '[{op: twice, backends: numpy, versions: ">=1", check: value, symptom: wrong value,'
    " dtypes: float32, inputs: ordinary, why: It adds a half.}]  # My notes. The end.\n"
)
HALF = "np.where((x > 2) & (x < 2.4), y * 1.5, y)"


def accept(project):
    assert project.run("twice").status == 1
    ran = project.cli("known", "--write", "--runs", "4")
    assert ran.status == 0, ran.text
    path = project.folder / "specs/known/numpy.yaml"
    assert "`why` must say" in project.run("twice").text
    path.write_text(path.read_text().replace("TODO", "It is a bug."))
    assert project.cli("lint", "specs").status == 0, path.read_text()


@pytest.mark.parametrize(
    ("bug", "others"),
    [
        (HALF, [HALF.replace("2.4", "6"), HALF.replace("1.5", "-1")]),
        (
            "np.where(abs(x) < 9, y * (1 + 2.0**-21), y)",
            ["np.where(abs(x) < 9, y * (1 + 2.0**-17), y)"],
        ),
        ("np.where((x > 5) & (x < 50), np.nan, y)", ["np.where((x > 1) & (x < 50), np.nan, y)"]),
        (
            "np.where((x > 9) & (x < 99), np.tan(x) * 1e3, y)",
            ["np.where((x > 9) & (x < 99), 42, y)"],
        ),
        ("y if not (x < -1e30).any() else {}['low']", ["y if not (x > 1e30).any() else {}['low']"]),
    ],
)
def test_a_draft_lasts_at_other_seeds_and_covers_no_other_fault(project, bug, others):
    double(project, bug)
    accept(project)
    for seed in "123":
        assert project.run("twice", "--seed", seed).status == 0
    for other in others:
        double(project, other)
        assert project.run("twice").status == 1


def test_a_draft_outlives_the_release_and_keeps_what_the_file_holds(project):
    double(project, HALF)
    mine = "# My notes.\n" + OLD.replace("twice", "abs").replace("wrong value", "overflow")
    project.write("specs/known/numpy.yaml", mine.rstrip())
    accept(project)
    text = (project.folder / "specs/known/numpy.yaml").read_text()
    assert text.startswith(mine)
    assert "versions: '>=2." in text


@pytest.mark.parametrize(
    "saved",
    [
        OLD.encode(),
        OLD.replace("\n", "\r\n").encode("utf-8-sig"),
        OLD.encode("utf-16"),
        FLOW.encode(),
    ],
)
def test_an_old_entry_matches_is_named_and_is_tightened_in_place(project, saved):
    double(project, HALF)
    path = project.write("specs/known/numpy.yaml", saved)
    assert project.run("twice").status == 0
    ran = project.cli("lint", "specs")
    assert (ran.status, "is unbounded" in ran.text) == (0, True)
    assert "1 tightened" in project.cli("known", "--write", "--runs", "4").text
    after = iter(path.read_bytes())
    assert all(byte in after for byte in saved)
    assert "unbounded" not in project.cli("lint", "specs").text
    assert project.run("twice", "--seed", "1").status == 0
    double(project, HALF.replace("1.5", "-1"))
    assert project.run("twice").status == 1


def test_without_write_no_file_changes(project):
    double(project, HALF)
    project.run("twice")
    assert "why: TODO" in project.cli("known", "--runs", "4").text
    assert not (project.folder / "specs/known").exists()


DIVIDE = """
def mine(x, y):
    q, r = np.divmod(x, y)
    return np.asarray({}).astype(q.dtype)
"""
TRUNCATES = "q + ((r != 0) & (q < 0))"
TOTAL = """
def mine(x, axis, keepdims):
    y = np.sum(x, axis=axis, keepdims=keepdims)
    length = x.size // max(y.size, 1)
    return np.where(np.isnan(y) & (length >= {}), np.float32({}), y)
"""


@pytest.mark.parametrize(
    ("like", "kernel", "bug", "others"),
    [
        (
            "like: floor_divide\ndtypes: int32\nnumpy: mine(x, y)",
            DIVIDE,
            [TRUNCATES],
            [["q + (r != 0)"], [f"np.where((x == 6) & (y == 2), 21, {TRUNCATES})"]],
        ),
        (
            "like: sum\ndtypes: float32\nlongest: 2000\nnumpy: mine(x, axis, keepdims)",
            TOTAL,
            [100, 0],
            [[100, 42], [2, 0]],
        ),
    ],
    ids=["signs", "long lanes"],
)
def test_a_draft_has_a_region_and_a_bound_beyond_unary_ops(project, like, kernel, bug, others):
    project.write("specs/twice.yaml", f"{like}\nimports: {{mine: from my_kernels import mine}}\n")
    project.append("my_kernels.py", kernel.format(*bug))
    accept(project)
    assert project.run("twice", "--seed", "1").status == 0
    for other in others:
        project.append("my_kernels.py", kernel.format(*other))
        assert project.run("twice").status == 1


def test_an_entry_for_several_ops_is_tightened_for_all_or_for_none(project):
    double(project, HALF)
    double(project, HALF, op="again")
    path = project.write("specs/known/numpy.yaml", OLD.replace("twice", "[twice, again]"))
    path.chmod(0o600)
    before = path.read_text()
    project.run("twice")
    assert "did not fire for again" in project.cli("known", "--write", "--runs", "4").text
    assert path.read_text() == before
    project.run("twice", "again")
    assert "1 tightened" in project.cli("known", "--write", "--runs", "4").text
    assert project.run("twice", "again").status == 0
    assert path.stat().st_mode & 0o777 == 0o600


def test_lint_promises_no_tightening_that_known_does_not_do(project):
    double(project, HALF)
    project.write(
        "specs/known/numpy.yaml", OLD.replace("dtypes: float32", "explains: [dtypes: float32]")
    )
    text = project.cli("lint", "specs").text
    assert ("is unbounded" in text, "--write" in text) == (True, False)
