"""The bundled course's own answers, wrapped in the ways that students wrap them."""

import re

import pytest

from tutor.web.mathml import typeset


@pytest.mark.parametrize("frame", ["i think {}", "ugh, definitely {}!!"])
def test_a_hedge_or_an_oath_leaves_a_right_answer_right(judge, course, frame):
    answers = [(question, frame.format(question.answer)) for question in course.questions.values()]
    assert [(q.id, text) for q, text in answers if judge(q.key, text, q.ask).verdict != "correct"] == []


@pytest.mark.parametrize("frame", ["{right} or {wrong}", "{wrong}, maybe {right}", "{wrong}, not {right}"])
def test_a_right_answer_beside_a_wrong_one_is_not_accepted(judge, course, frame):
    answers = [
        (question, frame.format(right=question.answer, wrong=wrong))
        for question in course.questions.values()
        if "choice" not in question.key
        for wrong in question.key.get("wrong") or [mistake.answers[0] for mistake in question.mistakes]
    ]
    assert len(answers) > 100
    assert [(q.id, text) for q, text in answers if judge(q.key, text, q.ask).verdict == "correct"] == []


@pytest.mark.parametrize("stacked", [False, True])
def test_a_formula_copied_from_the_page_is_never_wrong(judge, course, stacked):
    verdicts = {}
    for key in {question.key for question in course.questions.values() if question.key.kind == "formula"}:
        page = str(typeset(key.model_answer, key.symbols, stacked))
        copied = " ".join(re.sub("<[^>]*>", " ", page).split())
        # A root or a fraction's bar leaves no trace in what is copied.
        is_whole = not re.search("<msqrt>|<mfrac>", page)
        verdicts[copied] = judge(key, copied).verdict, is_whole
    assert len(verdicts) > 20
    assert [text for text, (verdict, is_whole) in verdicts.items() if is_whole and verdict != "correct"] == []
    assert [text for text, (verdict, _) in verdicts.items() if verdict not in ("correct", "unclear")] == []
