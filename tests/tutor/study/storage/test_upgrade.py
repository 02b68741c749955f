"""Opening an older study upgrades it safely. test_released_formats.py checks what the upgrade holds."""

import multiprocessing
import shutil
from itertools import count
from pathlib import Path

import pytest

from tests.mishaps import another_program, contents, crash_in_mid_commit, killed_at, sql_value
from tests.students import ROOT, read_csv
from tutor.study.storage import upgrade
from tutor.study.storage.locks import serving
from tutor.study.storage.study import Study

RELEASED = ROOT / "tests" / "format_1" / "study.db"
FORMAT_2 = ROOT / "tests" / "format_2" / "study.db"
LATE = "INSERT INTO participants (id, pilot, simulated, enrolled) VALUES ('late', 0, 0, 1)"


@pytest.fixture
def old(tmp_path):
    (tmp_path / "logs").mkdir()
    return Path(shutil.copy(RELEASED, tmp_path / "logs"))


def whole(path):
    with Study.open(path) as study:
        study.verify()
        return [study.rows(f"SELECT * FROM {table}") for table in ("participants", "exchanges", "shared")]


def crash_with_an_answer_in_the_log(path):
    with another_program(path, "PRAGMA journal_mode = WAL", LATE):
        pass
    assert Path(f"{path}-wal").stat().st_size


def test_the_upgrade_is_compact_and_alone_and_has_what_was_only_in_the_log(old):
    crash_with_an_answer_in_the_log(old)
    assert whole(old)[0][-1]["id"] == "late"
    assert {file.name for file in old.parent.iterdir()} == {"study.db", "study.db-lock"}
    pragmas = ("user_version", "freelist_count", "journal_mode")
    assert [sql_value(old, f"PRAGMA {name}") for name in pragmas] == [3, 0, "wal"]


def test_a_kill_at_any_step_of_the_upgrade_loses_nothing(old):
    crash_with_an_answer_in_the_log(old)
    crashed = contents(old.parent)
    expected = whole(old)
    for step in count():
        for file, stored in crashed.items():
            file.write_bytes(stored)
        killed = killed_at(step, lambda: Study.open(old))
        assert whole(old) == expected, step
        assert {file.name for file in old.parent.iterdir()} == {"study.db", "study.db-lock"}, step
        if not killed:
            break
    assert step > 4


def test_several_commands_may_start_the_upgrade_together(old, tmp_path):
    with multiprocessing.get_context("fork").Pool(4) as pool:
        seen = pool.map(whole, [old] * 4)
    assert seen == [whole(shutil.copy(RELEASED, tmp_path))] * 4
    assert sql_value(old, "PRAGMA user_version") == 3


def test_while_an_older_server_has_it_open_it_can_be_read_and_is_not_upgraded(old, tactician, monkeypatch):
    monkeypatch.setattr(upgrade, "PATIENCE_SECONDS", 0.02)
    with another_program(old, "PRAGMA journal_mode = WAL", LATE) as server:
        assert "an older Tactician" in tactician("enroll", "new", ok=False).stderr
        tactician("export", "out")
        assert read_csv("out/participants.csv")[-1]["student"] == "late"
        assert server(LATE.replace("late'", "later'")) == "[]"
    assert [row["id"] for row in whole(old)[0][-2:]] == ["late", "later"]


def test_a_format_2_study_is_not_upgraded_under_its_server(old, tactician):
    shutil.copy(FORMAT_2, old)
    with serving(old):
        assert "an older Tactician" in tactician("enroll", "late", ok=False).stderr
        assert "split-1" in tactician("status").stdout
    assert sql_value(old, "PRAGMA user_version") == 2
    crash_in_mid_commit(old)
    assert whole(old) == whole(shutil.copy(FORMAT_2, "intact.db"))


def test_a_format_2_backup_is_restored_and_gives_nobody_who_withdrew(old, tactician):
    shutil.copy(FORMAT_2, old)
    shutil.copy(FORMAT_2, "backup.db")
    tactician("withdraw", "training", "--yes")
    assert "Left out 1 participant" in tactician("restore", "backup.db").stdout
    assert Path("backup.db").read_bytes() == FORMAT_2.read_bytes()
    tactician("export", "out", "--study", "backup.db")
    assert {row["student"] for row in read_csv("out/participants.csv")} & {"training", "testing"} == {
        "testing"
    }


def test_the_log_of_a_later_study_does_not_harm_an_old_backup(old, tmp_path):
    sql_value(old, "PRAGMA journal_mode = WAL")
    backup = shutil.copy(old, tmp_path / "backup.db")
    grow = "INSERT INTO settings SELECT 'filler', hex(zeroblob(50000))"
    statements = [grow, "PRAGMA wal_checkpoint(TRUNCATE)", grow.replace("filler", "more")]
    with another_program(old, *statements):
        pass
    shutil.copy(backup, old)
    assert whole(old) == whole(backup)


def test_the_log_of_an_earlier_study_does_not_set_a_later_copy_back(old, tmp_path):
    later = shutil.copy(old, tmp_path / "later.db")
    with another_program(later, LATE, LATE.replace("late'", "later'"), "PRAGMA wal_checkpoint(TRUNCATE)"):
        pass
    crash_with_an_answer_in_the_log(old)
    shutil.copy(later, old)
    assert whole(old)[0][-1]["id"] == "later"


def test_an_old_backup_does_not_bring_back_someone_who_withdrew_before_the_upgrade(old, tactician, tmp_path):
    backup = shutil.copy(old, tmp_path / "backup.db")
    gone = "DELETE FROM participants WHERE id = 'training'"
    with another_program(old, "PRAGMA foreign_keys = ON", gone):
        pass
    assert "Left out 1 participant" in tactician("restore", backup).stdout
    assert "training" not in [row["id"] for row in whole(old)[0]]
    assert Path(backup).read_bytes() == RELEASED.read_bytes()
