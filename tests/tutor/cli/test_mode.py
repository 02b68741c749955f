import json
from pathlib import Path

import pytest

from tests.students import SMALL_COURSE, read_csv


def by_hand(feature, above):
    rule = {"type": "table", "features": [feature], "cutoffs": {feature: {"above": above}}}
    decision = {"actions": ["elicit", "tell"], "general": rule | {"policy": {"elicit": ["1"], "tell": ["0"]}}}
    head = {"format": "tactician-policy", "version": 2, "method": "by hand", "simulated": False}
    Path("p.json").write_text(json.dumps(head | {"decisions": {"elicit_tell": decision}}))
    return "p.json"


def test_it_warns_of_a_rule_that_never_fires_and_of_an_arm_like_a_control(tactician):
    tactician("init", "--protocol", "hour")
    said = tactician("mode", "split", by_hand("kc_progress", 0.9)).stderr
    assert "rule on kc_progress would never fire" in said and "nearly the same as always telling" in said
    assert not tactician("mode", "split", by_hand("step_difficulty", 0.4)).stderr


def test_it_warns_of_a_policy_that_was_trained_on_someone_since_excluded(tactician):
    tactician("init", "--content", SMALL_COURSE)
    tactician("simulate", "--students", 12)
    tactician("train")
    assert "excluded" not in tactician("mode", "split").stderr
    tactician("export", "out")
    tactician("train", "out", "--method", "mdp", "--features", "kc_steps", "--size", 1, "--out", "p.json")
    tactician("exclude", "sim-0003", "--why", "asleep")
    assert "trained on sim-0003, since excluded" in tactician("mode").stderr
    assert "trained on sim-0003, since excluded" in tactician("mode", "split", "p.json").stderr


def test_a_split_of_controls_alone_and_its_planned_size_are_on_record(tactician):
    tactician("init", "--content", SMALL_COURSE, "--students", 40)
    assert "2 to 12 arms" in tactician("mode", "split", "--no-policy", ok=False).stderr
    tactician("mode", "split", "--no-policy", "--control", "elicit", "--control", "tell", "--students", 60)
    phases = json.loads(tactician("mode", "--students", 80, "--json").stdout)["phases"]
    assert [phase["planned"] for phase in phases] == [40, 80]
    assert [run["policy"] for run in phases[1]["runs"]] == ["always-elicit", "always-tell"]
    tactician("export", "out")
    assert "80 finishers, in place of 60" in read_csv("out/audit.csv")[-1]["detail"]


def test_a_split_takes_the_size_that_was_preregistered(tactician):
    tactician("init", "--content", SMALL_COURSE, "--students", 40)
    tactician("preregister", "--students", 70, "--policies", 0, "--control", "coin", "--control", "tell")
    assert (
        "planned for 70"
        in tactician("mode", "split", "--no-policy", "--control", "coin", "--control", "tell").stdout
    )


def test_a_plan_that_follows_the_data_does_not_ease_the_verdict(tactician):
    tactician("init", "--content", SMALL_COURSE, "--students", 24, "--explore", "kc_progress")
    levels = []
    for planned in (24, 48):
        tactician("mode", "--students", planned)
        tactician("simulate", "--students", 24)
        levels.append(json.loads(tactician("train", "--json").stdout)["held_out"]["level"])
    assert levels[0] == 0.025 and levels[1] < 0.001


@pytest.mark.parametrize("features", ["kc_progress", "Kc_Progress, step_difficulty"])
def test_round_one_explores_only_the_named_questions_at_thresholds_that_it_reaches(tactician, features):
    tactician("init", "--protocol", "hour", "--explore", features)
    tactician("simulate", "--students", 12)
    tactician("export", "out")
    rules = [(row["rule"].split(), row) for row in read_csv("out/decisions.csv") if " if " in row["rule"]]
    assert {rule[2] for rule, _ in rules} == set(features.lower().split(", "))
    assert 0.3 < sum(float(row[rule[2]]) > float(rule[4]) for rule, row in rules) / len(rules) < 0.7


def test_an_unknown_question_is_refused(tactician):
    assert "Did you mean kc_progress" in tactician("init", "--explore", "kc_progres", ok=False).stderr
    assert not Path("logs").exists()
