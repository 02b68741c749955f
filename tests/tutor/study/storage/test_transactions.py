"""The one file is the whole study, and nothing is confirmed that it does not keep."""

import re
import shutil
import signal
import sqlite3
import subprocess
import threading
from contextlib import closing, nullcontext
from pathlib import Path, PureWindowsPath

import pytest

from tests.mishaps import (
    a_long_read,
    another_program,
    crash_in_mid_commit,
    die,
    die_on_writing_past,
    in_child,
    sql_value,
    wait_until,
)
from tests.students import SMALL_COURSE, stored_events, work
from tutor.serving.worker import Worker
from tutor.study.people.invitations import forget_decliner
from tutor.study.people.participants import enroll, everyone
from tutor.study.storage import connection
from tutor.study.storage.errors import StudyBusy, StudyLost
from tutor.study.storage.locks import WriteLock
from tutor.study.storage.study import Study


def add(study, name):
    enroll(study, [(name, False)])


def ids(path):
    with Study.open(path) as study:
        study.verify()
        return [who.id for who in everyone(study)]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0)


def ids_in_a_plain_copy(path):
    subprocess.run(["cp", path, "copy.db"], check=True)  # opening it here would drop this process's locks
    return ids("copy.db")


def test_a_copy_of_the_file_alone_has_every_commit(path):
    with Study.open(path) as study:
        add(study, "new")
        assert ids_in_a_plain_copy(path) == ["ann", "007", "new"]
    assert {file.name for file in path.parent.iterdir()} == {"study.db", "study.db-lock"}


def test_the_log_is_emptied_while_the_study_stays_open(path):
    with Study.open(path) as study:
        add(study, "new")
        wait_until(lambda: not Path(f"{path}-wal").stat().st_size)


def test_the_log_keeps_no_old_page_of_someone_who_declined(path):
    with Study.open(path) as study:
        forget_decliner(study, enroll(study, [("zq81xk", False)])[0])
        assert not Path(f"{path}-wal").stat().st_size


def test_a_write_never_joins_the_transaction_of_the_thread_that_empties_the_log(path):
    with Study.open(path) as study:
        writer = threading.Thread(target=add, args=(study, "new"))
        with study.backend.transaction(write=False):
            writer.start()
            writer.join(0.2)
            assert len(everyone(study)) == 2
        writer.join()
    assert ids(path) == ["ann", "007", "new"]


def test_what_a_crash_left_in_the_log_is_kept(path):
    with a_long_read(path):
        in_child(lambda: (add(Study.open(path), "new"), die()))
        assert ids_in_a_plain_copy(path) == ["ann", "007"]
    assert ids(path) == ids_in_a_plain_copy(path) == ["ann", "007", "new"]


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
    with another_program(
        path,
        "PRAGMA journal_mode = DELETE",
        "PRAGMA cache_size = 1",
        "BEGIN",
        "UPDATE exchanges SET events = '[]'",
    ):
        pass


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("crash", [crash_in_mid_commit, crash_with_a_log, crash_after_a_spill])
def test_a_side_file_does_not_harm_a_backup_that_is_moved_into_place(path, tactician, crash, by_hand, caplog):
    shutil.copy(path, "backup.db") if by_hand else tactician("backup", "backup.db")
    work(path, "ann")
    work(path, "007")
    crash(path)
    before = Path("backup.db").read_bytes()
    Path("backup.db").replace(path)
    assert ids(path) == ["ann", "007"]
    assert path.read_bytes() == before
    assert "belonged to another file" in caplog.text


@pytest.mark.parametrize("mode", ["wal", "delete", "truncate", "off"])
def test_a_tool_may_set_any_journal_mode_before_or_during_work(path, mode):
    sql_value(path, f"PRAGMA journal_mode = {mode}")
    with Study.open(path) as study:
        add(study, "new")
        with another_program(path) as tool:
            tool(f"PRAGMA journal_mode = {mode}")
            add(study, "next")
        assert ids_in_a_plain_copy(path)[2:] == ["new", "next"]


def test_a_snapshot_holds_up_neither_a_writer_nor_its_checkpoint(path, impatient):
    with Study.open(path) as reader, reader.snapshot(), Study.open(path) as writer:
        add(writer, "new")
        assert len(everyone(reader)) == 2
        assert "new" in ids_in_a_plain_copy(path)


def test_a_long_read_holds_up_no_writer_and_the_file_is_whole_once_it_ends(path, impatient):
    before = path.stat().st_ino
    with Study.open(path) as first, Study.open(path) as second, a_long_read(path) as reader:
        for study, name in [(first, "one"), (second, "two"), (first, "three")]:
            add(study, name)
            assert reader("SELECT count(*) FROM participants") == "[(2,)]"
        reader("COMMIT")
        wait_until(lambda: not Path(f"{path}-wal").stat().st_size)
        assert ids_in_a_plain_copy(path)[2:] == ["one", "two", "three"]
        assert reader("SELECT count(*) FROM participants") == "[(5,)]"
    assert path.stat().st_ino == before


@pytest.mark.parametrize("written", [20, 5000, 10_000])
def test_a_reader_that_outlives_a_kill_in_mid_commit_harms_nothing(path, written):
    def commit():
        study = Study.open(path)
        die_on_writing_past(written)
        add(study, "unconfirmed")

    with a_long_read(path) as reader:
        assert in_child(commit) == -signal.SIGXFSZ
        reader("COMMIT")
        assert reader("PRAGMA integrity_check") == "[('ok',)]"
        with Study.open(path) as study:
            add(study, "next")
    assert ids(path) == ["ann", "007", "next"]


def test_a_turn_copies_no_database_whoever_wrote_last(path, monkeypatch):
    with Study.open(path) as served, Worker(served), Study.open(path) as terminal:
        for method in ("backup", "serialize"):
            monkeypatch.setattr(connection.Connection, method, None)
        for study, name in [(served, "one"), (terminal, "two"), (served, "three")]:
            add(study, name)
        monkeypatch.undo()
    assert ids(path)[2:] == ["one", "two", "three"]


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_an_unsaved_edit_holds_up_no_read_and_a_writer_is_told_why(path, impatient, lock):
    with another_program(path, lock, "UPDATE participants SET pilot = 1"), Study.open(path) as study:
        assert [who.pilot for who in everyone(study)] == [0, 0]
        with pytest.raises(StudyBusy, match="keeps it locked"):
            add(study, "new")


def test_no_commit_or_checkpoint_runs_while_another_has_our_lock(path, impatient):
    with Study.open(path) as study, another_program(path, "UPDATE participants SET pilot = 1"):
        with WriteLock(path):
            assert not study.backend.empty_log()
            with pytest.raises(StudyBusy):
                add(study, "new")
        assert study.backend.empty_log()


@pytest.mark.parametrize(
    ("windows", "uri"),
    [(r"\\lab\share\a b#1.db", "file:////lab/share/a%20b%231.db"), (r"C:\a?.db", "file:///C:/a%3F.db")],
)
def test_a_windows_path_has_a_uri_that_sqlite_takes(windows, uri):
    assert connection.file_uri(PureWindowsPath(windows)) == uri


def test_sqlite_opens_the_uri_of_a_network_path(path):
    network = PureWindowsPath(f"/{path}")  # here its server is the first folder
    with closing(sqlite3.connect(f"{connection.file_uri(network)}?mode=ro", uri=True)) as opened:
        assert opened.execute("SELECT count(*) FROM participants").fetchall() == [(2,)]


def diverged(path):
    """A copy that has had as many commits as the study since it was taken."""
    with Study.open("early.db") as copy:
        add(copy, "other")
    return "early.db"


@pytest.mark.parametrize("with_reader", [False, True])
@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.rename("moved.db"),
        lambda path: path.unlink(),
        lambda path: Path(f"{path}-wal").unlink(),
        lambda path: Path(f"{path}-shm").unlink(),
        lambda path: shutil.rmtree(path.parent),
        lambda path: Path("early.db").replace(path),
        lambda path: Path(diverged(path)).replace(path),
    ],
)
def test_a_study_that_is_moved_or_deleted_refuses_the_next_write_and_saves_all(path, mishap, with_reader):
    shutil.copy(path, "early.db")
    reader = a_long_read(path) if with_reader else nullcontext()
    with pytest.raises(StudyLost) as stop, reader, Study.open(path) as study:
        add(study, "confirmed")
        mishap(path)
        with pytest.raises(StudyLost):
            add(study, "refused")
    assert ids(re.search(r"saved in (\S+\.db)", str(stop.value))[1]) == ["ann", "007", "confirmed"]
    if Path("moved.db").exists() and not with_reader:
        assert ids("moved.db")[-1] == "confirmed"


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: shutil.copyfile("early.db", path),
        lambda path: shutil.copyfile(diverged(path), path),
        lambda path: path.write_text("notes"),
        lambda path: path.write_text(""),
    ],
)
def test_a_study_that_is_overwritten_refuses_the_next_write_and_leaves_the_new_file_alone(path, mishap):
    shutil.copy(path, "early.db")
    with pytest.raises(StudyLost, match="overwritten.*tactician restore"), Study.open(path) as study:
        add(study, "confirmed")
        mishap(path)
        before = path.read_bytes()
        add(study, "refused")
    assert path.read_bytes() == before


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
