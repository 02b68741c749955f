"""A server's rolling backups bound what a lost file costs, and hold nobody who has withdrawn."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.mishaps import holding, sql_value, wait_until
from tests.students import SMALL_COURSE, stored_events, work
from tutor.serving.worker import Worker
from tutor.study.recovery import backup
from tutor.study.storage.errors import StudyLost
from tutor.study.storage.locks import backup_folder, backups_lock, rolling_backups
from tutor.study.storage.study import Study

WORDS = "my secret words"


def serve(path, meanwhile=lambda: None):
    with Study.open(path) as study, Worker(study):
        meanwhile()


def backed_up(path, sql):
    with backups_lock(path):
        return [sql_value(file, sql) for file in rolling_backups(path)]


def test_a_run_keeps_one_backup_which_follows_the_work(path, monkeypatch):
    monkeypatch.setattr(backup, "ROLLING_SECONDS", 0.05)
    with Study.open(path) as study, Worker(study):
        assert len(rolling_backups(path)) == 1  # before anyone is served
        work(path, "ann")
        wait_until(lambda: backed_up(path, "SELECT stage FROM participants") == ["done"])
        unchanged = rolling_backups(path)
    assert rolling_backups(path) == unchanged


@pytest.mark.parametrize("mishap", [Path.unlink, lambda path: os.truncate(path, 40960)])
def test_after_a_loss_the_error_names_the_backup_made_as_the_server_stopped(path, tactician, mishap):
    serve(path, lambda: work(path, "ann"))
    before = stored_events(path, "ann")
    mishap(path)
    tactician("restore", re.search(r"tactician restore (\S+\.db)", tactician("status", ok=False).stderr)[1])
    assert stored_events(path, "ann") == before


def test_after_a_deletion_in_use_the_error_names_what_was_saved_and_not_an_earlier_backup(path, tactician):
    serve(path)
    with pytest.raises(StudyLost):
        work(path, "ann", until=lambda state: state.stage == "training" and path.unlink())
    tactician("restore", re.search(r"tactician restore (\S+\.db)", tactician("status", ok=False).stderr)[1])
    assert sql_value(path, "SELECT stage FROM participants") == "training"


def test_a_damaged_study_stops_the_server_and_replaces_no_backup(path):
    with (
        pytest.raises(StudyLost, match="damaged.*rolling"),
        Study.open(path) as study,
        Worker(study) as worker,
    ):

        def spoil():
            with study.writing() as db:
                db.execute("UPDATE participants SET exchanges = 9")

        worker.submit(spoil).result()
    assert backed_up(path, "SELECT max(exchanges) FROM participants") == [0]


def test_restarts_push_out_neither_the_fullest_backup_nor_another_studys(path, tactician, monkeypatch):
    monkeypatch.setattr(backup, "RUNS_KEPT", 2)
    serve(path)
    path.unlink()
    tactician("init", "--content", SMALL_COURSE)
    tactician("enroll", "new")
    shutil.copy(path, "early.db")
    serve(path, lambda: work(path, "new"))
    shutil.copy("early.db", path)
    for _ in range(4):
        serve(path)
    held = backed_up(path, "SELECT id || ' ' || stage FROM participants")
    assert held == ["ann enrolled", "new done", "new enrolled", "new enrolled"]


def test_withdraw_erases_the_person_from_them_and_names_what_was_made_from_them(path, tactician):
    serve(path, lambda: work(path, "ann", lambda state: WORDS))
    serve(path, lambda: work(path, "007"))
    tactician("export", "out", "--study", rolling_backups(path)[0])
    assert len(holding(backup_folder(path), WORDS)) == 2
    shown = tactician("withdraw", "ann", "--yes").stdout
    assert not holding(path.parent, WORDS) and not holding(path.parent, '"ann"')
    assert "/out" in shown and "-rolling-" not in shown
    assert backed_up(path, "SELECT group_concat(id) FROM participants") == ["007", "007"]
    assert stored_events(rolling_backups(path)[-1], "007") == stored_events(path, "007")


def test_they_hold_no_invited_person_who_may_yet_decline(path):
    with Study.open(path) as study, study.writing() as db:
        db.execute("UPDATE participants SET invitation = 1 WHERE id = 'ann'")
    serve(path)
    assert backed_up(path, "SELECT group_concat(id) FROM participants") == ["007"]
