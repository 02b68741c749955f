"""What a judgement tells the tutor beyond its verdict."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tutor.answers import BadKey, Judge, Key
from tutor.course.glossary import load_glossary

FORCES = {"choice": ["gravity", "friction", "the spring force"], "right": ["gravity", "the spring force"]}


def test_each_fault_in_a_number_has_its_own_feedback(judge):
    judgements = [judge({"number": "40 J"}, answer) for answer in ("40", "40 N", "-40 J", "41 J")]
    assert [j.reason for j in judgements] == ["missing_unit", "wrong_dimension", "wrong_sign", "wrong_value"]
    assert len({j.feedback for j in judgements}) == 4
    assert not any("40" in j.feedback or "J" in j.feedback for j in judgements)


@pytest.mark.parametrize(
    ("key", "answer", "reading"),
    [
        ({"number": "6 m/s"}, "6 m/s", ""),
        ({"number": "6 m/s"}, "6 ms^-1", "6 m s^-1"),
        ({"number": "40 J"}, "40 jules", "40 joules"),
        ({"number": "12.5 J"}, "12,5 J", "12.5 J"),
        ({"number": "1250 J"}, "1,250 J", "1250 J"),
        ({"formula": "h = v^2/(2*g)"}, "v^2/(2g)", ""),
        ({"formula": "h = v^2/(2*g)"}, "v^2/2g", "v^2/(2*g)"),
        (FORCES, "a, c", ""),
        (FORCES, "weight and sping", "gravity; the spring force"),
    ],
)
def test_a_reading_is_shown_only_where_it_was_a_choice(judge, key, answer, reading):
    judgement = judge(key, answer)
    assert (judgement.verdict, judgement.reading) == ("correct", reading)


def test_a_comma_that_could_be_a_decimal_point_is_queried(judge):
    assert judge({"number": "1.25 J"}, "1,250 J").reason == "ambiguous_comma"
    assert judge({"number": "1250 J"}, "1.250 J").reason == "ambiguous_comma"


def test_a_question_that_names_its_unit_wants_that_unit_and_does_not_need_it_repeated(judge):
    def verdict(answer):
        return judge({"number": "0.06 kg"}, answer, "What is the ball's mass in kilograms?").verdict

    assert list(map(verdict, ["0.06", "0.06 kg", "60 g", "60"])) == ["correct", "correct", "unclear", "wrong"]


def test_the_mistake_that_was_made_is_named(judge):
    key = {"text": ["energy"], "wrong": ["Newton's second law", "momentum"]}
    assert judge(key, "newtons 2nd law").matched == "Newton's second law"
    assert judge(FORCES, "b and gravity").chosen == ("gravity", "friction")


def test_the_subject_comes_from_the_glossary_alone():
    key = {"text": ["kinetic energy"], "wrong": ["voltage"]}
    plain, circuits = Judge(), Judge({"abbreviations": {"voltage": ["pd"]}})
    assert [plain.judge(key, answer).verdict for answer in ("KE", "pd")] == ["unclear", "unclear"]
    assert circuits.judge(key, "PD").verdict == "wrong"


def test_terms_made_of_small_words_or_signs_do_no_harm():
    glossary = {"synonyms": {"the": ["?"], "lamp": ["a", "bulb"]}, "opposites": [["the", "?"]], "words": []}
    assert Judge(glossary).judge({"text": ["the lamp"]}, "a bulb").verdict == "correct"


def test_a_key_of_many_sentences_judges_new_wordings(judge):
    ends = ["", " with the battery", " with the cell", " as before", " right now", " in the diagram"]
    right = [f"the bulb is {place}{end}" for place in ("in a closed path", "on a full loop") for end in ends]
    wrong = [
        f"the {fault}{end}" for fault in ("bulb is not in a closed path", "switch is hot") for end in ends
    ]
    key = {"text": right, "wrong": wrong}
    assert judge(key, "its still in a closd path with a battery").verdict == "correct"
    assert judge(key, "the bulb isn't in a closed path with a battery").verdict == "wrong"
    assert judge(key, "bananas").verdict == "unclear"


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("40 J", "must be a mapping"),
        ({}, "exactly one of"),
        ({"number": "40 J", "text": ["a"]}, "exactly one of"),
        ({"number": "40 blips"}, "'blips' is not a known unit"),
        ({"number": "40 J", "tolerance": 5}, "0.02 for 2%"),
        ({"formula": "W = F*s", "symbols": ["W", "F"]}, "uses 's'"),
        ({"number": "4 m", "axis": "sideways"}, "must be one direction"),
        ({"formula": "a = b", "signed": ["c"]}, "not among the symbols"),
        ({"formula": "a = a"}, "always true"),
        ({"choice": ["up", "down"], "right": ["left"]}, "not among the options"),
        ({"choice": ["up", "up"], "right": ["up"]}, "all different"),
        ({"text": []}, "missing or empty"),
        ({"text": [["nested"]]}, "list of texts"),
        ({"text": ["many"] * 5000}, "may hold"),
    ],
)
def test_a_faulty_key_is_refused_with_its_cause(judge, key, cause):
    with pytest.raises(BadKey, match=cause):
        judge(key, "anything")


def test_answers_may_arrive_while_another_thread_warms_up():
    shared = Judge(load_glossary())
    cases = [({"number": "6 m/s"}, "21.6 km/h"), ({"text": ["kinetic energy"]}, "KE"), (FORCES, "a c")] * 4
    with ThreadPoolExecutor(6) as pool:
        warming = pool.submit(shared.warm_up)
        verdicts = set(pool.map(lambda case: shared.judge(*case).verdict, cases))
    assert (warming.result(), verdicts) == (None, {"correct"})


def test_loading_a_course_leaves_the_heavy_libraries_alone():
    script = (
        "import sys; from tutor.answers import *; from tutor.course.glossary import load_glossary; "
        "Judge(load_glossary()); "
        "evaluate('2*m', {'m': read_quantity('3 kJ/cm')}); "
        "print(*{'pint', 'numpy', 'rapidfuzz', 'snowballstemmer', 'spellchecker'} & sys.modules.keys())"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
    )


def test_many_right_examples_and_few_wrong_ones_mark_no_paraphrase_wrong(judge):
    ends = ["", " with the battery", " with the cell", " as before", " right now", " in the diagram"]
    right = [f"the bulb is {place}{end}" for place in ("in a closed path", "on a full loop") for end in ends]
    key = {"text": right * 2, "wrong": ["the switch is hot"]}
    answers = ["it is on a full loop", "the bulb is in a loop", "current can go round through the bulb"]
    assert [judge(key, answer).verdict for answer in answers] == ["correct", "unclear", "unclear"]


@pytest.mark.parametrize(
    ("key", "answer", "said"),
    [
        ({"number": "40 J"}, "40 N", "unit"),
        ({"number": "40 J"}, "-40 J", "sign"),
        ({"number": "40 J"}, "4 kJ", "power of ten"),
        ({"number": "40 J"}, "80 J", "simple factor"),
        ({"number": "7 m/s"}, "49 m/s", "square"),
        ({"number": "0.3"}, "3.33", "upside down"),
        ({"number": "40 J"}, "41 J", "close"),
        ({"number": "40 J"}, "-13 J", "too small. Check the sign"),
        ({"formula": "K = m*v^2/2"}, "m v^2", "number that multiplies"),
        ({"formula": "K = m*v^2/2"}, "v^2/2", "leaves out"),
        ({"formula": "K = m*v^2/2"}, "m v/2", "power"),
        ({"interval": "3 to 5"}, "3 to 6", "One of its ends"),
    ],
)
def test_a_wrong_answer_is_diagnosed_and_a_right_one_is_not(key, answer, said):
    judge = Judge()
    assert said in judge.diagnose(key, answer)
    assert judge.diagnose(key, Key.of(key).model_answer) == ""


def test_options_are_picked_by_position_whatever_their_text():
    key = Key.of({"choice": ["b", "a", "I don't know"], "right": ["b", "I don't know"]})
    verdicts = [key.pick(positions).verdict for positions in ([0, 2], [0], [1], [3])]
    assert verdicts == ["correct", "incomplete", "wrong", "unclear"]


def test_a_misconception_beside_the_right_answer_is_named(judge):
    text = {"text": ["friction"], "wrong": ["momentum"]}
    choice = {"choice": ["friction", "momentum"], "right": ["friction"]}
    for key in map(Key.of, (text, choice)):
        judgement = judge(key, "friction and momentum")
        assert judgement.verdict == "wrong"
        assert Judge().made("momentum", key, "friction and momentum", judgement)
