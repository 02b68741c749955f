"""Puts a student's answer to the judge, and finds the particular mistake that the author foresaw."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from policies.runtime.tactics import uniform
from tutor.answers import ChoiceKey, Judge, Judgement, Key, NumberKey, TextKey
from tutor.course.carrying import carried_keys
from tutor.course.model import Course, Question
from tutor.dialogue import phrases
from tutor.dialogue.options import DONT_KNOW, SKIPS, named, picked
from tutor.help import Lookup

MOST_WRONG_OPTIONS = 3
_ASKED_SUM = re.compile(r"(?=.*[\d)] ?[-+*/]|.*\()(?:[-+*/^()., \d]|sqrt|sin|cos|tan)+=? ?\?\s*")
# Cue words show what was typed, not what the student feels.
_HEDGED = re.compile(
    r"\?|\b(?:i (?:think|guess|believe|suppose)|guess(?:ing)?|maybe|perhaps|probably|possibly|might be"
    r"|(?:not|n'?t) (?:\w+ )?(?:sure|certain)|unsure|idk|dunno|no (?:idea|clue)"
    r"|(?:don'?t|do not) know|u+m+|h+m+)\b"
)
_EMPHATIC = re.compile(
    r"\b(?:definitely|certainly|obviously|clearly|of course|for sure|i'?m sure|i am sure)\b"
)
_FRUSTRATED = re.compile(
    r"[!?]{3}|\b(?:u+g+h+|a+r+g+h+|gr+|wtf|ffs|omg|damn\w*|fuck\w*|shit\w*|crap|stupid|dumb|hate|annoy\w+"
    r"|frustrat\w+|boring|pointless|sucks|give up|whatever|come on|just tell me|i (?:already|just) said"
    r"|makes no sense)\b"
)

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


@lru_cache(maxsize=4096)
def read_cues(text: str) -> tuple[int, int]:
    """Gives a line's certainty (-1 hedged, 0 neutral, 1 emphatic) and frustration (0 or 1)."""
    text = text.lower().replace("\u2019", "'")
    certainty = -1 if _HEDGED.search(text) else int(bool(_EMPHATIC.search(text)))
    return certainty, int(bool(_FRUSTRATED.search(text)))


def fallback_options(question: Question) -> list[str]:
    """Gives what a text question offers when the student's own words are not understood."""
    wrong = question.key.wrong[:MOST_WRONG_OPTIONS] if isinstance(question.key, TextKey) else []
    return sorted([question.answer, *wrong], key=lambda text: uniform(question.id, text)) if wrong else []


class Marker:
    def __init__(self, course: Course) -> None:
        self.judge, self._course = Judge(course.glossary), course
        # Simulated students type the same few answers again and again.
        self.mark = lru_cache(maxsize=16384)(self._mark)

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(self._course, self.judge)

    def warm_up(self) -> None:
        """Loads now what would otherwise delay the first answer, or the first question."""
        self.judge.warm_up()
        self.lookup.warm_up()

    def _mark(
        self,
        question_id: str,
        text: str,
        choices_offered: bool = False,
        accepted: Accepted = (),
        ask: str = "",
    ) -> Mark:
        """Marks any answer.

        `accepted` holds the student's own earlier numbers, whose rounding they may carry forward. `ask` is
        the question as it was put, if a decision varies its wording.
        """
        question = self._course.questions[question_id]
        question, key = replace(question, ask=ask) if ask else question, question.key
        if choices_offered:
            offer = ChoiceKey({"choice": fallback_options(question), "right": [question.answer]})
            choice = _by_position(offer, text) or self.judge.judge(offer, text)
            if choice.verdict != "unclear" and not _is_skip(offer, text):
                return self._explained(question, text, choice)._replace(chosen=choice.verdict != "dont_know")
        if isinstance(key, ChoiceKey) and (exact := _by_position(key, text)):
            return self._explained(question, text, exact)
        if _is_skip(key, text):
            return Mark("dont_know", "skipped")
        # Where an answer needs a unit, a bare sum with a question mark is meant for the calculator.
        if (
            isinstance(key, NumberKey)
            and key.unit
            and _ASKED_SUM.fullmatch(text)
            and self.judge.calculate(text)
        ):
            return Mark("unclear", "question")
        judgement = self.judge.judge(key, text, question.ask)
        if judgement.verdict == "wrong":
            for other, note in carried_keys(self._course, question_id, dict(accepted)):
                carried = self.judge.judge(other, text, question.ask)
                if carried.verdict == "correct" or carried.reason == "missing_unit":
                    reason = carried.reason or ("rounded_given" if note else "carried")
                    return self._explained(question, text, carried)._replace(reason=reason, note=note)
        return self._explained(question, text, judgement)

    def mark_part(self, part_id: str, text: str, shown: Sequence[str], accepted: Accepted) -> Mark:
        """Marks an earlier answer to a test part, whose `shown` options may since have been reworded."""
        question = self._course.questions[part_id]
        if list(shown) == question.options:
            return self.mark(part_id, text, False, accepted if question.derivation else ())
        right = [shown[question.options.index(option)] for option in question.key.right]
        key = ChoiceKey({"choice": list(shown), "right": right})
        judgement = _by_position(key, text) or self.judge.judge(key, text, question.ask)
        if _is_skip(key, text):
            return Mark("dont_know", "skipped")
        return Mark(judgement.verdict, judgement.reason)

    def _explained(self, question: Question, text: str, judgement: Judgement) -> Mark:
        verdict, reason, feedback = judgement.verdict, judgement.reason, judgement.feedback
        replies = {
            answer: mistake.reply for mistake in reversed(question.mistakes) for answer in mistake.answers
        }
        if verdict in ("wrong", "incomplete") and reason != "missing_unit":
            made = (
                answer
                for answer in reversed(replies)
                if self.judge.made(answer, question.key, text, judgement)
            )
            feedback = replies.get(next(made, ""), feedback)
        elif verdict == "correct" and judgement.because and isinstance(question.key, TextKey | ChoiceKey):
            stated = judgement.matched or self.judge.mistaken_reason(judgement.because, replies, question.ask)
            reason, feedback = (
                ("wrong_reason", replies.get(stated, feedback)) if stated else (reason, feedback)
            )
        # The tutor's own value is no rounding of the student's.
        value = judgement.value if verdict == "correct" and text != question.answer else None
        return Mark(verdict, reason, feedback, judgement.reading, False, value, judgement.formula)


def _by_position(key: ChoiceKey, text: str) -> Judgement | None:
    """Marks a line that is options' letters, or the whole text of one. The judge reads any other."""
    if text.strip() == DONT_KNOW:
        return Judgement("dont_know", "dont_know")
    if positions := picked(text, options := key.options):
        return key.pick(positions)
    if len(positions := named(text, options)) > 1:
        return Judgement("unclear", "ambiguous", phrases.AMBIGUOUS)
    return key.pick(positions) if positions else None


def _is_skip(key: Key, text: str) -> bool:
    """Tells whether a line passes over a question, of which "pass" may also be an answer."""
    return text.strip().lower() in SKIPS and not named(text, [*key.right, *key.wrong])
