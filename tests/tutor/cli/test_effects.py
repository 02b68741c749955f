import json
from pathlib import Path

import pandas as pd


def test_a_shallow_tell_lifts_the_next_answer_and_lowers_the_post_test(tactician):
    Path("shallow.py").write_text(
        "from tutor.simulation.families.gradual import ShallowTell\n"
        "class Quick(ShallowTell):\n    pace, strength = 1.5, 0.9\n"
    )
    tactician("init", "--protocol", "lab", "--seed", 1)
    tactician("simulate", "--students", 80, "--learner", "shallow.py:Quick")
    found = json.loads(tactician("effects", "--json").stdout)["effects"]
    overall = {each["outcome"]: each for each in found if each["kind"] == "elicit_tell" and not each["by"]}
    assert overall["next_answer"]["effect"] > 0 > overall["posttest"]["high"]

    printed = " ".join(tactician("effects", "--by", "kc_pretest", "--out", "paper").stdout.split())
    assert "need not be learning" in printed and "kc_pretest" in printed and "simulated" in printed
    assert Path("logs/study-effects.html").read_text().count("<svg") == 1
    assert pd.read_csv("paper/effects.csv")["Effect"][0] == found[0]["effect"]
