"""The one file is the whole study, and nothing is confirmed that it does not keep."""

import re
import shutil
from pathlib import Path

import pytest

from tests.mishaps import a_long_read, another_program, contents, crash_in_mid_commit, sql_value
from tests.students import SMALL_COURSE, stored_events, work
from tutor.study.people.participants import enroll, everyone
from tutor.study.storage import database
from tutor.study.storage.errors import StudyError, StudyLost
from tutor.study.storage.file import Study


def add(study, name):
    enroll(study, [(name, False)])


def ids(path):
    with Study.open(path) as study:
        study.verify()
        return [who.id for who in everyone(study)]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.02)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.1)


def test_a_copy_of_the_file_alone_has_every_commit(path):
    with Study.open(path) as study:
        add(study, "new")
        assert ids(shutil.copy(path, "copy.db")) == ["ann", "007", "new"]
        assert [file.name for file in path.parent.iterdir()] == ["study.db"]


def test_a_crash_in_mid_commit_is_undone(path):
    work(path, "ann")
    before = stored_events(path, "ann")
    crash_in_mid_commit(path)
    assert stored_events(path, "ann") == before
    assert not list(path.parent.glob("*journal*"))


def test_a_copy_taken_in_mid_commit_is_not_taken_for_whole(path, tactician):
    crash_in_mid_commit(path)
    assert "damaged" in tactician("status", "--study", shutil.copy(path, "torn.db"), ok=False).stderr


def crash_with_a_log(path):
    with another_program(path, "PRAGMA journal_mode = WAL", "UPDATE participants SET exchanges = 9999"):
        pass


def crash_after_a_spill(path):
    with another_program(path, "PRAGMA cache_size = 1", "BEGIN", "UPDATE exchanges SET events = '[]'"):
        pass


@pytest.mark.parametrize("crash", [crash_in_mid_commit, crash_with_a_log, crash_after_a_spill])
def test_a_side_file_does_not_harm_a_backup_that_is_moved_into_place(path, tactician, crash, caplog):
    tactician("backup", "backup.db")
    work(path, "ann")
    work(path, "007")
    crash(path)
    before = Path("backup.db").read_bytes()
    Path("backup.db").replace(path)
    assert ids(path) == ["ann", "007"]
    assert path.read_bytes() == before
    assert "belonged to another file" in caplog.text


def test_a_study_that_a_tool_put_in_write_ahead_mode_is_taken_out_of_it(path):
    sql_value(path, "PRAGMA journal_mode = WAL")
    with Study.open(path) as study:
        add(study, "new")
        assert "new" in ids(shutil.copy(path, "copy.db"))


def test_a_snapshot_holds_up_no_writer(path, impatient):
    before = path.stat().st_ino
    with Study.open(path) as reader, reader.snapshot():
        with Study.open(path) as writer:
            add(writer, "new")
        assert len(everyone(reader)) == 2
    assert path.stat().st_ino == before


def test_another_programs_long_read_holds_up_no_writer(path, impatient):
    path.chmod(0o660)
    with Study.open(path) as first, Study.open(path) as second:
        add(second, "before")
        with a_long_read(path) as reader:
            add(first, "during")
            add(second, "also")
            add(first, "more")
            assert ids(shutil.copy(path, "copy.db"))[2:] == ["before", "during", "also", "more"]
            assert reader("SELECT count(*) FROM participants") == "[(3,)]"
    assert path.stat().st_mode & 0o777 == 0o660


def test_a_commit_stands_if_a_reader_of_an_old_file_deletes_its_journal(path):
    with Study.open(path) as study:
        with study.writing():
            add(study, "new")
            Path(f"{path}-journal").unlink()
        add(study, "next")
    assert ids(path)[2:] == ["new", "next"]


def test_where_an_open_file_cannot_be_replaced_the_writer_is_told_why(path, impatient, monkeypatch):
    monkeypatch.setattr(database, "CAN_REPLACE_OPEN_FILES", False)
    with Study.open(path) as study, a_long_read(path), pytest.raises(StudyError, match="keeps it locked"):
        add(study, "new")
    assert ids(path) == ["ann", "007"]


def diverged(path):
    """A copy that has had as many commits as the study since it was taken."""
    with Study.open("early.db") as copy:
        add(copy, "other")
    return "early.db"


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.rename("moved.db"),
        lambda path: path.unlink(),
        lambda path: shutil.rmtree(path.parent),
        lambda path: Path("early.db").replace(path),
        lambda path: Path(shutil.copy(path, "same.db")).replace(path),
        lambda path: Path(diverged(path)).replace(path),
        lambda path: shutil.copyfile("early.db", path),
        lambda path: shutil.copyfile(diverged(path), path),
        lambda path: path.write_text("notes"),
        lambda path: path.write_text(""),
    ],
)
def test_a_study_that_is_lost_refuses_the_next_write_and_saves_what_it_holds(path, tmp_path, mishap):
    shutil.copy(path, "early.db")
    with pytest.raises(StudyLost) as stop, Study.open(path) as study:
        study.store.keep_mirror()
        add(study, "confirmed")
        mishap(path)
        before = contents(tmp_path)
        with pytest.raises(StudyLost):
            add(study, "refused")
    saved = Path(re.search(r"saved in (\S+\.db)", str(stop.value))[1])
    assert contents(tmp_path) == before | {saved: saved.read_bytes()}
    assert ids(saved) == ["ann", "007", "confirmed"]


def test_the_mirror_has_what_others_wrote_and_not_what_was_undone(path):
    with pytest.raises(StudyLost), Study.open(path) as study, Study.open(path) as other:
        study.store.keep_mirror()
        work(path, "ann")
        with pytest.raises(ZeroDivisionError), study.writing():
            add(study, "undone")
            raise ZeroDivisionError
        add(study, "ours")
        expected = everyone(other)
        path.write_text("")
    with Study.open(next(path.parent.glob("*saved*"))) as saved:
        assert everyone(saved) == expected


def test_a_terminal_session_stops_when_its_study_is_deleted(path):
    def delete_in_training(state):
        if state.stage == "training":
            path.unlink()

    with pytest.raises(StudyLost, match="moved or deleted"):
        work(path, "ann", until=delete_in_training)
    assert sql_value(next(path.parent.glob("*saved*")), "SELECT stage FROM participants") == "training"


def test_a_new_study_ignores_the_side_files_of_a_deleted_one(path, tactician):
    crash_in_mid_commit(path)
    path.unlink()
    tactician("init", "--content", SMALL_COURSE)
    assert ids(path) == []
