"""Real SSH clients and a real server process, on loopback, for tests and benchmarks."""

import asyncio
import re
import subprocess
from contextlib import contextmanager

import asyncssh

from tests.students import ROOT, TACTICIAN
from tutor.dialogue.events import Typed
from tutor.study.people.codes import issue
from tutor.study.people.log import read_exchanges
from tutor.study.people.participants import enroll, find

PATIENCE = 60
SECOND_PAGE = "V = I*R"  # the small course shows this after the first line typed
DRAWN = "\x1b[?2004h"  # the screen switches pasting on as it draws each new prompt
_ESCAPE = re.compile(r"\x1b\[[0-?]*[@-~]|\r")


def enrol_with_codes(study, names):
    codes = {}
    issue(study, enroll(study, [(name, False) for name in names]), codes.update)
    return codes


def typed(study, name):
    with study.snapshot():
        log = read_exchanges(study, find(study, name))
    return [event.text for exchange in log for event in exchange.events if isinstance(event, Typed)]


async def connect(port, name, code, **options):
    """Uses none of this machine's SSH settings, keys or agent."""
    plain = {"config": None, "known_hosts": None, "client_keys": None, "agent_path": None, "gss_host": None}
    options = {**plain, "preferred_auth": "password", **options}
    return await asyncssh.connect("127.0.0.1", port, username=name, password=code, **options)


class Student:
    def __init__(self, connection, process):
        self.connection, self.process = connection, process
        self.send = process.stdin.write
        self._unread = ""

    @classmethod
    async def sit(cls, connection, term_type="xterm", term_size=(80, 24), **options):
        return cls(
            connection, await connection.create_process(term_type=term_type, term_size=term_size, **options)
        )

    async def until(self, marker):
        """The text up to the marker, without escape sequences."""
        async with asyncio.timeout(PATIENCE):
            while marker not in self._unread:
                if not (more := await self.process.stdout.read(65536)):
                    raise EOFError(_ESCAPE.sub("", self._unread))
                self._unread += more
        before, _, self._unread = self._unread.partition(marker)
        return _ESCAPE.sub("", before + marker)

    async def screenful(self):
        return await self.until(DRAWN) + await self.until("\x1b[?25h")  # the cursor shows when all is drawn

    async def read_on(self, shown=None):
        """Presses Enter at each stop, up to the next real prompt."""
        shown = whole = shown or await self.screenful()
        while "[Enter for more]" in shown:
            self.send("\r")
            whole += (shown := await self.screenful())
        return whole

    async def say(self, line):
        self.send(f"{line}\r")
        return await self.read_on()

    async def farewell(self):
        """The rest of the text, and the exit status."""
        async with asyncio.timeout(PATIENCE):
            rest = self._unread + await self.process.stdout.read()
            await self.process.wait_closed()
        self.connection.close()
        return _ESCAPE.sub("", rest), self.process.exit_status


@contextmanager
def server_process(study_path, *options, **popen):
    """Gives the process, with its `port` and `fingerprint`."""
    command = [*TACTICIAN, "serve", "--study", study_path, "--port", "0", *options]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            process.port = int(re.search(r"127\.0\.0\.1, port (\d+)", process.stdout.readline())[1])
            process.fingerprint = next(line for line in process.stdout if "SHA256:" in line).split()[-1]
            yield process
        finally:
            process.kill()
