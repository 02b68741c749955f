"""Defines what can happen in a dialogue: one class for each kind of event.

The classes and the order of their fields are part of the study format. A new field goes last, with a default.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from string import ascii_lowercase
from typing import NamedTuple

# What a typed line did.
ASIDE = "aside"  # a command: nothing
REPEAT = "repeat"  # not understood: asked again, unmarked
RETRY = "retry"  # marked, with another try to come
SETTLE = "settle"  # the prompt is closed
QUESTION = "question"  # a question to the tutor: answered, unmarked
DECLINE = "decline"  # consent was refused


@dataclass(slots=True)
class Sitting:
    """A sitting began."""

    away: int  # seconds since the previous one


@dataclass(slots=True)
class Opened:
    """The tutor was started or reconnected. What follows came through this front end and release."""

    front_end: str = ""  # terminal, ssh, web or simulation
    release: str = "0.1.0"  # which did not log it


@dataclass(slots=True)
class Entered:
    """The participant came to an item of the agenda."""

    item: str
    stage: str


@dataclass(slots=True)
class Queued:
    """These items are a detour, to be taken next."""

    items: Sequence[str]


@dataclass(slots=True)
class CutShort:
    """Training ended before the last problem did."""

    cause: str  # time or researcher


@dataclass(slots=True)
class Scheduled:
    """The delayed test was given its day."""

    opens: float  # Unix seconds


@dataclass(slots=True)
class Decided:
    """The tutor drew an action for the present item."""

    kind: str
    action: str
    probability: float
    policy: str
    rule: str
    features: dict[str, dict[str, float]]  # by KC, the main one first, and by name


@dataclass(slots=True)
class Said:
    """The tutor showed one block."""

    # heading, text, diagram, say, ask, options, scale, tell, right, wrong, feedback, hint, help, note,
    # code, link, contact, guide, contents or unsaved
    role: str
    text: str = ""
    options: Sequence[str] = ()

    @property
    def as_text(self) -> str:
        """Gives the text or, for options and the points of a scale, a line for each."""
        if not self.options:
            return self.text
        names = map(str, count(1)) if self.role == "scale" else ascii_lowercase
        return "\n".join(f"{name}) {text}".rstrip() for name, text in zip(names, self.options, strict=False))


@dataclass(slots=True)
class Typed:
    """The participant sent a line."""

    text: str
    seconds: float  # time on task since the last exchange
    outcome: str


@dataclass(slots=True)
class Consented(Typed):
    """The participant agreed to take part."""


@dataclass(slots=True)
class Asked(Typed):
    """The participant put a question to the tutor."""

    topic: str  # what the reply was: calculator, lookup, value, why, hint, back, refused...


@dataclass(slots=True)
class Responded(Typed):
    """The participant closed a question of a questionnaire."""

    response: str  # the point, option or text; empty for a skip


@dataclass(slots=True)
class Answered(Typed):
    """The participant sent a line that was judged."""

    verdict: str
    reason: str = ""
    attempt: int | None = None  # 1 or 2, in training
    score: float | None = None  # when it closes a test part
    chosen: bool = False  # picked from offered choices, where the question wanted words
    certainty: int = 0
    frustration: int = 0
    value: float | None = None  # of an accepted number, in SI units, which later answers may carry forward
    formula: str = ""  # how a formula was read


Event = Sitting | Opened | Entered | Queued | CutShort | Scheduled | Decided | Said | Typed


class Exchange(NamedTuple):
    """The events from one typed line, or from opening the tutor, to the next prompt. It is stored whole."""

    time: float  # Unix seconds
    mode: str  # the state in which it left the machine
    events: list[Event]
