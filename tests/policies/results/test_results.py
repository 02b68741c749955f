import itertools
import json
import math
import statistics

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from policies.errors import UserError
from policies.report.wording import p_value
from policies.results import Results
from policies.results.statistics import (
    NotEstimable,
    adjusted_effect,
    dropout_bounds,
    extreme_marking,
    mean_of,
)
from tests.policies.results.studies import arm, figures, said, study

pytestmark = pytest.mark.filterwarnings("error")

LEARNED = [(0.20, 0.65), (0.35, 0.70), (0.50, 0.90), (0.10, 0.45), (0.60, 0.85), (0.40, 0.80), (1.00, 0.95)]
RANDOM = [(0.25, 0.50), (0.30, 0.45), (0.55, 0.80), (0.15, 0.40), (0.65, 0.70), (0.45, 0.65)]


def two_sided_p(t, df):
    """Student's density, integrated by the midpoint rule: no SciPy, no statsmodels."""
    scale = math.gamma((df + 1) / 2) / (math.sqrt(df * math.pi) * math.gamma(df / 2))
    x = (np.arange(100_000) + 0.5) / 100_000 * abs(t)
    return 1 - 2 * abs(t) * scale * np.mean((1 + x**2 / df) ** (-(df + 1) / 2))


def textbook_ancova(first, second):
    """The adjusted difference and its standard error, from sums of squares within the groups."""
    means = [[statistics.mean(values) for values in zip(*group, strict=True)] for group in (first, second)]
    centred = [
        (x - mx, y - my) for group, (mx, my) in zip((first, second), means, strict=True) for x, y in group
    ]
    xx, xy, yy = (sum(pair[i] * pair[j] for pair in centred) for i, j in ((0, 0), (0, 1), (1, 1)))
    dx, dy = means[0][0] - means[1][0], means[0][1] - means[1][1]
    variance = (yy - xy**2 / xx) / (len(centred) - 3)
    return dy - xy / xx * dx, math.sqrt(variance * (1 / len(first) + 1 / len(second) + dx**2 / xx))


def results_of(participants, **manifest):
    return Results([study(participants, **manifest)])


SPLIT = arm(2, "policy-1", LEARNED) + arm(2, "coin", RANDOM)


def test_the_primary_outcome_agrees_with_the_textbook_formulas():
    (primary,) = results_of(SPLIT).sites.comparisons
    difference, error = textbook_ancova(LEARNED, RANDOM)
    variances = [statistics.variance(post for _, post in group) for group in (LEARNED, RANDOM)]
    pooled_sd = math.sqrt((6 * variances[0] + 5 * variances[1]) / 11)
    effect = primary.post.effect
    assert (effect.difference, effect.t, effect.df) == approx((difference, difference / error, 10))
    margin = 2.228139 * error  # the tabled t for 10 degrees of freedom
    assert (effect.low, effect.high) == approx((difference - margin, difference + margin), abs=1e-6)
    assert effect.p == approx(two_sided_p(difference / error, 10))
    assert effect.g == approx(difference / pooled_sd * (1 - 3 / 43))
    g_error = (1 - 3 / 43) * math.sqrt((error / pooled_sd) ** 2 + (difference / pooled_sd) ** 2 / 22)
    assert (effect.g_low, effect.g_high) == approx(
        (effect.g - 1.96 * g_error, effect.g + 1.96 * g_error), abs=1e-4
    )
    assert (primary.randomised, primary.post.finding, primary.dropout_bounds) == (True, "higher", None)


def test_the_interval_of_g_covers_a_large_effect_when_the_pre_test_explains_much():
    rng, learned, covered = np.random.default_rng(0), np.arange(32) < 16, 0
    for _ in range(300):
        pre = rng.normal(size=32)
        post = 0.8 * pre + 0.6 * rng.normal(size=32) + 1.5 * learned
        effect = adjusted_effect(
            pd.DataFrame({"learned": learned, "stratum": 1, "form": 0, "pre": pre, "post": post})
        )
        covered += effect.g_low < 1.5 < effect.g_high
    assert covered / 300 == approx(0.95, abs=0.035)


def test_an_arms_figures_agree_with_a_plain_calculation():
    results = results_of(SPLIT, steps=True)
    arms, learned = figures(results).arms, figures(results).phases[0].arms.learned
    gains = [post - pre for pre, post in LEARNED]
    t = statistics.mean(gains) / (statistics.stdev(gains) / math.sqrt(7))
    assert (learned.gain.mean, learned.gain.t, learned.gain.p) == approx(
        (statistics.mean(gains), t, two_sided_p(t, 6))
    )
    nlg = statistics.mean((post - pre) / (1 - pre) for pre, post in LEARNED[:-1])
    assert (arms.learned.n, arms.learned.nlg_n) == (7, 6)
    assert arms.learned.nlg == learned.nlg.mean == approx(nlg)
    assert "1 student with a perfect pre-test" in said(results)
    assert (learned.minutes.mean, learned.elicit_share.mean) == (10, 0.5)
    assert {start: each.mean for start, each in vars(learned.learning_curve).items()} == {"1": 0, "3": 1}
    assert (learned.actions.feedback.simple.mean, learned.actions.feedback.both.mean) == (1, 0)


def test_a_kcs_nlg_keeps_those_who_could_only_fall():
    scores = [(1, 0.25), (1, 0.25), (0, 0.5), (0, 0.5)]
    kc = figures(results_of(arm(1, "coin", scores))).phases[0].arms.random.kcs.KC1
    assert (kc.pre.mean, kc.post.mean, kc.gain.mean, kc.nlg.mean, kc.nlg.n) == (0.5, 0.375, -0.125, -0.25, 4)


def test_kc_tests_are_corrected_by_holm_over_those_that_can_be_made():
    real, noise, constant = results_of(SPLIT).sites.comparisons[0].kcs.values()
    assert real.effect.p < noise.effect.p
    assert (real.p_holm, noise.p_holm) == approx((2 * real.effect.p, max(2 * real.effect.p, noise.effect.p)))
    assert (constant.effect, constant.p_holm) == (None, None)


def test_other_phases_and_pilots_do_not_touch_the_primary_outcome():
    others = arm(1, "rules", [(0.5, 0.1), (0.4, 0.2), (0.3, 0.1)]) + arm(2, "coin", [(0.1, 1.0)], pilot=1)
    results = results_of(SPLIT + others)
    assert [each.post for each in results.sites.comparisons] == [results_of(SPLIT).sites.comparisons[0].post]
    assert (figures(results).arms.random.n, figures(results).arms.random.ran) == (9, ["rules", "coin"])
    assert "1 piloted the study" in said(results)


def test_a_better_term_is_not_mistaken_for_a_better_policy():
    """Within each phase the arms are alike; the second phase scores higher and has more learned students."""
    better = [(pre, post + 0.2) for pre, post in RANDOM]
    people = arm(1, "policy-1", RANDOM) + arm(1, "coin", RANDOM * 3)
    people += arm(3, "policy-1", better * 3) + arm(3, "coin", better)
    (primary,) = results_of(people).sites.comparisons
    assert primary.post.effect.difference == approx(0, abs=1e-12)
    assert (primary.learned.phases, primary.post.finding) == ([1, 3], "inconclusive")


def test_every_two_arms_of_a_phase_meet_and_the_findings_are_corrected():
    people = 2 * (SPLIT + arm(2, "policy-2", RANDOM) + arm(2, "always-elicit", LEARNED))
    results = results_of(people + arm(3, "policy-2", RANDOM) + arm(3, "always-tell", RANDOM))
    found = {(each.learned.ran, each.control.ran): each for each in results.sites.comparisons}
    assert {pair: (each.learned.phases, each.post.finding) for pair, each in found.items()} == {
        ("policy-1", "coin"): ([2], "higher"),
        ("policy-1", "always-elicit"): ([2], "inconclusive"),
        ("policy-2", "coin"): ([2], "inconclusive"),
        ("policy-2", "always-elicit"): ([2], "lower"),
        ("policy-2", "always-tell"): ([3], "inconclusive"),
        ("policy-2", "policy-1"): ([2], "lower"),
        ("always-elicit", "coin"): ([2], "higher"),
    }
    first = found["policy-1", "coin"]
    assert first.post.p_holm == approx(7 * first.post.effect.p)
    assert first.kcs["KC1"].p_holm == approx(14 * first.post.effect.p)
    assert "policy-1 scored higher than coin, and was not shown to differ from always-elicit" in said(results)
    assert list(results.as_json()["phases"][0]["arms"]) == ["random", "elicit", "policy-1", "policy-2"]


def test_a_difference_that_the_correction_removes_is_not_claimed():
    results = results_of(
        SPLIT
        + [row for policy in ("always-elicit", "always-tell") for row in arm(2, policy, LEARNED)]
        + arm(2, "policy-2", LEARNED)
    )
    first = results.sites.comparisons[0].post
    assert first.effect.p < 0.05 < first.p_holm
    assert first.finding == "inconclusive"
    assert "After correction for the number of comparisons" in said(results)


def test_comparisons_across_phases_are_corrected_among_themselves():
    primary, *others = results_of(
        arm(1, "rules", RANDOM) + SPLIT + arm(3, "policy-1", LEARNED)
    ).sites.comparisons
    assert (primary.post.p_holm, primary.kcs["KC1"].tests) == (primary.post.effect.p, 2)
    assert [each.post.p_holm for each in others] == approx([2 * primary.post.effect.p] * 2)


def test_a_comparison_across_phases_claims_no_cause():
    results = results_of(arm(1, "rules", RANDOM) + arm(2, "policy-1", LEARNED))
    assert [(each.randomised, each.post.finding) for each in results.sites.comparisons] == [(False, "higher")]
    assert "Not randomised: policy-1 (phase 2) against rules (phase 1)" in said(results)
    assert "need not be the cause" in said(results)
    assert "Primary" not in said(results)


def test_the_unfinished_are_told_apart_and_a_closed_study_has_nobody_active():
    people = (
        SPLIT + arm(2, "coin", [(0.3, None)], idle_days=13.9) + arm(2, "coin", [(None, None)], idle_days=14)
    )
    people += arm(2, "", [(None, None)], stage="declined") + arm(None, "", [(None, None)], stage="enrolled")
    people += arm(2, "", [(None, None)], stage="pretest")
    gone = [{"phase": 2, "arm": "random", "policy": "coin"}, {"phase": 2, "arm": None, "policy": None}]
    results = results_of(people, withdrawals=gone, closed=None, declined=2)
    group = figures(results).phases[0].arms.random
    counts = group.enrolled, group.finished, group.in_progress, group.dropped_out, group.withdrew
    assert counts == (9, 6, 1, 1, 1)
    assert results.as_json()["left_out"] == {
        "pilots": 0,
        "declined": 3,
        "not_started": 1,
        "withdrew_before_start": 0,
    }
    assert results.as_json()["before_allotment"] == {"in_progress": 1, "withdrew": 1}
    assert results.sites.comparisons[0].control.unfinished == 3
    assert "2 students may still finish" in said(results)
    assert "can come back" in said(Results([study(people, closed=None)], idle_days=0))
    closed = results_of(people)
    assert closed.as_json()["before_allotment"] == {"dropped_out": 1}
    assert "may still finish" not in said(closed)
    assert "can come back" not in said(closed)


def test_a_harder_form_in_one_arm_is_not_mistaken_for_an_effect():
    harder = [(pre, post - 0.3) for pre, post in RANDOM]
    people = arm(1, "policy-1", RANDOM * 3) + arm(1, "policy-1", harder, form="B")
    people += arm(1, "coin", RANDOM) + arm(1, "coin", harder * 3, form="B")
    assert results_of(people).sites.comparisons[0].post.effect.difference == approx(0, abs=1e-12)


def test_the_finding_is_given_with_and_without_the_flagged_and_the_excluded():
    clickers = [(0.9, 0.0), (0.8, 0.0)]
    results = results_of(SPLIT + arm(2, "policy-1", clickers, flags="fast"))
    (each,), clean = results.sites.comparisons, results_of(SPLIT).sites.comparisons[0]
    assert (each.post.finding, each.without_flagged, each.with_excluded) == ("inconclusive", clean.post, None)
    assert "include 2 flagged students" in said(results)
    assert "coin differs with and without" in said(results)

    results = results_of(SPLIT + arm(2, "policy-1", clickers, flags="fast", excluded=1))
    (after,) = results.sites.comparisons
    assert (after.post, after.with_excluded, after.without_flagged) == (clean.post, each.post, None)
    assert (after.learned.excluded, after.learned.post) == (2, clean.learned.post)
    assert "coin differs with and without" in said(results)
    assert "differs" not in said(results_of(SPLIT + arm(2, "coin", RANDOM[:1], flags="fast")))


def answers_of(waiting=(), releases=("1", "1")):
    """Four parts in each test of the students of SPLIT. `waiting` has (student, stage, part) triples."""
    rows = [
        (f"s{who}", stage, f"t{part}", "KC1", 0.0, "wrong", release, int((who, stage, part) in waiting))
        for who in range(len(SPLIT))
        for stage, release in zip(("pretest", "posttest"), releases, strict=True)
        for part in range(4)
    ]
    columns = ["student", "stage", "part", "kcs", "score", "verdict", "release", "waiting"]
    return {"answers": pd.DataFrame(rows, columns=columns)}


@pytest.mark.parametrize(
    ("waiting", "could"),
    [
        ([(0, "posttest", 0)], False),
        ([(0, "pretest", 0), (8, "posttest", 0)], True),
        ([(0, "posttest", 0), (3, "posttest", 0)], False),
        ([(7, "posttest", 0), (8, "posttest", 0), (12, "posttest", 0), (1, "pretest", 0)], True),
    ],
)
def test_what_waiting_answers_could_change_agrees_with_trying_every_marking(waiting, could):
    findings = set()
    for marks in itertools.product((0, 0.25), repeat=len(waiting)):
        students = pd.DataFrame(SPLIT).assign(learned=lambda rows: rows["arm"] == "learned", stratum=0)
        for (who, stage, _), mark in zip(waiting, marks, strict=True):
            students.loc[who, stage.removesuffix("test")] += mark
        findings.add(adjusted_effect(students).p < 0.05)
    results = Results([study(SPLIT, answers_of(waiting))])
    assert results.sites.comparisons[0].marks_could_change == (len(findings) > 1) == could
    assert sum(results.as_json()["marking"]["waiting"].values()) == len(waiting)
    assert ("Marking could change" if could else "would not change") in said(results)


def test_tests_marked_by_different_releases_get_a_warning():
    assert "different releases" not in said(Results([study(SPLIT, answers_of())]))
    warned = said(Results([study(SPLIT, answers_of(releases=("0.1.0", "0.2.0")))]))
    assert "different releases (the pre-test by 0.1.0; the post-test by 0.2.0)" in warned


def policies(**digests):
    origin = {"method": "pooled", "verdict": "better", "simulated": False}
    return [origin | {"name": name.replace("_", "-"), "digest": digest} for name, digest in digests.items()]


def test_sites_are_strata_and_policies_are_matched_by_digest():
    better = [(pre, post + 0.2) for pre, post in RANDOM]
    first = study(arm(1, "policy-1", RANDOM) + arm(1, "coin", RANDOM * 3), policies=policies(policy_1="a"))
    people = arm(1, "policy-2", better * 3) + arm(1, "coin", better) + arm(1, "policy-1", LEARNED)
    results = Results([first, study(people, policies=policies(policy_1="b", policy_2="a"))])
    shared, own, _ = results.sites.comparisons
    assert (shared.learned.ran, shared.learned.sites, shared.post.n) == ("policy-1", [1, 2], 48)
    assert shared.post.effect.difference == approx(0, abs=1e-12)
    assert (own.learned.ran, own.control.sites) == ("policy-1 of site 2", [2])
    assert "policy-1 is the policy that site 2 calls policy-2." in said(results)


def test_pooling_different_protocols_gets_a_warning():
    for other, warned in (("a", False), ("b", True)):
        results = Results([study(SPLIT, protocol_digest="a"), study(SPLIT, protocol_digest=other)])
        assert ("different protocols" in said(results)) == warned


def test_simulated_and_real_students_are_never_pooled():
    with pytest.raises(UserError, match="simulated"):
        Results([study(SPLIT), study(arm(1, "coin", RANDOM, simulated=1))])


def test_the_interval_of_a_mean_reaches_further_on_the_side_of_the_long_tail():
    even, skewed = mean_of([0.2, 0.4, 0.6]), mean_of([1] * 31 + [0])
    assert (even.low, even.high) == approx((0.4 - 4.302653 * 0.2 / 3**0.5, 0.4 + 4.302653 * 0.2 / 3**0.5))
    assert skewed.high == approx(31 / 32 + 2.039513 / 32)
    assert skewed.low < 0.87


def test_dropout_bounds_are_the_extremes_over_every_possible_score():
    people = SPLIT + arm(2, "policy-1", [(0.3, None), (0.9, None)]) + arm(2, "coin", [(0.2, None)])
    possible = [
        textbook_ancova([*LEARNED, (0.3, a), (0.9, b)], [*RANDOM, (0.2, c)])[0]
        for a, b, c in itertools.product((0, 0.5, 1), repeat=3)
    ]
    results = results_of(people)
    assert results.sites.comparisons[0].dropout_bounds == approx((min(possible), max(possible)))
    assert "could change its sign" in said(results)
    assert "Of those who finished" in said(results)
    assert "than the arm coin, but the others could reverse that" in said(results)


@pytest.mark.parametrize(
    ("learned", "random", "reason"),
    [
        ([(0.2, 0.9)], RANDOM, "fewer than two"),
        ([(0.2, None), (None, None)], RANDOM, "fewer than two"),
        ([(0.1, 1), (0.3, 1)], [(0.1, 0.3), (0.2, 0.3)], "do not vary"),
        ([(0.1, 0.3), (0.2, 0.4)], [(0.1, 0.2), (0.6, 0.7)], "do not vary"),
        ([(1, 0.9), (1, 0.8)], [(0, 0.3), (0, 0.5)], "told apart"),
    ],
)
def test_data_that_cannot_support_a_test_give_a_reason_and_no_claim(learned, random, reason):
    results = results_of(arm(1, "policy-1", learned) + arm(1, "coin", random))
    assert results.sites.comparisons[0].post.finding == "not estimable"
    assert reason in said(results)
    assert "regression" not in " ".join(results.methods)
    json.dumps(results.as_json(), allow_nan=False)


@pytest.mark.parametrize("scores", [[], [(1, 1)], [(0.1, 0.3), (0.2, 0.4), (0.7, 0.9)], [(None, None)]])
def test_thin_studies_give_strict_json_and_a_page(scores):
    results = results_of(arm(1, "coin", scores, simulated=1), steps=len(scores) > 1)
    arms = json.loads(json.dumps(results.as_json(), allow_nan=False))["arms"]
    assert (arms["learned"]["n"], arms["learned"]["nlg"]) == (0, None)
    assert arms["random"]["n"] == sum(post is not None for _, post in scores)
    assert all(phase.arms.random.gain is None for phase in figures(results).phases)
    page = results.page()
    assert "No primary outcome" in page
    assert ("are simulated" in page) == bool(scores)
    assert page.count("Simulated students</text>") == page.count("<svg")


SCORE = st.integers(0, 4).map(lambda quarters: quarters / 4)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.booleans(), st.integers(1, 2), SCORE, SCORE), min_size=6, max_size=12))
def test_swapping_the_arms_mirrors_the_effect_and_the_bounds_hold_it(rows):
    students = pd.DataFrame(rows, columns=["learned", "stratum", "pre", "post"]).assign(form=0)
    try:
        effect = adjusted_effect(students)
    except NotEstimable:
        with pytest.raises(NotEstimable):
            adjusted_effect(students.assign(learned=~students["learned"]))
        return
    mirrored = adjusted_effect(students.assign(learned=~students["learned"]))
    assert (mirrored.low, mirrored.g, mirrored.p) == approx((-effect.high, -effect.g, effect.p), abs=1e-9)
    low, high = dropout_bounds(students.assign(post=students["post"].where(students.index > 1)))
    assert low - 1e-9 <= effect.difference <= high + 1e-9


def test_controls_alone_are_compared():
    (each,) = figures(
        results_of(arm(1, "always-tell", LEARNED) + arm(1, "always-elicit", RANDOM))
    ).comparisons
    assert (each.learned.ran, each.random.ran, each.finding) == ("always-tell", "always-elicit", "higher")
    assert each.effect.difference == approx(textbook_ancova(LEARNED, RANDOM)[0])


@pytest.mark.parametrize(
    ("method", "verdict", "words"),
    [
        ("by hand", "untested", "not trained by"),
        ("pooled", "untested", "edited"),
        ("mdp", "better", "learned from"),
    ],
)
def test_only_a_policy_that_was_trained_is_said_to_be(method, verdict, words):
    origin = policies(policy_1="a")[0] | {"method": method, "verdict": verdict}
    methods = " ".join(results_of(SPLIT, policies=[origin]).methods)
    assert words in methods
    assert ("verdict" in methods) == (verdict == "better")


def test_a_p_is_never_rounded_across_the_level():
    assert [p_value(p) for p in (0.0496, 0.0004, 0.2)] == ["0.04960", "< 0.001", "0.200"]


@pytest.mark.parametrize("seed", range(5))
def test_the_search_finds_the_extremes_of_t_over_every_marking(seed):
    rng, learned = np.random.default_rng(seed), np.arange(24) % 2 == 0
    pre = rng.uniform(0.1, 0.6, 24)
    post = 0.1 + 0.7 * pre + 0.1 * learned + rng.normal(0, 0.1, 24)
    students = pd.DataFrame({"learned": learned, "stratum": pre > 0.35, "form": np.arange(24) // 12})
    cells = np.eye(48)[rng.choice(48, 6, replace=False)].reshape(6, 24, 2) / 12
    students[["pre", "post"]], students[["pre_waiting", "post_waiting"]] = np.c_[pre, post], cells.sum(axis=0)
    added = (np.tensordot(marks, cells, 1) for marks in itertools.product((0, 1), repeat=6))
    every = [
        adjusted_effect(students.assign(pre=pre + each[:, 0], post=post + each[:, 1])).t for each in added
    ]
    found = [adjusted_effect(extreme_marking(students, direction)).t for direction in (-1, 1)]
    assert found == approx([min(every), max(every)])
