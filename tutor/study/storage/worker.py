"""The one thread that touches the study. Turns that wait together share one flush of the disk."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeVar

from tutor.study.storage.errors import StudyError, StudyLost, explained
from tutor.study.storage.file import Study
from tutor.study.storage.locks import serving

WATCH_SECONDS = 0.25

Result = TypeVar("Result")


class Worker(ThreadPoolExecutor):
    """Jobs run in the order that they were given, though a write may be brought forward."""

    def __init__(self, study: Study) -> None:
        super().__init__(max_workers=1)
        self._study = study
        self._writes: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._held = ExitStack()
        with study.writing(), explained(study.path):  # a study that cannot be written is not served
            self._held.enter_context(serving(study.path))
        study.store.keep_mirror()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._held:
            super().shutdown(wait, cancel_futures=cancel_futures)

    async def until_lost(self) -> StudyLost:
        """Returns once the study's file has been moved, deleted or replaced. The server must then stop."""
        while True:
            try:
                await self.read(self._study.store.confirm)
            except StudyLost as error:
                return error
            except StudyError:
                pass  # other trouble is reported by the next turn or login
            await asyncio.sleep(WATCH_SECONDS)

    async def read(self, job: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self.submit(job))

    async def write(self, job: Callable[[], Result]) -> Result:
        """Returns only when what the job stored is on the disk. If it raises, nothing of it is stored."""
        outcome: Future[Result] = Future()
        self._writes.append((job, outcome))
        self.submit(self._write_waiting)
        return await asyncio.wrap_future(outcome)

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
            with explained(self._study.path):
                return partial(outcome.set_result, job())
        except Exception as error:
            if not connection.in_transaction:
                raise  # on a full disk SQLite may undo the whole transaction, the earlier turns too
            connection.execute("ROLLBACK TO turn")
            return partial(outcome.set_exception, error)
