from collections import Counter
from zlib import crc32

import pytest

from policies.errors import UserError
from policies.runtime.exploration import DESIGN, Rules, design_for, draw_rule, parse_rule, questions_in
from policies.runtime.features import FEATURES
from policies.runtime.tactics import ACTIONS, ELICIT_TELL

STATE = dict.fromkeys(FEATURES, 0.5)


FIRST_DESIGN = {
    "follow": 0.97,
    "splits": [
        {"feature": feature, "threshold": threshold, "share": share}
        for feature, threshold, share in [
            ("", 0, 0.29),
            ("kc_last_elicit", 0.5, 0.10),
            ("seconds_in_sitting", 3000, 0.18),
            ("kc_progress", 0.45, 0.16),
            ("step_difficulty", 0.4, 0.14),
            ("kc_mastery", 0.55, 0.13),
        ]
    ],
}


def test_the_design_of_a_format_1_study_draws_the_rules_that_release_drew():
    rules = [
        str(draw_rule(FIRST_DESIGN, 7, f"s{student}", kind, f"KC{kc}"))
        for student in range(50)
        for kind in ACTIONS
        for kc in range(1, 33)
    ]
    assert crc32("\n".join(rules).encode()) == 1088113896


def test_each_rule_is_as_likely_as_its_opposite_and_reads_back_from_the_log():
    unsaturated = DESIGN | {"saturations": [{"kcs": 0, "share": 1}]}
    drawn = Counter(draw_rule(unsaturated, 1, f"s{number}", ELICIT_TELL, "KC1") for number in range(6000))
    shares = {(split["feature"], split["threshold"]): split["share"] for split in DESIGN["splits"]}
    assert len(drawn) == 2 * len(shares)
    for rule, count in drawn.items():
        assert count / 6000 == pytest.approx(shares[rule.feature, rule.threshold] / 2, abs=0.012)
        assert parse_rule(str(rule)).action(STATE) == rule.action(STATE)


def test_some_students_are_nearly_always_asked_and_as_many_nearly_always_told():
    kinds = Counter(
        frozenset(str(draw_rule(DESIGN, 1, f"s{number}", ELICIT_TELL, f"KC{kc}")) for kc in range(12))
        for number in range(600)
    )
    for action in ACTIONS[ELICIT_TELL]:
        assert kinds[frozenset([f"mostly {action}"])] / 600 == pytest.approx(0.09, abs=0.03)


@pytest.mark.parametrize("kind", ACTIONS)
def test_a_student_keeps_a_rule_for_each_kc_and_no_action_is_certain(kind):
    choices = [Rules(DESIGN, 1, "s").choose(kind, [f"KC{number}"], [STATE]) for number in range(30)]
    assert len({Rules(DESIGN, 1, f"s{n}").choose(kind, ["KC1"], [STATE]).rule for n in range(30)}) > 5
    assert Rules(DESIGN, 1, "s").choose(kind, ["KC7", "KC8"], [STATE, STATE]) == choices[7]
    for choice in choices:
        assert sum(choice.probabilities.values()) == pytest.approx(1)
        assert all(0 < each < 1 for each in choice.probabilities.values())
        assert max(choice.probabilities, key=choice.probabilities.get) == parse_rule(choice.rule).action(
            STATE
        )


def test_another_tutors_rule_is_not_read_as_ours():
    assert parse_rule("teacher's choice") is None


KCS = ("KC1", "KC2", "KC3", "KC4")


def short_study():
    return [dict.fromkeys(FEATURES, step / 100) | {"step_kcs": 1} for step in range(30)]


def test_a_study_with_no_time_limit_and_no_question_keeps_the_broad_design():
    assert design_for(short_study, KCS, timed=False, students=30) == DESIGN


def test_a_short_study_asks_more_questions_of_more_students_and_cuts_each_where_it_gets_to():
    small, usual, large = (design_for(short_study, KCS, True, students) for students in (30, None, 400))
    assert [len(each["questions"]) for each in (small, usual, large)] == [1, 3, 6]
    assert {split["threshold"] for split in large["splits"] if split["feature"]} == {0.145}
    assert sum(split["share"] for split in usual["splits"]) == pytest.approx(1, abs=1e-5)


def test_declared_questions_are_the_only_ones_explored():
    design = design_for(short_study, KCS, False, questions=questions_in(" Challenge, kc-steps,challenge"))
    rules = {draw_rule(design, 1, f"s{number}", ELICIT_TELL, "KC1").feature for number in range(200)}
    assert rules == {"", *design["questions"]} == {"", "challenge", "kc_steps"}
    with pytest.raises(UserError, match="step_kcs hardly varies"):
        design_for(short_study, KCS, True, questions=["step_kcs"])
    with pytest.raises(UserError, match="Did you mean kc_progress"):
        questions_in("kc_progres")


@pytest.mark.parametrize("kind", ACTIONS)
def test_paired_kcs_get_opposite_rules_and_each_kc_is_as_likely_to_get_either(kind):
    design = design_for(short_study, KCS, True) | {"saturations": [{"kcs": 0, "share": 1}]}
    students = [[draw_rule(design, 1, f"s{number}", kind, kc) for kc in KCS] for number in range(600)]

    def opposite(rule):
        return rule._replace(above=rule.otherwise, otherwise=rule.above)

    assert all(Counter(rules) == Counter(map(opposite, rules)) for rules in students)
    for place in range(len(KCS)):
        for action, count in Counter(rules[place].above for rules in students).items():
            assert count / 600 == pytest.approx(1 / len(ACTIONS[kind]), abs=0.06), action
    partners = [sum(rules[0] == opposite(rules[other]) for rules in students) for other in (1, 2, 3)]
    assert min(partners) > 0.75 * max(partners)
