"""Carries keys in and text out over one SSH channel, with flow control in both directions."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import asyncssh
from prompt_toolkit.data_structures import Size
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from tutor.ssh.keys import KeyReader
from tutor.ssh.limits import CpuQuota

WINDOW = 16 * 1024  # bytes that a client may send ahead
SLICE = 2048  # characters decoded before the others get a turn
KEYS_AT_ONCE = 32
MOST_ROWS, MOST_COLUMNS = 200, 500
FEWEST_ROWS, FEWEST_COLUMNS = 8, 20


class Channel(asyncssh.SSHServerSession[str]):
    """One client's session. The base class refuses commands and subsystems, such as sftp and scp."""

    ssh_channel: asyncssh.SSHServerChannel[str]

    def __init__(self, when_started: Callable[["Channel"], None]) -> None:
        self.quota = CpuQuota()
        self.closed = asyncio.Event()
        self._when_started = when_started
        self._reader = KeyReader()
        self._received = ""
        self._keys: deque[KeyPress] = deque()
        self._unsent: list[str] = []
        self.input_ended = self._refilling = False
        self._arrived, self._writable = asyncio.Event(), asyncio.Event()
        self._writable.set()

    @property
    def terminal(self) -> str | None:
        """Gives the terminal's type, or None if the client asked for no terminal."""
        return self.ssh_channel.get_terminal_type()

    def size(self) -> Size:
        columns, rows, *_ = self.ssh_channel.get_terminal_size()
        return Size(
            min(max(rows or 24, FEWEST_ROWS), MOST_ROWS),
            min(max(columns or 80, FEWEST_COLUMNS), MOST_COLUMNS),
        )

    @property
    def has_input(self) -> bool:
        return bool(self._keys or self._received)

    async def keys(self, wait: bool = True) -> list[KeyPress]:
        """Gives the next few keys, and none past an Enter.

        An empty list is the end of input or, if not told to `wait`, of the input that has come so far.
        """
        while True:
            await self.quota.wait()
            await self._writable.wait()
            if self._keys:
                batch = [self._keys.popleft()]
                while self._keys and len(batch) < KEYS_AT_ONCE and batch[-1].key != Keys.Enter:
                    batch.append(self._keys.popleft())
                return batch
            if self._received:
                self._decode()
            elif self.input_ended or not wait:
                return []
            else:
                self._arrived.clear()
                await self._arrived.wait()
                self._decode()

    def _decode(self) -> None:
        with self.quota.charged():
            sent, self._received = self._received[:SLICE], self._received[SLICE:]
            self._keys += self._reader.read(sent)
            if not self._received:
                # All that asyncssh holds is taken at once. It reopens the whole window on handing over
                # any of it, so taking a part would let the rest pile up without end.
                self._refilling = True
                self.ssh_channel.resume_reading()
                self._refilling = False
                self._pause_if_behind()

    def _pause_if_behind(self) -> None:
        if len(self._received) > SLICE and not self._refilling:
            self.ssh_channel.pause_reading()

    def write(self, text: str) -> None:
        """Queues text. What is written in one pass of the event loop goes in one packet."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._send)
        self._unsent.append(text)

    def write_lines(self, text: str) -> None:
        self.write(text if self.terminal is None else text.replace("\n", "\r\n"))

    def flush(self) -> None:
        """Does nothing: prompt-toolkit calls this often, and `write` has already seen to it."""

    def exit(self, status: int) -> None:
        self._send()
        self.ssh_channel.exit(status)

    def _send(self) -> None:
        text, self._unsent = "".join(self._unsent), []
        with self.quota.charged(), suppress(BrokenPipeError):
            self.ssh_channel.write(text)
        if self.ssh_channel.is_closing():
            self.closed.set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[str]) -> None:
        self.ssh_channel = chan

    def shell_requested(self) -> bool:
        """Accepts what a plain `ssh` asks for, and gives it the tutor."""
        return True

    def session_started(self) -> None:
        self._when_started(self)

    def data_received(self, data: str, datatype: asyncssh.DataType) -> None:
        self._received += data
        self._arrived.set()
        self.quota.charge(0)
        self._pause_if_behind()

    def eof_received(self) -> bool:
        self.input_ended = True
        self._arrived.set()
        return True  # the replies are still to be sent

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()
