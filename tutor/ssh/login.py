"""Lets a connection in by its id and code, and limits the connections that are not at work."""

import asyncio
import logging
from collections import Counter
from concurrent.futures import Executor
from selectors import EVENT_WRITE, DefaultSelector

import asyncssh
from asyncssh.auth import KbdIntChallenge, KbdIntResponse

from policies.errors import UserError
from tutor.serving.process import most_connections
from tutor.ssh.channel import Channel
from tutor.ssh.limits import Throttle
from tutor.ssh.visits import Visits
from tutor.study import MAX_ID_LENGTH, Participant, matches

MOST_WAITING = 200
WAITING_SECONDS = 300  # to find and type a code
MOST_UNREAD = 1024 * 1024  # bytes of output
MOST_FULL_CHECKS = 3  # in a row, a second apart
LONGEST_CODE = 200

ASK = "Your password is your code. It will not show as you type."
NO_MATCH = "That id and code do not match. Check both: your id stands before the @."
NO_STUDY = "The server cannot read its study just now. Tell the researcher.\n"

log = logging.getLogger(__name__)


class Connections:
    """The open connections, and the check of ids and codes that they share."""

    def __init__(self, visits: Visits, hasher: Executor) -> None:
        self.visits, self._hasher = visits, hasher
        self.logins: dict[Login, None] = {}  # oldest first
        self._throttle = Throttle()
        self._room = most_connections() // 2  # each student also has the file that locks their seat

    def enter(self, login: "Login") -> None:
        """Adds a connection. If too many wait, the oldest from the busiest address is dropped."""
        self.logins[login] = None
        waiting = [other for other in self.logins if other.waiting_since is not None]
        if is_full := len(self.logins) > self._room:
            log.warning(
                "A connection was dropped, as the server has room for %d. Raise `ulimit -n`.", self._room
            )
        if is_full or len(waiting) > MOST_WAITING:
            crowds = Counter(other.address for other in waiting)
            max(waiting, key=lambda other: crowds[other.address]).drop()

    async def check(self, address: str, name: str, code: str) -> Participant | None:
        """Gives the code's owner. An unknown id is treated as a known one, so as not to reveal it."""
        target = address, name[: MAX_ID_LENGTH + 1].casefold()
        await asyncio.sleep(self._throttle.begin(target))
        who = await self.visits.lookup(name)
        job = self._hasher.submit(matches, code[:LONGEST_CODE], who.code_hash if who else None)
        if await asyncio.wrap_future(job):
            self._throttle.reset(target)
            return who
        if not who:
            # Not named: it may be a person's own user name, or a code typed in the wrong place.
            log.info("Refused an id that is not enrolled, from %s.", address)
        elif who.code_hash:
            log.info("Refused a wrong code for %s, from %s.", who.id, address)
        else:
            log.info("Refused %s, who has no code yet. `tactician codes` issues one.", who.id)
        return None

    def drop_stalled(self) -> None:
        """Drops the connections that have not logged in in time, or do not read their output."""
        now, writable = asyncio.get_running_loop().time(), self._writable()
        for login in list(self.logins):
            # asyncssh heeds the channel's window, but buffers without limit when the socket itself is full.
            login.full_checks = 0 if login in writable else login.full_checks + 1
            late = now - (login.waiting_since or now) > WAITING_SECONDS
            if late or login.unread > MOST_UNREAD or login.full_checks > MOST_FULL_CHECKS:
                login.drop()

    def _writable(self) -> set["Login"]:
        with DefaultSelector() as selector:
            for login in self.logins:
                if login.socket and login.socket.fileno() >= 0:
                    selector.register(login.socket, EVENT_WRITE, login)
            return {key.data for key, _ in selector.select(0)} if selector.get_map() else set()


class Login(asyncssh.SSHServer):
    """One connection. Every kind of forwarding and tunnel is refused by the base class."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._who: Participant | None = None
        self._channel: Channel | None = None
        self._missed = False
        self.full_checks = 0  # times in a row that its socket had no room for more output
        self.waiting_since: float | None = asyncio.get_running_loop().time()  # None while at work

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self.socket = conn, conn.get_extra_info("socket")
        self.address: str = (conn.get_extra_info("peername") or ("an unknown address",))[0]
        self._connections.enter(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.logins.pop(self, None)

    def drop(self) -> None:
        self._connections.logins.pop(self, None)
        self._connection.abort()

    @property
    def unread(self) -> int:
        """Counts the bytes of output for which the client's window has no room."""
        return self._channel.ssh_channel.get_write_buffer_size() if self._channel else 0

    def password_auth_supported(self) -> bool:
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> KbdIntChallenge:
        instruction = NO_MATCH if self._missed else ASK
        # Clients that remember a password, or script one, look for this very word.
        return "", instruction, "en", [("Password: ", False)]

    async def validate_kbdint_response(self, username: str, responses: KbdIntResponse) -> KbdIntChallenge:
        return len(responses) == 1 and await self.validate_password(username, responses[0])

    async def validate_password(self, username: str, password: str) -> bool:
        try:
            self._who = await self._connections.check(self.address, username, password)
        except UserError as error:
            log.error("Nobody can log in. %s", error)
            self._connection.send_auth_banner(NO_STUDY)
            return False
        self._missed = not self._who
        return not self._missed

    def session_requested(self) -> Channel | bool:
        return self._channel is None and Channel(self._start)

    def _start(self, channel: Channel) -> None:
        assert self._who
        self._channel, self.waiting_since = channel, None
        log.info("%s logged in from %s.", self._who.id, self.address)
        self._connections.visits.admit(self._who, channel).add_done_callback(self._finish)

    def _finish(self, visit: object) -> None:
        """Starts the time in which the client must read the last of its output and hang up."""
        self.waiting_since = asyncio.get_running_loop().time()
