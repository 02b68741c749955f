"""The one reader of a typed line. It cuts the line into a claim, a reason, a doubt and a question."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass

from tutor.answers.reading.asides import Doubt, doubt_in, tidied, without_asides
from tutor.answers.reading.cuts import Cut, cuts
from tutor.answers.reading.questions import Question, question_in

_BECAUSE = re.compile(
    r"\b(?:because|bec[aus]{2,4}e?|beacuse|becuz|bec|since|cause|cuz|cus|coz|bc|bcs|b/c|given that|due to"
    r"|(?<!same )(?<!much )(?<!long )(?<!big )(?<!fast )(?<!far )(?<!high )"
    r"as(?= (?:it|its|there|they|we|no|she|he)\b| the .* (?:is|are|does|has)\b)"
    r"|(?<=, )as(?= the\b))\b(?= ?\S)",
    re.IGNORECASE,
)
_SO = re.compile(
    r"\b(?:so|therefore|thus|hence|which (?:means|gives|is|makes)|giving)\b|[-=]+>", re.IGNORECASE
)
_ALTERNATIVE = re.compile(r", or\b|\bor (?=-?[0-9][^ ]*(?: [^ ]+)?$|[a-z]$)", re.IGNORECASE)


@dataclass(frozen=True)
class Reply:
    """The parts of "hmm, negative, it slows down, because it pulls back"."""

    typed: str  # the whole line, in plain symbols
    text: str  # the line without its asides: all but the "hmm"
    claim: str
    """What is asserted: "negative, it slows down". It may be empty."""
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
