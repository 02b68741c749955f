import hashlib
import json
from pathlib import Path

from tests.students import SMALL_COURSE, read_csv

PLAN = Path("logs/study-preregistration.md")


def deviations(tactician):
    (plan,) = json.loads(tactician("results", "--json", "--no-report").stdout)["preregistrations"]
    return plan["deviations"]


def test_the_plan_comes_from_the_settings_and_is_recorded_once(tactician):
    tactician("init", "--content", SMALL_COURSE)
    assert "needs a size" in tactician("preregister", ok=False).stderr
    tactician("mode", "--students", 64)
    options = ("--students", 56, "--control", "Tell", "--exclude", "fast,silent")
    tactician("preregister", *options)
    assert "already on record" in tactician("preregister", *options).stdout
    for words in ('"rules": 64', 'one policy and "always-tell": 56', "`fast`", "Nobody had started", "Holm"):
        assert words in PLAN.read_text()
    tactician("export", "out")
    (entry,) = (row for row in read_csv("out/audit.csv") if row["action"] == "preregister")
    assert hashlib.sha256(PLAN.read_bytes()).hexdigest()[:16] in entry["detail"]
    assert "takes fast" in tactician("preregister", "--exclude", "lazy", ok=False).stderr
    assert "left alone" in tactician("preregister", "--out", "logs/study.db", ok=False).stderr


def test_a_study_that_keeps_to_its_plan_has_no_deviation_and_a_later_plan_hides_none(tactician):
    tactician("init", "--content", SMALL_COURSE)
    tactician("mode", "split", "--no-policy", "--control", "elicit", "--control", "tell", "--students", 8)
    tactician("preregister")
    tactician("simulate", "--students", 8)
    assert deviations(tactician) == []
    tactician("simulate", "--students", 2)
    tactician("mode", "--students", 10)
    tactician("preregister")
    assert deviations(tactician) == [
        "Phase 2 was given 10 planned finishers, not 8.",
        "Phase 2 had 10 finishers, and 8 were planned.",
        "The plan was recorded again after students had started, 1 time.",
    ]
    assert len(list(PLAN.parent.glob("*preregistration*"))) == 2


def test_other_arms_and_an_unplanned_phase_are_deviations(tactician):
    tactician("init", "--content", SMALL_COURSE)
    tactician("preregister", "--students", 4)
    tactician("mode", "split", "--no-policy", "--control", "coin", "--control", "tell", "--students", 4)
    tactician("simulate", "--students", 4)
    tactician("mode", "random")
    assert deviations(tactician) == [
        'Phase 2 ran "always-tell" and "coin", in place of one policy and "coin".',
        'Phase 3, with "rules", was not in the plan.',
    ]
