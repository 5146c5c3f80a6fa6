"""The known files of the first release, as a user who copied them has them, load and match."""

import tarfile
from pathlib import Path

from harness.spec.known import read_known

ARCHIVE = Path(__file__).parents[1] / "catalogue/first_release/known.tar.xz"


def first_files():
    with tarfile.open(ARCHIVE) as archive:
        return {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}


def test_every_entry_loads(project):
    paths = [project.write(f"specs/{name}", text) for name, text in first_files().items()]
    assert sum(len(read_known(path)) for path in paths) == 923


def test_they_match_and_lint_names_the_unbounded(project):
    # Under another name, the op has none of the bundled records.
    project.write("specs/mine.yaml", "like: sign\n")
    project.append("pyproject.toml", 'backends.few = {base = "numpy", dtypes = ["complex64"]}\n')
    assert project.run("mine", "-b", "few").status == 1
    project.write("specs/known/numpy/mine.yaml", first_files()["known/numpy/sign.yaml"])
    assert project.run("mine", "-b", "few").status == 0
    ran = project.cli("lint", "specs")
    assert (ran.status, ran.text.count("is unbounded")) == (0, 4)
