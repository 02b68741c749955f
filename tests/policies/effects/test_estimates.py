import io
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from policies.effects import analyse
from policies.effects.estimates import Split
from policies.effects.regression import holm
from policies.errors import UserError
from policies.runtime.tactics import Always, Choice, Coin
from policies.tables import Log, combine, complete
from tests.policies.effects.students import design, explored, study, true_effects

pytestmark = pytest.mark.filterwarnings("error")
PLAN = design()


def effects(log, *by, **options):
    found = analyse(log, by, **options).json["effects"]
    return {(each["action"], each["outcome"], each["by"], each["level"]): each for each in found}


def near(found, truth):
    return abs(found["effect"] - truth) < 3.5 * found["se"]


def table(rows, features=(), **more):
    return Log(complete(rows.astype({"student": str}), features), features=features, **more)


class ByLastAnswer:
    """Asks with one probability after a right answer on the KC, and another after a wrong one."""

    def __init__(self, after_right, after_wrong):
        self.chances = {1: after_right, 0: after_wrong}

    def choose(self, kind, kcs, features, earlier):
        chance = self.chances.get(earlier[-4][5] if earlier[3:] else None, 0.5)
        return Choice({"elicit": chance, "tell": 1 - chance}, "test")


class Seldom:
    """Asks half of the easy steps, and hardly any hard one."""

    def choose(self, kind, kcs, features, earlier):
        chance = 0.5 if features[0]["step_difficulty"] < 0.5 else 0.02
        return Choice({"elicit": chance, "tell": 1 - chance}, "test")


@pytest.mark.parametrize("how", ["rules", "coin"])
def test_every_estimate_is_near_the_truth(how):
    log, truths = explored(how, 400, 1, PLAN)
    cuts = {each["feature"]: each["threshold"] for each in PLAN["splits"] if each["feature"]}
    truth = true_effects(truths, [Split(*each, True) for each in cuts.items()])
    found = effects(log)
    assert {key[1:] for key in found} == truth.keys()
    assert [key for key, each in found.items() if not near(each, truth[key[1:]])] == []
    sharp = "posttest" if how == "rules" else "next_answer"
    assert found["tell", sharp, None, None]["p_adjusted"] < 0.001


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R")
@pytest.mark.parametrize("tactics", ["rules", ByLastAnswer(0.7, 0.3)])
def test_the_estimates_agree_with_r(tactics, tmp_path):
    log = (
        explored(tactics, 50, 2, design(["kc_mastery", "kc_progress"]))
        if tactics == "rules"
        else study(lambda name: tactics, 30, 2)
    )[0]
    log.decisions.to_csv(tmp_path / "decisions.csv", index=False)
    log.scores.to_csv(tmp_path / "scores.csv", index=False)
    printed = subprocess.check_output(
        ["Rscript", Path(__file__).with_name("reference.R"), tmp_path], text=True
    )
    plan = {"questions": ["kc_mastery"], "splits": [{"feature": "kc_mastery", "threshold": 0.5}]}
    ours = {
        (key[1], key[3] or ""): each
        for key, each in effects(replace(log, manifest={"exploration": plan})).items()
    }
    theirs = pd.read_csv(io.StringIO(printed), header=None, keep_default_na=False).to_numpy()
    assert len(theirs) == 15
    for outcome, level, effect, se in theirs:
        assert (ours[outcome, level]["effect"], ours[outcome, level]["se"]) == pytest.approx(
            (effect, se), abs=1e-8
        )


def selective(after_right, after_wrong):
    """No action teaches, but students differ widely, and their last answer decides whether they are asked."""
    rng, rows = np.random.default_rng(0), []
    for student, ability in enumerate(rng.choice([0.1, 0.9], 400)):
        chance = 0.5
        for _ in range(12):
            asked, right = rng.random() < chance, rng.random() < ability
            action = ("elicit", chance, right) if asked else ("tell", 1 - chance, np.nan)
            rows.append((student, *action, rng.normal(20 + 30 * asked)))
            chance = 0.5 if not asked else after_right if right else after_wrong
    return table(pd.DataFrame(rows, columns=["student", "action", "probability", "correct", "seconds"]))


def test_an_answer_is_weighted_for_its_chance_of_being_asked():
    found = effects(selective(0.85, 0.15))["tell", "next_answer", None, None]
    assert near(found, 0) and found["se"] < 0.04


def test_an_arm_that_seldom_asks_does_not_blur_the_coins_next_answers():
    coin, seldom = (study(lambda name, way=way: way, 30, 5)[0] for way in (Coin(), Seldom()))
    logs = [
        replace(log, decisions=log.decisions.assign(phase=at), manifest={})
        for at, log in enumerate((coin, seldom))
    ]
    alone, both = (effects(log)["tell", "next_answer", None, None] for log in (logs[0], combine(logs)))
    assert both["high"] - both["low"] < 1.05 * (alone["high"] - alone["low"])


def test_answers_that_the_action_can_hide_for_certain_are_not_compared():
    analysis = analyse(selective(0.5, 0))
    assert [each["outcome"] for each in analysis.json["effects"]] == ["seconds"]
    assert near(analysis.json["effects"][0], -30)
    assert any("certain to be told" in note for note in analysis.json["effects_notes"])


def test_arms_that_drew_nothing_change_nothing():
    drawn, fixed = (study(lambda name, way=way: way, 40, 3)[0] for way in (Coin(), Always("tell")))
    fixed = replace(fixed, decisions=fixed.decisions.assign(phase=2), manifest={})
    alone, both = effects(drawn), effects(combine([replace(drawn, manifest={}), fixed]))
    for key, each in alone.items():
        assert both[key]["effect"] == pytest.approx(each["effect"], abs=1e-9)
    with pytest.raises(UserError, match="drawn at random"):
        analyse(fixed)


def test_any_actions_are_compared_with_their_baseline_despite_uneven_chances():
    rng = np.random.default_rng(0)
    able = rng.integers(2, size=6000)
    chances = np.array([[0.6, 0.3, 0.1], [0.1, 0.3, 0.6]])[able]
    taken = (rng.random((6000, 1)) > chances.cumsum(axis=1)).sum(axis=1)
    rows = pd.DataFrame({"student": np.arange(6000) // 20, "kind": "framing", "weight": able})
    rows["action"], rows["probability"] = (
        np.array(["story", "plain", "rule"])[taken],
        chances[range(6000), taken],
    )
    rows["reward"] = 5 * able + (taken == 0) * 2 * able - (taken == 2) + rng.normal(size=6000)
    log = table(rows, ("weight",), manifest={"decisions": {"framing": ["story", "plain", "rule"]}})
    assert {each["against"] for each in effects(log).values()} == {"story"}
    found = effects(log, "WEIGHT", against="Plain")
    truths = {("story", None): 1, ("story", "low"): 0, ("story", "difference"): 2, ("rule", "high"): -1}
    for (action, level), truth in truths.items():
        each = found[action, "reward", level and "weight", level]
        assert near(each, truth) and each["se"] < 0.25 and each["exploratory"] == bool(level)


def test_one_decision_a_student_is_an_ordinary_trial():
    rng = np.random.default_rng(1)
    treated, pre = rng.integers(2, size=80), rng.uniform(0, 0.5, 80)
    rows = pd.DataFrame(
        {"student": range(80), "action": np.where(treated, "aid", "control"), "probability": 0.5}
    )
    post = pre + 0.1 * treated + rng.uniform(0, 0.3, 80)
    scores = pd.DataFrame(
        {"student": rows["student"].astype(str), "kc": "all", "pre": pre, "post": post, "parts": 1}
    )
    (found,) = effects(table(rows, scores=scores)).values()
    ordinary = np.linalg.lstsq(np.column_stack([treated, pre, np.ones(80)]), post)[0][0]
    assert (found["action"], found["against"], found["effect"]) == ("aid", "control", pytest.approx(ordinary))


@pytest.mark.parametrize("outcome", ["reward", "posttest"])
def test_one_outcome_for_a_whole_student_is_put_down_to_all_their_decisions(outcome):
    rng = np.random.default_rng(2)
    rows = pd.DataFrame({"student": np.arange(2400) // 4, "kc": ["a", "b"] * 1200, "probability": 0.5})
    rows["action"] = rng.choice(["hint", "none"], 2400)
    final = 0.4 * (rows["action"] == "hint").groupby(rows["student"]).transform("mean")
    final += rng.uniform(0, 0.5, 600).repeat(4)
    if outcome == "reward":
        log = table(rows.assign(reward=final * (rows.index % 4 == 3)))
    else:
        scores = rows.assign(pre=0.0, post=final, parts=1).astype({"student": str})
        log = table(rows, scores=scores[["student", "kc", "pre", "post", "parts"]].drop_duplicates())
    (found,) = effects(log).values()
    assert found["outcome"] == outcome and near(found, 0.4) and found["se"] < 0.03


def test_actions_that_were_chosen_and_not_drawn_are_refused():
    rows = pd.DataFrame(
        {"student": np.arange(600) // 6, "weight": np.arange(600) // 6 % 2, "reward": np.arange(600)}
    )
    with pytest.raises(UserError, match="depend on"):
        analyse(table(rows.assign(action=np.where(rows["weight"], "ask", "show")), ("weight",)))


@pytest.mark.parametrize(("how", "advice"), [("rules", "--explore coin"), ("coin", "--explore rules")])
def test_little_information_is_said_with_the_design_that_gives_more(how, advice):
    analysis = analyse(explored(how, 60, 0, PLAN)[0], ["kc_mastery"])
    assert (
        "effective number" in analysis.json["effects_notes"][0]
        and advice in analysis.json["effects_notes"][0]
    )
    declared = {each["by"] for each in analysis.json["effects"] if not each["exploratory"]}
    assert declared == {None, *PLAN["questions"]} and "kc_mastery" not in declared
    assert all(each["p"] <= each["p_adjusted"] for each in analysis.json["effects"])


def test_leaving_that_depends_on_the_action_is_said_to_bias_the_post_test():
    log = explored("rules", 100, 4, PLAN)[0]
    asked = (log.decisions["action"] == "elicit").groupby(log.decisions["student"]).mean()
    for leavers, biased in ((asked.nlargest(20).index, True), (asked.index[:20], False)):
        scores = log.scores.assign(post=log.scores["post"].mask(log.scores["student"].isin(leavers)))
        notes = " ".join(analyse(replace(log, scores=scores)).json["effects_notes"])
        assert "20 students" in notes and ("may be biased" in notes) == biased


def test_holm():
    assert holm(np.array([0.04, 0.01, 0.03, 0.6])) == pytest.approx([0.09, 0.04, 0.09, 0.6])
