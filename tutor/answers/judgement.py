"""The judge's result, and what can be wrong with an expression or a key."""

from dataclasses import dataclass, field
from typing import Literal

from policies.errors import UserError

Verdict = Literal["correct", "incomplete", "wrong", "dont_know", "unclear"]


class ExpressionError(UserError):
    """An expression that cannot be read or has no value."""


class BadKey(UserError):
    """An answer key that no answer could be judged against."""


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    reason: str = ""  # a short code for logs, such as "missing_unit"
    feedback: str = ""  # a sentence for the student. It never reveals the key
    reading: str = ""  # how the answer was read, when there was more than one way
    chosen: tuple[str, ...] = ()  # for a choice key, the options picked
    matched: str = ""
    """The wrong example that a text answer matched, or that the reason for a right answer did."""
    value: float | None = None
    """For a number key, the value read, in SI units. A missing unit is taken to be the key's."""
    formula: str = field(default="", compare=False)
    """For a formula key, the formula as it was read, such as "A = 1/2 * b * h"."""
    because: str = field(default="", compare=False)  # the reason that the student gave beside their claim
    diagnosis: str = field(default="", compare=False)
    """How a wrong number or formula is off, for a student who asks."""


def unclear(reason: str, feedback: str) -> Judgement:
    return Judgement("unclear", reason, feedback)


CORRECT = Judgement("correct")
SEVERAL = unclear("several_answers", "I see more than one answer there. Give just the one you mean.")
QUESTION = unclear("question", "That is a question, so I have not marked it.")
DENIED = unclear("denied", "Tell me what it is, rather than what it isn't.")
