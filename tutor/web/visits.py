"""Keeps each browser's conversation between its requests.

What is kept here is only a cache: the study decides where a participant stands.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from tutor.course.model import Course
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.engine import SITTING_GAP, Dialogue
from tutor.dialogue.events import Said
from tutor.dialogue.practice import Practice
from tutor.dialogue.turn import Turn
from tutor.study.people.links import link_holder
from tutor.study.session import Session, Tutor
from tutor.study.storage.worker import Worker

MOST_KEPT = 2000  # conversations in memory
DOUBLE_CLICK_SECONDS = 2.0

Result = TypeVar("Result")


class Stranger(Exception):
    """The token is nobody's: it was mistyped or replaced, or its holder has withdrawn."""


class NotStarted(Exception):
    """The participant has no conversation yet, and only a POST may begin one."""


@dataclass(frozen=True)
class Screen:
    """All that a page shows of a conversation."""

    turn: Turn
    name: str
    course: Course
    fresh: int  # how many of the turn's last blocks are the latest reply
    paused: bool  # they are back after a break, and the conversation must be started again


class Visit:
    def __init__(
        self, dialogue: Dialogue, session: Session | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self._clock = clock
        self._conversation, self.session = Conversation(dialogue, session, clock), session
        self._last: tuple[int, str, float] | None = None  # the prompt's number, the line and its time
        self._reply: tuple[Said, ...] = ()

    def start(self) -> None:
        self._conversation.start()
        self._reply = ()

    def take(self, number: int, line: str) -> bool:
        """Takes a line, but only at the prompt that it was meant for. False says that it came too late."""
        conversation, now = self._conversation, self._clock()
        turn, repeated = conversation.current(), self._last and self._last[:2] == (number, line)
        if turn.number != number or not turn.prompt:
            return bool(repeated)
        if not (repeated and self._last and now - self._last[2] < DOUBLE_CLICK_SECONDS):
            taken = conversation.take(line)
            self._last, self._reply = (number, line, now), tuple(taken.blocks) if taken.prompt else ()
        return True

    def forget_reply(self) -> None:
        self._reply = ()

    def screen(self) -> Screen:
        conversation, now = self._conversation, self._clock()
        turn, state = conversation.current(), conversation.state
        # What a command shows is in no transcript, so it stands only until the next line.
        unlogged = [block for block in self._reply if block not in turn.blocks] if turn.prompt else []
        fresh = len(unlogged) or len(self._reply or state.shown)
        if turn.prompt:
            paused = now - (state.last_time or now) > SITTING_GAP
        else:
            due = state.mode == "waiting" and now >= (state.delayed_test_opens or 0)
            paused = due and not (self.session and self.session.refresh())
        name = self.session.participant.id if self.session else ""
        return Screen(
            replace(turn, blocks=(*turn.blocks, *unlogged)), name, state.agenda.course, fresh, paused
        )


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

    async def write(self, token: str, job: Callable[[Visit], Result]) -> Result:
        try:
            return await self.worker.write(lambda: job(self._visit(token, may_begin=True)))
        except Exception:
            self.worker.submit(self._kept.pop, token, None)  # it may be ahead of the disk
            raise

    def _visit(self, token: str, may_begin: bool) -> Visit:
        who, visit = link_holder(self.tutor.study, token), self._kept.get(token)
        if not who:
            self._kept.pop(token, None)
            raise Stranger
        if not who.exchanges and not may_begin:
            raise NotStarted
        # The counts differ when they have gone on in a terminal.
        if not visit or not visit.session or visit.session.dialogue.state.exchanges != who.exchanges:
            session = Session(self.tutor, who.id, "web")
            visit = _keep(self._kept, token, Visit(session.dialogue, session))
        return visit


class PracticeVisits:
    """The visits of `try --web`: each browser has its own, and nothing is stored."""

    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        self._kept: dict[str, Visit] = {}

    def begin(self, token: str) -> None:
        _keep(self._kept, token, Visit(self._practice.dialogue("web"))).start()

    def knows(self, token: str) -> bool:
        return token in self._kept

    async def read(self, token: str, job: Callable[[Visit], Result]) -> Result:
        if token not in self._kept:
            raise Stranger
        return job(self._kept[token])

    write = read


def _keep(kept: dict[str, Visit], token: str, visit: Visit) -> Visit:
    kept[token] = visit
    if len(kept) > MOST_KEPT:
        del kept[next(iter(kept))]
    return visit
