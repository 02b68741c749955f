"""Keeps one client to a share of the server's time, and slows the guessing of codes."""

import asyncio
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

SHARE = 0.1  # of one core
BURST = 0.25  # seconds of processor time that can be saved up
OVERHEAD = 0.0001  # added to each charge, for the decrypting and scheduling that cannot be timed here

FIRST_WAIT, LONGEST_WAIT = 0.5, 8.0
FORGOTTEN_AFTER = 10 * 60
MOST_REMEMBERED = 10_000


class CpuQuota:
    """A token bucket of processor time."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    def charge(self, processor_seconds: float) -> None:
        self._paid_until = max(self._paid_until, time.monotonic()) + (processor_seconds + OVERHEAD) / SHARE

    @contextmanager
    def charged(self) -> Iterator[None]:
        started = time.thread_time()
        try:
            yield
        finally:
            self.charge(time.thread_time() - started)

    async def wait(self) -> None:
        """Sleeps until the client is within its share, and always lets the others have a turn."""
        await asyncio.sleep(max(self._paid_until - time.monotonic() - BURST / SHARE, 0))


class Throttle:
    """Each try at a target doubles the wait before the next is checked, until one is right."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._tried: dict[Hashable, tuple[float, float]] = {}  # when, and the next wait; oldest first

    def begin(self, target: Hashable) -> float:
        """Gives this try's wait. It counts from now, so tries made side by side are slowed too."""
        now = self._clock()
        when, wait = self._tried.pop(target, (now, 0.0))
        if now - when > FORGOTTEN_AFTER:
            wait = 0.0
        self._tried[target] = now, min(2 * wait or FIRST_WAIT, LONGEST_WAIT)
        if len(self._tried) > MOST_REMEMBERED:
            del self._tried[next(iter(self._tried))]
        return wait

    def reset(self, target: Hashable) -> None:
        self._tried.pop(target, None)
