"""Defines a protocol with everything worked out: what the dialogue follows and a study keeps a copy of."""

import re
import secrets
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import unquote

from tutor.course.model import Course

# Every stage, in the order in which a protocol that has it takes it.
STAGES = (
    "consent", "welcome", "before", "textbook", "pretest", "training", "posttest", "after", "waiting",
    "delayed", "debrief", "done",
)  # fmt: skip
TESTS = {"pretest": "Pre-test", "posttest": "Post-test", "delayed": "Delayed test"}

SILENCE_SECONDS = 300  # a longer wait at one prompt is no work

# How panels and survey tools write a blank in a link: %CODE%, {code}, <id>, [id], $ID or XXXX.
_BLANK_IN_PERCENTS = re.compile(r"%(?![0-9A-Fa-f]{2})|%[A-Za-z][A-Za-z_]{2,}%(?![0-9A-F]{2})")
_BLANK = re.compile(r"[{}<>]|\[[^\]]*[A-Za-z][^\]]*\](?![=\[])|\$[A-Za-z]|X{4}|[=/]x{4,}(?:$|&)")

Forms = dict[str, dict[str, tuple[str, ...]]]  # by form and test, the ids of its parts


@dataclass(frozen=True)
class SurveyQuestion:
    id: str
    kind: Literal["scale", "choice", "text"]
    ask: str
    required: bool = False
    options: tuple[str, ...] = ()  # a choice's options, or a label for each point of a scale, which may be ""


@dataclass(frozen=True)
class Ending:
    """What a last page shows, to take a participant back to their panel."""

    code: str = ""
    url: str = ""  # {code} and {id} are still to be filled in
    text: str = ""


@dataclass(frozen=True)
class Protocol:
    name: str
    stages: tuple[str, ...]
    problems: tuple[str, ...]
    forms: Forms
    training_minutes: float | None = None
    delayed_days: float | None = None
    answers_questions: bool = True
    before: tuple[SurveyQuestion, ...] = ()
    after: tuple[SurveyQuestion, ...] = ()
    consent: str = ""
    debrief: str = ""
    finish_code: str = ""
    finish_url: str = ""
    declined: Ending = Ending()
    waiting: Ending = Ending()  # after the post-test, when a delayed test follows
    contact: str = ""
    decide: tuple[str, ...] = ()  # the decisions to vary, besides asking or telling
    silence_seconds: float | None = None  # None in studies that began before silences were excused

    def form_for(self, number: int) -> str:
        """Gives the test form of the participant who starts after `number` others. The forms take turns."""
        return list(self.forms)[number % len(self.forms)]


def with_problems(course: Course, problems: tuple[str, ...]) -> Course:
    """Cuts a course down to these problems, in this order."""
    by_id = {problem.id: problem for problem in course.problems}
    return (
        course
        if tuple(by_id) == problems
        else replace(course, problems=tuple(map(by_id.__getitem__, problems)))
    )


def practice_protocol(course: Course) -> Protocol:
    """Gives the protocol of `try`: the course's problems and nothing else."""
    return Protocol("practice", ("training",), tuple(problem.id for problem in course.problems), {"A": {}})


def random_code() -> str:
    """Draws a completion code, of which no two letters look alike."""
    return "".join(secrets.choice("ACDEFHJKMNPRTWXY3479") for _ in range(8))


def url_fault(url: str, has_code: bool) -> str:
    """Says what is wrong with a link back to a panel, if anything is."""
    if not re.fullmatch(r"https?://[^\s/{}]+(/\S*)?", url):
        return "the url must start with https:// and a host, and hold no spaces"
    rest = re.sub(r"\{(code|id)\}|^https?://\[[0-9a-f:]+\]", "", url)
    if _BLANK_IN_PERCENTS.search(rest) or _BLANK.search(unquote(rest)):
        return "the url has a placeholder that nothing fills; put {id} or {code} in its place"
    return "the url uses {code}; give a code beside it" if "{code}" in url and not has_code else ""
