"""Runs a server's work on the study in one thread. Turns that wait together share one flush of the disk."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeVar

from tutor.study import (
    ANSWER_SECONDS,
    OnDisk,
    Study,
    StudyBusy,
    StudyError,
    StudyLost,
    explained,
    rolling,
    serving,
)

WATCH_SECONDS = 0.25
LOCKED_SECONDS = 1.0  # before the researcher is told; Tactician's own commands take less
LOCKED = (
    "Another program has locked the study, so no answer can be stored. "
    "Save or discard the edit there, or close it. Students are asked to send their answers again."
)

Result = TypeVar("Result")

log = logging.getLogger(__name__)


class Worker(ThreadPoolExecutor):
    """Jobs run in the order that they were given, but for writes, which gather and may wait for the lock."""

    def __init__(self, study: Study) -> None:
        super().__init__(max_workers=1)
        self.trouble = ""  # what the researcher must mend just now
        self._study, self._last_unlocked = study, time.monotonic()
        self._writes: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._held = ExitStack()
        with study.writing(ANSWER_SECONDS), explained(study.path):  # or it cannot be served
            self._held.enter_context(serving(study.path))
        assert isinstance(study.backend, OnDisk)
        self._disk = study.backend
        self._disk.served = True
        self._held.callback(setattr, self._disk, "served", False)
        self._held.callback(super().shutdown)
        self._held.enter_context(rolling(study, self._disk, lambda job: self.submit(job).result()))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Finishes the jobs, and makes a last backup."""
        self._held.close()

    async def until_lost(self) -> StudyLost:
        """Watches the study, and returns once its file is lost. The server must then stop."""
        while True:
            try:
                await self.read(self._watch)
            except StudyLost as error:
                return error
            except StudyError:
                pass  # other trouble is reported by the next turn or login
            await asyncio.sleep(WATCH_SECONDS)

    def _watch(self) -> None:
        self._disk.confirm()
        if not self._disk.is_locked(0):
            self._last_unlocked = time.monotonic()
        trouble = LOCKED if time.monotonic() - self._last_unlocked > LOCKED_SECONDS else ""
        if trouble != self.trouble:
            log.warning(trouble or "The study is no longer locked, and answers are stored again.")
        self.trouble = trouble
        self._disk.checkpoint()  # for what other programs wrote

    async def read(self, job: Callable[[], Result]) -> Result:
        """Runs a job that writes nothing. No lock holds it up."""
        return await asyncio.wrap_future(self.submit(job))

    async def write(self, job: Callable[[], Result]) -> Result:
        """Returns only when what the job stored is on the disk. If it raises, nothing of it is stored.

        Raises StudyBusy, without having run the job, if another program keeps the write lock.
        """
        began = time.monotonic()
        while True:
            outcome: Future[Result] = Future()
            self._writes.append((job, outcome))
            self.submit(self._write_waiting)
            try:
                return await asyncio.wrap_future(outcome)
            except StudyBusy:
                if (waited := time.monotonic() - began) >= ANSWER_SECONDS:
                    raise
            await asyncio.sleep(min(waited / 2, WATCH_SECONDS))

    def _write_waiting(self) -> None:
        waiting = [self._writes.popleft() for _ in range(len(self._writes))]
        waiting = [(job, outcome) for job, outcome in waiting if outcome.set_running_or_notify_cancel()]
        if not waiting:
            return
        try:
            with self._study.writing():
                reports = [self._attempt(job, outcome) for job, outcome in waiting]
        except Exception as error:
            reports = [partial(outcome.set_exception, error) for _, outcome in waiting]
        for report in reports:
            report()

    def _attempt(self, job: Callable[[], Result], outcome: Future[Result]) -> Callable[[], None]:
        connection = self._study.db.conn
        connection.execute("SAVEPOINT turn")
        try:
            with self._study.writing():
                return partial(outcome.set_result, job())
        except Exception as error:
            if not connection.in_transaction:
                raise  # on a full disk SQLite may undo the whole transaction, the earlier turns too
            connection.execute("ROLLBACK TO turn")
            return partial(outcome.set_exception, error)
