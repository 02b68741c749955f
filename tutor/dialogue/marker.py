"""Puts a student's answer to the judge, and finds the particular mistake that the author foresaw."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from policies.runtime.tactics import uniform
from tutor.answers import Judge, Judgement
from tutor.course.carrying import carried_keys
from tutor.course.model import Course, Question
from tutor.help import Lookup

SKIPS = {"skip", "/skip", "pass"}
MOST_WRONG_OPTIONS = 3
_ASKED_SUM = re.compile(r"(?=.*[\d)] ?[-+*/]|.*\()(?:[-+*/^()., \d]|sqrt|sin|cos|tan)+=? ?\?\s*")

Accepted = tuple[tuple[str, float], ...]  # question ids with values


class Mark(NamedTuple):
    verdict: str
    reason: str = ""
    feedback: str = ""
    reading: str = ""
    chosen: bool = False  # picked from offered choices, where the question wanted words
    value: float | None = None  # an accepted number, in SI units
    formula: str = ""  # how a formula was read
    note: str = ""  # what to say of a rounded given

    @property
    def score(self) -> float:
        """Gives what the answer scores in a test."""
        return 1 if self.verdict == "correct" else 0.5 if self.reason == "missing_unit" else 0


def fallback_options(question: Question) -> list[str]:
    """Gives what a text question offers when the student's own words are not understood."""
    wrong = question.key.get("wrong", [])[:MOST_WRONG_OPTIONS]
    return sorted([question.answer, *wrong], key=lambda text: uniform(question.id, text)) if wrong else []


class Marker:
    def __init__(self, course: Course) -> None:
        self.judge, self._course = Judge(course.glossary), course
        self.lookup = Lookup(course, self.judge)
        # Simulated students type the same few answers again and again.
        self.mark = lru_cache(maxsize=16384)(self._mark)

    def warm_up(self) -> None:
        """Loads now what would otherwise delay the first answer, or the first question."""
        self.judge.warm_up()
        self.lookup.warm_up()

    def _mark(
        self, question_id: str, text: str, choices_offered: bool = False, accepted: Accepted = ()
    ) -> Mark:
        """`accepted` holds the student's own earlier numbers, whose rounding they may carry forward."""
        question = self._course.questions[question_id]
        if text.strip().lower() in SKIPS:
            return Mark("dont_know", "skipped")
        if choices_offered:
            key = {"choice": fallback_options(question), "right": [question.answer]}
            picked = self.judge.judge(key, text)
            if picked.verdict != "unclear":
                return self._explained(question, text, picked)._replace(chosen=picked.verdict != "dont_know")
        # Where an answer needs a unit, a bare sum with a question mark is meant for the calculator.
        if (
            " " in question.key.get("number", "")
            and _ASKED_SUM.fullmatch(text)
            and self.judge.calculate(text)
        ):
            return Mark("unclear", "question")
        judgement = self.judge.judge(question.key, text, question.ask)
        if judgement.verdict == "wrong":
            for key, note in carried_keys(self._course, question_id, dict(accepted)):
                carried = self.judge.judge(key, text, question.ask)
                if carried.verdict == "correct" or carried.reason == "missing_unit":
                    reason = carried.reason or ("rounded_given" if note else "carried")
                    return self._explained(question, text, carried)._replace(reason=reason, note=note)
        return self._explained(question, text, judgement)

    def mark_part(self, part_id: str, text: str, shown: Sequence[str], accepted: Accepted) -> Mark:
        """Marks an earlier answer to a test part, whose `shown` options may since have been reworded."""
        question = self._course.questions[part_id]
        if list(shown) == (options := question.key.get("choice", [])) or text.strip().lower() in SKIPS:
            return self.mark(part_id, text, False, accepted if question.derivation else ())
        right = [shown[options.index(option)] for option in question.key["right"]]
        judgement = self.judge.judge(
            question.key.replace(choice=list(shown), right=right), text, question.ask
        )
        return Mark(judgement.verdict, judgement.reason)

    def _explained(self, question: Question, text: str, judgement: Judgement) -> Mark:
        verdict, reason, feedback = judgement.verdict, judgement.reason, judgement.feedback
        replies = {
            answer: mistake.reply for mistake in reversed(question.mistakes) for answer in mistake.answers
        }
        if verdict in ("wrong", "incomplete") and reason != "missing_unit":
            made = (answer for answer in reversed(replies) if self._made(answer, question, text, judgement))
            feedback = replies.get(next(made, ""), feedback)
        elif verdict == "correct" and judgement.because and question.key.keys() & {"text", "choice"}:
            stated = judgement.matched or self.judge.mistaken_reason(judgement.because, replies, question.ask)
            reason, feedback = (
                ("wrong_reason", replies.get(stated, feedback)) if stated else (reason, feedback)
            )
        # The tutor's own value is no rounding of the student's.
        value = judgement.value if verdict == "correct" and text != question.answer else None
        return Mark(verdict, reason, feedback, judgement.reading, False, value, judgement.formula)

    def _made(self, mistake: str, question: Question, text: str, judgement: Judgement) -> bool:
        if "number" in question.key:
            match = self.judge.judge({**question.key, "number": mistake}, text)
            return match.verdict == "correct" or match.reason == "missing_unit"
        if "formula" in question.key:
            key = {"formula": mistake, "symbols": question.key["symbols"]}
            return self.judge.judge(key, text).verdict == "correct"
        return mistake == judgement.matched or mistake in judgement.chosen
