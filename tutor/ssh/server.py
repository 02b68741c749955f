"""Starts and stops the server.

One event loop speaks SSH and draws every screen. One thread judges and stores, so that a slow disk holds
up no typing; another hashes codes, so that logins hold up no answer.
"""

import asyncio
import os
import shlex
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncssh

from policies.errors import UserError
from policies.files import write_text
from tutor.serving.process import Address, binding, stop_on_signals
from tutor.serving.worker import Worker
from tutor.ssh.channel import WINDOW
from tutor.ssh.login import MOST_WAITING, Connections, Login
from tutor.ssh.visits import LOST, STOPPING, Visits
from tutor.study import Tutor, explained

CHECK_SECONDS = 1.0
KEEPALIVE_SECONDS, KEEPALIVES_MISSED = 15.0, 3
GRACE_SECONDS = 2.0
LARGEST_KEY = 64 * 1024


def load_host_key(path: Path) -> asyncssh.SSHKey:
    """Loads the server's private key, which is made at the first start and is for its owner only."""
    with explained(path):
        if not path.exists():
            write_text(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode())
        with path.open("rb") as file:
            stored = file.read(LARGEST_KEY)
        shared = os.name == "posix" and path.stat().st_mode & 0o077
    try:
        key = asyncssh.import_private_key(stored)
    except ValueError:
        raise UserError(
            f"{path} is not a private SSH key without a passphrase. Restore it, or name a new file with "
            "--host-key; students' ssh will then warn that the key has changed."
        ) from None
    if shared:
        raise UserError(f"Others can use the host key {path}. Run: chmod 600 {shlex.quote(str(path))}")
    return key


async def serve(
    tutor: Tutor, key: asyncssh.SSHKey, address: Address, when_listening: Callable[[list[Address]], None]
) -> None:
    """Serves until Ctrl-C, SIGTERM or SIGHUP, or until the study's file is lost."""
    stop = asyncio.Event()
    async with listening(tutor, key, address, stop.set) as addresses:
        stop_on_signals(stop.set)
        when_listening(addresses)
        await stop.wait()


@asynccontextmanager
async def listening(
    tutor: Tutor, key: asyncssh.SSHKey, address: Address, when_lost: Callable[[], None] = lambda: None
) -> AsyncIterator[list[Address]]:
    """Listens for the length of the block, and gives the addresses that it has bound."""
    with Worker(tutor.study) as worker, ThreadPoolExecutor(1) as hasher:
        connections = Connections(Visits(tutor, worker), hasher)
        listener = await _listen(connections, key, address)
        checks = asyncio.create_task(_check_periodically(connections))
        watch = asyncio.create_task(worker.until_lost())
        watch.add_done_callback(lambda _: when_lost())
        try:
            yield [bound[:2] for bound in listener.get_addresses()]
        finally:
            listener.close()
            checks.cancel()
            ending = LOST if watch.done() else STOPPING
            watch.cancel()
            await connections.visits.close(ending)
            await _disconnect_all(connections)


async def _listen(connections: Connections, key: asyncssh.SSHKey, address: Address) -> asyncssh.SSHAcceptor:
    with binding(address):
        return await asyncssh.listen(
            *address,
            server_factory=lambda: Login(connections),
            server_host_keys=[key],
            backlog=MOST_WAITING,
            # The server has its own limits. asyncssh's would turn away a lab that logs in together.
            max_startups=None,
            login_timeout=0,
            max_sessions=1,
            keepalive_interval=KEEPALIVE_SECONDS,
            keepalive_count_max=KEEPALIVES_MISSED,
            public_key_auth=False,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            encryption_algs="-chacha20*",  # asyncssh's is slow, and clients prefer it to AES
            compression_algs=None,
            line_editor=False,
            errors="replace",
            window=WINDOW,
        )


async def _check_periodically(connections: Connections) -> None:
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        connections.drop_stalled()
        # Trouble with the study is reported by the next turn or login.
        with suppress(UserError):
            await connections.visits.end_revoked()


async def _disconnect_all(connections: Connections) -> None:
    """Gives the clients a moment to read their last message and hang up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(GRACE_SECONDS):
            while connections.logins:
                await asyncio.sleep(0.02)
    for login in list(connections.logins):
        login.drop()
    await asyncio.sleep(0)
