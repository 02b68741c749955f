"""Defines all that a reply may know of the dialogue, and what it hands back. Neither shows the arm."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.course.faq import places
from tutor.course.model import Course, Problem, Question, Step


class Attempt(NamedTuple):
    """An answer that the student gave, with its mark."""

    question: Question
    text: str
    verdict: str  # correct, incomplete, wrong, dont_know or unclear
    reason: str
    feedback: str  # the reply to the foreseen mistake, or else the judge's; it has been shown already


@dataclass(frozen=True)
class Context:
    """Where a student is when they ask. Each step has the texts that this student was shown."""

    course: Course
    stage: str
    teaching: bool  # only the reading stage and training may teach
    progress: float  # through the whole study, 0 to 1
    problem: Problem | None = None
    step: Step | None = None
    kcs: Sequence[str] = ()
    question: Question | None = None  # the step's or its follow-up's, whether asked or told
    is_open: bool = False  # it awaits an answer, so no reply may give it away
    retrying: bool = False  # the first try was a miss
    steps_done: Sequence[Step] = ()  # in this problem
    found: Sequence[str] = ()
    last_answer: Attempt | None = None  # in this problem; it may be to a question that has closed
    said: Sequence[str] = ()  # all that the tutor has said since this step opened
    hints_left: int = 0
    topics: Sequence[str] = ()  # of the student's earlier questions at this prompt
    values: Mapping[str, str] = field(default_factory=dict)  # for the calculator: those on screen, and `ans`

    @property
    def open(self) -> Question | None:
        return self.question if self.is_open else None

    @property
    def miss(self) -> Attempt | None:
        """Gives the wrong answer that the open question has had."""
        last = self.last_answer
        is_here = last and self.open and last.question.id == self.open.id
        return last if last and is_here and last.verdict in ("wrong", "incomplete") else None

    @property
    def places(self) -> set[str]:
        return places(self.step, self.problem)


class Reply(NamedTuple):
    topic: str  # for the log
    texts: Sequence[str]
    hint: bool = False  # follow the texts with the next hint; with none left, only "hint" repeats the last

    @classmethod
    def of(cls, topic: str, *texts: str, hint: bool = False) -> "Reply":
        return cls(topic, [text for text in dict.fromkeys(texts) if text], hint)
