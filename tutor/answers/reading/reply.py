"""The one reader of a typed line. It cuts the line into a claim, a reason, a doubt and a question."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tutor.answers.language.english import MODIFIERS, PREPOSITIONS
from tutor.answers.reading.asides import Doubt, Question, doubt_in, question_in, tidied, without_asides

_GAP = re.compile(r"[,;:.] | - | \(| (?!- )")
_CLAUSE = re.compile(
    r"(?i)^(?:it'?s?|she'?s?|he'?s?|they(?:'?re)?|we|you(?:'?re)?|there'?s?|that'?s|nothing) \w"
    r"|^(?:has|have|still \w+) \w|^[^,]+ (?:is|are|was|were|has|have|does|do|did|will|can|must)(?:n'?t)?\b"
    r"|^[^,]*\w{3} \w{3,}(?<!s)(?:s|ed) \w"
)
_PRONOUN_CLAUSE = re.compile(r"(?:it|s?he|they|there)(?:'?s|'?re)? \S+ \w", re.IGNORECASE)
_UNDECIDED = re.compile(r"^(?:and|also|plus|then)\b|\b(?:but|or|unless|though)\b", re.IGNORECASE)
_DETAIL = re.compile(
    rf"(?i)(?!as well)(?:{'|'.join(sorted(PREPOSITIONS))}|no|than at|towards?|to (?:find|get|solve))\b"
)
_COMPARISON = re.compile(r"(?:\w+ ){1,2}(?:as|to|than) ", re.IGNORECASE)
_CONDITION = re.compile(r"(?i)(?:where|with|when|if|for|assuming)\b(?!.*\bor\b)|(?:and |but )?not [^,]+$")
_MODIFIER = re.compile(rf"(?i)(?<!\S)(?:{'|'.join(sorted(MODIFIERS))})(?![^ )])")
_AMOUNT = re.compile(r"\b\d|^by (?:zero|nothing)")
_OPEN = re.compile(r"\D*\w (?:as well|(?:minus|divided by|times) \D+)$")  # a phrase after it is a term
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
        return bool(_MODIFIER.search(self.tail) or _AMOUNT.search(self.tail) or _OPEN.match(self.head))

    @property
    def starts_condition(self) -> bool:
        """Does the tail say when the head holds, or what it is not: "a*b where b is the width"?"""
        return bool(_CONDITION.match(self.tail) and ("not " in self.tail or not _MODIFIER.search(self.tail)))

    @property
    def starts_gloss(self) -> bool:
        """Is the tail some words in brackets: "12 m (the same as before)"?"""
        return self.mark == "(" and bool(_GLOSS.fullmatch(self.tail))


def cuts(text: str) -> list[Cut]:
    """Returns each way to cut a text between two words, the shortest head first."""
    return [Cut(text[: gap.start()], gap[0].strip(), text[gap.end() :]) for gap in _GAP.finditer(text)]


_BECAUSE = re.compile(
    r"\b(?:because|bec[aus]{2,4}e?|beacuse|becuz|bec|since|cause|cuz|cus|coz|bc|bcs|b/c|given that|due to"
    r"|(?<!same )(?<!much )(?<!long )(?<!big )(?<!fast )(?<!far )(?<!high )"
    r"as(?= (?:(?:it|there|s?he)s?|they|we|no)\b| the .* (?:is|are|does|has)\b)"
    r"|(?<=, )as(?= the\b))\b(?= ?\S)",
    re.IGNORECASE,
)
_SO = re.compile(r"(?i)\b(?:so|therefore|thus|hence|which (?:means|gives|is|makes)|giving)\b|[-=]+>")
_ALTERNATIVE = re.compile(r", or\b|\bor (?=-?[0-9][^ ]*(?: [^ ]+)?$|[a-z]$)", re.IGNORECASE)


@dataclass(frozen=True)
class Reply:
    """The parts of "hmm, negative, it slows down, because it pulls back"."""

    typed: str  # the whole line, in plain symbols
    text: str  # the line without its asides: all but the "hmm"
    claim: str  # what is asserted, if anything: "negative, it slows down"
    reason: str  # why: "it pulls back"

    @functools.cached_property
    def doubt(self) -> Doubt:
        return doubt_in(self.typed, self.text, self.claim)

    @functools.cached_property
    def question(self) -> Question | None:
        """What the line asks of the tutor. A plea for a hint is a doubt, not a question."""
        return None if Doubt.GIVES_UP in self.doubt else question_in(self.typed)

    @property
    def grounds(self) -> str:
        """What is said in support of the claim: its reason, or else a comment on it."""
        run_on = (cut.tail for cut in cuts(self.claim) if cut.runs_on)
        return self.claim and (self.reason or self.comment.tail.rstrip(")") or next(run_on, ""))

    @functools.cached_property
    def comment(self) -> Cut:
        """The claim, cut before a clause that comments on it: "it slows down". The tail may be empty."""
        return next((cut for cut in cuts(self.claim) if cut.starts_comment), Cut(self.claim, "", ""))


@functools.lru_cache(maxsize=256)
def read(typed: str, keep: Callable[[str], bool] = lambda _: False) -> Reply:
    """Reads a line, or a part of one, that is in plain symbols. Words to `keep` are no asides."""
    text = without_asides(typed, keep)
    return Reply(typed, text, *_claim_and_reason(text))


def opens_reason(text: str) -> bool:
    return bool(_BECAUSE.match(text) or re.match(r"(?i)so (?:we|you|u|that|it can|there)", text))


def _claim_and_reason(text: str) -> tuple[str, str]:
    """Splits "A because B", "since B, A" and "B, so A" into A and B. Either may be empty."""
    *premises, claim = _SO.split(text)
    if not claim.strip() and premises:
        claim = premises.pop()
    before, *after = _BECAUSE.split(claim, maxsplit=1)
    if after and not before.strip():
        *after, before = re.split(r"[,;] ", after[0])
    elif after and (other := _ALTERNATIVE.search(after[0])):
        before, after = f"{before} or {after[0][other.end() :]}", [after[0][: other.start()]]
    return tidied(before), " ".join(part.strip() for part in premises + after).strip()
