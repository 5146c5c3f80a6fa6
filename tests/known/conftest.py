import pytest

from tests.doors.project import Project


@pytest.fixture
def project(tmp_path):
    # The space is there to trip whatever splits a path.
    return Project(tmp_path / "my project")
