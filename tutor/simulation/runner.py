"""Takes one simulated student through the real dialogue, in memory."""

import math
import traceback
from collections.abc import Collection
from numbers import Real
from string import ascii_lowercase
from typing import Any

import numpy as np

from policies.errors import UserError
from policies.runtime.tactics import ACTIONS, ELICIT_TELL, FEEDBACK, Tactics, uniform
from tutor.course.model import Course, Question
from tutor.course.pacing import FOLLOW_UP_SECONDS, PAGE_SECONDS, PART_SECONDS, SURVEY_SECONDS, closing_seconds
from tutor.course.protocol import TESTS, Protocol, SurveyQuestion
from tutor.course.protocol_file import load_protocol
from tutor.dialogue.agenda import Agendas, Item
from tutor.dialogue.decisions import varied_kinds
from tutor.dialogue.engine import Dialogue
from tutor.dialogue.events import Decided, Exchange
from tutor.dialogue.state import State
from tutor.simulation.answers import QuickMarker, in_manner, wrong_answer
from tutor.simulation.learner import OPTIONAL_METHODS, MakeLearner

START = 1_767_258_000.0  # 2026-01-01 09:00 UTC: fixed, so that a seed gives the same log on any day
SITTING_SECONDS = 2 * 3600
PAGE_BREAK_SECONDS = 1.5 * 3600  # by then, a student stops rather than start a problem or a test
REST_HOURS = (20, 72)
RETRY_SUCCESS = 0.6  # after a hint
MOST_LINES = 10  # at one question


class Classroom:
    """What all the simulated students of one course share."""

    def __init__(self, course: Course, protocol: Protocol | None = None) -> None:
        """The protocol is `full` by default. `course` then holds only the protocol's problems."""
        self.protocol = protocol or load_protocol(course)
        self.agendas, self.marker = Agendas(course, self.protocol), QuickMarker(course)
        self.agenda = self.agendas["A"]
        self.course, self.kinds = self.agenda.course, varied_kinds(course, self.protocol)
        self._wrong: dict[str, str] = {}

    def typed(self, question: Question, correct: bool) -> str:
        if correct:
            return question.answer
        if question.id not in self._wrong:
            self._wrong[question.id] = wrong_answer(question, self.marker)
        return self._wrong[question.id]


def new_student(
    classroom: Classroom,
    tactics: Tactics,
    make_learner: MakeLearner,
    seed: int,
    student: str,
    kinds: Collection[str] = (ELICIT_TELL,),
    form: str = "A",
) -> "Student":
    dialogue = Dialogue(
        State(classroom.agendas[form]),
        classroom.marker,
        tactics,
        (seed, student),
        kinds,
        "simulation",
        quick=True,
    )
    return Student(classroom, dialogue, make_learner, (seed, student))


def run_student(*arguments: Any, **options: Any) -> list[Exchange]:
    """Takes a `new_student` through the whole study."""
    return new_student(*arguments, **options).run()


class Person:
    """A student model with a clock: what it knows, how long it takes, and when it rests."""

    def __init__(self, course: Course, make: MakeLearner, key: tuple[int, str]) -> None:
        self._key, self._closing_seconds = key, closing_seconds(course)
        self._now = self._sat_down = START
        self._quit = False
        rng = np.random.default_rng(int(uniform("learner", *key) * 2**53))
        try:
            self.learner: Any = make(dict(course.opportunities), rng)
        except Exception as error:
            raise _failure("__init__", error) from error
        self._optional = {method for method in OPTIONAL_METHODS if hasattr(self.learner, method)}

    def take_break(self) -> None:
        """Ends a long sitting, as a student does before a problem or a test."""
        self._rest_after(PAGE_BREAK_SECONDS)

    def _page_seconds(self, item: Item) -> float:
        if item.id in TESTS or item.id.endswith(":start"):
            self.take_break()
        return self._closing_seconds if item.id.endswith(":end") else PAGE_SECONDS

    def _knows(self, part: Item) -> bool:
        return bool(self._call("answer", part.kcs, "pretest" if part.stage == "pretest" else "posttest"))

    def _attempt(self, item: Item, action: str) -> tuple[bool | None, float]:
        """Learns from a step. Returns whether any first attempt is right, and the seconds taken."""
        assert item.step
        correct = None if action == "tell" else bool(self._call("answer", item.kcs, "training"))
        seconds = self._call("learn", item.kcs, action, correct, item.step.difficulty)
        if not isinstance(seconds, float | Real) or not 0 <= float(seconds) < math.inf:
            raise UserError(f"The learner's learn() gave {seconds!r}. It must return the seconds taken.")
        # Resting before the step closes makes the next decision the first of the new sitting.
        self._rest_after(SITTING_SECONDS)
        return correct, float(seconds)

    def _in_manner(self, item: Item, text: str, correct: bool) -> str:
        coloured = "manner" in self._optional and item.stage == "training"
        return in_manner(text, self._call("manner", item.kcs, correct)) if coloured else text

    def _mends(self, item: Item) -> bool:
        return uniform("retry", *self._key, item.id) < RETRY_SUCCESS

    def _may_quit(self) -> None:
        self._quit = "quits" in self._optional and bool(self._call("quits"))

    def _rest_after(self, seconds: float) -> None:
        if self._now - self._sat_down >= seconds:
            shortest, longest = REST_HOURS
            hours = shortest + (longest - shortest) * uniform("rest", *self._key, self._sat_down // 86400)
            self._rest(hours)

    def _rest(self, hours: float) -> None:
        self._call("rest", hours)
        left, self._now = self._now, self._now + hours * 3600
        self._sat_down = self._now
        self._return(self._now - left)

    def _return(self, away: float) -> None:
        raise NotImplementedError

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return getattr(self.learner, method)(*arguments)
        except Exception as error:
            raise _failure(method, error) from error


class Student(Person):
    """Types at the real dialogue."""

    def __init__(
        self, classroom: Classroom, dialogue: Dialogue, make: MakeLearner, key: tuple[int, str]
    ) -> None:
        super().__init__(classroom.course, make, key)
        self._classroom, self._dialogue, self._state = classroom, dialogue, dialogue.state
        self._log: list[Exchange] = []
        self._last_correct = True

    def run(self, until: str = "") -> list[Exchange]:
        """Works on until the stage `until`, the end or quitting. Returns the new exchanges."""
        self._log, state = [], self._state
        if not self._dialogue.waiting:
            self._return(0)
        while state.mode != "finished" and state.stage != until and not self._quit:
            item = state.item
            if state.mode == "waiting":
                self._rest(((state.delayed_test_opens or 0) - self._now) / 3600 + 1)
            elif item.kind == "step":
                self._work_step(item)
            elif item.kind == "part":
                self._answer(self._knows(item), PART_SECONDS)
            elif item.survey:
                self._type(self._response(item.survey), SURVEY_SECONDS)
            elif item.kind == "follow_up":
                self._answer_follow_up(item)
            else:
                self._type("yes" if item.kind == "consent" else "", self._page_seconds(item))
        return self._log

    def _work_step(self, item: Item) -> None:
        correct, seconds = self._attempt(item, "tell" if self._state.mode == "reading" else "elicit")
        if correct is None:
            self._type("", seconds)
        else:
            self._last_correct = correct
            self._answer(correct, seconds)
        self._may_quit()

    def _answer_follow_up(self, item: Item) -> None:
        correct = self._last_correct
        if "follow_up" in self._optional:
            correct = bool(self._call("follow_up", item.kcs, item.id.rpartition("/")[2]))
        self._answer(correct, FOLLOW_UP_SECONDS)

    def _answer(self, correct: bool, seconds: float) -> None:
        item = self._state.item
        assert item.question
        tries = 1 if correct or item.kind == "part" else 2
        text = self._in_manner(item, self._classroom.typed(item.question, correct), correct)
        self._type(text, seconds / tries)
        for _ in range(MOST_LINES):
            if self._state.item is not item:
                return
            self._type(self._classroom.typed(item.question, correct or self._mends(item)), seconds / tries)
        raise UserError(f"The tutor does not take {text!r} as an answer at {item.id}. Run `tactician check`.")

    def _type(self, text: str, seconds: float) -> None:
        self._now += seconds
        self._take(self._dialogue.reply(text, self._now))

    def _return(self, away: float) -> None:
        self._take(self._dialogue.open(self._now))

    def _take(self, exchange: Exchange) -> None:
        """Keeps an exchange, and tells the learner of the decisions that it has a method for."""
        self._log.append(exchange)
        for event in exchange.events if self._optional else ():
            if isinstance(event, Decided):
                if event.kind == FEEDBACK and "feedback" in self._optional:
                    self._call("feedback", tuple(event.features), event.action)
                elif event.kind not in ACTIONS and "decided" in self._optional:
                    self._call("decided", event.kind, tuple(event.features), event.action)

    def _response(self, question: SurveyQuestion) -> str:
        """Picks a response at random. It means nothing."""
        at = int(uniform("survey", *self._key, self._state.item.id) * len(question.options))
        return {"scale": str(at + 1), "choice": ascii_lowercase[at], "text": "simulated"}[question.kind]


def _failure(method: str, error: Exception) -> UserError:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f" ({frame.filename}, line {frame.lineno})" if frame.filename != __file__ else ""
    return UserError(f"The learner's {method}() failed{where}: {type(error).__name__}: {error}")
