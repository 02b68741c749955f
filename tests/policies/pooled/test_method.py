import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from policies.errors import UserError
from policies.fitted import percent
from policies.pooled.fit import fit_pooled
from policies.pooled.method import train_pooled
from policies.runtime.file import parse_policy
from policies.runtime.linear import parse_linear
from policies.training import train
from tests.policies.pooled.logs import (
    asking_the_able,
    by_coin,
    by_rules,
    by_saturation,
    make_log,
    no_effect,
    probability,
    tell_on_hard_steps,
)

KIND = "elicit_tell"


def trained(log):
    return train_pooled(log, KIND, lambda done, total: None)


@pytest.mark.parametrize("choose", [by_coin, by_rules])
def test_a_planted_effect_is_found_followed_and_put_in_words(choose):
    fitted = trained(make_log(tell_on_hard_steps, choose=choose))
    assert fitted.verdict.verdict == "better"
    assert fitted.facts["findings"][0]["depends_on"] == "step_difficulty"
    assert fitted.facts["findings"][0]["probability"] > 0.99
    assert set(fitted.entry["kcs"]) == {"KC1", "KC2", "KC3", "KC4"}
    for kc, rule in fitted.entry["kcs"].items():
        assert 0.95 < probability(rule, "tell", step_difficulty=0.9) < 1
        assert 0.95 < probability(rule, "elicit", step_difficulty=0.1) < 1
        assert re.fullmatch(
            r"On hard steps \(over 0\.\d+ on a scale of 0 to 1\), tell 9\d% of the time; "
            r"otherwise ask 9\d% of the time \(very sure\)\.",
            fitted.summaries[kc]["words"],
        )


def test_kcs_that_differ_get_different_policies():
    log = make_log(
        lambda rows: (rows["action"] == "tell") == rows["kc"].isin(["KC1", "KC2"]), choose=by_rules
    )
    words = [each["words"] for each in trained(log).summaries.values()]
    assert words == ["Tell 98% of the time (very sure)."] * 2 + ["Ask 98% of the time (very sure)."] * 2


def test_a_kc_without_scores_borrows_from_the_others():
    log = make_log(tell_on_hard_steps, choose=by_rules)
    fitted = trained(replace(log, scores=log.scores[log.scores["kc"] != "KC4"]))
    assert probability(fitted.entry["kcs"]["KC4"], "tell", step_difficulty=0.9) > 0.9


def test_with_no_effect_policies_keep_mixing():
    fits = [fit_pooled(make_log(no_effect, seed), KIND) for seed in range(9)]
    assert np.median([fit.probabilities.max(axis=1).mean() for fit in fits]) < 0.7


def test_a_policys_choice_of_students_is_not_taken_for_an_effect():
    logs = [make_log(no_effect, seed, choose=asking_the_able) for seed in range(20)]
    asked = logs[0].decisions.groupby(["student", "kc"])["action"].agg(lambda each: (each == "elicit").mean())
    assert np.corrcoef(asked, logs[0].scores["post"])[0, 1] > 0.5
    assert sum(fit_pooled(log, KIND).verdict.verdict == "better" for log in logs) <= 2


def test_a_second_round_that_scores_higher_adds_no_evidence_by_that_alone():
    first, second = make_log(no_effect, 1), make_log(no_effect, 2, choose=asking_the_able)

    def p_value(lift):
        decisions = pd.concat(
            [first.decisions, second.decisions.assign(phase=2, arm="learned")], ignore_index=True
        )
        scores = pd.concat([first.scores, second.scores.assign(post=second.scores["post"] + lift)])
        return fit_pooled(replace(first, decisions=decisions, scores=scores), KIND).verdict.p

    assert p_value(0.3) == p_value(0)


def test_misleading_answers_in_training_do_not_overrule_the_post_test():
    log = make_log(lambda rows: rows["action"] == "elicit", students=64, size=0.3)
    told = (log.decisions["action"] == "tell").astype(float)
    before = told.groupby([log.decisions["student"], log.decisions["kc"]]).cumsum() - told
    right = (np.random.default_rng(0).random(len(told)) < 0.1 + before / 7).astype(float)
    fit = fit_pooled(replace(log, decisions=log.decisions.assign(correct=right.where(told == 0))), KIND)
    assert fit.model.surrogate.scores[:, 0].sum() / fit.model.surrogate.information[0] ** 0.5 < -3
    assert fit.general.chances(fit.height)[:, 0].mean() > 0.9


@pytest.mark.parametrize("actions", [("a", "b", "c"), ("a", "b", "c", "d")])
def test_the_best_of_several_actions_is_found(actions):
    fitted = trained(
        make_log(lambda rows: rows["action"] == "c", actions=actions, choose=by_saturation, students=90)
    )
    assert fitted.verdict.verdict == "better"
    assert probability(fitted.entry["general"], "c", actions) > 0.9
    assert re.fullmatch(r'Choose "c" 9\d% of the time \(very sure\)\.', fitted.general_summary["words"])


def test_the_file_runs_the_policy_that_the_report_describes():
    fit = fit_pooled(make_log(tell_on_hard_steps, size=0.15), KIND)
    assigned = fit.model.sample.assigned
    rule, own = parse_linear(fit.as_json()["kcs"]["KC2"], assigned.actions), assigned.rows["kc"] == "KC2"
    ran = [list(rule.probabilities(row).values()) for row in assigned.rows[own].to_dict("records")]
    assert np.allclose(ran, fit.probabilities[own], atol=0.005)


def test_dropouts_are_left_out_and_counted():
    log = make_log(tell_on_hard_steps)
    gone = log.scores["student"].isin(log.scores["student"].unique()[:10])
    fitted = trained(replace(log, scores=log.scores.assign(post=log.scores["post"].mask(gone))))
    assert (fitted.verdict.verdict, fitted.verdict.students) == ("better", 38)
    assert "no outcome: 10" in fitted.notes[0]


def test_one_score_for_the_whole_test_is_one_measurement():
    log = make_log(lambda rows: rows["action"] == "tell", students=100, size=1.5)
    means = log.scores.groupby("student")[["pre", "post"]].transform("mean")
    fit = fit_pooled(replace(log, scores=log.scores.assign(**means)), KIND)
    assert fit.model.sample.outcomes.after.shape == (100, 1)
    assert fit.verdict.verdict == "better"


def test_rewards_on_any_scale_stand_in_for_scores():
    log = make_log(no_effect)
    rewarded = log.decisions.assign(reward=1e4 * tell_on_hard_steps(log.decisions))
    fitted = trained(replace(log, decisions=rewarded, scores=None))
    assert fitted.verdict.verdict == "better"
    assert probability(fitted.entry["general"], "tell", step_difficulty=0.9) > 0.9


def test_a_log_with_no_features_still_finds_the_better_action():
    log = make_log(lambda rows: rows["action"] == "tell", choose=by_saturation)
    fitted = trained(replace(log, decisions=log.decisions.drop(columns=list(log.features)), features=()))
    assert fitted.general_summary["words"] == "Tell 98% of the time (very sure)."


def test_scores_that_never_vary_give_the_coin():
    log = make_log(no_effect)
    fitted = trained(replace(log, scores=log.scores.assign(post=1.0)))
    assert "do not vary" in fitted.verdict.reason
    assert probability(fitted.entry["general"], "tell") == pytest.approx(0.5)


def test_too_little_data_is_explained():
    with pytest.raises(UserError, match="Let 3 more finish"):
        trained(make_log(no_effect, students=5))
    log = make_log(no_effect)
    with pytest.raises(UserError, match="Only the action 'tell'"):
        trained(replace(log, decisions=log.decisions.assign(action="tell")))
    verdict = trained(make_log(tell_on_hard_steps, students=12)).verdict
    assert (verdict.verdict, verdict.students) == ("no evidence", 0)
    assert "needs 20 students" in verdict.reason


def test_training_is_reproducible_and_its_report_is_whole():
    log = replace(make_log(tell_on_hard_steps), kc_names={"KC1": "<b>Weight</b>"})
    training = train(log, "pooled")
    assert training.document == train(log, "pooled").document
    assert parse_policy(training.document).verdict == "better"
    page = training.page()
    assert "worth changes on hard steps" in page
    assert all(name in page for name in ("KC1 &lt;b&gt;Weight", "KC2", "KC3", "KC4", "each of these 4"))
    assert f"the whole policy beats the coin is {percent(training.summary['sure'])}" in page


def test_a_policy_is_not_called_sure_without_the_verdict():
    fitted = trained(
        make_log(lambda rows: rows["action"] == "tell", students=19, size=2, choose=by_saturation)
    )
    assert fitted.general_summary["words"] == "Tell 97% of the time (unsure)."


def test_a_log_with_too_many_kcs_is_refused():
    with pytest.raises(UserError, match="up to 1,000 KCs"):
        trained(make_log(no_effect, students=2, kcs=1001, steps=1))


def test_a_kc_that_may_go_either_way_keeps_mixing_while_the_others_do_not():
    log = make_log(
        lambda rows: (rows["action"] == "tell") == rows["kc"].isin(["KC1", "KC2"]), kcs=5, choose=by_rules
    )
    rules = trained(replace(log, scores=log.scores[log.scores["kc"] != "KC5"])).entry["kcs"]
    assert probability(rules["KC1"], "tell") > 0.95
    assert 0.25 < probability(rules["KC5"], "tell") < 0.75


def test_a_policy_from_coin_flips_stays_near_the_coin_and_says_so():
    log = make_log(lambda rows: rows["action"] == "tell")
    fitted = trained(log)
    most_told = (log.decisions["action"] == "tell").groupby(log.decisions["student"]).mean().max()
    assert 0.55 < probability(fitted.entry["general"], "tell") <= most_told < 0.8
    assert any("covers little" in note for note in fitted.notes)


def test_a_gain_on_one_kc_that_costs_more_on_all_the_others_is_not_taken():
    def worth(rows):
        asked = (rows["action"] == "elicit").astype(float)
        return asked - 2 * asked.groupby(rows["student"]).transform("mean")

    assert trained(make_log(worth, choose=by_saturation, kcs=8)).general_summary["shares"]["tell"] > 0.8


def test_an_effect_that_needs_two_features_is_found():
    def worth(rows):
        return (rows["action"] == "tell") == ((rows["step_difficulty"] > 0.5) == (rows["noise"] > 0.5))

    general = trained(make_log(worth, students=96)).entry["general"]
    telling = [
        probability(general, "tell", step_difficulty=a, noise=b) for a in (0.1, 0.9) for b in (0.1, 0.9)
    ]
    assert np.allclose(telling, [1, 0, 0, 1], atol=0.1)


def test_a_kc_is_sure_only_of_its_own_effect():
    affected = [f"KC{number}" for number in range(1, 7)]
    log = make_log(lambda rows: tell_on_hard_steps(rows) * rows["kc"].isin(affected), kcs=12, choose=by_rules)
    sure = {kc for kc, each in trained(log).summaries.items() if each["sure"] >= 0.9}
    assert sure == set(affected)


def test_neither_the_seed_nor_the_students_names_decide_the_verdict():
    log = make_log(tell_on_hard_steps, size=0.08)
    first, second = (train(log, "pooled", seed).summary for seed in (0, 1))
    assert first == second

    def renamed(table):
        return table.assign(student=table["student"].str[::-1])

    other = replace(log, decisions=renamed(log.decisions), scores=renamed(log.scores))
    assert fit_pooled(other, KIND).verdict.p == pytest.approx(first["held_out"]["p"], abs=0.05)


def test_students_who_wear_out_are_not_asked_everything():
    def worth(rows):
        asked = (rows["action"] == "elicit").astype(float)
        return asked - 1.2 * (asked.groupby(rows["student"]).transform("mean") > 0.85)

    log = make_log(worth, choose=by_saturation, kcs=8, steps=12)
    fit = fit_pooled(replace(log, manifest={"course": "ours"}), KIND)
    assert 0.5 < fit.probabilities[:, 0].mean() < 0.75
    assert fit.as_json()["limits"]["recent_elicit_share"][1] <= 0.7
