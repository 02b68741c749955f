import pytest

from tests.students import SMALL_COURSE


@pytest.fixture
def path(tactician, tmp_path):
    """The default study, on the small course, with two participants."""
    tactician("init", "--content", SMALL_COURSE, "--seed", 1)
    tactician("enroll", "ann", "007")
    return tmp_path / "logs" / "study.db"
