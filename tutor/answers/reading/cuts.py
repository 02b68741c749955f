"""The places where a claim may end, and what follows at each. A kind of key picks those that it can trust."""

import re
from typing import NamedTuple

from tutor.answers.language.english import MODIFIERS, PREPOSITIONS

_GAP = re.compile(r"[,;:.] | - | \(| (?!- )")
_CLAUSE = re.compile(
    r"^(?:it'?s?|she'?s?|he'?s?|they(?:'?re)?|we|you|there'?s?|that'?s|nothing) \w"
    r"|^(?:has|have|still \w+) \w|^[^,]+ (?:is|are|was|were|has|have|does|do|did|will|can|must)(?:n'?t)?\b"
    r"|^[^,]*\w{3} \w{3,}(?<!s)(?:s|ed) \w",
    re.IGNORECASE,
)
_PRONOUN_CLAUSE = re.compile(r"(?:it|s?he|they|there)(?:'?s|'?re)? \S+ \w", re.IGNORECASE)
_UNDECIDED = re.compile(r"^(?:and|also|plus|then)\b|\b(?:but|or|unless|though)\b", re.IGNORECASE)
_DETAIL = re.compile(
    rf"(?!as well)(?:{'|'.join(sorted(PREPOSITIONS))}|no|towards?|to (?:find|get|solve))\b", re.IGNORECASE
)
_COMPARISON = re.compile(r"(?:\w+ ){1,2}(?:as|to|than) ", re.IGNORECASE)
_CONDITION = re.compile(
    r"(?:where|with|when|if|for|assuming)\b(?!.*\bor\b)|(?:and |but )?not [^,]+$", re.IGNORECASE
)
_MODIFIER = re.compile(rf"(?<!\S)(?:{'|'.join(sorted(MODIFIERS))})(?!\S)", re.IGNORECASE)
_OPEN = re.compile(r"\D*\w (?:as well|(?:minus|divided by|times) \D+)")  # a phrase after it is a term
_GLOSS = re.compile(r"[^()]*\b[a-z]{2,} [a-z]{2,}\b[^()]*\)", re.IGNORECASE)


class Cut(NamedTuple):
    head: str
    mark: str  # the punctuation between the head and the tail, if any
    tail: str

    @property
    def starts_comment(self) -> bool:
        """Is the tail a clause of its own: "negative, it opposes the motion"?"""
        return bool(self.mark and _CLAUSE.search(self.tail)) and not _UNDECIDED.search(self.tail)

    @property
    def runs_on(self) -> bool:
        """Does a clause follow a word or two with nothing between them: "12 m it fell from rest"?"""
        return self.head.count(" ") < 2 and bool(_PRONOUN_CLAUSE.match(self.tail))

    @property
    def starts_detail(self) -> bool:
        """Is the tail a phrase that adds detail: "heat from the brakes"?"""
        return bool(_DETAIL.match(self.tail) or self.mark in (",", "(") and _COMPARISON.match(self.tail))

    @property
    def qualifies(self) -> bool:
        """Does the tail hold a word or a number that could change what the head says: "at first"?"""
        return bool(
            _MODIFIER.search(self.tail) or re.search(r"\b[0-9]", self.tail) or _OPEN.fullmatch(self.head)
        )

    @property
    def starts_condition(self) -> bool:
        """Does the tail say when the head holds, or what it is not: "a*b where b is the width"?"""
        return bool(_CONDITION.match(self.tail)) and (not _MODIFIER.search(self.tail) or "not " in self.tail)

    @property
    def starts_gloss(self) -> bool:
        """Is the tail some words in brackets: "12 m (the same as before)"?"""
        return self.mark == "(" and bool(_GLOSS.fullmatch(self.tail))


def cuts(text: str) -> list[Cut]:
    """Returns each way to cut a text between two words, the shortest head first."""
    return [Cut(text[: gap.start()], gap[0].strip(), text[gap.end() :]) for gap in _GAP.finditer(text)]
