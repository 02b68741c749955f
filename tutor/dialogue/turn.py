"""Defines the plain data that every front end draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.dialogue.events import Said

# The stages whose pages hold the researcher's own texts, which are shown exactly as they were written.
VERBATIM_STAGES = ("consent", "declined", "before", "after", "waiting", "debrief", "done")


class Option(NamedTuple):
    value: str  # the line that picks it; several are joined by commas
    label: str
    tried: bool = False  # it was the first try, and a miss


@dataclass(frozen=True)
class Prompt:
    """What the tutor waits for. Each front end words what to do, from its kind."""

    kind: Literal["go_on", "consent", "text", "one", "several", "scale"]
    options: Sequence[Option] = ()
    escape: Option | None = None  # "I don't know" or "Skip", where that is allowed
    refused: bool = False  # the last line was of no use here


class Statement(NamedTuple):
    """The problem or the test item that is open."""

    title: str
    text: str
    diagram: str
    drawing: str  # SVG, in place of the diagram


@dataclass(frozen=True)
class Status:
    """Where the participant is. It shows nothing of the arm."""

    stage: str
    label: str
    progress: float  # 0 to 1
    statement: Statement | None = None
    givens: Sequence[str] = ()
    found: Sequence[str] = ()
    minutes_left: int | None = None  # of training, under a time limit
    textbook_open: bool = False
    takes_questions: bool = False
    calculates: bool = False
    step: tuple[int, int] | None = None  # its number, and how many the problem has
    returns_at: float | None = None  # when the delayed test opens, in Unix seconds
    verbatim: bool = False  # show every block and option exactly as it was written


@dataclass(frozen=True)
class Turn:
    blocks: Sequence[Said]
    prompt: Prompt | None  # None when the conversation is over
    status: Status
    number: int  # of replies taken so far, so that a line can name the prompt that it answers
