"""Questions to the tutor, the calculator, and the reasons that students give."""

from pathlib import Path

import pytest

from tutor.answers import Judge
from tutor.course.glossary import load_glossary

QUESTIONS = (Path(__file__).parent / "questions.txt").read_text(encoding="utf-8").splitlines()
KEYS = [
    ({"number": "29.4 J"}, "What is the work?"),
    ({"formula": "KE = m*v^2/2"}, "Write the kinetic energy."),
    ({"choice": ["positive", "negative", "zero"], "right": ["negative"]}, "What is the sign of the work?"),
    ({"text": ["yes", "it is isolated"], "wrong": ["no", "it is not isolated"]}, "Is it isolated?"),
    ({"text": ["kinetic energy"], "wrong": ["potential energy"]}, "What energy does it have?"),
]


@pytest.fixture(scope="module")
def tutor():
    return Judge(load_glossary())


@pytest.mark.parametrize(("key", "ask"), KEYS, ids=str)
def test_a_question_is_never_graded(judge, key, ask):
    judged = {text: judge(key, text, ask) for text in QUESTIONS}
    assert [text for text, j in judged.items() if (j.verdict, j.reason) != ("unclear", "question")] == []


def test_a_plea_for_help_is_told_from_giving_up(judge):
    pleas = [
        "hint pls",
        "what?",
        "im lost",
        "i forgot sohcahtoa",
        "i dont understand",
        "just tell me the answer",
    ]
    resignations = ["idk", "?", "skip"]
    judged = [judge({"number": "4 J"}, text) for text in pleas + resignations]
    assert {j.verdict for j in judged} == {"dont_know"}
    assert [j.reason for j in judged] == ["hint"] * 6 + ["dont_know"] * 3


def test_a_question_is_known_without_a_key(tutor):
    assert [text for text in [*QUESTIONS, "net work?"] if not tutor.is_question(text)] == []
    assert not any(map(tutor.is_question, ["", "ok", "got it", "next", "makes sense", "i see why", "?"]))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("0.5*0.75*12.5^2", "0.5*0.75*12.5^2 = 58.5938"),
        ("what is 3 x 9.8?", "3*9.8 = 29.4"),
        ("whats -3*.5", "-3*.5 = -1.5"),
        ("3*9.8 = ?", "3*9.8 = 29.4"),
        ("can you work out 12 squared for me please", "12^2 = 144"),
        ("sqrt(2*58.8 J/0.75 kg)", "sqrt(2*58.8 J/0.75 kg) = 12.522 m/s"),
        ("calc cos(60)*20 N*3 m", "cos(60)*20 N*3 m = 30 J"),
        ("2 kg * 3 m/s", "2 kg*3 m/s = 6 kg m/s"),
        ("acos(0.5)", "acos(0.5) = 60 degrees"),
        ("sin(acos(0.6))", "sin(acos(0.6)) = 0.8"),
        ("1/0", "I could not work out 1/0: it divides by zero."),
        ("40 J", None),
        ("2*g*8", None),
        ("m*9.8", None),
        ("what is work?", None),
        ("1+" * 400 + "1", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_calculator(tutor, line, reply):
    assert tutor.calculate(line) == reply


@pytest.mark.parametrize(
    ("line", "result"),
    [("0.5*m*v1^2", "9 J"), ("ans/2", "15 J"), ("3 m/s * m", "6 kg m/s"), ("what's cos(60)", "0.5")],
)
def test_the_calculator_knows_the_values_by_name(tutor, line, result):
    values = {"m": "2 kg", "v1": "3 m/s", "s": "5 m", "ans": "30 J"}
    assert tutor.calculate(line, values).endswith(f" = {result}")


@pytest.mark.parametrize(
    ("key", "answer", "because"),
    [
        (KEYS[0][0], "29.4 J since it falls 1.5 m", "it falls 1.5 m"),
        (KEYS[0][0], "29.4 J it falls from rest", "it falls from rest"),
        (KEYS[1][0], "mv^2/2 because it moves", "it moves"),
        (KEYS[2][0], "b, it opposes the motion", "it opposes the motion"),
        (KEYS[3][0], "nothing touches it so yes", "nothing touches it"),
        (KEYS[4][0], "kinetic energy", ""),
    ],
)
def test_the_reason_is_kept_beside_the_claim(judge, key, answer, because):
    judgement = judge(key, answer)
    assert (judgement.verdict, judgement.because) == ("correct", because)


def test_a_right_answer_for_a_known_wrong_reason_is_told_so(judge):
    mistake = "no, because the bag is not moving"
    key, ask = {"text": ["no"], "wrong": ["yes", mistake]}, "Does the hand do work on the bag?"
    judgement = judge(key, "no since it isn't moving", ask)
    assert (judgement.verdict, judgement.reason, judgement.matched) == ("correct", "wrong_reason", mistake)
    assert judge(key, "no since it is at right angles to the motion", ask).reason == ""


@pytest.mark.parametrize(
    ("because", "found"),
    [
        ("the normal force balances the weight", "the normal force cancels gravity"),
        ("the normal force doesn't cancel gravity", None),
        ("of friction", None),
        ("it is perpendicular", None),
    ],
)
def test_a_reason_is_matched_with_an_author_s_mistakes(tutor, because, found):
    assert tutor.mistaken_reason(because, ["friction", "the normal force cancels gravity"]) == found


def test_a_formula_comes_back_as_it_was_read(judge):
    assert judge(KEYS[1][0], "ke=1/2mv²").formula == "KE = 1/2 * m * v^2"
    assert judge(KEYS[1][0], "v/2m").formula == "v/(2 * m)"


def test_terms_are_the_same_however_they_are_typed(tutor):
    terms = tutor.terms("whats the net wrok and the KE?")
    assert terms == tutor.terms("total work, kinetic energy")
    assert len(terms) == 4
