import json

import numpy as np
import pandas as pd
import pytest
from joblib.externals.loky import get_reusable_executor

from policies.errors import UserError
from policies.runtime.file import parse_policy
from policies.training import train
from tests.policies.mdp.worlds import log_of, planted_frames, planted_log


def quickly(log, **options):
    return train(log, "mdp", **{"jobs": 1, "draws": 50, "shuffles": 2, "size": 1, **options})


def test_a_planted_policy_is_recovered_for_each_kc_and_called_better():
    training = quickly(planted_log(students=200, steps=3), size=None)
    policy = parse_policy(training.document)

    for row in planted_log(students=10, seed=1).decisions.to_dict("records"):
        planted = "elicit" if (row["level"] == 1) == (row["kc"] == "KC1") else "tell"
        assert policy.choose("elicit_tell", [row["kc"]], [row]).probabilities[planted] == 1
    assert policy.verdict == training.summary["verdict"] == "better"


def test_a_high_ecr_on_noise_earns_no_verdict():
    summary = quickly(planted_log(effect=0, noise_features=6), size=6).summary
    assert summary["kcs"]["KC1"]["ecr"] > 30
    assert summary["verdict"] == "no evidence"


def test_the_seed_alone_fixes_the_policy_file_whatever_the_number_of_processes():
    log = planted_log(effect=0.1, noise_features=6, kcs=("KC1", "KC2", "KC3"))

    one, three, reseeded = (quickly(log, size=4, jobs=n, seed=seed) for n, seed in [(1, 5), (3, 5), (1, 6)])
    get_reusable_executor().shutdown()

    assert one.document == three.document
    assert one.summary == three.summary
    assert one.summary["kcs"] != reseeded.summary["kcs"]


def test_each_kc_that_cannot_be_trained_says_why_and_follows_the_general_policy():
    decisions, scores = planted_frames(students=30, kcs=("KC1", "rare", "untested", "known", "flat", "told"))
    decisions = decisions[(decisions["kc"] != "rare") | (decisions.index % 36 < 6)].copy()
    decisions.loc[decisions["kc"] == "told", "action"] = "tell"
    scores.loc[scores["kc"] == "known", "pre"] = 1
    scores.loc[scores["kc"] == "flat", "post"] = 0.5

    training = quickly(log_of(decisions, scores[scores["kc"] != "untested"], kc_names={"unmet": "Unmet"}))

    assert {kc: each["reason"] for kc, each in training.summary["untrained"].items()} == {
        "rare": "too few decisions with a reward: 30 of the 100 needed",
        "untested": "no finished test has a score on it",
        "known": "every student's pre-test was perfect, which leaves NLG undefined",
        "flat": "every student has the same NLG, so the median splits nobody",
        "unmet": "the log has no decision of this kind on it",
        "told": "only the action 'tell' was tried",
    }
    assert parse_policy(training.document).kcs == {"KC1"}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda rows, scores: (rows[:0], scores), "no decisions yet"),
        (lambda rows, scores: (rows, scores.assign(post=np.nan)), "No student has finished the post-test"),
        (lambda rows, scores: (rows, scores[:8]), "needs 6 students .* has 4. Let 2 more finish"),
        (lambda rows, scores: (rows, scores[:2]), "only one student has an NLG"),
        (lambda rows, scores: (rows.assign(action="tell"), scores), "only the action 'tell'"),
        (lambda rows, scores: (rows, None), "neither rewards nor test scores"),
    ],
)
def test_too_little_data_says_what_is_missing(spoil, message):
    with pytest.raises(UserError, match=message):
        quickly(log_of(*spoil(*planted_frames(noise_features=0))))


def test_a_few_students_get_a_policy_but_no_verdict():
    summary = quickly(planted_log(students=7)).summary
    assert summary["verdict"] == "no evidence"
    assert "the log has 7" in summary["reason"]


def test_any_number_of_actions_and_of_feature_values():
    rng, moves = np.random.default_rng(0), np.array(["hint", "praise", "quiz", "rest", "video"])
    rows = pd.DataFrame({"student": np.repeat(np.arange(100), 10).astype(str), "probability": 0.2})
    rows["mood"], taken = rng.integers(4, size=1000), rng.integers(5, size=1000)
    rows["action"], rows["reward"] = moves[taken], (taken == rows["mood"]) + rng.normal(0, 0.2, 1000)

    training = quickly(log_of(rows), cut="auto")

    rule = json.loads(training.document)["decisions"]["elicit_tell"]["general"]
    assert rule["policy"] == {"hint": ["0"], "praise": ["1"], "quiz": ["2"], "rest": ["3"], "video": []}
    assert training.summary["verdict"] == "better"


def test_a_kind_of_decision_with_too_little_data_is_left_to_the_coin():
    decisions, scores = planted_frames()
    few = decisions[:24].assign(kind="feedback", action=["simple", "both"] * 12)

    training = quickly(log_of(pd.concat([decisions.assign(kind="elicit_tell"), few]), scores))

    assert "needs 6 students" in training.summary["untrained_decisions"]["feedback"]
    assert list(parse_policy(training.document).decisions) == ["elicit_tell"]


@pytest.mark.parametrize("method", [None, "mdp"])
def test_a_randomised_table_with_no_feature_gets_a_one_state_policy_and_a_verdict(method):
    rng = np.random.default_rng(0)
    hint = rng.random(180) < 0.5
    rows = {"student": np.arange(180).astype(str), "action": np.where(hint, "hint", "none")}
    training = train(log_of(pd.DataFrame(rows).assign(probability=0.5, reward=rng.normal(hint))), method)
    assert training.summary["verdict"] == "better"
    assert parse_policy(training.document).choose("elicit_tell", ["any"], [{}]).probabilities["hint"] > 0.9


def test_each_further_look_at_an_mdp_needs_a_smaller_p():
    log = planted_log(students=24, steps=3)
    levels = [quickly(log, count_look=lambda k=k: k).summary["held_out"]["level"] for k in (1, 4)]
    assert levels == [0.025, 0.0025]
