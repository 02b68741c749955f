"""Works out where a participant stands: a fold over their events, the same live and on resume."""

import math
from collections import deque
from collections.abc import Iterable
from typing import Any

from policies.runtime.history import History
from policies.runtime.tactics import ELICIT_TELL
from tutor.course.model import Question, Step
from tutor.course.pacing import STEP_SECONDS
from tutor.dialogue.agenda import Agenda, Item
from tutor.dialogue.events import (
    ASIDE,
    QUESTION,
    REPEAT,
    RETRY,
    Answered,
    Asked,
    CutShort,
    Decided,
    Entered,
    Event,
    Exchange,
    Queued,
    Said,
    Scheduled,
    Sitting,
    Typed,
)

_QUESTION_ROLES = ("say", "ask", "options", "scale", "hint", "tell")


class State:
    def __init__(self, agenda: Agenda, past: Iterable[Exchange] = ()) -> None:
        self.agenda, course = agenda, agenda.course
        self.history = History(course.opportunities, {name: kc.kind for name, kc in course.kcs.items()})
        self.item = self.main_item = agenda.items[0]  # main_item is where a detour left from
        self.step: Step | None = None  # with the texts that were chosen for this student
        self.question: Question | None = None  # likewise
        self.actions: dict[str, str] = {}  # decided since this item opened, by kind
        self.earlier: list[dict[str, Any]] = []  # each decision, as a policy is told of it
        self._open_decisions: list[dict[str, Any]] = []  # those whose outcome is still being counted
        self._silence = agenda.protocol.silence_seconds or math.inf
        self._excused = 0.0  # seconds of silence, which the time limit does not count
        self.mode, self.position = "between", -1
        self.pending: deque[str] = deque()
        self.detours_taken: set[str] = set()
        self.exchanges = self.lines = self.decisions = 0
        self.delayed_test_opens: float | None = None
        self.accepted: dict[str, float] = {}  # the numbers accepted in this test or problem, by question
        self.transcript: list[Said] = []  # all that was said and typed on this page or problem
        self._reply_began = 0  # in the transcript
        self.last_time: float | None = None
        self.repeats = 0  # times that this question has been asked again
        self.misses_in_a_row = 0  # answers wrong, skipped or not understood
        self.bare_number = ""  # a first attempt that lacked only its unit
        self.found: list[str] = []
        self.shown: list[Said] = []  # since this item opened
        self.steps_done: list[Step] = []  # in this problem
        self.asked: list[str] = []  # the topics of the student's questions since this item opened
        self.questions_put: set[str] = set()  # their texts
        self.last_answer: tuple[Question, Answered] | None = None  # in this problem
        self.calculated = ""  # the calculator's last result
        for exchange in past:
            for event in exchange.events:
                self.apply(event)
            self.end_exchange(exchange)

    @property
    def stage(self) -> str:
        return "declined" if self.mode == "declined" else self.item.stage

    @property
    def teaching(self) -> bool:
        """Tells whether the textbook and the tutor's answers are open."""
        return self.item.stage in ("textbook", "training")

    @property
    def values(self) -> dict[str, str]:
        """Gives the calculator's names: the givens and finds in view, and `ans`."""
        stated = (*self.item.problem.givens, *self.found) if self.item.problem else ()
        values = {name: amount for name, _, amount in (each.partition(" = ") for each in stated) if amount}
        return values | {"ans": self.calculated} if self.calculated else values

    @property
    def hints_left(self) -> list[str]:
        hints = self.question.hints if self.question else ()
        return [hint for hint in hints if Said("hint", hint) not in self.shown]

    @property
    def progress(self) -> float:
        position, training, left = max(self.position, 0), self.agenda.training, self.seconds_left
        if not self.agenda.protocol.training_minutes:
            return position / (len(self.agenda.items) - 1)
        # Under a time limit a minute of training counts as one item, whatever is reached in it.
        minutes = self.agenda.protocol.training_minutes
        spent = minutes * (position >= training.stop) if left is None else minutes - max(left, 0) / 60
        outside = min(position, training.start) + max(position - training.stop, 0)
        return (outside + spent) / (len(self.agenda.items) - 1 - len(training) + minutes)

    @property
    def seconds_left(self) -> float | None:
        """Gives the time on task that remains, while in training under a time limit."""
        minutes = self.agenda.protocol.training_minutes
        if not minutes or self.item.stage != "training":
            return None
        return 60 * minutes - (self.history.seconds - self.history.training_began) + self._excused

    @property
    def question_blocks(self) -> list[Said]:
        """Gives the blocks that put the open question, to say again when others have pushed it away."""
        return list({block.as_text: block for block in self.shown if block.role in _QUESTION_ROLES}.values())

    def apply(self, event: Event) -> None:
        if isinstance(event, Said):
            self.show(event)
        elif isinstance(event, Typed):
            self._hear(event)
        elif isinstance(event, Entered):
            self._enter(self.agenda.by_id[event.item])
        elif isinstance(event, Decided):
            self._decide(event.kind, event.action)
        elif isinstance(event, Queued):
            self.pending += event.items
            self.detours_taken.update(event.items)
        elif isinstance(event, Sitting):
            self.history.begin_sitting(event.away)
        elif isinstance(event, CutShort):
            self.pending.clear()
        elif isinstance(event, Scheduled):
            self.delayed_test_opens = event.opens

    def show(self, block: Said) -> None:
        self.shown.append(block)
        self.transcript.append(block)
        if block.role == "help" and self.asked[-1:] == ["calculator"] and " = " in block.text:
            self.calculated = block.text.rpartition(" = ")[2]

    def end_exchange(self, exchange: Exchange) -> None:
        self.last_time, self.mode = exchange.time, exchange.mode
        self.exchanges += 1
        self._reply_began = len(self.transcript)

    def _enter(self, item: Item) -> None:
        left = self.item
        if self.step and not left.detour:
            self.steps_done.append(self.step)
            if self.step.finds:
                self.found.append(self.step.finds)
        # A follow-up's answers count for the decision to ask it.
        follows = item.kind == "follow_up"
        self._open_decisions = self.earlier[-1:] if follows else []
        self.step, self.question, self.actions = self.step if follows else item.step, item.question, {}
        if item.detour:
            self.pending.popleft()
        else:
            if not item.problem or item.problem is not self.main_item.problem:
                del self.transcript[: self._reply_began]
            if item.stage != left.stage:
                self.accepted = {}
            if item.problem is not self.main_item.problem:
                self.found, self.steps_done, self.accepted, self.last_answer = [], [], {}, None
                if item.problem:
                    self.history.begin_problem(item.problem.difficulty)
            self.main_item, self.position = item, self.agenda.position[item.id]
        self.item, self.repeats, self.shown, self.asked, self.bare_number = item, 0, [], [], ""
        self.questions_put.clear()
        if item.step and self.main_item.step:  # a detour keeps the situation of the step that it left from
            self.history.begin_step(
                item.id, item.step.difficulty, self.main_item.step.discussing, len(item.kcs)
            )

    def _decide(self, kind: str, action: str) -> None:
        item = self.item
        self.decisions, self.actions[kind] = self.decisions + 1, action
        made = {
            "kind": kind,
            "kcs": item.kcs,
            "step": item.id,
            "action": action,
            "correct": None,
            "seconds": 0.0,
        }
        self.earlier.append(made)
        self._open_decisions.append(made)
        if kind == ELICIT_TELL:
            self.history.decide(item.kcs, action == "elicit", item.detour)
        elif self.step and kind in self.agenda.course.decisions:
            self.step = self.step.varied(kind, action)
            self.question = self.step.question

    def _hear(self, line: Typed) -> None:
        self.history.seconds += line.seconds
        if line.seconds > self._silence and self.item.stage == "training":
            self._excused += line.seconds - STEP_SECONDS
        for made in self._open_decisions:
            made["seconds"] += line.seconds
        self.repeats += line.outcome == REPEAT
        self.lines += line.outcome not in (ASIDE, QUESTION)
        if isinstance(line, Asked):
            self.asked.append(line.topic)
            self.questions_put.add(line.text.strip())
        if line.text and line.outcome != ASIDE:
            self.transcript.append(Said("student", line.text))
        if isinstance(line, Answered):
            self._count_answer(line)
        self._reply_began = len(self.transcript)

    def _count_answer(self, line: Answered) -> None:
        if line.formula:
            self.transcript.append(Said("formula", line.formula))
        if line.value is not None and self.item.question:
            self.accepted[self.item.question.id] = line.value
        if line.attempt and self.question:
            self.last_answer = self.question, line
            correct = None if line.verdict == "unclear" else line.verdict == "correct"
            for made in self._open_decisions:
                made["correct"] = correct if made["correct"] is None else made["correct"]
            self.misses_in_a_row = 0 if correct else self.misses_in_a_row + 1
            self.history.hear(correct, line.certainty, line.frustration)
            if self.item.kind == "step" and line.attempt == 1 and correct is not None:
                self.history.mark_first_attempt(self.item.kcs, correct)
            if line.outcome == RETRY and line.reason == "missing_unit":
                self.bare_number = line.text
        elif self.item.stage == "pretest" and line.score is not None:
            self.history.score_pretest(self.item.kcs, line.score)
