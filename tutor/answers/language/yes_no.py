"""Finds the yes or the no in an answer."""

import itertools
import re

from tutor.answers.language.english import AUXILIARIES, NEGATORS, NO, PRONOUNS, YES
from tutor.answers.language.lexicon import words_of
from tutor.answers.language.meaning import Meaning

_ECHO = AUXILIARIES | PRONOUNS | {"not", "still", "really", "at", "all", "anymore", "quite", "so", "way"}
_ONLY_ALONE = {"right", "correct", "wrong", "incorrect", "sure", "true", "false", "never", "y", "n", "t", "f"}


def yes_or_no(text: str) -> tuple[bool | None, str]:
    """The yes or no that a text opens with, or is ("it isn't"), and the rest of the text."""
    words = [re.sub(r"(.)\1{2,}$", r"\1", word) for word in words_of(text)]
    clause = words[: words.index(",")] if "," in words else words
    if not clause:
        return None, text
    polar = [word for word in clause if word in YES | NO]
    opens = clause[0] in polar and clause[0] not in _ONLY_ALONE
    is_echo = len(polar) <= 1 and all(word in _ECHO or word in polar for word in clause)
    if is_echo and (polar or not AUXILIARIES.isdisjoint(clause) or "not" in clause):
        is_yes = not polar or polar[0] in YES
        is_denied = "not" in clause
        if opens and is_yes and is_denied:
            return None, text
        return is_yes if opens else is_yes != is_denied, " ".join(words[len(clause) :])
    return (clause[0] in YES, " ".join(words[1:])) if opens else (None, text)


def is_bare(text: str) -> bool:
    """Is the text nothing but yes or no, or does it open with one and a comma?"""
    return bool(re.match(r"(?:yes|no|true|false)(?:$| ,| because\b)", " ".join(words_of(text))))


def is_yes_or_no_question(question: str) -> bool:
    """Does a clause of it open with a verb, as in "If so, is it closed?", with no alternatives on offer?"""
    words = words_of(question)
    openings = {word for before, word in itertools.pairwise([",", *words]) if before == ","}
    return "or" not in words and not AUXILIARIES.isdisjoint(openings)


def wavers(said: bool, rest: str) -> bool:
    """Does what follows a yes or a no take it back: "yes and no", "no, it is"?"""
    words = [word for word in words_of(rest) if word != ","]
    if words[:1] == ["or"] or words[-1:] == ["no" if said else "yes"]:
        return True
    if said and words and NEGATORS.issuperset(words):
        return True
    again, further = yes_or_no(" ".join(words))
    return again == (not said) and not further


def echoes(answer: Meaning, question: Meaning) -> bool | None:
    """To "Is it isolated?", "it is isolated" is a yes and "not isolated" a no."""
    asks_yes_no = bool(question.order) and question.words[0] in AUXILIARIES and "or" not in question.words
    is_denial = answer.words[-2:-1] == ("not",) and len(answer.ideas) == 1
    is_repeated = asks_yes_no and (is_denial or question.order[-1] in answer.ideas)
    is_echo = is_repeated and answer.ideas <= question.ideas and not question.denied
    return not answer.denied if is_echo else None
