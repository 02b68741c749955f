"""Turns a simulated student's right or wrong into something to type, and marks that without the judge."""

import math
from collections.abc import Iterator
from typing import Any

from policies.errors import UserError
from tutor.answers import NumberKey, TextKey
from tutor.course.model import Course, Question
from tutor.dialogue.marker import Mark, Marker

MANNERS = {"uncertain": "i think {}", "certain": "definitely {}", "frustrated": "ugh {}"}


class QuickMarker(Marker):
    """Knows beforehand the marks of a number's or a text's model answer, and of its first wrong one."""

    def __init__(self, course: Course) -> None:
        super().__init__(course)
        self._questions = course.questions

    def _mark(self, question_id: str, text: str, choices_offered: bool = False, *rest: Any) -> Mark:
        known = None if choices_offered else _known_mark(self._questions[question_id], text)
        return known or super()._mark(question_id, text, choices_offered, *rest)


def _known_mark(question: Question, text: str) -> Mark | None:
    key, reply = question.key, question.mistakes[0].reply if question.mistakes else ""
    if not isinstance(key, NumberKey | TextKey):
        return None
    if text == question.answer:
        return Mark("correct")
    if text != next(wrong_answers(question), None):
        return None
    if isinstance(key, TextKey):
        return Mark("wrong", "matched", reply) if text in key.wrong else None
    wrong = NumberKey({"number": text.strip()})
    try:
        if wrong.unit != key.unit or math.isclose(wrong.value, key.value, rel_tol=key.tolerance):
            return None
    except ValueError:  # no plain number
        return None
    is_opposite = math.isclose(-wrong.value, key.value, rel_tol=key.tolerance)
    return Mark("wrong", "wrong_sign" if is_opposite else "wrong_value", reply)


def wrong_answer(question: Question, marker: Marker) -> str:
    for text in wrong_answers(question):
        if marker.mark(question.id, text, False, (), "").verdict == "wrong":
            return text
    return "I don't know"


def in_manner(text: str, manner: str) -> str:
    if manner and manner not in MANNERS:
        raise UserError(f"A learner's manner() gave {manner!r}. Return one of {', '.join(MANNERS)}, or ''.")
    return MANNERS[manner].format(text) if manner else text


def wrong_answers(question: Question) -> Iterator[str]:
    """Yields what a student may type to be wrong, the foreseen mistakes first."""
    for mistake in question.mistakes:
        yield from mistake.answers
    yield from question.key.wrong_answers()
