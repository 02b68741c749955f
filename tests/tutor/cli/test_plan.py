import json

import pytest

from tests.students import SMALL_COURSE

LEARNER = """
class Listener:
    def __init__(self, opportunities, rng):
        self.rng, self.skill = rng, dict.fromkeys(opportunities, 0.0)
    def answer(self, kcs, stage):
        return self.rng.random() < self.skill[kcs[0]]
    def learn(self, kcs, action, correct, difficulty):
        self.skill[kcs[0]] += 0.19 * (action == "tell")
        return 30.0
    def rest(self, hours):
        pass
"""


def test_a_researchers_own_model_gets_its_gain_and_a_cohort_size(tactician, tmp_path, browser_faults):
    (tmp_path / "mine.py").write_text(LEARNER)
    options = ["--content", SMALL_COURSE, "--students", "60, 40", "--studies", 3, "--jobs", 1]
    plan = json.loads(tactician("plan", "--learner", "mine.py:Listener", *options, "--json").stdout)
    assert [size["students"] for size in plan["sizes"]] == [40, 60]
    assert plan["sizes"][1]["gain"]["value"] == pytest.approx(0.45, abs=0.12)
    assert (plan["enough"], plan["possible_gain"]) == (40, None)
    assert plan["sizes"][1]["power"]["value"] > 0.8
    assert plan["sizes"][1]["round_two"] <= 60
    assert not browser_faults(tmp_path / plan["report"])
    assert not (tmp_path / "logs").exists()


def test_with_no_effect_no_size_is_enough(tactician):
    options = ["--content", SMALL_COURSE, "--students", 20, "--studies", 2, "--jobs", 1]
    said = " ".join(tactician("plan", "--learner", "no-effect", *options).stdout.split())
    assert "Nor is it clear that there is a gain" in said
    assert "simulated" in said


@pytest.mark.parametrize("sizes", ["5", "many", "64,1e9", ""])
def test_impossible_sizes_are_refused(tactician, sizes):
    assert "whole numbers from 20" in tactician("plan", "--students", sizes, ok=False).stderr


def test_a_total_is_shared_between_the_rounds_among_the_arms_that_will_run(tactician, tmp_path):
    (tmp_path / "mine.py").write_text(LEARNER)
    options = [
        "--content",
        SMALL_COURSE,
        "--learner",
        "mine.py:Listener",
        "--studies",
        3,
        "--jobs",
        1,
        "--json",
    ]
    arms = ["--control", "coin", "--control", "tell"]
    plan = json.loads(tactician("plan", "--total", 80, "--students", "20,60", *arms, *options).stdout)
    assert [(size["students"], size["students_after"]) for size in plan["sizes"]] == [(20, 60), (60, 20)]
    assert plan["best"]["round_one"] + plan["best"]["round_two"] == 80
    coin, tell = plan["sizes"][1]["comparisons"]
    assert coin["round_two_low"] <= coin["round_two"] <= (coin["round_two_high"] or 10**6)
    assert (tell["against"], tell["round_two"]) == ("tell", None)  # these students learn only from tells


def test_a_policy_in_python_can_be_planned_against_a_control(tactician, tmp_path, browser_faults):
    (tmp_path / "mine.py").write_text(LEARNER + "class Teller:\n  def choose(*_): return {'tell': 1}")
    options = [
        "--content",
        SMALL_COURSE,
        "--learner",
        "mine.py:Listener",
        "--studies",
        2,
        "--jobs",
        1,
        "--json",
    ]
    arms = ["--no-policy", "--policy", "mine.py:Teller", "--control", "elicit"]
    plan = json.loads(tactician("plan", "--total", 40, *arms, *options).stdout)
    [size] = plan["sizes"]
    assert size["better"] is None and size["gain"]["value"] > 0.8 and size["round_two"] < 40
    assert not browser_faults(tmp_path / plan["report"])


def test_students_can_be_made_like_those_of_an_export(tactician, tmp_path):
    traits = "prior, spread, pace, seconds = 0.2, 1.0, 1.5, (200, 150, 300)"
    source = f"from tutor.simulation.families import Fading\nclass Apt(Fading):\n  {traits}"
    (tmp_path / "mine.py").write_text(source)
    tactician("init", "--content", SMALL_COURSE)
    tactician("simulate", "--students", 60, "--learner", "mine.py:Apt")
    tactician("export", "pilot")
    options = ["--content", SMALL_COURSE, "--students", 20, "--studies", 2, "--jobs", 1]
    like = json.loads(tactician("plan", "--like", "pilot", *options, "--json").stdout)["like"]
    observed, simulated = like["observed"], like["simulated"]
    assert observed["pre"] > 0.5 and observed["minutes"] > 25
    assert simulated["pre"] == pytest.approx(observed["pre"], abs=0.05)
    assert simulated["gain"] == pytest.approx(observed["gain"], abs=0.05)
    assert simulated["minutes"] == pytest.approx(observed["minutes"], rel=0.06)
    assert "this course and protocol lack" in tactician("plan", "--like", "pilot", ok=False).stderr
