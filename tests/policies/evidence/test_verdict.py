from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from policies.evidence.verdict import held_out_verdict, level_at_size
from tests.policies.pooled.logs import (
    asking_the_able,
    by_coin,
    by_rules,
    make_log,
    no_effect,
    tell_on_hard_steps,
)

KIND = "elicit_tell"


def telling_when(condition):
    return lambda log: lambda rows: np.eye(2)[condition(rows).to_numpy(int)]


ON_HARD_STEPS = telling_when(lambda rows: rows["step_difficulty"] > 0.5)
TO_THE_WEAK = telling_when(lambda rows: rows["kc_mastery"] < 0.5)


def with_probability(log, value):
    return replace(log, decisions=log.decisions.assign(probability=value))


@pytest.mark.parametrize("choose", [by_coin, by_rules])
def test_a_good_policy_is_better_and_its_opposite_worse(choose):
    log = make_log(tell_on_hard_steps, choose=choose)
    assert held_out_verdict(log, KIND, ON_HARD_STEPS).verdict == "better"
    assert (
        held_out_verdict(log, KIND, telling_when(lambda rows: rows["step_difficulty"] < 0.5)).verdict
        == "worse"
    )


def test_no_policy_is_tested_on_a_student_that_it_saw():
    tested = set()

    def fit(part):
        def policy(rows):
            assert not set(rows["student"]) & {*part.decisions["student"], *part.scores["student"]}
            tested.update(rows["student"])
            return np.full((len(rows), 2), 0.5)

        return policy

    verdict = held_out_verdict(make_log(no_effect), KIND, fit)
    assert (verdict.verdict, verdict.students) == ("no evidence", len(tested))


@pytest.mark.parametrize("choose", [by_rules, asking_the_able])
def test_with_no_effect_p_values_are_even(choose):
    logs = (make_log(no_effect, seed, students=30, kcs=2, choose=choose) for seed in range(30))
    values = np.array([held_out_verdict(log, KIND, TO_THE_WEAK).p for log in logs])
    assert (values <= 0.025).sum() <= 2
    assert 0.35 < values.mean() < 0.65


def test_without_probabilities_actions_that_look_random_get_a_verdict_that_says_so():
    verdict = held_out_verdict(with_probability(make_log(tell_on_hard_steps), np.nan), KIND, ON_HARD_STEPS)
    assert verdict.verdict == "better"
    assert "assumes" in verdict.reason


@pytest.mark.parametrize(("hidden", "cause"), [((), "the features"), (("kc_mastery",), "the student")])
def test_without_probabilities_chosen_actions_get_no_verdict(hidden, cause):
    log = with_probability(make_log(no_effect, choose=asking_the_able), np.nan)
    log = replace(log, features=tuple(name for name in log.features if name not in hidden))
    verdict = held_out_verdict(replace(log, scores=log.scores.assign(pre=0.0)), KIND, TO_THE_WEAK)
    assert verdict.verdict == "no evidence"
    assert f"depend on {cause}" in verdict.reason


def test_probabilities_of_the_wrong_action_get_no_verdict():
    log = make_log(no_effect, choose=asking_the_able)
    of_eliciting = np.where(log.decisions["kc_mastery"] > 0.5, 0.9, 0.1)
    assert "do not fit" in held_out_verdict(with_probability(log, of_eliciting), KIND, TO_THE_WEAK).reason


def test_a_tutor_that_never_drew_gets_no_verdict():
    log = with_probability(make_log(tell_on_hard_steps), 1.0)
    assert "left to chance" in held_out_verdict(log, KIND, ON_HARD_STEPS).reason


def test_a_policy_that_goes_beyond_what_was_tried_is_not_called_better():
    log = make_log(lambda rows: rows["action"] == "tell", students=200, size=2)
    verdict = held_out_verdict(log, KIND, telling_when(lambda rows: rows["noise"] >= 0))
    assert verdict.p < 0.025
    assert verdict.verdict == "no evidence"
    assert "chooses 'tell' 100% of the time" in verdict.reason


def test_the_threshold_keeps_its_error_rate_with_a_look_after_every_student():
    """The evidence is the largest of four sums of noise."""
    sizes = np.arange(1, 257)
    z = np.random.default_rng(0).normal(size=(3000, 4, 256)).cumsum(axis=2) / sizes**0.5
    needed = stats.norm.isf([level_at_size(size, 64) / 8 for size in sizes])
    crossed = (np.abs(z).max(axis=1) > needed)[:, 19:]
    assert level_at_size(64, 64) == 0.025
    assert 0.035 < crossed.any(axis=1).mean() < 0.055
