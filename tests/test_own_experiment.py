"""A researcher's own experiment, with the installed commands and files of their own."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import yaml

from tests.students import ROOT, TACTICIAN, read_csv

STUDENT = """
class LovesStories:
    def __init__(self, opportunities, rng):
        self.rng, self.skill = rng, {kc: rng.uniform(0.1, 0.3) for kc in opportunities}
    def answer(self, kcs, stage):
        return self.rng.random() < self.skill[kcs[0]]
    def learn(self, kcs, action, correct, difficulty):
        return 30.0
    def rest(self, hours):
        pass
    def decided(self, kind, kcs, action):
        self.skill[kcs[0]] += 0.11 * (action == "story")

class Rules:
    def choose(self, kind, kcs, features, history):
        return {"rule": 0.9, "plain": 0.1} if kind == "framing" else None
"""


def write_course(folder):
    def question(kc, n):
        ask, number = {
            "MEAN": (f"What is the mean of {n} and {n + 20}?", n + 10),
            "RANGE": (f"What is the range of 100 and {n + 140}?", n + 40),
        }[kc]
        return {"id": f"{kc.lower()}-{n}", "kcs": [kc], "ask": ask, "number": str(number)}

    say = {
        "framing": {"plain": "Here is the next.", "story": "Picture a market.", "rule": "Recall the rule."}
    }
    extra = {"difficulty": 0.5, "say": say, "tell": "Work it out in two steps.", "hint": "Use both numbers."}
    kcs = ("MEAN", "RANGE")
    files = {
        "course": {"format": 1, "title": "Statistics", "problems": ["sums"]},
        "kcs": {kc: {"name": kc.title(), "kind": "skill", "statement": "It sums data up."} for kc in kcs},
        "problems/sums": {
            "id": "sums",
            "title": "Sums",
            "difficulty": 0.5,
            "statement": "Describe the data.",
        },
        "test": [
            {"id": "t", "statement": "Data.", "parts": [question(k, n) for n in range(20, 30) for k in kcs]}
        ],
    }
    files["course"]["decisions"] = {"framing": list(say["framing"])}
    files["problems/sums"]["solve"] = [question(kc, n) | extra for n in range(1, 7) for kc in kcs]
    (folder / "problems").mkdir(parents=True)
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(json.loads(json.dumps(content)), sort_keys=False))


def test_a_three_way_decision_is_learned_and_confirmed_against_a_python_policy_and_a_control(tmp_path):
    def tactician(line):
        done = subprocess.run([*TACTICIAN, *line.split()], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    write_course(tmp_path / "statistics")
    (tmp_path / "mine.py").write_text(STUDENT)
    tactician("init --content statistics --decide framing --students 60 --seed 1")
    tactician("simulate --students 60 --learner mine.py:LovesStories")
    assert json.loads(tactician("train --json"))["verdict"] == "better"
    tactician("mode split policy-1 mine.py:Rules --control coin --students 60")
    tactician("simulate --students 60 --learner mine.py:LovesStories")
    comparisons = json.loads(tactician("results --json --no-report"))["comparisons"]
    found = {(each["learned"]["ran"], each["random"]["ran"]): each["finding"] for each in comparisons}
    assert (found["policy-1", "coin"], found["policy-2", "policy-1"]) == ("higher", "lower")

    tactician("export out")
    arms = {row["student"]: row["policy"] for row in read_csv(tmp_path / "out/participants.csv")}
    framed = [row for row in read_csv(tmp_path / "out/decisions.csv") if row["kind"] == "framing"]
    stories = [row["action"] == "story" for row in framed if arms[row["student"]] == "policy-1"]
    assert sum(stories) > 0.7 * len(stories)
    assert {row["policy"] for row in framed if arms[row["student"]] == "policy-2"} == {"Rules"}


def test_a_plan_varies_the_declared_decision_and_measures_a_python_policy_on_it(tactician):
    write_course(Path("statistics"))
    Path("mine.py").write_text(STUDENT)
    line = "plan --content statistics --decide framing --learner mine.py:LovesStories --policy mine.py:Rules"
    found = json.loads(tactician(*line.split(), "--students=60", "--studies=2", "--jobs=1", "--json").stdout)
    (size,) = found["sizes"]
    over_coin, over_rules = (each["gain"]["value"] for each in size["comparisons"])
    assert size["better"]["value"] == 1 and over_rules > over_coin + 0.05 > 0.15


def test_the_manuals_page_runs_as_written(tactician):
    page = (ROOT / "docs" / "experiment.md").read_text()
    for name, code in re.findall(r"as `(\w+\.py)`:\s+```python\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(code)
    said = [tactician(*shlex.split(line), input="").stdout for line in re.findall(r"\$ tactician (.*)", page)]
    assert "HelpTheStruggling" in said[-1] and "example" in said[-1]
    assert 'policy-1: verdict "better"' in said[-3]
