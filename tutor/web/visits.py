"""Keeps each browser's conversation between its requests.

What is kept here is only a cache: the study decides where a participant stands.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from tutor.course.model import Course
from tutor.dialogue import endings
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.engine import SITTING_GAP, Dialogue
from tutor.dialogue.events import Said
from tutor.dialogue.machine import PROMPTS
from tutor.dialogue.turn import Turn
from tutor.practice import Practice
from tutor.serving.worker import Worker
from tutor.study import Participant, Session, Tutor, forget_decliner, link_holder, store_links

MOST_KEPT = 2000  # conversations in memory
DOUBLE_CLICK_SECONDS = 2.0
ASK = "/ask "  # starts a line that is a question or a sum

Result = TypeVar("Result")


class Stranger(Exception):
    """The token is nobody's: it was mistyped or replaced, or its holder has withdrawn."""


class NotStarted(Exception):
    """The participant has no conversation yet, and only a POST may begin one."""


@dataclass(frozen=True)
class Screen:
    """All that a page shows of a conversation."""

    turn: Turn
    who: Participant | None  # None in `try`
    course: Course
    fresh: int  # how many of the turn's last blocks are the latest reply
    paused: bool  # they are back after a break, and the conversation must be started again
    calculating: bool  # their last line was a sum for the calculator
    wants_formula: bool


class Visit:
    def __init__(
        self, dialogue: Dialogue, session: Session | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self._clock = clock
        self.conversation, self.session = Conversation(dialogue, session, clock), session
        self._last = (-1, "", 0.0)  # the prompt's number, the line and its time
        self._reply: tuple[Said, ...] = ()

    def start(self) -> None:
        self.conversation.start()
        self._reply = ()

    def take(self, number: int, line: str) -> bool:
        """Takes a line, but only at the prompt that it was meant for. False says that it came too late."""
        state, now, repeated = self.conversation.state, self._clock(), self._last[:2] == (number, line)
        if state.lines != number or state.mode not in PROMPTS:
            return repeated
        if not (repeated and now - self._last[2] < DOUBLE_CLICK_SECONDS):
            taken = self.conversation.take(line)
            self._last, self._reply = (number, line, now), tuple(taken.blocks) if taken.prompt else ()
        return True

    def forget_reply(self) -> None:
        self._reply = ()

    def screen(self, just_taken: bool = False) -> Screen:
        """Gives what there is to show. A line that was just taken has already refreshed the conversation."""
        conversation, now = self.conversation, self._clock()
        turn, state = conversation.current(refresh=not (just_taken and self._reply)), conversation.state
        # What a command shows is in no transcript, so it stands only until the next line.
        unlogged = [block for block in self._reply if block not in turn.blocks] if turn.prompt else []
        contact = [] if turn.prompt else endings.contact(state.agenda.protocol)
        if turn.prompt:
            paused = now - (state.last_time or now) > SITTING_GAP
        else:
            due = state.mode == "waiting" and now >= (state.delayed_test_opens or 0)
            paused = due and not (self.session and self.session.refresh())
        return Screen(
            replace(turn, blocks=(*turn.blocks, *unlogged)),
            self.session.participant if self.session else None,
            state.agenda.course,
            len(unlogged) or len(self._reply or state.shown) + len(contact),
            paused,
            calculating=self._last[1].startswith(ASK) and state.asked[-1:] == ["calculator"],
            wants_formula=bool(state.item.question and state.item.question.key.kind == "formula"),
        )

    def show(self, just_taken: bool = False) -> Screen:
        """Gives the screen for a page that shows the open prompt, from which time on task runs again."""
        if not (screen := self.screen(just_taken)).paused:
            self.conversation.resume()
        return screen


class Visits(Protocol):
    def knows(self, token: str) -> bool:
        """Tells, without touching the study, whether this token has been good lately."""

    async def read(self, token: str, job: Callable[[Visit], Result]) -> Result:
        """Runs a job that changes nothing."""

    async def write(self, token: str, job: Callable[[Visit], Result]) -> Result:
        """Returns once all that the job did is durable."""


class StudyVisits:
    """The visits of a study's participants. Every job runs on the study's one thread."""

    def __init__(self, tutor: Tutor, worker: Worker) -> None:
        self.tutor, self.worker = tutor, worker
        self._kept: dict[str, Visit] = {}

    def knows(self, token: str) -> bool:
        return token in self._kept

    async def read(self, token: str, job: Callable[[Visit], Result]) -> Result:
        def run() -> Result:
            with self.tutor.study.reading():
                return job(self._visit(token, may_begin=False))

        return await self.worker.read(run)

    async def write(self, token: str, job: Callable[[Visit], Result], afresh: bool = False) -> Result:
        """With `afresh`, the visit is read again from the study, as for someone who has just come in."""

        def run() -> Result:
            if afresh:
                self._kept.pop(token, None)
            result = job(visit := self._visit(token, may_begin=True))
            who = _has_declined(visit) and link_holder(self.tutor.study, token)
            if who and who.invitation:
                forget_decliner(self.tutor.study, who)
            return result

        try:
            return await self.worker.write(run)
        except Exception:
            self.worker.submit(self._kept.pop, token, None)  # it may be ahead of the disk
            raise

    def _visit(self, token: str, may_begin: bool) -> Visit:
        study = self.tutor.study
        who, visit = link_holder(study, token), self._kept.get(token)
        if not who:
            if visit and _has_declined(visit):  # the study has forgotten them, but their page is yet to show
                return visit
            self._kept.pop(token, None)
            raise Stranger
        if not who.exchanges and not may_begin:
            raise NotStarted
        if may_begin and not who.key_hash:  # their link is older than return codes
            store_links(study, {who: token})
            visit = None
        # The counts differ when they have gone on in a terminal or another browser.
        if not visit or visit.conversation.state.exchanges != who.exchanges:
            session = Session(self.tutor, who.id, "web")
            visit = keep(self._kept, token, Visit(session.dialogue, session))
        return visit


class PracticeVisits:
    """The visits of `try --web`: each browser has its own, and nothing is stored."""

    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        self._kept: dict[str, Visit] = {}

    def begin(self, token: str) -> None:
        keep(self._kept, token, Visit(self._practice.dialogue("web"))).start()

    def knows(self, token: str) -> bool:
        return token in self._kept

    async def read(self, token: str, job: Callable[[Visit], Result]) -> Result:
        if token not in self._kept:
            raise Stranger
        return job(self._kept[token])

    write = read


def keep(cache: dict[str, Result], key: str, value: Result) -> Result:
    """Stores a value, and drops the oldest once there are too many."""
    cache[key] = value
    if len(cache) > MOST_KEPT:
        del cache[next(iter(cache))]
    return value


def _has_declined(visit: Visit) -> bool:
    return visit.conversation.state.mode == "declined"
