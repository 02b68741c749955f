import shutil
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.browser import browser_faults  # noqa: F401
from tests.students import SMALL_COURSE
from tutor.cli import main
from tutor.course import load_course


@pytest.fixture(scope="session")
def course():
    return load_course()


@pytest.fixture(scope="session")
def small_course():
    return load_course(SMALL_COURSE)


@pytest.fixture
def small_folder(tmp_path):
    """A copy of the small course, to edit."""
    return shutil.copytree(SMALL_COURSE, tmp_path / "course")


@pytest.fixture
def tactician(tmp_path, monkeypatch):
    """Runs a command in an empty folder. A traceback always fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TACTICIAN_STUDY", raising=False)
    monkeypatch.setattr("tutor.cli.design.secrets", SimpleNamespace(randbits=lambda bits: 1))  # its seed

    def run(*arguments, input=None, ok=True):
        result = CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert (result.exit_code == 0) == ok, result.output
        return result

    return run
