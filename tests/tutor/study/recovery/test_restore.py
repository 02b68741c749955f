import json
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.mishaps import a_long_read, contents, crash_in_mid_commit, holding, sql_value
from tests.students import SMALL_COURSE, stored_events, work, write_policy
from tutor.study.people.codes import matches
from tutor.study.session import Tutor
from tutor.study.storage.study import Study


def new_code(tactician, name):
    return json.loads(tactician("codes", name, "--json").stdout)["codes"][0]["code"]


def opens(path, code):
    return matches(code, sql_value(path, "SELECT code_hash FROM participants WHERE id = 'ann'"))


def status(tactician):
    return json.loads(tactician("status", "--json").stdout)


def test_it_keeps_the_present_file_and_carries_withdrawals_codes_and_copies_over(path, tactician):
    new_code(tactician, "ann")
    work(path, "007", lambda state: "my secret words")
    work(path, "ann", until=lambda state: state.stage == "training")
    tactician("backup", "backup.db")
    work(path, "ann")
    tactician("withdraw", "007", "--yes")
    code, later = new_code(tactician, "ann"), stored_events(path, "ann")
    tactician("export", "made-since")
    backup = Path("backup.db").read_bytes()

    shown = tactician("restore", "backup.db").stdout
    [kept] = path.parent.glob("*before-restore*")
    assert "later work of 1 participant: ann" in shown and kept.name in shown
    assert stored_events(kept, "ann") == later
    assert stored_events(path, "ann") == stored_events("backup.db", "ann")
    assert Path("backup.db").read_bytes() == backup
    assert opens(path, code)
    assert status(tactician)["withdrawn"] == 1 and not holding(path.parent, "my secret words")
    shown = tactician("withdraw", "ann", "--yes").stdout
    assert "made-since" in shown and kept.name in shown and "backup.db" in shown


def wipe_the_start(path):
    with path.open("r+b") as file:
        file.write(bytes(4096))


@pytest.mark.parametrize(
    "mishap", [Path.unlink, wipe_the_start, crash_in_mid_commit, lambda path: os.truncate(path, 0)]
)
def test_a_withdrawal_outlasts_the_loss_of_the_study(path, tactician, mishap):
    tactician("backup", "backup.db")
    tactician("withdraw", "007", "--yes")
    mishap(path)
    tactician("restore", "backup.db")
    assert [who["id"] for who in status(tactician)["participants"]] == ["ann"]


def test_a_newer_file_keeps_its_own_codes(path, tactician):
    new_code(tactician, "ann")
    shutil.copy(path, "older.db")
    code = new_code(tactician, "ann")
    tactician("backup", "newer.db")
    Path("older.db").replace(path)
    tactician("restore", "newer.db")
    assert opens(path, code)


def test_a_refusal_changes_nothing(path, tactician, tmp_path):
    work(path, "ann")
    tactician("backup", "good.db")
    tactician("init", "--content", SMALL_COURSE, "--study", "other.db")
    Path("cut.db").write_bytes(Path("good.db").read_bytes()[:-8192])
    Path("garbled.db").write_bytes(Path("good.db").read_bytes().replace(b'["in",', b'["xx",'))
    Path("text.db").write_text("notes")
    before = contents(tmp_path)
    causes = {"other.db": "another study", "cut.db": "damaged", "garbled.db": "damaged", path: "itself"}
    for backup, cause in (causes | {"text.db": "not a Tactician study", "none.db": "no backup"}).items():
        assert cause in tactician("restore", backup, ok=False).stderr
    with Study.open(path) as study, Tutor(study).session("ann"):
        assert "is using it" in tactician("restore", "good.db", ok=False).stderr
    assert contents(tmp_path) == before


def test_a_replaced_link_and_a_revoked_invitation_stay_so(path, tactician):
    def run(*statements):
        with Study.open(path) as study, study.writing() as db:
            for statement in statements:
                db.execute(statement)

    run(
        "UPDATE participants SET link_hash = 'leaked' WHERE id = 'ann'",
        "INSERT INTO invitations (token_hash, role, made) VALUES ('x', 'participant', 1)",
    )
    tactician("backup", "backup.db")
    run("UPDATE participants SET link_hash = 'new' WHERE id = 'ann'", "UPDATE invitations SET revoked = 2")
    tactician("restore", "backup.db")
    assert sql_value(path, "SELECT max(link_hash) || max(revoked) FROM participants, invitations") == "new2.0"


def test_it_names_the_changes_that_it_undoes(path, tactician, small_folder):
    work(path, "ann", lambda state: "some unclear words")
    tactician("exclude", "007", "--why", "before the backup")
    tactician("backup", "backup.db")
    tactician("mark", input="wrong\n")
    key = small_folder / "test.yaml"
    key.write_text(key.read_text().replace("V/R in A", "2*V/R in A"))
    tactician("amend", small_folder, "--why", "a wrong key", "--yes")
    tactician("exclude", "ann", "--why", "careless")
    tactician("mode", "learned", write_policy("policy.json"))
    tactician("close")
    shown = tactician("restore", "backup.db").stdout
    assert re.findall(r"Undone: (\w+)", shown) == ["mark", "amend", "exclude", "phase", "close", "the"]
    assert "exclude ann" in shown and "a wrong key" in shown and "policy-1" in shown


def test_a_program_that_has_the_study_open_reads_on_in_the_restored_one(path, tactician):
    tactician("backup", "backup.db")
    tactician("enroll", "later")
    with a_long_read(path) as reader:
        tactician("restore", "backup.db")
        tactician("enroll", "after")
        assert reader("SELECT max(id) FROM participants") == "[('later',)]"
        reader("COMMIT")
        assert reader("SELECT id FROM participants WHERE number > 2") == "[('after',)]"
        # It is killed here, so that only the log has the restore.
    assert [who["id"] for who in status(tactician)["participants"]] == ["ann", "007", "after"]
