import json

import pytest

from policies.runtime.tactics import Always
from tests.students import SMALL_COURSE, work
from tutor.study.people.participants import find
from tutor.study.people.progress import overview
from tutor.study.storage.study import Study


def ids(tactician):
    return [who["id"] for who in json.loads(tactician("status", "--json").stdout)["participants"]]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("ANN", "already enrolled"), ("new", "listed twice"), ("a@b.org", "pseudonym"), ("=1+1", "pseudonym")],
)
def test_enrolment_is_all_or_nobody(path, tactician, name, cause):
    assert cause in tactician("enroll", "new", name, ok=False).stderr
    assert ids(tactician) == ["ann", "007"]


def test_a_roster_can_be_given_again_when_it_has_grown(path, tactician, tmp_path):
    (tmp_path / "class.csv").write_text("Name;ID\nAda Example;007\nBo Example;008\n")
    tactician("enroll", "--roster", "class.csv")
    assert ids(tactician) == ["ann", "007", "008"]
    assert b"Example" not in path.read_bytes()


def test_real_and_simulated_students_never_share_a_study(path, tactician):
    assert "never mixes" in tactician("simulate", "--students", 1, ok=False).stderr
    tactician("init", "--content", SMALL_COURSE, "--study", "sim.db")
    tactician("simulate", "--students", 1, "--study", "sim.db")
    assert "never mixes" in tactician("enroll", "ann", "--study", "sim.db", ok=False).stderr


def test_status_flags_the_stuck_and_the_idle(path, monkeypatch):
    monkeypatch.setattr("tutor.study.session.tactics_for", lambda study, who: Always("elicit"))
    work(path, "ann", lambda state: "", until=lambda state: state.misses_in_a_row >= 6)
    with Study.open(path) as study:
        last = find(study, "ann").last_active
        for silence, idle in [(60, False), (900, True)]:
            ann, unstarted = overview(study, last + silence)["participants"]
            assert (ann["stuck"], ann["idle"], ann["silent_seconds"]) == (True, idle, silence)
            assert (unstarted["stuck"], unstarted["idle"], unstarted["stage"]) == (False, False, "enrolled")


@pytest.mark.parametrize("command", [["transcript", "ann"], ["review"]])
def test_typed_control_characters_do_nothing_in_the_researchers_terminal(path, tactician, command):
    work(path, "ann", lambda state: "\x1b]0;title\x07\x9b2J\u202e[bold]x")
    shown = tactician(*command).stdout
    assert r"\x1b]0;title\x07\x9b2J\u202e[bold]x" in shown
    assert not set(shown) & set("\x1b\x07\x9b\u202e")


def test_review_lists_unclear_and_common_wrong_answers_by_step(path, tactician):
    for name, lines in [("ann", iter(["zxcv", "9 A"] * 99)), ("007", iter(["9 A"] * 99))]:
        work(
            path,
            name,
            lambda state, lines=lines: next(lines) if state.mode == "testing" else "",
            until=lambda state: state.item.id == "pretest:test/heater/power",
        )
    [step] = json.loads(tactician("review", "--json").stdout)["steps"]
    assert step["step"] == "test/heater/current"
    assert (step["unclear"], step["wrong"]) == (
        [{"text": "zxcv", "students": 1}],
        [{"text": "9 A", "students": 2}],
    )


def test_status_sets_the_finishers_against_the_plan(tactician):
    tactician("init", "--content", SMALL_COURSE, "--students", 40)
    tactician("enroll", "ann", "bob")
    tactician("enroll", "me", "--pilot")
    for name in ("ann", "me"):
        work("logs/study.db", name)
    work("logs/study.db", "bob", until=lambda state: state.stage == "posttest")
    assert "Finishers in this round: 1 of 40 planned." in tactician("status").stdout


def test_a_list_to_pay_names_the_finishers_whose_invitation_is_unknown(path, tactician):
    tactician("invite")
    tactician("enroll", "late")
    work(path, "late")
    listed = tactician("status", "--finished", "--invitation", 1)
    assert (listed.stdout, listed.stderr) == ("", "Not listed, as their invitation is unknown: late.\n")
    assert "no invitation 2" in tactician("status", "--finished", "--invitation", 2, ok=False).stderr
    assert "go with --finished" in tactician("status", "--invitation", 1, ok=False).stderr
