"""A withdrawal erases a participant, and tells the truth about what is left."""

import json
import shutil
from itertools import count
from pathlib import Path

import pytest

from policies.errors import UserError
from tests.mishaps import a_long_read, contents, die, holding, in_child, killed_at
from tests.students import SMALL_COURSE, stored_events, work
from tutor.cli.destinations import record
from tutor.cli.sources import study_export
from tutor.export.folder import export
from tutor.study.people.participants import enroll
from tutor.study.privacy import copies
from tutor.study.privacy.withdrawal import has_withdrawn
from tutor.study.storage.study import Study

NAME, WORDS = "zq81xk", "my secret words"


@pytest.fixture
def withdraw(path, tactician):
    """Enrols someone who then works, and gives the command that withdraws them."""
    tactician("export", "before-they-came")
    tactician("enroll", NAME)
    work(path, NAME, lambda state: WORDS)
    work(path, "ann")
    return lambda name=NAME, **options: tactician("withdraw", name, "--yes", **options).stdout


def test_it_erases_the_bytes_and_names_the_copies(path, tactician, withdraw):
    kept = stored_events(path, "ann")
    tactician("export", "with-them")
    tactician("backup", "copy.db")
    assert holding(path.parent, NAME) == holding(path.parent, WORDS) == {path}
    shown = withdraw()
    assert holding(path.parent, NAME) == holding(path.parent, WORDS) == set()
    assert "with-them" in shown and "copy.db" in shown and "before-they-came" not in shown
    assert stored_events(path, "ann") == kept
    assert "not enrolled" in tactician("session", NAME, ok=False).stderr
    with Study.open(path) as study:
        assert has_withdrawn(study, NAME.upper()) and not has_withdrawn(study, "ann")


def test_it_asks_first(path, tactician):
    tactician("withdraw", "ann", input="n\n", ok=False)
    assert len(json.loads(tactician("status", "--json").stdout)["participants"]) == 2


def test_under_a_reader_it_erases_the_rows_and_owns_up_to_the_bytes(path, tactician, withdraw, monkeypatch):
    monkeypatch.setattr(copies, "SCRUB_SECONDS", 0)
    with a_long_read(path):
        assert "another program is reading" in tactician("withdraw", NAME, "--yes", ok=False).stderr
        assert NAME not in tactician("status").stdout
    assert "Finished an earlier withdrawal" in withdraw()
    assert not holding(path.parent, WORDS)


def test_killed_at_any_step_it_can_be_finished_and_a_mistyped_id_still_fails(path, tactician, withdraw):
    tactician("backup", "copy.db")
    before = path.read_bytes()
    for step in count(0, 2):
        path.write_bytes(before)
        killed = killed_at(step, withdraw)
        assert "not enrolled" in tactician("withdraw", "zq81", ok=False).stderr
        with Study.open(path) as study:
            erased = has_withdrawn(study, NAME)
        assert "copy.db" in withdraw(ok=not erased)
        assert not holding(path.parent, WORDS)
        if not killed:
            break
    assert step > 4


def test_what_a_killed_export_left_is_removed(path, tmp_path, withdraw):
    def killed_export():
        with Study.open(path) as study:
            export(study, tmp_path / "far" / "out", progress=lambda done, total: done == total and die())

    in_child(killed_export)
    assert contents(tmp_path / "far")
    assert "not there now" in withdraw()
    assert not list((tmp_path / "far").iterdir())


def test_an_export_that_is_running_is_named_and_never_appears(path, tmp_path, withdraw):
    shown = []
    with Study.open(path) as study, pytest.raises(UserError, match="has withdrawn"):
        export(study, tmp_path / "out", progress=lambda done, total: done == 1 and shown.append(withdraw()))
    assert str(tmp_path / "out") in shown[0]
    assert not holding(tmp_path, WORDS)


def test_a_backups_name_that_was_used_twice_is_named_twice(path, tactician, withdraw):
    tactician("backup", "copy.db")
    Path("copy.db").rename("monday")
    tactician("backup", "copy.db")
    shown = withdraw()
    assert shown.count("copy.db") == 2 and "monday" in shown


def test_copies_made_by_hand_beside_the_study_are_found(path, tactician, withdraw):
    shutil.copy(path, path.with_name("study (1).db"))
    tactician("init", "--content", SMALL_COURSE, "--study", "logs/other.db")
    tactician("enroll", NAME, "--study", "logs/other.db")
    shown = withdraw()
    assert "study (1).db" in shown and "other.db" not in shown


@pytest.mark.parametrize("source", ["logs/study.db", "far/copy.db", "far/out", "far/out/decisions.csv"])
def test_what_is_made_from_any_source_is_named(path, tactician, withdraw, source):
    tactician("backup", "far/copy.db")
    tactician("export", "far/out")
    record({"report": Path("made.html")}, [NAME], [Path(source)], Path("not-this-study.db"))
    assert "made.html" in withdraw()


def test_a_table_on_its_own_counts_if_all_its_students_are_the_studys(path, withdraw):
    record({"report": Path("ours.html")}, [NAME, "ann"], [Path("table.csv")], path)
    record({"report": Path("foreign.html")}, [NAME, "stranger"], [Path("table.csv")], path)
    assert "ours.html" in (shown := withdraw()) and "foreign.html" not in shown


def test_nothing_is_made_from_an_export_that_holds_someone_who_withdrew(path, tactician, withdraw):
    tactician("export", "out")
    withdraw()
    with pytest.raises(UserError, match="has withdrawn"):
        record({"report": Path("made.html")}, ["1:ann", f"2:{NAME}"], [Path("table.csv"), Path("out")], path)


def test_an_old_copy_that_is_moved_into_place_is_pointed_out(path, tactician, withdraw, caplog):
    tactician("backup", "copy.db")
    withdraw()
    Path("copy.db").replace(path)
    tactician("status")
    assert f"tactician withdraw {NAME}" in caplog.text


@pytest.mark.parametrize("copy", ["backup", "backup, moved", "by hand", "the study is gone"])
def test_an_older_copy_gives_none_of_their_data(path, tactician, withdraw, copy, caplog, monkeypatch):
    Path("far").mkdir()
    shutil.copy(path, "far/copy.db") if copy == "by hand" else tactician("backup", "far/copy.db")
    place = Path("far").rename("further" if copy == "backup, moved" else "far").resolve()
    withdraw()
    if copy == "the study is gone":
        path.unlink()
    monkeypatch.chdir(place)
    tactician("export", "out", "--study", "copy.db")
    tactician("backup", "out/second.db", "--study", "copy.db")
    tactician("rescue", "out/third.db", "--study", "copy.db")
    assert holding("out", NAME) == holding("out", WORDS) == set() and holding("out", "ann")
    for options in ([], ["--json"], ["--finished"]):
        shown = tactician("status", *options, "--study", "copy.db").stdout
        assert "ann" in shown and NAME not in shown
    assert "withdrawn" in tactician("transcript", NAME, "--study", "copy.db", ok=False).stderr
    assert f"{NAME} withdrew" in caplog.text
    assert set(study_export(Path("copy.db")).frames["participants"].student) == {"ann", "007"}


def test_a_withdrawal_under_format_1_takes_nobody_out_of_another_study(path, tactician, withdraw):
    with Study.open(path) as study, study.writing() as db:
        db.execute("INSERT INTO withdrawn VALUES ('number 4', '[]')")  # as an upgrade marks a gap
    withdraw()
    tactician("init", "--content", SMALL_COURSE, "--study", "other.db")
    tactician("enroll", "a", "b", "c", "d", "--study", "other.db")
    assert len(study_export(Path("other.db")).frames["participants"]) == 4


def test_one_who_came_back_is_exported_until_they_withdraw_again(path, tactician, withdraw):
    withdraw()
    with Study.open(path) as study:
        enroll(study, [(NAME, False)])
    tactician("backup", "copy.db")
    tactician("export", "first", "--study", "copy.db")
    assert "/first" in withdraw()
    tactician("export", "second", "--study", "copy.db")
    assert holding("first", NAME) and not holding("second", NAME)


def test_a_withdrawal_from_a_copy_leaves_the_study_whole(path, tactician, withdraw):
    tactician("withdraw", NAME, "--yes", "--study", shutil.copy(path, path.with_name("trial.db")))
    tactician("export", "out")
    assert holding("out", NAME)
