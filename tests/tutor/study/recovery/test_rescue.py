"""Whichever page is damaged, `rescue` gives a study that works, and owns up to all that it lacks."""

import json
import random
import shutil
from pathlib import Path

import pytest

from tests.mishaps import another_program, crash_in_mid_commit, holding, sql_value
from tests.students import ROOT, work, write_policy
from tutor.course.protocol_file import load_protocol
from tutor.export.frames import study_frames
from tutor.export.manifest import manifest
from tutor.study.people.links import note_address
from tutor.study.people.log import read_exchanges
from tutor.study.people.participants import everyone
from tutor.study.recovery.lost_rows import LOST_TEXT
from tutor.study.recovery.rescue import rescue
from tutor.study.storage.study import Study

PAGE = 4096


@pytest.fixture
def busy(path, tactician):
    """A study of two phases, from which someone has withdrawn."""
    tactician("enroll", "gone", "cy", "dee", "unstarted")
    for name in ("ann", "gone", "007"):
        work(path, name, lambda state, name=name: f"words of {name}")
    tactician("mode", "learned", write_policy("policy.json"))
    work(path, "cy")
    work(path, "dee", until=lambda state: state.decisions > 1)
    tactician("backup", "far/backup.db")
    Path("far").rename("unknown")
    tactician("withdraw", "gone", "--yes")
    return path


def logs(path):
    with Study.open(path) as study:
        study.verify()
        return {
            who.id: ((who.phase, who.arm), who.policy, read_exchanges(study, who)) for who in everyone(study)
        }


def each_page_spoiled(path):
    whole = path.read_bytes()
    for at in range(0, len(whole), PAGE):
        filler = random.Random(at).randbytes(PAGE) if at // PAGE % 2 else bytes(PAGE)
        path.write_bytes(whole[:at] + filler + whole[at + PAGE :])
        yield path.with_name("out") / f"{at // PAGE + 1}.db"


def test_one_bad_page_costs_only_what_is_listed(busy, small_course):
    before, intact = logs(busy), 0
    for target in each_page_spoiled(busy):
        report = rescue(busy, target, lambda: [small_course], load_protocol)
        after = logs(target)
        assert set(after) == set(before), target
        for name, (arm, policy, exchanges) in before.items():
            kept = report.cut.get(name, (len(exchanges),))[0]
            if LOST_TEXT not in str(after[name]):
                assert after[name][2] == exchanges[:kept], (target, name)
            else:
                assert "tutor's texts are lost" in str(report.losses)
            assert after[name][:2] == (arm, policy), (target, name)
        intact += not report.cut
        with Study.open(target) as study:
            assert manifest(study) and len(study_frames(study, features=False)["participants"]) == 5
    assert intact > 10 and not holding(target.parent, "words of gone")


def test_with_a_backup_beside_it_no_answer_is_lost_and_nobody_comes_back(busy, small_course):
    before = logs(busy)
    shutil.copy("unknown/backup.db", busy.parent)
    for target in each_page_spoiled(busy):
        assert not rescue(busy, target, None, None).cut
        assert logs(target) == before, target
    assert not holding(target.parent, "words of gone")


def test_a_format_1_study(tmp_path, small_course):
    released = ROOT / "tests" / "format_1" / "study.db"
    before, path = logs(shutil.copy(released, tmp_path / "whole.db")), Path(shutil.copy(released, tmp_path))
    data = path.read_bytes()
    path.write_bytes(data[: -3 * PAGE] + bytes(PAGE) + data[-2 * PAGE :])
    report = rescue(path, tmp_path / "new.db", None, None)
    after = logs(tmp_path / "new.db")
    assert 0 < len(report.cut) < 4
    for name, (_, _, exchanges) in before.items():
        assert after[name][2] == (exchanges[: len(after[name][2])] if name in report.cut else exchanges)


@pytest.mark.parametrize("page", [0, 1, 4, -1])
def test_a_format_2_study_takes_its_lost_rows_from_a_backup(tmp_path, page):
    released = ROOT / "tests" / "format_2" / "study.db"
    before, path = logs(shutil.copy(released, tmp_path / "whole.db")), tmp_path / "damaged.db"
    data = released.read_bytes()
    at = page * PAGE % len(data)
    path.write_bytes(data[:at] + bytes(PAGE) + data[at + PAGE :])
    rescue(path, tmp_path / "new.db", None, None)
    assert logs(tmp_path / "new.db") == before


def test_the_command_lists_the_loss_and_the_student_goes_on_after_a_restore(busy, tactician):
    data = busy.read_bytes()
    at = data.index(b'"ans","words of 007') // PAGE * PAGE
    busy.write_bytes(spoiled := data[:at] + bytes(PAGE) + data[at + PAGE :])
    assert "tactician rescue" in tactician("status", ok=False).stderr
    assert "Lost: the log of 007 after entry" in tactician("rescue", "new.db").stdout
    assert busy.read_bytes() == spoiled
    assert "007" in {
        json.loads(line)["student"] for line in Path("new-leftovers.jsonl").read_text().splitlines()
    }
    tactician("restore", "new.db")
    work(busy, "007")
    assert sql_value(busy, "SELECT stage FROM participants WHERE id = '007'") == "done"
    assert "new-leftovers.jsonl" in tactician("withdraw", "007", "--yes").stdout


def test_a_file_that_is_cut_short_and_a_copy_from_mid_commit(busy, tactician):
    Path("short.db").write_bytes(busy.read_bytes()[: -PAGE - 100])
    crash_in_mid_commit(busy)
    for name in ("short.db", shutil.copy(busy, "torn.db")):
        assert "Rescued 5 participants" in tactician("rescue", f"new-{name}", "--study", name).stdout
        tactician("status", "--study", f"new-{name}")
    assert "Nothing is lost" in tactician("rescue").stdout


def test_a_lost_course_is_replaced_by_the_unit_that_the_study_taught(tactician):
    tactician("init", "--protocol", "lab")
    path = Path("logs/study.db")
    course = sql_value(path, "SELECT value FROM settings WHERE name = 'course'")
    with another_program(path, "UPDATE settings SET value = '{' WHERE name = 'course'"):
        pass
    assert "Nothing is lost" in (shown := tactician("rescue", "new.db").stdout), shown
    assert sql_value("new.db", "SELECT value FROM settings WHERE name = 'course'") == course


def test_a_file_that_is_no_study(tactician):
    Path("notes.db").write_bytes(random.Random(1).randbytes(20 * PAGE))
    assert "nothing of a Tactician study" in tactician("rescue", "--study", "notes.db", ok=False).stderr


def test_a_study_that_was_served_is_not_taken_for_damaged(path, tactician):
    with Study.open(path) as study:
        note_address(study, "https://lab.example")
    tactician("amend", "--why", "a new judge", "--yes")
    assert "Nothing is lost" in tactician("rescue", "new.db").stdout
    assert (
        sql_value("new.db", "SELECT value FROM settings WHERE name = 'web_address'") == "https://lab.example"
    )
