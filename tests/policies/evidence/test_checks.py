"""Logs that could mislead: dropout, false probabilities, columns recorded afterwards. And the A/B test."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from policies.errors import UserError
from policies.evidence.dropout import dropout_of
from policies.evidence.post_treatment import without_post_treatment
from policies.evidence.propensity import propensities
from policies.pooled.fit import fit_pooled
from policies.tables import Log, complete
from policies.training import train
from tests.policies.pooled.logs import (
    asking_the_able,
    by_rules,
    by_saturation,
    make_log,
    no_effect,
    tell_on_hard_steps,
)

KIND = "elicit_tell"


def test_dropout_that_follows_the_treatment_withdraws_the_verdict_and_restrains_the_policy():
    log = make_log(lambda rows: rows["action"] == "elicit", students=80, choose=by_saturation)
    asked = (log.decisions["action"] == "elicit").groupby(log.decisions["student"]).mean()
    gone = log.scores["student"].isin(asked.index[asked > 0.6][::2])
    fit = fit_pooled(replace(log, scores=log.scores.assign(post=log.scores["post"].mask(gone))), KIND)
    assert (fit_pooled(log, KIND).verdict.verdict, fit.verdict.verdict) == ("better", "no evidence")
    assert "finishing depends on the treatment" in fit.verdict.reason
    assert fit.probabilities[:, 0].mean() <= 0.5


def test_leaving_at_random_moments_seldom_raises_the_alarm():
    rows, rng = make_log(no_effect, choose=by_saturation).decisions, np.random.default_rng(0)
    alarms = 0
    for _ in range(60):
        last = pd.Series(rng.integers(1, 100, 48), rows["student"].unique())
        alarms += bool(
            dropout_of(rows[rows["decision"] <= rows["student"].map(last)], last.index[last >= 32]).after
        )
    assert alarms <= 6


@pytest.mark.parametrize("hidden", [(), ("kc_mastery",)])
def test_actions_that_depend_on_the_student_beyond_their_probability_get_no_verdict(hidden):
    log = make_log(no_effect, choose=asking_the_able)
    features = tuple(name for name in log.features if name not in hidden)
    summary = train(replace(log, decisions=log.decisions.assign(probability=0.5), features=features)).summary
    assert summary["verdict"] == "no evidence"
    assert "depend on the student more than its `probability` column allows" in summary["reason"]


def test_a_column_that_the_action_moves_is_left_out_and_named():
    log = make_log(tell_on_hard_steps)
    asked = (log.decisions["action"] == "elicit").astype(float)
    late = {
        "words_typed": asked + log.decisions["noise"],
        "asked": asked.groupby(log.decisions["student"]).cumsum(),
    }
    leaky = replace(log, decisions=log.decisions.assign(**late), features=(*log.features, *late))
    assert without_post_treatment(log) is log
    assert without_post_treatment(leaky).features == log.features
    summary = train(leaky).summary
    assert summary["verdict"] == "better"
    assert "words_typed, asked" in summary["notes"][0]
    with pytest.raises(UserError, match="recorded after the decision"):
        train(leaky, "mdp", features=("asked",))


def one_decision_each(seed, students=60):
    """The hint is worth 0.3, and the stronger students are likelier to get it."""
    rng = np.random.default_rng(seed)
    strong = rng.random(students) < 0.5
    chance = np.where(strong, 0.7, 0.4)
    hint = rng.random(students) < chance
    rows = {
        "student": [f"s{number:04}" for number in range(students)],
        "action": np.where(hint, "a hint", "control"),
        "probability": np.where(hint, chance, 1 - chance),
        "reward": strong + 0.3 * hint + rng.exponential(0.5, students),
    }
    return Log(complete(pd.DataFrame(rows), ()))


def test_one_decision_for_each_student_gives_the_effect_and_its_interval():
    [effect] = train(one_decision_each(0, 4000), "pooled").summary["effects"]
    assert (effect["action"], effect["versus"]) == ("a hint", "control")
    assert effect["low"] < effect["difference"] < effect["high"]
    assert 0.2 < effect["low"] < 0.3 < effect["high"] < 0.4


@pytest.mark.parametrize("actions", [2, 3, 4])
def test_a_true_log_with_rare_actions_is_not_disowned(actions):
    """As in a short study: few decisions, rules kept 98% of the time, and features that follow the rule."""
    rng, student = np.random.default_rng(actions), np.arange(600) // 20
    for _ in range(15):
        favoured = rng.integers(actions, size=120).repeat(5)
        strays = rng.random(600) < 0.02
        action = (favoured + strays * rng.integers(1, actions, 600)) % actions
        probability = np.where(strays, 0.02 / (actions - 1), 0.98)
        rows = pd.DataFrame({"student": student, "action": action, "probability": probability})
        earlier = pd.DataFrame({"favoured": favoured, "noise": rng.exponential(size=600)})
        assert propensities(complete(rows, ()), np.eye(actions)[action], earlier)[1] == ""


def test_three_actions_that_follow_the_state_are_caught():
    state = np.random.default_rng(0).random((2, 300))
    action = (3 * state.mean(axis=0)).astype(int)
    rows = pd.DataFrame({"student": np.arange(300), "action": action, "probability": 1 / 3})
    assert (
        "state (x)" in propensities(complete(rows, ()), np.eye(3)[action], pd.DataFrame({"x": state[0]}))[1]
    )


@pytest.mark.parametrize("actions", [("a", "b"), ("a", "b", "c")])
def test_a_policy_that_rules_actions_out_is_trained_on_where_it_drew(actions):
    def choose(rows, actions, rng):
        chances = np.where(rows[["kc_mastery"]] > 0.5, np.eye(len(actions))[-1], 0.0)
        chances[rows["kc_mastery"] <= 0.5, :2] = 0.5
        return chances

    log = make_log(lambda rows: rows["action"] == "a", students=80, choose=choose, actions=actions, size=1.5)
    fit = fit_pooled(log, KIND)
    assert fit.verdict.p < 0.025
    assert fit.probabilities.mean(axis=0).argmax() == 0


def with_flags(log, flagged):
    people = log.scores.groupby("student", as_index=False)["post"].mean()
    return replace(
        log, participants=people.assign(flags=np.where(people["student"].isin(flagged), "fast", ""))
    )


def test_better_must_hold_without_the_flagged():
    flagged = make_log(no_effect).scores["student"].unique()[:24]
    log = make_log(lambda rows: tell_on_hard_steps(rows) * rows["student"].isin(flagged), choose=by_rules)
    everyone, few, many = (fit_pooled(with_flags(log, flagged[:n]), KIND).verdict for n in (0, 1, 24))
    assert [each.verdict for each in (everyone, few, many)] == ["better", "better", "no evidence"]
    assert "Without the 1 flagged" in few.reason
    assert '"better" does not hold' in many.reason


def test_three_wild_students_cannot_carry_a_verdict():
    wild = make_log(no_effect).scores["student"].unique()[:3]
    log = make_log(
        lambda rows: tell_on_hard_steps(rows) * rows["student"].isin(wild), choose=by_rules, size=20
    )
    assert fit_pooled(log, KIND).verdict.p > 0.05
