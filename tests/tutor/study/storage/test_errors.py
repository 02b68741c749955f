"""Each trouble gives one clear message and changes nothing."""

import os
import resource
import sqlite3
import stat
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.mishaps import contents
from tests.students import SMALL_COURSE, stored_events, work
from tutor.dialogue.events import Typed

COMMANDS = [
    ["status"],
    ["session", "ann"],
    ["enroll", "new"],
    ["mode", "random"],
    ["export", "out"],
    ["backup", "copy.db"],
    ["withdraw", "ann", "--yes"],
    ["results"],
    ["train"],
]


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql)


def newer(path):
    run_sql(path, "PRAGMA user_version = 99")


def another_database(path):
    path.unlink()
    run_sql(path, "CREATE TABLE notes (text)")


def text(path):
    path.write_text("student,action\n" * 50)


def empty(path):
    path.write_bytes(b"")


def cut_short(path):
    os.truncate(path, path.stat().st_size // 2)


def overwritten(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "newer release"),
        (another_database, "not a Tactician study"),
        (text, "not a Tactician study"),
        (empty, "not a Tactician study"),
        (cut_short, "damaged"),
        (overwritten, "damaged"),
        (Path.unlink, "no study at"),
    ],
)
def test_a_file_that_cannot_be_used(path, tactician, tmp_path, spoil, cause):
    work(path, "ann", until=lambda state: state.stage == "training")
    spoil(path)
    before = contents(tmp_path)
    for command in COMMANDS:
        assert cause in tactician(*command, input="\n", ok=False).stderr, command
        assert contents(tmp_path) == before, command


@contextmanager
def room_for(size):
    """To a writer, a limit on the size of files is a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("command", [["export", "out"], ["backup", "copy.db"], ["init", "--study", "new.db"]])
def test_a_full_disk_leaves_no_half_written_file(tactician, tmp_path, command):
    tactician("init", "--content", SMALL_COURSE)
    tactician("simulate", "--students", 8)
    tactician("export", "out")
    before = contents(tmp_path)
    with room_for(40_000):
        refusal = tactician(*command, ok=False).stderr
    assert "full" in refusal
    tactician("status")
    after = contents(tmp_path)
    changed = {file.name for file in after | before if after.get(file) != before.get(file)}
    assert changed <= {"study.db", "study.db-copies"}  # a copy is noted before it is made


def test_a_full_disk_loses_no_answer_that_was_replied_to(path, tactician):
    with room_for(path.stat().st_size):
        result = tactician("session", "ann", input="? \n" * 99, ok=False)
    assert "full" in result.stderr
    stored = [event for event in stored_events(path, "ann") if isinstance(event, Typed)]
    assert len(stored) == result.stdout.count("> ? \n") > 0
    assert "All done" in tactician("session", "ann", input="?\n" * 99).stdout


def test_a_study_is_read_on_a_disk_with_no_room_at_all(path, tactician):
    with room_for(0):
        assert "ann" in tactician("status").stdout
        assert "full" in tactician("enroll", "new", ok=False).stderr


def test_init_and_backup_never_overwrite(path, tactician):
    before = path.read_bytes()
    assert "never overwritten" in tactician("init", "--content", SMALL_COURSE, ok=False).stderr
    assert "never overwrites" in tactician("backup", path, ok=False).stderr
    assert path.read_bytes() == before


@pytest.mark.parametrize("command", [["train", "--out"], ["train", "--report"], ["results", "--report"]])
def test_a_file_that_only_holds_a_policy_or_report_is_never_overwritten(path, tactician, command):
    held = b'SQLite format 3\0{"format": "tactician-policy"}<!DOCTYPE html><p class="brand">Tactician</p>'
    Path("held.html").write_bytes(held)
    assert "left alone" in tactician(*command, "held.html", ok=False).stderr
    assert Path("held.html").read_bytes() == held


def test_files_with_students_data_are_for_their_owner_only(path, tactician, tmp_path):
    tactician("export", "out")
    tactician("backup")
    modes = set()
    work(path, "ann", until=lambda _: not modes.update(file.stat().st_mode for file in contents(tmp_path)))
    assert {stat.S_IMODE(mode) for mode in modes} == {0o600}


def test_a_backup_taken_while_a_student_works_holds_their_last_answer(path, tactician, tmp_path):
    work(path, "ann", until=lambda state: state.stage == "training" and tactician("backup", "copy.db"))
    assert stored_events(tmp_path / "copy.db", "ann") == stored_events(path, "ann")


def test_an_old_sqlite_is_named_as_the_cause(path, tactician, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    for command in (["status"], ["init", "--content", SMALL_COURSE, "--study", "new.db"]):
        assert "needs SQLite 3.37" in tactician(*command, ok=False).stderr
