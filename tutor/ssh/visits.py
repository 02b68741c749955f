"""Runs the tutor for each student who logs in, and ends their visit when it must end."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, NamedTuple

from policies.errors import UserError
from tutor.dialogue.conversation import Conversation, NotSaved
from tutor.dialogue.turn import Turn
from tutor.serving.worker import Worker
from tutor.ssh.channel import Channel
from tutor.ssh.display import converse_over
from tutor.study import Participant, SeatTaken, StudyBusy, StudyLost, Tutor, code_hashes, lookup

MOST_TURNS = 5000  # in one visit; a whole course takes fewer than a thousand


class Ending(NamedTuple):
    """Why a visit was cut short."""

    cause: str  # for the log
    message: str  # for the student


DROPPED = Ending("the connection dropped", "")
MOVED = Ending("they logged in again", "You have logged in somewhere else, and can go on there.")
TAKEN = Ending("another program has their seat", "You are at work in another terminal. Close that one first.")
WITHDRAWN = Ending("withdrawn", "You are no longer in this study.")
REISSUED = Ending("their code was replaced", "Your code was replaced. Log in with the new one to go on.")
STOPPING = Ending("the server is stopping", "The server is stopping. Your work is saved: log in again later.")
LOST = Ending(
    "the study's file is gone",
    "The server must stop: its study file was moved, deleted, replaced or damaged.\n"
    "A line that got no reply was not kept. Tell the researcher.",
)
BUSY = Ending("the study is locked", "The study is locked just now. Tell the researcher, then log in again.")
FLOODED = Ending("too many lines", "That was too many lines for one visit. Log in again to go on.")
FAILED = Ending(
    "see the error above",
    "Something went wrong. All but your last line is saved.\nTell the researcher, then log in again.",
)

log = logging.getLogger(__name__)


class Visit:
    """One student's time from login to logout."""

    def __init__(self, who: Participant, channel: Channel) -> None:
        self.who, self.channel = who, channel
        self.turns = 0
        self.ended: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()

    def end(self, ending: Ending) -> None:
        if not self.ended.done():
            self.ended.set_result(ending)


class Visits:
    """The visits under way on one server."""

    def __init__(self, tutor: Tutor, worker: Worker) -> None:
        self._tutor, self._worker = tutor, worker
        self._visits: dict[Visit, asyncio.Task[None]] = {}
        self._seats: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._closing: Ending | None = None

    async def lookup(self, name: str) -> Participant | None:
        return await self._worker.read(lambda: lookup(self._tutor.study, name))

    def admit(self, who: Participant, channel: Channel) -> asyncio.Task[None]:
        """Starts a visit. The newest login takes the seat, so that a dead connection locks nobody out."""
        for earlier in self._visits:
            if earlier.who.number == who.number:
                earlier.end(MOVED)
        visit = Visit(who, channel)
        if self._closing:
            visit.end(self._closing)
        self._visits[visit] = asyncio.create_task(self._run_visit(visit))
        return self._visits[visit]

    async def end_revoked(self) -> None:
        """Ends the visits of those who were withdrawn or given a new code since they logged in."""
        if not (visits := list(self._visits)):
            return
        hashes = await self._worker.read(lambda: code_hashes(self._tutor.study))
        for visit in visits:
            if visit.who.number not in hashes:
                visit.end(WITHDRAWN)
            elif hashes[visit.who.number] != visit.who.code_hash:
                visit.end(REISSUED)

    async def close(self, ending: Ending) -> None:
        self._closing = ending
        for visit in self._visits:
            visit.end(ending)
        await asyncio.gather(*self._visits.values())

    async def _run_visit(self, visit: Visit) -> None:
        tutoring = asyncio.create_task(self._tutor_guarded(visit))
        dropped = asyncio.create_task(visit.channel.closed.wait())
        ends: list[asyncio.Future[Any]] = [tutoring, dropped, visit.ended]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        if dropped.done():
            visit.end(DROPPED)
        dropped.cancel()
        tutoring.cancel()
        await asyncio.wait([tutoring])
        del self._visits[visit]
        ending = visit.ended.result() if visit.ended.done() else None
        if ending:
            visit.channel.write_lines(f"\n{ending.message}\n")
        visit.channel.exit(1 if ending else 0)
        log.info("%s left%s.", visit.who.id, f": {ending.cause}" if ending else "")

    async def _tutor_guarded(self, visit: Visit) -> None:
        try:
            async with self._seats[visit.who.number]:
                await self._tutor_in_seat(visit)
        except SeatTaken:
            visit.end(TAKEN)
        except (StudyBusy, NotSaved):
            visit.end(BUSY)
        except StudyLost:
            visit.end(LOST)
        except UserError as error:
            # A write fails when its participant has just been withdrawn, which is no trouble.
            await asyncio.gather(self.end_revoked(), return_exceptions=True)
            if not visit.ended.done():
                log.error("%s cannot go on. %s", visit.who.id, error)
            visit.end(FAILED)
        except Exception:
            log.exception("%s met a fault in Tactician. Please report it.", visit.who.id)
            visit.end(FAILED)

    async def _tutor_in_seat(self, visit: Visit) -> None:
        async def run_turn(turn: Callable[[], Turn]) -> Turn:
            visit.turns += 1
            if visit.turns > MOST_TURNS:
                visit.end(FLOODED)
                raise UserError(FLOODED.message)
            try:
                return await self._worker.write(visit.channel.quota.charged()(turn))
            except StudyBusy as error:
                raise NotSaved from error

        seat = ExitStack()
        try:
            session = await self._worker.write(
                lambda: seat.enter_context(self._tutor.session(visit.who.id, "ssh"))
            )
            if session.participant.code_hash != visit.who.code_hash:
                visit.end(REISSUED)
                return
            await converse_over(visit.channel, Conversation(session.dialogue, session), run_turn)
        finally:
            # Queued behind any turn that is still running, and ahead of the next visit's start.
            self._worker.submit(seat.close)
