"""The data get out of a study that cannot be written."""

import shutil
import tempfile
from pathlib import Path

import pytest

from tests.mishaps import another_program, contents, crash_in_mid_commit, sql_value, unprivileged
from tests.students import ROOT, read_csv
from tutor.study.privacy import provenance
from tutor.study.storage.study import Study

READS = [["status"], ["transcript", "late"], ["results"], ["export", "out"], ["backup"], ["rescue"]]
WRITES = [["session", "late"], ["enroll", "new"], ["withdraw", "late", "--yes"]]
LATE = "INSERT INTO participants (id, pilot, simulated, enrolled) VALUES ('late', 0, 0, 1)"


def format_1(path):
    with another_program(path, LATE, "PRAGMA wal_checkpoint(TRUNCATE)"):
        pass
    for side in path.parent.glob("study.db-*"):
        side.unlink()


def format_1_with_a_log(path):
    with another_program(path, LATE):
        pass


def upgraded(path):
    format_1(path)
    with Study.open(path):
        pass


def with_a_journal(path):
    upgraded(path)
    crash_in_mid_commit(path)


def with_a_log(path):
    upgraded(path)
    with another_program(path, "UPDATE participants SET id = 'early' WHERE id = 'late'"):
        sql_value(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    with another_program(path, "UPDATE participants SET id = 'late' WHERE id = 'early'"):
        Path(f"{path}-shm").unlink()


@pytest.fixture
def shelf(tactician, monkeypatch):
    """Gives a study in a folder that anyone can reach, with the commands' modules already loaded."""
    with tempfile.TemporaryDirectory() as name:
        for folder in ("shelf", "desk", "warm"):
            Path(name, folder).mkdir()
            Path(name, folder).chmod(0o777)
        Path(name).chmod(0o755)
        monkeypatch.chdir(Path(name, "warm"))
        upgraded(Path(shutil.copy(ROOT / "tests" / "format_1" / "study.db", ".")))
        for command in READS + WRITES:
            tactician(*command, "--study", "study.db", input="")
        monkeypatch.chdir(Path(name, "desk"))
        yield Path(shutil.copy(ROOT / "tests" / "format_1" / "study.db", Path(name, "shelf")))


@pytest.mark.parametrize(
    ("prepare", "file_mode", "folder_mode"),
    [
        (format_1, 0o444, 0o777),
        (format_1_with_a_log, 0o444, 0o555),
        (upgraded, 0o666, 0o555),
        (with_a_log, 0o444, 0o555),
        (with_a_journal, 0o444, 0o555),
    ],
)
def test_reading_works_and_writing_is_refused(shelf, tactician, prepare, file_mode, folder_mode, caplog):
    prepare(shelf)
    for file in (before := contents(shelf.parent)):
        file.chmod(file_mode)
    shelf.parent.chmod(folder_mode)
    with unprivileged():
        for command in READS:
            tactician(*command, "--study", shelf)
        for command in WRITES:
            assert "read-only" in tactician(*command, "--study", shelf, input="\n", ok=False).stderr, command
    assert read_csv("out/participants.csv")[-1]["student"] == "late"
    after = contents(shelf.parent)
    assert {file: after[file] for file in before} == before
    assert ("`withdraw` will not name out" in caplog.text) == (after == before)


def test_a_study_that_another_program_is_editing_can_be_exported(path, tactician, monkeypatch):
    monkeypatch.setattr(provenance, "NOTE_SECONDS", 0)
    with another_program(path, "BEGIN IMMEDIATE"):
        tactician("export", "out")
        tactician("backup", "copy.db")
    assert "copy.db" in (shown := tactician("withdraw", "ann", "--yes").stdout) and "/out" in shown
