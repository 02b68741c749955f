from zlib import crc32

import numpy as np
import pytest

from policies.pooled.fit import fit_pooled
from policies.runtime.limits import RECENT_SHARE
from policies.runtime.tactics import ELICIT_TELL, Always, Coin
from tests.benchmarks.development_families import NO_EFFECT
from tests.benchmarks.one_period_families import MindWandering
from tutor.course.protocol_file import load_materials
from tutor.simulation.families import FAMILIES
from tutor.simulation.runner import Classroom
from tutor.simulation.trials import Oracle, Trial, policy_of


@pytest.fixture(scope="module")
def classroom(course):
    return Classroom(course)


@pytest.mark.parametrize("family", [name for name in FAMILIES if name != "no-effect"])
def test_each_family_is_scaled_like_a_real_study(classroom, family):
    trial, panel = Trial(classroom, FAMILIES[family], 0), 12 if family == "all-or-none" else 3
    coin = trial.true_nlg(Coin(), panel)
    assert 0.2 < coin < 0.42
    assert 0.05 < trial.true_nlg(Oracle(), panel) - coin < 0.17


def test_no_tactics_teach_the_no_effect_family_more(classroom):
    trial = Trial(classroom, FAMILIES["no-effect"], 0)
    assert trial.true_nlg(Always("elicit"), 2) == pytest.approx(trial.true_nlg(Always("tell"), 2))


def test_one_cohort_learns_to_teach_better_through_the_real_dialogue(classroom):
    trial = Trial(classroom, FAMILIES["hard-steps"], 0)
    fit = fit_pooled(trial.log(trial.explore(64)), ELICIT_TELL)
    coin, learned, best = (trial.true_nlg(each, 3) for each in (Coin(), policy_of(fit.as_json()), Oracle()))
    assert (learned - coin) / (best - coin) > 0.5
    assigned = fit.model.sample.assigned
    assert np.allclose(fit.model.sample.recent, assigned.rows[RECENT_SHARE].iloc[assigned.leading], atol=1e-4)


@pytest.fixture(scope="module")
def lab():
    return Classroom(*load_materials(None, "lab"))


def test_less_practice_teaches_less(classroom, lab):
    full, short = (Trial(each, FAMILIES["fatigue"], 0).true_nlg(Coin(), 2) for each in (classroom, lab))
    assert 0 < short < 0.8 * full


def test_under_a_time_limit_telling_is_learned_where_it_teaches_more_in_a_minute(lab):
    trial = Trial(lab, FAMILIES["fading"], 0)
    fit = fit_pooled(trial.log(trial.explore(64)), ELICIT_TELL)
    assert fit.probabilities[:, 1].mean() > 0.75
    assert trial.true_nlg(policy_of(fit.as_json()), 8) > trial.true_nlg(Coin(), 8)


def test_under_a_time_limit_a_policy_with_no_evidence_stays_near_the_coin(lab):
    trials = [Trial(lab, NO_EFFECT["same-per-minute"], seed) for seed in range(5)]
    fits = [fit_pooled(trial.log(trial.explore(40)), ELICIT_TELL) for trial in trials]
    assert 0.35 < np.median([fit.probabilities[:, 1].mean() for fit in fits]) < 0.65
    assert {each["depends_on"] for each in fits[0].findings()} == {"(constant)", *fits[0].model.questions}
    assert fits[0].verdict.level < 0.002  # 40 is far from the usual size


def test_under_a_time_limit_harm_from_sameness_is_not_taken_for_a_reason_to_fade(lab):
    gains = []
    for seed in (1, 5, 11):
        trial = Trial(lab, MindWandering, crc32(f"mind-wandering dev {seed}".encode()))
        policy = policy_of(fit_pooled(trial.log(trial.explore(64)), ELICIT_TELL).as_json())
        gains.append(trial.true_nlg(policy, 6) - trial.true_nlg(Coin(), 6))
    assert min(gains) > -0.02
